//! Asking what the next step will be.

use super::narrate::is_from_stale_entry;
use crate::map::Cell;
use crate::search::{Event, Outcome, Search, Step};
use crate::words::t;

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
            Self::Unchanged => t!("guess-unchanged"),
            Self::ImprovedAndQueued => t!("guess-queued"),
            Self::ImprovedOnly => t!("guess-not-queued"),
        }
    }

    /// The same as a sentence, to set a wrong guess right.
    pub(crate) fn as_answer(self) -> String {
        match self {
            Self::Pops(cell) => t!("answer-pop", cell),
            Self::Unchanged => t!("answer-unchanged"),
            Self::ImprovedAndQueued => t!("answer-queued"),
            Self::ImprovedOnly => t!("answer-not-queued"),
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
        let problem = search.problem();
        let Event::Relax(relax) = step.event else {
            // A short queue is padded out with cells around the last one, so that there is something to choose.
            let nearby = problem.neighbours(search.step().cell());
            let mut cells: Vec<Cell> = Vec::new();
            for cell in search.waiting().map(|entry| entry.cell).take(4 * MOST_CHOICES).chain(nearby) {
                if cells.len() < MOST_CHOICES && !cells.contains(&cell) {
                    cells.push(cell);
                }
            }
            cells.sort();
            let prompt = t!("ask-pop", algorithm = search.algorithm().title());
            return Self {
                step,
                prompt,
                choices: cells.into_iter().map(Guess::Pops).collect(),
                answer: Guess::Pops(step.cell()),
            };
        };
        let prompt = t!(
            "ask-relax",
            from = relax.from,
            stale = is_from_stale_entry(search, &relax),
            amount = problem.amount(relax.from_value),
            terrain = problem.map().terrain(relax.cell).name(),
            cell = relax.cell,
            reached = relax.old.is_some(),
            old = problem.amount(relax.old.unwrap_or_default())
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
