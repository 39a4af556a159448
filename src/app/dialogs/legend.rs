//! Saying what each symbol of a map means, with the map and its answer following at once.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::{ACROSS, Command as Common, SELECT};
use crate::app::action::Key::{BackTab, Backspace, Char, Enter, Tab};
use crate::app::action::{FileRequest, Request};
use crate::app::keys::Command::Dialog as In;
use crate::app::keys::{self, BACK, Binding, Context, bind, cycle};
use crate::map::document::Document;
use crate::map::{Key, Map, Meaning, Moves, Sheet, Token};
use crate::run::{Job, Preview};
use strum::VariantArray;

/// The cost that the arrows offer for a symbol that is no number.
const FIRST_COST: u16 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    Mean(Meaning),
    SwapWalls,
    Numbers,
}

const fn own(command: Command) -> keys::Command {
    In(Common::Legend(command))
}

#[rustfmt::skip]
pub(in crate::app) const KEYS: &[Binding] = &[
    bind(Context::Legend, "Enter", "take-legend", &[(Enter, In(Common::Accept))]),
    bind(Context::Legend, "↓ ↑", "symbol", SELECT),
    bind(Context::Legend, "→ ←", "meaning", ACROSS),
    bind(Context::Legend, "x", "swap-walls", &[(Char('x'), own(Command::SwapWalls))]),
    bind(Context::Legend, "Esc", "cancel", BACK),
    bind(Context::Legend, "Tab", "", &[(Tab, In(Common::Cycle(1))), (BackTab, In(Common::Cycle(-1)))]),
    bind(Context::Legend, "n", "", &[(Char('n'), own(Command::Numbers))]),
    bind(Context::Legend, "w f s g", "", &[
        (Char('w'), own(Command::Mean(Meaning::Wall))), (Char('f'), own(Command::Mean(Meaning::Floor))),
        (Char('s'), own(Command::Mean(Meaning::Start))), (Char('g'), own(Command::Mean(Meaning::Goal))),
    ]),
    bind(Context::Legend, "0-9", "", &[(Backspace, In(Common::Erase))]),
];

/// One symbol, and how many cells of the case on show hold it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Row {
    pub token: Token,
    pub count: usize,
}

#[derive(Debug)]
pub(crate) struct LegendForm {
    /// As it was when the dialog opened.
    pub original: Arc<Map>,
    pub rows: Vec<Row>,
    pub selected: usize,
    pub key: Key,
    pub moves: Moves,
    /// The map under that key, or why it cannot be.
    pub preview: Job<Result<Preview, String>>,
    had_numbers: bool,
    /// The cost so far, while its digits are being typed.
    typed: Option<u16>,
}

impl LegendForm {
    pub(super) fn new(document: &Document) -> Self {
        let (original, meanings) = (Arc::clone(document.map()), document.meanings());
        let (mut key, counts) = (original.key(), BTreeMap::from_iter(Sheet::of(&original).counts()));
        // A symbol that only other cases hold needs a meaning too.
        for (&token, &meaning) in &meanings {
            if key.meaning(token).is_none() {
                key.set(token, meaning);
            }
        }
        let rows =
            meanings.into_keys().map(|token| Row { token, count: counts.get(&token).copied().unwrap_or(0) }).collect();
        let preview = Self::preview(&original, &key, original.moves());
        Self {
            moves: original.moves(),
            original,
            rows,
            selected: 0,
            had_numbers: key.numbers,
            key,
            preview,
            typed: None,
        }
    }

    fn preview(map: &Arc<Map>, key: &Key, moves: Moves) -> Job<Result<Preview, String>> {
        let (map, key) = (Arc::clone(map), key.clone());
        Preview::of(map.size().area(), move || map.reread(&key, moves).map(Arc::new))
    }

    pub(crate) fn meaning(&self, token: Token) -> Meaning {
        self.key.meaning(token).unwrap_or(Meaning::Wall)
    }

    pub(super) fn run(&mut self, command: Common) -> Vec<Request> {
        let (token, typed) = (self.rows[self.selected].token, self.typed.take());
        match command {
            Common::Accept if self.preview.result().is_none_or(Result::is_ok) => {
                return vec![Request::File(FileRequest::Reread(self.key.clone(), self.moves))];
            }
            Common::Across(by) => {
                let cost = Meaning::of_number(token).unwrap_or(Meaning::Cost(FIRST_COST));
                let ring = [Meaning::Wall, Meaning::Floor, cost, Meaning::Start, Meaning::Goal];
                let is_alike =
                    |meaning: &Meaning| std::mem::discriminant(meaning) == std::mem::discriminant(&self.meaning(token));
                self.key.set(token, ring[cycle(ring.iter().position(is_alike).unwrap_or(0), by, ring.len())]);
            }
            Common::Cycle(by) => self.moves = Moves::VARIANTS[cycle(self.moves as usize, by, Moves::VARIANTS.len())],
            Common::Erase if typed.is_some() => self.set_cost(typed.unwrap_or(0) / 10),
            Common::Legend(Command::Mean(meaning)) => self.key.set(token, meaning),
            Common::Legend(Command::SwapWalls) => self.change_all(|_, meaning| match meaning {
                Meaning::Wall => Some(Meaning::Floor),
                Meaning::Floor => Some(Meaning::Wall),
                _ => None,
            }),
            Common::Legend(Command::Numbers) => self.change_all(|token, _| Meaning::of_number(token)),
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
        self.key.set(self.rows[self.selected].token, Meaning::Cost(cost));
    }

    fn change_all(&mut self, change: impl Fn(Token, Meaning) -> Option<Meaning>) {
        for &Row { token, .. } in &self.rows {
            change(token, self.meaning(token)).into_iter().for_each(|meaning| self.key.set(token, meaning));
        }
    }

    fn refresh(&mut self) {
        // `numbers` would be said for nothing, once every number has a name.
        self.key.numbers &= self.had_numbers
            || self.rows.iter().any(|row| self.key.named().iter().all(|&(token, _)| token != row.token));
        self.preview = Self::preview(&self.original, &self.key, self.moves);
    }
}
