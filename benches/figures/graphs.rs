//! Large graphs: solving them beside a contestant's C++, and stepping through them in the list.

use std::sync::Arc;
use std::time::Duration;

use crate::app::action::Action;
use crate::app::input::Key;
use crate::map::generate::{Style, generate};
use crate::map::{Dice, Map, Move, Rules, Size};
use crate::processes::{cpp, input, megabytes, race, solve};
use crate::travel::{of_frame, open, press_and_draw, wait};
use crate::{best_in_turns, row};

const LARGE: Size = Size::new(1_000_000, 5_000_000);
const MIDDLING: Size = Size::new(100_000, 500_000);

fn graph(size: Size, style: Style) -> Arc<Map> {
    Arc::new(generate(Rules::Graph, size, style, 1).unwrap())
}

pub fn solving() {
    println!("\nGraphs of 1,000,000 nodes and 5,000,000 edges, as a whole process");
    for (style, costs, algorithm) in [(Style::Random, "positive", "dijkstra"), (Style::Negative, "negative", "spfa")] {
        let (Some(mut usual), Some(mut tuned)) = (cpp("graph"), cpp("tuned")) else { break };
        usual.arg(algorithm);
        // Any argument makes the tuned program run SPFA.
        if style == Style::Negative {
            tuned.arg(algorithm);
        }
        let file = input("one.txt", [graph(LARGE, style)]);
        let [ours, usual, tuned] = race(&mut [solve(&[]), usual, tuned], &file, 9);
        row(&format!("solve, {costs} costs"), ours, format!("{:.0} MB", megabytes("solve", &[&file])));
        for (peer, theirs) in [("usual", usual), ("tuned", tuned)] {
            let ratio = theirs.div_duration_f64(ours);
            row(&format!("{peer} C++ -O2, {algorithm}"), theirs, format!("{ratio:.1} times as long"));
        }
    }

    println!("\nGraphs of 100,000 nodes and 500,000 edges, some negative, as a whole process");
    let files = [("one.txt", Style::Negative), ("many.txt", Style::Cycle)];
    let files = files.map(|(name, style)| input(name, [graph(MIDDLING, style)]));
    let [without, with] = best_in_turns(9, || files.each_ref().map(|file| race(&mut [solve(&[])], file, 1)[0]));
    row("solve, no negative cycle", without, "");
    row("solve, one planted", with, format!("{:.1} times as long", with.div_duration_f64(without)));
}

pub fn stepping() {
    println!("\nSPFA on the large graph with negative costs, in the list, each key with its redraw");
    let (mut app, dice) = (open(graph(LARGE, Style::Negative)), &mut Dice::new(1));
    let end = press_and_draw(&mut app, Key::End);
    let steps = app.player().position();
    row(&format!("End, the first time: {steps} steps"), end, "");
    let (mut jumps, mut moves): (Vec<Duration>, Vec<Duration>) = Default::default();
    for _ in 0..100 {
        format!(":{}", dice.below(steps as usize)).chars().for_each(|key| wait(&mut app, Action::Key(Key::Char(key))));
        jumps.push(press_and_draw(&mut app, Key::Enter));
        moves.extend([Move::RIGHT, Move::RIGHT, Move::LEFT].map(|way| press_and_draw(&mut app, Key::Arrow(way))));
    }
    for (name, times) in [("jump", &mut jumps), ("step", &mut moves)] {
        times.sort();
        for (which, took) in [("median", times[times.len() / 2]), ("worst", times[times.len() - 1])] {
            let remark = format!("1/{:.0} of End, {}", end.div_duration_f64(took), of_frame(took));
            row(&format!("a {name}, {which} of {}", times.len()), took, remark);
        }
    }
    crate::peak_megabytes().inspect(|peak| println!("  {:46}{peak:10.0} MB", "peak memory"));
}
