//! Going through the tokens of a program, to list its literals, its constants and its calls.

use super::detect::opens_data;
use super::token::{Kind, Token, Tokens};
use super::{Call, Constant, Item, LONGEST_SHORT_LIST, List, Literal, Program, Value};
use crate::map::read::ReadError;
use crate::map::read::cause::Cause;
use crate::map::read::text::{head, number, range_of};
use crate::map::read::weight::Weight;

/// Dictionaries may be nested this deep. Each level reads its inner text again, so a deeper one would be slow.
const MOST_DEPTH: usize = 32;

impl<'a> Program<'a> {
    /// Parses `code`, which is a slice of `text`.
    pub(in crate::map::read) fn of(text: &'a str, code: &'a str) -> Result<Self, ReadError> {
        Self::sifted(text, code, &mut |_| Ok(true))
    }

    /// Parses `code`, but keeps only the literals that `keeps` wants. That can use up the others at once, since there
    /// may be millions.
    pub(in crate::map::read) fn sifted(text: &'a str, code: &'a str, keeps: Sieve<'a, '_>) -> Result<Self, ReadError> {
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
    /// The text from the start of `first` to the parser's position.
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
