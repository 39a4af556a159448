//! Any problem, known by its sample: other inputs in its layout, which keep what it suggests.
//!
//! Each input is written as text and read back by the one reader, so what is judged is what the program is given.

mod graphs;
mod grids;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use crate::judge::numbers::{Distance, OutputForm, distances};
use crate::map::read::format::layout::{Layout, Stretch};
use crate::map::read::format::{Content, Direction, Field, Format, Writer};
use crate::map::read::text::words;
use crate::map::{Dice, Graph, Grid, Map, MapFile, Node, ReadOptions, World};
use crate::rules::Problem;
use crate::words::t;
use graphs::{EdgeList, EndPlace, Graphs, Notation};
use grids::{Grids, Plan, Sizes};

/// Every input is written in the layout of the sample, so the sample must be small.
pub(crate) const MOST_SAMPLE_BYTES: usize = 1 << 20;
/// The most random inputs that are drawn for each one that is wanted.
const DRAWS: usize = 30;

#[derive(Debug, thiserror::Error)]
#[error("{}", t!("cannot-imitate"))]
pub(crate) struct CannotImitate;

#[derive(Clone, Debug)]
#[expect(clippy::large_enum_variant, reason = "a hunt has only a few")]
enum SampleKind {
    Grids(Grids),
    Graphs(Graphs),
}

/// What the sample leaves open about sizes, and the program can show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum OpenSize {
    /// The program may take only the sample's size: no line gives it, or a flag names the last node as the goal.
    Unstated,
    /// Its maps are square, so the size line may give the columns first.
    Order,
}

/// What the sample never has, though its problem may.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum InputFeature {
    NoWay,
    ParallelEdges,
}

#[derive(Clone, Debug)]
pub(crate) struct Imitation {
    /// The cases of the sample.
    pub(super) cases: Vec<Arc<Map>>,
    /// The flags that were given, and those that make any other input read as the sample does.
    options: [ReadOptions; 2],
    writer: Writer,
    kind: SampleKind,
    pub(super) form: OutputForm,
    has_no_way: bool,
    has_cycle: bool,
    /// By case of the sample, an unused number that could be a time limit. It is empty where there is none.
    limits: Vec<i64>,
    is_swapped: bool,
}

impl Imitation {
    /// `text` has been read as `cases` with the `given` options.
    pub(crate) fn of(text: &str, cases: &[Arc<Map>], given: &ReadOptions) -> Result<Self, CannotImitate> {
        let placed = MapFile::read_with(text, &ReadOptions { keeps_layout: true, ..given.clone() });
        let layout = placed.map_err(|_| CannotImitate)?.layout;
        let (mut writer, mut options) = (Writer::like(text, &layout).ok_or(CannotImitate)?, given.clone());
        // Another input might fit other formats too, so the sample's own is stated.
        let stated = ReadOptions { format: layout.format.clone(), first_line: None, ..given.clone() };
        if given.format.is_none()
            && reads_as(text, &stated, cases)
            && !stated.format.as_ref().is_some_and(Format::has_coordinates)
        {
            options = stated;
        }
        // The cases of a file are all of one kind.
        let (mut grids, mut graphs) = (Vec::new(), Vec::new());
        for map in cases {
            match map.world() {
                World::Grid(grid) => grids.push(&**grid),
                World::Graph(graph) => graphs.push(Arc::clone(graph)),
            }
        }
        let kind = if grids.is_empty() {
            learn_graphs(text, &graphs, &layout, &writer, &mut options).map(SampleKind::Graphs)
        } else {
            learn_grids(&grids, &writer, &mut options).map(SampleKind::Grids)
        };
        let answers: Vec<Distance> = cases.iter().flat_map(open_distances).collect();
        let like = Self {
            limits: possible_limits(text, cases, &layout, &mut writer),
            has_no_way: answers.contains(&Distance::NoWay),
            has_cycle: answers.contains(&Distance::Unbounded),
            options: [given.clone(), options],
            cases: cases.to_vec(),
            form: OutputForm::USUAL,
            is_swapped: false,
            writer,
            kind: kind.ok_or(CannotImitate)?,
        };
        if like.random(10, 5, &mut Dice::new(0)).is_empty() { Err(CannotImitate) } else { Ok(like) }
    }

