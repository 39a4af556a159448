//! The queue's length through a run, in a number of samples that does not grow with the run.

use crate::search::Search;

const MOST_SAMPLES: usize = 1024;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct ChartPoint {
    step: u64,
    queue: usize,
    corrections: u64,
}

#[derive(Clone, Debug)]
pub(crate) struct Chart {
    samples: Vec<ChartPoint>,
    stride: u64,
}

/// A stretch of the run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Bar {
    pub queue: usize,
    pub has_correction: bool,
}

impl Chart {
    pub(super) fn new(search: &Search) -> Self {
        let mut chart = Self { samples: Vec::new(), stride: 1 };
        chart.sample(search);
        chart
    }

    pub(super) fn next_due(&self) -> u64 {
        self.samples.len() as u64 * self.stride
    }

    pub(super) fn sample(&mut self, search: &Search) {
        if self.samples.len() == MOST_SAMPLES {
            self.samples = self.samples.iter().copied().step_by(2).collect();
            self.stride *= 2;
        }
        self.samples.push(ChartPoint {
            step: search.step_number(),
            queue: search.queue_len(),
            corrections: search.counters().corrections,
        });
    }

    pub(crate) fn peak(&self) -> usize {
        self.samples.iter().map(|sample| sample.queue).max().unwrap_or(0)
    }

    /// The steps from `first` up to `end`, which is left out. `None` past the run's end.
    pub(crate) fn bar(&self, first: u64, end: u64) -> Option<Bar> {
        let from = self.samples.partition_point(|sample| sample.step < first);
        let within = &self.samples[from..self.samples.partition_point(|sample| sample.step < end)];
        let before = from.checked_sub(1).map_or(0, |before| self.samples[before].corrections);
        let queue =
            within.iter().map(|sample| sample.queue).max().or(self.samples.get(from).map(|sample| sample.queue))?;
        Some(Bar { queue, has_correction: within.last().is_some_and(|last| last.corrections > before) })
    }
}
