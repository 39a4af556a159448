//! `wayfront edit`.

use std::path::PathBuf;

use anyhow::Result;

use super::flags::{Case, Reading, is_stdin};
use super::view::Screen;
use crate::app::action::Action;
use crate::app::modes::Entrance;
use crate::app::modes::edit::FIRST_MV;
use crate::app::{App, Setup};
use crate::map::document::{Document, Origin};
use crate::map::{Map, MapFile, Rules, Size, builtin};
use crate::words::t;

#[derive(clap::Args)]
pub(crate) struct Args {
    #[arg(help = t!("flag-edit-file"))]
    file: Option<PathBuf>,
    #[arg(help = t!("flag-edit-size"), long, value_name = "ROWSxCOLS", default_value = "5x8", value_parser = Size::parse)]
    size: Size,
    #[command(flatten)]
    case: Case,
    #[command(flatten)]
    screen: Screen,
    #[command(flatten)]
    reading: Reading,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let is_there = |path: &PathBuf| {
        path.metadata().is_ok_and(|file| file.len() > 0)
            || is_stdin(path)
            || path.to_str().and_then(builtin::find).is_some()
    };
    let piped = if args.file.is_none() { args.reading.load_piped()? } else { None };
    let document = match (piped, args.file.clone()) {
        (Some(document), _) => document,
        (_, Some(path)) if is_there(&path) => args.reading.load_to_show(&path)?,
        (_, path) => {
            let blank =
                Map::blank(args.reading.options().implied_rules().unwrap_or(Rules::ALL[0]), args.size, FIRST_MV);
            // Reading it back applies the flags, and checks them, as for any other map.
            let file = MapFile::read_with(MapFile::of([blank.into()]).to_string(), &args.reading.options())?;
            let origin = path.map_or_else(|| Origin::Unsaved(t!("new-map")), |path| Origin::File { path, known: true });
            Document::new(origin, MapFile::of(file.cases().to_vec()), Default::default())
        }
    };
    let mut app = App::new(args.case.select(document)?, &Setup::default(), Default::default());
    app.update(Action::Enter(Entrance::Editor));
    args.screen.show(app)
}
