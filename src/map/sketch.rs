//! Changing a small graph. A [`Graph`] is packed for searching, so an edit unpacks it into lists and packs it again.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::graph::{MAX_DECIMALS, NodeNames};
use super::read::{MOST_PLACE, Weight};
use super::{Cell, Ends, Graph, GraphTask, ListedEdge, MAX_DISTANCE, Map, MapFile, Node, places};
use crate::words::{narrow, t};

/// An edge is known by its position in [`Graph::listed`]. A text is as the user has typed it.
#[derive(Clone, Debug)]
pub(crate) enum GraphEdit {
    AddNode {
        near: Node,
    },
    Rename(Node, String),
    /// By node, its new place.
    Place(Vec<Cell>),
    RemoveNode(Node),
    SetStart(Node),
    ToggleGoal(Node),
    SetEstimate(Node, String),
    AddEdge {
        from: Node,
        to: Node,
    },
    SetWeight(usize, String),
    Reverse(usize),
    RemoveEdge(usize),
    ToggleDirected,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum EditError {
    #[error("{}", t!("edit-last-node"))]
    LastNode,
    #[error("{}", t!("edit-name-taken"))]
    NameTaken,
    #[error("{}", t!("edit-bad-weight", decimals = MAX_DECIMALS))]
    BadWeight,
    #[error("{}", t!("edit-bad-estimate"))]
    BadEstimate,
    #[error("{}", t!("edit-overflow"))]
    Overflow,
    #[error("{}", t!("edit-too-large"))]
    TooLarge,
    #[error("{}", t!("edit-too-far"))]
    TooFar,
    #[error("{}", t!("edit-not-saveable"))]
    NotSaveable,
}

struct SketchNode {
    name: String,
    place: Cell,
    estimate: Option<Weight>,
}

#[derive(Clone, Copy)]
struct SketchEdge {
    ends: [usize; 2],
    weight: Weight,
}

struct Sketch {
    nodes: Vec<SketchNode>,
    /// The edges in the order of a file.
    edges: Vec<SketchEdge>,
    is_directed: bool,
    /// Whether the places are the user's, and so are saved. Otherwise they only keep the drawing from jumping about.
    is_placed: bool,
    task: GraphTask,
}

/// All that a file says about one node.
#[derive(PartialEq)]
struct NodeFacts {
    edges: Vec<(String, Weight)>,
    place: Option<Cell>,
    estimate: Option<Weight>,
    is_start: bool,
    is_goal: bool,
}

impl Graph {
    /// The graph after an `edit`. Its nodes now stand at these `places`.
    pub(crate) fn edited(&self, places: &[Cell], edit: GraphEdit) -> Result<Arc<Map>, EditError> {
        let mut sketch = Sketch::of(self, places);
        sketch.apply(self, edit)?;
        let map = Arc::new(Map::from(sketch.into_graph()?));
        // Drafts and saves must lose nothing, and some names would be read as something else.
        let saved = MapFile::read(MapFile::of([Arc::clone(&map)]).to_string()).map_err(|_| EditError::NotSaveable)?;
        let is_kept = map.graph().zip(saved.cases()[0].graph()).is_some_and(|(own, saved)| own.says_same_as(saved));
        if is_kept { Ok(map) } else { Err(EditError::NotSaveable) }
    }

    /// Whether both are the same graph, in whatever order each lists its nodes.
    pub(crate) fn says_same_as(&self, other: &Self) -> bool {
        (self.is_directed, self.task.limit) == (other.is_directed, other.task.limit) && self.facts() == other.facts()
    }

    pub(super) fn weight(&self, cost: i64) -> Weight {
        Weight { digits: cost, decimals: self.decimals }.reduced()
    }

    fn facts(&self) -> BTreeMap<String, NodeFacts> {
        let facts = |node: Node| NodeFacts {
            edges: self.edges_from(node).iter().map(|edge| (self.name(edge.head()), self.weight(edge.cost))).collect(),
            place: self.places.get(node.index()).copied(),
            estimate: self.estimate(node).map(|estimate| self.weight(estimate)),
            is_start: self.task.starts.has(node),
            is_goal: self.task.goals.has(node),
        };
        Node::all(self.node_count()).map(|node| (self.name(node), facts(node))).collect()
    }
}

fn weight_of(text: &str) -> Option<Weight> {
    Weight::read(text).map(Weight::reduced).filter(|weight| weight.decimals <= MAX_DECIMALS)
}

impl Sketch {
    fn of(graph: &Graph, places: &[Cell]) -> Self {
        let node = |(node, &place): (Node, &Cell)| SketchNode {
            name: graph.name(node),
            place,
            estimate: graph.estimate(node).map(|estimate| graph.weight(estimate)),
        };
        let edge = |ListedEdge { from, to, cost }| SketchEdge {
            ends: [from as usize, to as usize],
            weight: graph.weight(cost),
        };
        Self {
            nodes: Node::all(graph.node_count()).zip(places).map(node).collect(),
            edges: graph.in_file_order().into_iter().map(edge).collect(),
            is_directed: graph.is_directed,
            is_placed: !graph.places.is_empty(),
            task: graph.task.clone(),
        }
    }

