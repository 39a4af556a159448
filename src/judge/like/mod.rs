//! Any problem, known by its sample: other inputs in its layout, which keep what it suggests.
//!
//! Each input is written as text and read back by the one reader, so what is judged is what the program is given.

mod graphs;
mod grids;
mod template;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use super::numbers::{Distance, OutputForm, distances};
use crate::map::generate::Dice;
use crate::map::{Cell, EdgeForm, Map, MapFile, ReadOptions, read};
use crate::words::t;
use graphs::{ENDS, EdgeList, EndPlace, Graphs, Notation};
use grids::{Grids, Plan, SIDES, Sizes};
use template::{CaseFields, Template};

/// A sample is read many times over to learn its layout.
pub(crate) const MOST_SAMPLE_BYTES: usize = 1 << 20;
/// So many random inputs are drawn, at most, for each that is wanted.
const DRAWS: usize = 30;

#[derive(Debug, thiserror::Error)]
#[error("{}", t!("cannot-imitate"))]
pub(crate) struct CannotImitate;

#[derive(Clone, Debug)]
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
pub(crate) enum Liberty {
    NoWay,
    ParallelEdges,
}

#[derive(Clone, Debug)]
pub(crate) struct Imitation {
    /// The sample's own.
    pub(super) cases: Vec<Arc<Map>>,
    /// The flags that were given, and those that make any other input read as the sample does.
    options: [ReadOptions; 2],
    template: Template,
    kind: SampleKind,
    pub(super) form: OutputForm,
    has_no_way: bool,
    has_cycle: bool,
    /// An unused number that could be a time limit.
    limit: Option<i64>,
    is_swapped: bool,
}

impl Imitation {
    /// `text` has been read as `cases` with the `given` options.
    pub(crate) fn of(text: &str, cases: &[Arc<Map>], given: &ReadOptions) -> Result<Self, CannotImitate> {
        let mut options = ReadOptions { encoding: None, ..given.clone() };
        let learned = match cases[0].graph() {
            Some(_) => learn_graphs(text, cases, &mut options),
            None => learn_grids(text, cases, &mut options),
        };
        let (template, kind) = learned.ok_or(CannotImitate)?;
        let answers: Vec<Distance> = cases.iter().flat_map(open_distances).collect();
        let is_within = |(map, limit): (&Arc<Map>, &Option<i64>)| limit.is_some_and(|limit| !reaches(map, limit + 1));
        let could_limit = cases[0].graph().is_none() && cases.iter().zip(&template.unused).any(is_within);
        let like = Self {
            limit: template.unused.first().copied().flatten().filter(|_| could_limit),
            has_no_way: answers.contains(&Distance::NoWay),
            has_cycle: answers.contains(&Distance::Unbounded),
            options: [ReadOptions { encoding: None, ..given.clone() }, options],
            cases: cases.to_vec(),
            form: OutputForm::USUAL,
            is_swapped: false,
            template,
            kind,
        };
        if like.random(10, 5, &mut Dice::new(0)).is_empty() { Err(CannotImitate) } else { Ok(like) }
    }

    /// Whether this case of the sample may be past its time limit, so that "no way" is right.
    pub(super) fn may_be_late(&self, case: usize) -> bool {
        let own = self.template.unused.get(case).copied().flatten();
        self.limit.and(own).is_some_and(|limit| reaches(&self.cases[case], limit))
    }

    /// Whether an input may hold more than one case.
    pub(super) fn has_many(&self) -> bool {
        self.template.has_many
    }

    pub(super) fn input(&self, cases: &[Arc<Map>]) -> String {
        let fields = |map: &Arc<Map>| match &self.kind {
            SampleKind::Grids(grids) => Some(Plan::of(map).fields(grids.has_floors())),
            SampleKind::Graphs(graphs) => graphs.list(map).map(|list| graphs.fields(&list)),
        };
        self.template.write(&cases.iter().filter_map(fields).collect::<Vec<CaseFields>>())
    }

    /// The fewest flags with which `input` reads as `cases`.
    pub(crate) fn flags(&self, input: &str, cases: &[Arc<Map>]) -> String {
        let reads = |options: &&ReadOptions| {
            let file = MapFile::read_with(input, options);
            file.is_ok_and(|file| {
                file.cases().len() == cases.len() && file.cases().iter().zip(cases).all(|(own, map)| own.is_like(map))
            })
        };
        self.options.iter().find(reads).unwrap_or(&self.options[1]).flags()
    }

