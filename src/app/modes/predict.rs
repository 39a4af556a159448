//! Predicting each step before it is shown.

use std::sync::Arc;

use crate::app::Player;
use crate::app::action::Key::{Arrow, Char, Enter};
use crate::app::keys::Command::Predict;
use crate::app::keys::{BACK, Binding, Context, bind};
use crate::map::{Map, Move};
use crate::teach::quiz::{Guess, Question};
use Command::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    Choose(usize),
    GuessCursor,
    Next,
}

#[rustfmt::skip]
pub(in crate::app) const KEYS: &[Binding] = &[
    bind(Context::Question, "1-4", "answer", &[
        (Char('1'), Predict(Choose(0))), (Char('2'), Predict(Choose(1))), (Char('3'), Predict(Choose(2))), (Char('4'), Predict(Choose(3))),
    ]),
    bind(Context::Question, "Enter", "answer-cursor", &[(Enter, Predict(GuessCursor))]),
    bind(Context::Question, "Esc", "leave-quiz", BACK),
    bind(Context::Graded, "Enter", "next-question", &[(Enter, Predict(Next)), (Char(' '), Predict(Next)), (Arrow(Move::RIGHT), Predict(Next))]),
    bind(Context::Graded, "Esc", "leave-quiz", BACK),
];

#[derive(Debug, Default)]
pub(crate) struct Quiz {
    /// Missing at the end of the run.
    pub question: Option<Question>,
    /// Given once the question is answered and its step is on show.
    pub guess: Option<Guess>,
    pub asked: u32,
    pub right: u32,
}

impl Quiz {
    pub(super) fn begin(map: &Arc<Map>, player: &mut Player) -> Self {
        player.leave_path_view();
        if player.is_comparing() {
            player.restage(map, &player.setup().toggling_compare());
        } else if player.stage.is_finished() {
            player.go(0);
        }
        let mut quiz = Self::default();
        quiz.ask(player);
        quiz
    }

    pub(super) fn open_question(&self) -> Option<&Question> {
        self.question.as_ref().filter(|_| self.guess.is_none())
    }

    /// Puts the question about the step after the one on show.
    pub(in crate::app) fn ask(&mut self, player: &mut Player) {
        self.question = player.stage.peek().map(|step| Question::about(player.stage.leader(), step));
        self.guess = None;
    }

    /// Asks afresh when the user has moved to another step by the usual keys.
    pub(in crate::app) fn keep_in_step(&mut self, player: &mut Player) {
        let on_show = self.question.as_ref().map(|question| question.step.number - u64::from(self.guess.is_none()));
        if on_show != Some(player.stage.step()) {
            self.ask(player);
        }
    }

    pub(in crate::app) fn run(&mut self, command: Command, player: &mut Player) {
        let (guess, answer) = match (command, self.open_question()) {
            (Next, _) => return self.ask(player),
            (Choose(choice), Some(question)) => (question.choices.get(choice).copied(), question.answer),
            (GuessCursor, Some(question)) if question.is_about_pop() => {
                (player.cursor.map(Guess::Pops), question.answer)
            }
            _ => return,
        };
        if guess.is_some() {
            (self.guess, self.asked, self.right) =
                (guess, self.asked + 1, self.right + u32::from(guess == Some(answer)));
            player.go(player.position() + 1);
        }
    }
}
