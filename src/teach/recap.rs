//! All that one pop has done, for a slide.

use super::{AlgorithmWords, Remark, Tag, Tone, narrate};
use crate::rules::{Problem, Value};
use crate::search::{Event, Relax, Search, Step};
use crate::words::{first_of, t};

/// A node of a graph may have thousands of edges.
const MOST_LISTED: usize = 4;
/// The offers that are worth a word, the most telling first.
const TOLD: [Tag; 3] = [Tag::Dropped, Tag::Corrected, Tag::Reached];

/// The one of `steps` that the picture should show.
pub(crate) fn highlight(problem: &Problem, steps: &[Step]) -> Option<Step> {
    let is = |step: &Step, tag: Tag| step.relax().is_some_and(|relax| narrate::verdict(problem, &relax).1 == tag);
    TOLD.into_iter().find_map(|tag| steps.iter().find(|step| is(step, tag))).or(steps.first()).copied()
}

/// `steps` are a pop and its offers.
pub(crate) fn remark(search: &Search, steps: &[Step]) -> Option<Remark> {
    let (problem, algorithm) = (search.problem(), search.algorithm());
    let Event::Pop(pop) = steps.first()?.event else { return None };
    let offers = |tag: Tag| {
        let told = steps.iter().filter_map(Step::relax).filter(|relax| narrate::verdict(problem, relax).1 == tag);
        let kind = <&str>::from(tag);
        let item = |relax: Relax| {
            let [offer, old] = [relax.offer, relax.old].map(|value: Option<Value>| problem.number(value.unwrap_or(0)));
            t!("slide-offer", kind, cell = problem.name(relax.to), offer, old)
        };
        let (all, items) = (told.clone().count(), told.take(MOST_LISTED).map(item).collect::<Vec<String>>());
        let things = problem.things();
        (all > 0)
            .then(|| t!("slide-offers", kind, all, list = first_of(&items, all, things), algorithm = algorithm.title()))
    };
    let told: Vec<String> = TOLD.into_iter().filter_map(offers).collect();
    let (tone, tag) = match highlight(problem, steps)?.relax().map(|relax| narrate::verdict(problem, &relax)) {
        Some(verdict @ (_, Tag::Dropped | Tag::Corrected)) => verdict,
        _ => (Tone::Pop, if pop.stale { Tag::StalePop } else { Tag::Pop }),
    };
    let (node, amount) = (problem.name(pop.node), problem.amount(pop.value));
    let nothing = told.is_empty().then(|| t!("slide-nothing"));
    Some(
        Remark::new(tone, tag, t!("slide-pop", cell = node, amount, has_queue = algorithm.has_queue()))
            .and(told)
            .and(nothing),
    )
}
