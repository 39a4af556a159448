//! Small wrong solvers: each way of writing a set of mistakes.

use std::collections::{BinaryHeap, VecDeque};
use std::sync::Arc;

use super::mistakes::{Mistake::*, Mistakes};
use crate::judge::check;
use crate::judge::output::{STAR, opening_line, write_answer};
use crate::judge::replay::claimed_seconds;
use crate::map::{Cell, GROUND, Grid, Map, Move, Node, Rules};
use crate::rules::{Problem, Tile, Value};
use crate::search::{Answer, Route, Solver, Wanted};

/// Requeue and depth-first search can take all but for ever on a large map.
const MOST_POPS_A_CELL: usize = 200;

/// A map, laid out for thousands of solvers to run on.
pub(super) struct TestMap {
    grid: Grid,
    problem: Arc<Problem>,
    tiles: Vec<Option<Tile>>,
    /// The cells that they have worked through so far.
    pub work: std::cell::Cell<usize>,
}

impl TestMap {
    pub(super) fn new(map: &Grid) -> Self {
        let problem = problem_of(map.clone());
        let tiles = map.size().cells().map(|cell| problem.grid()?.tile(cell)).collect();
        Self { grid: map.clone(), tiles, problem, work: Default::default() }
    }

    pub(super) fn map(&self) -> &Grid {
        &self.grid
    }
}

