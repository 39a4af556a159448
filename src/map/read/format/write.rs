//! Writing other cases in the layout of a sample, as `hunt` needs for its inputs.
//!
//! The sample's first case is the pattern. Its sizes and its ends are replaced, and so are its rows or edges. All else
//! is copied: the separators, the numbers that are not used, and the source code around a literal.

use std::ops::Range;

use super::layout::{Frame, Layout, Stretch};
use super::{Direction, Field, Line, Repeat};
use crate::map::read::text::{line_around, number};

/// One case, with each number and name as it is to be written.
#[derive(Debug, Default)]
pub(crate) struct Content {
    /// Its sizes and its ends. A field that is not here keeps the sample's number.
    pub numbers: Vec<(Field, String)>,
    /// The cells of a grid or a matrix: by floor, and then by row.
    pub floors: Vec<Vec<Vec<String>>>,
    pub edges: Vec<WrittenEdge>,
}

#[derive(Debug)]
pub(crate) struct WrittenEdge {
    pub from: String,
    pub to: String,
    pub weight: String,
}

#[derive(Clone, Debug)]
enum Piece {
    Text(String),
    /// A field, with the sample's own text for it.
    Field(Field, String),
    Rows {
        frame: Frame,
        between_rows: String,
        between_floors: String,
    },
    Edges {
        line: Line,
        record: Vec<Piece>,
        between: String,
    },
}

#[derive(Clone, Debug)]
pub(crate) struct Writer {
    /// What stands between the number of cases and the first case, if the sample has such a number.
    after_count: Option<String>,
    case: Vec<Piece>,
    between_cases: String,
    closing: String,
    /// Whether the sample shows that an input may hold several cases.
    pub has_many: bool,
}

fn span(stretches: &[Stretch]) -> Option<Range<usize>> {
    let records = || stretches.iter().flat_map(|stretch| &stretch.records);
    Some(records().map(|record| record.start).min()?..records().map(|record| record.end).max()?)
}

/// `place` of `text`, cut into the `fields` that stand in it and the text between them.
fn pieces<'a>(text: &str, place: Range<usize>, fields: impl Iterator<Item = (&'a Field, Range<usize>)>) -> Vec<Piece> {
    let (mut pieces, mut copied) = (Vec::new(), place.start);
    for (field, own) in fields {
        pieces.push(Piece::Text(text.get(copied..own.start).unwrap_or_default().to_owned()));
        pieces.push(Piece::Field(field.clone(), text[own.clone()].to_owned()));
        copied = own.end;
    }
    pieces.push(Piece::Text(text.get(copied..place.end).unwrap_or_default().to_owned()));
    pieces
}

impl Writer {
    /// `layout` is the whole layout of `text`. A sample in whose first case a line of edges is empty gives `None`.
    pub(crate) fn like(text: &str, layout: &Layout) -> Option<Self> {
        let spans: Vec<Range<usize>> = layout.cases.iter().map(|case| span(case)).collect::<Option<_>>()?;
        let (first, last) = (spans.first()?, spans.last()?);
        // Source code has text before its first field and after its last, which belongs to each case.
        let start = layout.count.as_ref().map_or(0, |_| line_around(text, first.start).start);
        let rest = &text[last.end..layout.closing.as_ref().map_or(text.len(), |closing| closing.start)];
        let tail = rest.trim_end_matches(['\n', '\r']);

        let (mut case, mut copied) = (Vec::new(), start);
        for stretch in &layout.cases[0] {
            let Some(own) = span(std::slice::from_ref(stretch)) else {
                if stretch.line.is_content() {
                    return None;
                } else {
                    continue;
                };
            };
            if stretch.holds_neighbours {
                return None;
            }
            case.push(Piece::Text(text.get(copied..own.start)?.to_owned()));
            case.extend(Self::pattern(text, layout, stretch, own.clone()));
            copied = own.end;
        }
        case.push(Piece::Text(tail.to_owned()));
        let gap = spans.get(1).and_then(|second| text.get(first.end..second.start)).unwrap_or_default();
        Some(Self {
            after_count: layout.count.as_ref().and_then(|count| Some(text.get(count.end..start)?.to_owned())),
            case,
            between_cases: "\n".repeat(1 + gap.matches("\n\n").count().min(1)),
            closing: text[last.end + tail.len()..].to_owned(),
            has_many: spans.len() > 1 || layout.count.is_some() || layout.closing.is_some(),
        })
    }

