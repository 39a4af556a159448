//! Nodes as tiles, and edges as lines with an arrowhead and a cost.

use ratatui::layout::{Position, Rect, Size};
use ratatui::style::{Modifier, Style};

use super::look::{EdgeLook, GraphScene, NodeLook, Shown};
use crate::app::Overlay;
use crate::app::layout::{Drawing, DrawnEdge};
use crate::map::Node;
use crate::ui::grid::{self, Content};
use crate::ui::pen::{Pen, row};
use crate::ui::theme;
use crate::words::{t, width};

/// The rows that block digits need.
const DIGIT_ROWS: u16 = 3;

pub(super) fn draw(pen: &mut Pen<'_>, scene: &GraphScene<'_>, drawing: &Drawing) {
    let looks = |edge: &DrawnEdge| {
        let back = if scene.graph.is_directed { EdgeLook::Plain } else { scene.edge(edge.to, edge.from, edge.cost) };
        [scene.edge(edge.from, edge.to, edge.cost), back]
    };
    let mut edges: Vec<(&DrawnEdge, [EdgeLook; 2])> = drawing.edges.iter().map(|edge| (edge, looks(edge))).collect();
    edges.sort_by_key(|(_, [forth, back])| *forth.max(back));
    for &(edge, looks) in &edges {
        draw_edge(pen, scene, drawing, edge, looks);
    }
    for (row, &tile) in drawing.tiles.iter().enumerate() {
        draw_node(pen, scene, Node::new(row), tile);
    }
    let said = match (scene.scene.content, scene.cycle) {
        (Content::Run { shown: Some(relax), view: Overlay::Frontier | Overlay::Heat, .. }, _) => {
            grid::callout_words(scene.scene.problem, &relax, |value| scene.graph.number(value))
                .map(|([long, _], paint)| (relax.to, long, paint))
        }
        (Content::Run { .. } | Content::Walk { .. }, Some(cycle)) => {
            Some((cycle.nodes[0], t!("callout-lap", cost = scene.graph.number(cycle.cost)), theme::AGAIN))
        }
        _ => None,
    };
    if let Some((node, text, paint)) = said
        && let Some(place) = drawing.beside(node, width(&text) + 2)
    {
        pen.line(place, pen.chip(&text, paint));
    }
}

/// The arrowhead at `at` that points into `tile`.
fn arrowhead(at: Position, tile: Rect) -> &'static str {
    let side = |at: u16, first: u16, end: u16| usize::from(at >= first) + usize::from(at >= end);
    [["↘", "▼", "↙"], ["▶", " ", "◀"], ["↗", "▲", "↖"]][side(at.y, tile.y, tile.bottom())]
        [side(at.x, tile.x, tile.right())]
}

/// An undirected edge has an arrowhead only while it is taken in one direction.
fn draw_edge(
    pen: &mut Pen<'_>,
    scene: &GraphScene<'_>,
    drawing: &Drawing,
    edge: &DrawnEdge,
    [forth, back]: [EdgeLook; 2],
) {
    let (theme, look) = (pen.theme, forth.max(back));
    for mark in &edge.marks {
        let glyph = if look == EdgeLook::Plain { mark.thin } else { mark.thick };
        pen.put(mark.at.x, mark.at.y, &glyph.to_string(), look.line(theme));
    }
    let ends = [(edge.marks.last(), edge.to, forth), (edge.marks.first(), edge.from, back)];
    for (at, (mark, node, own)) in ends.into_iter().enumerate() {
        let is_headed = if scene.graph.is_directed { at == 0 } else { own == look && look != EdgeLook::Plain };
        if let Some(mark) = mark.filter(|_| is_headed) {
            pen.put(mark.at.x, mark.at.y, arrowhead(mark.at, drawing.tiles[node.index()]), look.line(theme));
        }
    }
    let style = look.chip().map_or(Style::reset().patch(theme.strong()), |paint| theme.chip(paint));
    pen.put(edge.label.x.saturating_sub(1), edge.label.y, &format!(" {} ", scene.graph.number(edge.cost)), style);
}

fn draw_node(pen: &mut Pen<'_>, scene: &GraphScene<'_>, node: Node, tile: Rect) {
    let (theme, NodeLook { look, shown }) = (pen.theme, scene.node(node));
    let (face, plain) = (Rect { height: tile.height - 1, ..tile }, theme.fill(look.fill));
    let middle = row(face, (face.height - 1) / 2);
    pen.flood(face, if look.is_region { grid::region_glyph(theme) } else { " " }, plain);
    let text = scene.text(theme, shown);
    let room = Size::new(2 * face.width - 4, 2 * face.height - 1);
    let scale = grid::digits::scale(width(&text).max(2), room.width, room.height);
    match grid::digits::picture(&text, room, scale, theme.ascii)
        .filter(|_| face.height >= DIGIT_ROWS && !text.is_empty())
    {
        Some(picture) => picture.draw(pen, face, 2 * face.height, plain),
        None if shown == Shown::Distance(None) && look.activity.is_none() && !look.is_wrong => {
            pen.centred(middle, &text, theme.colours(look.fill.faint_ink(), look.fill))
        }
        None => pen.centred(middle, &text, plain.add_modifier(Modifier::BOLD)),
    }
    let is_told = look.active_paint() == look.fill && !theme.needs_brackets();
    match (look.activity.filter(|_| !is_told && !look.is_wrong), look.flag) {
        (Some(activity), _) => {
            for (x, bracket) in [face.x, face.right() - 1].into_iter().zip(activity.brackets()) {
                pen.put(x, middle.y, &bracket.to_string(), theme.fill(activity.paint()).add_modifier(Modifier::BOLD));
            }
        }
        (None, Some(flag)) => pen.put(face.right() - 1, face.y, &flag.to_string(), plain),
        (None, None) => {}
    }

    let (name, band) = (scene.graph.name(node), row(tile, face.height));
    let (paint, end) = match (scene.is_start(node), scene.scene.problem.is_target(node)) {
        (true, _) => (theme::HERO, Some('S')),
        (_, true) => (theme::PRINCESS, Some('G')),
        _ => (theme::QUIET, None),
    };
    // A bare number could be taken for the distance.
    let short = if name.starts_with(|c: char| c.is_ascii_digit()) { format!("#{name}") } else { name.clone() };
    let forms = match end {
        Some(glyph) => [format!("{name} {}", t!("tile-word", glyph = glyph.to_string())), format!("{short} {glyph}")],
        None => [scene.scene.problem.name(node), short],
    };
    let style = theme.chip(if scene.scene.cursor == Some(node) { theme::CURSOR } else { paint });
    pen.flood(band, " ", style);
    pen.centred(band, &forms.into_iter().find(|form| width(form) <= band.width).unwrap_or(name), style);
    if scene.scene.cursor == Some(node) && theme.needs_brackets() {
        pen.put(band.x, band.y, "▶", style);
    }
}
