//! Putting the nodes of a small graph on a coarse grid, so that its edges are short and seldom cross.
//!
//! This is simulated annealing: nodes change places at random, and a change for the worse is ever less often kept.

use super::Graph;
use crate::map::{Cell, Dice, Size};

/// A picture of a larger graph cannot be read.
pub(crate) const MOST_DRAWN_NODES: usize = 30;
pub(crate) const MOST_DRAWN_EDGES: usize = 60;
/// A graph that places its own nodes may be so many times as large.
const PLACED_FACTOR: usize = 4;
const MOVES_PER_NODE: usize = 300;
/// The first moves may add up to this much to the flaws.
const FIRST_TOLERANCE: usize = 60;

/// What each flaw counts. An edge counts its length, squared.
const NODE_ON_EDGE: i64 = 400;
const NARROW_ANGLE: i64 = 40;
const CROSSING: i64 = 25;
const START_COLUMN: i64 = 3;

/// The nodes that an edge joins.
type NodePair = [usize; 2];

impl Graph {
    /// Whether it is small enough to be drawn, given the room.
    pub(crate) fn has_picture(&self) -> bool {
        let factor = if self.places.is_empty() { 1 } else { PLACED_FACTOR };
        self.node_count() <= factor * MOST_DRAWN_NODES && self.listed_count <= factor * MOST_DRAWN_EDGES
    }
}

/// Ways to place the nodes, with the clearest first. They are the same every time. A large graph has none.
pub(super) fn placements(graph: &Graph) -> Vec<Vec<Cell>> {
    if !graph.has_picture() {
        return Vec::new();
    } else if !graph.places.is_empty() {
        return vec![graph.places.clone()];
    }
    let ends = graph.listed().filter(|edge| edge.from != edge.to).map(|edge| [edge.from as usize, edge.to as usize]);
    let mut pairs: Vec<NodePair> = ends.map(|[from, to]| [from.min(to), from.max(to)]).collect();
    pairs.sort_unstable();
    pairs.dedup();
    let skeleton = Skeleton { node_count: graph.node_count(), pairs, start: graph.task.starts[0].index() };
    let (size, tries) = match graph.node_count() {
        ..=4 => (Size::new(3, 3), 4),
        5..=7 => (Size::new(3, 4), 6),
        8..=9 => (Size::new(3, 5), 6),
        10..=12 => (Size::new(4, 5), 4),
        13..=20 => (Size::new(5, 6), 3),
        _ => (Size::new(6, 8), 2),
    };
    let mut found: Vec<(i64, Vec<Cell>)> = (0..tries).map(|seed| skeleton.annealed(size, seed)).collect();
    found.sort();
    found.dedup();
    found.into_iter().map(|(_, places)| places).collect()
}

/// A graph without its directions, weights, self-loops and parallel edges.
struct Skeleton {
    node_count: usize,
    pairs: Vec<NodePair>,
    start: usize,
}

impl Skeleton {
    /// The flaws of a good placement on a grid of this `size`, and that placement.
    fn annealed(&self, size: Size, seed: u64) -> (i64, Vec<Cell>) {
        // The places after those of the nodes are the free ones.
        let (dice, mut places) = (&mut Dice::new(seed), size.cells().collect::<Vec<Cell>>());
        dice.shuffle(&mut places);
        let moves = MOVES_PER_NODE * self.node_count;
        for moves_left in (0..moves).rev() {
            let (one, other) = (dice.below(self.node_count), dice.below(places.len()));
            let is_moved = |node: usize| node == one || node == other;
            let before = self.flaws(&places, is_moved);
            places.swap(one, other);
            let tolerance = dice.below(1 + FIRST_TOLERANCE * moves_left / moves) as i64;
            if self.flaws(&places, is_moved) > before + tolerance {
                places.swap(one, other);
            }
        }
        places.truncate(self.node_count);
        (self.flaws(&places, |_| true), places)
    }

    /// Adds up the flaws in which some node that `matters` has a part.
    fn flaws(&self, places: &[Cell], matters: impl Fn(usize) -> bool) -> i64 {
        let places = &places[..self.node_count];
        let mattering: Vec<Cell> = (0..places.len()).filter(|&node| matters(node)).map(|node| places[node]).collect();
        let touches = |[one, other]: NodePair| matters(one) || matters(other);
        let mut flaws = START_COLUMN * places[self.start].col as i64;
        for (at, &pair) in self.pairs.iter().enumerate() {
            let edge = pair.map(|node| places[node]);
            let passed = if touches(pair) { places } else { &mattering };
            flaws += NODE_ON_EDGE * passed.iter().filter(|&&place| lies_on(edge, place)).count() as i64;
            if touches(pair) {
                flaws += dot(edge[0], edge[1], edge[1]);
                for (other_at, &other) in self.pairs.iter().enumerate() {
                    // Two edges that both matter are counted only once.
                    if other_at < at || !touches(other) {
                        flaws += meeting_flaw(edge, other.map(|node| places[node]));
                    }
                }
            }
        }
        flaws
    }
}

/// The dot product of the moves from `from` to two other places.
fn dot(from: Cell, one: Cell, other: Cell) -> i64 {
    let (one, other) = (from.move_to(one), from.move_to(other));
    (one.rows * other.rows + one.cols * other.cols) as i64
}

/// Their cross product, whose sign tells on which side of the first move the second lies.
fn cross(from: Cell, one: Cell, other: Cell) -> i64 {
    let (one, other) = (from.move_to(one), from.move_to(other));
    (one.rows * other.cols - one.cols * other.rows) as i64
}

/// Whether an edge passes within half a cell of `place`.
fn lies_on([from, to]: [Cell; 2], place: Cell) -> bool {
    let (length, along, aside) = (dot(from, to, to), dot(from, to, place), cross(from, to, place));
    0 < along && along < length && 4 * aside * aside < length
}

/// The flaw of two edges that cross, or that leave one node at a narrow angle.
fn meeting_flaw([a, b]: [Cell; 2], [c, d]: [Cell; 2]) -> i64 {
    for (shared, far) in [(a, b), (b, a)] {
        if shared == c || shared == d {
            let other_far = if shared == c { d } else { c };
            let is_narrow = 3 * cross(shared, far, other_far).abs() < 2 * dot(shared, far, other_far);
            return NARROW_ANGLE * i64::from(is_narrow);
        }
    }
    CROSSING * i64::from(cross(a, b, c) * cross(a, b, d) < 0 && cross(c, d, a) * cross(c, d, b) < 0)
}
