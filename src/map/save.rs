//! Saving edits into the text that they were read from, so that nothing else of it changes.

use std::collections::BTreeSet;
use std::ops::Range;
use std::sync::Arc;

use super::read::text::line_around;
use super::read::{self, CaseText, EndsGuess};
use super::{Map, MapFile, ReadOptions};

/// How much of an edited case is written anew. Each is tried only if the one before cannot hold the edit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Extent {
    Rows,
    Header,
    HeaderAndSize,
}

/// A file as it was read, and its cases as they now are.
pub(super) struct Edits<'a> {
    pub file: &'a MapFile,
    pub options: &'a ReadOptions,
    pub cases: &'a [Arc<Map>],
    pub edited: BTreeSet<usize>,
}

struct Replacement {
    old: Range<usize>,
    new: String,
}

impl Edits<'_> {
    /// The file's bytes with the edits in them, unless its form cannot hold them within `extents`.
    pub(super) fn written(&self, extents: &[Extent]) -> Option<Vec<u8>> {
        let old = self.file.bytes.as_deref()?;
        let read::Decoded { text, encoding } = read::decode(old, self.options.encoding);
        let texts = read::case_texts(&text, self.options).filter(|texts| texts.len() == self.cases.len())?;
        // Text that was decoded wrongly would not be written back as it was.
        (read::encode(&text, encoding, old) == old).then_some(())?;
        let ending = ["\r\n", "\n", "\r"].into_iter().find(|ending| text.contains(ending)).unwrap_or("\n");
        let keeps_rules = self.cases[0].rules() == self.file.cases[0].rules();
        extents.iter().filter(|&&extent| keeps_rules || extent > Extent::Rows).find_map(|&extent| {
            let mut replacements = Vec::new();
            for &case in &self.edited {
                let writer = CaseWriter {
                    text: &text,
                    ending,
                    parts: &texts[case],
                    map: &self.cases[case],
                    old: &self.file.cases[case],
                };
                writer.write(extent, &mut replacements);
                let next = texts
                    .get(case + 1)
                    .filter(|next| extent > Extent::Rows && !next.has_own_legend && !self.edited.contains(&(case + 1)));
                replacements.extend(next.and_then(|next| writer.restate_for(next)));
            }
            replacements.sort_by_key(|replacement| (replacement.old.start, replacement.old.end));
            let (mut new, mut from) = (String::with_capacity(text.len()), 0);
            for Replacement { old, new: part } in replacements {
                (new, from) = (new + text.get(from..old.start)? + &part, old.end);
            }
            let new = read::encode(&(new + &text[from..]), encoding, old);
            self.is_faithful(old, &new, extent).then_some(new)
        })
    }

    /// Whether `new` gives the edited cases as they are, and the others as `old` does.
    fn is_faithful(&self, old: &[u8], new: &[u8], extent: Extent) -> bool {
        let ReadOptions { encoding, blocks, first_line, .. } = *self.options;
        let unflagged = ReadOptions { encoding, blocks, first_line, ..ReadOptions::default() };
        let are_like = |read: &[Arc<Map>], wanted: &[Arc<Map>], cases: &dyn Fn(usize) -> bool| {
            read.len() == wanted.len()
                && (0..read.len()).filter(|&case| cases(case)).all(|case| read[case].is_like(&wanted[case]))
        };
        let is_edited = |case: usize| self.edited.contains(&case);
        let before = || MapFile::propose(old, &ReadOptions { guess: Some(EndsGuess::Corners), ..unflagged.clone() });
        if extent == Extent::Rows {
            // A file that needed no flags must not come to need them.
            return MapFile::read_with(new, self.options)
                .is_ok_and(|file| are_like(&file.cases, self.cases, &is_edited))
                && (*self.options == unflagged
                    || MapFile::read_with(new, &unflagged).is_ok()
                    || MapFile::read_with(old, &unflagged).is_err());
        }
        MapFile::read_with(new, &unflagged).is_ok_and(|file| {
            are_like(&file.cases, self.cases, &is_edited)
                && (self.edited.len() == self.cases.len()
                    || before().is_ok_and(|old| are_like(&file.cases, &old.cases, &|case| !is_edited(case))))
        })
    }
}

struct CaseWriter<'a> {
    text: &'a str,
    ending: &'a str,
    parts: &'a CaseText,
    map: &'a Map,
    old: &'a Map,
}

