//! The kinds of input with which a problem's limits are tested.

use crate::map::read::statement::Span;
use crate::words::t;

/// No input at the limits is smaller than this, unless its limits are.
const LEAST_SIZE: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Shape {
    Least,
    Random,
    /// The start is cut off from the goal, or from most nodes.
    CutOff,

    Chain,
    /// A chain whose nodes are numbered downwards, so that Bellman-Ford needs all its rounds.
    BackChain,
    Dense,
    Star,
    NegativeCycle,
    /// A long, narrow grid of nodes with uneven weights, which makes SPFA correct each node often.
    Lattice,
    /// Each step along a chain improves one node, which has edges to all the others.
    SpfaTrap,

    Row,
    Column,
    Open,
    Winding,
    /// Every cell is some terrain that is neither plain ground nor a wall.
    Crowded,
}

impl Shape {
    pub(crate) fn words(self) -> String {
        t!("input-shape", shape = <&str>::from(self))
    }
}

/// One size at which the shapes are tried: the limits, divided by a number. The first input that fails is then about
/// the smallest that does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Scale(pub usize);

impl Scale {
    pub(super) fn of(self, sizes: Sizes) -> usize {
        sizes.clamp((sizes.most / self.0).max(LEAST_SIZE))
    }
}

/// The values that one count of an input may have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Sizes {
    pub least: usize,
    pub most: usize,
}

impl Sizes {
    /// What the `span` of a limit says, or else what is `usual`. No more than `cap` are ever tried.
    pub(super) fn new(span: Span, usual: Self, cap: usize) -> Self {
        let count = |number: i64| usize::try_from(number).unwrap_or(0);
        let least = count(span.least.unwrap_or(span.clamp(usual.least as i64)));
        Self { least, most: span.most.map_or(usual.most, count).min(cap).max(least) }
    }

    pub(super) fn exactly(count: usize) -> Self {
        Self { least: count, most: count }
    }

    pub(super) fn clamp(self, count: usize) -> usize {
        count.max(self.least).min(self.most)
    }

    pub(super) fn contains(self, count: usize) -> bool {
        self.clamp(count) == count
    }
}
