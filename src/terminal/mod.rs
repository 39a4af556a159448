//! The real world: the terminal, the clock and the disk, around an [`App`].

pub(crate) mod disk;
mod effects;
mod input;
mod session;

use std::env;
use std::io::{self, IsTerminal};
use std::time::{Duration, Instant};

use crossterm::event;

use crate::app::App;
use crate::app::action::{Action, Effect};
use crate::ui::{self, Depth, Theme};
use effects::Effects;
use session::Session;

/// Reading keys from `/dev/tty`, a poll of no time at all misses those that wait.
const GLANCE: Duration = Duration::from_millis(1);
/// Long work stops for keys this often, which leaves half a 60 Hz frame to act and draw.
const WORK_BURST: Duration = Duration::from_millis(8);
const PLAY_REDRAW: Duration = Duration::from_millis(16);
const PROGRESS_REDRAW: Duration = Duration::from_millis(80);
/// How often a paused screen looks at the open file, and at whether the terminal is still there.
const WATCH: Duration = Duration::from_millis(400);

pub(crate) fn is_present() -> bool {
    io::stdout().is_terminal()
}

/// What the environment says that the terminal can show.
pub(crate) fn colour_depth() -> Depth {
    let var = |name: &str| env::var_os(name).unwrap_or_default().to_string_lossy().into_owned();
    match (var("COLORTERM").as_str(), var("TERM").as_str()) {
        _ if !var("NO_COLOR").is_empty() => Depth::None,
        ("truecolor" | "24bit", _) => Depth::Truecolor,
        (_, "dumb") => Depth::None,
        (_, term) if term.contains("256") || term.contains("direct") || cfg!(windows) => Depth::Indexed,
        _ => Depth::Ansi,
    }
}

/// Runs the app until it quits.
pub(crate) fn run(mut app: App, theme: Theme, mouse: bool) -> io::Result<()> {
    let mut session = Session::open(mouse, theme.has_colour())?;
    let mut effects = Effects::new(&app, theme);
    let (mut ticked, mut drawn, mut watched) = (Instant::now(), Instant::now(), Instant::now());
    let mut is_stale = true;
    loop {
        if is_stale {
            let size = session.size()?;
            if size != app.size {
                app.update(Action::Resize(size));
            }
            session.draw(|buffer| ui::draw(&app, theme, buffer))?;
            (is_stale, drawn) = (false, Instant::now());
        }

        let wait = if app.has_work() { GLANCE } else { app.time_to_next_tick().map_or(WATCH, |tick| tick.min(WATCH)) };
        let mut has_event = event::poll(wait)?;
        let woke = Instant::now();
        app.update(Action::Tick(woke - std::mem::replace(&mut ticked, woke)));

        while has_event {
            if let Some(action) = input::action(event::read()?) {
                is_stale = true;
                match effects.perform(&mut app, action) {
                    Some(Effect::Quit) => return Ok(()),
                    Some(Effect::Suspend) => session.suspend()?,
                    _ => {}
                }
            }
            // Keys that wait are taken before drawing, but a flood of them does not stop the screen.
            has_event = woke.elapsed() < PROGRESS_REDRAW && event::poll(GLANCE)?;
        }

        if !is_stale && app.has_work() {
            let (position, redraw) =
                (app.position(), if app.playback.is_some() { PLAY_REDRAW } else { PROGRESS_REDRAW });
            while app.has_work() && woke.elapsed() < WORK_BURST {
                app.update(Action::Work);
            }
            is_stale =
                !app.has_work() || drawn.elapsed() >= redraw || app.playback.is_none() && app.position() != position;
        }

        if watched.elapsed() >= WATCH {
            watched = Instant::now();
            is_stale |= effects.reload_if_changed(&mut app);
            if !is_present() {
                return Err(io::Error::other("the terminal is gone"));
            }
        }
    }
}
