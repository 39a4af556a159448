//! Where the circles, the curves and the words of a figure stand.
//!
//! Circles and letters have a fixed size in the plan's own units. The nodes are spread over an ever larger sheet until
//! nothing covers anything else, and that sheet is then scaled to the room.

use std::f64::consts::TAU;
use std::rc::Rc;
use std::sync::Arc;

use kurbo::{CubicBez, ParamCurve, ParamCurveArclen, ParamCurveExtrema, Point, Rect, Size, Vec2};

use super::curves::curves;
use crate::app::layout::{Memo, distance_width};
use crate::map::{Cell, Graph, ListedEdge, Node};
use crate::words::{shortened, width};

pub(crate) const FONT_SIZE: f64 = 16.0;
/// The font has one width for all letters, which is this part of its size.
const LETTER_WIDTH: f64 = 0.6;
const TEXT_HEIGHT: f64 = 18.0;
const RADII: [f64; 2] = [20.0, 30.0];
/// The second ring of a start or a goal lies within so much of its circle.
const RING: f64 = 5.0;
const MOST_NAME: u16 = 20;
/// The first sheet is at least this large, so that a small graph has no huge circles.
const LEAST_SHEET: Size = Size::new(360.0, 290.0);
const GROWTH: f64 = 1.08;
const MOST_GROWTHS: usize = 36;
/// Neighbouring rows or columns of nodes stand at most so far apart on the first sheet.
const MOST_PITCH: f64 = 190.0;
/// An edge needs so much length for its arrowhead. One that is short may have its weight at its side.
const LEAST_EDGE: f64 = 20.0;
const SHORT_EDGE: f64 = 70.0;
/// A line is checked at points that lie so far apart.
const DOT_SPACING: f64 = 4.0;

thread_local! {
    static PLANS: Memo<Option<Rc<Plan>>> = const { Memo::new() };
}

pub(crate) struct Plan {
    /// The part of the sheet that is shown. It has the shape of the room, and the figure stands in its middle.
    pub bounds: Rect,
    pub radius: f64,
    pub centres: Vec<Point>,
    pub names: Vec<Label>,
    /// The edges in the order of [`Graph::listed`].
    pub edges: Vec<PlannedEdge>,
    pub weights: Vec<Label>,
}

pub(crate) struct PlannedEdge {
    pub curve: CubicBez,
    /// Points along the curve, and the box around them.
    dots: Vec<Point>,
    extent: Rect,
}

pub(crate) struct Label {
    pub text: String,
    pub area: Rect,
}

/// What a label would cover in some place. The fields are compared in this order.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Overlap {
    circles: usize,
    labels: usize,
    lines: usize,
    /// Whether a weight stands beside its line, and not on it.
    is_aside: bool,
    /// Lines that it only comes near to.
    near_lines: usize,
}

pub(crate) fn text_width(text: &str) -> f64 {
    f64::from(width(text)) * LETTER_WIDTH * FONT_SIZE
}

fn label_size(text: &str) -> Size {
    Size::new(text_width(text) + 7.0, TEXT_HEIGHT)
}

impl Plan {
    /// The plan for a `room` of so many pixels. A graph that is too large for a figure has none.
    pub(crate) fn of(graph: &Arc<Graph>, room: ratatui::layout::Size) -> Option<Rc<Self>> {
        let places = graph.placements().first()?;
        let size = Size::new(room.width.max(1).into(), room.height.max(1).into());
        PLANS.with(|plans| plans.get(graph, room, || Self::smallest_clear(graph, places, size).map(Rc::new)))
    }

    /// The plan on the first sheet where nothing is covered, or else the one where least is.
    fn smallest_clear(graph: &Graph, places: &[Cell], room: Size) -> Option<Self> {
        let first_sheet = room * (LEAST_SHEET.width / room.width).max(LEAST_SHEET.height / room.height);
        let mut best: Option<(usize, Self)> = None;
        for growths in 0..=MOST_GROWTHS {
            let (flaws, plan) = Self::on_sheet(graph, places, first_sheet, GROWTH.powi(growths as i32));
            if best.as_ref().is_none_or(|(least, _)| flaws < *least) {
                best = Some((flaws, plan));
            }
            if flaws == 0 {
                break;
            }
        }
        best.map(|(_, plan)| plan)
    }

