//! Predicting steps before they are shown: the few of a quiz, or every one.

use std::sync::Arc;

use crate::app::command::PredictCommand;
use crate::app::player::Player;
use crate::app::request::{DialogRequest, Request};
use crate::map::Map;
use crate::teach::quiz::{self, Guess, Mark, Question};
use PredictCommand::*;

#[derive(Debug, Default)]
pub(crate) struct Quiz {
    /// Missing at the end of the run, or of the quiz.
    pub question: Option<Question>,
    /// Given once the question is answered and its step is on show.
    pub guess: Option<Guess>,
    pub marks: Vec<Mark>,
    /// The questions of a quiz. Without them, every step is asked.
    pub paper: Option<Vec<Question>>,
    /// The mark whose question is being asked again.
    replayed: Option<usize>,
    /// The step that was on the screen before the quiz. A quiz that asks about every step begins there.
    first_step: u64,
}

impl Quiz {
    /// A run that is too short to choose questions from is asked about at every step.
    pub(super) fn begin(map: &Arc<Map>, player: &mut Player) -> Self {
        player.leave_path_view();
        if player.is_comparing() {
            player.restart(map, &player.setup().toggling_compare(player.runs.problem()));
        }
        // A quiz leaves the run at another step, so the next one has other questions.
        let paper = Some(quiz::telling(player.runs.leader(), player.position())).filter(|paper| !paper.is_empty());
        let first_step = if player.runs.is_finished() { 0 } else { player.position() };
        let mut quiz = Self { paper, first_step, ..Self::default() };
        quiz.ask_first(player);
        quiz
    }

    fn ask_first(&mut self, player: &mut Player) {
        if self.paper.is_none() {
            player.go(self.first_step);
        }
        self.ask(player);
    }

    pub(crate) fn right(&self) -> usize {
        self.marks.iter().filter(|mark| mark.is_right).count()
    }

    pub(crate) fn is_replaying(&self) -> bool {
        self.replayed.is_some()
    }

    pub(super) fn open_question(&self) -> Option<&Question> {
        self.question.as_ref().filter(|_| self.guess.is_none())
    }

    /// Puts the quiz's next question, or else the one about the step after the one on show.
    pub(in crate::app) fn ask(&mut self, player: &mut Player) {
        self.guess = None;
        self.question = match &self.paper {
            Some(paper) => paper.get(self.marks.len()).cloned(),
            None => player.runs.peek().map(|step| Question::about(player.runs.leader(), step)),
        };
    }

    /// A quiz holds the run at its question. Otherwise the question follows the run.
    pub(in crate::app) fn keep_in_step(&mut self, player: &mut Player) {
        match self.question.as_ref().map(|question| question.step.number - u64::from(self.guess.is_none())) {
            Some(step) if step == player.runs.step() => {}
            Some(step) if self.paper.is_some() && !player.runs.is_busy() => player.go(step),
            _ if self.paper.is_some() => {}
            _ => self.ask(player),
        }
    }

    pub(in crate::app) fn run(&mut self, command: PredictCommand, player: &mut Player) -> Vec<Request> {
        let guess = match (command, self.open_question()) {
            (Next, _) => {
                self.ask(player);
                return if self.question.is_none() && self.paper.is_some() { self.summary() } else { Vec::new() };
            }
            (EveryStep, _) => {
                *self = Self { first_step: self.first_step, ..Self::default() };
                self.ask_first(player);
                None
            }
            (Replay(at), _) => {
                self.question = Some(self.marks[at].question.clone());
                self.guess = None;
                self.replayed = Some(at);
                None
            }
            (Choose(choice), Some(question)) => question.choices.get(choice).copied(),
            (GuessCursor, Some(question)) if question.is_about_pop() => player.cursor.map(|cursor| {
                // A tile stands for all its facings.
                let popped = question.step.node();
                let is_there = player.runs.problem().facings_of(cursor).any(|node| node == popped);
                Guess::Pops(if is_there { popped } else { cursor })
            }),
            _ => None,
        };
        if let Some((guess, question)) = guess.zip(self.question.clone()) {
            player.go(question.step.number);
            self.guess = Some(guess);
            if self.replayed.is_none() {
                self.marks.push(Mark { is_right: guess == question.answer, question });
            }
        }
        Vec::new()
    }

    /// Opens the list of the quiz's results, with the next wrong guess selected.
    fn summary(&self) -> Vec<Request> {
        let after = self.replayed.map_or(0, |at| at + 1);
        let selected = (after..self.marks.len()).find(|&at| !self.marks[at].is_right).or(self.replayed).unwrap_or(0);
        Request::show(DialogRequest::Marks { marks: self.marks.clone(), selected })
    }
}
