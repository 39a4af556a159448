//! The one table of keys. It drives dispatch, the footer and the help screen, and a test holds the docs to it.

use super::binding::{Binding, Context, HelpTopic, bind};
use crate::app::command::Command::{self, *};
use crate::app::command::DialogCommand::{self, Accept, Across, Clear, Cycle, Discard, Erase, Select};
use crate::app::command::EditCommand::{Redo, SaveAs, Undo};
use crate::app::command::GridCommand::{self, *};
use crate::app::command::PredictCommand::{Choose, EveryStep, GuessCursor, Next};
use crate::app::command::TravelCommand::{Cursor, CycleView, Go, Play, Pop, Show, Speed, Step};
use crate::app::command::{ExploreCommand, GraphCommand, LegendCommand};
use crate::app::input::Key::{self, *};
use crate::map::{Meaning, Move};
use crate::rules::Direction;
use crate::run::END;
use crate::teach::View;

/// Every key, in the groups that the help screen shows. Each group's heading is a case of the message `help-task`.
pub(super) const TABLE: [(HelpTopic, &[Binding]); 16] = [
    (HelpTopic::Lesson, LESSON),
    (HelpTopic::Answer, PREDICT),
    (HelpTopic::Step, STEPPING),
    (HelpTopic::Compare, ALGORITHMS),
    (HelpTopic::Open, MAPS),
    (HelpTopic::Look, LOOKING),
    (HelpTopic::Ask, ASKING),
    (HelpTopic::Learn, LEARNING),
    (HelpTopic::Paint, PAINTING),
    (HelpTopic::Select, SELECTING),
    (HelpTopic::Change, CHANGING),
    (HelpTopic::Set, SETTINGS),
    (HelpTopic::Save, SAVING),
    (HelpTopic::General, DIALOGS),
    (HelpTopic::General, LEGEND),
    (HelpTopic::General, EVERYWHERE),
];

const BACK: &[(Key, Command)] = &[(Esc, Back)];

const ZOOM: &[(Key, Command)] = &[(Char('z'), Zoom(1)), (Char('Z'), Zoom(-1))];

const PROBLEMS: &[(Key, Command)] = &[(Char('p'), Dialog(DialogCommand::Problems))];

const LEAP: usize = 10;

#[rustfmt::skip]
const STEPPING: &[Binding] = &[
    bind(Context::Search, "→ ←", "step", &[(Arrow(Move::RIGHT), Travel(Step(1))), (Arrow(Move::LEFT), Travel(Step(-1))), (PageDown, Travel(Step(1))), (PageUp, Travel(Step(-1)))]),
    bind(Context::Search, "↓ ↑", "pop", &[(Arrow(Move::DOWN), Travel(Pop(1))), (Arrow(Move::UP), Travel(Pop(-1)))]),
    bind(Context::Search, "Space", "play", &[(Char(' '), Travel(Play))]),
    bind(Context::Search, "+ -", "speed", &[(Char('+'), Travel(Speed(1))), (Char('='), Travel(Speed(1))), (Char('-'), Travel(Speed(-1)))]),
    bind(Context::Search, "Home End", "ends", &[(Home, Travel(Go(0))), (End, Travel(Go(END))), (Char('g'), Travel(Go(0))), (Char('G'), Travel(Go(END)))]),
    bind(Context::Search, ":", "go-to", &[(Char(':'), Explore(ExploreCommand::AskPosition))]),
];

#[rustfmt::skip]
const ALGORITHMS: &[Binding] = &[
    bind(Context::Search, "a", "algorithm", &[(Char('a'), Explore(ExploreCommand::ChooseAlgorithm))]),
    bind(Context::Search, "c", "compare", &[(Char('c'), Explore(ExploreCommand::ToggleCompare))]),
    bind(Context::Compare, "x", "disagreement", &[(Char('x'), Explore(ExploreCommand::Disagreement))]),
    bind(Context::Compare, "C", "sides", &[(Char('C'), Explore(ExploreCommand::ChooseSides))]),
    bind(Context::Search, "d", "reverse", &[(Char('d'), Explore(ExploreCommand::Reverse))]),
    bind(Context::Search, "T", "textbook", &[(Char('T'), Explore(ExploreCommand::Textbook))]),
];

