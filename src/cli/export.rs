//! `wayfront export`.

use std::fs;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, bail, ensure};
use ratatui::layout::Size;

use super::flags::Reading;
use super::report::{self, Meter};
use super::view::{Scene, Screen};
use crate::app::App;
use crate::app::action::{Action, Key};
use crate::app::layout::LEAST_SIZE;

use crate::export::{self, Film, Paper};
use crate::run::END;
use crate::terminal::disk;
use crate::ui::{self, Depth, Theme};
use crate::words::t;

const MOST_SIZE: Size = Size::new(500, 250);
/// A single frame waits this many steps, a few seconds, to be able to show the run's total.
const STILL_COUNT: u64 = 1 << 28;
/// The first and the last frame stay long enough to be read.
const HOLD: Duration = Duration::from_millis(2500);

#[derive(clap::Args)]
#[group(skip)]
pub(crate) struct Args {
    #[arg(help = t!("flag-compare-map"))]
    map: PathBuf,
    #[arg(help = t!("flag-export-output"), short, long, value_name = "FILE")]
    output: PathBuf,
    #[arg(help = t!("flag-export-size"), long, value_name = "COLSxROWS", default_value = "100x30", value_parser = screen_size)]
    size: Size,
    #[arg(help = t!("flag-export-frames"), long, value_name = "N", default_value = "150", value_parser = clap::value_parser!(u64).range(2..=10_000))]
    frames: u64,
    #[arg(help = t!("flag-export-light"), long)]
    light: bool,
    #[command(flatten)]
    scene: Scene,
    #[command(flatten)]
    screen: Screen,
    #[command(flatten)]
    reading: Reading,
}

fn screen_size(text: &str) -> Result<Size, String> {
    let size = crate::map::Size::parse(text).ok().map(|sides| Size::new(sides.rows as u16, sides.cols as u16));
    size.filter(|size| {
        (LEAST_SIZE.width..=MOST_SIZE.width).contains(&size.width)
            && (LEAST_SIZE.height..=MOST_SIZE.height).contains(&size.height)
    })
    .ok_or_else(|| t!("expected-screen-size", least = LEAST_SIZE.to_string(), most = MOST_SIZE.to_string()))
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let format = args.output.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    if !["svg", "txt", "gif"].contains(&format.as_str()) {
        bail!(t!("unknown-format", path = args.output.display()));
    }
    let is_the_map =
        fs::canonicalize(&args.output).is_ok_and(|output| fs::canonicalize(&args.map).is_ok_and(|map| map == output));
    ensure!(!is_the_map, t!("output-is-map", path = args.output.display()));

    let mut document = args.reading.load(&args.map)?;
    // The file's warnings have been printed, and do not belong in the picture.
    (document.file.warnings, document.file.reading) = Default::default();
    let mut app = args.scene.open(document, args.size)?.without_invitation();
    let meter = Meter::new();
    catch_up(&mut app, &meter, if format == "gif" { END } else { STILL_COUNT });
    let theme = args.screen.theme(Depth::Truecolor, || false);
    let theme = Theme { light: theme.light || args.light, ..theme };
    let paper = Paper::of(theme);
    let bytes = match format.as_str() {
        "svg" => export::svg(&ui::frame(&app, theme), paper).into_bytes(),
        "txt" => export::text(&ui::frame(&app, Theme { depth: Depth::None, ..theme })).into_bytes(),
        _ => film(&mut app, theme, paper, args.frames, meter)?,
    };
    disk::write(&args.output, &bytes, true).map_err(|error| report::cannot_write(&args.output, &error))
}

/// Lets the app get where it is going, and count the run's steps up to `most`.
fn catch_up(app: &mut App, meter: &Meter, most: u64) {
    while app.player().stage.is_busy() || app.player().stage.is_counting() && app.player().stage.explored() < most {
        app.update(Action::Work);
        if app.player().length().is_none() {
            meter.show(|| t!("progress-search", steps = app.player().stage.explored()));
        }
    }
}

fn film(app: &mut App, theme: Theme, paper: Paper, most_frames: u64, meter: Meter) -> Result<Vec<u8>> {
    let last = app.player().length().unwrap_or(0);
    let first = if app.player().position() == last { 0 } else { app.player().position() };
    let strides = (last - first).min(most_frames - 1);
    // About twenty seconds in all, but never too quick to see nor too slow to bear.
    let beat = Duration::from_millis((20_000 / strides.max(1)).clamp(60, 500));
    let mut film = Film::new(app.size(), paper)?;
    for frame in 0..=strides {
        app.update(Action::Go(first + (last - first) * frame / strides.max(1)));
        catch_up(app, &meter, END);
        let is_held = frame == 0 || frame == strides;
        if !is_held {
            // Play takes no step until it is given work to do.
            app.update(Action::Key(Key::Char(' ')));
        }
        film.add(ui::frame(app, theme), if is_held { HOLD } else { beat })?;
        meter.show(|| t!("progress-frame", frame, frames = strides + 1));
    }
    drop(meter);
    let (frames, sampled, length) = (strides + 1, strides < last - first, last - first);
    report::say(&t!("film-made", frames, sampled, length, unit = app.player().unit()));
    Ok(film.finish()?)
}