    /// The map of a case that is written so, if it keeps what the sample's answers suggest.
    fn read(&self, fields: CaseFields, has_cycle: bool) -> Option<Arc<Map>> {
        let file = MapFile::read_with(self.template.write(&[fields]), &self.options[1]).ok()?;
        let [map] = file.cases() else { return None };
        let answers: Vec<Distance> = open_distances(map).collect();
        let is_allowed = |answer: &Distance| match *answer {
            Distance::Finite(own) => self.limit.is_none_or(|limit| own < limit as f64),
            Distance::NoWay => self.has_no_way,
            Distance::Unbounded => self.has_cycle,
        };
        // Programs differ over a cycle that leaves the answer alone.
        (answers.iter().all(is_allowed) && has_cycle == answers.contains(&Distance::Unbounded)).then(|| Arc::clone(map))
    }

    fn read_plan(&self, grids: &Grids, plan: &Plan) -> Option<Arc<Map>> {
        self.read(plan.fields(grids.has_floors()), false).filter(|map| grids.is_read_as(plan, map))
    }

    fn read_list(&self, graphs: &Graphs, list: &EdgeList) -> Option<Arc<Map>> {
        self.read(graphs.fields(list), graphs.has_negative_cycle(list))
            .filter(|map| graphs.list(map).as_ref() == Some(list))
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
                Box::new(grids.simpler(Plan::of(map)).filter_map(|plan| self.read_plan(grids, &plan)))
            }
            SampleKind::Graphs(graphs) => {
                let lists = graphs.list(map).into_iter().flat_map(|list| graphs.simpler(list));
                Box::new(lists.filter_map(|list| self.read_list(graphs, &list)))
            }
        }
    }

    /// The same with many cases an input, if the sample has one and its size line could part them.
    pub(super) fn with_many(&self) -> Option<Self> {
        let mut many = self.clone();
        many.template.has_many = true;
        (!self.has_many() && self.template.has_slot(1)).then_some(many)
    }

    pub(super) fn open_size(&self) -> Option<OpenSize> {
        match &self.kind {
            SampleKind::Graphs(_) => {
                return (self.options[0].goal_names != self.options[1].goal_names).then_some(OpenSize::Unstated);
            }
            SampleKind::Grids(grids) if grids.sizes != Sizes::Any => return None,
            SampleKind::Grids(_) => {}
        }
        let is_square = self.cases.iter().all(|map| map.floor_size().rows == map.cols());
        if self.template.has_slot(SIDES[0]) { is_square.then_some(OpenSize::Order) } else { Some(OpenSize::Unstated) }
    }

    /// Up to `count` easy cases that are neither square nor of the sample's size.
    pub(super) fn probes(&self, count: usize, dice: &mut Dice) -> Vec<Arc<Map>> {
        let maps = (0..count * DRAWS).filter_map(|_| match &self.kind {
            SampleKind::Grids(grids) => self.read_plan(grids, &grids.random(6, true, dice)?),
            SampleKind::Graphs(graphs) => self.read_list(graphs, &graphs.random(3, dice)?),
        });
        maps.filter(|map| map.floor_size().rows != map.cols() && map.size() != self.cases[0].size())
            .take(count)
            .collect()
    }

    /// The same, with the other answer to its open question.
    pub(super) fn otherwise(&self, open: OpenSize) -> Self {
        let mut other = self.clone();
        match (open, &mut other.kind) {
            (OpenSize::Unstated, SampleKind::Grids(grids)) => grids.sizes = Sizes::Same,
            (OpenSize::Unstated, SampleKind::Graphs(graphs)) => graphs.keeps_size = true,
            (OpenSize::Order, _) => {
                other.template.swap_slots(SIDES);
                other.is_swapped = true;
            }
        }
        other
    }

    /// The same with `liberty` taken, unless the sample takes it already.
    pub(super) fn taking(&self, liberty: Liberty) -> Option<Self> {
        let mut freer = self.clone();
        let allowed = match (liberty, &mut freer.kind) {
            (Liberty::NoWay, _) => &mut freer.has_no_way,
            (_, SampleKind::Graphs(graphs)) if graphs.could_have_parallels() => &mut graphs.has_parallels,
            _ => return None,
        };
        (!std::mem::replace(allowed, true)).then_some(freer)
    }

    /// What every input has, in words.
    pub(crate) fn kept(&self) -> Vec<String> {
        let (mut kept, could_cycle) = match &self.kind {
            SampleKind::Grids(grids) => (grids.kept(), false),
            SampleKind::Graphs(graphs) => {
                (graphs.kept(), self.cases.iter().any(|map| map.graph().is_some_and(|graph| graph.has_negative_edge())))
            }
        };
        kept.extend(self.is_swapped.then(|| t!("kept-columns-first")));
        kept.extend((could_cycle && !self.has_cycle).then(|| t!("kept-no-cycle")));
        kept.extend((!self.has_no_way).then(|| t!("kept-way", has_goal = distances(&self.cases[0])[0].cell.is_none())));
        kept.extend(self.limit.map(|limit| t!("kept-limit", limit)));
        kept.extend((!self.has_many()).then(|| t!("kept-one-case")));
        kept
    }
}

