//! `wayfront [MAP]`: the visualizer, and the flags that `export` shares with it.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use ratatui::layout::Size;

use super::flags::{CaseFlag, Reading, RunFlags};
use crate::app::{App, Setup, View};
use crate::map::builtin;
use crate::map::document::Document;
use crate::run::parse_position;

use crate::terminal;
use crate::ui::{Depth, Theme};
use crate::words::t;

#[derive(clap::Args)]
#[group(skip)]
pub(crate) struct ViewArgs {
    #[arg(help = t!("flag-map"))]
    map: Option<PathBuf>,
    #[command(flatten)]
    scene: SceneFlags,
    #[command(flatten)]
    screen: Screen,
    #[command(flatten)]
    reading: Reading,
}

/// The flags that say what to show.
#[derive(clap::Args)]
pub(crate) struct SceneFlags {
    #[command(flatten)]
    runs: RunFlags,
    #[command(flatten)]
    case: CaseFlag,
    #[arg(help = t!("flag-view"), long, value_enum, default_value_t)]
    view: View,
    #[arg(help = t!("flag-step"), long, value_name = "N|end", default_value = "0", value_parser = parse_position)]
    step: u64,
    #[arg(help = t!("flag-cursor"), long, value_name = "ROW,COL|NODE")]
    cursor: Option<String>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum ColourFlag {
    Auto,
    Truecolor,
    #[value(name = "256")]
    Indexed,
    #[value(name = "16")]
    Ansi,
    Never,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Palette {
    Auto,
    Dark,
    Light,
}

/// The flags that say how to draw.
#[derive(clap::Args)]
#[command(next_help_heading = t!("help-screen"))]
pub(crate) struct Screen {
    #[arg(help = t!("flag-ascii"), long)]
    pub ascii: bool,
    #[arg(help = t!("flag-color"), long, value_enum, value_name = "WHEN", default_value = "auto")]
    color: ColourFlag,
    #[arg(help = t!("flag-theme"), long, value_enum, default_value = "auto")]
    theme: Palette,
    #[arg(help = t!("flag-no-mouse"), long)]
    no_mouse: bool,
}

impl SceneFlags {
    pub(crate) fn open(&self, document: Document, size: Size) -> Result<App> {
        let document = self.case.select(document)?;
        let map = document.map();
        let (problem, algorithms) = self.runs.on(map)?;
        let cursor = self.cursor.as_ref().map(|name| map.world().find(name)).transpose()?;
        let setup = Setup {
            algorithms,
            direction: problem.direction(),
            textbook: problem.is_textbook(),
            view: self.view,
            position: self.step,
            cursor,
        };
        Ok(App::new(document, &setup, size))
    }
}

impl Screen {
    /// `auto` is the depth to use, and `is_light` tells the background, unless the flags name them.
    pub(crate) fn theme(&self, auto: Depth, is_light: impl FnOnce() -> bool) -> Theme {
        let depth = match self.color {
            ColourFlag::Auto => auto,
            ColourFlag::Truecolor => Depth::Truecolor,
            ColourFlag::Indexed => Depth::Indexed,
            ColourFlag::Ansi => Depth::Ansi,
            ColourFlag::Never => Depth::None,
        };
        Theme {
            depth,
            ascii: self.ascii,
            light: depth != Depth::None && (self.theme == Palette::Light || self.theme == Palette::Auto && is_light()),
        }
    }

    pub(crate) fn show(&self, app: App) -> Result<()> {
        ensure!(terminal::is_present(), t!("no-terminal"));
        ensure!(!terminal::is_dumb(), t!("dumb-terminal"));
        terminal::run(app, self.theme(terminal::colour_depth(), terminal::is_light), !self.no_mouse)
            .with_context(|| t!("terminal-failed"))
    }
}

pub(crate) fn run(args: &ViewArgs) -> Result<()> {
    let document = match &args.map {
        Some(map) => args.reading.load_to_show(map)?,
        None => args.reading.load_piped()?.map_or_else(|| default_document(&args.reading), Ok)?,
    };
    args.screen.show(args.scene.open(document, Size::ZERO)?)
}

/// The samples of the problem that `--like` names, or else the first built-in map under the rules asked for.
pub(crate) fn default_document(reading: &Reading) -> Result<Document> {
    if let Some(problem) = &reading.like {
        reading.reference()?;
        return reading.load_to_show(problem);
    }
    let options = reading.own_options();
    let suitable = builtin::ALL.iter().find_map(|&builtin| Document::builtin(builtin, options.clone()).ok());
    suitable.map_or_else(|| reading.load(Path::new(builtin::DEFAULT.name)), Ok)
}
