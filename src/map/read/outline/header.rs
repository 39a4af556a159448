//! The `key: value` lines above a case.

use std::ops::Range;
use std::sync::Arc;

use crate::map::graph::MAX_DECIMALS;
use crate::map::read::cause::{Cause, Help};
use crate::map::read::statement::Statement;
use crate::map::read::text::{Quote, after, folded, is_separator, number, parse_cell, range_of, unquoted, words};
use crate::map::read::weight::Weight;
use crate::map::read::{Blocks, Format, ReadError};
use crate::map::{
    Captions, Cell, Definition, EdgeForm, LayerRules, Legend, MAX_MV, MAX_SETTING, Meaning, Moves, Name, Rules, Symbol,
    TimeLimit,
};

const MAX_TERRAIN_COST: u16 = 99;
/// A node that is placed further out than this could not be drawn.
pub(in crate::map) const MOST_PLACE: usize = 99;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::Display)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Key {
    Title,
    Note,
    TitleZh,
    NoteZh,
    Rules,
    Format,
    CountFrom,
    Start,
    Goal,
    Mv,
    Terrain,
    Legend,
    Moves,
    BreakWalls,
    TurnCost,
    Facing,
    Fuel,
    Blocks,
    CountStart,
    Edges,
    NoEdge,
    At,
    Estimate,
    Limits,
    Answer,
    NoPath,
    NegativeCycle,
}

impl Key {
    pub(in crate::map::read) fn named(name: &str) -> Option<Self> {
        folded(name).parse().ok()
    }

    pub(in crate::map::read) fn is_caption(self) -> bool {
        matches!(self, Self::Title | Self::Note | Self::TitleZh | Self::NoteZh)
    }

    /// Whether it says something about the whole problem, and nothing about one map.
    pub(in crate::map::read) fn is_of_statement(self) -> bool {
        matches!(self, Self::Limits | Self::Answer | Self::NoPath | Self::NegativeCycle)
    }

    pub(in crate::map::read) fn is_for_graphs(self) -> bool {
        matches!(self, Self::Edges | Self::NoEdge | Self::At | Self::Estimate)
    }

    pub(in crate::map::read) fn is_for_grids(self) -> bool {
        let is_for_both = matches!(self, Self::Rules | Self::Format | Self::CountFrom | Self::Start | Self::Goal);
        !self.is_caption() && !self.is_of_statement() && !self.is_for_graphs() && !is_for_both
    }

    /// Whether the editor writes it anew when it saves a case. The keys of the file's layout stay as they are.
    pub(in crate::map::read) fn is_rewritten(self) -> bool {
        !self.is_caption() && !self.is_of_statement() && !matches!(self, Self::Format | Self::CountFrom)
    }

    fn may_repeat(self) -> bool {
        use Key::*;
        matches!(self, Note | NoteZh | TitleZh | Start | Goal | Terrain | At | Estimate | NoEdge)
    }
}

/// A value, and where the file gave it.
#[derive(Clone, Debug)]
pub(in crate::map::read) struct Given<T> {
    pub value: T,
    pub place: Range<usize>,
}

/// What a line such as `at: A 0,2` says about one node.
#[derive(Clone, Debug)]
pub(in crate::map::read) struct OfNode<T> {
    pub node: Given<String>,
    pub value: T,
}

/// What has been said about one case alone.
#[derive(Clone, Debug, Default)]
pub(in crate::map::read) struct Header {
    /// Every key that it has, in order.
    pub keys: Vec<Given<Key>>,
    pub captions: Captions,
    /// The words of a line above the case, which are its title unless it has a `title:`.
    pub heading: Option<String>,
    pub rules: Option<Given<Rules>>,
    pub mv: Option<Given<u32>>,
    pub terrains: Vec<Given<Definition>>,
    /// Whether a terrain was declared in lower case, so that the map's other small letters may be terrains too.
    pub has_small_letters: bool,
    /// The ends as they were typed: cells of a grid, or names of nodes.
    pub starts: Vec<Given<String>>,
    pub goals: Vec<Given<String>>,
    pub placements: Vec<OfNode<Cell>>,
    pub estimates: Vec<OfNode<Weight>>,
    /// No key gives this. It comes from a field of the format.
    pub limit: Option<TimeLimit>,
}

/// What a header says for its own case and for those that follow.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Settings {
    /// A new legend ends the `moves`, the `layers` and `counts_start` that were given with the one before.
    pub legend: Option<Arc<Legend>>,
    pub moves: Option<Moves>,
    pub layers: LayerRules,
    pub counts_start: bool,
    pub blocks: Option<Blocks>,
    pub format: Option<Format>,
    pub count_from: Option<u8>,
    pub edges: Option<EdgeForm>,
    pub no_edge: Vec<String>,
    /// Only the first header may give this.
    pub statement: Statement,
}

