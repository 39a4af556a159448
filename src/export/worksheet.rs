//! A worksheet or its key as one HTML page, for A4 in black and white.

use std::sync::Arc;

use ratatui::layout::Size;

use super::run_table::{entry_text, pops, round_table, value_text};
use super::svg::STYLE;
use super::{Paper, element, escaped, figure};
use crate::map::{Cell, Graph, Node, Symbol, Terrain};
use crate::rules::{GridProblem, Objective, Problem, ProblemKind};
use crate::search::{Search, Wanted};
use crate::teach::worksheet::{self, Question, Table};
use crate::teach::{AlgorithmWords, code, narrate, rounds};
use crate::ui::figure::{Figure, Plan};
use crate::words::{pad, sentences, t, width};

/// A sheet's rows come in fives, with some to spare, so that their number tells nothing.
const ROW_GROUP: usize = 5;
const MAP_MILLIMETRES: usize = 170;
const MOST_CELL_MILLIMETRES: usize = 12;
/// The figure of a graph of up to so many nodes stands beside the rules. A larger one takes the width of the page.
const SMALL_GRAPH: usize = 6;
const SMALL_FIGURE: Size = Size::new(400, 280);
const LARGE_FIGURE: Size = Size::new(720, 380);
const FIGURE_UNITS_PER_MILLIMETRE: u16 = 4;
/// Browsers print no backgrounds unless asked to, but they do print pictures.
const WALL: &str =
    r##"<svg viewBox="0 0 1 1" preserveAspectRatio="none"><rect width="1" height="1" fill="#555"/></svg>"##;

/// One case's part of a worksheet.
pub(crate) struct Exercise {
    pub title: String,
    /// The name of the case, where the file has several.
    pub case: Option<String>,
    /// The exercise's tables. There is at least one, and all are of the same problem.
    pub tables: Vec<Table>,
}

/// The worksheet as a page. An answer key fills in its tables, while a sheet for pupils shows only the first row.
pub(crate) fn worksheet(title: &str, exercises: &[Exercise], is_key: bool) -> String {
    let (title, language) = (escaped(title), t!("language-tag"));
    let sections: String = exercises.iter().map(|exercise| sections(exercise, is_key)).collect();
    format!(
        r#"<!DOCTYPE html>
<html lang="{language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<style>
{}</style>
</head>
<body>
{sections}</body>
</html>
"#,
        include_str!("worksheet.css")
    )
}

fn sections(Exercise { title, case, tables }: &Exercise, is_key: bool) -> String {
    let problem = tables[0].ending.problem();
    let rows = (tables.iter().map(row_count).max().unwrap_or(0) + 2).next_multiple_of(ROW_GROUP);
    let corner = match is_key {
        true => element("b", &t!("sheet-key")),
        false => escaped(&t!("sheet-name")) + r#" <span class="blank"></span>"#,
    };
    let title = escaped(&case.as_ref().map_or_else(|| title.clone(), |case| format!("{title} · {case}")));
    let task = escaped(&narrate::task(problem));
    let head =
        format!("<header><h1>{title}</h1><span class=\"name\">{corner}</span></header>\n<p class=\"task\">{task}</p>");
    let blank_rows = (!is_key).then_some(rows);
    tables.iter().map(|table| section(&head, case.as_deref(), table, blank_rows)).collect()
}

/// An algorithm with a queue has a row for each pop, and Bellman-Ford one for each round.
fn row_count(Table { rows, ending, .. }: &Table) -> usize {
    if ending.algorithm().has_queue() { rows.len() } else { ending.round().map_or(0, |round| round.number as usize) }
}

/// The part of the sheet for one algorithm, which begins a new page. A key has no `blank_rows`.
fn section(head: &str, case: Option<&str>, table: &Table, blank_rows: Option<usize>) -> String {
    let (run, problem, is_key) = (&table.ending, &**table.ending.problem(), blank_rows.is_none());
    let rules: String = worksheet::rules(run).iter().map(|rule| element("li", rule)).collect();
    let queue = table.first_queue.iter().map(|entry| entry_text(run, entry)).collect::<Vec<String>>().join("  ");
    let first = run.algorithm().has_queue().then(|| t!("sheet-first-queue", queue));
    let facts = sentences([worksheet::queue_rule(run.algorithm(), problem)].into_iter().chain(first));
    let (how, rows) = match run.algorithm().has_queue() {
        true => (t!("sheet-directions", things = problem.things()), pops(table, case, blank_rows)),
        false => (t!("sheet-round-directions", is_table = rounds::suits(run)), round_table(run, case, blank_rows)),
    };
    let how = (!is_key).then_some(how);
    let directions: String = [facts].iter().chain(&how).map(|text| element("p", text)).collect();
    let question = |Question { text, answer }: Question| {
        let answer = match answer {
            None => String::new(),
            Some(answer) if is_key => element("b", &answer),
            Some(_) => r#"<span class="blank"></span>"#.to_owned(),
        };
        format!("<li>{} {answer}</li>", escaped(&text))
    };
    let questions: String = worksheet::questions(run).into_iter().map(question).collect();
    let (picture, costs) = match problem.kind() {
        ProblemKind::Grid(grid) => (map(problem, grid, is_key.then_some(run)), costs(problem, grid)),
        ProblemKind::Graph(graph) => (drawn_graph(graph, run, is_key), edge_order(graph)),
    };
    format!(
        r#"<section>
{head}
<div class="beside">{picture}<div><p class="costs">{costs}</p><ul>{rules}</ul></div></div>
<div class="beside"><pre>{}</pre><div>{}{directions}</div></div>
{rows}<ol class="answer">{questions}</ol>
</section>
"#,
        listing(run),
        element("h2", &run.algorithm().title()),
    )
}

