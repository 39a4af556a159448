//! The two pictures of a graph. The terminal's drawing is read back from its characters, as a student would read it.

use kurbo::{ParamCurve, Point};
use ratatui::layout::{Position, Rect, Size};

use super::graphs::generated;
use super::*;
use crate::app::layout::GraphForm;
use crate::map::generate::Style;
use crate::map::{Dice, World};
use crate::ui::figure::Plan;

/// Five nodes, placed as a textbook would, with two edges that cross and two that run both ways.
const FIVE: &str = "edges: directed\nat: s 1,0\nat: a 0,1\nat: b 0,2\nat: c 2,1\nat: d 2,2\n\
                    s a 4\ns c 11\na b 3\nb a -1\na c 2\na d -5\nc b 12\nc d 1\nd b 6\nd s 9\n";

/// The numbers of an edge's tail and head, and its weight.
type ReadEdge = (usize, usize, String);

/// Any graph at all, with self-loops, parallel edges and lone nodes.
fn random_text(seed: u64, nodes: usize, edges: usize) -> String {
    let dice = &mut Dice::new(seed);
    let (form, weights) = (dice.pick(&["directed", "undirected"]), dice.pick(&[10, 100, 2000]));
    let edge = |_| {
        let weight = dice.below(weights) as i64 - if form == "directed" { weights as i64 / 4 } else { 0 };
        format!("{} {} {weight}\n", 1 + dice.below(nodes), 1 + dice.below(nodes))
    };
    format!("edges: {form}\n{nodes} {edges}\n{}", (0..edges).map(edge).collect::<String>())
}

struct Reader {
    screen: Buffer,
    boxes: Vec<Rect>,
}

impl Reader {
    fn char_at(&self, [x, y]: [i32; 2]) -> char {
        let cell = self.screen.cell((x as u16, y as u16));
        cell.and_then(|cell| cell.symbol().chars().next()).unwrap_or(' ')
    }

    fn box_at(&self, [x, y]: [i32; 2]) -> Option<usize> {
        self.boxes.iter().position(|area| area.contains(Position::new(x as u16, y as u16)))
    }

    /// The number that covers a place, and the column of its middle.
    fn number_at(&self, [x, y]: [i32; 2]) -> Option<(String, i32)> {
        let is_part = |x: &i32| self.box_at([*x, y]).is_none() && "-0123456789".contains(self.char_at([*x, y]));
        let first = (0..=x).rev().take_while(is_part).last()?;
        let text: String = (first..).take_while(is_part).map(|x| self.char_at([x, y])).collect();
        let is_on_row = [first - 2, first + text.len() as i32 + 1].iter().all(|&x| self.char_at([x, y]) != ' ');
        let runs_across = is_on_row && "─╭╰◀".contains(self.char_at([first - 2, y]));
        text.parse::<i64>()
            .ok()
            .map(|_| (text.clone(), if runs_across { -1 } else { first + (text.len() as i32 - 1) / 2 }))
    }

    /// Follows a line from just outside a box. Gives the box where it ends, its weight, and whether it has an arrowhead.
    fn follow(&self, mut at: [i32; 2], mut by: [i32; 2]) -> (usize, String, bool) {
        let (mut weights, mut has_head) = (Vec::new(), false);
        loop {
            if let Some(node) = self.box_at(at) {
                assert_eq!(weights.len(), 1, "{}", text(&self.screen));
                return (node, weights.remove(0), has_head);
            }
            assert!(!has_head, "a line goes on past its arrowhead\n{}", text(&self.screen));
            match (self.char_at(at), by) {
                ('─' | '│', _) => {}
                ('╭', [-1, 0]) | ('╮', [1, 0]) => by = [0, 1],
                ('╰', [-1, 0]) | ('╯', [1, 0]) => by = [0, -1],
                ('╭', [0, -1]) | ('╰', [0, 1]) => by = [1, 0],
                ('╮', [0, -1]) | ('╯', [0, 1]) => by = [-1, 0],
                ('▶', [1, 0]) | ('◀', [-1, 0]) | ('▲', [0, -1]) | ('▼', [0, 1]) => has_head = true,
                (' ', [step @ (-1 | 1), 0]) => {
                    let (weight, _) = self.number_at([at[0] + step, at[1]]).expect("a weight in the gap");
                    at[0] += step * (weight.len() as i32 + 1);
                    weights.push(weight);
                }
                (other, _) => match self.number_at(at) {
                    Some((weight, _)) => weights.push(weight),
                    None => panic!("the line breaks off at `{other}`, {at:?}\n{}", text(&self.screen)),
                },
            }
            at = [at[0] + by[0], at[1] + by[1]];
        }
    }

    /// Every line that leaves a box. One with no arrowhead is found from both its ends.
    fn edges(&self, is_directed: bool) -> Vec<ReadEdge> {
        let mut edges = Vec::new();
        for (from, area) in self.boxes.iter().enumerate() {
            for (inside, by) in area.positions().flat_map(|at| [[1, 0], [-1, 0], [0, 1], [0, -1]].map(|by| (at, by))) {
                let at = [i32::from(inside.x) + by[0], i32::from(inside.y) + by[1]];
                let is_weight = by[0] == 0 && self.number_at(at).is_some_and(|(_, middle)| middle == at[0]);
                if self.char_at(at) == if by[0] == 0 { '│' } else { '─' } || is_weight {
                    let (to, weight, has_head) = self.follow(at, by);
                    assert_eq!(has_head, is_directed, "{}", text(&self.screen));
                    edges.push((from, to, weight));
                }
            }
        }
        edges.sort();
        edges
    }
}

