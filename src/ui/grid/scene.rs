//! What each view lays over the terrain.

use super::look::{Activity, Face, Icon, Link, LinkKind, Look, Terrains};
use crate::app::Overlay;
use crate::app::modes::review::Review;
use crate::map::{Cell, Kind, Move};
use crate::rules::{Layer, Measure, Objective, Problem, States, Value};
use crate::run::{Preview, Walk};
use crate::search::{Beat, Optimum, Phase, Relax, Search};
use crate::ui::theme::{self, Paint};

/// A route longer than this is sampled for pixels.
const MOST_ROUTE_PIXELS: usize = 4000;
/// On a tile whose parent is in another layer.
pub(super) const ENTRANCE: char = '*';
/// The work view's ramp is logarithmic, and tops out at this many pops.
pub(crate) const MANY_POPS: u32 = 100;

#[derive(Clone, Copy)]
pub(crate) enum Content<'a> {
    Terrain,
    /// A run at some step. `judged` marks values that are not the right ones while it is still going.
    Run {
        search: &'a Search,
        optimum: &'a Optimum,
        view: Overlay,
        judged: bool,
        examined: Option<Cell>,
        expanding: Option<Cell>,
        /// The step on show, unless a question about it is open.
        shown: Option<Relax>,
    },
    /// A finished run's way, if it has one.
    Walk {
        search: &'a Search,
        walk: Option<&'a Walk>,
        second: u32,
    },
    /// The editor's live answer.
    Draft(&'a Preview),
    /// Another program's answer.
    Claim {
        review: &'a Review,
        optimum: &'a Optimum,
    },
}

pub(crate) struct Scene<'a> {
    pub problem: &'a Problem,
    pub content: Content<'a>,
    pub cursor: Option<Cell>,
    /// The one that is drawn, where there are layers. Its cells are then told by their places on a floor.
    pub layer: Option<Layer>,
    pub terrains: Terrains,
}

fn heat_paint(optimum: &Optimum, value: Value) -> Paint {
    let [worst, best] = optimum.range().map(|value| value as f64);
    Paint::heat(if worst == best { 1.0 } else { (value as f64 - worst) / (best - worst) })
}

pub(crate) fn work_paint(pops: u32) -> Paint {
    Paint::work(f64::from(pops).ln() / f64::from(MANY_POPS).ln())
}

impl<'a> Scene<'a> {
    pub(crate) fn new(problem: &'a Problem, content: Content<'a>, cursor: Option<Cell>) -> Self {
        Self { problem, content, cursor, layer: None, terrains: Terrains::of(problem.map()) }
    }

    pub(crate) fn in_layer(&self, layer: Layer) -> Self {
        Self { layer: Some(layer), ..Self::new(self.problem, self.content, self.cursor) }
    }

    /// Where `cell` is drawn, if it is in this picture. Only a run has a picture for each state.
    pub(super) fn place_of(&self, cell: Cell) -> Option<Cell> {
        let Some(layer) = self.layer else { return Some(cell) };
        let (stack, own) = (self.problem.stack(), self.problem.stack().layer_of(cell));
        let own = if matches!(self.content, Content::Run { .. }) { own } else { stack.ground(own) };
        (own == layer).then(|| stack.place(cell))
    }

    /// The state that the tile at `place` stands for.
    #[inline(always)]
    pub(super) fn cell_at(&self, place: Cell) -> Cell {
        let Some(layer) = self.layer else { return place };
        let (stack, own) = (self.problem.stack(), self.problem.stack().cell(layer, place));
        let visit = |walk: &Walk, now: usize| walk.visit(own, now).map(|visit| walk.cells[visit]);
        let state = match self.content {
            Content::Run { search, .. } => {
                stack.cells(layer, place).min_by_key(|&cell| search.value(cell).unwrap_or(Value::MAX))
            }
            Content::Walk { walk: Some(walk), second, .. } => visit(walk, walk.moment(second).place),
            Content::Walk { search, .. } => Some(search.best_state(own)),
            Content::Draft(preview) => {
                preview.walk.as_ref().map_or(Some(preview.optimum().best_state(own)), |walk| visit(walk, usize::MAX))
            }
            Content::Terrain | Content::Claim { .. } => None,
        };
        state.unwrap_or(own)
    }

    /// The move between two cells, unless it changes floors.
    pub(super) fn move_between(&self, from: Cell, to: Cell) -> Option<Move> {
        let stack = self.problem.stack();
        Some(stack.place(from).move_to(stack.place(to))).filter(|_| stack.floor_of(from) == stack.floor_of(to))
    }

