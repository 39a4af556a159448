//! A path, and how one is traced along parent links.

use std::iter;

use crate::map::{Cell, Node, Size};
use crate::rules::{Direction, Problem};

/// The nodes that are walked, from the start on. There is at least one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Route(pub Vec<Node>);

/// One move of a walk, or one second of a fight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Beat<T = Node> {
    Move { from: T, to: T },
    Fight { at: T },
}

impl Beat {
    /// This beat in the cells of a map of `size`, as the judge prints it.
    #[inline]
    pub(crate) fn in_cells(self, size: Size) -> Beat<Cell> {
        match self {
            Self::Move { from, to } => Beat::Move { from: size.cell(from.index()), to: size.cell(to.index()) },
            Self::Fight { at } => Beat::Fight { at: size.cell(at.index()) },
        }
    }
}

impl Route {
    /// Follows the parent links from `end` to an origin. It gives `None` if they lead round a negative cycle instead.
    pub(super) fn traced(problem: &Problem, end: Node, parent: impl Fn(Node) -> Option<Node>) -> Option<Self> {
        let mut ancestors = iter::successors(Some(end), |&node| parent(node));
        let mut nodes: Vec<Node> = ancestors.by_ref().take(problem.node_count()).collect();
        if problem.direction() == Direction::Forward {
            nodes.reverse();
        }
        ancestors.next().is_none().then_some(Self(nodes))
    }

    pub(crate) fn beats<'a>(&'a self, problem: &'a Problem) -> impl Iterator<Item = Beat> + 'a {
        self.0.windows(2).flat_map(|pair| {
            let fight = iter::repeat_n(Beat::Fight { at: pair[1] }, problem.hit_points(pair[1]) as usize);
            iter::once(Beat::Move { from: pair[0], to: pair[1] }).chain(fight)
        })
    }
}
