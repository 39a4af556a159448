//! Where the starts and the goals of a grid are, when nobody gave them.

use std::collections::VecDeque;
use std::mem;

use super::Grid;
use crate::map::rows::Rows;
use crate::map::{Cell, Ends, Meaning, Rules};

/// Where a map's ends came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum EndsRule {
    /// Marks, a header or flags.
    Given,
    Corners,
    Gaps,
    Area,
}

/// Where to look for an end whose corner is a wall.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::map) enum EndsSearch {
    /// The end stays in its corner, and so there is no path.
    Nowhere,
    Gaps,
    GapsOrArea,
}

impl Grid {
    /// The cells whose symbol has this meaning.
    pub(in crate::map) fn marks(&self, mark: Meaning) -> Ends {
        self.cells_of(|terrain| terrain.meaning == mark).into_iter().collect()
    }

    /// Whether the start is the first cell and the goal is the last, though no symbol marks either.
    pub(crate) fn runs_between_unmarked_corners(&self) -> bool {
        let is_unmarked = [Meaning::Start, Meaning::Goal].into_iter().all(|mark| self.marks(mark).is_empty());
        is_unmarked && self.starts() == [Cell::default()] && self.goals() == [self.size().last()]
    }

    /// The starts and the goals that a header would have to give, since reading the cells alone would not.
    pub(in crate::map) fn stated_ends(&self) -> [Option<Ends>; 2] {
        let mut bare = self.clone();
        let is_sure = self.rules() == Rules::Princess || bare.place_ends(None, None, None, EndsSearch::Gaps).is_some();
        if self.rules() == Rules::Princess {
            bare.place_in_corners(None, None);
        }
        // Giving one end can move the other, so a grid states both or neither.
        let needs_both =
            !is_sure || self.rules() == Rules::Grid && bare.task != self.task && self.marks(Meaning::Start).is_empty();
        [(&self.task.starts, bare.task.starts), (&self.task.goals, bare.task.goals)]
            .map(|(own, implied)| Some(own.clone()).filter(|own| needs_both || *own != implied))
    }

    /// The ends that are given, or else marked. A marked start with no goal asks for the cost of every cell.
    fn known_ends(&self, starts: Option<Ends>, goals: Option<Ends>) -> [Option<Ends>; 2] {
        let [first, last] =
            [Meaning::Start, Meaning::Goal].map(|mark| Some(self.marks(mark)).filter(|ends| !ends.is_empty()));
        let goals =
            self.task.layers.wants_keys.then_some(Ends::None).or(goals).or(last).or(first.as_ref().map(|_| Ends::None));
        [starts.or(first), goals]
    }

    pub(in crate::map) fn place_in_corners(&mut self, starts: Option<Ends>, goals: Option<Ends>) {
        let [starts, goals] = self.known_ends(starts, goals);
        self.task.starts = starts.unwrap_or(Ends::One(Cell::default()));
        self.task.goals = goals.unwrap_or(Ends::One(self.size().last()));
    }

    /// Sets the ends, by the first rule that finds those which are neither given nor marked. `gaps` are those of a
    /// wall inside a margin.
    pub(in crate::map) fn place_ends(
        &mut self,
        starts: Option<Ends>,
        goals: Option<Ends>,
        gaps: Option<[Ends; 2]>,
        search: EndsSearch,
    ) -> Option<EndsRule> {
        let known = self.known_ends(starts, goals);
        let corners = [Cell::default(), self.size().last()];
        // Floors have no one border to look for gaps in.
        let are_open = self.task.layers.floors.is_some()
            || known.iter().zip(corners).all(|(known, corner)| known.is_some() || self.is_open(corner));
        let by_area = search == EndsSearch::GapsOrArea;
        let (rule, mut found) = match gaps {
            _ if !known.contains(&None) => (EndsRule::Given, corners.map(Ends::One)),
            Some(gaps) => (EndsRule::Gaps, gaps),
            None if are_open || search == EndsSearch::Nowhere => (EndsRule::Corners, corners.map(Ends::One)),
            None => (self.gaps(corners).map(|gaps| (EndsRule::Gaps, gaps)))
                .or_else(|| Some((EndsRule::Area, by_area.then(|| self.largest_area())??.map(Ends::One))))?,
        };
        // Whoever gives the second gap as the start means the way back.
        let lies_in =
            |ends: &Option<Ends>, other: &Ends| ends.iter().any(|ends| ends.iter().any(|&end| other.has(end)));
        if rule != EndsRule::Corners && (lies_in(&known[0], &found[1]) || lies_in(&known[1], &found[0])) {
            found.reverse();
        }
        let ([starts, goals], [first, last]) = (known, found);
        self.task.starts = starts.unwrap_or(first);
        self.task.goals = goals.unwrap_or(last);
        Some(rule)
    }

