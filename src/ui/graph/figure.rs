//! The painter for pictures. It leaves the characters of its room blank, and hands over a figure to be laid on them.

use ratatui::layout::{Rect, Size};
use ratatui::style::Style;

use super::look::{Callout, EdgeLook, EdgeView, End, GraphScene, NodeLook};
use crate::app::layout::GraphPane;
use crate::map::Node;
use crate::ui::figure::{Figure, FigureEdge, FigureNode, Note, Plan};
use crate::ui::pen::Pen;
use crate::ui::{CHARACTER, theme};

pub(super) fn draw(pen: &mut Pen<'_>, scene: &GraphScene<'_>, pane: &GraphPane) {
    let (theme, Rect { width, height, .. }) = (pen.theme, pane.room);
    let Some(plan) = Plan::of(&pane.graph, Size::new(width * CHARACTER.width, height * CHARACTER.height)) else {
        return;
    };
    let node = |node: Node| {
        let NodeLook { look, shown } = scene.node(node);
        let activity = look.activity.map(|activity| activity.paint()).filter(|&paint| paint != look.fill);
        FigureNode {
            text: scene.text(theme, shown),
            style: theme.fill(look.fill),
            ring: (scene.scene.cursor == Some(node)).then_some(theme::CURSOR).or(activity).map(|ink| theme.stroke(ink)),
            flag: look.flag,
            is_start: scene.end(node) == Some(End::Start),
            is_goal: scene.scene.problem.is_target(node),
        }
    };
    let edge = |view: EdgeView| FigureEdge {
        line: view.look.line(theme),
        is_thick: view.look != EdgeLook::Plain,
        label: view.look.chip().map_or(Style::new(), |paint| theme.chip(paint)),
        points_forward: view.points_forward,
        points_back: view.points_back,
    };
    let note = |Callout { node, text, paint, .. }: Callout| Note {
        area: plan.beside(node, &text),
        text,
        style: theme.chip(paint),
    };
    let figure = Figure {
        nodes: pane.nodes().map(node).collect(),
        edges: scene.edges().into_iter().map(edge).collect(),
        note: scene.callout().map(note),
        numbered_name: theme.chip(theme::QUIET),
        plan,
    };
    pen.figures.push((pane.room, figure));
}
