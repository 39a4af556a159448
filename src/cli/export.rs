//! `wayfront export`.

use std::fs;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, anyhow, bail, ensure};
use ratatui::layout::Size;

use super::flags::Reading;
use super::report::{self, Meter};
use super::view::{Scene, Screen};
use crate::app::App;
use crate::app::action::{Action, Key};
use crate::app::layout::{LEAST_SIZE, Layout};

use crate::app::stage::END;
use crate::export::{self, Film, Paper};
use crate::terminal::disk;
use crate::ui::{self, Depth, Theme};
use crate::words::{count, grouped};

const MOST_SIZE: Size = Size::new(500, 250);
/// A single frame waits this many steps, a few seconds, to be able to show the run's total.
const STILL_COUNT: u64 = 1 << 28;
/// The first and the last frame stay long enough to be read.
const HOLD: Duration = Duration::from_millis(2500);

#[derive(clap::Args)]
#[group(skip)]
pub(crate) struct Args {
    /// A file, `-` for standard input, or the name of a built-in map
    map: PathBuf,
    /// The file to write: .svg or .txt for one frame, .gif for the run from --step on
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// The size of the screen, in characters
    #[arg(long, value_name = "COLSxROWS", default_value = "100x30", value_parser = screen_size)]
    size: Size,
    /// The most frames of a GIF; a longer run is sampled evenly
    #[arg(long, value_name = "N", default_value = "150", value_parser = clap::value_parser!(u64).range(2..=10_000))]
    frames: u64,
    /// Dark text on white, for handouts
    #[arg(long)]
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
    .ok_or_else(|| format!("expected COLSxROWS from {LEAST_SIZE} to {MOST_SIZE}"))
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let format = args.output.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    if !["svg", "txt", "gif"].contains(&format.as_str()) {
        bail!("cannot tell the format of {}: its name should end in .svg, .txt or .gif", args.output.display());
    }
    let is_the_map =
        fs::canonicalize(&args.output).is_ok_and(|output| fs::canonicalize(&args.map).is_ok_and(|map| map == output));
    ensure!(!is_the_map, "{} is the map itself; name another file", args.output.display());

    let mut document = args.reading.load(&args.map)?;
    // The file's warnings have been printed, and do not belong in the picture.
    document.file.warnings.clear();
    let mut app = args.scene.open(document, args.size)?;
    let mut meter = Meter::new();
    catch_up(&mut app, &mut meter, if format == "gif" { END } else { STILL_COUNT });
    let (theme, paper) = (args.screen.theme(Depth::Truecolor), if args.light { Paper::Light } else { Paper::Dark });
    let bytes = match format.as_str() {
        "svg" => export::svg(&ui::frame(&app, theme), paper).into_bytes(),
        "txt" => export::text(&ui::frame(&app, theme)).into_bytes(),
        _ => film(&mut app, theme, paper, args.frames, &mut meter)?,
    };
    disk::write(&args.output, &bytes, true)
        .map_err(|error| anyhow!("cannot write {}: {}", args.output.display(), disk::cause(&error)))
}

/// Lets the app get where it is going, and count the run's steps up to `most`.
fn catch_up(app: &mut App, meter: &mut Meter, most: u64) {
    while app.stage.is_busy() || app.stage.is_counting() && app.stage.explored() < most {
        app.update(Action::Work);
        if app.length().is_none() {
            meter.show(|| format!("running the search: {}", count(app.stage.explored(), "step")));
        }
    }
}

fn film(app: &mut App, theme: Theme, paper: Paper, most_frames: u64, meter: &mut Meter) -> Result<Vec<u8>> {
    let last = app.length().unwrap_or(0);
    let first = if app.position() == last { 0 } else { app.position() };
    let strides = (last - first).min(most_frames - 1);
    // About twenty seconds in all, but never too quick to see nor too slow to bear.
    let beat = Duration::from_millis((20_000 / strides.max(1)).clamp(60, 500));
    // A frontier leaps about between samples, so a film of one keeps the whole map in view instead.
    let is_whole = |app: &App| Layout::of(app).is_none_or(|layout| layout.panes[0].viewport.span == app.map().size());
    while strides < last - first && app.journey.is_none() && !is_whole(app) {
        app.update(Action::Key(Key::Char('z')));
    }
    let mut film = Film::new(app.size, paper)?;
    for frame in 0..=strides {
        app.update(Action::Go(first + (last - first) * frame / strides.max(1)));
        catch_up(app, meter, END);
        let is_held = frame == 0 || frame == strides;
        if !is_held {
            // Play takes no step until it is given work to do.
            app.update(Action::Key(Key::Char(' ')));
        }
        film.add(ui::frame(app, theme), if is_held { HOLD } else { beat })?;
        meter.show(|| format!("frame {frame} of {}", strides + 1));
    }
    meter.wipe();
    let unit = app.unit();
    let sampling = if strides < last - first { "sampled evenly from" } else { "for" };
    report::say(&format!("{} frames, {sampling} {}", grouped(strides + 1), count(last - first, unit)));
    Ok(film.finish()?)
}
