//! Another program's answer, beside the search.

use std::collections::HashSet;

use crate::app::player::Player;
use crate::judge::{Ruling, right_output};
use crate::map::Node;
use crate::words::Translated;

#[derive(Debug)]
pub(crate) struct Review {
    pub ruling: Translated<Ruling>,
    /// The cells that the program starred or walked.
    pub claimed: HashSet<Node>,
    /// What the program printed for the case, and what a right one does.
    pub own_lines: Vec<String>,
    pub right_lines: Vec<String>,
}

impl Review {
    pub(super) fn begin(ruling: Translated<Ruling>, player: &mut Player) -> Self {
        player.cursor = ruling.fault().and_then(|fault| fault.node);
        player.camera.lose_track();
        let right_lines = right_output(&ruling.map).lines().map(str::to_owned).collect();
        let own_lines = ruling.lines.iter().chain(&ruling.surplus).cloned().collect();
        let claimed = ruling.nodes.iter().copied().collect();
        Self { claimed, own_lines, right_lines, ruling }
    }
}
