//! What to run, and how to show it.

use std::sync::Arc;

use crate::map::{Map, Node};
use crate::rules::{Direction, Problem};
use crate::search::Algorithm;
use crate::teach::View;

/// The views that show the search itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Overlay {
    Frontier,
    Heat,
    Reach,
    Work,
}

impl From<Overlay> for View {
    fn from(overlay: Overlay) -> Self {
        [Self::Frontier, Self::Heat, Self::Reach, Self::Work][overlay as usize]
    }
}

impl View {
    pub(super) fn overlay(self) -> Option<Overlay> {
        [Overlay::Frontier, Overlay::Heat, Overlay::Reach, Overlay::Work]
            .into_iter()
            .find(|&overlay| self == overlay.into())
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Setup {
    /// One, or up to three side by side.
    pub algorithms: Vec<Algorithm>,
    pub direction: Direction,
    pub textbook: bool,
    pub view: View,
    /// The step, or the beat of the path view.
    pub position: u64,
    pub cursor: Option<Node>,
}

impl Default for Setup {
    fn default() -> Self {
        Self {
            algorithms: vec![Algorithm::Spfa],
            direction: Direction::Forward,
            textbook: false,
            view: View::default(),
            position: 0,
            cursor: None,
        }
    }
}

impl Setup {
    /// The algorithms that the first run can change to: those that suit `problem`, and that no other run has.
    pub(in crate::app) fn choices(&self, problem: &Problem) -> Vec<Algorithm> {
        let mut choices = Algorithm::listed_for(problem);
        choices.retain(|algorithm| !self.algorithms[1..].contains(algorithm));
        choices
    }

    /// This setup at step 0, with other algorithms.
    pub(crate) fn running(self, algorithms: Vec<Algorithm>) -> Self {
        Self { algorithms, position: 0, ..self }
    }

    pub(crate) fn with_first(&self, algorithm: Algorithm) -> Self {
        let mut setup = Self { position: 0, ..self.clone() };
        setup.algorithms[0] = algorithm;
        setup
    }

    /// A search that the map can fool, beside one that it should not; or else only the last of the runs that stand side by side.
    pub(crate) fn toggling_compare(self, problem: &Problem) -> Self {
        match self.algorithms[..] {
            [_, .., last] => self.running(vec![last]),
            _ => self.running(Algorithm::rivals(problem).into()),
        }
    }

    /// A map with no goal is searched forward.
    pub(super) fn problem(&self, map: &Arc<Map>) -> Arc<Problem> {
        Arc::new(Problem::new(map, self.direction).unwrap_or_else(|| Problem::forward(map)).by_textbook(self.textbook))
    }

    /// An algorithm that is right on this map stands in for any that cannot run on it.
    pub(super) fn algorithms_for(&self, problem: &Problem) -> Vec<Algorithm> {
        let stand_in = if problem.has_negative_edge() { Algorithm::Spfa } else { Algorithm::Dijkstra };
        let mut algorithms = Vec::new();
        for &algorithm in &self.algorithms {
            let algorithm = algorithm.policy().unmet_need(problem).map_or(algorithm, |_| stand_in);
            if !algorithms.contains(&algorithm) {
                algorithms.push(algorithm);
            }
        }
        algorithms
    }
}
