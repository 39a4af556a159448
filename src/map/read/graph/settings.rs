//! What a file says of a graph beside its edges: its header, and the ends on its size line or beside its array.

use super::records::SAMPLE_LINES;
use crate::map::graph::{EdgeForm, Graph};
use crate::map::read::error::quoted;
use crate::map::read::header::{Field, Header};
use crate::map::read::text::{folded, is_separator, lines, narrow, number, parse_cell, words};
use crate::map::read::{ReadError, ReadOptions};
use crate::map::{Cell, Ends, Map};
use crate::words::t;

/// The names under which LeetCode and its like give a start and a goal. `k` is the start only where nothing else is.
const START_NAMES: [&str; 6] = ["src", "source", "start", "start_node", "s", "k"];
const GOAL_NAMES: [&str; 7] = ["dst", "dest", "destination", "target", "end", "end_node", "goal"];
/// A place further out than this could not be drawn.
const MOST_PLACE: usize = 99;

#[derive(Default)]
pub(super) struct GraphHeader<'a> {
    shared: Header,
    pub form: Option<EdgeForm>,
    /// Names as they stand in the text.
    starts: Vec<&'a str>,
    goals: Vec<&'a str>,
    places: Vec<(&'a str, Cell)>,
}

fn setting(line: &str) -> Option<(&str, &str)> {
    let (key, value) = line.split_once([':', '：'])?;
    key.trim().chars().all(|c| narrow(c).is_ascii_alphabetic() || c == '-').then(|| (key.trim(), value.trim()))
}

/// The value of an `edges:` line near the top. One that names no form counts too, so that it gets its own error.
pub(super) fn stated_form(text: &str) -> Option<EdgeForm> {
    let settings = lines(text).take(SAMPLE_LINES).filter(|line| line.len() < 80).filter_map(setting);
    let (_, value) =
        settings.into_iter().find(|(key, value)| folded(key) == "edges" && !value.contains(['[', '(', '{']))?;
    Some(folded(value.trim_matches(is_separator)).parse().unwrap_or(EdgeForm::Directed))
}

/// Each `name = number` of an array's surroundings.
pub(super) fn assignments(text: &str) -> Vec<[&str; 2]> {
    let is_name = |c: char| c.is_ascii_alphanumeric() || c == '_';
    let assignment = |(at, _): (usize, &str)| {
        let name = text[..at].trim_end().rsplit(|c| !is_name(c)).next()?;
        let value = text[at + 1..].trim_start().split(|c| !is_name(c) && c != '-').next()?;
        number(value).map(|_| [name, value])
    };
    text.match_indices('=').filter_map(assignment).take(SAMPLE_LINES).collect()
}

impl<'a> GraphHeader<'a> {
    /// Says whether `line` is one of the header.
    pub(super) fn take(&mut self, text: &str, line: &'a str) -> Result<bool, ReadError> {
        let Some((key, value)) = setting(line) else { return Ok(false) };
        let bare = value.trim_matches(is_separator);
        match (folded(key).as_str(), Field::named(key)) {
            _ if bare.is_empty() || bare.contains(['=', '[']) && Field::named(key).is_none() => return Ok(false),
            ("edges", _) => {
                self.form = Some(folded(bare).parse().map_err(|_| ReadError::at(text, value, t!("bad-edges")))?)
            }
            ("at", _) => {
                let place = bare.split_once(is_separator).and_then(|(name, place)| Some((name, parse_cell(place)?)));
                let place = place.filter(|(_, place)| place.row.max(place.col) <= MOST_PLACE);
                self.places.push(place.ok_or_else(|| ReadError::at(text, value, t!("bad-place", limit = MOST_PLACE)))?);
            }
            ("rules", _) if folded(bare) == "graph" => {}
            (_, Some(Field::Start)) => self.starts.push(bare),
            (_, Some(Field::Goal)) => self.goals.push(bare),
            (_, Some(field)) if field.is_caption() => self.shared.set(text, field, key, value)?,
            _ => return Err(ReadError::at(text, key, t!("unknown-key", key = quoted(key))).help(t!("graph-keys-help"))),
        }
        Ok(true)
    }

