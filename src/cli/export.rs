//! `wayfront export`.

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Result, anyhow, bail, ensure};
use ratatui::layout::Size;

use super::flags::{self, Reading};
use super::output::Writer;
use super::report::{self, Meter};
use super::view::{SceneFlags, Screen};
use crate::app::App;
use crate::app::action::Action;
use crate::app::input::Key;
use crate::app::layout::LEAST_SIZE;
use crate::export::{self, Film, Paper};
use crate::map::Move;
use crate::map::path::{folder_of, format_of};
use crate::run::{END, Runs};
use crate::search::Event;
use crate::ui::{self, Depth, Theme};
use crate::words::t;

const SCREEN: Size = Size::new(100, 30);
/// About 16:9.
const SLIDE: Size = Size::new(114, 32);
const MOST_SIZE: Size = Size::new(500, 250);
/// A single frame waits this many steps, a few seconds, to be able to show the run's total.
const STILL_COUNT: u64 = 1 << 28;
/// The first and the last frame stay long enough to be read.
const HOLD: Duration = Duration::from_millis(2500);

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Each {
    Pop,
    Step,
}

#[derive(clap::Args)]
#[group(skip)]
pub(crate) struct ExportArgs {
    #[arg(help = t!("flag-map"))]
    map: PathBuf,
    #[arg(help = t!("flag-export-output"), short, long, value_name = "FILE")]
    output: PathBuf,
    #[command(flatten)]
    writer: Writer,
    #[arg(help = t!("flag-export-bare"), long)]
    bare: bool,
    #[arg(help = t!("flag-export-each"), long, value_enum)]
    each: Option<Each>,
    #[arg(help = t!("flag-export-size"), long, value_name = "COLSxROWS", value_parser = screen_size)]
    size: Option<Size>,
    #[arg(help = t!("flag-export-frames"), long, value_name = "N", default_value = "150", value_parser = flags::within(1..=10_000_u64))]
    frames: u64,
    #[arg(help = t!("flag-export-light"), long)]
    light: bool,
    #[command(flatten)]
    scene: SceneFlags,
    #[command(flatten)]
    screen: Screen,
    #[command(flatten)]
    reading: Reading,
}

fn screen_size(text: &str) -> Result<Size> {
    let size = crate::map::Size::parse(text).ok().map(|sides| Size::new(sides.rows as u16, sides.cols as u16));
    size.filter(|size| {
        (LEAST_SIZE.width..=MOST_SIZE.width).contains(&size.width)
            && (LEAST_SIZE.height..=MOST_SIZE.height).contains(&size.height)
    })
    .ok_or_else(|| anyhow!(t!("expected-screen-size", least = LEAST_SIZE.to_string(), most = MOST_SIZE.to_string())))
}

pub(crate) fn run(args: &ExportArgs) -> Result<()> {
    let format = format_of(&args.output);
    if !["png", "svg", "txt", "gif"].contains(&format.as_str()) {
        bail!(t!("unknown-format", path = args.output.display()));
    }
    ensure!(format != "gif" || args.each.is_none(), t!("each-needs-stills"));
    let mut document = args.reading.load(&args.map)?;
    match args.each {
        Some(_) => (1..=args.frames).try_for_each(|number| args.writer.check(&args.numbered(number)))?,
        None => args.writer.check(&args.output)?,
    }
    // The file's warnings have been printed, and do not belong in the picture.
    (document.file.warnings, document.file.reading) = Default::default();
    let size = args.size.unwrap_or(if args.bare { SLIDE } else { SCREEN });
    let mut app = args.scene.open(document, size)?.for_picture(args.bare).in_ascii(args.screen.ascii);
    let meter = Meter::new();
    catch_up(&mut app, &meter, if format == "gif" { END } else { STILL_COUNT });
    let theme = args.screen.theme(Depth::Truecolor, || false);
    let theme = Theme { light: theme.light || args.light, ..theme };
    match args.each {
        Some(each) => series(args, each, &mut app, theme, meter),
        None if format == "gif" => args.writer.write(&args.output, &film(&mut app, theme, args.frames, meter)?),
        None => still(args, &args.output, &app, theme),
    }
}

