//! The layout of a sample's text, in which other cases can be written.
//!
//! A case is a table of fields: a grid's cells, or a graph's edges. All else is copied from the sample, but for the
//! numbers that are seen to give a case's size or its ends.

use std::ops::Range;

/// So many cases of a sample are looked at to tell what its numbers mean.
const MOST_CASES: usize = 12;

/// One case, as it is written.
pub(super) struct CaseFields {
    /// By floor, by row.
    pub floors: Vec<Vec<Vec<String>>>,
    /// What a number beside the table may be, the likeliest first.
    pub numbers: Vec<Option<i64>>,
}

#[derive(Clone, Debug)]
enum Part {
    Text(String),
    /// One of a case's numbers.
    Slot(usize),
}

#[derive(Clone, Debug)]
pub(super) struct Template {
    /// What stands before and after the count of the cases, if there is one.
    count: Option<[String; 2]>,
    head: Vec<Part>,
    /// Between two fields, two rows and two floors.
    gaps: [String; 3],
    tail: Vec<Part>,
    between_cases: String,
    closing: String,
    pub has_many: bool,
    /// For each of the first cases, a number above it that is neither a size nor one of a pair. Empty if there is none.
    pub unused: Vec<Option<i64>>,
}

/// Each whole number of `text` that is no part of a word, and its place.
fn numbers(text: &str) -> Vec<(Range<usize>, i64)> {
    let mut at = 0;
    let words = text.split_inclusive(|c: char| !c.is_alphanumeric() && !"_-.".contains(c)).map(|part| {
        let (start, word) = (at, part.trim_end_matches(|c: char| !c.is_alphanumeric()));
        at += part.len();
        Some((start..start + word.len(), word.parse().ok()?))
    });
    words.flatten().collect()
}

impl CaseFields {
    fn width(&self) -> usize {
        self.floors[0].first().map_or(0, Vec::len)
    }

    fn floor_area(&self) -> usize {
        self.floors[0].len() * self.width()
    }

    pub(super) fn area(&self) -> usize {
        self.floors.len() * self.floor_area()
    }
}

impl Template {
    /// `place` finds a field by its case and its number there. `told` are numbers that flags gave, which an unused
    /// number may be.
    pub(super) fn learn(
        text: &str,
        cases: &[CaseFields],
        place: &dyn Fn(usize, usize) -> Option<Range<usize>>,
        told: &[i64],
    ) -> Option<Self> {
        let seen = &cases[..cases.len().min(MOST_CASES)];
        let end = |case: usize| Some(place(case, cases[case].area().checked_sub(1)?)?.end);
        let above = |case: usize| text.get(if case == 0 { 0 } else { end(case - 1)? }..place(case, 0)?.start);
        let aboves: Vec<&str> = (0..seen.len()).map(above).collect::<Option<_>>()?;
        // What follows the first `field(case)` fields, in a case that has more than these before `limit`.
        let gap = |field: fn(&CaseFields) -> usize, limit: fn(&CaseFields) -> usize| {
            let case = seen.iter().position(|case| field(case) < limit(case))?;
            Some(text.get(place(case, field(&seen[case]) - 1)?.end..place(case, field(&seen[case]))?.start)?.to_owned())
        };
        let row_gap = gap(CaseFields::width, CaseFields::floor_area).unwrap_or_else(|| "\n".to_owned());
        let floor_gap = gap(CaseFields::floor_area, CaseFields::area).unwrap_or_else(|| row_gap.clone() + "\n");
        let gaps = [gap(|_| 1, CaseFields::width).unwrap_or_default(), row_gap, floor_gap];

        let (count, head) = split_count(aboves[0], cases.len(), aboves.get(1).copied());
        let (tail, closing) = split_closing(&text[end(cases.len() - 1)?..]);
        let blanks =
            aboves.get(1).map_or(0, |above| above.split('\n').skip(1).take_while(|line| line.is_empty()).count());
        let blanks =
            blanks.saturating_sub(usize::from(aboves.get(1).is_some_and(|above| above.trim_matches('\n').is_empty())));
        let mut beside = NumbersBeside { cases: seen, aboves: &aboves, told, slots: Vec::new(), spare: Vec::new() };
        let (head, tail, spare) = (beside.parts(head, true), beside.parts(tail, false), beside.spare);
        Some(Self {
            has_many: cases.len() > 1 || count.is_some() || !closing.trim().is_empty(),
            unused: spare
                .last()
                .filter(|last| spare.len() % 2 == 1 && !last.iter().flatten().any(|own| told.contains(own)))
                .cloned()
                .unwrap_or_default(),
            between_cases: "\n".repeat(1 + blanks),
            closing: closing.to_owned(),
            count,
            head,
            gaps,
            tail,
        })
    }

