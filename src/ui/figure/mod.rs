//! A graph as a textbook draws it, with circles and arrows. `export` turns it into SVG.
//!
//! The [`Plan`] says where everything stands, and is the same at every step. The rest says how it looks at one step.

mod curves;
mod plan;

use std::rc::Rc;

use kurbo::Rect;
use ratatui::style::{Color, Style};

pub(crate) use plan::{FONT_SIZE, Plan, text_width};

use crate::map::Graph;

pub(crate) struct Figure {
    pub plan: Rc<Plan>,
    pub nodes: Vec<FigureNode>,
    /// The edges in the order of [`Graph::listed`].
    pub edges: Vec<FigureEdge>,
    pub note: Option<Note>,
    /// The style of a name that is a number, which must not be taken for a weight.
    pub numbered_name: Style,
}

#[derive(Clone, Default)]
pub(crate) struct FigureNode {
    /// What stands in the circle.
    pub text: String,
    pub style: Style,
    /// The colour of the circle's outline, where that has something to say.
    pub ring: Option<Style>,
    /// A small mark, such as the tick of a node that is final.
    pub flag: Option<char>,
    pub is_start: bool,
    pub is_goal: bool,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct FigureEdge {
    pub line: Style,
    pub is_thick: bool,
    pub label: Style,
    pub points_forward: bool,
    pub points_back: bool,
}

/// A few words beside a node, such as `6→2`.
pub(crate) struct Note {
    pub area: Rect,
    pub text: String,
    pub style: Style,
}

impl Figure {
    /// The graph in black and white, with these `texts` in its circles.
    pub(crate) fn plain(graph: &Graph, plan: Rc<Plan>, texts: Vec<String>) -> Self {
        let mut nodes: Vec<FigureNode> =
            texts.into_iter().map(|text| FigureNode { text, ..FigureNode::default() }).collect();
        for start in graph.task.starts.iter() {
            nodes[start.index()].is_start = true;
        }
        for goal in graph.task.goals.iter() {
            nodes[goal.index()].is_goal = true;
        }
        let edge = FigureEdge { points_forward: graph.is_directed, ..FigureEdge::default() };
        let numbered_name = Style::new().bg(Color::Gray).bold();
        Self { edges: vec![edge; plan.edges.len()], plan, nodes, note: None, numbered_name }
    }
}
