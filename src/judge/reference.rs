//! The problem that `--like` names: a header to lend to other inputs, and samples.

use super::{is_known, reading};
use crate::map::open::no_folder;
use crate::map::read::{self, Choice, SampleText};
use crate::map::{MapFile, ReadError, ReadOptions, builtin};

#[derive(Clone, Debug)]
pub(crate) struct Reference {
    /// All its cases.
    pub file: MapFile,
    /// The options under which each sample reads by itself: the flags, the header, and what the outputs have settled.
    pub options: ReadOptions,
    pub samples: Vec<SampleText>,
    /// Why the samples do not read with the flags, if they do not. The `options` still serve for other inputs.
    pub objection: Option<ReadError>,
}

impl Reference {
    /// Reads a problem file, or a mere sample. The `flags` win over its header.
    pub(crate) fn read(bytes: &[u8], flags: &ReadOptions) -> Result<Self, ReadError> {
        Self::read_samples(bytes, flags).or_else(|objection| {
            // A flag such as `--start 9` may be about another input, and name a node that no sample has.
            let own = Self::read_samples(bytes, &ReadOptions { encoding: flags.encoding, ..ReadOptions::default() });
            let Some(own) = own.ok().filter(|own| !own.file.statement.is_empty()) else { return Err(objection) };
            let options = read::problem_text(&read::decode(bytes, flags.encoding).text, flags)?.options;
            Ok(Self { options, objection: Some(objection), ..own })
        })
    }

    fn read_samples(bytes: &[u8], flags: &ReadOptions) -> Result<Self, ReadError> {
        let text = read::decode(bytes, flags.encoding).text;
        // If the header cannot be taken off, reading the whole file says why, or asks a question that may mend it.
        let stated = read::problem_text(&text, flags).map_or_else(|_| flags.clone(), |own| own.options);
        let file = reading::read(bytes, &ReadOptions { first_line: flags.first_line, ..stated }, &no_folder)?;
        let problem = read::problem_text(&text, &file.settled.added_to(flags))?;
        Ok(Self { file, options: problem.options, samples: problem.samples, objection: None })
    }

    /// Whether a flag or the header gave the format, so that it is no guess of ours.
    pub(crate) fn states_format(&self) -> bool {
        self.options.format.is_some()
            && !self.file.settled.parts().iter().any(|part| matches!(part, Choice::Format(..)))
    }

    /// The options for another input of the problem. They also hold what only the sample made clear.
    pub(crate) fn lent(&self) -> ReadOptions {
        let (map, options) = (&self.file.cases()[0], &self.options);
        let found = self.file.layout.format.clone().filter(|_| map.graph().is_some() && options.edges.is_some());
        let legend = map.grid().filter(|grid| !is_known(grid.rules())).map(|grid| grid.legend().clone());
        ReadOptions {
            rules: options.rules.or(Some(map.rules())),
            legend: options.legend.clone().or(legend),
            format: options.format.clone().or(found),
            has_ends_in_corners: self.file.has_ends_in_corners(),
            ..options.clone()
        }
    }
}

/// The built-in problems of which `bytes` could be an input, and an output if they hold one.
pub(crate) fn fitting_problems(bytes: &[u8], options: &ReadOptions) -> Vec<Choice> {
    let choices = builtin::PROBLEMS.iter().copied().map(Choice::Like);
    choices.filter(|choice| reading::read(bytes, &choice.added_to(options), &no_folder).is_ok()).collect()
}
