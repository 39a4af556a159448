//! Finding the line of one edge. It is itself a shortest path, found by A* over the characters of the screen.
//!
//! A state is a character, the direction in which the line has entered it, and whether the line has had room for its
//! weight yet. So turns can have a cost, and no route is found that has no place for its weight.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use ratatui::layout::{Position, Rect, Size};

use super::canvas::{Canvas, DrawnEdge, Heading, Stroke, Use};

/// What a route pays. A character is about twice as high as it is wide.
const ACROSS: u32 = 2;
const DOWN: u32 = 4;
const TURN: u32 = 14;
const CROSSING: u32 = 50;
/// A line that runs close by a box would shut other lines out of it.
const BY_BOX: u32 = 3;
/// A weight that touches a box leaves little of its line to be seen.
const WEIGHT_AT_BOX: u32 = 12;

#[derive(Clone, Copy, PartialEq, Eq)]
struct State {
    at: Position,
    heading: Heading,
    has_label: bool,
}

#[derive(Clone, Copy)]
struct Visit {
    cost: u32,
    /// A line's first character has no parent.
    parent: Option<State>,
}

const UNVISITED: Visit = Visit { cost: u32::MAX, parent: None };

/// Keeps its tables from edge to edge.
pub(super) struct Router {
    size: Size,
    visits: Vec<Visit>,
    /// Each entry is a cost with the estimate added, and the number of a state.
    queue: BinaryHeap<Reverse<(u32, usize)>>,
}

/// The edge that is to be routed.
#[derive(Clone, Copy)]
pub(super) struct Task<'a> {
    pub canvas: &'a Canvas,
    pub tail: Rect,
    pub head: Rect,
    /// The width of the weight, with a blank on each side.
    pub label_width: u16,
    pub is_directed: bool,
    /// How many columns right of the middle of a box the line would like to meet it. Two edges between the same nodes
    /// keep to opposite sides, so that each has room for its weight.
    pub aside: i16,
}

fn step_cost(heading: Heading) -> u32 {
    if heading.is_across() { ACROSS } else { DOWN }
}

impl Router {
    pub(super) fn new(size: Size) -> Self {
        let states = usize::from(size.width) * usize::from(size.height) * Heading::ALL.len() * 2;
        Self { size, visits: vec![UNVISITED; states], queue: BinaryHeap::new() }
    }

    /// The cheapest line from one box to another that has room for its weight.
    pub(super) fn route(&mut self, task: Task<'_>) -> Option<DrawnEdge> {
        self.visits.fill(UNVISITED);
        self.queue.clear();
        self.set_out(task);

        let mut best: Option<(u32, State)> = None;
        while let Some(Reverse((rank, number))) = self.queue.pop() {
            let (state, Visit { cost, parent }) = (self.state(number), self.visits[number]);
            if best.is_some_and(|(least, _)| least <= rank) {
                break;
            } else if rank != cost + task.estimate(state) {
                continue;
            }
            if let Some(total) = task.cost_to_end(state, parent.is_none()).map(|last| cost + last)
                && best.is_none_or(|(least, _)| total < least)
            {
                best = Some((total, state));
            }
            let can_turn = parent.is_some() && task.canvas.get(state.at) == Use::Free;
            self.expand(task, state, cost, can_turn);
        }
        let (cost, last) = best?;
        let strokes = self.strokes_to(last)?;
        Some(DrawnEdge { label: task.best_label(&strokes)?, strokes, cost })
    }

    /// Queues every free character at which a line can leave the tail.
    fn set_out(&mut self, task: Task<'_>) {
        for inside in task.tail.positions() {
            for heading in Heading::ALL {
                let state = State { at: heading.step(inside, 1), heading, has_label: false };
                if task.canvas.get(state.at) != Use::Free {
                    continue;
                }
                let cost = step_cost(heading) + task.off_centre(task.tail, state);
                self.offer(task, state, cost, None);
                if task.can_label_down(state) {
                    self.offer(task, State { has_label: true, ..state }, cost + WEIGHT_AT_BOX, None);
                }
            }
        }
    }

    fn expand(&mut self, task: Task<'_>, from: State, cost: u32, can_turn: bool) {
        for heading in Heading::ALL {
            let turn = match heading {
                _ if heading == from.heading => 0,
                _ if heading == from.heading.opposite() || !can_turn => continue,
                _ => TURN,
            };
            let next = State { at: heading.step(from.at, 1), heading, has_label: from.has_label };
            let crossing = match (task.canvas.get(next.at), heading.is_across()) {
                (Use::Free, _) => 0,
                (Use::Down, true) | (Use::Across, false) => CROSSING,
                _ => continue,
            };
            let cost = cost + turn + if task.canvas.is_by_box(next.at) { BY_BOX } else { 0 };
            self.offer(task, next, cost + crossing + step_cost(heading), Some(from));

            if !from.has_label && (heading.is_across() || !task.is_loop()) {
                // The weight and the character after it are one move. Across, the weight lies along the line, and
                // down it takes one row of it.
                let (length, middle) = match heading {
                    Heading::Up | Heading::Down => (2, 1),
                    Heading::Left => (task.label_width + 1, 1 + task.label_width / 2),
                    Heading::Right => (task.label_width + 1, task.label_width.div_ceil(2)),
                };
                let beyond = State { at: heading.step(from.at, length), heading, has_label: true };
                if task.canvas.get(beyond.at) == Use::Free
                    && task.canvas.free_label(heading.step(from.at, middle), task.label_width).is_some()
                {
                    self.offer(task, beyond, cost + u32::from(length) * step_cost(heading), Some(from));
                }
            }
        }
    }

