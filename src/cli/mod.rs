//! The command line: one file a command.

mod answer;
mod check;
mod compare;
mod completions;
mod edit;
mod export;
mod flags;
mod generate;
mod hunt;
mod json;
mod learn;
mod output;
mod report;
mod solve;
mod trace;
mod usage;
mod view;
mod worksheet;

use std::io;
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use crate::words::{Language, silently, t};

const FOUND_FAULT: u8 = 1;
const BAD_INPUT: u8 = 2;
const COMPLETIONS_EXAMPLE: &str = "completions bash > ~/.local/share/bash-completion/completions/wayfront";

#[derive(Parser)]
#[command(about = t!("about"))]
#[command(name = "wayfront", version, max_term_width = 110, after_help = examples())]
#[command(args_conflicts_with_subcommands = true, args_override_self = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<CliCommand>,
    #[command(flatten)]
    view: view::ViewArgs,
    // It has been taken out of the arguments by now, unless its value is wrong.
    #[arg(help = t!("flag-lang"), long, global = true, value_enum, help_heading = None)]
    lang: Option<Language>,
}

#[derive(Subcommand)]
enum CliCommand {
    #[command(about = t!("command-learn"), after_help = learn::examples())]
    Learn(learn::LearnArgs),
    #[command(about = t!("command-solve"), after_help = example("solve sample.in"))]
    Solve(solve::SolveArgs),
    #[command(about = t!("command-trace"), after_help = example("trace bfs-trap --algo bfs"))]
    Trace(trace::TraceArgs),
    #[command(about = t!("command-compare"), after_help = example("compare forks --json"))]
    Compare(compare::CompareArgs),
    #[command(about = t!("command-edit"), after_help = example("edit cave.txt --rules princess"))]
    Edit(edit::EditArgs),
    #[command(about = t!("command-gen"), after_help = example("gen --rules princess --size 21x41 --style maze --seed 7 | wayfront -"))]
    Gen(generate::GenerateArgs),
    #[command(about = t!("command-check"), after_help = example("check sample.in mine.out --show"))]
    Check(check::CheckArgs),
    #[command(about = t!("command-hunt"), after_help = hunt::examples())]
    Hunt(hunt::HuntArgs),
    #[command(about = t!("command-worksheet"), after_help = example("worksheet second-wave -o sheet.html"))]
    Worksheet(worksheet::WorksheetArgs),
    #[command(about = t!("command-export"), after_help = example("export dungeon --view path -o walk.gif"))]
    Export(export::ExportArgs),
    #[command(about = t!("command-completions"), after_help = example(COMPLETIONS_EXAMPLE))]
    Completions {
        #[arg(help = t!("flag-shell"))]
        shell: clap_complete::Shell,
    },
}

fn example(arguments: &str) -> String {
    t!("example", arguments)
}

fn examples() -> String {
    let examples = ["wayfront", "wayfront my-map.txt --view heat", "wayfront bfs-trap --compare bfs,spfa"];
    t!("examples", examples = examples.join("\n  "), maps = flags::names(crate::map::builtin::ALL))
}

/// Runs the `wayfront` program on this process's arguments, and gives its exit status.
pub fn run() -> ExitCode {
    let words = usage::choose_language(std::env::args_os().collect());
    completions::answer_script(Cli::command);
    // Only help and usage errors need the flags' words.
    let Ok(cli) = silently(|| Cli::try_parse_from(&words)) else {
        return match usage::translated(Cli::command()).try_get_matches_from(words) {
            Err(help) if !help.use_stderr() => help.exit(),
            refusal => {
                if let Err(error) = &refusal {
                    report::error(&anyhow::anyhow!(usage::complaint(error)));
                }
                ExitCode::from(BAD_INPUT)
            }
        };
    };
    let done = |result: anyhow::Result<()>| result.map(|()| ExitCode::SUCCESS);
    let result = match cli.command {
        None => done(view::run(&cli.view)),
        Some(CliCommand::Learn(args)) => done(learn::run(&args)),
        Some(CliCommand::Solve(args)) => done(solve::run(&args)),
        Some(CliCommand::Trace(args)) => done(trace::run(&args)),
        Some(CliCommand::Compare(args)) => done(compare::run(&args)),
        Some(CliCommand::Edit(args)) => done(edit::run(&args)),
        Some(CliCommand::Gen(args)) => done(generate::run(&args)),
        Some(CliCommand::Check(args)) => check::run(&args),
        Some(CliCommand::Hunt(args)) => hunt::run(&args),
        Some(CliCommand::Export(args)) => done(export::run(&args)),
        Some(CliCommand::Completions { shell }) => done(completions::run(shell)),
        Some(CliCommand::Worksheet(args)) => done(worksheet::run(&args)),
    };
    result.unwrap_or_else(|error| {
        if error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe) {
            return ExitCode::SUCCESS;
        }
        report::error(&error);
        ExitCode::from(BAD_INPUT)
    })
}
