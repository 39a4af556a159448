//! `wayfront completions`.

use std::io::{self, Write};

use anyhow::Result;
use clap::Command;
use clap_complete::Shell;

use crate::map::builtin;
use crate::teach::lesson;

/// A command that takes a file or one of `names`. The visualizer's own name is empty.
struct Completion {
    command: String,
    argument: String,
    names: String,
}

fn offers(root: &Command) -> Vec<Completion> {
    let maps = builtin::ALL.iter().map(|builtin| builtin.name).collect::<Vec<&str>>().join(" ");
    let lessons = lesson::all().iter().map(|lesson| lesson.name.as_str()).collect::<Vec<&str>>().join(" ");
    let commands = [("", root)].into_iter().chain(root.get_subcommands().map(|command| (command.get_name(), command)));
    let offer = |(name, command): (&str, &Command)| {
        let argument = command.get_positionals().next()?.get_id().to_string();
        let names = match argument.as_str() {
            "map" | "file" | "input" => maps.clone(),
            "lesson" => lessons.clone(),
            _ => return None,
        };
        Some(Completion { command: name.to_owned(), argument, names })
    };
    commands.filter_map(offer).collect()
}

/// The generator can offer an argument files or fixed words, but not both, so the words are added to its script.
fn with_offer(script: String, shell: Shell, Completion { command, argument, names }: &Completion) -> String {
    let path = ["wayfront", command].join(";").trim_end_matches(';').to_owned();
    let after = |heading: String, line: fn(&str) -> String| {
        script.replacen(&heading, &names.split(' ').fold(heading.clone(), |text, name| text + &line(name)), 1)
    };
    match shell {
        Shell::Fish if command.is_empty() => {
            script + &format!("complete -c wayfront -n __fish_wayfront_needs_command -a '{names}'\n")
        }
        Shell::Fish => {
            script + &format!("complete -c wayfront -n '__fish_wayfront_using_subcommand {command}' -a '{names}'\n")
        }
        Shell::PowerShell => after(format!("'{path}' {{"), |name| {
            format!(
                "\n            [CompletionResult]::new('{name}', '{name}', [CompletionResultType]::ParameterValue, '{name}')"
            )
        }),
        Shell::Elvish => after(format!("&'{path}'= {{"), |name| format!("\n            cand {name} ''")),
        Shell::Zsh => {
            let commands = if command.is_empty() { r#" "commands:command:_wayfront_commands""# } else { "" };
            let action = format!(r#":{{_alternative{commands} "names:name:({names})" "files:file:_files"}}' \"#);
            let is_its_own = |line: &&str| {
                line.ends_with(r":_files' \")
                    && line.trim_start_matches(['\'', ':']).starts_with(&format!("{argument} -- "))
            };
            let line = script.lines().find(is_its_own).unwrap_or_default();
            script.replacen(line, &line.replace(r":_files' \", &action), 1)
        }
        _ => {
            let word = if command.is_empty() { "1:*".to_owned() } else { format!("2:{command}") };
            script.replacen(BASH_END, &format!("        {word}) names='{names}' ;;\n{BASH_END}"), 1)
        }
    }
}

const BASH_END: &str = "        *) return ;;\n";

fn bash_wrapper() -> String {
    format!(
        r#"
_wayfront_with_names() {{
    _wayfront "$@"
    local names word="${{COMP_WORDS[COMP_CWORD]}}"
    case "$COMP_CWORD:${{COMP_WORDS[1]}}" in
{BASH_END}    esac
    [[ "$word" == -* ]] && return
    compopt -o filenames 2>/dev/null
    while IFS= read -r name; do COMPREPLY+=("$name"); done < <(compgen -W "$names" -f -- "$word")
}}
complete -F _wayfront_with_names -o bashdefault -o default wayfront
"#
    )
}

/// The generator has zsh expect a map and then a command, where only one of them comes.
fn with_one_first_word(script: &str, root: &Command) -> String {
    let commands = root.get_subcommands().map(Command::get_name).collect::<Vec<&str>>().join("|");
    script
        .replacen("\":: :_wayfront_commands\" \\\n", "", 1)
        .replacen("\"*::: :->wayfront\"", &format!("${{${{(M)words[2]:#({commands})}}:+\"*::: :->wayfront\"}}"), 1)
        .replace("$line[2]", "$line[1]")
}

pub(crate) fn run(shell: Shell, mut root: Command) -> Result<()> {
    let (offers, mut script) = (offers(&root), Vec::new());
    clap_complete::generate(shell, &mut root, "wayfront", &mut script);
    let script = match (shell, String::from_utf8(script)?) {
        (Shell::Bash, script) => script + &bash_wrapper(),
        (Shell::Zsh, script) => with_one_first_word(&script, &root),
        (_, script) => script,
    };
    let script = offers.iter().fold(script, |script, offer| with_offer(script, shell, offer));
    Ok(io::stdout().write_all(script.as_bytes())?)
}
