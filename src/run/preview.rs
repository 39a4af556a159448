//! The live answer of the editor and the legend dialog: the right one beside a fallible search's, for the map as it now is.

use std::sync::Arc;

use super::job::{Job, Progress, SLICE, Slice};
use super::{Solved, Walk, room_to_show};
use crate::map::read::format::layout::LabelledLine;
use crate::map::{Graph, Map, ReadError, TaskError};
use crate::rules::Problem;
use crate::search::{Algorithm, Optimum, Prepared, Score, Search, TooLarge};

#[derive(Debug)]
pub(crate) struct Preview {
    pub solved: Solved,
    pub walk: Option<Walk>,
    /// The cells that the right answer stars, or gives a cost.
    pub stops: usize,
    /// The search that such a map can fool, run to its end: BFS on a grid, and Dijkstra or A* on a small graph.
    pub rival: Search,
    pub rival_score: Score,
    pub lines: Arc<[LabelledLine]>,
}

/// A map to preview, and the first lines of its file, each with what it was taken for.
pub(crate) struct Drawn {
    pub map: Arc<Map>,
    pub lines: Arc<[LabelledLine]>,
}

/// Why there is no map to show.
#[derive(Debug, thiserror::Error)]
pub(crate) enum PreviewError {
    #[error(transparent)]
    Read(#[from] ReadError),
    #[error(transparent)]
    Task(#[from] TaskError),
    #[error(transparent)]
    TooLarge(#[from] TooLarge),
}

impl Preview {
    /// A job that solves the map that `draw` gives, or says why there is none. `extent` is that of the map.
    pub(crate) fn of(
        extent: usize,
        draw: impl Fn() -> Result<Arc<Map>, PreviewError> + Send + 'static,
    ) -> Job<Result<Self, PreviewError>> {
        Self::of_reading(extent, move || Ok(Drawn { map: draw()?, lines: Arc::default() }))
    }

    /// Like [`of`](Self::of), for a map that is read from a file.
    pub(crate) fn of_reading(
        extent: usize,
        draw: impl Fn() -> Result<Drawn, PreviewError> + Send + 'static,
    ) -> Job<Result<Self, PreviewError>> {
        let (mut running, mut lines) = (None::<Search>, Arc::default());
        // The rival comes first, since a newer edit can stop it after any slice.
        let job = Job::new(move || {
            let start = |drawn: Drawn| {
                lines = drawn.lines;
                let problem = Arc::new(Problem::forward(&drawn.map));
                let is_small_graph = problem.graph().is_some_and(Graph::has_picture);
                let rival = if is_small_graph { Algorithm::rivals(&problem)[0] } else { Algorithm::Bfs };
                let room = room_to_show(&problem, &[rival])?;
                Ok(Search::within(&Prepared::new(&problem), rival, room))
            };
            match running.take().map_or_else(|| draw().and_then(start), Ok) {
                Err(cause) => Slice::Done(Err(cause)),
                Ok(rival) if rival.is_finished() => Slice::Done(Ok(Self::beside(rival, Arc::clone(&lines)))),
                Ok(rival) => Slice::Going(Progress { steps: running.insert(rival).run(SLICE), fraction: None }),
            }
        });
        job.begun_if_small(extent)
    }

    fn beside(rival: Search, lines: Arc<[LabelledLine]>) -> Self {
        let optimum = Optimum::new(rival.problem());
        Self {
            walk: optimum.best_route().map(|route| Walk::new(route.clone(), rival.problem())),
            stops: optimum.stops(),
            rival_score: Score::of(&rival, &optimum),
            solved: Solved { prepared: Arc::clone(rival.prepared()), optimum: Arc::new(optimum) },
            rival,
            lines,
        }
    }

    pub(crate) fn optimum(&self) -> &Optimum {
        &self.solved.optimum
    }
}