#[rustfmt::skip]
const MAPS: &[Binding] = &[
    bind(Context::Search, "o", "open", &[(Char('o'), Explore(ExploreCommand::Open))]),
    bind(Context::Search, "e", "edit", &[(Char('e'), Explore(ExploreCommand::Edit))]),
    bind(Context::Search, "i", "legend", &[(Char('i'), Command::Legend)]),
    bind(Context::Search, "[ ]", "case", &[(Char('['), Explore(ExploreCommand::Case(-1))), (Char(']'), Explore(ExploreCommand::Case(1)))]),
];

#[rustfmt::skip]
const LOOKING: &[Binding] = &[
    bind(Context::Search, "Tab", "next-view", &[(Tab, Travel(CycleView(1))), (BackTab, Travel(CycleView(-1)))]),
    bind(Context::Search, "1-5", "view", &[
        (Char('1'), Travel(Show(View::Frontier))), (Char('2'), Travel(Show(View::Heat))), (Char('3'), Travel(Show(View::Reach))),
        (Char('4'), Travel(Show(View::Path))), (Char('5'), Travel(Show(View::Work))),
    ]),
    bind(Context::Search, "z Z", "zoom", ZOOM),
    bind(Context::Search, "f", "present", &[(Char('f'), Present)]),
    bind(Context::Search, "s", "save-frame", &[(Char('s'), SaveFrame)]),
];

#[rustfmt::skip]
const ASKING: &[Binding] = &[
    bind(Context::Search, "h j k l", "cursor", &[
        (Char('h'), Travel(Cursor(Move::LEFT, 1))), (Char('j'), Travel(Cursor(Move::DOWN, 1))),
        (Char('k'), Travel(Cursor(Move::UP, 1))), (Char('l'), Travel(Cursor(Move::RIGHT, 1))),
    ]),
    bind(Context::Search, "H J K L", "leap", &[
        (Char('H'), Travel(Cursor(Move::LEFT, LEAP))), (Char('J'), Travel(Cursor(Move::DOWN, LEAP))),
        (Char('K'), Travel(Cursor(Move::UP, LEAP))), (Char('L'), Travel(Cursor(Move::RIGHT, LEAP))),
    ]),
    bind(Context::Search, "w", "why", &[(Char('w'), Explore(ExploreCommand::Why))]),
    bind(Context::Search, "b", "breakpoints", &[(Char('b'), Explore(ExploreCommand::Breakpoints))]),
    bind(Context::Search, "n N", "break", &[(Char('n'), Explore(ExploreCommand::Break(Direction::Forward))), (Char('N'), Explore(ExploreCommand::Break(Direction::Backward)))]),
];

#[rustfmt::skip]
const LEARNING: &[Binding] = &[
    bind(Context::Search, "t", "lessons", &[(Char('t'), Lessons)]),
    bind(Context::Search, "p", "quiz", &[(Char('p'), Explore(ExploreCommand::Quiz))]),
];

const LESSON: &[Binding] = &[
    bind(Context::Lesson, "Enter", "next-page", &[(Enter, Page(1)), (PageDown, Page(1))]),
    bind(Context::Lesson, "Backspace", "previous-page", &[(Backspace, Page(-1)), (PageUp, Page(-1))]),
    bind(Context::Lesson, "Esc", "leave-lesson", BACK),
];

#[rustfmt::skip]
const CHOOSE: &[(Key, Command)] = &[
    (Char('a'), Predict(Choose(0))), (Char('b'), Predict(Choose(1))), (Char('c'), Predict(Choose(2))), (Char('d'), Predict(Choose(3))),
    (Char('A'), Predict(Choose(0))), (Char('B'), Predict(Choose(1))), (Char('C'), Predict(Choose(2))), (Char('D'), Predict(Choose(3))),
];

#[rustfmt::skip]
const PREDICT: &[Binding] = &[
    bind(Context::Question, "a b c d", "answer", CHOOSE),
    bind(Context::Question, "Enter", "answer-cursor", &[(Enter, Predict(GuessCursor))]),
    bind(Context::Question, "Esc", "leave-quiz", BACK),
    bind(Context::Graded, "Enter", "next-question", &[(Enter, Predict(Next)), (Char(' '), Predict(Next)), (Arrow(Move::RIGHT), Predict(Next))]),
    // An answer that is pressed twice must not go on to change the algorithm.
    bind(Context::Graded, "a b c d", "", CHOOSE),
    bind(Context::Graded, "Esc", "leave-quiz", BACK),
    bind(Context::Quiz, "p", "every-step", &[(Char('p'), Predict(EveryStep))]),
    bind(Context::Quiz, "z Z", "zoom", ZOOM),
];

