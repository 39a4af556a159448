//! The output of a problem that says what is printed: writing it, and comparing another with it word for word.

use std::io::{self, Write};
use std::sync::Arc;

use super::items::quoted;
use super::numbers::{OutputForm, Taken, Unjudged, wrong_distance, wrong_word};
use super::solved::{Asked, Distance, Solved, is_start};
use super::verdict::{Fault, Ruling, Verdict};
use crate::map::Node;
use crate::map::read::statement::{Listing, Printing};
use crate::rules::{MINUS_INFINITY, Problem, Value};
use crate::search::{Answer, Wanted};
use crate::words::{narrow, t};

/// A part of a right answer.
struct Piece {
    text: String,
    /// The distance that it stands for, if it stands for one.
    asked: Option<Asked>,
    /// Whether it is our own word for something that the problem has no word for.
    is_ours: bool,
}

impl Piece {
    fn words(text: &str) -> Self {
        Self { text: text.to_owned(), asked: None, is_ours: false }
    }
}

/// How much of an answer `printing` needs.
pub(crate) fn wanted(printing: &Printing) -> Wanted {
    match printing.template().listing {
        Some(Listing::Lines | Listing::Others) => Wanted::Values,
        Some(Listing::Usual) | None => Wanted::Length,
    }
}

/// The right answer, without its last line break.
fn pieces<'a>(
    printing: &'a Printing,
    problem: &'a Problem,
    answer: &'a Answer,
) -> Box<dyn Iterator<Item = Piece> + 'a> {
    let distance = move |place: Option<Node>, value: Option<Value>| {
        let stated = printing.no_path.clone().filter(|_| value.is_none());
        let is_ours = stated.is_none() && value.is_none_or(|value| value == MINUS_INFINITY);
        let ours = || value.map_or_else(|| problem.printed_no_path().to_owned(), |value| problem.printed(value));
        let asked = Some(Asked { place, distance: Distance::of(problem, value) });
        Piece { text: stated.unwrap_or_else(ours), asked, is_ours }
    };
    if let Some(text) = printing.negative_cycle.as_ref().filter(|_| answer.cycle.is_some()) {
        let asked = Some(Asked { place: None, distance: Distance::Unbounded });
        return Box::new([Piece { asked, ..Piece::words(text) }].into_iter());
    }
    let (template, goal) = (printing.template(), distance(None, answer.length));
    let is_found = answer.length.is_some_and(|length| length != MINUS_INFINITY);
    let middle: Box<dyn Iterator<Item = Piece>> = match template.listing {
        Some(Listing::Usual) if problem.has_goal() && is_found => Box::new([goal].into_iter()),
        Some(Listing::Usual) if problem.has_goal() => return Box::new([goal].into_iter()),
        None if problem.has_goal() && !is_found && !goal.is_ours => return Box::new([goal].into_iter()),
        None => Box::new([].into_iter()),
        Some(listing) => {
            let row =
                if listing == Listing::Usual { problem.map().grid().map_or(usize::MAX, |own| own.cols()) } else { 1 };
            let places = problem.places().filter(move |&place| listing != Listing::Others || !is_start(problem, place));
            Box::new(places.enumerate().flat_map(move |(at, place)| {
                let gap = (at > 0).then(|| Piece::words(if at % row == 0 { "\n" } else { " " }));
                gap.into_iter().chain([distance(Some(place), answer.distance(place))])
            }))
        }
    };
    Box::new([Piece::words(&template.before)].into_iter().chain(middle).chain([Piece::words(&template.after)]))
}

pub(crate) fn write(out: &mut impl Write, printing: &Printing, problem: &Problem, answer: &Answer) -> io::Result<()> {
    pieces(printing, problem, answer).try_for_each(|piece| out.write_all(piece.text.as_bytes()))?;
    out.write_all(b"\n")
}

