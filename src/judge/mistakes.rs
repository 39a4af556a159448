//! The mistakes that students make, as small wrong solvers. One is named only if it gives the program's own answers.

use std::collections::VecDeque;
use std::sync::Arc;

use super::check::check;
use super::output::{opening_line, write_answer};
use super::replay::claimed_seconds;
use super::verdict::{Ruling, Verdict};
use crate::map::{Cell, GROUND, Move, PARTNER, Rules};
use crate::rules::Problem;
use crate::search::{Answer, Route};
use crate::words::t;

/// Past this, running hundreds of wrong solvers takes longer than the hint is worth.
const MOST_CELLS: usize = 40_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mistake {
    VisitedFlag,
    StarsInMap,
    FrozenStart,
    FreeGuardedCell,
    StopsOnPartner,
    PartnerAsWall,
    GoalFightLeftOut,
}

impl Mistake {
    const ALL: [Self; 7] = [
        Self::FrozenStart,
        Self::FreeGuardedCell,
        Self::StopsOnPartner,
        Self::PartnerAsWall,
        Self::GoalFightLeftOut,
        Self::VisitedFlag,
        Self::StarsInMap,
    ];

    pub(crate) fn description(self) -> String {
        match self {
            Self::VisitedFlag => t!("mistake-visited-flag"),
            Self::StarsInMap => t!("mistake-stars-in-map"),
            Self::FrozenStart => t!("mistake-frozen-start"),
            Self::FreeGuardedCell => t!("mistake-free-guarded-cell"),
            Self::StopsOnPartner => t!("mistake-stops-on-partner"),
            Self::PartnerAsWall => t!("mistake-partner-as-wall"),
            Self::GoalFightLeftOut => t!("mistake-goal-fight"),
        }
    }

