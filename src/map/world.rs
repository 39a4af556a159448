//! One case of a file: a grid or a graph, and the words that came with it.

use std::sync::Arc;

use super::{Captions, Graph, Grid, Node, Rules, TimeLimit};
use crate::words::{Language, sentences, t};

/// What is searched.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum World {
    Grid(Arc<Grid>),
    Graph(Arc<Graph>),
}

/// One case: a grid of terrain under one rule set, or a graph. Read one with [`MapFile`](crate::MapFile).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Map {
    world: World,
    captions: Option<Arc<Captions>>,
}

impl World {
    /// The cells of a grid, or the nodes of a graph.
    #[inline]
    pub(crate) fn place_count(&self) -> usize {
        match self {
            Self::Grid(grid) => grid.size().area(),
            Self::Graph(graph) => graph.node_count(),
        }
    }

    /// `(row,col)`, `(floor,row,col)`, or a node's own name.
    pub(crate) fn label(&self, place: Node) -> String {
        match self {
            Self::Grid(grid) => grid.label(grid.size().cell(place.index())),
            Self::Graph(graph) => graph.name(place),
        }
    }

    /// Whether both have as many rows and columns, or as many nodes.
    pub(crate) fn has_size_of(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Grid(own), Self::Grid(other)) => own.size() == other.size(),
            (Self::Graph(own), Self::Graph(other)) => own.node_count() == other.node_count(),
            _ => false,
        }
    }

    /// `5x8`, or the numbers of the nodes and the edges.
    pub(crate) fn size_in_words(&self) -> String {
        match self {
            Self::Grid(grid) => grid.size().to_string(),
            Self::Graph(graph) => t!("fact-graph", nodes = graph.node_count(), edges = graph.listed_count),
        }
    }

    pub(crate) fn time_limit(&self) -> Option<TimeLimit> {
        match self {
            Self::Grid(grid) => grid.task().limit,
            Self::Graph(graph) => graph.task.limit,
        }
    }
}

impl From<Grid> for Map {
    fn from(grid: Grid) -> Self {
        Self { world: World::Grid(Arc::new(grid)), captions: None }
    }
}

impl From<Graph> for Map {
    fn from(graph: Graph) -> Self {
        Self { world: World::Graph(Arc::new(graph)), captions: None }
    }
}

impl Map {
    #[inline]
    pub(crate) fn world(&self) -> &World {
        &self.world
    }

    /// The grid, unless this is a graph.
    pub fn grid(&self) -> Option<&Grid> {
        match &self.world {
            World::Grid(grid) => Some(grid),
            World::Graph(_) => None,
        }
    }

    pub(crate) fn graph(&self) -> Option<&Graph> {
        match &self.world {
            World::Grid(_) => None,
            World::Graph(graph) => Some(graph),
        }
    }

    /// Every grid can be drawn, but a large graph is only listed. What is not drawn cannot be zoomed or edited.
    pub(crate) fn has_picture(&self) -> bool {
        self.graph().is_none_or(Graph::has_picture)
    }

    /// Another `world` under the same title and notes.
    pub(crate) fn with_world(&self, world: World) -> Self {
        Self { captions: self.captions.clone(), world }
    }

    /// The rule set.
    pub fn rules(&self) -> Rules {
        self.grid().map_or(Rules::Graph, Grid::rules)
    }

    /// The movement points of a War Chess map.
    pub fn mv(&self) -> Option<u32> {
        self.grid()?.mv()
    }

    /// Whether a goal is given. The goal of holding every key is not one.
    pub(crate) fn has_goal(&self) -> bool {
        match &self.world {
            World::Grid(grid) => grid.goal().is_some(),
            World::Graph(graph) => !graph.task.goals.is_empty(),
        }
    }

    /// A measure of how long it takes to go through the map: its states, or its nodes and edges.
    pub(crate) fn extent(&self) -> usize {
        match &self.world {
            World::Grid(grid) => grid.state_count() as usize,
            World::Graph(graph) => graph.node_count() + graph.edges().len(),
        }
    }

    /// Whether both ask the same, whatever their words, and however each numbers its symbols.
    pub(crate) fn is_like(&self, other: &Self) -> bool {
        match (&self.world, &other.world) {
            (World::Grid(own), World::Grid(other)) => own.is_like(other),
            (own, other) => own == other,
        }
    }
}

/// The title, the notes and the comments.
impl Map {
    pub(super) fn captioned(self, captions: Captions) -> Self {
        Self { captions: (captions != Captions::default()).then(|| Arc::new(captions)), ..self }
    }

    pub(super) fn captions(&self) -> Option<&Captions> {
        self.captions.as_deref()
    }

    /// The title that the file gave this case.
    pub fn title(&self) -> Option<&str> {
        self.captions()?.title.as_deref()
    }

    /// The title in the current language, if the map has it so.
    pub(crate) fn shown_title(&self) -> Option<&str> {
        let chinese = self.captions()?.title_zh.as_deref();
        chinese.filter(|_| Language::current() == Language::Chinese).or(self.title())
    }

    /// The notes as one text, in the current language if the map has them so.
    pub(crate) fn shown_notes(&self) -> String {
        self.captions().map_or_else(String::new, |captions| match captions.shown_chinese_notes() {
            Some(notes) => sentences(notes.iter().cloned()),
            None => captions.notes.join(" "),
        })
    }

    /// The first of the notes that are shown.
    pub(crate) fn first_note(&self) -> Option<&str> {
        let captions = self.captions()?;
        captions.shown_chinese_notes().unwrap_or(&captions.notes).first().map(String::as_str)
    }

    pub(crate) fn drop_notes(&mut self) {
        if let Some(captions) = self.captions.as_mut().map(Arc::make_mut) {
            captions.notes.clear();
            captions.notes_zh.clear();
        }
    }

    pub(crate) fn drop_captions(&mut self) {
        self.captions = None;
    }

    pub(super) fn comments(&mut self) -> &mut Vec<String> {
        &mut Arc::make_mut(self.captions.get_or_insert_default()).comments
    }
}
