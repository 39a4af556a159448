//! Making the cases of a sheet from the rows that a format finds.

use std::sync::Arc;

use super::bare::{AsRow, BareRows, Block};
use super::cause::{Cause, Help};
use super::format::layout::{Layout, Stretch};
use super::format::walk::{Case, Cases, Number};
use super::format::{Field, Line};
use super::line::{Cursor, LineKind};
use super::outline::Outline;
use super::outline::header::{self, Given, Header, Key};
use super::sheet::{CaseText, Form, Opening, Sheet};
use super::sized::Promise;
use super::text::{LineNumber, Quote, is_separator, leading_numbers, line_around, range_of};
use super::{Blocks, FirstLine, ReadError};
use crate::map::{MAX_SIDE, Size};
use crate::words::t;

/// A format that fits more cases than this does not fit by chance.
const MOST_COMPARED: usize = 4;
const COORDINATES: [[Field; 2]; 2] = [[Field::StartRow, Field::StartCol], [Field::GoalRow, Field::GoalCol]];

pub(super) struct Grids<'a> {
    outline: &'a Outline<'a>,
    pub sheet: Sheet,
    /// Where the rows of the last case ended.
    end: usize,
    /// Whether two rows, or a size and a row, have shared a line.
    has_flowed: bool,
    /// Whether a first line was taken for a row, though its numbers are not the symbols of the others.
    pub has_poor_first_row: bool,
    pub row_kinds: RowKinds,
    /// Whether the coordinates of every case lie on its map when they count from 0, and when they count from 1.
    pub coordinates_fit: [bool; 2],
}

/// How the first rows of the first cases are written.
#[derive(Default)]
pub(super) struct RowKinds {
    /// Whether some row is all numbers, as a size line or coordinates would be.
    pub has_numbers: bool,
    pub has_run_together: bool,
}

impl<'a> Cases<'a> for Grids<'a> {
    type Content = Vec<Block<'a>>;

    fn check(&self, Number { field, word, value }: Number<'a>) -> Result<(), ReadError> {
        let cause = match field {
            Field::Mv => return header::mv(self.outline.text, word).map(drop),
            Field::Floors if !(1..=MAX_SIDE as i64).contains(&value) => Cause::BadFloorsSize,
            Field::Rows | Field::Side | Field::Cols if value < 1 => {
                Cause::SideIsZero { are_rows: *field != Field::Cols }
            }
            Field::Rows | Field::Side | Field::Cols if value > MAX_SIDE as i64 => {
                Cause::SideOverLimit { are_rows: *field != Field::Cols, found: Quote::of(word) }
            }
            _ => return Ok(()),
        };
        Err(cause.at(self.outline.text, word))
    }

    fn read(
        &mut self,
        blocks: &mut Self::Content,
        case: &mut Case<'a>,
        line: &Line,
        times: Option<usize>,
    ) -> Result<Stretch, ReadError> {
        let found = match times {
            Some(rows) => vec![self.sized(case, line, rows)?],
            None => self.bare(case)?,
        };
        blocks.extend(found);
        Ok(Stretch::new(line))
    }

    fn add(
        &mut self,
        blocks: Self::Content,
        case: &Case<'a>,
        stretches: Vec<Stretch>,
        layout: &mut Layout,
    ) -> Result<(), ReadError> {
        let (mark, cases) = (self.sheet.mark(), self.len());
        for (at, block) in blocks.into_iter().enumerate() {
            let added = self.add_block(block, case, case.is_first && at == 0, &stretches, layout);
            if let Err(error) = added {
                self.sheet.go_back(mark);
                return Err(error.in_case(cases + at + 1));
            }
        }
        Ok(())
    }

    fn len(&self) -> usize {
        self.sheet.cases.len()
    }

    fn surplus(&self, line: &str) -> Option<ReadError> {
        let cause = Cause::ExtraRow { rows: self.sheet.cases.last()?.size().rows };
        let error = cause.at(self.outline.text, line.trim_matches(is_separator));
        (leading_numbers(line) < 2).then(|| error.help(Help::ExtraRow).in_case(self.len()))
    }
}

