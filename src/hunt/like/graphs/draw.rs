//! Drawing graphs: small random ones, and those at the limits.

use super::builder::Order;
use super::{Builder, EdgeList, Graphs, USUAL_NODES, Weights};
use crate::hunt::like::shape::{Scale, Shape};
use crate::map::Dice;

/// The rows of a lattice. With few rows there are many rounds, and with one there is only one path.
const LATTICE_ROWS: usize = 10;

/// Random weights, negative ones among them, that make no negative cycle. Each node has a height, and no edge weighs
/// less than the height that it gains. The gains around a cycle add up to 0.
struct Heights<'a> {
    graphs: &'a Graphs,
    weights: Weights,
    of_position: Vec<i64>,
}

impl<'a> Heights<'a> {
    fn new(graphs: &'a Graphs, nodes: usize, edges: usize, dice: &mut Dice) -> Self {
        let weights = graphs.weights.shared_by(edges);
        let top = (-weights.lowest()).min(weights.highest()).max(0);
        Self { graphs, weights, of_position: (0..nodes).map(|_| dice.within(0..=top)).collect() }
    }

    fn weigh(&self, [from, to]: [usize; 2], dice: &mut Dice) -> i64 {
        let gain = self.of_position[to] - self.of_position[from];
        let negative = self.weights.negative.as_ref().filter(|range| gain <= *range.end());
        match negative.filter(|_| !self.graphs.direction.is_two_way(gain) && dice.percent(50)) {
            Some(range) => dice.within(gain..=*range.end()),
            None => {
                let least = if self.graphs.direction.is_two_way(0) { gain.abs() } else { gain };
                dice.within(least.max(self.weights.lightest()).min(self.weights.highest())..=self.weights.highest())
            }
        }
    }
}

impl Graphs {
    /// A small graph. It has about one and a half nodes for each cell of the `side` of a grid that is as easy to read.
    pub(in crate::hunt::like) fn random(&self, side: usize, dice: &mut Dice) -> Option<EdgeList> {
        let [least, most] = [2, (side + side / 2).min(USUAL_NODES[1])].map(|nodes| self.nodes.clamp(nodes));
        let fixed = self.own_ends.iter().zip(self.places).filter(|(_, place)| *place == super::EndPlace::Same);
        let least = fixed.filter_map(|(end, _)| *end).map(|end| end as usize + 1).fold(least, usize::max);
        let nodes = least + dice.below(most.saturating_sub(least) + 1);
        let (mut builder, weights) = (Builder::new(self, nodes, Order::Shuffled, dice)?, self.weights.small());
        let weigh = |[from, to]: [usize; 2], dice: &mut Dice| {
            // Few negative edges lead back, since most of those would close a cycle.
            let is_negative = dice.percent(if from < to { 35 } else { 5 }) || weights.positive.is_none();
            let range = weights.negative.as_ref().filter(|_| is_negative).or(weights.positive.as_ref());
            let [least, most] = range.map_or([0, 0], |range| [*range.start(), *range.end()]);
            let most = least + (most - least) / dice.pick(&[1, 1, 4]);
            dice.within(least..=most)
        };
        // A path to each node, or to most; then edges anywhere.
        let joined = dice.pick(&[100, 100, 80]);
        for to in 1..nodes {
            let from = to - 1 - dice.below(to.min(3));
            if dice.percent(joined) {
                builder.add(from, to, weigh([from, to], dice));
            }
        }
        let more = dice.below(2 * nodes + 1);
        builder.fill(builder.edges() + more, dice, weigh);
        builder.finish(dice)
    }

    /// The scales that give different sizes, the smallest first.
    pub(in crate::hunt::like) fn scales(&self) -> Vec<Scale> {
        let mut scales = [1, 8, 64, 512, 4096, 1 << 20].map(Scale).to_vec();
        scales.dedup_by_key(|scale| scale.of(self.nodes));
        scales.into_iter().rev().collect()
    }

