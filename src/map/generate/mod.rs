//! Maps from a seed.

mod graph;

use super::graph::MAX_NODES;
use super::{Cell, Dice, ENEMY, Grid, Map, Move, PARTNER, Rules, Size};
use crate::words::t;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Style {
    #[value(help = t!("style-random"))]
    Random,
    #[value(help = t!("style-maze"))]
    Maze,
    #[value(help = t!("style-caves"))]
    Caves,
    #[value(help = t!("style-spfa-killer"))]
    SpfaKiller,
    #[value(help = t!("style-negative"))]
    Negative,
    #[value(help = t!("style-cycle"))]
    Cycle,
}

impl Style {
    pub(crate) fn name(self) -> &'static str {
        self.into()
    }

    /// The `size` of a graph is its nodes by its edges.
    pub(crate) fn suits(self, rules: Rules, size: Size) -> Result<(), UnsuitedStyle> {
        let least = graph::least_size(self, size.rows);
        match rules {
            Rules::Graph if size.rows > MAX_NODES || size.cols > MOST_EDGES => Err(UnsuitedStyle::LargeGraph),
            Rules::Graph if !Self::all_for(rules).any(|style| style == self) => {
                Err(UnsuitedStyle::OnlyGrids(self.name()))
            }
            Rules::Graph if !size.contains(least.last()) => {
                Err(UnsuitedStyle::SmallGraph { style: self.name(), least })
            }
            Rules::Graph => Ok(()),
            _ if size.rows.max(size.cols) > super::MAX_SIDE => Err(super::BadSize.into()),
            _ if matches!(self, Self::Negative | Self::Cycle) => Err(UnsuitedStyle::OnlyGraphs(self.name())),
            _ if self == Self::SpfaKiller && (rules.has_mv() || size.rows.min(size.cols) < 5) => {
                Err(UnsuitedStyle::Killer)
            }
            _ => Ok(()),
        }
    }

    pub(crate) fn all_for(rules: Rules) -> impl Iterator<Item = Self> + Clone {
        <Self as strum::VariantArray>::VARIANTS.iter().copied().filter(move |style| match style {
            Self::Random => true,
            Self::Maze | Self::Caves => rules != Rules::Graph,
            Self::SpfaKiller => !rules.has_mv(),
            Self::Negative | Self::Cycle => rules == Rules::Graph,
        })
    }
}

