//! Grids like those of a sample: what they may be, and how they are written.

mod draw;
mod plan;
mod simpler;

use std::collections::BTreeMap;

use super::shape::Sizes;
use crate::map::read::format::{Content, Field, Writer};
use crate::map::read::parse_spot;
use crate::map::read::statement::Limits;
use crate::map::{Cell, Grid, Meaning, ReadOptions, Size, Symbol};
use crate::words::t;
pub(super) use draw::Density;
pub(super) use plan::Plan;

/// With no limit, arrays are taken to hold the first of these, and what the sample has, up to the second.
const USUAL_SIDE: [usize; 2] = [7, 60];
const USUAL_FLOORS: usize = 3;
/// A small map has no more keys than this. One at the limits has all.
const USUAL_KEYS: usize = 3;
/// Larger maps would take too long, whatever the limits allow.
const MOST_SIDE: usize = 2000;
const MOST_SIDE_ON_FLOORS: usize = 150;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub(super) enum Proportions {
    Any,
    Square,
    /// Each map has the size of the sample's first.
    Same,
}

/// How the starts, or the goals, are given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum EndKind {
    /// By a symbol, which stands up to `most` times.
    Marked { symbol: Symbol, most: usize },
    /// By numbers of the format.
    Numbered,
    /// The start is the first cell, and the goal is the last.
    Corner,
    /// They stay where the sample has them.
    Pinned,
    /// There is no goal.
    Absent,
}

#[derive(Clone, Debug)]
pub(super) struct Grids {
    first: Grid,
    plain: Symbol,
    wall: Option<Symbol>,
    others: Vec<Symbol>,
    ends: [EndKind; 2],
    /// Each key, and its door if there are doors.
    locks: Vec<Vec<Symbol>>,
    is_walled: bool,
    /// Whether the ends are the gaps in the wall around it.
    uses_gaps: bool,
    pub proportions: Proportions,
    floors: Sizes,
    rows: Sizes,
    cols: Sizes,
    /// The number of the first row and of the first column, in the numbers of the ends.
    count_from: usize,
    limits: Limits,
}

/// Whether a flag names a cell that only a map of the sample's size is sure to have.
fn is_flagged(names: &[String], cells: &Option<Vec<Cell>>) -> bool {
    let named = names.iter().filter_map(|name| parse_spot(name));
    named
        .map(|spot| (spot.floor.unwrap_or(0), spot.cell))
        .chain(cells.iter().flatten().map(|&cell| (0, cell)))
        .any(|place| place != (0, Cell::default()))
}

