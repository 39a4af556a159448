//! A value for each node, in half the bytes where the values fit.

use crate::rules::Value;
use crate::search::space::NodeId;

/// Each is stored as its distance below the largest number, which stands for none. So a new array is all zeros, and
/// takes memory only as it is written.
#[derive(Debug)]
pub(super) enum Spent {
    Narrow(Vec<u32>),
    Wide(Vec<Value>),
}

impl Spent {
    pub(super) fn new(nodes: usize, is_wide: bool) -> Self {
        if is_wide { Self::Wide(vec![0; nodes]) } else { Self::Narrow(vec![0; nodes]) }
    }

    /// The largest number stands for none here too.
    pub(super) fn of(values: Vec<Value>) -> Self {
        Self::Wide(values.into_iter().map(|value| Value::MAX.wrapping_sub(value)).collect())
    }

    #[inline(always)]
    pub(super) fn set(&mut self, node: NodeId, spent: Value) {
        match self {
            Self::Narrow(all) => all[node as usize] = !(spent as u32),
            Self::Wide(all) => all[node as usize] = Value::MAX - spent,
        }
    }

    #[inline(always)]
    pub(super) fn get(&self, node: NodeId) -> Option<Value> {
        match self {
            Self::Narrow(all) => Some(!all[node as usize]).filter(|&spent| spent != u32::MAX).map(Value::from),
            Self::Wide(all) => Some(Value::MAX.wrapping_sub(all[node as usize])).filter(|&spent| spent != Value::MAX),
        }
    }

    /// Gives `node` the `offer` if that is better, and says whether it was. No offer is negative.
    #[inline(always)]
    pub(super) fn lowers(&mut self, node: NodeId, offer: Value) -> bool {
        let is_better = match self {
            Self::Narrow(all) => !(offer as u32) > all[node as usize],
            Self::Wide(all) => Value::MAX - offer > all[node as usize],
        };
        if is_better {
            self.set(node, offer);
        }
        is_better
    }
}
