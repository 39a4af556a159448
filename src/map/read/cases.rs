//! Going down a text: its headers, titles and counts, and the cases between them.

use std::mem;
use std::sync::Arc;

use encoding_rs::GBK;

use super::decode::is_unicode;
use super::error::{ReadError, line_of, quoted};
use super::header::{Field, Header};
use super::line::{Cursor, DataLine, LineKind, Syntax, is_stock_title, mentions, opens_output, width};
use super::numbers::{self, LinesBefore, Numbers, leading};
use super::sheet::{CaseText, Held, Opening, Pair, Sheet, SheetRecord};
use super::text::{folded, head, is_separator, line_around, number, range_of, words};
use super::{Blocks, Choice, Doubt, FirstLine, ReadOptions};
use crate::map::{LayerRules, Legend, Meaning, Rules, Size};
use crate::words::t;

/// Past this many lines of words, the file is something other than a map, and reading on would only be slow.
const MOST_PROSE: usize = 100_000;
/// Only the first pairs of numbers are offered as ends.
const MOST_PAIRS: usize = 64;

/// The case counts so far, added up.
struct Count<'a> {
    cases: i64,
    first: &'a str,
    must_match: bool,
}

pub(super) struct Cutter<'a> {
    pub text: &'a str,
    pub options: &'a ReadOptions,
    pub syntax: Syntax,
    pub cursor: Cursor<'a>,
    pub sheet: Sheet,
    pub context: LinesBefore,
    /// What has been said about the next case, and where.
    pub header: Option<Header>,
    pub case_text: CaseText,
    /// Whether the rows hold a `Y`, once that has been looked for.
    pub is_chess: Option<bool>,
    /// How many cases stand above the latest output section.
    pub answered: usize,
    held: Held,
    count: Option<Count<'a>>,
    /// The first line that is an error unless a map follows it.
    awaiting_map: Option<&'a str>,
    lines_of_words: usize,
}

impl<'a> Cutter<'a> {
    pub(super) fn new(text: &'a str, options: &'a ReadOptions, record: SheetRecord) -> Self {
        let syntax = Syntax {
            legend: options.legend.clone().map(Arc::new),
            is_judged: options.rules.is_some_and(Rules::is_judged),
            may_be_garbled: options.encoding.is_some_and(|encoding| !is_unicode(encoding) && encoding != GBK),
        };
        Self {
            text,
            options,
            cursor: Cursor::new(text, &syntax),
            syntax,
            sheet: Sheet { record, cells: Vec::with_capacity(text.len()), ..Sheet::default() },
            context: LinesBefore::default(),
            header: None,
            case_text: CaseText::default(),
            is_chess: options.rules.filter(|rules| rules.is_judged()).map(Rules::has_mv),
            answered: 0,
            held: Held::default(),
            count: None,
            awaiting_map: None,
            lines_of_words: 0,
        }
    }

    pub(super) fn error(&self, part: &str, cause: String) -> ReadError {
        ReadError::at(self.text, part, cause)
    }

    pub(super) fn advance(&mut self) {
        self.cursor = self.cursor.below(&self.syntax);
    }

    pub(super) fn cut(&mut self) -> Result<(), ReadError> {
        // Blank lines straight above a table may be its first rows.
        let mut margin = None;
        while let Some(text) = self.cursor.line {
            let kind = if self.cursor.is_midline { LineKind::Numbers } else { self.syntax.kind(text) };
            let (line, case) = (DataLine { text, kind, cursor: self.cursor }, self.sheet.cases.len() + 1);
            let above = margin.take().unwrap_or(self.cursor);
            match kind {
                LineKind::Blank if !text.is_empty() => margin = Some(above),
                LineKind::Blank | LineKind::Fence => {}
                LineKind::Comment => self.comment(text),
                LineKind::Setting { field, key, value } => {
                    self.set(field, key, value).map_err(|error| error.in_case(case))?
                }
                LineKind::Label if case > 1 && opens_output(text) && self.is_output_below() => {
                    self.skip_output();
                    continue;
                }
                LineKind::Label => self.title(text),
                LineKind::Words | LineKind::Row if self.is_title(line) => self.words(line)?,
                LineKind::Words | LineKind::Numbers | LineKind::Row => {
                    self.data(line, above)?;
                    continue;
                }
            }
            self.advance();
        }
        Ok(())
    }

