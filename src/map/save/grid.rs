//! Saving an edited grid into its file: only the rows, numbers and keys that have changed.

use std::ops::Range;

use super::{Extent, Replacement};
use crate::map::read::format::layout::Stretch;
use crate::map::read::text::line_around;
use crate::map::read::{self, CaseText, Field};
use crate::map::{Cell, Grid, MapFile, TimeLimit};

/// Where one case of a grid stands in its file.
pub(super) struct PlacedCase<'a> {
    pub own: &'a CaseText,
    /// The number of cases, if it stands above this one.
    count: Option<Range<usize>>,
    /// The lines of numbers that belong to the case.
    numbers: Vec<&'a Stretch>,
    rows: &'a [Range<usize>],
}

impl<'a> PlacedCase<'a> {
    /// `None` unless every case of `file` is rows of text.
    pub(super) fn all_of(file: &'a MapFile) -> Option<Vec<Self>> {
        let placed = |(case, (own, stretches)): (usize, (&'a CaseText, &'a Vec<Stretch>))| {
            let (rows, numbers): (Vec<&Stretch>, Vec<&Stretch>) =
                stretches.iter().partition(|stretch| stretch.line.is_row());
            Some(Self {
                own,
                count: file.layout.count.clone().filter(|_| case == 0),
                numbers,
                rows: &rows.first()?.records,
            })
        };
        let cases = file.texts.iter().zip(&file.layout.cases).enumerate();
        cases.map(placed).collect::<Option<_>>().filter(|_| file.form == read::Form::Text)
    }

    fn fields(&self) -> impl Iterator<Item = (&'a Field, Range<usize>)> {
        self.numbers.iter().flat_map(|stretch| stretch.numbers())
    }

    fn has(&self, field: &Field) -> bool {
        self.fields().any(|(own, _)| own == field)
    }

    /// The last number of its size.
    fn size(&self) -> Option<Range<usize>> {
        self.fields().filter(|(field, _)| field.is_size()).map(|(_, place)| place).last()
    }

    /// Its first byte after its header.
    fn start(&self) -> usize {
        self.fields().map(|(_, place)| place.start).fold(self.rows[0].start, usize::min)
    }
}

pub(super) struct CaseWriter<'a> {
    pub text: &'a str,
    pub ending: &'a str,
    pub parts: &'a PlacedCase<'a>,
    pub map: &'a Grid,
    pub old: &'a Grid,
}