    pub(super) fn has_slot(&self, slot: usize) -> bool {
        self.head.iter().chain(&self.tail).any(|part| matches!(part, Part::Slot(own) if *own == slot))
    }

    pub(super) fn swap_slots(&mut self, [one, other]: [usize; 2]) {
        for part in &mut self.head {
            match part {
                Part::Slot(slot) if *slot == one || *slot == other => *slot = one + other - *slot,
                _ => {}
            }
        }
    }

    pub(super) fn write(&self, cases: &[CaseFields]) -> String {
        let [between, row_gap, floor_gap] = &self.gaps;
        let case = |case: &CaseFields| {
            let part = |part: &Part| match part {
                Part::Text(text) => text.clone(),
                Part::Slot(slot) => case.numbers[*slot].unwrap_or(0).to_string(),
            };
            let floor = |rows: &Vec<Vec<String>>| {
                rows.iter().map(|row| row.join(between)).collect::<Vec<String>>().join(row_gap)
            };
            let table = case.floors.iter().map(floor).collect::<Vec<String>>().join(floor_gap);
            self.head.iter().map(part).chain([table]).chain(self.tail.iter().map(part)).collect::<String>()
        };
        let count = self.count.as_ref().map(|[before, after]| format!("{before}{}{after}", cases.len()));
        count.unwrap_or_default()
            + &cases.iter().map(case).collect::<Vec<String>>().join(&self.between_cases)
            + &self.closing
    }
}

/// Finds what the numbers beside the tables mean.
struct NumbersBeside<'a> {
    cases: &'a [CaseFields],
    /// The text above each of `cases`.
    aboves: &'a [&'a str],
    told: &'a [i64],
    /// Those that have been found.
    slots: Vec<usize>,
    /// Each number above the tables that fills no slot, by case.
    spare: Vec<Vec<Option<i64>>>,
}

impl NumbersBeside<'_> {
    /// Cuts up `text`, which stands above the first table or below the last. Below, only an assignment fills a slot.
    fn parts(&mut self, text: &str, is_above: bool) -> Vec<Part> {
        let (mut parts, mut copied, found) = (Vec::new(), 0, numbers(text));
        for (back, (place, value)) in found.iter().rev().enumerate().rev() {
            // In the other cases, the numbers are counted back from the table.
            let others =
                self.aboves[1..].iter().map(|above| numbers(above).iter().rev().nth(back).map(|(_, value)| *value));
            let values: Vec<Option<i64>> = [Some(*value)].into_iter().chain(others).collect();
            let is_assigned = text[..place.start].trim_end().ends_with('=');
            // No source code assigns the number of its edges.
            let free = (0..self.cases[0].numbers.len())
                .filter(|&slot| !(self.slots.contains(&slot) || is_assigned && slot == 1));
            let mut fitting = free.filter(|&slot| self.cases.iter().map(|case| &case.numbers[slot]).eq(&values));
            let slot = fitting.next().filter(|_| is_above || is_assigned && self.cases.len() == 1);
            let told =
                values.iter().copied().flatten().find(|value| is_above && back == 0 && self.told.contains(value));
            let copy = || Part::Text(told.map_or_else(|| text[place.clone()].to_owned(), |told| told.to_string()));
            parts.extend([Part::Text(text[copied..place.start].to_owned()), slot.map_or_else(copy, Part::Slot)]);
            self.slots.extend(slot);
            self.spare.extend((slot.is_none() && is_above).then_some(values));
            copied = place.end;
        }
        parts.push(Part::Text(text[copied..].to_owned()));
        parts
    }
}

/// Takes a first line that counts the `cases` off the text `above` the first. It has one number more than the `second`.
fn split_count<'a>(above: &'a str, cases: usize, second: Option<&str>) -> (Option<[String; 2]>, &'a str) {
    let (found, others) = (numbers(above), second.map(|second| numbers(second).len()));
    let Some((place, _)) = found.first().filter(|(_, value)| *value == cases as i64) else { return (None, above) };
    let rest = above[place.end..].trim_start_matches(' ');
    if !rest.starts_with('\n') || others.is_some_and(|others| others == found.len()) && found.len() < 3 {
        return (None, above);
    }
    let head = rest.trim_start_matches('\n');
    (Some([&above[..place.start], &above[place.end..above.len() - head.len()]].map(str::to_owned)), head)
}

/// Parts what is `below` the last table into the end of its case, and the end of the input, with any line of zeros.
fn split_closing(below: &str) -> (&str, &str) {
    let (before, last) = below.trim_end().rsplit_once('\n').unwrap_or((below, ""));
    let closes = !last.is_empty() && last.split_whitespace().all(|word| ["0", "-1"].contains(&word));
    below.split_at(if closes { before } else { below }.trim_end_matches('\n').len())
}