    pub(super) fn comment(&mut self, line: &str) {
        self.header.get_or_insert_default().comment(line.trim());
    }

    pub(super) fn set(&mut self, field: Option<Field>, key: &'a str, value: &'a str) -> Result<(), ReadError> {
        let unknown = || self.error(key, t!("unknown-key", key = quoted(key))).help(t!("unknown-key-help"));
        let (field, header) = (field.ok_or_else(unknown)?, self.header.get_or_insert_default());
        header.set(self.text, field, key, value)?;
        self.awaiting_map.get_or_insert(key);
        self.context.above = None;
        if !field.is_caption() {
            self.case_text.settings.push(line_around(self.text, range_of(self.text, key).start));
        }
        match field {
            _ if self.options.legend.is_some() => {}
            Field::Legend if !self.options.rules.is_some_and(Rules::is_judged) => {
                self.syntax.legend = header.legend.clone().map(Arc::new)
            }
            Field::Terrain => {
                let symbols = header.terrains.iter().map(|terrain| (terrain.value.symbol, Meaning::Floor));
                (self.syntax.legend, self.syntax.is_judged) = (Some(Arc::new(Legend::of(symbols))), true);
            }
            Field::Rules => self.syntax.is_judged |= header.rules.as_ref().is_some_and(|rules| rules.value.is_judged()),
            _ => {}
        }
        Ok(())
    }

    fn title(&mut self, line: &str) {
        let words = line.trim_matches(|c| is_separator(c) || ":：#*\"".contains(c));
        if !is_stock_title(words) && words.contains(char::is_alphanumeric) {
            self.header.get_or_insert_default().heading = Some(words.to_owned());
        }
        self.context.above = None;
    }

    /// Whether a line with letters in it stands above a map, and is none of its rows.
    fn is_title(&self, line: DataLine<'a>) -> bool {
        let sample = head(line.text, 200);
        let is_word =
            |word: &str| word.chars().count() > 2 && word.contains(|c| !"TREPYX".contains(c)) || !word.is_ascii();
        let has_word = line.kind == LineKind::Words || sample.split(|c: char| !c.is_alphabetic()).any(is_word);
        if !has_word
            || opens_moving_ai(line.text)
            || leading(line.text).len() > 1
            || self.syntax.names_all(sample)
            || self.is_first_row()
        {
            return false;
        }
        let is_extra_row = self.context.above.is_some_and(|size| size.cols == width(line.text));
        let context = LinesBefore { above: None, ..self.context };
        match line.cursor.below(&self.syntax).data(&self.syntax).next() {
            Some(below)
                if leading(below.text).is_empty()
                    || matches!(numbers::classify(below, &self.syntax, context), Numbers::Row) =>
            {
                line.kind == LineKind::Words && !self.syntax.are_alike(line, below)
            }
            Some(_) => !is_extra_row,
            None => {
                !is_extra_row
                    && (line.kind == LineKind::Words
                        || !line.cursor.rest.trim_start().is_empty()
                            && sample.contains(char::is_lowercase)
                            && !sample.contains(['.', '#']))
            }
        }
    }

    pub(super) fn is_first_row(&self) -> bool {
        self.options.first_line == Some(FirstLine::Row) && self.is_at_first_line()
    }

    pub(super) fn is_at_first_line(&self) -> bool {
        !self.context.has_cases && !self.context.is_counted && !self.context.has_skipped
    }

