//! The real world: the terminal, the clock and the disk, around an [`App`].

pub(crate) mod disk;
mod drafts;
mod effects;
mod events;
mod frames;
mod input;
mod session;
#[cfg(unix)]
mod signals;
mod worker;

use std::env;
use std::io::{self, IsTerminal};
use std::time::{Duration, Instant};

use terminal_colorsaurus::{QueryOptions, ThemeMode, theme_mode};

use crate::app::App;
use crate::app::action::Action;
use crate::app::effect::Effect;
use crate::run::Playback;
use crate::ui::{self, Depth, Theme};
use crate::words::t;
use effects::Effects;
use events::Events;
use session::Session;
use worker::Worker;

/// Terminals of at least 256 colours whose TERM does not say so.
const MODERN: [&str; 7] = ["kitty", "alacritty", "foot", "wezterm", "ghostty", "contour", "rio"];
/// Fast play stops for keys this often, which leaves half a 60 Hz frame to act and draw.
const PLAY_BURST: Duration = Duration::from_millis(8);
const PLAY_REDRAW: Duration = Duration::from_millis(16);
const PROGRESS_REDRAW: Duration = Duration::from_millis(80);
/// How often a paused screen keeps its draft, and looks at the open file and at whether the terminal is still there.
const WATCH: Duration = Duration::from_millis(400);

/// A terminal that answers no question at all holds up the first frame for this long.
const ANSWER_WAIT: Duration = Duration::from_millis(300);

pub(crate) fn is_present() -> bool {
    io::stdout().is_terminal()
}

pub(crate) fn is_dumb() -> bool {
    env::var_os("TERM").is_some_and(|term| term == "dumb")
}

/// What the environment says that the terminal can show.
pub(crate) fn colour_depth() -> Depth {
    let var = |name: &str| env::var_os(name).unwrap_or_default().to_string_lossy().into_owned();
    match (var("COLORTERM").as_str(), var("TERM").as_str()) {
        _ if !var("NO_COLOR").is_empty() => Depth::None,
        ("truecolor" | "24bit", _) => Depth::Truecolor,
        (_, term) if term.contains("256") || term.contains("direct") || cfg!(windows) => Depth::Indexed,
        (_, term) if term.split('-').any(|word| MODERN.contains(&word)) => Depth::Indexed,
        _ => Depth::Ansi,
    }
}

/// Whether the terminal says that its background is light.
pub(crate) fn is_light() -> bool {
    let mut options = QueryOptions::default();
    options.timeout = ANSWER_WAIT;
    theme_mode(options).is_ok_and(|mode| mode == ThemeMode::Light)
}

/// Runs the app until it quits.
pub(crate) fn run(mut app: App, theme: Theme, mouse: bool) -> io::Result<()> {
    let (mut effects, events) = (Effects::new(&app, theme), Events::new());
    #[cfg(unix)]
    signals::watch(events.sender.clone(), effects.drafts.clone())?;
    let mut session = Session::open(mouse, theme.depth)?;
    let worker = Worker::start(events.sender.clone());
    events.listen();
    effects.carry_out(&mut app, [Effect::FindDraft].into());
    let (mut ticked, mut drawn, mut watched) = (Instant::now(), Instant::now(), Instant::now());
    let mut is_stale = true;
    loop {
        worker.assign(app.ticket());
        if is_stale {
            let size = session.size()?;
            if size != app.size() {
                effects.perform(&mut app, Action::Resize(size));
            }
            session.draw(|buffer| ui::draw(&app, theme, buffer))?;
            drawn = Instant::now();
        }

        let longest = if app.ticket().is_some() { PROGRESS_REDRAW } else { WATCH };
        let to_next = |playback: Playback| if app.is_due() { Duration::ZERO } else { playback.time_to_next() };
        let wait = app.player().playback.map_or(longest, to_next).min(longest);
        let actions = events.next(wait)?;
        let woke = Instant::now();
        effects.perform(&mut app, Action::Tick(woke - std::mem::replace(&mut ticked, woke)));

        is_stale = !actions.is_empty() || app.ticket().is_some() && !app.is_due();
        let was_due = app.is_due();
        let work = (app.ticket().is_some() || was_due).then_some(Action::Work);
        for action in work.into_iter().chain(actions) {
            match effects.perform(&mut app, action) {
                Some(Effect::Quit) => {
                    effects.drafts.forget();
                    return Ok(());
                }
                Some(Effect::Suspend) => {
                    effects.drafts.write();
                    session.suspend()?;
                }
                _ => {}
            }
        }

        if was_due && !is_stale {
            while app.is_due() && woke.elapsed() < PLAY_BURST {
                effects.perform(&mut app, Action::Work);
            }
            is_stale = !app.is_due() || drawn.elapsed() >= PLAY_REDRAW;
        }

        if watched.elapsed() >= WATCH {
            watched = Instant::now();
            effects.drafts.write_behind();
            is_stale |= effects.reload_if_changed(&mut app);
            if !is_present() {
                return Err(io::Error::other(t!("terminal-gone")));
            }
        }
    }
}
