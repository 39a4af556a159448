//! Which rules a sheet follows and what its symbols mean, or what to ask where that is not certain.

use std::collections::BTreeMap;

use super::cause::{Cause, Help, MOST_LISTED};
use super::error::Place;
use super::propose::{self, Corner};
use super::sheet::{Form, Opening, Sheet};
use super::{Choice, Doubt, Field, ReadError, ReadOptions, picture};
use crate::map::legend::legend_flag;
use crate::map::{Definition, Legend, Meaning, Rules, Symbol, SymbolId, Tileset, YOU};
use crate::words::t;

/// A grid with no more different numbers than this may hold codes, and not costs.
const MOST_CODES: usize = 4;

pub(super) struct Meanings {
    pub rules: Rules,
    /// The legend for those cases to which neither a flag nor a header gives one.
    pub legend: Option<Legend>,
    /// How it was read, where the file did not say.
    pub reading: Option<String>,
}

/// The terrain of a judge's symbol, which may be in lower case.
pub(super) fn judges_id(tileset: &Tileset, id: SymbolId) -> Option<SymbolId> {
    tileset.get(u8::try_from(id).ok()?.to_ascii_uppercase().into()).map(|terrain| terrain.id).filter(|&id| id < 128)
}

impl Sheet {
    pub(super) fn meanings(&self, cells: &[SymbolId], options: &ReadOptions) -> Result<Meanings, ReadError> {
        let headers = || self.headers.iter().map(|(_, header)| header);
        let mut stated =
            headers().filter_map(|header| header.rules.as_ref()).filter(|_| options.implied_rules().is_none());
        let first = stated.next().map(|rules| rules.value);
        if let Some(other) = stated.find(|other| Some(other.value) != first) {
            return Err(Cause::TwoRuleSets.on(Place::Bytes(other.place.clone())));
        }
        let has_you = self.symbols.has(YOU) || self.symbols.has(b'y');
        let has_judges_header = headers().any(|header| !header.terrains.is_empty() || has_you && header.mv.is_some());
        let rules = options.implied_rules().or(first).or(match self.form {
            Form::Picture | Form::MovingAi => Some(Rules::Grid),
            _ if self.asks_for_grid() => Some(Rules::Grid),
            _ if self
                .settings
                .iter()
                .any(|(_, settings)| settings.format.as_ref().is_some_and(|format| format.has(&Field::Mv))) =>
            {
                Some(Rules::Chess)
            }
            _ if has_you && (has_judges_header || options.mv.is_some()) => Some(Rules::Chess),
            _ => has_judges_header.then_some(Rules::Princess),
        });
        let of =
            |rules: Rules, legend: Option<Legend>, reading: Option<String>| Ok(Meanings { rules, legend, reading });
        let is_covered =
            options.legend.is_some() || self.settings.first().is_some_and(|(_, settings)| settings.legend.is_some());
        match (rules, self.form) {
            (Some(rules), _) if rules.is_judged() || is_covered => return of(rules, None, None),
            (_, Form::MovingAi) => {
                let legend =
                    Legend::of(Definition::moving_ai().map(|definition| (definition.symbol, definition.meaning)));
                return of(
                    Rules::Grid,
                    Some(legend),
                    self.stated_costs.is_empty().then(|| t!("read-as-moving-ai", octile = options.moves.is_none())),
                );
            }
            (_, Form::Picture)
                if self.symbols.all.iter().all(|symbol| [Symbol::LIGHT, Symbol::DARK].contains(symbol)) =>
            {
                let legend = picture::by_lightness();
                return of(Rules::Grid, Some(legend.clone()), Some(t!("read-as-picture", legend)));
            }
            _ => {}
        }
        let judge = if has_you || self.has_count && self.has_unused_number { Rules::Chess } else { Rules::Princess };
        let looks_judged =
            rules.is_none() && self.form == Form::Text && (judge == Rules::Chess || self.looks_like_princess());
        let is_sized = self.cases.iter().all(|case| matches!(case.opening, Opening::Size | Opening::Mv(_)));
        let strangers = if looks_judged { self.strangers(cells, judge) } else { usize::MAX };
        match propose::certain(&self.symbols.all).filter(|_| strangers > 0 && !self.has_doubtful_spaces) {
            Some((legend, reading)) => of(Rules::Grid, Some(legend), Some(reading)),
            // One stray symbol in a judge's input is a slip, and gets that judge's error.
            None if strangers == 0 || strangers == 1 && is_sized => {
                of(judge, None, (!is_sized && !has_you).then(|| t!("read-as-princess")))
            }
            None => Err(self.ask_legend(cells, &Legend::built_in(Rules::Grid), options)),
        }
    }

