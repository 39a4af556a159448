//! BFS without the visited flag: every better offer is taken and queued, even if its cell waits already.

use super::*;

pub(crate) struct Requeue;

impl Policy for Requeue {
    fn name(&self) -> &'static str {
        "requeue"
    }

    fn order(&self) -> Order {
        Order::Fifo
    }

    fn takes_better_offers(&self) -> bool {
        true
    }

    fn is_exact(&self) -> bool {
        true
    }
}
