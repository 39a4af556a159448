//! Any problem, known by its samples and its header: other inputs in their layout, which keep to what they allow.
//!
//! Each input is written as text and read back by the one reader, so what is judged is what the program is given.

mod graphs;
mod grids;
mod learn;
mod readings;
mod shape;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use super::cells;
use crate::judge::Marker;
use crate::judge::solved::{Distance, Solved};
use crate::map::read::format::{Content, Field, Writer};
use crate::map::{Dice, Map, MapFile, Node, ReadOptions};
use crate::search::Wanted;
use crate::words::t;
use graphs::{EdgeList, Graphs};
use grids::{Density, Grids, Plan};
pub(crate) use learn::SampleInput;
pub(crate) use readings::InputFeature;
pub(crate) use shape::Shape;
use shape::{Scale, Sizes};

/// Every input is written in the layout of the sample, so the sample must be small.
pub(crate) const MOST_SAMPLE_BYTES: usize = 1 << 20;
/// The most random inputs that are drawn for each one that is wanted, and the most for one at the limits.
const DRAWS: usize = 30;
const DRAWS_AT_LIMITS: usize = 4;
/// One batch of random inputs ends at this size, however many were wanted.
const MOST_BATCH_CELLS: usize = 300_000;
/// A time limit that no path reaches.
const ENDLESS: i64 = 1_000_000_000;

#[derive(Clone, Debug)]
enum SampleKind {
    Grids(Grids),
    Graphs(Graphs),
}

/// What a problem allows of negative cycles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Cycles {
    Never,
    /// Only one that leads to what is asked, since programs differ over a cycle that leaves the answer alone.
    InAnswer,
    /// The problem says what to print, and when.
    Anywhere,
}

#[derive(Clone, Debug)]
pub(crate) struct Imitation {
    samples: Vec<SampleInput>,
    /// The flags and the header.
    given: ReadOptions,
    /// The options that make any other input read as the samples do.
    options: ReadOptions,
    writer: Writer,
    kind: SampleKind,
    pub(crate) marker: Marker,
    has_no_path: bool,
    /// Whether the start may be the goal.
    has_same_ends: bool,
    cycles: Cycles,
    /// By case of the samples, an unused number that could be a time limit. It is empty where there is none.
    unused_limits: Vec<i64>,
    /// The other readings of the samples' numbers, each in the options that give it.
    rivals: Vec<ReadOptions>,
    /// Whether a flag or the header gave the format.
    pub(crate) states_format: bool,
    /// Whether an input holds several cases only because the program has answered a second one.
    guesses_many: bool,
    /// Whether this is one of the `rivals` of the likeliest reading.
    is_rival: bool,
    /// What the likeliest reading allows, and this one does not.
    pub(super) left_out: Vec<InputFeature>,
}

/// An input at the limits.
pub(super) struct Shaped {
    pub map: Arc<Map>,
    pub shape: Shape,
}

impl Imitation {
    pub(super) fn sample_cases(&self) -> impl Iterator<Item = &Arc<Map>> {
        self.samples.iter().flat_map(|sample| &sample.cases)
    }

    /// Whether the problem is stated by more than its samples.
    pub(crate) fn is_stated(&self) -> bool {
        !self.given.statement.is_empty()
    }

    /// Whether this case of a sample may be past its time limit, so that "no path" is right.
    pub(super) fn may_be_late(&self, map: &Arc<Map>) -> bool {
        self.sample_cases().zip(&self.unused_limits).any(|(own, &limit)| Arc::ptr_eq(own, map) && reaches(map, limit))
    }

    /// The least and the most cases that one input may hold.
    pub(super) fn cases(&self) -> [usize; 2] {
        let stated =
            Sizes::new(self.given.statement.limits.of(&Field::Cases), Sizes { least: 1, most: usize::MAX }, usize::MAX);
        match self.writer.has_many && self.marker.takes_many_cases() {
            true => [stated.least.max(1), stated.most.max(1)],
            false => [1, 1],
        }
    }

    pub(super) fn input(&self, cases: &[Arc<Map>]) -> String {
        let content = |map: &Arc<Map>| match &self.kind {
            SampleKind::Grids(grids) => map.grid().map(|grid| grids.content(&grids.plan(grid))),
            SampleKind::Graphs(graphs) => graphs.list(map.graph()?).map(|list| graphs.content(&list)),
        };
        self.writer.write(&cases.iter().filter_map(content).collect::<Vec<Content>>())
    }

    /// The fewest flags with which `input` reads as `cases`.
    pub(crate) fn flags(&self, input: &str, cases: &[Arc<Map>]) -> String {
        let (given, full) = (&self.given, &self.options);
        let unformatted = ReadOptions { format: given.format.clone(), count_from: given.count_from, ..full.clone() };
        let formatted = ReadOptions { count_from: given.count_from, ..full.clone() };
        let fitting = [given, &unformatted, &formatted].into_iter().find(|options| reads_as(input, options, cases));
        fitting.unwrap_or(full).flags()
    }