fn reaches(map: &Arc<Map>, limit: i64) -> bool {
    open_distances(map).any(|own| matches!(own, Distance::Finite(own) if own >= limit as f64))
}

/// Its answer, but for the cells that are walls.
fn open_distances(map: &Arc<Map>) -> impl Iterator<Item = Distance> {
    let open =
        distances(map).into_iter().filter(|asked| asked.cell.is_none_or(|cell| map.terrain(cell).cost.is_some()));
    open.map(|asked| asked.distance)
}

fn learn_grids(text: &str, cases: &[Arc<Map>], options: &mut ReadOptions) -> Option<(Template, SampleKind)> {
    let rules = cases[0].layer_rules();
    let fields: Vec<CaseFields> = cases.iter().map(|map| Plan::of(map).fields(rules.floors.is_some())).collect();
    let place = |case: usize, at: usize| {
        read::cell_place(text, options, fields[..case].iter().map(CaseFields::area).sum::<usize>() + at)
    };
    let told: Vec<i64> = [rules.breaks, rules.turn_cost, rules.fuel].into_iter().flatten().map(i64::from).collect();
    let template = Template::learn(text, &fields, &place, &told)?;
    let grids = Grids::like(cases, options, SIDES.map(|slot| template.has_slot(slot)))?;
    options.legend = Some(cases[0].legend().clone());
    Some((template, SampleKind::Grids(grids)))
}

fn learn_graphs(text: &str, cases: &[Arc<Map>], options: &mut ReadOptions) -> Option<(Template, SampleKind)> {
    let (places, first) = (read::field_places(text, options), cases[0].graph()?);
    let field = |at: usize| places.first()?.get(at).map(|place| text[place.clone()].to_owned());
    let notation = match places.first()?.len().checked_div(first.listed_count) {
        _ if options.edges == Some(EdgeForm::Matrix) => {
            let (nodes, node) = (first.node_count(), |row: usize| Cell::new(row, 0));
            let is_none = |&at: &usize| {
                at / nodes != at % nodes && first.costs(node(at / nodes), node(at % nodes)).next().is_none()
            };
            Notation::Matrix([
                field(0)?,
                (0..nodes * nodes).find(is_none).and_then(field).unwrap_or_else(|| "0".to_owned()),
            ])
        }
        Some(2) => Notation::Pairs,
        _ => Notation::Triples,
    };
    let fields: Vec<CaseFields> =
        cases.iter().map(|map| Graphs::sample_fields(map, &notation)).collect::<Option<_>>()?;
    let template = Template::learn(text, &fields, &|case, at| places.get(case)?.get(at).cloned(), &[])?;
    let mut graphs = Graphs::like(cases, notation)?;
    for (at, flags) in [&options.start_names, &options.goal_names].into_iter().enumerate() {
        if flags.is_empty() && template.has_slot(ENDS[at]) {
            graphs.places[at] = EndPlace::Any;
        }
    }
    // Where the goal is the sample's last node, it is taken for node N.
    if !template.has_slot(ENDS[1]) && cases.iter().all(|map| map.goals() == [map.size().last()]) && template.has_slot(0)
    {
        (graphs.places[1], options.goal_names) = (EndPlace::Last, vec!["last".to_owned()]);
    }
    Some((template, SampleKind::Graphs(graphs)))
}
