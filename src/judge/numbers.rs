//! Judging an answer by its numbers, whatever words stand around them.

use std::collections::VecDeque;
use std::iter::Peekable;
use std::sync::Arc;

use super::items::{Item, ItemKind, NoPathNumber, items, quoted};
use super::solved::{Asked, Distance, Solved, is_start};
use super::verdict::{Fault, Ruling, Verdict};
use crate::map::read::{self, text::range_of};
use crate::rules::Problem;
use crate::words::t;

/// Which of a line's items are distances.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Taken {
    LastNumber,
    FirstNumber,
    All,
    /// The last, on a line that first names its node.
    Named,
}

/// What a program prints beside its answers. Only its run on a sample can show that this is meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Extra {
    Nothing,
    /// Other numbers on the line of a distance, with no words to tell them apart.
    Numbers,
    /// A line after each distance that exists, such as its path.
    Line,
    /// Whatever follows the answer.
    Rest,
}

/// How a program lays its answers out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct OutputForm {
    pub taken: Taken,
    pub omits_start: bool,
    pub extra: Extra,
    pub no_path: NoPathNumber,
}

/// What is left of an output, as its cases are judged one after another.
pub(super) struct Unjudged<'a> {
    /// None of them is blank.
    pub lines: Peekable<Box<dyn Iterator<Item = &'a str> + 'a>>,
    /// What is left of the line in hand.
    pub items: VecDeque<Item<'a>>,
    /// The first line of this case that has a number which was passed over.
    uncompared: Option<&'a str>,
}

impl<'a> Unjudged<'a> {
    pub(super) fn new(output: &'a str) -> Self {
        let lines: Box<dyn Iterator<Item = &'a str>> =
            Box::new(read::lines(output).map(str::trim).filter(|line| !line.is_empty()));
        Self { lines: lines.peekable(), items: VecDeque::new(), uncompared: None }
    }

    fn pass_over(&mut self, line: Option<&'a str>) {
        self.uncompared = self.uncompared.or(line);
    }

    /// Takes the next line if it stands for a whole case, as `NEGATIVE CYCLE` or `-1` does. Words such as `impossible`
    /// do so only `if_vague`.
    fn cycle_line(&mut self, if_vague: bool) -> Option<Item<'a>> {
        let line = *self.lines.peek().filter(|_| self.items.is_empty())?;
        let (all, words) = (items(line), Item { text: line, kind: ItemKind::Words });
        let numbers: Vec<Item<'a>> = all.iter().copied().filter(|item| item.number().is_some()).collect();
        let item = match numbers[..] {
            _ if words.is_infinity() || all.is_empty() => return None,
            [] => words,
            [only] if only.number() == Some(-1.0) => only,
            _ => return None,
        };
        let is_meant = words.says_cycle() || if_vague && item.meets(Distance::Unbounded, NoPathNumber::Usual);
        self.lines.next_if(|_| is_meant).map(|_| item)
    }

    /// The items of `line` that are distances.
    fn distances_in(&mut self, line: &'a str, form: OutputForm) -> VecDeque<Item<'a>> {
        let all = items(line);
        let numbers: Vec<Item<'a>> = all.iter().copied().filter(|item| item.number().is_some()).collect();
        let whole = |kind: ItemKind| Item { text: line, kind };
        // Words or arrows may say which number is the answer, as in `5 steps: 1 -> 2`.
        let is_bare = numbers.len() == all.len() && !line.contains(['>', '→']);
        let item = match numbers[..] {
            _ if form.taken == Taken::All || all.is_empty() => return all.into(),
            [] => whole(ItemKind::Words),
            [only] => only,
            _ if is_bare && form.extra == Extra::Nothing => whole(ItemKind::Several),
            [first, .., last] => {
                self.pass_over(Some(line));
                if form.taken == Taken::FirstNumber { first } else { last }
            }
        };
        [item].into()
    }

    /// Where every word is an item, those before a number are passed over.
    fn next_for(&mut self, wanted: Distance, form: OutputForm) -> Option<Item<'a>> {
        loop {
            while self.items.is_empty() {
                let line = self.lines.next()?;
                self.items = self.distances_in(line, form);
            }
            let item = self.items.pop_front()?;
            if item.number().is_some() || form.taken != Taken::All || !matches!(wanted, Distance::Finite(_)) {
                return Some(item);
            }
        }
    }

    /// The last item of the line that names the node. Headings above that line are passed over.
    fn next_named(&mut self, name: &str) -> Option<Item<'a>> {
        self.lines.find_map(|line| {
            let last = *items(line).last()?;
            let mut words = line[..range_of(line, last.text).start].split(|c: char| !c.is_alphanumeric());
            match words.any(|word| word == name) {
                true => Some(last),
                false => (!line.contains(char::is_alphabetic)).then_some(Item { text: line, kind: ItemKind::Several }),
            }
        })
    }
}

impl OutputForm {
    pub(super) const USUAL: Self =
        Self { taken: Taken::LastNumber, omits_start: false, extra: Extra::Nothing, no_path: NoPathNumber::Usual };

    /// Every form with this `extra`, the likeliest first.
    pub(super) fn all_with(extra: Extra) -> impl Iterator<Item = Self> {
        [false, true].into_iter().flat_map(move |omits_start| {
            let kinds = [Taken::LastNumber, Taken::FirstNumber, Taken::All, Taken::Named];
            kinds.map(|taken| Self { taken, omits_start, extra, ..Self::USUAL })
        })
    }

