//! What a step shows of each node and edge. It is worked out here once, for every painter.

use ratatui::style::Style;

use crate::app::Overlay;
use crate::map::{Graph, ListedEdge, Node};
use crate::rules::{MINUS_INFINITY, Value};
use crate::run::Preview;
use crate::search::{Cycle, Phase, Relax, Search};
use crate::ui::grid::{self, Content, FINAL, Face, Look, Scene};
use crate::ui::theme::{self, Paint, Theme};
use crate::words::t;

pub(crate) struct GraphScene<'a> {
    pub scene: Scene<'a>,
    pub graph: &'a Graph,
    /// The negative cycle that is lit.
    pub cycle: Option<&'a Cycle>,
    /// The offer that is being made, or asked about.
    pub in_hand: Option<Relax>,
    /// In the editor: the selected edge, and the node that a new edge leaves.
    pub selected: Option<ListedEdge>,
    pub new_edge_from: Option<Node>,
}

pub(super) struct NodeLook {
    pub look: Look,
    /// What is written in the node's box.
    pub shown: Shown,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Shown {
    Nothing,
    /// The node's distance, or `None` for infinity.
    Distance(Option<Value>),
    Pops(u32),
}

/// How an edge is drawn. A later variant matters more.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum EdgeLook {
    Plain,
    /// The edge from a node's parent.
    Tree,
    Ahead,
    Walked,
    Cycle,
    InHand,
    Selected,
}

/// One edge of the file, which in an undirected graph stands for both its directions.
#[derive(Clone, Copy)]
pub(super) struct EdgeView {
    pub look: EdgeLook,
    pub cost: Value,
    /// An undirected edge has an arrowhead only while it is taken in one direction.
    pub points_forward: bool,
    pub points_back: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum End {
    Start,
    Goal,
}

/// A few words that stand by a node.
pub(super) struct Callout {
    pub node: Node,
    pub text: String,
    pub paint: Paint,
    /// Whether the words hold the node's new distance.
    pub is_correction: bool,
}

impl End {
    pub(super) fn paint(self) -> Paint {
        if self == Self::Start { theme::HERO } else { theme::PRINCESS }
    }

    /// The mark beside the name, since a colour alone must not be what tells.
    pub(super) fn mark(self) -> &'static str {
        if self == Self::Start { "●" } else { "◎" }
    }
}

impl EdgeLook {
    pub(super) fn line(self, theme: Theme) -> Style {
        match self {
            Self::Plain => theme.aside(),
            Self::Tree | Self::Ahead => theme.stroke(theme::LINK),
            Self::Walked | Self::InHand => theme.stroke(theme::LIT),
            Self::Cycle => theme.stroke(theme::FIX),
            Self::Selected => theme.stroke(theme::CURSOR),
        }
    }

    /// The colour behind its cost, if that stands out.
    pub(super) fn chip(self) -> Option<Paint> {
        match self {
            Self::InHand => Some(theme::EXPANDING),
            Self::Cycle => Some(theme::CORRECTED),
            Self::Selected => Some(theme::CURSOR),
            _ => None,
        }
    }
}

impl<'a> GraphScene<'a> {
    /// Nothing is lit in it but the cycle of a preview.
    pub(crate) fn new(scene: Scene<'a>, graph: &'a Graph) -> Self {
        let cycle = if let Content::Draft(preview) = scene.content { preview.optimum().cycle() } else { None };
        Self { scene, graph, cycle, in_hand: None, selected: None, new_edge_from: None }
    }

    pub(super) fn end(&self, node: Node) -> Option<End> {
        let is_start = self.scene.problem.origins().binary_search(&node).is_ok();
        is_start.then_some(End::Start).or(self.scene.problem.is_target(node).then_some(End::Goal))
    }

    pub(super) fn callout(&self) -> Option<Callout> {
        match (self.scene.content, self.cycle) {
            (Content::Run { shown: Some(relax), view: Overlay::Frontier | Overlay::Heat, .. }, _) => {
                let ([text, _], paint) = grid::callout_words(self.scene.problem, &relax, |own| self.graph.number(own))?;
                // A later offer of the same pop, or the proof of a cycle, may have changed the distance again.
                let is_correction = relax.is_correction() && self.node(relax.to).shown == Shown::Distance(relax.offer);
                Some(Callout { node: relax.to, text, paint, is_correction })
            }
            (Content::Run { .. } | Content::Walk { .. }, Some(cycle)) => {
                let text = t!("callout-lap", cost = self.graph.number(cycle.cost));
                Some(Callout { node: cycle.nodes[0], text, paint: theme::CORRECTED, is_correction: false })
            }
            _ => None,
        }
    }

    /// Every edge, in the order of [`Graph::listed`].
    pub(super) fn edges(&self) -> Vec<EdgeView> {
        let listed: Vec<ListedEdge> = self.graph.listed().collect();
        let view = |(at, edge): (usize, &ListedEdge)| {
            let [from, to] = [edge.from, edge.to].map(|node| Node::new(node as usize));
            // Of edges that are alike in every way, the first stands out for all.
            let look = |from: Node, to: Node| {
                if listed[..at].contains(edge) { EdgeLook::Plain } else { self.edge(from, to, edge.cost) }
            };
            let forward = look(from, to);
            let back = if self.graph.is_directed || from == to { EdgeLook::Plain } else { look(to, from) };
            let look = forward.max(back);
            let is_taken = !matches!(look, EdgeLook::Plain | EdgeLook::Selected);
            let points_forward = self.graph.is_directed || is_taken && forward == look;
            EdgeView { look, cost: edge.cost, points_forward, points_back: is_taken && back == look }
        };
        listed.iter().enumerate().map(view).collect()
    }

