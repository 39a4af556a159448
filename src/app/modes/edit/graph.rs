//! Editing a graph. One node or edge is selected, and every command is about that.

use std::sync::Arc;

use ratatui::layout::{Position, Rect};

use super::drag::Drag;
use super::shown::Shown;
use crate::app::command::{GraphCommand, cycle};
use crate::app::player::Player;
use crate::app::request::{DialogRequest, PromptKind, Request};
use crate::map::{EditError, Graph, GraphEdit, ListedEdge, Move, Node, places};
use crate::run::Preview;
use crate::search::{Relax, Step};
use crate::teach::{Tag, narrate};
use crate::words::{as_sentence, t};

/// No more steps than this are looked through for the mistake of a wrong search.
const MOST_STEPS: usize = 10_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Selection {
    Node(Node),
    /// An edge, by its position in [`Graph::listed`].
    Edge(usize),
}

#[derive(Debug)]
pub(crate) struct GraphEditor {
    pub graph: Arc<Graph>,
    pub selection: Selection,
    /// The node that a new edge leaves, while the user chooses where it leads.
    pub new_edge_from: Option<Node>,
    drag: Option<Drag>,
}

fn ends(edge: ListedEdge) -> [Node; 2] {
    [edge.from, edge.to].map(|node| Node::new(node as usize))
}

/// The last edge from one node to the other that is `wanted`.
fn edge_between(graph: &Graph, [from, to]: [Node; 2], wanted: impl Fn(ListedEdge) -> bool) -> Option<Selection> {
    let is_it =
        |edge: ListedEdge| wanted(edge) && (ends(edge) == [from, to] || !graph.is_directed && ends(edge) == [to, from]);
    graph.listed().enumerate().filter(|&(_, edge)| is_it(edge)).last().map(|(index, _)| Selection::Edge(index))
}

impl GraphEditor {
    /// Selects the edge or the estimate at which a search goes wrong, or else what is on show.
    pub(super) fn begin(graph: &Arc<Graph>, answer: Option<&Preview>, player: &mut Player) -> Self {
        let mistake = answer.filter(|answer| !answer.rival_score.correct).and_then(|Preview { rival, .. }| {
            let mut offers = rival.restarted().take(MOST_STEPS).filter_map(|step: Step| step.relax());
            offers.find(|relax| narrate::verdict(rival.problem(), relax).1 == Tag::Dropped)
        });
        let is_shown = player.runs.problem().graph() == Some(graph) && !player.runs.is_finished();
        let in_hand = player.runs.leader().step().relax().filter(|_| is_shown);
        let edge_of = |relax: Relax| edge_between(graph, [relax.from, relax.to], |edge| Some(edge.cost) == relax.cost);
        let node = answer.and_then(|answer| answer.rival_score.overestimate).map(|cause| cause.node).or(player.cursor);
        let selection = mistake.or(in_hand).and_then(edge_of).or(node.map(Selection::Node));
        let selection = selection.unwrap_or(Selection::Node(graph.task.starts[0]));
        let mut editor = Self { graph: Arc::clone(graph), selection, new_edge_from: None, drag: None };
        editor.show(graph, player);
        editor
    }

    /// Takes up another version of the graph, which may lack what was selected.
    pub(super) fn show(&mut self, graph: &Arc<Graph>, player: &mut Player) {
        self.graph = Arc::clone(graph);
        self.selection = match self.selection {
            Selection::Node(node) => Selection::Node(Node::new(node.index().min(graph.node_count() - 1))),
            Selection::Edge(_) if graph.listed_count == 0 => Selection::Node(graph.task.starts[0]),
            Selection::Edge(index) => Selection::Edge(index.min(graph.listed_count - 1)),
        };
        player.cursor = None;
    }

    pub(crate) fn selected_node(&self) -> Option<Node> {
        if let Selection::Node(node) = self.selection { Some(node) } else { None }
    }

    pub(crate) fn selected_edge(&self) -> Option<ListedEdge> {
        if let Selection::Edge(index) = self.selection { self.graph.listed().nth(index) } else { None }
    }

    /// The selected node, or the one that the selected edge leaves.
    pub(super) fn focus(&self) -> Node {
        self.selected_node().or(self.selected_edge().map(|edge| ends(edge)[0])).unwrap_or_default()
    }

