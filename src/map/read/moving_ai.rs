//! The maps of the Moving AI benchmarks, read under Princess rules.

use super::error::ReadError;
use super::grid::{self, Grid};
use super::header::{Given, Header};
use super::text::{Cursor, Span};
use crate::map::{Cell, Size, Terrain};
use crate::words::t;

static TERRAIN: [Terrain; 6] = [
    Terrain::fixed(b'G', Some(1), "ground"),
    Terrain::fixed(b'S', Some(1), "swamp"),
    Terrain::fixed(b'@', None, "void"),
    Terrain::fixed(b'O', None, "void"),
    Terrain::fixed(b'T', None, "tree"),
    Terrain::fixed(b'W', None, "water"),
];

pub(crate) fn opens(line: Span<'_>) -> bool {
    line.tokens().take(3).map(Span::folded).eq(["TYPE", "OCTILE"])
}

/// Reads from the `type octile` line on, and gives `header` the terrain and end points that it lacks.
pub(crate) fn read<'a>(
    cursor: &mut Cursor<'a>,
    header: &mut Header<'a>,
    first: Span<'a>,
) -> Result<Grid<'a>, ReadError> {
    if header.legend.rules().has_mv() {
        return Err(ReadError::at(first, t!("moving-ai-rules")));
    }
    cursor.next();
    let height = keyword(cursor, "height", first).map(|word| cursor.token().unwrap_or(word.end()))?;
    let width = keyword(cursor, "width", height).map(|word| cursor.token().unwrap_or(word.end()))?;
    let size = grid::size(height, width)?;
    keyword(cursor, "map", width)?;

    let own = header.legend.clone();
    for terrain in TERRAIN.iter().filter(|terrain| own.get(terrain.symbol).is_none()) {
        header.legend.define(terrain.clone());
    }
    let grid = Grid::sized(cursor, header, size, height)?;
    let open = header.legend.table(false, |terrain| terrain.cost.is_some());
    header.legend = own;
    for terrain in TERRAIN.iter().filter(|terrain| grid.symbols.contains(&(terrain.symbol as u8))) {
        if header.legend.get(terrain.symbol).is_none() {
            header.legend.define(terrain.clone());
        }
    }

    let open = grid.symbols.iter().map(|&symbol| open[usize::from(symbol)]).collect();
    if let Some(area) = largest_area(size, open) {
        header.start.get_or_insert(Given { value: area.first, span: first });
        header.goal.get_or_insert(Given { value: area.last, span: first });
    }
    Ok(grid)
}

fn keyword<'a>(cursor: &mut Cursor<'a>, word: &str, previous: Span<'a>) -> Result<Span<'a>, ReadError> {
    match cursor.token() {
        Some(token) if token.folded().eq_ignore_ascii_case(word) => Ok(token),
        found => {
            Err(ReadError::at(found.unwrap_or(previous.end()), t!("expected-word", word)).help(t!("moving-ai-help")))
        }
    }
}

/// Connected open cells.
pub(super) struct Area {
    cells: usize,
    pub first: Cell,
    pub last: Cell,
}

pub(super) fn largest_area(size: Size, mut open: Vec<bool>) -> Option<Area> {
    let mut largest: Option<Area> = None;
    let mut pending = std::collections::VecDeque::new();
    for first in size.cells() {
        if !std::mem::take(&mut open[size.index(first)]) {
            continue;
        }
        let mut area = Area { cells: 0, first, last: first };
        pending.push_back(first);
        while let Some(cell) = pending.pop_front() {
            area.cells += 1;
            area.last = area.last.max(cell);
            pending.extend(size.neighbours(cell).filter(|&next| std::mem::take(&mut open[size.index(next)])));
        }
        if largest.as_ref().is_none_or(|largest| area.cells > largest.cells) {
            largest = Some(area);
        }
    }
    largest
}
