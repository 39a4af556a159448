//! Everything is said in Chinese too, and fits.

use super::screens::users;
use super::*;
use crate::app::request::ModeChange;
use crate::search::Algorithm;
use crate::teach::lesson;
use crate::words::Language;

impl User {
    /// Nothing is cut off, and no line starts with closing punctuation.
    #[track_caller]
    fn fits(&mut self) -> &mut Self {
        let screen = self.screen();
        let opens_badly =
            |line: &str| line.trim_start_matches([' ', '│']).starts_with(|c| "，。：；、？）」".contains(c));
        assert!(!screen.contains('…') && !screen.lines().any(opens_badly), "\n{screen}");
        self
    }
}

#[test]
fn every_screen_fits_and_ascii_keeps_the_words() {
    for (name, mut user) in users() {
        let english = user.fits().screen();
        let chinese = user.press("Ctrl-T").fits().screen();
        // The code and the judge's output stay as they are.
        let kept = ["queue is", "u is ", "the target", "seconds to reach the", "the way."];
        let said = kept.iter().fold(chinese.clone(), |screen, words| screen.replace(words, ""));
        assert!(![" the ", " is ", " to ", " of "].iter().any(|word| said.contains(word)), "{name}\n{chinese}");
        let plain = text(&frame(&user.app, Theme { ascii: true, ..COLOUR }));
        assert!(chinese != english && is_of_certain_width(&plain) && !plain.is_ascii(), "{name}\n{plain}");
        Language::English.make_current();
    }
    Language::Chinese.make_current();
    insta::assert_snapshot!("chinese_frontier", open("marsh").press("Right*13").screen());
}

#[test]
fn every_step_and_every_lesson_fits_in_both_languages() {
    for language in [Language::English, Language::Chinese] {
        language.make_current();
        for builtin in builtin::ALL {
            let mut user = open(builtin.name);
            for _ in Algorithm::all_for(&user.app.problem().clone()).take(4) {
                (0..40).for_each(|_| _ = user.fits().press("Right"));
                user.press("End").fits().press("a a Enter");
            }
        }
        for (at, lesson) in lesson::all().iter().enumerate() {
            let mut user = open("marsh");
            user.act(Action::Enter(ModeChange::Lesson(lesson::all(), at)));
            lesson.pages.iter().for_each(|_| _ = user.watch().fits().press("Enter"));
        }
    }
}

#[test]
fn a_value_reads_well_whether_its_unit_comes_before_or_after() {
    Language::Chinese.make_current();
    open("S.\n#G").press("Right").sees("（距离 0）").press("Right").sees("(0,0) 给出候选值 0 + 1 = 1。");
    open("bfs-trap").press("Right").sees("（3 点移动力）");
}

#[test]
fn one_key_switches_there_and_back() {
    let mut user = open("marsh");
    let english = user.screen();
    user.press("Ctrl-T").sees("沼泽之路").sees("注意 (1,1)").press("t Enter").sees("从起点 S");
    user.press("Ctrl-T").sees("How many moves").press("Esc");
    assert_eq!(user.screen().lines().nth(20), english.lines().nth(20));
}

#[test]
fn an_input_method_is_explained_except_where_text_is_typed() {
    let hint = "An input method is on";
    open("marsh").press("啊").sees(hint).press("Right").lacks(hint).press("f 啊").sees(hint);
    open("marsh").act(Action::Paste("你好".into())).sees(hint).lacks("not a map");
    open("marsh").press("e Right T q 呀").sees(hint).sees("lose your edits");
    open("marsh")
        .press("o 地")
        .lacks(hint)
        .press("Esc e a 图")
        .lacks(hint)
        .press("Esc Esc ？")
        .sees("Keys")
        .lacks(hint);
}
