//! How a finished run did, in words.

use super::{AlgorithmWords, Remark, Tag, Tone, narrate};
use crate::map::TimeLimit;
use crate::rules::{MINUS_INFINITY, Measure, Objective, Overestimate, Problem, Value};
use crate::run::Preview;
use crate::search::{Algorithm, Counters, Cycle, NodeCount, Optimum, Score};
use crate::words::{first_of, list, t};

const MOST_CYCLE_NAMES: usize = 5;

/// A message that ends with what a run got wrong, by way of the message `faults`.
macro_rules! with_faults {
    ($id:literal, $problem:expr, $score:expr $(, $name:ident)*) => {{
        let Score { missed, misvalued, .. } = $score;
        let kinds = match (missed.count, misvalued.count) {
            (0, 0) => "farther",
            (_, 0) => "missed",
            (0, _) => "misvalued",
            _ => "both",
        };
        t!($id, kinds, missed = names($problem, missed), misvalued = names($problem, misvalued) $(, $name)*)
    }};
}

fn names(problem: &Problem, nodes: &NodeCount) -> String {
    let names: Vec<String> = nodes.first.iter().map(|&node| problem.name(node)).collect();
    first_of(&names, nodes.count, problem.things())
}

/// The cycle and its sum. A long one is cut.
pub(crate) fn cycle(problem: &Problem, Cycle { nodes, cost, is_undirected }: &Cycle) -> String {
    let named = nodes.iter().take(MOST_CYCLE_NAMES).map(|&node| problem.label(node));
    let cut = (nodes.len() > MOST_CYCLE_NAMES).then(|| t!("queue-more", more = nodes.len() - MOST_CYCLE_NAMES));
    let path = named.chain(cut).chain([problem.label(nodes[0])]).collect::<Vec<String>>().join(" → ");
    t!("cycle-found", path, cost = problem.number(*cost), undirected = *is_undirected)
}

/// Why A* has missed the best path.
pub(crate) fn overestimate(problem: &Problem, Overestimate { node, estimate, left }: Overestimate) -> String {
    t!("overestimate", node = problem.name(node), estimate = problem.number(estimate), left = problem.number(left))
}

/// Why a run's answer is wrong, as a clause.
pub(crate) fn cause_of_error(problem: &Problem, score: &Score) -> String {
    match score.overestimate {
        Some(Overestimate { node, estimate, left }) => {
            let [estimate, left] = [estimate, left].map(|value| problem.number(value));
            t!("wrong-by-estimate", node = problem.name(node), estimate, left)
        }
        None => t!("wrong-by-algorithm", algorithm = score.algorithm.name(), negative = problem.has_negative_edge()),
    }
}

/// Why a run has stopped with no answer.
pub(crate) fn gave_up(algorithm: Algorithm, counters: Counters) -> Remark {
    let text = t!("queue-full", algorithm = algorithm.title(), entries = counters.peak_queue);
    Remark::new(Tone::Bad, Tag::TooLarge, text)
}

pub(crate) fn ending(score: &Score, optimum: &Optimum) -> Remark {
    let (algorithm, problem) = (score.algorithm.title(), optimum.problem());
    if score.gave_up {
        return gave_up(score.algorithm, score.counters);
    }
    if let Some(found) = &score.cycle {
        let proof = narrate::proof(score.algorithm, problem, score.rounds);
        let remark = Remark::new(Tone::Correction, Tag::NegativeCycle, cycle(problem, found));
        let (is_reached, goals) = (score.route_cost.is_some(), problem.targets().len());
        let goal = goal_after_cycle(optimum, |best| t!("stopped-for-goal", algorithm, is_reached, best, goals));
        return remark.and([proof]).and(goal);
    }
    let answer = match problem.objective() {
        Objective::Stops => t!("ending-stops", algorithm, stops = score.stops),
        Objective::Costs => t!("ending-costs", algorithm, cells = score.stops, rules = problem.rules_name()),
        Objective::Route => wrong_route(score, optimum).unwrap_or_else(|| best_route(problem, optimum.best())),
    };
    if let Some(cause) = score.overestimate {
        return Remark::new(Tone::Bad, Tag::Wrong, answer).and([overestimate(problem, cause)]);
    }
    match (score.has_wrong_nodes(), score.correct) {
        (false, true) => Remark::new(Tone::Good, Tag::Done, answer),
        (true, true) => {
            Remark::new(Tone::Correction, Tag::Lucky, answer).and([with_faults!("ending-lucky", problem, score)])
        }
        (_, false) => Remark::new(Tone::Bad, Tag::Wrong, answer).and([with_faults!("ending-wrong", problem, score)]),
    }
}

