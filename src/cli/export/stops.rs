//! Choosing the moments of a run that are drawn.

use std::ops::RangeInclusive;

use crate::app::App;
use crate::app::action::Action;
use crate::cli::report::Meter;
use crate::run::{Runs, Timeline};
use crate::search::{Event, Step};
use crate::words::t;

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub(super) enum Each {
    Pop,
    Step,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Stop {
    pub position: u64,
    /// Whether it tells all that the latest pop has done.
    recaps: bool,
}

impl Stop {
    pub(super) fn at(position: u64) -> Self {
        Self { position, recaps: false }
    }

    pub(super) fn show(self, app: &mut App, meter: &Meter) {
        app.recaps = self.recaps;
        app.update(Action::Go(self.position));
        catch_up(app, meter, 0);
    }
}

/// Lets the app get where it is going, and count the run's steps up to `most`.
pub(super) fn catch_up(app: &mut App, meter: &Meter, most: u64) {
    let has_counted_enough = |runs: &Runs| !runs.is_busy() && runs.is_counting() && runs.explored() >= most;
    while app.ticket().is_some() && !has_counted_enough(&app.player().runs) {
        app.work();
        if app.player().length().is_none() {
            meter.show(|| t!("progress-search", steps = app.player().runs.explored()));
        }
    }
}

/// Picks at most `most` of the `positions`, evenly spaced. The first and the last are among them.
pub(super) fn evenly(positions: RangeInclusive<u64>, most: u64) -> Vec<Stop> {
    let (first, last) = positions.into_inner();
    let strides = (last - first).min(most - 1);
    (0..=strides).map(|at| Stop::at(first + (last - first) * at / strides.max(1))).collect()
}

/// The first `most` stops from the position on show. Each pop has one at its end, and the verdict follows the last.
pub(super) fn each(app: &App, each: Each, most: usize) -> Vec<Stop> {
    let (player, from) = (app.player(), app.player().position());
    let positions = from..=player.length().unwrap_or(u64::MAX);
    if let Some(walks) = player.walks().filter(|_| each == Each::Pop) {
        let has_arrived =
            |&beat: &u64| walks.each.iter().flatten().any(|walk| walk.moment(beat as u32).fight_left == 0);
        return positions.filter(|beat| *beat == from || has_arrived(beat)).take(most).map(Stop::at).collect();
    } else if each == Each::Step {
        return positions.take(most).map(Stop::at).collect();
    }
    let pop_ends = |lane: &Timeline| {
        let pops = lane.shown().clone().filter(|step: &Step| matches!(step.event, Event::Pop(_)));
        pops.map(|step| step.number - 1).take(most + 1)
    };
    let mut ends: Vec<u64> = player.runs.lanes().iter().flat_map(pop_ends).chain(player.length()).collect();
    ends.retain(|&end| end > 0);
    ends.sort_unstable();
    ends.dedup();
    let recaps = ends.into_iter().map(|position| Stop { position, recaps: true });
    recaps.chain(player.length().map(Stop::at)).take(most).collect()
}
