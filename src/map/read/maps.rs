//! Giving a sheet's cases their legends, and making them into maps.

use std::ops::Range;
use std::sync::Arc;

use super::cause::{Cause, Help};
use super::error::Place;
use super::meanings::{Meanings, judges_id};
use super::outline::header::{Header, Settings};
use super::sheet::{Case, Form, Opening, Sheet};
use super::text::Location;
use super::{ReadError, ReadOptions};
use crate::map::grid::ends::EndsRule;
use crate::map::rows::Rows;
use crate::map::symbol::FIRST_OTHER_ID;
use crate::map::{
    Captions, Cell, Definition, Grid, Kind, Legend, Map, MapFile, Meaning, Rules, SymbolId, Task, Tileset,
};
use crate::words::{clauses, t};

/// This many cases and warnings are kept whole, even where the rest are streamed.
const KEPT: usize = 1000;

/// The maps of a sheet, made one at a time, so that a file of millions need not hold them all.
#[derive(Debug)]
pub(in crate::map) struct Maps {
    pub(super) sheet: Sheet,
    /// The sheet's, which the maps share.
    cells: Arc<Vec<SymbolId>>,
    pub(super) options: ReadOptions,
    pub(super) rules: Rules,
    legend: Option<Arc<Legend>>,
}

/// One case of the sheet.
pub(super) struct CaseSource<'a> {
    pub case: Case,
    pub cells: Range<usize>,
    pub header: Option<&'a Header>,
    pub settings: &'a Settings,
}

struct MadeCase {
    grid: Grid,
    captions: Captions,
    /// The rule by which its ends were found.
    rule: EndsRule,
}

pub(super) fn file(
    mut sheet: Sheet,
    options: &ReadOptions,
    text: &str,
    locate: &dyn Fn(usize) -> Option<Range<usize>>,
) -> Result<MapFile, ReadError> {
    let bytes = |cell: usize| locate(cell).map_or(Place::File, Place::Bytes);
    let placed = |error: ReadError| match *error.place() {
        Place::File | Place::Bytes(_) => error,
        Place::Cell(cell) => error.moved_to(bytes(cell)),
        Place::SecondCell { first, second } => {
            let first = Location::of(text, locate(first).unwrap_or_default().start);
            error.with_cause(Cause::SecondStart(first)).moved_to(bytes(second))
        }
    };
    if let Some(question) = options.legend.as_ref().and_then(|legend| sheet.ask_about_keys(legend)) {
        return Err(question);
    }
    // The editor may have saved such a legend, and a file that was saved must open.
    let stated = sheet
        .settings
        .iter()
        .filter_map(|(_, settings)| settings.legend.as_deref())
        .filter(|_| options.legend.is_none());
    let shut = stated.filter_map(|legend| sheet.ask_about_keys(legend)).next();
    sheet.warnings.extend(shut.map(|question| question.to_string()));
    let cells = Arc::new(std::mem::take(&mut sheet.cells));
    let Meanings { rules, legend, reading } = sheet.meanings(&cells, options).map_err(placed)?;
    let legend = options.legend.clone().or(legend).map(Arc::new);
    let maps = Maps { sheet, cells, options: options.clone(), rules, legend };
    let (mut file, mut ends) = (MapFile { form: maps.sheet.form, ..MapFile::of([]) }, Vec::new());
    for (case, made) in (1..).zip(maps.made()) {
        let MadeCase { grid, captions, rule } = made.map_err(|fault| placed(fault).in_case(case))?;
        ends.extend(Some(rule).filter(|rule| *rule != EndsRule::Given && !ends.contains(rule)));
        for warning in warnings(&grid, case) {
            file.warning_count += 1;
            file.warnings.extend((file.warnings.len() < KEPT).then(warning));
        }
        if case <= KEPT || !options.streams {
            file.cases.push(Arc::new(Map::from(grid).captioned(captions)));
        }
    }
    let cases = maps.sheet.cases.len();
    let only = file.cases[0].grid().filter(|_| cases == 1);
    let ends = ends.into_iter().map(|rule| t!("read-ends", rule = <&str>::from(rule)));
    let ends = ends.map(|ends| match only.and_then(|grid| Some((grid, grid.goal()?))) {
        Some((grid, goal)) => t!("read-path", ends, goal = grid.label(goal), start = grid.label(grid.start())),
        None => ends,
    });
    let mv = maps.sheet.cases.iter().find_map(|case| if let Opening::Mv(mv) = case.opening { Some(mv) } else { None });
    let unused = mv.filter(|_| !rules.has_mv()).map(|number| t!("note-unused", number = number.to_string()));
    let floors = maps.sheet.cases[0].opening.floors().filter(|_| maps.sheet.settings[0].1.is_silent_on_floors());
    let blocks = maps.sheet.cases.iter().any(|case| case.opening == Opening::Block) && options.blocks.is_none();
    let parts = reading
        .into_iter()
        .chain(maps.sheet.notes.iter().cloned())
        .chain(unused)
        .chain(floors.map(|floors| t!("note-floors", floors)))
        .chain(blocks.then(|| t!("note-blocks", cases)));
    file.reading = clauses(parts.chain(ends));
    file.warning_count += maps.sheet.warnings.len();
    file.warnings.splice(0..0, maps.sheet.warnings.iter().cloned());
    file.stated_costs = maps.sheet.stated_costs.clone().into();
    file.texts = maps.sheet.texts.clone().into();
    file.all = (cases > file.cases.len()).then(|| Arc::new(maps));
    Ok(file)
}

