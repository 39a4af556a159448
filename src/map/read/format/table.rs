//! The formats that are tried when none is given. To support another layout, add a line here.
//!
//! Each is also tried with `cases` before it, and each format of edges also without `weight`.

use std::sync::LazyLock;

use super::{Field, Format};

/// How readily a format is believed. Of a grid's formats, only those of the best rank that fits are considered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::map::read) enum Rank {
    Usual,
    /// The manual lists it, but it is believed only where no usual format fits. `2 3 1` is likelier a row than a size.
    Rare,
    /// It would fit many a table by chance, as the size line of floors does.
    Loose,
    /// A judge's input in which spaces stand for line breaks, as `scanf` allows.
    Flowing,
    /// Each case is in a format of its own.
    Mixed,
    /// The file fits, but only with a flaw such as a wrong number of cases.
    Flawed,
    /// It is never taken without a question.
    Unusual,
    /// The format makes some cases a few numbers, among other cases whose rows are like `#..#`.
    Unlikely,
}

use Rank::*;

impl Rank {
    /// Whether a fit of this rank makes one of the `other` no rival. Four numbers may be floors as well as coordinates.
    pub(in crate::map::read) fn outranks(self, other: Self) -> bool {
        self < other && (self, other) != (Loose, Unusual)
    }
}

/// `mv` is tried where the rows hold a `Y`, and `_` in its place where they hold none.
const GRIDS: [(Rank, &str); 29] = [
    (Usual, "rows cols / row * rows"),
    (Usual, "row *"),
    (Rare, "rows cols mv / row * rows"),
    (Rare, "side / row * side"),
    (Rare, "cols rows / row * rows"),
    (Rare, "cols rows mv / row * rows"),
    (Loose, "rows / row * rows"),
    (Loose, "floors rows cols / row * rows * floors"),
    (Loose, "floors rows cols _ / row * rows * floors"),
    (Loose, "rows / cols / row * rows"),
    (Flowing, "rows cols mv / row * rows"),
    (Flowing, "rows cols / row * rows"),
    (Unusual, "rows cols start-row start-col goal-row goal-col / row * rows"),
    (Unusual, "rows cols start-row start-col goal-row goal-col _ / row * rows"),
    (Unusual, "rows cols start-row start-col / row * rows"),
    (Unusual, "rows cols / start-row start-col goal-row goal-col / row * rows"),
    (Unusual, "rows cols / start-row start-col / goal-row goal-col / row * rows"),
    (Unusual, "rows cols / start-row start-col / row * rows"),
    (Unusual, "rows cols _ / start-row start-col goal-row goal-col / row * rows"),
    (Unusual, "rows cols / row * rows / start-row start-col goal-row goal-col"),
    (Unusual, "rows cols / row * rows / start-row start-col / goal-row goal-col"),
    (Unusual, "rows cols / row * rows / start-row start-col"),
    (Unusual, "rows cols _ / row * rows / start-row start-col goal-row goal-col"),
    (Unusual, "side / row * side / start-row start-col goal-row goal-col"),
    (Unusual, "side / row * side / start-row start-col / goal-row goal-col"),
    (Unusual, "start-row start-col goal-row goal-col / row *"),
    (Unusual, "start-row start-col / goal-row goal-col / row *"),
    (Unusual, "row * / start-row start-col goal-row goal-col"),
    (Unusual, "row * / start-row start-col / goal-row goal-col"),
];

/// Every one that fits is a rival of the others, whatever its rank.
const EDGE_LISTS: [(Rank, &str); 26] = [
    (Usual, "nodes edges / from to weight * edges"),
    (Usual, "nodes / edges / from to weight * edges"),
    (Unusual, "nodes edges start / from to weight * edges"),
    (Unusual, "nodes edges _ / from to weight * edges"),
    (Unusual, "nodes edges goal / from to weight * edges"),
    (Unusual, "nodes edges start goal / from to weight * edges"),
    (Unusual, "nodes edges start _ / from to weight * edges"),
    (Unusual, "nodes edges _ start / from to weight * edges"),
    (Unusual, "nodes edges _ _ / from to weight * edges"),
    (Unusual, "nodes edges / start / from to weight * edges"),
    (Unusual, "nodes edges / _ / from to weight * edges"),
    (Unusual, "nodes edges / start goal / from to weight * edges"),
    (Unusual, "nodes edges / from to weight * edges / start"),
    (Unusual, "nodes edges / from to weight * edges / goal"),
    (Unusual, "nodes edges / from to weight * edges / _"),
    (Unusual, "nodes edges / from to weight * edges / start goal"),
    (Unusual, "nodes edges / from to weight * edges / _ _"),
    (Unusual, "nodes / edges / from to weight * edges / start goal"),
    (Unusual, "edges nodes / from to weight * edges"),
    (Unusual, "nodes edges queries / from to weight * edges / _ _ * queries"),
    (Unusual, "nodes edges queries start / from to weight * edges / _ * queries"),
    (Unusual, "nodes edges / from to weight * edges / queries / _ _ * queries"),
    (Unusual, "nodes edges holes / from to weight two-way * edges / from to -weight one-way * holes"),
    (Unusual, "edges / from to weight * edges"),
    (Unusual, "nodes / from to weight *"),
    (Usual, "from to weight *"),
];

