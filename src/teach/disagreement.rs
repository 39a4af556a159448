//! Why two runs side by side part ways, in words.

use super::layers::cell_on_floor;
use super::{AlgorithmWords, Remark, Tag, Tone, narrate, summary};
use crate::rules::Value;
use crate::run::{Difference, Disagreement, Runs};
use crate::search::{Relax, Search};
use crate::words::t;

/// The `runs` stand at the step that was `found`.
pub(crate) fn remark(runs: &Runs, found: &Disagreement) -> Remark {
    let (problem, title) = (runs.problem(), |lane: usize| runs.algorithms()[lane].title());
    let (loser, cell) = (title(found.loser), problem.name(found.node()));
    let number = |value: Option<Value>| problem.number(value.unwrap_or_default());
    let say = |text: String| Remark::new(Tone::Bad, Tag::Disagree, text);
    match found.difference {
        Difference::Dropped { offer, taken_by } => {
            let taken = taken_by.map(|winner| t!("disagree-taken", winner = title(winner)));
            let search = runs.lanes()[found.loser].shown();
            say(dropped(search, &offer)).and(more_is_better(search, &offer).or(taken))
        }
        Difference::Expanded { winner, taken, worse: other } => {
            let (winner, from, offer) = (title(winner), problem.name(other.from), number(taken.offer));
            let [better, worse] = [taken.from_value, other.from_value].map(|value| problem.number(value));
            say(match other.new_value().map(|kept| problem.number(kept)) {
                Some(kept) => t!("disagree-expanding", winner, from, better, cell, offer, loser, worse, kept),
                None => t!("disagree-entering", winner, from, better, cell, offer, loser, worse),
            })
        }
        Difference::Outdone { winner, taken, kept } => {
            let (winner, offer) = (title(winner), number(taken.offer));
            let text = match kept {
                Some(_) => t!("disagree-value", winner, cell, offer, loser, kept = number(kept)),
                None => t!("disagree-missed", winner, cell, offer, loser),
            };
            let cause = runs.score(found.loser).and_then(|score| score.overestimate);
            say(text).and(cause.map(|cause| summary::overestimate(problem, cause)))
        }
    }
}

/// Says that `search` drops the `offer`, and why.
fn dropped(search: &Search, offer: &Relax) -> String {
    let (problem, loser) = (search.problem(), search.algorithm().title());
    let [new, old] = [offer.offer, offer.old].map(|value| problem.number(value.unwrap_or_default()));
    let (cell, rules) = (problem.name(offer.to), problem.rules_name());
    match offer.old {
        None => t!("disagree-flagged", loser, cell, place = cell_on_floor(problem, offer.to)),
        Some(_) if search.algorithm().takes_better_offers() => t!("disagree-final", loser, offer = new, cell, old),
        Some(_) => t!("disagree-visited", loser, offer = new, cell, old, rules),
    }
}

/// In War Chess the better offer is the higher number. Also names the costly cell that the old value came through.
fn more_is_better(search: &Search, offer: &Relax) -> Option<String> {
    let problem = search.problem();
    problem.budget()?;
    let mut path = std::iter::successors(search.parent(offer.to), |&node| search.parent(node));
    let costly = path.find_map(|node| Some((node, problem.entry_cost(node).filter(|&cost| cost > 1)?)));
    Some(match costly {
        Some((node, cost)) => {
            let (terrain, cell) = (narrate::terrain_name(problem, node), problem.name(node));
            t!("disagree-more-mv-through", old = offer.old?, terrain, cell, cost)
        }
        None => t!("disagree-more-mv"),
    })
}