impl CaseWriter<'_> {
    fn write(&self, extent: Extent, replacements: &mut Vec<Replacement>) {
        let Self { text, parts, map, old, .. } = *self;
        let mut replace = |old: Range<usize>, new: String| replacements.push(Replacement { old, new });
        let opening = self.line_start(parts.size.as_ref().unwrap_or(&parts.rows[0]));
        let adds_size = parts.size.is_none() && extent == Extent::HeaderAndSize;
        if extent > Extent::Rows {
            let mv = map.mv().filter(|_| parts.size.is_none() && !adds_size).map(|mv| format!("mv: {mv}"));
            let at = parts.settings.first().map_or(opening, |first| first.start);
            replace(at..at, self.lines(map.settings().into_iter().chain(mv)));
            parts.settings.iter().for_each(|line| replace(self.whole_line(line), String::new()));
            // Of the judges, only War Chess has a count.
            match &parts.count {
                Some(count) if map.rules() != old.rules() => replace(self.whole_line(count), String::new()),
                None if map.mv().is_some() && old.mv().is_none() && parts.size.is_some() => {
                    replace(opening..opening, self.lines(["1".to_owned()]))
                }
                _ => {}
            }
        }
        match &parts.size {
            Some(size) if extent > Extent::Rows || (map.size(), map.mv()) != (old.size(), old.mv()) => {
                let separator = text[size.clone()].split(|c: char| c.is_numeric()).find(|gap| !gap.is_empty());
                replace(size.clone(), map.size_line(separator.unwrap_or(" ")));
            }
            None if adds_size => replace(opening..opening, self.lines([map.size_line(" ")])),
            _ => {}
        }

        let frame = &parts.frame;
        let between = if frame.between.is_empty() { map.separator() } else { &frame.between };
        let (write, write_old) = (map.row_writer(between), old.row_writer(&frame.between));
        let framed = |row: usize| {
            format!(
                "{}{}{}",
                if adds_size { frame.before.trim_start() } else { &frame.before },
                write(row),
                frame.after
            )
        };
        for (row, place) in parts.rows.iter().enumerate() {
            if row >= map.rows() {
                replace(self.whole_line(place), String::new());
            } else if adds_size || row >= old.rows() || write(row) != write_old(row) {
                replace(place.clone(), framed(row));
            }
        }
        if let Some(last) = parts.rows.last().filter(|_| map.rows() > parts.rows.len()) {
            // What wraps a whole row, such as its brackets, wraps the new ones too.
            let line = line_around(text, last.start);
            let wrapped = |row: usize| {
                format!("{}{}{}{}", self.ending, &text[line.start..last.start], framed(row), &text[last.end..line.end])
            };
            replace(line.end..line.end, (parts.rows.len()..map.rows()).map(wrapped).collect());
        }
    }

    /// The legend and the rules that the `next` case had from above, where this one's header now says others.
    fn restate_for(&self, next: &CaseText) -> Option<Replacement> {
        let legend = next.held.legend.as_deref()?;
        let has_own_moves = next.settings.iter().any(|line| self.text[line.clone()].to_lowercase().contains("moves"));
        let moves = next.held.moves.filter(|_| !has_own_moves);
        let has_own =
            |key: &str| next.settings.iter().any(|line| self.text[line.clone()].to_lowercase().starts_with(key));
        let layers = next.held.layers.header_lines().filter(|line| !has_own(line.split(':').next().unwrap_or(line)));
        let is_same = legend == self.map.legend()
            && next.held.layers.header_lines().eq(self.map.layer_rules().header_lines())
            && (has_own_moves || moves.unwrap_or_default() == self.map.moves());
        let lines =
            [format!("legend: {legend}")].into_iter().chain(moves.map(|moves| format!("moves: {moves}"))).chain(layers);
        let at = self.line_start(next.size.as_ref().unwrap_or(&next.rows[0]));
        (!is_same).then(|| Replacement { old: at..at, new: self.lines(lines) })
    }

    fn lines(&self, lines: impl IntoIterator<Item = String>) -> String {
        lines.into_iter().map(|line| line + self.ending).collect()
    }

    fn line_start(&self, part: &Range<usize>) -> usize {
        line_around(self.text, part.start).start
    }

    /// The line of `part`, with its ending.
    fn whole_line(&self, part: &Range<usize>) -> Range<usize> {
        let line = line_around(self.text, part.start);
        line.start..line.end + if self.text[line.end..].starts_with(self.ending) { self.ending.len() } else { 0 }
    }
}
