//! BFS with the classic mistake of maps with layers: one visited flag for a cell, whatever the state.

use super::*;

pub(crate) struct CellBfs;

impl Policy for CellBfs {
    fn name(&self) -> &'static str {
        "cell-bfs"
    }

    fn order(&self) -> Order {
        Order::Fifo
    }

    fn takes_better_offers(&self) -> bool {
        false
    }

    fn flags_cells(&self) -> bool {
        true
    }

    fn unmet_need(&self, problem: &Problem) -> Option<Need> {
        problem.states().is_none().then_some(Need::Layers)
    }

    fn is_exact(&self) -> bool {
        false
    }
}