    /// The shapes that suit these graphs, with those that may be slow last.
    pub(in crate::hunt::like) fn shapes(&self) -> Vec<Shape> {
        use Shape::*;
        let mut shapes = vec![Least, Chain, BackChain, CutOff, Star, Random, Dense];
        if self.has_negative_edge() {
            // Nothing is much faster than SPFA on negative weights, so it would be unfair to slow it down.
            shapes.push(NegativeCycle);
        } else if self.has_uneven_weights() {
            shapes.extend([Lattice, SpfaTrap]);
        }
        shapes
    }

    pub(in crate::hunt::like) fn shaped(&self, shape: Shape, scale: Scale, dice: &mut Dice) -> Option<EdgeList> {
        let apart = self.negative_edges.map_or(0, |sizes| scale.of(sizes));
        let nodes = scale.of(self.nodes);
        let edges = self.edges.clamp(scale.of(self.edges).max(nodes)) + apart;
        // Only so many nodes can be joined, and only a graph that is cut off has others.
        let joinable = self.nodes.clamp(nodes.min(self.edges.most + 1));
        let builder = match shape {
            Shape::Least => self.chain(self.nodes.least, Order::Upwards, self.weights.lightest(), dice),
            Shape::Chain => self.heavy_chain(joinable, dice),
            Shape::BackChain => self.chain(joinable, Order::Downwards, self.weights.lowest(), dice),
            Shape::CutOff => self.cut_off(nodes, dice),
            Shape::Star => self.spread(joinable, joinable - 1, |_, _| 0, dice),
            Shape::Random => self.spread(joinable, edges, |to, dice| dice.below(to), dice),
            Shape::Dense => self.dense(edges, dice),
            Shape::NegativeCycle => self.ring(joinable, edges, dice),
            Shape::Lattice => self.lattice(nodes.min(edges / 4), dice),
            Shape::SpfaTrap => self.spfa_trap(nodes, edges, dice),
            _ => None,
        };
        builder?.finish(dice)
    }