    /// The command that shows the right way.
    pub(crate) fn lesson(self) -> &'static str {
        match self {
            Self::VisitedFlag => "wayfront learn bfs-fails",
            Self::StarsInMap => "wayfront learn requeue",
            Self::FrozenStart | Self::FreeGuardedCell => "wayfront guarded-pass",
            Self::StopsOnPartner | Self::PartnerAsWall => "wayfront partner-bridge",
            Self::GoalFightLeftOut => "wayfront learn backward",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Queueing {
    Requeue,
    InQueueFlag,
    BestFirst,
    DepthFirst,
}

/// One way of writing a mistake. Unlike right answers, wrong ones depend on such details.
#[derive(Clone, Copy, Debug)]
struct Variant {
    mistake: Mistake,
    order: [Move; 4],
    queueing: Queueing,
    /// The second of two common forms; each use says what it is.
    is_other_form: bool,
    /// Whether a partner's cell is entered with no MV left, which a right program may do without harm.
    enters_any_partner: bool,
    /// Whether a visited flag is set before the cost is checked.
    marks_unaffordable: bool,
}

/// The known mistake, if any, that gives the same answers as the program on all the cases seen, some of them wrong.
pub(crate) fn diagnose(seen: &[Ruling]) -> Option<Mistake> {
    let (wrong, right): (Vec<&Ruling>, Vec<&Ruling>) = seen.iter().partition(|ruling| ruling.fault().is_some());
    let is_small = |ruling: &&Ruling| ruling.map.size().area() <= MOST_CELLS;
    if wrong.is_empty() || !wrong.iter().all(is_small) {
        return None;
    }
    let explains_all =
        |variant: Variant| wrong.iter().chain(&right).copied().filter(is_small).all(|ruling| variant.explains(ruling));
    Mistake::ALL.into_iter().find(|&mistake| variants(mistake).any(explains_all))
}

fn variants(mistake: Mistake) -> impl Iterator<Item = Variant> {
    let orders = (0..256_usize).map(|code| [0, 2, 4, 6].map(|shift| Move::STRAIGHT[code >> shift & 3]));
    let orders = orders.filter(|order| Move::STRAIGHT.iter().all(|side| order.contains(side)));
    let (order_count, queueings): (usize, &[Queueing]) = match mistake {
        Mistake::VisitedFlag => (24, &[Queueing::Requeue]),
        Mistake::StarsInMap => {
            (24, &[Queueing::Requeue, Queueing::InQueueFlag, Queueing::BestFirst, Queueing::DepthFirst])
        }
        _ => (1, &[Queueing::InQueueFlag]),
    };
    let forms = if mistake == Mistake::VisitedFlag { 0..8 } else { 0..4 };
    let forms = forms.flat_map(move |bits: u8| queueings.iter().map(move |&queueing| (bits, queueing)));
    orders.take(order_count).flat_map(move |order| {
        forms.clone().map(move |(bits, queueing)| {
            let [is_other_form, enters_any_partner, marks_unaffordable] = [1, 2, 4].map(|bit| bits & bit != 0);
            Variant { mistake, order, queueing, is_other_form, enters_any_partner, marks_unaffordable }
        })
    })
}

impl Variant {
    fn explains(self, ruling: &Ruling) -> bool {
        let problem = &Problem::forward(&ruling.map);
        let answer = match (ruling.map.rules(), self.mistake) {
            (Rules::Chess, Mistake::GoalFightLeftOut) => return false,
            (Rules::Chess, _) => self.stops(problem),
            (Rules::Princess, Mistake::VisitedFlag) => self.first_way(problem),
            (Rules::Princess, Mistake::GoalFightLeftOut) => return self.skips_goal_fight(problem, ruling),
            (Rules::Princess | Rules::Grid, _) => return false,
        };
        let mut output = Vec::new();
        write_answer(&mut output, problem, &answer);
        String::from_utf8_lossy(&output).lines().filter(|line| !line.is_empty()).eq(&ruling.lines)
    }

    /// Whether the answer is right for the map without its last monster. Other form: the total still counts the fight.
    fn skips_goal_fight(self, problem: &Problem, ruling: &Ruling) -> bool {
        let map = problem.map();
        let goal = map.goal().unwrap_or_default();
        let mut lines = ruling.lines.clone();
        if let Some(seconds) = lines.first().and_then(|opening| claimed_seconds(opening)).filter(|_| self.is_other_form)
        {
            lines[0] = opening_line(seconds.checked_sub(problem.hit_points(goal)));
        }
        let mut peaceful = Arc::unwrap_or_clone(Arc::clone(map));
        if problem.hit_points(goal) > 0 {
            peaceful.paint(goal, GROUND);
        }
        check(&[Arc::new(peaceful)], (lines.join("\n") + "\n").as_bytes())[0].verdict == Verdict::Accepted
    }

    fn neighbours(self, problem: &Problem, cell: Cell) -> impl Iterator<Item = Cell> {
        self.order
            .into_iter()
            .filter_map(move |by| problem.size().neighbour(cell, by))
            .filter(|&next| problem.cost(next).is_some())
    }

    /// The way with the fewest cells. Other form: searched from the goal.
    fn first_way(self, problem: &Problem) -> Answer {
        let map = problem.map();
        let (size, start, goal) = (map.size(), map.start(), map.goal().unwrap_or_default());
        let (origin, target) = if self.is_other_form { (goal, start) } else { (start, goal) };
        let mut parents: Vec<Option<Cell>> = vec![None; size.area()];
        parents[size.index(origin)] = Some(origin);
        let mut queue = VecDeque::from([origin]);
        while let Some(cell) = queue.pop_front() {
            for next in self.neighbours(problem, cell) {
                if parents[size.index(next)].is_none() {
                    parents[size.index(next)] = Some(cell);
                    queue.push_back(next);
                }
            }
        }
        let back = |&cell: &Cell| parents[size.index(cell)].filter(|_| cell != origin);
        let mut cells: Vec<Cell> = std::iter::successors(Some(target), back).collect();
        if !self.is_other_form {
            cells.reverse();
        }
        if parents[size.index(target)].is_some() { Answer::Route(Route(cells)) } else { Answer::NoRoute }
    }

    /// The MV left on entering `next` with `left`, as this variant sees it.
    fn offer(self, problem: &Problem, next: Cell, left: u32, starred: bool) -> Option<u32> {
        let cost = if starred && self.mistake == Mistake::StarsInMap { 1 } else { problem.cost(next)? };
        let offer = match problem.guard(next) {
            // Other form: even a cell with no MV left is expanded.
            Some(_) if self.mistake == Mistake::FreeGuardedCell && (left > 0 || self.is_other_form) => 0,
            Some(_) => left.checked_sub(cost).map(|_| 0)?,
            None => left.checked_sub(cost)?,
        };
        let is_closed = self.mistake == Mistake::PartnerAsWall || offer == 0 && !self.enters_any_partner;
        (problem.map().ascii_at(next) != PARTNER || !is_closed).then_some(offer)
    }

    fn stops(self, problem: &Problem) -> Answer {
        let map = problem.map();
        let (size, start, mv) = (map.size(), map.start(), map.mv().unwrap_or_default());
        let mut picture = map.ascii().to_vec();
        let star = |picture: &mut [u8], cell: Cell| {
            if cell != start && (map.ascii_at(cell) != PARTNER || self.mistake == Mistake::StopsOnPartner) {
                picture[size.index(cell)] = b'*';
            }
        };
        // Other form of these two: a cell is marked when it is popped, not when it is queued.
        let marks_late = self.is_other_form && matches!(self.mistake, Mistake::VisitedFlag | Mistake::StarsInMap);
        let mut best: Vec<Option<u32>> = vec![None; size.area()];
        let mut flagged = vec![false; size.area()];
        best[size.index(start)] = Some(mv);
        let mut queue = VecDeque::from([(mv, start)]);
        // Requeue and depth-first search can take all but for ever on a large map.
        for _ in 0..200 * size.area() {
            let next_out = match self.queueing {
                Queueing::BestFirst => (0..queue.len()).rev().max_by_key(|&at| queue[at].0),
                Queueing::DepthFirst => queue.len().checked_sub(1),
                Queueing::Requeue | Queueing::InQueueFlag => Some(0),
            };
            let Some((mut left, cell)) = next_out.and_then(|at| queue.remove(at)) else { break };
            if self.queueing == Queueing::InQueueFlag {
                left = best[size.index(cell)].unwrap_or(left);
            }
            flagged[size.index(cell)] = true;
            star(&mut picture, cell);
            if problem.guard(cell).is_some() && (cell != start || self.mistake == Mistake::FrozenStart) {
                continue;
            }
            for next in self.neighbours(problem, cell) {
                let at = size.index(next);
                let visited = self.mistake == Mistake::VisitedFlag && flagged[at];
                let offer = self.offer(problem, next, left, picture[at] == b'*');
                flagged[at] |= !marks_late && (offer.is_some() || self.marks_unaffordable);
                let Some(offer) = offer.filter(|_| !visited && best[at] < offer) else { continue };
                best[at] = Some(offer);
                if !marks_late {
                    star(&mut picture, next);
                }
                if self.queueing != Queueing::InQueueFlag || queue.iter().all(|&(_, waiting)| waiting != next) {
                    queue.push_back((offer, next));
                }
            }
        }
        Answer::Stops(picture)
    }
}
