//! Stepping freely. The lessons, predicting and reviewing have these keys too, under their own.

use std::path::Path;

use super::ModeChange;
use crate::app::action::Key::{Arrow, BackTab, Char, End, Home, PageDown, PageUp, Tab};
use crate::app::action::{FileRequest, Request};
use crate::app::dialogs::{Dialog, Menu, Picker, PromptKind};
use crate::app::keys::Command::{Explore, Legend, Lessons, Present, SaveFrame, Travel};
use crate::app::keys::Context::{Compare, Search};
use crate::app::keys::{Binding, ZOOM, bind, cycle};
use crate::app::player::Command::*;
use crate::app::{Player, Setup, View};
use crate::map::document::Document;
use crate::map::{Cell, Move};
use crate::rules::Direction;
use crate::run::END;

use crate::search::Algorithm;
use crate::words::{as_sentence, t};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    AskPosition,
    FirstAlgorithm,
    LastAlgorithm,
    ChooseSides,
    Reverse,
    Textbook,
    Case(isize),
    ToggleCompare,
    Disagreement,
    Why,
    Breakpoints,
    Break(Direction),
    Quiz,
    Predict,
    Edit,
    Open,
}

impl Command {
    pub(in crate::app) fn needs_solution(self) -> bool {
        matches!(self, Self::Why | Self::Quiz | Self::Predict)
    }
}

const LEAP: usize = 10;

#[rustfmt::skip]
pub(in crate::app) const KEYS: &[Binding] = &[
    bind(Search, "→ ←", "step", &[(Arrow(Move::RIGHT), Travel(Step(1))), (Arrow(Move::LEFT), Travel(Step(-1))), (PageDown, Travel(Step(1))), (PageUp, Travel(Step(-1)))]),
    bind(Search, "↓ ↑", "pop", &[(Arrow(Move::DOWN), Travel(Pop(1))), (Arrow(Move::UP), Travel(Pop(-1)))]),
    bind(Search, "Space", "play", &[(Char(' '), Travel(Play))]),
    bind(Search, "+ -", "speed", &[(Char('+'), Travel(Speed(1))), (Char('='), Travel(Speed(1))), (Char('-'), Travel(Speed(-1)))]),
    bind(Search, "Home End", "ends", &[(Home, Travel(Go(0))), (End, Travel(Go(END))), (Char('g'), Travel(Go(0))), (Char('G'), Travel(Go(END)))]),
    bind(Search, ":", "go-to", &[(Char(':'), Explore(Command::AskPosition))]),
    bind(Search, "Tab", "next-view", &[(Tab, Travel(CycleView(1))), (BackTab, Travel(CycleView(-1)))]),
    bind(Search, "1-5", "view", &[
        (Char('1'), Travel(Show(View::Frontier))), (Char('2'), Travel(Show(View::Heat))), (Char('3'), Travel(Show(View::Reach))),
        (Char('4'), Travel(Show(View::Path))), (Char('5'), Travel(Show(View::Work))),
    ]),
    bind(Search, "a", "algorithm", &[(Char('a'), Explore(Command::FirstAlgorithm))]),
    bind(Search, "d", "reverse", &[(Char('d'), Explore(Command::Reverse))]),
    bind(Search, "[ ]", "case", &[(Char('['), Explore(Command::Case(-1))), (Char(']'), Explore(Command::Case(1)))]),
    bind(Search, "c", "compare", &[(Char('c'), Explore(Command::ToggleCompare))]),
    bind(Compare, "x", "disagreement", &[(Char('x'), Explore(Command::Disagreement))]),
    bind(Compare, "A", "last-algorithm", &[(Char('A'), Explore(Command::LastAlgorithm))]),
    bind(Compare, "C", "sides", &[(Char('C'), Explore(Command::ChooseSides))]),
    bind(Search, "e", "edit", &[(Char('e'), Explore(Command::Edit))]),
    bind(Search, "o", "open", &[(Char('o'), Explore(Command::Open))]),
    bind(Search, "i", "legend", &[(Char('i'), Legend)]),
    bind(Search, "t", "lessons", &[(Char('t'), Lessons)]),
    bind(Search, "p", "quiz", &[(Char('p'), Explore(Command::Quiz))]),
    bind(Search, "P", "predict", &[(Char('P'), Explore(Command::Predict))]),
    bind(Search, "h j k l", "cursor", &[
        (Char('h'), Travel(Cursor(Move::LEFT, 1))), (Char('j'), Travel(Cursor(Move::DOWN, 1))),
        (Char('k'), Travel(Cursor(Move::UP, 1))), (Char('l'), Travel(Cursor(Move::RIGHT, 1))),
    ]),
    bind(Search, "H J K L", "leap", &[
        (Char('H'), Travel(Cursor(Move::LEFT, LEAP))), (Char('J'), Travel(Cursor(Move::DOWN, LEAP))),
        (Char('K'), Travel(Cursor(Move::UP, LEAP))), (Char('L'), Travel(Cursor(Move::RIGHT, LEAP))),
    ]),
    bind(Search, "w", "why", &[(Char('w'), Explore(Command::Why))]),
    bind(Search, "b", "breakpoints", &[(Char('b'), Explore(Command::Breakpoints))]),
    bind(Search, "n N", "break", &[(Char('n'), Explore(Command::Break(Direction::Forward))), (Char('N'), Explore(Command::Break(Direction::Backward)))]),
    bind(Search, "z Z", "zoom", ZOOM),
    bind(Search, "f", "present", &[(Char('f'), Present)]),
    bind(Search, "T", "textbook", &[(Char('T'), Explore(Command::Textbook))]),
    bind(Search, "s", "save-frame", &[(Char('s'), SaveFrame)]),
];