/// What is odd about a map, though it changes no question. Each is put into words only if it is shown.
fn warnings(map: &Grid, case: usize) -> impl Iterator<Item = impl FnOnce() -> String> {
    let walled = |ends: &[Cell]| ends.iter().copied().find(|&cell| map.terrain(cell).cost.is_none());
    let monster = Some(map.start()).filter(|&start| map.kind(start) == Kind::Monster);
    let odd = [
        ("monster", monster),
        ("start", walled(map.starts())),
        ("goal", walled(map.goals()).filter(|_| map.layer_rules().breaks.is_none())),
    ];
    odd.into_iter().filter_map(move |(name, cell)| {
        cell.map(|cell| {
            move || {
                let cell = map.label(cell);
                if name == "monster" { t!("monster-on-start", case, cell) } else { t!("end-in-wall", case, name, cell) }
            }
        })
    })
}

impl Maps {
    pub(in crate::map) fn len(&self) -> usize {
        self.sheet.cases.len()
    }

    /// Every case was made once when the file was read, so none fails now.
    pub(in crate::map) fn iter(&self) -> impl Iterator<Item = Arc<Map>> {
        self.made().flatten().map(|made| Arc::new(Map::from(made.grid).captioned(made.captions)))
    }

    fn made(&self) -> impl Iterator<Item = Result<MadeCase, ReadError>> {
        let (mut headers, mut changes) = (self.sheet.headers.iter().peekable(), self.sheet.settings.iter().peekable());
        let (mut end, mut settings, mut last) = (0, &*self.sheet.settings[0].1, None::<(usize, Rows, Arc<Tileset>)>);
        self.sheet.cases.iter().enumerate().map(move |(number, &case)| {
            let first = if let Opening::Shared(first) = case.opening { first as usize } else { end };
            end = first + case.size().area();
            settings = changes.next_if(|(from, _)| *from == number).map_or(settings, |(_, new)| new);
            let header = headers.next_if(|(own, _)| *own == number).map(|(_, header)| header);
            let source = CaseSource { case, cells: first..end, header, settings };
            let (cells, tileset) = match last.take() {
                Some((shared, cells, tileset)) if shared == first => (cells, tileset),
                _ if self.rules.is_judged() => self.judged(&source)?,
                last => self.grid(&source, last.map(|(.., tileset)| tileset))?,
            };
            if !self.rules.is_judged() {
                last = Some((first, cells.clone(), Arc::clone(&tileset)));
            }
            let captions = header.map(Header::titled_captions).unwrap_or_default();
            let mut grid = Grid { cells, tileset, task: Task::default() };
            let rule = self.task(&mut grid, &source)?;
            grid.check_task().map_err(Cause::Task)?;
            Ok(MadeCase { grid, captions, rule })
        })
    }