/// The same text as `pieces`, cut at its spaces instead.
fn words(pieces: impl Iterator<Item = Piece>) -> Vec<Piece> {
    let (mut words, mut is_open) = (Vec::<Piece>::new(), false);
    for Piece { text, asked, is_ours } in pieces {
        for (at, part) in text.split(char::is_whitespace).enumerate() {
            is_open &= at == 0;
            match words.last_mut().filter(|_| is_open) {
                _ if part.is_empty() => continue,
                Some(word) => {
                    word.text += part;
                    word.asked = word.asked.or(asked);
                    word.is_ours |= is_ours;
                }
                None => words.push(Piece { text: part.to_owned(), asked, is_ours }),
            }
            is_open = true;
        }
    }
    words
}

/// Rules on the next case of what is `printed`. Any space may stand for any other, but a case ends with its line.
pub(super) fn rule(printing: &Printing, solved: &Solved, printed: &mut Unjudged<'_>, is_last: bool) -> Ruling {
    let Solved { problem, answer } = solved;
    let right = words(pieces(printing, problem, answer));
    if right.iter().any(|word| word.is_ours) {
        return rule_by_numbers(printing, solved, printed, is_last);
    }
    let is_one_line = right.iter().all(|word| word.asked.is_none_or(|asked| asked.place.is_none()));
    let is_same = |(right, own): &(&Piece, &&str)| right.text.chars().map(narrow).eq(own.chars().map(narrow));
    let (mut own, mut lines) = (Vec::<&str>::new(), Vec::new());
    // After a wrong word, the next line is likelier the next case than the rest of a sentence.
    while own.len() < right.len()
        && (!is_one_line || right.iter().zip(&own).all(|pair| is_same(&pair)))
        && let Some(line) = printed.lines.next()
    {
        own.extend(line.split_whitespace());
        lines.push(line.to_owned());
    }
    let differing = right.iter().zip(&own).find(|pair| !is_same(pair));
    let surplus = own.get(right.len()).or(printed.lines.peek().filter(|_| is_last)).filter(|_| differing.is_none());
    let fault = match (differing, surplus) {
        (Some((Piece { asked: Some(asked @ Asked { distance: Distance::Finite(_), .. }), text, .. }, own)), _)
            if text.parse::<f64>().is_ok() && own.parse::<f64>() != text.parse() =>
        {
            Some(wrong_distance(problem, *asked, own))
        }
        (Some((word, _)), _) if is_one_line => {
            let whole: Vec<&str> = right.iter().map(|word| word.text.as_str()).collect();
            Some(wrong_word(problem, word.asked, &lines.join(" "), &whole.join(" ")))
        }
        (Some((word, own)), _) => Some(wrong_word(problem, word.asked, own, &word.text)),
        (None, Some(text)) => Some(Fault::new(t!("output-goes-on", text = quoted(text)), None)),
        (None, None) if own.len() == right.len() => None,
        (None, None) if own.is_empty() || is_one_line => Some(Fault::new(t!("output-ends"), None)),
        (None, None) => Some(Fault::new(t!("numbers-missing", found = own.len(), wanted = right.len()), None)),
    };
    Ruling {
        map: Arc::clone(problem.map()),
        verdict: fault.map_or(Verdict::Accepted, Verdict::Wrong),
        surplus: surplus.map(|&text| text.to_owned()),
        uncompared: None,
        faulty_line: None,
        is_whole: own.len() >= right.len() || is_one_line && differing.is_some(),
        lines,
        nodes: Vec::new(),
    }
}

/// Rules on a case whose answer needs a word that the problem does not give.
fn rule_by_numbers(printing: &Printing, solved: &Solved, printed: &mut Unjudged<'_>, is_last: bool) -> Ruling {
    let listing = printing.template().listing;
    let taken =
        if listing == Some(Listing::Usual) && !solved.problem.has_goal() { Taken::All } else { Taken::LastNumber };
    let form = OutputForm { taken, omits_start: listing == Some(Listing::Others), ..OutputForm::USUAL };
    let ruling = form.rule(solved, printed, is_last);
    printed.items.clear();
    ruling
}
