//! Saving edits into the text that they were read from, so that nothing else of it changes.

mod graph;
mod grid;

use std::collections::BTreeSet;
use std::ops::Range;
use std::sync::Arc;

use super::graph::GraphKey;
use super::read::format::layout::{Layout, Stretch};
use super::read::text::line_around;
use super::read::{self, EndsGuess};
use super::{Map, MapFile, ReadOptions};
use graph::GraphWriter;
use grid::{CaseWriter, PlacedCase};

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
        let placed = MapFile::propose(old, &ReadOptions { keeps_layout: true, ..self.options.clone() }).ok()?;
        // Text that was decoded wrongly would not be written back as it was.
        if read::encode(&text, encoding, old) != old {
            return None;
        }
        let ending = ["\r\n", "\n", "\r"].into_iter().find(|ending| text.contains(ending)).unwrap_or("\n");
        if self.cases[0].graph().is_some() {
            let takes_header = extents.contains(&Extent::Header) && placed.layout.format.is_some();
            // An answer to a question about the file is written down, so that it is not asked again.
            let states_edges = !extents.contains(&Extent::Rows);
            let options = if states_edges { self.options.of_layout() } else { self.options.clone() };
            let encoded =
                |new: String| Some(read::encode(&new, encoding, old)).filter(|new| self.holds_graphs(new, &options));
            // A file in our own form has nothing to keep.
            if *text == MapFile::of(self.file.cases.clone()).to_string() {
                return encoded(MapFile::of(self.cases.to_vec()).to_string());
            }
            let stated: [&[GraphKey]; 2] = match states_edges {
                true => [&[GraphKey::Edges], &[GraphKey::Edges, GraphKey::Start]],
                false => [&[], &[GraphKey::Start]],
            };
            let with = |stated: &[GraphKey]| self.with_graphs(&text, ending, &placed.layout, takes_header, stated);
            return stated.into_iter().find_map(|stated| encoded(with(stated)?));
        }
        let texts = PlacedCase::all_of(&placed).filter(|texts| texts.len() == self.cases.len())?;
        let keeps_rules = self.cases[0].rules() == self.file.cases[0].rules();
        extents.iter().filter(|&&extent| keeps_rules || extent > Extent::Rows).find_map(|&extent| {
            let mut replacements = Vec::new();
            for &case in &self.edited {
                let writer = CaseWriter {
                    text: &text,
                    ending,
                    parts: &texts[case],
                    map: self.cases[case].grid()?,
                    old: self.file.cases[case].grid()?,
                };
                writer.write(extent, &mut replacements);
                let next = texts.get(case + 1).filter(|next| {
                    extent > Extent::Rows && !next.own.has_own_legend && !self.edited.contains(&(case + 1))
                });
                replacements.extend(next.and_then(|next| writer.restate_for(next)));
            }
            let new = read::encode(&replaced(&text, replacements)?, encoding, old);
            self.is_faithful(old, &new, extent).then_some(new)
        })
    }

    /// `text` with the edited graphs in it.
    fn with_graphs(
        &self,
        text: &str,
        ending: &str,
        layout: &Layout,
        takes_header: bool,
        stated: &[GraphKey],
    ) -> Option<String> {
        let records = |case: usize| layout.cases.get(case).into_iter().flatten().flat_map(|own: &Stretch| &own.records);
        let mut replacements = Vec::new();
        for &case in &self.edited {
            let after_last = case.checked_sub(1).and_then(|before| records(before).map(|record| record.end).max());
            let count = layout.count.iter().filter(|_| case == 0);
            let first = records(case).chain(count).map(|record| record.start).min()?;
            let writer = GraphWriter {
                text,
                ending,
                above: Some(after_last.unwrap_or(0)..line_around(text, first).start)
                    .filter(|own| own.start <= own.end)?,
                stretches: &layout.cases[case],
                graph: self.cases[case].graph()?,
                old: self.file.cases[case].graph()?,
                takes_header,
                stated,
            };
            replacements.extend(writer.replacements()?);
        }
        replaced(text, replacements)
    }

    /// Whether `new` gives every graph as it now is.
    fn holds_graphs(&self, new: &[u8], options: &ReadOptions) -> bool {
        let is_same = |(read, own): (&Arc<Map>, &Arc<Map>)| {
            read.graph().zip(own.graph()).is_some_and(|(read, own)| read == own || read.says_same_as(own))
        };
        MapFile::read_with(new, options)
            .is_ok_and(|file| file.cases.len() == self.cases.len() && file.cases.iter().zip(self.cases).all(is_same))
    }

    /// Whether `new` gives the edited cases as they are, and the others as `old` does.
    fn is_faithful(&self, old: &[u8], new: &[u8], extent: Extent) -> bool {
        let unflagged = self.options.of_layout();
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

/// `None` where two of the `replacements` overlap.
fn replaced(text: &str, mut replacements: Vec<Replacement>) -> Option<String> {
    replacements.sort_by_key(|replacement| (replacement.old.start, replacement.old.end));
    let (mut new, mut from) = (String::with_capacity(text.len()), 0);
    for Replacement { old, new: part } in replacements {
        new = new + text.get(from..old.start)? + &part;
        from = old.end;
    }
    Some(new + &text[from..])
}

/// A `line` of `text`, and its `ending` if it has one.
fn with_ending(text: &str, line: Range<usize>, ending: &str) -> Range<usize> {
    line.start..line.end + if text[line.end..].starts_with(ending) { ending.len() } else { 0 }
}
