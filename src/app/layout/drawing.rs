//! A small graph drawn in some room: a tile for each node, and a line with its cost for each edge.
//!
//! A drawing that misleads is worse than none, so there is one only where every part of it stands clear.

use ratatui::layout::{Position, Rect, Size};

use crate::map::{Cell, Graph, ListedEdge, Node};
use crate::words::width;

/// The sizes of a node's tile, from large to small. A longer name or value makes a tile wider.
const TILES: [Size; 5] = [Size::new(13, 7), Size::new(9, 4), Size::new(7, 4), Size::new(7, 2), Size::new(5, 2)];
/// Places are at most so far apart, beyond the size of a tile.
const MOST_GAP: Size = Size::new(24, 9);
/// A character holds so many dots.
const DOTS: Size = Size::new(2, 4);
/// Two edges between the same nodes each stand so many dots aside.
const APART: f64 = 4.0;
/// Lines that share more characters than this meet at too flat an angle to be followed.
const MOST_SHARED: usize = 2;
/// A line keeps a character at each end, and has at least one for its cost.
const LEAST_LINE: usize = 3;

#[derive(Clone, Debug)]
pub(crate) struct Drawing {
    pub tiles: Vec<Rect>,
    pub edges: Vec<DrawnEdge>,
    room: Rect,
}

#[derive(Clone, Debug)]
pub(crate) struct DrawnEdge {
    pub from: Node,
    pub to: Node,
    pub cost: i64,
    /// The marks that draw the line, from its tail to its head.
    pub marks: Vec<LineMark>,
    pub label: Rect,
}

/// One character of a line.
#[derive(Clone, Copy, Debug)]
pub(crate) struct LineMark {
    pub at: Position,
    pub thin: char,
    pub thick: char,
}

/// The bit of a braille character for a dot.
fn dot_bit(x: u16, y: u16) -> u32 {
    [[0x01, 0x02, 0x04, 0x40], [0x08, 0x10, 0x20, 0x80]][usize::from(x % DOTS.width)][usize::from(y % DOTS.height)]
}

fn widened(area: Rect) -> Rect {
    Rect { x: area.x.saturating_sub(1), width: area.width + 1 + area.x.min(1), ..area }
}

fn surrounded(tile: Rect) -> Rect {
    widened(Rect { y: tile.y.saturating_sub(1), height: tile.height + 1 + tile.y.min(1), ..tile })
}

/// Between the middles of two tiles, `aside` dots to the right of the way from one to the other.
fn line(tail: Rect, head: Rect, aside: f64) -> Vec<LineMark> {
    let middle = |tile: Rect| {
        [f64::from(DOTS.width * tile.x + tile.width), f64::from(DOTS.height * tile.y + 2 * tile.height) - 0.5]
    };
    let ([x, y], [to_x, to_y]) = (middle(tail), middle(head));
    let (across, down) = (to_x - x, to_y - y);
    let (length, steps) = ((across * across + down * down).sqrt(), across.abs().max(down.abs()));
    // A tile of two rows has no more room than that above and below its middle.
    let (x, y) =
        (x - aside * down / length, y + aside.clamp(-f64::from(tail.height), f64::from(tail.height)) * across / length);
    let mut marks: Vec<(Position, [u32; 2])> = Vec::new();
    for step in 0..=steps as u32 {
        let [x, y] = [x + across * f64::from(step) / steps, y + down * f64::from(step) / steps].map(|dots| dots as u16);
        let at = Position::new(x / DOTS.width, y / DOTS.height);
        if tail.contains(at) || head.contains(at) {
            continue;
        }
        if marks.last().is_none_or(|&(last, _)| last != at) {
            marks.push((at, [0; 2]));
        }
        let beside = if across.abs() > down.abs() { dot_bit(x, y ^ 1) } else { dot_bit(x ^ 1, y) };
        if let Some((_, bits)) = marks.last_mut() {
            *bits = [bits[0] | dot_bit(x, y), bits[1] | dot_bit(x, y) | beside];
        }
    }
    let mark = |(at, bits): (Position, [u32; 2])| {
        let [thin, thick] = match (across == 0.0, down == 0.0) {
            (true, _) => ['│', '┃'],
            (_, true) => ['─', '━'],
            _ => bits.map(|bits| char::from_u32(0x2800 + bits).unwrap_or(' ')),
        };
        LineMark { at, thin, thick }
    };
    marks.into_iter().map(mark).collect()
}

