//! Runs three searches on one map. BFS keeps the first path that it finds, which leads through the monster.

use std::error::Error;

use wayfront::{Algorithm, Cell, Direction, MapFile, Search};

const MAP: &str = "
3 3
.9.
.X.
...
";

fn main() -> Result<(), Box<dyn Error>> {
    let (file, goal) = (MapFile::read(MAP)?, Cell::new(2, 2));
    for algorithm in [Algorithm::Bfs, Algorithm::Spfa, Algorithm::Dijkstra] {
        let mut search = Search::new(&file.cases()[0], algorithm, Direction::Forward)?;
        search.by_ref().for_each(drop);
        let seconds = search.value(goal).ok_or("no path leads to the goal")?;
        println!("{algorithm:?}: {seconds} seconds, after {} pops", search.counters().pops);
    }
    Ok(())
}
