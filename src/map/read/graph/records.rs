//! The records of a table as a spreadsheet saves it, where a quoted name may hold spaces and commas.

use std::borrow::Cow;

use crate::map::read::line::Cursor;
use crate::map::read::outline::Part;
use crate::map::read::outline::titles::delimiter;
use crate::map::read::text::{is_separator, is_space, lines, number, unquoted, words};

#[derive(Clone, Debug)]
pub(super) struct Record<'a> {
    pub line: &'a str,
    /// Empty fields at the end are left out.
    pub fields: Vec<TableField<'a>>,
}

#[derive(Clone, Debug)]
pub(super) struct TableField<'a> {
    pub text: Cow<'a, str>,
    /// Where it stands. For a field with doubled quotes in it, that is the rest of its line.
    pub place: &'a str,
}

impl<'a> Record<'a> {
    fn of(line: &'a str, texts: impl Iterator<Item = impl AsRef<str>>) -> Self {
        let mut rest = line;
        let mut field = |text: &str| {
            let text = unquoted(text.trim_matches(is_space)).trim_matches(is_space);
            let Some(at) = (0..=rest.len()).find(|&at| rest.as_bytes()[at..].starts_with(text.as_bytes())) else {
                return TableField { text: Cow::Owned(text.to_owned()), place: rest };
            };
            let place;
            (place, rest) = rest[at..].split_at(text.len());
            TableField { text: Cow::Borrowed(place), place }
        };
        let mut fields: Vec<TableField<'a>> = texts.map(|text| field(text.as_ref())).collect();
        fields.truncate(fields.iter().rposition(|field| !field.text.is_empty()).map_or(0, |last| last + 1));
        Self { line: line.trim_matches(is_separator), fields }
    }

    /// Drops the empty fields before the first that has text.
    pub(super) fn unindented(mut self) -> Self {
        self.fields.drain(..self.fields.iter().take_while(|field| field.text.is_empty()).count());
        self
    }

    pub(super) fn texts(&self) -> impl Iterator<Item = &str> + Clone {
        self.fields.iter().map(|field| &*field.text)
    }
}

/// What parts the fields of `part`, if they are not simply its words.
pub(super) fn delimiter_of(part: &Part<'_>) -> Option<char> {
    let first = Cursor::new(part.body, &part.syntax).filled(&part.syntax);
    let line = first.line.filter(|line| lines(first.text_from_here()).next() == Some(line))?;
    let has_quotes = || !words(line).all(|word| number(word).is_some()) && part.body.contains('"');
    delimiter(line).or_else(|| has_quotes().then_some(' '))
}

/// The lines of `part` that are no fillers, each cut into its fields.
pub(super) fn records<'a>(part: &'a Part<'a>) -> Box<dyn Iterator<Item = Record<'a>> + 'a> {
    let syntax = &part.syntax;
    let Some(by) = delimiter_of(part) else {
        let first = Cursor::new(part.body, syntax).filled(syntax);
        let cursors = std::iter::successors(Some(first), |cursor| Some(cursor.below(syntax).filled(syntax)));
        return Box::new(cursors.map_while(|cursor| cursor.line).map(|line| Record::of(line, words(line))));
    };
    let mut reader = csv::ReaderBuilder::new();
    let reader = reader.delimiter(by as u8).has_headers(false).flexible(true).from_reader(part.body.as_bytes());
    // The text is valid UTF-8 and is in memory, so no record fails to be read.
    Box::new(reader.into_records().flatten().filter_map(move |record| {
        let start = record.position().map_or(0, |position| position.byte() as usize);
        let line = lines(part.body.get(start..)?.trim_start_matches(['\n', '\r'])).next()?;
        let texts = record.iter().filter(|text| by != ' ' || !text.is_empty());
        (!syntax.is_filler(line)).then(|| Record::of(line, texts))
    }))
}
