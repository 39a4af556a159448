//! Following parent links, which a negative cycle can close into a loop.

use std::iter;

/// The links lead round a cycle, and never to a start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct ParentCycle;

/// Adds `end` and its ancestors to `chain`, up to one that has no parent. There are at most `node_count` nodes.
pub(super) fn follow<N: Copy>(
    end: N,
    node_count: usize,
    parent: impl Fn(N) -> Option<N>,
    chain: &mut Vec<N>,
) -> Result<(), ParentCycle> {
    let mut ancestors = iter::successors(Some(end), |&node| parent(node));
    chain.extend(ancestors.by_ref().take(node_count));
    ancestors.next().map_or(Ok(()), |_| Err(ParentCycle))
}
