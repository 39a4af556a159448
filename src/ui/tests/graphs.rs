//! Graphs on the screen: drawn, listed, and spoken of as graphs.

use super::*;
use crate::app::layout::{GraphForm, GraphPane, Layout};
use crate::map::generate::{Style, generate};
use crate::map::{self, Rules};
use crate::words::Language;

const GRAPHS: [&str; 4] = ["roads", "late-refund", "negative-cycle", "slow-spfa"];

impl User {
    pub(super) fn pane(&self) -> GraphPane {
        let Picture::Graph(pane) = Layout::of(&self.app).unwrap().panes.remove(0).picture else { panic!("a grid") };
        pane
    }

    pub(super) fn is_drawn(&self) -> bool {
        matches!(self.pane().form, GraphForm::Drawn(_))
    }
}

pub(super) fn generated(nodes: usize, edges: usize, style: Style, seed: u64) -> User {
    open(&MapFile::of([generate(Rules::Graph, map::Size::new(nodes, edges), style, seed).unwrap().into()]).to_string())
}

#[test]
fn a_pasted_edge_list_is_asked_about_and_stepped_within_three_keys() {
    let mut user = open("marsh");
    user.act(Action::Paste("4 6 1\n1 2 2\n2 3 2\n2 4 1\n1 3 5\n3 4 3\n1 4 4\n".to_owned())).catch_up();
    user.sees("edges are directed").sees("--edges directed").press("Down").sees("--edges undirected");
    user.press("Enter Right").sees("Node 1 is at the front");
    assert!(!user.app.map().graph().unwrap().is_directed);
}

#[test]
fn the_built_in_graphs_are_drawn_and_z_lists_them() {
    for name in GRAPHS {
        let mut user = open(name);
        assert!(user.is_drawn() && user.resize(120, 30).is_drawn(), "{name}");
        assert!(!user.press("z").is_drawn() && user.press("z").is_drawn(), "{name}");
    }
}

#[test]
fn the_list_follows_the_node_in_hand() {
    let mut user = generated(3000, 9000, Style::Negative, 1);
    for keys in ["Right*30", ": 5 0 0 0 Enter", "Left"] {
        let node = user.press(keys).app.player().drawn(0).step().expanding().unwrap();
        assert!(!user.is_drawn() && user.pane().nodes().any(|shown| shown == node));
    }
}

#[test]
fn a_cycle_is_shown_with_its_sum_and_walked_round() {
    let mut user = open("negative-cycle");
    user.resize(120, 30).press("Right*15").lacks("-∞").press("Right").sees("2 → 3 → 4 → 2").sees("-∞");
    user.press("Left").lacks("-∞").press("End 4 End").sees("-1");
    open("edges: undirected\n2 1\n1 2 -1").press("End").sees("undirected");
    open("edges: directed\n3 2\n1 2 1\n3 3 -1").press("End").lacks("-∞").lacks("cycle");
}

#[test]
fn dijkstra_is_shown_to_be_wrong_only_where_it_is() {
    open("late-refund").press("c").sees("Dijkstra vs SPFA").press("x").sees("DISAGREE").press("End").sees("wrong");
    open("edges: directed\n3 2\n1 2 -1\n2 3 1").press("a Up*2 Enter End").sees("Dijkstra").lacks("wrong");
}

#[test]
fn a_star_and_greedy_go_by_the_estimates_and_a_wrong_answer_names_its_estimate() {
    let mut user = open("roads");
    user.resize(120, 30).press("c").sees("A* vs Dijkstra").press("End").sees("All are right");
    user.press("] End").sees("A* gives a wrong answer").sees("The estimate of Mill is too high: it is 12, but only 7");
    user.press("Home x").sees("estimate of Mill");
}

#[test]
fn no_screen_of_a_graph_speaks_of_cells() {
    for (language, word) in [(Language::English, "cell"), (Language::Chinese, "格子"), (Language::Chinese, "相邻格")]
    {
        language.make_current();
        for name in GRAPHS {
            let mut user = open(name);
            user.resize(120, 30);
            let steps = "Right ".repeat(20);
            let keys =
                format!("{steps} End 2 3 4 Right 5 1 j w Esc b Esc Esc c x End Esc Home p a Enter a Enter Esc Esc");
            keys.split_whitespace().for_each(|key| _ = user.press(key).lacks(word));
        }
    }
}

#[test]
fn z_names_a_window_that_is_large_enough() {
    let mut user = generated(12, 20, Style::Random, 1);
    user.resize(44, 14).press("z").sees("80×24");
    assert!(!user.is_drawn() && user.resize(80, 24).is_drawn());
    generated(31, 40, Style::Random, 1).press("z").sees("at most 30 nodes").sees("more nodes");
}

#[test]
fn a_node_has_one_name_and_no_entry_of_the_queue_is_an_equation() {
    let mut user = open("edges: directed\ngoal: Sibiu\nArad Sibiu 5\nArad Fagaras 3");
    user.resize(120, 30).press("Right*3").lacks("node Fagaras").lacks("Node Arad").lacks("Arad start").lacks("Sibiu G");
    open("edges: directed\n3 2\n1 3 5\n1 2 1").press("c Right*3").sees("3: 5").lacks("3=5");
}

#[test]
fn a_node_is_final_once_dijkstra_has_popped_it_and_never_under_spfa() {
    let mut user = open("edges: directed\n3 2\n1 2 1\n2 3 1");
    user.press("End").lacks("final").lacks("✓ reached").press("a Up*2 Enter Home").sees("Dijkstra").lacks("✓");
    let ticks = |user: &User| user.screen().matches('✓').count();
    // One more tick stands in the legend.
    assert_eq!(ticks(user.press("Right").sees("✓ final")), 2);
    assert_eq!(ticks(user.press("Right*2")), 3);
    assert_eq!(ticks(user.press("Left")), 2);
}

#[test]
fn the_picker_and_the_reading_dialogs_offer_the_judges_problems() {
    open("marsh")
        .press("o Tab*5")
        .sees("hdu3345")
        .press("p o j 2 3 8 7")
        .sees("POJ 2387")
        .press("Enter")
        .sees("4 nodes");
    let mut user = open("marsh");
    user.act(Action::Paste("3 2\n0 1 4\n2 1 3\n2 0\n".to_owned())).catch_up();
    user.press("p").sees("HDU 1874").lacks("HDU 2544").sees("--like hdu1874").press("Enter End").sees("distance is 7");
    user.act(Action::Paste("2 3\nr.x\n#.a\n".to_owned())).catch_up();
    user.press("p").sees("HDU 1242").press("Enter End").sees("3");
    user.act(Action::Paste("A B 1\nB C 2\n".to_owned())).catch_up();
    user.press("p").sees("No problem fits");
}

#[test]
fn a_chosen_problem_that_runs_from_corner_to_corner_never_takes_other_ends() {
    let mut user = open("marsh");
    user.act(Action::Paste("3 3\n1 0 1\n1 0 1\n1 0 1\n".to_owned())).catch_up();
    user.press("p").sees("AcWing 844");
    let is_selected = |user: &User| user.shows("--like acwing844");
    assert!(is_selected(&user) || (0..5).any(|_| is_selected(user.press("Down"))));
    let grid = user.press("Enter").app.map().grid().unwrap();
    assert_eq!((grid.starts(), grid.goals()), (&[Cell::new(0, 0)][..], &[Cell::new(2, 2)][..]));
}
