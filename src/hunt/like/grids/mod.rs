//! Grids like those of a sample: random ones, and simpler ones.

use crate::hunt::stretches::stretches;
use crate::map::read::format::{Content, Field, Format};
use crate::map::{Cell, Dice, Grid, Meaning, ReadOptions, Size, Symbol};
use crate::words::t;

/// Arrays are taken to hold the first of these, and what the sample has, up to the second.
const MOST_SIDE: [usize; 2] = [7, 60];
const MOST_FLOORS: usize = 3;
const MOST_KEYS: usize = 3;

/// The symbols of a grid, by floor, by row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Plan(Vec<Vec<Vec<Symbol>>>);

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub(super) enum Sizes {
    Any,
    Square,
    Same,
}

/// A start or a goal that a symbol marks.
#[derive(Clone, Copy, Debug)]
struct EndMark {
    symbol: Symbol,
    most: usize,
}

#[derive(Clone, Debug)]
pub(super) struct Grids {
    first: Grid,
    plain: Symbol,
    wall: Option<Symbol>,
    others: Vec<Symbol>,
    marks: [Option<EndMark>; 2],
    /// Each key, and its door if there are doors.
    locks: Vec<Vec<Symbol>>,
    is_walled: bool,
    /// Whether the ends that no symbol marks are the first and the last cell.
    uses_corners: bool,
    /// Whether they are the gaps in the wall around it.
    uses_gaps: bool,
    pub sizes: Sizes,
    most_side: usize,
}

impl Plan {
    pub(super) fn of(map: &Grid) -> Self {
        let row = |row: usize| (0..map.cols()).map(|col| map.terrain(Cell::new(row, col)).symbol).collect();
        let rows: Vec<Vec<Symbol>> = (0..map.rows()).map(row).collect();
        Self(rows.chunks(map.floor_size().rows).map(<[_]>::to_vec).collect())
    }

    fn floor_size(&self) -> Size {
        Size::new(self.0[0].len(), self.0[0][0].len())
    }

    /// The size of the whole plan, with its floors one below the other.
    fn size(&self) -> Size {
        Size::new(self.0.len() * self.floor_size().rows, self.floor_size().cols)
    }

    fn at(&self, cell: Cell) -> Symbol {
        self.0[cell.row / self.0[0].len()][cell.row % self.0[0].len()][cell.col]
    }

    fn set(&mut self, cell: Cell, symbol: Symbol) {
        let rows = self.0[0].len();
        self.0[cell.row / rows][cell.row % rows][cell.col] = symbol;
    }

    fn count(&self, symbol: Symbol) -> usize {
        self.size().cells().filter(|&cell| self.at(cell) == symbol).count()
    }

    fn border(&self) -> impl Iterator<Item = Cell> + use<> {
        let floor = self.floor_size();
        let is_outer = |at: usize, length: usize| at == 0 || at + 1 == length;
        self.size()
            .cells()
            .filter(move |cell| is_outer(cell.row % floor.rows, floor.rows) || is_outer(cell.col, floor.cols))
    }

    pub(super) fn content(&self) -> Content {
        let text = |&symbol: &Symbol| symbol.as_char().map_or_else(|| symbol.to_string(), String::from);
        let floors = self.0.iter().map(|rows| rows.iter().map(|row| row.iter().map(text).collect()).collect());
        let Size { rows, cols } = self.floor_size();
        let numbers = [(Field::Floors, self.0.len()), (Field::Rows, rows), (Field::Side, rows), (Field::Cols, cols)];
        let numbers = numbers.map(|(field, number)| (field, number.to_string())).into();
        Content { numbers, floors: floors.collect(), edges: Vec::new() }
    }

    fn changed(&self, change: impl FnOnce(&mut Self)) -> Self {
        let mut plan = self.clone();
        change(&mut plan);
        plan
    }
}

