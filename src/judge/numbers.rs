//! Judging an answer by its numbers, whatever words stand around them.

use std::collections::VecDeque;
use std::sync::Arc;

use super::verdict::{Fault, Ruling, Verdict};
use crate::map::{Map, MapFile, Node, read};
use crate::rules::{MINUS_INFINITY, Problem, Value};
use crate::search::{Solver, Wanted};
use crate::words::{printable, t};

/// A number this large may stand for infinity.
const HUGE: f64 = 1e9;
/// A number after one of these counts the cases.
const LABELS: [&str; 9] = ["case", "scenario", "test", "testcase", "dataset", "set", "map", "graph", "第"];
/// The cases on which each form of output is tried.
const MOST_TRIED: usize = 200;
const MOST_QUOTED: usize = 40;

/// One value of a right answer.
#[derive(Clone, Copy, Debug, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Distance {
    Finite(f64),
    NoWay,
    /// A negative cycle leads there.
    Unbounded,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Asked {
    /// `None` for the answer to a whole case.
    pub place: Option<Node>,
    is_start: bool,
    pub distance: Distance,
}

/// The goal's distance or, with no goal, that of each place.
pub(crate) fn distances(map: &Arc<Map>) -> Vec<Asked> {
    let problem = Arc::new(Problem::forward(map));
    let answer = Solver::default().solve(&problem, Wanted::Length).answer(Wanted::Length);
    let distance = |value: Option<Value>| match value {
        None => Distance::NoWay,
        Some(MINUS_INFINITY) => Distance::Unbounded,
        Some(value) => Distance::Finite(problem.real(value)),
    };
    if problem.has_goal() {
        return vec![Asked { place: None, is_start: false, distance: distance(answer.length) }];
    }
    let asked = |place: Node| {
        let is_start = problem.origins().binary_search(&place).is_ok();
        Asked { place: Some(place), is_start, distance: distance(answer.distance(place)) }
    };
    problem.places().map(asked).collect()
}

impl Distance {
    fn text(self) -> String {
        match self {
            Self::Finite(value) => ((value * 1e6).round() / 1e6).to_string(),
            Self::NoWay => "inf".to_owned(),
            Self::Unbounded => "-inf".to_owned(),
        }
    }

    fn is_met_by(self, item: &OutputItem<'_>) -> bool {
        match (self, item.number) {
            (Self::Finite(right), Some(printed)) => {
                // A fraction may be rounded to the decimals that are printed.
                let decimals = item
                    .text
                    .split_once('.')
                    .map_or(0, |(_, rest)| rest.chars().take_while(char::is_ascii_digit).count());
                let is_rounded = decimals > 0 && right.fract() != 0.0;
                (printed - right).abs() <= if is_rounded { 0.5 * 0.1_f64.powi(decimals as i32) + 1e-6 } else { 1e-9 }
            }
            (Self::Finite(_), None) => false,
            (Self::NoWay, Some(printed)) => printed == -1.0 || printed >= HUGE,
            (Self::Unbounded, Some(printed)) => printed == -1.0 || printed <= -HUGE,
            (_, None) => true,
        }
    }
}

/// A number or a word of the output.
#[derive(Clone, Copy, Debug)]
struct OutputItem<'a> {
    text: &'a str,
    number: Option<f64>,
}

/// The bytes of the number that `text` opens with.
fn number_length(text: &str) -> usize {
    let digits = |from: usize| from + text[from..].bytes().take_while(u8::is_ascii_digit).count();
    let more = |end: usize, marks: &[&str]| {
        let from = marks.iter().find(|mark| text[end..].starts_with(*mark)).map(|mark| end + mark.len());
        from.filter(|&from| digits(from) > from).map_or(end, digits)
    };
    let sign = usize::from(text.starts_with('-'));
    if digits(sign) == sign { 0 } else { more(more(digits(sign), &["."]), &["e+", "E+", "e", "E"]) }
}

/// The numbers and words of `line`, without labels such as `Case #2:` and `dist[3] =`.
fn items(line: &str) -> Vec<OutputItem<'_>> {
    let is_letter = |c: char| c.is_alphabetic() || "∞?*".contains(c);
    let (mut items, mut at) = (Vec::<OutputItem<'_>>::new(), 0);
    while let Some(first) = line[at..].chars().next() {
        let (before, rest) = line.split_at(at);
        let number = number_length(rest);
        let word = rest.find(|c| !is_letter(c)).unwrap_or(rest.len());
        let (text, after) = rest.split_at(number.max(word).max(first.len_utf8()));
        at += text.len();
        let follows_label = items.last().is_some_and(|item| {
            LABELS.contains(&item.text.to_lowercase().as_str()) && before.trim_end().ends_with(item.text)
        });
        let is_label = after.trim_start_matches([']', ')', ' ']).starts_with([':', '：', '=']);
        if number > 0 && (follows_label || is_label || before.ends_with('#')) {
            items.truncate(items.iter().rposition(|item| item.number.is_some()).map_or(0, |last| last + 1));
        } else if number.max(word) > 0 {
            items.push(OutputItem { text, number: text.parse().ok().filter(|_| number > 0) });
        }
    }
    items
}

