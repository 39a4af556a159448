//! The size of each node's box, and where it stands.

use ratatui::layout::{Rect, Size};

use crate::map::{Cell, Graph, Node};
use crate::words::width;

/// No more edges than this are added up to guess the longest distance.
const MOST_SUMMED: usize = 100;
/// Boxes stand at most so far apart, so that a small graph does not scatter over a large screen.
const MOST_GAP: Size = Size::new(26, 8);

#[derive(Clone, Copy)]
pub(super) struct BoxStyle {
    /// A longer name or distance makes a box wider.
    least: Size,
    /// A longer name is cut.
    most_name: u16,
    /// The least room between two boxes.
    gap: Size,
    /// The room that is kept for lines around the outermost boxes.
    margin: Size,
    /// What a box grows by for every four of its edges. Each edge needs a place of its own at which to meet the box.
    growth: Size,
}

const SMALL: BoxStyle = BoxStyle {
    least: Size::new(7, 2),
    most_name: 20,
    gap: Size::new(3, 1),
    margin: Size::ZERO,
    growth: Size::new(4, 0),
};
/// From the finest to the most crowded. The first two are high enough for block digits.
const STYLES: [BoxStyle; 9] = [
    BoxStyle { least: Size::new(15, 8), gap: Size::new(12, 6), ..SMALL },
    BoxStyle { least: Size::new(11, 5), gap: Size::new(10, 3), ..SMALL },
    SMALL,
    BoxStyle { margin: Size::new(2, 1), ..SMALL },
    BoxStyle { least: Size::new(5, 2), most_name: 8, gap: Size::new(1, 1), ..SMALL },
    BoxStyle { least: Size::new(5, 2), most_name: 8, margin: Size::new(5, 2), ..SMALL },
    // These are for nodes with many parallel edges or self-loops.
    BoxStyle { margin: Size::new(10, 3), growth: Size::new(3, 1), ..SMALL },
    BoxStyle { margin: Size::new(8, 4), growth: Size::new(8, 0), ..SMALL },
    BoxStyle { margin: Size::new(12, 1), growth: Size::new(2, 2), ..SMALL },
];

impl BoxStyle {
    /// The styles that are worth trying. High boxes are only for a graph that has room to spare.
    pub(super) fn all_for(graph: &Graph, room: Size) -> impl Iterator<Item = Self> {
        STYLES.into_iter().filter(move |style| {
            let each = (style.least.width + style.gap.width) * (style.least.height + style.gap.height);
            let needed = usize::from(each) * (graph.node_count() + graph.listed_count / 3);
            style.least.height == SMALL.least.height || needed <= usize::from(room.width) * usize::from(room.height)
        })
    }
}

/// The width of the longest distance that a path without a cycle is likely to have.
pub(crate) fn distance_width(graph: &Graph) -> u16 {
    let [least, most] = graph.cost_range.map(|cost| cost.saturating_mul(graph.node_count().min(MOST_SUMMED) as i64));
    width(&graph.number(least)).max(width(&graph.number(most)))
}