    fn read_one(text: &str, options: &ReadOptions) -> Option<Arc<Map>> {
        let file = MapFile::read_with(text, options).ok()?;
        let [map] = file.cases() else { return None };
        Some(Arc::clone(map))
    }

    /// The map of a case that is written so, if its answer is one that the problem allows.
    fn read(&self, content: Content) -> Option<Arc<Map>> {
        let text = self.writer.write(&[content]);
        let map = Self::read_one(&text, &self.options).filter(|map| self.has_same_ends || !has_same_ends(map))?;
        let answers = open_distances(&map);
        let is_allowed = |answer: &Distance| match *answer {
            Distance::Finite(own) => self.unused_limits.first().is_none_or(|&limit| own < limit as f64),
            Distance::NoPath => self.has_no_path,
            Distance::Unbounded => self.cycles != Cycles::Never,
        };
        let may_hide_cycle = self.cycles != Cycles::Anywhere
            && !answers.contains(&Distance::Unbounded)
            && map.graph().is_some_and(|graph| graph.has_negative_edge());
        (answers.iter().all(is_allowed) && !(may_hide_cycle && self.has_cycle_anywhere(&text))).then_some(map)
    }

    fn has_cycle_anywhere(&self, text: &str) -> bool {
        let [start_names, goal_names] = ["all", "none"].map(|word| vec![word.to_owned()]);
        let from_all = ReadOptions { start_names, goal_names, ..self.options.clone() };
        Self::read_one(text, &from_all).is_none_or(|map| Solved::of(&map, Wanted::Length).has_cycle())
    }

    fn read_plan(&self, grids: &Grids, plan: &Plan) -> Option<Arc<Map>> {
        self.read(grids.content(plan)).filter(|map| map.grid().is_some_and(|grid| grids.is_read_as(plan, grid)))
    }

    /// Reads a new `plan`. If the format has a time limit, the plan gets its distance and this `spare` time as one.
    fn read_timed(&self, grids: &Grids, mut plan: Plan, spare: i64) -> Option<Arc<Map>> {
        if let Some(field) = [Field::Below, Field::Within].into_iter().find(|field| self.writer.has(field)) {
            plan.time_limit = Some(ENDLESS);
            let untimed = Self::read_one(&self.writer.write(&[grids.content(&plan)]), &self.options)?;
            let finite = |own: Distance| if let Distance::Finite(own) = own { Some(own as i64) } else { None };
            let distance = open_distances(&untimed).into_iter().filter_map(finite).max();
            let limit = distance.unwrap_or(untimed.world().place_count() as i64) + spare;
            plan.time_limit = Some(self.given.statement.limits.of(&field).clamp(limit.max(1)));
        }
        self.read_plan(grids, &plan)
    }

    fn read_list(&self, graphs: &Graphs, list: &EdgeList) -> Option<Arc<Map>> {
        self.read(graphs.content(list))
            .filter(|map| map.graph().and_then(|graph| graphs.list(graph)).as_ref() == Some(list))
    }

    /// One case of about `side` cells a side, unless what was drawn is not legal.
    fn draw(&self, side: usize, density: Density, dice: &mut Dice) -> Option<Arc<Map>> {
        match &self.kind {
            SampleKind::Grids(grids) => {
                self.read_timed(grids, grids.random(side, density, dice)?, dice.pick(&[-1, 0, 1, 1, 9, 9]))
            }
            SampleKind::Graphs(graphs) => self.read_list(graphs, &graphs.random(side, dice)?),
        }
    }

    /// Up to `count` cases of about `side` cells a side.
    pub(super) fn random(&self, count: usize, side: usize, dice: &mut Dice) -> Vec<Arc<Map>> {
        let (mut maps, mut size) = (Vec::new(), 0);
        for _ in 0..count * DRAWS {
            if maps.len() == count || size > MOST_BATCH_CELLS {
                break;
            } else if let Some(map) = self.draw(side, Density::random(dice), dice) {
                size += cells(std::slice::from_ref(&map));
                maps.push(map);
            }
        }
        maps
    }

    /// The shapes that the problem allows. There are none if it has no limits.
    pub(super) fn shapes(&self) -> Vec<Shape> {
        let mut shapes = match &self.kind {
            SampleKind::Grids(grids) => grids.shapes(),
            SampleKind::Graphs(graphs) => graphs.shapes(),
        };
        shapes.retain(|shape| match shape {
            _ if self.given.statement.limits.is_empty() => false,
            Shape::CutOff => self.has_no_path,
            Shape::NegativeCycle => self.cycles != Cycles::Never,
            _ => true,
        });
        shapes
    }

