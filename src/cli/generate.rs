//! `wayfront gen`.

use std::io::{self, Write};

use anyhow::Result;

use super::flags;
use crate::map::generate::{Style, generate};
use crate::map::{MAX_MV, MapFile, Moves, Rules, Size};
use crate::words::t;

#[derive(clap::Args)]
pub(crate) struct Args {
    #[arg(help = t!("flag-generate-rules"), long, value_parser = flags::rules(), ignore_case = true)]
    rules: Rules,
    #[arg(help = t!("flag-generate-size"), long, value_name = "ROWSxCOLS", value_parser = Size::parse)]
    size: Size,
    #[arg(help = t!("flag-generate-style"), long, value_enum, default_value = "random")]
    style: Style,
    #[arg(help = t!("flag-generate-seed"), long, value_name = "N", default_value = "1")]
    seed: u64,
    #[arg(help = t!("flag-generate-mv"), long, value_name = "N", value_parser = clap::value_parser!(u32).range(..=i64::from(MAX_MV)))]
    mv: Option<u32>,
    #[arg(help = t!("flag-generate-moves"), long, value_enum, ignore_case = true)]
    moves: Option<Moves>,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    anyhow::ensure!(args.mv.is_none() || args.rules.has_mv(), t!("gen-needless-mv"));
    let mut map = generate(args.rules, args.size, args.style, args.seed)?;
    if let Some(mv) = args.mv {
        map.set_mv(mv);
    }
    if let Some(moves) = args.moves {
        anyhow::ensure!(!args.rules.is_judged(), t!("gen-needless-moves"));
        map = map.reread(&map.key(), moves).map_err(anyhow::Error::msg)?;
    }
    Ok(io::stdout().write_all(MapFile::of([map.into()]).to_string().as_bytes())?)
}
