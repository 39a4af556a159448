//! Every figure of `docs/performance.md`, each beside its peer in the same run.

// The crate's modules are compiled in here, so that measuring them makes nothing public.
#![allow(dead_code, unused_imports)]

#[path = "../../src/app/mod.rs"]
mod app;
#[path = "../../src/cli/mod.rs"]
mod cli;
#[path = "../../src/export/mod.rs"]
mod export;
#[path = "../../src/hunt/mod.rs"]
mod hunt;
#[path = "../../src/judge/mod.rs"]
mod judge;
#[path = "../../src/map/mod.rs"]
mod map;
#[path = "../../src/rules/mod.rs"]
mod rules;
#[path = "../../src/run/mod.rs"]
mod run;
#[path = "../../src/search/mod.rs"]
mod search;
#[path = "../../src/teach/mod.rs"]
mod teach;
#[path = "../../src/terminal/mod.rs"]
mod terminal;
#[path = "../../src/ui/mod.rs"]
mod ui;
#[path = "../../src/words/mod.rs"]
mod words;

mod drawing;
mod graphs;
mod grids;
mod large;
mod layers;
mod processes;
mod reading;
mod scans;
mod solving;
mod travel;

use std::env::current_exe;
use std::hint::black_box;
use std::process::Command;
use std::sync::Arc;
use std::time::{Duration, Instant};

use map::generate::{Style, generate};
use map::{Map, Rules, Size};

/// With this set, the benchmark runs as `wayfront` and then prints its peak memory.
const AS_PROGRAM: &str = "WAYFRONT_BENCH_AS_PROGRAM";

fn main() {
    if std::env::var_os(AS_PROGRAM).is_some() {
        cli::run();
        return eprint!("{}", peak_megabytes().unwrap_or(f64::NAN));
    }
    let parts: [(&str, fn()); 15] = [
        ("travel", travel::measure),
        ("scans", scans::measure),
        ("large", large::measure),
        ("reading", reading::measure),
        ("streaming", solving::streaming),
        ("libraries", solving::against_libraries),
        ("grids", grids::all_costs),
        ("grids", grids::octile_routes),
        ("graphs", graphs::solving),
        ("graphs", graphs::stepping),
        ("drawing", drawing::measure),
        ("layers", layers::keys),
        ("layers", layers::against_plain),
        ("cpp", solving::against_cpp),
        ("scaling", solving::scaling),
    ];
    let wanted: Vec<String> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let mut chosen: Vec<&str> = parts.iter().map(|(name, _)| *name).collect();
    chosen.retain(|name| wanted.is_empty() || wanted.iter().any(|word| word == name));
    chosen.dedup();
    match chosen[..] {
        [only] => parts.into_iter().filter(|(name, _)| *name == only).for_each(|(_, part)| part()),
        // Each in a process of its own, so that its peak of memory is its own too.
        _ => chosen
            .iter()
            .for_each(|name| assert!(Command::new(current_exe().unwrap()).arg(name).status().unwrap().success())),
    }
}

/// 20% traps and 30% monsters.
fn random_map(side: usize, seed: u64) -> Arc<Map> {
    Arc::new(generate(Rules::Princess, Size::new(side, side), Style::Random, seed).unwrap())
}

fn time<T>(work: impl FnOnce() -> T) -> Duration {
    let began = Instant::now();
    black_box(work());
    began.elapsed()
}

fn best_of<T>(runs: usize, mut work: impl FnMut() -> T) -> Duration {
    (0..runs).map(|_| time(&mut work)).min().unwrap()
}

/// The best time of each rival. They take turns, once a `round`, so that a busy spell slows all.
fn best_in_turns<const N: usize>(rounds: usize, mut round: impl FnMut() -> [Duration; N]) -> [Duration; N] {
    (0..rounds).map(|_| round()).fold([Duration::MAX; N], |best, took| std::array::from_fn(|at| best[at].min(took[at])))
}

fn row(label: &str, took: Duration, remark: impl AsRef<str>) {
    println!("  {label:46}{:10.2} ms   {}", took.as_secs_f64() * 1000.0, remark.as_ref());
}

/// Linux alone tells.
fn peak_megabytes() -> Option<f64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let kibibytes: f64 = status.split("VmHWM:").nth(1)?.split_whitespace().next()?.parse().ok()?;
    Some(kibibytes * 1024.0 / 1e6)
}