    /// Water is no end, since no path leads into it.
    fn is_open(&self, cell: Cell) -> bool {
        !matches!(self.terrain(cell).meaning, Meaning::Wall | Meaning::Water)
    }

    /// The two gaps in the border of the box from `first` to `last`, in reading order. The rest of the border must be
    /// wall.
    fn gaps(&self, [first, last]: [Cell; 2]) -> Option<[Ends; 2]> {
        let top = (first.col..last.col).map(|col| Cell::new(first.row, col));
        let right = (first.row..last.row).map(|row| Cell::new(row, last.col));
        let bottom = (first.col + 1..=last.col).rev().map(|col| Cell::new(last.row, col));
        let left = (first.row + 1..=last.row).rev().map(|row| Cell::new(row, first.col));
        let mut border: Vec<Cell> = top.chain(right).chain(bottom).chain(left).collect();
        let wall = border.iter().position(|&cell| !self.is_open(cell))?;
        border.rotate_left(wall);
        let runs = border.split(|&cell| !self.is_open(cell)).filter(|run| !run.is_empty());
        let mut gaps: [Ends; 2] =
            runs.map(|run| run.iter().copied().collect()).collect::<Vec<Ends>>().try_into().ok()?;
        gaps.sort_by_key(|gap| gap[0]);
        // A long opening is open ground beside a wall, and no door in one.
        let open = gaps[0].len() + gaps[1].len();
        (first.row < last.row && first.col < last.col && 2 * open <= border.len()).then_some(gaps)
    }

    /// Where a margin lies on any side of a wall with two gaps, makes it wall too and gives the gaps. A path could
    /// otherwise go round the maze. The margin stays open if one of the `ends`, or a mark, lies in it.
    pub(in crate::map) fn close_margin(&mut self, ends: &[Cell]) -> Option<[Ends; 2]> {
        let is_wall = self.tileset.table(false, |terrain| terrain.cost.is_none());
        let mut walls = self.id_rows().enumerate().filter_map(|(row, ids)| {
            let is_wall = |id: &u16| is_wall[usize::from(*id)];
            Some([Cell::new(row, ids.iter().position(is_wall)?), Cell::new(row, ids.iter().rposition(is_wall)?)])
        });
        let top = walls.next()?;
        let [first, last] = walls.fold(top, |[first, last], [left, right]| {
            [Cell::new(first.row, first.col.min(left.col)), Cell::new(right.row, last.col.max(right.col))]
        });
        let is_inside =
            |cell: &Cell| (first.row..=last.row).contains(&cell.row) && (first.col..=last.col).contains(&cell.col);
        let has_margin = [first, last] != [Cell::default(), self.size().last()];
        let marks = self.cells_of(|terrain| matches!(terrain.meaning, Meaning::Start | Meaning::Goal));
        let gaps = self.gaps([first, last]).filter(|_| has_margin && ends.iter().chain(&marks).all(is_inside))?;
        // A few loose walls also have a box with gaps. Where they touch the picture's edge, that is the likelier case.
        let is_all_round = first.row > 0 && first.col > 0 && last.row + 1 < self.rows() && last.col + 1 < self.cols();
        let border = 2 * (last.row - first.row + last.col - first.col);
        if !is_all_round && 4 * (gaps[0].len() + gaps[1].len()) > border {
            return None;
        }
        let wall = self.id(top[0]);
        let cells = self.size().cells().map(|cell| if is_inside(&cell) { self.id(cell) } else { wall });
        self.cells = Rows::new(cells.collect(), self.size());
        Some(gaps)
    }

    /// The first and the last cell of the most open cells that are connected.
    fn largest_area(&self) -> Option<[Cell; 2]> {
        let size = self.size();
        let mut open: Vec<bool> = size.cells().map(|cell| self.is_open(cell)).collect();
        let (mut largest, mut most, mut pending) = (None, 0, VecDeque::new());
        for first in size.cells() {
            let (mut last, mut cells) = (first, 0);
            if open[size.index(first)] {
                open[size.index(first)] = false;
                pending.push_back(first);
            }
            while let Some(cell) = pending.pop_front() {
                last = last.max(cell);
                cells += 1;
                pending.extend(size.neighbours(cell).filter(|&next| mem::take(&mut open[size.index(next)])));
            }
            if cells > most {
                largest = Some([first, last]);
                most = cells;
            }
        }
        largest
    }
}
