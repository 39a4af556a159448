//! The terminal's events, read on a thread: crossterm's reader blocks on a sequence that it cannot parse.

use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};
use std::{io, thread};

use crossterm::event;

use super::input::Keyboard;
use crate::app::action::Action;
use crate::app::input::Key;
use crate::map::{MapFile, ReadOptions};

/// Characters that come closer together than this were not typed one by one.
const BURST_GAP: Duration = Duration::from_millis(15);
/// A flood of them does not stop the screen for longer than this.
const LONGEST_BURST: Duration = Duration::from_secs(2);
/// A few digits and Enter are more likely answers than rows of monsters.
const LEAST_PASTE: usize = 6;

pub(super) type EventSender = Sender<io::Result<Action>>;

pub(super) struct Events {
    receiver: Receiver<io::Result<Action>>,
    pub sender: EventSender,
}

impl Events {
    pub(super) fn new() -> Self {
        let (sender, receiver) = mpsc::channel();
        Self { receiver, sender }
    }

    /// The terminal must be in raw mode.
    pub(super) fn listen(&self) {
        let sender = self.sender.clone();
        thread::spawn(move || {
            let mut keyboard = Keyboard::default();
            loop {
                let Some(event) = event::read().map(|event| keyboard.action(event)).transpose() else { continue };
                let has_failed = event.is_err();
                if sender.send(event).is_err() || has_failed {
                    return;
                }
            }
        });
    }

    /// What comes within `wait`, and all that follows hard on it. The end of a job only cuts the wait short.
    pub(super) fn next(&self, mut wait: Duration) -> io::Result<Vec<Action>> {
        let (mut actions, mut began) = (Vec::new(), None);
        while let Ok(event) = self.receiver.recv_timeout(wait) {
            actions.extend(Some(event?).filter(|action| !matches!(action, Action::Work)));
            wait = if actions.last().and_then(typed).is_some() { BURST_GAP } else { Duration::ZERO };
            if began.get_or_insert_with(Instant::now).elapsed() > LONGEST_BURST {
                break;
            }
        }
        Ok(with_bursts_marked(actions))
    }
}

/// The character of a key that pasted text can hold.
fn typed(action: &Action) -> Option<char> {
    match action {
        Action::Key(Key::Char(c)) => Some(*c),
        Action::Key(Key::Enter | Key::Ctrl('j')) => Some('\n'),
        Action::Key(Key::Tab) => Some('\t'),
        _ => None,
    }
}

/// Finds a map that was pasted as a burst of keys. Terminals without bracketed paste, such as Windows consoles, send it
/// so.
fn with_bursts_marked(actions: Vec<Action>) -> Vec<Action> {
    let text: String = actions.iter().filter_map(typed).collect();
    let is_all_text = text.chars().count() == actions.len();
    if is_all_text
        && text.len() >= LEAST_PASTE
        && text.trim().contains('\n')
        && MapFile::propose(text.as_bytes(), &ReadOptions::default()).is_ok_and(is_no_typing)
    {
        return vec![Action::Paste(text)];
    }
    let is_burst = text.chars().nth(1).is_some();
    let marked = |action: Action| match action {
        Action::Key(key) if is_burst => Action::BurstKey(key),
        other => other,
    };
    actions.into_iter().map(marked).collect()
}

/// Whether these keys must be a pasted map. Any lines of one length make some grid, so an unclear one must be more than
/// a few keys.
fn is_no_typing(file: MapFile) -> bool {
    file.doubt.is_none() || file.cases()[0].world().place_count() >= LEAST_PASTE
}
