//! Choosing the moments of a run that are drawn.

use std::ops::RangeInclusive;

use anyhow::{Result, ensure};

use crate::app::App;
use crate::app::action::Action;
use crate::cli::report::Meter;
use crate::run::{Runs, Timeline};
use crate::search::{Event, Step};
use crate::teach::AlgorithmWords;
use crate::teach::recap::{self, Recap};
use crate::words::t;

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub(super) enum Each {
    Pop,
    Step,
    Round,
}

#[derive(Clone, PartialEq, Eq)]
pub(super) struct Stop {
    pub position: u64,
    recap: Option<Recap>,
}

impl Stop {
    pub(super) fn at(position: u64) -> Self {
        Self { position, recap: None }
    }

    pub(super) fn show(&self, app: &mut App, meter: &Meter) {
        app.recap = self.recap.clone();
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

/// Refuses `--each round` where no one run with rounds is on show.
pub(super) fn check_rounds(app: &App) -> Result<()> {
    let algorithm = app.player().drawn(0).algorithm();
    ensure!(!app.is_comparing() && app.player().path().is_none(), t!("rounds-of-one-run"));
    ensure!(algorithm.has_rounds(), t!("has-no-rounds", algorithm = algorithm.title()));
    Ok(())
}

/// The first `most` stops from the position on show. A pop or a round has one at its end, and the verdict follows.
pub(super) fn each(app: &App, each: Each, most: usize) -> Vec<Stop> {
    let (player, from) = (app.player(), app.player().position());
    let positions = from..=player.length().unwrap_or(u64::MAX);
    if let Some(walks) = player.walks().filter(|_| each == Each::Pop) {
        let has_arrived =
            |&beat: &u64| walks.each.iter().flatten().any(|walk| walk.moment(beat as u32).fight_left == 0);
        return positions.filter(|beat| *beat == from || has_arrived(beat)).take(most).map(Stop::at).collect();
    } else if each == Each::Step {
        return positions.take(most).map(Stop::at).collect();
    } else if each == Each::Round {
        let search = player.drawn(0);
        let stop = |round: recap::Round| Stop {
            position: round.last_step,
            recap: Some(Recap::Round(recap::round_remark(search, &round))),
        };
        let rounds = recap::rounds(search).filter(|round| round.last_step >= from).map(stop);
        return rounds.chain(player.length().map(Stop::at)).take(most).collect();
    }
    let pop_ends = |lane: &Timeline| {
        let pops = lane.shown().clone().filter(|step: &Step| matches!(step.event, Event::Pop(_)));
        pops.map(|step| step.number - 1).take(most + 1)
    };
    let mut ends: Vec<u64> = player.runs.lanes().iter().flat_map(pop_ends).chain(player.length()).collect();
    ends.retain(|&end| end > 0);
    ends.sort_unstable();
    ends.dedup();
    let recaps = ends.into_iter().map(|position| Stop { position, recap: Some(Recap::Pop) });
    recaps.chain(player.length().map(Stop::at)).take(most).collect()
}
