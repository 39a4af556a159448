//! Graphs that are given line by line, as a judge gives them. Each format of the table is tried on the whole file.

use super::draft::{Draft, NodeCount};
use super::edges::{EdgeReader, edge_words};
use super::fit::{Drafts, Fit, Numbering};
use super::matrix::{Matrix, NoEdge};
use super::names::Name;
use super::{Input, direction_of};
use crate::map::EdgeForm;
use crate::map::read::cause::Cause;
use crate::map::read::format::layout::{Layout, Stretch};
use crate::map::read::format::table::{self, Rank, Trial};
use crate::map::read::format::walk::{Case, Cases, Number, walk};
use crate::map::read::format::{Direction, Field, Format, Line};
use crate::map::read::outline::header::Given;
use crate::map::read::readings::{Reading, Readings, Stop};
use crate::map::read::text::{LineNumber, Quote, number, range_of, words};
use crate::map::read::{Choice, FirstLine, ReadError};
use crate::words::t;

/// No format fits a file of this size by chance. So where a usual one fits, its rivals need not read it all again.
const NO_CHANCE_BYTES: usize = 1 << 18;

struct Graphs<'a> {
    input: Input<'a>,
    drafts: Drafts<'a>,
    no_edge: NoEdge<'a>,
    numbering: Numbering,
    /// Where the last case ended.
    end: usize,
    /// Whether the first of some edges alone could be a size line with a wrong count.
    could_have_size: bool,
    /// Whether the first of some edges alone is all numbers, as a size line with a slip below it would be.
    opens_with_numbers: bool,
    /// Whether every start that stands beside the edges is the first node.
    has_only_first_starts: bool,
}

/// What one trial has found.
struct Tried {
    fit: Fit,
    could_have_size: bool,
    has_only_first_starts: bool,
}

impl<'a> Cases<'a> for Graphs<'a> {
    type Content = Option<Draft<'a>>;

    fn check(&self, number: Number<'a>) -> Result<(), ReadError> {
        match number.field {
            Field::Nodes | Field::Side | Field::Rows | Field::Cols => {
                NodeCount::new(self.text(), number.value, number.word).map(drop)
            }
            _ => Ok(()),
        }
    }

    fn read(
        &mut self,
        draft: &mut Self::Content,
        case: &mut Case<'a>,
        line: &Line,
        times: Option<usize>,
    ) -> Result<Stretch, ReadError> {
        let size = case.first_of(&[Field::Nodes, Field::Side, Field::Cols, Field::Rows]);
        let size = size.map(|size| NodeCount { count: size.value as usize, place: size.word });
        let stretch = match line.is_row() {
            true => self.read_matrix(draft, case, line, times, size)?,
            false => self.read_edges(draft, case, line, times, size)?,
        };
        match times.filter(|&times| stretch.len < times) {
            None => Ok(stretch),
            Some(promised) => {
                let (text, promise, found) = (self.text(), case.promise(line), stretch.len);
                let at = LineNumber::of(text, promise);
                let cause = match line.is_row() {
                    true => Cause::RowsMissing { rows: promised, found, line: at },
                    false => Cause::EdgesMissing { edges: promised, found, line: at },
                };
                Err(cause.at(text, promise))
            }
        }
    }

    fn add(
        &mut self,
        draft: Self::Content,
        case: &Case<'a>,
        stretches: Vec<Stretch>,
        layout: &mut Layout,
    ) -> Result<(), ReadError> {
        let (text, mut draft) = (self.text(), draft.ok_or(Cause::NoGraph)?);
        let place = case.numbers.first().map_or(case.part.body, |number| number.word);
        let has_no_edges = case.get(&Field::Edges).is_some_and(|edges| edges.value == 0);
        let is_alone = || case.is_first && case.cursor.filled(&case.part.syntax).line.is_none();
        if self.numbering == Numbering::ByCase && has_no_edges && layout.count.is_none() && !is_alone() {
            // Such a line is likelier an edge to node 0, or a start and a goal after the edges.
            return Err(Cause::GoesOn.at(text, place));
        }
        let end = case.cursor.offset(text);
        let mut header = self.input.outline.header(case.part, case.is_first, self.end..end);
        for (field, own) in [(Field::Start, &mut header.starts), (Field::Goal, &mut header.goals)] {
            let given = || case.numbers.iter().filter(|number| *number.field == field);
            given().try_for_each(|number| draft.check_end(number.word))?;
            if own.is_empty() {
                own.extend(
                    given().map(|number| Given { value: number.word.to_owned(), place: range_of(text, number.word) }),
                );
            }
        }
        header.limit = case.limit();
        if case.format.is_bare() && case.part.settings.format.is_none() && !case.format.has(&Field::Row) {
            self.check_edges_alone(&draft, case, &stretches)?;
        }
        if let Some(start) = case.get(&Field::Start) {
            let first = case.part.settings.count_from.map_or(draft.zero().is_none().into(), i64::from);
            self.has_only_first_starts &= start.value == first && number(start.word).is_some();
        }
        self.drafts.add(text, place, draft, header, case.part.settings.count_from)?;
        self.end = end;
        layout.add_case(stretches);
        Ok(())
    }

    fn len(&self) -> usize {
        self.drafts.len()
    }
}