    fn offer(&mut self, task: Task<'_>, state: State, cost: u32, parent: Option<State>) {
        let number = self.number(state);
        if cost < self.visits[number].cost {
            self.visits[number] = Visit { cost, parent };
            self.queue.push(Reverse((cost + task.estimate(state), number)));
        }
    }

    fn number(&self, State { at, heading, has_label }: State) -> usize {
        let place = usize::from(at.y) * usize::from(self.size.width) + usize::from(at.x);
        (place * Heading::ALL.len() + heading as usize) * 2 + usize::from(has_label)
    }

    fn state(&self, number: usize) -> State {
        let (place, columns) = (number / 2 / Heading::ALL.len(), usize::from(self.size.width));
        let at = Position::new((place % columns) as u16, (place / columns) as u16);
        State { at, heading: Heading::ALL[number / 2 % Heading::ALL.len()], has_label: number % 2 == 1 }
    }

    /// The line that ends in the state `last`, unless it runs over itself.
    fn strokes_to(&self, last: State) -> Option<Vec<Stroke>> {
        let mut strokes: Vec<Stroke> = Vec::new();
        let mut current = Some(last);
        while let Some(State { mut at, heading, .. }) = current {
            current = current.and_then(|state| self.visits[self.number(state)].parent);
            // A move that holds the weight covers several characters.
            loop {
                if strokes.iter().any(|stroke| stroke.at == at) {
                    return None;
                }
                strokes.push(Stroke {
                    at,
                    enters: heading,
                    leaves: strokes.last().map_or(heading, |next| next.enters),
                });
                at = heading.opposite().step(at, 1);
                if current.is_none_or(|parent| parent.at == at) {
                    break;
                }
            }
        }
        strokes.reverse();
        Some(strokes)
    }
}

impl Task<'_> {
    /// The two legs of a self-loop run side by side, so a weight on one that runs down would cover the other.
    fn is_loop(&self) -> bool {
        self.tail == self.head
    }

    /// Whether the line runs up or down in this state, and the weight has room on it there.
    fn can_label_down(&self, state: State) -> bool {
        !state.heading.is_across() && !self.is_loop() && self.canvas.free_label(state.at, self.label_width).is_some()
    }

    /// A line looks best where it meets a box near the middle of the top or the bottom.
    fn off_centre(&self, area: Rect, state: State) -> u32 {
        let wanted = (area.x + area.width / 2).saturating_add_signed(self.aside);
        if state.heading.is_across() { 0 } else { u32::from(state.at.x.abs_diff(wanted)).div_ceil(2) }
    }

    /// No line from `state` to the head costs less than this.
    fn estimate(&self, State { at, .. }: State) -> u32 {
        let gap = |at: u16, first: u16, end: u16| first.saturating_sub(at + 1).max(at.saturating_sub(end));
        let (across, down) = (gap(at.x, self.head.x, self.head.right()), gap(at.y, self.head.y, self.head.bottom()));
        ACROSS * u32::from(across) + DOWN * u32::from(down) + if across > 0 && down > 0 { TURN } else { 0 }
    }

    /// What it costs for the line to end in this state, if it can. `is_first` says that the line also begins there.
    fn cost_to_end(&self, state: State, is_first: bool) -> Option<u32> {
        if !self.head.contains(state.heading.step(state.at, 1)) || self.canvas.get(state.at) != Use::Free {
            return None;
        } else if state.has_label {
            return (!is_first).then(|| self.off_centre(self.head, state));
        }
        // The weight may stand on the last character, unless an arrowhead needs that.
        (self.can_label_down(state) && !self.is_directed).then(|| self.off_centre(self.head, state) + WEIGHT_AT_BOX)
    }

    /// The place for the weight that is nearest to the middle of the line, and not beside a crossing.
    fn best_label(&self, strokes: &[Stroke]) -> Option<Rect> {
        let last = strokes.len() - 1;
        let candidate = |index: usize| {
            let stroke = strokes[index];
            let label = self.canvas.free_label(stroke.at, self.label_width)?;
            let covered: Vec<usize> = (0..=last).filter(|&other| label.contains(strokes[other].at)).collect();
            let (&first, &end) = covered.first().zip(covered.last())?;
            let is_one_run = covered.iter().all(|&other| strokes[other].is_straight()) && end - first < covered.len();
            let fits = match stroke.enters.is_across() {
                true => covered.len() == usize::from(self.label_width) && first > 0 && end < last,
                false => covered.len() == 1 && (end < last || !self.is_directed),
            };
            let near = &strokes[first.saturating_sub(1)..=last.min(end + 1)];
            let is_by_crossing = near.iter().any(|other| self.canvas.get(other.at) != Use::Free);
            let flaws = (first == 0 || end == last, is_by_crossing, (first + end).abs_diff(last));
            (is_one_run && fits).then_some((flaws, label))
        };
        (0..=last).filter_map(candidate).min_by_key(|(flaws, _)| *flaws).map(|(_, label)| label)
    }
}
