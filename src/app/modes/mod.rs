//! The modes. Each has its own state, keys and commands; this file only enters and leaves them.

pub(crate) mod edit;
pub(crate) mod explore;
pub(crate) mod lesson;
pub(crate) mod predict;
pub(crate) mod review;

use std::mem;

use super::keys::Context;
use crate::app::command::PredictCommand;
use crate::app::player::{Player, Setup};
use crate::app::request::{DialogRequest, ModeChange, Request};
use crate::map::document::Document;
use crate::map::{MOST_DRAWN_EDGES, MOST_DRAWN_NODES, Node};
use crate::teach::quiz::Question;
use crate::words::t;
use edit::{Editor, Tool};
use lesson::Course;
use predict::Quiz;
use review::Review;

#[derive(Debug)]
pub(crate) enum Mode {
    Explore,
    Lesson(Course),
    Predict(Box<Quiz>),
    Edit(Box<Editor>),
    Review(Box<Review>),
}

impl Mode {
    pub(super) fn enter(&mut self, change: ModeChange, document: &Document, player: &mut Player) -> Vec<Request> {
        if !matches!(change, ModeChange::LessonMenu) {
            self.leave(document, player);
        }
        *self = match change {
            ModeChange::LessonMenu => {
                let selected = if let Self::Lesson(course) = self { course.lesson } else { 0 };
                return Request::show(DialogRequest::Lessons { selected });
            }
            ModeChange::Lesson(lessons, lesson) => Self::Lesson(Course::begin(lessons, lesson, player)),
            ModeChange::Quiz => Self::Predict(Box::new(Quiz::begin(document.map(), player))),
            ModeChange::Editor => match Editor::begin(document.map(), player) {
                Some(editor) => Self::Edit(Box::new(editor)),
                None => return Request::note(t!("edit-graph", nodes = MOST_DRAWN_NODES, edges = MOST_DRAWN_EDGES)),
            },
            ModeChange::Review(ruling) => Self::Review(Box::new(Review::begin(*ruling, player))),
        };
        Vec::new()
    }

    /// Puts the document's map back on show.
    pub(super) fn leave(&mut self, document: &Document, player: &mut Player) {
        match mem::replace(self, Self::Explore) {
            Self::Lesson(course) => player.restart(document.map(), &course.before),
            Self::Edit(editor) => {
                // The brush's place is no cell that the path view should lead to.
                player.cursor.take_if(|_| document.map().has_goal());
                if document.map() != player.runs.map() {
                    player.restart(document.map(), &Setup { position: 0, ..player.setup() })
                }
                if let Some(preview) = editor.answer() {
                    player.runs.adopt(&preview.solved);
                }
                player.discard(player.runs.extent(), editor);
            }
            _ => {}
        }
    }

    pub(crate) fn contexts(&self, player: &Player) -> &'static [Context] {
        use Context::{Always, Compare, Graded, Letters, Search};
        match self {
            Self::Edit(editor) => editor.contexts(),
            Self::Lesson(_) => &[Context::Lesson, Search, Compare, Letters, Always],
            // The run's own keys would give a quiz's answers away.
            Self::Predict(quiz) if quiz.paper.is_some() => match quiz.open_question() {
                Some(_) => &[Context::Question, Context::Quiz, Letters, Always],
                None => &[Graded, Context::Quiz, Letters, Always],
            },
            Self::Predict(quiz) if quiz.guess.is_some() => &[Graded, Search, Compare, Letters, Always],
            Self::Predict(_) => &[Context::Question, Search, Compare, Letters, Always],
            _ if player.is_comparing() => &[Compare, Search, Letters, Always],
            _ => &[Search, Compare, Letters, Always],
        }
    }

    /// What the editor edits with, if this is the editor.
    pub(crate) fn tool(&self) -> Option<&Tool> {
        if let Self::Edit(editor) = self { Some(&editor.tool) } else { None }
    }

    pub(super) fn tool_mut(&mut self) -> Option<&mut Tool> {
        if let Self::Edit(editor) = self { Some(&mut editor.tool) } else { None }
    }

    /// The question that waits for an answer.
    pub(crate) fn open_question(&self) -> Option<&Question> {
        if let Self::Predict(quiz) = self { quiz.open_question() } else { None }
    }

    /// Where the action is, unless that is the step on show.
    pub(super) fn focus(&self, player: &Player) -> Option<Node> {
        match self {
            Self::Edit(editor) => editor.focus(player),
            Self::Predict(quiz) => quiz.question.as_ref().filter(|own| !own.is_about_pop()).map(|own| own.step.node()),
            _ => None,
        }
    }

    /// The mouse has been pressed on the node `to`, or dragged there.
    pub(super) fn point_at(&mut self, from: Node, to: Node, is_press: bool, player: &mut Player) -> Vec<Request> {
        if let Some(Tool::Grid(tool)) = self.tool() {
            return tool.drag(from, to, player);
        } else if let (Self::Predict(quiz), true) = (self, is_press) {
            quiz.run(PredictCommand::GuessCursor, player);
        }
        Vec::new()
    }
}
