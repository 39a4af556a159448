//! All that one pop or one round has done, for a slide or a worksheet.

use indexmap::IndexMap;

use super::{AlgorithmWords, Remark, Tag, Tone, narrate};
use crate::map::Node;
use crate::rules::{Problem, Value};
use crate::search::{Event, Outcome, Relax, Search, Step};
use crate::words::{first_of, t};

/// A node of a graph may have thousands of edges.
const MOST_LISTED: usize = 4;
/// The offers that are worth a word, the most telling first.
const TOLD: [Tag; 3] = [Tag::Dropped, Tag::Corrected, Tag::Reached];

/// What a slide tells in place of the latest step.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Recap {
    Pop,
    Round(Remark),
}

/// What one round of a run comes to.
#[derive(Debug)]
pub(crate) struct Round {
    pub number: u32,
    pub last_step: u64,
    /// For each node that it improves: the last offer that was taken, with the node's value before the round as `old`.
    pub changes: Vec<Relax>,
}

/// The rounds of a run that has them, from its start.
pub(crate) fn rounds(search: &Search) -> impl Iterator<Item = Round> + use<> {
    let mut search = search.restarted();
    std::iter::from_fn(move || {
        let mut changes: IndexMap<Node, Relax> = IndexMap::new();
        loop {
            if let Some(relax) = search.next()?.relax().filter(|relax| relax.outcome == Outcome::Improved) {
                let old = changes.get(&relax.to).map_or(relax.old, |earlier| earlier.old);
                changes.insert(relax.to, Relax { old, ..relax });
            }
            let round = search.round()?;
            if search.is_finished() || round.left == 0 && !search.has_next_edge() {
                let (last_step, changes) = (search.step_number(), changes.into_values().collect());
                return Some(Round { number: round.number, last_step, changes });
            }
        }
    })
}

pub(crate) fn round_remark(search: &Search, round: &Round) -> Remark {
    let told = offers(search, &round.changes);
    let tone = if round.changes.iter().any(Relax::is_correction) { Tone::Correction } else { Tone::Pop };
    Remark::new(tone, Tag::Round, t!("slide-round", round = round.number)).and(told)
}

/// A sentence for each kind of offer among `all` that is worth a word.
fn offers(search: &Search, all: &[Relax]) -> Vec<String> {
    let (problem, algorithm) = (search.problem(), search.algorithm().title());
    let sentence = |tag: Tag| {
        let told = all.iter().filter(|relax| narrate::verdict(problem, relax).1 == tag);
        let kind = <&str>::from(tag);
        let item = |relax: &Relax| {
            let [offer, old] = [relax.offer, relax.old].map(|value: Option<Value>| problem.number(value.unwrap_or(0)));
            t!("slide-offer", kind, cell = problem.name(relax.to), offer, old)
        };
        let (all, items) = (told.clone().count(), told.take(MOST_LISTED).map(item).collect::<Vec<String>>());
        (all > 0).then(|| t!("slide-offers", kind, all, list = first_of(&items, all, problem.things()), algorithm))
    };
    let told: Vec<String> = TOLD.into_iter().filter_map(sentence).collect();
    if told.is_empty() { vec![t!("slide-nothing")] } else { told }
}

/// The one of `steps` that the picture should show.
pub(crate) fn highlight(problem: &Problem, steps: &[Step]) -> Option<Step> {
    let is = |step: &Step, tag: Tag| step.relax().is_some_and(|relax| narrate::verdict(problem, &relax).1 == tag);
    TOLD.into_iter().find_map(|tag| steps.iter().find(|step| is(step, tag))).or(steps.first()).copied()
}

/// `steps` are a pop and its offers.
pub(crate) fn remark(search: &Search, steps: &[Step]) -> Option<Remark> {
    let (problem, algorithm) = (search.problem(), search.algorithm());
    let Event::Pop(pop) = steps.first()?.event else { return None };
    let told = offers(search, &steps.iter().filter_map(Step::relax).collect::<Vec<Relax>>());
    let (tone, tag) = match highlight(problem, steps)?.relax().map(|relax| narrate::verdict(problem, &relax)) {
        Some(verdict @ (_, Tag::Dropped | Tag::Corrected)) => verdict,
        _ => (Tone::Pop, narrate::pop_tag(algorithm, pop.stale)),
    };
    let (node, amount) = (problem.name(pop.node), problem.amount(pop.value));
    let text = t!("slide-pop", cell = node, amount, has_queue = algorithm.has_queue());
    Some(Remark::new(tone, tag, text).and(told))
}
