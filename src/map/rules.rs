//! The rule sets by name, and what each means for reading and writing a map.

use super::{Moves, Size};
use crate::words::t;

/// A rule set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rules {
    /// HDU 3345, War Chess. A cell's value is the most MV left on arrival.
    Chess,
    /// HDU 1026, Ignatius and the Princess I. A cell's value is the seconds taken.
    Princess,
    /// Any other map, with a legend of its own. A cell's value is the least cost of reaching it.
    Grid,
    /// Nodes and edges. A node's value is its distance.
    Graph,
}

impl Rules {
    pub(crate) const ALL: [Self; 4] = [Self::Chess, Self::Princess, Self::Grid, Self::Graph];
    pub(crate) const OF_GRIDS: [Self; 3] = [Self::Chess, Self::Princess, Self::Grid];
    pub(crate) const JUDGED: [Self; 2] = [Self::Chess, Self::Princess];

    /// The name that `--rules` takes.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Chess => "chess",
            Self::Princess => "princess",
            Self::Grid => "grid",
            Self::Graph => "graph",
        }
    }

    pub(crate) fn title(self) -> String {
        t!("rules-title", rules = self.name())
    }

    /// Whether its maps have movement points and a symbol for the start, rather than a goal.
    pub(in crate::map) fn has_mv(self) -> bool {
        self == Self::Chess
    }

    /// Whether a judge fixes its symbols and its moves.
    pub(in crate::map) fn is_judged(self) -> bool {
        Self::JUDGED.contains(&self)
    }

    /// Whether each terrain has a name and a look of its own, rather than only a cost.
    pub(crate) fn names_terrains(self) -> bool {
        self.is_judged()
    }

    /// Refuses a setting that its maps have no use for.
    pub(crate) fn check_settings(self, mv: Option<u32>, moves: Option<Moves>) -> Result<(), NeedlessSetting> {
        match (mv, moves) {
            (Some(_), _) if !self.has_mv() => Err(NeedlessSetting::Mv),
            (_, Some(_)) if self != Self::Grid => Err(NeedlessSetting::Moves),
            _ => Ok(()),
        }
    }

    /// BFS is right on every generated map of fewer cells.
    pub(crate) fn least_area_to_fool_bfs(self) -> usize {
        if self.has_mv() { 5 } else { 4 }
    }

    /// The cells of a map of `size`, or the nodes and edges of a graph.
    pub(crate) fn extent(self, size: Size) -> usize {
        if self == Self::Graph { size.rows + size.cols } else { size.area() }
    }

    /// What the picker offers to generate: it fits an 80x24 screen.
    pub(crate) fn small_size(self) -> Size {
        if self == Self::Graph { Size::new(6, 9) } else { Size::new(9, 13) }
    }

    /// The usual symbol for a cell that is never entered.
    pub(crate) fn wall(self) -> u8 {
        if self == Self::Princess { b'X' } else { b'#' }
    }
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum NeedlessSetting {
    #[error("{}", t!("gen-needless-mv"))]
    Mv,
    #[error("{}", t!("gen-needless-moves"))]
    Moves,
}
