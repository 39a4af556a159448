//! The earlier and later versions of one edited case.

use std::collections::VecDeque;
use std::sync::Arc;

use crate::map::Map;

/// The oldest versions are forgotten past this many cells in all.
const MOST_CELLS: usize = 128 << 20;

#[derive(Clone, Debug, Default)]
pub(crate) struct EditHistory {
    undos: VecDeque<Arc<Map>>,
    redos: Vec<Arc<Map>>,
}

impl EditHistory {
    pub(crate) fn remember(&mut self, before: Arc<Map>) {
        self.redos.clear();
        self.undos.push_back(before);
        while self.undos.iter().map(|map| map.world().place_count()).sum::<usize>() > MOST_CELLS {
            self.undos.pop_front();
        }
    }

    pub(super) fn versions(&mut self) -> impl Iterator<Item = &mut Arc<Map>> {
        self.undos.iter_mut().chain(&mut self.redos)
    }

    pub(crate) fn undo(&mut self, present: Arc<Map>) -> Option<Arc<Map>> {
        let earlier = self.undos.pop_back()?;
        self.redos.push(present);
        Some(earlier)
    }

    pub(crate) fn redo(&mut self, present: Arc<Map>) -> Option<Arc<Map>> {
        let later = self.redos.pop()?;
        self.undos.push_back(present);
        Some(later)
    }
}
