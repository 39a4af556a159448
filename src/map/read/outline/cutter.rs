//! Cutting a text into the parts of its outline, by deciding for each line whether it is input.

use std::mem;
use std::sync::Arc;

use encoding_rs::GBK;

use super::header::{Header, Key, Settings};
use super::titles::{Candidate, Section, Stock, opens_moving_ai, opens_princess_answer};
use super::{MOST_PROSE, Outline, Part, output};
use crate::map::read::cause::{Cause, Help};
use crate::map::read::decode::is_unicode;
use crate::map::read::line::{Cursor, LineKind, Syntax};
use crate::map::read::text::{
    Quote, folded, head, is_separator, is_space, line_around, lines, mentions, number, range_of, words,
};
use crate::map::read::{FirstLine, ReadError, ReadOptions, literal};
use crate::map::{Legend, Meaning, Rules};

/// What a line is to the outline.
enum Role<'a> {
    Input,
    Filler,
    Setting {
        key: Option<Key>,
        name: &'a str,
        value: &'a str,
    },
    Stock(Stock<'a>),
    /// A title that ends in a colon.
    Label,
    Words,
}

impl<'a> Outline<'a> {
    pub(in crate::map::read) fn of(text: &'a str, options: &ReadOptions) -> Result<Self, ReadError> {
        let syntax = Syntax {
            legend: options.legend.clone().map(Arc::new),
            is_judged: options.rules.is_some_and(Rules::is_judged),
            may_be_garbled: options.encoding.is_some_and(|encoding| !is_unicode(encoding) && encoding != GBK),
            is_graph: options.implied_rules() == Some(Rules::Graph),
        };
        let is_code = literal::is_in(text, options.legend.as_ref());
        let (parts, comments, first_line) = (Vec::new(), Vec::new(), options.first_line);
        let mut cutter = Cutter {
            outline: Self { text, parts, comments, is_code, is_graph: false, first_line },
            options,
            syntax,
            settings: Arc::default(),
            pending: Pending { opens_sample: true, ..Pending::default() },
            body_start: 0,
            first_input: None,
            is_verbatim: false,
            has_rules_of_dashes: None,
            lines_of_words: 0,
        };
        cutter.cut()?;
        Ok(Self { is_graph: cutter.syntax.is_graph, ..cutter.outline })
    }
}

/// What stands above the part that is being cut.
#[derive(Default)]
struct Pending<'a> {
    header: Header,
    settings: Settings,
    count: Option<&'a str>,
    titles: Vec<&'a str>,
    opens_sample: bool,
    /// The first line that is an error unless input follows it.
    needs_input: Option<&'a str>,
}

struct Cutter<'a, 'b> {
    outline: Outline<'a>,
    options: &'b ReadOptions,
    syntax: Syntax,
    settings: Arc<Settings>,
    pending: Pending<'a>,
    /// The byte at which the part that is being cut begins, and its first line of input once one is found.
    body_start: usize,
    first_input: Option<&'a str>,
    /// Whether the part is a Moving AI map, whose lines of words are no titles.
    is_verbatim: bool,
    /// Whether the rest of the text has `---`. That is looked up only once a dash is met.
    has_rules_of_dashes: Option<bool>,
    lines_of_words: usize,
}

