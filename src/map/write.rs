//! Writing maps: plain judge input, under a header only where a case needs one.

use std::fmt::{self, Display, Formatter};

use super::MapFile;

/// The text of the file. Reading it gives the same cases, though the nodes of a graph may come in another order.
impl Display for MapFile {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let has_limits = self.cases.iter().any(|map| map.task.limit.is_some());
        for (case, map) in self.cases.iter().enumerate() {
            let mut captions = map.captions.iter().flat_map(|captions| captions.lines());
            if let Some(graph) = map.graph() {
                captions.try_for_each(|line| writeln!(f, "{line}"))?;
                map.write_graph(graph, has_limits, f)?;
                continue;
            }
            let count = (case == 0 && map.mv().is_some()).then(|| self.cases.len().to_string());
            let head = captions
                .chain(map.settings())
                .chain(has_limits.then(|| map.format_line()))
                .chain(count)
                .chain([map.size_line(" ")]);
            let (write, rows) = (map.row_writer(map.separator()), map.floor_size().rows);
            let gap = |row: usize| (row > 0 && row.is_multiple_of(rows)).then(String::new);
            head.chain((0..map.rows()).flat_map(|row| gap(row).into_iter().chain([write(row)])))
                .try_for_each(|line| writeln!(f, "{line}"))?;
        }
        Ok(())
    }
}
