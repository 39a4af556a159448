//! Laying a small graph out, and routing its edges.

use std::fs;

use ratatui::layout::Size;

use crate::app::input::Key;
use crate::app::layout::Layout;
use crate::app::{App, Setup};
use crate::map::document::{Document, Origin};
use crate::map::{MapFile, Move};
use crate::travel::{THEME, of_frame, press_and_draw};
use crate::ui::frame;
use crate::{best_of, row};

/// Names a file to measure in place of our own graph, such as a figure from a textbook.
const OTHER_GRAPH: &str = "WAYFRONT_BENCH_GRAPH";
const WINDOW: Size = Size::new(120, 30);

pub fn measure() {
    let other = std::env::var_os(OTHER_GRAPH).map(|path| fs::read_to_string(path).unwrap());
    let text = other.as_deref().unwrap_or(include_str!("towns.txt"));
    // Each reading gives a new graph, whose drawing has not been worked out yet.
    let open = || {
        let document = Document::new(Origin::Unsaved(String::new()), MapFile::read(text).unwrap(), Default::default());
        App::new(document, &Setup::default(), WINDOW)
    };
    let mut app = open();
    assert!(!Layout::lists_graph(&app));
    println!("\nA placed graph of {}, drawn at 120x30", app.map().world().size_in_words());
    let first = best_of(9, || frame(&open(), THEME));
    row("the first frame, with layout and routing", first, of_frame(first));

    let mut steps: Vec<_> = (0..40).map(|_| press_and_draw(&mut app, Key::Arrow(Move::RIGHT))).collect();
    steps.sort();
    row("a step and its redraw, median of 40", steps[steps.len() / 2], of_frame(steps[steps.len() / 2]));
}
