//! The reader of `grid` maps: cells first, then a legend.
//!
//! `blocks` finds the cases among a text's lines, and `rows` or `literal` cuts one into cells. `picture` and `scenario`
//! read the other forms. This file gives the cells their meanings.

mod blocks;
mod literal;
pub(super) mod picture;
mod rows;
pub(super) mod scenario;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;
use std::sync::Arc;

pub(super) use blocks::{find_cases, has_grid_header};

use super::text::Span;
use super::{ReadError, ReadOptions};
use crate::map::{Form, Key, Map, MapFile, Moves, Sheet, Token, propose};
use crate::words::{list, t};

/// An error names at most so many symbols.
const MOST_LISTED: usize = 64;

/// One case's cells, and what its header says of them.
pub(super) struct Case<'a> {
    pub sheet: Sheet,
    /// Where each of the sheet's tokens first stands, if the sheet came from text.
    pub places: Vec<Span<'a>>,
    pub key: Option<Key>,
    pub moves: Option<Moves>,
}

/// All that a file holds, before its cells have meanings.
pub(super) struct Found<'a> {
    pub cases: Vec<Case<'a>>,
    /// With no cases yet: the warnings, the trailer and the form.
    pub file: MapFile,
}

impl<'a> Found<'a> {
    /// Sheets in a form of their own, which `key` is the legend of.
    pub(super) fn foreign(sheets: impl IntoIterator<Item = (Sheet, Key)>, moves: Moves) -> Self {
        let cases = sheets.into_iter().map(|(sheet, key)| Case {
            sheet,
            places: Vec::new(),
            key: Some(key),
            moves: Some(moves),
        });
        Self { cases: cases.collect(), file: MapFile { form: Form::Foreign, ..MapFile::of([]) } }
    }

    /// Of all its cases.
    pub(super) fn tokens(&self) -> Vec<Token> {
        BTreeSet::from_iter(self.cases.iter().flat_map(|case| case.sheet.tokens.iter().copied())).into_iter().collect()
    }

    /// With the legend that the options or the headers give, or else the one that is certain.
    pub(super) fn settle(&self, options: &ReadOptions) -> Result<MapFile, ReadError> {
        if options.mv.is_some() {
            return Err(ReadError::new(t!("grid-has-no-mv")));
        }
        if options.key.is_some() || self.cases.iter().all(|case| case.key.is_some()) {
            return self.under(None, options);
        }
        let (key, reading) = propose::certain(&self.tokens()).ok_or_else(|| self.uncertain(options))?;
        Ok(MapFile { reading: Some(reading), ..self.under(Some(&key), options)? })
    }

    /// Legends that would do, as flags.
    pub(super) fn with_likely_flags(&self, error: ReadError, options: &ReadOptions) -> ReadError {
        let moves = options.moves.unwrap_or_default();
        let tip =
            |error: ReadError, (at, key): (usize, &Key)| error.help(t!("likely-legend", at, flags = key.flags(moves)));
        self.likely().iter().enumerate().fold(error, tip)
    }

    fn likely(&self) -> Vec<Key> {
        propose::likely(&self.cases.iter().map(|case| &case.sheet).collect::<Vec<&Sheet>>())
    }

    /// The refusal to guess, which carries the likeliest reading for the visualizer to offer.
    fn uncertain(&self, options: &ReadOptions) -> ReadError {
        let cause = t!("meaning-uncertain", size = self.cases[0].sheet.size, symbols = listed(&self.tokens()));
        let error =
            self.cases[0].places.first().map_or_else(|| ReadError::new(&cause), |&place| ReadError::at(place, &cause));
        match self.under(self.likely().first(), options) {
            Ok(file) => self.with_likely_flags(error, options).proposing(MapFile { is_guess: true, ..file }),
            Err(worse) => worse,
        }
    }

    /// `fallback` is for the cases that have no legend of their own.
    fn under(&self, fallback: Option<&Key>, options: &ReadOptions) -> Result<MapFile, ReadError> {
        let (mut maps, mut warnings) = (Vec::new(), self.file.warnings.clone());
        let no_key = Key::default();
        for (number, case) in (1..).zip(&self.cases) {
            let key = options.key.as_ref().or(case.key.as_ref()).or(fallback).unwrap_or(&no_key);
            if let Some(at) = case.sheet.tokens.iter().position(|&token| key.meaning(token).is_none()) {
                let missing: Vec<Token> =
                    self.tokens().into_iter().filter(|&token| key.meaning(token).is_none()).collect();
                let cause = t!("legend-incomplete", symbols = listed(&missing));
                let error =
                    case.places.get(at).map_or_else(|| ReadError::new(&cause), |&place| ReadError::at(place, &cause));
                let help = t!("legend-incomplete-help");
                return Err(error.help(help).in_case(number));
            }
            let mut sheet = case.sheet.clone();
            (sheet.starts, sheet.goals) = (options.all_starts().or(sheet.starts), options.all_goals().or(sheet.goals));
            let map = sheet.to_map(key, options.moves.or(case.moves).unwrap_or_default());
            let map = map.map_err(|cause| ReadError::new(cause).in_case(number))?;
            warnings.extend(walled_ends(&map, number));
            maps.push(Arc::new(map));
        }
        let MapFile { cases, filed, .. } = MapFile::of(maps);
        Ok(MapFile { cases, filed, warnings, ..self.file.clone() })
    }
}

fn listed(tokens: &[Token]) -> String {
    list(&tokens.iter().take(MOST_LISTED).map(|token| format!("`{token}`")).collect::<Vec<String>>(), tokens.len())
}

/// A warning for a start and for a goal that can never be entered, since "no way" alone would not tell why.
pub(super) fn walled_ends(map: &Map, case: usize) -> impl Iterator<Item = String> {
    [("start", map.starts()), ("goal", map.goals())].into_iter().filter_map(move |(name, ends)| {
        let cell = ends.iter().find(|&&cell| map.terrain(cell).cost.is_none())?;
        Some(t!("end-in-wall", case, name, cell))
    })
}
