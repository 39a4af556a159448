//! `wayfront gen`.

use std::io::{self, Write};

use anyhow::{Result, ensure};

use super::flags;
use crate::map::generate::Style;
use crate::map::read::MAX_BYTES;
use crate::map::{MAX_MV, MapFile, Moves, Rules, Size};
use crate::teach::exercises::Recipe;
use crate::words::t;

#[derive(clap::Args)]
pub(crate) struct GenerateArgs {
    #[arg(help = t!("flag-generate-rules"), long, value_parser = flags::rules(), ignore_case = true)]
    rules: Rules,
    #[arg(help = t!("flag-generate-size"), long, value_name = "ROWSxCOLS", value_parser = Size::parse_any)]
    size: Size,
    #[arg(help = t!("flag-generate-style"), long, value_enum, default_value = "random")]
    style: Style,
    #[arg(help = t!("flag-generate-seed"), long, value_name = "N", default_value = "1")]
    seed: u64,
    #[arg(help = t!("flag-generate-mv"), long, value_name = "N", value_parser = flags::within(0..=MAX_MV))]
    mv: Option<u32>,
    #[arg(help = t!("flag-generate-moves"), long, value_enum, ignore_case = true)]
    moves: Option<Moves>,
    #[arg(help = t!("flag-generate-cases"), long, value_name = "N", default_value = "1", value_parser = flags::within(1..=1_000_000_u32))]
    cases: u32,
    #[arg(help = t!("flag-generate-fools-bfs"), long)]
    fools_bfs: bool,
}

pub(crate) fn run(
    &GenerateArgs { rules, size, style, seed, mv, moves, cases, fools_bfs }: &GenerateArgs,
) -> Result<()> {
    rules.check_settings(mv, moves)?;
    let too_long = || t!("gen-too-long", cases, size, limit = MAX_BYTES >> 20);
    style.suits(rules, size)?;
    ensure!(rules.extent(size) as u64 * u64::from(cases) <= MAX_BYTES as u64, too_long());
    let maps = Recipe { rules, size, style, mv, moves, fools_bfs }.cases(cases as usize, seed);
    let text = MapFile::of(maps?).to_string();
    ensure!(text.len() <= MAX_BYTES, too_long());
    Ok(io::stdout().write_all(text.as_bytes())?)
}
