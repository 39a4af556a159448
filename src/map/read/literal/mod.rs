//! The one parser of source code and JSON, for grids and graphs alike.
//!
//! It does not run the program. It finds the literals, the constants and the calls, and knows their names.

mod list;
mod token;

pub(super) use list::{Item, List, Value};

use super::ReadError;
use super::cause::Cause;
use super::columns::are_named;
use super::line::{LineKind, Syntax};
use super::outline::titles::{Section, Stock};
use super::text::words;
use super::text::{folded, head, line_around, lines, number, range_of};
use super::weight::Weight;
use crate::map::{Legend, MAX_SIDE};
use token::{Kind, Token, Tokens};

/// The name by which `--array` asks for a literal that has none.
pub(super) const UNNAMED: &str = "unnamed";
/// No data is in more dictionaries than this, one inside the other. Each is gone through once for each around it.
const MOST_DEPTH: usize = 32;
/// A literal shows itself among the first so many brackets of a file.
const MOST_BRACKETS: usize = 10_000;
/// A pair of ends, or the arguments of a call, are no longer than this.
const LONGEST_SHORT_LIST: usize = 400;
/// What functions that add an edge are called, in small letters and with no underscores.
const EDGE_CALLS: [&str; 7] =
    ["addedge", "adddirectededge", "addundirectededge", "addweightededge", "insertedge", "addarc", "add"];
/// The methods by which a program adds to a list.
pub(super) const APPENDS: [&str; 6] = ["append", "push", "pushback", "emplaceback", "add", "pb"];

#[derive(Clone, Copy, Debug)]
pub(super) struct Literal<'a> {
    /// The name that it is assigned to, or the key that it stands under. It is empty where there is none.
    pub name: &'a str,
    pub list: List<'a>,
    /// All of it, with its brackets.
    pub written: &'a str,
    /// Whether it opens a line of its own, with no name, as a program's output does.
    pub stands_alone: bool,
}

/// A number or a string that is given a name, such as `n = 4` or `"src": "A"`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Constant<'a> {
    pub name: &'a str,
    pub value: &'a str,
    /// From the name to the value.
    pub written: &'a str,
}

/// A call whose arguments are short, such as `g.addEdge(0, 1, 5)`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Call<'a> {
    /// What stands before the last dot, and after it.
    pub receiver: &'a str,
    pub function: &'a str,
    pub arguments: List<'a>,
    pub written: &'a str,
    /// The word before it on its line, such as `def` or the type in `Graph g(5)`.
    pub previous: &'a str,
}

#[derive(Debug, Default)]
pub(super) struct Program<'a> {
    /// A dictionary is listed, and so are the literals inside it.
    pub literals: Vec<Literal<'a>>,
    pub constants: Vec<Constant<'a>>,
    pub calls: Vec<Call<'a>>,
    /// The statements that give an element a number, such as `w[0][1] = 5`, each with the name that it changes.
    pub changes: Vec<Constant<'a>>,
    /// The lines that hold only numbers, and stand outside any literal.
    pub loose_lines: Vec<&'a str>,
}

/// `name` in small letters and with no underscores, so that `add_edge` and `addEdge` are one name.
pub(super) fn plain_name(name: &str) -> String {
    folded(name).replace(['_', '-', ' '], "")
}

impl Call<'_> {
    /// Whether it is `g = Graph(5)` or `Graph g(5)`.
    pub(super) fn makes_graph(&self) -> bool {
        self.previous == "Graph"
            || self.function.ends_with("Graph") && !["def", "class", "void"].contains(&self.previous)
    }

    pub(super) fn adds_edge(&self) -> bool {
        // A bare `add` is the usual name in contest code, but `seen.add(0)` adds to a set.
        let name = plain_name(self.function);
        EDGE_CALLS.contains(&name.as_str()) && (name != "add" || self.receiver.is_empty())
    }
}

