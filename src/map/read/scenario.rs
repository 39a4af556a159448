//! Moving AI scenarios: a case a line, on a map that is a file beside them.

use std::collections::HashMap;
use std::sync::Arc;

use super::cause::Cause;
use super::outline::Outline;
use super::outline::header::{Given, Header};
use super::sheet::{Form, MAX_CELLS, Opening, Sheet};
use super::text::{folded, is_separator, lines, range_of, words};
use super::{Beside, ReadError, ReadOptions, decode, moving_ai};
use crate::map::Size;
use crate::words::cause;

/// A line's fields after the bucket and the map's name: the map's size, two cells, and the length.
const NUMBERS: usize = 7;

/// The length that a scenario gives for a case.
#[derive(Clone, Copy, Debug)]
pub(crate) struct StatedCost {
    pub length: f64,
    pub decimals: usize,
}

impl StatedCost {
    /// Whether `length` is this one, rounded or cut off.
    pub(crate) fn is_met_by(self, length: f64) -> bool {
        // The benchmarks' own lengths take √2 to eight decimals, and add the error up.
        let last_place = 10_f64.powi(-(self.decimals.min(12) as i32));
        (-0.5 * last_place..last_place).contains(&(length - self.length))
            || (length - self.length).abs() <= 1e-8 * length
    }
}

fn filled(text: &str) -> impl Iterator<Item = &str> {
    lines(text).map(|line| line.trim_matches(is_separator)).filter(|line| !line.is_empty())
}

pub(super) fn opens(text: &str) -> bool {
    filled(text)
        .next()
        .is_some_and(|line| line.len() < 40 && matches!(folded(line).as_str(), "version 1" | "version 1.0"))
}

pub(super) fn cut(text: &str, beside: Beside<'_>) -> Result<Sheet, ReadError> {
    let (mut sheet, mut maps) =
        (Sheet { form: Form::MovingAi, ..Sheet::default() }, HashMap::<String, (u32, Size)>::new());
    let settings = Arc::default();
    for line in filled(text).skip(1) {
        let fail = |cause: Cause| cause.at(text, line);
        let (name, [cols, rows, start_x, start_y, goal_x, goal_y, length]) =
            fields(line).ok_or_else(|| fail(Cause::BadScenarioLine))?;
        if !maps.contains_key(&name) {
            let bytes = beside(&name)
                .map_err(|error| fail(Cause::ScenarioMapMissing { name: name.clone(), cause: cause(&error) }))?;
            let first = sheet.cells.len() as u32;
            let size = add_map(&bytes, &mut sheet)
                .map_err(|error| fail(Cause::ScenarioMapBad { name: name.clone(), error }))?;
            maps.insert(name.clone(), (first, size));
        }
        let ((first, found), size) = (maps[&name], Size::new(rows as usize, cols as usize));
        if size != found {
            return Err(fail(Cause::ScenarioSize { size, name, found }));
        }
        let end = |x: f64, y: f64| {
            vec![Given { value: format!("{},{}", y as usize, x as usize), place: range_of(text, line) }]
        };
        let header = Header { starts: end(start_x, start_y), goals: end(goal_x, goal_y), ..Header::default() };
        sheet.add_case(size, Opening::Shared(first), header, &settings);
        let decimals =
            words(line).last().and_then(|length| length.split_once('.')).map_or(0, |(_, decimals)| decimals.len());
        sheet.stated_costs.push(StatedCost { length, decimals });
    }
    // A length with no decimals, among others that have some, is exact to as many.
    let usual = sheet.stated_costs.iter().map(|cost| cost.decimals).filter(|&decimals| decimals > 0).min().unwrap_or(0);
    for cost in &mut sheet.stated_costs {
        cost.decimals = cost.decimals.max(usual);
    }
    if sheet.cases.is_empty() { Err(Cause::NoMap.into()) } else { Ok(sheet) }
}

/// Adds the cells of the first case in `bytes` to `sheet`.
fn add_map(bytes: &[u8], sheet: &mut Sheet) -> Result<Size, ReadError> {
    let (text, mut map) = (decode(bytes, None).text, Sheet::default());
    let cut = Outline::of(&text, &ReadOptions::default()).and_then(|outline| moving_ai::cut(&outline, &mut map));
    cut.map_err(|error| error.quoting(&text))?;
    let size = map.cases[0].size();
    if sheet.cells.len() + size.area() > MAX_CELLS {
        return Err(Cause::TooManyCells.into());
    }
    let added = map.cells[..size.area()].iter().try_for_each(|&id| sheet.push(map.symbols.get(id)));
    added.map(|()| size).ok_or_else(|| Cause::TooManySymbols.into())
}

/// The map's name without its folders, and the numbers after it.
fn fields(line: &str) -> Option<(String, [f64; NUMBERS])> {
    let words: Vec<&str> = words(line).take(1000).collect();
    let (path, numbers) = words.get(1..)?.split_last_chunk::<NUMBERS>()?;
    let numbers: Vec<f64> =
        numbers.iter().map(|word| word.parse().ok().filter(|&number: &f64| number >= 0.0)).collect::<Option<_>>()?;
    let name = path.join(" ").rsplit(['/', '\\']).next().filter(|name| !name.is_empty())?.to_owned();
    Some((name, numbers.try_into().ok()?))
}
