//! Reading a file that holds a sample's output. That output tells which reading is meant, or that none is.

use std::sync::Arc;

use super::check::judge_of;
use super::is_known;
use super::marker::{Answered, Marker};
use super::output::{NO_WAY, right_output};
use crate::map::open::{Reader, no_folder};
use crate::map::read::cause::{Cause, Help};
use crate::map::read::text::Quote;
use crate::map::read::{Beside, Choice, Doubt, Sample};
use crate::map::{Map, MapFile, ReadError, ReadOptions, Rules};
use crate::words::t;

/// The most readings that are tried. Questions multiply, and each reading solves every case.
const MOST_TRIED: usize = 100;

/// A way to read the file, and the answers that lead to it.
struct Candidate {
    choice: Choice,
    file: MapFile,
}

/// Where an answer is not the sample's output: both texts, from that place on.
struct Difference {
    given: String,
    ours: String,
}

/// Reads a file as the commands do: what is unclear is an error, unless the sample's output settles it.
pub(crate) fn read(bytes: &[u8], options: &ReadOptions, beside: Beside<'_>) -> Result<MapFile, ReadError> {
    let reader = |options: &ReadOptions| MapFile::read_beside(bytes, options, beside);
    match reader(options) {
        result if options.ignores_output => result,
        Ok(file) if file.samples.is_empty() => Ok(file),
        Err(error) if error.doubt().is_none_or(|doubt| !doubt.has_output) => Err(error),
        result => settle(&reader, options, result),
    }
}

/// Reads a file as the visualizer does, which shows the likeliest reading and asks.
pub(crate) fn propose_beside(bytes: &[u8], options: &ReadOptions, beside: Beside<'_>) -> Result<MapFile, ReadError> {
    MapFile::proposed_by(&|options| read(bytes, options, beside), options)
}

/// Reads text that comes from no file, and proposes answers to whatever is unclear.
pub(crate) fn propose(bytes: &[u8], options: &ReadOptions) -> Result<MapFile, ReadError> {
    propose_beside(bytes, options, &no_folder)
}

/// `first` is how the file read with the `options` alone.
fn settle(read: Reader<'_>, options: &ReadOptions, first: Result<MapFile, ReadError>) -> Result<MapFile, ReadError> {
    let mut search = Readings { read, options, found: Vec::new(), tried: 0 };
    search.follow(Choice::NOTHING, first.clone());
    let candidates = search.found;
    let Some(likeliest) = candidates.first() else { return first };
    if !likeliest.file.samples.iter().any(|sample| is_comparable(&likeliest.file, sample)) {
        return first.map(noting_uncompared);
    }
    let mut fitting: Vec<Candidate> = candidates.iter().filter_map(|own| fitting(read, options, own)).collect();
    if fitting.len() > 1 {
        let choices = fitting.into_iter().map(|candidate| candidate.choice);
        return Err(ReadError::from(Cause::OutputFitsSeveral).asking(Doubt::among(choices)));
    }
    match fitting.pop() {
        Some(Candidate { choice, mut file }) => {
            if let Some(flags) = choice.flags() {
                file.note(t!("note-output", flags));
            }
            *file.settled = choice;
            Ok(noting_uncompared(file))
        }
        None => Err(none_fits(&candidates)),
    }
}

/// Every reading that the answers to a file's questions lead to.
struct Readings<'a> {
    read: Reader<'a>,
    options: &'a ReadOptions,
    found: Vec<Candidate>,
    tried: usize,
}

impl Readings<'_> {
    fn follow(&mut self, choice: Choice, result: Result<MapFile, ReadError>) {
        match result {
            Ok(file) if self.found.iter().any(|earlier| earlier.file.is_like(&file)) => {}
            Ok(file) => self.found.push(Candidate { choice, file }),
            Err(error) => {
                // A guess has no flags, and a right answer by a guess could be luck.
                let answers = error.doubt().into_iter().flat_map(|doubt| &doubt.choices);
                for answer in answers.filter(|answer| answer.flags().is_some()) {
                    self.tried += 1;
                    if self.tried <= MOST_TRIED {
                        let both = choice.clone().and(answer.clone());
                        let result = (self.read)(&both.added_to(self.options));
                        self.follow(both, result);
                    }
                }
            }
        }
    }
}

/// The `candidate` if it gives the sample's output, or else the same with the last node as its goal, or with the start
/// cell counted.
fn fitting(read: Reader<'_>, options: &ReadOptions, Candidate { choice, file }: &Candidate) -> Option<Candidate> {
    if difference(file).is_none() {
        return Some(Candidate { choice: choice.clone(), file: file.clone() });
    }
    let first = &file.cases()[0];
    let variant = match first.rules() {
        // A problem that is stated leaves nothing to try.
        _ if file.statement.printing.is_stated() => return None,
        Rules::Graph if !file.cases().iter().all(|map| map.has_goal()) && options.goal_names.is_empty() => {
            Choice::Goal("last".to_owned())
        }
        Rules::Grid => Choice::CountStart,
        _ => return None,
    };
    let choice = choice.clone().and(variant);
    let file = read(&choice.added_to(options)).ok().filter(|file| difference(file).is_none())?;
    Some(Candidate { choice, file })
}

