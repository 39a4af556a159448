//! Saying what each symbol of a map means, with the map and its answer following at once.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::{RuleRow, choices};
use crate::app::command::{DialogCommand, LegendCommand, cycle};
use crate::app::keys;
use crate::app::request::{FileRequest, Request};
use crate::map::document::Document;
use crate::map::read::{Choice, EndsGuess};
use crate::map::{Grid, LayerRules, Legend, MAX_SETTING, Meaning, MoveRules, Moves, Symbol};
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
    /// The grid as it was when the dialog opened.
    pub original: Arc<Grid>,
    /// The document, where its text can be read again with no loss.
    source: Option<Arc<Document>>,
    pub rows: Vec<LegendRow>,
    /// They stand under the symbols, in the same list.
    pub rule_rows: Vec<RuleRow>,
    pub selected: usize,
    pub legend: Legend,
    pub rules: MoveRules,
    /// The map under that legend, or why it cannot be.
    pub preview: Job<Result<Preview, PreviewError>>,
    may_have_floors: bool,
    had_numbers: bool,
    /// The number so far, while its digits are being typed.
    typed: Option<u32>,
}

impl LegendForm {
    pub(super) fn new(document: &Document, grid: &Arc<Grid>) -> Self {
        let (original, meanings) = (Arc::clone(grid), document.meanings());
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
        let may_have_floors = document.file.bytes.is_some()
            && document.is_plain_text()
            && !document.is_edited()
            && original.layer_rules().floors.is_none();
        let source = (document.file.doubt.is_some() || may_have_floors).then(|| {
            let mut document = document.clone();
            document.options.guess.get_or_insert(EndsGuess::Corners);
            Arc::new(document)
        });
        let has_rules = original.layer_rules() != LayerRules::default();
        Self {
            rules: original.move_rules(),
            preview: preview(
                &original,
                source.as_ref().filter(|_| document.file.doubt.is_some()),
                &legend,
                original.move_rules(),
            ),
            original,
            source,
            rule_rows: if has_rules { RuleRow::unfolded(may_have_floors) } else { vec![RuleRow::Folded] },
            may_have_floors,
            selected: rows.iter().position(is_unsure).unwrap_or(0),
            rows,
            had_numbers: legend.numbers,
            legend,
            typed: None,
        }
    }

    pub(crate) fn len(&self) -> usize {
        self.rows.len() + self.rule_rows.len()
    }

    pub(crate) fn selected_rule(&self) -> Option<RuleRow> {
        Some(self.rule_rows[self.selected.checked_sub(self.rows.len())?])
    }

    /// The document, where these choices decide how its text is read: the legend is its open question, or floors are new.
    fn asked(&self) -> Option<&Arc<Document>> {
        let has_new_floors = self.rules.layers.floors != self.original.layer_rules().floors;
        self.source.as_ref().filter(|document| document.file.doubt.is_some() || has_new_floors)
    }

    pub(crate) fn meaning(&self, symbol: Symbol) -> Meaning {
        self.legend.meaning(symbol).unwrap_or(Meaning::Wall)
    }

    pub(super) fn run(&mut self, command: DialogCommand) -> Vec<Request> {
        let (symbol, typed) = (self.rows[self.selected.min(self.rows.len() - 1)].symbol, self.typed.take());
        match command {
            DialogCommand::Across(_) if self.selected_rule() == Some(RuleRow::Folded) => {
                self.rule_rows = RuleRow::unfolded(self.may_have_floors);
            }
            DialogCommand::Across(by) if self.selected_rule().is_some() => {
                if let Some(row) = self.selected_rule() {
                    row.shift(&mut self.rules.layers, by);
                }
            }
            DialogCommand::Legend(LegendCommand::Mean(meaning))
                if self.selected_rule().is_some() || !meaning.suits(symbol) =>
            {
                return Vec::new();
            }
            DialogCommand::Accept if self.preview.result().is_none_or(Result::is_ok) => {
                return vec![Request::File(match self.asked() {
                    Some(_) => FileRequest::Answer(Choice::Proposal(self.legend.clone(), Some(self.rules))),
                    None => FileRequest::Reread(self.legend.clone(), self.rules),
                })];
            }
            DialogCommand::Across(by) => {
                let cost = Meaning::of_number(symbol).unwrap_or(Meaning::Cost(FIRST_COST));
                let ring = [
                    Meaning::Wall,
                    Meaning::Floor,
                    cost,
                    Meaning::Start,
                    Meaning::Goal,
                    Meaning::Key,
                    Meaning::Door,
                    Meaning::Refill,
                ];
                let ring: Vec<Meaning> = ring.into_iter().filter(|meaning| meaning.suits(symbol)).collect();
                let is_alike = |meaning: &Meaning| {
                    std::mem::discriminant(meaning) == std::mem::discriminant(&self.meaning(symbol))
                };
                self.legend.set(symbol, ring[cycle(ring.iter().position(is_alike).unwrap_or(0), by, ring.len())]);
            }
            DialogCommand::Cycle(by) => {
                self.rules.moves = Moves::VARIANTS[cycle(self.rules.moves as usize, by, Moves::VARIANTS.len())]
            }
            DialogCommand::Erase if typed.is_some() => self.set_number(typed.unwrap_or(0) / 10),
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

    /// Digits make a number, and one too many begins a new one.
    pub(super) fn type_text(&mut self, text: &str) {
        for digit in text.chars().filter_map(|c| keys::plain(c).to_digit(10)) {
            let most = self.selected_rule().map_or(Meaning::MAX_COST.into(), |_| MAX_SETTING);
            let longer = self.typed.map(|number| 10 * number + digit).filter(|&number| number <= most);
            self.set_number(longer.unwrap_or(digit));
            self.refresh();
        }
    }

    fn set_number(&mut self, number: u32) {
        self.typed = Some(number);
        match self.selected_rule() {
            Some(row) => row.set(&mut self.rules.layers, number),
            None => self.legend.set(self.rows[self.selected].symbol, Meaning::Cost(number as u16)),
        }
    }

    fn change_all(&mut self, change: impl Fn(Symbol, Meaning) -> Option<Meaning>) {
        for &LegendRow { symbol, .. } in &self.rows {
            if let Some(meaning) = change(symbol, self.meaning(symbol)) {
                self.legend.set(symbol, meaning);
            }
        }
    }

    fn refresh(&mut self) {
        // `numbers` would be said for nothing, once every number has a name.
        self.legend.numbers &= self.had_numbers
            || self.rows.iter().any(|row| self.legend.definitions().iter().all(|named| named.symbol != row.symbol));
        self.preview = preview(&self.original, self.asked(), &self.legend, self.rules);
    }
}

fn preview(
    map: &Arc<Grid>,
    asked: Option<&Arc<Document>>,
    legend: &Legend,
    rules: MoveRules,
) -> Job<Result<Preview, PreviewError>> {
    let (map, legend) = (Arc::clone(map), legend.clone());
    match asked {
        Some(document) => choices::preview(document, Choice::Proposal(legend, Some(rules))),
        None => Preview::of(map.size().area(), move || {
            map.with_legend(&legend, rules).map(|grid| Arc::new(grid.into())).map_err(PreviewError::from)
        }),
    }
}
