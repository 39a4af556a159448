//! Settling what a case asks: its ends, its moves and its layers.

use super::cause::{Cause, End, Help};
use super::error::Place;
use super::maps::{CaseSource, Maps};
use super::outline::header::{Given, Header};
use super::sheet::{Form, Opening};
use super::text::{folded, parse_spot};
use super::{Blocks, Choice, Doubt, EndsGuess, ReadError, ReadOptions};
use crate::map::grid::ends::{EndsRule, EndsSearch};
use crate::map::{Cell, Ends, Grid, LayerRules, MAX_MV, Meaning, Moves, Size, Spot};

/// The ends that the flags, the header or the format give. An empty list of goals asks for the cost of every cell.
struct GivenEnds {
    starts: Option<Ends>,
    goals: Option<Ends>,
}

pub(super) fn ask_about_blocks(place: Place) -> ReadError {
    let choices = [Blocks::One, Blocks::Cases, Blocks::Floors].map(Choice::Blocks);
    Cause::BlocksUncertain.on(place).asking(Doubt::between(choices, Choice::Blocks(Blocks::One)))
}

impl Maps {
    /// Settles the task between the flags, the header, the size line and the map itself, in that order.
    pub(super) fn task(&self, map: &mut Grid, source: &CaseSource<'_>) -> Result<EndsRule, ReadError> {
        let (options, first, opening) = (&self.options, source.cells.start, source.case.opening);
        let blocks = options.blocks.or(source.settings.blocks);
        if opening == Opening::Block && blocks.is_none() && map.marks(Meaning::Start).is_empty() {
            return Err(ask_about_blocks(Place::Cell(first)));
        } else if opening.floors().is_none() && blocks == Some(Blocks::Floors) {
            return Err(Cause::FloorsNeedText.into());
        }
        map.task.limit = source.header.and_then(|header| header.limit);
        if self.rules.is_judged() && (map.task.limit.is_some() || opening.floors().is_some()) {
            return Err(Cause::JudgeHasNoLimit(self.rules).into());
        } else if !self.rules.is_judged() {
            let filed = source.settings.moves.or((self.sheet.form == Form::MovingAi).then_some(Moves::Octile));
            map.task.moves = options.moves.or(filed).unwrap_or_default();
            map.task.layers = LayerRules { floors: opening.floors(), ..options.layers.or(source.settings.layers) };
            map.task.counts_start = options.counts_start || source.settings.counts_start;
        }
        let mv = if let Opening::Mv(mv) = opening { Some(mv) } else { None };
        let given = given_ends(map, source.header, options, mv, first)?;
        if let Some(pair) = self
            .sheet
            .pairs
            .first()
            .filter(|_| given.starts.is_none() && given.goals.is_none() && options.guess.is_none())
        {
            let error = if self.rules.has_mv() { Cause::StrayNumbers.into() } else { self.ask_about_pairs(map.size()) };
            return Err(error.moved_to(Place::Bytes(pair.place.clone())));
        }
        self.place_ends(map, given)
    }

    fn place_ends(&self, map: &mut Grid, GivenEnds { starts, goals }: GivenEnds) -> Result<EndsRule, ReadError> {
        let (form, guess) = (self.sheet.form, self.options.guess);
        if self.rules.has_mv() || self.rules.is_judged() && form != Form::MovingAi {
            map.place_in_corners(starts, goals);
            return Ok(EndsRule::Given);
        }
        let given: Vec<Cell> = [&starts, &goals].into_iter().flatten().flat_map(|ends| ends.to_vec()).collect();
        let gaps = (form == Form::Picture).then(|| map.close_margin(&given)).flatten();
        let search = if matches!(form, Form::Picture | Form::MovingAi) || guess == Some(EndsGuess::Area) {
            EndsSearch::GapsOrArea
        } else if self.options.has_ends_in_corners {
            EndsSearch::Nowhere
        } else {
            EndsSearch::Gaps
        };
        let rule = map.place_ends(starts.clone(), goals.clone(), gaps, search);
        if self.rules.is_judged() {
            map.task.starts = map.starts().first().copied().into_iter().collect();
            map.task.goals = map.goal().into_iter().collect();
        }
        if let Some(rule) = rule {
            return Ok(rule);
        } else if guess.is_some() {
            map.place_in_corners(starts, goals);
            return Ok(EndsRule::Corners);
        }
        let lacking = match (starts, goals.is_some() || !map.marks(Meaning::Goal).is_empty()) {
            (Some(_), _) => End::Goal,
            (None, true) => End::Start,
            (None, false) => End::Both,
        };
        let doubt =
            Doubt::between([EndsGuess::Area, EndsGuess::Corners].map(Choice::Guess), Choice::Guess(EndsGuess::Corners));
        Err(ReadError::from(Cause::EndsUncertain(lacking)).asking(doubt).help(Help::Ends(lacking)))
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
        ReadError::from(Cause::PairsUncertain)
            .asking(Doubt::between(choices, Choice::Guess(EndsGuess::Corners)))
            .help(Help::Pairs)
    }
}

/// A new map with what `options` say of its task.
pub(crate) fn with_options(mut map: Grid, options: &ReadOptions) -> Result<Grid, ReadError> {
    options.check_for_grid()?;
    let mv = map.mv();
    map.task.layers = options.layers;
    let GivenEnds { starts, goals } = given_ends(&mut map, None, options, mv, 0)?;
    map.task.moves = options.moves.unwrap_or_default();
    map.task.counts_start = options.counts_start;
    map.task.starts = starts.unwrap_or(map.task.starts);
    map.task.goals = goals.unwrap_or(map.task.goals);
    map.check_task().map_err(Cause::Task)?;
    Ok(map)
}

