//! `wayfront completions`. The script that it prints asks the program itself for each completion.

use std::ffi::OsStr;
use std::io::{self, Write};

use anyhow::Result;
use clap::{Arg, Command};
use clap_complete::engine::ValueCompleter;
use clap_complete::env::Shells;
use clap_complete::{ArgValueCompleter, CompleteEnv, CompletionCandidate, PathCompleter, Shell};

use crate::map::builtin;
use crate::teach::lesson;

/// The script sets this when it asks.
const VARIABLE: &str = "WAYFRONT_COMPLETE";

pub(crate) fn run(shell: Shell) -> Result<()> {
    if let Some(completer) = Shells::builtins().completer(&shell.to_string()) {
        completer.write_registration(VARIABLE, "wayfront", "wayfront", "wayfront", &mut io::stdout())?;
    }
    if shell == Shell::Bash {
        // Otherwise a space in a file's name would go unquoted.
        writeln!(io::stdout(), "compopt -o filenames -o default wayfront 2>/dev/null")?;
    }
    Ok(())
}

/// Prints the completions and exits, if the script is asking for them.
pub(crate) fn answer_script(root: fn() -> Command) {
    CompleteEnv::with_factory(|| offering_names(root())).var(VARIABLE).complete();
}

fn offering_names(command: Command) -> Command {
    command.mut_args(with_names).mut_subcommands(offering_names)
}

/// An argument that takes a file takes a built-in name too.
fn with_names(arg: Arg) -> Arg {
    // Reading the lessons runs their searches, so the names are listed only for the argument that is being completed.
    let names: fn() -> Vec<String> = match arg.get_id().as_str() {
        "map" | "file" | "input" => || builtin::ALL.iter().map(|builtin| builtin.name.to_owned()).collect(),
        "like" => || builtin::PROBLEMS.iter().map(|problem| problem.name.to_owned()).collect(),
        "lesson" => || lesson::all().iter().map(|lesson| lesson.name.clone()).collect(),
        _ => return arg,
    };
    arg.add(ArgValueCompleter::new(move |typed: &OsStr| {
        let names = names().into_iter().filter(|name| name.starts_with(&*typed.to_string_lossy()));
        names.map(CompletionCandidate::new).chain(PathCompleter::file().complete(typed)).collect()
    }))
}
