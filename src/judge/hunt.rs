//! Looking for an input that a program gets wrong, and making it small.

use std::io;
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::check::check;
use super::mistakes::{Mistake, diagnose};
use super::program::{Exit, Run};
use super::shrink::{clear_ends, simpler};
use super::verdict::{Ruling, Verdict};
use crate::map::generate::{Dice, Style, generate};
use crate::map::{Map, MapFile, Rules, Size};

const JUDGE_SIZE: Size = Size::new(100, 100);
const JUDGE_MV: u32 = 65_536;
/// Shrinking stops here, with the best that it has.
const SHRINK_TIME: Duration = Duration::from_secs(20);
/// The most cells in one run's worth of candidates.
const BATCH_CELLS: usize = 30_000;

/// One file of random maps.
struct Round {
    cases: usize,
    longest_side: usize,
}

const fn round(cases: usize, longest_side: usize) -> Round {
    Round { cases, longest_side }
}

const ROUNDS: [Round; 8] = [
    round(1, 2),
    round(400, 3),
    round(1500, 4),
    round(1000, 5),
    round(600, 7),
    round(200, 10),
    round(30, 25),
    round(6, 60),
];

/// The program under test, and the audience of the hunt.
pub(crate) trait Subject {
    fn run(&mut self, input: &str, time_limit: Duration) -> io::Result<Run>;
    fn progress(&mut self, tried: Tried, shrinking: Option<&[Arc<Map>]>);
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tried {
    pub runs: usize,
    pub cases: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Failure {
    Wrong,
    Presentation,
    Crash,
    Hang,
    Flood,
}

/// One run, judged.
#[derive(Clone, Debug)]
pub(crate) struct Trial {
    pub cases: Vec<Arc<Map>>,
    pub run: Run,
    /// Empty unless the program ended normally.
    pub rulings: Vec<Ruling>,
    pub failure: Option<Failure>,
}

#[derive(Debug)]
pub(crate) struct Report {
    pub tried: Tried,
    /// The smallest failing input that was found.
    pub finding: Option<Trial>,
    pub mistake: Option<Mistake>,
}

struct Hunt<'a, S> {
    subject: &'a mut S,
    tried: Tried,
    time_limit: Duration,
    slowest_pass: Duration,
    seen: Vec<Ruling>,
}

pub(crate) fn hunt(subject: &mut impl Subject, rules: Rules, seed: u64, time_limit: Duration) -> io::Result<Report> {
    let mut hunt =
        Hunt { subject, tried: Tried::default(), time_limit, slowest_pass: Duration::ZERO, seen: Vec::new() };
    let dice = &mut Dice::new(seed);
    let mut files: Vec<Vec<Arc<Map>>> = ROUNDS
        .iter()
        .map(|round| (0..round.cases).map(|_| Arc::new(corner_map(rules, round.longest_side, dice))).collect())
        .collect();
    files.extend(full_size_maps(rules, seed).into_iter().map(|map| vec![Arc::new(map)]));

    let mut found: Option<Trial> = None;
    for cases in files {
        hunt.subject.progress(hunt.tried, None);
        let trial = hunt.attempt(cases, time_limit)?;
        match trial.failure {
            None => {}
            // A wrong answer may hide behind it, and matters more.
            Some(Failure::Presentation) => found = found.or(Some(trial)),
            Some(_) => {
                found = Some(trial);
                break;
            }
        }
    }
    let finding = found.map(|trial| hunt.shrink(trial)).transpose()?;
    Ok(Report { tried: hunt.tried, finding, mistake: diagnose(&hunt.seen) })
}

impl<S: Subject> Hunt<'_, S> {
    fn attempt(&mut self, cases: Vec<Arc<Map>>, time_limit: Duration) -> io::Result<Trial> {
        let run = self.subject.run(&MapFile::of(cases.iter().cloned()).to_string(), time_limit)?;
        self.tried.runs += 1;
        self.tried.cases += cases.len();
        let rulings = if run.exit == Exit::Normal { check(&cases, &run.output) } else { Vec::new() };
        let failure = match run.exit {
            Exit::Crash(_) => Some(Failure::Crash),
            Exit::Hang => Some(Failure::Hang),
            Exit::Flood => Some(Failure::Flood),
            Exit::Normal if rulings.iter().any(|ruling| ruling.fault().is_some()) => Some(Failure::Wrong),
            Exit::Normal => {
                rulings.iter().any(|ruling| ruling.verdict != Verdict::Accepted).then_some(Failure::Presentation)
            }
        };
        if run.exit == Exit::Normal {
            self.slowest_pass = self.slowest_pass.max(run.took);
        }
        self.seen.extend(rulings.iter().cloned());
        Ok(Trial { cases, run, rulings, failure })
    }