/// The size that `[3][4] =` declares, where the text before a literal ends so. The rows may be left out.
pub(super) fn declared_size(text: &str, literal: &str) -> Option<(Option<i64>, usize)> {
    let before = text[..range_of(text, literal).start].trim_end().strip_suffix('=')?.trim_end().strip_suffix(']')?;
    let (rows, cols) = before[before.char_indices().rev().nth(64).map_or(0, |(at, _)| at)..].rsplit_once("][")?;
    let cols = cols.trim().parse().ok().filter(|cols| (1..=MAX_SIDE).contains(cols))?;
    Some((number(rows.rsplit_once('[')?.1.trim()), cols))
}

/// Whether the bracket that `code` opens with holds rows, strings or keys, and so is data. `text` is all the file.
fn opens_data(text: &str, code: &str) -> bool {
    let mut tokens = Tokens { rest: code }.on_any_line().filter(|token| token.text != "new");
    let (Some(bracket), Some(first), Some(second)) = (tokens.next(), tokens.next(), tokens.next()) else {
        return false;
    };
    let is_scalar = |token: Token<'_>| token.kind == Kind::Text || Weight::read(token.text).is_some();
    let starts_item = |token: Token<'_>| matches!(token.kind, Kind::Word | Kind::Text | Kind::Open | Kind::Close);
    let is_round = bracket.text == "(";
    match (first.kind, second.kind) {
        // Round brackets hold data only as a tuple of tuples, or as the arguments of `List.of(new Edge(0, 1, 5), ...)`.
        _ if is_round => {
            let mut items = List { inside: head(&code[1..], LONGEST_SHORT_LIST) }.items();
            let is_row = |item: Item<'_>| {
                item.list().is_some_and(|row| row.items().count() > 1 && row.items().all(|cell| cell.list().is_none()))
            };
            let opens_row = first.kind == Kind::Open || first.kind == Kind::Word && second.kind == Kind::Open;
            opens_row && items.next().is_some_and(is_row) && items.next().is_some_and(is_row)
        }
        (Kind::Open, _) => starts_item(second),
        (Kind::Text, _) => true,
        (Kind::Word, Kind::Colon) => bracket.text == "{" && tokens.next().is_some_and(|value| value.kind == Kind::Open),
        // A row with a name before it, such as `vec![0, 1]`, `Edge(0, 1, 5)` or `int[]{0, 1}`.
        (Kind::Word, Kind::Open) => {
            let is_type = first.text.ends_with('!')
                || first.text.starts_with(char::is_uppercase)
                || first.text.ends_with("make_tuple");
            let is_cell = |token: Token<'_>| is_scalar(token) || ["true", "false"].contains(&token.text);
            let opens_row = tokens.find(|token| !matches!(token.kind, Kind::Open | Kind::Close)).is_some_and(is_cell);
            opens_row && (is_type && !first.text.starts_with("System.") || second.text == "[" && first.text == "int")
        }
        (Kind::Word, Kind::Comma) => declared_size(text, code).is_some(),
        _ => false,
    }
}

/// Whether `text` is source code or JSON. A bracket in the header or in a sample's output does not make it so, and
/// neither does one that the legend names.
pub(super) fn is_in(text: &str, legend: Option<&Legend>) -> bool {
    let wide = ['［', '｛', '【', '（'].into_iter().filter(|_| !text.is_ascii()).filter_map(|opener| text.find(opener));
    for at in memchr::memchr3_iter(b'[', b'{', b'(', text.as_bytes()).take(MOST_BRACKETS).chain(wide) {
        let (before, code) = text.split_at(at);
        let is_legend_item = code.chars().nth(1) == Some('=');
        let is_index = code.starts_with('[') && before.ends_with(|c: char| c.is_alphanumeric() || "_])".contains(c));
        if !is_legend_item
            && (is_index || !opens_data(text, code) && !opens_edges(before, code) && !opens_addition(before, code))
        {
            continue;
        }
        let line = &text[line_around(text, at)];
        match Syntax::default().kind(line) {
            LineKind::Setting { key: Some(_), .. } if is_legend_item => return false,
            LineKind::Setting { key: Some(_), .. } | LineKind::Comment => {}
            _ if is_legend_item => {}
            _ => {
                let is_cell = legend.is_some_and(|legend| code.starts_with(|c| legend.names(c)));
                let sections =
                    lines(&text[..at]).filter_map(Stock::of).filter(|stock| !stock.title.contains(['=', '(']));
                let is_in_output = sections.last().is_some_and(|stock| stock.section == Section::Output);
                return !is_cell && !is_one_of_rows(line, code) && !is_in_output && !opens_with_columns(text);
            }
        }
    }
    false
}