impl Grids {
    /// `None` where the sample has no open ground. `stated` says whether its text gives the rows, and the columns.
    pub(super) fn like(cases: &[&Grid], options: &ReadOptions, stated: [bool; 2]) -> Option<Self> {
        let (first, plans) = (cases[0].clone(), cases.iter().map(|map| Plan::of(map)).collect::<Vec<Plan>>());
        let mut known: Vec<(Meaning, Symbol)> = Vec::new();
        for map in cases {
            known.extend(
                map.counts().filter(|(_, count)| *count > 0).map(|(terrain, _)| (terrain.meaning, terrain.symbol)),
            );
        }
        let marked = |meaning: Meaning| {
            let &(_, symbol) = known.iter().find(|(own, _)| *own == meaning)?;
            Some(EndMark { symbol, most: plans.iter().map(|plan| plan.count(symbol)).max()? })
        };
        let marks = [Meaning::Start, Meaning::Goal].map(marked);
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
        let is_in_corners = |map: &&Grid| {
            (marks[0].is_some() || map.starts() == [Cell::default()])
                && (marks[1].is_some() || map.goals().iter().all(|&goal| goal == map.size().last()))
        };
        // A flag names the same cell on every map, so only the first cell is there at any size.
        let flagged = || options.starts.iter().chain(&options.goals).flatten();
        let is_pinned = flagged().any(|&cell| cell != Cell::default())
            || options.format.as_ref().is_some_and(Format::has_coordinates)
            || options.start_names.len() > options.starts.iter().flatten().count();
        let uses_corners = cases.iter().all(is_in_corners) && !is_pinned;
        let is_square = cases.iter().all(|map| map.floor_size().rows == map.cols());
        let longest = cases.iter().map(|map| map.floor_size().rows.max(map.cols())).max()?;
        Some(Self {
            wall: meaning(Meaning::Wall).next(),
            locks: meaning(Meaning::Key).take(MOST_KEYS).map(lock).collect(),
            uses_gaps: !uses_corners && !is_pinned,
            sizes: match stated {
                _ if !uses_corners => Sizes::Same,
                [true, true] | [false, false] => Sizes::Any,
                _ if is_square => Sizes::Square,
                _ => Sizes::Same,
            },
            most_side: longest.clamp(MOST_SIDE[0], MOST_SIDE[1]),
            first,
            plain,
            others,
            marks,
            is_walled,
            uses_corners,
        })
    }

    pub(super) fn has_floors(&self) -> bool {
        self.first.layer_rules().floors.is_some()
    }

    /// The starts and the goals of a map of `size` that no symbol marks.
    fn unmarked_ends(&self, size: Size) -> [Vec<Cell>; 2] {
        let [starts, goals] = [self.first.starts(), self.first.goals()].map(<[Cell]>::to_vec);
        let goals = if self.uses_corners && !goals.is_empty() { vec![size.last()] } else { goals };
        [(starts, self.marks[0]), (goals, self.marks[1])]
            .map(|(ends, mark)| if mark.is_some() { Vec::new() } else { ends })
    }

    /// The cells that every such plan has as they are given here.
    fn fixed(&self, plan: &Plan) -> Vec<(Cell, Symbol)> {
        let own = |cell: Cell| self.first.terrain(cell).symbol;
        let wall = |cell: Cell| if self.uses_gaps { Some(own(cell)) } else { self.wall.filter(|_| self.is_walled) };
        let ends = self.unmarked_ends(plan.size()).concat();
        let was =
            |cell: Cell| if self.uses_corners && cell != Cell::default() { self.first.size().last() } else { cell };
        let border = plan.border().filter(|cell| !ends.contains(cell)).filter_map(|cell| Some((cell, wall(cell)?)));
        border.chain(ends.iter().map(|&cell| (cell, own(was(cell))))).collect()
    }

    /// `is_sparse` leaves it nearly empty.
    pub(super) fn random(&self, side: usize, is_sparse: bool, dice: &mut Dice) -> Option<Plan> {
        let least = 2 + usize::from(self.is_walled);
        let most = (side + 2 * usize::from(self.is_walled)).clamp(least, self.most_side);
        let [rows, cols] = [(); 2].map(|()| least + dice.below(most + 1 - least));
        let (floors, size) = match self.sizes {
            Sizes::Same => (self.first.floors(), self.first.floor_size()),
            sizes => {
                let floors = if self.has_floors() { 1 + dice.below(MOST_FLOORS) } else { 1 };
                (floors, Size::new(rows, if sizes == Sizes::Square { rows } else { cols }))
            }
        };
        let mut plan = Plan(vec![vec![vec![self.plain; size.cols]; size.rows]; floors]);
        let [walls, others] = if is_sparse { [0, 0] } else { [dice.pick(&[10, 25, 35]), dice.pick(&[15, 40, 90])] };
        for cell in plan.size().cells() {
            let other = dice.percent(others).then(|| dice.pick(&self.others));
            plan.set(cell, self.wall.filter(|_| dice.percent(walls)).or(other).unwrap_or(self.plain));
        }
        let fixed = self.fixed(&plan);
        for &(cell, symbol) in &fixed {
            plan.set(cell, symbol);
        }
        let mut free: Vec<Cell> = plan.size().cells().filter(|cell| fixed.iter().all(|(own, _)| own != cell)).collect();
        dice.shuffle(&mut free);
        let mut placed: Vec<Symbol> =
            self.marks.iter().flatten().flat_map(|mark| vec![mark.symbol; 1 + dice.below(mark.most)]).collect();
        placed.extend(self.locks[..(1 + dice.below(MOST_KEYS)).min(self.locks.len())].concat());
        placed.into_iter().try_for_each(|symbol| free.pop().map(|cell| plan.set(cell, symbol)))?;
        Some(plan)
    }

