//! The lists to choose from: lessons, algorithms, breakpoints, and a cell's offers.

use std::sync::Arc;

use crate::app::command::Command::{Predict, Travel};
use crate::app::command::PredictCommand::Replay;
use crate::app::command::TravelCommand::ToBreak;
use crate::app::command::{DialogCommand, cycle};
use crate::app::keys::Context;
use crate::app::player::{Player, Setup};
use crate::app::request::{ModeChange, Request};
use crate::map::Node;
use crate::rules::{Direction, Problem};
use crate::run::{Breakpoint, History, Job};
use crate::search::{Algorithm, Optimum};
use crate::teach::lesson::{self, Lesson};
use crate::teach::quiz::Mark;

#[derive(Debug)]
pub(crate) struct Menu {
    pub items: Items,
    pub selected: usize,
}

#[derive(Debug)]
pub(crate) enum Items {
    Lessons(Arc<[Lesson]>),
    /// The summary of a quiz.
    Marks(Vec<Mark>),
    /// The algorithm list of the first run on show. That run changes as the selection moves.
    Algorithms {
        choices: Vec<Algorithm>,
        before: Setup,
    },
    Sides(Vec<Algorithm>),
    Breakpoints(Vec<Breakpoint>),
    /// One history for each run on show; their offers are listed one run after another.
    Offers(Job<Vec<History>>),
}

impl Menu {
    pub(super) fn lessons(selected: usize) -> Self {
        Self { items: Items::Lessons(lesson::all()), selected }
    }

    pub(super) fn algorithms(player: &Player) -> Self {
        let before = player.setup();
        let (choices, running) = (before.choices(player.runs.problem()), player.runs.algorithms()[0]);
        let selected = choices.iter().position(|&choice| choice == running).unwrap_or(0);
        Self { items: Items::Algorithms { choices, before }, selected }
    }

    pub(super) fn sides(problem: &Problem) -> Self {
        Self { items: Items::Sides(Algorithm::listed_for(problem)), selected: 0 }
    }

    pub(super) fn breakpoints(player: &Player, node: Node) -> Self {
        let usual =
            [Breakpoint::NodeChanges(node), Breakpoint::Correction, Breakpoint::QueuedAgain, Breakpoint::GoalReached];
        let others = player.breakpoints.iter().copied().filter(|set| !usual.contains(set));
        let can_be_hit = |own: &Breakpoint| match own {
            Breakpoint::GoalReached => player.runs.problem().has_goal(),
            Breakpoint::QueuedAgain => player.runs.algorithms().into_iter().any(Algorithm::has_queue),
            _ => true,
        };
        let offered = usual.into_iter().filter(can_be_hit).chain(others);
        Self { items: Items::Breakpoints(offered.collect()), selected: 0 }
    }

    pub(super) fn why(player: &Player, optimum: &Arc<Optimum>, node: Node) -> Self {
        let job = History::of(&player.runs, optimum, node);
        let histories = job.so_far();
        let mut offers =
            histories.iter().flat_map(|history| history.offers.iter().map(|offer| history.cause == Some(*offer)));
        let latest = histories[0].offers.iter().rposition(|offer| offer.step <= player.runs.step());
        let selected = offers.position(|is_cause| is_cause).or(latest).unwrap_or(0);
        Self { items: Items::Offers(job), selected }
    }

    pub(crate) fn len(&self) -> usize {
        match &self.items {
            Items::Lessons(lessons) => lessons.len(),
            Items::Marks(marks) => marks.len(),
            Items::Algorithms { choices, .. } | Items::Sides(choices) => choices.len(),
            Items::Breakpoints(breakpoints) => breakpoints.len(),
            Items::Offers(histories) => histories.so_far().iter().map(|history| history.offers.len()).sum(),
        }
    }

    /// The row of the heading "more", which parts the algorithms of the course from the others.
    pub(crate) fn divider(&self) -> Option<usize> {
        let (Items::Algorithms { choices, .. } | Items::Sides(choices)) = &self.items else { return None };
        choices.iter().position(|algorithm| !Algorithm::COURSE.contains(algorithm))
    }

    /// The row in which an `item` stands. The heading "more" pushes the later items down by one.
    pub(crate) fn row_of(&self, item: usize) -> usize {
        item + usize::from(self.divider().is_some_and(|divider| item >= divider))
    }

    pub(crate) fn row_count(&self) -> usize {
        self.row_of(self.len())
    }

    pub(crate) fn item_in(&self, row: usize) -> Option<usize> {
        (row.saturating_sub(1)..=row).find(|&item| item < self.len() && self.row_of(item) == row)
    }

    pub(super) fn contexts(&self) -> &'static [Context] {
        use Context::{Always, Checklist, Letters};
        match self.items {
            Items::Breakpoints(_) => &[Context::Breakpoints, Checklist, Letters, Always],
            Items::Algorithms { .. } => &[Context::Algorithms, Always],
            Items::Marks(_) => &[Context::Marks, Context::Menu, Letters, Always],
            Items::Sides(_) => &[Checklist, Letters, Always],
            Items::Lessons(_) | Items::Offers(_) => &[Context::Menu, Letters, Always],
        }
    }

    pub(super) fn run(&mut self, command: DialogCommand, player: &mut Player) -> Vec<Request> {
        if let DialogCommand::Cycle(by) = command {
            self.selected = cycle(self.selected, by, self.len());
        }
        match (command, &self.items) {
            (DialogCommand::Accept, Items::Algorithms { .. }) => vec![Request::Close],
            (DialogCommand::Discard, Items::Algorithms { before, .. }) => {
                vec![Request::Close, Request::Restart(before.clone())]
            }
            (_, Items::Algorithms { choices, before }) => {
                vec![Request::Restart(before.with_first(choices[self.selected]))]
            }
            (DialogCommand::Accept, Items::Lessons(lessons)) => {
                vec![Request::Close, Request::Enter(ModeChange::Lesson(Arc::clone(lessons), self.selected))]
            }
            (DialogCommand::Accept, Items::Marks(_)) => {
                vec![Request::Close, Request::Run(Predict(Replay(self.selected)))]
            }
            (DialogCommand::Accept, Items::Offers(histories)) => {
                let offer = histories.so_far().iter().flat_map(|history| history.offers.iter()).nth(self.selected);
                if offer.is_some() {
                    player.leave_path_view();
                }
                let go = offer.map(|offer| Request::Go(offer.step));
                [Request::Close].into_iter().chain(go).collect()
            }
            (DialogCommand::Accept, Items::Sides(algorithms)) => {
                let mut running = player.runs.algorithms();
                toggle(&mut running, algorithms[self.selected]);
                if running.len() > Algorithm::MOST_SIDES {
                    running.remove(Algorithm::MOST_SIDES - 1);
                }
                (!running.is_empty()).then(|| Request::Restart(player.setup().running(running))).into_iter().collect()
            }
            (DialogCommand::Accept, Items::Breakpoints(offered)) => {
                toggle(&mut player.breakpoints, offered[self.selected]);
                Vec::new()
            }
            (DialogCommand::Across(by), Items::Breakpoints(offered)) => {
                if player.breakpoints.is_empty() {
                    player.breakpoints.push(offered[self.selected]);
                }
                vec![
                    Request::Close,
                    Request::Run(Travel(ToBreak(if by > 0 { Direction::Forward } else { Direction::Backward }))),
                ]
            }
            _ => Vec::new(),
        }
    }
}

fn toggle<T: PartialEq>(set: &mut Vec<T>, item: T) {
    match set.iter().position(|other| *other == item) {
        Some(at) => drop(set.remove(at)),
        None => set.push(item),
    }
}
