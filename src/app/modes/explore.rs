//! Stepping freely. The lessons, predicting and reviewing have these keys too, under their own.

use std::path::Path;

use crate::app::command::Command::Travel;
use crate::app::command::TravelCommand::*;
use crate::app::command::{ExploreCommand, cycle};
use crate::app::dialogs::{Dialog, Menu, Picker};
use crate::app::player::{Player, Setup};
use crate::app::request::{FileRequest, ModeChange, PromptKind, Request};
use crate::map::document::Document;
use crate::map::{Cell, Move};
use crate::rules::Direction;
use crate::search::Algorithm;
use crate::words::{as_sentence, t};

pub(in crate::app) fn run(
    command: ExploreCommand,
    document: &Document,
    player: &Player,
    inspected: Cell,
) -> Vec<Request> {
    let (setup, problem) = (player.setup(), player.runs.problem());
    let menu = |menu: Menu| Request::show(Dialog::Menu(menu));
    match command {
        ExploreCommand::AskPosition => Request::show(Dialog::prompt(PromptKind::Position, "")),
        ExploreCommand::FirstAlgorithm => Menu::next_algorithm(0, player),
        ExploreCommand::LastAlgorithm => Menu::next_algorithm(setup.algorithms.len() - 1, player),
        ExploreCommand::ChooseSides => menu(Menu::sides(problem)),
        ExploreCommand::Reverse if !problem.is_reversible() => Request::note(t!("no-goal-to-reverse")),
        ExploreCommand::Reverse => {
            let direction =
                if setup.direction == Direction::Forward { Direction::Backward } else { Direction::Forward };
            vec![Request::Restart(Setup { direction, position: 0, ..setup })]
        }
        ExploreCommand::Textbook if !problem.has_textbook() => Request::note(as_sentence(&t!("no-textbook"))),
        ExploreCommand::Textbook if setup.textbook => {
            let is_its_own = setup.algorithms == [Algorithm::of_textbook(problem).0];
            let algorithms = if is_its_own { Setup::default().algorithms } else { setup.algorithms.clone() };
            vec![Request::Restart(Setup {
                algorithms,
                direction: Direction::Forward,
                textbook: false,
                position: 0,
                ..setup
            })]
        }
        ExploreCommand::Textbook => {
            let (algorithm, direction) = Algorithm::of_textbook(problem);
            let algorithms = if player.is_comparing() { setup.algorithms.clone() } else { vec![algorithm] };
            let note = t!("textbook-note", rules = problem.rules_name());
            [Request::Restart(Setup { algorithms, direction, textbook: true, position: 0, ..setup })]
                .into_iter()
                .chain(Request::note(note))
                .collect()
        }
        ExploreCommand::Case(_) if document.case_count() == 1 => Request::note(t!("only-one-case")),
        ExploreCommand::Case(by) => {
            vec![Request::File(FileRequest::TurnTo(cycle(document.case, by, document.case_count())))]
        }
        ExploreCommand::ToggleCompare => vec![Request::Restart(setup.toggling_compare())],
        ExploreCommand::Disagreement if player.is_comparing() => vec![Request::Run(Travel(ToDisagreement))],
        ExploreCommand::Disagreement => {
            vec![Request::Restart(setup.toggling_compare()), Request::Run(Travel(ToDisagreement))]
        }
        // A move of no cells puts the cursor on the cell that is asked about.
        ExploreCommand::Why => {
            let why = player.runs.optimum().map(|optimum| Dialog::Menu(Menu::why(player, optimum, inspected)));
            [Request::Run(Travel(Cursor(Move::UP, 0)))].into_iter().chain(why.map(Request::Show)).collect()
        }
        ExploreCommand::Break(direction) if !player.breakpoints.is_empty() => {
            vec![Request::Run(Travel(ToBreak(direction)))]
        }
        ExploreCommand::Breakpoints | ExploreCommand::Break(_) => menu(Menu::breakpoints(player, inspected)),
        ExploreCommand::Quiz => vec![Request::Enter(ModeChange::Quiz)],
        ExploreCommand::Predict => vec![Request::Enter(ModeChange::Predict)],
        ExploreCommand::Edit => vec![Request::Enter(ModeChange::Editor)],
        ExploreCommand::Open => Picker::open(document.path().and_then(Path::parent)),
    }
}