    /// Gives the number of flaws too. A weight on a circle or another weight outweighs any number of weights on lines.
    fn on_sheet(graph: &Graph, places: &[Cell], first_sheet: Size, growth: f64) -> (usize, Self) {
        let radius =
            (f64::from(distance_width(graph)) * LETTER_WIDTH * FONT_SIZE / 2.0 + 3.0).clamp(RADII[0], RADII[1]);
        // The margin is for the outermost circles and their names.
        let margin = Size::new(2.0 * (radius + TEXT_HEIGHT), 2.0 * (radius + TEXT_HEIGHT + RING));
        let centres = spread(places, first_sheet * growth - margin, MOST_PITCH * growth);
        let listed: Vec<ListedEdge> = graph.listed().collect();
        let edges = curves(&listed, &centres, radius).into_iter().map(PlannedEdge::new).collect();
        let mut plan = Self { bounds: Rect::ZERO, radius, centres, names: Vec::new(), edges, weights: Vec::new() };

        let mut overlaps: Vec<Overlap> = Vec::new();
        for (index, edge) in listed.iter().enumerate() {
            let text = graph.number(edge.cost);
            let (overlap, area) = plan.on_edge(index, label_size(&text));
            overlaps.push(overlap);
            plan.weights.push(Label { text, area });
        }
        for node in Node::all(graph.node_count()) {
            let text = shortened(&graph.name(node), MOST_NAME);
            let (overlap, area) = plan.around(node, label_size(&text), |_| true);
            // A name has a backdrop, so it may hide a bit of a line.
            overlaps.push(Overlap { lines: 0, ..overlap });
            plan.names.push(Label { text, area });
        }

        let labels = plan.names.iter().chain(&plan.weights).map(|label| label.area);
        let parts = labels.chain(plan.edges.iter().map(|edge| edge.extent));
        let circles = plan
            .centres
            .iter()
            .map(|&centre| Rect::from_center_size(centre, Size::ZERO).inflate(radius + RING, radius + RING));
        let used = parts.chain(circles).reduce(|all, part| all.union(part)).unwrap_or_default().inflate(2.0, 2.0);
        let fit = (used.width() / first_sheet.width).max(used.height() / first_sheet.height);
        plan.bounds = Rect::from_center_size(used.center(), first_sheet * fit);
        let things =
            plan.crowded_circles() + overlaps.iter().map(|overlap| overlap.circles + overlap.labels).sum::<usize>();
        let lines: usize = overlaps.iter().map(|overlap| overlap.lines).sum();
        (things * 1000 + lines, plan)
    }

    /// How many pairs of circles stand too close.
    fn crowded_circles(&self) -> usize {
        let is_close = |one: Point, other: &Point| one.distance(*other) < 2.0 * self.radius + LEAST_EDGE;
        let close_before =
            |at: usize| self.centres[..at].iter().filter(|other| is_close(self.centres[at], other)).count();
        (0..self.centres.len()).map(close_before).sum()
    }

    /// What `area` covers, leaving aside the line of its `own_edge`.
    fn overlap(&self, area: Rect, own_edge: Option<usize>) -> Overlap {
        let touches_circle = |centre: &&Point| {
            let nearest = Point::new(centre.x.clamp(area.x0, area.x1), centre.y.clamp(area.y0, area.y1));
            nearest.distance(**centre) < self.radius + RING - 1.0
        };
        let labels = self.names.iter().chain(&self.weights).filter(|label| label.area.overlaps(area));
        let lines_in = |area: Rect| {
            let others = self.edges.iter().enumerate().filter(|&(index, _)| Some(index) != own_edge);
            others.filter(|(_, edge)| edge.passes(area)).count()
        };
        Overlap {
            circles: self.centres.iter().filter(touches_circle).count(),
            labels: labels.count(),
            is_aside: false,
            lines: lines_in(area),
            near_lines: lines_in(area.inflate(7.0, 7.0)),
        }
    }

