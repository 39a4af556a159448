//! Learning from a problem's samples what its other inputs may be.

use std::sync::Arc;

use super::graphs::{EndPlace, Graphs, Notation};
use super::grids::Grids;
use super::{Cycles, Imitation, SampleKind, has_same_ends, open_distances, reaches, reads_as};
use crate::judge::Marker;
use crate::judge::solved::Distance;
use crate::map::read::SampleText;
use crate::map::read::format::layout::Stretch;
use crate::map::read::format::{Field, Format, Repeat, Writer};
use crate::map::read::text::words;
use crate::map::{Dice, Graph, Grid, Map, MapFile, Node, ReadOptions, World};
use crate::words::t;

#[derive(Debug, thiserror::Error)]
#[error("{}", t!("cannot-imitate"))]
pub(crate) struct CannotImitate;

/// An input that the problem is known to allow.
#[derive(Clone, Debug)]
pub(crate) struct SampleInput {
    pub text: SampleText,
    pub cases: Vec<Arc<Map>>,
}

/// A number of a line that stands once in each case.
struct CaseNumber {
    field: Field,
    text: String,
}

impl SampleInput {
    pub(crate) fn read_all(samples: &[SampleText], options: &ReadOptions) -> Result<Vec<Self>, CannotImitate> {
        let read = |text: &SampleText| {
            let file = MapFile::read_with(&text.input, &for_plain_text(options)).map_err(|_| CannotImitate)?;
            Ok(Self { text: text.clone(), cases: file.cases().to_vec() })
        };
        samples.iter().map(read).collect()
    }
}

/// A sample has been decoded, whatever the encoding of its file was.
fn for_plain_text(options: &ReadOptions) -> ReadOptions {
    ReadOptions { encoding: None, ..options.clone() }
}

impl Imitation {
    /// The `samples` have been read with the `given` options. If those have a format, `states_format` says whether it
    /// came from the user.
    pub(crate) fn of(
        samples: &[SampleInput],
        given: &ReadOptions,
        states_format: bool,
        marker: Marker,
    ) -> Result<Self, CannotImitate> {
        let given = for_plain_text(given);
        let (mut writers, mut layouts, mut numbers) = (Vec::new(), Vec::new(), Vec::new());
        for SampleInput { text: SampleText { input, .. }, .. } in samples {
            let placed = MapFile::read_with(input, &ReadOptions { keeps_layout: true, ..given.clone() });
            let layout = placed.map_err(|_| CannotImitate)?.layout;
            numbers.extend(layout.cases.iter().map(|case| case_numbers(input, case)));
            writers.push(Writer::like(input, &layout));
            layouts.push(layout);
        }
        let (first, layout) = samples.first().zip(layouts.first()).ok_or(CannotImitate)?;
        let has_many = writers.iter().flatten().any(|writer| writer.has_many);
        let mut writer = writers.swap_remove(0).ok_or(CannotImitate)?;
        writer.has_many = has_many;

        // Another input might fit other formats too, so the sample's own is stated.
        let stated = ReadOptions { format: layout.format.clone(), first_line: None, ..given.clone() };
        let is_sound = given.format.is_none()
            && reads_as(&first.text.input, &stated, &first.cases)
            && !stated.format.as_ref().is_some_and(Format::has_coordinates);
        let mut options = if is_sound { stated } else { given.clone() };
        let cases: Vec<Arc<Map>> = samples.iter().flat_map(|sample| sample.cases.clone()).collect();
        let rivals = if states_format { Vec::new() } else { rivals(&options, &numbers) };
        let kind =
            learn_kind(&first.text.input, &cases, &layout.cases[0], &writer, &mut options).ok_or(CannotImitate)?;

        let (answers, printing) =
            (cases.iter().flat_map(open_distances).collect::<Vec<Distance>>(), &given.statement.printing);
        let like = Self {
            unused_limits: possible_limits(&cases, &numbers, &mut writer),
            has_no_path: answers.contains(&Distance::NoPath) || printing.no_path.is_some(),
            has_same_ends: cases.iter().any(has_same_ends),
            cycles: match printing.negative_cycle {
                Some(_) => Cycles::Anywhere,
                None if answers.contains(&Distance::Unbounded) => Cycles::InAnswer,
                None => Cycles::Never,
            },
            samples: samples.to_vec(),
            guesses_many: false,
            is_rival: false,
            left_out: Vec::new(),
            states_format,
            rivals,
            given,
            options,
            writer,
            kind,
            marker,
        };
        if like.random(10, 5, &mut Dice::new(0)).is_empty() { Err(CannotImitate) } else { Ok(like) }
    }
}

fn case_numbers(text: &str, case: &[Stretch]) -> Vec<CaseNumber> {
    let places = case.iter().filter(|stretch| stretch.line.repeat == Repeat::Once).flat_map(Stretch::numbers);
    places.map(|(field, place)| CaseNumber { field: field.clone(), text: text[place].to_owned() }).collect()
}