    /// Where the edge with this `index` in [`Graph::listed`] stands here. Parallel edges have one order in both.
    fn position(&self, graph: &Graph, index: usize) -> usize {
        let ends: Vec<[usize; 2]> = graph.listed().map(|edge| [edge.from as usize, edge.to as usize]).collect();
        let earlier = ends[..index].iter().filter(|&&other| other == ends[index]).count();
        (0..self.edges.len()).filter(|&at| self.edges[at].ends == ends[index]).nth(earlier).unwrap_or(index)
    }

    fn apply(&mut self, graph: &Graph, edit: GraphEdit) -> Result<(), EditError> {
        match edit {
            GraphEdit::AddNode { near } => {
                let taken: Vec<Cell> = self.nodes.iter().map(|node| node.place).collect();
                let place = places::free_place(&taken, near).ok_or(EditError::TooFar)?;
                // An estimate of 0 is never too high.
                let estimate = self.nodes[0].estimate.map(|_| Weight::ZERO);
                self.nodes.push(SketchNode { name: self.unused_name(), place, estimate });
            }
            GraphEdit::Rename(node, name) => {
                if graph.find(&name).is_some_and(|other| other != node) {
                    return Err(EditError::NameTaken);
                }
                // A file's `０７` is read as the node 7.
                let number = name.chars().map(narrow).collect::<String>().parse::<i64>();
                self.nodes[node.index()].name = number.map_or(name, |number| number.to_string());
            }
            GraphEdit::Place(places) => {
                if places.iter().any(|place| place.row.max(place.col) > MOST_PLACE) {
                    return Err(EditError::TooFar);
                }
                for (node, place) in self.nodes.iter_mut().zip(places) {
                    node.place = place;
                }
                self.is_placed = true;
            }
            GraphEdit::RemoveNode(node) => self.remove_node(node)?,
            GraphEdit::SetStart(node) => self.task.starts = Ends::One(node),
            GraphEdit::ToggleGoal(node) if self.task.goals.has(node) => {
                self.task.goals = self.task.goals.iter().copied().filter(|&goal| goal != node).collect();
            }
            GraphEdit::ToggleGoal(node) => self.task.goals = Ends::One(node),
            GraphEdit::SetEstimate(node, text) => {
                let estimate = weight_of(&text).filter(|value| value.digits >= 0).ok_or(EditError::BadEstimate)?;
                for other in &mut self.nodes {
                    other.estimate.get_or_insert(Weight::ZERO);
                }
                self.nodes[node.index()].estimate = Some(estimate);
            }
            GraphEdit::AddEdge { from, to } => {
                self.edges.push(SketchEdge { ends: [from.index(), to.index()], weight: Weight::ONE });
            }
            GraphEdit::SetWeight(index, text) => {
                let at = self.position(graph, index);
                self.edges[at].weight = weight_of(&text).ok_or(EditError::BadWeight)?;
            }
            GraphEdit::Reverse(index) => {
                let SketchEdge { ends: [from, to], weight } = self.edges.remove(self.position(graph, index));
                self.edges.push(SketchEdge { ends: [to, from], weight });
            }
            GraphEdit::RemoveEdge(index) => {
                self.edges.remove(self.position(graph, index));
            }
            GraphEdit::ToggleDirected => self.is_directed = !self.is_directed,
        }
        Ok(())
    }

    fn remove_node(&mut self, node: Node) -> Result<(), EditError> {
        if self.nodes.len() == 1 {
            return Err(EditError::LastNode);
        }
        self.nodes.remove(node.index());
        let moved_up = |index: usize| index - usize::from(index > node.index());
        self.edges.retain(|edge| !edge.ends.contains(&node.index()));
        for edge in &mut self.edges {
            edge.ends = edge.ends.map(moved_up);
        }
        for ends in [&mut self.task.starts, &mut self.task.goals] {
            *ends = ends.iter().filter(|&&end| end != node).map(|end| Node::new(moved_up(end.index()))).collect();
        }
        if self.task.starts.is_empty() {
            self.task.starts = Ends::One(Node::default());
        }
        Ok(())
    }

