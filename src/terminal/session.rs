//! Taking over the terminal, and giving it back however the program ends.

use std::io;
use std::mem::ManuallyDrop;
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::event::{DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture};
use crossterm::terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute};
use ratatui::Terminal;
use ratatui::backend::CrosstermBackend;
use ratatui::buffer::Buffer;
use ratatui::layout::Size;

use super::frames::Frames;
use crate::ui::Depth;

static TAKEN: AtomicBool = AtomicBool::new(false);
static MOUSE: AtomicBool = AtomicBool::new(false);

pub(crate) struct Session {
    /// Dropping it would print, and so panic, once the terminal is gone. `restore` does its work.
    screen: ManuallyDrop<Terminal<CrosstermBackend<Frames>>>,
}

impl Session {
    pub(crate) fn open(mouse: bool, depth: Depth) -> io::Result<Self> {
        MOUSE.store(mouse, Ordering::SeqCst);
        // `--color` wins over NO_COLOR, which crossterm would otherwise obey by itself.
        crossterm::style::force_color_output(depth != Depth::None);
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            restore();
            report(panic);
        }));
        let backend = CrosstermBackend::new(Frames::new(depth));
        let session = Self { screen: ManuallyDrop::new(Terminal::new(backend)?) };
        take()?;
        Ok(session)
    }

    pub(crate) fn size(&self) -> io::Result<Size> {
        self.screen.size()
    }

    pub(crate) fn draw(&mut self, draw: impl FnOnce(&mut Buffer)) -> io::Result<()> {
        self.screen.draw(|frame| draw(frame.buffer_mut())).map(drop)
    }

    /// Stops the program until the shell brings it back.
    pub(crate) fn suspend(&mut self) -> io::Result<()> {
        #[cfg(unix)]
        {
            restore();
            // The whole group, as the terminal would: the shell waits for a wrapper or a pipeline to stop too.
            rustix::process::kill_current_process_group(rustix::process::Signal::TSTP)?;
            take()?;
            // Forgets the last frame, so that the next is drawn whole.
            self.screen.swap_buffers();
        }
        Ok(())
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        restore();
    }
}

fn take() -> io::Result<()> {
    TAKEN.store(true, Ordering::SeqCst);
    terminal::enable_raw_mode()?;
    execute!(io::stdout(), EnterAlternateScreen, Clear(ClearType::All), cursor::Hide)?;
    // Old Windows consoles have none.
    let _ = execute!(io::stdout(), EnableBracketedPaste);
    if MOUSE.load(Ordering::SeqCst) {
        execute!(io::stdout(), EnableMouseCapture)?;
    }
    Ok(())
}

/// Safe to call twice. Each part is tried whatever became of the others, since the terminal may be gone.
pub(super) fn restore() {
    if TAKEN.swap(false, Ordering::SeqCst) {
        if MOUSE.load(Ordering::SeqCst) {
            let _ = execute!(io::stdout(), DisableMouseCapture);
        }
        let _ = execute!(io::stdout(), DisableBracketedPaste);
        let _ = terminal::disable_raw_mode();
        let _ = execute!(io::stdout(), LeaveAlternateScreen, cursor::Show);
    }
}