#[rustfmt::skip]
const PAINTING: &[Binding] = &[
    bind(Context::GridEditor, "Esc", "done", BACK),
    bind(Context::GridEditor, "← ↓ ↑ →", "move", &[
        (Arrow(Move::LEFT), Grid(GridCommand::Go(Move::LEFT))), (Arrow(Move::DOWN), Grid(GridCommand::Go(Move::DOWN))), (Arrow(Move::UP), Grid(GridCommand::Go(Move::UP))), (Arrow(Move::RIGHT), Grid(GridCommand::Go(Move::RIGHT))),
        (Char('h'), Grid(GridCommand::Go(Move::LEFT))), (Char('j'), Grid(GridCommand::Go(Move::DOWN))), (Char('k'), Grid(GridCommand::Go(Move::UP))), (Char('l'), Grid(GridCommand::Go(Move::RIGHT))),
    ]),
    bind(Context::GridEditor, "Space", "paint", &[(Char(' '), Grid(Paint)), (Enter, Grid(Paint))]),
    bind(Context::GridEditor, "Shift+→", "stroke", &[
        (ShiftArrow(Move::LEFT), Grid(Stroke(Move::LEFT))), (ShiftArrow(Move::DOWN), Grid(Stroke(Move::DOWN))),
        (ShiftArrow(Move::UP), Grid(Stroke(Move::UP))), (ShiftArrow(Move::RIGHT), Grid(Stroke(Move::RIGHT))),
        (Char('H'), Grid(Stroke(Move::LEFT))), (Char('J'), Grid(Stroke(Move::DOWN))), (Char('K'), Grid(Stroke(Move::UP))), (Char('L'), Grid(Stroke(Move::RIGHT))),
    ]),
    bind(Context::GridEditor, "Tab", "brush", &[(Tab, Grid(NextBrush(1))), (BackTab, Grid(NextBrush(-1)))]),
];

#[rustfmt::skip]
const SETTINGS: &[Binding] = &[
    bind(Context::GridEditor, "d", "size", &[(Char('d'), Grid(AskSize))]),
    bind(Context::GridEditor, "m", "set-mv", &[(Char('m'), Grid(AskMv))]),
    bind(Context::GridEditor, "+ -", "more-mv", &[(Char('+'), Grid(MoreMv(1))), (Char('='), Grid(MoreMv(1))), (Char('-'), Grid(MoreMv(-1)))]),
    bind(Context::GridEditor, "c", "rules", &[(Char('c'), Grid(OtherRules))]),
    bind(Context::GridEditor, "i", "legend", &[(Char('i'), Command::Legend)]),
];

const fn toward(by: Move) -> Command {
    Graph(GraphCommand::Select(by))
}

const fn shift(by: Move) -> Command {
    Graph(GraphCommand::Move(by))
}

#[rustfmt::skip]
const SELECTING: &[Binding] = &[
    bind(Context::NewEdge, "Enter", "finish-edge", &[(Enter, Graph(GraphCommand::Change)), (Char(' '), Graph(GraphCommand::Change))]),
    bind(Context::NewEdge, "Esc", "cancel", BACK),
    bind(Context::Selecting, "← ↓ ↑ →", "select-near", &[
        (Arrow(Move::LEFT), toward(Move::LEFT)), (Arrow(Move::DOWN), toward(Move::DOWN)), (Arrow(Move::UP), toward(Move::UP)), (Arrow(Move::RIGHT), toward(Move::RIGHT)),
        (Char('h'), toward(Move::LEFT)), (Char('j'), toward(Move::DOWN)), (Char('k'), toward(Move::UP)), (Char('l'), toward(Move::RIGHT)),
    ]),
    bind(Context::Selecting, "Tab", "select-next", &[(Tab, Graph(GraphCommand::Next(1))), (BackTab, Graph(GraphCommand::Next(-1)))]),
];

