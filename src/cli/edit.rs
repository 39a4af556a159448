//! `wayfront edit`.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};

use super::flags::{CaseFlag, Reading, is_stdin};
use super::view::Screen;
use crate::app::action::Action;
use crate::app::modes::edit::grid::FIRST_MV;
use crate::app::request::ModeChange;
use crate::app::{App, Setup};
use crate::map::document::{Document, Origin};
use crate::map::{
    EdgeForm, Graph, Grid, MOST_DRAWN_EDGES, MOST_DRAWN_NODES, Map, MapFile, ReadOptions, Rules, Size, builtin, read,
};
use crate::words::t;

#[derive(clap::Args)]
pub(crate) struct EditArgs {
    #[arg(help = t!("flag-edit-file"))]
    file: Option<PathBuf>,
    #[arg(help = t!("flag-edit-size"), long, value_name = "ROWSxCOLS", default_value = "5x8", value_parser = Size::parse)]
    size: Size,
    #[command(flatten)]
    case: CaseFlag,
    #[command(flatten)]
    screen: Screen,
    #[command(flatten)]
    reading: Reading,
}

pub(crate) fn run(args: &EditArgs) -> Result<()> {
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
            let file = blank(args.size, &args.reading.options()?)?;
            let origin = path.map_or_else(|| Origin::Unsaved(t!("new-map")), |path| Origin::File { path, known: true });
            Document::new(origin, file, Default::default())
        }
    };
    let document = args.case.select(document)?;
    ensure!(document.map().has_picture(), t!("graph-is-text", nodes = MOST_DRAWN_NODES, edges = MOST_DRAWN_EDGES));
    let mut app = App::new(document, &Setup::default(), Default::default());
    app.update(Action::Enter(ModeChange::Editor));
    args.screen.show(app)
}

fn blank(size: Size, options: &ReadOptions) -> Result<MapFile> {
    if options.implied_rules() == Some(Rules::Graph) {
        return Ok(MapFile::of([Map::from(Graph::blank(options.edges != Some(EdgeForm::Undirected))).into()]));
    }
    let map = match &options.legend {
        Some(legend) => Grid::blank_under(legend, size).with_context(|| t!("legend-has-no-floor"))?,
        None => Grid::blank(options.implied_rules().unwrap_or(Rules::ALL[0]), size, FIRST_MV),
    };
    Ok(MapFile::of([Map::from(read::with_options(map, options)?).into()]))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::map::Cell;

    #[test]
    fn a_new_map_is_written_in_the_symbols_of_its_legend() {
        let blank = |legend: &str, size: Size| {
            blank(size, &ReadOptions { legend: Some(legend.parse().unwrap()), ..ReadOptions::default() })
        };
        for (legend, rows) in [
            ("1=wall 0=floor", "000\n000\n"),
            ("numbers", "111\n111\n"),
            ("#=wall o=floor A=start B=goal", "Aoo\nooB\n"),
            ("#=wall space=floor", "   \n   \n"),
        ] {
            assert!(blank(legend, Size::new(2, 3)).unwrap().to_string().ends_with(rows), "{legend}");
            for size in [Size::new(1, 1), Size::new(1, 4), Size::new(4, 1), Size::new(2, 2)] {
                let file = blank(legend, size).unwrap();
                assert_eq!(
                    (file.cases()[0].grid().unwrap().size(), file.cases()[0].grid().unwrap().start()),
                    (size, Cell::new(0, 0)),
                    "{legend}"
                );
            }
        }
        assert!(blank("#=wall", Size::new(2, 3)).unwrap_err().to_string().contains("no symbol for floor"));
    }
}