    /// Whether `plan` keeps all that the sample suggests.
    fn is_legal(&self, plan: &Plan) -> bool {
        let counts = |lock: &Vec<Symbol>| lock.iter().map(|&symbol| plan.count(symbol)).collect::<Vec<usize>>();
        let locks: Vec<Vec<usize>> = self.locks.iter().map(counts).collect();
        self.marks.iter().flatten().all(|mark| plan.count(mark.symbol) > 0)
            && locks.iter().all(|counts| counts.iter().all(|count| *count == counts[0]))
            && locks.is_sorted_by(|earlier, later| earlier[0] >= later[0])
            && self.fixed(plan).into_iter().all(|(cell, symbol)| plan.at(cell) == symbol)
    }

    /// Whether the reader has made of `plan` what was meant.
    pub(super) fn is_read_as(&self, plan: &Plan, map: &Grid) -> bool {
        let [starts, goals] = self.unmarked_ends(plan.size());
        Plan::of(map) == *plan
            && (self.marks[0].is_some() || map.starts() == starts)
            && (self.marks[1].is_some() || map.goals() == goals)
    }

    /// Grids that are simpler than `plan`, with the largest changes first.
    pub(super) fn simpler(&self, plan: Plan) -> impl Iterator<Item = Plan> {
        let (size, mut all) = (plan.floor_size(), Vec::new());
        let (can_cut, is_square) = (self.sizes != Sizes::Same, self.sizes == Sizes::Square);
        let cut = |rows: std::ops::Range<usize>, cols: std::ops::Range<usize>| {
            plan.changed(|plan| {
                for floor in &mut plan.0 {
                    floor.drain(rows.clone());
                }
                for row in plan.0.iter_mut().flatten() {
                    row.drain(cols.clone());
                }
            })
        };
        if can_cut {
            all.extend(stretches(plan.0.len(), 1).map(|floors| plan.changed(|plan| drop(plan.0.drain(floors)))));
            for rows in stretches(size.rows, 2) {
                let cols = stretches(size.cols, 2).filter(|cols| cols.len() == rows.len());
                all.extend(if is_square {
                    cols.take(size.cols.min(8)).map(|cols| cut(rows.clone(), cols)).collect()
                } else {
                    vec![cut(rows, 0..0)]
                });
            }
            all.extend(stretches(size.cols, 2).filter(|_| !is_square).map(|cols| cut(0..0, cols)));
            all.sort_by_key(|plan| plan.size().area());
        }
        let fixed = self.fixed(&plan);
        let is_feature = |cell: &Cell| plan.at(*cell) != self.plain && fixed.iter().all(|(own, _)| own != cell);
        let features: Vec<Cell> = plan.size().cells().filter(is_feature).collect();
        let holding =
            |symbols: &Vec<Symbol>| features.iter().copied().filter(|&cell| symbols.contains(&plan.at(cell))).collect();
        let mut cleared: Vec<Vec<Cell>> = self.locks.iter().map(holding).collect();
        cleared.extend(stretches(features.len(), 0).map(|cut| features[cut].to_vec()));
        let clear =
            move |cells: Vec<Cell>| plan.changed(|plan| cells.iter().for_each(|&cell| plan.set(cell, self.plain)));
        all.into_iter()
            .chain(cleared.into_iter().filter(|cells| !cells.is_empty()).map(clear))
            .filter(|plan| self.is_legal(plan))
    }

    pub(super) fn kept(&self) -> Vec<String> {
        let most = Size::new(self.most_side, self.most_side);
        let size = if self.sizes == Sizes::Same { self.first.floor_size() } else { most };
        let mark = |mark: Option<EndMark>, end: &str| mark.map(|mark| t!("kept-mark", end, most = mark.most));
        let has_unmarked = !self.unmarked_ends(self.first.size()).concat().is_empty();
        let kept = [
            Some(t!("kept-size", sizes = <&str>::from(self.sizes), size)),
            mark(self.marks[0], "start"),
            mark(self.marks[1], "goal"),
            has_unmarked.then(|| t!("kept-ends", corners = self.uses_corners)),
            (self.is_walled && self.wall.is_some()).then(|| t!("kept-wall")),
            (!self.locks.is_empty()).then(|| t!("kept-keys")),
        ];
        kept.into_iter().flatten().collect()
    }
}