impl<'a> Graphs<'a> {
    fn text(&self) -> &'a str {
        self.input.outline.text
    }

    fn read_edges(
        &self,
        draft: &mut Option<Draft<'a>>,
        case: &mut Case<'a>,
        line: &Line,
        times: Option<usize>,
        size: Option<NodeCount<'a>>,
    ) -> Result<Stretch, ReadError> {
        let (text, syntax) = (self.text(), &case.part.syntax);
        let direction = |line: &Line| line.direction.unwrap_or(direction_of(self.input.form_of(case.part)));
        let draft = draft.get_or_insert_with(|| {
            let first =
                case.cursor.filled(syntax).line.filter(|_| times != Some(0)).map(edge_words).unwrap_or_default();
            let from = line.fields.iter().zip(first).find(|(field, _)| **field == Field::From).map(|(_, word)| word);
            let mut edge_lines = case.format.lines.iter().filter(|line| line.is_edge());
            Draft::of_edges(text, size, from, edge_lines.any(|line| direction(line) != Direction::TwoWay))
        });
        // A start that is no node should stop the reading before millions of edges are read.
        for end in case.numbers.iter().filter(|end| matches!(end.field, Field::Start | Field::Goal)) {
            if size.is_some_and(|size| end.value as u64 > size.count as u64) {
                draft.check_end(end.word)?;
            }
        }
        // An edge takes at least four bytes, so a false promise reserves no more than the text could need.
        draft.reserve(times.unwrap_or(0).min(case.cursor.text_from_here().len() / 4 + 1));
        let (stretch, keeps_records) = (Stretch::new(line), case.keeps_records);
        let mut reader =
            EdgeReader { text, draft, line, direction: direction(line), prefix: "", stretch, keeps_records };
        reader.read(&mut case.cursor, syntax, times.unwrap_or(usize::MAX))?;
        Ok(reader.stretch)
    }

    fn read_matrix(
        &mut self,
        draft: &mut Option<Draft<'a>>,
        case: &mut Case<'a>,
        line: &Line,
        times: Option<usize>,
        size: Option<NodeCount<'a>>,
    ) -> Result<Stretch, ReadError> {
        let (text, syntax, mut stretch) = (self.text(), &case.part.syntax, Stretch::new(line));
        let first = case.cursor.filled(syntax).line.unwrap_or(case.part.body);
        let side = size.map_or_else(|| NodeCount::new(text, words(first).count() as i64, first), Ok)?.count;
        let mut matrix = Matrix::new(text, Draft::of_rows(text, side), side, self.input.no_edge_values(case.part));
        while times.is_none_or(|times| stretch.len < times) {
            case.cursor = case.cursor.filled(syntax);
            let Some(row) = case.cursor.line else { break };
            matrix.add_row(row, words(row), &mut self.no_edge)?;
            if stretch.len == 0 {
                stretch.fields = words(row).map(|word| range_of(text, word)).collect();
            }
            stretch.add(text, row, case.keeps_records);
            case.cursor = case.cursor.below(syntax);
        }
        *draft = Some(matrix.finish(size.map_or(first, |size| size.place))?);
        Ok(stretch)
    }

    /// Edges alone fit almost any lines. This refuses what is surely something else, and notes what may be a size line.
    fn check_edges_alone(
        &mut self,
        draft: &Draft<'a>,
        case: &Case<'a>,
        stretches: &[Stretch],
    ) -> Result<(), ReadError> {
        let (text, syntax) = (self.text(), &case.part.syntax);
        let Some(first) = stretches.first().and_then(|edges| edges.records.first()) else { return Ok(()) };
        let first = &text[first.clone()];
        let is_joined = |[from, to]: [&Name<'_>; 2]| matches!((from, to), (Name::Word(from), Name::Number(_)) if from.contains(['-', '–']));
        if !case.format.has(&Field::Weight) && draft.named_edges().all(is_joined) {
            return Err(Cause::NodesJoinedByDash.at(text, first));
        }
        // A title that names a node is likelier an edge with a slip in it.
        if let Some(title) = case
            .part
            .titles
            .iter()
            .find(|title| words(title).take(2).any(|word| number(word).is_none() && draft.has_named(word)))
        {
            let expected = Line::once(case.format.lines[0].fields.clone());
            return Err(Cause::WrongFields { expected, found: Quote::of(title) }.at(text, title));
        }
        let numbers: Option<Vec<i64>> = words(first).map(|word| number(word).filter(|&number| number >= 0)).collect();
        let is_bracketed =
            crate::map::read::line::Cursor::new(case.part.body, syntax).filled(syntax).is_bracketed(syntax);
        let Some([nodes, edges, third @ ..]) = numbers.as_deref().filter(|_| !is_bracketed) else { return Ok(()) };
        self.opens_with_numbers = true;
        let is_within = |name: &Name<'_>| matches!(name, Name::Number(node) if (0..=*nodes).contains(node));
        // Under our own header, a size line has always had edges below it, and a node for its third number.
        let suits_header =
            *edges > 0 && draft.named_edges().nth(1).is_some() && third.iter().all(|third| third <= nodes);
        self.could_have_size |= *nodes > 0
            && draft.named_edges().skip(1).flatten().all(is_within)
            && (suits_header || !self.input.has_own_header());
        Ok(())
    }
}

