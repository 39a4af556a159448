//! What stands between the brackets of a literal. It is parsed as it is gone through, so a large one takes no memory.

use super::token::{Kind, Token, Tokens};
use crate::map::read::text::range_of;
use crate::words::narrow;

/// Whether a literal is computed shows within so many of its items.
const MOST_LOOKED_AT: usize = 40;

/// A list, a tuple, a dictionary, or the arguments of a call.
#[derive(Clone, Copy, Debug)]
pub(in crate::map::read) struct List<'a> {
    /// The text between its brackets.
    pub inside: &'a str,
}

#[derive(Clone, Copy, Debug)]
pub(in crate::map::read) enum Value<'a> {
    List(List<'a>),
    /// A string, without its quotes.
    Text(&'a str),
    /// A number, a name, or an operator.
    Word(&'a str),
}

#[derive(Clone, Copy, Debug)]
pub(in crate::map::read) struct Item<'a> {
    /// What stands before its `:` or `=`.
    pub key: Option<&'a str>,
    pub value: Value<'a>,
    /// All of the value as it is written, such as `float('inf')` or `new Edge(0, 1, 5)`.
    pub written: &'a str,
}

impl<'a> Item<'a> {
    pub(in crate::map::read) fn list(&self) -> Option<List<'a>> {
        if let Value::List(list) = self.value { Some(list) } else { None }
    }

    /// Its text, if it is a string or a word. A call such as `float('inf')` counts as a word.
    pub(in crate::map::read) fn scalar(&self) -> Option<&'a str> {
        match self.value {
            Value::Text(text) | Value::Word(text) => Some(text),
            Value::List(list) => {
                let is_call = self.written.starts_with(char::is_alphabetic) && self.written.ends_with(')');
                (is_call && list.items().nth(1).is_none()).then_some(self.written)
            }
        }
    }
}

impl<'a> List<'a> {
    pub(in crate::map::read) fn items(self) -> Items<'a> {
        Items { tokens: Tokens { rest: self.inside } }
    }

    /// Whether it is made by code, as `[[0] * n for _ in range(m)]` is, and so holds no data of its own.
    pub(in crate::map::read) fn is_computed(self) -> bool {
        if memchr::memchr2(b'f', b'*', self.inside.as_bytes()).is_none() {
            return false;
        }
        let is_operator =
            |item: Item<'_>| matches!(item.value, Value::Word(word) if word == "for" || word.starts_with('*'));
        let first = self.items().next().and_then(|item| item.list());
        [Some(self), first].into_iter().flatten().any(|list| list.items().take(MOST_LOOKED_AT).any(is_operator))
    }
}

#[derive(Clone, Debug)]
pub(in crate::map::read) struct Items<'a> {
    tokens: Tokens<'a>,
}

impl<'a> Items<'a> {
    /// The text of the items that are still to come.
    pub(in crate::map::read) fn rest(&self) -> &'a str {
        self.tokens.rest
    }

    /// The next item, if it is only digits or opens with a bracket. Those are nearly all of a large literal.
    #[inline]
    fn plain_item(&mut self) -> Option<Item<'a>> {
        let gap = self.tokens.rest.bytes().take_while(|byte| matches!(byte, b',' | b' ')).count();
        let rest = &self.tokens.rest[gap..];
        let (length, value) = match rest.bytes().take_while(u8::is_ascii_digit).count() {
            0 => {
                self.tokens.rest = rest.strip_prefix(['[', '(', '{'])?;
                let list = self.list();
                (rest.len() - self.tokens.rest.len(), Value::List(list))
            }
            digits if matches!(rest.as_bytes().get(digits), None | Some(b',')) => {
                (digits, Value::Word(&rest[..digits]))
            }
            _ => return None,
        };
        self.tokens.rest = &rest[length..];
        Some(Item { key: None, value, written: &rest[..length] })
    }

    /// The value that opens with `first`.
    fn value(&mut self, first: Token<'a>, source: &'a str) -> Item<'a> {
        let mut token = first;
        if token.text == "new" {
            token = self.tokens.next().unwrap_or(token);
        }
        let mut value = if token.kind == Kind::Text { Value::Text(token.text) } else { Value::Word(token.text) };
        if token.kind == Kind::Open {
            value = Value::List(self.list());
        }
        // Brackets straight after a word belong to it, as in `vec![0, 1]`, `Edge(0, 1)` and `int[]{0, 1}`.
        while token.kind == Kind::Word && self.opens_own_list(value) {
            let is_index = self.tokens.next().is_some_and(|bracket| bracket.text.chars().map(narrow).eq(['[']));
            let list = self.list();
            value = match &source[range_of(source, token.written).start..range_of(source, self.tokens.rest).start] {
                whole if is_index && !token.text.ends_with(['!', '&']) => Value::Word(whole),
                _ => Value::List(list),
            };
        }
        let written = &source[range_of(source, first.written).start..range_of(source, self.tokens.rest).start];
        Item { key: None, value, written }
    }

    fn opens_own_list(&self, value: Value<'_>) -> bool {
        match value {
            Value::Word(word) if word.ends_with("[]") => self.tokens.peek().is_some_and(|next| next.kind == Kind::Open),
            Value::Word(_) => self.tokens.is_at_bracket(),
            Value::List(_) | Value::Text(_) => false,
        }
    }

    /// The list whose opening bracket has just been passed. Its literal was found whole, so it is closed.
    fn list(&mut self) -> List<'a> {
        let rest = self.tokens.rest;
        List { inside: self.tokens.close().unwrap_or(rest) }
    }
}

impl<'a> Iterator for Items<'a> {
    type Item = Item<'a>;

    #[inline]
    fn next(&mut self) -> Option<Item<'a>> {
        if let Some(item) = self.plain_item() {
            return Some(item);
        }
        let (source, mut key) = (self.tokens.rest, None);
        loop {
            let token =
                self.tokens.find(|token| !matches!(token.kind, Kind::Comma | Kind::Semicolon | Kind::LineEnd))?;
            let is_key = key.is_none()
                && matches!(token.kind, Kind::Word | Kind::Text)
                && !self.tokens.rest.starts_with(',')
                && self.tokens.peek().is_some_and(|next| matches!(next.kind, Kind::Colon | Kind::Equals));
            if !is_key {
                return Some(Item { key, ..self.value(token, source) });
            }
            key = Some(token.text);
            self.tokens.next();
        }
    }
}
