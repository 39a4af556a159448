//! Running to a far breakpoint or disagreement, beside End on the same runs.

use std::sync::Arc;
use std::time::Duration;

use crate::map::{Map, MapFile};
use crate::rules::{Direction, Problem};
use crate::run::{Breakpoint, END, Finding, Runs};
use crate::search::Algorithm::{self, Bfs, Dial, Dijkstra, Spfa};
use crate::{best_in_turns, random_map, row, time};

/// Open ground with one monster near the goal, so that the runs agree until the last few steps.
fn late_monster(side: usize) -> Arc<Map> {
    let mut rows = vec![".".repeat(side); side];
    rows[side - 3].replace_range(side - 3..side - 2, "9");
    rows[side - 1].replace_range(side - 2..side - 1, "9");
    rows[side - 2].replace_range(side - 1.., "5");
    MapFile::read(format!("{side} {side}\n{}\n", rows.join("\n"))).unwrap().cases()[0].clone()
}

fn wait(runs: &mut Runs) {
    while runs.is_busy() {
        runs.ticket().unwrap().work();
        runs.collect();
    }
}

/// From the first key after the map is solved until the step is on show.
fn timed(map: &Arc<Map>, algorithms: &[Algorithm], go: impl Fn(&mut Runs)) -> (Duration, Runs) {
    let mut runs = Runs::new(&Arc::new(Problem::forward(map)), algorithms);
    wait(&mut runs);
    let took = time(|| {
        go(&mut runs);
        wait(&mut runs);
    });
    (took, runs)
}

fn against_end(label: &str, map: &Arc<Map>, algorithms: &[Algorithm], go: impl Fn(&mut Runs)) {
    let mut share = 0.0;
    let [end, scan] = best_in_turns(5, || {
        let (end, ended) = timed(map, algorithms, |runs| runs.seek(END));
        let (scan, mut runs) = timed(map, algorithms, &go);
        assert!(matches!(runs.take_finding(), Some(Finding::Break | Finding::Disagreement(_))));
        share = 100.0 * runs.step() as f64 / ended.step() as f64;
        [end, scan]
    });
    row(label, scan, format!("{:.1} times End; {share:.0}% of the way through", scan.div_duration_f64(end)));
}

pub fn measure() {
    println!("Running to a far step, best of 5");
    let (random, open) = (random_map(1000, 1), late_monster(2000));
    let to_goal = |runs: &mut Runs| runs.run_to_break(&[Breakpoint::GoalReached], Direction::Forward);
    against_end("SPFA reaches the goal, random 1000x1000", &random, &[Spfa], to_goal);
    against_end("Dijkstra reaches the goal, the same map", &random, &[Dijkstra], to_goal);
    against_end("SPFA reaches the goal, open 2000x2000", &open, &[Spfa], to_goal);
    against_end("BFS and SPFA disagree, the same map", &open, &[Bfs, Spfa], Runs::run_to_disagreement);
    against_end("BFS and Dial disagree, the same map", &open, &[Bfs, Dial], Runs::run_to_disagreement);
}
