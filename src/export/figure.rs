//! A figure as SVG.

use kurbo::{Affine, CubicBez, ParamCurve, ParamCurveArclen, Point, Rect, Vec2};
use ratatui::buffer::Cell;
use ratatui::style::Style;

use super::colours::{Inks, Paper, hex};
use super::escaped;
use crate::ui::figure::{FONT_SIZE, Figure, FigureEdge, FigureNode, text_width};

/// The widths of a plain line and of one that stands out.
const THIN: f64 = 1.4;
const THICK: f64 = 3.4;
const ARROWHEAD: f64 = 11.0;
/// The distance is the largest text of the figure.
const DISTANCE_SIZE: f64 = 19.0;
/// The middle of a digit lies this part of the font's size above the baseline.
const MIDDLE_OF_TEXT: f64 = 0.36;

/// The elements of `figure`, scaled to stand in the middle of `room`, from the back to the front.
pub(super) fn elements(figure: &Figure, room: Rect, paper: Paper) -> Vec<String> {
    let plan = &figure.plan;
    let scale = (room.width() / plan.bounds.width()).min(room.height() / plan.bounds.height());
    let shift = room.center().to_vec2() - plan.bounds.center().to_vec2() * scale;
    let painter = Painter { paper, scale, transform: Affine::translate(shift) * Affine::scale(scale) };

    let edges = || plan.edges.iter().zip(&figure.edges);
    let mut elements: Vec<String> = edges().map(|(planned, edge)| painter.edge(planned.curve, edge)).collect();
    for (weight, edge) in plan.weights.iter().zip(&figure.edges) {
        elements.push(painter.label(weight.area, &weight.text.replace('-', "−"), edge.label));
    }
    for name in &plan.names {
        let style = if name.text.parse::<f64>().is_ok() { figure.numbered_name } else { Style::new().bold() };
        elements.push(painter.label(name.area, &name.text, style));
    }
    for (&centre, node) in plan.centres.iter().zip(&figure.nodes) {
        elements.push(painter.node(centre, plan.radius, node));
    }
    elements.extend(figure.note.iter().map(|note| painter.label(note.area, &note.text.replace('-', "−"), note.style)));
    // The characters around the figure want crisp edges, and a curve does not.
    elements.into_iter().map(|element| format!("<g shape-rendering='auto'>{element}</g>")).collect()
}

struct Painter {
    paper: Paper,
    scale: f64,
    /// From the units of the plan to pixels.
    transform: Affine,
}

impl Painter {
    fn inks(&self, style: Style) -> Inks {
        self.paper.inks(Cell::default().set_style(style))
    }

    fn point(&self, point: Point) -> String {
        let Point { x, y } = self.transform * point;
        format!("{x:.1} {y:.1}")
    }

    fn edge(&self, curve: CubicBez, edge: &FigureEdge) -> String {
        let (colour, line_width) = (hex(self.inks(edge.line).text), if edge.is_thick { THICK } else { THIN });
        let head_length = ARROWHEAD + if edge.is_thick { 2.0 } else { 0.0 };
        // The line stops inside its arrowhead, whose tip it would otherwise blunt.
        let cut = |curve: CubicBez| curve.inv_arclen(0.8 * head_length, 0.1).min(0.4);
        let reversed = CubicBez::new(curve.p3, curve.p2, curve.p1, curve.p0);
        let first = if edge.points_back { cut(curve) } else { 0.0 };
        let last = if edge.points_forward { 1.0 - cut(reversed) } else { 1.0 };
        let line = curve.subsegment(first..last);

        let [p0, p1, p2, p3] = [line.p0, line.p1, line.p2, line.p3].map(|point| self.point(point));
        let mut markup = format!(
            "<path d='M{p0}C{p1} {p2} {p3}' fill='none' stroke='{colour}' stroke-width='{:.1}'/>",
            line_width * self.scale
        );
        for (is_shown, tip, base) in [(edge.points_forward, curve.p3, line.p3), (edge.points_back, curve.p0, line.p0)] {
            if is_shown && tip != base {
                let back = (base - tip).normalize() * head_length;
                let aside = back.turn_90() * 0.42;
                let corners = [tip, tip + back + aside, tip + back - aside].map(|corner| self.point(corner));
                markup += &format!("<path d='M{}z' fill='{colour}'/>", corners.join("L"));
            }
        }
        markup
    }

    /// Text on a backdrop that hides the line under it.
    fn label(&self, area: Rect, text: &str, style: Style) -> String {
        let (inks, pixels) = (self.inks(style), self.transform.transform_rect_bbox(area));
        let backdrop = format!(
            "<rect x='{:.1}' y='{:.1}' width='{:.1}' height='{:.1}' rx='{:.1}' fill='{}'/>",
            pixels.x0,
            pixels.y0,
            pixels.width(),
            pixels.height(),
            4.0 * self.scale,
            hex(inks.fill)
        );
        backdrop + &self.text(area.center(), text, FONT_SIZE, inks)
    }

    fn text(&self, middle: Point, text: &str, size: f64, inks: Inks) -> String {
        let Point { x, y } = self.transform * (middle + Vec2::new(0.0, MIDDLE_OF_TEXT * size));
        let (size, weight) = (size * self.scale, if inks.bold { " font-weight='bold'" } else { "" });
        let (fill, text) = (hex(inks.text), escaped(text));
        format!(
            "<text x='{x:.1}' y='{y:.1}' font-size='{size:.1}' text-anchor='middle' fill='{fill}'{weight}>{text}</text>"
        )
    }

    fn circle(&self, centre: Point, radius: f64, paint: &str) -> String {
        let Point { x, y } = self.transform * centre;
        format!("<circle cx='{x:.1}' cy='{y:.1}' r='{:.1}' {paint}/>", radius * self.scale)
    }

    /// A start has a second ring, and a goal a broken one.
    fn node(&self, centre: Point, radius: f64, node: &FigureNode) -> String {
        let (inks, plain) = (self.inks(node.style.bold()), self.inks(Style::new()));
        let outline = |style: Style, line_width: f64| {
            format!("stroke='{}' stroke-width='{:.1}'", hex(self.inks(style).text), line_width * self.scale)
        };
        let thin = outline(Style::new(), THIN);
        let mut markup = String::new();
        if node.is_start || node.is_goal {
            let dashes =
                if node.is_start { String::new() } else { format!(" stroke-dasharray='{:.1}'", 4.0 * self.scale) };
            markup += &self.circle(centre, radius - 0.5, &format!("fill='{}' {thin}{dashes}", hex(plain.fill)));
        }
        let inner = if node.is_start || node.is_goal { radius - 4.0 } else { radius - 0.5 };
        let rim = node.ring.map_or(thin, |style| outline(style, THICK));
        markup += &self.circle(centre, inner, &format!("fill='{}' {rim}", hex(inks.fill)));
        if !node.text.is_empty() {
            let size = DISTANCE_SIZE.min(FONT_SIZE * (2.0 * inner - 5.0) / text_width(&node.text));
            markup += &self.text(centre, &node.text.replace('-', "−"), size, inks);
        }
        if let Some(flag) = node.flag {
            let badge = centre + Vec2::new(0.72, 0.72) * radius;
            markup += &self.circle(badge, 7.0, &format!("fill='{}'", hex(plain.text)));
            markup += &self.text(badge, &flag.to_string(), 13.0, Inks { text: plain.fill, ..inks });
        }
        markup
    }
}
