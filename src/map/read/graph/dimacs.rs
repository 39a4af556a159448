//! The shortest-path format of DIMACS: `p sp NODES EDGES`, then `a FROM TO WEIGHT`, with comments that open with `c`.

use super::direction_of;
use super::draft::{Draft, NodeCount};
use super::edges::EdgeReader;
use super::fit::{Drafts, Fit, Numbering};
use crate::map::read::cause::Cause;
use crate::map::read::format::layout::{Layout, Stretch};
use crate::map::read::format::{Direction, Field, Line, Repeat};
use crate::map::read::line::{Cursor, Syntax};
use crate::map::read::text::{LineNumber, Quote, lines, number, range_of, words};
use crate::map::read::{ReadError, ReadOptions};
use crate::map::{EdgeForm, MapFile};

fn is_remark(line: &str) -> bool {
    line.trim().is_empty() || line.trim_start().starts_with('c')
}

fn size_line(text: &str) -> Option<&str> {
    lines(text).find(|line| !is_remark(line))?.trim().strip_prefix("p sp ")
}

pub(in crate::map::read) fn is_in(text: &str) -> bool {
    size_line(text).is_some()
}

pub(in crate::map::read) fn read(text: &str, options: &ReadOptions) -> Result<MapFile, ReadError> {
    options.check_for_graph()?;
    let (size, syntax) = (size_line(text).unwrap_or(text), Syntax { is_graph: true, ..Syntax::default() });
    let (size_fields, own) = (Line::once([Field::Nodes, Field::Edges]), words(size).take(3).collect::<Vec<&str>>());
    let [Some(nodes), Some(edges @ 0..)] = own.iter().copied().map(number).collect::<Vec<Option<i64>>>()[..] else {
        return Err(Cause::WrongFields { expected: size_fields, found: Quote::of(size) }.at(text, size));
    };
    let (direction, edges) = (direction_of(options.edges.unwrap_or(EdgeForm::Directed)), edges as usize);
    let mut draft =
        Draft::of_edges(text, Some(NodeCount::new(text, nodes, own[0])?), None, direction == Direction::OneWay);
    // An edge takes at least eight bytes, so a false promise reserves no more than the text could need.
    draft.reserve(edges.min(text.len() / 8));
    let line =
        Line { repeat: Repeat::Times(vec![Field::Edges]), ..Line::once([Field::From, Field::To, Field::Weight]) };
    let (stretch, keeps_records) = (Stretch::new(&line), options.keeps_layout);
    let mut reader =
        EdgeReader { text, draft: &mut draft, line: &line, direction, prefix: "a ", stretch, keeps_records };
    let mut cursor = Cursor::new(&text[range_of(text, size).end..], &syntax).below(&syntax);
    loop {
        reader.read(&mut cursor, &syntax, edges)?;
        match cursor.line {
            None => break,
            Some(line) if is_remark(line) => cursor = cursor.below(&syntax),
            Some(line) if reader.stretch.len == edges => return Err(Cause::GoesOn.at(text, line)),
            Some(line) => return Err(Cause::ExpectedWord("a").at(text, line)),
        }
    }
    if reader.stretch.len < edges {
        return Err(
            Cause::EdgesMissing { edges, found: reader.stretch.len, line: LineNumber::of(text, size) }.at(text, own[1])
        );
    }
    let mut layout = Layout::new(options.keeps_layout);
    let fields = own.iter().map(|word| range_of(text, word)).collect();
    layout.add_case(vec![
        Stretch { records: vec![range_of(text, size)], len: 1, fields, ..Stretch::new(&size_fields) },
        reader.stretch,
    ]);
    let mut drafts = Drafts::default();
    drafts.add(text, size, draft, Default::default(), options.count_from)?;
    Fit { cases: drafts.finish(Numbering::ByFile)?, layout, ..Fit::default() }.into_file(options)
}
