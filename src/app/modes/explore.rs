//! Stepping freely. The lessons, predicting and reviewing have these keys too, under their own.

use std::path::Path;

use crate::app::command::Command::Travel;
use crate::app::command::TravelCommand::*;
use crate::app::command::{ExploreCommand, cycle};
use crate::app::effect::Effect;
use crate::app::player::{Player, Setup};
use crate::app::request::{DialogRequest, FileRequest, ModeChange, PromptKind, Request};
use crate::map::document::Document;
use crate::map::path::folder_of;
use crate::map::{Move, Node};
use crate::rules::{Direction, Textbook};
use crate::search::textbook_search;
use crate::teach::textbook;
use crate::words::t;

pub(in crate::app) fn run(
    command: ExploreCommand,
    document: &Document,
    player: &Player,
    inspected: Node,
) -> Vec<Request> {
    let (setup, problem) = (player.setup(), player.runs.problem());
    match command {
        ExploreCommand::AskPosition => Request::prompt(PromptKind::Position, ""),
        ExploreCommand::ChooseAlgorithm => Request::show(DialogRequest::Algorithms),
        ExploreCommand::ChooseSides => Request::show(DialogRequest::Sides),
        ExploreCommand::Reverse if !problem.is_reversible() => Request::note(t!("no-goal-to-reverse")),
        ExploreCommand::Reverse => {
            let direction =
                if setup.direction == Direction::Forward { Direction::Backward } else { Direction::Forward };
            vec![Request::Restart(Setup { direction, position: 0, ..setup })]
        }
        ExploreCommand::Textbook if problem.textbook().is_none() => Request::note(t!("no-textbook")),
        ExploreCommand::Textbook if setup.textbook => {
            let is_its_own = setup.algorithms == [textbook_search(problem).0];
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
            let (algorithm, direction) = textbook_search(problem);
            let is_free = matches!(problem.textbook(), Some(Textbook::Distances | Textbook::AdjacencyLists))
                && textbook::has(setup.algorithms[0], problem);
            let algorithms = if player.is_comparing() || is_free { setup.algorithms.clone() } else { vec![algorithm] };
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
        ExploreCommand::ToggleCompare => vec![Request::Restart(setup.toggling_compare(problem))],
        ExploreCommand::Disagreement if player.is_comparing() => vec![Request::Run(Travel(ToDisagreement))],
        ExploreCommand::Disagreement => {
            vec![Request::Restart(setup.toggling_compare(problem)), Request::Run(Travel(ToDisagreement))]
        }
        // A move of no cells puts the cursor on the cell that is asked about.
        ExploreCommand::Why => {
            vec![Request::Run(Travel(Cursor(Move::UP, 0))), Request::Show(DialogRequest::Offers(inspected))]
        }
        ExploreCommand::Break(direction) if !player.breakpoints.is_empty() => {
            vec![Request::Run(Travel(ToBreak(direction)))]
        }
        ExploreCommand::Breakpoints | ExploreCommand::Break(_) => Request::show(DialogRequest::Breakpoints(inspected)),
        ExploreCommand::Quiz => vec![Request::Enter(ModeChange::Quiz)],
        ExploreCommand::Edit => vec![Request::Enter(ModeChange::Editor)],
        ExploreCommand::Open => {
            let list = Effect::List(document.path().map_or(Path::new("."), folder_of).to_owned());
            vec![Request::Effect(list), Request::Show(DialogRequest::Picker)]
        }
    }
}
