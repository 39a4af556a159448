//! Reading graphs. A file has one of three shapes, and each gives a list of readings:
//!
//! - `lines`, as a judge gives them, are read by the table of formats;
//! - a `table` is read by the names of its columns, and a `labelled` matrix by its labels;
//! - `source` code is read by its literals.

pub(super) mod dimacs;
mod draft;
mod edges;
pub(super) mod fit;
mod labelled;
mod lines;
mod literals;
mod matrix;
mod names;
mod plain;
mod records;
mod shapes;
mod source;
mod table;

use std::sync::LazyLock;

use super::cause::Cause;
use super::error::Place;
use super::format::{Direction, Field};
use super::outline::header::Key;
use super::outline::{Outline, Part};
use super::readings::{Reading, Readings, Stop};
use super::text::{Quote, number, words};
use super::{Choice, Doubt, ReadError, ReadOptions};
use crate::map::{EdgeForm, MapFile, Rules};
use fit::Fit;

/// A file, and the form in which it is being tried.
#[derive(Clone, Copy)]
struct Input<'a> {
    outline: &'a Outline<'a>,
    options: &'a ReadOptions,
    form: EdgeForm,
    /// Whether `form` wins over the headers, as a flag does.
    is_forced: bool,
}

/// The readings as a graph of a file that does not say that it is one.
#[derive(Default)]
pub(super) struct Offer {
    /// Each has the form of the edges and, where that is open too, the format.
    pub choices: Vec<Choice>,
    /// Whether it looks like an edge list more than like anything else.
    pub is_likely: bool,
    /// Whether it is as likely a graph as a grid.
    pub is_plausible: bool,
    /// Where its reading as an edge list stopped, if it has none.
    pub stop: Option<Stop>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum FileShape {
    Lines,
    Table,
    Labelled,
    Source,
}

fn direction_of(form: EdgeForm) -> Direction {
    if form == EdgeForm::Undirected { Direction::TwoWay } else { Direction::OneWay }
}

impl<'a> Input<'a> {
    fn form_of(&self, part: &Part<'_>) -> EdgeForm {
        part.settings.edges.filter(|_| !self.is_forced).unwrap_or(self.form)
    }

    fn has_own_header(&self) -> bool {
        self.outline.parts[0].settings.edges.is_some()
    }

    /// What has been said to stand for "no edge" in the matrix of `part`.
    fn no_edge_values(&self, part: &'a Part<'a>) -> &'a [String] {
        // Under `edges: matrix` alone, 0 and infinity have always both stood for it, and no other number has.
        static UNDER_HEADER: LazyLock<[String; 1]> = LazyLock::new(|| ["0".to_owned()]);
        match (&self.options.no_edge[..], &part.settings.no_edge[..]) {
            ([], []) if part.settings.edges == Some(EdgeForm::Matrix) && part.settings.format.is_none() => {
                &*UNDER_HEADER
            }
            ([], values) | (values, _) => values,
        }
    }

    fn shape(&self) -> FileShape {
        let first = &self.outline.parts[0];
        match self.form {
            _ if self.outline.is_code => FileShape::Source,
            EdgeForm::Matrix if labelled::Labels::of(first).is_some() => FileShape::Labelled,
            EdgeForm::Directed | EdgeForm::Undirected if table::is_table(first) => FileShape::Table,
            _ => FileShape::Lines,
        }
    }

    fn readings(self) -> Readings<Fit> {
        match self.shape() {
            FileShape::Lines => lines::readings(self),
            FileShape::Table => table::readings(self),
            FileShape::Source => source::readings(self),
            FileShape::Labelled => {
                let (mut readings, fit) = (Readings::default(), labelled::read(self).map_err(Stop::past_place));
                readings.add(fit.map(|value| Reading { value, choice: Choice::NOTHING, is_usual: true }), |_, _| false);
                readings
            }
        }
    }

    /// What to ask where several `readings` fit, or only an unusual one.
    fn question(&self, readings: &Readings<Fit>) -> ReadError {
        let text = self.outline.text;
        match (self.shape(), &readings.fits[..]) {
            (FileShape::Table, _) => table::question(text, &self.outline.parts[0]),
            (FileShape::Source, _) => source::question(readings.stop.as_ref(), text),
            (_, fits) => {
                let place = fits.iter().find_map(|reading| reading.value.layout.doubtful_line()).unwrap_or_default();
                let (line, fit) = (&text[place.clone()], &fits[0].value);
                let cause = match (&fits[0].choice, &fit.warning) {
                    _ if fits.len() > 1 => Cause::SeveralFormats,
                    (_, Some(_)) => Cause::CountUncertain { found: fit.cases.len() },
                    (Choice::Format(format, _), _) if format.is_bare() => {
                        let edges = words(line).nth(1).and_then(number).unwrap_or(0);
                        Cause::SizeOrEdge { line: Quote::of(line), edges, found: fit.cases[0].graph.listed_count - 1 }
                    }
                    _ => Cause::UnusualFormat,
                };
                cause.on(Place::Bytes(fit.layout.count.clone().filter(|_| fit.warning.is_some()).unwrap_or(place)))
            }
        }
    }
}

