//! Checking what a page says against the runs that it shows.

use std::str::FromStr;
use std::sync::Arc;

use strum::VariantNames;

use crate::map::read::parse_cell;
use crate::map::{Cell, Node, NotOnMap};
use crate::rules::{Direction, Problem, ProblemKind, Value};
use crate::run::{Walk, room_to_show};
use crate::search::{Algorithm, Event, Optimum, Prepared, Score, Search, TooLarge};
use crate::teach::View;
use crate::words::{narrow, t};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
#[rustfmt::skip]
enum Check {
    Start, Goal, Mv, Cursor, Cost, HitPoints, Best, Guard, Holds, Node, Nodes, Estimate,
    Cell, Keys, Popped, From, Offer, Old, Outcome, Value, Parent, PopsOf, Copies, Queue, Next, Pops, Corrections, Reached, Round,
    Verdict, Stops, Answer, Missed, Misvalued, Hero, Seconds, Cycle,
}

/// One run, at the page's step and at its end.
struct Lane {
    shown: Search,
    ending: Search,
    walk: Option<Walk>,
}

#[derive(Debug, thiserror::Error)]
pub(super) enum ClaimError {
    #[error("{}", t!("claim-no-run", name = .0))]
    NoRun(String),
    #[error("{}", t!("claim-unknown", name = .0, all = Check::VARIANTS.join(", ")))]
    Unknown(String),
    #[error("{}", t!("claim-void", check = .0))]
    NoValue(String),
    #[error("{}", t!("claim-false", claimed, check, found))]
    False { claimed: String, check: String, found: String },
    #[error("{}", t!("claim-needs-cell", text, last))]
    NeedsCell { text: String, last: Cell },
    #[error("{}", t!("claim-not-so", cell = .0))]
    NotSo(String),
    #[error(transparent)]
    NeedsNode(NotOnMap),
}

/// What a page shows.
pub(super) struct PageState {
    lanes: Vec<Lane>,
    optimum: Optimum,
    cursor: Option<Node>,
    /// The step that was asked for, or the last if there is no such step.
    pub stop: u64,
}

impl PageState {
    pub(super) fn at(
        problem: &Arc<Problem>,
        algorithms: &[Algorithm],
        view: View,
        step: Option<u64>,
        cursor: Option<Node>,
    ) -> Result<Self, TooLarge> {
        let room = room_to_show(problem, algorithms)?;
        let (prepared, optimum, step) = (Prepared::new(problem), Optimum::new(problem), step.unwrap_or(u64::MAX));
        let lane = |&algorithm: &Algorithm| {
            let mut shown = Search::within(&prepared, algorithm, room);
            shown.run(if view == View::Path { u64::MAX } else { step });
            let mut ending = shown.clone();
            ending.run(u64::MAX);
            let end = if problem.has_goal() {
                ending.reached_target()
            } else {
                cursor.map(|node| optimum.best_state(node)).or(Some(optimum.farthest()))
            };
            let cycle = ending.found_cycle(&optimum);
            let end = end.or(cycle.as_ref().map(|cycle| cycle.nodes[0])).filter(|_| view == View::Path);
            Lane { walk: end.and_then(|end| Walk::of(&ending, end, cycle.as_ref())), shown, ending }
        };
        let lanes: Vec<Lane> = algorithms.iter().map(lane).collect();
        let length = |lane: &Lane| match view {
            View::Path => lane.walk.as_ref().map_or(0, |walk| walk.beats().into()),
            _ => lane.ending.step_number(),
        };
        Ok(Self { stop: lanes.iter().map(length).max().unwrap_or(0).min(step), lanes, optimum, cursor })
    }

    /// `check` is `[ALGORITHM] NAME [ARGUMENT] [= VALUE]`. It must come to the value, or else to what is `shown`.
    pub(super) fn check(&self, shown: &str, check: &str) -> Result<(), ClaimError> {
        let plain = |text: &str| text.chars().map(narrow).collect::<String>().trim().to_owned();
        let check = plain(check);
        let (check, claimed) =
            check.split_once('=').map_or((check.as_str(), plain(shown)), |(check, value)| (check.trim(), plain(value)));
        let mut words = check.split_whitespace().peekable();
        let lane = match words.next_if(|word| Algorithm::ALL.iter().any(|algorithm| algorithm.name() == *word)) {
            Some(name) => (self.lanes.iter().find(|lane| lane.shown.algorithm().name() == name))
                .ok_or_else(|| ClaimError::NoRun(name.to_owned()))?,
            None => &self.lanes[0],
        };
        let name = words.next().unwrap_or_default();
        let kind = Check::from_str(name).map_err(|_| ClaimError::Unknown(name.to_owned()))?;
        let found = self
            .evaluate(lane, kind, &words.collect::<String>(), &claimed)?
            .ok_or_else(|| ClaimError::NoValue(check.to_owned()))?;
        let is_same = match parse_cell(&found).filter(|_| found.starts_with('(')) {
            Some(cell) => parse_cell(&claimed) == Some(cell),
            None => found.replace(',', "").eq_ignore_ascii_case(&claimed.replace(',', "")) && !claimed.starts_with('('),
        };
        if is_same { Ok(()) } else { Err(ClaimError::False { claimed, check: check.to_owned(), found }) }
    }

