//! Remembering what has been worked out for a graph, so that no step has to work it out again.

use std::cell::RefCell;
use std::sync::Arc;

use ratatui::layout::Size;

use crate::map::Graph;

/// Dragging a window through more sizes than this starts the memo afresh.
const MOST_ENTRIES: usize = 512;

/// A value for each graph and size.
pub(crate) struct Memo<T> {
    entries: RefCell<Vec<Entry<T>>>,
}

struct Entry<T> {
    graph: Arc<Graph>,
    size: Size,
    value: T,
}

impl<T: Clone> Memo<T> {
    pub(crate) const fn new() -> Self {
        Self { entries: RefCell::new(Vec::new()) }
    }

    pub(crate) fn get(&self, graph: &Arc<Graph>, size: Size, work_out: impl FnOnce() -> T) -> T {
        let is_wanted = |entry: &&Entry<T>| Arc::ptr_eq(&entry.graph, graph) && entry.size == size;
        if let Some(entry) = self.entries.borrow().iter().find(is_wanted) {
            return entry.value.clone();
        }
        let value = work_out();
        let mut entries = self.entries.borrow_mut();
        if entries.len() == MOST_ENTRIES {
            entries.clear();
        }
        entries.push(Entry { graph: Arc::clone(graph), size, value: value.clone() });
        value
    }
}