/// Plain floor has no symbol, which leaves room to write.
fn is_left_blank(terrain: &Terrain) -> bool {
    terrain.cost == Some(1) && matches!(terrain.symbol, Symbol::Char('.' | ' '))
}

/// The map as a table. If `run` is given, the cells hold its final values.
fn map(problem: &Problem, grid: &GridProblem, run: Option<&Search>) -> String {
    let (map, size) = (grid.map(), grid.map().size());
    let starred = run.filter(|_| problem.objective() == Objective::Stops);
    let answer = starred.map(|run| run.answer(Wanted::Values));
    let is_starred = |cell: Cell| answer.as_ref().is_some_and(|answer| answer.is_stop(problem, grid.node(cell)));
    let cell = |cell: Cell| {
        let (terrain, is_end) = (map.terrain(cell), map.is_start(cell) || map.is_goal(cell));
        let symbol = if is_left_blank(terrain) { String::new() } else { element("small", &terrain.symbol.to_string()) };
        let value =
            run.and_then(|run| run.best_value(grid.node(cell))).map(|value| problem.number(value)).unwrap_or_default();
        match terrain.cost {
            None => format!(r#"<td class="wall">{WALL}{symbol}{value}</td>"#),
            _ if is_end => format!(r#"<td class="end">{symbol}{value}</td>"#),
            _ => format!("<td>{symbol}{value}{}</td>", if is_starred(cell) { "*" } else { "" }),
        }
    };
    let row = |row: usize| {
        let spot = map.spot(Cell::new(row, 0));
        let name = spot.floor.map_or(row.to_string(), |floor| format!("{floor},{}", spot.cell.row));
        format!("<tr><th>{name}</th>{}</tr>\n", (0..size.cols).map(|col| cell(Cell::new(row, col))).collect::<String>())
    };
    format!(
        "<table class=\"map\" style=\"--side:{}mm\">\n<tr><th></th>{}</tr>\n{}</table>",
        (MAP_MILLIMETRES / size.cols.max(size.rows)).min(MOST_CELL_MILLIMETRES),
        (0..size.cols).map(|col| format!("<th>{col}</th>")).collect::<String>(),
        (0..size.rows).map(row).collect::<String>()
    )
}

/// The graph with empty circles to fill in. A key has each node's last value in them.
fn drawn_graph(graph: &Arc<Graph>, run: &Search, is_key: bool) -> String {
    let problem = run.problem();
    let value = |node: Node| if is_key { value_text(problem, run.value_of(node)) } else { String::new() };
    let size = if graph.node_count() <= SMALL_GRAPH { SMALL_FIGURE } else { LARGE_FIGURE };
    let Some(plan) = Plan::of(graph, size) else { return String::new() };
    let own = Figure::plain(graph, plan, problem.nodes().map(value).collect());
    let Size { width, height } = size;
    let elements = figure::elements(&own, kurbo::Rect::new(0.0, 0.0, width.into(), height.into()), Paper::Light);
    format!(
        r#"<svg class="figure" style="width:{}mm" viewBox="0 0 {width} {height}" role="img" aria-label="{}" {STYLE}>{}</svg>"#,
        width / FIGURE_UNITS_PER_MILLIMETRE,
        escaped(&problem.map().world().size_in_words()),
        elements.concat()
    )
}

/// Each node's edges, in the order in which they are examined. The figure cannot show that order.
fn edge_order(graph: &Graph) -> String {
    let entry = |node: Node| {
        let heads: Vec<String> = graph.edges_from(node).iter().map(|edge| graph.name(edge.head())).collect();
        let name = element("b", &graph.name(node));
        (!heads.is_empty()).then(|| format!("<span>{name} → {}</span>", escaped(&heads.join(", "))))
    };
    Node::all(graph.node_count()).filter_map(entry).collect::<Vec<String>>().join(" ")
}

fn costs(problem: &Problem, grid: &GridProblem) -> String {
    let entries = worksheet::terrains(grid).into_iter().map(|cell| {
        let terrain = grid.map().terrain(cell);
        let (name, is_wall, cost) =
            (narrate::terrain_name(problem, grid.node(cell)), terrain.cost.is_none(), terrain.cost.unwrap_or(0));
        let meaning = t!("sheet-cost", is_wall, name, cost);
        let symbol = if is_left_blank(terrain) { "□".to_owned() } else { terrain.symbol.to_string() };
        format!("<span>{} {}</span>", element("b", &symbol), escaped(&meaning))
    });
    entries.collect::<Vec<String>>().join(" ")
}

fn listing(run: &Search) -> String {
    let lines = code::listing(run.algorithm(), run.problem());
    let widest = lines.iter().map(|line| width(&line.text)).max().unwrap_or(0);
    let line = |line: &code::CodeLine| match &line.comment {
        Some(comment) => escaped(&pad(&line.text, widest + 2)) + &element("i", comment),
        None => escaped(&line.text),
    };
    lines.iter().map(line).collect::<Vec<String>>().join("\n")
}
