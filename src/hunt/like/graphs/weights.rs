//! The weights that edges may have.

use std::ops::RangeInclusive;
use std::sync::Arc;

use crate::map::read::Field;
use crate::map::read::statement::{Limits, Span};
use crate::map::{Graph, MAX_DISTANCE};

/// Where weights vary at all, they go at least this far.
const USUAL_WEIGHT: i64 = 9;

/// All count parts of a graph's unit. At least one of the two ranges is there, and neither is empty.
#[derive(Clone, Debug)]
pub(super) struct Weights {
    /// It includes 0, if that is allowed.
    pub positive: Option<RangeInclusive<i64>>,
    pub negative: Option<RangeInclusive<i64>>,
    /// The limit on their sum.
    pub total: Span,
    /// How far from 0 the weights of a small graph go.
    usual: i64,
}

impl Weights {
    /// What the `limits` say, or else what the `cases` suggest. Where the format `is_negated`, it writes a negative
    /// weight without its sign, and the limit is on what is written.
    pub(super) fn like(cases: &[Arc<Graph>], limits: &Limits, is_negated: bool, most_nodes: usize) -> Option<Self> {
        let unit = cases[0].unit();
        let costs = || cases.iter().flat_map(|graph| graph.listed()).map(|edge| edge.cost);
        let [low, high] = match [costs().min()?, costs().max()?] {
            [least, most] if least == most || [least, most] == [0, unit] => [least, most],
            [least @ ..0, most] => [least.min(-USUAL_WEIGHT * unit), most.max(USUAL_WEIGHT * unit)],
            [least, most] => [least.min(unit), most.max(USUAL_WEIGHT * unit)],
        };
        let scaled = |Span { least, most }: Span| {
            let [least, most] = [least, most].map(|end| end.map(|end| end.saturating_mul(unit)));
            Span { least, most }
        };
        let (stated, total) = (scaled(limits.of(&Field::Weight)), scaled(limits.total_weight()));
        // Beyond this, our own sums would overflow.
        let cap = MAX_DISTANCE / most_nodes.max(1) as i64;
        let highest = stated.most.or(total.most).unwrap_or(stated.clamp(high)).min(cap);
        let lowest = stated.least.unwrap_or(stated.clamp(low)).max(-cap);
        let has_zero = stated.least.is_some() || costs().any(|cost| cost == 0);
        let positive = lowest.max((!has_zero).into())..=highest;
        let negative = if is_negated { -highest..=-lowest.max(1) } else { lowest..=highest.min(-1) };
        let [positive, negative] = [positive, negative].map(|range| Some(range).filter(|range| !range.is_empty()));
        let usual = low.abs().max(high.abs());
        (positive.is_some() || negative.is_some()).then_some(Self { positive, negative, total, usual })
    }

    /// The allowed weights that are nearest to 0, which a person can add up.
    pub(super) fn small(&self) -> Self {
        let reach = |nearest: i64| self.usual.max(nearest.abs() + USUAL_WEIGHT - 1);
        Self {
            positive: self.positive.as_ref().map(|own| *own.start()..=reach(*own.start()).min(*own.end())),
            negative: self.negative.as_ref().map(|own| (-reach(*own.end())).max(*own.start())..=*own.end()),
            ..self.clone()
        }
    }

    /// The weights of a graph with so many `edges`, whose sum then keeps to its limit.
    pub(super) fn shared_by(&self, edges: usize) -> Self {
        let share = self.total.most.map_or(i64::MAX, |total| total / edges.max(1) as i64);
        let positive = self.positive.as_ref().map(|own| *own.start()..=share.clamp(*own.start(), *own.end()));
        Self { positive, ..self.clone() }
    }

    pub(super) fn contains(&self, cost: i64) -> bool {
        self.positive.iter().chain(&self.negative).any(|range| range.contains(&cost))
    }

    pub(super) fn lowest(&self) -> i64 {
        self.negative.as_ref().or(self.positive.as_ref()).map_or(0, |range| *range.start())
    }

    /// The lowest that is not negative, if there is one.
    pub(super) fn lightest(&self) -> i64 {
        self.positive.as_ref().map_or(self.highest(), |range| *range.start())
    }

    pub(super) fn highest(&self) -> i64 {
        self.positive.as_ref().or(self.negative.as_ref()).map_or(0, |range| *range.end())
    }
}