    /// Whether it has something that no judge's map has: settings of `grid` rules, floors or a time limit.
    fn asks_for_grid(&self) -> bool {
        self.settings.iter().any(|(_, settings)| settings.ask_for_grid())
            || self.headers.iter().any(|(_, header)| header.limit.is_some())
            || self.cases.iter().any(|case| case.opening.floors().is_some())
    }

    /// Digits alone could be anything.
    fn looks_like_princess(&self) -> bool {
        b".Xx".iter().any(|&symbol| self.symbols.has(symbol)) && !self.is_unlike_judge && !self.has_unused_number
    }

    /// How many cells hold a symbol that a judge does not have, counted up to two.
    fn strangers(&self, cells: &[SymbolId], judge: Rules) -> usize {
        let tileset = Tileset::built_in(judge);
        let is_stranger = |id: SymbolId| judges_id(&tileset, id).is_none();
        let has_any = self.symbols.all.iter().any(|symbol| symbol.ascii_id().is_none_or(is_stranger));
        if has_any { cells.iter().filter(|&&id| is_stranger(id)).take(2).count() } else { 0 }
    }

    /// The question for the symbols that `known` lacks.
    pub(super) fn ask_legend(&self, cells: &[SymbolId], known: &Legend, options: &ReadOptions) -> ReadError {
        let is_unknown = known.definitions().is_empty() && !known.numbers;
        let sure = if is_unknown { propose::sure(&self.symbols.all) } else { known.clone() };
        let mut unsure: Vec<Symbol> =
            self.symbols.all.iter().copied().filter(|&symbol| sure.meaning(symbol).is_none()).collect();
        let tileset = Tileset::built_in(Rules::Princess);
        let is_stranger = |symbol: &Symbol| symbol.ascii_id().is_none_or(|id| judges_id(&tileset, id).is_none());
        let culprit = unsure
            .iter()
            .copied()
            .find(|symbol| self.symbols.has(b'.') && is_stranger(symbol))
            .or(unsure.first().copied());
        let place = Place::Cell(cells.iter().position(|&id| Some(self.symbols.get(id)) == culprit).unwrap_or(0));
        unsure.sort();

        let proposal = propose::likely(&sure, &self.counts(cells), self.corner(cells));
        let readings = if is_unknown { self.readings(cells, &proposal, options) } else { Vec::new() };
        let are_numbers = self.symbols.all.iter().all(|symbol| symbol.is_number());
        let size = self.cases[0].size();
        let cause = match () {
            _ if !is_unknown => Cause::LegendIncomplete(unsure.clone()),
            _ if self.has_doubtful_spaces => Cause::SpacesUncertain,
            _ if are_numbers => Cause::NumbersUncertain(size),
            _ => Cause::MeaningUncertain { size, symbols: unsure.clone() },
        };
        let is_princess = readings.contains(&Choice::Princess) && are_numbers;
        let stored = Some(Choice::Princess)
            .filter(|_| is_princess)
            .or((self.form == Form::Picture).then(|| Choice::Legend(picture::by_lightness())));
        // Costs or monsters is one question, and anything else is asked symbol by symbol.
        let is_listed = is_princess || unsure.is_empty();
        let proposed = (!is_princess).then_some(Choice::Proposal(proposal, None));
        let choices = proposed.into_iter().chain(readings).collect();
        let gaps = self.gaps_hint(&sure, &unsure);
        let error = cause.on(place).asking(Doubt {
            choices,
            unsure: if is_listed { Vec::new() } else { unsure },
            stored,
            ..Doubt::default()
        });
        gaps.into_iter().fold(error, ReadError::help)
    }

    /// The question, where the map has keys and doors, and by `legend` no key opens any of the doors.
    pub(super) fn ask_about_keys(&self, legend: &Legend) -> Option<ReadError> {
        let named = |meaning: Meaning| {
            legend.definitions().iter().filter(move |own| own.meaning == meaning).map(|own| own.symbol)
        };
        let letter = |symbol: Symbol| symbol.as_char().map(|c| c.to_ascii_lowercase());
        let opens_door = |key: Symbol| named(Meaning::Door).any(|door| letter(door) == letter(key));
        let keys: Vec<Symbol> = named(Meaning::Key).collect();
        let doors: Vec<Symbol> = named(Meaning::Door).filter(|door| self.symbols.all.contains(door)).collect();
        let (&key, &door) = keys.first().zip(doors.first()).filter(|_| !keys.iter().copied().any(opens_door))?;
        let mut walled = legend.clone();
        for door in named(Meaning::Door) {
            walled.set(door, Meaning::Wall);
        }
        let doubt = Doubt::between([Choice::ShutDoors(walled.clone())], Choice::ShutDoors(walled));
        let help = Help::RenameKey { key, door, letter: letter(door)? };
        Some(ReadError::from(Cause::KeysOpenNothing { keys, doors }).asking(doubt).help(help))
    }

