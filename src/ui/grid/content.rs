//! What each view lays over a node, be it the tile of a grid or the box of a graph.

use super::look::{Activity, Face, Icon, Look};
use crate::app::Overlay;
use crate::app::modes::review::Review;
use crate::map::{Kind, Node};
use crate::rules::{Measure, Objective, Problem, Value};
use crate::run::{Preview, Walk};
use crate::search::{Beat, Optimum, Outcome, Phase, Relax, Search};
use crate::ui::theme::{self, Paint};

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
        examined: Option<Node>,
        expanding: Option<Node>,
        /// The step on show, unless a question about it is open.
        shown: Option<Relax>,
    },
    /// A finished run's path, if it has one.
    Walk {
        search: &'a Search,
        optimum: &'a Optimum,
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

/// What a picture shows, whichever painter draws it.
#[derive(Clone, Copy)]
pub(crate) struct Scene<'a> {
    pub problem: &'a Problem,
    pub content: Content<'a>,
    pub cursor: Option<Node>,
}

fn heat_paint(optimum: &Optimum, value: Value) -> Paint {
    let [worst, best] = optimum.range().map(|value| value as f64);
    Paint::heat(if worst == best { 1.0 } else { (value as f64 - worst) / (best - worst) })
}

pub(crate) fn work_paint(pops: u32) -> Paint {
    Paint::work(f64::from(pops).ln() / f64::from(MANY_POPS).ln())
}

