//! The live answer of the editor and the legend dialog: the right one beside BFS's, for the map as it now is.

use std::sync::Arc;

use super::job::{Job, Progress, SLICE, Slice};
use super::{Solved, Walk, room_to_show};
use crate::map::read::format::layout::LabelledLine;
use crate::map::{Map, ReadError, TaskError};
use crate::rules::Problem;
use crate::search::{Algorithm, Optimum, Prepared, Score, Search, TooLarge};

#[derive(Debug)]
pub(crate) struct Preview {
    pub solved: Solved,
    pub walk: Option<Walk>,
    /// The cells that the right answer stars, or gives a cost.
    pub stops: usize,
    /// BFS, run to its end.
    pub bfs: Search,
    pub bfs_score: Score,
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
        // BFS comes first, since a newer edit can stop it after any slice.
        let job = Job::new(move || {
            let start = |drawn: Drawn| {
                lines = drawn.lines;
                let problem = Arc::new(Problem::forward(&drawn.map));
                // BFS queues no node twice, so its queue needs no limit.
                room_to_show(&problem, &[Algorithm::Bfs])?;
                Ok(Search::on(&Prepared::new(&problem), Algorithm::Bfs))
            };
            match running.take().map_or_else(|| draw().and_then(start), Ok) {
                Err(cause) => Slice::Done(Err(cause)),
                Ok(bfs) if bfs.is_finished() => Slice::Done(Ok(Self::beside(bfs, Arc::clone(&lines)))),
                Ok(bfs) => Slice::Going(Progress { steps: running.insert(bfs).run(SLICE), fraction: None }),
            }
        });
        job.begun_if_small(extent)
    }

    fn beside(bfs: Search, lines: Arc<[LabelledLine]>) -> Self {
        let optimum = Optimum::new(bfs.problem());
        Self {
            walk: optimum.best_route().map(|route| Walk::new(route.clone(), bfs.problem())),
            stops: optimum.stops(),
            bfs_score: Score::of(&bfs, &optimum),
            solved: Solved { prepared: Arc::clone(bfs.prepared()), optimum: Arc::new(optimum) },
            bfs,
            lines,
        }
    }

    pub(crate) fn optimum(&self) -> &Optimum {
        &self.solved.optimum
    }
}