    /// Every shape, at each scale up to the limits.
    pub(super) fn at_limits(&self, mut dice: Dice) -> impl Iterator<Item = Shaped> {
        let scales = match &self.kind {
            SampleKind::Grids(grids) => grids.scales(),
            SampleKind::Graphs(graphs) => graphs.scales(),
        };
        let shapes = self.shapes();
        let all: Vec<(Scale, Shape)> =
            scales.iter().flat_map(|&scale| shapes.iter().map(move |&shape| (scale, shape))).collect();
        all.into_iter().filter_map(move |(scale, shape)| {
            let draws = if shape == Shape::Least { DRAWS } else { DRAWS_AT_LIMITS };
            let map = (0..draws).find_map(|_| match &self.kind {
                SampleKind::Grids(grids) => self.read_timed(grids, grids.shaped(shape, scale, &mut dice)?, 1),
                SampleKind::Graphs(graphs) => self.read_list(graphs, &graphs.shaped(shape, scale, &mut dice)?),
            });
            Some(Shaped { map: map?, shape })
        })
    }

    /// The cases that are simpler than `map`, with the largest changes first.
    pub(super) fn simpler<'a>(&'a self, map: &Map) -> Box<dyn Iterator<Item = Arc<Map>> + 'a> {
        match &self.kind {
            SampleKind::Grids(grids) => {
                let plans = map.grid().map(|grid| grids.plan(grid)).into_iter().flat_map(|plan| grids.simpler(plan));
                Box::new(plans.filter_map(|plan| self.read_plan(grids, &plan)))
            }
            SampleKind::Graphs(graphs) => {
                let lists =
                    map.graph().and_then(|graph| graphs.list(graph)).into_iter().flat_map(|list| graphs.simpler(list));
                Box::new(lists.filter_map(|list| self.read_list(graphs, &list)))
            }
        }
    }

    /// The size of `map`, in words. Its edges are counted as the input lists them.
    pub(super) fn size_of(&self, map: &Map) -> String {
        let list = if let SampleKind::Graphs(graphs) = &self.kind {
            map.graph().and_then(|own| graphs.list(own))
        } else {
            None
        };
        match (list, map.grid()) {
            (Some(list), _) => t!("input-nodes", nodes = list.nodes, edges = list.edges.len()),
            (_, Some(grid)) => t!("input-cells", floors = grid.floors(), size = grid.floor_size()),
            _ => map.world().size_in_words(),
        }
    }

    /// The fields whose large values are not tested, since they have no upper limit.
    pub(crate) fn unlimited(&self) -> Vec<Field> {
        let limits = &self.given.statement.limits;
        let fields = match &self.kind {
            SampleKind::Grids(_) if self.writer.has(&Field::Side) => vec![Field::Side],
            SampleKind::Grids(_) => {
                let floors = self.writer.has(&Field::Floors).then_some(Field::Floors);
                floors.into_iter().chain([Field::Rows, Field::Cols]).collect()
            }
            SampleKind::Graphs(graphs) => {
                let weight =
                    (graphs.has_uneven_weights() && limits.total_weight().most.is_none()).then_some(Field::Weight);
                [Field::Nodes, Field::Edges].into_iter().chain(weight).collect()
            }
        };
        fields.into_iter().filter(|field| limits.of(field).most.is_none()).collect()
    }

    /// What every input has, in words.
    pub(crate) fn kept(&self) -> Vec<String> {
        let (mut kept, could_cycle) = match &self.kind {
            SampleKind::Grids(grids) => (grids.kept(), false),
            SampleKind::Graphs(graphs) => (graphs.kept(), graphs.has_negative_edge()),
        };
        if self.is_rival {
            let flags = ReadOptions {
                format: self.options.format.clone(),
                count_from: self.options.count_from,
                ..Default::default()
            };
            kept.push(t!("kept-reading", flags = flags.flags().trim_start()));
        }
        if could_cycle && self.cycles == Cycles::Never {
            kept.push(t!("kept-no-cycle"));
        }
        if !self.has_no_path {
            kept.push(t!("kept-path", has_goal = self.sample_cases().all(|map| map.has_goal())));
        }
        kept.extend(self.unused_limits.first().map(|&limit| t!("kept-limit", limit)));
        if self.cases() == [1, 1] {
            kept.push(t!("kept-one-case"));
        }
        kept
    }
}

fn has_same_ends(map: &Arc<Map>) -> bool {
    let in_graph = map.graph().is_some_and(|graph| graph.task.goals.iter().any(|&goal| graph.task.starts.has(goal)));
    in_graph || map.grid().is_some_and(|grid| grid.goals().iter().any(|&goal| grid.is_start(goal)))
}

fn reaches(map: &Arc<Map>, limit: i64) -> bool {
    open_distances(map).into_iter().any(|own| matches!(own, Distance::Finite(own) if own >= limit as f64))
}

/// Its answer, but for the cells that are walls.
fn open_distances(map: &Arc<Map>) -> Vec<Distance> {
    let solved = Solved::of(map, Wanted::Length);
    let is_wall = |place: Node| solved.problem.terrain(place).is_some_and(|terrain| terrain.cost.is_none());
    let open = solved.distances().into_iter().filter(|asked| asked.place.is_none_or(|place| !is_wall(place)));
    open.map(|asked| asked.distance).collect()
}

fn reads_as(input: &str, options: &ReadOptions, cases: &[Arc<Map>]) -> bool {
    MapFile::read_with(input, options).is_ok_and(|file| file.is_like(&MapFile::of(cases.iter().cloned())))
}
