//! Editing a graph by keys and by the mouse, and saving it.

use super::saving::open_as;
use super::*;
use crate::app::layout::GraphForm;
use crate::map::{Dice, EdgeForm, Graph, Map};

fn directed() -> ReadOptions {
    ReadOptions { edges: Some(EdgeForm::Directed), ..ReadOptions::default() }
}

impl User {
    fn graph(&self) -> &Graph {
        self.app.map().graph().unwrap()
    }

    fn edges(&self) -> Vec<String> {
        let name = |node: u32| self.graph().name(Node::new(node as usize));
        let edges = self.graph().listed();
        edges.map(|edge| format!("{} {} {}", name(edge.from), name(edge.to), self.graph().number(edge.cost))).collect()
    }

    fn box_of(&self, name: &str) -> Position {
        let GraphForm::Drawn(drawing) = self.pane().form else { panic!("{}", self.screen()) };
        drawing.boxes[self.graph().find(name).unwrap().index()].as_position()
    }

    fn click_node(&mut self, name: &str) -> &mut Self {
        let at = self.box_of(name);
        self.click(at.x, at.y)
    }

    #[track_caller]
    fn click_words(&mut self, words: &str) -> &mut Self {
        let screen = self.screen();
        let (y, line) = screen.lines().enumerate().find(|(_, line)| line.contains(words)).expect(&screen);
        self.click(line[..line.find(words).unwrap()].chars().count() as u16 + 1, y as u16)
    }
}

#[test]
fn one_weight_of_late_refund_is_changed_in_four_keys_and_dijkstra_becomes_right() {
    let mut user = open("late-refund");
    user.press("e").sees("Edge 3 → 2").sees("change its weight, -4").sees("Dijkstra gives a wrong answer");
    user.press("Enter 4 Enter").sees("Dijkstra is right on this graph");
    user.press("u").sees("wrong answer").press("- 1 Enter").sees("change its weight, -1").sees("Dijkstra is right");
    user.press("Esc c End").sees("All are right");
    open("late-refund").press("e Esc").sees("Dijkstra vs SPFA");
}

#[test]
fn a_graph_is_built_from_nothing_by_keys() {
    let document = Document::of(Origin::Unsaved("new".to_owned()), Map::from(Graph::blank(true)));
    let mut user = User { app: App::new(document, &Setup::default(), Size::new(80, 24)), effects: Vec::new() };
    user.press("e x").sees("at least one node").press("n n g Left Left e Left Enter 5 Enter");
    assert_eq!(user.edges(), ["A B 5"]);
    user.press("r").sees("Edge B → A").press("r Right e Enter 2 . 5 Enter").sees("The shortest distance is 7.5");
    user.press("Right Enter B Enter").sees("another node has that name").press("终 点 Enter").sees("Node 终点");
    user.press("J v 0 Enter e Esc").sees("Editor");
    let saved = user.saves_text("s Enter");
    assert!(
        ["start: A", "goal: 终点", "at: 终点 1,2", "estimate: B 0"].iter().all(|line| saved.contains(line)),
        "{saved}"
    );
    assert_eq!(open(&saved).edges(), ["A B 5.0", "B 终点 2.5"]);
    // The file is now in our own form, and takes any edit.
    assert!(user.saves_text("n s").contains("at: C"));
    user.press("u u u u x").sees("2 nodes, 1 edge").press("Esc End").sees("DONE");
}