impl<'a> Cutter<'a, '_> {
    fn cut(&mut self) -> Result<(), ReadError> {
        let text = self.outline.text;
        let mut cursor = Cursor::new(text, &self.syntax);
        while let Some(line) = cursor.line {
            let role = if self.outline.is_code { self.role_in_code(line) } else { self.role(cursor, line) };
            cursor = self.take(role, cursor, line)?;
        }
        self.end_part(text.len(), false);
        let found = self.outline.parts.len();
        match self.pending.needs_input.or(self.pending.count) {
            Some(line) => {
                Err(Cause::NoMapFollows { line: Quote::of(line), found }.at(text, line).help(Help::TitlesAbove))
            }
            None if found == 0 => Err(Cause::NoMap.into()),
            None => Ok(()),
        }
    }

    /// Acts on the line at `cursor`, and gives the next one to look at.
    fn take(&mut self, role: Role<'a>, cursor: Cursor<'a>, line: &'a str) -> Result<Cursor<'a>, ReadError> {
        let text = self.outline.text;
        let (start, below) = (range_of(text, cursor.text_from_here()).start, cursor.below(&self.syntax));
        let is_above_output = || {
            mentions(line, &["output", "answer", "输出", "輸出", "答案"])
                && !mentions(line, &["input", "输入", "輸入"])
                && output::is_below(below, &self.syntax, &text[self.body_start..start])
        };
        let output = match role {
            _ if self.first_input.is_none() => None,
            Role::Stock(Stock { section: Section::Output, rest, .. }) => Some(rest),
            // The explanation of a sample that has no output is passed over as an output is.
            Role::Stock(Stock { section: Section::Remark, .. }) => return Ok(self.take_output(start, None, cursor)),
            Role::Label | Role::Words if opens_princess_answer(line) => Some(line),
            Role::Label | Role::Words if is_above_output() => Some(&line[..0]),
            _ => None,
        };
        if let Some(first) = output {
            return Ok(self.take_output(start, Some(first), below));
        }
        match role {
            Role::Input => {
                self.first_input.get_or_insert(line);
                self.is_verbatim |= opens_moving_ai(line);
                return Ok(self.past_plain_lines(below));
            }
            Role::Filler => {
                let is_ours = line.trim_start().starts_with('/') && self.syntax.kind(line) == LineKind::Comment;
                if is_ours {
                    self.outline.comments.push(line);
                }
                return Ok(below);
            }
            Role::Setting { key, name, value } => {
                self.end_part(start, true);
                self.set(key, name, value)?;
            }
            Role::Stock(stock) => {
                self.end_part(start, true);
                self.pending.opens_sample |= self.pending.count.is_none();
                if stock.section == Section::Input && !stock.rest.trim_matches(is_separator).is_empty() {
                    self.body_start = range_of(text, stock.rest).start;
                    self.first_input = Some(stock.rest);
                    return Ok(below);
                }
            }
            Role::Label | Role::Words => {
                self.end_part(start, true);
                self.title(line, matches!(role, Role::Words))?;
            }
        }
        self.body_start = range_of(text, cursor.rest).start;
        // A header may have changed what the next line's quotes and brackets are.
        Ok(cursor.below(&self.syntax))
    }

    fn role(&mut self, cursor: Cursor<'a>, line: &'a str) -> Role<'a> {
        let is_at_first_line = self.first_input.is_none() && self.outline.parts.is_empty();
        let role =
            if self.syntax.is_graph { self.role_in_graph(cursor, line) } else { self.role_in_grid(cursor, line) };
        match (role, self.outline.first_line.filter(|_| is_at_first_line)) {
            (Role::Words, Some(FirstLine::Row)) => Role::Input,
            (Role::Input, Some(FirstLine::Skip)) if !words(line).all(|word| number(word).is_some()) => {
                self.outline.first_line = None;
                Role::Label
            }
            (role, _) => role,
        }
    }

    fn role_in_grid(&self, cursor: Cursor<'a>, line: &'a str) -> Role<'a> {
        match self.syntax.kind(line) {
            LineKind::Blank | LineKind::Comment | LineKind::Fence => Role::Filler,
            LineKind::Setting { key, name, value } => Role::Setting { key, name, value },
            LineKind::Label => Stock::of(line).map_or(Role::Label, Role::Stock),
            LineKind::Numbers => Role::Input,
            _ if self.is_excel_hint(line) => Role::Stock(Stock { section: Section::Sample, title: line, rest: "" }),
            _ if opens_princess_answer(line) => Role::Words,
            _ if self.is_verbatim || opens_moving_ai(line) => Role::Input,
            kind if self.candidate(cursor).is_title_of_grid(kind) => Role::Words,
            _ => Role::Input,
        }
    }

    fn role_in_graph(&self, cursor: Cursor<'a>, line: &'a str) -> Role<'a> {
        let is_named = |line: &str| !line.is_empty() && words(line).next().and_then(number).is_none();
        let is_among_names = || {
            let below = cursor.below(&self.syntax).line.filter(|below| Stock::of(below).is_none());
            self.candidate(cursor)
                .above
                .or(below)
                .is_some_and(|other| is_named(other) || line.starts_with("input output"))
        };
        if let Some(stock) = Stock::of(line).filter(|stock| !stock.could_be_edge(line) || !is_among_names()) {
            return Role::Stock(stock);
        } else if self.syntax.is_filler(line) {
            return Role::Filler;
        } else if self.is_excel_hint(line) {
            return Role::Stock(Stock { section: Section::Sample, title: line, rest: "" });
        }
        // Between named edges nothing is a title, and there may be millions of them.
        let could_be_title = self.first_input.is_none() || !cursor.rest.starts_with(char::is_alphabetic);
        match head(line, 200).contains([':', '：']).then(|| self.syntax.kind(line)) {
            Some(LineKind::Setting { key, name, value }) if key.is_some() || !name.contains(is_separator) => {
                Role::Setting { key, name, value }
            }
            Some(LineKind::Label) => Role::Label,
            _ if could_be_title && self.candidate(cursor).is_title_of_graph() => Role::Words,
            _ => Role::Input,
        }
    }

    /// Source code has colons and words everywhere, so there only a line that could be no code is taken off.
    fn role_in_code(&self, line: &'a str) -> Role<'a> {
        let indent = |line: &str| line.len() - line.trim_start_matches(is_space).len();
        let first = lines(self.outline.text).find(|line| !line.trim().is_empty()).unwrap_or_default();
        let is_outermost = indent(line) <= indent(first);
        let stock = Stock::of(line).filter(|stock| {
            let opening = line.trim_start_matches(|c| is_space(c) || c == '*');
            is_outermost && opening.starts_with(char::is_alphabetic) && !stock.title.contains(['=', '(', '[', '.', '_'])
        });
        match (stock, self.syntax.kind(line)) {
            (Some(stock), _) => Role::Stock(stock),
            (_, LineKind::Blank | LineKind::Comment | LineKind::Fence) => Role::Filler,
            (_, LineKind::Setting { key: Some(key), name, value })
                if is_outermost && !line.trim_start().starts_with('"') =>
            {
                let is_free_text = key.is_caption() || matches!(key, Key::Legend | Key::Answer);
                let is_code = value.contains(['=', '{']) || value.ends_with([',', ';']) && self.first_input.is_some();
                if is_code && !is_free_text { Role::Input } else { Role::Setting { key: Some(key), name, value } }
            }
            _ => Role::Input,
        }
    }

    /// Whether `line` is the `sep=;` by which Excel is told a delimiter.
    fn is_excel_hint(&self, line: &str) -> bool {
        self.first_input.is_none() && folded(head(line.trim_start_matches(is_separator), 4)) == "sep="
    }

    fn candidate<'c>(&'c self, cursor: Cursor<'a>) -> Candidate<'a, 'c> {
        let text = self.outline.text;
        let body = &text[self.body_start..range_of(text, cursor.text_from_here()).start];
        let above = self.first_input.and_then(|_| self.syntax.filled_lines_from_end(body).next());
        let gap = above.map_or("", |above| &body[range_of(body, above).end..]);
        // A number alone above a title counts the cases, and is no row.
        let above = above.filter(|_| self.lone_number(body).is_none()).map(|line| self.syntax.unwrapped(line));
        let is_set_apart = lines(gap).count() > 1 || self.pending.header.heading.is_some();
        Candidate { cursor, syntax: &self.syntax, above, first: self.first_input, is_set_apart }
    }

    /// The number that is all of the input in `body`.
    fn lone_number(&self, body: &'a str) -> Option<&'a str> {
        let mut own = words(self.first_input?);
        let word =
            own.next().filter(|word| number(word).is_some() && !word.starts_with('0') && own.next().is_none())?;
        self.syntax.filled_lines_from_end(body).nth(1).is_none().then_some(word)
    }

    /// Moves on to the first line that holds anything but digits and the commonest symbols. The lines before it can
    /// only be input, and in a large file they are nearly all.
    fn past_plain_lines(&mut self, cursor: Cursor<'a>) -> Cursor<'a> {
        const CHUNK: usize = 64;
        let (rest, takes_dashes) = (cursor.text_from_here(), self.has_rules_of_dashes == Some(false));
        // There is no branch in it, so the compiler tests a whole chunk at once.
        let is_plain = |byte: u8| {
            let is_blank = (byte == b' ') | (byte == b'\n') | (byte == b'\r') | (byte == b'\t');
            let is_mark = (byte == b'.') | (byte == b',') | (byte == b'#') | (byte == b'-') & takes_dashes;
            let is_letter = (byte == b'X') | (byte == b'Y') | (byte == b'T') | (byte == b'R');
            byte.is_ascii_digit() | is_blank | is_mark | is_letter | (byte == b'E') | (byte == b'P')
        };
        let (chunks, _) = rest.as_bytes().as_chunks::<CHUNK>();
        // An edge list needs only this shorter test.
        let is_numeric =
            |byte: u8| byte.is_ascii_digit() | (byte == b' ') | (byte == b'\n') | (byte == b'-') & takes_dashes;
        let numeric =
            chunks.iter().take_while(|chunk| chunk.iter().fold(true, |all, &byte| all & is_numeric(byte))).count();
        let is_all_plain = |chunk: &&[u8; CHUNK]| chunk.iter().fold(true, |all, &byte| all & is_plain(byte));
        let skipped = CHUNK * (numeric + chunks[numeric..].iter().take_while(is_all_plain).count());
        match rest.as_bytes()[skipped..].iter().position(|&byte| !is_plain(byte)) {
            Some(at) => {
                if rest.as_bytes()[skipped + at] == b'-' && self.has_rules_of_dashes.is_none() {
                    self.has_rules_of_dashes = Some(memchr::memmem::find(rest.as_bytes(), b"---").is_some());
                }
                Cursor::new(&rest[line_around(rest, skipped + at).start..], &self.syntax)
            }
            None => Cursor::new(&rest[rest.len()..], &self.syntax),
        }
    }

    /// Ends the part at the byte `end`, if it has any input. With `more_follows`, a header or a title stands there.
    fn end_part(&mut self, end: usize, more_follows: bool) {
        if self.first_input.is_none() {
            return;
        }
        let body = &self.outline.text[self.body_start..end];
        let count = self.lone_number(body).filter(|_| more_follows && self.pending.count.is_none());
        self.first_input = None;
        self.is_verbatim = false;
        if count.is_some() {
            self.pending.count = count;
            return;
        }
        let Pending { header, settings, count, titles, opens_sample, .. } = mem::take(&mut self.pending);
        if settings != Settings::default() || self.outline.parts.is_empty() {
            let ReadOptions { blocks, count_from, .. } = *self.options;
            let flags = Settings { blocks, count_from, format: self.options.format.clone(), ..Settings::default() };
            self.settings = Arc::new(self.settings.followed_by(settings).followed_by(flags));
        }
        let (settings, syntax) = (Arc::clone(&self.settings), self.syntax.clone());
        self.outline.parts.push(Part { header, settings, syntax, count, body, titles, opens_sample, output: None });
    }

    /// Ends the part at the byte `end`, and takes the output whose `first` line stands there and whose others are at
    /// `cursor`. Gives the place at which more input begins.
    fn take_output(&mut self, end: usize, first: Option<&str>, cursor: Cursor<'a>) -> Cursor<'a> {
        self.end_part(end, false);
        let (output, next) = output::take(first.unwrap_or_default(), cursor, &self.syntax, self.outline.is_code);
        if let Some(part) = self.outline.parts.last_mut() {
            part.output = Some(output).filter(|output| !output.is_empty());
        }
        self.pending.opens_sample = true;
        self.body_start = range_of(self.outline.text, next.text_from_here()).start;
        next
    }

    fn set(&mut self, key: Option<Key>, name: &'a str, value: &'a str) -> Result<(), ReadError> {
        let (text, is_graph) = (self.outline.text, self.syntax.is_graph);
        let key = key.ok_or_else(|| Cause::UnknownKey(Quote::of(name)).at(text, name).help(Help::Keys { is_graph }))?;
        if key.is_of_statement() && !self.outline.parts.is_empty() {
            return Err(Cause::LateStatement(key).at(text, name));
        }
        // A spreadsheet quotes a line that has a comma or a quote in it, and doubles the quotes.
        let is_quoted = text[..range_of(text, name).start].ends_with('"');
        let plain = if is_quoted { value.replace("\"\"", "\"") } else { value.to_owned() };
        let Pending { header, settings, needs_input, .. } = &mut self.pending;
        header.set(text, key, name, value, &plain)?;
        settings.set(key, &plain).map_err(|cause| cause.at(text, value))?;
        needs_input.get_or_insert(name);

        let rules = header.rules.as_ref().map(|rules| rules.value);
        self.syntax.is_graph |=
            self.options.implied_rules().is_none() && (settings.ask_for_graph() || rules == Some(Rules::Graph));
        match key {
            _ if self.options.legend.is_some() => {}
            Key::Legend if !self.options.rules.is_some_and(Rules::is_judged) => {
                self.syntax.legend = settings.legend.clone()
            }
            Key::Terrain => {
                let symbols = header.terrains.iter().map(|terrain| (terrain.value.symbol, Meaning::Floor));
                self.syntax.legend = Some(Arc::new(Legend::of(symbols)));
                self.syntax.is_judged = true;
            }
            Key::Rules => self.syntax.is_judged |= rules.is_some_and(Rules::is_judged),
            _ => {}
        }
        Ok(())
    }

    /// Takes a title. `is_prose` says that no colon marks it as one, so that it is an error unless input follows.
    fn title(&mut self, line: &'a str, is_prose: bool) -> Result<(), ReadError> {
        let words = line.trim_matches(|c| is_separator(c) || ":：#*\"".contains(c));
        if words.contains(char::is_alphanumeric) && !mentions(words, &["sample", "input", "样例", "输入"]) {
            self.pending.header.heading = Some(words.to_owned());
        }
        if !is_prose || !words.contains(char::is_alphabetic) {
            return Ok(());
        }
        let line = line.trim_matches(is_separator);
        let first = *self.pending.needs_input.get_or_insert(line);
        self.pending.titles.push(line);
        self.lines_of_words += 1;
        match self.lines_of_words > MOST_PROSE + 4 * self.outline.parts.len() {
            true => Err(Cause::OnlyProse(Quote::of(first)).at(self.outline.text, first)),
            false => Ok(()),
        }
    }
}