impl CaseWriter<'_> {
    pub(super) fn write(&self, extent: Extent, replacements: &mut Vec<Replacement>) {
        let Self { parts, map, old, .. } = *self;
        let mut replace = |old: Range<usize>, new: String| replacements.push(Replacement { old, new });
        let (opening, size) = (line_around(self.text, parts.start()).start, parts.size());
        let adds_size = size.is_none() && extent == Extent::HeaderAndSize;
        // MV goes on the size line, unless another number has its place there.
        let adds_mv = map.mv().is_some() && old.mv().is_none() && !parts.has(&Field::Unused) && !parts.has(&Field::Mv);
        if extent > Extent::Rows {
            let is_on_size_line = adds_size || parts.has(&Field::Mv) || adds_mv && size.is_some();
            let mv = map.mv().filter(|_| !is_on_size_line).map(|mv| format!("mv: {mv}"));
            let at = parts.own.setting_lines.first().map_or(opening, |first| first.start);
            replace(at..at, self.lines(map.settings().into_iter().chain(mv)));
            for line in &parts.own.setting_lines {
                replace(self.whole_line(line), String::new());
            }
            // Of the judges, only War Chess has a count.
            match &parts.count {
                Some(count) if map.rules() != old.rules() && map.mv().is_none() => {
                    replace(self.whole_line(count), String::new())
                }
                None if adds_mv && size.is_some() => replace(opening..opening, self.lines(["1".to_owned()])),
                _ => {}
            }
        }
        self.write_numbers(&mut replace);
        match (size, map.mv()) {
            (Some(size), Some(mv)) if adds_mv => replace(size.end..size.end, format!("{}{mv}", self.separator())),
            _ if adds_size => replace(opening..opening, self.lines([map.size_line(" ")])),
            _ => {}
        }
        self.write_rows(adds_size, &mut replace);
    }

    /// What stands between two numbers of the case.
    fn separator(&self) -> &str {
        let gap = |stretch: &&Stretch| self.text.get(stretch.fields.first()?.end..stretch.fields.get(1)?.start);
        self.parts.numbers.iter().find_map(gap).unwrap_or(" ")
    }

    /// Changes only the numbers that the edit has changed. Those that are not used stay.
    fn write_numbers(&self, replace: &mut impl FnMut(Range<usize>, String)) {
        let mut last_end = 0;
        for (field, place) in self.parts.fields() {
            let [new, old] = [self.map, self.old].map(|map| self.number(field, map));
            match new {
                _ if new == old => {}
                Some(new) => replace(place.clone(), new),
                None => replace(last_end..place.end, String::new()),
            }
            last_end = place.end;
        }
    }

    /// What `field` says of `map`.
    fn number(&self, field: &Field, map: &Grid) -> Option<String> {
        let (size, settings) = (map.floor_size(), &self.parts.own.settings);
        // Coordinates are the ends only under a format that the user gave.
        let base = usize::from(settings.count_from.unwrap_or(0));
        let end = |end: Option<Cell>| {
            end.filter(|_| settings.format.is_some()).map(|end| Cell::new(end.row + base, end.col + base))
        };
        Some(match field {
            Field::Side if size.rows != size.cols => format!("{}{}{}", size.rows, self.separator(), size.cols),
            Field::Rows | Field::Side => size.rows.to_string(),
            Field::Cols => size.cols.to_string(),
            Field::Floors => (map.rows() / size.rows).to_string(),
            Field::Mv => map.mv()?.to_string(),
            Field::Below | Field::Within => map.task.limit.map(TimeLimit::number)?.to_string(),
            Field::StartRow => end(Some(map.start()))?.row.to_string(),
            Field::StartCol => end(Some(map.start()))?.col.to_string(),
            Field::GoalRow => end(map.goal())?.row.to_string(),
            Field::GoalCol => end(map.goal())?.col.to_string(),
            _ => return None,
        })
    }

    fn write_rows(&self, adds_size: bool, replace: &mut impl FnMut(Range<usize>, String)) {
        let Self { text, parts, map, old, .. } = *self;
        let frame = &parts.own.frame;
        let between = if frame.between.is_empty() { map.separator() } else { &frame.between };
        let (write, write_old) = (map.row_writer(between), old.row_writer(&frame.between));
        let framed = |row: usize| {
            format!(
                "{}{}{}",
                if adds_size { frame.before.trim_start() } else { &frame.before },
                write(row),
                frame.after
            )
        };
        for (row, place) in parts.rows.iter().enumerate() {
            if row >= map.rows() {
                replace(self.whole_line(place), String::new());
            } else if adds_size || row >= old.rows() || write(row) != write_old(row) {
                replace(place.clone(), framed(row));
            }
        }
        if let Some(last) = parts.rows.last().filter(|_| map.rows() > parts.rows.len()) {
            // What wraps a whole row, such as its brackets, wraps the new ones too.
            let line = line_around(text, last.start);
            let wrapped = |row: usize| {
                format!("{}{}{}{}", self.ending, &text[line.start..last.start], framed(row), &text[last.end..line.end])
            };
            replace(line.end..line.end, (parts.rows.len()..map.rows()).map(wrapped).collect());
        }
    }

    /// The legend and the rules that the `next` case had from above, where this one's header now says others.
    pub(super) fn restate_for(&self, next: &PlacedCase<'_>) -> Option<Replacement> {
        let legend = next.own.settings.legend.as_deref()?;
        let has_own_moves =
            next.own.setting_lines.iter().any(|line| self.text[line.clone()].to_lowercase().contains("moves"));
        let moves = next.own.settings.moves.filter(|_| !has_own_moves);
        let has_own = |key: &str| {
            next.own.setting_lines.iter().any(|line| self.text[line.clone()].to_lowercase().starts_with(key))
        };
        let layers =
            next.own.settings.layers.header_lines().filter(|line| !has_own(line.split(':').next().unwrap_or(line)));
        let is_same = legend == self.map.legend()
            && next.own.settings.layers.header_lines().eq(self.map.layer_rules().header_lines())
            && (has_own_moves || moves.unwrap_or_default() == self.map.moves());
        let lines =
            [format!("legend: {legend}")].into_iter().chain(moves.map(|moves| format!("moves: {moves}"))).chain(layers);
        let at = line_around(self.text, next.start()).start;
        (!is_same).then(|| Replacement { old: at..at, new: self.lines(lines) })
    }

    fn lines(&self, lines: impl IntoIterator<Item = String>) -> String {
        lines.into_iter().map(|line| line + self.ending).collect()
    }

    /// The line of `part`, with its ending.
    fn whole_line(&self, part: &Range<usize>) -> Range<usize> {
        super::with_ending(self.text, line_around(self.text, part.start), self.ending)
    }
}