impl DrawnEdge {
    fn passes(&self, area: Rect) -> bool {
        self.marks.iter().any(|mark| area.contains(mark.at))
    }

    fn ends(&self) -> [Position; 2] {
        [self.marks[0].at, self.marks[self.marks.len() - 1].at]
    }

    fn joins(&self, node: Node) -> bool {
        [self.from, self.to].contains(&node)
    }

    fn shared(&self, other: &Self) -> Vec<Position> {
        self.marks.iter().map(|mark| mark.at).filter(|&at| other.marks.iter().any(|mark| mark.at == at)).collect()
    }

    /// Whether the two can be told apart wherever they go.
    fn is_clear_of(&self, other: &Self) -> bool {
        let shared = self.shared(other);
        let most = if other.joins(self.from) || other.joins(self.to) { 0 } else { MOST_SHARED };
        shared.len() <= most && !self.ends().iter().chain(&other.ends()).any(|end| shared.contains(end))
    }
}

impl Drawing {
    /// `digits` is the width of the longest value.
    pub(super) fn new(graph: &Graph, room: Rect, digits: u16) -> Option<Self> {
        let placements = graph.placements();
        let names = (0..placements.first()?.len()).map(|row| width(&graph.name(Node::new(row))));
        let least = names.max()?.max(digits).checked_add(2)?;
        // The largest tiles would leave the edges too short in a low room.
        let sizes = TILES.into_iter().filter(|tile| tile.height <= 4 || 4 * tile.height <= room.height);
        let sizes = sizes.map(|tile| Size::new(tile.width.max(least) | 1, tile.height));
        sizes.flat_map(|tile| placements.iter().map(move |places| (tile, places))).find_map(|(tile, places)| {
            let mut drawing = Self { tiles: tiles(places, room, tile)?, edges: Vec::new(), room };
            graph.listed().try_for_each(|edge| drawing.add_line(graph, edge))?;
            (0..drawing.edges.len()).try_for_each(|at| drawing.add_label(graph, at))?;
            Some(drawing)
        })
    }

    fn add_line(&mut self, graph: &Graph, ListedEdge { from, to, cost }: ListedEdge) -> Option<()> {
        let [from, to] = [from, to].map(|node| Node::new(node as usize));
        let count = graph.costs(from, to).count() + if graph.is_directed { graph.costs(to, from).count() } else { 0 };
        let twin = self.edges.iter().find(|edge| edge.joins(from) && edge.joins(to));
        let aside = match (count, twin) {
            _ if from == to => return None,
            (1, _) => 0.0,
            (2, Some(twin)) if twin.from == from => -APART,
            (2, _) => APART,
            _ => return None,
        };
        let edge = DrawnEdge {
            from,
            to,
            cost,
            marks: line(self.tiles[from.index()], self.tiles[to.index()], aside),
            label: Rect::ZERO,
        };
        let mut others = self.tiles.iter().enumerate().filter(|&(row, _)| !edge.joins(Node::new(row)));
        // Touching a tile from above or below would look like ending there.
        let is_behind = others.any(|(_, &tile)| edge.passes(surrounded(tile)));
        let is_clear =
            edge.marks.len() >= LEAST_LINE && !is_behind && self.edges.iter().all(|other| edge.is_clear_of(other));
        is_clear.then(|| self.edges.push(edge))
    }