/// The form of the edges, where a flag, the header or the format says it.
fn stated_form(outline: &Outline<'_>, options: &ReadOptions) -> Option<EdgeForm> {
    let settings = &outline.parts[0].settings;
    let format = settings.format.as_ref();
    let is_matrix =
        format.map_or(!options.no_edge.is_empty() || !settings.no_edge.is_empty(), |format| format.has(&Field::Row));
    let mut edge_lines = format.into_iter().flat_map(|format| &format.lines).filter(|line| line.is_edge());
    let has_directions = format.is_some() && edge_lines.all(|line| line.direction.is_some());
    match options.edges.or(settings.edges) {
        _ if is_matrix && format.is_some() => Some(EdgeForm::Matrix),
        None if is_matrix => Some(EdgeForm::Matrix),
        None => has_directions.then_some(EdgeForm::Directed),
        form => form,
    }
}

fn check(outline: &Outline<'_>, options: &ReadOptions) -> Result<(), ReadError> {
    options.check_for_graph()?;
    outline.refuse_keys(Key::is_for_grids)?;
    let mut rules = outline.parts.iter().filter_map(|part| part.header.rules.as_ref());
    if let Some(other) = rules.find(|rules| rules.value != Rules::Graph) {
        return Err(Cause::TwoRuleSets.on(Place::Bytes(other.place.clone())));
    }
    outline.refuse_needless(options)?;
    match outline.parts.iter().filter_map(|part| part.settings.format.as_ref()).find(|format| format.is_for_grids()) {
        Some(_) => Err(Cause::GridFlagsWithGraph.into()),
        None => Ok(()),
    }
}

/// Reads a file that a flag or its header calls a graph.
pub(super) fn read(outline: &Outline<'_>, options: &ReadOptions) -> Result<MapFile, ReadError> {
    check(outline, options)?;
    let Some(form) = stated_form(outline, options) else {
        let Offer { choices, stop, .. } = offer_in(outline, options, &[EdgeForm::Directed, EdgeForm::Matrix]);
        return Err(match stop.filter(|_| choices.is_empty()) {
            Some(stop) => stop.error,
            None => ReadError::from(Cause::EdgesUncertain { could_be_grid: false }).asking(Doubt::among(choices)),
        });
    };
    let input = Input { outline, options, form, is_forced: options.edges.is_some() };
    let fit = input.readings().choose(|readings| input.question(readings)).map_err(|Stop { error, .. }| {
        // A matrix that was called a list of edges, or the reverse, is no broken file.
        let other = if form == EdgeForm::Matrix { EdgeForm::Directed } else { EdgeForm::Matrix };
        let is_open = error.doubt().is_none() && outline.parts[0].settings.format.is_none();
        match is_open.then(|| offer_in(outline, options, &[other]).choices).filter(|choices| !choices.is_empty()) {
            Some(choices) => error.asking(Doubt::among(choices)),
            None => error,
        }
    })?;
    if !options.no_edge.is_empty() && form != EdgeForm::Matrix {
        return Err(Cause::NeedlessFlag("no-edge").into());
    }
    let samples = outline.samples(&fit.part_ends);
    Ok(MapFile { samples, ..fit.into_file(options)? })
}

/// Tries `text` as a graph in every form.
pub(super) fn offer(text: &str, options: &ReadOptions) -> Offer {
    let options = ReadOptions { rules: Some(Rules::Graph), ..options.clone() };
    match Outline::of(text, &options).and_then(|outline| check(&outline, &options).map(|()| outline)) {
        Ok(outline) => offer_in(&outline, &options, &[EdgeForm::Directed, EdgeForm::Matrix]),
        Err(_) => Offer::default(),
    }
}

/// `Directed` stands for both directions here, since whatever fits one fits the other.
fn offer_in(outline: &Outline<'_>, options: &ReadOptions, forms: &[EdgeForm]) -> Offer {
    let mut offer = Offer::default();
    for &form in forms {
        let format = outline.parts[0].settings.format.as_ref();
        if format.is_some_and(|format| format.has(&Field::Row) != (form == EdgeForm::Matrix)) {
            continue;
        }
        let Readings { mut fits, stop } = Input { outline, options, form, is_forced: true }.readings();
        fits.retain(|reading| {
            reading.value.cases.iter().all(|case| case.task(options).is_ok())
                || options.has_start()
                || options.has_goal()
        });
        fits.sort_by_key(|reading| !reading.is_usual);
        offer.is_plausible |= fits.iter().any(|reading| reading.value.is_simple());
        if form == EdgeForm::Matrix {
            // A few words with no number among them are a maze or a text.
            let has_edges = fits.iter().any(|reading| reading.value.cases[0].graph.listed_count > 0);
            if has_edges {
                offer.choices.push(Choice::Edges(form));
            }
            offer.stop = offer.stop.take().or(stop.filter(|_| forms.len() == 1 || format.is_some()));
            continue;
        }
        offer.is_likely = fits.iter().any(|reading| reading.value.is_likely());
        offer.stop = stop.filter(|_| fits.is_empty());
        // With the format in each choice, one question settles both. A mere table of three columns gets two choices.
        let is_clear = matches!(fits[..], [Reading { is_usual: true, .. }]) || !offer.is_likely && !fits.is_empty();
        let formats: Vec<Choice> =
            if is_clear { vec![Choice::NOTHING] } else { fits.into_iter().map(|reading| reading.choice).collect() };
        for format in formats {
            let is_directed = |part: &Choice| matches!(part, Choice::Format(own, _) if own.lines.iter().any(|line| line.direction.is_some()));
            match format.parts().iter().any(is_directed) {
                true => offer.choices.push(format),
                false => offer.choices.extend(
                    [EdgeForm::Directed, EdgeForm::Undirected].map(|form| Choice::Edges(form).and(format.clone())),
                ),
            }
        }
    }
    offer
}
