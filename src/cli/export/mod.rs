//! `wayfront export`.

mod page;
mod slides;
mod stops;

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Result, anyhow, bail, ensure};
use ratatui::layout::Size;

use super::flags::{self, Reading};
use super::learn;
use super::output::Writer;
use super::report::{self, Meter};
use super::view::{SceneFlags, Screen};
use crate::app::App;
use crate::app::action::Action;
use crate::app::input::Key;
use crate::app::layout::{LEAST_SIZE, Layout};
use crate::export::{self, Film, Paper, Rasterizer};
use crate::map::path::{format_of, is_html};
use crate::map::{MOST_DRAWN_EDGES, MOST_DRAWN_NODES};
use crate::run::END;
use crate::ui::{self, Depth, Theme};
use crate::words::t;
use stops::{Each, catch_up};

const SCREEN: Size = Size::new(100, 30);
/// A slide's size in characters, which makes a picture of about 16:9.
const SLIDE: Size = Size::new(114, 32);
/// A figure of up to so many nodes needs little room, so its slide has fewer and larger characters.
const SMALL_FIGURE: usize = 12;
const FIGURE_SLIDE: Size = Size::new(96, 27);
const MOST_SIZE: Size = Size::new(500, 250);
/// A single frame waits this many steps, a few seconds, to be able to show the run's total.
const STILL_COUNT: u64 = 1 << 28;
/// The first and the last frame stay long enough to be read.
const HOLD: Duration = Duration::from_millis(2500);

const USUAL_FRAMES: u64 = 150;
/// A lesson's pages say all of this themselves.
const NOT_WITH_LESSON: [&str; 12] =
    ["map", "each", "frames", "algo", "compare", "backward", "textbook", "case", "view", "step", "cursor", "Reading"];

#[derive(clap::Args)]
#[group(skip)]
pub(crate) struct ExportArgs {
    #[arg(help = t!("flag-map"), required_unless_present = "lesson")]
    map: Option<PathBuf>,
    #[arg(help = t!("flag-export-lesson"), long, value_name = "NAME", conflicts_with_all = NOT_WITH_LESSON)]
    lesson: Option<PathBuf>,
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
    #[arg(help = t!("flag-export-frames"), long, value_name = "N", value_parser = flags::within(1..=10_000_u64))]
    frames: Option<u64>,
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

impl ExportArgs {
    fn frames(&self) -> u64 {
        self.frames.unwrap_or(USUAL_FRAMES)
    }

    fn open(&self, size: Size) -> Result<App> {
        let Some(map) = &self.map else { return learn::open(self.lesson.as_deref(), size) };
        let mut document = self.reading.load(map)?;
        // The file's warnings have been printed, and do not belong in the picture.
        document.file.warnings = Default::default();
        document.file.reading = Default::default();
        self.scene.open(document, size)
    }
}

pub(crate) fn run(args: &ExportArgs) -> Result<()> {
    let (format, is_page) = (format_of(&args.output), is_html(&args.output));
    if !is_page && !["png", "svg", "txt", "gif"].contains(&format.as_str()) {
        bail!(t!("unknown-format", path = args.output.display()));
    }
    ensure!(format != "gif" || args.each.is_none(), t!("each-needs-stills"));
    ensure!(is_page || args.lesson.is_none(), t!("lesson-needs-page"));
    let usual = [(is_page, page::WIDE), (args.bare, SLIDE)].into_iter().find(|(suits, _)| *suits);
    let app = args.open(args.size.or(usual.map(|(_, size)| size)).unwrap_or(SCREEN))?;
    if let Some(cause) = app.player().runs.too_large() {
        bail!(cause.clone());
    }
    if args.each == Some(Each::Round) {
        stops::check_rounds(&app)?;
    }
    match args.each.filter(|_| !is_page) {
        Some(_) => (1..=args.frames()).try_for_each(|number| args.writer.check(&args.numbered(number)))?,
        None => args.writer.check(&args.output)?,
    }
    let (app, is_text) = (app.for_picture(args.bare), format == "txt");
    let mut app = if is_text { app } else { app.with_figures() };
    if args.bare && args.size.is_none() && !is_page && app.shows_figure() && app.problem().node_count() <= SMALL_FIGURE
    {
        app.update(Action::Resize(FIGURE_SLIDE));
    }
    if Layout::lists_graph(&app) {
        let (nodes, edges) = (MOST_DRAWN_NODES, MOST_DRAWN_EDGES);
        report::warning(&t!("exported-as-list", as_text = is_text, size = app.size().to_string(), nodes, edges));
    }
    let meter = Meter::new();
    catch_up(&mut app, &meter, if format == "gif" { END } else { STILL_COUNT });
    let theme = args.screen.theme(Depth::Truecolor, || false);
    let theme = Theme { light: theme.light || args.light, ..theme };
    match args.each {
        _ if is_page => page::write(args, app, theme, meter),
        Some(each) => slides::write(args, each, &mut app, theme, meter),
        None if format == "gif" => args.writer.write(&args.output, &film(&mut app, theme, args.frames(), meter)?),
        None => still(args, &args.output, &app, theme, &mut Rasterizer::new()),
    }
}

fn svg(app: &App, theme: Theme) -> String {
    export::svg(&ui::sheet(app, theme), Paper::of(theme))
}

fn still(args: &ExportArgs, path: &Path, app: &App, theme: Theme, rasterizer: &mut Rasterizer) -> Result<()> {
    let bytes = match format_of(path).as_str() {
        "png" => rasterizer.png(&svg(app, theme))?,
        "svg" => svg(app, theme).into_bytes(),
        _ => export::text(&ui::frame(app, Theme { depth: Depth::None, ..theme })).into_bytes(),
    };
    args.writer.write(path, &bytes)
}

fn film(app: &mut App, theme: Theme, most_frames: u64, meter: Meter) -> Result<Vec<u8>> {
    let last = app.player().length().unwrap_or(0);
    let first = if app.player().position() == last { 0 } else { app.player().position() };
    let stops = stops::evenly(first..=last, most_frames);
    let strides = stops.len() as u64 - 1;
    // About twenty seconds in all, but never too quick to see nor too slow to bear.
    let beat = Duration::from_millis((20_000 / strides.max(1)).clamp(60, 500));
    let mut film = Film::new(app.size())?;
    for (frame, stop) in (0..).zip(stops) {
        stop.show(app, &meter);
        let is_held = frame == 0 || frame == strides;
        if !is_held {
            // Play takes no step until it is given work to do.
            app.update(Action::Key(Key::Char(' ')));
        }
        film.add(&svg(app, theme), if is_held { HOLD } else { beat })?;
        meter.show(|| t!("progress-frame", frame, frames = strides + 1));
    }
    drop(meter);
    let (frames, sampled, length) = (strides + 1, strides < last - first, last - first);
    report::say(&t!("film-made", frames, sampled, length, unit = app.player().unit()));
    Ok(film.finish()?)
}