    /// Whether this case of the sample may be past its time limit, so that "no way" is right.
    pub(super) fn may_be_late(&self, case: usize) -> bool {
        self.limits.get(case).is_some_and(|&limit| reaches(&self.cases[case], limit))
    }

    /// Whether an input may hold more than one case.
    pub(super) fn has_many(&self) -> bool {
        self.writer.has_many
    }

    pub(super) fn input(&self, cases: &[Arc<Map>]) -> String {
        let content = |map: &Arc<Map>| match &self.kind {
            SampleKind::Grids(_) => map.grid().map(|grid| Plan::of(grid).content()),
            SampleKind::Graphs(graphs) => graphs.list(map.graph()?).map(|list| graphs.content(&list)),
        };
        self.writer.write(&cases.iter().filter_map(content).collect::<Vec<Content>>())
    }

    /// The fewest flags with which `input` reads as `cases`.
    pub(crate) fn flags(&self, input: &str, cases: &[Arc<Map>]) -> String {
        let [given, full] = &self.options;
        let unformatted = ReadOptions { format: given.format.clone(), count_from: given.count_from, ..full.clone() };
        let formatted = ReadOptions { count_from: given.count_from, ..full.clone() };
        [given, &unformatted, &formatted]
            .into_iter()
            .find(|options| reads_as(input, options, cases))
            .unwrap_or(full)
            .flags()
    }

    /// The map of a case that is written so, if it keeps what the sample's answers suggest.
    fn read(&self, content: Content, has_cycle: bool) -> Option<Arc<Map>> {
        let file = MapFile::read_with(self.writer.write(&[content]), &self.options[1]).ok()?;
        let [map] = file.cases() else { return None };
        let answers: Vec<Distance> = open_distances(map).collect();
        let is_allowed = |answer: &Distance| match *answer {
            Distance::Finite(own) => self.limits.first().is_none_or(|&limit| own < limit as f64),
            Distance::NoWay => self.has_no_way,
            Distance::Unbounded => self.has_cycle,
        };
        // Programs differ over a cycle that leaves the answer alone.
        (answers.iter().all(is_allowed) && has_cycle == answers.contains(&Distance::Unbounded)).then(|| Arc::clone(map))
    }

    fn read_plan(&self, grids: &Grids, plan: &Plan) -> Option<Arc<Map>> {
        self.read(plan.content(), false).filter(|map| map.grid().is_some_and(|grid| grids.is_read_as(plan, grid)))
    }

    fn read_list(&self, graphs: &Graphs, list: &EdgeList) -> Option<Arc<Map>> {
        self.read(graphs.content(list), graphs.has_negative_cycle(list))
            .filter(|map| map.graph().and_then(|graph| graphs.list(graph)).as_ref() == Some(list))
    }

    /// Up to `count` cases of about `side` cells a side.
    pub(super) fn random(&self, count: usize, side: usize, dice: &mut Dice) -> Vec<Arc<Map>> {
        let draw = |_| match &self.kind {
            SampleKind::Grids(grids) => self.read_plan(grids, &grids.random(side, false, dice)?),
            SampleKind::Graphs(graphs) => self.read_list(graphs, &graphs.random(side, dice)?),
        };
        (0..count * DRAWS).filter_map(draw).take(count).collect()
    }

