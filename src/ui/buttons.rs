//! The side panel of a graph's editor: what can be done with the selection, as lines that can be clicked.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::pen::{Pen, below};
use crate::app::App;
use crate::app::command::{Command, GraphCommand};
use crate::app::keys;
use crate::app::layout::{GENERAL_BUTTONS_ROW, Layout};
use crate::app::modes::edit::graph::GraphEditor;
use crate::words::{pad, t};

/// The longest key is `Enter`.
const KEY_WIDTH: u16 = 7;

pub(crate) fn draw(pen: &mut Pen<'_>, app: &App, editor: &GraphEditor, layout: &Layout, side: Rect) {
    let name = editor.selected_name();
    if let Some(from) = editor.new_edge_from {
        let inner = pen.section(side, &t!("new-edge-panel"));
        let text = t!("new-edge-ends", from = editor.graph.name(from), to = name);
        return pen.wrapped(inner, vec![Line::from(text)]);
    }
    let heading = if editor.selected_edge().is_some() { t!("edge-panel", name) } else { t!("node-panel", name) };
    pen.section(side, &heading);
    let general = pen.section(below(side, GENERAL_BUTTONS_ROW), &t!("graph-panel"));
    for (command, area) in layout.buttons(app) {
        let binding = keys::all().find(|binding| {
            binding.keys[0].1 == Command::Graph(command) && binding.context == keys::Context::GraphEditor
        });
        let key = pad(binding.map_or("", |binding| binding.label), KEY_WIDTH);
        pen.line(area, vec![Span::styled(key, pen.theme.key()), Span::raw(words(editor, command))]);
    }
    let hints = [t!("hint-select"), t!("hint-move")].map(|hint| Line::from(pen.prose(&hint)));
    pen.lines(below(general, editor.buttons()[1].len() as u16 + 1), hints);
}

/// What a button would do now.
fn words(editor: &GraphEditor, command: GraphCommand) -> String {
    let (graph, node) = (&editor.graph, editor.selected_node());
    match (command, editor.selected_edge()) {
        (GraphCommand::Change, Some(edge)) => t!("button-weight", weight = graph.number(edge.cost)),
        (GraphCommand::Change, None) => t!("button-rename"),
        (GraphCommand::AddEdge, _) => t!("button-add-edge"),
        (GraphCommand::Reverse, _) => t!("button-reverse"),
        (GraphCommand::Remove, _) => t!("button-delete"),
        (GraphCommand::Start, _) => t!("button-start"),
        (GraphCommand::Goal, _) => t!("button-goal", is_goal = node.is_some_and(|node| graph.task.goals.has(node))),
        (GraphCommand::Estimate, _) => match node.and_then(|node| graph.estimate(node)) {
            Some(estimate) => t!("button-change-estimate", estimate = graph.number(estimate)),
            None => t!("button-estimate"),
        },
        (GraphCommand::AddNode, _) => t!("button-add-node"),
        (GraphCommand::Direction, _) => t!("button-direction", is_directed = graph.is_directed),
        (GraphCommand::Select(_) | GraphCommand::Next(_) | GraphCommand::Move(_), _) => String::new(),
    }
}
