//! Writing maps: plain judge input, under a header only where a case needs one.

use std::fmt::{self, Display, Formatter};

use super::{Captions, Grid, MapFile, World};

/// The text of the file. Reading it gives the same cases, though the nodes of a graph may come in another order.
impl Display for MapFile {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let has_limits = self.cases.iter().any(|map| map.world().time_limit().is_some());
        for (case, map) in self.cases.iter().enumerate() {
            for line in map.captions().into_iter().flat_map(Captions::lines) {
                writeln!(f, "{line}")?;
            }
            match map.world() {
                World::Graph(graph) => graph.write(has_limits, f)?,
                World::Grid(grid) => {
                    // The input of War Chess opens with the number of its cases.
                    let count = (case == 0 && grid.mv().is_some()).then_some(self.cases.len());
                    write_grid(grid, has_limits, count, f)?;
                }
            }
        }
        Ok(())
    }
}

fn write_grid(grid: &Grid, has_limits: bool, case_count: Option<usize>, f: &mut Formatter<'_>) -> fmt::Result {
    let format = has_limits.then(|| grid.format_line());
    let count = case_count.map(|count| count.to_string());
    for line in grid.settings().into_iter().chain(format).chain(count).chain([grid.size_line(" ")]) {
        writeln!(f, "{line}")?;
    }
    let (row_text, floor_rows) = (grid.row_writer(grid.separator()), grid.floor_size().rows);
    for row in 0..grid.rows() {
        if row > 0 && row.is_multiple_of(floor_rows) {
            writeln!(f)?;
        }
        writeln!(f, "{}", row_text(row))?;
    }
    Ok(())
}
