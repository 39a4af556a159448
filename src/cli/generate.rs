//! `wayfront gen`.

use std::io::{self, Write};

use anyhow::Result;

use super::flags;
use crate::map::generate::{Style, generate};
use crate::map::{MAX_MV, MapFile, Rules, Size};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The rule set
    #[arg(long, value_parser = flags::rules(), ignore_case = true)]
    rules: Rules,
    /// Rows and columns, each up to 4096
    #[arg(long, value_name = "ROWSxCOLS", value_parser = Size::parse)]
    size: Size,
    /// The kind of map
    #[arg(long, value_enum, default_value = "random")]
    style: Style,
    /// The same seed gives the same map on every platform
    #[arg(long, value_name = "N", default_value = "1")]
    seed: u64,
    /// The movement points of a War Chess map, instead of a number that suits its size
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(..=i64::from(MAX_MV)))]
    mv: Option<u32>,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    anyhow::ensure!(args.mv.is_none() || args.rules == Rules::Chess, "only War Chess has MV");
    let mut map = generate(args.rules, args.size, args.style, args.seed)?;
    if let Some(mv) = args.mv {
        map.set_mv(mv);
    }
    Ok(io::stdout().write_all(MapFile::of([map.into()]).to_string().as_bytes())?)
}