/// The size lines that may stand under our own `edges:` header. Each case of such a file may have another of them.
const UNDER_HEADER: [&str; 4] = [
    "nodes edges / from to weight * edges",
    "nodes edges start / from to weight * edges",
    "nodes edges start goal / from to weight * edges",
    "nodes / edges / from to weight * edges",
];

const MATRICES: [(Rank, &str); 7] = [
    (Usual, "row *"),
    (Usual, "nodes / row * nodes"),
    (Usual, "rows cols / row * rows"),
    (Unusual, "nodes start / row * nodes"),
    (Unusual, "nodes _ / row * nodes"),
    (Unusual, "nodes / row * nodes / start"),
    (Unusual, "nodes / row * nodes / start goal"),
];

/// One way to try a file.
#[derive(Clone, Debug)]
pub(in crate::map::read) struct Trial {
    pub rank: Rank,
    /// Usually there is one. Of several, each case takes the first that fits it.
    pub formats: Vec<Format>,
}

impl Trial {
    fn of(rank: Rank, format: Format) -> Self {
        Self { rank, formats: vec![format] }
    }

    /// The trial for a file that states all its formats itself.
    pub(in crate::map::read) fn stated() -> &'static Self {
        static STATED: Trial = Trial { rank: Usual, formats: Vec::new() };
        &STATED
    }

    pub(in crate::map::read) fn has(&self, field: &Field) -> bool {
        self.formats.iter().any(|format| format.has(field))
    }

    /// Itself, and the same with `cases` before it.
    fn with_and_without_cases(self) -> [Self; 2] {
        let counted = self.formats.iter().map(|format| Format { has_cases: true, ..format.clone() });
        let counted = Self { rank: self.rank, formats: counted.collect() };
        [self, counted]
    }
}

/// A test reads every line of the tables, so none is lost here.
fn parsed(text: &str) -> Option<Format> {
    text.parse().ok()
}

/// A format of edges, and the same without its weight.
fn with_and_without_weight(text: &str) -> impl Iterator<Item = Format> + use<> {
    let unweighted = (!text.contains("-weight")).then(|| text.replace(" weight", ""));
    parsed(text).into_iter().chain(unweighted.as_deref().and_then(parsed))
}

fn of_grids(has_mv: bool) -> Vec<Trial> {
    let own = |&(rank, text): &(Rank, &str)| {
        let format = parsed(&if has_mv { text.to_owned() } else { text.replace("mv", "_") })?;
        // War Chess has no floors, and its start is its `Y`. Nothing flows past a number that is not used.
        let is_foreign = match has_mv {
            true => format.has(&Field::Floors) || format.has_coordinates(),
            false => rank == Flowing && format.has(&Field::Unused),
        };
        (!is_foreign).then(|| Trial::of(rank, format))
    };
    let mut trials: Vec<Trial> = GRIDS.iter().filter_map(own).collect();
    let listed = trials.iter().filter(|trial| trial.rank < Flowing).flat_map(|trial| trial.formats.clone());
    let mut mixed = Trial { rank: Mixed, formats: listed.collect() };
    // Rows alone would take all that follows, so they come last.
    mixed.formats.sort_by_key(Format::is_bare);
    trials.push(mixed);
    trials.sort_by_key(|trial| trial.rank);
    trials.into_iter().flat_map(Trial::with_and_without_cases).collect()
}

/// The formats of grids, with the best rank first.
pub(in crate::map::read) fn grids(has_mv: bool) -> &'static [Trial] {
    static WITH_MV: LazyLock<Vec<Trial>> = LazyLock::new(|| of_grids(true));
    static WITHOUT_MV: LazyLock<Vec<Trial>> = LazyLock::new(|| of_grids(false));
    if has_mv { &WITH_MV } else { &WITHOUT_MV }
}

pub(in crate::map::read) fn edge_lists() -> &'static [Trial] {
    static ALL: LazyLock<Vec<Trial>> = LazyLock::new(|| {
        let trials = |&(rank, text): &(Rank, &str)| with_and_without_weight(text).map(move |own| Trial::of(rank, own));
        EDGE_LISTS.iter().flat_map(trials).flat_map(Trial::with_and_without_cases).collect()
    });
    &ALL
}

pub(in crate::map::read) fn under_header() -> &'static [Trial] {
    static ALL: LazyLock<[Trial; 2]> = LazyLock::new(|| {
        let formats = UNDER_HEADER.into_iter().flat_map(with_and_without_weight).collect();
        Trial { rank: Usual, formats }.with_and_without_cases()
    });
    &*ALL
}

pub(in crate::map::read) fn matrices() -> &'static [Trial] {
    static ALL: LazyLock<Vec<Trial>> = LazyLock::new(|| {
        let trials = MATRICES.iter().filter_map(|&(rank, text)| Some(Trial::of(rank, parsed(text)?)));
        trials.flat_map(Trial::with_and_without_cases).collect()
    });
    &ALL
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_line_of_the_tables_is_a_format_that_prints_as_it_is_written() {
        let ranked = GRIDS.iter().chain(&EDGE_LISTS).chain(&MATRICES).map(|&(_, text)| text);
        for text in ranked.chain(UNDER_HEADER) {
            assert_eq!(text.parse::<Format>().map(|format| format.to_string()), Ok(text.to_owned()));
        }
    }
}
