//! Which reader a text is for. The judges' has the first say, and keeps every file that it reads rightly.

use std::sync::Arc;

use super::any::{self, Found};
use super::text::Span;
use super::{ReadError, ReadOptions, opening, parser, quotes};
use crate::map::{Form, Legend, Map, MapFile, Rules, Sheet, Token};
use crate::words::t;

pub(super) fn parse(text: &str, options: &ReadOptions) -> Result<MapFile, ReadError> {
    let wants_grid = options.rules == Some(Rules::Grid) || options.key.is_some() || options.moves.is_some();
    match options.rules {
        Some(rules) if rules.is_judged() && wants_grid => {
            Err(ReadError::new(t!("grid-flags-with-judge", rules = rules.name())))
        }
        Some(rules) if rules.is_judged() => parser::parse(&quotes::unquoted(text), rules, options),
        _ if wants_grid => as_grid(text, options),
        _ => match as_judged(text, options) {
            Ok(file) => reconsidered(file, text, options),
            Err(_) if any::has_grid_header(text) => any::find_cases(text, options)?.settle(options),
            Err(error) if options.mv.is_some() || is_moving_ai(text) => Err(error),
            Err(error) => after_refusal(error, text, options),
        },
    }
}

fn as_judged(text: &str, options: &ReadOptions) -> Result<MapFile, ReadError> {
    // Only War Chess has a `Y`, and it must, so at most one rule set reads a file. The guess picks the error.
    let text = &quotes::unquoted(text);
    let likely = opening::likely_rules(text);
    parser::parse(text, likely, options)
        .or_else(|error| parser::parse(text, likely.other(), options).map_err(|_| error))
}

fn is_moving_ai(text: &str) -> bool {
    super::lines(text).take(super::MOST_HEADER_LINES).any(super::moving_ai::opens)
}

fn as_grid(text: &str, options: &ReadOptions) -> Result<MapFile, ReadError> {
    if !is_moving_ai(text) {
        return any::find_cases(text, options)?.settle(options);
    }
    let file = parser::parse(text, Rules::Princess, &ReadOptions::default())?;
    Found::foreign(file.cases().iter().map(|map| (Sheet::of(map), map.key())), Default::default()).settle(options)
}

fn is_monsters(tokens: &[Token]) -> bool {
    tokens.iter().all(|token| matches!(token, Token::Number(1..=9)))
}

/// A Princess map with no floor at all may be a table of numbers that was split into cases, or a spreadsheet whose
/// blank cells were dropped.
fn reconsidered(mut file: MapFile, text: &str, options: &ReadOptions) -> Result<MapFile, ReadError> {
    let has_no_floor = |map: Arc<Map>| {
        map.goal().is_some() && map.legend().custom().is_empty() && !map.ascii_rows().any(|row| row.contains(&b'.'))
    };
    if !file.all_cases().all(has_no_floor) {
        return Ok(file);
    }
    if let Ok(found) = any::find_cases(text, options)
        && let [case] = &found.cases[..]
        && (file.cases().len() > 1 && case.sheet.size.rows > 1 && found.file.warnings.is_empty()
            || case.sheet.tokens.contains(&Token::SPACE))
    {
        return if is_monsters(&case.sheet.tokens) { as_monsters(&case.sheet, options) } else { found.settle(options) };
    }
    if file.all_cases().all(|map| map.ascii_rows().flatten().all(u8::is_ascii_digit)) {
        file.warnings.insert(0, t!("digits-are-monsters"));
    }
    Ok(file)
}

fn as_monsters(sheet: &Sheet, options: &ReadOptions) -> Result<MapFile, ReadError> {
    let mut map = Map::blank(Rules::Princess, sheet.size, 0);
    sheet.size.cells().for_each(|cell| map.paint(cell, sheet.token(cell).as_char().map_or(b'.', |digit| digit as u8)));
    map.captions = sheet.captions.clone();
    sheet.starts.iter().flat_map(|starts| starts.first()).for_each(|&start| map.move_start(sheet.size.clamp(start)));
    sheet.goals.iter().flat_map(|goals| goals.first()).for_each(|&goal| map.move_goal(sheet.size.clamp(goal)));
    // Reading it back applies the flags as for any other such map.
    let mut file = parser::parse(&MapFile::of([Arc::new(map)]).to_string(), Rules::Princess, options)?;
    file.warnings.insert(0, t!("digits-are-monsters"));
    Ok(file)
}

/// What is no judge's map may be a grid. Where it is nearly a judge's, the judge's error says more.
fn after_refusal(error: ReadError, text: &str, options: &ReadOptions) -> Result<MapFile, ReadError> {
    let found = match any::find_cases(text, options) {
        Ok(found) => found,
        Err(grid_error) => {
            return Err(if opening::has_foreign_rows(text) && !opening::has_judge_header(text) {
                grid_error
            } else {
                error
            });
        }
    };
    let (tokens, is_text) = (found.tokens(), found.file.form == Form::Ours);
    let foreign_cells = |rules: Rules| -> usize {
        let is_known = |token: Token| {
            token
                .as_char()
                .and_then(|c| u8::try_from(c.to_ascii_uppercase()).ok())
                .is_some_and(|symbol| Legend::new(rules).get(symbol).is_some())
        };
        found
            .cases
            .iter()
            .flat_map(|case| case.sheet.counts())
            .filter(|&(token, _)| !is_known(token))
            .map(|(_, count)| count)
            .sum()
    };
    let is_size_and_mv = |line: Span<'_>| line.is_all_numbers() && line.tokens().count() == 3;
    let looks_like_chess = tokens.iter().any(|token| matches!(token, Token::Char('Y' | 'y')))
        || !found.file.warnings.is_empty() && super::lines(text).take(2).any(is_size_and_mv);
    let is_numbers = tokens.iter().all(|token| matches!(token, Token::Number(_)));
    let is_whole_table =
        matches!(&found.cases[..], [case] if case.sheet.size.cols != 2) && found.file.warnings.is_empty();
    match (found.settle(options), foreign_cells(if looks_like_chess { Rules::Chess } else { Rules::Princess })) {
        _ if is_text && is_monsters(&tokens) && is_whole_table => as_monsters(&found.cases[0].sheet, options),
        _ if is_text && is_numbers && found.cases[0].sheet.size.rows == 1 && found.cases[0].sheet.size.cols <= 3 => {
            Err(error)
        }
        (settled, _) if !is_text || is_numbers && found.file.warnings.is_empty() => settled,
        (_, 0) => Err(error),
        // One stray symbol among a judge's own is more likely a slip than a new kind of map.
        (Err(_), 1) if !is_numbers => Err(found.with_likely_flags(error, options)),
        (settled, _) => settled,
    }
}
