//! Writing maps: plain judge input, under a header only where a case needs one.

use std::fmt::{self, Display, Formatter};

use super::{Cell, Map, MapFile, Name, Task};

/// The text of the file. Reading it gives the same cases.
impl Display for MapFile {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        for (case, (map, &task)) in self.cases.iter().zip(&self.filed).enumerate() {
            write_header(f, map, task)?;
            if case == 0 && task.mv.is_some() {
                writeln!(f, "{}", self.cases.len())?;
            }
            match task.mv {
                Some(mv) => writeln!(f, "{} {} {mv}", map.rows(), map.cols())?,
                None => writeln!(f, "{} {}", map.rows(), map.cols())?,
            }
            for row in map.symbol_rows() {
                writeln!(f, "{}", String::from_utf8_lossy(row))?;
            }
        }
        self.trailer.iter().try_for_each(|line| writeln!(f, "{line}"))
    }
}

fn write_header(f: &mut Formatter<'_>, map: &Map, task: Task) -> fmt::Result {
    for remark in &map.captions.remarks {
        writeln!(f, "{remark}")?;
    }
    if let Some(title) = &map.captions.title {
        writeln!(f, "title: {title}")?;
    }
    for note in map.notes() {
        writeln!(f, "note: {note}")?;
    }
    for terrain in map.legend.custom() {
        let cost = terrain.cost.map_or_else(|| "blocked".to_owned(), |cost| cost.to_string());
        let name: &str = match &terrain.name {
            Name::Known(name) => name,
            Name::Given(name) => name,
        };
        writeln!(f, "terrain: {} {cost} {name}", char::from(terrain.symbol))?;
    }
    if let Task { start, goal: Some(goal), .. } = task {
        if start != Cell::default() {
            writeln!(f, "start: {},{}", start.row, start.col)?;
        }
        if goal != map.size.last() {
            writeln!(f, "goal: {},{}", goal.row, goal.col)?;
        }
    }
    Ok(())
}