/// Whether `output` has a number that could be an answer.
pub(crate) fn has_numbers(output: &str) -> bool {
    read::lines(output).flat_map(items).any(|item| item.number.is_some())
}

/// How many numbers stand on the lines of `output` that have no words.
pub(crate) fn bare_numbers(output: &str) -> usize {
    let is_bare = |line: &&str| line.chars().all(|c| c.is_ascii_digit() || " \t,.-[]".contains(c));
    read::lines(output).filter(is_bare).map(|line| items(line).len()).sum()
}

/// Which of a line's items are values.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Taken {
    LastNumber,
    FirstNumber,
    All,
}

/// How a program lays its answers out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct OutputForm {
    taken: Taken,
    omits_start: bool,
}

impl OutputForm {
    pub(crate) const USUAL: Self = Self { taken: Taken::LastNumber, omits_start: false };

    /// The one under which `output` answers the most of the first cases rightly, and then the most of them at all.
    pub(crate) fn of(file: &MapFile, output: &str) -> Self {
        let all = [false, true].into_iter().flat_map(|omits_start| {
            [Taken::LastNumber, Taken::FirstNumber, Taken::All].map(|taken| Self { taken, omits_start })
        });
        let faults = |format: &Self| {
            let mut judge = format.judge_of(output, file.case_count());
            let rulings: Vec<Ruling> = file.all_cases().take(MOST_TRIED).map(|map| judge(&map)).collect();
            let wrong = rulings.iter().filter(|ruling| ruling.fault().is_some()).count();
            (wrong, rulings.iter().filter(|ruling| !ruling.is_whole).count())
        };
        all.min_by_key(faults).unwrap_or(Self::USUAL)
    }

    pub(crate) fn with_start(self) -> Self {
        Self { omits_start: false, ..self }
    }

    fn wanted(self, map: &Arc<Map>) -> Vec<Asked> {
        let mut wanted = distances(map);
        wanted.retain(|asked| !(self.omits_start && asked.is_start));
        wanted
    }

    pub(crate) fn right_output(self, map: &Arc<Map>) -> String {
        let texts: Vec<String> = self.wanted(map).into_iter().map(|Asked { distance, .. }| distance.text()).collect();
        let width = map.grid().map_or(usize::MAX, |grid| grid.cols());
        texts.chunks(width).map(|row| row.join(" ") + "\n").collect()
    }

    /// Rules on one case after another, `cases` in all.
    pub(crate) fn judge_of(self, output: &str, cases: usize) -> impl FnMut(&Arc<Map>) -> Ruling {
        let mut printed = Unjudged { taken: self.taken, lines: read::lines(output), items: VecDeque::new() };
        let mut case = 0;
        move |map| {
            case += 1;
            let wanted = self.wanted(map);
            let is_cyclic = wanted.iter().any(|Asked { distance, .. }| *distance == Distance::Unbounded);
            let wanted = if is_cyclic && printed.says_only_cycle() {
                vec![Asked { place: None, is_start: false, distance: Distance::Unbounded }]
            } else {
                wanted
            };
            let own: Vec<OutputItem<'_>> =
                wanted.iter().map_while(|&Asked { distance, .. }| printed.next_for(distance)).collect();
            let fault = first_fault(map, &wanted, &own);
            let next = (case == cases && fault.is_none()).then(|| printed.next_for(Distance::Finite(0.0))).flatten();
            let surplus = next.filter(|item| item.number.is_some());
            let fault = fault.or_else(|| Some(Fault::new(t!("output-goes-on", text = quoted(&surplus?)), None)));
            Ruling {
                map: Arc::clone(map),
                verdict: fault.map_or(Verdict::Accepted, Verdict::Wrong),
                lines: own.iter().map(|item| item.text.to_owned()).collect(),
                surplus: surplus.map(|item| item.text.to_owned()),
                faulty_line: None,
                is_whole: own.len() == wanted.len(),
                nodes: Vec::new(),
            }
        }
    }
}

