//! What the picture promises: the tree, the numbers, and nothing cut off.

use ratatui::layout::Rect;
use ratatui::style::Color;

use super::*;
use crate::app::layout::Layout;
use crate::app::player::camera::Scale;
use crate::map::Cell;
use crate::ui::theme::WRONG;

fn at_the_correction() -> User {
    let mut user = open("marsh");
    user.resize(120, 30).press(": 5 2 Enter");
    user
}

#[test]
fn a_correction_shows_beside_its_cell_and_the_code_shows_its_numbers() {
    let mut user = at_the_correction();
    user.sees("▼ 0→2").sees("█").sees("cost(v) 5-3 = 2").sees("2 > 0 yes").sees("push(v) in_q");
    user.sees("step 49 0 MV via (2,2)").sees("step 52 2 MV via (1,3) corrected");
    user.press("Right").lacks("0→2").press("Left").sees("0→2");
    user.press("Left*3").lacks("step 52").sees("step 49 0 MV");
}

#[test]
fn the_dropped_offer_is_in_the_picture_and_a_question_does_not_give_it_away() {
    for (width, height) in [(80, 24), (120, 30), (160, 48)] {
        let mut user = open("bfs-trap");
        user.resize(width, height).press("c x").sees("1 dropped").sees("▼ 0→1").lacks("<0").lacks("▐ ");
        assert_eq!(user.screen().matches('✗').count(), 2, "one on the tile, and one in the legend");
        user.press("Esc Left p p").lacks("dropped").lacks("0→1");
    }
}

#[test]
fn the_parts_keep_apart_and_off_the_edge() {
    for (width, height) in [(80, 24), (120, 30)] {
        for (map, keys) in [("marsh", ": 5 2 Enter"), ("bfs-trap", "c x"), ("dungeon", "4 Right*7")] {
            let mut user = open(map);
            let Layout { legend, panes, .. } = Layout::of(&user.resize(width, height).press(keys).app).unwrap();
            let frame = frame(&user.app, COLOUR);
            let is_blank = |at: Position| frame[at].bg == Color::Reset && [" ", "▀"].contains(&frame[at].symbol());
            let is_margin = |at: &Position| [0, width - 1].contains(&at.x) || at.y.abs_diff(legend.y) == 1;
            assert!(frame.area.positions().filter(is_margin).all(is_blank), "{}", user.screen());
            assert!(panes.windows(2).all(|pair| pair[0].grid().room.right() + 3 <= pair[1].grid().room.x));
        }
    }
}

#[test]
fn every_sentence_of_the_small_maps_takes_two_rows_at_80_columns() {
    use crate::words::Language;
    for (map, language) in
        builtin::ALL.iter().flat_map(|map| [Language::Chinese, Language::English].map(|language| (map.name, language)))
    {
        language.make_current();
        let mut user = open(map);
        let gap = usize::from(Layout::of(&user.catch_up().app).unwrap().caption.y);
        for keys in std::iter::repeat_n("Right", if user.app.map().extent() <= 40 { 150 } else { 1 }) {
            let screen = user.screen();
            assert_eq!(screen.lines().nth(gap), Some(""), "{screen}");
            user.press(keys);
        }
    }
}

#[test]
fn nothing_in_a_right_run_is_red() {
    let is_red = |colour: Color| match colour {
        // Within 20 degrees of pure red, and not washed out.
        Color::Rgb(red, green, blue) => {
            let lead = i32::from(red) - i32::from(green.min(blue));
            red > green.max(blue) && 3 * i32::from(green.abs_diff(blue)) < lead && 3 * lead > i32::from(red)
        }
        _ => [Color::Red, Color::LightRed, Color::Indexed(167)].contains(&colour),
    };
    assert!(is_red(COLOUR.fill(WRONG).bg.unwrap()));
    for map in ["marsh", "guarded-pass", "partner-bridge", "dungeon", "forks", "no-way", "greedy-trap", "castle"] {
        let mut user = open(map);
        user.resize(120, 30);
        for keys in ["Right*52", "End", "2", "3", "5", "4 Right*7", "End", "e"] {
            user.press(keys);
            for (depth, light) in
                [Depth::Truecolor, Depth::Ansi].into_iter().flat_map(|depth| [(depth, false), (depth, true)])
            {
                let frame = frame(&user.app, Theme { depth, light, ascii: false });
                let red = frame.content.iter().find(|cell| is_red(cell.fg) || is_red(cell.bg));
                assert!(red.is_none() || user.shows("BFS FAILS"), "{map} {keys} {red:?}");
            }
        }
    }
}

#[test]
fn reach_is_one_region_and_work_is_a_count() {
    let mut user = open("marsh");
    let area = Layout::of(&user.resize(120, 30).press("End 3").app).unwrap().panes[0].grid().viewport.area;
    // From (0,1) to (0,2) and down to (1,2), across the gaps.
    let between = Rect::new(area.x + 9, area.y, 16, 7);
    let (coloured, plain) = (frame(&user.app, COLOUR), frame(&user.app, Theme { depth: Depth::None, ..COLOUR }));
    assert!(between.positions().all(|at| coloured[at].bg != Color::Reset && plain[at].symbol() == "░"));
    user.press("5").sees("×1").sees("×2");
}

