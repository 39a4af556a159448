//! A random map in any format or literal, however it was saved, is read back as that map or is asked about.

use encoding_rs::GB18030;

use super::*;
use crate::map::read::format::table::{self, Rank};
use crate::map::read::format::{Direction, Field, Format, Repeat};
use crate::map::{Dice, EdgeForm, Node, ReadError};

/// One case, with its nodes or cells counted from 0.
struct Truth {
    nodes: usize,
    edges: Vec<(usize, usize, i64)>,
    /// The rows of a grid, floor after floor.
    rows: Vec<String>,
    floors: usize,
    ends: [Cell; 2],
}

/// A file, the flags that it is read with, and what it holds.
struct Written {
    text: String,
    options: ReadOptions,
    meant: Vec<String>,
}

fn random_graph(dice: &mut Dice, weights: &[i64], is_simple: bool) -> Truth {
    let nodes = 2 + dice.below(5);
    let mut edges: Vec<_> =
        (0..2 + dice.below(6)).map(|_| (dice.below(nodes), dice.below(nodes), dice.pick(weights))).collect();
    // The first and the last node occur, so that the numbering shows.
    (edges[0].0, edges[0].1) = (0, nodes - 1);
    if is_simple {
        edges.retain(|edge| edge.0 != edge.1);
        edges.sort_by_key(|edge| (edge.0, edge.1));
        edges.dedup_by_key(|edge| (edge.0, edge.1));
    }
    let ends = [edges[dice.below(edges.len())].0, 1 + dice.below(nodes - 1)].map(|node| Cell::new(node, 0));
    Truth { nodes, edges, rows: Vec::new(), floors: 1, ends }
}

fn random_grid(dice: &mut Dice, format: &Format) -> Truth {
    let (rows, floors) = (2 + dice.below(4), if format.has(&Field::Floors) { 2 + dice.below(2) } else { 1 });
    let cols = if format.has(&Field::Side) { rows } else { 3 + dice.below(4) };
    let mut cells: Vec<Vec<char>> =
        (0..rows * floors).map(|_| (0..cols).map(|_| dice.pick(&['.', '.', '#'])).collect()).collect();
    let ends = [Cell::new(0, dice.below(cols)), Cell::new(rows * floors - 1, dice.below(cols))];
    for (end, field, mark) in [(ends[0], Field::StartRow, 'S'), (ends[1], Field::GoalRow, 'G')] {
        cells[end.row][end.col] = if format.has(&field) { '.' } else { mark };
    }
    Truth { nodes: 0, edges: Vec::new(), rows: cells.iter().map(String::from_iter).collect(), floors, ends }
}

fn graph_gist(edges: impl Iterator<Item = (String, String, i64)>, start: String, goal: Option<String>) -> String {
    let mut edges: Vec<_> = edges.collect();
    edges.sort();
    format!("{edges:?} from {start} to {goal:?}")
}

fn gists(file: &MapFile) -> Vec<String> {
    let of = |map: &Map| match map.graph() {
        Some(graph) => {
            let name = |node: u32| graph.name(Node::new(node as usize));
            let edges = graph.listed().map(|edge| (name(edge.from), name(edge.to), edge.cost));
            graph_gist(edges, graph.name(graph.task.starts[0]), graph.task.goals.first().map(|&goal| graph.name(goal)))
        }
        None => format!(
            "{} {:?} {:?}",
            String::from_utf8(map.grid().unwrap().ascii()).unwrap(),
            map.grid().unwrap().floor_size(),
            [Some(map.grid().unwrap().start()), map.grid().unwrap().goal()]
        ),
    };
    file.cases().iter().map(|map| of(map)).collect()
}