impl Scene<'_> {
    /// Lays the content over the bare `look` of `node`. `is_here` says whether some node is drawn in the same place.
    #[inline(always)]
    pub(crate) fn lay(&self, look: &mut Look, node: Node, is_here: impl Fn(Node) -> bool) {
        match self.content {
            Content::Terrain => {}
            Content::Run { search, optimum, view, judged, examined, expanding, shown } => {
                if let Some(value) = search.value_of(node) {
                    self.lay_view(look, search, optimum, view, node, value);
                    if judged && optimum.value_of(node) != Some(value) {
                        look.flag = Some('?');
                    }
                }
                if (judged || search.is_finished()) && optimum.is_wrong_in(search, node) {
                    mark_wrong(look, search.value_of(node).is_none());
                }
                let is_corrected = shown.is_some_and(|relax| relax.is_correction());
                for (active, activity) in [
                    (expanding, Activity::Expanding),
                    (examined, if is_corrected { Activity::Corrected } else { Activity::Examined }),
                ] {
                    if active.is_some_and(&is_here) {
                        look.activity = Some(activity);
                        // Cell BFS drops offers to states that have no value. Such a tile would be blank, so it gets a cross.
                        if shown.is_some_and(|relax| {
                            relax.to == node && relax.outcome == Outcome::Visited && relax.old.is_none()
                        }) {
                            look.face = Face::Mark('✗');
                        }
                        look.fill = match view {
                            // A wrong cell keeps its cross, so it can give up its red while it is expanded.
                            Overlay::Frontier if !look.is_wrong || activity == Activity::Expanding => activity.paint(),
                            _ => look.fill.emphasised(),
                        };
                    }
                }
            }
            Content::Walk { search, walk: Some(walk), second, .. } => {
                self.lay_walk(look, || search.value_of(node), walk, Some(second), node)
            }
            Content::Walk { search, optimum, walk: None, .. } => match self.problem.is_blocked(node) {
                false if search.value_of(node).is_some() => look.fill = theme::DONE,
                false if optimum.is_wrong_in(search, optimum.best_state(node)) => mark_wrong(look, true),
                false if optimum.best_value(node).is_none() && look.symbol != Icon::Wall => {
                    look.fill = theme::SEALED;
                    look.face = Face::Mark('░');
                }
                _ => {}
            },
            Content::Draft(preview) => self.lay_draft(look, preview, node),
            Content::Claim { review, optimum } => self.lay_claim(look, review, optimum, node),
        }
    }

    fn lay_view(&self, look: &mut Look, search: &Search, optimum: &Optimum, view: Overlay, node: Node, value: Value) {
        look.face = Face::of_value(self.problem, value);

        match view {
            Overlay::Frontier => {
                look.activity = match search.phase(node) {
                    Phase::Queued => Some(Activity::Queued),
                    Phase::QueuedAgain => Some(Activity::QueuedAgain),
                    Phase::Done | Phase::Untouched => None,
                };
                look.fill = look.activity.map_or(theme::DONE, Activity::paint);
            }
            Overlay::Heat => look.fill = heat_paint(optimum, value),
            Overlay::Reach => self.lay_reached(look, node),
            Overlay::Work => match search.pops(node) {
                0 => (look.fill, look.face) = (look.fill.mixed(theme::DONE, 35), Face::Count(0)),
                pops => (look.fill, look.face) = (work_paint(pops), Face::Count(pops)),
            },
        }
    }

    fn kind(&self, node: Node) -> Option<Kind> {
        self.problem.terrain(node).map(|terrain| terrain.kind)
    }

    fn lay_reached(&self, look: &mut Look, node: Node) {
        look.face = Face::None;
        look.is_region = true;
        look.fill = match self.kind(node) {
            Some(Kind::Partner) => theme::DONE,
            _ if look.guarded => theme::STOPPED,
            _ => theme::REACHED,
        };
    }

    /// Lays out a walk at this `second`. With no second, the whole route is shown as walked and there is no hero.
    fn lay_walk(
        &self,
        look: &mut Look,
        value: impl Fn() -> Option<Value>,
        walk: &Walk,
        second: Option<u32>,
        node: Node,
    ) {
        let Some(position) = walk.position_of(node) else { return };
        let hero = second.map(|second| (walk.moment(second), second));
        let is_passed = |position: usize| hero.is_none_or(|(moment, _)| position <= moment.position);
        look.fill = if is_passed(position) { theme::TRAIL } else { theme::AHEAD };
        look.face = match self.problem.measure() {
            Measure::MvLeft | Measure::Cost => value().map_or(Face::None, |value| Face::of_value(self.problem, value)),
            Measure::Seconds if is_passed(position) => Face::Number(walk.cleared_at(position).into()),
            Measure::Seconds => Face::Mark('•'),
        };
        let Some((moment, second)) = hero.filter(|_| is_passed(position)) else { return };
        let fight_left = if position == moment.position { moment.fight_left } else { 0 };
        if self.problem.hit_points(node) > 0 {
            look.symbol = Icon::Monster { hit_points: fight_left, full: self.problem.hit_points(node) };
        }
        if position == moment.position {
            let fighting = fight_left > 0 || matches!(moment.beat, Some(Beat::Fight { .. }));
            look.face = Face::Hero { fighting, second };
            look.fill = if fighting { theme::MONSTER } else { theme::HERO };
        }
    }

    fn lay_draft(&self, look: &mut Look, preview: &Preview, node: Node) {
        let (right, bfs) = (preview.optimum(), &preview.rival);
        match (&preview.walk, right.value_of(node)) {
            (Some(walk), _) => self.lay_walk(look, || right.value_of(node), walk, None, node),
            (None, Some(_)) if self.problem.has_goal() => look.fill = theme::DONE,
            (None, Some(value)) if self.problem.objective() == Objective::Costs => {
                look.face = Face::of_value(self.problem, value);
                look.fill = heat_paint(right, value);
            }
            (None, Some(_)) => {
                self.lay_reached(look, node);
                if bfs.value_of(node).is_none() && self.problem.counts_as_stop(node) {
                    mark_wrong(look, true);
                }
            }
            (None, None) => {}
        }
    }

    fn lay_claim(&self, look: &mut Look, review: &Review, optimum: &Optimum, node: Node) {
        let is_claimed = review.claimed.contains(&node);
        match self.problem.objective() {
            Objective::Stops => {
                if is_claimed {
                    look.fill = theme::REACHED;
                    look.is_region = true;
                } else if self.kind(node) == Some(Kind::You) {
                    // No answer stars the start, so it must not look like a difference.
                    self.lay_reached(look, node);
                }
                if is_claimed != optimum.can_stop(node) {
                    mark_wrong(look, !is_claimed);
                }
            }
            Objective::Route | Objective::Costs => {
                if is_claimed {
                    look.fill = theme::TRAIL;
                    look.face = Face::Mark('•');
                }
                if review.ruling.fault().is_some_and(|fault| fault.node == Some(node)) {
                    mark_wrong(look, false);
                }
            }
        }
    }
}

fn mark_wrong(look: &mut Look, missed: bool) {
    look.fill = theme::WRONG;
    look.is_wrong = true;
    look.is_region = false;
    if missed {
        look.face = Face::Missed;
    } else {
        look.flag = Some('✗');
    }
}