    fn words(&mut self, line: DataLine<'a>) -> Result<(), ReadError> {
        let text = line.text.trim_matches(is_separator);
        if !text.contains(char::is_alphabetic) {
            return Ok(());
        }
        let first = *self.awaiting_map.get_or_insert(text);
        self.lines_of_words += 1;
        if self.lines_of_words > MOST_PROSE + 4 * self.sheet.cases.len() {
            return Err(self.error(first, t!("only-prose", found = quoted(first), limit = MOST_PROSE)));
        }
        if mentions(text, &["start", "goal", "from", "起点", "终点"]) {
            let numbers: Vec<i64> = head(text, 200).split(|c: char| !c.is_ascii_digit()).filter_map(number).collect();
            self.add_pairs(&numbers, text);
        }
        self.title(text);
        Ok(())
    }

    /// Notes numbers that could be the start and the goal.
    pub(super) fn add_pairs(&mut self, numbers: &[i64], part: &str) {
        let pair = |pair: &[i64]| Some([usize::try_from(pair[0]).ok()?, usize::try_from(pair[1]).ok()?]);
        let pairs = numbers.chunks_exact(2).filter_map(pair).take(MOST_PAIRS - self.sheet.pairs.len());
        self.sheet.pairs.extend(pairs.map(|numbers| Pair { numbers, place: range_of(self.text, part) }));
    }

    /// `margin` is where the blank lines straight above `line` begin.
    fn data(&mut self, line: DataLine<'a>, margin: Cursor<'a>) -> Result<(), ReadError> {
        let (text, case) = (line.text.trim_matches(is_separator), self.sheet.cases.len() + 1);
        let in_case = |error: ReadError| error.in_case(case);
        if opens_moving_ai(text) {
            return self.moving_ai().map_err(in_case);
        } else if self.is_at_first_line() && self.has_labels(line) {
            return self.labelled().map_err(in_case);
        } else if self.blocks() == Some(Blocks::Floors) {
            return match self.context.above.filter(|_| self.context.expects_size) {
                _ if self.opens_floors(line).map_err(in_case)? => Ok(()),
                Some(size) => Err(self.error(text, t!("extra-row", rows = size.rows)).in_case(case - 1)),
                None => self.bare(margin),
            };
        }
        // The editor writes a size line under every legend.
        let has_legend = self.header.as_ref().is_some_and(|header| header.legend.is_some() || header.rules.is_some());
        let numbers = match words(text).next().and_then(number) {
            _ if self.is_first_row() => Numbers::Row,
            None if self.cursor.is_midline => Numbers::Size,
            None => Numbers::Row,
            Some(_) if self.cursor.is_midline => Numbers::Size,
            Some(_) => numbers::classify(line, &self.syntax, LinesBefore { has_header: has_legend, ..self.context }),
        };
        let skips = self.options.first_line == Some(FirstLine::Skip) && self.is_at_first_line();
        match numbers {
            Numbers::SizeOrRow if !skips && !has_legend && !self.syntax.is_judged => {
                let choices = [FirstLine::Skip, FirstLine::Row].map(Choice::FirstLine);
                let doubt = Doubt::between(choices, Choice::FirstLine(FirstLine::Skip));
                return Err(self.error(text, t!("size-or-row", text = quoted(text))).asking(doubt));
            }
            Numbers::Size | Numbers::SizeOrRow => return self.sized().map_err(in_case),
            Numbers::OtherSize { size, rows } => return self.oddly_sized(line, size, rows).map_err(in_case),
            Numbers::Row if skips => self.context.has_skipped = true,
            Numbers::Row => {
                return match self.context.above.filter(|_| self.context.expects_size) {
                    Some(size) => Err(self
                        .error(text, t!("extra-row", rows = size.rows))
                        .help(t!("extra-row-help"))
                        .in_case(case - 1)),
                    None => self.bare(margin),
                };
            }
            Numbers::Count { must_match } => self.count(words(text).next().unwrap_or(text), must_match)?,
            Numbers::Closing => self.sheet.is_unlike_judge = true,
            Numbers::Ends => self.add_pairs(&leading(text), text),
        }
        self.advance();
        Ok(())
    }