    /// The `ends` that close a size line. The header's own come first.
    pub(super) fn take_ends(&mut self, line: &'a str, ends: &[i64]) {
        let written = words(line).skip(words(line).count().saturating_sub(ends.len()));
        for (word, own) in written.zip([&mut self.starts, &mut self.goals]) {
            own.extend(own.is_empty().then_some(word));
        }
    }

    /// Gives the number of nodes, if it is assigned. Whatever is not used gets a note.
    pub(super) fn take_assigned(&mut self, assigned: &[[&'a str; 2]], notes: &mut Vec<String>) -> Option<&'a str> {
        let named =
            |names: &[&str]| names.iter().find_map(|name| assigned.iter().find(|[own, _]| folded(own) == *name));
        let (nodes, start, goal) = (named(&["n"]), named(&START_NAMES), named(&GOAL_NAMES));
        for (end, own) in [(start, &mut self.starts), (goal, &mut self.goals)] {
            own.extend(end.filter(|_| own.is_empty()).map(|[_, value]| *value));
        }
        for assignment @ &[name, _] in assigned.iter().filter(|&assignment| Some(assignment) != nodes) {
            let role = [start, goal].iter().position(|&end| end == Some(assignment));
            notes.push(t!(
                "note-assigned",
                name = quoted(name),
                role = role.map_or("none", |at| ["start", "goal"][at])
            ));
        }
        nodes.map(|[_, value]| *value)
    }

    pub(super) fn numbered_ends(&self) -> Vec<i64> {
        self.starts.iter().chain(&self.goals).filter_map(|word| number(word)).collect()
    }

    pub(super) fn map(self, text: &str, mut graph: Graph, options: &ReadOptions) -> Result<Map, ReadError> {
        let last = graph.name(Cell::new(graph.node_count() - 1, 0));
        let missing = |name: &str| t!("no-such-node", name = quoted(name), first = graph.name(Cell::default()), last);
        let ends = |flags: &[String], own: &[&str], word: &str, meaning: &dyn Fn() -> Ends| {
            let names: Vec<&str> =
                if flags.is_empty() { own.to_vec() } else { flags.iter().map(String::as_str).collect() };
            let each = |name: &&str| match graph.find(name) {
                Some(node) => Ok(Ends::One(node)),
                None if folded(name) == word => Ok(meaning()),
                None if folded(name) == "last" => Ok(Ends::One(Cell::new(graph.node_count() - 1, 0))),
                None if flags.is_empty() => Err(ReadError::at(text, name, missing(name))),
                None => Err(ReadError::new(missing(name))),
            };
            let found: Vec<Ends> = names.iter().map(each).collect::<Result<_, _>>()?;
            Ok::<Ends, ReadError>(found.iter().flat_map(|ends| ends.iter().copied()).collect())
        };
        let all = || (0..graph.node_count()).map(|row| Cell::new(row, 0)).collect();
        // The library gives a node as its cell.
        let named = |names: &[String], cells: &Option<Vec<Cell>>| -> Vec<String> {
            let label = |&cell: &Cell| {
                if cell.col == 0 && cell.row < graph.node_count() { graph.name(cell) } else { cell.to_string() }
            };
            if names.is_empty() { cells.iter().flatten().map(label).collect() } else { names.to_vec() }
        };
        let starts = ends(&named(&options.start_names, &options.starts), &self.starts, "all", &all)?;
        let own_goals = if options.goals.is_some() { &[][..] } else { &self.goals };
        let goals = ends(&named(&options.goal_names, &options.goals), own_goals, "none", &|| Ends::None)?;
        let mut places = vec![None; if self.places.is_empty() { 0 } else { graph.node_count() }];
        for &(name, place) in &self.places {
            places[graph.find(name).ok_or_else(|| ReadError::at(text, name, missing(name)))?.row] = Some(place);
        }
        if let Some(row) = places.iter().position(Option::is_none) {
            return Err(ReadError::at(
                text,
                self.places[0].0,
                t!("node-not-placed", name = graph.name(Cell::new(row, 0))),
            ));
        }
        graph.places = places.into_iter().flatten().collect();
        let starts = if starts.is_empty() { Ends::One(Cell::default()) } else { starts };
        Ok(Map::of_graph(graph, starts, goals, self.shared.captions))
    }
}
