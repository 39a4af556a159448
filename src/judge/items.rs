//! The numbers and the words of a line of output, and what each can stand for.

use super::solved::Distance;
use crate::map::read;
use crate::words::printable;

/// A number this large may stand for infinity.
const HUGE: f64 = 1e9;
/// A number after one of these counts the cases.
const LABELS: [&str; 9] = ["case", "scenario", "test", "testcase", "dataset", "set", "map", "graph", "第"];
const CYCLE_WORDS: [&str; 8] = ["negative", "cycle", "-inf", "-∞", "负环", "負環", "负权", "负圈"];
const NO_PATH_WORDS: [&str; 8] = ["inf", "∞", "unreach", "no path", "no way", "no route", "不可达", "无法到达"];
const MOST_QUOTED: usize = 40;

/// A part of the output that may stand for one distance.
#[derive(Clone, Copy, Debug)]
pub(super) struct Item<'a> {
    pub text: &'a str,
    pub kind: ItemKind,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum ItemKind {
    Number(f64),
    Words,
    /// Several numbers, with nothing to say which of them is the answer.
    Several,
}

/// The number that a program may print where there is no path. Words may always stand there.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum NoPathNumber {
    /// -1, or one of 10⁹ or more.
    Usual,
    /// The one that the sample's output has. `None` where it has words.
    Shown(Option<f64>),
}

impl Item<'_> {
    pub(super) fn number(&self) -> Option<f64> {
        if let ItemKind::Number(number) = self.kind { Some(number) } else { None }
    }

    fn mentions(&self, words: &[&str]) -> bool {
        let text = self.text.to_lowercase();
        words.iter().any(|word| text.contains(word))
    }

    pub(super) fn says_cycle(&self) -> bool {
        self.mentions(&CYCLE_WORDS)
    }

    pub(super) fn is_infinity(&self) -> bool {
        self.mentions(&["inf", "∞"])
    }

    /// Whether it says that the distance is the `right` one.
    pub(super) fn meets(&self, right: Distance, no_path: NoPathNumber) -> bool {
        match (right, self.kind) {
            (_, ItemKind::Several) | (Distance::Finite(_), ItemKind::Words) => false,
            (Distance::Finite(right), ItemKind::Number(printed)) => {
                // A fraction may be rounded to the decimals that are printed.
                let after_point = self.text.split_once('.').map_or("", |(_, rest)| rest);
                let decimals = after_point.chars().take_while(char::is_ascii_digit).count();
                let is_rounded = decimals > 0 && right.fract() != 0.0;
                (printed - right).abs() <= if is_rounded { 0.5 * 0.1_f64.powi(decimals as i32) + 1e-6 } else { 1e-9 }
            }
            (Distance::NoPath, ItemKind::Number(printed)) => match no_path {
                NoPathNumber::Usual => printed == -1.0 || printed >= HUGE,
                NoPathNumber::Shown(shown) => shown == Some(printed),
            },
            (Distance::NoPath, ItemKind::Words) => !self.says_cycle(),
            (Distance::Unbounded, ItemKind::Number(printed)) => printed == -1.0 || printed <= -HUGE,
            (Distance::Unbounded, ItemKind::Words) => self.says_cycle() || !self.mentions(&NO_PATH_WORDS),
        }
    }
}

pub(super) fn quoted(text: &str) -> String {
    format!("`{}`", printable(&text.chars().take(MOST_QUOTED).collect::<String>()))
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

/// The bytes of the word that `text` opens with. A minus sign belongs to it, as in `-inf`, and `no path` is one word.
fn word_length(text: &str) -> usize {
    let opens_text = |phrase: &&str| text.get(..phrase.len()).is_some_and(|own| own.eq_ignore_ascii_case(phrase));
    if let Some(phrase) = NO_PATH_WORDS.into_iter().filter(|words| words.contains(' ')).find(opens_text) {
        return phrase.len();
    }
    let letters = text.strip_prefix('-').unwrap_or(text);
    match letters.find(|c: char| !c.is_alphabetic() && !"∞?*".contains(c)).unwrap_or(letters.len()) {
        0 => 0,
        length => text.len() - letters.len() + length,
    }
}

/// The numbers and words of `line`, without labels such as `Case #2:` and `dist[3] =`.
pub(super) fn items(line: &str) -> Vec<Item<'_>> {
    let (mut items, mut at) = (Vec::<Item<'_>>::new(), 0);
    while let Some(first) = line[at..].chars().next() {
        let (before, rest) = line.split_at(at);
        let (number, word) = (number_length(rest), word_length(rest));
        let (text, after) = rest.split_at(number.max(word).max(first.len_utf8()));
        at += text.len();
        let follows_label = items.last().is_some_and(|item| {
            item.kind == ItemKind::Words
                && LABELS.contains(&item.text.to_lowercase().as_str())
                && before.trim_end().ends_with(item.text)
        });
        let is_label = after.trim_start_matches([']', ')', ' ']).starts_with([':', '：', '=']);
        if number > 0 && (follows_label || is_label || before.ends_with('#')) {
            items.truncate(items.iter().rposition(|item| item.number().is_some()).map_or(0, |last| last + 1));
        } else if number.max(word) > 0 {
            let kind = text.parse().ok().filter(|_| number > 0).map_or(ItemKind::Words, ItemKind::Number);
            items.push(Item { text, kind });
        }
    }
    items
}

/// Whether `output` has a number that could be an answer.
pub(super) fn has_numbers(output: &str) -> bool {
    read::lines(output).flat_map(items).any(|item| item.number().is_some())
}