    pub(crate) fn look(&self, place: Cell) -> Look {
        let (cell, stack) = (self.cell_at(place), self.problem.stack());
        let mut look = self.unlinked(cell, place);
        let Content::Run { search, view: Overlay::Frontier | Overlay::Heat, .. } = self.content else { return look };
        let Some(parent) = search.parent(cell) else { return look };
        look.link = self.move_between(parent, cell).map(|by| Link { by, kind: LinkKind::Tree });
        if let Some(states) = self.problem.states() {
            // With fuel every move changes the layer.
            let is_entrance = stack.layer_of(parent) != stack.layer_of(cell) && states.rules.fuel.is_none();
            look.flag = look.flag.or(states.arrow(cell)).or(is_entrance.then_some(ENTRANCE));
        }
        look
    }

    /// All that a pixel needs. A frame asks for thousands, and the rest of the look is optimised away.
    pub(super) fn fill(&self, place: Cell) -> Paint {
        self.unlinked(self.cell_at(place), place).fill
    }

    /// Keys that are taken, doors that are open and walls that are broken, for whoever is in this picture.
    fn lay_belongings(&self, look: &mut Look, states: &States, cell: Cell) {
        let (holder, has_passed) = match self.content {
            Content::Run { .. } => (cell, false),
            Content::Walk { walk: Some(walk), second, .. } => {
                let now = walk.moment(second);
                (now.cell, walk.place_of(cell).is_some_and(|place| place <= now.place))
            }
            _ => return,
        };
        match &mut look.symbol {
            Icon::Key { is_taken: is_held, .. } | Icon::Door { is_open: is_held, .. } => {
                *is_held = states.holds(states.at(holder), self.problem.map().terrain(cell))
            }
            Icon::Wall if has_passed => look.symbol = Icon::Rubble,
            _ => {}
        }
    }

    #[inline(always)]
    fn unlinked(&self, cell: Cell, place: Cell) -> Look {
        let mut look = self.terrains.cell(self.problem, cell);
        self.problem.states().inspect(|states| self.lay_belongings(&mut look, states, cell));
        match self.content {
            Content::Terrain => {}
            Content::Run { search, optimum, view, judged, examined, expanding, shown } => {
                if let Some(value) = search.value(cell) {
                    self.lay_view(&mut look, search, optimum, view, cell, value);
                    if judged && optimum.value(cell) != Some(value) {
                        look.flag = Some('?');
                    }
                }
                if (judged || search.is_finished()) && optimum.is_wrong_in(search, cell) {
                    mark_wrong(&mut look, search.value(cell).is_none());
                }
                let is_corrected = shown.is_some_and(|relax| relax.is_correction());
                for (active, activity) in [
                    (expanding, Activity::Expanding),
                    (examined, if is_corrected { Activity::Corrected } else { Activity::Examined }),
                ] {
                    if active.and_then(|active| self.place_of(active)) == Some(place) {
                        look.activity = Some(activity);
                        look.fill = match view {
                            Overlay::Frontier if !look.is_wrong => activity.paint(),
                            _ => look.fill.emphasised(),
                        };
                    }
                }
            }
            Content::Walk { search, walk: Some(walk), second } => {
                self.lay_walk(&mut look, || search.value(cell), walk, Some(second), cell)
            }
            Content::Walk { search, walk: None, .. } => match self.problem.cost(cell) {
                Some(_) if search.value(cell).is_some() => look.fill = theme::DONE,
                // What a search never needed is not sealed off.
                Some(_) if !search.stopped_at_goal() && look.symbol != Icon::Wall => {
                    (look.fill, look.face) = (theme::SEALED, Face::Mark('░'))
                }
                _ => {}
            },
            Content::Draft(preview) => self.lay_draft(&mut look, preview, cell),
            Content::Claim { review, optimum } => self.lay_claim(&mut look, review, optimum, cell),
        }
        look
    }

    /// The offer that is being made, and the cell that it enters.
    pub(super) fn link_in_hand(&self) -> Option<(Cell, Link)> {
        let Content::Run { examined: Some(cell), expanding: Some(from), .. } = self.content else { return None };
        Some((self.place_of(cell)?, Link { by: self.move_between(from, cell)?, kind: LinkKind::InHand }))
    }

    /// Cells that must show even when many share a pixel, the most important last.
    pub(crate) fn landmarks(&self) -> Vec<Cell> {
        let mut cells: Vec<Cell> = Vec::new();
        let walk = match self.content {
            Content::Walk { walk, .. } => walk,
            Content::Draft(preview) => preview.walk.as_ref(),
            _ => None,
        };
        if let Some(walk) = walk {
            cells.extend(walk.cells.iter().step_by(walk.cells.len() / MOST_ROUTE_PIXELS + 1));
        }
        for ends in [self.problem.origins(), self.problem.targets()] {
            cells.extend(ends.iter().step_by(ends.len() / MOST_ROUTE_PIXELS + 1));
        }
        match self.content {
            Content::Run { examined, expanding, .. } => cells.extend(expanding.into_iter().chain(examined)),
            Content::Walk { walk: Some(walk), second, .. } => cells.push(walk.moment(second).cell),
            _ => {}
        }
        cells.into_iter().chain(self.cursor).filter_map(|cell| self.place_of(cell)).collect()
    }