/// A sentence about the goal, for a run that has stopped at a negative cycle. It comes from the right answer, because the
/// run may have stopped too early to know. If the goal has a shortest distance, `tell` puts that into words.
fn goal_after_cycle(optimum: &Optimum, tell: impl FnOnce(String) -> String) -> Option<String> {
    let problem = optimum.problem();
    problem.has_goal().then(|| match optimum.best() {
        Some(best) if best != MINUS_INFINITY => tell(problem.number(best)),
        best => best_route(problem, best),
    })
}

/// The run's answer beside the right one, if it has a goal and its answer is wrong.
fn wrong_route(score: &Score, optimum: &Optimum) -> Option<String> {
    let (algorithm, problem) = (score.algorithm.title(), optimum.problem());
    let best = optimum.best().filter(|_| !score.correct)?;
    Some(match score.route_cost {
        None => t!("ending-no-path", algorithm, best = problem.number(best)),
        Some(found) if best == MINUS_INFINITY => {
            t!("ending-unbounded", algorithm, found = problem.number(found), goals = problem.targets().len())
        }
        Some(found) if problem.measure() == Measure::Seconds => t!("ending-slow", algorithm, found, best),
        Some(found) => t!("ending-too-long", algorithm, found = problem.number(found), best = problem.number(best)),
    })
}

/// The answer to a map with a goal.
pub(crate) fn best_route(problem: &Problem, cost: Option<Value>) -> String {
    if let Some(cost) = cost
        && let Some(limit) = problem.time_limit().filter(|_| !problem.is_in_time(cost))
    {
        let is_below = matches!(limit, TimeLimit::Below(_));
        return t!("route-too-late", cost = problem.number(cost), is_below, limit = limit.number());
    }
    match cost {
        Some(MINUS_INFINITY) => t!("goal-unbounded", goals = problem.targets().len()),
        Some(cost) if problem.measure() == Measure::Seconds => t!("best-route", cost),
        Some(cost) => t!("cheapest-route", cost = problem.number(cost)),
        None if problem.wants_keys() => t!("no-path-to-keys"),
        None => t!("no-route", rules = problem.rules_name(), goals = problem.targets().len()),
    }
}

/// The end of runs side by side.
pub(crate) fn contest(optimum: &Optimum, scores: &[&Score]) -> Remark {
    let problem = optimum.problem();
    if let Some(score) = scores.iter().find(|score| score.gave_up) {
        return gave_up(score.algorithm, score.counters);
    }
    let wrong: Vec<&Score> = scores.iter().copied().filter(|score| !score.correct).collect();
    let stopped: Vec<&Score> = scores.iter().copied().filter(|score| score.cycle.is_some()).collect();
    match (&wrong[..], scores.iter().find(|score| score.has_wrong_nodes())) {
        ([Score { algorithm, overestimate: Some(cause), .. }], _) => {
            let verdict = t!("contest-misled", algorithm = algorithm.title());
            Remark::new(Tone::Bad, Tag::Result, verdict).and([overestimate(problem, *cause)])
        }
        ([score], _) => {
            let algorithm = score.algorithm.title();
            let text = wrong_route(score, optimum);
            Remark::new(
                Tone::Bad,
                Tag::Result,
                text.unwrap_or_else(|| with_faults!("contest-wrong", problem, score, algorithm)),
            )
        }
        ([_, _, ..], _) => {
            let titles: Vec<String> = wrong.iter().map(|score| score.algorithm.title()).collect();
            Remark::new(Tone::Bad, Tag::Result, t!("contest-several-wrong", algorithms = list(&titles)))
        }
        ([], _) if !stopped.is_empty() => {
            let titles: Vec<String> = stopped.iter().map(|score| score.algorithm.title()).collect();
            let text = t!("contest-cycle", count = titles.len(), algorithms = list(&titles));
            let goal = goal_after_cycle(optimum, |best| t!("true-distance", best, goals = problem.targets().len()));
            Remark::new(Tone::Correction, Tag::NegativeCycle, text).and(goal)
        }
        ([], Some(score)) => {
            let algorithm = score.algorithm.title();
            Remark::new(Tone::Correction, Tag::Lucky, with_faults!("contest-lucky", problem, score, algorithm))
        }
        ([], None) => Remark::new(Tone::Good, Tag::Result, work(scores)),
    }
}

