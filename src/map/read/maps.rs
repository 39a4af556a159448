//! Giving a sheet's cases their legends and their tasks.

use std::ops::Range;
use std::sync::Arc;

use super::header::{Given, Header};
use super::meanings::{Meanings, judges_id};
use super::sheet::{Case, Form, Held, Opening, Sheet};
use super::text::{Location, parse_spot};
use super::{Blocks, Choice, Doubt, EndsGuess, ReadError, ReadOptions};
use crate::map::ends::EndsRule;
use crate::map::symbol::FIRST_OTHER_ID;
use crate::map::{
    Cell, Definition, Ends, Kind, LayerRules, Legend, MAX_MV, Map, MapFile, Meaning, Moves, Rows, Rules, Size, Spot,
    SymbolId, Task, Tileset,
};
use crate::words::t;

/// So many cases and warnings are kept whole, even where the rest are streamed.
const KEPT: usize = 1000;

/// What an error is about.
#[derive(Clone, Debug)]
pub(super) enum At {
    File,
    Bytes(Range<usize>),
    /// The cell of this number in the sheet.
    Cell(usize),
    /// A second `Y`, and the first.
    SecondStart([usize; 2]),
}

/// An error that has yet to be given its line.
#[derive(Debug)]
pub(super) struct PlacedError {
    at: At,
    error: Box<ReadError>,
}

impl At {
    pub(super) fn with(self, error: ReadError) -> PlacedError {
        PlacedError { at: self, error: Box::new(error) }
    }

    pub(super) fn fault(self, cause: String) -> PlacedError {
        self.with(ReadError::new(cause))
    }
}

/// The maps of a sheet, made one at a time, so that a file of millions need not hold them all.
#[derive(Debug)]
pub(in crate::map) struct Maps {
    sheet: Sheet,
    /// The sheet's, which the maps share.
    cells: Arc<Vec<SymbolId>>,
    options: ReadOptions,
    rules: Rules,
    legend: Option<Arc<Legend>>,
}

/// One case of the sheet.
struct CaseSource<'a> {
    case: Case,
    cells: Range<usize>,
    header: Option<&'a Header>,
    held: Option<&'a Held>,
}

pub(super) fn file(
    mut sheet: Sheet,
    options: &ReadOptions,
    text: &str,
    locate: &dyn Fn(usize) -> Option<Range<usize>>,
) -> Result<MapFile, ReadError> {
    let placed = |PlacedError { at, mut error }: PlacedError| {
        let place = match at {
            At::File => None,
            At::Bytes(place) => Some(place),
            At::Cell(cell) => locate(cell),
            At::SecondStart([second, first]) => {
                let Location { line, column } = Location::of(text, locate(first).unwrap_or_default().start);
                error.cause = t!("second-start", line = line.to_string(), column = column.to_string());
                locate(second)
            }
        };
        place.into_iter().fold(*error, |error, place| error.placed(text, place))
    };
    let cells = Arc::new(std::mem::take(&mut sheet.cells));
    let Meanings { rules, legend, reading } = sheet.meanings(&cells, options).map_err(placed)?;
    let legend = options.legend.clone().or(legend).map(Arc::new);
    let maps = Maps { sheet, cells, options: options.clone(), rules, legend };
    let (mut file, mut ends) = (MapFile { form: maps.sheet.form, ..MapFile::of([]) }, Vec::new());
    for (case, made) in (1..).zip(maps.made()) {
        let (map, rule) = made.map_err(|fault| placed(fault).in_case(case))?;
        ends.extend(Some(rule).filter(|rule| *rule != EndsRule::Given && !ends.contains(rule)));
        for warning in warnings(&map, case) {
            file.warning_count += 1;
            file.warnings.extend((file.warnings.len() < KEPT).then(warning));
        }
        file.cases.extend((case <= KEPT || !options.streams).then(|| Arc::new(map)));
    }
    let (first, cases) = (&file.cases[0], maps.sheet.cases.len());
    let ends = ends.into_iter().map(|rule| t!("read-ends", rule = <&str>::from(rule))).map(|ends| match first.goal() {
        Some(goal) if cases == 1 => t!("read-way", ends, goal = first.label(goal), start = first.label(first.start())),
        _ => ends,
    });
    let third = maps
        .sheet
        .cases
        .iter()
        .find_map(|case| if let Opening::SizeAnd(third) = case.opening { Some(third) } else { None });
    let unused = third.filter(|_| !rules.has_mv()).map(|third| t!("note-third", third = third.to_string()));
    let blocks = maps.sheet.cases.iter().any(|case| case.opening == Opening::Block) && options.blocks.is_none();
    let parts = reading
        .into_iter()
        .chain(maps.sheet.notes.iter().cloned())
        .chain(unused)
        .chain(blocks.then(|| t!("note-blocks", cases)));
    file.reading = parts.chain(ends).reduce(|first, next| t!("clauses", first, next));
    file.warning_count += maps.sheet.warnings.len();
    file.warnings.splice(0..0, maps.sheet.warnings.iter().cloned());
    file.stated_costs = maps.sheet.stated_costs.clone().into();
    file.all = (cases > file.cases.len()).then(|| Arc::new(maps));
    Ok(file)
}

