//! The top of the screen: what is on show, the views and the algorithm. It takes one row where all of that fits.

use ratatui::layout::Rect;

use crate::app::{App, Mode, View};
use crate::map::{Moves, World};
use crate::rules::Direction;
use crate::teach::{AlgorithmWords, layers};
use crate::words::{t, width};

/// Around a view's title: its number, and spaces.
const TAB_TRIMMINGS: u16 = 4;
/// Between two parts of the row.
const GAP: u16 = 2;
/// A chip has a space on each side of its words.
const CHIP_TRIMMINGS: u16 = 2;

#[derive(Clone, Debug, Default)]
pub(crate) struct TitleBar {
    pub name: String,
    /// What follows the name, each fact after a dot.
    pub facts: String,
    /// The algorithms, or that this is the editor.
    pub badge: String,
    pub title_area: Rect,
    pub badge_area: Rect,
    pub tabs: Rect,
}

fn tab_width(view: View) -> u16 {
    width(&view.title()) + TAB_TRIMMINGS
}

impl TitleBar {
    /// Lays out the title bar in `rows`. The second row stays blank if it is not needed.
    pub(super) fn new(app: &App, rows: Rect) -> Self {
        let (name, facts, badge) = (name(app), facts(app), badge(app));
        let first = Rect { height: rows.height.min(1), ..rows };
        let [rest, badge_area] = super::split_right(first, (width(&badge) + CHIP_TRIMMINGS).min(first.width));
        let rest = Rect { width: rest.width.saturating_sub(GAP), ..rest };
        let tabs_width: u16 = View::ALL.into_iter().map(tab_width).sum();
        let is_editing = matches!(app.mode, Mode::Edit(_));
        let [title_area, tabs] = match width(&name).saturating_add(width(&facts) + GAP + tabs_width) {
            needed if needed <= rest.width && !is_editing => super::split_right(rest, tabs_width),
            _ => [rest, Rect { y: first.bottom(), height: rows.height - first.height, ..rows }],
        };
        Self { name, facts, badge, title_area, badge_area, tabs }
    }

    pub(crate) fn tab(&self, view: View) -> Rect {
        let before: u16 = View::ALL.into_iter().take_while(|&earlier| earlier != view).map(tab_width).sum();
        Rect { x: self.tabs.x + before, width: tab_width(view), ..self.tabs }.intersection(self.tabs)
    }
}

fn name(app: &App) -> String {
    match (app.map().shown_title(), &app.mode) {
        (Some(title), _) => title.to_owned(),
        (None, Mode::Lesson(course)) => course.page().map_name.clone(),
        (None, _) => app.document.name(),
    }
}

fn facts(app: &App) -> String {
    let (map, document) = (app.map(), &app.document);
    let mut facts = match map.world() {
        World::Graph(_) => vec![map.world().size_in_words()],
        World::Grid(grid) => {
            let mut facts = if grid.has_layers() { layers::facts(grid) } else { vec![grid.rules().title()] };
            facts.extend(grid.mv().map(|mv| t!("fact-mv", mv)));
            if grid.moves() != Moves::Four {
                facts.push(t!("fact-moves", moves = grid.moves()));
            }
            facts
        }
    };
    if app.problem().is_textbook() {
        facts.push(t!("fact-textbook"));
    }
    if !matches!(app.mode, Mode::Lesson(_)) {
        let (case, cases) = (document.case + 1, document.case_count());
        if cases > 1 {
            facts.push(t!("fact-case", case, cases));
        }
        if document.is_edited() {
            facts.push(t!("fact-edited"));
        }
    }
    facts.iter().map(|fact| format!(" · {fact}")).collect()
}

fn badge(app: &App) -> String {
    let titles = app.player.runs.algorithms().into_iter().map(|algorithm| algorithm.title());
    let names = titles.reduce(|left, right| t!("versus", left, right)).unwrap_or_default();
    match (&app.mode, app.problem().direction()) {
        (Mode::Edit(_), _) => t!("editor-badge"),
        (_, Direction::Backward) => t!("backward-badge", names),
        _ => names,
    }
}
