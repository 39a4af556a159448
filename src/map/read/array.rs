//! Arrays of JSON, Python, JavaScript, C and Rust, and the code around them.

use super::cases::Cutter;
use super::error::{ReadError, quoted};
use super::line::{LineKind, Syntax, mentions, opens_input, opens_output};
use super::numbers::{could_be_ends, leading};
use super::sheet::{Form, Opening, SheetRecord};
use super::text::{head, is_separator, line_around, lines, narrow, number, range_of, split_line};
use crate::map::{Legend, MAX_SIDE, Size, Symbol};
use crate::words::t;

/// An array shows itself among the first so many brackets of a file.
const MOST_BRACKETS: usize = 10_000;
/// Data beside a map, such as a table of directions, has no more pieces than this.
const SIDE_DATA_PIECES: usize = 40;
/// So many numbers that are assigned after a map, such as `k = 1`, are named as not used.
const MOST_NOTES: usize = 3;
/// Parts of the names that programs give to a start or a goal, and whole ones.
const END_NAMES: [&str; 10] = ["start", "goal", "end", "target", "source", "dest", "change", "exit", "begin", "src"];
const SHORT_END_NAMES: [&str; 12] = ["sx", "sy", "sr", "sc", "ex", "ey", "er", "ec", "tx", "ty", "gx", "gy"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Token<'a> {
    Open(&'a str),
    Close,
    /// What stands between quotes.
    Text(&'a str),
    Word(&'a str),
    /// A word or a text that `:` or `=` follows.
    Name(&'a str),
}

/// The pieces of some code. It passes over commas, comments and the `vec!` of Rust.
#[derive(Clone, Copy)]
struct Scanner<'a>(&'a str);

impl<'a> Iterator for Scanner<'a> {
    type Item = Token<'a>;

    #[inline]
    fn next(&mut self) -> Option<Token<'a>> {
        loop {
            let code = self.0.trim_start_matches(|c| is_separator(c) || matches!(c, ':' | '='));
            let first = code.chars().next()?;
            let (opener, rest) = code.split_at(first.len_utf8());
            let line = || split_line(head(rest, 4 * MAX_SIDE)).map_or("", |(line, _)| line);
            let closes = |c: char| if first.is_ascii() { c == first } else { "“”‘’".contains(c) };
            let (piece, rest) = match narrow(first) {
                '[' | '{' | '(' => (Some(Token::Open(opener)), rest),
                ']' | '}' | ')' => (Some(Token::Close), rest),
                '#' => (None, split_line(rest).map_or(rest, |(line, _)| &rest[line.len()..])),
                '/' if rest.starts_with('/') => (None, split_line(rest).map_or(rest, |(line, _)| &rest[line.len()..])),
                '/' if rest.starts_with('*') => {
                    (None, rest.split_once("*/").map_or(&rest[rest.len()..], |(_, rest)| rest))
                }
                '"' | '\'' | '“' | '”' | '‘' | '’' => {
                    match rest.char_indices().find(|&(_, c)| closes(c) || matches!(c, '\n' | '\r')) {
                        Some((end, quote)) if closes(quote) => {
                            (Some(Token::Text(&rest[..end])), &rest[end + quote.len_utf8()..])
                        }
                        _ => (None, &rest[line().len()..]),
                    }
                }
                _ => {
                    let is_end =
                        |c: char| matches!(narrow(c), ' ' | ',' | ';' | ':' | '=' | '[' | ']' | '{' | '}' | '(' | ')');
                    let (word, rest) = code.split_at(opener.len() + rest.find(is_end).unwrap_or(rest.len()));
                    (Some(Token::Word(word)).filter(|_| !word.ends_with('!')), rest)
                }
            };
            self.0 = rest;
            match piece {
                Some(Token::Text(name) | Token::Word(name)) if rest.trim_start_matches(' ').starts_with([':', '=']) => {
                    return Some(Token::Name(name));
                }
                None => {}
                piece => return piece,
            }
        }
    }
}

/// The columns that `[3][4] = {` declares, where `before` ends so.
fn declared_size(before: &str) -> Option<(Option<i64>, usize)> {
    let (rows, cols) = before.trim_end().strip_suffix('=')?.trim_end().strip_suffix(']')?.rsplit_once("][")?;
    let cols = cols.trim().parse().ok().filter(|cols| (1..=MAX_SIDE).contains(cols))?;
    Some((number(rows.rsplit_once('[')?.1.trim()), cols))
}

/// The few characters before the byte `at`.
fn before(text: &str, at: usize) -> &str {
    &text[(at.saturating_sub(64)..=at).find(|&from| text.is_char_boundary(from)).unwrap_or(at)..at]
}

/// Whether the bracket at the byte `at` opens rows.
fn opens_rows(text: &str, at: usize) -> bool {
    let (before, mut scanner) = (before(text, at), Scanner(&text[at..]));
    let is_index = text[at..].starts_with('[') && before.ends_with(|c: char| c.is_alphanumeric() || "_])".contains(c));
    match [scanner.next(), scanner.next(), scanner.next()] {
        _ if is_index || text[at..].starts_with('(') => false,
        [_, Some(Token::Open(_)), Some(Token::Word(_) | Token::Text(_) | Token::Open(_))]
        | [_, Some(Token::Text(_)), _] => true,
        [_, Some(Token::Word(_)), Some(Token::Word(_))] => declared_size(before).is_some(),
        _ => false,
    }
}

/// Whether `text` holds an array, and so is code. A bracket that the legend names is a cell.
pub(super) fn is_in(text: &str, legend: Option<&Legend>) -> bool {
    let wide = ['［', '｛'].into_iter().filter(|_| !text.is_ascii()).filter_map(|opener| text.find(opener));
    for at in memchr::memchr2_iter(b'[', b'{', text.as_bytes()).take(MOST_BRACKETS).chain(wide) {
        let is_legend_item = text[at..].chars().nth(1) == Some('=');
        if !opens_rows(text, at) && !is_legend_item {
            continue;
        }
        let line = &text[line_around(text, at)];
        let is_one_of_rows = line.trim_start().starts_with('[')
            && matches!(Scanner(line).nth(1), Some(Token::Text(cell)) if cell.chars().count() == 1)
            && lines(&text[at..]).nth(1).is_some_and(|below| below.trim_start().starts_with('['));
        match Syntax::default().kind(line) {
            LineKind::Setting { field: Some(_), .. } | LineKind::Comment if is_legend_item => {
                return false;
            }
            LineKind::Setting { field: Some(_), .. } | LineKind::Comment => {}
            _ if !opens_rows(text, at) => {}
            _ => {
                let is_cell = legend.is_some_and(|legend| text[at..].starts_with(|c| legend.names(c)));
                return !is_cell
                    && !is_one_of_rows
                    && !lines(&text[..at]).any(|line| opens_output(line) && !line.contains(['=', '(']));
            }
        }
    }
    false
}

pub(super) fn cut(cutter: &mut Cutter<'_>) -> Result<(), ReadError> {
    let mut code =
        SourceCode { scanner: Scanner(cutter.text), cutter, depth: 0, name: "", side_data: None, end_number: None };
    code.cutter.sheet.form = Form::Table;
    code.cut()?;
    // Rows that could have been something else are the map, where there is no other.
    if let Some(scanner) = code.side_data.filter(|_| code.cutter.sheet.cases.is_empty()) {
        code.scanner = scanner;
        code.cutter.sheet.pairs.clear();
        code.array(&scanner.0[..0])?;
    }
    let (sheet, is_size) = (&mut code.cutter.sheet, |size: Size, pair: [usize; 2]| pair == [size.rows, size.cols]);
    let size = sheet.cases.first().map_or(Size::new(0, 0), |case| case.size());
    let is_lone = sheet.pairs.len() != 2;
    sheet.pairs.retain(|pair| {
        could_be_ends(&pair.numbers.map(|number| number as i64), size) && !(is_lone && is_size(size, pair.numbers))
    });
    Ok(())
}

struct SourceCode<'a, 'b> {
    cutter: &'b mut Cutter<'a>,
    scanner: Scanner<'a>,
    /// How many brackets are open.
    depth: usize,
    /// What was last given a value.
    name: &'a str,
    /// The first array that was taken for something other than a map.
    side_data: Option<Scanner<'a>>,
    /// A number with a name such as `start_row`, until the other one comes.
    end_number: Option<i64>,
}

impl<'a> SourceCode<'a, '_> {
    fn cut(&mut self) -> Result<(), ReadError> {
        let (text, mut is_line_start, mut is_in_output) = (self.cutter.text, true, false);
        loop {
            if is_line_start && self.depth == 0 && self.skip_line(&mut is_in_output)? {
                continue;
            }
            let from = self.scanner.0;
            let Some(piece) = self.scanner.next() else { return Ok(()) };
            match piece {
                Token::Open(bracket) if opens_rows(text, range_of(text, bracket).start) => {
                    let is_alone = is_line_start && self.depth == 0 && from.trim_start().starts_with(bracket);
                    if is_alone || !self.is_side_data(bracket) {
                        let case = self.cutter.sheet.cases.len() + 1;
                        self.array(bracket).map_err(|error| error.in_case(case))?;
                    } else {
                        self.side_data.get_or_insert(self.scanner);
                        self.depth += 1;
                    }
                }
                Token::Open(bracket) => self.pair(bracket),
                Token::Close => self.depth = self.depth.saturating_sub(1),
                Token::Name(name) => self.name = name,
                Token::Word(word)
                    if is_end_name(self.name)
                        && number(word).is_some()
                        && !from.starts_with(['[', '(', '{'])
                        && from.trim_start().starts_with([':', '=']) =>
                {
                    match self.end_number.take().zip(number(word)) {
                        Some((first, second)) => self.cutter.add_pairs(&[first, second], word),
                        None => self.end_number = number(word),
                    }
                }
                Token::Word(word)
                    if self.name.len() == 1
                        && self.depth == 0
                        && number(word).is_some()
                        && from.trim_start().starts_with('=') =>
                {
                    let sheet = &mut self.cutter.sheet;
                    if sheet.cases.len() == 1 && sheet.notes.len() < MOST_NOTES {
                        sheet.note(t!(
                            "note-assigned",
                            name = quoted(&format!("{} = {word}", self.name)),
                            role = "none"
                        ));
                    }
                }
                Token::Word(_) | Token::Text(_) => {}
            }
            let rest = self.scanner.0.trim_start_matches([' ', '\t', ',', ';']);
            is_line_start = rest.starts_with(['\n', '\r']);
            if is_line_start {
                self.scanner = Scanner(rest);
            }
        }
    }

    /// Takes the next line if it is no code: a header, the sample's output, numbers or a row.
    fn skip_line(&mut self, is_in_output: &mut bool) -> Result<bool, ReadError> {
        let Some((line, rest)) = split_line(self.scanner.0) else { return Ok(false) };
        if line.starts_with("[[") && !*is_in_output {
            return Ok(false);
        }
        let (syntax, has_cases) = (&self.cutter.syntax, !self.cutter.sheet.cases.is_empty());
        let is_output = has_cases
            && opens_output(line)
            && !head(line, 200).contains(['=', '('])
            && line.starts_with(char::is_alphabetic);
        *is_in_output = (*is_in_output || is_output) && !opens_input(line);
        let is_row = |line: &str| {
            line.len() > 2
                && line.chars().all(|c| "#.SGX01 ".contains(c))
                && line.contains(['.', '0'])
                && leading(line).len() != 2
        };
        match syntax.kind(line) {
            LineKind::Setting { field: field @ Some(_), key, value } => self.cutter.set(field, key, value)?,
            _ if *is_in_output => {}
            LineKind::Blank | LineKind::Fence | LineKind::Comment => {}
            _ if is_row(line) && lines(rest).next().is_some_and(|below| is_row(below) && below.len() == line.len()) => {
                return Err(self.cutter.error(line, t!("row-outside-array")));
            }
            LineKind::Numbers => self.cutter.add_pairs(&leading(line), line),
            _ if line.trim_start().starts_with('#') => {}
            _ => return Ok(false),
        }
        self.scanner = Scanner(rest);
        Ok(true)
    }

    /// Notes two or four numbers in the `bracket` just passed, such as `[0,1]` or `{x: 0, y: 1}`.
    fn pair(&mut self, bracket: &'a str) {
        self.depth += 1;
        let mut inside = self.scanner;
        let pieces = inside.by_ref().take(10).take_while(|&piece| piece != Token::Close);
        let numbers: Option<Vec<i64>> = pieces
            .filter(|piece| !matches!(piece, Token::Name(name) if !mentions(name, &["width", "height", "rows", "cols", "size"])))
            .map(|piece| if let Token::Word(word) = piece { number(word) } else { None })
            .collect();
        if let Some(numbers) =
            numbers.filter(|numbers| numbers.len() == 2 || numbers.len() == 4 && is_end_name(self.name))
        {
            let text = self.cutter.text;
            let place = range_of(text, bracket).start..range_of(text, inside.0).start;
            self.cutter.add_pairs(&numbers, &text[place]);
            (self.scanner, self.depth) = (inside, self.depth - 1);
        }
    }

    /// Whether the array just opened is data that programs keep beside a map: directions, ends, names, or a first value.
    fn is_side_data(&self, bracket: &str) -> bool {
        let (mut depth, mut rows) = (1, Vec::<Vec<&str>>::new());
        for piece in self.scanner.take(SIDE_DATA_PIECES) {
            match piece {
                Token::Open(_) => (depth, _) = (depth + 1, rows.push(Vec::new())),
                Token::Close if depth == 1 => {
                    let are_pairs = rows.iter().all(|row| row.len() == 2);
                    let is_step = |cell: &&str| number(cell).is_some_and(|step| step.abs() <= 2);
                    let are_steps =
                        rows.iter().flatten().all(is_step) && rows.iter().flatten().any(|cell| cell.starts_with('-'));
                    let is_word = |row: &Vec<&str>| {
                        row.len() == 1 && row[0].len() > 1 && row[0].chars().all(|c| c.is_ascii_lowercase())
                    };
                    return rows.len() == 1
                        || are_pairs && (are_steps || is_end_name(self.name))
                        || rows.iter().all(is_word);
                }
                Token::Close => depth -= 1,
                Token::Text(row) if depth == 1 => rows.push(vec![row]),
                Token::Word(_) if depth == 1 => {
                    let before = before(self.cutter.text, range_of(self.cutter.text, bracket).start);
                    return rows.len() < 2 && declared_size(before).is_none();
                }
                Token::Text(cell) | Token::Word(cell) => rows.last_mut().into_iter().for_each(|row| row.push(cell)),
                Token::Name(_) => return true,
            }
        }
        false
    }

    /// Cuts the rows of the array whose `bracket` has just been passed.
    fn array(&mut self, bracket: &'a str) -> Result<(), ReadError> {
        let text = self.cutter.text;
        let declared = declared_size(before(text, range_of(text, bracket).start));
        let (first, mut size) = (self.cutter.sheet.cells.len(), Size::new(0, 0));
        loop {
            let begun = self.scanner.0.trim_start_matches(is_separator);
            match self.next(bracket)? {
                Token::Close => break,
                Token::Text(row) => row
                    .char_indices()
                    .try_for_each(|(at, c)| self.push(Some(Symbol::of(narrow(c))), &row[at..at + c.len_utf8()]))?,
                Token::Open(_) if self.takes_known_row(size.cols) => {}
                Token::Open(_) => while self.cell(bracket)? {},
                Token::Word(word) if declared.is_some() => {
                    self.push(read_word(word), word)?;
                    for _ in 1..declared.map_or(0, |(_, cols)| cols) {
                        if !self.cell(bracket)? {
                            break;
                        }
                    }
                }
                Token::Word("...") => return Err(self.cutter.error(&begun[..3], t!("array-elided"))),
                Token::Word(word) | Token::Name(word) => {
                    return Err(self.cutter.error(word, t!("literal-not-a-row", found = quoted(word))));
                }
            }
            let found = self.cutter.sheet.cells.len() - first - size.area();
            size = Size::new(size.rows + 1, if size.rows == 0 { found } else { size.cols });
            let limit = || MAX_SIDE.to_string();
            let cause = match found {
                0 => t!("side-is-zero", side = "columns"),
                _ if found != size.cols => t!("wrong-width", found, expected = size.cols),
                _ if found > MAX_SIDE => t!("too-many-columns", limit = limit()),
                _ if size.rows > MAX_SIDE => t!("too-many-rows", limit = limit()),
                _ => continue,
            };
            return Err(self.cutter.error(&begun[..begun.len() - self.scanner.0.len()], cause));
        }
        let is_flat = matches!(Scanner(&text[range_of(text, bracket).end..]).next(), Some(Token::Word(_)));
        if let Some((Some(rows), _)) = declared.filter(|&(rows, _)| is_flat && rows != Some(size.rows as i64)) {
            let line = super::error::line_of(text, bracket);
            return Err(self.cutter.error(bracket, t!("rows-missing", found = size.rows, rows, line)));
        }
        self.cutter.add_case(size, Opening::OtherSize);
        Ok(())
    }

    #[inline]
    fn next(&mut self, bracket: &str) -> Result<Token<'a>, ReadError> {
        self.scanner.next().ok_or_else(|| self.cutter.error(bracket, t!("literal-unclosed")))
    }

    fn takes_known_row(&mut self, cols: usize) -> bool {
        let row = head(self.scanner.0, 8 * cols)
            .split_once(']')
            .filter(|(row, _)| cols > 0 && self.cutter.sheet.push_known_numbers(row, b',', cols));
        row.map(|(row, _)| self.scanner = Scanner(&self.scanner.0[row.len() + 1..])).is_some()
    }

    /// Takes a cell, or else the bracket that ends its row.
    #[inline]
    fn cell(&mut self, bracket: &str) -> Result<bool, ReadError> {
        match self.next(bracket)? {
            Token::Close => return Ok(false),
            Token::Open(inner) => return Err(self.cutter.error(inner, t!("literal-too-deep"))),
            Token::Word(dots @ "...") => return Err(self.cutter.error(dots, t!("array-elided"))),
            Token::Text(cell @ "") => self.push(Some(Symbol::SPACE), cell)?,
            Token::Text(cell) | Token::Word(cell) => self.push(read_word(cell), cell)?,
            Token::Name(name) => self.push(None, name)?,
        }
        Ok(true)
    }

    #[inline]
    fn push(&mut self, symbol: Option<Symbol>, written: &str) -> Result<(), ReadError> {
        let cutter = &mut *self.cutter;
        if cutter.sheet.record == SheetRecord::PlaceOf(cutter.sheet.cells.len()) {
            cutter.sheet.found = Some(range_of(cutter.text, written));
        }
        let symbol = symbol.ok_or_else(|| cutter.error(written, t!("bad-grid-cell", found = quoted(written))))?;
        cutter.sheet.push(symbol).ok_or_else(|| cutter.error(written, t!("too-many-symbols")))
    }
}

#[inline]
fn read_word(word: &str) -> Option<Symbol> {
    match word {
        _ if word.len() == 1 => Some(word.as_bytes()[0].into()),
        "false" | "False" | "FALSE" => Some(Symbol::Number(0)),
        "true" | "True" | "TRUE" => Some(Symbol::Number(1)),
        _ => Symbol::read(word),
    }
}

fn is_end_name(name: &str) -> bool {
    mentions(name, &END_NAMES) && !mentions(name, &["legend"]) || SHORT_END_NAMES.contains(&name)
}
