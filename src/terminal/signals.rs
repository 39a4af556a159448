//! Signals, on a thread of their own: once the terminal is gone, the event loop may never look at a flag.

use std::time::Duration;
use std::{io, thread};

use ratatui::layout::Size;
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGWINCH, SIGXFSZ};
use signal_hook::iterator::Signals;
use signal_hook::low_level::emulate_default_handler;

use super::drafts::Drafts;
use super::events::EventSender;
use super::session::restore;
use crate::app::action::Action;

/// A terminal that has stopped reading would block the restore for ever.
const LONGEST_RESTORE: Duration = Duration::from_secs(1);

pub(super) fn watch(events: EventSender, drafts: Drafts) -> io::Result<()> {
    // Past a limit on file size, a save should fail with an error rather than end the program.
    signal_hook::flag::register(SIGXFSZ, Default::default())?;
    let mut signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGWINCH])?;
    thread::spawn(move || {
        for signal in signals.forever() {
            if signal == SIGWINCH {
                // crossterm tells of this too, but not while its reader is blocked.
                let _ =
                    events.send(crossterm::terminal::size().map(|(cols, rows)| Action::Resize(Size::new(cols, rows))));
                continue;
            }
            drafts.write();
            thread::spawn(move || {
                thread::sleep(LONGEST_RESTORE);
                emulate_default_handler(signal)
            });
            let _no_more_frames = io::stdout().lock();
            restore();
            let _ = emulate_default_handler(signal);
        }
    });
    Ok(())
}