/// The other options under which the samples might read as well. Sizes that are equal in every case, as in `5 5`, may
/// stand in any order. Where the file gives the start, the nodes may count from 0.
fn rivals(options: &ReadOptions, cases: &[Vec<CaseNumber>]) -> Vec<ReadOptions> {
    let (Some(format), Some(first)) = (&options.format, cases.first()) else { return Vec::new() };
    let text_of =
        |case: &[CaseNumber], field: &Field| case.iter().find(|own| own.field == *field).map(|own| own.text.clone());
    let sizes: Vec<&Field> = first.iter().map(|own| &own.field).filter(|field| field.is_size()).collect();
    let mut formats = vec![format.clone()];
    for (at, later) in sizes.iter().enumerate() {
        let earlier = formats.clone();
        for equal in
            sizes[..at].iter().filter(|own| cases.iter().all(|case| text_of(case, own) == text_of(case, later)))
        {
            formats.extend(earlier.iter().cloned().map(|mut format| {
                format.swap(equal, later);
                format
            }));
        }
    }
    let from_zero = (options.count_from.is_none() && format.has(&Field::Start)).then_some(Some(0));
    let counts = [options.count_from].into_iter().chain(from_zero);
    let with = |count_from: Option<u8>| {
        formats.iter().map(move |format| ReadOptions { format: Some(format.clone()), count_from, ..options.clone() })
    };
    counts.flat_map(with).skip(1).collect()
}

/// By case, the one unused number beside a grid, if it could be a time limit. If it is a number that a flag gave, such as
/// the walls to break, the `writer` is told to write that.
fn possible_limits(cases: &[Arc<Map>], numbers: &[Vec<CaseNumber>], writer: &mut Writer) -> Vec<i64> {
    let unused = |case: &Vec<CaseNumber>| {
        let mut all = case.iter().filter(|own| own.field == Field::Unused);
        all.next().filter(|_| all.next().is_none())?.text.parse().ok()
    };
    let numbers: Vec<i64> = numbers.iter().map_while(unused).collect();
    let Some(rules) = cases[0].grid().map(Grid::layer_rules) else { return Vec::new() };
    let mut told = [rules.breaks, rules.turn_cost, rules.fuel].into_iter().flatten().map(i64::from);
    if let Some(told) = told.find(|told| numbers.contains(told)) {
        writer.set_unused(told);
        return Vec::new();
    }
    let could_limit = cases.iter().zip(&numbers).any(|(map, limit)| !reaches(map, limit.saturating_add(1)));
    if could_limit { numbers } else { Vec::new() }
}

/// `stretches` are those of the first case of `text`. Whatever else makes other inputs read alike is added to `options`.
fn learn_kind(
    text: &str,
    cases: &[Arc<Map>],
    stretches: &[Stretch],
    writer: &Writer,
    options: &mut ReadOptions,
) -> Option<SampleKind> {
    // The cases of a file are all of one kind.
    let (mut grids, mut graphs) = (Vec::new(), Vec::new());
    for map in cases {
        match map.world() {
            World::Grid(grid) => grids.push(&**grid),
            World::Graph(graph) => graphs.push(Arc::clone(graph)),
        }
    }
    if let Some(first) = grids.first() {
        let like = Grids::like(&grids, options, writer)?;
        options.legend = Some(first.legend().clone());
        return Some(SampleKind::Grids(like));
    }
    let notation = match stretches.iter().find(|stretch| stretch.line.is_row()) {
        Some(rows) => matrix_notation(text, &graphs[0], rows)?,
        None => Notation::Edges(writer.edge_lines().cloned().collect()),
    };
    learn_graphs(&graphs, notation, writer, options).map(SampleKind::Graphs)
}

/// What the first matrix of the sample has on its diagonal, and where there is no edge.
fn matrix_notation(text: &str, graph: &Graph, rows: &Stretch) -> Option<Notation> {
    let node = Node::new;
    let cells = rows.records.iter().enumerate().flat_map(|(from, row)| {
        words(&text[row.clone()]).enumerate().map(move |(to, word)| (node(from), node(to), word))
    });
    let none = cells.clone().find(|&(from, to, _)| from != to && graph.costs(from, to).next().is_none());
    let diagonal = cells.map(|(.., word)| word).next()?;
    Some(Notation::Matrix([diagonal, none.map_or("0", |(.., word)| word)].map(str::to_owned)))
}

fn learn_graphs(
    cases: &[Arc<Graph>],
    notation: Notation,
    writer: &Writer,
    options: &mut ReadOptions,
) -> Option<Graphs> {
    let mut graphs = Graphs::like(cases, notation, &options.statement.limits)?;
    let ends = [(Field::Start, &options.start_names), (Field::Goal, &options.goal_names)];
    for (place, (field, flags)) in graphs.places.iter_mut().zip(ends) {
        if flags.is_empty() && writer.has(&field) {
            *place = EndPlace::Any(options.statement.limits.of(&field));
        }
    }
    if writer.has(&Field::Nodes) {
        options.count_from = graphs.count_from();
        let ends_last = |graph: &Arc<Graph>| graph.task.goals[..] == [Node::new(graph.node_count() - 1)];
        // Where the goal is the sample's last node, it is taken for node N.
        if !writer.has(&Field::Goal) && cases.iter().all(ends_last) {
            graphs.places[1] = EndPlace::Last;
            options.goal_names = vec!["last".to_owned()];
        }
    }
    Some(graphs)
}