    /// Each edge has this `cost`, or else the lightest weight if no more negative edges fit.
    fn chain(&self, nodes: usize, order: Order, cost: i64, dice: &mut Dice) -> Option<Builder<'_>> {
        let mut builder = Builder::new(self, nodes, order, dice)?;
        for to in 1..nodes {
            if !builder.add(to - 1, to, cost) {
                builder.add(to - 1, to, self.weights.lightest());
            }
        }
        Some(builder)
    }

    /// A chain with the greatest distance that the limits allow.
    fn heavy_chain(&self, nodes: usize, dice: &mut Dice) -> Option<Builder<'_>> {
        let mut builder = Builder::new(self, nodes, Order::Upwards, dice)?;
        for to in 1..nodes {
            let share = self.weights.total.most.map(|total| (total - builder.total()) / (nodes - to) as i64);
            builder.add(to - 1, to, share.unwrap_or(i64::MAX).min(self.weights.highest()));
        }
        Some(builder)
    }

    /// A chain that lacks its first edge.
    fn cut_off(&self, nodes: usize, dice: &mut Dice) -> Option<Builder<'_>> {
        let mut builder = Builder::new(self, nodes, Order::Upwards, dice)?;
        for to in 2..nodes {
            builder.add(to - 1, to, self.weights.lowest());
        }
        Some(builder)
    }

    /// A tree in which each position has this `parent`, and then random edges.
    fn spread(
        &self,
        nodes: usize,
        edges: usize,
        parent: fn(usize, &mut Dice) -> usize,
        dice: &mut Dice,
    ) -> Option<Builder<'_>> {
        let mut builder = Builder::new(self, nodes, Order::Shuffled, dice)?;
        let heights = Heights::new(self, nodes, edges, dice);
        for to in 1..nodes {
            let from = parent(to, dice);
            if !builder.add(from, to, heights.weigh([from, to], dice)) {
                builder.add(from, to, heights.weights.highest());
            }
        }
        builder.fill(edges, dice, |pair, dice| heights.weigh(pair, dice));
        Some(builder)
    }

    /// So many `edges` between as few nodes as can hold them.
    fn dense(&self, edges: usize, dice: &mut Dice) -> Option<Builder<'_>> {
        let arcs = if self.direction.is_two_way(0) { 2 * edges } else { edges };
        let nodes = self.nodes.clamp(arcs.isqrt() + 2);
        let mut builder = Builder::new(self, nodes, Order::Shuffled, dice)?;
        let heights = Heights::new(self, nodes, edges, dice);
        // The neighbours along a chain come first, so that every node is reached.
        let pairs = (1..nodes).flat_map(|gap| (0..nodes).map(move |from| [from, (from + gap) % nodes]));
        for [from, to] in pairs {
            if builder.edges() >= edges {
                break;
            }
            builder.add(from, to, heights.weigh([from, to], dice));
        }
        builder.fill(edges, dice, |pair, dice| heights.weigh(pair, dice));
        Some(builder)
    }

    /// A cycle through all the nodes, and more edges, all of the lowest weight.
    fn ring(&self, nodes: usize, edges: usize, dice: &mut Dice) -> Option<Builder<'_>> {
        let mut builder = self.chain(nodes, Order::Upwards, self.weights.lowest(), dice)?;
        builder.add(nodes - 1, 0, self.weights.lowest());
        builder.fill(edges, dice, |_, _| self.weights.lowest());
        Some(builder)
    }

    /// The columns are light to cross, and the rows have random weights.
    fn lattice(&self, nodes: usize, dice: &mut Dice) -> Option<Builder<'_>> {
        let mut builder = Builder::new(self, self.nodes.clamp(nodes), Order::Shuffled, dice)?;
        let weights = self.weights.shared_by(2 * builder.nodes());
        for to in 1..builder.nodes() {
            let above = (to % LATTICE_ROWS > 0).then(|| (to - 1, weights.lightest()));
            let before =
                to.checked_sub(LATTICE_ROWS).map(|from| (from, dice.within(weights.lightest()..=weights.highest())));
            for (from, cost) in above.into_iter().chain(before) {
                builder.add(from, to, cost);
                if !self.direction.is_two_way(cost) {
                    builder.add(to, from, cost);
                }
            }
        }
        Some(builder)
    }

    /// SPFA takes one node of a chain in each round, in whatever order it examines the edges. Each of them improves a
    /// hub, and the hub then improves all its leaves again.
    fn spfa_trap(&self, nodes: usize, edges: usize, dice: &mut Dice) -> Option<Builder<'_>> {
        let (light, heavy) = (self.weights.lightest(), self.weights.highest());
        // The edge to the hub gets lighter by one more than a step along the chain weighs.
        let saving = light + 1;
        let by_total = self.weights.total.most.map_or(i64::MAX, |total| (total / saving).max(0).isqrt() * 4 / 3);
        let by_weight = ((heavy - light) / saving).min(by_total) as usize;
        let hub = by_weight.min(nodes * 2 / 5).min(edges / 4).max(1);
        let leaves = nodes.checked_sub(hub + 1)?.min(edges.checked_sub(2 * hub)?);
        let mut builder = Builder::new(self, hub + 1 + leaves, Order::Shuffled, dice)?;
        for from in 0..hub {
            builder.add(from, hub, light + saving * (hub - 1 - from) as i64);
            if from + 1 < hub {
                builder.add(from, from + 1, light);
            }
        }
        for leaf in hub + 1..builder.nodes() {
            builder.add(hub, leaf, light);
        }
        // These edges improve nothing, but each pop of a leaf must look at one.
        for leaf in (hub + 2..builder.nodes()).take(edges.saturating_sub(builder.edges())) {
            builder.add(leaf, hub + 1 + dice.below(leaf - hub - 1), light);
        }
        Some(builder)
    }
}
