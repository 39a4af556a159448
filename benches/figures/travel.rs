//! Stepping, seeking and drawing, through the app itself.

use std::sync::Arc;
use std::time::Duration;

use ratatui::layout::Size;

use crate::app::action::Action;
use crate::app::input::Key;
use crate::app::{App, Setup};
use crate::map::document::{Document, Origin};
use crate::map::{Dice, Map, MapFile, Move};
use crate::processes::{cpp, input, race, solve};
use crate::rules::Direction;
use crate::search::{Algorithm, Search};
use crate::ui::{Depth, Theme, frame};
use crate::words::grouped;
use crate::{best_in_turns, best_of, peak_megabytes, random_map, row, time};

pub const THEME: Theme = Theme { depth: Depth::Truecolor, ascii: false, light: false };
const FRAME: Duration = Duration::from_micros(16_667);

pub fn open(map: Arc<Map>) -> App {
    let document = Document::new(Origin::Unsaved("bench".to_owned()), MapFile::of([map]), Default::default());
    App::new(document, &Setup::default(), Size::new(200, 60))
}

pub fn of_frame(took: Duration) -> String {
    format!("{:.0}% of a 60 Hz frame", 100.0 * took.div_duration_f64(FRAME))
}

pub fn wait(app: &mut App, action: Action) {
    app.update(action);
    while app.player().runs.is_busy() {
        app.work();
    }
}

pub fn press_and_draw(app: &mut App, key: Key) -> Duration {
    time(|| {
        wait(app, Action::Key(key));
        frame(app, THEME)
    })
}

pub fn measure() {
    let map = random_map(1000, 1);
    let steps = Search::new(&map, Algorithm::Spfa, Direction::Forward).unwrap().run(u64::MAX);
    println!("SPFA on a random 1000x1000 Princess map, {} steps, on a 200x60 screen", grouped(steps));
    let Some(peer) = cpp("spfa") else { return };
    let (mut programs, file) = ([solve(&["--algo", "spfa"]), peer], input("one.txt", [map.clone()]));
    let [ours, theirs, counted] = best_in_turns(9, || {
        let [ours, theirs] = race(&mut programs, &file, 1);
        [ours, theirs, press_and_draw(&mut open(map.clone()), Key::End)]
    });
    let of_run = |took: Duration| format!("1/{:.0} of the C++ time", theirs.div_duration_f64(took));
    let as_fast = |took: Duration| format!("{:.2} times as fast", theirs.div_duration_f64(took));
    row("C++ -O2, std::queue, as a whole process", theirs, "");
    row("solve --algo spfa, as a whole process", ours, as_fast(ours));
    let first = best_of(3, || frame(&open(map.clone()), THEME));
    row("the first frame", first, of_frame(first));
    row("End, the first time: the run with checkpoints", counted, as_fast(counted));

    let mut app = open(map);
    press_and_draw(&mut app, Key::End);
    let dice = &mut Dice::new(1);
    let (mut seeks, mut moves) = (Vec::new(), Vec::new());
    for _ in 0..200 {
        let step = dice.below(steps as usize) as u64;
        seeks.push(time(|| wait(&mut app, Action::Go(step))));
        assert_eq!(app.player().position(), step);
        moves.extend(
            [Move::LEFT, Move::LEFT, Move::RIGHT, Move::RIGHT, Move::RIGHT]
                .map(|side| press_and_draw(&mut app, Key::Arrow(side))),
        );
    }
    seeks.sort();
    moves.sort();
    for (label, at) in [("a jump, median of 200", seeks.len() / 2), ("a jump, worst", seeks.len() - 1)] {
        row(label, seeks[at], of_run(seeks[at]));
    }
    for (label, at) in
        [("a step and its redraw, median of 1,000", moves.len() / 2), ("a step and its redraw, worst", moves.len() - 1)]
    {
        row(label, moves[at], of_frame(moves[at]));
    }
    if let Some(peak) = peak_megabytes() {
        println!("  {:46}{peak:10.0} MB", "peak memory");
    }

    let slowest_frame = |app: &mut App| {
        let frames = "2zzzzzzzzzzzzzzzz".chars().map(|key| {
            app.update(Action::Key(Key::Char(key)));
            best_of(3, || frame(app, THEME))
        });
        frames.max().unwrap()
    };
    let mut small = open(random_map(200, 1));
    press_and_draw(&mut small, Key::End);
    let (large, small) = (slowest_frame(&mut app), slowest_frame(&mut small));
    row(
        "a frame at its slowest zoom",
        large,
        format!("{}; {:.1} times a 200x200 map's", of_frame(large), large.div_duration_f64(small)),
    );
}