    fn pattern(text: &str, layout: &Layout, stretch: &Stretch, own: Range<usize>) -> Vec<Piece> {
        // The first case may be too small to show a separator that a later case does.
        let alike = || layout.cases.iter().flatten().filter(|other| other.line == stretch.line);
        let gap = |stretch: &Stretch, after: usize| {
            Some(text.get(stretch.records.get(after)?.end..stretch.records.get(after + 1)?.start)?.to_owned())
        };
        let between = alike().find_map(|other| gap(other, 0)).unwrap_or_else(|| only_gap(text, &own));
        if stretch.line.is_row() {
            let frame = alike().find(|other| other.fields.len() > 1).unwrap_or(stretch).frame(text);
            let gaps = alike().flat_map(|other| (0..other.len).filter_map(move |after| gap(other, after)));
            let between_floors = gaps.max_by_key(String::len).unwrap_or_else(|| between.clone());
            vec![Piece::Rows { frame, between_rows: between, between_floors }]
        } else if stretch.line.is_edge() {
            let record = pieces(text, stretch.records[0].clone(), stretch.numbers());
            vec![Piece::Edges { line: stretch.line.clone(), record, between }]
        } else if stretch.line.repeat == Repeat::Once {
            pieces(text, own, stretch.numbers())
        } else {
            vec![Piece::Text(text[own].to_owned())]
        }
    }

    pub(crate) fn has(&self, field: &Field) -> bool {
        self.case.iter().any(|piece| matches!(piece, Piece::Field(own, _) if own == field))
    }

    /// The lines on which it writes edges.
    pub(crate) fn edge_lines(&self) -> impl Iterator<Item = &Line> {
        self.case.iter().filter_map(|piece| if let Piece::Edges { line, .. } = piece { Some(line) } else { None })
    }

    /// Makes the writer put `value` wherever the format has a number that is not used.
    pub(crate) fn set_unused(&mut self, value: i64) {
        for piece in &mut self.case {
            if let Piece::Field(Field::Unused, text) = piece {
                *text = value.to_string();
            }
        }
    }

    pub(crate) fn write(&self, cases: &[Content]) -> String {
        let count = self.after_count.as_ref().map(|after| format!("{}{after}", cases.len()));
        let cases: Vec<String> = cases.iter().map(|case| self.write_case(case)).collect();
        count.unwrap_or_default() + &cases.join(&self.between_cases) + &self.closing
    }

    /// The edges that belong on `line`. Where there are several lines, a negative edge goes on the one-way line.
    fn edges_on<'a>(&self, line: &Line, case: &'a Content) -> Vec<&'a WrittenEdge> {
        let line_of = |edge: &WrittenEdge| {
            let suits = |own: &&Line| (own.direction == Some(Direction::TwoWay)) != edge.weight.starts_with('-');
            self.edge_lines().find(suits).or(self.edge_lines().next())
        };
        case.edges.iter().filter(|edge| line_of(edge) == Some(line)).collect()
    }

    fn write_case(&self, case: &Content) -> String {
        let mut written = String::new();
        for piece in &self.case {
            match piece {
                Piece::Text(text) => written += text,
                Piece::Field(field, own) => {
                    let counted = self.edge_lines().find(|line| line.counts() == std::slice::from_ref(field));
                    let count = counted.map(|line| self.edges_on(line, case).len().to_string());
                    let given = case.numbers.iter().find(|(given, _)| given == field).map(|(_, text)| text);
                    written += count.as_ref().or(given).unwrap_or(own);
                }
                Piece::Rows { frame: Frame { before, between, after }, between_rows, between_floors } => {
                    let row = |cells: &Vec<String>| format!("{before}{}{after}", cells.join(between));
                    let floor =
                        |rows: &Vec<Vec<String>>| rows.iter().map(row).collect::<Vec<String>>().join(between_rows);
                    written += &case.floors.iter().map(floor).collect::<Vec<String>>().join(between_floors);
                }
                Piece::Edges { line, record, between } => {
                    let edges = self.edges_on(line, case);
                    // No edges take no line, and not a blank one.
                    if edges.is_empty() && written.ends_with('\n') {
                        written.pop();
                    }
                    for (at, edge) in edges.into_iter().enumerate() {
                        written += if at > 0 { between } else { "" };
                        write_edge(&mut written, record, edge);
                    }
                }
            }
        }
        written
    }
}

/// What would stand between two records, where the sample has only the `one`. A literal's records have brackets.
fn only_gap(text: &str, one: &Range<usize>) -> String {
    match (text[..one.start].chars().next_back(), text[one.end..].chars().next()) {
        (Some(opener @ ('[' | '(' | '{' | '"' | '\'')), Some(closer)) => format!("{closer},{opener}"),
        _ => format!("\n{}", &text[line_around(text, one.start).start..one.start]),
    }
}

fn write_edge(written: &mut String, record: &[Piece], edge: &WrittenEdge) {
    for piece in record {
        match piece {
            Piece::Field(Field::From, _) => *written += &edge.from,
            Piece::Field(Field::To, _) => *written += &edge.to,
            Piece::Field(Field::NegatedWeight, _) if number(&edge.weight) != Some(0) => {
                *written += &edge.weight.strip_prefix('-').map_or_else(|| format!("-{}", edge.weight), str::to_owned);
            }
            Piece::Field(Field::Weight | Field::NegatedWeight, _) => *written += &edge.weight,
            Piece::Text(text) | Piece::Field(_, text) => *written += text,
            Piece::Rows { .. } | Piece::Edges { .. } => {}
        }
    }
}