/// Sets the start and the MV of a War Chess map. `listed` is the MV on its size line, and its cells begin at `first`.
fn settle_chess(
    map: &mut Grid,
    header: Option<&Header>,
    options: &ReadOptions,
    listed: Option<u32>,
    first: usize,
) -> Result<(), ReadError> {
    let (you, size) = (map.marks(Meaning::Start), map.size());
    let end = header.and_then(|header| header.starts.iter().chain(&header.goals).next());
    let mv = options.mv.or(header.and_then(|header| header.mv.as_ref()).map(|mv| mv.value)).or(listed);
    match (&you[..], end, mv) {
        ([], ..) => Err(Cause::NoStart.on(Place::Cell(first)).help(Help::NoStart)),
        ([one, other, ..], ..) => {
            let place = Place::SecondCell { first: first + size.index(*one), second: first + size.index(*other) };
            Err(Cause::SecondStart(Default::default()).on(place).help(Help::SecondStart))
        }
        (_, Some(end), _) => Err(Cause::FixedEnds.on(Place::Bytes(end.place.clone()))),
        _ if options.has_start() || options.has_goal() => Err(Cause::FixedEndsFlag.into()),
        (.., None) => Err(Cause::NoMv.on(Place::Cell(first)).help(Help::NoMv)),
        (.., Some(mv)) if mv > MAX_MV => Err(Cause::MvFlagOverLimit.into()),
        _ => {
            map.task.mv = mv;
            map.task.starts = you;
            Ok(())
        }
    }
}

/// Gives the ends that the flags or the header name, and settles War Chess, which takes none.
fn given_ends(
    map: &mut Grid,
    header: Option<&Header>,
    options: &ReadOptions,
    mv: Option<u32>,
    first: usize,
) -> Result<GivenEnds, ReadError> {
    if map.rules().has_mv() {
        return settle_chess(map, header, options, mv, first).map(|()| GivenEnds { starts: None, goals: None });
    }
    let own = header.filter(|_| options.legend.is_none());
    if let Some(mv) = own.and_then(|header| header.mv.as_ref()) {
        return Err(Cause::NeedlessMv.on(Place::Bytes(mv.place.clone())));
    } else if options.mv.is_some() {
        return Err(Cause::NeedlessMvFlag.into());
    } else if let Some(terrain) = own.and_then(|header| header.terrains.first()).filter(|_| !map.rules().is_judged()) {
        return Err(Cause::NeedlessTerrain.on(Place::Bytes(terrain.place.clone())));
    }
    let (starts, goals) = header.map_or((&[][..], &[][..]), |header| (&header.starts, &header.goals));
    let goals = if options.layers.wants_keys { &[] } else { goals };
    let wants_keys =
        options.wants_keys() || !options.has_goal() && goals.iter().any(|goal| folded(&goal.value) == "keys");
    let starts = cells(map, End::Start, &options.start_names, options.starts.as_deref(), starts)?;
    let goals = cells(map, End::Goal, &options.goal_names, options.goals.as_deref(), goals)?;
    map.task.layers.wants_keys = wants_keys;
    match goals {
        Some(goals) if wants_keys && !goals.is_empty() => Err(Cause::KeysOrGoal.into()),
        goals => Ok(GivenEnds { starts, goals: goals.or(wants_keys.then_some(Ends::None)) }),
    }
}

/// The cells of one `end`: by the `typed` flags, by the library's `cells`, or else by what is `filed` in the header.
fn cells(
    map: &Grid,
    end: End,
    typed: &[String],
    cells: Option<&[Cell]>,
    filed: &[Given<String>],
) -> Result<Option<Ends>, ReadError> {
    let (spots, place): (Vec<Spot>, Place) = match (typed, cells, filed) {
        ([], None, []) => return Ok(None),
        ([], None, [first, ..]) => {
            let is_cell = |given: &&Given<String>| {
                end == End::Start || !["none", "keys"].contains(&folded(&given.value).as_str())
            };
            let spot = |given: &Given<String>| {
                parse_spot(&given.value).ok_or_else(|| Cause::BadCell.on(Place::Bytes(given.place.clone())))
            };
            (filed.iter().filter(is_cell).map(spot).collect::<Result<_, _>>()?, Place::Bytes(first.place.clone()))
        }
        ([], Some(cells), _) => {
            let spot =
                |&cell: &Cell| if map.size().contains(cell) { map.spot(cell) } else { Spot { floor: None, cell } };
            (cells.iter().map(spot).collect(), Place::File)
        }
        _ => (typed.iter().filter_map(|name| parse_spot(name)).collect(), Place::File),
    };
    let ends: Ends = spots.iter().filter_map(|&spot| map.cell_at(spot)).collect();
    match spots.iter().find(|&&spot| map.cell_at(spot).is_none()) {
        Some(spot) => {
            Err(Cause::EndOutside { end, cell: format!("({spot})"), last: map.label(map.size().last()) }.on(place))
        }
        None if ends.len() != 1 && map.rules().is_judged() => Err(Cause::OneEndOnly(end).on(place)),
        None => Ok(Some(ends).filter(|ends| end == End::Goal || !ends.is_empty())),
    }
}
