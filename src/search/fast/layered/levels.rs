//! A priority queue that gives all the nodes of the least value at once.

use std::collections::BTreeMap;

use crate::rules::Value;
use crate::search::space::NodeId;

/// The ring has a bucket for each bit of `Levels::filled`.
const RING: usize = u64::BITS as usize;

/// Most moves cost little, so values near the current one wait in a ring of buckets, as in Dial's algorithm.
pub(super) struct Levels {
    /// The value that was popped last. Nothing lower may be pushed.
    current: Value,
    near: [Vec<NodeId>; RING],
    /// A bit for each bucket of `near` that is not empty.
    filled: u64,
    far: BTreeMap<Value, Vec<NodeId>>,
}

/// The nodes that were pushed with one value, in the order in which they were pushed.
pub(super) struct Level {
    pub value: Value,
    pub nodes: Vec<NodeId>,
}

impl Levels {
    pub(super) fn new() -> Self {
        Self { current: 0, near: std::array::from_fn(|_| Vec::new()), filled: 0, far: BTreeMap::new() }
    }

    #[inline(always)]
    pub(super) fn push(&mut self, value: Value, node: NodeId) {
        if value - self.current < RING as Value {
            let bucket = value as usize % RING;
            self.near[bucket].push(node);
            self.filled |= 1 << bucket;
        } else {
            self.far.entry(value).or_default().push(node);
        }
    }

    pub(super) fn pop(&mut self) -> Option<Level> {
        let ahead = self.filled.rotate_right((self.current as usize % RING) as u32);
        let nearest = (ahead != 0).then(|| self.current + Value::from(ahead.trailing_zeros()));
        let value = nearest.into_iter().chain(self.far.keys().next().copied()).min()?;
        self.current = value;

        let bucket = value as usize % RING;
        let mut nodes = std::mem::take(&mut self.near[bucket]);
        self.filled &= !(1 << bucket);
        // What was pushed while this value was still far off was pushed first.
        if let Some(mut earlier) = self.far.remove(&value) {
            earlier.append(&mut nodes);
            nodes = earlier;
        }
        Some(Level { value, nodes })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::map::Dice;

    #[test]
    fn levels_come_as_from_a_sorted_map() {
        let (dice, mut levels) = (&mut Dice::new(1), Levels::new());
        let (mut sorted, mut current) = (BTreeMap::<Value, Vec<NodeId>>::new(), 0);
        for node in 0..20_000 {
            let value = current + dice.pick(&[0, 1, 2, 62, 63, 64, 65, 128, 1_000]);
            levels.push(value, node);
            sorted.entry(value).or_default().push(node);
            while dice.percent(40) {
                let popped = levels.pop().map(|level| (level.value, level.nodes));
                assert_eq!(popped, sorted.pop_first());
                current = popped.map_or(current, |(value, _)| value);
            }
        }
    }
}