#[rustfmt::skip]
const CHANGING: &[Binding] = &[
    bind(Context::GraphEditor, "Esc", "done-with-graph", BACK),
    bind(Context::GraphEditor, "Enter", "change", &[(Enter, Graph(GraphCommand::Change))]),
    bind(Context::GraphEditor, "n", "add-node", &[(Char('n'), Graph(GraphCommand::AddNode))]),
    bind(Context::GraphEditor, "e", "add-edge", &[(Char('e'), Graph(GraphCommand::AddEdge))]),
    bind(Context::GraphEditor, "Shift+→", "move-node", &[
        (ShiftArrow(Move::LEFT), shift(Move::LEFT)), (ShiftArrow(Move::DOWN), shift(Move::DOWN)), (ShiftArrow(Move::UP), shift(Move::UP)), (ShiftArrow(Move::RIGHT), shift(Move::RIGHT)),
        (Char('H'), shift(Move::LEFT)), (Char('J'), shift(Move::DOWN)), (Char('K'), shift(Move::UP)), (Char('L'), shift(Move::RIGHT)),
    ]),
    bind(Context::GraphEditor, "r", "reverse-edge", &[(Char('r'), Graph(GraphCommand::Reverse))]),
    bind(Context::GraphEditor, "x", "remove", &[(Char('x'), Graph(GraphCommand::Remove)), (Delete, Graph(GraphCommand::Remove)), (Backspace, Graph(GraphCommand::Remove))]),
    bind(Context::GraphEditor, "y", "make-start", &[(Char('y'), Graph(GraphCommand::Start))]),
    bind(Context::GraphEditor, "g", "make-goal", &[(Char('g'), Graph(GraphCommand::Goal))]),
    bind(Context::GraphEditor, "v", "estimate", &[(Char('v'), Graph(GraphCommand::Estimate))]),
    bind(Context::GraphEditor, "d", "direction", &[(Char('d'), Graph(GraphCommand::Direction))]),
];

#[rustfmt::skip]
const SAVING: &[Binding] = &[
    bind(Context::Editor, "u U", "undo", &[(Char('u'), Edit(Undo)), (Ctrl('z'), Edit(Undo)), (Char('U'), Edit(Redo)), (Ctrl('y'), Edit(Redo)), (Ctrl('r'), Edit(Redo))]),
    bind(Context::Editor, "s", "save", &[(Char('s'), Save), (Ctrl('s'), Save)]),
    bind(Context::Editor, "a", "save-as", &[(Char('a'), Edit(SaveAs))]),
    bind(Context::Editor, "z Z", "zoom", ZOOM),
];

const PAGE: isize = 10;

#[rustfmt::skip]
const SELECT: &[(Key, Command)] = &[
    (Arrow(Move::DOWN), Dialog(Select(1))), (Arrow(Move::UP), Dialog(Select(-1))), (PageDown, Dialog(Select(PAGE))), (PageUp, Dialog(Select(-PAGE))),
    // The macOS Terminal keeps Home and End for itself.
    (End, Dialog(Select(isize::MAX))), (Home, Dialog(Select(isize::MIN))), (Ctrl('e'), Dialog(Select(isize::MAX))), (Ctrl('a'), Dialog(Select(isize::MIN))),
];

const ACROSS: &[(Key, Command)] = &[(Arrow(Move::RIGHT), Dialog(Across(1))), (Arrow(Move::LEFT), Dialog(Across(-1)))];

const TICK: &[(Key, Command)] = &[(Char(' '), Dialog(Accept)), (Enter, Dialog(Accept))];

const YES: &[(Key, Command)] = &[(Char('y'), Dialog(Accept)), (Char('Y'), Dialog(Accept))];

const ERASE: &[(Key, Command)] = &[(Backspace, Dialog(Erase)), (Ctrl('u'), Dialog(Clear))];