pub(in crate::app) fn run(command: Command, document: &Document, player: &Player, inspected: Cell) -> Vec<Request> {
    let (setup, problem) = (player.setup(), player.runs.problem());
    let menu = |menu: Menu| Request::show(Dialog::Menu(menu));
    match command {
        Command::AskPosition => Request::show(Dialog::prompt(PromptKind::Position, "")),
        Command::FirstAlgorithm => Menu::next_algorithm(0, player),
        Command::LastAlgorithm => Menu::next_algorithm(setup.algorithms.len() - 1, player),
        Command::ChooseSides => menu(Menu::sides(problem)),
        Command::Reverse if !problem.is_reversible() => Request::note(t!("no-goal-to-reverse")),
        Command::Reverse => {
            let direction =
                if setup.direction == Direction::Forward { Direction::Backward } else { Direction::Forward };
            vec![Request::Restart(Setup { direction, position: 0, ..setup })]
        }
        Command::Textbook if !problem.has_textbook() => Request::note(as_sentence(&t!("no-textbook"))),
        Command::Textbook if setup.textbook => {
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
        Command::Textbook => {
            let (algorithm, direction) = Algorithm::of_textbook(problem);
            let algorithms = if player.is_comparing() { setup.algorithms.clone() } else { vec![algorithm] };
            let note = t!("textbook-note", rules = problem.rules_name());
            [Request::Restart(Setup { algorithms, direction, textbook: true, position: 0, ..setup })]
                .into_iter()
                .chain(Request::note(note))
                .collect()
        }
        Command::Case(_) if document.case_count() == 1 => Request::note(t!("only-one-case")),
        Command::Case(by) => vec![Request::File(FileRequest::TurnTo(cycle(document.case, by, document.case_count())))],
        Command::ToggleCompare => vec![Request::Restart(setup.toggling_compare())],
        Command::Disagreement if player.is_comparing() => vec![Request::Run(Travel(ToDisagreement))],
        Command::Disagreement => vec![Request::Restart(setup.toggling_compare()), Request::Run(Travel(ToDisagreement))],
        // A move of no cells puts the cursor on the cell that is asked about.
        Command::Why => {
            let why = player.runs.optimum().map(|optimum| Dialog::Menu(Menu::why(player, optimum, inspected)));
            [Request::Run(Travel(Cursor(Move::UP, 0)))].into_iter().chain(why.map(Request::Show)).collect()
        }
        Command::Break(direction) if !player.breakpoints.is_empty() => vec![Request::Run(Travel(ToBreak(direction)))],
        Command::Breakpoints | Command::Break(_) => menu(Menu::breakpoints(player, inspected)),
        Command::Quiz => vec![Request::Enter(ModeChange::Quiz)],
        Command::Predict => vec![Request::Enter(ModeChange::Predict)],
        Command::Edit => vec![Request::Enter(ModeChange::Editor)],
        Command::Open => Picker::open(document.path().and_then(Path::parent)),
    }
}
