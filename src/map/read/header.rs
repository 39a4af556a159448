//! The `key: value` lines above a case.

use std::ops::Range;

use super::Blocks;
use super::error::{ReadError, quoted};
use super::text::{after, folded, is_separator, number, parse_spot, range_of, words};
use crate::map::{
    Captions, Definition, LayerRules, Legend, MAX_MV, MAX_SETTING, Meaning, Moves, Name, Rules, Spot, Symbol,
};
use crate::words::t;

const MAX_TERRAIN_COST: u16 = 99;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
pub(super) enum Field {
    Title,
    Note,
    TitleZh,
    NoteZh,
    Rules,
    Mv,
    Terrain,
    Start,
    Goal,
    Legend,
    Moves,
    BreakWalls,
    TurnCost,
    Facing,
    Fuel,
    Blocks,
}

impl Field {
    pub(super) fn named(key: &str) -> Option<Self> {
        folded(key).parse().ok()
    }

    pub(super) fn is_caption(self) -> bool {
        matches!(self, Self::Title | Self::Note | Self::TitleZh | Self::NoteZh)
    }
}

/// A value, and where the file gave it.
#[derive(Clone, Debug)]
pub(super) struct Given<T> {
    pub value: T,
    pub place: Range<usize>,
}

/// What has been said about one case.
#[derive(Clone, Debug, Default)]
pub(super) struct Header {
    pub captions: Captions,
    /// The words of a line above it, which are its title unless it has a `title:`.
    pub heading: Option<String>,
    pub rules: Option<Given<Rules>>,
    pub mv: Option<Given<u32>>,
    pub terrains: Vec<Given<Definition>>,
    /// Whether a terrain was declared in lower case, so that the map's other small letters may be terrains too.
    pub has_small_letters: bool,
    pub starts: Option<Given<Vec<Spot>>>,
    pub goals: Option<Given<Vec<Spot>>>,
    pub legend: Option<Legend>,
    pub moves: Option<Moves>,
    pub layers: LayerRules,
    pub blocks: Option<Blocks>,
}

impl Header {
    /// `key` and `value` are slices of `text`.
    pub(super) fn set(&mut self, text: &str, field: Field, key: &str, value: &str) -> Result<(), ReadError> {
        let (fail, bare) = (|cause: String| ReadError::at(text, value, cause), value.trim_matches(is_separator));
        let (place, captions) = (range_of(text, key), &mut self.captions);
        // A spreadsheet quotes a line that has a comma or a quote in it, and doubles the quotes.
        let is_quoted = text[..place.start].ends_with('"');
        let caption = || if is_quoted { value.replace("\"\"", "\"") } else { value.to_owned() };
        let mut is_repeated = false;
        match field {
            Field::Title => is_repeated = captions.title.replace(caption()).is_some(),
            Field::TitleZh => captions.title_zh = Some(caption()),
            Field::Note => captions.notes.push(caption()),
            Field::NoteZh => captions.notes_zh.push(caption()),
            Field::Rules => {
                let value = Rules::OF_GRIDS.into_iter().find(|rules| rules.name() == folded(bare));
                is_repeated =
                    self.rules.replace(Given { value: value.ok_or_else(|| fail(t!("bad-rules")))?, place }).is_some();
            }
            Field::Mv => is_repeated = self.mv.replace(Given { value: mv(text, bare)?, place }).is_some(),
            Field::Terrain => {
                self.has_small_letters |= value.starts_with(char::is_lowercase);
                let value = terrain(text, value)?;
                is_repeated = self.terrains.iter().any(|known| known.value.symbol == value.symbol);
                self.terrains.push(Given { value, place });
            }
            Field::Start | Field::Goal => {
                let ends = if field == Field::Start { &mut self.starts } else { &mut self.goals };
                let ends = ends.get_or_insert(Given { value: Vec::new(), place: range_of(text, value) });
                self.layers.wants_keys |= field == Field::Goal && folded(bare) == "keys";
                if field == Field::Start || !["none", "keys"].contains(&&*folded(bare)) {
                    ends.value.push(parse_spot(value).ok_or_else(|| fail(t!("bad-cell")))?);
                }
            }
            Field::Legend => {
                let legend =
                    caption().parse().map_err(|error: crate::map::legend::LegendError| fail(error.to_string()))?;
                is_repeated = self.legend.replace(legend).is_some();
            }
            Field::BreakWalls | Field::TurnCost | Field::Fuel => {
                let own = match field {
                    Field::BreakWalls => &mut self.layers.breaks,
                    Field::TurnCost => &mut self.layers.turn_cost,
                    _ => &mut self.layers.fuel,
                };
                let given =
                    number(bare).and_then(|number| u32::try_from(number).ok()).filter(|&number| number <= MAX_SETTING);
                is_repeated = own.replace(given.ok_or_else(|| fail(t!("bad-setting", limit = MAX_SETTING)))?).is_some();
            }
            Field::Facing => {
                is_repeated =
                    self.layers.facing.replace(folded(bare).parse().map_err(|_| fail(t!("bad-facing")))?).is_some()
            }
            Field::Blocks => {
                is_repeated = self.blocks.replace(folded(bare).parse().map_err(|_| fail(t!("bad-blocks")))?).is_some()
            }
            Field::Moves => {
                is_repeated = self.moves.replace(folded(bare).parse().map_err(|_| fail(t!("bad-moves")))?).is_some()
            }
        }
        if is_repeated { Err(ReadError::at(text, key, t!("repeated-key", key = quoted(key)))) } else { Ok(()) }
    }

    /// Version 2 of the format kept the Chinese title and note in comments.
    pub(super) fn comment(&mut self, line: &str) {
        match line.trim_start_matches('/').split_once(':').map(|(key, value)| (key.trim(), value.trim().to_owned())) {
            Some(("title-zh", title)) => self.captions.title_zh = Some(title),
            Some(("note-zh", note)) => self.captions.notes_zh.push(note),
            _ => self.captions.comments.push(line.to_owned()),
        }
    }
}

pub(super) fn mv(text: &str, word: &str) -> Result<u32, ReadError> {
    let mv = number(word).and_then(|mv| u32::try_from(mv).ok()).filter(|&mv| mv <= MAX_MV);
    mv.ok_or_else(|| ReadError::at(text, word, t!("bad-mv", limit = MAX_MV, found = quoted(word))))
}

fn terrain(text: &str, value: &str) -> Result<Definition, ReadError> {
    let error = |part: &str, cause: String| ReadError::at(text, part, cause).help(t!("terrain-help"));
    let mut words = words(value);
    let written = words.next().unwrap_or(value);
    let symbol = match *folded(written).to_uppercase().as_bytes() {
        [symbol] if symbol.is_ascii_graphic() && !b"YEP*:/".contains(&symbol) && value.starts_with(written) => symbol,
        _ => return Err(error(written, t!("bad-terrain-symbol"))),
    };
    let written = words.next().unwrap_or(after(value, value));
    let meaning = match number(written).and_then(|cost| u16::try_from(cost).ok()) {
        Some(1) => Meaning::Floor,
        Some(cost @ 2..=MAX_TERRAIN_COST) => Meaning::Cost(cost),
        _ if folded(written) == "blocked" => Meaning::Wall,
        _ => return Err(error(written, t!("bad-terrain-cost"))),
    };
    let name = Some(after(value, written).trim_matches(is_separator)).filter(|name| !name.is_empty());
    Ok(Definition { symbol: Symbol::from(symbol), meaning, name: Some(Name::read(name.unwrap_or("terrain"))) })
}
