//! What stepping through a problem takes in memory. It is worked out before anything is allocated.
//!
//! The tables of a search have a known size. Its queue has not, so each search is given a share of what is left, and
//! stops if its queue outgrows that.

use super::algorithms::Algorithm;
use super::frontier::Frontier;
use super::spaces::Suited;
use super::spaces::layers::LayerSpace;
use crate::rules::Problem;
use crate::words::{Things, t};

/// The program is to work on a machine with so many gigabytes.
const MACHINE_GIGABYTES: usize = 2;
/// The rest of that machine is left for the program itself and the text of its file.
const BUDGET: usize = 1_750_000_000;
/// No search is begun with less room for its queue than this, beyond its starts.
const LEAST_QUEUE_BYTES: usize = 4_000_000;

/// The searches that are wanted would not fit in memory.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", t!("too-large-to-step", count, things = *things, runs, gigabytes = gigabytes(*bytes), limit = MACHINE_GIGABYTES))]
pub(crate) struct TooLarge {
    count: usize,
    things: Things,
    runs: usize,
    bytes: usize,
}

/// The whole machine that it would take, rounded up.
fn gigabytes(bytes: usize) -> String {
    let spare = MACHINE_GIGABYTES * 1_000_000_000 - BUDGET;
    format!("{:.1}", (bytes + spare).div_ceil(100_000_000) as f64 / 10.0)
}

/// The bytes that the queue of one search may take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct QueueRoom(pub(crate) usize);

impl QueueRoom {
    pub(crate) const UNLIMITED: Self = Self(usize::MAX);
}

/// How the searches of a problem are to be used.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Usage {
    /// The runs that the user has asked for at once.
    pub runs: usize,
    /// The searches that exist at once. One run may need several.
    pub searches: usize,
    /// Whatever else is kept for them.
    pub other_bytes: usize,
}

impl Usage {
    /// One search that is run from its start to its end.
    pub(crate) const ONE: Self = Self { runs: 1, searches: 1, other_bytes: 0 };
}

/// The memory that a problem takes, in bytes.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Footprint {
    /// The map, its space and its right values, which all searches share.
    shared: usize,
    /// The tables of one search.
    pub search: usize,
}

impl Footprint {
    pub(crate) fn of(problem: &Problem) -> Self {
        let (nodes, places) = (problem.node_count(), problem.place_count());
        // A search keeps a record of 8 bytes for each node. A parent, the high half of a value, and a count of edges
        // each take 4 more where the space needs them. The solver keeps a value, and mostly a parent.
        let (map, solver, search) = match Suited::to(problem) {
            Suited::Board(grid) if grid.is_octile() => (4 * places, 8, 12),
            Suited::Board(_) => (4 * places, 4, 8),
            Suited::Layers(grid, states) if LayerSpace::needs_wide_values(grid, states) => (12 * places, 12, 16),
            Suited::Layers(..) => (12 * places, 8, 12),
            Suited::Graph(graph) => {
                (size_of_val(graph.edges()) + 4 * places, 12, if graph.has_negative_edge() { 20 } else { 16 })
            }
            Suited::Plain => (2 * places, 12, 16),
        };
        Self { shared: map + solver * nodes + 16 * problem.origins().len(), search: search * nodes }
    }
}

/// The room that is left for each queue when `algorithms` search `problem` in this way, unless that is too little.
pub(crate) fn queue_room(problem: &Problem, algorithms: &[Algorithm], usage: Usage) -> Result<QueueRoom, TooLarge> {
    let footprint = Footprint::of(problem);
    let starts = |algorithm: &Algorithm| Frontier::bytes_for(algorithm.policy().order(), problem.origins().len());
    let least_queue = algorithms.iter().map(starts).max().unwrap_or(0) + LEAST_QUEUE_BYTES;
    let tables = footprint.shared + usage.searches * footprint.search + usage.other_bytes;
    let bytes = tables + usage.searches * least_queue;
    if bytes > BUDGET {
        return Err(TooLarge { count: problem.node_count(), things: problem.things(), runs: usage.runs, bytes });
    }
    Ok(QueueRoom((BUDGET - tables) / usage.searches))
}
