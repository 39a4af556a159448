//! A row for each node, with its value, its parent and its edges. It serves a graph of any size.

use std::ops::Range;

use ratatui::layout::Rect;
use ratatui::style::Modifier;
use ratatui::text::{Line, Span};

use super::look::{EdgeLook, GraphScene, NodeLook};
use crate::app::Overlay;
use crate::app::layout::distance_width;
use crate::map::Node;
use crate::ui::grid::{self, Content};
use crate::ui::pen::{Pen, right_of, row};
use crate::ui::theme;
use crate::words::{pad, pad_left, t, width};

/// A longer name is cut.
const MOST_NAME: u16 = 14;
/// With fewer columns left for the edges, the parents are left out.
const LEAST_EDGE_COLUMNS: u16 = 18;
/// A list at least this wide has more room between its columns.
const WIDE_LIST: u16 = 60;
/// No edge takes fewer columns, with its gap.
const LEAST_EDGE_WIDTH: u16 = 7;

pub(super) fn draw(pen: &mut Pen<'_>, scene: &GraphScene<'_>, area: Rect, rows: Range<usize>, pitch: u16) {
    let (theme, graph) = (pen.theme, scene.graph);
    let nodes: Vec<(Node, NodeLook)> = rows.map(Node::new).map(|node| (node, scene.node(node))).collect();
    let values = match scene.scene.content {
        Content::Run { view: Overlay::Work, search, .. } if search.algorithm().has_queue() => t!("label-pops"),
        Content::Run { view: Overlay::Work, .. } => t!("label-turns"),
        Content::Run { view: Overlay::Reach, .. } => t!("shade-reached"),
        _ => t!("list-distance"),
    };
    let headings = [t!("list-node"), values, t!("list-parent")];
    let names = nodes.iter().map(|(node, _)| *node).chain([Node::new(graph.node_count() - 1)]);
    let name_width = names.map(|node| width(&graph.name(node))).max().unwrap_or(0).min(MOST_NAME);
    let values = nodes.iter().map(|(_, node)| width(&scene.text(theme, node.shown)));
    // A value has a column on each side for a bracket or a flag.
    let needed = [name_width, values.fold(distance_width(graph), u16::max) + 2, name_width];
    let gap = 1 + u16::from(area.width >= WIDE_LIST);
    let [name, value, parent] = [0, 1, 2].map(|at| needed[at].max(width(&headings[at])) + gap);
    let has_parents =
        matches!(scene.scene.content, Content::Run { .. }) && name + value + parent + LEAST_EDGE_COLUMNS <= area.width;
    let edges_at = name + value + if has_parents { parent } else { 0 };

    let heading = pad(&headings[0], name)
        + &pad(&headings[1], value)
        + &if has_parents { pad(&headings[2], parent) } else { String::new() };
    pen.line(row(area, 0), Span::styled(heading + &t!("list-edges"), theme.aside()));
    let more = graph.node_count() - nodes.len();
    if more > 0 {
        pen.line(row(area, nodes.len() as u16 + 1), Span::styled(t!("list-rest", more), theme.aside()));
    }
    for (y, (node, NodeLook { look, shown })) in (1..).zip(nodes) {
        let line = row(area, y * pitch);
        let style = if scene.scene.cursor == Some(node) { theme.chip(theme::CURSOR) } else { theme.strong() };
        pen.line(Rect { width: (name - gap).min(line.width), ..line }, Span::styled(graph.name(node), style));
        let is_told = look.active_paint() == look.fill && !theme.needs_brackets();
        let [open, close] = look.activity.filter(|_| !is_told).map_or([' '; 2], |activity| activity.brackets());
        let text = Some(scene.text(theme, shown)).filter(|_| !look.is_region);
        let text = text.unwrap_or_else(|| grid::region_glyph(theme).repeat((value - gap - 2).into()));
        let text = format!("{open}{}{}", pad_left(&text, value - gap - 2), look.flag.unwrap_or(close));
        pen.line(right_of(line, name), Span::styled(text, theme.fill(look.fill).add_modifier(Modifier::BOLD)));
        if let Some(from) = scene.search().filter(|_| has_parents).and_then(|search| search.parent(node)) {
            pen.line(Rect { width: parent - gap, ..right_of(line, name + value) }, graph.name(from));
        }
        draw_edges(pen, scene, node, right_of(line, edges_at));
    }
}

/// Draws as many edges of `from` as fit, and counts the rest. The edge that is being examined is always among them.
fn draw_edges(pen: &mut Pen<'_>, scene: &GraphScene<'_>, from: Node, line: Rect) {
    let (theme, graph, edges) = (pen.theme, scene.graph, scene.graph.edges_from(from));
    let selected = scene
        .selected
        .and_then(|_| edges.iter().position(|edge| scene.edge(from, edge.head(), edge.cost) == EdgeLook::Selected));
    let lit = scene.in_hand.filter(|relax| relax.from == from).map(|relax| relax.edge.0).or(selected);
    let callout = match scene.scene.content {
        Content::Run { shown: Some(relax), view: Overlay::Frontier | Overlay::Heat, .. } if relax.from == from => {
            grid::callout_words(scene.scene.problem, &relax, |value| graph.number(value))
                .map(|([long, _], paint)| pen.chip(&long, paint))
        }
        _ => None,
    };
    let item = |at: usize| {
        let (to, cost) = (edges[at].head(), edges[at].cost);
        let look = match scene.edge(from, to, cost) {
            EdgeLook::InHand if lit.is_some_and(|lit| lit != at) => EdgeLook::Plain,
            look => look,
        };
        let plain = if look == EdgeLook::Plain { Default::default() } else { look.line(theme).patch(theme.strong()) };
        let edge = Span::styled(
            format!("→{}({})", graph.name(to), graph.number(cost)),
            look.chip().map_or(plain, |paint| theme.chip(paint)),
        );
        Line::from_iter([edge].into_iter().chain(callout.clone().filter(|_| lit == Some(at))))
    };
    let more = |count: usize| (count > 0).then(|| Line::styled(t!("queue-more", more = count), theme.aside()));
    let most = usize::from(line.width / LEAST_EDGE_WIDTH + 1).min(edges.len());
    for count in (1..=most).rev() {
        let first = (lit.unwrap_or(0) / count * count).min(edges.len() - count);
        let items: Vec<Line<'_>> = more(first)
            .into_iter()
            .chain((first..first + count).map(item))
            .chain(more(edges.len() - first - count))
            .collect();
        if items.iter().map(|item| item.width() + 1).sum::<usize>() <= usize::from(line.width) + 1 || count == 1 {
            return pen.flow(line, 1, items);
        }
    }
}
