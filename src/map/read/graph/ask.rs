//! No edge list says whether it is directed, so a file that looks like one is asked about.

use super::records::{RecordStyle, SAMPLE_LINES, size_numbers};
use super::{GraphReader, is_costed};
use crate::map::Rules;
use crate::map::graph::{EdgeForm, NodeNames};
use crate::map::read::text::{folded, head, words};
use crate::map::read::{Choice, Doubt, ReadError, ReadOptions};
use crate::words::t;

/// What arrays of edges are usually called.
const ARRAY_NAMES: [&str; 6] = ["edge", "times", "flights", "road", "connection", "graph"];
const LISTS: [Choice; 2] = [Choice::Edges(EdgeForm::Directed), Choice::Edges(EdgeForm::Undirected)];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Likeness {
    Unlike,
    /// It reads as edges, but more likely is a table of three columns.
    Possible,
    Likely,
}

/// Whether a size line is followed by edges that keep to it, though the file may go wrong further down.
fn opens_like_edges(reader: &GraphReader<'_>, text: &str) -> bool {
    let records = super::GraphRecords { rest: text, style: reader.records.style };
    [0, 1].into_iter().any(|counts| {
        let Some(&[nodes, edges, ..]) = records.clone().nth(counts).and_then(size_numbers).as_deref() else {
            return false;
        };
        let is_edge = |record: &str| {
            let is_node = |word: &str| super::number(word).is_some_and(|node| (0..=nodes).contains(&node));
            is_costed(record) && words(record).take(2).all(is_node)
        };
        let mut listed = records.skip(counts + 1).take((edges as usize).min(SAMPLE_LINES)).peekable();
        edges > 3 && listed.peek().is_some() && listed.all(is_edge)
    })
}

fn likeness(text: &str, options: &ReadOptions) -> Likeness {
    let mut reader = GraphReader::new(text, options, EdgeForm::Directed);
    if reader.read().is_err() {
        return if opens_like_edges(&reader, text) { Likeness::Likely } else { Likeness::Unlike };
    }
    let draft = &reader.cases[0].draft;
    let is_literal = reader.records.style == RecordStyle::Literal;
    let is_named = is_literal && ARRAY_NAMES.iter().any(|name| folded(head(text, 200)).contains(name));
    let has_names = |such: fn(char) -> bool| matches!(&draft.names, NodeNames::Given(names) if names.iter().all(|name| name.chars().all(such)));
    match draft.edge_count() {
        0 => Likeness::Unlike,
        _ if reader.is_sized || is_named => Likeness::Likely,
        _ if !draft.has_costs() || !has_names(|c| c.is_alphanumeric() || "_-".contains(c)) => Likeness::Unlike,
        _ if !has_names(|c| c.is_ascii_digit() || c == '-') && draft.edge_count() > 1 => Likeness::Likely,
        4.. if !draft.has_self_loop() && draft.names.len() > 2 => Likeness::Likely,
        _ => Likeness::Possible,
    }
}

/// `error` from reading `text` as a grid, with the readings as a graph that it has too.
pub(in crate::map::read) fn asking(error: ReadError, text: &str, options: &ReadOptions) -> ReadError {
    let is_wanted = options.rules == Some(Rules::Graph);
    let likeness = if is_wanted { Likeness::Likely } else { likeness(text, options) };
    if options.implied_rules().is_some() && !is_wanted {
        return if likeness == Likeness::Likely { error.help(t!("edges-help")) } else { error };
    }
    let doubt = error.doubt().cloned();
    // A table with a choice of readings may be a matrix too.
    let has_readings = doubt
        .as_ref()
        .is_some_and(|doubt| doubt.unsure.is_empty() || doubt.choices.iter().any(|choice| choice.flags().is_some()));
    let is_matrix = (is_wanted || has_readings) && GraphReader::new(text, options, EdgeForm::Matrix).read().is_ok();
    let lists = LISTS.into_iter().filter(|_| likeness != Likeness::Unlike);
    let own: Vec<Choice> = lists.chain(is_matrix.then_some(Choice::Edges(EdgeForm::Matrix))).collect();
    match doubt {
        _ if likeness == Likeness::Likely => {
            let (cause, doubt) = (t!("edges-uncertain", grid = has_readings), doubt.unwrap_or_default());
            let choices = own.into_iter().chain(doubt.choices).collect();
            ReadError::new(cause).asking(Doubt { choices, unsure: Vec::new(), ..doubt })
        }
        Some(_) => error.also_asking(own),
        None => error,
    }
}