impl Settings {
    /// These settings, and after them the `new` ones of the next header.
    pub(super) fn followed_by(&self, new: Self) -> Self {
        let kept = if new.legend.is_some() { &Self::default() } else { self };
        Self {
            legend: new.legend.or(kept.legend.clone()),
            moves: new.moves.or(kept.moves),
            layers: new.layers.or(kept.layers),
            counts_start: new.counts_start || kept.counts_start,
            blocks: new.blocks.or(self.blocks),
            format: new.format.or(self.format.clone()),
            count_from: new.count_from.or(self.count_from),
            edges: new.edges.or(self.edges),
            no_edge: if new.no_edge.is_empty() { self.no_edge.clone() } else { new.no_edge },
            statement: self.statement.or(&new.statement),
        }
    }

    /// Whether they hold something that only `grid` rules have. A judge's rows may be parted into blocks too.
    pub(in crate::map::read) fn ask_for_grid(&self) -> bool {
        self.legend.is_some()
            || self.moves.is_some()
            || self.layers != LayerRules::default()
            || self.counts_start
            || self.blocks == Some(Blocks::Floors)
    }

    /// Whether neither `blocks` nor a format has said if the map has floors.
    pub(in crate::map::read) fn is_silent_on_floors(&self) -> bool {
        self.blocks.is_none() && self.format.is_none()
    }

    pub(in crate::map::read) fn ask_for_graph(&self) -> bool {
        self.edges.is_some() || !self.no_edge.is_empty() || self.format.as_ref().is_some_and(Format::is_for_graphs)
    }

    /// Takes the `value` of a key that holds from here on. Any other key is left alone.
    pub(super) fn set(&mut self, key: Key, value: &str) -> Result<(), Cause> {
        let bare = value.trim_matches(is_separator);
        let printed = bare.trim_matches('"');
        let setting = || {
            let given = number(bare).and_then(|number| u32::try_from(number).ok());
            given.filter(|&number| number <= MAX_SETTING).ok_or(Cause::BadSetting)
        };
        match key {
            Key::Legend => self.legend = Some(Arc::new(value.parse().map_err(Cause::BadLegend)?)),
            Key::Moves => self.moves = Some(folded(bare).parse().map_err(|_| Cause::BadMoves)?),
            Key::BreakWalls => self.layers.breaks = Some(setting()?),
            Key::TurnCost => self.layers.turn_cost = Some(setting()?),
            Key::Fuel => self.layers.fuel = Some(setting()?),
            Key::Facing => self.layers.facing = Some(folded(bare).parse().map_err(|_| Cause::BadFacing)?),
            Key::Blocks => self.blocks = Some(folded(bare).parse().map_err(|_| Cause::BadBlocks)?),
            Key::Edges => self.edges = Some(folded(bare).parse().map_err(|_| Cause::BadEdges)?),
            Key::Format => self.format = Some(bare.parse().map_err(Cause::BadFormat)?),
            Key::Limits => self.statement.limits = bare.parse().map_err(Cause::BadLimits)?,
            Key::Answer => self.statement.printing.answer = Some(printed.parse().map_err(Cause::BadAnswer)?),
            Key::NoPath => self.statement.printing.no_path = Some(printed.to_owned()),
            Key::NegativeCycle => self.statement.printing.negative_cycle = Some(printed.to_owned()),
            Key::NoEdge => self.no_edge.extend(words(bare).map(str::to_owned)),
            Key::CountFrom => match number(bare) {
                Some(base @ (0 | 1)) => self.count_from = Some(base as u8),
                _ => return Err(Cause::BadCountFrom),
            },
            Key::CountStart => match folded(bare).as_str() {
                "yes" | "true" => self.counts_start = true,
                "no" | "false" => self.counts_start = false,
                _ => return Err(Cause::BadCountStart),
            },
            _ => {}
        }
        Ok(())
    }
}

impl Header {
    pub(in crate::map::read) fn has(&self, key: Key) -> bool {
        self.keys.iter().any(|given| given.value == key)
    }

    /// Whether nothing has been said, so that a case need not keep it.
    pub(in crate::map::read) fn is_empty(&self) -> bool {
        self.keys.is_empty()
            && self.heading.is_none()
            && self.starts.is_empty()
            && self.goals.is_empty()
            && self.limit.is_none()
            && self.captions == Captions::default()
    }

