//! Grids in source code or JSON. Each array of rows is a case.

use std::ops::Range;

use super::cause::Cause;
use super::format::layout::{Layout, Stretch};
use super::format::{Field, Line};
use super::literal::{Item, List, Literal, Program, UNNAMED, Value, declared_size};
use super::outline::Outline;
use super::sheet::{Form, Opening, Sheet};
use super::text::{LineNumber, Quote, leading_numbers, lines, mentions, number, range_of, words};
use super::{ReadError, ReadOptions};
use crate::map::{MAX_SIDE, Size, Symbol};
use crate::words::{narrow, t};

/// Data beside a map, such as a table of directions, has no more rows than this.
const MOST_SIDE_ROWS: usize = 12;
/// The most unused numbers, such as a `k = 1` beside the map, that a note names.
const MOST_NOTES: usize = 3;
/// Parts of the names that programs give to a start or a goal, and whole ones.
const END_NAMES: [&str; 10] = ["start", "goal", "end", "target", "source", "dest", "change", "exit", "begin", "src"];
const SHORT_END_NAMES: [&str; 12] = ["sx", "sy", "sr", "sc", "ex", "ey", "er", "ec", "tx", "ty", "gx", "gy"];

fn is_end_name(name: &str) -> bool {
    mentions(name, &END_NAMES) && !mentions(name, &["legend"]) || SHORT_END_NAMES.contains(&name)
}

/// Whether it is a list of lists or of strings, or a flat array of C whose columns are declared.
fn holds_rows(text: &str, literal: &Literal<'_>) -> bool {
    let is_round = literal.written.starts_with('(');
    let first = literal.list.items().next().filter(|first| first.key.is_none() && !literal.list.is_computed());
    first.is_some_and(|first| match first.value {
        Value::List(row) => row.items().next().is_some_and(|cell| cell.key.is_none()) && !is_round,
        Value::Text(_) => !is_round,
        Value::Word(_) => declared_size(text, literal.written).is_some(),
    })
}

/// Whether it is data that programs keep beside a map: directions, ends, names, or a first value.
fn is_side_data(literal: &Literal<'_>) -> bool {
    if literal.stands_alone {
        return false;
    }
    let cells = |row: Item<'_>| {
        row.list().map_or_else(Vec::new, |row| row.items().take(3).map(|cell| cell.scalar().and_then(number)).collect())
    };
    let rows: Vec<Item<'_>> = literal.list.items().take(MOST_SIDE_ROWS + 1).collect();
    let numbers: Vec<Vec<Option<i64>>> = rows.iter().copied().map(cells).collect();
    let steps = || numbers.iter().flatten();
    let are_steps = steps().all(|step| step.is_some_and(|step| step.abs() <= 2)) && steps().any(|step| *step < Some(0));
    let are_pairs = numbers.iter().all(|row| row.len() == 2);
    let is_word = |row: &Item<'_>| matches!(row.value, Value::Text(word) if word.len() > 1 && word.chars().all(|c| c.is_ascii_lowercase()));
    rows.len() <= MOST_SIDE_ROWS
        && (rows.len() == 1 || are_pairs && (are_steps || is_end_name(literal.name)) || rows.iter().all(is_word))
}

/// Whether a row names a variable, as in the `[(0, start)]` with which a search fills its queue.
fn has_variables(literal: &Literal<'_>) -> bool {
    let is_variable = |cell: Item<'_>| matches!(cell.value, Value::Word(word) if word.starts_with(char::is_lowercase) && !["true", "false", "inf"].contains(&word));
    literal.list.items().filter_map(|row| row.list()).flat_map(List::items).any(is_variable)
}

/// Two rows of a maze that stand in a `gap` between literals would be lost.
fn refuse_loose_rows(text: &str, gap: Range<usize>) -> Result<(), ReadError> {
    let is_row = |line: &str| {
        line.len() > 2
            && line.chars().all(|c| "#.SGX01 ".contains(c))
            && line.contains(['.', '0'])
            && leading_numbers(line) != 2
    };
    let gap = lines(text.get(gap).unwrap_or_default());
    let is_pair = |(line, below): &(&str, &str)| is_row(line) && is_row(below) && line.len() == below.len();
    gap.clone().zip(gap.skip(1)).find(is_pair).map_or(Ok(()), |(line, _)| Err(Cause::RowOutsideArray.at(text, line)))
}

