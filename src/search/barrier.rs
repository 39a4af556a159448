//! Why the rules keep every search from a cell.

use std::collections::{HashSet, VecDeque};

use super::Optimum;
use crate::map::{Cell, Kind};
use crate::rules::Value;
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
    /// The reason, as a clause. `None` for a cell that can be reached.
    pub(crate) fn why_unreached(&self, cell: Cell) -> Option<String> {
        let (problem, origin) = (self.problem(), self.problem().origins()[0]);
        if problem.graph().is_some() {
            return self.value(cell).is_none().then(|| t!("barrier-no-edges"));
        }
        if problem.states().is_some() && problem.cost(cell).is_some() {
            let elsewhere = self.best_value(cell).is_some();
            return self.value(cell).is_none().then(|| t!("barrier-state", elsewhere));
        }
        let terrain = problem.map().terrain(cell).name();
        Some(match self.barrier(cell)? {
            Barrier::NeverEntered => t!("barrier-never-entered", terrain),
            Barrier::NoOrigin => t!("barrier-no-origin", origin, terrain = problem.map().terrain(origin).name()),
            Barrier::TooCostly { cost, from, left } => t!("barrier-too-costly", terrain, cost, from, left),
            Barrier::PartnerGuarded { enemy } => t!("barrier-partner-guarded", enemy),
            Barrier::PartnerAtLastPoint => t!("barrier-last-point"),
            Barrier::Guarded { on, enemy } => t!("barrier-guarded", enemy, on),
            Barrier::RunsOut { nearest } => t!("barrier-runs-out", nearest),
            Barrier::FarOff => t!("barrier-far-off"),
            Barrier::Sealed => {
                let has_own_walls = problem.map().legend().custom().any(|terrain| terrain.meaning.cost().is_none())
                    || problem.map().holds(|terrain| terrain.kind == Kind::Water);
                t!(
                    "barrier-sealed",
                    walls = if has_own_walls { "own" } else { problem.rules_name() },
                    moves = problem.map().moves()
                )
            }
        })
    }

    fn barrier(&self, cell: Cell) -> Option<Barrier> {
        let problem = self.problem();
        if self.value(cell).is_some() {
            return None;
        }
        let Some(cost) = problem.cost(cell) else { return Some(Barrier::NeverEntered) };
        if problem.origins().iter().all(|&origin| problem.cost(origin).is_none()) {
            return Some(Barrier::NoOrigin);
        }
        if problem.budget().is_none() {
            return Some(Barrier::Sealed);
        }
        let ways_in = problem.neighbours(cell).filter(|&from| problem.stopping_enemy(from).is_none());
        Some(match ways_in.filter_map(|from| Some((self.value(from)?, from))).max() {
            Some((left, from)) if left < cost.into() => Barrier::TooCostly { cost, from, left },
            Some(_) => problem
                .draining_enemy(cell)
                .map_or(Barrier::PartnerAtLastPoint, |enemy| Barrier::PartnerGuarded { enemy }),
            None => self.distant_barrier(cell),
        })
    }

    /// The cells that lie on some best way to `cell`, itself included, as far as they are looked for.
    pub(crate) fn ways_to(&self, cell: Cell) -> HashSet<Cell> {
        let problem = self.problem();
        if problem.graph().is_some() || problem.states().is_some() {
            return self.route(cell).into_iter().flat_map(|route| route.0).collect();
        }
        let offer = |from: Cell, to: Cell| {
            let tile = problem.tile(to).filter(|_| {
                problem.is_open_from(from, to) && problem.stopping_enemy(from).or(problem.corner(from, to)).is_none()
            })?;
            // The tile's own cost is added back on entering it.
            let spent = problem.value(self.value(from)?) + problem.move_cost(from, to) - Value::from(tile.cost);
            Some(
                problem
                    .value(tile.enter(spent, problem.budget().unwrap_or(Value::MAX), problem.move_end()).ok()?.spent),
            )
        };
        let (mut seen, mut pending) = (HashSet::from([cell]), VecDeque::from([cell]));
        while let Some(to) = pending.pop_front().filter(|&to| seen.len() < MOST_CELLS && self.value(to).is_some()) {
            pending
                .extend(problem.neighbours(to).filter(|&from| offer(from, to) == self.value(to) && seen.insert(from)));
        }
        seen
    }

    /// Spreads out from `cell` over unreached ground, to see what lies at its edge.
    fn distant_barrier(&self, cell: Cell) -> Barrier {
        let problem = self.problem();
        let is_reached = |cell: Cell| self.value(cell).is_some();
        let mut barrier = Barrier::Sealed;
        let (mut seen, mut pending) = (HashSet::from([cell]), VecDeque::from([cell]));
        while let Some(at) = pending.pop_front() {
            if seen.len() > MOST_CELLS {
                return Barrier::FarOff;
            }
            for next in problem.neighbours(at).filter(|&next| seen.insert(next)) {
                let Some(tile) = problem.tile(next) else { continue };
                let is_met = is_reached(next) || tile.must_be_left && problem.neighbours(next).any(is_reached);
                match problem.stopping_enemy(next).filter(|_| is_met) {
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