impl<'a> Grids<'a> {
    pub(super) fn new(outline: &'a Outline<'a>, sheet: Sheet) -> Self {
        Self {
            outline,
            sheet,
            end: 0,
            has_flowed: false,
            has_poor_first_row: false,
            row_kinds: RowKinds::default(),
            coordinates_fit: [true; 2],
        }
    }

    fn sized(&mut self, case: &mut Case<'a>, line: &Line, rows: usize) -> Result<Block<'a>, ReadError> {
        let (text, place, floors) = (self.outline.text, case.promise(line), case.get(&Field::Floors));
        if floors.is_none() && case.part.settings.blocks == Some(Blocks::Floors) {
            let expected = Line::once([Field::Floors, Field::Rows, Field::Cols]);
            let found = &text[line_around(text, range_of(text, place).start)];
            return Err(Cause::WrongFields { expected, found: Quote::of(found) }.at(text, found));
        } else if !(1..=MAX_SIDE).contains(&rows) {
            return Err(if floors.is_some() { Cause::BadFloorsSize } else { Cause::TooManyRows }.at(text, place));
        }
        let cols = case.first_of(&[Field::Cols, Field::Side]).map(|cols| cols.value as usize);
        let promise = Promise { text, syntax: &case.part.syntax, place, rows, cols, flows: case.flows };
        let own = promise.rows(&mut case.cursor)?;
        if case.flows && !self.has_flowed {
            let line = |part: &str| line_around(text, range_of(text, part).start).start;
            let parts = || std::iter::once(place).chain(own.lines.iter().copied());
            self.has_flowed = parts().zip(parts().skip(1)).any(|(one, next)| line(one) == line(next));
            // Below cases that keep to their lines, a row too many could pass for a whole case on one line.
            if self.has_flowed && self.len() > 0 {
                return Err(Cause::GoesOn.at(text, place));
            }
        }
        let opening = match (floors, case.get(&Field::Mv), &case.format.lines[0].fields[..]) {
            (Some(floors), ..) => {
                promise.check_floors(&own.lines, rows / floors.value as usize)?;
                Opening::Floors(floors.value as u16)
            }
            (_, Some(mv), _) => Opening::Mv(mv.value as u32),
            (.., [Field::Rows, Field::Cols] | [Field::Rows]) if cols.is_some() => Opening::Size,
            _ => Opening::OtherSize,
        };
        Ok(Block { rows: own, opening })
    }

    fn bare(&mut self, case: &mut Case<'a>) -> Result<Vec<Block<'a>>, ReadError> {
        let (text, syntax, all) = (self.outline.text, &case.part.syntax, case.cursor.text_from_here());
        let is_at_top = self.len() == 0 && case.format.is_bare() && !case.format.has_cases;
        let first_line = self.outline.first_line.filter(|_| is_at_top);
        let cursor = match first_line {
            Some(FirstLine::Skip) => case.cursor.filled(syntax).below(syntax),
            _ => case.cursor,
        };
        let rows = BareRows::at(text, cursor, syntax).ok_or_else(|| Cause::NoMap.at(text, all))?;
        let is_told = case.part.settings.format.is_some() || first_line == Some(FirstLine::Row);
        let blocks = match rows.first_as_row() {
            _ if is_at_top && rows.has_labels() => vec![rows.labelled()],
            AsRow::Impossible if !is_told => {
                let line = cursor.filled(syntax).line.unwrap_or(all).trim_matches(is_separator);
                return Err(Cause::StrayNumber(Quote::of(line)).at(text, line));
            }
            as_row => {
                self.has_poor_first_row |= as_row == AsRow::Poor && !is_told;
                rows.blocks(case.part.settings.blocks).inspect_err(|error| {
                    case.cursor = Cursor::new(&text[error.bytes().map_or(0, |place| place.start)..], syntax);
                })?
            }
        };
        if is_at_top && !is_told && first_line.is_none() && !blocks[0].rows.has_labels {
            blocks[0].rows.check_first_row(text, syntax)?;
        }
        case.cursor = Cursor::new(&all[all.len()..], syntax);
        Ok(blocks)
    }

    fn add_block(
        &mut self,
        Block { rows, opening }: Block<'a>,
        case: &Case<'a>,
        is_first: bool,
        stretches: &[Stretch],
        layout: &mut Layout,
    ) -> Result<(), ReadError> {
        let (text, part) = (self.outline.text, case.part);
        let cols = case.first_of(&[Field::Cols, Field::Side]).map(|cols| cols.value as usize);
        let size = rows.cut(text, &part.syntax, cols, &mut self.sheet)?;
        let end = range_of(text, rows.lines[size.rows - 1]).end;
        let mut header = self.outline.header(part, is_first, self.end..end);
        header.limit = case.limit();
        self.take_coordinates(case, size, &mut header)?;
        self.end = end;

        if self.len() < MOST_COMPARED {
            let (first, syntax) = (rows.lines[0], &part.syntax);
            let (is_numbers, is_separated) =
                (matches!(syntax.kind(first), LineKind::Numbers | LineKind::Blank), syntax.shape(first).is_separated);
            self.row_kinds.has_numbers |= is_numbers
                && !syntax.names_all(first)
                && size.rows <= 2
                && (is_separated || size.cols == 1 || first.trim().is_empty());
            self.row_kinds.has_run_together |= !is_numbers && !is_separated && size.cols > 1;
        }
        let sheet = &mut self.sheet;
        if rows.has_labels {
            sheet.form = Form::Table;
            sheet.note(t!("note-labels"));
        } else if !opening.has_size() {
            sheet.has_doubtful_spaces |= rows.has_doubtful_spaces(&part.syntax);
            if sheet.cases.is_empty() && header.heading.is_some() && header.captions.title.is_none() {
                sheet.note(t!("note-title", line = LineNumber::of(text, rows.lines[0])));
            }
        } else if case.format.lines[0].fields[0] == Field::Cols
            && size.rows != size.cols
            && part.settings.format.is_none()
        {
            sheet.note(t!("note-columns-first"));
        }
        if layout.wants_case() {
            let own = |stretch: &Stretch| match stretch.line.is_row() {
                true => rows.stretch(text, &part.syntax, &stretch.line, layout.is_whole),
                false => stretch.clone(),
            };
            layout.add_case(stretches.iter().map(own).collect());
        }
        if layout.is_whole {
            let keys = header.keys.iter().filter(|key| key.value.is_rewritten());
            sheet.texts.push(CaseText {
                setting_lines: keys.map(|key| line_around(text, key.place.start)).collect(),
                has_own_legend: header.has(Key::Legend),
                settings: Arc::clone(&part.settings),
                frame: rows.frame(text, &part.syntax),
            });
        }
        sheet.add_case(size, opening, header, &part.settings);
        Ok(())
    }

    /// Makes the coordinates of a case its ends, if the user gave the format. Otherwise they only have to be possible.
    fn take_coordinates(&mut self, case: &Case<'a>, size: Size, header: &mut Header) -> Result<(), ReadError> {
        let (text, settings) = (self.outline.text, &case.part.settings);
        for (fields, own) in COORDINATES.iter().zip([&mut header.starts, &mut header.goals]) {
            let Some((row, col)) = case.get(&fields[0]).zip(case.get(&fields[1])) else { continue };
            let is_inside = |row: i64, col: i64, base: i64| {
                (base..base + size.rows as i64).contains(&row) && (base..base + size.cols as i64).contains(&col)
            };
            let fits = [0, 1].map(|base| is_inside(row.value, col.value, base));
            let base = settings.count_from.unwrap_or(0);
            // With x before y they are still coordinates, which the user can give by flags.
            let is_possible = fits.contains(&true) || [0, 1].iter().any(|&base| is_inside(col.value, row.value, base));
            if !is_possible || settings.format.is_some() && !fits[usize::from(base)] {
                let cause = Cause::CoordinatesOutside { row: row.value, col: col.value, size, base };
                let other =
                    (fits[usize::from(1 - base)] && settings.count_from.is_none()).then_some(Help::CountFromOne);
                return Err(other.into_iter().fold(cause.at(text, row.word), ReadError::help));
            }
            self.coordinates_fit = [0, 1].map(|base| self.coordinates_fit[base] && fits[base]);
            if settings.format.is_some() && own.is_empty() {
                let cell = format!("{},{}", row.value - i64::from(base), col.value - i64::from(base));
                own.push(Given { value: cell, place: range_of(text, row.word) });
            }
        }
        Ok(())
    }
}