/// Notes the numbers that could be the ends of a map, in the order of the text. The `program` holds no map.
fn note_pairs(text: &str, program: &Program<'_>, sheet: &mut Sheet) {
    let numbers = |list: List<'_>| {
        let is_size =
            |item: &Item<'_>| item.key.is_some_and(|key| mentions(key, &["width", "height", "rows", "cols", "size"]));
        list.items()
            .take(5)
            .map(|item| item.scalar().filter(|_| !is_size(&item)).and_then(number))
            .collect::<Option<Vec<i64>>>()
    };
    for literal in &program.literals {
        let rows = literal.list.items().take(2).filter_map(|row| row.list()).filter(|_| is_end_name(literal.name));
        for own in std::iter::once(literal.list).chain(rows).filter_map(numbers) {
            if own.len() == 2 || own.len() == 4 && is_end_name(literal.name) {
                sheet.add_pairs(&own, range_of(text, literal.written));
            }
        }
    }
    let ends = program.constants.iter().filter(|constant| is_end_name(constant.name));
    let ends: Vec<(i64, &str)> =
        ends.filter_map(|constant| Some((number(constant.value)?, constant.written))).collect();
    for pair in ends.chunks_exact(2) {
        sheet.add_pairs(&[pair[0].0, pair[1].0], range_of(text, pair[0].1));
    }
    for line in &program.loose_lines {
        sheet.add_pairs(&words(line).take(8).filter_map(number).collect::<Vec<i64>>(), range_of(text, line));
    }
    sheet.pairs.sort_by_key(|pair| pair.place.start);
}

/// Adds the arrays of the file to `sheet`. Gives their layout and, by part, how many cases stand in it or above it.
pub(super) fn cut(
    outline: &Outline<'_>,
    options: &ReadOptions,
    sheet: &mut Sheet,
) -> Result<(Layout, Vec<usize>), ReadError> {
    let (text, mut layout, mut part_ends, mut end) = (outline.text, Layout::new(options.keeps_layout), Vec::new(), 0);
    sheet.form = Form::Table;
    for part in &outline.parts {
        let (cases_above, body) = (sheet.cases.len(), range_of(text, part.body));
        let is_candidate = |literal: &Literal<'_>| {
            let is_wanted = |name: &str| name == literal.name || name == UNNAMED && literal.name.is_empty();
            options.array.as_deref().is_none_or(is_wanted) && holds_rows(text, literal)
        };
        let mut add_case = |literal: &Literal<'_>| {
            let (case, stretch) =
                (sheet.cases.len(), layout.wants_case().then(|| Stretch::new(&Line::to_end([Field::Row]))));
            let mut array = Array { text, sheet, stretch, keeps_records: layout.is_whole };
            let size = array.cut(literal).map_err(|error| error.in_case(case + 1))?;
            layout.add_case(Vec::from_iter(array.stretch));
            let comments = std::mem::replace(&mut end, range_of(text, literal.written).end)..end;
            sheet.add_case(
                size,
                Opening::OtherSize,
                outline.header(part, case == cases_above, comments),
                &part.settings,
            );
            Ok::<(), ReadError>(())
        };
        let (mut covered, mut has_map) = (body.start, false);
        let mut program = Program::sifted(text, part.body, &mut |literal| {
            let place = range_of(text, literal.written);
            refuse_loose_rows(text, covered..place.start)?;
            covered = covered.max(place.end);
            let is_map = is_candidate(literal) && !is_side_data(literal);
            has_map |= is_map;
            if is_map { add_case(literal).map(|()| false) } else { Ok(true) }
        })?;
        refuse_loose_rows(text, covered..body.end)?;
        match program.literals.iter().position(|literal| is_candidate(literal) && !has_variables(literal)) {
            _ if has_map => {}
            // Rows that could have been something else are the map, where there is no other.
            Some(at) => add_case(&program.literals.remove(at))?,
            None if outline.parts.len() == 1 || part.output.is_some() || !program.literals.is_empty() => {
                let name = options.array.as_deref();
                return Err(name.map_or(Cause::NoRowsInCode, |name| Cause::NoSuchArray(Quote::of(name))).into());
            }
            None => {}
        }
        note_pairs(text, &program, sheet);
        let unused =
            program.constants.iter().filter(|constant| constant.name.len() == 1 && number(constant.value).is_some());
        for constant in unused.take(MOST_NOTES).filter(|_| part_ends.is_empty()) {
            sheet.note(t!("note-assigned", name = Quote::of(constant.written), role = "none"));
        }
        part_ends.push(sheet.cases.len());
    }
    if sheet.cases.is_empty() { Err(Cause::NoRowsInCode.into()) } else { Ok((layout, part_ends)) }
}

