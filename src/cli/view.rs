//! `wayfront [MAP]`: the visualizer, and the flags that `export` shares with it.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use ratatui::layout::Size;

use super::flags::{self, Backward, Case, Reading};
use crate::app::document::Document;
use crate::app::stage::END;
use crate::app::{App, Setup, View};
use crate::map::{Cell, builtin};
use crate::search::{Algorithm, SearchError};
use crate::terminal;
use crate::ui::{Depth, Theme};

#[derive(clap::Args)]
#[group(skip)]
pub(crate) struct Args {
    /// A file, `-` for standard input, or the name of a built-in map
    map: Option<PathBuf>,
    #[command(flatten)]
    scene: Scene,
    #[command(flatten)]
    screen: Screen,
    #[command(flatten)]
    reading: Reading,
}

/// What to show.
#[derive(clap::Args)]
pub(crate) struct Scene {
    /// The algorithm
    #[arg(long, default_value = "spfa", value_parser = flags::algorithm(), ignore_case = true)]
    algo: Algorithm,
    /// Two or three algorithms, side by side
    #[arg(long, value_name = "A,B[,C]", value_delimiter = ',', value_parser = flags::algorithm(), ignore_case = true)]
    compare: Vec<Algorithm>,
    #[command(flatten)]
    backward: Backward,
    #[command(flatten)]
    case: Case,
    /// The view
    #[arg(long, value_enum, default_value_t)]
    view: View,
    /// The step to open at; in the path view, the second
    #[arg(long, value_name = "N|end", default_value = "0", value_parser = position)]
    step: u64,
    /// The cell to inspect
    #[arg(long, value_name = "ROW,COL", value_parser = flags::cell)]
    cursor: Option<Cell>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Colour {
    Auto,
    Truecolor,
    #[value(name = "256")]
    Indexed,
    #[value(name = "16")]
    Ansi,
    Never,
}

/// How to draw.
#[derive(clap::Args)]
#[command(next_help_heading = "The screen")]
pub(crate) struct Screen {
    /// Draw with ASCII alone, for consoles where box and arrow characters are double width
    #[arg(long)]
    ascii: bool,
    /// How many colours to use
    #[arg(long, value_enum, value_name = "WHEN", default_value = "auto")]
    color: Colour,
    /// Leave the mouse to the terminal, for selecting text
    #[arg(long)]
    no_mouse: bool,
}

fn position(text: &str) -> Result<u64, &'static str> {
    if text == "end" {
        Ok(END)
    } else {
        text.replace([',', '_'], "").parse().map_err(|_| "expected a whole number, or `end`")
    }
}

impl Scene {
    pub(crate) fn open(&self, document: Document, size: Size) -> Result<App> {
        let document = self.case.select(document)?;
        let map = document.map();
        let algorithms = if self.compare.is_empty() { vec![self.algo] } else { self.compare.clone() };
        let is_distinct = algorithms.iter().enumerate().all(|(at, algorithm)| !algorithms[..at].contains(algorithm));
        ensure!(
            matches!(self.compare.len(), 0 | 2 | 3) && is_distinct,
            "--compare takes two or three different algorithms, such as bfs,spfa"
        );
        for &algorithm in &algorithms {
            SearchError::check(map.rules(), algorithm, self.backward.direction())?;
        }
        if let Some(cursor) = self.cursor {
            ensure!(
                map.size().contains(cursor),
                "the cursor {cursor} is outside the map, whose last cell is {}",
                map.size().last()
            );
        }
        let setup = Setup {
            algorithms,
            direction: self.backward.direction(),
            view: self.view,
            position: self.step,
            cursor: self.cursor,
        };
        Ok(App::new(document, &setup, size))
    }
}

impl Screen {
    /// `auto` is the depth to use unless `--color` names one.
    pub(crate) fn theme(&self, auto: Depth) -> Theme {
        let depth = match self.color {
            Colour::Auto => auto,
            Colour::Truecolor => Depth::Truecolor,
            Colour::Indexed => Depth::Indexed,
            Colour::Ansi => Depth::Ansi,
            Colour::Never => Depth::None,
        };
        Theme { depth, ascii: self.ascii }
    }

    pub(crate) fn show(&self, app: App) -> Result<()> {
        let advice = "`wayfront solve` prints the answer without one, and `wayfront export` saves a picture";
        ensure!(terminal::is_present(), "the visualizer needs a terminal; {advice}");
        ensure!(!terminal::is_dumb(), "the visualizer cannot draw where TERM is `dumb`; {advice}");
        terminal::run(app, self.theme(terminal::colour_depth()), !self.no_mouse).context("cannot use the terminal")
    }
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let document = match &args.map {
        Some(map) => args.reading.load(map)?,
        None => args.reading.load_piped()?.map_or_else(|| default_document(&args.reading), Ok)?,
    };
    args.screen.show(args.scene.open(document, Size::ZERO)?)
}

/// The first built-in map under the rules asked for.
pub(crate) fn default_document(reading: &Reading) -> Result<Document> {
    let suitable = builtin::ALL.iter().find_map(|&builtin| Document::builtin(builtin, reading.options()).ok());
    suitable.map_or_else(|| reading.load(Path::new(builtin::DEFAULT.name)), Ok)
}
