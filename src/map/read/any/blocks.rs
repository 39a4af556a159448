//! Telling a grid file's headers and titles from the runs of lines that hold its cells.

use std::mem;

use super::{Case, Found, literal, rows};
use crate::map::read::error::quoted;
use crate::map::read::line::{SAMPLE, names_input, names_output};
use crate::map::read::quotes::unquoted_line;
use crate::map::read::text::{Span, fold, lines};
use crate::map::read::{ReadError, ReadOptions, parse_cell};
use crate::map::{Captions, Cell, Form, Key, MapFile, Moves};
use crate::words::t;

/// Each line is held at once, so a text of more is refused first.
const MOST_LINES: usize = 4_000_000;
const KEYS: [&str; 6] = ["TITLE", "NOTE", "LEGEND", "MOVES", "START", "GOAL"];

/// What has been said about the next case.
#[derive(Default)]
struct Header {
    captions: Captions,
    moves: Option<Moves>,
    starts: Option<Vec<Cell>>,
    goals: Option<Vec<Cell>>,
}

struct Reader<'a> {
    found: Found<'a>,
    header: Header,
    /// A legend holds until the next, and one from the options for good.
    key: Option<Key>,
    is_key_fixed: bool,
    /// The moves hold for as long as the legend does.
    held_moves: Option<Moves>,
    run: Vec<Span<'a>>,
    is_in_output: bool,
}

/// The folded key and the value of a line such as `title: Forest`, in quotes or not.
fn setting(line: Span<'_>) -> Option<(String, String)> {
    line.head(SAMPLE).as_str().find([':', '：'])?;
    let text = unquoted_line(line.line).unwrap_or_else(|| line.line.to_owned());
    let (key, value) = text.split_once([':', '：'])?;
    let is_words = key.trim().chars().all(|c| c.is_alphanumeric() || c == ' ')
        && key.chars().filter(|c| c.is_alphabetic()).count() > 1;
    is_words.then(|| (key.trim().chars().map(fold).collect(), value.trim().to_owned()))
}

/// Whether a header asks for grid rules.
pub(in crate::map::read) fn has_grid_header(text: &str) -> bool {
    lines(text).filter_map(setting).any(|(key, value)| matches!(&*key, "LEGEND" | "MOVES") && !value.is_empty())
}

/// Mostly letters, with two together somewhere.
fn is_wordy(line: Span<'_>) -> bool {
    let sample = line.head(SAMPLE).as_str();
    let letters = sample.chars().filter(|c| c.is_alphabetic()).count();
    let has_word = sample.split(|c: char| !c.is_alphabetic()).any(|word| word.len() > 1);
    has_word && 2 * letters >= sample.chars().filter(|c| !c.is_whitespace() && !c.is_ascii_digit()).count()
}

pub(in crate::map::read) fn find_cases<'a>(text: &'a str, options: &ReadOptions) -> Result<Found<'a>, ReadError> {
    let all: Vec<Span<'a>> = lines(text).take(MOST_LINES + 1).collect();
    if all.len() > MOST_LINES {
        return Err(ReadError::new(t!("too-many-lines", limit = MOST_LINES)));
    }
    let found = Found { cases: Vec::new(), file: MapFile::of([]) };
    let (key, is_key_fixed) = (options.key.clone(), options.key.is_some());
    let mut reader = Reader {
        found,
        header: Header::default(),
        key,
        is_key_fixed,
        held_moves: None,
        run: Vec::new(),
        is_in_output: false,
    };
    let mut rest = &all[..];
    while !rest.is_empty() {
        rest = &rest[reader.read(rest)?..];
    }
    reader.end_run()?;
    reader.found.file.trailer = reader.header.captions.remarks;
    if reader.found.cases.is_empty() { Err(ReadError::new(t!("no-map"))) } else { Ok(reader.found) }
}

