//! The names over the layers of a map, and one cell's value in each of them.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::grid::{Content, GridScene};
use super::pen::{Pen, right_of};
use super::theme;
use crate::map::{Cell, Node};
use crate::rules::{States, Value};
use crate::search::{Optimum, Search};
use crate::words::{as_heading, pad, pad_left, t, width};

/// A cell's values are looked for in so many layers.
const MOST_LOOKED_AT: usize = 4096;

pub(super) fn heading(pen: &mut Pen<'_>, scene: &GridScene<'_>, area: Rect, is_alone: bool) {
    let Some(states) = scene.grid.states() else { return };
    let (stack, corner) = (states.stack, states.stack.node(scene.layer, Cell::default()));
    let floor = states.rules.floors.map(|_| t!("state-floor", floor = stack.floor_of(corner))).unwrap_or_default();
    let (name, all) = match scene.scene.content {
        Content::Run { optimum, .. } => (states.layer_name(corner), optimum.layers().len()),
        Content::Walk { walk: Some(walk), second, .. }
            if stack.floor_of(walk.moment(second).node) == stack.floor_of(corner) =>
        {
            (states.state_name(walk.moment(second).node), stack.floors)
        }
        _ => (floor, stack.floors),
    };
    if !name.is_empty() {
        pen.section(area, &as_heading(&name));
    }
    let (note, rest) = (format!(" {}", t!("one-layer-of", all)), right_of(area, width(&name) + 2));
    if is_alone && all > 1 && width(&note) <= rest.width {
        pen.put(area.right() - width(&note), area.y, &note, pen.theme.aside());
    }
}

/// The values of the place of `node` in every state that has one: a row each, or run together where the rows are few.
pub(super) fn values(
    pen: &mut Pen<'_>,
    states: &States,
    search: &Search,
    optimum: &Optimum,
    node: Node,
    area: Rect,
) -> u16 {
    let (stack, problem) = (states.stack, search.problem());
    let layers = optimum.layers().iter().take(MOST_LOOKED_AT);
    let nodes = layers.flat_map(|&layer| stack.nodes(layer, stack.on_floor(node))).chain([node]);
    let mut held: Vec<(Node, Value)> = nodes.filter_map(|node| Some((node, search.value_of(node)?))).collect();
    held.sort();
    held.dedup();
    let style = |own: Node| {
        if own == node { pen.theme.stroke(theme::LINK).patch(pen.theme.strong()) } else { Default::default() }
    };
    let name =
        |own: Node| Some(states.state_name(own)).filter(|name| !name.is_empty()).unwrap_or_else(|| t!("at-the-start"));
    if held.len() <= area.height.into() {
        let digits = held.iter().map(|&(_, value)| width(&problem.number(value))).max().unwrap_or(0) + 2;
        let names = held.iter().map(|&(own, _)| width(&name(own))).max().unwrap_or(0);
        let row = |&(own, value): &(Node, Value)| {
            let name = if names + digits <= area.width { pad(&name(own), names) } else { states.tag(own) };
            Line::styled(name + &pad_left(&problem.number(value), digits), style(own))
        };
        let rows: Vec<Line<'_>> = held.iter().map(row).collect();
        pen.lines(area, rows);
        return held.len() as u16;
    }
    // The one that is asked about comes first, and then the best.
    held.sort_by_key(|&(own, value)| (own != node, value));
    let tag = |own: Node| Some(states.tag(own)).filter(|tag| !tag.is_empty()).unwrap_or_else(|| name(own));
    let item = |&(own, value): &(Node, Value)| {
        Line::from(Span::styled(format!("{}: {}", tag(own), problem.number(value)), style(own)))
    };
    let items = held.iter().take(area.area() as usize).map(item).collect();
    pen.flow_counted(area, 2, items, held.len());
    area.height
}
