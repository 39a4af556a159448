//! The map editor's own state: the brush and the live answer.

use std::sync::Arc;

use super::stage::Stage;
use super::walk::Walk;
use crate::map::{Cell, Map, Rules};
use crate::search::{Algorithm, Direction};

/// The MV of a map that had none.
pub(crate) const FIRST_MV: u32 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Brush {
    Terrain(u8),
    Start,
    Goal,
}

impl Brush {
    pub(crate) fn palette(map: &Map) -> Vec<Self> {
        let terrain =
            map.legend().iter().map(|terrain| terrain.symbol).filter(|&symbol| symbol != b'Y').map(Self::Terrain);
        terrain.chain([Self::Start]).chain((map.rules() == Rules::Princess).then_some(Self::Goal)).collect()
    }

    /// The key that picks and paints it.
    pub(crate) fn key(self) -> char {
        match self {
            Self::Terrain(symbol) => char::from(symbol),
            Self::Start => 'y',
            Self::Goal => 'g',
        }
    }

    pub(crate) fn apply(self, map: &mut Map, cell: Cell) {
        match self {
            Self::Terrain(symbol) => map.paint(cell, symbol),
            Self::Start => map.move_start(cell),
            Self::Goal => map.move_goal(cell),
        }
    }
}

/// The right answer beside BFS's, for the map as it now is.
#[derive(Debug)]
pub(crate) struct Preview {
    pub stage: Stage,
    pub walk: Option<Walk>,
}

#[derive(Debug)]
pub(crate) struct Editor {
    pub brush: Brush,
    /// Missing from each edit until the next slice of work.
    pub preview: Option<Preview>,

    /// Whether the mouse button has stayed down since the last edit, which the next one then joins.
    pub mid_stroke: bool,
}

impl Editor {
    pub(crate) fn new(map: &Map) -> Self {
        let brush = Brush::Terrain(map.rules().wall());
        Self { brush, preview: None, mid_stroke: false }
    }

    pub(crate) fn fools_bfs(&self) -> bool {
        self.answer().and_then(|preview| preview.stage.score(1)).is_some_and(|bfs| !bfs.correct)
    }

    /// The preview, once it is complete.
    pub(crate) fn answer(&self) -> Option<&Preview> {
        self.preview.as_ref().filter(|preview| preview.stage.total().is_some())
    }

    pub(crate) fn work(&mut self, map: &Arc<Map>) {
        let fresh =
            || Preview { stage: Stage::new(map, &[Algorithm::Dial, Algorithm::Bfs], Direction::Forward), walk: None };
        let preview = self.preview.get_or_insert_with(fresh);
        preview.stage.work();
        if preview.stage.total().is_some() {
            let route = preview.stage.lanes()[0].ending().zip(map.goal()).and_then(|(search, goal)| search.route(goal));
            preview.walk = route.map(|route| Walk::new(route, map));
        }
    }
}