    /// The clearest place for a weight on its edge, as near to the middle as can be.
    fn on_edge(&self, index: usize, size: Size) -> (Overlap, Rect) {
        let curve = self.edges[index].curve;
        let shifts = (0..=9).flat_map(|twentieths| [-1.0, 1.0].map(|side| side * f64::from(twentieths) * 0.045));
        let candidate = |shift: f64| {
            let area = Rect::from_center_size(curve.eval(0.5 + shift), size);
            let mut overlap = self.overlap(area, Some(index));
            // Both ends of its own line must stay in view, since either may have an arrowhead.
            let hides_end = [curve.p0, curve.p3].iter().any(|&end| area.inflate(8.0, 8.0).contains(end));
            overlap.circles += usize::from(hides_end);
            (overlap, area)
        };
        // An edge that is too short for its weight has it at its side, where no other line may be near.
        let aside = |side: f64| {
            let normal = (curve.p3 - curve.p0).normalize().turn_90() * side;
            let reach = (normal.x.abs() * size.width + normal.y.abs() * size.height) / 2.0 + 4.0;
            let area = Rect::from_center_size(curve.eval(0.5) + normal * reach, size);
            let overlap = self.overlap(area, Some(index));
            (Overlap { lines: overlap.near_lines, is_aside: true, ..overlap }, area)
        };
        let is_short = curve.arclen(1.0) < SHORT_EDGE && curve.p0 != curve.p3;
        let sides = [1.0, -1.0].into_iter().filter(|_| is_short).map(aside);
        shifts.map(candidate).chain(sides).min_by_key(|(overlap, _)| *overlap).unwrap_or_default()
    }

    /// The clearest of the `allowed` places for a label beside a node. Above and below come first.
    fn around(&self, node: Node, size: Size, allowed: impl Fn(Rect) -> bool) -> (Overlap, Rect) {
        let sixteenths = [12, 4, 8, 0, 10, 14, 6, 2, 11, 13, 5, 3, 9, 15, 7, 1];
        let place = |sixteenth: u8| {
            let direction = Vec2::from_angle(f64::from(sixteenth) * TAU / 16.0);
            // The label's side or corner touches the circle's ring.
            let [across, down] = [direction.x, direction.y].map(|part| (1.5 * part).clamp(-1.0, 1.0) / 2.0);
            let touching = self.centres[node.index()] + direction * (self.radius + RING);
            Rect::from_center_size(touching + Vec2::new(across * size.width, down * size.height), size)
        };
        let places = sixteenths.into_iter().map(place).filter(|&area| allowed(area));
        let clearest = places.map(|area| (self.overlap(area, None), area)).min_by_key(|(overlap, _)| *overlap);
        clearest.unwrap_or((Overlap::default(), Rect::from_center_size(self.centres[node.index()], size)))
    }

    /// A place for a few words beside a node.
    pub(crate) fn beside(&self, node: Node, text: &str) -> Rect {
        let size = label_size(text) + Size::new(4.0, 4.0);
        self.around(node, size, |area| self.bounds.contains_rect(area)).1
    }
}

impl PlannedEdge {
    fn new(curve: CubicBez) -> Self {
        let count = (curve.arclen(1.0) / DOT_SPACING).ceil().max(1.0);
        let dots = (0..=count as usize).map(|at| curve.eval(at as f64 / count)).collect();
        Self { curve, dots, extent: curve.bounding_box() }
    }

    fn passes(&self, area: Rect) -> bool {
        self.extent.overlaps(area) && self.dots.iter().any(|&dot| area.contains(dot))
    }
}

/// Scales the `places` so that they fill a sheet of this `size`, or as much of it as the `most_pitch` allows.
fn spread(places: &[Cell], size: Size, most_pitch: f64) -> Vec<Point> {
    let scaled = |coordinates: Vec<usize>, length: f64| -> Vec<f64> {
        let mut lines = coordinates.clone();
        lines.sort_unstable();
        lines.dedup();
        let (first, last) = (lines[0], lines[lines.len() - 1]);
        let unit = length.min(most_pitch * (lines.len() - 1) as f64) / (last - first).max(1) as f64;
        coordinates.into_iter().map(|own| (own - first) as f64 * unit).collect()
    };
    let xs = scaled(places.iter().map(|place| place.col).collect(), size.width);
    let ys = scaled(places.iter().map(|place| place.row).collect(), size.height);
    xs.into_iter().zip(ys).map(Point::from).collect()
}