    /// `A → B`, or the name of the selected node.
    pub(crate) fn selected_name(&self) -> String {
        let Some(edge) = self.selected_edge() else { return self.graph.name(self.focus()) };
        let [from, to] = ends(edge).map(|node| self.graph.name(node));
        format!("{from} {} {to}", if self.graph.is_directed { '→' } else { '-' })
    }

    /// The commands that apply to the selection, and then those for the whole graph.
    pub(crate) fn buttons(&self) -> [&'static [GraphCommand]; 2] {
        use GraphCommand::*;
        let own: &[GraphCommand] = match self.selection {
            _ if self.new_edge_from.is_some() => return [&[], &[]],
            Selection::Node(_) => &[Change, AddEdge, Start, Goal, Estimate, Remove],
            Selection::Edge(_) if self.graph.is_directed => &[Change, Reverse, Remove],
            Selection::Edge(_) => &[Change, Remove],
        };
        [own, &[AddNode, Direction]]
    }

    /// Whatever can be selected now: each node, and after it its edges.
    fn choices(&self) -> Vec<Selection> {
        let mut all = Vec::new();
        let mut edges = self.graph.listed().enumerate().filter(|_| self.new_edge_from.is_none()).peekable();
        for node in Node::all(self.graph.node_count()) {
            all.push(Selection::Node(node));
            while let Some((index, _)) = edges.next_if(|&(_, edge)| ends(edge)[0] == node) {
                all.push(Selection::Edge(index));
            }
        }
        all
    }

    fn select_next(&mut self, by: isize) {
        let choices = self.choices();
        let at = choices.iter().position(|&choice| choice == self.selection).unwrap_or(0);
        self.selection = choices[cycle(at, by, choices.len())];
    }

    /// Selects what lies nearest in one direction. In a list, it selects the next or the previous.
    fn select_towards(&mut self, by: Move, shown: &Shown) {
        let Some(areas) = &shown.areas else { return self.select_next(by.rows + by.cols) };
        let area = |selection: Selection| match selection {
            Selection::Node(node) => areas.nodes[node.index()],
            Selection::Edge(index) => areas.weights[index],
        };
        // These count half columns and quarter rows, which are about equally long.
        let middle = |area: Rect| [2 * area.x + area.width, 4 * area.y + 2 * area.height].map(|at| at as isize);
        let from = middle(area(self.selection));
        let distance = |choice: Selection| {
            let to = middle(area(choice));
            let [right, down] = [to[0] - from[0], to[1] - from[1]];
            let (ahead, aside) = (right * by.cols + down * by.rows, (right * by.rows + down * by.cols).abs());
            (ahead > 0).then_some((aside > 2 * ahead, ahead + 2 * aside))
        };
        let ahead = self.choices().into_iter().filter(|&choice| distance(choice).is_some());
        self.selection = ahead.min_by_key(|&choice| distance(choice)).unwrap_or(self.selection);
    }

    pub(in crate::app) fn run(&mut self, command: GraphCommand, shown: &Shown) -> Vec<Request> {
        let edit = match (command, self.selection) {
            (GraphCommand::Select(by), _) => {
                self.select_towards(by, shown);
                return Vec::new();
            }
            (GraphCommand::Next(by), _) => {
                self.select_next(by);
                return Vec::new();
            }
            (GraphCommand::Change, Selection::Node(to)) => match self.new_edge_from.take() {
                Some(from) => GraphEdit::AddEdge { from, to },
                None => return Request::prompt(PromptKind::NodeName, self.graph.name(to)),
            },
            (GraphCommand::Change, Selection::Edge(_)) => {
                let weight = self.selected_edge().map(|edge| self.graph.number(edge.cost));
                return Request::prompt(PromptKind::Weight, weight.unwrap_or_default());
            }
            (GraphCommand::Estimate, Selection::Node(node)) => {
                return Request::prompt(
                    PromptKind::Estimate,
                    self.graph.number(self.graph.estimate(node).unwrap_or(0)),
                );
            }
            (GraphCommand::AddEdge, Selection::Node(node)) => {
                self.new_edge_from = Some(node);
                // The newest node is the likeliest to be wanted.
                let other = (0..self.graph.node_count()).map(Node::new).rfind(|&other| other != node);
                self.selection = Selection::Node(other.unwrap_or(node));
                return Vec::new();
            }
            (GraphCommand::AddNode, _) => GraphEdit::AddNode { near: self.focus() },
            (GraphCommand::Direction, _) => GraphEdit::ToggleDirected,
            (GraphCommand::Move(by), Selection::Node(node)) => GraphEdit::Place(places::moved(&shown.places, node, by)),
            (GraphCommand::Start, Selection::Node(node)) => GraphEdit::SetStart(node),
            (GraphCommand::Goal, Selection::Node(node)) => GraphEdit::ToggleGoal(node),
            (GraphCommand::Remove, Selection::Node(node)) => GraphEdit::RemoveNode(node),
            (GraphCommand::Remove, Selection::Edge(index)) => GraphEdit::RemoveEdge(index),
            (GraphCommand::Reverse, Selection::Edge(_)) if !self.graph.is_directed => {
                return Request::note(t!("no-direction-to-reverse"));
            }
            (GraphCommand::Reverse, Selection::Edge(index)) => GraphEdit::Reverse(index),
            (_, selection) => {
                return Request::note(t!("select-first", wants_edge = matches!(selection, Selection::Node(_))));
            }
        };
        self.apply(edit, shown).unwrap_or_else(|error| Request::note(as_sentence(&error.to_string())))
    }

