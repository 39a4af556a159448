//! Why the rules keep every search from a cell.

use std::collections::{HashSet, VecDeque};

use super::Optimum;
use crate::map::{Cell, Kind, Node};
use crate::rules::{GridProblem, Value};
use crate::words::t;

/// How far around an unreached cell to look for the cause.
const MOST_CELLS: usize = 50_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Barrier {
    NeverEntered,
    NoOrigin,
    TooCostly { cost: u32, from: Cell, left: Value },
    PartnerGuarded { enemy: Cell },
    PartnerAtLastPoint,
    Guarded { on: Cell, enemy: Cell },
    RunsOut { nearest: Cell },
    FarOff,
    Sealed,
}

impl Optimum {
    /// Why no path leads to `node`, as a clause. It is `None` for a node that can be reached.
    pub(crate) fn why_unreached(&self, node: Node) -> Option<String> {
        if self.value_of(node).is_some() {
            return None;
        }
        let Some(grid) = self.problem().grid() else { return Some(t!("barrier-no-edges")) };
        let (cell, origin) = (grid.cell(node), grid.origins()[0]);
        if grid.states().is_some() && grid.cost(cell).is_some() {
            return Some(t!("barrier-state", elsewhere = self.best_value(node).is_some()));
        }
        let terrain = grid.map().terrain(cell).name();
        Some(match self.barrier(grid, cell) {
            Barrier::NeverEntered => t!("barrier-never-entered", terrain),
            Barrier::NoOrigin => t!("barrier-no-origin", origin, terrain = grid.map().terrain(origin).name()),
            Barrier::TooCostly { cost, from, left } => t!("barrier-too-costly", terrain, cost, from, left),
            Barrier::PartnerGuarded { enemy } => t!("barrier-partner-guarded", enemy),
            Barrier::PartnerAtLastPoint => t!("barrier-last-point"),
            Barrier::Guarded { on, enemy } => t!("barrier-guarded", enemy, on),
            Barrier::RunsOut { nearest } => t!("barrier-runs-out", nearest),
            Barrier::FarOff => t!("barrier-far-off"),
            Barrier::Sealed => {
                let has_own_walls = grid.map().legend().custom().any(|terrain| terrain.meaning.cost().is_none())
                    || grid.map().holds(|terrain| terrain.kind == Kind::Water);
                t!(
                    "barrier-sealed",
                    walls = if has_own_walls { "own" } else { self.problem().rules_name() },
                    moves = grid.map().moves()
                )
            }
        })
    }

    fn barrier(&self, grid: &GridProblem, cell: Cell) -> Barrier {
        let Some(cost) = grid.cost(cell) else { return Barrier::NeverEntered };
        if grid.origins().iter().all(|&origin| grid.cost(origin).is_none()) {
            return Barrier::NoOrigin;
        }
        if grid.budget().is_none() {
            return Barrier::Sealed;
        }
        let ways_in = grid.neighbours(cell).filter(|&from| self.problem().stopping_enemy(grid.node(from)).is_none());
        match ways_in.filter_map(|from| Some((self.value_of(grid.node(from))?, from))).max() {
            Some((left, from)) if left < cost.into() => Barrier::TooCostly { cost, from, left },
            Some(_) => {
                grid.draining_enemy(cell).map_or(Barrier::PartnerAtLastPoint, |enemy| Barrier::PartnerGuarded { enemy })
            }
            None => self.distant_barrier(grid, cell),
        }
    }

    /// The nodes that lie on some best path to `end`, itself included, as far as they are looked for.
    pub(crate) fn paths_to(&self, end: Node) -> HashSet<Node> {
        let problem = self.problem();
        // Only on a grid with no layers are the neighbours of a node also those that lead to it.
        let Some(grid) = problem.grid().filter(|grid| grid.states().is_none()) else {
            return self.route(end).into_iter().flat_map(|route| route.0).collect();
        };
        let offer = |from: Node, to: Node| {
            let tile = grid.tile(grid.cell(to)).filter(|_| problem.stopping_enemy(from).is_none())?;
            // The tile's own cost is added back on entering it.
            let spent = problem.value(self.value_of(from)?) + problem.move_cost(from, to)? - Value::from(tile.cost);
            let arrival = tile.enter(spent, grid.budget().unwrap_or(Value::MAX), grid.move_end()).ok()?;
            Some(problem.value(arrival.spent))
        };
        let (mut seen, mut pending) = (HashSet::from([end]), VecDeque::from([end]));
        while let Some(to) = pending.pop_front().filter(|&to| seen.len() < MOST_CELLS && self.value_of(to).is_some()) {
            for from in problem.neighbours(to) {
                if offer(from, to) == self.value_of(to) && seen.insert(from) {
                    pending.push_back(from);
                }
            }
        }
        seen
    }

    /// Spreads out from `cell` over unreached ground, to see what lies at its edge.
    fn distant_barrier(&self, grid: &GridProblem, cell: Cell) -> Barrier {
        let is_reached = |cell: Cell| self.value_of(grid.node(cell)).is_some();
        let mut barrier = Barrier::Sealed;
        let (mut seen, mut pending) = (HashSet::from([cell]), VecDeque::from([cell]));
        while let Some(at) = pending.pop_front() {
            if seen.len() > MOST_CELLS {
                return Barrier::FarOff;
            }
            for next in grid.neighbours(at).filter(|&next| seen.insert(next)) {
                let Some(tile) = grid.tile(next) else { continue };
                let is_met = is_reached(next) || tile.must_be_left && grid.neighbours(next).any(is_reached);
                match self.problem().stopping_enemy(grid.node(next)).filter(|_| is_met) {
                    Some(enemy) if barrier == Barrier::Sealed => barrier = Barrier::Guarded { on: next, enemy },
                    Some(_) => {}
                    None if is_reached(next) => return Barrier::RunsOut { nearest: next },
                    None => pending.push_back(next),
                }
            }
        }
        barrier
    }
}
