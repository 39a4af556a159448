//! The live answer of the editor and the legend dialog: the right one beside BFS's, for the map as it now is.

use std::sync::Arc;

use super::{Stage, Walk};
use crate::rules::Problem;
use crate::search::{Algorithm, Score, Search};

const RIGHT: usize = 0;
const BFS: usize = 1;
/// On a map of up to so many cells, the answer is ready for the very frame that shows a change.
const QUICK_CELLS: usize = 10_000;

#[derive(Debug)]
pub(crate) struct Preview {
    pub stage: Stage,
    pub walk: Option<Walk>,
}

impl Preview {
    pub(crate) fn new(problem: &Arc<Problem>) -> Self {
        Self { stage: Stage::new(problem, &[Algorithm::Dial, Algorithm::Bfs]), walk: None }
    }

    pub(crate) fn is_quick(problem: &Problem) -> bool {
        problem.size().area() <= QUICK_CELLS
    }

    /// With the answer already, if it is quick.
    pub(crate) fn begin(problem: &Arc<Problem>) -> Self {
        let mut preview = Self::new(problem);
        if Self::is_quick(problem) {
            preview.work();
        }
        preview
    }

    pub(crate) fn work(&mut self) {
        self.stage.work();
        let route = self.endings().and_then(|[right, _]| right.route(right.reached_target()?));
        self.walk = route.map(|route| Walk::new(route, self.stage.problem()));
    }

    /// The right search and BFS, once both have finished.
    pub(crate) fn endings(&self) -> Option<[&Search; 2]> {
        Some([self.stage.lanes()[RIGHT].ending()?, self.stage.lanes()[BFS].ending()?])
    }

    pub(crate) fn scores(&self) -> Option<[&Score; 2]> {
        Some([self.stage.score(RIGHT)?, self.stage.score(BFS)?])
    }
}
