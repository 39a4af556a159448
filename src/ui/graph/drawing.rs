//! The terminal's painter: nodes as boxes, and edges as lines with an arrowhead and a weight.

use ratatui::layout::{Rect, Size};
use ratatui::style::{Modifier, Style};

use super::look::{Callout, EdgeLook, EdgeView, GraphScene, NodeLook, Shown};
use crate::app::layout::{Drawing, DrawnEdge, Heading, Stroke};
use crate::map::Node;
use crate::ui::grid;
use crate::ui::pen::{Pen, below, row};
use crate::ui::theme;
use crate::words::{shortened, width};

/// The rows that block digits need.
const DIGIT_ROWS: u16 = 3;

pub(super) fn draw(pen: &mut Pen<'_>, scene: &GraphScene<'_>, drawing: &Drawing) {
    let mut edges: Vec<(&DrawnEdge, EdgeView)> = drawing.edges.iter().zip(scene.edges()).collect();
    // Where two lines cross, the one that matters more passes over the other.
    edges.sort_by_key(|(_, view)| view.look);
    for (edge, view) in edges {
        draw_edge(pen, scene, edge, view);
    }

    let mut callout = scene.callout();
    for (node, &area) in Node::all(drawing.boxes.len()).zip(&drawing.boxes) {
        // A correction stands in the box itself where it fits, in place of the new distance.
        let fits = |own: &mut Callout| {
            own.node == node && own.is_correction && width(&own.text) <= area.width - 2 && area.height <= DIGIT_ROWS
        };
        draw_distance(pen, scene, node, below(area, 1), callout.take_if(fits).map(|own| own.text));
        draw_name(pen, scene, node, row(area, 0));
    }
    if let Some(Callout { node, text, paint, .. }) = callout
        && let Some(place) = drawing.beside(node, width(&text) + 2)
    {
        pen.line(place, pen.chip(&text, paint));
    }
}

fn line_glyph(Stroke { enters, leaves, .. }: Stroke, is_thick: bool) -> &'static str {
    use Heading::{Down, Left, Right, Up};
    let [thin, thick] = match (enters, leaves) {
        (Up, Right) | (Left, Down) => ["╭", "┏"],
        (Up, Left) | (Right, Down) => ["╮", "┓"],
        (Down, Right) | (Left, Up) => ["╰", "┗"],
        (Down, Left) | (Right, Up) => ["╯", "┛"],
        (Left | Right, _) => ["─", "━"],
        (Up | Down, _) => ["│", "┃"],
    };
    if is_thick { thick } else { thin }
}

fn arrowhead(heading: Heading) -> &'static str {
    match heading {
        Heading::Up => "▲",
        Heading::Down => "▼",
        Heading::Left => "◀",
        Heading::Right => "▶",
    }
}

fn draw_edge(pen: &mut Pen<'_>, scene: &GraphScene<'_>, edge: &DrawnEdge, view: EdgeView) {
    let (theme, style) = (pen.theme, view.look.line(pen.theme));
    for &stroke in &edge.strokes {
        pen.put(stroke.at.x, stroke.at.y, line_glyph(stroke, view.look != EdgeLook::Plain), style);
    }
    if let Some(last) = edge.strokes.last().filter(|_| view.points_forward) {
        pen.put(last.at.x, last.at.y, arrowhead(last.leaves), style);
    }
    if let Some(first) = edge.strokes.first().filter(|_| view.points_back) {
        pen.put(first.at.x, first.at.y, arrowhead(first.enters.opposite()), style);
    }
    let style = view.look.chip().map_or(Style::reset().patch(theme.strong()), |paint| theme.chip(paint));
    let [open, close] = if view.look == EdgeLook::Selected && theme.needs_brackets() { ['[', ']'] } else { [' '; 2] };
    pen.put(edge.label.x, edge.label.y, &format!("{open}{}{close}", scene.graph.number(view.cost)), style);
}

fn draw_distance(pen: &mut Pen<'_>, scene: &GraphScene<'_>, node: Node, face: Rect, correction: Option<String>) {
    let (theme, NodeLook { look, shown }) = (pen.theme, scene.node(node));
    let (middle, plain) = (row(face, (face.height - 1) / 2), theme.fill(look.fill));
    pen.flood(face, if look.is_region { grid::region_glyph(theme) } else { " " }, plain);
    let text = correction.unwrap_or_else(|| scene.text(theme, shown));
    // Only a negative cycle can make a distance outgrow its box. Part of a number would be another number.
    let text = if width(&text) <= face.width - 2 { text } else { "…".to_owned() };
    let room = Size::new(2 * face.width - 4, 2 * face.height - 1);
    let scale = grid::digits::scale(width(&text).max(2), room.width, room.height);
    let large = grid::digits::picture(&text, room, scale, theme.ascii);
    match large.filter(|_| face.height >= DIGIT_ROWS && !text.is_empty()) {
        Some(picture) => picture.draw(pen, face, 2 * face.height, plain),
        None if shown == Shown::Distance(None) && look.activity.is_none() && !look.is_wrong => {
            pen.centred(middle, &text, theme.colours(look.fill.faint_ink(), look.fill))
        }
        None => pen.centred(middle, &text, plain.add_modifier(Modifier::BOLD)),
    }
    let is_told = look.active_paint() == look.fill && !theme.needs_brackets();
    match (look.activity.filter(|_| !is_told), look.flag) {
        (Some(activity), _) => {
            for (x, bracket) in [face.x, face.right() - 1].into_iter().zip(activity.brackets()) {
                pen.put(x, middle.y, &bracket.to_string(), theme.fill(activity.paint()).add_modifier(Modifier::BOLD));
            }
        }
        (None, Some(flag)) => pen.put(face.right() - 1, face.y, &flag.to_string(), plain),
        (None, None) => {}
    }
}

fn draw_name(pen: &mut Pen<'_>, scene: &GraphScene<'_>, node: Node, band: Rect) {
    let (theme, end, has_cursor) = (pen.theme, scene.end(node), scene.scene.cursor == Some(node));
    let style = theme.chip(if has_cursor { theme::CURSOR } else { end.map_or(theme::QUIET, |end| end.paint()) });
    pen.flood(band, " ", style);
    pen.centred(band, &shortened(&scene.graph.name(node), band.width - 2), style);
    if has_cursor && theme.needs_brackets() {
        pen.put(band.right() - 1, band.y, "◀", style);
    }
    if let Some(end) = end {
        pen.put(band.x, band.y, end.mark(), style);
    }
}
