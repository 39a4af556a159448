//! What a newcomer is spared: algorithms, maps, rules and keys that do not matter yet.

use super::*;
use crate::search::Algorithm;

impl User {
    fn row_of(&self, words: &str) -> u16 {
        self.screen().lines().position(|line| line.contains(words)).unwrap() as u16
    }
}

#[test]
fn the_algorithms_of_the_course_come_first_and_those_that_cannot_run_are_left_out() {
    let mut user = open("dungeon");
    user.press("a");
    let order = ["BFS  ", "Dijkstra  ", "Bellman-Ford  ", "SPFA          q", "A*            D", "── more", "Requeue"];
    assert!(order.map(|words| user.row_of(words)).is_sorted());
    let (divider, below) = (user.row_of("── more"), user.row_of("Requeue"));
    assert_eq!(user.click(20, divider).app.player().runs.algorithms(), [Algorithm::Spfa]);
    assert_eq!(user.click(20, below).app.player().runs.algorithms(), [Algorithm::Requeue]);
    open("late-refund").press("a").lacks("A*").lacks("Dial").lacks("0-1 BFS");
    open("marsh").press("C").sees("more").lacks("A*");
}

#[test]
fn the_picker_lists_one_topic_and_its_filter_searches_them_all() {
    let mut user = open("marsh");
    user.press("o").sees("kingdom").lacks("late-refund").press("Tab*4").sees("late-refund").lacks("kingdom");
    user.press("k i n g").sees("kingdom").press("Right").sees("dungeon");
    let tabs = user.row_of("Generate");
    let column = user.screen().lines().nth(tabs.into()).unwrap().split("States").next().unwrap().chars().count();
    user.click(column as u16, tabs).sees("locked-door");
    user.resize(44, 14).press("Tab*4").sees("Generate");
}

#[test]
fn the_rules_of_layers_are_one_row_until_one_is_used() {
    let mut user = open("maze");
    user.press("i").sees("more rules").lacks("turn cost").press("End Right").sees("turn cost").lacks("more rules");
    open("refuel").press("i").sees("turn cost").lacks("more rules");
}

#[test]
fn the_quiz_can_ask_about_every_step_from_where_the_run_stood() {
    open("marsh").press("Right*5 p").sees("Question 1 of").sees("ask every step").press("p").sees("step 5 of");
    open("marsh").press("End p p").sees("step 0 of").press("p").sees("Question 1 of");
    open(".").press("p").sees("pop next");
}

#[test]
fn help_and_footer_offer_only_the_keys_that_work_on_this_map() {
    let help = |map: &str, keys: &str| open(map).resize(160, 48).press(keys).screen();
    for (words, with, without, keys) in [
        ("search from the other end", "dungeon", "marsh", "?"),
        ("show the usual C++", "marsh", "locked-door", "?"),
        ("previous, next case", "roads", "marsh", "?"),
        ("what the symbols mean", "marsh", "roads", "?"),
        ("move it by ten", "castle", "marsh", "?"),
        ("set the MV", "marsh", "dungeon", "e ?"),
        ("change the size", "maze", "two-floors", "e ?"),
    ] {
        assert!(help(with, keys).contains(words) && !help(without, keys).contains(words), "{words}");
    }
    open("marsh").resize(160, 48).sees("c compare").press("t Enter").lacks("c compare");
}

#[test]
fn the_help_offers_to_scroll_only_where_some_of_it_is_hidden() {
    let footer = |user: &mut User| user.screen().lines().last().unwrap().to_owned();
    let mut user = open("marsh");
    assert!(footer(user.resize(60, 20).press("?").sees("▼")).contains("scroll"));
    assert!(!footer(user.resize(160, 48).lacks("▼")).contains("scroll"));
}
