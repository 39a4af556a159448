//! The later cases of a long judge file, in about as many bytes as the file gave them. They have no titles or notes.

use std::sync::Arc;

use super::{Captions, Cell, Ends, Legend, Map, Size, Symbols, Task};

#[derive(Clone, Copy, Debug)]
struct Head {
    rows: u16,
    cols: u16,
    start: u32,
    /// The MV, or else the goal.
    aim: u32,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Pack {
    heads: Vec<Head>,
    symbols: Vec<u8>,
    /// Each with the first case that has it.
    legends: Vec<(usize, Legend)>,
}

impl Pack {
    pub(super) fn len(&self) -> usize {
        self.heads.len()
    }

    pub(super) fn push(&mut self, map: Map) {
        let (size, index) = (map.size, |cell: Cell| map.size.index(cell) as u32);
        let aim = map.mv().or(map.goal().map(index)).unwrap_or(0);
        self.heads.push(Head { rows: size.rows as u16, cols: size.cols as u16, start: index(map.start()), aim });
        map.ascii_rows().for_each(|row| self.symbols.extend_from_slice(row));
        if self.legends.last().is_none_or(|(_, legend)| *legend != map.legend) {
            self.legends.push((self.len() - 1, map.legend));
        }
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = Arc<Map>> {
        let mut rest = &self.symbols[..];
        self.heads.iter().enumerate().filter_map(move |(case, head)| {
            let size = Size::new(head.rows.into(), head.cols.into());
            let legend = self.legends[self.legends.partition_point(|&(first, _)| first <= case) - 1].1.clone();
            let end = |index: u32| Ends::One(size.cell(index as usize));
            let (goals, mv) =
                if legend.rules().has_mv() { (Ends::None, Some(head.aim)) } else { (end(head.aim), None) };
            let task = Task { starts: end(head.start), goals, mv, ..Task::default() };
            let symbols = Symbols::ascii(rest.split_off(..size.area())?.to_vec(), size);
            Some(Arc::new(Map { size, symbols, legend, task, captions: Captions::default() }))
        })
    }
}

#[cfg(test)]
mod tests {
    use crate::map::samples::random_map;
    use crate::map::{MapFile, ReadOptions, Rules};

    #[test]
    fn packed_cases_come_out_as_they_would_have_been_read() {
        for rules in Rules::JUDGED {
            let maps = (0..3000).map(|seed| random_map(seed, 4)).filter(|map| map.rules() == rules);
            let text = MapFile::of(maps).to_string();
            for text in [text.clone(), text + "Sample Output\n"] {
                let whole = MapFile::read(&text).unwrap();
                let packed = MapFile::read_with(&text, &ReadOptions { packs: true, ..ReadOptions::default() }).unwrap();
                assert_eq!(packed.cases().len() < whole.cases().len(), !text.contains("Output"));
                assert_eq!(packed.all_cases().collect::<Vec<_>>(), whole.cases());
                assert_eq!((packed.case_count(), packed.warning_count()), (whole.case_count(), whole.warning_count()));
            }
        }
    }
}
