//! The symbols that one map's cells hold, each with what its legend says of it.

use std::sync::{Arc, LazyLock};

use super::symbol::FIRST_OTHER_ID;
use super::{ENEMY, Legend, Meaning, Name, PARTNER, Rules, Symbol, SymbolId, YOU};
use crate::words::t;

/// What a symbol stands for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Terrain {
    pub id: SymbolId,
    pub symbol: Symbol,
    pub meaning: Meaning,
    pub kind: Kind,
    /// The whole cost of entering, or `None` where it is never entered.
    pub cost: Option<u16>,
    name: Name,
}

/// The part that a terrain plays in the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    /// Ground that costs 1.
    Floor,
    /// Ground that has any other cost.
    Rough,
    /// Costs more than 1 second, told as a fight.
    Monster,
    Water,
    Wall,
    Enemy,
    Partner,
    You,
    Key,
    Door,
    Refill,
}

impl Kind {
    /// Whether a War Chess answer stars such a cell when it is reached.
    pub(crate) fn is_stop(self) -> bool {
        !matches!(self, Self::You | Self::Partner)
    }
}

impl Terrain {
    /// A symbol that `legend` leaves out becomes a wall: the reader has asked about those first.
    fn new(id: SymbolId, symbol: Symbol, legend: &Legend) -> Self {
        let meaning = legend.meaning(symbol).unwrap_or(Meaning::Wall);
        let kind = match (legend.rules, u8::try_from(id), meaning.cost()) {
            (Rules::Chess, Ok(YOU), _) => Kind::You,
            (Rules::Chess, Ok(ENEMY), _) => Kind::Enemy,
            (Rules::Chess, Ok(PARTNER), _) => Kind::Partner,
            _ if meaning == Meaning::Water => Kind::Water,
            _ if meaning == Meaning::Key => Kind::Key,
            _ if meaning == Meaning::Door => Kind::Door,
            _ if meaning == Meaning::Refill => Kind::Refill,
            (.., None) => Kind::Wall,
            (.., Some(1)) => Kind::Floor,
            (Rules::Princess, ..) => Kind::Monster,
            _ => Kind::Rough,
        };
        let usual = Name::Known(match meaning {
            Meaning::Wall => "wall",
            Meaning::Water => "water",
            Meaning::Key => "key",
            Meaning::Door => "door",
            Meaning::Refill => "refill",
            Meaning::Cost(_) => "cell",
            Meaning::Floor | Meaning::Start | Meaning::Goal => "floor",
        });
        let name = legend.definition(symbol).and_then(|definition| definition.name.clone()).unwrap_or(usual);
        Self { id, symbol, meaning, kind, cost: meaning.cost(), name }
    }

    pub(crate) fn name(&self) -> String {
        match &self.name {
            Name::Known(name) if self.meaning.has_letter() => format!("{} {}", t!("terrain", name), self.symbol),
            Name::Known(name) => t!("terrain", name),
            Name::Given(name) => name.clone(),
        }
    }

    pub(crate) fn name_and_cost(&self) -> String {
        self.cost.map_or_else(|| self.name(), |cost| format!("{} {cost}", self.name()))
    }
}

/// The terrains of a map: all of a judge's legend, or those that occur in a grid.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Tileset {
    pub legend: Arc<Legend>,
    terrains: Vec<Terrain>,
    /// By id, the terrain's place in that list.
    places: Vec<Option<u16>>,
    has_locks: bool,
}

impl Tileset {
    /// The `symbols` that are no ASCII character are numbered in their order.
    pub(super) fn new(legend: Arc<Legend>, symbols: impl IntoIterator<Item = Symbol>) -> Arc<Self> {
        let (mut terrains, mut places) = (Vec::new(), vec![None; FIRST_OTHER_ID.into()]);
        for (place, symbol) in (0..=u16::MAX).zip(symbols) {
            let id = symbol.ascii_id().unwrap_or(places.len() as SymbolId);
            places.resize(places.len().max(usize::from(id) + 1), None);
            places[usize::from(id)] = Some(place);
            terrains.push(Terrain::new(id, symbol, &legend));
        }
        let has_locks = terrains.iter().any(|terrain| terrain.meaning.has_letter());
        Arc::new(Self { legend, terrains, places, has_locks })
    }

    /// The tileset of every symbol that `legend` names.
    pub(super) fn whole(legend: Legend) -> Arc<Self> {
        let symbols: Vec<Symbol> = legend.definitions().iter().map(|definition| definition.symbol).collect();
        Self::new(Arc::new(legend), symbols)
    }

    pub(super) fn built_in(rules: Rules) -> Arc<Self> {
        static ALL: LazyLock<[Arc<Tileset>; 3]> =
            LazyLock::new(|| Rules::OF_GRIDS.map(|rules| Tileset::whole(Legend::built_in(rules))));
        Arc::clone(&ALL[rules as usize])
    }

    /// A copy with one more id, for `symbol`. The symbol takes `meaning` unless the legend has one for it.
    pub(super) fn with(&self, symbol: Symbol, meaning: Meaning) -> Arc<Self> {
        let mut legend = Arc::clone(&self.legend);
        if legend.meaning(symbol).is_none() {
            Arc::make_mut(&mut legend).set(symbol, meaning);
        }
        Self::new(legend, self.symbols().chain([symbol]))
    }

    #[inline]
    pub(crate) fn get(&self, id: SymbolId) -> Option<&Terrain> {
        self.terrains.get(usize::from((*self.places.get(usize::from(id))?)?))
    }

    pub(crate) fn find(&self, symbol: Symbol) -> Option<&Terrain> {
        symbol.ascii_id().map_or_else(|| self.iter().find(|terrain| terrain.symbol == symbol), |id| self.get(id))
    }

    pub(crate) fn iter(&self) -> std::slice::Iter<'_, Terrain> {
        self.terrains.iter()
    }

    pub(super) fn symbols(&self) -> impl Iterator<Item = Symbol> {
        self.iter().map(|terrain| terrain.symbol)
    }

    /// Whether it has a key or a door.
    pub(crate) fn has_locks(&self) -> bool {
        self.has_locks
    }

    /// The highest cost of any terrain.
    pub(crate) fn dearest(&self) -> u16 {
        self.iter().filter_map(|terrain| terrain.cost).max().unwrap_or(0)
    }

    /// A look-up by id for loops over every cell; `absent` stands for numbers that are no id.
    pub(crate) fn table<T: Copy>(&self, absent: T, entry: impl Fn(&Terrain) -> T) -> Vec<T> {
        let mut table = vec![absent; self.places.len()];
        for terrain in self.iter() {
            table[usize::from(terrain.id)] = entry(terrain);
        }
        table
    }
}
