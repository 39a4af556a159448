//! Keys and the mouse, as the app knows them.

use ratatui::layout::Position;

use crate::map::Move;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Key {
    Char(char),
    Ctrl(char),
    Arrow(Move),
    ShiftArrow(Move),
    Home,
    End,
    PageUp,
    PageDown,
    Tab,
    BackTab,
    Enter,
    Esc,
    Backspace,
    Delete,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mouse {
    Press(Position),
    Drag(Position),
    Release,
    Wheel(Move),
}

/// Why a key did not do what was meant, which the footer then says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum KeyTrouble {
    /// It came from an input method, where no text was being typed.
    InputMethod,
    /// The terminal passed on Ctrl-V, and did not paste.
    NoPaste,
}