fn try_one<'a>(input: Input<'a>, trial: &'a Trial, numbering: Numbering) -> Result<Tried, Stop> {
    let (drafts, no_edge) = Default::default();
    let mut graphs = Graphs {
        input,
        drafts,
        no_edge,
        numbering,
        end: 0,
        could_have_size: false,
        opens_with_numbers: false,
        has_only_first_starts: true,
    };
    let walked = walk(input.outline, trial, &mut graphs, Layout::new(input.options.keeps_layout))?;
    let cases = graphs.drafts.finish(numbering).map_err(|error| Stop { error, progress: usize::MAX })?;
    let mut notes: Vec<String> = Vec::new();
    if let [format] = &trial.formats[..]
        && (!input.has_own_header() || graphs.opens_with_numbers)
    {
        notes.push(t!("note-format", format));
    }
    notes.extend(walked.unused.map(|number| t!("note-unused", number)));
    notes.extend(
        input
            .outline
            .parts
            .iter()
            .find_map(|part| part.titles.last())
            .map(|title| t!("note-heading", text = Quote::of(title))),
    );
    let fit = Fit {
        cases,
        layout: walked.layout,
        part_ends: walked.part_ends,
        notes,
        warning: walked.miscount,
        question: graphs.no_edge.question(input.outline.text),
        has_graph_form: trial.has(&Field::Edges) && trial.has(&Field::Nodes),
    };
    Ok(Tried { fit, could_have_size: graphs.could_have_size, has_only_first_starts: graphs.has_only_first_starts })
}

