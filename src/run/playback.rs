//! Turning time into steps.

use std::time::Duration;

use crate::words::t;

/// Steps a second. The last is more than any machine does.
const SPEEDS: [u64; 13] = [1, 2, 3, 5, 10, 20, 50, 200, 1_000, 10_000, 100_000, 1_000_000, 10_000_000_000];
const FRAME: Duration = Duration::from_micros(16_667);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Speed(usize);

impl Speed {
    /// A search takes about five steps for each cell or node, and should play within a minute.
    pub(crate) fn for_search(places: usize) -> Self {
        Self::suiting(5 * places as u64, 60, 5)
    }

    pub(crate) fn for_walk(beats: u64) -> Self {
        Self::suiting(beats, 40, 2)
    }

    /// The slowest speed, of at least `least` a second, that plays `steps` within `seconds`.
    pub(crate) fn suiting(steps: u64, seconds: u64, least: u64) -> Self {
        Self(SPEEDS.iter().position(|&speed| speed >= least && speed * seconds >= steps).unwrap_or(SPEEDS.len() - 1))
    }

    pub(crate) fn shifted(self, by: isize) -> Self {
        Self(self.0.saturating_add_signed(by).min(SPEEDS.len() - 1))
    }

    pub(crate) fn per_second(self) -> u64 {
        SPEEDS[self.0]
    }

    pub(crate) fn is_too_fast_to_follow(self) -> bool {
        self.per_second() > 50
    }

    pub(crate) fn label(self) -> String {
        match self.per_second() {
            _ if self.0 == SPEEDS.len() - 1 => t!("speed-max"),
            speed @ 1_000_000.. => format!("{}M/s", speed / 1_000_000),
            speed @ 1_000.. => format!("{}k/s", speed / 1_000),
            speed => format!("{speed}/s"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Playback {
    pub speed: Speed,
    /// Where a lesson's page stops it.
    pub until: Option<u64>,
    /// Steps that time has paid for and that have not been taken.
    owed: f64,
}

impl Playback {
    /// The first step is taken at once.
    pub(crate) fn new(speed: Speed, until: Option<u64>) -> Self {
        Self { speed, until, owed: 1.0 }
    }

    pub(crate) fn tick(&mut self, elapsed: Duration) {
        let speed = self.speed.per_second() as f64;
        // A machine that cannot keep up plays slower; it does not run up a debt.
        self.owed = (self.owed + elapsed.as_secs_f64() * speed).min((speed / 4.0).max(1.5));
    }

    pub(crate) fn is_due(&self) -> bool {
        self.owed >= 1.0
    }

    pub(crate) fn take(&mut self, most: u64) -> u64 {
        let steps = (self.owed as u64).min(most);
        self.owed -= steps as f64;
        steps
    }

    pub(crate) fn time_to_next(&self) -> Duration {
        Duration::from_secs_f64((1.0 - self.owed).max(0.0) / self.speed.per_second() as f64).max(FRAME)
    }
}