const DIALOGS: &[Binding] = &[
    bind(Context::Help, "t", "take-lesson", &[(Char('t'), Lessons), (Enter, Lessons)]),
    bind(Context::Help, "↓ ↑", "scroll", SELECT),
    bind(Context::Help, "Esc", "close", &[(Esc, Back), (Char('?'), Back)]),
    bind(Context::Choices, "Enter", "take-legend", &[(Enter, Dialog(Accept))]),
    bind(Context::Choices, "↓ ↑", "select", SELECT),
    bind(Context::Choices, "s", "set-start", &[(Char('s'), Dialog(DialogCommand::SetStart))]),
    bind(Context::Choices, "g", "set-goal", &[(Char('g'), Dialog(DialogCommand::SetGoal))]),
    bind(Context::Choices, "p", "problem", PROBLEMS),
    bind(Context::Choices, "Esc", "cancel", BACK),
    bind(Context::Marks, "Enter", "replay", TICK),
    bind(Context::Menu, "↓ ↑", "select", SELECT),
    bind(Context::Menu, "Enter", "go-there", TICK),
    bind(Context::Menu, "Esc", "close", BACK),
    bind(Context::Algorithms, "↓ ↑", "select", SELECT.split_at(2).0),
    bind(Context::Algorithms, "a", "next", &[(Char('a'), Dialog(Cycle(1)))]),
    bind(Context::Algorithms, "Enter", "keep", &[(Enter, Dialog(Accept))]),
    bind(Context::Algorithms, "Esc", "cancel", &[(Esc, Dialog(Discard))]),
    bind(Context::Breakpoints, "→ ←", "run-to-break", ACROSS),
    bind(Context::Checklist, "↓ ↑", "select", SELECT),
    bind(Context::Checklist, "Space", "tick", TICK),
    bind(Context::Checklist, "Esc", "close", BACK),
    bind(Context::Picker, "↓ ↑", "select", SELECT),
    bind(Context::Picker, "Enter", "pick", &[(Enter, Dialog(Accept))]),
    bind(Context::Picker, "Tab", "section", &[(Tab, Dialog(Cycle(1))), (BackTab, Dialog(Cycle(-1)))]),
    bind(Context::Picker, "Esc", "close", BACK),
    bind(Context::Picker, "→ ←", "", ACROSS),
    bind(Context::Picker, "Backspace", "", ERASE),
    bind(Context::Prompt, "Enter", "accept", &[(Enter, Dialog(Accept))]),
    bind(Context::Prompt, "Esc", "cancel", BACK),
    bind(Context::Prompt, "Backspace", "", ERASE),
    bind(Context::Prompt, "Delete", "", &[(Delete, Dialog(DialogCommand::Delete))]),
    bind(Context::Prompt, "→ ←", "", ACROSS),
    bind(Context::Prompt, "Home End", "", SELECT.split_at(4).1),
    bind(Context::Confirm, "y", "yes", YES),
    bind(Context::Confirm, "n", "no", &[(Char('n'), Back), (Char('N'), Back), (Esc, Back)]),
    bind(Context::Restore, "y", "restore", YES),
    bind(Context::Restore, "n", "discard", &[(Char('n'), Dialog(Discard)), (Char('N'), Dialog(Discard))]),
    bind(Context::Restore, "Esc", "not-now", BACK),
    bind(Context::Message, "Esc", "close", &[(Esc, Back), (Enter, Back), (Char(' '), Back)]),
];

const fn own(command: LegendCommand) -> Command {
    Dialog(DialogCommand::Legend(command))
}

#[rustfmt::skip]
const LEGEND: &[Binding] = &[
    bind(Context::Legend, "Enter", "take-legend", &[(Enter, Dialog(Accept))]),
    bind(Context::Legend, "↓ ↑", "symbol", SELECT),
    bind(Context::Legend, "→ ←", "meaning", ACROSS),
    bind(Context::Legend, "x", "swap-walls", &[(Char('x'), own(LegendCommand::SwapWalls))]),
    bind(Context::Legend, "p", "problem", PROBLEMS),
    bind(Context::Legend, "Esc", "cancel", BACK),
    bind(Context::Legend, "Tab", "", &[(Tab, Dialog(Cycle(1))), (BackTab, Dialog(Cycle(-1)))]),
    bind(Context::Legend, "n", "", &[(Char('n'), own(LegendCommand::Numbers))]),
    bind(Context::Legend, "w f s g", "", &[
        (Char('w'), own(LegendCommand::Mean(Meaning::Wall))), (Char('f'), own(LegendCommand::Mean(Meaning::Floor))),
        (Char('s'), own(LegendCommand::Mean(Meaning::Start))), (Char('g'), own(LegendCommand::Mean(Meaning::Goal))),
    ]),
    bind(Context::Legend, "k d r", "", &[
        (Char('k'), own(LegendCommand::Mean(Meaning::Key))), (Char('d'), own(LegendCommand::Mean(Meaning::Door))),
        (Char('r'), own(LegendCommand::Mean(Meaning::Refill))),
    ]),
    bind(Context::Legend, "0-9", "", &[(Backspace, Dialog(Erase))]),
];

const EVERYWHERE: &[Binding] = &[
    bind(Context::Letters, "?", "help", &[(Char('?'), Help)]),
    bind(Context::Letters, "Esc", "back", BACK),
    bind(Context::Letters, "q", "quit", &[(Char('q'), Quit)]),
    bind(Context::Always, "Ctrl-T", "language", &[(Ctrl('t'), Language)]),
    bind(Context::Always, "Ctrl-C", "", &[(Ctrl('c'), Quit)]),
    bind(Context::Always, "Ctrl-Z", "", &[(Ctrl('z'), Suspend)]),
];