fn first_fault(map: &Arc<Map>, wanted: &[Asked], own: &[OutputItem<'_>]) -> Option<Fault> {
    let Some((&Asked { place: node, distance: right, .. }, item)) =
        wanted.iter().zip(own).find(|(asked, item)| !asked.distance.is_met_by(item))
    else {
        let (found, wanted) = (own.len(), wanted.len());
        let words = || if found == 0 { t!("output-ends") } else { t!("numbers-missing", found, wanted) };
        return (found < wanted).then(|| Fault::new(words(), None));
    };
    let fault = t!("number-differs", printed = quoted(item), kind = <&str>::from(right), right = right.text());
    let place = node.map(|node| Problem::forward(map).place_name(node));
    let summary = place.map_or_else(|| fault.clone(), |place| t!("number-of", place, fault = fault.clone()));
    Some(Fault::new(summary, node))
}

fn quoted(item: &OutputItem<'_>) -> String {
    format!("`{}`", printable(&item.text.chars().take(MOST_QUOTED).collect::<String>()))
}

/// The values of an output that are yet to be judged.
struct Unjudged<'a, L> {
    taken: Taken,
    lines: L,
    /// What is left of the line in hand.
    items: VecDeque<OutputItem<'a>>,
}

impl<'a, L: Iterator<Item = &'a str>> Unjudged<'a, L> {
    fn peek(&mut self) -> Option<OutputItem<'a>> {
        while self.items.is_empty() {
            let line = self.lines.next()?;
            let all = items(line);
            let mut numbers = all.iter().copied().filter(|item| item.number.is_some());
            let words = (!all.is_empty()).then_some(OutputItem { text: line.trim(), number: None });
            self.items = match self.taken {
                Taken::LastNumber => numbers.next_back().or(words).into_iter().collect(),
                Taken::FirstNumber => numbers.next().or(words).into_iter().collect(),
                Taken::All => all.into(),
            };
        }
        self.items.front().copied()
    }

    /// Whether the next line stands for a whole case, as `NEGATIVE CYCLE` or `-1` does. It is then made one item.
    fn says_only_cycle(&mut self) -> bool {
        let is_value = |item: &OutputItem<'_>| item.text.to_lowercase().contains("inf") || item.text.contains('∞');
        let says_cycle = self.peek().is_some_and(|item| Distance::Unbounded.is_met_by(&item) && !is_value(&item));
        let is_alone = says_cycle && self.items.iter().skip(1).all(|item| item.number.is_none());
        self.items.truncate(if is_alone { 1 } else { usize::MAX });
        is_alone
    }

    /// Where every word is an item, those before a number are passed over.
    fn next_for(&mut self, wanted: Distance) -> Option<OutputItem<'a>> {
        loop {
            let item = self.peek().and_then(|_| self.items.pop_front())?;
            if item.number.is_some() || self.taken != Taken::All || !matches!(wanted, Distance::Finite(_)) {
                return Some(item);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Whether each case is accepted.
    fn accepted(input: &str, output: &str) -> Vec<bool> {
        let file = MapFile::read(input).unwrap();
        let cases = file.cases();
        cases
            .iter()
            .map(OutputForm::of(&file, output).judge_of(output, cases.len()))
            .map(|ruling| ruling.fault().is_none())
            .collect()
    }

    #[test]
    fn words_and_labels_are_passed_over_and_no_way_has_three_forms() {
        let mazes = "1 3\nS.G\n1 3\nS#G\n";
        for right in [
            "2\n-1",
            "2 1061109567",
            "Escaped in 2 minute(s).\nTrapped!",
            "Case 1: 2\nCase 2: impossible",
            "Scenario #1\n2\n\nScenario #2\n1e9\nPress any key",
            "最短步数是2\n无解",
            "2.00\n?",
        ] {
            assert_eq!(accepted(mazes, right), [true, true], "{right}");
        }
        for (wrong, verdicts) in [
            ("3\n-1", [false, true]),
            ("2.4\n-1", [false, true]),
            ("2\n0", [true, false]),
            ("2\n999999999", [true, false]),
            ("Case 1: 2\nCase 2:", [true, false]),
            ("2\n-1\n7", [true, false]),
            ("Trapped!\nTrapped!", [false, true]),
        ] {
            assert_eq!(accepted(mazes, wrong), verdicts, "{wrong}");
        }
    }

    #[test]
    fn a_graphs_distances_may_be_in_a_row_or_a_line_each() {
        let graph = "edges: directed\n4 2\n1 2 -1\n2 4 2.25\n";
        for right in [
            "0 -1 INF 1.25",
            "0\n-1\nNO PATH\n1.3",
            "-1 -1 1.25",
            "dist[1] = 0\ndist[2] = -1\ndist[3] = inf\ndist[4] = 1.25",
        ] {
            assert_eq!(accepted(graph, right), [true], "{right}");
        }
        for wrong in ["0 -1 INF 1", "0 INF INF 1.25", "0 -1 INF", ""] {
            assert_eq!(accepted(graph, wrong), [false], "{wrong}");
        }
        let cyclic = "edges: directed\n3 3\n1 2 1\n2 3 -2\n3 2 1\n";
        assert_eq!(
            ["NEGATIVE CYCLE", "-1", "0 -inf -inf", "0 -3 -4"].map(|output| accepted(cyclic, output)[0]),
            [true, true, true, false]
        );
    }
}
