//! One graph as it is read, before its costs are scaled and its ends are found.

use std::collections::HashMap;

use super::records::{Decimal, GraphRecords};
use crate::map::graph::{EdgeForm, Graph, ListedEdge, MAX_DECIMALS, MAX_DISTANCE, MAX_NODES, NodeNames};
use crate::map::read::ReadError;
use crate::map::read::error::{line_of, quoted};
use crate::map::read::text::{folded, number, words};
use crate::words::t;

pub(super) struct DraftGraph<'a> {
    text: &'a str,
    pub names: NodeNames,
    edges: Vec<ListedEdge>,
    pub decimals: u32,
    /// The cost furthest from 0, and the record that has it.
    largest: (u64, &'a str),
    /// How many fields each edge has, once one is read.
    width: Option<usize>,
}

impl<'a> DraftGraph<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        let names = NodeNames::Given(Vec::new());
        Self { text, names, edges: Vec::new(), decimals: 0, largest: (0, text), width: None }
    }

    fn error(&self, part: &str, cause: String) -> ReadError {
        ReadError::at(self.text, part, cause)
    }

    pub(super) fn rescale(&mut self, decimals: u32) {
        if let more @ 1.. = decimals.saturating_sub(self.decimals) {
            self.edges.iter_mut().for_each(|edge| edge.cost = edge.cost.saturating_mul(10_i64.pow(more)));
            (self.decimals, self.largest.0) = (decimals, self.largest.0.saturating_mul(10_u64.pow(more)));
        }
    }

    #[inline]
    fn add(&mut self, [from, to]: [u32; 2], cost: Decimal, record: &'a str) {
        self.rescale(cost.decimals);
        let cost = cost.digits.saturating_mul(10_i64.pow(self.decimals - cost.decimals));
        if cost.unsigned_abs() > self.largest.0 {
            self.largest = (cost.unsigned_abs(), record);
        }
        self.edges.push(ListedEdge { from, to, cost });
    }

    fn cost(&self, word: &str) -> Result<Decimal, ReadError> {
        match Decimal::read(word) {
            Some(cost) if cost.decimals <= MAX_DECIMALS => Ok(cost),
            Some(_) => Err(self.error(word, t!("too-many-decimals", limit = MAX_DECIMALS))),
            None => Err(self.error(word, t!("bad-edge-cost", found = quoted(word)))),
        }
    }

    /// The two nodes and the cost. Every edge must have as many fields as the first.
    fn fields(&mut self, record: &'a str) -> Result<([&'a str; 2], Decimal), ReadError> {
        let mut fields = words(record);
        let (from, to, cost, count) = (fields.next(), fields.next(), fields.next(), words(record).take(4).count());
        match (from.zip(to), *self.width.get_or_insert(count)) {
            (Some((from, to)), width @ ..=3) if width == count => {
                Ok(([from, to], cost.map_or(Ok(Decimal::ONE), |cost| self.cost(cost))?))
            }
            (_, width) => Err(self.error(record, t!("bad-edge", found = quoted(record), costed = width != 2))),
        }
    }

    /// The edges under a size line, which is `promise`. `ends` are the other nodes that the file names by number.
    pub(super) fn read_counted(
        &mut self,
        records: &mut GraphRecords<'a>,
        promise: &'a str,
        nodes: usize,
        count: Option<usize>,
        ends: &[i64],
    ) -> Result<(), ReadError> {
        // An edge takes at least four bytes, so a false promise reserves no more than the text could need.
        self.edges.reserve(count.unwrap_or(0).min(records.rest.len() / 4 + 1));
        let (mut has_zero, mut with_last) = (ends.contains(&0), ends.contains(&(nodes as i64)).then_some(promise));
        while count.is_none_or(|count| self.edges.len() < count) {
            let plain = self.width.and_then(|width| records.next_plain(width));
            let Some(record) = plain.map(|(record, _)| record).or_else(|| records.next()) else {
                let Some(edges) = count else { break };
                let cause = t!("edges-missing", edges, found = self.edges.len(), line = line_of(self.text, promise));
                return Err(self.error(promise, cause));
            };
            let (ends, cost) = match plain {
                Some((_, [from, to, digits])) => ([from, to], Decimal { digits, decimals: 0 }),
                None => {
                    let (ends, cost) = self.fields(record)?;
                    let node = |word: &str| {
                        let fault = || self.error(word, t!("node-not-a-number", found = quoted(word)));
                        number(word).ok_or_else(|| fault().help(t!("named-nodes-help")))
                    };
                    ([node(ends[0])?, node(ends[1])?], cost)
                }
            };
            if let Some(at) = ends.iter().position(|&node| node as u64 > nodes as u64) {
                let word = words(record).nth(at).unwrap_or(record);
                return Err(self.error(
                    word,
                    t!("node-out-of-range", found = quoted(word), nodes, line = line_of(self.text, promise)),
                ));
            }
            has_zero |= ends.contains(&0);
            with_last = with_last.or(ends.contains(&(nodes as i64)).then_some(record));
            self.add(ends.map(|node| node as u32), cost, record);
        }
        if let Some(record) = with_last.filter(|_| has_zero) {
            return Err(self.error(record, t!("nodes-from-both", nodes, line = line_of(self.text, promise))));
        }
        let first = u32::from(!has_zero);
        self.edges.iter_mut().for_each(|edge| (edge.from, edge.to) = (edge.from - first, edge.to - first));
        self.names = NodeNames::Counted { first, count: nodes };
        Ok(())
    }

    /// Edges alone: the nodes are those that occur, in numeric order or else in order of appearance.
    pub(super) fn read_named(&mut self, records: impl Iterator<Item = &'a str>) -> Result<(), ReadError> {
        let (mut ids, mut names) = (HashMap::<Result<i64, &str>, u32>::new(), Vec::new());
        for record in records {
            let (ends, cost) = self.fields(record)?;
            let ends = ends.map(|word| {
                let name = number(word).filter(|number| number.unsigned_abs() < i64::MAX as u64).ok_or(word);
                *ids.entry(name).or_insert_with(|| (names.push(name), names.len() as u32 - 1).1)
            });
            if names.len() > MAX_NODES {
                return Err(self.error(record, t!("too-many-nodes", limit = MAX_NODES)));
            }
            self.add(ends, cost, record);
        }
        if names.iter().all(Result::is_ok) {
            let mut order: Vec<u32> = (0..names.len() as u32).collect();
            order.sort_by_key(|&id| names[id as usize]);
            let mut ranks = vec![0; order.len()];
            (0..).zip(order).for_each(|(rank, id)| ranks[id as usize] = rank);
            self.edges
                .iter_mut()
                .for_each(|edge| (edge.from, edge.to) = (ranks[edge.from as usize], ranks[edge.to as usize]));
            names.sort();
        }
        let written = |name: Result<i64, &str>| name.map_or_else(Box::from, |number| number.to_string().into());
        self.names = NodeNames::Given(names.into_iter().map(written).collect());
        Ok(())
    }

    /// A square table, perhaps under a line that gives its side.
    pub(super) fn read_matrix(&mut self, records: &mut GraphRecords<'a>, first: &'a str) -> Result<(), ReadError> {
        let stated = number(first).filter(|&side| side > 0 && records.clone().next().is_some());
        let side = stated.map_or_else(|| words(first).count(), |side| side as usize);
        if side > MAX_NODES {
            return Err(self.error(first, t!("too-many-nodes", limit = MAX_NODES)));
        }
        let mut rows = stated.is_none().then_some(first).into_iter().chain(records);
        for from in 0..side {
            let missing = || t!("rows-missing", rows = side, found = from, line = line_of(self.text, first));
            let row = rows.next().ok_or_else(|| self.error(first, missing()))?;
            if words(row).count() != side {
                return Err(self.error(row, t!("matrix-not-square", found = words(row).count(), side)));
            }
            for (to, word) in (0..).zip(words(row)) {
                let is_none = ["inf", "infinity", "∞"].contains(&folded(word).as_str());
                if let Some(cost) = (!is_none).then(|| self.cost(word)).transpose()?.filter(|cost| cost.digits != 0) {
                    self.add([from as u32, to], cost, row);
                }
            }
        }
        self.names = NodeNames::Counted { first: 0, count: side };
        Ok(())
    }

    pub(super) fn has_self_loop(&self) -> bool {
        self.edges.iter().any(|edge| edge.from == edge.to)
    }

    pub(super) fn edge_count(&self) -> usize {
        self.edges.len()
    }

    pub(super) fn has_costs(&self) -> bool {
        self.width == Some(3)
    }

    pub(super) fn finish(self, form: EdgeForm) -> Result<Graph, ReadError> {
        let (nodes, (largest, record)) = (self.names.len(), self.largest);
        let most = MAX_DISTANCE as u64 / nodes as u64;
        if largest > most {
            return Err(self.error(record, t!("cost-could-overflow", nodes, limit = most / 10_u64.pow(self.decimals))));
        }
        Ok(Graph::new(self.names, &self.edges, form != EdgeForm::Undirected, self.decimals))
    }
}
