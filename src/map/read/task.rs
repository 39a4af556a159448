//! Settling what a case asks: its ends, its moves and its layers.

use super::header::{Given, Header};
use super::maps::{At, CaseSource, Maps, PlacedError};
use super::sheet::{Form, Opening};
use super::text::parse_spot;
use super::{Blocks, Choice, Doubt, EndsGuess, ReadError, ReadOptions};
use crate::map::ends::EndsRule;
use crate::map::{Cell, Ends, LayerRules, MAX_MV, Map, Meaning, Moves, Size, Spot};
use crate::words::t;

impl Maps {
    /// Settles the task between the flags, the header, the size line and the map itself, in that order.
    pub(super) fn task(&self, map: &mut Map, source: &CaseSource<'_>) -> Result<EndsRule, PlacedError> {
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
