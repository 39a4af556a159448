//! Reading grids. The symbols are cut into a [`Sheet`] first, and only then given their meanings.
//!
//! `trials` cuts lines by the table of formats. `array`, `moving_ai`, `scenario` and `picture` cut the other forms.
//! `meanings` chooses the legend, and `maps` applies it.

use std::ops::Range;
use std::sync::Arc;

use super::cause::{Cause, Foreign};
use super::format::layout::Layout;
use super::outline::Outline;
use super::outline::header::Key;
use super::readings::Stop;
use super::sheet::{Opening, Sheet};
use super::text::{head, mentions, number, range_of};
use super::{ReadError, ReadOptions, array, maps, moving_ai, trials};
use crate::map::MapFile;

/// Reads a text that is not known to be a graph.
pub(super) fn read(outline: &Outline<'_>, options: &ReadOptions) -> Result<MapFile, Stop> {
    let checked = options.check_for_grid().and_then(|()| outline.refuse_keys(Key::is_for_graphs));
    checked.and_then(|()| outline.refuse_needless(options)).map_err(Stop::at_place)?;
    let text = outline.text;
    if outline.is_code || moving_ai::is_in(outline) {
        let cut = |mut sheet: Sheet| {
            let found = match outline.is_code {
                true => array::cut(outline, options, &mut sheet),
                false => moving_ai::cut(outline, &mut sheet).map(|part_ends| (Layout::default(), part_ends)),
            };
            found.map(|(layout, part_ends)| (sheet, layout, part_ends))
        };
        let (sheet, layout, part_ends) = cut(Sheet::for_text(text)).map_err(Stop::at_place)?;
        let locate = |cell: usize| cut(Sheet::looking_for(cell)).ok()?.0.found;
        return finish(outline, options, sheet, layout, &part_ends, &locate);
    }
    let fit = trials::choose(outline, options)?;
    // Only an error needs to know where a cell stands, so that is looked up and not kept.
    let locate = |cell: usize| trials::try_one(outline, fit.trial, Sheet::looking_for(cell), options).ok()?.sheet.found;
    finish(outline, options, fit.sheet, fit.walked.layout, &fit.walked.part_ends, &locate)
}

fn finish(
    outline: &Outline<'_>,
    options: &ReadOptions,
    mut sheet: Sheet,
    layout: Layout,
    part_ends: &[usize],
    locate: &dyn Fn(usize) -> Option<Range<usize>>,
) -> Result<MapFile, Stop> {
    let titles = || outline.parts.iter().flat_map(|part| &part.titles);
    let is_one_line = |case: &super::sheet::Case| case.opening == Opening::Nothing && case.size().rows == 1;
    if titles().count() > 2 * sheet.cases.len() && sheet.cases.iter().all(is_one_line) {
        return Err(Stop::at_place(ReadError::from(Cause::NotAMap(Foreign::Words))));
    }
    for title in titles().filter(|title| mentions(title, &["start", "goal", "from", "起点", "终点"])) {
        let numbers: Vec<i64> = head(title, 200).split(|c: char| !c.is_ascii_digit()).filter_map(number).collect();
        sheet.add_pairs(&numbers, range_of(outline.text, title));
    }
    sheet.keep_possible_pairs();
    sheet.cells.shrink_to_fit();
    let file =
        maps::file(sheet, options, outline.text, locate).map_err(|error| Stop { error, progress: usize::MAX })?;
    Ok(MapFile { layout: Arc::new(layout), samples: outline.samples(part_ends), ..file })
}