/// Spreads the `places` over a room of this `size`. What lay to the left of or above something else still does.
pub(super) fn spread(graph: &Graph, places: &[Cell], size: Size, style: BoxStyle) -> Option<Vec<Rect>> {
    let mut degrees = vec![0; places.len()];
    for edge in graph.listed() {
        degrees[edge.from as usize] += 1;
        degrees[edge.to as usize] += 1;
    }
    let box_width = |node: Node| {
        // A start or a goal has a mark before its name.
        let mark = 2 * u16::from(graph.task.starts.has(node) || graph.task.goals.has(node));
        let text = (width(&graph.name(node)).min(style.most_name) + mark).max(distance_width(graph));
        text.saturating_add(2).max(style.least.width).max(degrees[node.index()] * style.growth.width / 4)
    };
    let widths: Vec<u16> = Node::all(places.len()).map(box_width).collect();
    let box_height = |degree: &u16| style.least.height.max(degree * style.growth.height / 4);
    let heights: Vec<u16> = degrees.iter().map(box_height).collect();

    let cols: Vec<usize> = places.iter().map(|place| place.col).collect();
    let across = Axis { room: size.width, margin: style.margin.width, gap: style.gap.width, most_gap: MOST_GAP.width };
    let xs = across.spread(&cols, &widths, |one, other| places[one].row == places[other].row)?;

    let rows: Vec<usize> = places.iter().map(|place| place.row).collect();
    let share_columns = |one: usize, other: usize| {
        xs[one] < xs[other] + widths[other] + style.gap.width && xs[other] < xs[one] + widths[one] + style.gap.width
    };
    let down =
        Axis { room: size.height, margin: style.margin.height, gap: style.gap.height, most_gap: MOST_GAP.height };
    let ys = down.spread(&rows, &heights, share_columns)?;
    Some((0..places.len()).map(|node| Rect::new(xs[node], ys[node], widths[node], heights[node])).collect())
}

/// One direction of the room.
struct Axis {
    room: u16,
    margin: u16,
    gap: u16,
    most_gap: u16,
}

impl Axis {
    /// Where each box begins. Boxes with the same coordinate share a middle, and those that `could_touch` keep a gap.
    fn spread(
        &self,
        coordinates: &[usize],
        lengths: &[u16],
        could_touch: impl Fn(usize, usize) -> bool,
    ) -> Option<Vec<u16>> {
        let mut lines = coordinates.to_vec();
        lines.sort_unstable();
        lines.dedup();
        let line_of: Vec<usize> = coordinates.iter().map(|own| lines.partition_point(|line| line < own)).collect();
        let before = |node: usize| i64::from(lengths[node] / 2);
        let after = |node: usize| i64::from(lengths[node].div_ceil(2));

        // By line, the range in which its middle may lie. By two lines, how far apart they must be.
        let mut lowest = vec![0; lines.len()];
        let mut highest = vec![i64::MAX; lines.len()];
        let mut apart = vec![vec![0; lines.len()]; lines.len()];
        for (node, &line) in line_of.iter().enumerate() {
            lowest[line] = lowest[line].max(i64::from(self.margin) + before(node));
            highest[line] = highest[line].min(i64::from(self.room) - i64::from(self.margin) - after(node));
            for (other, &other_line) in line_of.iter().enumerate() {
                if other != node && line <= other_line && could_touch(node, other) {
                    apart[line][other_line] =
                        apart[line][other_line].max(after(node) + i64::from(self.gap) + before(other));
                }
            }
        }
        if (0..lines.len()).any(|line| apart[line][line] > 0) {
            return None;
        }
        for line in (0..lines.len()).rev() {
            for later in line + 1..lines.len() {
                highest[line] = highest[line].min(highest[later] - apart[line][later]);
            }
        }

        // Each line goes where its coordinate scales to, or as near to there as the others allow.
        let last = lines.len() - 1;
        let longest = i64::from(lengths.iter().max()? + self.most_gap);
        let span = (highest[last] - lowest[0]).min(longest * last as i64);
        let first = (lowest[0] + highest[last] - span) / 2;
        let mut middles: Vec<i64> = Vec::new();
        for line in 0..lines.len() {
            let fraction = (lines[line] - lines[0]) as f64 / (lines[last] - lines[0]).max(1) as f64;
            let wanted = first + (span as f64 * fraction).round() as i64;
            let least = (0..line).map(|earlier| middles[earlier] + apart[earlier][line]).fold(lowest[line], i64::max);
            if least > highest[line] {
                return None;
            }
            middles.push(wanted.clamp(least, highest[line]));
        }
        Some(line_of.iter().enumerate().map(|(node, &line)| (middles[line] - before(node)) as u16).collect())
    }
}
