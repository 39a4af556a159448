//! The menus: lessons, algorithms, breakpoints, and a cell's offers.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::list;
use crate::app::App;
use crate::app::dialog::Menu;
use crate::app::layout::DialogLayout;
use crate::search::{Algorithm, Breakpoint, Direction, History, Outcome};
use crate::teach::{Remark, Tone, narrate, why};
use crate::ui::pen::{Pen, row};
use crate::words::{count, grouped};

pub(crate) fn draw(pen: &mut Pen<'_>, app: &App, areas: &DialogLayout, menu: &Menu, selected: usize) {
    let rules = app.map().rules();
    let (title, lead) = match menu {
        Menu::Lessons(_) => ("Lessons", "From BFS to SPFA and Dijkstra, in about fifteen minutes."),
        Menu::Algorithms => ("Side by side", "Choose up to three algorithms."),
        Menu::Breakpoints(_) => ("Breakpoints", "Play stops, and [n] and [N] jump, when:"),
        Menu::Why(histories) => return offers(pen, app, areas, histories, selected),
    };
    pen.panel(areas.frame, title);
    pen.line(row(areas.above, 0), pen.prose(lead));
    let tick = |on: bool| Span::raw(if on { "[✓] " } else { "[ ] " });
    list(pen, areas.list, menu.len(rules), selected, |pen, at| match menu {
        Menu::Lessons(lessons) => {
            vec![
                Span::raw(format!("{}  {:44}", at + 1, lessons[at].title)),
                Span::styled(lessons[at].name.clone(), pen.theme.aside()),
            ]
        }
        Menu::Algorithms => (Algorithm::all_for(rules).nth(at).into_iter())
            .flat_map(|algorithm| {
                [
                    tick(app.stage.algorithms().contains(&algorithm)),
                    Span::raw(format!("{:10}{}", algorithm.title(), gist(algorithm))),
                ]
            })
            .collect(),
        Menu::Breakpoints(offered) => {
            vec![tick(app.breakpoints.contains(&offered[at])), Span::raw(condition(app, offered[at]))]
        }
        Menu::Why(_) => Vec::new(),
    });
}

fn gist(algorithm: Algorithm) -> &'static str {
    match algorithm {
        Algorithm::Bfs => "visits each cell once, right or not",
        Algorithm::Requeue => "queues every better offer",
        Algorithm::Spfa => "queues a cell unless it waits already",
        Algorithm::Dijkstra => "pops the best cell first",
        Algorithm::Dial => "does that with buckets",
        Algorithm::AStar => "leans towards the goal",
    }
}

fn condition(app: &App, breakpoint: Breakpoint) -> String {
    match breakpoint {
        Breakpoint::CellChanges(cell) => format!("the cell {cell} changes"),
        Breakpoint::Correction => "any value is corrected".to_owned(),
        Breakpoint::QueuedAgain => "any cell is queued again".to_owned(),
        Breakpoint::GoalReached if app.setup().direction == Direction::Backward => "the start takes a value".to_owned(),
        Breakpoint::GoalReached => "the goal takes a value".to_owned(),
    }
}

fn offers(pen: &mut Pen<'_>, app: &App, areas: &DialogLayout, histories: &[History], selected: usize) {
    let (map, cell) = (app.map(), histories[0].cell);
    pen.panel(areas.frame, &format!("Why {cell}? · {}", map.terrain(cell).name()));
    let name = |history: &History| {
        if app.is_comparing() { format!("{:9}", history.search().algorithm().title()) } else { String::new() }
    };
    for (at, history) in (0..).zip(histories) {
        let mut remark = match history.search() {
            run if run.is_finished() => why::conclusion(run, &app.stage.optimum, cell),
            _ if history.is_done() => Remark::new(
                Tone::Plain,
                "CUT SHORT",
                format!("These are its first {}.", count(History::MOST_OFFERS, "offer")),
            ),
            run => Remark::new(
                Tone::Pop,
                "WORKING",
                format!("Reading the run: {} so far. [Esc] cancels.", count(run.step_number(), "step")),
            ),
        };
        if app.is_comparing() {
            remark.text = format!("{}: {}", history.search().algorithm().title(), remark.text);
        }
        pen.wrapped(
            Rect { y: areas.above.y + 2 * at, height: 2, ..areas.above }.intersection(areas.above),
            vec![pen.remark(&remark)],
        );
    }
    let total: usize = histories.iter().map(|history| history.offers.len()).sum();
    let heading = if !histories.iter().all(|history| history.search().is_finished()) {
        format!("{} so far:", count(total, "offer"))
    } else if total == 0 {
        "It receives no offers.".to_owned()
    } else {
        format!("{} in the whole run:", count(total, "offer"))
    };
    pen.line(row(areas.above, areas.above.height.saturating_sub(1)), Line::styled(heading, pen.theme.strong()));
    let digits = histories
        .iter()
        .filter_map(|history| history.offers.last())
        .map(|offer| grouped(offer.step).len())
        .max()
        .unwrap_or(0);
    list(pen, areas.list, total, selected, |pen, at| {
        let mut offers = histories.iter().flat_map(|history| history.offers.iter().map(move |offer| (history, offer)));
        let Some((history, offer)) = offers.nth(at) else { return Vec::new() };
        let mark = if offer.relax.outcome == Outcome::Improved { "✓ taken  " } else { "  refused" };
        let text = format!(
            "{}step {:>digits$}  from {}  {mark}  {}",
            name(history),
            grouped(offer.step),
            offer.relax.from,
            narrate::fate(map, &offer.relax)
        );
        // Offers that are still to come are fainter.
        vec![Span::styled(text, if offer.step > app.stage.step() { pen.theme.aside() } else { Default::default() })]
    });
}
