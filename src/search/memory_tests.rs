//! A search whose queue outgrows its room.

use std::sync::Arc;

use super::{Algorithm, Optimum, Prepared, QueueRoom, Score, Search, Snapshot};
use crate::map::generate::{Style, generate};
use crate::map::samples::map;
use crate::map::{Rules, Size};
use crate::rules::Problem;

/// Room for 64 entries of a deque.
const ROOM: QueueRoom = QueueRoom(64 * 12);

/// Each node has a dear edge to the next and then a free one, so `requeue` doubles its queue at every node.
fn doubling_chain() -> Arc<Problem> {
    let edges: String =
        (1..=20).map(|node| format!("{node} {0} {1}\n{node} {0} 0\n", node + 1, 1 << (20 - node))).collect();
    Arc::new(Problem::forward(&map(&format!("edges: directed\n21 40\n{edges}"))))
}

#[test]
fn a_queue_that_doubles_stops_at_its_limit_and_has_no_answer() {
    let problem = doubling_chain();
    let (prepared, optimum) = (Prepared::new(&problem), Optimum::new(&problem));
    let mut search = Search::within(&prepared, Algorithm::Requeue, ROOM);
    let mut before = search.clone();
    while let Some(undo) = search.step_with_undo() {
        let mut undone = search.clone();
        undone.undo(undo);
        assert_eq!(undone, before);
        before = search.clone();
    }
    let score = Score::of(&search, &optimum);
    assert_eq!((score.gave_up, score.correct, score.counters.peak_queue), (true, false, 64));

    // SPFA keeps one entry for a node, so the same room is enough for it.
    let mut search = Search::within(&prepared, Algorithm::Spfa, ROOM);
    search.run(u64::MAX);
    assert!(Score::of(&search, &optimum).correct);
}

#[test]
fn the_tuned_loop_gives_up_at_the_same_step_as_the_plain_engine() {
    let map = Arc::new(generate(Rules::Princess, Size::new(80, 80), Style::Random, 1).unwrap());
    let mut plain = Search::within(&Prepared::new(&Arc::new(Problem::forward(&map))), Algorithm::Requeue, ROOM);
    let mut tuned = Snapshot::of(&plain, None, usize::MAX).unwrap().restore();
    plain.by_ref().for_each(drop);
    tuned.run(u64::MAX);
    assert!(tuned.can_sprint() && tuned.gave_up());
    assert_eq!(tuned, plain);
    assert!(Snapshot::of(&plain, None, 2_000).is_none());
}
