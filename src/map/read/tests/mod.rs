mod damage;
mod formats;
mod graphs;
mod grids;
mod habits;
mod judges;

use crate::map::{Cell, Map, MapFile, ReadOptions, Size, Task};

/// Each case's size, symbols and task.
fn gist(file: &MapFile) -> Vec<(Size, Vec<u8>, Task)> {
    file.cases()
        .iter()
        .map(|map| (map.grid().unwrap().size(), map.grid().unwrap().ascii(), map.grid().unwrap().task.clone()))
        .collect()
}

/// An empty `legend` is none.
fn with_legend(legend: &str) -> ReadOptions {
    ReadOptions { legend: legend.parse().ok(), ..ReadOptions::default() }
}

/// Each cell's cost, `#` for a wall, with `/` between rows and `|` between cases.
fn costs(file: &MapFile) -> String {
    let picture = |map: &Map| {
        let cell = |cell| map.grid().unwrap().terrain(cell).cost.map_or("#".to_owned(), |cost| cost.to_string());
        let row =
            |row| (0..map.grid().unwrap().cols()).map(|col| cell(Cell::new(row, col))).collect::<Vec<_>>().join(" ");
        (0..map.grid().unwrap().rows()).map(row).collect::<Vec<_>>().join("/")
    };
    file.cases().iter().map(|map| picture(map)).collect::<Vec<_>>().join("|")
}