fn problem_of(grid: Grid) -> Arc<Problem> {
    Arc::new(Problem::forward(&Arc::new(Map::from(grid))))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum QueueHabit {
    InQueueFlag,
    Requeue,
    BestFirst,
    DepthFirst,
}

/// Unlike right answers, wrong ones depend on such details.
#[derive(Clone, Copy, Debug)]
pub(super) struct Variant {
    pub mistakes: Mistakes,
    order: [Move; 4],
    queueing: QueueHabit,
    /// A cell is flagged or starred when it is popped, not when it is queued.
    marks_late: bool,
    /// A visited flag is set before the cost is checked.
    marks_unaffordable: bool,
    /// A partner's cell is entered with no MV left, which a right program may do without harm.
    enters_any_partner: bool,
    /// Even a cell with no MV left is expanded, which is as harmless.
    expands_spent: bool,
    is_backward: bool,
    /// The fight on the goal is not told, but the total counts it.
    counts_goal_fight: bool,
}

impl Variant {
    pub(super) const RIGHT: Self = Self {
        mistakes: Mistakes::NONE,
        order: Move::STRAIGHT,
        queueing: QueueHabit::InQueueFlag,
        marks_late: false,
        marks_unaffordable: false,
        enters_any_partner: false,
        expands_spent: false,
        is_backward: false,
        counts_goal_fight: false,
    };

    /// Every wrong solver for these `rules`, with the fewest mistakes first.
    pub(super) fn all_under(rules: Rules) -> Vec<Self> {
        Mistakes::all_under(rules).into_iter().flat_map(|mistakes| Self::all_with(mistakes, rules)).collect()
    }

    /// Every solver that makes these `mistakes`. They differ only in details that can change an answer.
    fn all_with(mistakes: Mistakes, rules: Rules) -> Vec<Self> {
        let (is_chess, is_flagged) = (rules == Rules::Chess, mistakes.has(VisitedFlag));
        let heeds_order = is_flagged || mistakes.has(StarsInMap);
        let orders = (0..256_usize).map(|code| [0, 2, 4, 6].map(|shift| Move::STRAIGHT[code >> shift & 3]));
        let orders = orders.filter(|order| Move::STRAIGHT.iter().all(|side| order.contains(side)));
        let queueings: &[QueueHabit] = match (heeds_order, is_flagged) {
            (false, _) => &[QueueHabit::InQueueFlag],
            (true, true) => &[QueueHabit::Requeue],
            (true, false) => {
                &[QueueHabit::InQueueFlag, QueueHabit::Requeue, QueueHabit::BestFirst, QueueHabit::DepthFirst]
            }
        };
        let plain =
            |order: [Move; 4]| queueings.iter().map(move |&queueing| Self { mistakes, order, queueing, ..Self::RIGHT });
        let mut all: Vec<Self> = orders.take(if heeds_order { 24 } else { 1 }).flat_map(plain).collect();
        let mut vary = |matters: bool, other: fn(Self) -> Self| {
            all.extend(all.iter().filter(|_| matters).copied().map(other).collect::<Vec<Self>>());
        };
        vary(is_chess && heeds_order, |own| Self { marks_late: true, ..own });
        vary(is_chess && is_flagged, |own| Self { marks_unaffordable: true, ..own });
        vary(is_chess && mistakes != Mistakes::NONE, |own| Self { enters_any_partner: true, ..own });
        vary(mistakes.has(FreeGuardedCell), |own| Self { expands_spent: true, ..own });
        vary(!is_chess && is_flagged, |own| Self { is_backward: true, ..own });
        vary(mistakes.has(GoalFightLeftOut), |own| Self { counts_goal_fight: true, ..own });
        // A star that is set when the best cell is popped does no harm: no later offer can beat that cell's.
        all.retain(|own| !(own.marks_late && own.queueing == QueueHabit::BestFirst));
        all
    }

    pub(super) fn with(self, mistakes: Mistakes) -> Self {
        Self { mistakes, ..self }
    }

    /// Whether a program written so could print `lines`.
    pub(super) fn explains(self, field: &TestMap, lines: &[String]) -> bool {
        if field.map().rules() == Rules::Chess {
            return self.stops(field).chunks(field.map().cols()).eq(lines.iter().map(String::as_bytes));
        }
        if self.mistakes.has(VisitedFlag) {
            return self.answer(field) == lines;
        }
        // Any fastest path will do.
        field.work.update(|work| work + field.tiles.len());
        let (problem, untold) = self.as_seen(field);
        let mut lines = lines.to_vec();
        if let Some(seconds) = lines.first().and_then(|opening| claimed_seconds(opening)) {
            lines[0] = opening_line(Some(seconds - untold).filter(|&seconds| seconds >= 0));
        }
        check(std::slice::from_ref(problem.map()), lines.join("\n").as_bytes())[0].fault().is_none()
    }

    /// The lines that it prints.
    pub(super) fn answer(self, field: &TestMap) -> Vec<String> {
        if field.map().rules() == Rules::Chess {
            let picture = self.stops(field);
            return picture.chunks(field.map().cols()).map(|row| String::from_utf8_lossy(row).into_owned()).collect();
        }
        let (problem, untold) = self.as_seen(field);
        let mut answer = match self.mistakes.has(VisitedFlag) {
            true => {
                let route = self.first_route(field);
                Answer {
                    length: route.as_ref().map(|route| route.beats(&problem).count() as Value),
                    route,
                    ..Answer::default()
                }
            }
            false => Solver::default().solve(&problem, Wanted::Route).answer(Wanted::Route),
        };
        answer.length = answer.length.map(|length| length + untold);
        let mut output = Vec::new();
        let _ = write_answer(&mut output, &problem, &answer);
        String::from_utf8_lossy(&output).lines().map(str::to_owned).collect()
    }

    /// The problem that it solves, and the seconds that it counts without telling them.
    fn as_seen(self, field: &TestMap) -> (Arc<Problem>, Value) {
        let goal = field.map().goal().unwrap_or_default();
        match field.problem.hit_points(Node::new(field.map().size().index(goal))) {
            points @ 1.. if self.mistakes.has(GoalFightLeftOut) => {
                let mut peaceful = field.map().clone();
                peaceful.paint(goal, GROUND);
                (problem_of(peaceful), if self.counts_goal_fight { points.into() } else { 0 })
            }
            _ => (Arc::clone(&field.problem), 0),
        }
    }

    fn neighbours(self, field: &TestMap, cell: Cell) -> impl Iterator<Item = (Cell, Tile)> {
        field.work.update(|work| work + 1);
        let size = field.map().size();
        let inside = self.order.into_iter().filter_map(move |by| size.neighbour(cell, by));
        inside.filter_map(move |next| Some((next, field.tiles[size.index(next)]?)))
    }

    /// The path with the fewest cells.
    fn first_route(self, field: &TestMap) -> Option<Route> {
        let map = field.map();
        let (size, start, goal) = (map.size(), map.start(), map.goal().unwrap_or_default());
        let (origin, target) = if self.is_backward { (goal, start) } else { (start, goal) };
        let mut parents: Vec<Option<Cell>> = vec![None; size.area()];
        parents[size.index(origin)] = Some(origin);
        let mut queue = VecDeque::from([origin]);
        while let Some(cell) = queue.pop_front() {
            for (next, _) in self.neighbours(field, cell) {
                if parents[size.index(next)].is_none() {
                    parents[size.index(next)] = Some(cell);
                    queue.push_back(next);
                }
            }
        }
        let back = |&cell: &Cell| parents[size.index(cell)].filter(|_| cell != origin);
        let mut cells: Vec<Cell> = std::iter::successors(Some(target), back).collect();
        if !self.is_backward {
            cells.reverse();
        }
        let nodes = cells.into_iter().map(|cell| Node::new(size.index(cell)));
        parents[size.index(target)].map(|_| Route(nodes.collect()))
    }

    /// The MV left on entering `tile` with `left`, as this variant sees it.
    fn offer(self, tile: Tile, left: u32, is_starred: bool) -> Option<u32> {
        let cost = if is_starred && self.mistakes.has(StarsInMap) { 1 } else { tile.cost };
        let offer = match tile.ends_move {
            true if self.mistakes.has(FreeGuardedCell) && (left > 0 || self.expands_spent) => 0,
            true => left.checked_sub(cost).map(|_| 0)?,
            false => left.checked_sub(cost)?,
        };
        let is_closed = self.mistakes.has(PartnerAsWall) || offer == 0 && !self.enters_any_partner;
        (!tile.must_be_left || !is_closed).then_some(offer)
    }

    fn stops(self, field: &TestMap) -> Vec<u8> {
        let map = field.map();
        let (size, start, mv) = (map.size(), map.start(), map.mv().unwrap_or_default());
        field.work.update(|work| work + 1 + size.area() / 8);
        let mut picture = map.ascii();
        let star = |picture: &mut [u8], cell: Cell| {
            if map.kind(cell).is_stop() || cell != start && self.mistakes.has(StopsOnPartner) {
                picture[size.index(cell)] = STAR;
            }
        };
        let mut best: Vec<Option<u32>> = vec![None; size.area()];
        let (mut flagged, mut waits) = (vec![false; size.area()], vec![false; size.area()]);
        best[size.index(start)] = Some(mv);
        // Every kind of queue is a heap here: by MV, by arrival, or against it.
        let (mut queue, mut arrivals) = (BinaryHeap::from([(0, 0_i64, mv, start)]), 0);
        for _ in 0..MOST_POPS_A_CELL * size.area() {
            let Some((.., mut left, cell)) = queue.pop() else { break };
            let at = size.index(cell);
            if self.queueing == QueueHabit::InQueueFlag {
                left = best[at].unwrap_or(left);
            }
            flagged[at] = true;
            waits[at] = false;
            star(&mut picture, cell);
            if field.tiles[at].is_some_and(|tile| tile.ends_move) && (cell != start || self.mistakes.has(FrozenStart)) {
                continue;
            }
            for (next, tile) in self.neighbours(field, cell) {
                let at = size.index(next);
                let is_visited = self.mistakes.has(VisitedFlag) && flagged[at];
                let offer = self.offer(tile, left, picture[at] == STAR);
                flagged[at] |= !self.marks_late && (offer.is_some() || self.marks_unaffordable);
                let Some(offer) = offer.filter(|&offer| !is_visited && best[at] < Some(offer)) else { continue };
                best[at] = Some(offer);
                if !self.marks_late {
                    star(&mut picture, next);
                }
                let was_waiting = waits[at];
                waits[at] = true;
                if !was_waiting || self.queueing != QueueHabit::InQueueFlag {
                    arrivals += if self.queueing == QueueHabit::DepthFirst { 1 } else { -1 };
                    queue.push((if self.queueing == QueueHabit::BestFirst { offer } else { 0 }, arrivals, offer, next));
                }
            }
        }
        picture
    }
}