    pub(super) fn wanted(self, solved: &Solved) -> Vec<Asked> {
        let mut wanted = solved.distances();
        wanted.retain(|asked| !(self.omits_start && asked.place.is_some_and(|place| is_start(&solved.problem, place))));
        wanted
    }

    pub(super) fn right_output(self, solved: &Solved) -> String {
        let text = |Asked { distance, .. }: Asked| match (distance, self.no_path) {
            (Distance::NoPath, NoPathNumber::Shown(Some(number))) => number.to_string(),
            _ => distance.text(),
        };
        let texts: Vec<String> = self.wanted(solved).into_iter().map(text).collect();
        let width = solved.problem.map().grid().map_or(usize::MAX, |grid| grid.cols());
        texts.chunks(width).map(|row| row.join(" ") + "\n").collect()
    }

    /// Rules on the next case of what is `printed`.
    pub(super) fn rule(self, solved: &Solved, printed: &mut Unjudged<'_>, is_last: bool) -> Ruling {
        let (problem, mut wanted) = (&solved.problem, self.wanted(solved));
        let has = |distance: Distance| wanted.iter().any(|asked| asked.distance == distance);
        // A program may report a cycle that it meets, in place of a goal that it does not reach.
        let may_report = has(Distance::Unbounded) || solved.has_cycle() && has(Distance::NoPath);
        let if_vague = has(Distance::Unbounded) && self.taken != Taken::Named;
        let own: Vec<Item<'_>> = match may_report.then(|| printed.cycle_line(if_vague)).flatten() {
            Some(item) => {
                wanted = vec![Asked { place: None, distance: Distance::Unbounded }];
                vec![item]
            }
            None => wanted.iter().map_while(|asked| self.next(problem, *asked, printed)).collect(),
        };
        self.pass_extra(&wanted, printed);
        let fault = self.first_fault(problem, &wanted, &own);
        let next = (is_last && fault.is_none()).then(|| printed.next_for(Distance::Finite(0.0), self)).flatten();
        let surplus = next.filter(|item| item.kind != ItemKind::Words);
        let fault = fault.or_else(|| Some(Fault::new(t!("output-goes-on", text = quoted(surplus?.text)), None)));
        Ruling {
            map: Arc::clone(problem.map()),
            verdict: fault.map_or(Verdict::Accepted, Verdict::Wrong),
            lines: own.iter().map(|item| item.text.to_owned()).collect(),
            surplus: surplus.map(|item| item.text.to_owned()),
            uncompared: printed.uncompared.take().map(quoted),
            faulty_line: None,
            is_whole: own.len() == wanted.len(),
            nodes: Vec::new(),
        }
    }

    fn next<'a>(self, problem: &Problem, asked: Asked, printed: &mut Unjudged<'a>) -> Option<Item<'a>> {
        match problem.graph().zip(asked.place).filter(|_| self.taken == Taken::Named) {
            Some((graph, node)) => printed.next_named(&graph.name(node)),
            None => printed.next_for(asked.distance, self),
        }
    }

    /// Passes over what follows the distance of a goal.
    fn pass_extra(self, wanted: &[Asked], printed: &mut Unjudged<'_>) {
        if matches!(wanted, [Asked { place: None, distance: Distance::Finite(_) }])
            && matches!(self.extra, Extra::Line | Extra::Rest)
        {
            // The words after the distance, such as its unit, must not pass for the next answer.
            printed.items.clear();
            let line = printed.lines.next();
            printed.pass_over(line);
            while self.extra == Extra::Rest && printed.lines.next().is_some() {}
        }
    }

    fn first_fault(self, problem: &Problem, wanted: &[Asked], own: &[Item<'_>]) -> Option<Fault> {
        match wanted.iter().zip(own).find(|(asked, item)| !item.meets(asked.distance, self.no_path)) {
            Some((&asked, item)) => Some(match (asked.distance, self.no_path) {
                (Distance::NoPath, NoPathNumber::Shown(Some(right))) => {
                    wrong_word(problem, Some(asked), item.text, &right.to_string())
                }
                _ => wrong_distance(problem, asked, item.text),
            }),
            None if own.len() == wanted.len() => None,
            None if own.is_empty() => Some(Fault::new(t!("output-ends"), None)),
            None => Some(Fault::new(t!("numbers-missing", found = own.len(), wanted = wanted.len()), None)),
        }
    }
}

fn placed(problem: &Problem, asked: Option<Asked>, fault: String) -> Fault {
    match asked.and_then(|asked| asked.place) {
        Some(node) => Fault::new(t!("number-of", place = problem.place_name(node), fault), Some(node)),
        None => Fault::new(fault, None),
    }
}

pub(super) fn wrong_distance(problem: &Problem, asked: Asked, printed: &str) -> Fault {
    let (kind, right) = (<&str>::from(asked.distance), asked.distance.text());
    placed(problem, Some(asked), t!("number-differs", printed = quoted(printed), kind, right))
}

/// The fault of printing something else where the `right` text must stand for what is `asked`.
pub(super) fn wrong_word(problem: &Problem, asked: Option<Asked>, printed: &str, right: &str) -> Fault {
    let kind = asked.map_or("words", |asked| <&str>::from(asked.distance));
    placed(problem, asked, t!("word-differs", printed = quoted(printed), kind, right = quoted(right)))
}