/// One array that is being cut into cells.
struct Array<'a, 'b> {
    text: &'a str,
    sheet: &'b mut Sheet,
    /// Where the rows stand in the text. This is noted only for the first cases.
    stretch: Option<Stretch>,
    keeps_records: bool,
}

impl<'a> Array<'a, '_> {
    fn cut(&mut self, literal: &Literal<'a>) -> Result<Size, ReadError> {
        let (text, declared) = (self.text, declared_size(self.text, literal.written));
        let (first, mut size, mut is_flat) = (self.sheet.cells.len(), Size::new(0, 0), false);
        let mut items = literal.list.items();
        while let Some(item) = items.next() {
            let row = match (item.value, declared) {
                (Value::Word(dots @ "..."), _) => return Err(Cause::ArrayElided.at(text, dots)),
                (Value::Text(row), _) if item.key.is_none() => {
                    let cell =
                        |(at, c): (usize, char)| self.push(Some(Symbol::of(narrow(c))), &row[at..at + c.len_utf8()]);
                    row.char_indices().try_for_each(cell).map(|()| row)?
                }
                (Value::List(row), _)
                    if size.cols > 0 && self.sheet.push_known_numbers(row.inside, b',', size.cols) =>
                {
                    row.inside
                }
                (Value::List(row), _) => row.items().try_for_each(|cell| self.cell(cell)).map(|()| row.inside)?,
                (Value::Word(_), Some((_, cols))) => {
                    is_flat = true;
                    [item].into_iter().chain(items.by_ref().take(cols - 1)).try_for_each(|cell| self.cell(cell))?;
                    &text[range_of(text, item.written).start..range_of(text, items.rest()).start]
                }
                _ => return Err(Cause::LiteralNotARow(Quote::of(item.written)).at(text, item.written)),
            };
            if let Some(stretch) = &mut self.stretch {
                stretch.add(text, row, self.keeps_records);
            }
            let found = self.sheet.cells.len() - first - size.area();
            size = Size::new(size.rows + 1, if size.rows == 0 { found } else { size.cols });
            let cause = match found {
                0 => Cause::SideIsZero { are_rows: false },
                _ if found != size.cols => Cause::WrongWidth { found, expected: size.cols },
                _ if found > MAX_SIDE => Cause::TooManyColumns,
                _ if size.rows > MAX_SIDE => Cause::TooManyRows,
                _ => continue,
            };
            return Err(cause.at(text, item.written));
        }
        match declared.and_then(|(rows, _)| rows).filter(|&rows| is_flat && rows != size.rows as i64) {
            Some(rows) => {
                let cause = Cause::RowsMissing {
                    rows: rows as usize,
                    found: size.rows,
                    line: LineNumber::of(text, literal.written),
                };
                Err(cause.at(text, &literal.written[..0]))
            }
            None => Ok(size),
        }
    }

    fn cell(&mut self, cell: Item<'a>) -> Result<(), ReadError> {
        match (cell.value, cell.scalar()) {
            (Value::Word(dots @ "..."), _) => Err(Cause::ArrayElided.at(self.text, dots)),
            (_, None) => Err(Cause::LiteralTooDeep.at(self.text, cell.written)),
            (_, Some(word)) if cell.key.is_some() => self.push(None, word),
            (_, Some(word)) => self.push(read_word(word), word),
        }
    }

    fn push(&mut self, symbol: Option<Symbol>, written: &str) -> Result<(), ReadError> {
        let (text, place) = (self.text, range_of(self.text, written));
        if let Some(stretch) = self.stretch.as_mut().filter(|stretch| stretch.len == 0) {
            stretch.fields.push(place.clone());
        }
        self.sheet.note_place(place);
        let symbol = symbol.ok_or_else(|| Cause::BadGridCell(Quote::of(written)).at(text, written))?;
        self.sheet.push(symbol).ok_or_else(|| Cause::TooManySymbols.at(text, written))
    }
}

#[inline]
fn read_word(word: &str) -> Option<Symbol> {
    match word {
        "" => Some(Symbol::SPACE),
        _ if word.len() == 1 => Some(word.as_bytes()[0].into()),
        "false" | "False" | "FALSE" => Some(Symbol::Number(0)),
        "true" | "True" | "TRUE" => Some(Symbol::Number(1)),
        _ => Symbol::read(word),
    }
}