/// Writes `truth` by `format`, with no help from the product's own writer. Gives its lines, and its gist.
fn write_case(format: &Format, truth: &Truth, base: usize, dice: &mut Dice) -> (Vec<Vec<String>>, String) {
    let has_holes = format.lines.iter().filter(|line| line.is_edge()).count() > 1;
    let (roads, holes) = truth.edges.split_at(truth.edges.len() - usize::from(has_holes));
    let (queries, [start, goal]) = (1 + dice.below(3), truth.ends);
    let size = Size::new(truth.rows.len() / truth.floors, truth.rows.first().map_or(0, String::len));
    let (mut lines, mut edges) = (Vec::new(), Vec::new());
    for line in &format.lines {
        let mut number = |field: &Field| match field {
            Field::Nodes => truth.nodes,
            Field::Edges => roads.len(),
            Field::Count(name) if &**name == "holes" => holes.len(),
            Field::Count(_) => queries,
            Field::Rows | Field::Cols if truth.nodes > 0 => truth.nodes,
            Field::Rows | Field::Side => size.rows,
            Field::Cols => size.cols,
            Field::Floors => truth.floors,
            Field::Start | Field::StartRow => start.row + base,
            Field::Goal | Field::GoalRow => goal.row + base,
            Field::StartCol => start.col + base,
            Field::GoalCol => goal.col + base,
            _ => dice.pick(&[2, 3, 17, 100]),
        };
        if line.is_edge() {
            for &(from, to, weight) in if line.has(&Field::NegatedWeight) { holes } else { roads } {
                let (from, to) = ((from + base).to_string(), (to + base).to_string());
                lines.push([from.clone(), to.clone(), weight.to_string()][..line.fields.len()].to_vec());
                let weight = if line.has(&Field::NegatedWeight) { -weight } else { weight };
                edges.extend(
                    (line.direction == Some(Direction::TwoWay) && from != to)
                        .then(|| (to.clone(), from.clone(), weight)),
                );
                edges.push((from, to, weight));
            }
        } else if line.is_row() && truth.nodes > 0 {
            lines.extend(matrix(truth));
            edges.extend(truth.edges.iter().map(|&(from, to, weight)| (from.to_string(), to.to_string(), weight)));
        } else if line.is_row() {
            lines.extend(truth.rows.iter().map(|row| vec![row.clone()]));
        } else {
            for _ in 0..if line.repeat == Repeat::Once { 1 } else { queries } {
                lines.push(line.fields.iter().map(|field| number(field).to_string()).collect());
            }
        }
    }
    let name = |end: Cell| (end.row + base).to_string();
    let gist = match truth.nodes {
        0 => format!("{} {size:?} {:?}", truth.rows.concat(), truth.ends.map(Some)),
        _ => {
            let start = if format.has(&Field::Start) { start } else { Cell::default() };
            graph_gist(edges.into_iter(), name(start), format.has(&Field::Goal).then(|| name(goal)))
        }
    };
    (lines, gist)
}

fn matrix(truth: &Truth) -> Vec<Vec<String>> {
    let cell =
        |from, to| truth.edges.iter().find(|edge| (edge.0, edge.1) == (from, to)).map_or(0, |edge| edge.2).to_string();
    (0..truth.nodes).map(|from| (0..truth.nodes).map(|to| cell(from, to)).collect()).collect()
}

