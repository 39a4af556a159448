//! Taking over the terminal, and giving it back however the program ends.

use std::io::{self, BufWriter, Stdout};
use std::mem::ManuallyDrop;
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::event::{DisableMouseCapture, EnableMouseCapture};
use crossterm::terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute};
use ratatui::Terminal;
use ratatui::backend::CrosstermBackend;
use ratatui::buffer::Buffer;
use ratatui::layout::Size;

static TAKEN: AtomicBool = AtomicBool::new(false);
static MOUSE: AtomicBool = AtomicBool::new(false);

pub(crate) struct Session {
    /// Dropping it would print, and so panic, once the terminal is gone. `restore` does its work.
    screen: ManuallyDrop<Terminal<CrosstermBackend<BufWriter<Stdout>>>>,
}

impl Session {
    pub(crate) fn open(mouse: bool, colour: bool) -> io::Result<Self> {
        MOUSE.store(mouse, Ordering::SeqCst);
        // `--color` wins over NO_COLOR, which crossterm would otherwise obey by itself.
        crossterm::style::force_color_output(colour);
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            restore();
            report(panic);
        }));
        #[cfg(unix)]
        restore_on_signals()?;

        // Room for a whole frame, so that it reaches the terminal in one piece.
        let backend = CrosstermBackend::new(BufWriter::with_capacity(1 << 20, io::stdout()));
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
            signal_hook::low_level::raise(signal_hook::consts::SIGTSTP)?;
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
    if MOUSE.load(Ordering::SeqCst) {
        execute!(io::stdout(), EnableMouseCapture)?;
    }
    Ok(())
}

/// Safe to call twice. Each part is tried whatever became of the others, since the terminal may be gone.
fn restore() {
    if TAKEN.swap(false, Ordering::SeqCst) {
        if MOUSE.load(Ordering::SeqCst) {
            let _ = execute!(io::stdout(), DisableMouseCapture);
        }
        let _ = terminal::disable_raw_mode();
        let _ = execute!(io::stdout(), LeaveAlternateScreen, cursor::Show);
    }
}

/// A flag would not do: once the terminal is gone, the event loop may never look at it.
#[cfg(unix)]
fn restore_on_signals() -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXFSZ};
    use signal_hook::low_level::emulate_default_handler;

    // Past a limit on file size, a save should fail with an error rather than end the program.
    signal_hook::flag::register(SIGXFSZ, Default::default())?;
    let mut signals = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
    std::thread::spawn(move || {
        if let Some(signal) = signals.forever().next() {
            // A terminal that has stopped reading would block the restore for ever.
            std::thread::spawn(move || {
                std::thread::sleep(std::time::Duration::from_secs(1));
                emulate_default_handler(signal)
            });
            let _no_more_frames = io::stdout().lock();
            restore();
            let _ = emulate_default_handler(signal);
        }
    });
    Ok(())
}
