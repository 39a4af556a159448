//! Taking our header, the titles and the sample's output off a text, for grids and graphs alike.
//!
//! What is left is the input itself, in [`Part`]s. A header or a title opens a new part.

mod cutter;
pub(super) mod header;
mod output;
pub(super) mod titles;

use std::ops::Range;
use std::sync::Arc;

use super::cause::Cause;
use super::line::{LineKind, Syntax};
use super::text::{Quote, lines, range_of};
use super::{FirstLine, ReadError, ReadOptions};
use crate::map::read::Sample;
use header::{Header, Key, Settings};

/// Past this many lines of words, the file is something other than a map, and reading on would only be slow.
pub(super) const MOST_PROSE: usize = 100_000;

/// A stretch of input with no header or title inside it.
#[derive(Debug)]
pub(super) struct Part<'a> {
    /// It is for the part's first case.
    pub header: Header,
    /// What the headers so far say. The flags `--format`, `--count-from` and `--blocks` have replaced theirs.
    pub settings: Arc<Settings>,
    pub syntax: Syntax,
    /// A number that stood alone above the header, and so counts the cases.
    pub count: Option<&'a str>,
    pub body: &'a str,
    /// The lines of words that stood above it.
    pub titles: Vec<&'a str>,
    /// Whether it is the first part of a sample.
    pub opens_sample: bool,
    /// The output that stands below it, as plain text.
    pub output: Option<String>,
}

#[derive(Debug)]
pub(super) struct Outline<'a> {
    pub text: &'a str,
    pub parts: Vec<Part<'a>>,
    /// The lines that open with `//`.
    comments: Vec<&'a str>,
    /// Whether the input is source code or JSON.
    pub is_code: bool,
    /// Whether a flag or the header says that it is a graph.
    pub is_graph: bool,
    /// What `--first-line` says, unless it has been followed by taking off a line of words.
    pub first_line: Option<FirstLine>,
}

impl<'a> Outline<'a> {
    /// The header of a case of `part`, with the comments that stand in these `bytes`. Only a part's first case has keys.
    /// But the ends in the header of a problem hold for all its cases.
    pub(super) fn header(&self, part: &Part<'_>, is_first: bool, bytes: Range<usize>) -> Header {
        let mut header = if is_first { part.header.clone() } else { Header::default() };
        let first = &self.parts[0];
        if !first.settings.statement.is_empty() {
            for (own, stated) in [(&mut header.starts, &first.header.starts), (&mut header.goals, &first.header.goals)]
            {
                if own.is_empty() {
                    own.clone_from(stated);
                }
            }
        }
        let before = |end: usize| self.comments.partition_point(|line| range_of(self.text, line).start < end);
        let comments = self.comments.get(before(bytes.start)..before(bytes.end)).unwrap_or_default();
        for line in comments {
            header.comment(line.trim());
        }
        header
    }

    /// The samples that have an output. `part_ends` says, by part, how many cases stand in it or above it.
    pub(super) fn samples(&self, part_ends: &[usize]) -> Vec<Sample> {
        let (mut samples, mut first, mut end) = (Vec::new(), 0, 0);
        for (part, &own_end) in self.parts.iter().zip(part_ends) {
            first = if part.opens_sample { end } else { first };
            end = own_end;
            samples.extend(part.output.clone().map(|output| Sample { cases: first..end, output }));
        }
        samples
    }

    pub(super) fn has_output(&self) -> bool {
        self.parts.iter().any(|part| part.output.is_some())
    }

    /// Refuses a flag that would be passed over, since it is for another shape of file.
    pub(super) fn refuse_needless(&self, options: &ReadOptions) -> Result<(), ReadError> {
        match self.is_code {
            true if self.parts[0].settings.format.is_some() => Err(Cause::NeedlessFlag("format").into()),
            false if options.array.is_some() => Err(Cause::NeedlessFlag("array").into()),
            _ => Ok(()),
        }
    }

    /// Refuses a key of the header that `is_foreign` to this kind of map.
    pub(super) fn refuse_keys(&self, is_foreign: fn(Key) -> bool) -> Result<(), ReadError> {
        let mut keys = self.parts.iter().flat_map(|part| &part.header.keys);
        keys.find(|key| is_foreign(key.value)).map_or(Ok(()), |key| {
            let name = &self.text[key.place.clone()];
            let cause = Cause::ForeignKey { key: Quote::of(name), is_for_graphs: key.value.is_for_graphs() };
            Err(cause.at(self.text, name))
        })
    }
}

/// One sample of a file, as a judge would give it to a program.
#[derive(Clone, Debug, Default)]
pub(crate) struct SampleText {
    /// It has LF at the end of each line, and no header, title, fence or comment of ours.
    pub input: String,
    pub output: Option<String>,
}

/// A file, taken apart into what it says of its problem and its samples.
pub(crate) struct ProblemText {
    /// The given options, and what the first header says where they say nothing.
    pub options: ReadOptions,
    /// There is at least one.
    pub samples: Vec<SampleText>,
}

pub(crate) fn problem_text(text: &str, options: &ReadOptions) -> Result<ProblemText, ReadError> {
    let outline = Outline::of(text, options)?;
    let sample = |parts: &[Part<'_>]| {
        let mut input = String::new();
        for part in parts {
            let is_input = |line: &&str| !matches!(part.syntax.kind(line), LineKind::Comment | LineKind::Fence);
            let own = lines(part.body).filter(is_input).skip_while(|line| line.is_empty());
            input.extend(part.count.into_iter().chain(own).flat_map(|line| [line, "\n"]));
        }
        input.truncate(input.trim_end_matches('\n').len() + 1);
        SampleText { input, output: parts.last().and_then(|last| last.output.clone()) }
    };
    let (first, first_line) = (&outline.parts[0], outline.first_line);
    Ok(ProblemText {
        options: ReadOptions { first_line, ..options.or_header(&first.header, &first.settings) },
        samples: outline.parts.chunk_by(|_, next| !next.opens_sample).map(sample).collect(),
    })
}