/// Whether the first line under any header names the columns of a table, whose quoted names may hold brackets.
fn opens_with_columns(text: &str) -> bool {
    let syntax = Syntax::default();
    let is_header =
        |line: &&str| matches!(syntax.kind(line), LineKind::Setting { .. } | LineKind::Comment | LineKind::Blank);
    lines(text)
        .find(|line| !is_header(line))
        .is_some_and(|line| !line.contains(['=', '(', '[', '{', ':']) && are_named(words(line)))
}

/// Whether `code` opens with the arguments of a call that adds an edge, or with one tuple after another.
fn opens_edges(before: &str, code: &str) -> bool {
    let name = before.rsplit(|c: char| !c.is_ascii_alphanumeric() && c != '_').next().unwrap_or_default();
    let mut tokens = Tokens { rest: head(code, LONGEST_SHORT_LIST) };
    let is_data = tokens.nth(1).is_some_and(|first| first.kind == Kind::Text || Weight::read(first.text).is_some());
    let mut following = tokens.close().into_iter().flat_map(move |_| tokens).map(|token| token.kind);
    is_data
        && (name.len() < 20 && EDGE_CALLS.contains(&plain_name(name).as_str())
            || before.trim_end_matches(' ').ends_with(['=', '\n', '\r']) | before.is_empty()
                && following.next() == Some(Kind::Comma)
                && following.next() == Some(Kind::Open))
}

/// Whether `code` opens with the arguments of a method that adds to a list, as in `edges.add(new Edge(0, 1, 5))`.
fn opens_addition(before: &str, code: &str) -> bool {
    let receiver = before.trim_end_matches(|c: char| c.is_ascii_alphanumeric() || c == '_');
    let method = &before[receiver.len()..];
    code.starts_with('(')
        && receiver.ends_with('.')
        && method.len() < 20
        && APPENDS.contains(&plain_name(method).as_str())
}

/// Whether `line` is one of several rows or edges that a program printed, each in brackets on a line of its own.
fn is_one_of_rows(line: &str, code: &str) -> bool {
    let Some(list) = line.trim().strip_prefix('[').map(|inside| List { inside }) else { return false };
    let is_cell =
        matches!(list.items().next(), Some(Item { value: Value::Text(cell), .. }) if cell.chars().count() == 1);
    let is_edge =
        list.items().nth(2).is_some_and(|item| matches!(item.value, Value::Word(word) if Weight::read(word).is_some()));
    (is_cell || is_edge) && lines(code).nth(1).is_some_and(|below| below.trim_start().starts_with('['))
}

impl<'a> Program<'a> {
    /// Of `code`, which is a slice of `text`.
    pub(super) fn of(text: &'a str, code: &'a str) -> Result<Self, ReadError> {
        Self::sifted(text, code, &mut |_| Ok(true))
    }

    /// The same with only the literals that `keeps` wants. It can use the others up at once, since there may be millions.
    pub(super) fn sifted(text: &'a str, code: &'a str, keeps: Sieve<'a, '_>) -> Result<Self, ReadError> {
        let tokens = Tokens { rest: code };
        let mut parser = Parser {
            text,
            tokens,
            keeps,
            program: Self::default(),
            statement: Statement::default(),
            parentheses: 0,
            dictionary_ends: Vec::new(),
        };
        while let Some(token) = parser.tokens.next() {
            parser.take(token)?;
        }
        Ok(parser.program)
    }
}