/// A file in a random format of the tables.
fn by_format(dice: &mut Dice) -> (Format, Written) {
    let (trials, edges) = dice.pick(&[
        (table::edge_lists(), Some(EdgeForm::Directed)),
        (table::edge_lists(), Some(EdgeForm::Directed)),
        (table::matrices(), Some(EdgeForm::Matrix)),
        (table::grids(false), None),
    ]);
    let trials: Vec<_> = trials.iter().filter(|trial| trial.rank != Rank::Mixed).collect();
    let format = dice.pick(&trials).formats[0].clone();
    let is_open_ended = format.lines.iter().any(|line| line.repeat == Repeat::ToEnd);
    let cases = if is_open_ended { 1 } else { dice.pick(&[1, 1, 2, 3]) };
    let base = if edges == Some(EdgeForm::Matrix) { 0 } else { dice.below(2) };
    let weights: &[i64] = if format.has(&Field::Weight) || format.has(&Field::Row) { &[1, 2, 3, 5, 12] } else { &[1] };
    let (mut lines, mut meant) = (Vec::from_iter(format.has_cases.then(|| vec![cases.to_string()])), Vec::new());
    for _ in 0..cases {
        let truth = match edges {
            Some(form) => random_graph(dice, weights, form == EdgeForm::Matrix),
            None => random_grid(dice, &format),
        };
        let (own, gist) = write_case(&format, &truth, base, dice);
        lines.extend(own);
        meant.push(gist);
    }
    let separator = dice.pick(&[" ", " ", "  ", "\t", ",", ", "]);
    let text = lines.iter().map(|line| line.join(separator)).collect::<Vec<_>>().join("\n");
    // A maze with a goal and no start is not known by its symbols alone.
    let legend =
        if format.has(&Field::StartRow) && !format.has(&Field::GoalRow) { "#=wall .=floor G=goal" } else { "" };
    (format, Written { text, options: ReadOptions { edges, ..with_legend(legend) }, meant })
}

/// A graph in a random literal, amid a program.
fn by_literal(dice: &mut Dice) -> Written {
    let form = dice.below(10);
    let is_weighted = form != 1 && form != 6;
    let truth = random_graph(dice, if is_weighted { &[1, 2, 3, 5, 12] } else { &[1] }, true);
    let has_words = !matches!(form, 2 | 3 | 7) && dice.percent(50);
    let plain = |node: usize| {
        if has_words { ["A", "B", "家", "output", "E e", "F"][node].to_owned() } else { node.to_string() }
    };
    let quote = dice.pick(&["'", "\""]);
    let name = |node: usize| if has_words { format!("{quote}{}{quote}", plain(node)) } else { plain(node) };
    let gap = dice.pick(&[",", ", ", ",\n    "]);
    let each = |write: &dyn Fn(usize, usize, i64) -> String, gap: &str| {
        truth.edges.iter().map(|&(from, to, weight)| write(from, to, weight)).collect::<Vec<_>>().join(gap)
    };
    let by_node = |list: &dyn Fn(usize, String) -> String, item: &dyn Fn(usize, i64) -> String| {
        let own = |node| {
            truth.edges.iter().filter(|edge| edge.0 == node).map(|edge| item(edge.1, edge.2)).collect::<Vec<_>>()
        };
        (0..truth.nodes).map(|node| list(node, own(node).join(", "))).collect::<Vec<_>>().join(gap)
    };
    let keyed = |[open, close]: [char; 2]| move |node, items| format!("{}: {open}{items}{close}", name(node));
    let pair = |to, weight| format!("({}, {weight})", name(to));
    let literal = match form {
        0 => {
            format!("edges = [{}]", each(&|from, to, weight| format!("({}, {}, {weight})", name(from), name(to)), gap))
        }
        1 => format!("edges = [{}]", each(&|from, to, _| format!("[{}, {}]", name(from), name(to)), gap)),
        2 => format!("int e[][3] = {{{}}};", each(&|from, to, weight| format!("{{{from},{to},{weight}}}"), gap)),
        3 => format!(
            "g = np.array([{}])",
            matrix(&truth).iter().map(|row| format!("[{}]", row.join(", "))).collect::<Vec<_>>().join(gap)
        ),
        4 => format!("graph = {{{}}}", by_node(&keyed(['[', ']']), &pair)),
        5 => format!("graph = {{{}}}", by_node(&keyed(['{', '}']), &|to, weight| format!("{}: {weight}", name(to)))),
        6 => format!("graph = {{{}}}", by_node(&keyed(['[', ']']), &|to, _| name(to))),
        7 => format!("adj = [{}]", by_node(&|_, items| format!("[{items}]"), &pair)),
        8 => each(&|from, to, weight| format!("g.addEdge({}, {}, {weight});", name(from), name(to)), "\n"),
        _ => each(&|from, to, weight| format!("G.add_edge({}, {}, weight={weight})", name(from), name(to)), "\n"),
    };
    let start = if dice.percent(50) { truth.ends[0].row } else { 0 };
    let above = dice.pick(&[
        "",
        "import heapq\n\n",
        "# edges = [(7, 8, 9)]\n",
        "// g.addEdge(7, 8, 9);\n",
        "/* {{7,8,9}} */\n",
    ]);
    let start_line = if start > 0 { format!("\nstart = {}", name(start)) } else { String::new() };
    let below = dice.pick(&["", "\ndist = [0] * 9", "\ndef relax(u, v, w):\n    return min(dist[v], dist[u] + w)"]);
    let edges = Some(if form == 3 { EdgeForm::Matrix } else { EdgeForm::Directed });
    let meant =
        graph_gist(truth.edges.iter().map(|&(from, to, weight)| (plain(from), plain(to), weight)), plain(start), None);
    Written {
        text: format!("{above}{literal}{start_line}{below}"),
        options: ReadOptions { edges, ..ReadOptions::default() },
        meant: vec![meant],
    }
}

