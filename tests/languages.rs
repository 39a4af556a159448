//! Which language the commands speak, and what never changes with it.

mod common;

use std::process::Output;

fn run(words: &str, variables: &[(&str, &str)]) -> Output {
    common::binary().args(words.split(' ')).envs(variables.iter().copied()).output().unwrap()
}

fn said(words: &str) -> String {
    let output = run(words, &[("WAYFRONT_LANG", "zh")]);
    String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
}

#[test]
fn the_flag_wins_over_the_variable_and_that_over_the_locale() {
    for (words, variable, locale, is_chinese) in [
        ("--lang zh solve nowhere", "en", "C", true),
        ("solve nowhere --lang=en", "zh", "zh_CN.UTF-8", false),
        ("solve nowhere", "zh_CN", "en_US.UTF-8", true),
        ("solve nowhere", "en", "zh_CN.UTF-8", false),
        ("solve nowhere", "", "zh_CN.UTF-8", true),
        ("solve nowhere", "", "de_DE.UTF-8", false),
    ] {
        let output = run(words, &[("WAYFRONT_LANG", variable), ("LANGUAGE", ""), ("LC_ALL", locale)]);
        // Other systems keep their locale elsewhere.
        let is_decided = cfg!(target_os = "linux") || !variable.is_empty();
        assert!(
            !is_decided || output.stderr.starts_with("错误".as_bytes()) == is_chinese,
            "{words} {variable} {locale}"
        );
    }
    assert!(said("solve --lang fr").contains("en, zh"));
    let unknown = run("solve marsh", &[("WAYFRONT_LANG", "fr")]);
    assert!(unknown.status.success() && String::from_utf8_lossy(&unknown.stderr).contains("WAYFRONT_LANG"));
}

#[test]
fn what_programs_read_is_the_same_in_both() {
    for words in [
        "solve dungeon",
        "solve marsh --json",
        "trace fight",
        "compare fight --json",
        "gen --rules chess --size 4x4",
        "solve x",
    ] {
        let [english, chinese] = ["en", "zh"].map(|language| run(words, &[("WAYFRONT_LANG", language)]));
        assert_eq!((english.status, english.stdout), (chinese.status, chinese.stdout), "{words}");
    }
}

#[test]
fn help_and_usage_errors_are_wholly_chinese() {
    let commands = "learn solve trace compare edit gen check hunt worksheet export completions".split(' ');
    let errors = [
        "solve --algo bsf",
        "solve --jsn",
        "gen",
        "solve --mv",
        "solve --mv x",
        "gen --seed -",
        "check a b --show --json",
        "solve a b",
        "export a -o b --frames 0",
    ];
    for words in commands
        .map(|command| format!("{command} --help"))
        .chain(["--help", "-h"].into_iter().chain(errors).map(String::from))
    {
        let text = said(&words).replace("Ignatius and the Princess", "");
        let english =
            ["Usage", "Options", "Arguments", "Print", "default", "values", " the ", "invalid", " is ", "error"];
        assert!(!text.is_ascii() && english.iter().all(|word| !text.contains(word)), "{words}:\n{text}");
    }
}

#[test]
fn each_kind_of_move_has_its_own_help() {
    let help = said("solve --help");
    assert!(help.contains("4: 上下左右") && help.contains("8: 也可以斜走"), "{help}");
}