    pub(super) fn simpler<'a>(&'a self, map: &Map) -> Box<dyn Iterator<Item = Arc<Map>> + 'a> {
        match &self.kind {
            SampleKind::Grids(grids) => {
                let plans = map.grid().map(Plan::of).into_iter().flat_map(|plan| grids.simpler(plan));
                Box::new(plans.filter_map(|plan| self.read_plan(grids, &plan)))
            }
            SampleKind::Graphs(graphs) => {
                let lists =
                    map.graph().and_then(|graph| graphs.list(graph)).into_iter().flat_map(|list| graphs.simpler(list));
                Box::new(lists.filter_map(|list| self.read_list(graphs, &list)))
            }
        }
    }

    /// A copy that writes many cases into one input, if the sample has only one and its size line could part them.
    pub(super) fn with_many(&self) -> Option<Self> {
        let mut many = self.clone();
        many.writer.has_many = true;
        (!self.has_many() && [Field::Edges, Field::Rows, Field::Side].iter().any(|field| self.writer.has(field)))
            .then_some(many)
    }

    pub(super) fn open_size(&self) -> Option<OpenSize> {
        match &self.kind {
            SampleKind::Graphs(_) => {
                return (self.options[0].goal_names != self.options[1].goal_names).then_some(OpenSize::Unstated);
            }
            SampleKind::Grids(grids) if grids.sizes != Sizes::Any => return None,
            SampleKind::Grids(_) => {}
        }
        let are_square = self.cases.iter().all(|map| is_square(map));
        if self.writer.has(&Field::Rows) { are_square.then_some(OpenSize::Order) } else { Some(OpenSize::Unstated) }
    }

    /// Up to `count` easy cases that are neither square nor of the sample's size.
    pub(super) fn probes(&self, count: usize, dice: &mut Dice) -> Vec<Arc<Map>> {
        let maps = (0..count * DRAWS).filter_map(|_| match &self.kind {
            SampleKind::Grids(grids) => self.read_plan(grids, &grids.random(6, true, dice)?),
            SampleKind::Graphs(graphs) => self.read_list(graphs, &graphs.random(3, dice)?),
        });
        maps.filter(|map| !is_square(map) && !map.world().has_size_of(self.cases[0].world())).take(count).collect()
    }

    /// A copy that gives the other answer to the `open` question.
    pub(super) fn otherwise(&self, open: OpenSize) -> Self {
        let mut other = self.clone();
        match (open, &mut other.kind) {
            (OpenSize::Unstated, SampleKind::Grids(grids)) => grids.sizes = Sizes::Same,
            (OpenSize::Unstated, SampleKind::Graphs(graphs)) => graphs.keeps_size = true,
            (OpenSize::Order, _) => {
                other.writer.swap(&Field::Rows, &Field::Cols);
                if let Some(format) = &mut other.options[1].format {
                    format.swap(&Field::Rows, &Field::Cols);
                }
                other.is_swapped = true;
            }
        }
        other
    }

    /// A copy whose inputs may have `feature`, unless the sample has it already.
    pub(super) fn allowing(&self, feature: InputFeature) -> Option<Self> {
        let mut freer = self.clone();
        let allowed = match (feature, &mut freer.kind) {
            (InputFeature::NoWay, _) => &mut freer.has_no_way,
            (_, SampleKind::Graphs(graphs)) if graphs.could_have_parallels() => &mut graphs.has_parallels,
            _ => return None,
        };
        if *allowed {
            return None;
        }
        *allowed = true;
        Some(freer)
    }

    /// What every input has, in words.
    pub(crate) fn kept(&self) -> Vec<String> {
        let (mut kept, could_cycle) = match &self.kind {
            SampleKind::Grids(grids) => (grids.kept(), false),
            SampleKind::Graphs(graphs) => (graphs.kept(), graphs.has_negative_edge()),
        };
        if self.is_swapped {
            kept.push(t!("kept-columns-first"));
        }
        if could_cycle && !self.has_cycle {
            kept.push(t!("kept-no-cycle"));
        }
        kept.extend(
            (!self.has_no_way).then(|| t!("kept-way", has_goal = distances(&self.cases[0])[0].place.is_none())),
        );
        kept.extend(self.limits.first().map(|&limit| t!("kept-limit", limit)));
        if !self.has_many() {
            kept.push(t!("kept-one-case"));
        }
        kept
    }
}

fn is_square(map: &Map) -> bool {
    map.grid().is_some_and(|grid| grid.floor_size().rows == grid.cols())
}

fn reaches(map: &Arc<Map>, limit: i64) -> bool {
    open_distances(map).any(|own| matches!(own, Distance::Finite(own) if own >= limit as f64))
}

/// Its answer, but for the cells that are walls.
fn open_distances(map: &Arc<Map>) -> impl Iterator<Item = Distance> {
    let problem = Problem::forward(map);
    let is_wall = move |place: Node| problem.terrain(place).is_some_and(|terrain| terrain.cost.is_none());
    let open = distances(map).into_iter().filter(move |asked| asked.place.is_none_or(|place| !is_wall(place)));
    open.map(|asked| asked.distance)
}