impl Grids {
    /// `None` where the samples have no open ground.
    pub(super) fn like(cases: &[&Grid], options: &ReadOptions, writer: &Writer) -> Option<Self> {
        let (first, plans) = (cases[0].clone(), cases.iter().map(|map| Plan::of(map)).collect::<Vec<Plan>>());
        let seen = cases.iter().flat_map(|map| map.counts()).filter(|(_, count)| *count > 0);
        let mut known: Vec<(Meaning, Symbol)> = seen.map(|(terrain, _)| (terrain.meaning, terrain.symbol)).collect();
        let flagged =
            [is_flagged(&options.start_names, &options.starts), is_flagged(&options.goal_names, &options.goals)];
        let ends = [0, 1].map(|end| {
            let mark = known.iter().find(|(meaning, _)| *meaning == [Meaning::Start, Meaning::Goal][end]);
            let is_in_corner =
                |map: &&Grid| [map.starts(), map.goals()][end] == [[Cell::default(), map.size().last()][end]];
            match mark {
                Some(&(_, symbol)) => {
                    EndKind::Marked { symbol, most: plans.iter().map(|plan| plan.count(symbol)).fold(1, usize::max) }
                }
                None if end == 1 && first.goals().is_empty() => EndKind::Absent,
                None if flagged[end] => EndKind::Pinned,
                None if writer.has(&[Field::StartRow, Field::GoalRow][end]) => EndKind::Numbered,
                None if cases.iter().all(is_in_corner) => EndKind::Corner,
                None => EndKind::Pinned,
            }
        });

        known
            .extend(options.legend.iter().flat_map(|legend| legend.definitions()).map(|own| (own.meaning, own.symbol)));
        known.sort();
        known.dedup();
        let meaning = |wanted: Meaning| known.iter().filter(move |(own, _)| *own == wanted).map(|&(_, symbol)| symbol);
        let is_terrain = |(own, _): &&(Meaning, Symbol)| {
            !own.has_letter() && ![Meaning::Wall, Meaning::Start, Meaning::Goal].contains(own)
        };
        let others: Vec<Symbol> = known.iter().filter(is_terrain).map(|&(_, symbol)| symbol).collect();
        let plain = meaning(Meaning::Floor).chain(meaning(Meaning::Cost(1))).next().or(others.first().copied())?;
        let opens = |key: Symbol, door: &Symbol| door.to_string().eq_ignore_ascii_case(&key.to_string());
        let lock =
            |key: Symbol| [key].into_iter().chain(meaning(Meaning::Door).find(|door| opens(key, door))).collect();
        let is_walled = cases.iter().zip(&plans).all(|(map, plan)| {
            let is_shut = |cell: Cell| map.terrain(cell).cost.is_none() || map.is_start(cell) || map.is_goal(cell);
            plan.floor_size().rows.min(map.cols()) > 2 && plan.border().all(is_shut)
        });

        let (limits, has_floors) = (options.statement.limits.clone(), first.layer_rules().floors.is_some());
        let longest = cases.iter().map(|map| map.floor_size().rows.max(map.cols())).max()?;
        let usual = Sizes { least: 2 + usize::from(is_walled), most: longest.clamp(USUAL_SIDE[0], USUAL_SIDE[1]) };
        let side = |field: Field| {
            let span = limits.of(if writer.has(&Field::Side) && limits.of(&field).most.is_none() {
                &Field::Side
            } else {
                &field
            });
            let sizes = Sizes::new(span, usual, if has_floors { MOST_SIDE_ON_FLOORS } else { MOST_SIDE });
            Sizes { least: sizes.least.max(if is_walled { 3 } else { 1 }), most: sizes.most.max(1) }
        };
        let floors = Sizes::new(limits.of(&Field::Floors), Sizes { least: 1, most: USUAL_FLOORS }, MOST_SIDE_ON_FLOORS);
        let is_pinned = ends.contains(&EndKind::Pinned) || flagged.contains(&true);
        let mut grids = Self {
            wall: meaning(Meaning::Wall).next(),
            locks: meaning(Meaning::Key)
                .take(if limits.is_empty() { USUAL_KEYS } else { usize::MAX })
                .map(lock)
                .collect(),
            uses_gaps: is_pinned && !flagged.contains(&true),
            proportions: Proportions::Any,
            floors: if has_floors {
                Sizes { least: floors.least.max(1), most: floors.most.max(1) }
            } else {
                Sizes::exactly(1)
            },
            rows: side(Field::Rows),
            cols: side(Field::Cols),
            count_from: options.count_from.unwrap_or(0).into(),
            first,
            plain,
            others,
            ends,
            is_walled,
            limits,
        };
        let states_one_side = (writer.has(&Field::Rows) || writer.has(&Field::Side)) != writer.has(&Field::Cols);
        if is_pinned || states_one_side && cases.iter().any(|map| map.floor_size().rows != map.cols()) {
            grids.keep_size();
        } else if states_one_side {
            grids.proportions = Proportions::Square;
        }
        Some(grids)
    }

    /// Gives every map the size of the sample's first.
    pub(super) fn keep_size(&mut self) {
        let Size { rows, cols } = self.first.floor_size();
        self.proportions = Proportions::Same;
        [self.floors, self.rows, self.cols] = [self.first.floors(), rows, cols].map(Sizes::exactly);
    }

    pub(super) fn plan(&self, map: &Grid) -> Plan {
        let ends =
            [0, 1].map(|end| [Some(map.start()), map.goal()][end].filter(|_| self.ends[end] == EndKind::Numbered));
        Plan { ends, ..Plan::of(map) }
    }

    pub(super) fn content(&self, plan: &Plan) -> Content {
        plan.content(self.count_from)
    }