impl<'a> Reader<'a> {
    /// Takes the first of `lines`, or more, and says how many.
    fn read(&mut self, lines: &[Span<'a>]) -> Result<usize, ReadError> {
        let (line, text) = (lines[0], lines[0].line.trim());
        let setting = setting(line).filter(|(_, value)| !value.is_empty());
        let is_all_symbols = self
            .key
            .as_ref()
            .is_some_and(|key| line.cells().take(SAMPLE).all(|(_, c)| c.as_str().chars().all(|c| key.names(c))));
        match setting {
            Some((key, value)) if KEYS.contains(&&*key) => self.set(line, &key, &value)?,
            _ if self.is_in_output && !names_input(text) => self.skip_output(line),
            _ if is_all_symbols || text.is_empty() => self.run.push(line),
            _ if text.starts_with("//") => self.header.captions.remarks.push(line.line.trim_end().to_owned()),
            _ if text.starts_with("```") || text.starts_with("~~~") && is_wordy(line) || text.starts_with("sep=") => {}
            _ if names_output(text) && !(self.found.cases.is_empty() && self.run.is_empty()) && !self.is_row(lines) => {
                self.end_run()?;
                self.is_in_output = true;
                self.skip_output(line);
            }
            _ => return self.read_other(lines, setting.is_some()),
        }
        Ok(1)
    }

    fn read_other(&mut self, lines: &[Span<'a>], has_key: bool) -> Result<usize, ReadError> {
        let line = lines[0];
        if let Some(literal) = literal::read(lines)? {
            self.end_run()?;
            self.add(literal.case);
            self.found.file.form = Form::Foreign;
            self.found.file.warnings.extend(literal.rest.map(rows::skipped));
            return Ok(literal.lines);
        }
        if has_key && !names_input(line.line) {
            let help = t!("unknown-grid-key-help");
            let key = line.slice(0, line.line.find([':', '：']).unwrap_or(0)).trim();
            return Err(ReadError::at(key, t!("unknown-key", key = quoted(key))).help(help));
        }
        if self.is_row(lines) {
            self.run.push(line);
            return Ok(1);
        }
        let ends_a_grid = self.run.last().is_some_and(|above| !above.line.trim().is_empty());
        let could_be_row =
            !line.is_separated() || ends_a_grid || line.tokens().filter(|word| word.number().is_some()).count() > 1;
        self.end_run()?;
        let is_label = line.line.trim_end().ends_with([':', '：']) || names_input(line.line);
        if could_be_row && !is_label {
            let (found, line) = (quoted(line.trim()), line.number_of_line());
            self.found.file.warnings.push(t!("read-as-title", line, found));
        }
        // Saved as a comment, it cannot pass for a row among its new neighbours.
        let mark = if is_label { "" } else { "// " };
        self.header.captions.remarks.push(format!("{mark}{}", line.line.trim_end()));
        Ok(1)
    }

    /// Words are a row of letters if a row beside them looks the same, or if a title could not stand there.
    fn is_row(&self, lines: &[Span<'a>]) -> bool {
        let line = lines[0];
        if !is_wordy(line) || line.trim().as_str().ends_with([':', '：']) {
            return !is_wordy(line);
        }
        let above = self.run.iter().rev().find(|line| !line.is_blank());
        let below = lines[1..].iter().find(|line| !line.is_blank());
        let is_alike = |other: &Span<'_>| {
            other.width() == line.width()
                && setting(*other).is_none()
                && !other.line.trim().starts_with("//")
                && line.trim().as_str().chars().any(|c| c != ' ' && other.line.contains(c) || is_wordy(*other))
        };
        let is_lone_word = !line.is_separated() && !names_input(line.line) && !names_output(line.line);
        above.into_iter().chain(below).any(is_alike) || is_lone_word && (above.is_some() || below.is_none())
    }

    fn set(&mut self, line: Span<'a>, key: &str, value: &str) -> Result<(), ReadError> {
        self.end_run()?;
        let fail = |cause: String| ReadError::at(line.trim(), cause);
        let bare = value.trim_end_matches([',', ';', ' ']);
        let (header, cell) = (&mut self.header, || parse_cell(value).ok_or_else(|| fail(t!("bad-cell"))));
        match key {
            "TITLE" => header.captions.title = Some(value.to_owned()),
            "NOTE" => header.captions.notes.push(value.to_owned()),
            "LEGEND" => {
                self.held_moves = None;
                if !self.is_key_fixed {
                    self.key = Some(value.parse().map_err(fail)?);
                }
            }
            "MOVES" => header.moves = Some(bare.parse().map_err(|_| fail(t!("bad-moves")))?),
            "START" => header.starts.get_or_insert_default().push(cell()?),
            _ if bare.eq_ignore_ascii_case("none") => header.goals = Some(Vec::new()),
            _ => header.goals.get_or_insert_default().push(cell()?),
        }
        Ok(())
    }

    /// A line as wide as the map above could be a row of another, and is not dropped in silence.
    fn skip_output(&mut self, line: Span<'a>) {
        let cols = self.found.cases.last().map_or(0, |case| case.sheet.size.cols);
        let is_first = self.found.file.warnings.last() != Some(&t!("rows-in-output"));
        if line.width() == cols && !is_wordy(line) && line.trim().number().is_none() && is_first {
            self.found.file.warnings.push(t!("rows-in-output"));
        }
        if !line.is_blank() && !line.line.contains("```") {
            self.header.captions.remarks.push(line.line.trim_end().to_owned());
        }
    }

    fn end_run(&mut self) -> Result<(), ReadError> {
        self.is_in_output = false;
        let cut = rows::cut(&mem::take(&mut self.run), self.key.as_ref());
        let cut = cut.map_err(|error| error.in_case(self.found.cases.len() + 1))?;
        self.found.file.warnings.extend(cut.warnings);
        self.header.captions.remarks.extend(cut.skipped.iter().map(|line| format!("// {}", line.trim().as_str())));
        cut.cases.into_iter().for_each(|case| self.add(case));
        Ok(())
    }

    fn add(&mut self, mut case: Case<'a>) {
        let Header { captions, moves, starts, goals } = mem::take(&mut self.header);
        case.sheet.captions = captions;
        [case.sheet.starts, case.sheet.goals] = [starts, goals].map(|ends| ends.map(FromIterator::from_iter));
        self.held_moves = moves.or(self.held_moves);
        self.found.cases.push(Case { key: self.key.clone(), moves: self.held_moves, ..case });
    }
}