fn only(fit: Fit) -> Readings<Fit> {
    Readings { fits: vec![Reading { value: fit, choice: Choice::NOTHING, is_usual: true }], stop: None }
}

/// Whether `format` opens with `nodes edges` and this `third` field, and has only its edges after that.
fn has_third(format: &Format, third: Field) -> bool {
    matches!(&format.lines[..], [size, _] if size.fields == [Field::Nodes, Field::Edges, third])
}

/// A file under our own `edges:` header keeps the meaning that it has always had, wherever it had one.
fn under_own_header(input: Input<'_>) -> Option<Fit> {
    let first_line = input.outline.first_line;
    let sized = table::under_header().iter().filter(|_| first_line != Some(FirstLine::Row));
    let is_bare = |trial: &&Trial| trial.formats[0].is_bare() && !trial.formats[0].has_cases;
    let bare = table::edge_lists().iter().filter(is_bare).filter(|_| first_line != Some(FirstLine::Skip));
    let mut fitting = sized.chain(bare).filter_map(|trial| try_one(input, trial, Numbering::ByCase).ok());
    fitting.next().filter(|tried| !tried.could_have_size || first_line.is_some()).map(|tried| tried.fit)
}

/// Whether a reading needs no rival. It must have an edge, since any pairs that end in 0 would fit as empty graphs.
fn is_convincing(reading: &Reading<Fit>) -> bool {
    reading.is_usual && reading.value.cases.iter().any(|case| case.graph.listed_count > 0)
}

pub(super) fn readings(input: Input<'_>) -> Readings<Fit> {
    let (outline, mut readings) = (input.outline, Readings::default());
    if outline.parts.iter().all(|part| part.settings.format.is_some()) {
        return match try_one(input, Trial::stated(), Numbering::ByFile) {
            Ok(tried) => only(tried.fit),
            Err(stop) => Readings { stop: Some(stop), ..readings },
        };
    }
    let is_matrix = input.form == EdgeForm::Matrix;
    if let Some(fit) = (input.has_own_header() && !is_matrix).then(|| under_own_header(input)).flatten() {
        return only(fit);
    }
    let has_start = input.options.has_start() || outline.parts.iter().all(|part| !part.header.starts.is_empty());
    let mut miscounted = None;
    for trial in if is_matrix { table::matrices() } else { table::edge_lists() } {
        let (format, has_usual) = (&trial.formats[0], readings.fits.iter().any(is_convincing));
        let opens_with_content = format.is_bare() && !format.has_cases;
        let is_ruled_out = outline.first_line.is_some_and(|first| opens_with_content != (first == FirstLine::Row));
        // Where a usual size line fits exactly, edges alone are no rival to it.
        if is_ruled_out || has_usual && (format.is_bare() || outline.text.len() > NO_CHANCE_BYTES) {
            continue;
        }
        let Tried { fit, could_have_size, has_only_first_starts } = match try_one(input, trial, Numbering::ByFile) {
            Ok(tried) => tried,
            Err(stop) => {
                readings.add(Err(stop), |_, _| false);
                continue;
            }
        };
        // A third number on the size line needs no question if it is the first node, or if the start is given.
        let is_settled = has_third(format, Field::Start) && (has_only_first_starts || has_start)
            || has_third(format, Field::Unused) && has_start;
        if is_settled && fit.warning.is_none() {
            return only(fit);
        }
        let choice = Choice::Format(format.clone(), fit.layout.gist(outline.text));
        let is_usual = trial.rank == Rank::Usual && !(could_have_size && outline.first_line.is_none());
        match fit.warning {
            Some(_) if is_usual => {
                miscounted.get_or_insert(Reading { value: fit, choice, is_usual: false });
            }
            Some(_) => {}
            None => readings
                .add(Ok(Reading { value: fit, choice, is_usual }), |one, other| one.is_same(other, input.options)),
        }
    }
    // A wrong number of cases is believed only where nothing else fits, and then only after a question.
    if readings.fits.is_empty() {
        readings.fits.extend(miscounted);
    }
    readings
}