    /// The case's cells under a judge's legend, with the header's terrains.
    fn judged(&self, source: &CaseSource<'_>) -> Result<(Rows, Arc<Tileset>), ReadError> {
        let (sheet, mut tileset) = (&self.sheet, Tileset::built_in(self.rules));
        let ids = &self.cells[source.cells.clone()];
        let own = source.header.iter().flat_map(|header| &header.terrains).map(|terrain| terrain.value.clone());
        let is_used = |terrain: &Definition| {
            terrain.symbol.ascii_id().is_some_and(|id| tileset.get(id).is_none() && sheet.symbols.has(id as u8))
        };
        let moving_ai =
            (sheet.form == Form::MovingAi).then(Definition::moving_ai).into_iter().flatten().filter(is_used);
        let blocked = |terrain: Definition| {
            if terrain.meaning == Meaning::Water { Definition { meaning: Meaning::Wall, ..terrain } } else { terrain }
        };
        let terrains: Vec<Definition> = moving_ai.map(blocked).chain(own).collect();
        if !terrains.is_empty() {
            let mut legend = Legend::built_in(self.rules);
            for terrain in terrains {
                legend.define(terrain);
            }
            tileset = Tileset::whole(legend);
        }
        if sheet.symbols.all.iter().all(|symbol| symbol.ascii_id().is_some_and(|id| tileset.get(id).is_some())) {
            return Ok((Rows::within(Arc::clone(&self.cells), source.cells.start, source.case.size()), tileset));
        }
        let folded = source.cells.clone().zip(ids).map(|(cell, &id)| {
            let (symbol, found) = (sheet.symbols.get(id), judges_id(&tileset, id).and_then(|id| tileset.get(id)));
            let is_custom =
                |capital: &crate::map::Terrain| tileset.legend.custom().any(|custom| custom.symbol == capital.symbol);
            match found {
                Some(capital)
                    if capital.id != id
                        && capital.kind != Kind::You
                        && source.header.is_some_and(|header| header.has_small_letters)
                        && !is_custom(capital) =>
                {
                    Err(Cause::SmallLetter { symbol, capital: capital.symbol, terrain: capital.name() }
                        .on(Place::Cell(cell)))
                }
                Some(terrain) => Ok(terrain.id),
                None => {
                    let cause =
                        Cause::UnknownSymbol { symbol, rules: self.rules, allowed: tileset.symbols().collect() };
                    let is_chess = !self.rules.has_mv() && judges_id(&Tileset::built_in(Rules::Chess), id).is_some();
                    Err(cause.on(Place::Cell(cell)).help(if is_chess {
                        Help::ChessSymbol
                    } else {
                        Help::UnknownSymbol
                    }))
                }
            }
        });
        Ok((Rows::new(folded.collect::<Result<_, _>>()?, source.case.size()), tileset))
    }

    /// The case's cells under a grid's legend. The tileset of the `last` case serves if it has the same symbols.
    fn grid(&self, source: &CaseSource<'_>, last: Option<Arc<Tileset>>) -> Result<(Rows, Arc<Tileset>), ReadError> {
        let (sheet, ids) = (&self.sheet, &self.cells[source.cells.clone()]);
        let own = source.settings.legend.as_ref().filter(|_| self.options.legend.is_none());
        let legend = own.or(self.legend.as_ref()).cloned().unwrap_or_else(|| Arc::new(Legend::built_in(Rules::Grid)));
        let (mut symbols, mut renumbered) = (Vec::new(), Vec::new());
        if ids.len() == self.cells.len() {
            symbols.clone_from(&sheet.symbols.all);
        } else {
            // A map numbers only its own symbols.
            let (mut new_ids, mut others) = (vec![None::<SymbolId>; sheet.symbols.limit()], FIRST_OTHER_ID..);
            for &id in ids {
                new_ids[usize::from(id)].get_or_insert_with(|| {
                    symbols.push(sheet.symbols.get(id));
                    if id < FIRST_OTHER_ID { id } else { others.next().unwrap_or(id) }
                });
            }
            renumbered.extend(
                ids.iter().filter(|_| others.start > FIRST_OTHER_ID).filter_map(|&id| new_ids[usize::from(id)]),
            );
        }
        if symbols.iter().any(|&symbol| legend.meaning(symbol).is_none()) {
            let is_lacking = |&id: &SymbolId| legend.meaning(sheet.symbols.get(id)).is_none();
            let place = Place::Cell(source.cells.start + ids.iter().position(is_lacking).unwrap_or(0));
            return Err(sheet.ask_legend(&self.cells, &legend, &self.options).moved_to(place));
        }
        let last = last.filter(|last| Arc::ptr_eq(&last.legend, &legend) && last.symbols().eq(symbols.iter().copied()));
        let size = source.case.size();
        let cells = if renumbered.is_empty() {
            Rows::within(Arc::clone(&self.cells), source.cells.start, size)
        } else {
            Rows::new(renumbered, size)
        };
        Ok((cells, last.unwrap_or_else(|| Tileset::new(legend, symbols))))
    }
}
