//! The one parser of source code and JSON, for grids and graphs alike.
//!
//! It does not run the program. It finds the literals, the constants and the calls, and knows their names.

mod detect;
mod list;
mod parser;
mod token;

pub(super) use detect::is_in;
pub(super) use list::{Item, List, Value};

use super::text::{folded, number, range_of};
use crate::map::MAX_SIDE;

/// The name by which `--array` asks for a literal that has none.
pub(super) const UNNAMED: &str = "unnamed";
/// A pair of ends, or the arguments of a call, are no longer than this.
const LONGEST_SHORT_LIST: usize = 400;
/// What functions that add an edge are called, in small letters and with no underscores.
const EDGE_CALLS: [&str; 7] =
    ["addedge", "adddirectededge", "addundirectededge", "addweightededge", "insertedge", "addarc", "add"];
/// The methods by which a program adds to a list.
pub(super) const APPENDS: [&str; 6] = ["append", "push", "pushback", "emplaceback", "add", "pb"];

#[derive(Clone, Copy, Debug)]
pub(super) struct Literal<'a> {
    /// The name that it is assigned to, or the key that it stands under. It is empty where there is none.
    pub name: &'a str,
    pub list: List<'a>,
    /// The literal's whole text, with its brackets.
    pub written: &'a str,
    /// Whether it opens a line of its own, with no name, as a program's output does.
    pub stands_alone: bool,
}

/// A number or a string that is given a name, such as `n = 4` or `"src": "A"`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Constant<'a> {
    pub name: &'a str,
    pub value: &'a str,
    /// The text from the constant's name to the end of its value.
    pub written: &'a str,
}

/// A call whose arguments are short, such as `g.addEdge(0, 1, 5)`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Call<'a> {
    /// What stands before the last dot, and after it.
    pub receiver: &'a str,
    pub function: &'a str,
    pub arguments: List<'a>,
    pub written: &'a str,
    /// The word before it on its line, such as `def` or the type in `Graph g(5)`.
    pub previous: &'a str,
}

#[derive(Debug, Default)]
pub(super) struct Program<'a> {
    /// A dictionary is listed, and so are the literals inside it.
    pub literals: Vec<Literal<'a>>,
    pub constants: Vec<Constant<'a>>,
    pub calls: Vec<Call<'a>>,
    /// The statements that give an element a number, such as `w[0][1] = 5`, each with the name that it changes.
    pub changes: Vec<Constant<'a>>,
    /// The lines that hold only numbers, and stand outside any literal.
    pub loose_lines: Vec<&'a str>,
}

/// `name` in small letters and with no underscores, so that `add_edge` and `addEdge` are one name.
pub(super) fn plain_name(name: &str) -> String {
    folded(name).replace(['_', '-', ' '], "")
}

impl Call<'_> {
    /// Whether it is `g = Graph(5)` or `Graph g(5)`.
    pub(super) fn makes_graph(&self) -> bool {
        self.previous == "Graph"
            || self.function.ends_with("Graph") && !["def", "class", "void"].contains(&self.previous)
    }

    pub(super) fn adds_edge(&self) -> bool {
        // A bare `add` is the usual name in contest code, but `seen.add(0)` adds to a set.
        let name = plain_name(self.function);
        EDGE_CALLS.contains(&name.as_str()) && (name != "add" || self.receiver.is_empty())
    }
}

/// The size that `[3][4] =` declares, where the text before a literal ends so. The rows may be left out.
pub(super) fn declared_size(text: &str, literal: &str) -> Option<(Option<i64>, usize)> {
    let before = text[..range_of(text, literal).start].trim_end().strip_suffix('=')?.trim_end().strip_suffix(']')?;
    let (rows, cols) = before[before.char_indices().rev().nth(64).map_or(0, |(at, _)| at)..].rsplit_once("][")?;
    let cols = cols.trim().parse().ok().filter(|cols| (1..=MAX_SIDE).contains(cols))?;
    Some((number(rows.rsplit_once('[')?.1.trim()), cols))
}
