//! The table of a worksheet: a row for each pop, or for each round of Bellman-Ford.

use super::{element, escaped};
use crate::rules::{Problem, Value};
use crate::search::{Relax, Search, Waiting};
use crate::teach::worksheet::{Row, Table};
use crate::teach::{recap, rounds};
use crate::words::t;

pub(super) fn entry_text(run: &Search, entry: &Waiting) -> String {
    format!("{}: {}", run.problem().label(entry.node), run.problem().number(entry.value))
}

pub(super) fn value_text(problem: &Problem, value: Option<Value>) -> String {
    value.map_or_else(|| "∞".to_owned(), |value| problem.number(value))
}

/// A table whose `rows` are numbered from `first`. A sheet has the first row and then blank ones, up to `blank_rows`.
struct Ruled {
    /// The width of each column after the numbers, in millimetres. The last has what is left.
    widths: Vec<usize>,
    corner: String,
    headings: Vec<String>,
    first: usize,
    rows: Vec<String>,
}

impl Ruled {
    /// The headings name the `case`, since a long table repeats them on its next page.
    fn html(mut self, case: Option<&str>, blank_rows: Option<usize>) -> String {
        if let Some(count) = blank_rows {
            self.rows.truncate(1);
            self.rows.resize(count, "<td></td>".repeat(self.headings.len()));
        }
        let mut headings: Vec<String> = self.headings.iter().map(|heading| escaped(heading)).collect();
        if let Some((last, case)) = headings.last_mut().zip(case) {
            *last += &element("small", case);
        }
        let number_width = if self.corner.is_empty() { 8 } else { 16 };
        let widths = [number_width].into_iter().chain(self.widths);
        let row = |(number, cells): (usize, &String)| format!("<tr><th>{number}</th>{cells}</tr>\n");
        format!(
            "<table class=\"pops{}\" style=\"--rows:{}\">\n{}\n<thead><tr>{}<th>{}</th></tr></thead>\n<tbody>\n{}</tbody>\n</table>\n",
            if blank_rows.is_some() { " to-fill" } else { "" },
            blank_rows.unwrap_or(0),
            widths.map(|width| format!("<col style=\"width:{width}mm\">")).collect::<String>(),
            element("th", &self.corner),
            headings.join("</th><th>"),
            (self.first..).zip(&self.rows).map(row).collect::<String>()
        )
    }
}

pub(super) fn pops(table: &Table, case: Option<&str>, blank_rows: Option<usize>) -> String {
    let run = &table.ending;
    let row = |Row { pop, changes, queue }: &Row| {
        column(vec![format!("{}: {}", run.problem().label(pop.node), run.problem().number(pop.value))], String::new())
            + &column(change_texts(run, changes), t!("sheet-no-change", stale = pop.stale))
            + &column(queue.iter().map(|entry| entry_text(run, entry)).collect(), t!("queue-empty"))
    };
    let headings = vec![t!("sheet-popped"), t!("sheet-changes", things = run.problem().things()), t!("sheet-queue")];
    let rows = table.rows.iter().map(row).collect();
    Ruled { widths: vec![25, 56], corner: String::new(), headings, first: 1, rows }.html(case, blank_rows)
}

/// A row for each round. A small graph has a column for each node, as on the screen, and any other map lists its changes.
pub(super) fn round_table(run: &Search, case: Option<&str>, blank_rows: Option<usize>) -> String {
    let (problem, corner) = (run.problem(), t!("sheet-round"));
    let table = match rounds::table(run) {
        Some(values) => {
            let cell = |&value: &Option<Value>| element("td", &value_text(problem, value));
            let rows = values.iter().map(|row| row.iter().map(cell).collect()).collect();
            let headings = problem.nodes().map(|node| problem.label(node)).collect();
            Ruled { widths: Vec::new(), corner, headings, first: 0, rows }
        }
        None => {
            let start = run.restarted();
            let starts = column(start.waiting().map(|entry| entry_text(run, &entry)).collect(), String::new());
            let row =
                |round: recap::Round| column(change_texts(run, &round.changes), t!("sheet-no-change", stale = false));
            let rows = [starts].into_iter().chain(recap::rounds(run).map(row)).collect();
            Ruled {
                widths: Vec::new(),
                corner,
                headings: vec![t!("sheet-changes", things = problem.things())],
                first: 0,
                rows,
            }
        }
    };
    table.html(case, blank_rows)
}

fn column(items: Vec<String>, if_none: String) -> String {
    let spans: Vec<String> = items.iter().map(|item| element("span", item)).collect();
    format!("<td>{}</td>", if spans.is_empty() { element("i", &if_none) } else { spans.join(" ") })
}

fn change_texts(run: &Search, changes: &[Relax]) -> Vec<String> {
    let problem = run.problem();
    let text = |relax: &Relax| {
        let old = relax.old.map(|old| problem.number(old) + "→").unwrap_or_default();
        format!("{}: {old}{}", problem.label(relax.to), problem.number(relax.offer.unwrap_or(0)))
    };
    changes.iter().map(text).collect()
}