    fn evaluate(&self, lane: &Lane, check: Check, argument: &str, claimed: &str) -> Result<Option<String>, ClaimError> {
        let (search, problem) = (&lane.shown, lane.shown.problem());
        let (map, relax, score) = (problem.map(), search.step().relax(), || Score::of(&lane.ending, &self.optimum));
        let on_map = |text: &str| {
            map.world().find(text).map_err(|error| match problem.kind() {
                ProblemKind::Graph(_) => ClaimError::NeedsNode(error),
                ProblemKind::Grid(grid) => {
                    ClaimError::NeedsCell { text: text.to_owned(), last: grid.map().size().last() }
                }
            })
        };
        let (number, name) = (|value: Value| problem.number(value), |node: Node| problem.place_label(node));
        let count = |count: u64| Some(count.to_string());
        // These say something of the cell that is shown, and come to it if that is so.
        let such_that = |holds: &dyn Fn(Node) -> bool| match on_map(claimed)? {
            node if holds(node) => Ok(Some(name(node))),
            node => Err(ClaimError::NotSo(name(node))),
        };
        let (starts, goals) = match problem.direction() {
            Direction::Backward => (problem.targets(), problem.origins()),
            _ if problem.wants_keys() => (problem.origins(), &[][..]),
            _ => (problem.origins(), problem.targets()),
        };
        let is_wrong = |node: Node| self.optimum.is_wrong_in(&lane.ending, node);
        Ok(match check {
            Check::Start => Some(name(starts[0])),
            Check::Goal => goals.first().copied().map(name),
            Check::Mv => problem.budget().map(number),
            Check::Cursor => self.cursor.map(name),
            Check::Node => such_that(&|_| true)?,
            Check::Nodes => count(problem.place_count() as u64),
            Check::Estimate => Some(number(problem.estimate(on_map(argument)?))).filter(|_| problem.has_estimates()),
            Check::Round => search.round().and_then(|round| count(round.number.into())),
            Check::Cycle => score().cycle.map(|cycle| number(cycle.cost)),
            Check::Cost if problem.prices_edges() => {
                let (from, to) = argument.split_once(',').unwrap_or((argument, ""));
                let [from, to] = [on_map(from)?, on_map(to)?];
                problem.move_cost(from, to).map(number)
            }
            Check::Cost => problem.entry_cost(on_map(argument)?).and_then(|cost| count(cost.into())),
            Check::HitPoints => count(problem.hit_points(on_map(argument)?).into()),
            Check::Best => self.optimum.best_value(on_map(argument)?).map(number),
            Check::Guard => problem.guard(on_map(argument)?).map(|enemy| enemy.to_string()),
            Check::Holds => {
                such_that(&|node| problem.terrain(node).is_some_and(|terrain| terrain.symbol.to_string() == argument))?
            }
            Check::Missed => such_that(&|node| is_wrong(node) && lane.ending.value_of(node).is_none())?,
            Check::Misvalued => such_that(&|node| is_wrong(node) && lane.ending.value_of(node).is_some())?,
            Check::Cell => Some(name(search.step().node())),
            Check::Popped => {
                if let Event::Pop(pop) = search.step().event {
                    Some(number(pop.value))
                } else {
                    None
                }
            }
            Check::From => relax.map(|relax| name(relax.from)),
            Check::Offer => relax.and_then(|relax| relax.offer).map(number),
            Check::Old => relax.and_then(|relax| relax.old).map(number),
            Check::Outcome => relax.map(|relax| relax.outcome.name().to_owned()),
            Check::Value => search.best_value(on_map(argument)?).map(number),
            Check::Parent => search.parent(search.best_state(on_map(argument)?)).map(name),
            Check::PopsOf => count(search.pops(on_map(argument)?).into()),
            Check::Copies => on_map(argument)
                .map(|node| count(search.waiting().filter(|entry| entry.node == node).count() as u64))?,
            Check::Queue => count(search.queue_len() as u64),
            Check::Next => search.waiting().next().map(|entry| name(entry.node)),
            Check::Pops => count(search.counters().pops),
            Check::Corrections => count(search.counters().corrections),
            Check::Reached => count(problem.places().filter(|&node| search.best_value(node).is_some()).count() as u64),
            Check::Verdict => Some(if score().correct { "right" } else { "wrong" }.to_owned()),
            Check::Stops => problem.budget().and_then(|_| count(score().stops as u64)),
            Check::Answer => score().route_cost.map(number),
            Check::Keys => problem.states().map(|states| states.held(states.at(search.step().node())).concat()),
            Check::Hero => lane.walk.as_ref().map(|walk| name(walk.moment(self.stop as u32).node)),
            Check::Seconds => lane.walk.as_ref().and_then(|walk| count(walk.beats().into())),
        })
    }
}

/// Whether `check` begins with the name of a check, or of an algorithm and then a check.
pub(super) fn names_a_check(check: &str) -> bool {
    let check: String = check.chars().map(narrow).collect();
    check.split([' ', '=', '\n']).filter(|word| !word.is_empty()).take(2).any(|word| Check::from_str(word).is_ok())
}
