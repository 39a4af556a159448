//! Saying what each symbol of a map means, with the map and its answer following at once.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::choices;
use crate::app::command::{DialogCommand, LegendCommand, cycle};
use crate::app::keys;
use crate::app::request::{FileRequest, Request};
use crate::map::document::Document;
use crate::map::read::{Choice, EndsGuess};
use crate::map::{Legend, Map, Meaning, Moves, Symbol};
use crate::run::{Job, Preview, PreviewError};
use strum::VariantArray;

/// The cost that the arrows offer for a symbol that is no number.
const FIRST_COST: u16 = 2;

/// One symbol, and how many cells of the case on show hold it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct LegendRow {
    pub symbol: Symbol,
    pub count: usize,
}

#[derive(Debug)]
pub(crate) struct LegendForm {
    /// As it was when the dialog opened.
    pub original: Arc<Map>,
    /// The document, where the legend is its open question and so decides how its text is read.
    asked: Option<Arc<Document>>,
    pub rows: Vec<LegendRow>,
    pub selected: usize,
    pub legend: Legend,
    pub moves: Moves,
    /// The map under that legend, or why it cannot be.
    pub preview: Job<Result<Preview, PreviewError>>,
    had_numbers: bool,
    /// The cost so far, while its digits are being typed.
    typed: Option<u16>,
}

impl LegendForm {
    pub(super) fn new(document: &Document) -> Self {
        let (original, meanings) = (Arc::clone(document.map()), document.meanings());
        let counts: BTreeMap<Symbol, usize> =
            original.counts().map(|(terrain, count)| (terrain.symbol, count)).collect();
        let mut legend = original.grid_legend();
        // A symbol that only other cases hold needs a meaning too.
        for (&symbol, &meaning) in &meanings {
            if legend.meaning(symbol).is_none() {
                legend.set(symbol, meaning);
            }
        }
        let rows: Vec<LegendRow> = meanings
            .into_keys()
            .map(|symbol| LegendRow { symbol, count: counts.get(&symbol).copied().unwrap_or(0) })
            .collect();
        let is_unsure =
            |row: &LegendRow| document.file.doubt.as_ref().is_some_and(|doubt| doubt.unsure.contains(&row.symbol));
        // While the symbols are being tried, an end in a wall tells more than a question about the ends would.
        let asked = document.file.doubt.is_some().then(|| {
            let mut document = document.clone();
            document.options.guess.get_or_insert(EndsGuess::Corners);
            Arc::new(document)
        });
        Self {
            moves: original.moves(),
            preview: preview(&original, asked.as_ref(), &legend, original.moves()),
            original,
            asked,
            selected: rows.iter().position(is_unsure).unwrap_or(0),
            rows,
            had_numbers: legend.numbers,
            legend,
            typed: None,
        }
    }

    pub(crate) fn meaning(&self, symbol: Symbol) -> Meaning {
        self.legend.meaning(symbol).unwrap_or(Meaning::Wall)
    }

    pub(super) fn run(&mut self, command: DialogCommand) -> Vec<Request> {
        let (symbol, typed) = (self.rows[self.selected].symbol, self.typed.take());
        match command {
            DialogCommand::Accept if self.preview.result().is_none_or(Result::is_ok) => {
                return vec![Request::File(match self.asked {
                    Some(_) => FileRequest::Answer(Choice::Proposal(self.legend.clone(), Some(self.moves))),
                    None => FileRequest::Reread(self.legend.clone(), self.moves),
                })];
            }
            DialogCommand::Across(by) => {
                let cost = Meaning::of_number(symbol).unwrap_or(Meaning::Cost(FIRST_COST));
                let ring = [Meaning::Wall, Meaning::Floor, cost, Meaning::Start, Meaning::Goal];
                let is_alike = |meaning: &Meaning| {
                    std::mem::discriminant(meaning) == std::mem::discriminant(&self.meaning(symbol))
                };
                self.legend.set(symbol, ring[cycle(ring.iter().position(is_alike).unwrap_or(0), by, ring.len())]);
            }
            DialogCommand::Cycle(by) => {
                self.moves = Moves::VARIANTS[cycle(self.moves as usize, by, Moves::VARIANTS.len())]
            }
            DialogCommand::Erase if typed.is_some() => self.set_cost(typed.unwrap_or(0) / 10),
            DialogCommand::Legend(LegendCommand::Mean(meaning)) => self.legend.set(symbol, meaning),
            DialogCommand::Legend(LegendCommand::SwapWalls) => self.change_all(|_, meaning| match meaning {
                Meaning::Wall => Some(Meaning::Floor),
                Meaning::Floor => Some(Meaning::Wall),
                _ => None,
            }),
            DialogCommand::Legend(LegendCommand::Numbers) => self.change_all(|symbol, _| Meaning::of_number(symbol)),
            _ => return Vec::new(),
        }
        self.refresh();
        Vec::new()
    }

    /// Digits make a cost, and one too many begins a new one.
    pub(super) fn type_text(&mut self, text: &str) {
        for digit in text.chars().filter_map(|c| keys::plain(c).to_digit(10)) {
            let longer = self.typed.filter(|&cost| cost <= Meaning::MAX_COST / 10).unwrap_or(0) * 10;
            self.set_cost(longer + digit as u16);
            self.refresh();
        }
    }

    fn set_cost(&mut self, cost: u16) {
        self.typed = Some(cost);
        self.legend.set(self.rows[self.selected].symbol, Meaning::Cost(cost));
    }

    fn change_all(&mut self, change: impl Fn(Symbol, Meaning) -> Option<Meaning>) {
        for &LegendRow { symbol, .. } in &self.rows {
            change(symbol, self.meaning(symbol)).into_iter().for_each(|meaning| self.legend.set(symbol, meaning));
        }
    }

    fn refresh(&mut self) {
        // `numbers` would be said for nothing, once every number has a name.
        self.legend.numbers &= self.had_numbers
            || self.rows.iter().any(|row| self.legend.definitions().iter().all(|named| named.symbol != row.symbol));
        self.preview = preview(&self.original, self.asked.as_ref(), &self.legend, self.moves);
    }
}

fn preview(
    map: &Arc<Map>,
    asked: Option<&Arc<Document>>,
    legend: &Legend,
    moves: Moves,
) -> Job<Result<Preview, PreviewError>> {
    let (map, legend) = (Arc::clone(map), legend.clone());
    match asked {
        Some(document) => choices::preview(document, Choice::Proposal(legend, Some(moves))),
        None => Preview::of(map.size().area(), move || {
            map.with_legend(&legend, moves).map(Arc::new).map_err(PreviewError::from)
        }),
    }
}
