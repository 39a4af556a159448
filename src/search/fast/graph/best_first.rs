//! Dijkstra on a radix heap. A node that a negative edge improves too late is simply queued again.
//!
//! On most graphs that repeats little. But it can take exponential time, and never ends on a negative cycle. So it gives
//! up once it has done as much work out of order as one pass over the graph would take.

use prefetch_index::prefetch_index;

use super::distances::{Distances, UNREACHED};

use crate::map::{Graph, Node};
use crate::rules::Value;
use crate::search::space::NodeId;

/// A type in which distances are kept. Its largest value stands for a node that is not reached.
trait Distance: Copy + Default + Eq + Into<Value> + TryFrom<Value> {
    const UNREACHED: Self;
}

impl Distance for i32 {
    const UNREACHED: Self = Self::MAX;
}

impl Distance for Value {
    const UNREACHED: Self = UNREACHED;
}

#[derive(Clone, Copy)]
struct Entry<D> {
    spent: D,
    node: NodeId,
}

enum GaveUp {
    /// A distance might not fit in the type.
    Overflow,
    TooMuchWork,
}

/// It never gives up on a graph with no negative edge.
pub(super) fn solve(graph: &Graph, starts: &[NodeId], keeps_parents: bool) -> Option<Distances> {
    // Most of the time goes on fetching distances from memory, so they are first tried at half the size.
    match solve_in::<i32>(graph, starts, keeps_parents) {
        Err(GaveUp::Overflow) => solve_in::<Value>(graph, starts, keeps_parents).ok(),
        result => result.ok(),
    }
}

/// An entry's bucket is the highest bit in which it differs from the `floor`. Bucket 0 also takes what lies below that.
#[inline(always)]
fn bucket_of(spent: Value, floor: Value) -> usize {
    (Value::BITS - (spent.max(floor) ^ floor).leading_zeros()) as usize
}

fn solve_in<D: Distance>(graph: &Graph, starts: &[NodeId], keeps_parents: bool) -> Result<Distances, GaveUp> {
    let mut spent = vec![D::UNREACHED; graph.node_count()];
    let mut parents = vec![0; if keeps_parents { graph.node_count() } else { 0 }];
    let mut buckets: [Vec<Entry<D>>; Value::BITS as usize] = std::array::from_fn(|_| Vec::new());
    for &node in starts {
        spent[node as usize] = D::default();
        buckets[0].push(Entry { spent: D::default(), node });
    }
    // The floor is the highest value that has been popped.
    let mut floor = 0;
    let mut spare_work = graph.node_count() + graph.edges().len();
    // From a value within this range, no edge leads to one that is too large for the type, or too small.
    let [least_cost, most_cost] = graph.cost_range;
    let safe_values = -D::UNREACHED.into() - least_cost..D::UNREACHED.into() - most_cost;

    while let Some(lowest) = buckets.iter().position(|bucket| !bucket.is_empty()) {
        let mut entries = std::mem::take(&mut buckets[lowest]);
        if lowest > 0 {
            floor = entries.iter().map(|entry| entry.spent.into()).min().unwrap_or(floor);
            for entry in entries.drain(..) {
                buckets[bucket_of(entry.spent.into(), floor)].push(entry);
            }
        }
        entries.retain(|entry| spent[entry.node as usize] == entry.spent);
        for (at, from) in entries.iter().enumerate() {
            for edge in graph.prefetch(|ahead| entries.get(at + ahead).map(|entry| entry.node)) {
                prefetch_index(&spent[..], edge.to as usize);
            }
            let (from_spent, edges) = (from.spent.into(), graph.edges_from(Node::new(from.node as usize)));
            if !safe_values.contains(&from_spent) {
                return Err(GaveUp::Overflow);
            }
            if from_spent < floor {
                spare_work = spare_work.checked_sub(1 + edges.len()).ok_or(GaveUp::TooMuchWork)?;
            }
            for edge in edges {
                let offer = from_spent + edge.cost;
                if offer < spent[edge.to as usize].into() {
                    let entry = Entry { spent: D::try_from(offer).map_err(|_| GaveUp::Overflow)?, node: edge.to };
                    spent[edge.to as usize] = entry.spent;
                    if let Some(parent) = parents.get_mut(edge.to as usize) {
                        *parent = from.node + 1;
                    }
                    buckets[bucket_of(offer, floor)].push(entry);
                }
            }
        }
        // The bucket gets its memory back, unless it has been given new memory since.
        if buckets[lowest].is_empty() {
            entries.clear();
            buckets[lowest] = entries;
        }
    }
    let widen = |own: D| if own == D::UNREACHED { UNREACHED } else { own.into() };
    Ok(Distances { spent: spent.into_iter().map(widen).collect(), parents, cycle: None })
}
