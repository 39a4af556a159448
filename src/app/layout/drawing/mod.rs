//! A graph drawn in characters: a box for each node, and for each edge a line that runs across and down.
//!
//! `boxes` spreads the nodes over the room, and `router` finds each line as a shortest path between them. A drawing that
//! misleads is worse than none, so there is one only if every edge and every weight has found a place.

mod boxes;
mod canvas;
mod router;

use std::rc::Rc;
use std::sync::Arc;

use ratatui::layout::{Offset, Position, Rect, Size};

use super::memo::Memo;
use crate::map::{Dice, Graph, ListedEdge, Node};
use crate::words::width;
use boxes::BoxStyle;
pub(crate) use boxes::distance_width;
use canvas::Canvas;
pub(crate) use canvas::{DrawnEdge, Heading, Stroke};
use router::{Router, Task};

/// Whether a graph can be drawn is decided at these sizes alone. A larger room has all the sizes of a smaller one, so it
/// never loses the drawing.
const WIDTHS: [u16; 7] = [30, 37, 41, 56, 76, 110, 160];
const HEIGHTS: [u16; 8] = [7, 10, 12, 15, 18, 20, 28, 44];
/// The most placements of the nodes that are tried, and the most orders of the edges for each.
const MOST_PLACEMENTS: usize = 3;
const MOST_ORDERS: usize = 6;
/// The search ends once so many orders have given a drawing.
const ENOUGH_DRAWINGS: usize = 3;
/// About so many characters are needed for a node and for an edge. A smaller room is not even tried.
const NODE_AREA: usize = 21;
const EDGE_AREA: usize = 11;
/// Two edges between the same nodes each keep so many columns from the middle.
const TWIN_ASIDE: i16 = 2;

thread_local! {
    static DRAWINGS: Memo<Option<Rc<Drawing>>> = const { Memo::new() };
}

#[derive(Clone, Debug)]
pub(crate) struct Drawing {
    /// By node, its box.
    pub boxes: Vec<Rect>,
    /// In the order of [`Graph::listed`].
    pub edges: Vec<DrawnEdge>,
    /// Which of [`Graph::placements`] it shows.
    pub placement: usize,
    room: Rect,
    /// What all the routes cost. A cheaper drawing has shorter lines, and fewer turns and crossings.
    cost: u32,
}

impl Drawing {
    pub(super) fn new(graph: &Arc<Graph>, room: Rect) -> Option<Self> {
        let sure = Self::at_fixed_size(graph, room.as_size())?;
        Some(Self::at(graph, room.as_size()).unwrap_or(sure).centred(room))
    }

    pub(super) fn fits(graph: &Arc<Graph>, room: Size) -> bool {
        Self::at_fixed_size(graph, room).is_some()
    }

    /// The drawing at the largest of the fixed sizes that fits in `room` and has one.
    fn at_fixed_size(graph: &Arc<Graph>, room: Size) -> Option<Rc<Self>> {
        let heights = HEIGHTS.into_iter().rev().filter(|&height| height <= room.height);
        let widths = WIDTHS.into_iter().rev().filter(|&width| width <= room.width);
        let mut sizes = heights.flat_map(|height| widths.clone().map(move |width| Size::new(width, height)));
        sizes.find_map(|size| Self::at(graph, size))
    }

    fn at(graph: &Arc<Graph>, size: Size) -> Option<Rc<Self>> {
        let area = usize::from(size.width) * usize::from(size.height);
        if area < NODE_AREA * graph.node_count() + EDGE_AREA * graph.listed_count || !graph.has_picture() {
            return None;
        }
        let work_out = || BoxStyle::all_for(graph, size).find_map(|style| Self::in_style(graph, size, style));
        DRAWINGS.with(|drawings| drawings.get(graph, size, || work_out().map(Rc::new)))
    }

    fn in_style(graph: &Graph, size: Size, style: BoxStyle) -> Option<Self> {
        let placements = graph.placements().iter().take(MOST_PLACEMENTS).enumerate();
        let drawings = placements.filter_map(|(placement, places)| {
            let boxes = boxes::spread(graph, places, size, style)?;
            Some(Self { placement, ..Self::routed(graph, boxes, size)? })
        });
        drawings.min_by_key(|drawing| drawing.cost)
    }

