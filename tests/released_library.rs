//! A program written against the first release's library. It names every public item, with its type.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::process::ExitCode;
use std::sync::Arc;

use wayfront::{
    Algorithm, Cell, Counters, Direction, Event, Map, MapFile, Outcome, Pop, ReadError, ReadOptions, Relax, Rules,
    Search, SearchError, Step,
};

trait Data: Clone + Debug + Eq + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static {}
impl<T: Clone + Debug + Eq + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static> Data for T {}

macro_rules! implement {
    ($($type:ty: [$($bound:tt)+],)*) => { $(const _: fn() = || { fn has<T: Data + $($bound)+>() {} has::<$type>() };)* };
}

implement! {
    Cell: [Copy + Default + Hash + Ord + Display],
    Rules: [Copy + Hash],
    Algorithm: [Copy + Hash],
    Direction: [Copy + Hash + Default],
    Outcome: [Copy + Hash],
    Counters: [Copy + Default],
    Step: [Copy],
    Event: [Copy],
    Pop: [Copy],
    Relax: [Copy],
    Map: [Sized],
    MapFile: [Display],
    ReadOptions: [Default],
    ReadError: [Error],
    SearchError: [Error + Copy],
    Search: [Iterator<Item = Step>],
}

const _: fn() -> ExitCode = wayfront::run;
const CORNER: Cell = Cell::new(1, 2);

#[test]
fn maps_are_read_and_written() {
    let mut options = ReadOptions::default();
    (options.rules, options.mv, options.start, options.goal) =
        (Some(Rules::Princess), None::<u32>, Some(Cell { row: 0, col: 1 }), Some(CORNER));
    let file: MapFile = MapFile::read_with(b"title: A\n2\n2 3\n.1.\n...\n", &options).unwrap();
    let (cases, warnings): (&[Arc<Map>], &[String]) = (file.cases(), file.warnings());
    let map: &Map = &cases[0];
    let facts: (Rules, usize, usize, Cell, Option<Cell>, Option<u32>, Option<&str>) =
        (map.rules(), map.rows(), map.cols(), map.start(), map.goal(), map.mv(), map.title());
    assert_eq!(facts, (Rules::Princess, 2, 3, Cell::new(0, 1), Some(CORNER), None, Some("A")));
    assert_eq!((warnings.len(), file.to_string().as_str()), (2, "title: A\n2 3\n.1.\n...\n"));

    let error: ReadError = MapFile::read("2 2\n..\n.?").unwrap_err();
    let place: (Option<usize>, Option<usize>) = (error.line(), error.column());
    assert_eq!(place, (Some(3), Some(2)));
}

#[test]
fn searches_are_stepped() {
    let file = MapFile::read(String::from("mv: 3\nY.T\nT..")).unwrap();
    let new: fn(&Arc<Map>, Algorithm, Direction) -> Result<Search, SearchError> = Search::new;
    let start = |algorithm, direction| new(&file.cases()[0], algorithm, direction);
    assert_eq!(start(Algorithm::AStar, Direction::Forward), Err(SearchError::AStarNeedsGoal));
    assert_eq!(start(Algorithm::Dial, Direction::Backward), Err(SearchError::BackwardNeedsGoal));

    let mut search = start(Algorithm::Spfa, Direction::default()).unwrap();
    let Step { number: 0_u64, event: Event::Start { cell, value, .. }, .. } = search.step() else { panic!() };
    assert_eq!((cell, value), (Cell::default(), Some(3_u32)));
    let Event::Pop(Pop { cell, value, stale, .. }) = search.next().unwrap().event else { panic!() };
    assert_eq!((cell, value, stale), (Cell::default(), 3_u32, false));

    let step: Step = search.nth(6).unwrap();
    let Event::Relax(relax @ Relax { from, from_value, cell, outcome, old, offer, queued, .. }) = step.event else {
        panic!()
    };
    assert_eq!((from, from_value, cell, step.cell()), (Cell::new(0, 1), 2_u32, Cell::new(1, 1), Cell::new(1, 1)));
    assert_eq!((outcome, old, offer, queued), (Outcome::Improved, Some(0_u32), Some(1_u32), false));
    assert!(relax.is_correction() && !search.is_finished());

    search.by_ref().for_each(drop);
    assert_eq!((search.value(CORNER), search.parent(CORNER)), (Some(0_u32), Some(Cell::new(1, 1))));
    let Counters { pops, relaxations, improvements, corrections, peak_queue, .. } = search.counters();
    assert_eq!([pops, relaxations, improvements, corrections, peak_queue], [6_u64, 14, 6, 1, 2]);
}

#[test]
fn variants_keep_their_numbers() {
    use {Algorithm::*, Outcome::*};
    assert_eq!([Bfs, Requeue, Spfa, Dijkstra, Dial, AStar].map(|each| each as u8), [0, 1, 2, 3, 4, 5]);
    assert_eq!([Blocked, TooCostly, Occupied, Visited, NoBetter, Improved].map(|each| each as u8), [0, 1, 2, 3, 4, 5]);
    assert_eq!([Rules::Chess as u8, Rules::Princess as u8, Direction::Backward as u8], [0, 1, 1]);
}
