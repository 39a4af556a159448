//! A new kind of problem that only `rules` knows of: a grid on which a move's cost depends on both of its cells.
//!
//! Nothing in `search`, `run`, `teach` or `app` was written for it, and yet it can be stepped like any other.

use std::sync::Arc;

use pathfinding::prelude::dijkstra_all;
use ratatui::layout::Size;

use super::action::Action;
use super::input::Key;
use super::{App, Setup};
use crate::map::document::{Document, Origin};
use crate::map::samples::map;
use crate::map::{Cell, Dice, Grid, MapFile, Move, ReadOptions};
use crate::rules::{MovePricing, Problem, RuleSet};
use crate::run::Runs;
use crate::search::{Algorithm, Optimum, Prepared, Search};
use crate::teach::narrate;
use crate::ui::{self, Depth, Theme};

/// A cell's number is its height. A move costs 1, and as much again as it climbs.
#[derive(Debug)]
struct Hills;

fn climb(grid: &Grid, from: Cell, to: Cell) -> u32 {
    let height = |cell: Cell| u32::from(grid.terrain(cell).cost.unwrap());
    1 + height(to).saturating_sub(height(from))
}

impl RuleSet for Hills {
    fn moves(&self, _: &Grid) -> &'static [Move] {
        &[Move::RIGHT, Move::LEFT, Move::DOWN, Move::UP]
    }

    fn move_pricing(&self) -> Option<MovePricing> {
        Some(climb)
    }
}

fn hills(rows: &str) -> Arc<Problem> {
    Arc::new(Problem::under(map(&format!("legend: numbers #=wall\n{rows}")).grid().unwrap(), &Hills))
}

fn open(problem: &Arc<Problem>) -> App {
    let file = MapFile::of([Arc::clone(problem.map())]);
    let document = Document::new(Origin::Unsaved("hills".to_owned()), file, ReadOptions::default());
    let mut app = App::new(document, &Setup::default(), Size::new(160, 40));
    app.player.runs = Runs::new(problem, &[Algorithm::Spfa]);
    app
}

/// The screen after `keys`, with every run of spaces as one.
fn after(app: &mut App, keys: &[Key]) -> String {
    for &key in keys {
        app.update(Action::Key(key));
        while app.ticket().is_some() {
            app.work();
        }
    }
    let frame = ui::frame(app, Theme { depth: Depth::Truecolor, ascii: false, light: false });
    let text: String = frame.content.iter().map(|cell| cell.symbol()).collect();
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[test]
fn it_is_stepped_rewound_compared_and_narrated() {
    // Over the top of the hill the goal costs 9 + 1, and round its foot 1 + 1.
    let problem = hills("191\n111");
    let (app, [right, left]) = (&mut open(&problem), [Move::RIGHT, Move::LEFT].map(Key::Arrow));
    let at_start = after(app, &[]);

    let climbing = after(app, &[right, right]);
    assert!(climbing.contains("The edge (0,0) → (0,1) has weight 9, so (0,0) offers 0 + 9 = 9."), "{climbing}");
    // The same edge costs 1 on the way down.
    let descending = after(app, &[right; 4]);
    assert!(descending.contains("The edge (0,1) → (0,0) has weight 1, so (0,1) offers 9 + 1 = 10"), "{descending}");
    assert_eq!(after(app, &[left; 4]), climbing);
    assert_eq!(after(app, &[Key::End, Key::Home]), at_start);

    let parted = after(app, &[Key::Char('c'), Key::Char('x')]);
    assert!(parted.contains("BFS drops the better offer of 2 to (1,1), because it has visited it"), "{parted}");
    let ended = after(app, &[Key::End]);
    assert!(ended.contains("BFS answers 11, but 3 is possible"), "{ended}");
}

#[test]
fn the_solver_and_every_exact_search_agree_with_an_oracle() {
    for seed in 0..200 {
        let dice = &mut Dice::new(seed);
        let row = |_| (0..5).map(|_| dice.pick(&['0', '1', '4', '9', '#'])).collect::<String>() + "\n";
        let rows = "5".to_owned() + &(0..4).map(row).collect::<String>()[1..];
        let problem = hills(&format!("start: 0,0\ngoal: {}\n4 5\n{rows}", ["none", "3,4"][seed as usize % 2]));
        let grid = problem.map().grid().unwrap();
        let moves = |&from: &Cell| {
            let open = grid.size().neighbours(from).filter(|&to| grid.terrain(to).cost.is_some());
            open.map(move |to| (to, i64::from(climb(grid, from, to))))
        };
        let found = dijkstra_all(&Cell::default(), moves);
        let best = |cell: Cell| if cell == Cell::default() { Some(0) } else { found.get(&cell).map(|own| own.1) };

        let optimum = Optimum::new(&problem);
        assert!(problem.nodes().map(|node| optimum.value_of(node)).eq(grid.size().cells().map(best)), "seed {seed}");
        for algorithm in Algorithm::all_for(&problem).filter(|algorithm| algorithm.is_exact()) {
            let mut search = Search::on(&Prepared::new(&problem), algorithm);
            while search.next().is_some() {
                assert!(!narrate::step(&search).text.is_empty());
            }
            let mut asked = grid.size().cells().filter(|&cell| grid.goal().is_none_or(|goal| goal == cell));
            assert!(asked.all(|cell| search.value(cell) == best(cell)), "seed {seed}, {algorithm:?}");
        }
    }
}