#[test]
fn no_line_or_legend_entry_is_for_what_is_not_there() {
    open("bfs-trap").lacks("guarded(v)").lacks("expanding").lacks("done").press("Right").sees("expanding");
    open("marsh").sees("guarded(v)");
    open("..\n.1").lacks("no_entry");
    open("..\nX1").sees("no_entry");
    open("free-cells").sees("+0 costs nothing").lacks("costs n,");
}

#[test]
fn a_wrong_cell_stays_red_under_the_cursor() {
    let mut user = open("bfs-trap");
    user.resize(44, 14).press("a Up*3 End j l l z z");
    let viewport = Layout::of(&user.app).unwrap().panes[0].grid().viewport;
    let at = viewport.area.positions().find(|&at| viewport.cell_at(at) == Some(Cell::new(1, 2))).unwrap();
    assert!(matches!(viewport.scale, Scale::Tiles { height, .. } if height - viewport.scale.gap().1 == 1));
    assert_eq!(user.cursor(), Some(Cell::new(1, 2)));
    assert_eq!(Some(frame(&user.app, COLOUR)[at].bg), COLOUR.fill(WRONG).bg);
}

#[test]
fn three_runs_show_their_values_and_a_large_map_opens_whole() {
    let mut user = open("marsh");
    let layout = Layout::of(&user.press("c C Down Space Esc Right*52").app).unwrap();
    assert!(
        layout.panes.len() == 3
            && layout.panes.iter().all(|pane| pane.grid().viewport.shows_values()
                && pane.grid().viewport.span == user.app.map().grid().unwrap().size())
    );
    let mut user = open("castle");
    let pane = Layout::of(&user.press(": 2 0 0 0 Enter").app).unwrap().panes[0].grid();
    let lens = pane.lens.unwrap();
    assert!(pane.viewport.span == user.app.map().grid().unwrap().size() && lens.shows_values());
    assert!(lens.area.positions().any(|at| lens.cell_at(at) == Some(user.cell_of(user.app.focus()))));
}

#[test]
fn presenting_leaves_the_map_the_queue_and_the_sentence() {
    let mut user = open("marsh");
    user.press("f PageDown*2 PageUp").sees("POP").sees("Queue").lacks("while").lacks("wayfront").lacks("step 1");
    user.press("Esc").sees("step 1 of").press("f f").sees("while");
}

#[test]
fn why_names_the_dropped_offer_and_goes_there() {
    let mut user = open("bfs-trap");
    user.press("a Up*3 End j l l w").sees("in step 8 BFS drops the offer").sees("of 1 MV at (1,1)").sees("Y");
    user.press("Enter").sees("step 8 of").sees("DROPPED");
    user.press("k w").lacks("drops the offer");
}

#[test]
fn the_textbook_shows_its_own_code_and_array() {
    let mut user = open("marsh");
    user.press("T").sees("`visited` holds the MV left").sees("q.front()").press("End").sees("25 pops");
    user.press("T End").sees("23 pops").lacks("q.front()");
    let mut user = open("..\nX2");
    user.resize(120, 36).press("T End").sees("M[0] (1,1) t=2 next=-1").sees("M[2] (0,0) t=4 next=1");
    user.press("4 Right").sees("▶ M[1] (0,1)").sees("walking order").press("T").sees("SPFA").lacks("backward");
    open("knight").press("T").sees("u.d = dist[u.x][u.y];").press("T").lacks("u.d");
    open("diagonals")
        .press("a Up*2 Enter T")
        .sees("q.top()")
        .press("a Down*3 Enter")
        .lacks("q.top()")
        .press("T T")
        .sees("SPFA");
}

#[test]
fn a_light_theme_has_light_tiles() {
    let user = at_the_correction();
    let area = Layout::of(&user.app).unwrap().panes[0].grid().viewport.area;
    let corner = |light| frame(&user.app, Theme { light, ..COLOUR })[(area.right() - 1, area.y)].bg;
    let [Color::Rgb(dark, ..), Color::Rgb(light, ..)] = [false, true].map(corner) else { panic!() };
    assert!(dark < 64 && light > 192);
}

#[test]
fn nothing_is_cut_off_at_the_usual_sizes() {
    for (map, (width, height)) in
        builtin::ALL.iter().flat_map(|map| [(80, 24), (100, 30), (120, 36)].map(|size| (map.name, size)))
    {
        let mut user = open(map);
        user.resize(width, height);
        for keys in "Right*33,2,3,5,End,4 Right*5,1 c Right*20,End,c T Right*20,T a*4 Right*30,e".split(',') {
            user.press(keys).lacks("…");
        }
    }
    let mut user = open("marsh");
    user.press("t Enter");
    while matches!(user.app.mode(), crate::app::Mode::Lesson(_)) {
        user.watch().lacks("…").press("Enter");
    }
    user.lacks("New here?");
}