impl ExportArgs {
    /// The numbers are of one length, so that the files sort in order.
    fn numbered(&self, number: u64) -> PathBuf {
        let [stem, extension] = [self.output.file_stem(), self.output.extension()].map(Option::unwrap_or_default);
        let (mut name, digits) = (stem.to_owned(), self.frames.to_string().len().max(3));
        name.push(format!("-{number:0digits$}.{}", extension.display()));
        self.output.with_file_name(name)
    }

    /// The slides of an earlier export under this name, other than the first `files`.
    fn older_slides(&self, files: u64) -> Vec<String> {
        let folder = folder_of(&self.output);
        let [stem, extension] =
            [self.output.file_stem(), self.output.extension()].map(|part| part.unwrap_or_default().to_string_lossy());
        let is_older = |name: &String| {
            let digits =
                name.strip_prefix(&format!("{stem}-")).and_then(|rest| rest.strip_suffix(&format!(".{extension}")));
            let number = digits.filter(|digits| digits.len() >= 3).and_then(|digits| digits.parse().ok());
            number.is_some_and(|number: u64| number > files || !self.numbered(number).ends_with(name))
        };
        let names = folder
            .read_dir()
            .into_iter()
            .flatten()
            .flatten()
            .map(|entry| entry.file_name().to_string_lossy().into_owned());
        let mut older: Vec<String> = names.filter(is_older).collect();
        older.sort();
        older
    }
}

fn still(args: &ExportArgs, path: &Path, app: &App, theme: Theme) -> Result<()> {
    let bytes = match format_of(path).as_str() {
        "png" => export::png(&ui::frame(app, theme), Paper::of(theme))?,
        "svg" => export::svg(&ui::frame(app, theme), Paper::of(theme)).into_bytes(),
        _ => export::text(&ui::frame(app, Theme { depth: Depth::None, ..theme })).into_bytes(),
    };
    args.writer.write(path, &bytes)
}

fn series(args: &ExportArgs, each: Each, app: &mut App, theme: Theme, meter: Meter) -> Result<()> {
    let is_wanted = |app: &App| {
        each == Each::Step
            || app.player().path().is_some()
            || matches!(app.player().runs.leader().step().event, Event::Pop(_))
    };
    let go_on = |app: &mut App| {
        let before = app.player().position();
        app.update(Action::Key(Key::Arrow(if each == Each::Pop { Move::DOWN } else { Move::RIGHT })));
        catch_up(app, &meter, 0);
        app.player().position() > before && is_wanted(app)
    };
    let (mut files, mut is_left) = (0, is_wanted(app) || go_on(app));
    ensure!(is_left, t!("no-pop-left"));
    while is_left && files < args.frames {
        files += 1;
        still(args, &args.numbered(files), app, theme)?;
        meter.show(|| t!("progress-files", files));
        is_left = go_on(app);
    }
    drop(meter);
    let [first, last] = [1, files].map(|number| args.numbered(number).display().to_string());
    report::say(&t!("files-made", files, first, last));
    let older = args.older_slides(files);
    if let Some((first, last)) = older.first().zip(older.last()) {
        report::warning(&t!("older-slides", files = older.len(), first, last));
    }
    if is_left {
        report::warning(&t!("files-cut-short", step = app.player().position().to_string()));
    }
    Ok(())
}

/// Lets the app get where it is going, and count the run's steps up to `most`.
fn catch_up(app: &mut App, meter: &Meter, most: u64) {
    let has_counted_enough = |runs: &Runs| !runs.is_busy() && runs.is_counting() && runs.explored() >= most;
    while app.ticket().is_some() && !has_counted_enough(&app.player().runs) {
        app.work();
        if app.player().length().is_none() {
            meter.show(|| t!("progress-search", steps = app.player().runs.explored()));
        }
    }
}

fn film(app: &mut App, theme: Theme, most_frames: u64, meter: Meter) -> Result<Vec<u8>> {
    let last = app.player().length().unwrap_or(0);
    let first = if app.player().position() == last { 0 } else { app.player().position() };
    let strides = (last - first).min(most_frames - 1);
    // About twenty seconds in all, but never too quick to see nor too slow to bear.
    let beat = Duration::from_millis((20_000 / strides.max(1)).clamp(60, 500));
    let mut film = Film::new(app.size(), Paper::of(theme))?;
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