    /// Takes one line of the header. `name` and `value` are slices of `text`, and `plain` is the value's own text.
    pub(super) fn set(&mut self, text: &str, key: Key, name: &str, value: &str, plain: &str) -> Result<(), ReadError> {
        if !key.may_repeat() && self.has(key) {
            return Err(Cause::RepeatedKey(Quote::of(name)).at(text, name));
        }
        let (place, bare) = (range_of(text, name), value.trim_matches(is_separator));
        self.keys.push(Given { value: key, place: place.clone() });
        let end = || Given { value: unquoted(bare).to_owned(), place: range_of(text, value) };
        match key {
            Key::Title => self.captions.title = Some(plain.to_owned()),
            Key::TitleZh => self.captions.title_zh = Some(plain.to_owned()),
            Key::Note => self.captions.notes.push(plain.to_owned()),
            Key::NoteZh => self.captions.notes_zh.push(plain.to_owned()),
            Key::Start => self.starts.push(end()),
            Key::Goal => self.goals.push(end()),
            Key::At => self.placements.push(placement(text, bare).ok_or_else(|| Cause::BadPlace.at(text, value))?),
            Key::Estimate => {
                self.estimates.push(estimate(text, bare).ok_or_else(|| Cause::BadEstimate.at(text, value))?)
            }
            Key::Mv => self.mv = Some(Given { value: mv(text, bare)?, place }),
            Key::Rules => {
                let rules = Rules::ALL.into_iter().find(|rules| rules.name() == folded(bare));
                self.rules = Some(Given { value: rules.ok_or_else(|| Cause::BadRules.at(text, value))?, place });
            }
            Key::Terrain => {
                let terrain = terrain(text, value)?;
                if self.terrains.iter().any(|known| known.value.symbol == terrain.symbol) {
                    return Err(Cause::RepeatedKey(Quote::of(name)).at(text, name));
                }
                self.has_small_letters |= value.starts_with(char::is_lowercase);
                self.terrains.push(Given { value: terrain, place });
            }
            _ => {}
        }
        Ok(())
    }

    /// Version 2 of the format kept the Chinese title and note in comments.
    pub(super) fn comment(&mut self, line: &str) {
        match line.trim_start_matches('/').split_once(':').map(|(key, value)| (key.trim(), value.trim().to_owned())) {
            Some(("title-zh", title)) => self.captions.title_zh = Some(title),
            Some(("note-zh", note)) => self.captions.notes_zh.push(note),
            _ => self.captions.comments.push(line.to_owned()),
        }
    }

    /// Its captions, with its heading for a title if it has no other.
    pub(in crate::map::read) fn titled_captions(&self) -> Captions {
        Captions { title: self.captions.title.clone().or(self.heading.clone()), ..self.captions.clone() }
    }
}

pub(in crate::map::read) fn mv(text: &str, word: &str) -> Result<u32, ReadError> {
    let mv = number(word).and_then(|mv| u32::try_from(mv).ok()).filter(|&mv| mv <= MAX_MV);
    mv.ok_or_else(|| Cause::BadMv(Quote::of(word)).at(text, word))
}

/// Reads `NAME ROW,COL`. The name may hold spaces, so the place is the first ending of the line that is a cell.
fn placement(text: &str, value: &str) -> Option<OfNode<Cell>> {
    let mut splits = value.match_indices(is_separator).map(|(at, _)| value.split_at(at));
    let (name, cell) = splits.find_map(|(name, place)| Some((name, parse_cell(place)?)))?;
    let node = Given { value: unquoted(name).to_owned(), place: range_of(text, name) };
    (cell.row.max(cell.col) <= MOST_PLACE).then_some(OfNode { node, value: cell })
}

/// Reads `NAME VALUE`. The name may hold spaces, so the value is the last word.
fn estimate(text: &str, value: &str) -> Option<OfNode<Weight>> {
    let (name, word) = value.rsplit_once(is_separator)?;
    let name = name.trim_end_matches(|c: char| is_separator(c) || c == '=');
    let node = Given { value: unquoted(name).to_owned(), place: range_of(text, name) };
    let value = Weight::read(word).filter(|value| value.digits >= 0 && value.decimals <= MAX_DECIMALS)?;
    Some(OfNode { node, value: value.reduced() })
}

fn terrain(text: &str, value: &str) -> Result<Definition, ReadError> {
    let error = |cause: Cause, part: &str| cause.at(text, part).help(Help::Terrain);
    let mut words = words(value);
    let written = words.next().unwrap_or(value);
    let symbol = match *folded(written).to_uppercase().as_bytes() {
        [symbol] if symbol.is_ascii_graphic() && !b"YEP*:/".contains(&symbol) && value.starts_with(written) => symbol,
        _ => return Err(error(Cause::BadTerrainSymbol, written)),
    };
    let written = words.next().unwrap_or(after(value, value));
    let meaning = match number(written).and_then(|cost| u16::try_from(cost).ok()) {
        Some(1) => Meaning::Floor,
        Some(cost @ 2..=MAX_TERRAIN_COST) => Meaning::Cost(cost),
        _ if folded(written) == "blocked" => Meaning::Wall,
        _ => return Err(error(Cause::BadTerrainCost, written)),
    };
    let name = Some(after(value, written).trim_matches(is_separator)).filter(|name| !name.is_empty());
    Ok(Definition { symbol: Symbol::from(symbol), meaning, name: Some(Name::read(name.unwrap_or("terrain"))) })
}