/// As someone with a random mix of habits would save or paste `text`.
fn saved(text: &str, dice: &mut Dice) -> Vec<u8> {
    let fenced = if dice.percent(20) { format!("```\n{text}\n```") } else { text.to_owned() };
    let above = dice.pick(&["", "", "Sample Input\n", "输入 #1\n", "\n\n"]);
    let text = format!("{above}{fenced}{}", dice.pick(&["", "", "\nSample Output\n12", "\n输出 #1\n0 5 1", "\n\n"]));
    let (indent, trail, ending) =
        (dice.pick(&["", "", "    "]), dice.pick(&["", " "]), dice.pick(&["\n", "\r\n", "\r", "\n\n"]));
    let text = text.lines().map(|line| format!("{indent}{line}{trail}")).collect::<Vec<_>>().join(ending)
        + dice.pick(&["", ending]);
    match dice.below(5) {
        0 => format!("\u{feff}{text}").into_bytes(),
        1 => format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        2 if text.is_ascii() => GB18030.encode(&text).0.into_owned(),
        _ => text.into_bytes(),
    }
}

/// Whether some answers to the `error`, and to the questions after it, give what was `meant`.
fn is_offered(bytes: &[u8], options: &ReadOptions, error: &ReadError, meant: &[String]) -> bool {
    let mut choices =
        error.doubt().into_iter().flat_map(|doubt| &doubt.choices).filter(|choice| choice.flags().is_some());
    choices.any(|choice| {
        let options = choice.added_to(options);
        MapFile::read_with(bytes, &options)
            .map_or_else(|next| is_offered(bytes, &options, &next, meant), |file| gists(&file) == meant)
    })
}

/// Whether the file was read at once, or what went wrong. `is_excused` may allow another reading.
fn check(seed: u64, written: &Written, dice: &mut Dice, is_excused: impl Fn(&MapFile) -> bool) -> Result<bool, String> {
    let bytes = saved(&written.text, dice);
    let shown = || format!("seed {seed}: {:?}", crate::map::read::decode(&bytes, None).text);
    match MapFile::read_with(&bytes, &written.options) {
        Ok(file) if gists(&file) == written.meant || is_excused(&file) => Ok(true),
        Ok(file) => Err(format!("misread {}\n{:?}\n{:?}", shown(), file.reading, gists(&file))),
        Err(error) if is_offered(&bytes, &written.options, &error, &written.meant) => Ok(false),
        Err(error) => Err(format!("not offered {}\n{}", shown(), error.report("f"))),
    }
}