    pub(super) fn count(&mut self, word: &'a str, must_match: bool) -> Result<(), ReadError> {
        let cases = number(word).filter(|&cases| cases >= 0).ok_or_else(|| self.error(word, t!("negative-count")))?;
        let count = self.count.get_or_insert(Count { cases: 0, first: word, must_match });
        count.cases = count.cases.saturating_add(cases);
        self.case_text.count = Some(range_of(self.text, word));
        self.context = LinesBefore { is_counted: true, expects_size: !must_match, above: None, ..self.context };
        self.sheet.has_count = true;
        Ok(())
    }

    /// What blank lines mean in the case at hand, if that has been said.
    pub(super) fn blocks(&self) -> Option<Blocks> {
        self.options.blocks.or(self.header.as_ref().and_then(|header| header.blocks)).or(self.held.blocks)
    }

    /// Ends the case whose cells have just been cut.
    pub(super) fn add_case(&mut self, size: Size, opening: Opening) {
        let mut header = self.header.take();
        let (legend, moves) = header.as_mut().map_or((None, None), |header| (header.legend.take(), header.moves));
        let has_own_legend = legend.is_some();
        // A goal is for one case.
        let layers =
            LayerRules { wants_keys: false, ..header.as_ref().map(|header| header.layers).unwrap_or_default() };
        let blocks = header.as_ref().and_then(|header| header.blocks);
        if has_own_legend || moves.is_some() || layers != LayerRules::default() || blocks.is_some() {
            let blocks = blocks.or(self.held.blocks);
            let held = if has_own_legend { Held::default() } else { mem::take(&mut self.held) };
            let (legend, moves) = (legend.map(Arc::new).or(held.legend), moves.or(held.moves));
            self.held = Held { legend, moves, layers: layers.or(held.layers), blocks };
            self.sheet.held.push((self.sheet.cases.len(), self.held.clone()));
        }
        let case_text = mem::take(&mut self.case_text);
        if self.sheet.record == SheetRecord::Lines {
            self.sheet.texts.push(CaseText { has_own_legend, held: self.held.clone(), ..case_text });
        }
        self.sheet.add_case(size, opening, header);
        let expects_size = !matches!(opening, Opening::Nothing | Opening::Block | Opening::BareFloors(_));
        self.context = LinesBefore { expects_size, above: Some(size), has_cases: true, ..LinesBefore::default() };
        self.awaiting_map = None;
    }

    pub(super) fn finish(mut self) -> Result<Sheet, ReadError> {
        let found = self.sheet.cases.len();
        let is_stray = |case: &super::sheet::Case| case.opening == Opening::Nothing && case.size().rows == 1;
        if let Some(line) = self.awaiting_map {
            return Err(self
                .error(line, t!("no-map-follows", found, text = quoted(line)))
                .help(t!("no-map-follows-help")));
        } else if found == 0 {
            return Err(ReadError::new(t!("no-map")));
        } else if self.lines_of_words > 2 * found && self.sheet.cases.iter().all(is_stray) {
            return Err(ReadError::new(t!("not-a-map", kind = "words")));
        }
        if let Some(Count { cases, first, must_match }) = self.count.take().filter(|count| count.cases != found as i64)
        {
            if must_match {
                return Err(self.error(first, t!("stray-number", found = quoted(first))));
            }
            self.sheet.warnings.push(t!("wrong-count", value = cases, found, line = line_of(self.text, first)));
        }
        self.sheet.cells.shrink_to_fit();
        Ok(self.sheet)
    }
}

pub(super) fn opens_moving_ai(line: &str) -> bool {
    line.len() < 40 && line.contains(['o', 'O']) && words(line).map(folded).eq(["type", "octile"])
}
