//! The `key: value` lines above a case.

use super::error::{ReadError, quoted};
use super::text::{Span, fold, lines};
use crate::map::{Captions, Cell, Legend, MAX_MV, Name, Rules, Terrain};
use crate::words::t;

/// A value, and where the file gave it.
#[derive(Clone, Copy)]
pub(crate) struct Given<'a, T> {
    pub value: T,
    pub span: Span<'a>,
}

/// What has been said about the next case.
pub(crate) struct Header<'a> {
    pub captions: Captions,
    pub legend: Legend,
    pub mv: Option<Given<'a, u32>>,
    pub start: Option<Given<'a, Cell>>,
    pub goal: Option<Given<'a, Cell>>,
    /// The first line that is an error unless a map follows it.
    pub awaiting_map: Option<Span<'a>>,
    /// Whether a title or a setting has closed the case before.
    pub opens_case: bool,
    /// Whether a case count has come since that case.
    pub is_counted: bool,
    /// Whether a terrain was declared in lower case, so that the map's other small letters may be meant as terrains too.
    pub has_small_letters: bool,
}

impl<'a> Header<'a> {
    pub(crate) fn new(rules: Rules) -> Self {
        Self {
            captions: Captions::default(),
            legend: Legend::new(rules),
            mv: None,
            start: None,
            goal: None,
            awaiting_map: None,
            opens_case: false,
            is_counted: false,
            has_small_letters: false,
        }
    }

    pub(crate) fn keep(&mut self, line: Span<'_>) {
        self.captions.remarks.push(line.line.trim_end().to_owned());
    }

    pub(crate) fn is_key(key: Span<'_>) -> bool {
        ["TITLE", "NOTE", "MV", "TERRAIN", "START", "GOAL"].contains(&key.folded().as_str())
    }

    pub(crate) fn set(&mut self, key: Span<'a>, value: Span<'a>) -> Result<(), ReadError> {
        self.awaiting_map.get_or_insert(key);
        self.opens_case = true;
        let repeated = match key.folded().as_str() {
            "TITLE" => self.captions.title.replace(value.as_str().to_owned()).is_some(),
            "MV" => self.mv.replace(Given { value: mv(value.trim())?, span: key }).is_some(),
            "START" => self.start.replace(cell(value)?).is_some(),
            "GOAL" => self.goal.replace(cell(value)?).is_some(),
            "NOTE" => {
                self.captions.notes.push(value.as_str().to_owned());
                false
            }
            "TERRAIN" => {
                let terrain = terrain(value)?;
                self.has_small_letters |= value.as_str().starts_with(char::is_lowercase);
                let repeated = self.legend.custom().iter().any(|known| known.symbol == terrain.symbol);
                self.legend.define(terrain);
                repeated
            }
            _ => {
                return Err(ReadError::at(key, t!("unknown-key", key = quoted(key))).help(t!("unknown-key-help")));
            }
        };
        if repeated {
            return Err(ReadError::at(key, t!("repeated-key", key = quoted(key))));
        }
        Ok(())
    }
}

pub(crate) fn mv(span: Span<'_>) -> Result<u32, ReadError> {
    span.number()
        .and_then(|mv| u32::try_from(mv).ok())
        .filter(|&mv| mv <= MAX_MV)
        .ok_or_else(|| ReadError::at(span, t!("bad-mv", limit = MAX_MV, found = quoted(span))))
}

/// Reads `row,col`, with or without brackets.
pub(crate) fn parse_cell(text: &str) -> Option<Cell> {
    let inner = lines(text).next()?.trim_by(|c| " ,;()".contains(fold(c)));
    let numbers: Vec<Option<usize>> = inner.tokens().take(3).map(|token| token.number()?.try_into().ok()).collect();
    match numbers[..] {
        [Some(row), Some(col)] => Some(Cell::new(row, col)),
        _ => None,
    }
}

fn cell(span: Span<'_>) -> Result<Given<'_, Cell>, ReadError> {
    let value = parse_cell(span.as_str());
    let expected = || ReadError::at(span, t!("bad-cell"));
    value.map(|value| Given { value, span }).ok_or_else(expected)
}

fn terrain(value: Span<'_>) -> Result<Terrain, ReadError> {
    let error = |span: Span<'_>, cause: String| ReadError::at(span, cause).help(t!("terrain-help"));
    let mut tokens = value.tokens();
    let symbol_span = tokens.next().unwrap_or(value);
    let symbol = match *symbol_span.folded().as_bytes() {
        [symbol] if Terrain::may_define(symbol) && symbol_span.from == value.from => symbol,
        _ => {
            let cause = t!("bad-terrain-symbol");
            return Err(error(symbol_span, cause));
        }
    };
    let cost_span = tokens.next().unwrap_or(value.end());
    let cost = cost_span.number().and_then(|cost| u16::try_from(cost).ok());
    let cost = cost.filter(|cost| (1..=Terrain::MAX_COST).contains(cost));
    if cost.is_none() && cost_span.folded() != "BLOCKED" {
        return Err(error(cost_span, t!("bad-terrain-cost")));
    }
    let name = value.after(cost_span).trim().as_str();
    let name = if name.is_empty() { "terrain" } else { name };
    Ok(Terrain::ascii(symbol, cost, Name::read(name)))
}
