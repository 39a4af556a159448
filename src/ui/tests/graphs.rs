//! Graphs on the screen: drawn, listed, and spoken of as graphs.

use std::collections::HashSet;

use super::*;
use crate::app::layout::{GraphForm, GraphPane, Layout};
use crate::map::generate::{Style, generate};
use crate::map::{self, Rules};
use crate::words::Language;

const GRAPHS: [&str; 3] = ["late-refund", "negative-cycle", "slow-spfa"];

impl User {
    fn pane(&self) -> GraphPane {
        let Picture::Graph(pane) = Layout::of(&self.app).unwrap().panes.remove(0).picture else { panic!("a grid") };
        pane
    }

    fn is_drawn(&self) -> bool {
        matches!(self.pane().form, GraphForm::Drawn(_))
    }
}

fn generated(nodes: usize, edges: usize, style: Style, seed: u64) -> User {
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
        user.app = user.app.in_ascii(true);
        assert!(!user.press("z").sees("--ascii").is_drawn());
    }
}

#[test]
fn in_a_drawing_every_cost_and_arrowhead_is_on_show_and_no_edge_passes_a_node() {
    let mut drawn = 0;
    for seed in 0..60 {
        let nodes = 3 + seed as usize % 10;
        let mut user = generated(nodes, nodes + seed as usize % 5, Style::Negative, seed);
        let GraphForm::Drawn(drawing) = user.resize(120, 30).pane().form else { continue };
        let (screen, mut heads) = (frame(&user.app, COLOUR), HashSet::new());
        assert_eq!(drawing.edges.len(), user.app.map().graph().unwrap().listed().count());
        for edge in &drawing.edges {
            let label: String = edge.label.positions().map(|at| screen[at].symbol()).collect();
            let head = edge.marks.last().unwrap().at;
            assert_eq!(label, edge.cost.to_string(), "{}", text(&screen));
            assert!("↘▼↙▶◀↗▲↖".contains(screen[head].symbol()) && heads.insert(head), "{}", text(&screen));
            assert!(edge.marks.iter().all(|mark| !drawing.tiles.iter().any(|tile| tile.contains(mark.at))));
            let on_label = drawing.edges.iter().filter(|any| any.marks.iter().any(|mark| edge.label.contains(mark.at)));
            assert_eq!(on_label.count(), 1, "{}", text(&screen));
        }
        drawn += 1;
    }
    assert!(drawn > 40, "{drawn}");
    assert!(!open("edges: directed\n2 2\n1 2 1\n2 2 3").is_drawn());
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
    open("edges: directed\n3 2\n1 2 -1\n2 3 1").press("a Enter End").sees("Dijkstra").lacks("wrong");
}

#[test]
fn a_graph_is_edited_as_text() {
    open("edges: directed\n2 1\n1 2 3").press("e").sees("as text").lacks("Editing");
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
