//! Changing what runs: the map, the algorithms, the direction.

use std::mem;
use std::sync::Arc;

use crate::app::camera::Camera;
use crate::app::keys::Way;
use crate::app::{App, Mode, Review, Setup};
use crate::judge::{Ruling, right_output};
use crate::map::{Map, Rules};
use crate::search::{Algorithm, Breakpoint, Direction};

const MOST_LANES: usize = 3;

impl App {
    /// Starts `setup` on `map`, dropping whatever of the old state does not suit it.
    pub(super) fn restage(&mut self, map: &Arc<Map>, setup: &Setup) {
        if map.size() != self.stage.map().size() {
            self.camera = Camera::default();
            self.speed = Self::speed_for(map);
        }
        let mut algorithms: Vec<Algorithm> = Vec::new();
        for &algorithm in &setup.algorithms {
            let algorithm = if algorithm.suits(map.rules()) { algorithm } else { Algorithm::Dijkstra };
            if !algorithms.contains(&algorithm) {
                algorithms.push(algorithm);
            }
        }
        self.breakpoints.retain(|breakpoint| match *breakpoint {
            Breakpoint::CellChanges(cell) => map.size().contains(cell),
            Breakpoint::GoalReached => map.goal().is_some(),
            Breakpoint::Correction | Breakpoint::QueuedAgain => true,
        });
        self.stage = self.stage.replaced(map, &algorithms, setup.direction);
        self.arrange(setup);
    }

    /// Sets the view, the position and the cursor of a stage that is new.
    pub(in crate::app) fn arrange(&mut self, setup: &Setup) {
        if let Some(journey) = self.journey.take() {
            self.view = journey.came_from;
        }
        self.followed = None;
        self.cursor = setup.cursor.filter(|&cell| self.map().size().contains(cell));
        self.show(setup.view);
        self.go(setup.position);
    }

    /// Runs the document's map from the start, with `change` made to the present setup.
    pub(super) fn restart(&mut self, change: impl FnOnce(&mut Setup)) {
        let mut setup = Setup { position: 0, ..self.setup() };
        change(&mut setup);
        if matches!(self.mode, Mode::Lesson(_)) {
            return self
                .note("The lesson chooses the map and the algorithm. Press [Esc] to leave it and try your own.");
        }
        if setup.algorithms.len() > 1 {
            self.mode = Mode::Explore;
        }
        self.restage(&Arc::clone(self.document.map()), &setup);
        self.ask();
    }

    pub(super) fn leave_mode(&mut self) {
        let map = Arc::clone(self.document.map());
        match mem::replace(&mut self.mode, Mode::Explore) {
            Mode::Lesson(course) => self.restage(&map, &course.before),
            Mode::Edit(_) if map != *self.stage.map() => self.restage(&map, &Setup { position: 0, ..self.setup() }),
            _ => {}
        }
    }

    /// Leaves the editor with BFS on show, beside a search that is right.
    pub(super) fn watch_bfs_fail(&mut self) {
        self.mode = Mode::Explore;
        self.restart(|setup| {
            setup.direction = Direction::Forward;
            if !setup.algorithms.contains(&Algorithm::Bfs) {
                setup.algorithms = vec![Algorithm::Bfs, setup.algorithms[0]];
            }
        });
    }

    /// Puts another program's answer to the case on show beside the search.
    pub(crate) fn review(&mut self, ruling: Ruling) {
        self.cursor = ruling.fault().and_then(|fault| fault.cell);
        let right_lines = right_output(&ruling.map).lines().map(str::to_owned).collect();
        let review = Review { cells: ruling.cells.iter().copied().collect(), right_lines, ruling };
        self.mode = Mode::Review(Box::new(review));
        self.followed = None;
        self.settle();
    }

    pub(super) fn next_algorithm(&mut self, lane: usize) {
        let running = self.stage.algorithms();
        let ladder = Algorithm::all_for(self.map().rules()).cycle().skip_while(|&algorithm| algorithm != running[lane]);
        if let Some(next) = ladder.take(Algorithm::ALL.len()).find(|algorithm| !running.contains(algorithm)) {
            self.restart(|setup| setup.algorithms[lane] = next);
        }
    }

    pub(super) fn toggle_algorithm(&mut self, algorithm: Algorithm) {
        let mut running = self.stage.algorithms();
        match running.iter().position(|&other| other == algorithm) {
            Some(_) if running.len() == 1 => return,
            Some(lane) => drop(running.remove(lane)),
            None if running.len() == MOST_LANES => running[MOST_LANES - 1] = algorithm,
            None => running.push(algorithm),
        }
        self.restart(|setup| setup.algorithms = running);
    }

    pub(super) fn toggle_compare(&mut self) {
        self.restart(|setup| {
            setup.algorithms = match setup.algorithms[..] {
                [.., _, last] => vec![last],
                _ => vec![Algorithm::Bfs, Algorithm::Spfa],
            }
        });
    }

    pub(super) fn reverse(&mut self) {
        if self.map().rules() == Rules::Chess {
            return self.note(
                "A backward search starts from the goal, and War Chess has none. Try a Princess map: [o] opens one.",
            );
        }
        self.restart(|setup| {
            setup.direction =
                if setup.direction == Direction::Forward { Direction::Backward } else { Direction::Forward }
        });
    }

    pub(super) fn change_case(&mut self, way: Way) {
        if self.document.case_count() == 1 {
            return self.note("This file has only one case. Press [o] to open another map.");
        }
        self.leave_mode();
        self.document.case = way.cycle(self.document.case, self.document.case_count());
        self.restart(|setup| setup.cursor = None);
    }
}
