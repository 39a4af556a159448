//! The one table of keys. It drives dispatch, the footer and the help screen, and a test holds the docs to it.

use super::View;
use super::action::Key::{
    self, Arrow, BackTab, Backspace, Char, Ctrl, End, Enter, Esc, Home, PageDown, PageUp, ShiftArrow, Tab,
};
use crate::map::Move;
use Command::*;

/// Where a binding applies. The app names those in force, the most particular first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Context {
    Search,
    Compare,
    Lesson,
    Question,
    Graded,
    Editor,
    Help,
    Menu,
    Checklist,
    Breakpoints,
    Picker,
    Prompt,
    Confirm,
    Restore,
    Message,
    /// Wherever letters are not being typed.
    Letters,
    Always,
}

/// Forward or back, more or less.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Way {
    Next,
    Previous,
}

impl Way {
    pub(crate) fn sign(self) -> isize {
        match self {
            Self::Next => 1,
            Self::Previous => -1,
        }
    }

    /// The neighbouring place in a ring of `len`.
    pub(crate) fn cycle(self, at: usize, len: usize) -> usize {
        (at + len).saturating_add_signed(self.sign()) % len
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    Step(Way),
    Pop(Way),
    Play,
    Speed(Way),
    ToEnd(Way),
    GoTo,
    Show(View),
    CycleView(Way),
    Cursor(Move, usize),
    Zoom(Way),
    FirstAlgorithm,
    LastAlgorithm,
    ChooseAlgorithms,
    Reverse,
    Case(Way),
    Compare,
    Disagreement,
    Why,
    Breakpoints,
    RunToBreak(Way),
    Predict,
    Lessons,
    Edit,
    Open,
    SaveFrame,
    Page(Way),
    Guess(usize),
    GuessCursor,
    NextQuestion,
    Paint,
    Stroke(Move),
    Brush(Way),
    Undo,
    Redo,
    Mv(Way),
    AskMv,
    AskSize,
    OtherRules,
    Save,
    SaveAs,
    Select(isize),
    Section(Way),
    Seed(Way),
    Accept,
    Discard,
    Erase,
    Clear,
    Help,
    Back,
    Quit,
    Suspend,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Binding {
    pub context: Context,
    /// The keys as the user reads them.
    pub label: &'static str,
    /// A word for the footer, or nothing to stay out of it.
    pub hint: &'static str,
    pub help: &'static str,
    pub keys: &'static [(Key, Command)],
}

const fn bind(
    context: Context,
    label: &'static str,
    hint: &'static str,
    help: &'static str,
    keys: &'static [(Key, Command)],
) -> Binding {
    Binding { context, label, hint, help, keys }
}

const NEXT: Way = Way::Next;
const PREVIOUS: Way = Way::Previous;
const SELECT: &[(Key, Command)] = &[
    (Arrow(Move::DOWN), Select(1)),
    (Arrow(Move::UP), Select(-1)),
    (PageDown, Select(10)),
    (PageUp, Select(-10)),
    (End, Select(isize::MAX)),
    (Home, Select(isize::MIN)),
    // The macOS Terminal keeps Home and End for itself.
    (Ctrl('e'), Select(isize::MAX)),
    (Ctrl('a'), Select(isize::MIN)),
];
const TICK: &[(Key, Command)] = &[(Char(' '), Accept), (Enter, Accept)];

#[rustfmt::skip]
pub(crate) const BINDINGS: &[Binding] = { use Context as In; &[
    bind(In::Search, "→ ←", "step", "one step forward, back", &[(Arrow(Move::RIGHT), Step(NEXT)), (Arrow(Move::LEFT), Step(PREVIOUS))]),
    bind(In::Search, "↓ ↑", "", "to the next, previous pop", &[(Arrow(Move::DOWN), Pop(NEXT)), (Arrow(Move::UP), Pop(PREVIOUS))]),
    bind(In::Search, "Space", "play", "play or pause", &[(Char(' '), Play)]),
    bind(In::Search, "+ -", "", "faster, slower", &[(Char('+'), Speed(NEXT)), (Char('='), Speed(NEXT)), (Char('-'), Speed(PREVIOUS))]),
    bind(In::Search, "Home End", "", "start, end; also g G", &[
        (Home, ToEnd(PREVIOUS)), (End, ToEnd(NEXT)), (Char('g'), ToEnd(PREVIOUS)), (Char('G'), ToEnd(NEXT)),
    ]),
    bind(In::Search, ":", "", "go to a step by number", &[(Char(':'), GoTo)]),
    bind(In::Search, "Tab", "view", "next view", &[(Tab, CycleView(NEXT)), (BackTab, CycleView(PREVIOUS))]),
    bind(In::Search, "1-5", "", "a view by number", &[
        (Char('1'), Show(View::Frontier)), (Char('2'), Show(View::Heat)), (Char('3'), Show(View::Reach)),
        (Char('4'), Show(View::Path)), (Char('5'), Show(View::Work)),
    ]),
    bind(In::Search, "a", "algorithm", "next algorithm", &[(Char('a'), FirstAlgorithm)]),
    bind(In::Search, "d", "", "search from the other end", &[(Char('d'), Reverse)]),
    bind(In::Search, "[ ]", "", "previous, next case", &[(Char('['), Case(PREVIOUS)), (Char(']'), Case(NEXT))]),
    bind(In::Search, "c", "compare", "side by side, on or off", &[(Char('c'), Compare)]),
    bind(In::Compare, "x", "next disagreement", "next disagreement", &[(Char('x'), Disagreement)]),
    bind(In::Compare, "A", "", "next algorithm on the right", &[(Char('A'), LastAlgorithm)]),
    bind(In::Compare, "C", "choose sides", "choose up to three sides", &[(Char('C'), ChooseAlgorithms)]),
    bind(In::Search, "e", "edit", "edit the map", &[(Char('e'), Edit)]),
    bind(In::Search, "o", "open", "open or generate a map", &[(Char('o'), Open)]),
    bind(In::Search, "t", "lessons", "take a lesson", &[(Char('t'), Lessons)]),
    bind(In::Search, "p", "predict", "predict each step", &[(Char('p'), Predict)]),
    bind(In::Search, "h j k l", "cursor", "move the cursor, or click", &[
        (Char('h'), Cursor(Move::LEFT, 1)), (Char('j'), Cursor(Move::DOWN, 1)), (Char('k'), Cursor(Move::UP, 1)), (Char('l'), Cursor(Move::RIGHT, 1)),
    ]),
    bind(In::Search, "H J K L", "", "move it by ten", &[
        (Char('H'), Cursor(Move::LEFT, 10)), (Char('J'), Cursor(Move::DOWN, 10)), (Char('K'), Cursor(Move::UP, 10)), (Char('L'), Cursor(Move::RIGHT, 10)),
    ]),
    bind(In::Search, "w", "why", "why this cell?", &[(Char('w'), Why)]),
    bind(In::Search, "b", "breakpoints", "set breakpoints", &[(Char('b'), Breakpoints)]),
    bind(In::Search, "n N", "", "next, previous breakpoint", &[(Char('n'), RunToBreak(NEXT)), (Char('N'), RunToBreak(PREVIOUS))]),
    bind(In::Search, "z Z", "zoom", "zoom out, in", &[(Char('z'), Zoom(NEXT)), (Char('Z'), Zoom(PREVIOUS))]),
    bind(In::Search, "s", "", "save this frame as SVG", &[(Char('s'), SaveFrame)]),

    bind(In::Lesson, "Enter", "next page", "next page of the lesson", &[(Enter, Page(NEXT)), (PageDown, Page(NEXT))]),
    bind(In::Lesson, "Backspace", "previous", "previous page", &[(Backspace, Page(PREVIOUS)), (PageUp, Page(PREVIOUS))]),
    bind(In::Lesson, "Esc", "leave", "leave the lesson", &[(Esc, Back)]),

    bind(In::Question, "1-4", "answer", "answer the question", &[(Char('1'), Guess(0)), (Char('2'), Guess(1)), (Char('3'), Guess(2)), (Char('4'), Guess(3))]),
    bind(In::Question, "Enter", "", "answer with the cursor", &[(Enter, GuessCursor)]),
    bind(In::Question, "Esc", "leave", "stop predicting", &[(Esc, Back)]),
    bind(In::Graded, "Enter", "next question", "next question", &[(Enter, NextQuestion), (Char(' '), NextQuestion), (Arrow(Move::RIGHT), NextQuestion)]),
    bind(In::Graded, "Esc", "leave", "stop predicting", &[(Esc, Back)]),

    bind(In::Editor, "Esc", "done", "step through this map", &[(Esc, Back)]),
    bind(In::Editor, "← ↓ ↑ →", "move", "move, also h j k l", &[
        (Arrow(Move::LEFT), Cursor(Move::LEFT, 1)), (Arrow(Move::DOWN), Cursor(Move::DOWN, 1)), (Arrow(Move::UP), Cursor(Move::UP, 1)), (Arrow(Move::RIGHT), Cursor(Move::RIGHT, 1)),
        (Char('h'), Cursor(Move::LEFT, 1)), (Char('j'), Cursor(Move::DOWN, 1)), (Char('k'), Cursor(Move::UP, 1)), (Char('l'), Cursor(Move::RIGHT, 1)),
    ]),
    bind(In::Editor, "Space", "paint", "paint, or drag the mouse", &[(Char(' '), Paint), (Enter, Paint)]),
    bind(In::Editor, "Shift+→", "", "move and paint; also HJKL", &[
        (ShiftArrow(Move::LEFT), Stroke(Move::LEFT)), (ShiftArrow(Move::DOWN), Stroke(Move::DOWN)), (ShiftArrow(Move::UP), Stroke(Move::UP)), (ShiftArrow(Move::RIGHT), Stroke(Move::RIGHT)),
        (Char('H'), Stroke(Move::LEFT)), (Char('J'), Stroke(Move::DOWN)), (Char('K'), Stroke(Move::UP)), (Char('L'), Stroke(Move::RIGHT)),
    ]),
    bind(In::Editor, "Tab", "brush", "next brush, or type its key", &[(Tab, Brush(NEXT)), (BackTab, Brush(PREVIOUS))]),
    bind(In::Editor, "s", "save", "save", &[(Char('s'), Save), (Ctrl('s'), Save)]),
    bind(In::Editor, "u U", "undo, redo", "undo, redo", &[(Char('u'), Undo), (Char('U'), Redo), (Ctrl('y'), Redo), (Ctrl('r'), Redo)]),
    bind(In::Editor, "d", "size", "change the dimensions", &[(Char('d'), AskSize)]),
    bind(In::Editor, "m", "", "set the MV", &[(Char('m'), AskMv)]),
    bind(In::Editor, "+ -", "", "one MV more, less", &[(Char('+'), Mv(NEXT)), (Char('='), Mv(NEXT)), (Char('-'), Mv(PREVIOUS))]),
    bind(In::Editor, "a", "save as", "save under another name", &[(Char('a'), SaveAs)]),
    bind(In::Editor, "c", "change rules", "change the rule set", &[(Char('c'), OtherRules)]),
    bind(In::Editor, "z Z", "zoom", "zoom out, in", &[(Char('z'), Zoom(NEXT)), (Char('Z'), Zoom(PREVIOUS))]),

    bind(In::Help, "t", "take a lesson", "", &[(Char('t'), Lessons), (Enter, Lessons)]),
    bind(In::Help, "↓ ↑", "scroll", "", SELECT),
    bind(In::Help, "Esc", "close", "", &[(Esc, Back), (Char('?'), Back)]),
    bind(In::Menu, "↓ ↑", "select", "", SELECT),
    bind(In::Menu, "Enter", "go there", "", TICK),
    bind(In::Menu, "Esc", "close", "", &[(Esc, Back)]),
    bind(In::Breakpoints, "→ ←", "run to the next, previous", "", &[(Arrow(Move::RIGHT), RunToBreak(NEXT)), (Arrow(Move::LEFT), RunToBreak(PREVIOUS))]),
    bind(In::Checklist, "↓ ↑", "select", "", SELECT),
    bind(In::Checklist, "Space", "on or off", "", TICK),
    bind(In::Checklist, "Esc", "close", "", &[(Esc, Back)]),
    bind(In::Picker, "↓ ↑", "select", "", SELECT),
    bind(In::Picker, "Enter", "open", "", &[(Enter, Accept)]),
    bind(In::Picker, "Tab", "next section", "", &[(Tab, Section(NEXT)), (BackTab, Section(PREVIOUS))]),
    bind(In::Picker, "Esc", "close", "", &[(Esc, Back)]),
    bind(In::Picker, "→ ←", "", "", &[(Arrow(Move::RIGHT), Seed(NEXT)), (Arrow(Move::LEFT), Seed(PREVIOUS))]),
    bind(In::Picker, "Backspace", "", "", &[(Backspace, Erase), (Ctrl('u'), Clear)]),
    bind(In::Prompt, "Enter", "accept", "", &[(Enter, Accept)]),
    bind(In::Prompt, "Esc", "cancel", "", &[(Esc, Back)]),
    bind(In::Prompt, "Backspace", "", "", &[(Backspace, Erase), (Ctrl('u'), Clear)]),
    bind(In::Confirm, "y", "yes", "", &[(Char('y'), Accept), (Char('Y'), Accept)]),
    bind(In::Confirm, "n", "no", "", &[(Char('n'), Back), (Char('N'), Back), (Esc, Back)]),
    bind(In::Restore, "y", "restore", "", &[(Char('y'), Accept), (Char('Y'), Accept)]),
    bind(In::Restore, "n", "discard", "", &[(Char('n'), Discard), (Char('N'), Discard)]),
    bind(In::Restore, "Esc", "not now", "", &[(Esc, Back)]),
    bind(In::Message, "Esc", "close", "", &[(Esc, Back), (Enter, Back), (Char(' '), Back)]),

    bind(In::Letters, "?", "help", "this help", &[(Char('?'), Help)]),
    bind(In::Letters, "Esc", "", "cancel, or go back", &[(Esc, Back)]),
    bind(In::Letters, "q", "", "quit", &[(Char('q'), Quit)]),
    bind(In::Always, "Ctrl-C", "", "quit", &[(Ctrl('c'), Quit)]),
    bind(In::Always, "Ctrl-Z", "", "", &[(Ctrl('z'), Suspend)]),
]};

pub(crate) fn bindings(contexts: &[Context]) -> impl Iterator<Item = &'static Binding> {
    contexts.iter().flat_map(|&context| BINDINGS.iter().filter(move |binding| binding.context == context))
}

/// What the help screen lists: each binding with something to say, unless another has taken its key.
pub(crate) fn help(contexts: &[Context]) -> Vec<&'static Binding> {
    let in_force = |binding: &&Binding| contexts.contains(&binding.context) && !binding.help.is_empty();
    let owner = |key: Key| bindings(contexts).find(|other| other.keys.iter().any(|(bound, _)| *bound == key));
    let owns_key = |binding: &&Binding| owner(binding.keys[0].0).is_some_and(|owner| owner.context == binding.context);
    BINDINGS.iter().filter(in_force).filter(owns_key).collect()
}

pub(crate) fn command(contexts: &[Context], key: Key) -> Option<Command> {
    let key = match key {
        Char(c) => Char(plain(c)),
        other => other,
    };
    bindings(contexts).flat_map(|binding| binding.keys).find(|(bound, _)| *bound == key).map(|&(_, command)| command)
}

/// The key that was pressed to get `c` out of a Chinese input method.
pub(crate) fn plain(c: char) -> char {
    match c {
        '【' | '「' => '[',
        '】' | '」' => ']',
        _ => crate::map::read::narrow(c),
    }
}
