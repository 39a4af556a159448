//! A run to be done by hand, a pop at a time: the rules that it takes, and the rows that it comes to.

use std::sync::Arc;

use super::{AlgorithmWords, summary};
use crate::map::{Cell, Move, Node, Size, Terrain};
use crate::rules::{Direction, GridProblem, Measure, Objective, Problem, ProblemKind};
use crate::search::{Algorithm, Event, Optimum, Outcome, Pop, Prepared, Relax, Score, Search, Waiting};
use crate::words::{list, t};

const MOST_POPS: u64 = 60;
/// Bellman-Ford's table has a row for each round, and most turns of a node change nothing.
const MOST_TURNS: u64 = 240;
/// The largest map of a worksheet. Beyond it, a cell on A4 has no room for a value in handwriting.
pub(crate) const MOST_SIZE: Size = Size::new(16, 16);

/// The most pops that can be done by hand.
pub(crate) fn most_pops(algorithm: Algorithm) -> u64 {
    if algorithm.has_queue() { MOST_POPS } else { MOST_TURNS }
}

/// Something that a sheet asks under its table.
pub(crate) struct Question {
    pub text: String,
    /// `None` where the answer is written into the picture.
    pub answer: Option<String>,
}

#[derive(Debug)]
pub(crate) struct Row {
    pub pop: Pop,
    /// The offers that were taken.
    pub changes: Vec<Relax>,
    pub queue: Vec<Waiting>,
}

/// One algorithm's table.
#[derive(Debug)]
pub(crate) struct Table {
    pub first_queue: Vec<Waiting>,
    pub rows: Vec<Row>,
    pub ending: Search,
}

impl Table {
    /// `None` for a run that is too long to do by hand.
    pub(crate) fn of(prepared: &Arc<Prepared>, algorithm: Algorithm) -> Option<Self> {
        let mut search = Search::on(prepared, algorithm);
        let (first_queue, mut rows) = (search.waiting().collect(), Vec::new());
        while let Some(step) = search.next() {
            match step.event {
                Event::Pop(_) if search.counters().pops > most_pops(algorithm) => return None,
                Event::Pop(pop) => rows.push(Row { pop, changes: Vec::new(), queue: Vec::new() }),
                Event::Relax(relax) if relax.outcome == Outcome::Improved => rows.last_mut()?.changes.push(relax),
                _ => continue,
            }
            rows.last_mut()?.queue = search.waiting().collect();
        }
        Some(Self { first_queue, rows, ending: search })
    }
}

/// What the sheet asks about a finished `run`. The questions are the same whatever their answers are.
pub(crate) fn questions(run: &Search) -> Vec<Question> {
    let (problem, algorithm) = (run.problem(), run.algorithm());
    let optimum = Optimum::new(problem);
    let score = Score::of(run, &optimum);
    let text = t!("sheet-mark", rules = problem.rules_name(), things = problem.things());
    let mut questions = vec![Question { text, answer: None }];
    if problem.objective() == Objective::Route {
        let answer = match score.route_cost {
            _ if run.proved_cycle() => t!("sheet-stopped-at-cycle"),
            Some(cost) => problem.number(cost),
            None => t!("sheet-no-path"),
        };
        let text = t!("sheet-ask-distance", algorithm = algorithm.title(), goals = problem.targets().len());
        questions.push(Question { text, answer: Some(answer) });
    }
    if problem.has_negative_edge() && algorithm.policy().cycle_test().is_some() {
        let answer = score.cycle.as_ref().map_or_else(|| t!("sheet-no-cycle"), |cycle| summary::cycle(problem, cycle));
        questions.push(Question { text: t!("sheet-ask-cycle"), answer: Some(answer) });
    } else if !algorithm.is_exact_on(problem) {
        let answer = t!("sheet-verdict", correct = score.correct, reason = summary::ending(&score, &optimum).text);
        questions.push(Question { text: t!("sheet-ask-right"), answer: Some(answer) });
    }
    questions
}

/// A cell of each terrain that the map has, the cheapest first and walls last. It is an end only if all of them are.
pub(crate) fn terrains(grid: &GridProblem) -> Vec<Cell> {
    let (map, mut cells) = (grid.map(), grid.map().size().cells().collect::<Vec<Cell>>());
    cells.sort_by_key(|&cell| {
        let Terrain { cost, id: symbol, .. } = *map.terrain(cell);
        (cost.is_none(), cost, symbol, map.is_start(cell) || map.is_goal(cell))
    });
    cells.dedup_by_key(|cell| map.id(*cell));
    cells
}

fn move_name(by: Move) -> String {
    match Move::STRAIGHT.iter().position(|&straight| straight == by) {
        Some(at) => t!("move-name", at),
        None => format!("({:+},{:+})", by.rows, by.cols),
    }
}

/// The rules that a pupil must know beside the costs and the code, as far as this map calls for them.
pub(crate) fn rules(run: &Search) -> Vec<String> {
    let problem = run.problem();
    let names = |nodes: &[Node]| list(&nodes.iter().map(|&node| problem.place_name(node)).collect::<Vec<String>>());
    let (from, to) = (names(problem.origins()), names(problem.targets()));
    let mut rules = vec![t!("rule-values", rules = problem.rules_name())];
    if problem.has_goal() && !problem.wants_keys() {
        rules.push(t!("rule-ends", backward = problem.direction() == Direction::Backward, from, to));
    }
    match problem.kind() {
        ProblemKind::Grid(grid) => rules.extend(grid_rules(problem, grid).chain(super::layers::rules(run))),
        ProblemKind::Graph(graph) => {
            rules.push(t!("rule-edge-order"));
            if graph.has_negative_edge() {
                rules.push(t!("rule-node-count", nodes = graph.node_count()));
            }
        }
    }
    rules
}

fn grid_rules(problem: &Problem, grid: &GridProblem) -> impl Iterator<Item = String> {
    let order = grid.moves().iter().copied().map(move_name);
    let order = order.reduce(|first, next| t!("list-next", first, next)).unwrap_or_default();
    let has_partner = grid.map().size().cells().any(|cell| grid.tile(cell).is_some_and(|tile| tile.must_be_left));
    let rules = [
        (problem.measure() == Measure::Seconds).then(|| t!("rule-fights")),
        Some(t!("rule-order", order)),
        grid.is_octile().then(|| t!("rule-octile")),
        grid.budget().map(|_| t!("rule-budget")),
        grid.has_guards().then(|| t!("rule-guards", textbook = problem.is_textbook())),
        has_partner.then(|| t!("rule-partners")),
    ];
    rules.into_iter().flatten()
}

/// How `algorithm` keeps its queue, to the last tie.
pub(crate) fn queue_rule(algorithm: Algorithm, problem: &Problem) -> String {
    let estimate = |node: Node| format!("{}: {}", problem.label(node), problem.number(problem.estimate(node)));
    let bound = match problem.kind() {
        ProblemKind::Graph(_) => {
            t!("rule-estimates", list = list(&problem.nodes().map(estimate).collect::<Vec<String>>()))
        }
        ProblemKind::Grid(_) => {
            t!("rule-to-go", cost = if algorithm.is_exact() { problem.estimated_move() } else { 1 })
        }
    };
    crate::words::sentences(
        [algorithm.says("queue-rule", &[])].into_iter().chain(algorithm.policy().uses_estimate().then_some(bound)),
    )
}
