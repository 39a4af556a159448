//! Moving AI scenarios: a case a line, on a map that is a file beside them.

use std::collections::HashMap;

use super::Found;
use crate::map::read::text::{Span, lines};
use crate::map::read::{Beside, ReadError};
use crate::map::{Cell, Ends, Key, MapFile, Moves, Sheet, Size};
use crate::words::t;

/// A line's fields after the bucket and the map's name: the map's size, two cells, and the length.
const NUMBERS: usize = 7;

pub(in crate::map::read) fn opens(text: &str) -> bool {
    let first = lines(text).find(|line| !line.is_blank());
    first.is_some_and(|line| matches!(line.trim().folded().as_str(), "VERSION 1" | "VERSION 1.0"))
}

pub(in crate::map::read) fn read(text: &str, beside: Beside<'_>) -> Result<Found<'static>, ReadError> {
    let (mut maps, mut sheets, mut costs) = (HashMap::<String, (Sheet, Key)>::new(), Vec::new(), Vec::new());
    for line in lines(text).filter(|line| !line.is_blank()).skip(1) {
        let fail = |cause: String| ReadError::at(line.trim(), cause);
        let (name, [cols, rows, start_x, start_y, goal_x, goal_y, length]) =
            fields(line).ok_or_else(|| fail(t!("bad-scenario-line")))?;
        if !maps.contains_key(&name) {
            let bytes = beside(&name).map_err(|cause| fail(t!("scenario-map-missing", name, cause)))?;
            let file =
                MapFile::read(bytes).map_err(|error| fail(t!("scenario-map-bad", name, cause = error.to_string())))?;
            maps.insert(name.clone(), (Sheet::of(&file.cases()[0]), file.cases()[0].key()));
        }
        let (mut sheet, key) = maps[&name].clone();
        let size = Size::new(rows as usize, cols as usize);
        if size != sheet.size {
            return Err(fail(t!("scenario-size", size, name, found = sheet.size)));
        }
        let end = |x: f64, y: f64| Some(Ends::One(Cell::new(y as usize, x as usize)));
        (sheet.starts, sheet.goals) = (end(start_x, start_y), end(goal_x, goal_y));
        sheets.push((sheet, key));
        costs.push((length * 1e6).round() as u64);
    }
    let mut found = Found::foreign(sheets, Moves::Octile);
    found.file.stated_costs = costs;
    if found.cases.is_empty() { Err(ReadError::new(t!("no-map"))) } else { Ok(found) }
}

/// The map's name without its folders, and the numbers after it.
fn fields(line: Span<'_>) -> Option<(String, [f64; NUMBERS])> {
    let words: Vec<&str> = line.tokens().map(Span::as_str).collect();
    let (path, numbers) = words.get(1..)?.split_last_chunk::<NUMBERS>()?;
    let numbers: Vec<f64> =
        numbers.iter().map(|word| word.parse().ok().filter(|&number: &f64| number >= 0.0)).collect::<Option<_>>()?;
    let name = path.join(" ").rsplit(['/', '\\']).next().filter(|name| !name.is_empty())?.to_owned();
    Some((name, numbers.try_into().ok()?))
}
