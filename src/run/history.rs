//! Every offer that one node receives in a whole run.

use std::collections::HashSet;
use std::sync::Arc;

use super::Runs;
use super::job::{Job, SLICE, Slice};
use crate::map::Node;
use crate::search::{Algorithm, Optimum, Outcome, Relax, Search, Watch};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Offer {
    pub step: u64,
    pub relax: Relax,
}

#[derive(Clone, Debug)]
pub(crate) struct History {
    pub node: Node,
    pub algorithm: Algorithm,
    /// The cause comes first, where there is one and it was made to another node.
    pub offers: Arc<Vec<Offer>>,
    /// The first offer on a best path to the node that a visited flag dropped, if the node ends wrong.
    pub cause: Option<Offer>,
    /// How far the run has been read, and its end once all of it has.
    pub steps: u64,
    pub ending: Option<Arc<Search>>,
}

struct HistoryScan {
    history: History,
    optimum: Arc<Optimum>,
    search: Option<Search>,
    /// The nodes on a best path, and the watch on those and the node itself. Made in the first slice.
    watched: Option<(HashSet<Node>, Watch)>,
}

impl History {
    /// Bounds the memory of a run with billions of steps.
    pub(crate) const MOST_OFFERS: usize = 100_000;

    /// The runs that end with the node's best value have one story between them, and each other run its own.
    pub(crate) fn by_ending<'a>(histories: &'a [Self], optimum: Option<&Optimum>) -> Vec<Vec<&'a Self>> {
        let (best, others): (Vec<&Self>, Vec<&Self>) = histories.iter().partition(|Self { node, ending, .. }| {
            ending.as_ref().zip(optimum).is_some_and(|(run, optimum)| run.value_of(*node) == optimum.value_of(*node))
        });
        others.into_iter().map(|other| vec![other]).chain([best]).filter(|group| !group.is_empty()).collect()
    }

    /// One for each of `runs`. The job always has a result, which grows.
    pub(crate) fn of(runs: &Runs, optimum: &Arc<Optimum>, node: Node) -> Job<Vec<Self>> {
        let reader = |run: &Search| HistoryScan {
            history: Self {
                node,
                algorithm: run.algorithm(),
                offers: Arc::default(),
                cause: None,
                steps: 0,
                ending: None,
            },
            optimum: Arc::clone(optimum),
            search: Some(run.restarted()),
            watched: None,
        };
        let mut readers: Vec<HistoryScan> = runs.lanes().iter().map(|lane| reader(lane.shown())).collect();
        let so_far =
            |readers: &[HistoryScan]| -> Vec<Self> { readers.iter().map(|reader| reader.history.clone()).collect() };
        let at_first = so_far(&readers);
        let job = Job::new(move || {
            readers.iter_mut().for_each(HistoryScan::work);
            let histories = so_far(&readers);
            if histories.iter().all(Self::is_done) { Slice::Done(histories) } else { Slice::SoFar(histories) }
        });
        job.showing(at_first).begun_if_small(runs.extent())
    }

    pub(crate) fn is_done(&self) -> bool {
        self.ending.is_some() || self.offers.len() == Self::MOST_OFFERS
    }
}

impl HistoryScan {
    fn work(&mut self) {
        let (history, optimum) = (&mut self.history, &self.optimum);
        let Some(search) = self.search.as_mut().filter(|_| !history.is_done()) else { return };
        let (on_paths, watch) = self.watched.get_or_insert_with(|| {
            let on_paths = if history.algorithm.is_exact_on(optimum.problem()) {
                HashSet::new()
            } else {
                optimum.paths_to(history.node)
            };
            let watch = Watch::new(search.prepared(), on_paths.iter().copied().chain([history.node]), false);
            (on_paths, watch)
        });
        while let Some(step) = search.next_watched(history.steps + SLICE, watch) {
            let Some(relax @ Relax { to: node, outcome, old, offer: value, .. }) = step.relax() else { continue };
            let offer = Offer { step: step.number, relax };
            if node == history.node && history.offers.len() < History::MOST_OFFERS {
                Arc::make_mut(&mut history.offers).push(offer);
            }
            if outcome == Outcome::Visited
                && value != old
                && value == optimum.value_of(node)
                && on_paths.contains(&node)
            {
                history.cause.get_or_insert(offer);
            }
        }
        history.steps = search.step_number();
        if let Some(ending) = self.search.take_if(|search| search.is_finished()) {
            history.cause.take_if(|_| !optimum.is_wrong_in(&ending, history.node));
            let elsewhere = history.cause.filter(|cause| cause.relax.to != history.node);
            Arc::make_mut(&mut history.offers).splice(..0, elsewhere);
            history.ending = Some(Arc::new(ending));
        }
    }
}