/// What is odd about a map, though it changes no question. Each is put into words only if it is shown.
fn warnings(map: &Map, case: usize) -> impl Iterator<Item = impl FnOnce() -> String> {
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
        self.made().flatten().map(|(map, _)| Arc::new(map))
    }

    fn made(&self) -> impl Iterator<Item = Result<(Map, EndsRule), PlacedError>> {
        let (mut headers, mut helds) = (self.sheet.headers.iter().peekable(), self.sheet.held.iter().peekable());
        let (mut end, mut held, mut last) = (0, None, None::<(usize, Rows, Arc<Tileset>)>);
        self.sheet.cases.iter().enumerate().map(move |(number, &case)| {
            let first = if let Opening::Shared(first) = case.opening { first as usize } else { end };
            end = first + case.size().area();
            held = helds.next_if(|(from, _)| *from == number).map(|(_, held)| held).or(held);
            let header = headers.next_if(|(own, _)| *own == number).map(|(_, header)| header);
            let source = CaseSource { case, cells: first..end, header, held };
            let (cells, tileset) = match last.take() {
                Some((shared, cells, tileset)) if shared == first => (cells, tileset),
                _ if self.rules.is_judged() => self.judged(&source)?,
                last => self.grid(&source, last.map(|(.., tileset)| tileset))?,
            };
            if !self.rules.is_judged() {
                last = Some((first, cells.clone(), Arc::clone(&tileset)));
            }
            let captions = header.map(|header| {
                let title = header.captions.title.clone().or(header.heading.clone());
                crate::map::Captions { title, ..header.captions.clone() }
            });
            let captions = captions.filter(|captions| *captions != Default::default()).map(Arc::new);
            let mut map = Map { cells, tileset, task: Task::default(), captions, graph: None };
            let rule = self.task(&mut map, &source)?;
            map.check_task().map_err(|overflow| At::File.fault(overflow.to_string()))?;
            Ok((map, rule))
        })
    }

    /// The case's cells under a judge's legend, with the header's terrains.
    fn judged(&self, source: &CaseSource<'_>) -> Result<(Rows, Arc<Tileset>), PlacedError> {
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
            terrains.into_iter().for_each(|terrain| legend.define(terrain));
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
                    Err(At::Cell(cell).fault(t!(
                        "small-letter",
                        symbol,
                        capital = capital.symbol,
                        terrain = capital.name()
                    )))
                }
                Some(terrain) => Ok(terrain.id),
                None => {
                    let allowed: Vec<String> = tileset.symbols().map(|symbol| symbol.to_string()).collect();
                    let error = ReadError::new(t!(
                        "unknown-symbol",
                        symbol,
                        rules = self.rules.title(),
                        allowed = allowed.join(" ")
                    ));
                    let is_chess = !self.rules.has_mv() && judges_id(&Tileset::built_in(Rules::Chess), id).is_some();
                    Err(At::Cell(cell).with(error.help(if is_chess {
                        t!("chess-symbol-help")
                    } else {
                        t!("unknown-symbol-help")
                    })))
                }
            }
        });
        Ok((Rows::new(folded.collect::<Result<_, _>>()?, source.case.size()), tileset))
    }

    /// The case's cells under a grid's legend. The tileset of the `last` case serves if it has the same symbols.
    fn grid(&self, source: &CaseSource<'_>, last: Option<Arc<Tileset>>) -> Result<(Rows, Arc<Tileset>), PlacedError> {
        let (sheet, ids) = (&self.sheet, &self.cells[source.cells.clone()]);
        let own = source.held.and_then(|held| held.legend.as_ref()).filter(|_| self.options.legend.is_none());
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
            let at = At::Cell(source.cells.start + ids.iter().position(is_lacking).unwrap_or(0));
            return Err(PlacedError { at, ..sheet.ask_legend(&self.cells, &legend, &self.options) });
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

    /// Settles the task between the flags, the header, the size line and the map itself, in that order.
    fn task(&self, map: &mut Map, source: &CaseSource<'_>) -> Result<EndsRule, PlacedError> {
        let (options, sheet, first) = (&self.options, &self.sheet, source.cells.start);
        let blocks = options.blocks.or(source.held.and_then(|held| held.blocks));
        if source.case.opening == Opening::Block && blocks.is_none() && map.marks(Meaning::Start).is_empty() {
            let doubt = Doubt::between(
                [Blocks::One, Blocks::Cases, Blocks::Floors].map(Choice::Blocks),
                Choice::Blocks(Blocks::One),
            );
            return Err(At::Cell(first).with(ReadError::new(t!("blocks-uncertain")).asking(doubt)));
        }
        let filed = source.held.and_then(|held| held.moves).or((sheet.form == Form::MovingAi).then_some(Moves::Octile));
        map.task.moves = options.moves.or(filed).filter(|_| !self.rules.is_judged()).unwrap_or_default();
        let floors = if let Opening::Floors(floors) | Opening::BareFloors(floors) = source.case.opening {
            Some(floors)
        } else {
            None
        };
        if floors.is_none() && blocks == Some(Blocks::Floors) {
            return Err(At::File.fault(t!("floors-need-text")));
        }
        let filed = source.held.map(|held| held.layers).filter(|_| !self.rules.is_judged()).unwrap_or_default();
        map.task.layers = LayerRules { floors, ..options.layers.or(filed) };
        let third = if let Opening::SizeAnd(third) = source.case.opening { Some(third) } else { None };
        let [starts, goals] = given_ends(map, source.header, options, third, first)?;
        if let Some(pair) =
            sheet.pairs.first().filter(|_| starts.is_none() && goals.is_none() && options.guess.is_none())
        {
            let error = if self.rules.has_mv() {
                ReadError::new(t!("stray-numbers"))
            } else {
                self.ask_about_pairs(map.size())
            };
            return Err(At::Bytes(pair.place.clone()).with(error));
        }
        if self.rules.has_mv() || self.rules.is_judged() && sheet.form != Form::MovingAi {
            map.place_in_corners(starts, goals);
            return Ok(EndsRule::Given);
        }
        let given: Vec<Cell> = [&starts, &goals].into_iter().flatten().flat_map(|ends| ends.to_vec()).collect();
        let gaps = (sheet.form == Form::Picture).then(|| map.close_margin(&given)).flatten();
        let by_area = matches!(sheet.form, Form::Picture | Form::MovingAi) || options.guess == Some(EndsGuess::Area);
        let rule = map.place_ends(starts.clone(), goals.clone(), gaps, by_area);
        if self.rules.is_judged() {
            (map.task.starts, map.task.goals) =
                (map.starts().first().copied().into_iter().collect(), map.goal().into_iter().collect());
        }
        match (rule, options.guess) {
            (Some(rule), _) => Ok(rule),
            (None, Some(_)) => {
                map.place_in_corners(starts, goals);
                Ok(EndsRule::Corners)
            }
            (None, None) => {
                let (has_start, has_goal) = (starts.is_some(), goals.is_some() || !map.marks(Meaning::Goal).is_empty());
                let lacking = if has_start {
                    "goal"
                } else if has_goal {
                    "start"
                } else {
                    "both"
                };
                let doubt = Doubt::between(
                    [EndsGuess::Area, EndsGuess::Corners].map(Choice::Guess),
                    Choice::Guess(EndsGuess::Corners),
                );
                Err(At::File
                    .with(ReadError::new(t!("ends-uncertain", lacking)).asking(doubt).help(t!("ends-help", lacking))))
            }
        }
    }

    fn ask_about_pairs(&self, size: Size) -> ReadError {
        let counted_from = |base: usize| {
            let cell = |[row, col]: [usize; 2]| {
                Some(Cell::new(row.checked_sub(base)?, col.checked_sub(base)?)).filter(|&cell| size.contains(cell))
            };
            let mut cells = self.sheet.pairs.iter().map(|pair| cell(pair.numbers));
            Some(Choice::Ends {
                start: cells.next()??,
                goal: cells.next().map_or(Some(None), |goal| goal.map(Some))?,
                base,
            })
        };
        let choices = [0, 1].into_iter().filter_map(counted_from).chain([Choice::Guess(EndsGuess::Area)]);
        ReadError::new(t!("pairs-uncertain"))
            .asking(Doubt::between(choices, Choice::Guess(EndsGuess::Corners)))
            .help(t!("pairs-help"))
    }
}