fn reads_as(input: &str, options: &ReadOptions, cases: &[Arc<Map>]) -> bool {
    MapFile::read_with(input, options).is_ok_and(|file| file.is_like(&MapFile::of(cases.iter().cloned())))
}

/// By case, the one unused number beside a grid, if it could be a time limit. If it is a number that a flag gave, such as
/// the walls to break, the `writer` is told to write that.
fn possible_limits(text: &str, cases: &[Arc<Map>], layout: &Layout, writer: &mut Writer) -> Vec<i64> {
    let unused = |case: &Vec<Stretch>| {
        let mut places = case.iter().flat_map(Stretch::numbers).filter(|(field, _)| **field == Field::Unused);
        text[places.next().filter(|_| places.next().is_none())?.1].parse().ok()
    };
    let numbers: Vec<i64> = layout.cases.iter().map_while(unused).collect();
    let Some(rules) = cases[0].grid().map(Grid::layer_rules) else { return Vec::new() };
    let mut told = [rules.breaks, rules.turn_cost, rules.fuel].into_iter().flatten().map(i64::from);
    if let Some(told) = told.find(|told| numbers.contains(told)) {
        writer.set_unused(told);
        return Vec::new();
    }
    let could_limit = cases.iter().zip(&numbers).any(|(map, limit)| !reaches(map, limit.saturating_add(1)));
    if could_limit { numbers } else { Vec::new() }
}

fn learn_grids(cases: &[&Grid], writer: &Writer, options: &mut ReadOptions) -> Option<Grids> {
    let stated = [writer.has(&Field::Rows) || writer.has(&Field::Side), writer.has(&Field::Cols)];
    let grids = Grids::like(cases, options, stated)?;
    options.legend = Some(cases[0].legend().clone());
    Some(grids)
}

/// What the first matrix of the sample has on its diagonal, and where there is no edge.
fn matrix_notation(text: &str, graph: &Graph, rows: &Stretch) -> Option<Notation> {
    let node = Node::new;
    let cells = rows.records.iter().enumerate().flat_map(|(from, row)| {
        words(&text[row.clone()]).enumerate().map(move |(to, word)| (node(from), node(to), word))
    });
    let none = cells.clone().find(|&(from, to, _)| from != to && graph.costs(from, to).next().is_none());
    let diagonal = cells.map(|(.., word)| word).next()?;
    Some(Notation::Matrix([diagonal, none.map_or("0", |(.., word)| word)].map(str::to_owned)))
}

fn learn_graphs(
    text: &str,
    cases: &[Arc<Graph>],
    layout: &Layout,
    writer: &Writer,
    options: &mut ReadOptions,
) -> Option<Graphs> {
    let mut directions = writer.edge_lines().map(|line| line.direction);
    let notation = match layout.cases[0].iter().find(|stretch| stretch.line.is_row()) {
        Some(rows) => matrix_notation(text, &cases[0], rows)?,
        None => match directions.next()? {
            first if directions.all(|other| other == first) => Notation::Edges(first),
            _ => Notation::Edges(Some(Direction::TwoWayUnlessNegative)),
        },
    };
    let mut graphs = Graphs::like(cases, notation)?;
    let ends = [(Field::Start, &options.start_names), (Field::Goal, &options.goal_names)];
    for (place, (field, flags)) in graphs.places.iter_mut().zip(ends) {
        if flags.is_empty() && writer.has(&field) {
            *place = EndPlace::Any;
        }
    }
    if writer.has(&Field::Nodes) {
        options.count_from = graphs.count_from();
        let ends_last = |graph: &Arc<Graph>| graph.task.goals[..] == [Node::new(graph.node_count() - 1)];
        // Where the goal is the sample's last node, it is taken for node N.
        if !writer.has(&Field::Goal) && cases.iter().all(ends_last) {
            graphs.places[1] = EndPlace::Last;
            options.goal_names = vec!["last".to_owned()];
        }
    }
    Some(graphs)
}
