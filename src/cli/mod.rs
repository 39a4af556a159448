//! The command line: one file a command.

mod check;
mod compare;
mod edit;
mod export;
mod flags;
mod generate;
mod hunt;
mod learn;
mod report;
mod solve;
mod trace;
mod view;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

const FOUND_FAULT: u8 = 1;
const BAD_INPUT: u8 = 2;

/// Watch a grid search one relaxation at a time.
///
/// The rules are those of two judge problems: HDU 3345 (War Chess) and HDU 1026 (Ignatius and the Princess I).
#[derive(Parser)]
#[command(name = "wayfront", version, max_term_width = 110, after_help = examples())]
#[command(args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    view: view::Args,
}

#[derive(Subcommand)]
enum Command {
    /// Take the guided lessons
    #[command(after_help = learn::examples())]
    Learn(learn::Args),
    /// Print the judge's output for every case
    #[command(after_help = "Example:\n  wayfront solve < sample.in")]
    Solve(solve::Args),
    /// Print every step of one case as JSON Lines
    #[command(after_help = "Example:\n  wayfront trace bfs-trap --algo bfs")]
    Trace(trace::Args),
    /// Score every algorithm on one case
    #[command(after_help = "Example:\n  wayfront compare forks --json")]
    Compare(compare::Args),
    /// Draw a new map, or change one
    #[command(after_help = "Example:\n  wayfront edit cave.txt --rules princess")]
    Edit(edit::Args),
    /// Print a generated map as judge input
    #[command(after_help = "Example:\n  wayfront gen --rules princess --size 21x41 --style maze --seed 7 | wayfront -")]
    Gen(generate::Args),
    /// Judge another program's output
    #[command(after_help = "Example:\n  wayfront check sample.in mine.out --show")]
    Check(check::Args),
    /// Find a small input that a program gets wrong
    #[command(after_help = "Example:\n  wayfront hunt --rules chess -- python3 mine.py")]
    Hunt(hunt::Args),
    /// Save a frame as .svg or .txt, or the run as .gif
    #[command(after_help = "Example:\n  wayfront export dungeon --view path -o walk.gif")]
    Export(export::Args),
    /// Print completions for a shell
    #[command(
        after_help = "Example:\n  wayfront completions bash > ~/.local/share/bash-completion/completions/wayfront"
    )]
    Completions { shell: clap_complete::Shell },
}

fn examples() -> String {
    let examples = ["wayfront", "wayfront my-map.txt --view heat", "wayfront bfs-trap --compare bfs,spfa"];
    format!("Examples:\n  {}\n\nBuilt-in maps: {}", examples.join("\n  "), flags::builtin_names())
}

/// Runs the `wayfront` program on this process's arguments, and gives its exit status.
pub fn run() -> ExitCode {
    let cli = Cli::parse();
    let done = |result: anyhow::Result<()>| result.map(|()| ExitCode::SUCCESS);
    let result = match cli.command {
        None => done(view::run(&cli.view)),
        Some(Command::Learn(args)) => done(learn::run(&args)),
        Some(Command::Solve(args)) => done(solve::run(&args)),
        Some(Command::Trace(args)) => done(trace::run(&args)),
        Some(Command::Compare(args)) => done(compare::run(&args)),
        Some(Command::Edit(args)) => done(edit::run(&args)),
        Some(Command::Gen(args)) => done(generate::run(&args)),
        Some(Command::Check(args)) => check::run(&args),
        Some(Command::Hunt(args)) => hunt::run(&args),
        Some(Command::Export(args)) => done(export::run(&args)),
        Some(Command::Completions { shell }) => done(completions(shell)),
    };
    result.unwrap_or_else(|error| {
        if error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe) {
            return ExitCode::SUCCESS;
        }
        report::error(&error);
        ExitCode::from(BAD_INPUT)
    })
}

fn completions(shell: clap_complete::Shell) -> anyhow::Result<()> {
    // Written to memory first, since the generator panics on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "wayfront", &mut script);
    Ok(io::stdout().write_all(&script)?)
}