    /// The whole readings that are worth offering: costs, monsters, or two symbols either way round.
    fn readings(&self, cells: &[SymbolId], proposal: &Legend, options: &ReadOptions) -> Vec<Choice> {
        let (all, costs) = (&self.symbols.all, Legend::of([(Symbol::Number(1), Meaning::Cost(1))]));
        let mut readings = Vec::new();
        if let [first, second] = all[..] {
            let is_first_wall =
                proposal.meaning(first) == Some(Meaning::Wall) || proposal.meaning(second) == Some(Meaning::Floor);
            let [wall, floor] = if is_first_wall { [first, second] } else { [second, first] };
            let ways = [[wall, floor], [floor, wall]]
                .map(|[wall, floor]| Legend::of([(wall, Meaning::Wall), (floor, Meaning::Floor)]));
            readings
                .extend(ways.map(Choice::Legend).into_iter().filter(|_| propose::sure(all).definitions().is_empty()));
        }
        if self.form == Form::Picture {
            readings.push(Choice::Legend(picture::by_lightness()));
        } else if all.iter().all(|&symbol| costs.meaning(symbol).is_some()) {
            let mut walled = costs.clone();
            walled.set(Symbol::Number(0), Meaning::Wall);
            let has_zero = all.contains(&Symbol::Number(0));
            readings.insert(if has_zero { readings.len() } else { 0 }, Choice::Legend(costs));
            if has_zero && all.len() > 2 {
                readings.push(Choice::Legend(walled));
            }
        }
        if options.implied_rules().is_none()
            && !self.asks_for_grid()
            && self.form == Form::Text
            && self.strangers(cells, Rules::Princess) == 0
        {
            // The editor once stored a map of monsters as a size line and its digits.
            let is_stored = self.cases.iter().all(|case| case.opening == Opening::Size);
            readings.insert(if is_stored { 0 } else { readings.len().min(1) }, Choice::Princess);
        }
        readings
    }

    /// The legend with a `?` for each symbol that is not sure, unless the whole readings say it all.
    fn gaps_hint(&self, sure: &Legend, unsure: &[Symbol]) -> Option<Help> {
        let mut sure = sure.clone();
        sure.numbers |= unsure.iter().filter(|&&symbol| Meaning::of_number(symbol).is_some()).count() > MOST_CODES;
        let gaps: Vec<String> = unsure
            .iter()
            .filter(|&&symbol| sure.meaning(symbol).is_none())
            .take(MOST_LISTED)
            .map(|symbol| format!("{symbol}=?"))
            .collect();
        let is_offered = self.symbols.all.len() == 2 && unsure.len() == 2;
        let flags = legend_flag(format!("{sure} {}", gaps.join(" ")).trim());
        (!gaps.is_empty() && !is_offered || self.has_doubtful_spaces).then_some(Help::LegendGaps(flags))
    }

    /// How often each symbol occurs in a case, on average.
    fn counts(&self, cells: &[SymbolId]) -> BTreeMap<Symbol, usize> {
        let mut counts = vec![0_usize; self.symbols.limit()];
        for &id in cells {
            counts[usize::from(id)] += 1;
        }
        let counted = (0..=SymbolId::MAX).zip(counts).filter(|&(_, count)| count > 0);
        counted.map(|(id, count)| (self.symbols.get(id), count.div_ceil(self.cases.len()))).collect()
    }

    fn corner(&self, cells: &[SymbolId]) -> Corner {
        let (size, first) = (self.cases[0].size(), cells[0]);
        let last = size.last();
        let mut border =
            size.cells().filter(|cell| cell.row == 0 || cell.col == 0 || cell.row == last.row || cell.col == last.col);
        let is_fence = last.row.min(last.col) > 1 && border.all(|cell| cells[size.index(cell)] == first);
        Corner { symbol: self.symbols.get(first), is_fence }
    }
}
