//! Putting the nodes of a small graph on a coarse grid, so that its edges are short and seldom cross.

use super::Graph;
use crate::map::{Cell, Dice, Size};

/// A larger graph cannot be read on a screen.
const MOST_NODES: usize = 12;
const MOST_EDGES: usize = 26;
const TRIES: u64 = 10;
const MOVES: usize = 1_500;

/// What each flaw counts. An edge counts its length, squared.
const NODE_ON_EDGE: i64 = 400;
const NARROW_ANGLE: i64 = 40;
const CROSSING: i64 = 25;
const START_COLUMN: i64 = 3;

/// The nodes that an edge joins.
type NodePair = [usize; 2];

/// Places the nodes in several ways, and gives the clearest first. The result is the same every time.
pub(super) fn clearest(graph: &Graph, start: usize) -> Vec<Vec<Cell>> {
    if graph.node_count() > MOST_NODES || graph.listed_count > MOST_EDGES {
        return Vec::new();
    }
    let mut pairs: Vec<NodePair> =
        graph.listed().map(|edge| [edge.from.min(edge.to), edge.from.max(edge.to)].map(|node| node as usize)).collect();
    pairs.sort_unstable();
    pairs.dedup();
    let size = match graph.node_count() {
        ..=4 => Size::new(3, 3),
        5..=7 => Size::new(3, 4),
        8..=9 => Size::new(3, 5),
        _ => Size::new(4, 5),
    };
    let improved = |seed: u64| {
        let (dice, mut places) = (&mut Dice::new(seed), size.cells().collect::<Vec<Cell>>());
        let flaws_of = |places: &[Cell]| flaws(&places[..graph.node_count()], &pairs, start);
        dice.shuffle(&mut places);
        let mut least = flaws_of(&places);
        for moves_left in (0..MOVES).rev() {
            let (node, place) = (dice.below(graph.node_count()), dice.below(places.len()));
            places.swap(node, place);
            // Early on it may get worse, or it would stay near where it began.
            match flaws_of(&places) {
                flaws if flaws <= least + dice.below(1 + moves_left / 25) as i64 => least = flaws,
                _ => places.swap(node, place),
            }
        }
        places.truncate(graph.node_count());
        (least, places)
    };
    let mut found: Vec<(i64, Vec<Cell>)> = (0..TRIES).map(improved).collect();
    found.sort();
    found.dedup();
    found.into_iter().map(|(_, places)| places).collect()
}

/// The dot and the cross product of the ways from `from` to two other places.
fn products(from: Cell, one: Cell, other: Cell) -> [i64; 2] {
    let (one, other) = (from.move_to(one), from.move_to(other));
    [one.rows * other.rows + one.cols * other.cols, one.rows * other.cols - one.cols * other.rows]
        .map(|product| product as i64)
}

fn flaws(places: &[Cell], pairs: &[NodePair], start: usize) -> i64 {
    let mut flaws = START_COLUMN * places[start].col as i64;
    for (at, pair) in pairs.iter().enumerate() {
        let [a, b] = pair.map(|node| places[node]);
        let length = products(a, b, b)[0];
        flaws += length;
        for &place in places {
            let [along, aside] = products(a, b, place);
            // Nearer than half a place.
            flaws += NODE_ON_EDGE * i64::from(0 < along && along < length && 4 * aside * aside < length);
        }
        for other in &pairs[..at] {
            let [c, d] = other.map(|node| places[node]);
            let is_between = |from: Cell, to: Cell, ends: [Cell; 2]| {
                products(from, to, ends[0])[1] * products(from, to, ends[1])[1] < 0
            };
            flaws += match [(a, b), (b, a)].into_iter().find(|(end, _)| [c, d].contains(end)) {
                Some((end, far)) => {
                    let [along, aside] = products(end, far, if end == c { d } else { c });
                    NARROW_ANGLE * i64::from(3 * aside.abs() < 2 * along)
                }
                None => CROSSING * i64::from(is_between(a, b, [c, d]) && is_between(c, d, [a, b])),
            };
        }
    }
    flaws
}