    /// A number that is typed on an edge begins its new weight.
    pub(in crate::app) fn type_key(&self, key: char) -> Vec<Request> {
        match self.selection {
            Selection::Edge(_) if key.is_ascii_digit() || "-.".contains(key) => {
                Request::prompt(PromptKind::Weight, "").into_iter().chain([Request::Type(key)]).collect()
            }
            _ => Vec::new(),
        }
    }

    /// Takes the `text` of a prompt, or asks again and says what is wrong with it.
    pub(in crate::app) fn take_text(&mut self, kind: PromptKind, text: String, shown: &Shown) -> Vec<Request> {
        let edit = match self.selection {
            Selection::Edge(index) => GraphEdit::SetWeight(index, text.clone()),
            Selection::Node(node) if kind == PromptKind::Estimate => GraphEdit::SetEstimate(node, text.clone()),
            Selection::Node(node) => GraphEdit::Rename(node, text.clone()),
        };
        let again = |error: EditError| DialogRequest::Prompt { kind, suggestion: text, problem: Some(error.into()) };
        self.apply(edit, shown).unwrap_or_else(|error| Request::show(again(error)))
    }

    /// The mouse button goes down at this place of the picture, on what is `hit`.
    pub(in crate::app) fn press(&mut self, at: Position, hit: Option<Selection>, shown: &Shown) -> Vec<Request> {
        self.drag = None;
        match hit {
            Some(Selection::Node(node)) => {
                self.selection = Selection::Node(node);
                if self.new_edge_from.is_some() {
                    return self.run(GraphCommand::Change, shown);
                }
                self.drag = Drag::begin(shown, node, at);
            }
            Some(edge) if self.new_edge_from.is_none() => self.selection = edge,
            _ => {}
        }
        Vec::new()
    }

    pub(in crate::app) fn drag_to(&mut self, at: Position, shown: &Shown) -> Vec<Request> {
        let places = self.drag.as_ref().and_then(|drag| drag.places_at(at));
        // A key may have added or deleted a node while the button was down.
        let places = places.filter(|places| places.len() == self.graph.node_count() && *places != shown.places);
        places.and_then(|places| self.apply(GraphEdit::Place(places), shown).ok()).unwrap_or_default()
    }

    pub(in crate::app) fn release(&mut self) {
        self.drag = None;
    }

    /// Makes the `edit`, and selects what it has added or turned round.
    fn apply(&mut self, edit: GraphEdit, shown: &Shown) -> Result<Vec<Request>, EditError> {
        let map = self.graph.edited(&shown.places, edit.clone())?;
        let mut requests = vec![Request::Redraw(map.world().clone())];
        let between = |ends: [Node; 2]| edge_between(map.graph()?, ends, |_| true);
        let selection = match (edit, self.selected_edge().map(ends)) {
            (GraphEdit::AddNode { .. }, _) => Some(Selection::Node(Node::new(self.graph.node_count()))),
            (GraphEdit::AddEdge { from, to }, _) => {
                requests.extend(Request::prompt(PromptKind::Weight, 1));
                between([from, to])
            }
            (GraphEdit::Reverse(_), Some([from, to])) => between([to, from]),
            (GraphEdit::ToggleDirected, Some(ends)) => between(ends),
            (GraphEdit::RemoveEdge(_), Some([from, _])) => Some(Selection::Node(from)),
            _ => None,
        };
        self.selection = selection.unwrap_or(self.selection);
        Ok(requests)
    }
}