#[track_caller]
fn assert_reads_back(user: &User) {
    let pane = user.pane();
    let GraphForm::Drawn(drawing) = &pane.form else { panic!("not drawn\n{}", user.screen()) };
    let mut screen = frame(&user.app, COLOUR);
    for at in screen.area.positions().filter(|&at| !pane.room.contains(at)) {
        screen[at].reset();
    }
    for (node, area) in pane.nodes().zip(&drawing.boxes) {
        let name: String = Rect { height: 1, ..*area }.positions().map(|at| screen[at].symbol()).collect();
        assert_eq!(name.trim_matches([' ', '●', '◎']), pane.graph.name(node));
    }
    let mut edges: Vec<ReadEdge> = Vec::new();
    for edge in pane.graph.listed() {
        let (from, to, weight) = (edge.from as usize, edge.to as usize, pane.graph.number(edge.cost));
        edges.extend((!pane.graph.is_directed).then(|| (to, from, weight.clone())));
        edges.push((from, to, weight));
    }
    edges.sort();
    let reader = Reader { screen, boxes: drawing.boxes.clone() };
    assert_eq!(reader.edges(pane.graph.is_directed), edges, "{}", user.screen());
}

#[test]
fn every_graph_of_up_to_12_nodes_and_20_edges_is_drawn_and_reads_back_as_itself() {
    for seed in 0..150 {
        let (nodes, edges) = if seed % 3 == 0 { (12, 20) } else { (1 + seed % 12, 20 - seed % 17) };
        assert_reads_back(open(&random_text(seed as u64, nodes, edges)).resize(120, 30));
    }
    for seed in 0..20 {
        assert_reads_back(generated(12, 20, Style::Negative, seed).resize(120, 30));
    }
}

#[test]
fn five_placed_nodes_are_drawn_where_they_were_put_in_a_small_window_and_side_by_side() {
    let mut user = open(FIVE);
    assert_reads_back(user.resize(80, 24).sees("Code"));
    let GraphForm::Drawn(drawing) = user.pane().form else { panic!() };
    let [s, a, b, c, d] =
        ["s", "a", "b", "c", "d"].map(|name| drawing.boxes[user.pane().graph.find(name).unwrap().index()]);
    assert!(s.x < a.x && a.x < b.x && a.y < s.y && s.y < c.y && (a.y, c.y, a.x, b.x) == (b.y, d.y, c.x, d.x));
    assert_reads_back(user.resize(120, 30).press("c"));
}

#[test]
fn ascii_has_the_same_lines() {
    let mut user = open(FIVE);
    let plain = text(&frame(&user.resize(80, 24).app, Theme { ascii: true, ..COLOUR }));
    assert!(plain.is_ascii() && ["+-", "|", "->", " -5 "].iter().all(|part| plain.contains(part)), "{plain}");
}

#[test]
fn a_larger_window_never_loses_the_drawing() {
    for (seed, keys) in [(1, ""), (2, "c"), (3, "f")] {
        let mut user = generated(9, 15, Style::Random, seed);
        user.press(keys);
        let (widths, heights) = ([44, 60, 71, 72, 80, 100, 121], [14, 19, 20, 24, 27, 28, 34, 45]);
        let drawn = heights.map(|height| widths.map(|width| user.resize(width, height).is_drawn()));
        assert!(drawn.iter().all(|row| row.is_sorted()), "{drawn:?}");
        assert!((0..widths.len()).all(|at| drawn.iter().map(|row| row[at]).is_sorted()), "{drawn:?}");
        assert!(drawn[7][6] && (!drawn[0][0] || keys == "f"), "{drawn:?}");
    }
}

#[test]
fn in_a_figure_no_weight_covers_a_weight_or_a_node_or_sits_on_a_crossing() {
    let texts = (0..24).map(|seed| match seed % 6 {
        0 => random_text(seed as u64, 30, 60),
        _ => random_text(seed as u64, 2 + seed, 2 * seed),
    });
    for (text, room) in
        texts.chain([FIVE.to_owned()]).zip([Size::new(700, 400), Size::new(378, 430)].into_iter().cycle())
    {
        let map = crate::map::samples::map(&text);
        let World::Graph(graph) = map.world() else { panic!() };
        let plan = Plan::of(graph, room).unwrap();
        assert_eq!(plan.weights.len(), graph.listed_count);
        for (index, weight) in plan.weights.iter().enumerate() {
            let area = weight.area;
            let mut others = plan.weights[..index].iter().chain(&plan.names);
            assert!(others.all(|other| other.area.intersect(area).is_zero_area()), "{text}");
            for centre in &plan.centres {
                let nearest = Point::new(centre.x.clamp(area.x0, area.x1), centre.y.clamp(area.y0, area.y1));
                assert!(nearest.distance(*centre) > plan.radius, "{text}");
            }
            let letters = area.inflate(-3.0, -3.0);
            for (_, edge) in plan.edges.iter().enumerate().filter(|&(other, _)| other != index) {
                assert!((0..=500).all(|at| !letters.contains(edge.curve.eval(f64::from(at) / 500.0))), "{text}");
            }
            assert!(plan.bounds.contains_rect(area));
        }
    }
}