    /// A wrong answer that one case shows by itself can be shrunk with every candidate in the same run, which
    /// matters for a program that is slow to start. `None` when the fault is not of that kind.
    fn shrink_in_batches(&mut self, first: &Trial, began: Instant) -> io::Result<Option<Trial>> {
        let smallest_wrong = |trial: &Trial| {
            let wrong = trial.rulings.iter().filter(|ruling| ruling.fault().is_some());
            wrong.map(|ruling| Arc::clone(&ruling.map)).min_by_key(|map| map.size().area())
        };
        let Some(mut map) = smallest_wrong(first) else { return Ok(None) };
        while began.elapsed() < SHRINK_TIME / 2 {
            let case = [Arc::clone(&map)];
            self.subject.progress(self.tried, Some(&case));
            let batch: Vec<Arc<Map>> = simpler(&case).flatten().take(1 + BATCH_CELLS / map.size().area()).collect();
            if batch.is_empty() {
                break;
            }
            let Some(simpler) = smallest_wrong(&self.attempt(batch, self.time_limit)?) else { break };
            map = simpler;
        }
        // A large map had room for only its boldest candidates, and is better shrunk one at a time.
        let is_thorough = map.size().area().pow(2) < BATCH_CELLS;
        let alone = self.attempt(vec![map], self.time_limit)?;
        Ok(Some(alone).filter(|alone| is_thorough && alone.failure == first.failure))
    }

    fn shrink(&mut self, first: Trial) -> io::Result<Trial> {
        let began = Instant::now();
        // Waiting out the whole limit on every try would leave time for only a few.
        let is_hang = first.failure == Some(Failure::Hang);
        let patience = if is_hang {
            self.time_limit.min(Duration::from_millis(300) + 4 * self.slowest_pass)
        } else {
            self.time_limit
        };

        if let Some(smallest) = self.shrink_in_batches(&first, began)? {
            return Ok(smallest);
        }
        let mut best = first.clone();
        'shrinking: loop {
            self.subject.progress(self.tried, Some(&best.cases));
            let cases = best.cases.clone();
            for candidate in simpler(&cases).take_while(|_| began.elapsed() < SHRINK_TIME) {
                let trial = self.attempt(candidate, patience)?;
                if trial.failure == first.failure {
                    best = trial;
                    continue 'shrinking;
                }
            }
            break;
        }
        if patience < self.time_limit && best.cases != first.cases {
            best = self.attempt(best.cases, self.time_limit)?;
        }
        Ok(if best.failure == first.failure { best } else { first })
    }
}

/// A small legal map, crowded with whatever the rules treat specially.
fn corner_map(rules: Rules, side: usize, dice: &mut Dice) -> Map {
    let size = Size::new(2 + dice.below(side - 1), 2 + dice.below(side - 1));
    let palettes: [&[u8]; 4] = match rules {
        Rules::Chess => [b"....TTRR#EP", b"..TRR", b".....PP#E", b"..........TTTRRR##EP"],
        Rules::Princess | Rules::Grid => [b"......XX123456789", b"..19", b"...X", b"....X1122"],
    };
    let palette = dice.pick(&palettes);
    let mv = if dice.percent(5) { JUDGE_MV } else { dice.below(3 * (size.rows + size.cols) / 2) as u32 };
    let mut map = Map::blank(rules, size, mv);
    if rules == Rules::Chess {
        map.move_start(size.cell(dice.below(size.area())));
    }
    size.cells().for_each(|cell| map.paint(cell, dice.pick(palette)));
    clear_ends(&mut map);
    map
}

/// The judge's limits, in every style, and its worst cases.
fn full_size_maps(rules: Rules, seed: u64) -> Vec<Map> {
    let thin = [Size::new(2, JUDGE_SIZE.cols), Size::new(JUDGE_SIZE.rows, 2)].map(|size| (size, Style::Random));
    let shapes = thin.into_iter().chain(Style::all_for(rules).map(|style| (JUDGE_SIZE, style)));
    let mut maps = vec![Map::blank(rules, JUDGE_SIZE, JUDGE_MV)];
    for map in shapes.filter_map(|(size, style)| generate(rules, size, style, seed).ok()) {
        if rules == Rules::Chess {
            let mut tireless = map.clone();
            tireless.set_mv(JUDGE_MV);
            maps.push(tireless);
        }
        maps.push(map);
    }
    if rules == Rules::Princess {
        // The longest answer: one winding corridor, all monsters.
        let mut snake = Map::blank(rules, JUDGE_SIZE, 0);
        for cell in JUDGE_SIZE.cells() {
            let door = if cell.row % 4 == 1 { JUDGE_SIZE.cols - 1 } else { 0 };
            let is_wall = cell.row % 2 == 1 && cell.col != door && cell.row + 1 < JUDGE_SIZE.rows;
            snake.paint(cell, if is_wall { b'X' } else { b'9' });
        }
        clear_ends(&mut snake);
        maps.push(snake);
    }
    maps
}