fn none_fits(candidates: &[Candidate]) -> ReadError {
    let likeliest = &candidates[0];
    let Some(Difference { given, ours }) = difference(&likeliest.file) else { return Cause::OutputFitsSeveral.into() };
    let choices = candidates.iter().map(|candidate| candidate.choice.clone().and(Choice::IgnoreOutput));
    let cause = Cause::OutputDiffers { given: Quote::of(&given), ours: Quote::of(&ours) };
    let helps = likeliest.choice.flags().map(Help::AnswerOf).into_iter().chain([Help::OutputDiffers]);
    helps.fold(ReadError::from(cause).asking(Doubt::among(choices)), ReadError::help)
}

fn noting_uncompared(mut file: MapFile) -> MapFile {
    if let Some(sample) = file.samples.iter().find(|sample| !is_comparable(&file, sample)) {
        file.note(t!("note-not-compared", output = Quote::of(&one_line(sample.output.lines()))));
    }
    file
}

/// Whether the output is in the form of the judge whose problem it is.
fn is_judges(file: &MapFile, Sample { output, .. }: &Sample) -> bool {
    let (first, output) = (&file.cases()[0], squeezed(output));
    match first.rules() {
        Rules::Chess => {
            // An answer with no star is the map itself, and `Yes` is no map.
            let is_symbol = |c: char| first.grid().is_some_and(|grid| grid.legend().names(c.to_ascii_uppercase()));
            output.contains('*') || output.contains('y') && output.chars().all(is_symbol)
        }
        rules => is_known(rules) && (output.contains("ittakes") || output.contains(&squeezed(NO_WAY))),
    }
}

/// The marker of an output that is not in the form of War Chess or the Princess.
fn marker(file: &MapFile) -> Marker {
    Marker::new(Rules::Grid, &file.statement.printing)
}

fn is_comparable(file: &MapFile, sample: &Sample) -> bool {
    is_judges(file, sample) || marker(file).understands(&sample.output) && file.cases()[0].rules() != Rules::Chess
}

/// A page or a spreadsheet may have changed the spaces and the capitals of a pasted output.
fn squeezed(text: &str) -> String {
    text.chars().filter(|&c| !c.is_whitespace() && !",;".contains(c)).flat_map(char::to_lowercase).collect()
}

fn one_line<'a>(lines: impl Iterator<Item = &'a str>) -> String {
    lines.flat_map(str::split_whitespace).take(100).collect::<Vec<&str>>().join(" ")
}

/// The first place at which the answers to `file` are not the output of its samples.
fn difference(file: &MapFile) -> Option<Difference> {
    let mut cases = file.all_cases().enumerate();
    file.samples.iter().filter(|sample| is_comparable(file, sample)).find_map(|sample| {
        let own = cases.by_ref().skip_while(|(at, _)| *at < sample.cases.start).take(sample.cases.len());
        let own: Vec<Arc<Map>> = own.map(|(_, map)| map).collect();
        match is_judges(file, sample) {
            _ if own.is_empty() => None,
            true => difference_in_lines(&own, &sample.output),
            false => difference_in_numbers(&marker(file), &own, &sample.output),
        }
    })
}

fn difference_in_lines(cases: &[Arc<Map>], output: &str) -> Option<Difference> {
    let ours: String = cases.iter().map(right_output).collect();
    // Another path of the same length is right too.
    let is_accepted = || cases.iter().map(judge_of(output, cases.len())).all(|ruling| ruling.fault().is_none());
    if squeezed(&ours) == squeezed(output) || is_accepted() {
        return None;
    }
    let ours = ours.lines().filter(|line| !line.is_empty());
    let same = ours.clone().zip(output.lines()).take_while(|(own, given)| squeezed(own) == squeezed(given)).count();
    Some(Difference { given: one_line(output.lines().skip(same).take(1)), ours: one_line(ours.skip(same).take(1)) })
}

fn difference_in_numbers(marker: &Marker, cases: &[Arc<Map>], output: &str) -> Option<Difference> {
    let rulings = marker.check(Answered { cases, output });
    let wrong = rulings.iter().position(|ruling| ruling.fault().is_some())?;
    // Where a later case is wrong, the right ones before it would only hide it.
    let (given, cases) = match &rulings[wrong] {
        ruling if wrong > 0 && !ruling.lines.is_empty() && ruling.surplus.is_none() => {
            (ruling.lines.join(" "), &cases[wrong..=wrong])
        }
        _ => (one_line(output.lines()), &cases[..cases.len().min(100)]),
    };
    Some(Difference { given, ours: one_line(marker.right_output(cases).lines()) })
}