/// A number of pops, which are turns where there is no queue.
pub(crate) fn pops(algorithm: Algorithm, pops: u64) -> String {
    if algorithm.has_queue() { t!("count-pops", pops) } else { t!("count-turns", turns = pops) }
}

fn work(scores: &[&Score]) -> String {
    let first = scores[0].counters.pops;
    if scores.iter().all(|score| score.counters.pops == first && score.algorithm.has_queue()) {
        return t!("contest-tied", pops = first);
    }
    let each = |score: &&Score| format!("{} {}", score.algorithm.title(), pops(score.algorithm, score.counters.pops));
    t!("contest-right", work = list(&scores.iter().map(each).collect::<Vec<String>>()))
}

/// The right answer to a map that is being drawn or read.
pub(crate) fn answer(right: &Preview) -> String {
    let optimum = right.optimum();
    if let Some(found) = optimum.cycle() {
        return cycle(optimum.problem(), found);
    }
    match optimum.problem().objective() {
        Objective::Stops => t!("live-stops", stops = right.stops),
        Objective::Route => best_route(optimum.problem(), optimum.best()),
        Objective::Costs => t!(
            "live-costs",
            cells = right.stops,
            rules = optimum.problem().rules_name(),
            most = optimum.problem().number(optimum.value_of(optimum.farthest()).unwrap_or(0))
        ),
    }
}

/// The answer to a map that is being drawn, and whether BFS finds it.
pub(crate) fn against_bfs(right: &Preview) -> Remark {
    let (answer, bfs, optimum) = (answer(right), &right.rival_score, right.optimum());
    if bfs.correct {
        return Remark::new(Tone::Good, Tag::Live, answer).and([t!("live-bfs-right")]);
    }
    // A partner's cell can be missed, but is no part of the answer.
    let fault = match (bfs.route_cost, right.stops - bfs.stops) {
        (Some(cost), _) => t!("live-bfs-slow", cost = optimum.problem().number(cost)),
        (None, 0) => {
            t!("live-bfs-misvalues", cells = names(optimum.problem(), &bfs.misvalued))
        }
        (None, missed) if missed == bfs.missed.count && missed == bfs.missed.first.len() => {
            t!("live-bfs-misses", cells = names(optimum.problem(), &bfs.missed))
        }
        (None, missed) => t!("live-bfs-misses-many", missed),
    };
    Remark::new(Tone::Bad, Tag::FoolsBfs, answer).and([fault, t!("live-watch")])
}

/// The answer to a graph that is being edited, and whether the search that it could fool finds it.
pub(crate) fn against_rival(right: &Preview) -> Remark {
    let score = &right.rival_score;
    let algorithm = score.algorithm.title();
    match score.correct {
        _ if right.optimum().cycle().is_some() => Remark::new(Tone::Correction, Tag::NegativeCycle, answer(right)),
        true => Remark::new(Tone::Good, Tag::Live, t!("live-rival-right", algorithm)).and([answer(right)]),
        false => Remark { tag: Tag::Wrong, ..contest(right.optimum(), &[score]) }.and([t!("live-watch")]),
    }
}