    fn lay_view(&self, look: &mut Look, search: &Search, optimum: &Optimum, view: Overlay, cell: Cell, value: Value) {
        look.face = Face::of_value(self.problem, value);

        match view {
            Overlay::Frontier => {
                look.activity = match search.phase(cell) {
                    Phase::Queued => Some(Activity::Queued),
                    Phase::QueuedAgain => Some(Activity::QueuedAgain),
                    Phase::Done | Phase::Untouched => None,
                };
                look.fill = look.activity.map_or(theme::DONE, Activity::paint);
            }
            Overlay::Heat => look.fill = heat_paint(optimum, value),
            Overlay::Reach => self.lay_reached(look, cell),
            Overlay::Work => match search.pops(cell) {
                0 => (look.fill, look.face) = (look.fill.mixed(theme::DONE, 35), Face::Count(0)),
                pops => (look.fill, look.face) = (work_paint(pops), Face::Count(pops)),
            },
        }
    }

    fn lay_reached(&self, look: &mut Look, cell: Cell) {
        (look.face, look.is_region) = (Face::None, true);
        look.fill = match self.problem.map().kind(cell) {
            Kind::Partner => theme::DONE,
            _ if look.guarded => theme::STOPPED,
            _ => theme::REACHED,
        };
    }

    /// Without a `second`, the whole route is shown as walked and there is no hero.
    fn lay_walk(
        &self,
        look: &mut Look,
        value: impl Fn() -> Option<Value>,
        walk: &Walk,
        second: Option<u32>,
        cell: Cell,
    ) {
        let Some(place) = walk.place_of(cell) else { return };
        let hero = second.map(|second| (walk.moment(second), second));
        let is_passed = |place: usize| hero.is_none_or(|(moment, _)| place <= moment.place);
        let (fill, kind) =
            if is_passed(place) { (theme::TRAIL, LinkKind::Walked) } else { (theme::AHEAD, LinkKind::Ahead) };
        look.fill = fill;
        look.link = place
            .checked_sub(1)
            .and_then(|before| Some(Link { by: self.move_between(walk.cells[before], cell)?, kind }));
        look.face = match self.problem.measure() {
            Measure::MvLeft | Measure::Cost => value().map_or(Face::None, |value| Face::of_value(self.problem, value)),
            Measure::Seconds if is_passed(place) => Face::Number(walk.cleared_at(place).into()),
            Measure::Seconds => Face::Mark('•'),
        };
        let Some((moment, second)) = hero.filter(|_| is_passed(place)) else { return };
        let fight_left = if place == moment.place { moment.fight_left } else { 0 };
        if self.problem.hit_points(cell) > 0 {
            look.symbol = Icon::Monster { hit_points: fight_left, full: self.problem.hit_points(cell) };
        }
        if place == moment.place {
            let fighting = fight_left > 0 || matches!(moment.beat, Some(Beat::Fight { .. }));
            look.face = Face::Hero { fighting, second };
            look.fill = if fighting { theme::MONSTER } else { theme::HERO };
        }
    }

    fn lay_draft(&self, look: &mut Look, preview: &Preview, cell: Cell) {
        let (right, bfs) = (preview.optimum(), &preview.bfs);
        match (&preview.walk, right.value(cell)) {
            (Some(walk), _) => self.lay_walk(look, || right.value(cell), walk, None, cell),
            (None, Some(_)) if self.problem.has_goal() => look.fill = theme::DONE,
            (None, Some(value)) if self.problem.objective() == Objective::Costs => {
                (look.face, look.fill) = (Face::of_value(self.problem, value), heat_paint(right, value))
            }
            (None, Some(_)) => {
                self.lay_reached(look, cell);
                if bfs.value(cell).is_none() && self.problem.counts_as_stop(cell) {
                    mark_wrong(look, true);
                }
            }
            (None, None) => {}
        }
    }

    fn lay_claim(&self, look: &mut Look, review: &Review, optimum: &Optimum, cell: Cell) {
        let is_claimed = review.cells.contains(&cell);
        match self.problem.objective() {
            Objective::Stops => {
                if is_claimed {
                    (look.fill, look.is_region) = (theme::REACHED, true);
                } else if self.problem.map().kind(cell) == Kind::You {
                    // No answer stars the start, so it must not look like a difference.
                    self.lay_reached(look, cell);
                }
                if is_claimed != optimum.can_stop(cell) {
                    mark_wrong(look, !is_claimed);
                }
            }
            Objective::Route | Objective::Costs => {
                if is_claimed {
                    (look.fill, look.face) = (theme::TRAIL, Face::Mark('•'));
                }
                if review.ruling.fault().is_some_and(|fault| fault.cell == Some(cell)) {
                    mark_wrong(look, false);
                }
            }
        }
    }
}

fn mark_wrong(look: &mut Look, missed: bool) {
    (look.fill, look.is_wrong, look.is_region) = (theme::WRONG, true, false);
    if missed {
        look.face = Face::Missed;
    } else {
        look.flag = Some('✗');
    }
}