    /// The cells of one `end` of `plan`, unless a symbol marks them.
    fn unmarked(&self, end: usize, plan: &Plan) -> Option<Vec<Cell>> {
        Some(match self.ends[end] {
            EndKind::Marked { .. } => return None,
            EndKind::Numbered => plan.ends[end].into_iter().collect(),
            EndKind::Corner => vec![[Cell::default(), plan.size().last()][end]],
            EndKind::Pinned | EndKind::Absent => [self.first.starts(), self.first.goals()][end].to_vec(),
        })
    }

    /// The cells that such a plan must have, each with its symbol: its border, and the ends that no symbol marks.
    fn fixed(&self, plan: &Plan) -> BTreeMap<Cell, Symbol> {
        let own = |cell: Cell| self.first.terrain(cell).symbol;
        let wall = |cell: Cell| if self.uses_gaps { Some(own(cell)) } else { self.wall.filter(|_| self.is_walled) };
        let mut fixed: BTreeMap<Cell, Symbol> = plan.border().filter_map(|cell| Some((cell, wall(cell)?))).collect();
        for (end, kind) in self.ends.into_iter().enumerate() {
            let symbol = |cell: Cell| match kind {
                EndKind::Corner => own([Cell::default(), self.first.size().last()][end]),
                EndKind::Numbered => self.plain,
                _ => own(cell),
            };
            fixed.extend(self.unmarked(end, plan).into_iter().flatten().map(|cell| (cell, symbol(cell))));
        }
        fixed
    }

    /// Whether `plan` keeps to the limits, and to all that the samples suggest.
    pub(super) fn is_legal(&self, plan: &Plan) -> bool {
        let counts = |lock: &Vec<Symbol>| lock.iter().map(|&symbol| plan.count(symbol)).collect::<Vec<usize>>();
        let (locks, size) = (self.locks.iter().map(counts).collect::<Vec<Vec<usize>>>(), plan.floor_size());
        let has_mark = |end: &EndKind| !matches!(*end, EndKind::Marked { symbol, .. } if plan.count(symbol) == 0);
        let is_inside = |end: &Cell| !self.is_walled || plan.border().all(|cell| cell != *end);
        let is_in_limits =
            |(field, text): &(Field, String)| text.parse().is_ok_and(|own| self.limits.of(field).contains(own));
        self.floors.contains(plan.floors.len())
            && self.rows.contains(size.rows)
            && self.cols.contains(size.cols)
            && plan.numbers(self.count_from).iter().all(is_in_limits)
            && self.ends.iter().all(has_mark)
            && plan.ends.iter().flatten().all(is_inside)
            && locks.iter().all(|counts| counts.iter().all(|count| *count == counts[0]))
            && locks.is_sorted_by(|earlier, later| earlier[0] >= later[0])
            && self.fixed(plan).into_iter().all(|(cell, symbol)| plan.at(cell) == symbol)
    }

    /// Whether the reader has made of `plan` what was meant.
    pub(super) fn is_read_as(&self, plan: &Plan, map: &Grid) -> bool {
        let is_in_place =
            |end: usize| self.unmarked(end, plan).is_none_or(|cells| [map.starts(), map.goals()][end] == cells);
        self.plan(map) == *plan && (0..2).all(is_in_place)
    }

    pub(super) fn kept(&self) -> Vec<String> {
        let mark = |kind: EndKind, end: &str| match kind {
            EndKind::Marked { most, .. } => Some(t!("kept-mark", end, most)),
            _ => None,
        };
        let is_fixed = self.ends.iter().any(|end| matches!(end, EndKind::Corner | EndKind::Pinned));
        let kept = [
            Some(t!(
                "kept-size",
                sizes = <&str>::from(self.proportions),
                size = Size::new(self.rows.most, self.cols.most)
            )),
            mark(self.ends[0], "start"),
            mark(self.ends[1], "goal"),
            is_fixed.then(|| t!("kept-ends", corners = !self.ends.contains(&EndKind::Pinned))),
            (self.is_walled && self.wall.is_some()).then(|| t!("kept-wall")),
            (!self.locks.is_empty()).then(|| t!("kept-keys")),
        ];
        kept.into_iter().flatten().collect()
    }
}
