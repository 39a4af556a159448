use std::collections::{BTreeMap, BTreeSet};

use super::catalogue::FILES;
use super::*;

#[test]
fn numbers_and_lists_read_as_each_language_has_them() {
    assert_eq!([0, 999, 1000, 4_294_967_296_u64].map(grouped), ["0", "999", "1,000", "4,294,967,296"]);
    assert_eq!([1_u32, 1000].map(|pops| t!("count-pops", pops)), ["1 pop", "1,000 pops"]);
    assert_eq!([pad("公主", 5), pad_left("公主", 5)], ["公主 ", " 公主"]);
    assert_eq!(
        [list(&[1]), list(&[1, 2, 3]), first_of(&[1, 2], 8, Things::Cells)],
        ["1", "1, 2 and 3", "1, 2 and others (8 cells in all)"]
    );
    assert_eq!(Language::Chinese.during(|| as_sentence(&first_of(&[1, 2], 10, Things::Cells))), "1、2 等 10 个格子。");
}

#[test]
fn control_codes_are_defused_and_chinese_is_kept() {
    assert_eq!(printable("\u{1b}[2J公主\u{9b}\u{202e}"), "?[2J公主??");
}

#[test]
fn no_line_is_too_wide_or_starts_with_closing_punctuation() {
    let text = "起点（3 点移动力），代价为 2。它已在队中：不再入队、不更新；对吗？";
    for columns in 8..60 {
        for line in line_breaks(text, columns).into_iter().map(|line| &text[line]) {
            assert!(width(line) <= columns && !line.starts_with(|c| "），。：、；？".contains(c)), "{columns}: {line}");
        }
    }
}

/// For each message: its arguments, its attributes, the messages that it uses, and the cases that it tells apart.
fn outlines(file: &str) -> BTreeMap<&str, BTreeSet<String>> {
    let name =
        |text: &str| text.split(|c: char| !c.is_ascii_alphanumeric() && !"-_.".contains(c)).next().unwrap().to_owned();
    let (mut outlines, mut id) = (BTreeMap::<&str, BTreeSet<String>>::new(), "");
    for line in file.lines().filter(|line| !line.starts_with('#') && !line.is_empty()) {
        if line.starts_with(char::is_alphabetic) {
            id = line.split_once(" =").unwrap().0;
            assert!(outlines.insert(id, BTreeSet::new()).is_none(), "{id} is defined twice");
        }
        let placed = line.split("{ ").skip(1).map(|rest| name(rest.trim_start_matches('$')));
        let case = line.trim_start().trim_start_matches('*').strip_prefix('[').map(name);
        let case = case.filter(|case| !["one", "1", "other"].contains(&case.as_str()));
        let attribute = Some(line.trim_start()).filter(|line| line.starts_with('.')).map(name);
        outlines.get_mut(id).unwrap().extend(placed.chain(case).chain(attribute).filter(|name| !name.is_empty()));
    }
    outlines
}

#[test]
fn both_languages_have_every_message_with_the_same_arguments() {
    let [english, chinese] = FILES.map(|(_, file)| outlines(file));
    for id in english.keys().chain(chinese.keys()) {
        assert_eq!(english.get(id), chinese.get(id), "{id}");
    }
    for (_, file) in FILES {
        assert!(fluent_bundle::FluentResource::try_new(file.to_owned()).is_ok());
    }
}

#[test]
fn the_english_says_path() {
    let lessons = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/src/teach/lessons")).unwrap();
    let lessons = lessons.map(|entry| std::fs::read_to_string(entry.unwrap().path()).unwrap());
    let maps = crate::map::builtin::ALL.iter().map(|builtin| builtin.text.to_owned());
    for text in lessons.chain(maps).chain([FILES[0].1.to_owned()]) {
        let says_way =
            |line: &&str| line.split([' ', '.', ',', ':', '?', '"']).any(|word| ["way", "ways"].contains(&word));
        assert_eq!(text.to_lowercase().lines().find(says_way), None);
    }
}

#[test]
fn the_chinese_keeps_to_its_glossary() {
    let lessons = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/src/teach/lessons")).unwrap();
    let lessons = lessons.map(|entry| std::fs::read_to_string(entry.unwrap().path()).unwrap());
    let maps: String = crate::map::builtin::ALL.iter().map(|builtin| builtin.text).collect();
    let all = lessons.fold(maps + FILES[1].1, |all, lesson| all + &lesson);
    let glossary = include_str!("../../docs/languages.md").split("## Glossary").nth(1).unwrap();
    for row in glossary.lines().filter(|line| line.starts_with('|')).skip(2) {
        let [_, _, terms, avoided, _] = row.split('|').map(str::trim).collect::<Vec<_>>()[..] else { panic!("{row}") };
        assert!(terms.split('、').all(|term| all.contains(term)), "{row}");
        assert!(avoided.split_terminator('、').all(|word| !all.contains(word)), "{row}");
    }
}