#[test]
fn every_edit_can_be_made_with_the_mouse() {
    let mut user = open("edges: directed\nat: A 0,0\nat: B 0,2\nat: C 2,0\nA B 7\nA C 3");
    user.resize(120, 30).press("e").click_node("B").click_words("add an edge").click_node("C").press("8 Enter");
    user.click_words("reverse it")
        .click_node("C")
        .click_words("make it the start")
        .click_node("B")
        .click_words("make it the goal");
    assert_eq!(user.edges(), ["A B 7", "A C 3", "C B 8"]);
    user.sees("The shortest distance is 8");

    let (from, b) = (user.box_of("C"), user.box_of("B"));
    user.act(Action::Mouse(Mouse::Press(from)));
    (from.x..=b.x).for_each(|x| _ = user.act(Action::Mouse(Mouse::Drag(Position::new(x, from.y)))));
    user.act(Action::Mouse(Mouse::Release));
    assert_eq!(user.box_of("C").x, user.box_of("B").x);
    assert_eq!(user.press("u").box_of("C"), from);

    let GraphForm::Drawn(drawing) = user.pane().form else { panic!() };
    user.click(drawing.edges[0].label.x, drawing.edges[0].label.y).click_words("change its weight").press("1 Enter");
    user.click(drawing.edges[1].strokes[0].at.x, drawing.edges[1].strokes[0].at.y).click_words("delete it");
    user.click_words("add a node").click_words("rename it").press("X Enter").click_node("C").click_words("delete it");
    assert_eq!((user.edges(), user.graph().name(Node::new(2))), (vec!["A B 1".to_owned()], "X".to_owned()));
}

#[test]
fn saving_changes_only_what_the_edit_has_changed() {
    let text = "// roads\r\n3 3\r\n1 2 5\r\n// the long one\r\n1 3 09\r\n2 3 1\r\n";
    let saved = |keys: &str| open_as("g.txt", text, directed()).saves_text(&format!("e {keys} s"));
    assert_eq!(saved("Tab 6 Enter"), text.replace("1 2 5", "1 2 6"));
    assert_eq!(saved("Tab x"), text.replace("3 3", "3 2").replace("1 2 5\r\n", ""));
    assert_eq!(saved("n e Enter 2 Enter"), text.replace("3 3", "4 4") + "4 3 2\r\n");
    assert_eq!(saved("Tab*3 g"), text.replace("3 3", "goal: 2\r\n3 3"));
    assert!(saved("J").contains("at: 1 "));

    let named = "title: Towns\nedges: undirected\nstart: A\nB A 1\nB C 2\n";
    let mut user = open_as("g.txt", named, ReadOptions::default());
    assert_eq!(user.saves_text("e Enter Z Enter s"), named.replace('A', "Z"));
    // An edge list has no line for a node without edges.
    user.press("n s").sees("cannot hold the edit").sees("my-g.txt");

    let table = "from,to,road,weight\nA,B,north,5\nB,C,south,6\n";
    let mut user = open_as("g.csv", table, directed());
    assert_eq!(user.saves_text("e Tab 7 Enter s"), table.replace('5', "7"));
    user.press("Tab g s").sees("cannot hold the edit");
}

#[test]
fn a_pasted_graph_can_be_saved() {
    let mut user = open("marsh");
    user.act(Action::Paste("3 2\n1 2 2\n2 3 4\n".to_owned())).catch_up();
    let saved = user.press("Enter").saves_text("e s Enter");
    assert_eq!(open(&saved).edges(), ["1 2 2", "2 3 4"]);
}

#[test]
fn after_any_keys_the_draft_and_the_saved_file_hold_the_graph() {
    let keys = [
        "Tab",
        "Tab",
        "Right",
        "Up",
        "n",
        "e Tab Enter 3 Enter",
        "x",
        "r",
        "y",
        "g",
        "d",
        "J",
        "L",
        "u",
        "v 2 Enter",
        "Enter 9 Enter",
    ];
    for seed in 0..30 {
        let dice = &mut Dice::new(seed);
        let text =
            dice.pick(&["edges: undirected\nA B 1\nC B 2\nC A 4\n", "edges: directed\n3 3\n3 1 1\n1 2 2\n1 2 -1"]);
        let mut user = open_as("g.txt", text, ReadOptions::default());
        user.press("e");
        for _ in 0..1 + seed % 9 {
            user.press(dice.pick(&keys));
            if user.app.dialog().is_some() {
                user.press("Esc");
            }
        }
        let draft = user.app.document().draft().to_string();
        let asks_name = user.press("s").app.dialog().is_some();
        for text in [draft, user.saves_text(if asks_name { "Enter" } else { "" })] {
            assert!(open(&text).graph().says_same_as(user.graph()), "seed {seed}: {text}");
        }
    }
}
