//! Why a move costs what it does, or cannot be made.

use super::{Problem, Value};
use crate::map::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reason {
    /// It costs what its cell does.
    Terrain,
    /// It costs √2 times what its cell does.
    Diagonal {
        cell_cost: u32,
    },
    /// So many seconds of its cost are a fight.
    Fight {
        seconds: u32,
    },
    /// This enemy takes all the MV that is left.
    Guard {
        enemy: Cell,
    },
    /// Its cell is never entered.
    Wall,
    /// It leads from land into water.
    Water,
    /// It would cut the corner of this wall.
    Corner {
        wall: Cell,
    },
    /// It costs what its cell does, and so many quarter turns.
    Turn {
        turns: u32,
        cell_cost: u32,
    },
    /// It leads into a door whose key is not held.
    Locked,
    /// It leads into a wall, and no more may be broken.
    NoBreaks,
    NoFuel,
}

impl Problem {
    /// What the move from `from` into `to` costs, if it can be made, and why.
    pub(crate) fn explain(&self, from: Cell, to: Cell) -> (Option<Value>, Reason) {
        if let Some(states) = self.states() {
            let exit = states.exits(self.map(), from).find(|exit| exit.to == to);
            return exit.map_or((None, Reason::Wall), |exit| (exit.cost, exit.reason));
        }
        let Some(tile) = self.tile(to) else { return (None, Reason::Wall) };
        if self.leaves_land(from, to) {
            return (None, Reason::Water);
        } else if let Some(wall) = self.corner(from, to) {
            return (None, Reason::Corner { wall });
        }
        let length = self.length_at_cost(from, to, tile.cost);
        let enemy = tile.ends_move.then(|| self.draining_enemy(to)).flatten();
        let reason = match (enemy, self.rules.fight(tile), length.diagonal) {
            (Some(enemy), ..) => Reason::Guard { enemy },
            (_, seconds @ 1.., _) => Reason::Fight { seconds },
            (.., cell_cost @ 1..) => Reason::Diagonal { cell_cost },
            _ => Reason::Terrain,
        };
        (Some(self.weights().of(length)), reason)
    }
}