/// No more fit in a file.
const MOST_EDGES: usize = super::read::MAX_BYTES / 6;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum UnsuitedStyle {
    #[error("{}", t!("no-such-killer"))]
    Killer,
    #[error(transparent)]
    LargeGrid(#[from] super::BadSize),
    #[error("{}", t!("gen-large-graph", nodes = MAX_NODES, edges = MOST_EDGES))]
    LargeGraph,
    #[error("{}", t!("gen-small-graph", style, nodes = .least.rows, edges = .least.cols))]
    SmallGraph { style: &'static str, least: Size },
    #[error("{}", t!("style-only-for", style = .0, graphs = false))]
    OnlyGrids(&'static str),
    #[error("{}", t!("style-only-for", style = .0, graphs = true))]
    OnlyGraphs(&'static str),
}

/// A legal map. One with a goal always has a path through, along the sides.
pub(crate) fn generate(rules: Rules, size: Size, style: Style, seed: u64) -> Result<Map, UnsuitedStyle> {
    if rules != Rules::Graph {
        return generate_grid(rules, size, style, seed).map(Map::from);
    }
    style.suits(rules, size)?;
    Ok(graph::generate(size, style, seed).into())
}

/// A legal grid, under any rules but those of graphs.
pub(crate) fn generate_grid(rules: Rules, size: Size, style: Style, seed: u64) -> Result<Grid, UnsuitedStyle> {
    style.suits(rules, size)?;
    if rules == Rules::Grid {
        return Ok(generate_grid(Rules::Princess, size, style, seed)?.under_rules(rules, 0));
    }
    let dice = &mut Dice::new(seed);
    let mut open = match style {
        Style::Random | Style::Negative | Style::Cycle => size.cells().map(|_| !dice.percent(20)).collect(),
        Style::Maze => maze(size, dice),
        Style::Caves => caves(size, dice),
        Style::SpfaKiller => return Ok(spfa_killer(size)),
    };
    let way = if style == Style::Maze { maze_exit(size) } else { staircase(size, dice) };
    for &cell in &way {
        open[size.index(cell)] = true;
    }

    // Of the random style's open cells, three in eight make 30% of all cells.
    let costly_in_eight = if style == Style::Random { 3 } else { 1 };
    let mut map = Grid::blank(rules, size, (size.rows + size.cols) as u32 * 2 / 3 + 1);
    if rules == Rules::Chess {
        let middle = Cell::new(size.rows / 4 * 2, size.cols / 4 * 2);
        map.move_start(if style == Style::Maze { middle } else { way[way.len() / 2] });
    }
    for cell in size.cells() {
        let symbol = match rules {
            _ if !open[size.index(cell)] => rules.wall(),
            _ if cell == map.start() || Some(cell) == map.goal() => b'.',
            Rules::Chess if dice.percent(3) && cell.distance(map.start()) > 2 => dice.pick(&[ENEMY, PARTNER]),
            Rules::Chess if dice.below(8) < costly_in_eight.max(2) => dice.pick(b"TTR"),
            Rules::Princess if dice.below(8) < costly_in_eight => dice.pick(b"123456789"),
            _ => b'.',
        };
        map.paint(cell, symbol);
    }
    Ok(map)
}

/// A random path from the top left to the bottom right.
fn staircase(size: Size, dice: &mut Dice) -> Vec<Cell> {
    let (mut at, goal) = (Cell::default(), size.last());
    let mut way = vec![at];
    while at != goal {
        at = at.moved(if dice.below(at.distance(goal)) < goal.row - at.row { Move::DOWN } else { Move::RIGHT }, 1);
        way.push(at);
    }
    way
}

/// Rooms on the even rows and columns, joined by a depth-first walk and by one wall in twelve falling.
fn maze(size: Size, dice: &mut Dice) -> Vec<bool> {
    let is_door = |cell: Cell| (cell.row + cell.col) % 2 == 1;
    let mut open: Vec<bool> = size.cells().map(|cell| is_door(cell) && dice.below(12) == 0).collect();
    let mut trail = vec![Cell::default()];
    open[0] = true;
    while let Some(&room) = trail.last() {
        let unseen = |&by: &Move| size.contains(room.moved(by, 2)) && !open[size.index(room.moved(by, 2))];
        let moves: Vec<Move> = Move::STRAIGHT.into_iter().filter(unseen).collect();
        if moves.is_empty() {
            trail.pop();
            continue;
        }
        let by = dice.pick(&moves);
        open[size.index(room.moved(by, 1))] = true;
        open[size.index(room.moved(by, 2))] = true;
        trail.push(room.moved(by, 2));
    }
    open
}

/// The cells from a maze's last room to the corner, which lies outside the rooms when a side is even.
fn maze_exit(size: Size) -> Vec<Cell> {
    vec![Cell::new(size.last().row, size.last().col / 2 * 2), size.last()]
}

/// Noise, smoothed by letting each cell follow the majority around it.
fn caves(size: Size, dice: &mut Dice) -> Vec<bool> {
    let mut open: Vec<bool> = size.cells().map(|_| dice.percent(57)).collect();
    for _ in 0..3 {
        let is_open = |cell: Cell| {
            let around = |at: usize, end: usize| [at.saturating_sub(1), at, (at + 1).min(end - 1)];
            let row_votes =
                |row: usize| around(cell.col, size.cols).iter().filter(|&&col| open[row * size.cols + col]).count();
            around(cell.row, size.rows).into_iter().map(row_votes).sum::<usize>() >= 5
        };
        open = size.cells().map(is_open).collect();
    }
    open
}

/// A winding corridor of forks, then a room. At each fork the short path, through a `9`, arrives first and the free path
/// round corrects it two rounds later. So every fork sends one more wave through the whole room.
fn spfa_killer(size: Size) -> Grid {
    let lanes = (size.rows + 2) / 6;
    let mut map = Grid::blank(Rules::Princess, size, 0);
    for cell in size.cells().take(3 * lanes * size.cols) {
        let along = if cell.row / 3 % 2 == 0 { cell.col } else { size.cols - 1 - cell.col };
        let in_fork = along < (size.cols - 1) / 4 * 4;
        let symbol = match cell.row % 3 {
            _ if along == size.cols - 1 => b'.',
            0 if in_fork && along % 4 == 1 => b'9',
            0 => b'.',
            1 if in_fork && along % 4 != 3 => b'.',
            _ => b'X',
        };
        map.paint(cell, symbol);
    }
    map
}
