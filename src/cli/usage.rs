//! Choosing the language, and having clap's help and errors in it.

use std::env;
use std::error::Error;
use std::ffi::OsString;
use std::num::{IntErrorKind, ParseIntError};

use clap::builder::PossibleValue;
use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, ArgAction, Command};

use super::report;
use crate::words::{Language, t};

/// Speaks the language that is asked for, and gives the other arguments. This cannot wait for clap, which needs it.
pub(super) fn choose_language(mut words: Vec<OsString>) -> Vec<OsString> {
    let (mut flag, mut at) = (None, 1);
    while let Some(word) = words.get(at).filter(|&word| word != "--").map(|word| word.to_string_lossy()) {
        let (tag, taken) = match word.strip_prefix("--lang") {
            Some("") => (words.get(at + 1).and_then(|tag| tag.to_str()), 2),
            rest => (rest.and_then(|rest| rest.strip_prefix('=')), 1),
        };
        match tag.and_then(Language::of_tag) {
            Some(language) => (flag, _) = (Some(language), words.drain(at..at + taken)),
            None => at += 1,
        }
    }
    let variable = env::var("WAYFRONT_LANG").ok().filter(|tag| !tag.is_empty() && flag.is_none());
    let chosen = flag.or(variable.as_deref().and_then(Language::of_tag));
    chosen.or_else(|| Language::of_tag(&sys_locale::get_locale()?)).unwrap_or_default().make_current();
    if let Some(found) = variable.filter(|_| chosen.is_none()) {
        report::warning(&t!("unknown-language", found));
    }
    words
}

/// Replaces clap's own words in the help with those of the catalogue.
pub(super) fn translated(root: Command) -> Command {
    let mut root = compact(root);
    root.build();
    with_our_words(root).mut_subcommand("help", |help| help.about(t!("command-help")))
}

/// We list a flag's values ourselves. If clap did, it would spread the whole help over three times the lines.
fn compact(command: Command) -> Command {
    let hide = |arg: Arg| if arg.get_action().takes_values() { arg.hide_possible_values(true) } else { arg };
    command.mut_args(hide).mut_subcommands(compact)
}

fn with_our_words(command: Command) -> Command {
    let (style, usage) = (*command.get_styles().get_usage(), t!("usage-heading"));
    command
        .help_template(format!(
            "{{about-with-newline}}\n{style}{usage}{style:#} {{usage}}\n\n{{all-args}}{{after-help}}"
        ))
        .subcommand_help_heading(t!("commands-heading"))
        .mut_args(described)
        .mut_subcommands(with_our_words)
}

fn described(arg: Arg) -> Arg {
    let help = match arg.get_action() {
        ArgAction::Help => t!("flag-help"),
        ArgAction::Version => t!("flag-version"),
        _ => arg.get_help().map(ToString::to_string).unwrap_or_default(),
    };
    let choices: Vec<PossibleValue> =
        arg.get_possible_values().into_iter().filter(|_| arg.get_action().takes_values()).collect();
    let default = arg.get_default_values().first().filter(|_| arg.get_action().takes_values());
    let default = default.map(|value| t!("usage-default", values = value.to_string_lossy()));
    let names: Vec<&str> = choices.iter().map(PossibleValue::get_name).collect();
    let names = (!names.is_empty()).then(|| t!("usage-values", values = names.join(", ")));
    let help = [Some(help), default, names].into_iter().flatten().collect::<Vec<String>>().join(" ");
    let meanings =
        choices.iter().filter_map(|choice| Some(format!("\n  {}: {}", choice.get_name(), choice.get_help()?)));
    let heading = match arg.get_help_heading() {
        Some(own) => own.to_owned(),
        None if arg.is_positional() => t!("arguments-heading"),
        None => t!("options-heading"),
    };
    let takes_values = arg.get_action().takes_values();
    let arg = arg.help(meanings.fold(help, |text, line| text + &line)).long_help(None::<&str>).help_heading(heading);
    arg.hide_default_value(takes_values)
}

/// Our own parsers use the catalogue already. Those of the standard library do not.
fn cause(error: &(dyn Error + 'static)) -> String {
    match error.downcast_ref::<ParseIntError>().map(ParseIntError::kind) {
        Some(IntErrorKind::PosOverflow) => t!("usage-too-large"),
        Some(IntErrorKind::Zero) => t!("usage-zero"),
        Some(_) => t!("usage-not-whole"),
        None => error.to_string(),
    }
}

/// What is wrong with the arguments.
pub(super) fn complaint(error: &clap::Error) -> String {
    let told = |kind: ContextKind| error.get(kind).map(ToString::to_string).filter(|text| !text.is_empty());
    let argument = told(ContextKind::InvalidArg).or(told(ContextKind::InvalidSubcommand)).unwrap_or_default();
    let fault = match (error.kind(), told(ContextKind::InvalidValue), told(ContextKind::PriorArg)) {
        (_, Some(value), _) => t!("usage-bad-value", value, argument),
        (ErrorKind::InvalidValue, ..) => t!("usage-no-value", argument),
        (ErrorKind::MissingRequiredArgument, ..) => t!("usage-missing", argument),
        (ErrorKind::ArgumentConflict, _, Some(other)) if other == argument => t!("usage-repeated", argument),
        (ErrorKind::ArgumentConflict, _, Some(other)) => t!("usage-conflict", argument, other),
        _ if argument.is_empty() => t!("usage-unreadable"),
        _ => t!("usage-unknown", argument),
    };
    let cause = error.source().map(cause);
    let similar = [ContextKind::SuggestedArg, ContextKind::SuggestedValue, ContextKind::SuggestedSubcommand];
    let lines = [
        Some(cause.map_or_else(|| fault.clone(), |cause| t!("usage-because", fault, cause))),
        told(ContextKind::ValidValue).map(|values| format!("  {}", t!("usage-values", values))),
        similar.into_iter().find_map(told).map(|similar| format!("  {}", t!("usage-similar", similar))),
        told(ContextKind::Usage).map(|usage| format!("\n{}", usage.replacen("Usage:", &t!("usage-heading"), 1))),
        Some(format!("\n{}", t!("usage-more"))),
    ];
    lines.into_iter().flatten().collect::<Vec<String>>().join("\n")
}