#[test]
fn a_map_in_any_format_of_the_table_is_read_back_or_offered() {
    let (mut read, mut faults) = (0, Vec::new());
    for seed in 0..12_000 {
        let dice = &mut Dice::new(seed);
        let (format, written) = by_format(dice);
        // The same bytes may be another graph under a usual size line, which the manual says is taken without a question.
        let is_usual_size = |file: &MapFile| {
            let taken = file.layout.format.as_ref().unwrap();
            let is_first_start = taken.lines[0].fields == [Field::Nodes, Field::Edges, Field::Start];
            taken.has(&Field::Edges) && (format.is_bare() || is_first_start)
        };
        match check(seed, &written, dice, is_usual_size) {
            Ok(is_read) => read += usize::from(is_read),
            Err(fault) => faults.push(format!("[{format}] {fault}")),
        }
    }
    assert!(faults.is_empty(), "{} faults\n{}", faults.len(), faults[..faults.len().min(400)].join("\n"));
    assert!(read > 2_000, "{read}");
}

#[test]
fn a_graph_in_any_literal_is_read_back_at_once() {
    let outcome = |seed| {
        let dice = &mut Dice::new(seed);
        let written = by_literal(dice);
        check(seed, &written, dice, |_| false)
            .and_then(|is_read| is_read.then_some(()).ok_or(format!("asked: {:?}", written.text)))
    };
    let faults: Vec<String> = (0..6_000).filter_map(|seed| outcome(seed).err()).collect();
    assert!(faults.is_empty(), "{} faults\n{}", faults.len(), faults[..faults.len().min(400)].join("\n"));
}

/// Follows every answer with flags. `earlier` are the messages on the way here.
fn follow(text: &str, options: &ReadOptions, earlier: &[String]) -> usize {
    let Err(error) = MapFile::read_with(text, options) else { return 0 };
    let report = error.report("f");
    assert!(!earlier.contains(&report) && earlier.len() < 8, "{text:?} with{}\n{report}", options.flags());
    let choices = error.doubt().into_iter().flat_map(|doubt| &doubt.choices).filter(|choice| choice.flags().is_some());
    choices
        .map(|choice| 1 + follow(text, &choice.added_to(options), &[earlier, std::slice::from_ref(&report)].concat()))
        .sum()
}

#[test]
fn no_offered_flag_leads_back_to_its_message() {
    let mut followed = 0;
    for seed in 0..6_000 {
        let dice = &mut Dice::new(seed);
        let Written { text, options, .. } = if dice.percent(80) { by_format(dice).1 } else { by_literal(dice) };
        let mut lines: Vec<&str> = text.lines().collect();
        match dice.below(4) {
            0 => _ = lines.remove(dice.below(lines.len())),
            1 => lines.insert(
                dice.below(lines.len() + 1),
                dice.pick(&["1", "1 2", "2 1 -1", "0 0", "from,to", "x = [[1,2],[2,1]]"]),
            ),
            _ => {}
        }
        let options = if dice.percent(50) { options } else { ReadOptions::default() };
        followed += follow(&lines.join("\n"), &options, &[]);
    }
    assert!(followed > 10_000, "{followed}");
}

#[test]
fn a_huge_count_reserves_nothing() {
    let huge = "1000000000000000000";
    for (text, format) in [
        (format!("3 {huge}\n1 2 5\n"), "nodes edges / from to weight * edges"),
        (format!("{huge} 1\n1 2 5\n"), "nodes edges / from to weight * edges"),
        (format!("3 1 {huge}\n1 2 5\n1\n"), "nodes edges queries / from to weight * edges / _ * queries"),
        (format!("{huge} {huge} 2\n..\n"), "floors rows cols / row * rows * floors"),
    ] {
        let edges = format.contains("nodes").then_some(EdgeForm::Directed);
        let options = ReadOptions { format: format.parse().ok(), edges, ..ReadOptions::default() };
        assert_eq!(MapFile::read_with(&text, &options).unwrap_err().line(), Some(1), "{text}");
    }
}