/// What has been seen of the statement that is being read.
#[derive(Default)]
struct Statement<'a> {
    has_begun: bool,
    /// The last word or string, and the word before it.
    word: &'a str,
    previous: &'a str,
    /// The words before it in a row such as `src, dst`, which one `=` assigns together.
    listed: Vec<&'a str>,
    /// The name before a colon, which may be followed by a type and then by `=`.
    annotated: Option<&'a str>,
    /// The name that the next literal is assigned to.
    target: &'a str,
}

type Sieve<'a, 'b> = &'b mut dyn FnMut(&Literal<'a>) -> Result<bool, ReadError>;

struct Parser<'a, 'b> {
    keeps: Sieve<'a, 'b>,
    text: &'a str,
    tokens: Tokens<'a>,
    program: Program<'a>,
    statement: Statement<'a>,
    /// How many round brackets are open. A statement goes on inside them, and `k = 0` there is no constant.
    parentheses: usize,
    /// Where each of the dictionaries ends that the tokens are inside.
    dictionary_ends: Vec<usize>,
}

impl<'a> Parser<'a, '_> {
    /// From the start of `first` to where the tokens have come.
    fn since(&self, first: &str) -> &'a str {
        &self.text[range_of(self.text, first).start..range_of(self.text, self.tokens.rest).start]
    }

    fn take(&mut self, token: Token<'a>) -> Result<(), ReadError> {
        let has_begun = std::mem::replace(&mut self.statement.has_begun, true);
        match token.kind {
            Kind::Word if !has_begun && self.takes_loose_line(token) => {}
            Kind::Word if token.text == "#define" => {
                let name = self.tokens.next().map_or(token.text, |name| name.text);
                self.assign(&[name]);
            }
            Kind::Word if token.text == "new" => {}
            Kind::Word | Kind::Text => return self.word(token),
            Kind::Open => return self.open(token, has_begun),
            Kind::Close if token.text == ")" => self.parentheses = self.parentheses.saturating_sub(1),
            Kind::Colon => {
                self.statement.annotated = Some(self.statement.word);
                self.assign(&[self.statement.word]);
            }
            Kind::Equals if self.statement.word.ends_with('+') => {
                let Statement { word, previous, .. } = self.statement;
                let name = if word == "+" { previous } else { word.trim_end_matches('+') };
                self.program.changes.push(Constant { name, value: token.text, written: self.since(word) });
                self.statement.target = name;
            }
            Kind::Equals => {
                let name = self.statement.annotated.take().unwrap_or(self.statement.word);
                let mut names = std::mem::take(&mut self.statement.listed);
                names.push(name);
                self.assign(&names);
            }
            Kind::LineEnd if self.is_unfinished(token) => self.statement.has_begun = has_begun,
            Kind::Comma if self.parentheses > 0 => {}
            Kind::Comma => {
                let Statement { word, mut listed, target, .. } = std::mem::take(&mut self.statement);
                listed.extend(Some(word).filter(|_| target.is_empty()));
                self.statement = Statement { has_begun: true, listed, ..Statement::default() };
            }
            Kind::LineEnd => (self.statement, self.parentheses) = (Statement::default(), 0),
            Kind::Close | Kind::Semicolon => self.statement = Statement { has_begun: true, ..Statement::default() },
        }
        Ok(())
    }

    /// Whether the line that ends at `ending` stops in the middle of its statement.
    fn is_unfinished(&self, ending: Token<'_>) -> bool {
        let line = self.text[..range_of(self.text, ending.written).start].trim_end();
        line.ends_with(['=', '(', '\\'])
            || line.ends_with(',') && self.parentheses > 0
            || line.ends_with(':') && line[..line.len() - 1].ends_with('"')
    }

    fn takes_loose_line(&mut self, first: Token<'a>) -> bool {
        let mut line = self.tokens.take_while(|token| token.kind != Kind::LineEnd);
        let is_number =
            |token: Token<'_>| token.kind == Kind::Comma || token.kind == Kind::Word && number(token.text).is_some();
        if !is_number(first) || !line.all(is_number) {
            return false;
        }
        while self.tokens.peek().is_some_and(|token| token.kind != Kind::LineEnd) {
            self.tokens.next();
        }
        self.program.loose_lines.push(self.since(first.written));
        true
    }

    /// The `names` are being given values. Those that are numbers or strings are constants.
    fn assign(&mut self, names: &[&'a str]) {
        let name = names.last().copied().unwrap_or_default();
        self.statement.target = name;
        if self.parentheses > 0 || name.is_empty() {
            return;
        }
        let (mut values, mut ahead) = (Vec::new(), self.tokens);
        while let Some(value) =
            ahead.next().filter(|token| token.kind == Kind::Text || Weight::read(token.text).is_some())
        {
            // Whatever goes on after it, as in `n = 2 * m`, is an expression.
            let mut after = ahead;
            let next = after.next().map(|token| token.kind);
            let is_next_name = next == Some(Kind::Word) && after.peek().is_some_and(|token| token.kind == Kind::Equals);
            if !is_next_name
                && !matches!(next, None | Some(Kind::Comma | Kind::Semicolon | Kind::LineEnd | Kind::Close))
            {
                break;
            }
            values.push((value, ahead));
            if next != Some(Kind::Comma) || values.len() == names.len() {
                break;
            }
            ahead = after;
        }
        // In C's `int n, m = 5`, the one value is for the last name.
        let names = &names[names.len() - values.len()..];
        for (&name, (value, after)) in names.iter().zip(values) {
            self.tokens = after;
            let written = if names.len() == 1 { self.since(name) } else { value.written };
            self.program.constants.push(Constant { name, value: value.text, written });
            self.statement.annotated = None;
        }
    }

    fn word(&mut self, token: Token<'a>) -> Result<(), ReadError> {
        let previous = std::mem::replace(&mut self.statement.word, token.text);
        self.statement.previous = previous;
        let is_macro = token.text.ends_with(['!', '&']);
        let mut is_element = false;
        // An index, or the size of an array.
        while token.kind == Kind::Word && !is_macro && self.tokens.rest.starts_with('[') {
            let mut inside = Tokens { rest: &self.tokens.rest[1..] };
            let Some(index) = inside.close().filter(|index| !index.contains(['\n', '\r'])) else { break };
            is_element = Tokens { rest: index }.all(|index| index.kind == Kind::Text || number(index.text).is_some());
            is_element &= !index.is_empty();
            self.tokens = inside;
        }
        let mut ahead = self.tokens;
        if is_element && ahead.next().is_some_and(|next| next.kind == Kind::Equals) {
            let value = ahead.next().filter(|value| Weight::read(value.text).is_some());
            if let Some(value) = value {
                self.tokens = ahead;
                self.program.changes.push(Constant {
                    name: token.text,
                    value: value.text,
                    written: self.since(token.written),
                });
            }
        } else if is_element && self.tokens.rest.starts_with('.') {
            // In `adj[0].append(...)` the call belongs to `adj`.
            let function = self.tokens.next().map_or(token.text, |function| &function.text[1..]);
            self.call(token, token.text, function);
        } else if token.kind == Kind::Word {
            let (receiver, function) = token.text.rsplit_once(['.', '>']).unwrap_or((&token.text[..0], token.text));
            self.call(token, receiver.trim_end_matches('-'), function);
        }
        Ok(())
    }

    /// Notes the call whose arguments come next, if any do. They are still gone through, for the literals among them.
    fn call(&mut self, first: Token<'a>, receiver: &'a str, function: &'a str) {
        let rest = self.tokens.rest.trim_start_matches(' ');
        let Some(short) = head(rest, LONGEST_SHORT_LIST).strip_prefix('(') else { return };
        let mut after = Tokens { rest: short };
        let Some(inside) = after.close() else { return };
        let written = &self.text[range_of(self.text, first.written).start..range_of(self.text, after.rest).start];
        let (arguments, previous) = (List { inside }, self.statement.previous);
        self.program.calls.push(Call { receiver, function, arguments, written, previous });
    }

    fn open(&mut self, bracket: Token<'a>, has_begun: bool) -> Result<(), ReadError> {
        let code = &self.text[range_of(self.text, bracket.written).start..range_of(self.text, self.tokens.rest).end];
        let is_data = opens_data(self.text, code);
        let mut after = self.tokens;
        let inside = if is_data { after.close() } else { self.short_list(&mut after) };
        if let Some(inside) = inside {
            let Statement { word, target, .. } = self.statement;
            let is_dictionary = List { inside }.items().next().is_some_and(|item| item.key.is_some());
            let before = std::mem::replace(&mut self.tokens, after);
            let name = if !target.is_empty() {
                target
            } else if has_begun && !word.ends_with('!') {
                word
            } else {
                ""
            };
            let mut literal =
                Literal { name, list: List { inside }, written: self.since(bracket.written), stands_alone: !has_begun };
            if !is_dictionary && literal.list.items().all(|item| item.list().is_none()) && self.parentheses == 0 {
                self.take_more_tuples(&mut literal);
            }
            if (self.keeps)(&literal)? {
                self.program.literals.push(literal);
            }
            if !is_dictionary || !is_data {
                self.statement = Statement { has_begun: true, ..Statement::default() };
                return self.refuse_lone_bracket(is_data && !has_begun);
            }
            self.tokens = before;
            self.enter_dictionary(literal.written)?;
        } else if is_data {
            return Err(Cause::LiteralUnclosed.at(self.text, bracket.written));
        }
        match bracket.text {
            "(" => self.parentheses += 1,
            "{" => (self.statement, self.parentheses) = (Statement { has_begun: true, ..Statement::default() }, 0),
            _ => {}
        }
        Ok(())
    }

    fn enter_dictionary(&mut self, written: &'a str) -> Result<(), ReadError> {
        let bytes = range_of(self.text, written);
        self.dictionary_ends.retain(|&end| end > bytes.start);
        self.dictionary_ends.push(bytes.end);
        if self.dictionary_ends.len() > MOST_DEPTH { Err(Cause::LiteralTooDeep.at(self.text, written)) } else { Ok(()) }
    }

    /// A short list of numbers or strings, such as a cell or an edge, whose bracket has just been passed.
    fn short_list(&self, tokens: &mut Tokens<'a>) -> Option<&'a str> {
        let mut short = Tokens { rest: head(tokens.rest, LONGEST_SHORT_LIST) };
        let inside = short.close()?;
        let is_scalar = |item: Item<'_>| match item.value {
            Value::Word(word) => Weight::read(word).is_some(),
            value => matches!(value, Value::Text(_)),
        };
        let items = List { inside }.items();
        tokens.rest = &tokens.rest[range_of(tokens.rest, short.rest).start..];
        let is_empty_value = inside.trim().is_empty() && !self.statement.target.is_empty() && self.parentheses == 0;
        (is_empty_value || items.clone().count() > 1 && items.clone().all(is_scalar)).then_some(inside)
    }

    /// Makes one literal of tuples that follow one another with no brackets around them all: `(0, 1, 5), (1, 2, 3)`.
    fn take_more_tuples(&mut self, literal: &mut Literal<'a>) {
        loop {
            let mut ahead = self.tokens;
            let is_listed = ahead.next().is_some_and(|comma| comma.kind == Kind::Comma)
                && ahead.find(|token| token.kind != Kind::LineEnd).is_some_and(|token| token.kind == Kind::Open);
            if !is_listed || ahead.close().is_none() {
                return;
            }
            self.tokens = ahead;
            literal.written = self.since(literal.written);
            literal.list = List { inside: literal.written };
        }
    }

    /// A literal that stands alone is all of the input, so more rows after its last bracket mean that one is missing.
    fn refuse_lone_bracket(&self, stands_alone: bool) -> Result<(), ReadError> {
        let mut depth = 0_usize;
        for token in self.tokens.take_while(|token| stands_alone && token.kind != Kind::LineEnd) {
            depth = match token.kind {
                Kind::Open => depth + 1,
                Kind::Close if token.text == "]" && depth == 0 => {
                    return Err(Cause::LoneBracket.at(self.text, token.written));
                }
                Kind::Close => depth.saturating_sub(1),
                _ => depth,
            };
        }
        Ok(())
    }
}