/// A new map with what `options` say of its task.
pub(crate) fn with_options(mut map: Map, options: &ReadOptions) -> Result<Map, ReadError> {
    options.check()?;
    let mv = map.mv();
    map.task.layers = options.layers;
    let [starts, goals] = given_ends(&mut map, None, options, mv, 0).map_err(|fault| *fault.error)?;
    map.task.moves = options.moves.unwrap_or_default();
    map.task.starts = starts.unwrap_or(map.task.starts);
    map.task.goals = goals.unwrap_or(map.task.goals);
    map.check_task().map_err(|error| ReadError::new(error.to_string()))?;
    Ok(map)
}

/// Sets the MV, and gives the starts and the goals that the flags or the header name. The map's cells begin at `first`.
fn given_ends(
    map: &mut Map,
    header: Option<&Header>,
    options: &ReadOptions,
    third: Option<u32>,
    first: usize,
) -> Result<[Option<Ends>; 2], PlacedError> {
    let (rules, size) = (map.rules(), map.size());
    let [starts, goals] =
        [header.and_then(|header| header.starts.as_ref()), header.and_then(|header| header.goals.as_ref())];
    let mv = header.and_then(|header| header.mv.as_ref());
    if rules.has_mv() {
        let at_map = |cause: String, help: String| At::Cell(first).with(ReadError::new(cause).help(help));
        let you = map.marks(Meaning::Start);
        return match (starts.or(goals), options.mv.or(mv.map(|mv| mv.value)).or(third)) {
            _ if you.is_empty() => Err(at_map(t!("no-start"), t!("no-start-help"))),
            _ if you.len() > 1 => {
                let at = At::SecondStart([you[1], you[0]].map(|cell| first + size.index(cell)));
                Err(at.with(ReadError::new("").help(t!("second-start-help"))))
            }
            (Some(ends), _) => Err(At::Bytes(ends.place.clone()).fault(t!("fixed-ends"))),
            _ if options.starts.is_some() || options.goals.is_some() => Err(At::File.fault(t!("fixed-ends-flag"))),
            (_, None) => Err(at_map(t!("no-mv"), t!("no-mv-help"))),
            (_, Some(mv)) if mv > MAX_MV => Err(At::File.fault(t!("mv-flag-over-limit", limit = MAX_MV))),
            (_, mv) => {
                map.task.mv = mv;
                Ok([None, None]).inspect(|_| map.task.starts = you)
            }
        };
    }
    if let Some(mv) = mv.filter(|_| options.legend.is_none()) {
        return Err(At::Bytes(mv.place.clone()).fault(t!("needless-mv")));
    } else if options.mv.is_some() {
        return Err(At::File.fault(t!("needless-mv-flag")));
    } else if let Some(terrain) =
        header.and_then(|header| header.terrains.first()).filter(|_| !rules.is_judged() && options.legend.is_none())
    {
        return Err(At::Bytes(terrain.place.clone()).fault(t!("needless-terrain")));
    }
    let checked = |name: &str, names: &[String], flag: &Option<Vec<Cell>>, filed: Option<&Given<Vec<Spot>>>| {
        let (spots, at): (Vec<Spot>, At) = match (flag, filed) {
            _ if !names.is_empty() => (names.iter().filter_map(|name| parse_spot(name)).collect(), At::File),
            (Some(cells), _) => (
                cells
                    .iter()
                    .map(|&cell| if size.contains(cell) { map.spot(cell) } else { Spot { floor: None, cell } })
                    .collect(),
                At::File,
            ),
            (None, Some(filed)) => (filed.value.clone(), At::Bytes(filed.place.clone())),
            (None, None) => return Ok(None),
        };
        let ends: Ends = spots.iter().filter_map(|&spot| map.cell_at(spot)).collect();
        match spots.iter().find(|&&spot| map.cell_at(spot).is_none()) {
            Some(spot) => {
                Err(at.fault(t!("end-outside", name, cell = format!("({spot})"), last = map.label(size.last()))))
            }
            None if ends.len() != 1 && rules.is_judged() => Err(at.fault(t!("one-end-only", name))),
            None => Ok(Some(ends).filter(|ends| name == "goal" || !ends.is_empty())),
        }
    };
    let starts = checked("start", &options.start_names, &options.starts, starts)?;
    let goals = checked("goal", &options.goal_names, &options.goals, goals.filter(|_| !options.layers.wants_keys))?;
    let is_filed = options.goals.is_none() && header.is_some_and(|header| header.layers.wants_keys);
    map.task.layers.wants_keys = options.wants_keys() || is_filed;
    match (map.task.layers.wants_keys, goals) {
        (true, Some(goals)) if !goals.is_empty() => Err(At::File.fault(t!("keys-or-goal"))),
        (wants_keys, goals) => Ok([starts, goals.or(wants_keys.then_some(Ends::None))]),
    }
}