    /// Writes an edge's weight on its line, as near to the middle as the other lines allow.
    fn add_label(&mut self, graph: &Graph, at: usize) -> Option<()> {
        let (edge, columns) = (&self.edges[at], width(&graph.number(self.edges[at].cost)));
        let mut places: Vec<usize> = (1..edge.marks.len() - 1).collect();
        places.sort_by_key(|place| (2 * place).abs_diff(edge.marks.len() - 2));
        let labels = places.into_iter().map(|place| edge.marks[place].at);
        let mut labels = labels.map(|Position { x, y }| Rect::new(x.saturating_sub(columns / 2), y, columns, 1));
        let is_clear = |label: &Rect| {
            let around = widened(*label);
            let mut others = self.edges.iter().enumerate().filter(|&(other, _)| other != at);
            let is_near = |other: Rect| {
                !other.is_empty()
                    && other.y.abs_diff(label.y) <= 1
                    && widened(Rect { y: label.y, ..other }).intersects(*label)
            };
            // Beside a crossing, it could be the cost of either line.
            let kept_from = |other: &DrawnEdge| if edge.shared(other).is_empty() { around } else { surrounded(*label) };
            self.room.union(*label) == self.room
                && !edge.ends().iter().any(|&end| around.contains(end))
                && !self.tiles.iter().any(|tile| tile.intersects(around))
                && !others.any(|(_, other)| other.passes(kept_from(other)) || is_near(other.label))
        };
        self.edges[at].label = labels.find(is_clear)?;
        Some(())
    }

    /// A place for a few words beside a node, which hides as little as can be and never a cost or a tile.
    pub(crate) fn beside(&self, node: Node, columns: u16) -> Option<Rect> {
        let tile = self.tiles[node.index()];
        let x = (tile.x + tile.width / 2)
            .saturating_sub(columns / 2)
            .min(self.room.right().saturating_sub(columns))
            .max(self.room.x);
        // With a gap, or words in the colour of the tile would be part of it.
        let (left, right) = (tile.x.checked_sub(columns + 1), tile.right() + 1);
        let places = [
            tile.y.checked_sub(1).map(|y| (x, y)),
            Some((right, tile.y)),
            left.map(|x| (x, tile.y)),
            Some((x, tile.bottom())),
            Some((right, tile.bottom() - 1)),
            left.map(|x| (x, tile.bottom() - 1)),
        ];
        let places = places.into_iter().flatten().map(|(x, y)| Rect::new(x, y, columns, 1)).filter(|&place| {
            let mut kept = self.tiles.iter().copied().chain(self.edges.iter().map(|edge| edge.label));
            self.room.union(place) == self.room && !kept.any(|area| area.intersects(place))
        });
        let hidden = |place: &Rect| -> usize {
            let hides =
                |edge: &DrawnEdge| usize::from(edge.passes(*place)) + 2 * usize::from(place.contains(edge.ends()[1]));
            self.edges.iter().map(hides).sum()
        };
        places.min_by_key(hidden)
    }
}

/// The places spread over `room`, unless two tiles would then touch.
fn tiles(places: &[Cell], room: Rect, tile: Size) -> Option<Vec<Rect>> {
    let spread = |along: fn(&Cell) -> usize, start: u16, room: u16, tile: u16, most_gap: u16| {
        let (first, last) = (places.iter().map(along).min()?, places.iter().map(along).max()?);
        let pitch = (room.checked_sub(tile)? / (last - first).max(1) as u16).min(tile + most_gap);
        let margin = (room - tile - pitch * (last - first) as u16).div_ceil(2);
        Some(places.iter().map(move |place| start + margin + pitch * (along(place) - first) as u16))
    };
    let xs = spread(|place| place.col, room.x, room.width, tile.width, MOST_GAP.width)?;
    let ys = spread(|place| place.row, room.y, room.height, tile.height, MOST_GAP.height)?;
    let tiles: Vec<Rect> = xs.zip(ys).map(|(x, y)| Rect::new(x, y, tile.width, tile.height)).collect();
    let is_apart = |(at, tile): (usize, &Rect)| !tiles[..at].iter().any(|other| other.intersects(surrounded(*tile)));
    tiles.iter().enumerate().all(is_apart).then_some(tiles)
}