    /// The next number where all nodes are numbers, and otherwise the first free letter.
    fn unused_name(&self) -> String {
        let numbers: Option<Vec<i64>> = self.nodes.iter().map(|node| node.name.parse().ok()).collect();
        if let Some(highest) = numbers.and_then(|numbers| numbers.into_iter().max()) {
            return highest.saturating_add(1).to_string();
        }
        let is_small = self.nodes.iter().all(|node| node.name.starts_with(char::is_lowercase));
        let letters = if is_small { 'a'..='z' } else { 'A'..='Z' };
        let mut names = letters.map(String::from).chain((1..).map(|number: usize| format!("N{number}")));
        names.find(|name| self.nodes.iter().all(|node| node.name != *name)).unwrap_or_default()
    }

    fn names(&self) -> NodeNames {
        let counts_from =
            |&first: &u32| self.nodes.iter().zip(first..).all(|(node, number)| node.name == number.to_string());
        match [0, 1].into_iter().find(counts_from) {
            Some(first) => NodeNames::Counted { first, count: self.nodes.len() },
            None => NodeNames::Given(self.nodes.iter().map(|node| node.name.as_str().into()).collect()),
        }
    }

    fn into_graph(self) -> Result<Graph, EditError> {
        let estimates: Vec<Weight> = self.nodes.iter().filter_map(|node| node.estimate).collect();
        let numbers = || self.edges.iter().map(|edge| edge.weight).chain(estimates.iter().copied());
        let decimals = numbers().map(|number| number.decimals).max().unwrap_or(0);
        if numbers()
            .any(|number| number.scaled(decimals).unsigned_abs() > MAX_DISTANCE as u64 / self.nodes.len() as u64)
        {
            return Err(EditError::Overflow);
        }
        let listed = |&SketchEdge { ends: [from, to], weight }| ListedEdge {
            from: from as u32,
            to: to as u32,
            cost: weight.scaled(decimals),
        };
        let mut graph = Graph::new(self.names(), self.edges.iter().map(listed).collect(), self.is_directed, decimals);
        let places: Vec<Cell> = self.nodes.iter().map(|node| node.place).collect();
        graph.estimates = estimates.iter().map(|estimate| estimate.scaled(decimals)).collect();
        graph.task = self.task;
        if self.is_placed {
            graph.places = places.clone();
        }
        if !graph.has_picture() {
            return Err(EditError::TooLarge);
        }
        graph.keep_placement(places);
        Ok(graph)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::map::samples::{map, random_graph};

    fn edited(map: &Map, edit: GraphEdit) -> Result<Arc<Map>, EditError> {
        let graph = map.graph().unwrap();
        graph.edited(&graph.placements()[0], edit)
    }

    #[test]
    fn an_edit_leaves_every_other_edge_in_its_place_in_the_order() {
        for seed in 0..200 {
            let before = random_graph(seed, 6);
            let graph = before.graph().unwrap();
            let Some(last) = graph.listed().last() else { continue };
            let same = GraphEdit::SetWeight(graph.listed_count - 1, graph.number(last.cost));
            assert!(edited(&before, same).unwrap().graph().unwrap().says_same_as(graph), "seed {seed}");
        }
    }

    #[test]
    fn what_could_not_be_saved_or_searched_is_refused() {
        let before = map("edges: directed\nA B 1\nB C 2");
        let rename = |name: &str| GraphEdit::Rename(Node::new(0), name.to_owned());
        for (edit, error) in [
            (rename("B"), EditError::NameTaken),
            (rename("->"), EditError::NotSaveable),
            (rename(""), EditError::NotSaveable),
            (GraphEdit::SetWeight(0, "x".to_owned()), EditError::BadWeight),
            (GraphEdit::SetWeight(0, "0.1234567".to_owned()), EditError::BadWeight),
            (GraphEdit::SetWeight(0, "9e18".to_owned()), EditError::Overflow),
            (GraphEdit::SetEstimate(Node::new(0), "-1".to_owned()), EditError::BadEstimate),
        ] {
            assert_eq!(edited(&before, edit).unwrap_err(), error);
        }
        for name in ["北京", "New York", "7"] {
            assert_eq!(edited(&before, rename(name)).unwrap().graph().unwrap().name(Node::new(0)), name);
        }
    }
}
