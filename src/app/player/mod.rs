//! The runs on show, and travel through them: the position, the view, play, the cursor and the camera.

pub(crate) mod camera;
mod path;
mod setup;
mod travel;

use std::sync::Arc;

pub(crate) use path::{PathView, Walks};
pub(crate) use setup::{Overlay, Setup};

use super::status::Unit;
use crate::map::{Map, Node};
use crate::rules::{Measure, Problem};
use crate::run::{Breakpoint, Job, Playback, Runs, Speed, is_small};
use crate::search::Search;
pub(crate) use crate::teach::View;
use camera::Camera;

#[derive(Debug)]
pub(crate) struct Player {
    pub runs: Runs,
    showing: Showing,
    pub cursor: Option<Node>,
    pub camera: Camera,
    pub playback: Option<Playback>,
    pub breakpoints: Vec<Breakpoint>,
    /// The search's playback speed. The path view keeps a separate one.
    speed: Speed,
    pub(super) sweep: Option<Job<()>>,
}

/// The two things that can be stepped through.
#[derive(Debug)]
enum Showing {
    Search(Overlay),
    Path(Box<PathView>),
}

impl Player {
    pub(super) fn new(map: &Arc<Map>, setup: &Setup) -> Self {
        let problem = setup.problem(map);
        let mut player = Self {
            runs: Runs::new(&problem, &setup.algorithms_for(&problem)),
            showing: Showing::Search(Overlay::Frontier),
            cursor: None,
            camera: Camera::default(),
            playback: None,
            breakpoints: Vec::new(),
            sweep: None,
            speed: Speed::for_search(map.world().place_count()),
        };
        player.arrange(setup);
        player
    }

    /// Starts `setup` on `map`, dropping whatever of the old state does not suit it.
    pub(super) fn restart(&mut self, map: &Arc<Map>, setup: &Setup) {
        if !map.world().has_size_of(self.runs.map().world()) {
            self.camera = Camera::default();
            self.speed = Speed::for_search(map.world().place_count());
        }
        let is_same = Arc::ptr_eq(map, self.runs.map())
            && (setup.direction, setup.textbook)
                == (self.runs.problem().direction(), self.runs.problem().is_textbook());
        let problem = if is_same { Arc::clone(self.runs.problem()) } else { setup.problem(map) };
        let old_problem = self.runs.problem();
        self.breakpoints = self.breakpoints.iter().filter_map(|old| old.carried(old_problem, &problem)).collect();
        let algorithms = setup.algorithms_for(&problem);
        let runs = if is_same { self.runs.successor(&algorithms) } else { Runs::new(&problem, &algorithms) };
        let old = std::mem::replace(&mut self.runs, runs);
        // Runs that have taken no step are quick to drop, and many of them must not pile up behind a long job.
        self.discard(if is_same && old.explored() == 0 { 0 } else { old.extent() }, old);
        self.arrange(setup);
    }

    /// Giving back the memory of a map of a large `extent` takes long enough to be a job.
    pub(super) fn discard(&mut self, extent: usize, garbage: impl Send + 'static) {
        if !is_small(extent) {
            let earlier = self.sweep.take();
            self.sweep = Some(Job::once(move || drop((earlier, garbage))));
        }
    }

    fn arrange(&mut self, setup: &Setup) {
        self.showing = Showing::Search(self.overlay());
        self.camera.lose_track();
        self.cursor = setup.cursor.filter(|&node| self.runs.problem().contains(node));
        self.show(setup.view);
        self.go(setup.position);
    }

    pub(crate) fn setup(&self) -> Setup {
        let (algorithms, direction) = (self.runs.algorithms(), self.runs.problem().direction());
        Setup {
            algorithms,
            direction,
            textbook: self.runs.problem().is_textbook(),
            view: self.view(),
            position: self.position(),
            cursor: self.cursor,
        }
    }

    /// The same setup for `map`, which is another version of the one on show. The cursor stays in its place.
    pub(super) fn setup_for(&self, map: &Arc<Map>) -> Setup {
        let cursor = self.cursor.and_then(|node| Problem::forward(map).counterpart(self.runs.problem(), node));
        Setup { cursor, ..self.setup() }
    }

    pub(crate) fn view(&self) -> View {
        if self.path().is_some() { View::Path } else { self.overlay().into() }
    }

    /// What is laid over the map, unless a walk is.
    pub(crate) fn overlay(&self) -> Overlay {
        match &self.showing {
            Showing::Search(overlay) => *overlay,
            Showing::Path(path) => path.came_from,
        }
    }

    pub(crate) fn path(&self) -> Option<&PathView> {
        if let Showing::Path(path) = &self.showing { Some(path) } else { None }
    }

    /// The path view's walks, once it has them.
    pub(crate) fn walks(&self) -> Option<&Walks> {
        self.path()?.walks.as_ref()
    }

    pub(crate) fn is_comparing(&self) -> bool {
        self.runs.lanes().len() > 1
    }

    /// The state of a run that is drawn. The path view draws the end, and leaves the step on show where it was.
    pub(crate) fn drawn(&self, lane: usize) -> &Search {
        let timeline = &self.runs.lanes()[lane];
        self.walks().and(timeline.ending()).map_or(timeline.shown(), |ending| ending)
    }

    /// The step on show, or the beat of the path view.
    pub(crate) fn position(&self) -> u64 {
        self.path().map_or_else(|| self.runs.step(), |path| path.beat.into())
    }

    /// The last position, once it is known.
    pub(crate) fn length(&self) -> Option<u64> {
        if self.path().is_some() { self.walks().map(|walks| walks.beats().into()) } else { self.runs.total() }
    }

    pub(crate) fn unit(&self) -> Unit {
        match self.showing {
            Showing::Search(_) => Unit::Step,
            Showing::Path(_) if self.runs.problem().measure() == Measure::Seconds => Unit::Second,
            Showing::Path(_) => Unit::Move,
        }
    }

    pub(crate) fn speed(&self) -> Speed {
        self.path().map_or(self.speed, |path| path.speed.unwrap_or(Speed::for_walk(self.length().unwrap_or(0))))
    }

    /// The walker, or the node of the step on show.
    pub(super) fn focus(&self) -> Node {
        let walk = self.walks().and_then(|walks| walks.each.iter().flatten().next());
        walk.map_or_else(|| self.runs.leader().step().node(), |walk| walk.moment(self.position() as u32).node)
    }

    pub(super) fn put_cursor(&mut self, node: Node) {
        self.cursor = Some(node);
        self.camera.seek_out(node);
    }
}
