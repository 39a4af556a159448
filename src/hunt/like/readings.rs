//! What the samples leave open. A program is accused only if it is wrong under every reading.

use std::sync::Arc;

use super::graphs::EndPlace;
use super::grids::{Density, Proportions};
use super::{DRAWS, Imitation, SampleInput, SampleKind};
use crate::map::read::{Field, SampleText};
use crate::map::{Dice, Map, Node, ReadOptions};

/// What the samples never have, though their problem may.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum InputFeature {
    NoPath,
    ParallelEdges,
    SeveralCases,
    OtherSizes,
    OtherStart,
}

impl Imitation {
    /// Every reading that fits the samples. The likelier ones come first, and each comes before those that allow less.
    pub(in crate::hunt) fn readings(&self) -> Vec<Self> {
        let mut all = vec![self.clone()];
        all.extend(self.rivals.iter().filter_map(|options| self.rival(options)));
        for feature in [InputFeature::SeveralCases, InputFeature::OtherSizes, InputFeature::OtherStart] {
            let narrower: Vec<Self> = all.iter().filter_map(|reading| reading.without(feature)).collect();
            all.extend(narrower);
        }
        all.sort_by_key(|reading| reading.left_out.len());
        all
    }

    /// The reading under other `options`, if the samples have the same answers under it and it writes other inputs.
    fn rival(&self, options: &ReadOptions) -> Option<Self> {
        let texts: Vec<SampleText> = self.samples.iter().map(|sample| sample.text.clone()).collect();
        let samples = SampleInput::read_all(&texts, options).ok()?;
        let answers = |samples: &[SampleInput]| {
            samples.iter().map(|own| self.marker.right_output(&own.cases)).collect::<Vec<String>>()
        };
        let mut rival = Self::of(&samples, options, true, self.marker.clone()).ok()?;
        rival.writer.has_many = self.writer.has_many;
        let is_other = rival.options != self.options && answers(&samples) == answers(&self.samples);
        is_other.then_some(Self {
            is_rival: true,
            states_format: self.states_format,
            guesses_many: self.guesses_many,
            ..rival
        })
    }

    /// A copy whose inputs never have `feature`, if the samples leave that open.
    fn without(&self, feature: InputFeature) -> Option<Self> {
        let (mut narrower, limits) = (self.clone(), &self.given.statement.limits);
        let starts_first = |map: &Arc<Map>| map.graph().is_some_and(|graph| graph.task.starts[..] == [Node::default()]);
        match (feature, &mut narrower.kind) {
            (InputFeature::SeveralCases, _) if self.writer.has_many && self.guesses_many => {
                narrower.writer.has_many = false
            }
            // A flag that names the last node may mean that very node.
            (InputFeature::OtherSizes, SampleKind::Graphs(graphs))
                if self.given.goal_names != self.options.goal_names =>
            {
                graphs.keep_size();
            }
            // Where no line gives the size, the program may know it.
            (InputFeature::OtherSizes, SampleKind::Grids(grids))
                if grids.proportions == Proportions::Any && !self.writer.has(&Field::Rows) && limits.is_empty() =>
            {
                grids.keep_size();
            }
            // A number that is always the first node may be something else than the start.
            (InputFeature::OtherStart, SampleKind::Graphs(graphs))
                if graphs.places[0] != EndPlace::Same
                    && !self.states_format
                    && self.sample_cases().all(starts_first) =>
            {
                graphs.places[0] = EndPlace::Same;
            }
            _ => return None,
        }
        narrower.left_out.push(feature);
        Some(narrower)
    }

    /// A copy whose inputs may have `feature`, though the samples do not. A problem that is stated is taken at its word.
    pub(in crate::hunt) fn allowing(&self, feature: InputFeature) -> Option<Self> {
        let mut freer = self.clone();
        let has_size_line = [Field::Edges, Field::Rows, Field::Side].iter().any(|field| self.writer.has(field));
        freer.guesses_many |= feature == InputFeature::SeveralCases;
        let allowed = match (feature, &mut freer.kind) {
            _ if self.is_stated() => return None,
            (InputFeature::NoPath, _) => &mut freer.has_no_path,
            (InputFeature::SeveralCases, _) if has_size_line && self.marker.takes_many_cases() => {
                &mut freer.writer.has_many
            }
            (InputFeature::ParallelEdges, SampleKind::Graphs(graphs)) if graphs.could_have_parallels() => {
                &mut graphs.has_parallels
            }
            _ => return None,
        };
        if *allowed {
            return None;
        }
        *allowed = true;
        Some(freer)
    }

    /// Whether it would write these `cases` as `input` too, so that a failure on them counts under this reading.
    pub(in crate::hunt) fn admits(&self, cases: &[Arc<Map>], input: &str) -> bool {
        let is_legal = |map: &Arc<Map>| match &self.kind {
            SampleKind::Grids(grids) => map.grid().is_some_and(|grid| grids.is_legal(&grids.plan(grid))),
            SampleKind::Graphs(graphs) => {
                map.graph().and_then(|graph| graphs.list(graph)).is_some_and(|list| graphs.is_legal(&list))
            }
        };
        cases.len() <= self.cases()[1] && cases.iter().all(is_legal) && self.input(cases) == input
    }

    /// Up to `count` easy cases. A search that is merely wrong gets most of them right, and a program that reads
    /// another format does not.
    pub(in crate::hunt) fn probes(&self, count: usize, dice: &mut Dice) -> Vec<Arc<Map>> {
        let side = if matches!(self.kind, SampleKind::Grids(_)) { 6 } else { 3 };
        (0..count * DRAWS).filter_map(|_| self.draw(side, Density::EMPTY, dice)).take(count).collect()
    }
}
