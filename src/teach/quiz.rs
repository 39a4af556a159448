//! Asking what the next step will be.

use super::amount;
use crate::map::Cell;
use crate::search::{Event, Outcome, Search, Step};

const MOST_CHOICES: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Guess {
    Pops(Cell),
    Unchanged,
    ImprovedAndQueued,
    ImprovedOnly,
}

impl Guess {
    pub(crate) fn label(self) -> String {
        match self {
            Self::Pops(cell) => cell.to_string(),
            Self::Unchanged => "unchanged".to_owned(),
            Self::ImprovedAndQueued => "improved and queued".to_owned(),
            Self::ImprovedOnly => "improved, not queued".to_owned(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Question {
    pub step: Step,
    pub prompt: String,
    pub choices: Vec<Guess>,
    pub answer: Guess,
}

impl Question {
    /// Asks about `step`, which `search` is about to take.
    pub(crate) fn about(search: &Search, step: Step) -> Self {
        let map = search.grid();
        let Event::Relax(relax) = step.event else {
            // A short queue is padded out with cells around the last one, so that there is something to choose.
            let nearby = map.size().neighbours(search.step().cell());
            let mut cells: Vec<Cell> = Vec::new();
            for cell in search.waiting().map(|entry| entry.cell).take(4 * MOST_CHOICES).chain(nearby) {
                if cells.len() < MOST_CHOICES && !cells.contains(&cell) {
                    cells.push(cell);
                }
            }
            cells.sort();
            let prompt =
                format!("Which cell does {} pop next? Press its number, or click it.", search.algorithm().title());
            return Self {
                step,
                prompt,
                choices: cells.into_iter().map(Guess::Pops).collect(),
                answer: Guess::Pops(step.cell()),
            };
        };
        let holds = relax
            .old
            .map_or_else(|| "has no value yet".to_owned(), |old| format!("holds {}", amount(map.rules(), old)));
        let prompt = format!(
            "{} and examines the {} at {}, which {holds}. What becomes of that cell?",
            super::narrate::source(search, &relax),
            map.terrain(relax.cell).name(),
            relax.cell,
        );
        let answer = match relax.outcome {
            Outcome::Improved if relax.queued => Guess::ImprovedAndQueued,
            Outcome::Improved => Guess::ImprovedOnly,
            _ => Guess::Unchanged,
        };
        Self { step, prompt, choices: vec![Guess::ImprovedAndQueued, Guess::ImprovedOnly, Guess::Unchanged], answer }
    }

    pub(crate) fn is_about_pop(&self) -> bool {
        matches!(self.answer, Guess::Pops(_))
    }
}