    pub(super) fn search(&self) -> Option<&'a Search> {
        match self.scene.content {
            Content::Run { search, .. } | Content::Walk { search, .. } => Some(search),
            _ => None,
        }
    }

    pub(super) fn text(&self, theme: Theme, shown: Shown) -> String {
        match shown {
            Shown::Nothing => String::new(),
            Shown::Distance(None) => theme.infinity().to_owned(),
            Shown::Distance(Some(MINUS_INFINITY)) => format!("-{}", theme.infinity()),
            Shown::Distance(Some(value)) => self.graph.number(value),
            Shown::Pops(pops) => format!("×{pops}"),
        }
    }

    pub(super) fn node(&self, node: Node) -> NodeLook {
        let mut look = Look::filled(theme::GROUND);
        self.scene.lay(&mut look, node, |active| active == node);
        let shown = match (self.scene.content, look.face) {
            (Content::Walk { search, walk: Some(walk), second, .. }, _) => {
                let position = walk.moment(second).position;
                let visit = walk.latest_visit(node, position);
                look.fill = match visit {
                    Some(visit) if visit == position => theme::HERO,
                    Some(_) => theme::TRAIL,
                    None => look.fill,
                };
                visit.map_or(Shown::Nothing, |visit| Shown::Distance(Some(walk.value_at(search, visit))))
            }
            (_, Face::Count(pops)) => Shown::Pops(pops),
            (Content::Run { view: Overlay::Frontier | Overlay::Heat, search, optimum, .. }, _) => {
                let is_unbounded = search.proved_cycle() && optimum.value_of(node) == Some(MINUS_INFINITY);
                if is_unbounded {
                    let is_on_cycle = self.cycle.is_some_and(|cycle| cycle.nodes.contains(&node));
                    look = Look::filled(if is_on_cycle { theme::CORRECTED } else { theme::DONE });
                }
                Shown::Distance(if is_unbounded { Some(MINUS_INFINITY) } else { search.value_of(node) })
            }
            (Content::Draft(preview), _) => {
                if self.new_edge_from == Some(node) {
                    look.fill = theme::EXPANDING;
                }
                Shown::Distance(preview.optimum().value_of(node))
            }
            _ => Shown::Nothing,
        };
        look.flag = look.flag.or(look.is_wrong.then_some('✗')).or(self.is_final(node).then_some(FINAL));
        NodeLook { look, shown }
    }

    /// Whether the search has finished with `node`, and will take no more offers for it.
    fn is_final(&self, node: Node) -> bool {
        let Content::Run { search, view: Overlay::Frontier, .. } = self.scene.content else { return false };
        search.algorithm().policy().pops_are_final() && search.phase(node) == Phase::Done
    }

    /// The look of the edge from one node to another that has this `cost`.
    pub(super) fn edge(&self, from: Node, to: Node, cost: Value) -> EdgeLook {
        // Of parallel edges, a search that keeps its first offer has taken the first, and any other the cheapest.
        let is_taken = || match self.search().is_none_or(|search| search.algorithm().takes_better_offers()) {
            true => self.graph.costs(from, to).min() == Some(cost),
            false => self.graph.costs(from, to).next() == Some(cost),
        };
        match self.scene.content {
            _ if self.selected == Some(ListedEdge { from: from.index() as u32, to: to.index() as u32, cost }) => {
                EdgeLook::Selected
            }
            _ if self.in_hand.is_some_and(|relax| (relax.from, relax.to, relax.cost) == (from, to, Some(cost))) => {
                EdgeLook::InHand
            }
            Content::Walk { walk: Some(walk), second, .. } => {
                let position = walk.moment(second).position;
                // The place that it last came to from `from`, by `until`, if that is `to`.
                let arrival = |until: usize| {
                    let next = walk.latest_visit(from, until.checked_sub(1)?)? + 1;
                    (walk.nodes[next] == to && is_taken()).then_some(next)
                };
                match arrival(position) {
                    Some(next) if next == position => EdgeLook::InHand,
                    Some(_) => EdgeLook::Walked,
                    None => arrival(walk.nodes.len() - 1).map_or(EdgeLook::Plain, |_| EdgeLook::Ahead),
                }
            }
            _ if self.cycle.is_some_and(|cycle| cycle.edges().any(|edge| edge == [from, to])) && is_taken() => {
                EdgeLook::Cycle
            }
            Content::Run { search, view: Overlay::Frontier | Overlay::Heat, .. }
                if search.parent(to) == Some(from) && is_taken() =>
            {
                EdgeLook::Tree
            }
            Content::Draft(Preview { walk: Some(walk), .. })
                if walk.nodes.windows(2).any(|edge| edge == [from, to]) && is_taken() =>
            {
                EdgeLook::Walked
            }
            _ => EdgeLook::Plain,
        }
    }
}