    /// Routes the edges in several orders, and keeps the cheapest drawing.
    fn routed(graph: &Graph, boxes: Vec<Rect>, size: Size) -> Option<Self> {
        let listed: Vec<ListedEdge> = graph.listed().collect();
        let span = |&edge: &usize| {
            let [from, to] = [listed[edge].from, listed[edge].to].map(|node| boxes[node as usize]);
            // A self-loop fits in almost anywhere, so it waits until the end.
            if from == to { u16::MAX } else { from.x.abs_diff(to.x) + 2 * from.y.abs_diff(to.y) }
        };
        let mut order: Vec<usize> = (0..listed.len()).collect();
        order.sort_by_key(span);

        let (dice, mut router) = (&mut Dice::new(0), Router::new(size));
        let mut found: Vec<Self> = Vec::new();
        for _ in 0..MOST_ORDERS {
            let mut canvas = Canvas::new(size, &boxes);
            let mut routes: Vec<(usize, DrawnEdge)> = Vec::new();
            for &edge in &order {
                let Some(route) = router.route(task(graph, &listed, edge, &boxes, &canvas)) else { break };
                canvas.add(&route);
                routes.push((edge, route));
            }
            let routed = routes.len();
            if routed == order.len() {
                routes.sort_by_key(|(edge, _)| *edge);
                let edges: Vec<DrawnEdge> = routes.into_iter().map(|(_, route)| route).collect();
                let cost = edges.iter().map(|edge| edge.cost).sum();
                let room = Rect::from((Position::ORIGIN, size));
                found.push(Self { boxes: boxes.clone(), edges, placement: 0, room, cost });
                dice.shuffle(&mut order);
                // Edges of about the same length keep their new order.
                order.sort_by_key(|edge| span(edge) / 24);
            } else if 3 * routed < 2 * order.len() && found.is_empty() {
                // With so many edges still to go, another order will hardly help.
                break;
            } else {
                // The edge that found no route goes first next time.
                order[..=routed].rotate_right(1);
            }
            if found.len() == ENOUGH_DRAWINGS {
                break;
            }
        }
        found.into_iter().min_by_key(|drawing| drawing.cost)
    }

    /// A copy that stands in the middle of `room`.
    fn centred(&self, room: Rect) -> Self {
        let strokes = self.edges.iter().flat_map(|edge| &edge.strokes).map(|stroke| stroke.area());
        let labels = self.edges.iter().map(|edge| edge.label);
        let used = self.boxes.iter().copied().chain(strokes).chain(labels).reduce(Rect::union).unwrap_or_default();
        let by = Offset {
            x: i32::from(room.x + (room.width - used.width) / 2) - i32::from(used.x),
            y: i32::from(room.y + (room.height - used.height) / 2) - i32::from(used.y),
        };
        let mut moved = Self { room, ..self.clone() };
        for area in &mut moved.boxes {
            *area = area.offset(by);
        }
        for edge in &mut moved.edges {
            edge.label = edge.label.offset(by);
            for stroke in &mut edge.strokes {
                stroke.at = stroke.area().offset(by).as_position();
            }
        }
        moved
    }

    /// A place for a few words beside a node. It hides as little as can be, and never a weight or a box.
    pub(crate) fn beside(&self, node: Node, columns: u16) -> Option<Rect> {
        let own = self.boxes[node.index()];
        let xs = own.x.saturating_sub(columns + 1)..=own.right() + 1;
        let places = (own.y.saturating_sub(1)..=own.bottom()).flat_map(|y| xs.clone().map(move |x| (x, y)));
        let is_free = |place: &Rect| {
            // A box keeps a gap at its sides, or words in its colour would seem to be part of it.
            let boxes = self.boxes.iter().map(|&area| canvas::widened(area));
            let mut kept = boxes.chain(self.edges.iter().map(|edge| edge.label));
            self.room.union(*place) == self.room && !kept.any(|area| area.intersects(*place))
        };
        let harm = |place: &Rect| {
            let strokes = self.edges.iter().flat_map(|edge| &edge.strokes);
            let heads = self.edges.iter().filter_map(|edge| edge.strokes.last());
            let hidden = strokes.chain(heads).filter(|stroke| place.contains(stroke.at)).count();
            (hidden, (2 * place.x + place.width).abs_diff(2 * own.x + own.width))
        };
        places.map(|(x, y)| Rect::new(x, y, columns, 1)).filter(is_free).min_by_key(harm)
    }
}

/// What the router needs to know of the `listed` edge with this `index`.
fn task<'a>(graph: &Graph, listed: &[ListedEdge], index: usize, boxes: &[Rect], canvas: &'a Canvas) -> Task<'a> {
    let ListedEdge { from, to, cost } = listed[index];
    let label_width = width(&graph.number(cost)) + 2;
    let is_twin = |other: &ListedEdge| [[from, to], [to, from]].contains(&[other.from, other.to]);
    let side = i16::from(listed[..index].iter().any(is_twin)) - i16::from(listed[index + 1..].iter().any(is_twin));
    let (tail, head) = (boxes[from as usize], boxes[to as usize]);
    Task { canvas, tail, head, label_width, is_directed: graph.is_directed, aside: side * TWIN_ASIDE }
}
