//! Naming mistakes from a program's answers, and only on evidence.
//!
//! A wrong solver *survives* if it explains every answer, right and wrong. A wrong answer is a *witness* to one of its
//! mistakes if the solver would not give it without that mistake. A mistake is named when every survivor makes it and
//! has several witnesses to it.

use std::sync::Arc;

use super::mistakes::{Mistake, Mistakes};
use super::variant::{TestMap, Variant};
use crate::judge::Ruling;
use crate::map::{Grid, Map, MapFile, Rules, builtin};

const LEAST_WITNESSES: usize = 5;
/// The evidence that is kept. Past it, running thousands of wrong solvers takes longer than the hint is worth.
const MOST_WRONG: usize = 1000;
const MOST_RIGHT: usize = 4000;
const MOST_CELLS: usize = 40_000;
const MOST_CELLS_IN_ALL: usize = 500_000;
/// The cells that the solvers may work through.
const MOST_WORK: usize = 30_000_000;

/// What a program printed for one map.
struct Sample {
    field: TestMap,
    lines: Vec<String>,
}

impl Sample {
    fn is_witness(&self, variant: Variant, mistake: Mistake) -> bool {
        !variant.with(variant.mistakes.without(mistake)).explains(&self.field, &self.lines)
    }
}

#[derive(Default)]
pub(crate) struct Evidence {
    wrong: Vec<Sample>,
    right: Vec<Sample>,
    cells: usize,
    /// Whether a wrong answer had to be left out.
    is_partial: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Named {
    pub mistake: Mistake,
    /// A built-in map on which this mistake, as the program makes it, gives a wrong answer.
    pub example: Option<&'static str>,
}

#[derive(Debug, Default)]
pub(crate) struct Diagnosis {
    /// The program makes all of these.
    pub proven: Vec<Named>,
    /// Where none is proven: any one of these would give its answers, and so might mistakes that we do not know.
    pub possible: Vec<Named>,
    survivors: Vec<Variant>,
}

impl Evidence {
    pub(crate) fn add(&mut self, ruling: &Ruling) {
        let Some(grid) = ruling.map.grid().filter(|grid| crate::judge::is_known(grid.rules())) else { return };
        let (area, is_wrong) = (grid.size().area(), ruling.fault().is_some() && ruling.surplus.is_none());
        let (samples, most, most_cells) = match is_wrong {
            true => (&mut self.wrong, MOST_WRONG, 2 * MOST_CELLS_IN_ALL),
            false => (&mut self.right, MOST_RIGHT, MOST_CELLS_IN_ALL),
        };
        if area <= MOST_CELLS && samples.len() < most && self.cells + area <= most_cells {
            samples.push(Sample { field: TestMap::new(grid), lines: ruling.lines.clone() });
            self.cells += area;
        } else {
            self.is_partial |= is_wrong;
        }
    }

    pub(super) fn has_wrong_answers(&self) -> bool {
        !self.wrong.is_empty()
    }

    pub(crate) fn diagnose(&mut self) -> Diagnosis {
        // Small wrong answers rule out the most solvers for the least work.
        self.wrong.sort_by_key(|sample| sample.field.map().size().area());
        let Some(rules) = self.wrong.first().map(|sample| sample.field.map().rules()) else {
            return Diagnosis::default();
        };
        let (mut survivors, mut work) = (Vec::new(), 0);
        let mut untried = Variant::all_under(rules).into_iter().peekable();
        while let Some(variant) = untried.next_if(|_| work < MOST_WORK) {
            let explains = |sample: &Sample| {
                let explains = variant.explains(&sample.field, &sample.lines);
                work += sample.field.work.take();
                explains
            };
            if self.wrong.iter().chain(&self.right).all(explains) {
                survivors.push(variant);
            }
        }

        let is_proven = |&mistake: &Mistake| {
            survivors.iter().all(|&variant| {
                let mut witnesses = self.wrong.iter().filter(|sample| sample.is_witness(variant, mistake));
                variant.mistakes.has(mistake) && witnesses.nth(LEAST_WITNESSES - 1).is_some()
            })
        };
        let named = |mistake: Mistake| Named { mistake, example: example(mistake, &survivors, rules) };
        let is_thorough = untried.peek().is_none() && !self.is_partial;
        let first = survivors.first().filter(|_| is_thorough).map_or(Mistakes::NONE, |variant| variant.mistakes);
        let proven: Vec<Named> = first.iter().filter(is_proven).map(named).collect();
        let is_enough =
            |&mistake: &Mistake| survivors.iter().any(|variant| variant.mistakes == Mistakes::only(mistake));
        let possible = Mistakes::ALL.iter().filter(|_| proven.is_empty()).filter(is_enough).map(named).collect();
        Diagnosis { proven, possible, survivors }
    }
}

impl Diagnosis {
    pub(super) fn has_suspects(&self) -> bool {
        !self.survivors.is_empty()
    }

    /// Picks a few of `maps` for each suspected mistake: those on which that mistake gives an answer that no other
    /// does.
    pub(super) fn telling(&self, maps: &[Arc<Map>]) -> Vec<Arc<Map>> {
        let mut suspects = self.survivors.clone();
        suspects.dedup_by_key(|variant| variant.mistakes);
        let mut telling = Vec::new();
        for variant in suspects {
            for mistake in variant.mistakes.iter() {
                let tells = |map: &&Arc<Map>| {
                    let Some(field) = map.grid().map(TestMap::new) else { return false };
                    let sample = Sample { lines: variant.answer(&field), field };
                    sample.is_witness(variant, mistake) && !Variant::RIGHT.explains(&sample.field, &sample.lines)
                };
                telling.extend(maps.iter().filter(tells).take(2 * LEAST_WITNESSES).cloned());
            }
        }
        // The same map twice would be no second witness.
        maps.iter().filter(|map| telling.iter().any(|chosen| Arc::ptr_eq(chosen, map))).cloned().collect()
    }
}

/// The smallest built-in map, of those that the judge could send, that convicts `mistake` in all of `variants` that make it.
fn example(mistake: Mistake, variants: &[Variant], rules: Rules) -> Option<&'static str> {
    let convicts = |map: &Grid| {
        let field = TestMap::new(map);
        let mut alone =
            variants.iter().filter(|own| own.mistakes.has(mistake)).map(|own| own.with(Mistakes::only(mistake)));
        alone.all(|variant| !Variant::RIGHT.explains(&field, &variant.answer(&field)))
    };
    let read = |builtin: &builtin::Builtin| {
        Some((builtin.name, MapFile::read(builtin.text).ok()?.cases().first()?.grid()?.clone()))
    };
    let mut maps: Vec<(&str, Grid)> = builtin::ALL.iter().filter_map(read).collect();
    maps.retain(|(_, map)| map.rules() == rules && map.legend().custom().next().is_none());
    maps.sort_by_key(|(_, map)| map.size().area());
    maps.into_iter().find(|(_, map)| convicts(map)).map(|(name, _)| name)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_way_of_making_a_mistake_has_a_map_that_convicts_it() {
        for rules in Rules::JUDGED {
            for variant in Variant::all_under(rules) {
                if let [mistake] = variant.mistakes.iter().collect::<Vec<_>>()[..] {
                    assert!(example(mistake, &[variant], rules).is_some(), "{variant:?}");
                }
            }
        }
    }
}
