//! Why the rules keep the hero from a cell.

use std::collections::{HashSet, VecDeque};
use std::fmt;

use super::Optimum;
use crate::map::{Cell, Rules};

/// How far around an unreached cell to look for the cause.
const MOST_CELLS: usize = 50_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Barrier {
    NeverEntered {
        terrain: String,
    },
    TooCostly {
        terrain: String,
        cost: u32,
        from: Cell,
        left: u32,
    },
    PartnerGuarded {
        enemy: Cell,
    },
    PartnerAtLastPoint,
    Guarded {
        cell: Cell,
        enemy: Cell,
    },
    RunsOut {
        nearest: Option<Cell>,
    },
    /// By the cells that these words name.
    Sealed(&'static str),
    NoOrigin {
        terrain: String,
        cell: Cell,
    },
}

impl Optimum {
    /// `None` for a cell that can be reached.
    pub(crate) fn barrier(&self, cell: Cell) -> Option<Barrier> {
        if self.value(cell).is_some() {
            return None;
        }
        let map = self.map();
        let terrain = map.terrain(cell).name();
        let Some(cost) = map.cost(cell) else { return Some(Barrier::NeverEntered { terrain }) };
        let origin = self.board().origin_cell();
        if map.cost(origin).is_none() {
            return Some(Barrier::NoOrigin { terrain: map.terrain(origin).name(), cell: origin });
        }
        if map.rules() == Rules::Princess {
            return Some(self.sealed());
        }
        let ways_in = map.size().neighbours(cell).filter(|&from| self.stopper(from).is_none());
        Some(match ways_in.filter_map(|from| Some((self.value(from)?, from))).max() {
            Some((left, from)) if left < cost => Barrier::TooCostly { terrain, cost, from, left },
            Some(_) => map.guard(cell).map_or(Barrier::PartnerAtLastPoint, |enemy| Barrier::PartnerGuarded { enemy }),
            None => self.distant_barrier(cell),
        })
    }

    fn sealed(&self) -> Barrier {
        Barrier::Sealed(match self.map().rules() {
            _ if self.map().legend().custom().iter().any(|terrain| terrain.cost.is_none()) => "blocked cells",
            Rules::Chess => "obstacles and enemies",
            Rules::Princess => "traps",
        })
    }

    /// The enemy that ends a move on `cell`.
    fn stopper(&self, cell: Cell) -> Option<Cell> {
        self.map().guard(cell).filter(|_| cell != self.map().start())
    }

    /// Spreads out from `cell` over unreached ground, to see what lies at its edge.
    fn distant_barrier(&self, cell: Cell) -> Barrier {
        let map = self.map();
        let mut barrier = self.sealed();
        let (mut seen, mut pending) = (HashSet::from([cell]), VecDeque::from([cell]));
        while let Some(at) = pending.pop_front() {
            if seen.len() > MOST_CELLS {
                return Barrier::RunsOut { nearest: None };
            }
            for next in map.size().neighbours(at).filter(|&next| map.cost(next).is_some() && seen.insert(next)) {
                let is_approached = || map.size().neighbours(next).any(|from| self.value(from).is_some());
                let closed_by = self
                    .stopper(next)
                    .filter(|_| self.value(next).is_some() || map.symbol(next) == b'P' && is_approached());
                match closed_by {
                    Some(enemy) if matches!(barrier, Barrier::Sealed(_)) => {
                        barrier = Barrier::Guarded { cell: next, enemy }
                    }
                    Some(_) => {}
                    None if self.value(next).is_some() => return Barrier::RunsOut { nearest: Some(next) },
                    None => pending.push_back(next),
                }
            }
        }
        barrier
    }
}

impl fmt::Display for Barrier {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NeverEntered { terrain } => write!(f, "the {terrain} there is never entered"),
            Self::TooCostly { terrain, cost, from, left } => {
                write!(f, "the {terrain} costs {cost} and you arrive at {from} with {left} at best")
            }
            Self::PartnerGuarded { enemy } => {
                write!(f, "the enemy at {enemy} would stop you on your partner, where you may not stop")
            }
            Self::PartnerAtLastPoint => write!(f, "it would take your last point, and you may not stop on a partner"),
            Self::Guarded { cell, enemy } => {
                write!(f, "every way in is guarded: the enemy at {enemy} ends the move on {cell}")
            }
            Self::RunsOut { nearest: Some(cell) } => {
                write!(f, "the MV runs out on the way, and {cell} is the nearest you get")
            }
            Self::RunsOut { nearest: None } => write!(f, "the move reaches none of the ground around it"),
            Self::Sealed(walls) => write!(f, "{walls} seal it off"),
            Self::NoOrigin { terrain, cell } => write!(f, "the search cannot set out from the {terrain} at {cell}"),
        }
    }
}
