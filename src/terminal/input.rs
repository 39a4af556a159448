//! The terminal's events as the app's actions.

use std::collections::HashSet;
use std::mem;

use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::{Position, Size};

use crate::app::action::Action;
use crate::app::input::{Key, Mouse};
use crate::map::Move;

/// Many layouts have these only as dead keys.
const DEAD_KEYS: &str = "^`~";

/// What is known of the keys that are down. Only Windows reports releases.
#[derive(Default)]
pub(super) struct Keyboard {
    held: HashSet<char>,
    was_press: bool,
}

impl Keyboard {
    /// `None` for events that change nothing, such as a bare mouse move.
    pub(super) fn action(&mut self, event: Event) -> Option<Action> {
        match event {
            Event::Key(event) => self.alt_code(event).or_else(|| key(event)).map(Action::Key),
            Event::Mouse(event) => mouse(event).map(Action::Mouse),
            Event::Paste(text) => Some(Action::Paste(text)),
            Event::Resize(width, height) => Some(Action::Resize(Size::new(width, height))),
            _ => None,
        }
    }

    /// The classic console sends a character that is not on the keyboard with the release of Alt, and with no press.
    /// A key whose Shift is let go first is released as another character too, but that follows its press.
    fn alt_code(&mut self, event: KeyEvent) -> Option<Key> {
        let follows_press = mem::replace(&mut self.was_press, event.kind != KeyEventKind::Release);
        let c = event.code.as_char().filter(|&c| !c.is_ascii() || DEAD_KEYS.contains(c))?;
        if self.was_press {
            self.held.insert(c);
            return None;
        }
        (!self.held.remove(&c) && !follows_press).then_some(Key::Char(c))
    }
}

fn key(event: KeyEvent) -> Option<Key> {
    let held = |modifier: KeyModifiers| event.modifiers.contains(modifier);
    let arrow = if held(KeyModifiers::SHIFT) { Key::ShiftArrow } else { Key::Arrow };
    Some(match event.code {
        _ if event.kind == KeyEventKind::Release => return None,
        // AltGr arrives as Ctrl and Alt together, with the character that it made.
        KeyCode::Char(c)
            if held(KeyModifiers::CONTROL | KeyModifiers::ALT) && !c.is_ascii_alphanumeric() && c != ' ' =>
        {
            Key::Char(c)
        }
        // On Unix, Esc and a key soon after it arrive as Alt and that key. The Esc, at least, was meant.
        KeyCode::Char(_) | KeyCode::Enter | KeyCode::Tab if held(KeyModifiers::ALT) && cfg!(unix) => Key::Esc,
        _ if held(KeyModifiers::ALT) => return None,
        // Some terminals send Backspace as Ctrl-H.
        KeyCode::Char('h') if event.modifiers == KeyModifiers::CONTROL => Key::Backspace,
        KeyCode::Char(c) if held(KeyModifiers::CONTROL) => Key::Ctrl(c.to_ascii_lowercase()),
        KeyCode::Char(c) => Key::Char(c),
        KeyCode::Up => arrow(Move::UP),
        KeyCode::Down => arrow(Move::DOWN),
        KeyCode::Left => arrow(Move::LEFT),
        KeyCode::Right => arrow(Move::RIGHT),
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        KeyCode::Tab => Key::Tab,
        KeyCode::BackTab => Key::BackTab,
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Esc,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Delete => Key::Delete,
        _ => return None,
    })
}

fn mouse(event: MouseEvent) -> Option<Mouse> {
    let at = Position::new(event.column, event.row);
    let sideways = event.modifiers.contains(KeyModifiers::SHIFT);
    Some(match event.kind {
        MouseEventKind::Down(MouseButton::Left) => Mouse::Press(at),
        MouseEventKind::Drag(MouseButton::Left) => Mouse::Drag(at),
        MouseEventKind::Up(MouseButton::Left) => Mouse::Release,
        MouseEventKind::ScrollUp => Mouse::Wheel(if sideways { Move::LEFT } else { Move::UP }),
        MouseEventKind::ScrollDown => Mouse::Wheel(if sideways { Move::RIGHT } else { Move::DOWN }),
        MouseEventKind::ScrollLeft => Mouse::Wheel(Move::LEFT),
        MouseEventKind::ScrollRight => Mouse::Wheel(Move::RIGHT),
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn alt_and_a_key_is_never_the_bare_key() {
        let chars = [' ', 's', 'q', 'S', '1'].map(KeyCode::Char);
        for code in chars.into_iter().chain([KeyCode::Enter, KeyCode::Tab, KeyCode::Right, KeyCode::Backspace]) {
            for modifiers in [KeyModifiers::ALT, KeyModifiers::ALT | KeyModifiers::CONTROL] {
                assert!(matches!(key(KeyEvent::new(code, modifiers)), None | Some(Key::Esc)), "{code:?}");
            }
        }
    }

    #[test]
    fn a_character_that_comes_only_as_a_release_is_typed_once() {
        let typed = |events: &str| {
            let mut keyboard = Keyboard::default();
            let actions = events.split(' ').filter_map(|event| {
                let kind = if event.starts_with('+') { KeyEventKind::Press } else { KeyEventKind::Release };
                let code = KeyCode::Char(event.chars().last().unwrap());
                keyboard.action(Event::Key(KeyEvent::new_with_kind(code, KeyModifiers::NONE, kind)))
            });
            actions.map(|action| if let Action::Key(Key::Char(c)) = action { c } else { '?' }).collect::<String>()
        };
        assert_eq!(typed("-█ +. -. -█ -█ +S -S -~"), "█.██S~");
        assert_eq!(typed("+█ -█ +墙 -墙"), "█墙");
        assert_eq!(typed("+é +à -é -à"), "éà");
        // On a French keyboard 2 is Shift and é.
        assert_eq!(typed("+2 -é -q"), "2");
    }

    #[test]
    fn windows_releases_are_ignored_and_altgr_types() {
        assert_eq!(key(KeyEvent::new_with_kind(KeyCode::Right, KeyModifiers::NONE, KeyEventKind::Release)), None);
        assert_eq!(
            key(KeyEvent::new(KeyCode::Char('['), KeyModifiers::CONTROL | KeyModifiers::ALT)),
            Some(Key::Char('['))
        );
        assert_eq!(key(KeyEvent::new(KeyCode::Char('c'), KeyModifiers::CONTROL)), Some(Key::Ctrl('c')));
    }
}
