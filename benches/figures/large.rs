//! How long a key waits on the largest map, while a thread runs the jobs as the terminal's does.

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use crate::app::App;
use crate::app::action::Action;
use crate::app::input::Key;
use crate::map::Move;
use crate::processes::{input, race, solve};
use crate::run::Ticket;
use crate::travel::{THEME, open};
use crate::ui::frame;
use crate::{peak_megabytes, random_map, row, time};

/// Each is pressed, and then the jobs are given a second. `>` and `v` are arrows, `$` is End, and `~` is Esc.
const KEYS: &str = ">>d>2$~w~aaaa~$4~1e>v9>8>7u~c~d";

pub fn measure() {
    println!("\nKeys on a random 4096x4096 Princess map, each with its redraw");
    let map = random_map(4096, 1);
    let [one_solve] = race(&mut [solve(&[])], &input("one.txt", [map.clone()]), 3);
    let of_solve = |took: Duration| format!("1/{:.1} of one solve", one_solve.div_duration_f64(took));
    row("wayfront solve, as a whole process", one_solve, "");

    let (job, is_over) = (Mutex::new(None::<Ticket>), AtomicBool::new(false));
    let act = |app: &mut App, action: Action| {
        time(|| {
            app.update(action);
            *job.lock().unwrap() = app.ticket();
            frame(app, THEME)
        })
    };
    thread::scope(|scope| {
        scope.spawn(|| {
            while !is_over.load(Ordering::Relaxed) {
                let ticket = job.lock().unwrap().clone();
                if !ticket.is_some_and(|ticket| ticket.work()) {
                    thread::sleep(Duration::from_millis(1));
                }
            }
        });
        let mut app = open(map);
        let flurry = ("d".repeat(30) + "?").chars().map(|key| act(&mut app, Action::Key(Key::Char(key)))).sum();
        row("thirty `d`s and a `?`", flurry, of_solve(flurry));
        let mut worst = (Duration::ZERO, ' ');
        for name in "~".chars().chain(KEYS.chars()) {
            let named =
                [('>', Key::Arrow(Move::RIGHT)), ('v', Key::Arrow(Move::DOWN)), ('$', Key::End), ('~', Key::Esc)];
            let key = named.into_iter().find(|&(own, _)| own == name).map_or(Key::Char(name), |(_, key)| key);
            worst = worst.max((act(&mut app, Action::Key(key)), name));
            let pressed = Instant::now();
            while pressed.elapsed() < Duration::from_secs(if name == '$' { 8 } else { 1 }) && app.ticket().is_some() {
                thread::sleep(Duration::from_millis(80));
                worst = worst.max((act(&mut app, Action::Work), name));
            }
        }
        row(&format!("the longest wait, at `{}`", worst.1), worst.0, of_solve(worst.0));
        is_over.store(true, Ordering::Relaxed);
    });
    peak_megabytes().inspect(|peak| println!("  {:46}{peak:10.0} MB", "peak memory"));
}
