//! What the picture promises: the tree, the numbers, and nothing cut off.

use super::*;
use crate::app::layout::Layout;
use crate::app::player::camera::Scale;
use crate::map::Cell;
use crate::ui::theme::WRONG;

fn at_the_correction() -> User {
    let mut user = open("marsh");
    user.resize(120, 36).press(": 5 2 Enter");
    user
}

#[test]
fn a_correction_breaks_the_old_link_and_the_code_shows_its_numbers() {
    let mut user = at_the_correction();
    user.sees("╌✗").sees("█").sees("cost(v) 5-3 = 2").sees("2 > 0 yes").sees("push(v) waits");
    user.sees("step 49 0 MV via (2,2)").sees("step 52 2 MV via (1,3) corrected");
    user.press("Right").lacks("╌✗").lacks("old way").press("Left").sees("╌✗");
    user.press("Left*3").lacks("step 52").sees("step 49 0 MV");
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
    let viewport = Layout::of(&user.app).unwrap().panes[0].viewport;
    let at = viewport.area.positions().find(|&at| viewport.cell_at(at) == Some(Cell::new(1, 2))).unwrap();
    assert!(matches!(viewport.scale, Scale::Tiles { height, .. } if height - viewport.scale.gap().1 == 1));
    assert_eq!(user.app.player().cursor, Some(Cell::new(1, 2)));
    assert_eq!(Some(frame(&user.app, COLOUR)[at].bg), COLOUR.fill(WRONG).bg);
}

#[test]
fn three_runs_show_their_values_and_a_large_map_opens_whole() {
    let mut user = open("marsh");
    let layout = Layout::of(&user.press("c C Down*3 Space Esc Right*52").app).unwrap();
    assert!(
        layout.panes.len() == 3
            && layout
                .panes
                .iter()
                .all(|pane| pane.viewport.shows_values() && pane.viewport.span == user.app.map().size())
    );
    let mut user = open("castle");
    let pane = Layout::of(&user.press(": 2 0 0 0 Enter").app).unwrap().panes[0];
    let lens = pane.lens.unwrap();
    assert!(pane.viewport.span == user.app.map().size() && lens.shows_values());
    assert!(lens.area.positions().any(|at| lens.cell_at(at) == Some(user.app.focus())));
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
    user.press("a Up*3 End j l l w").sees("in step 8 BFS drops the offer").sees("of 1 MV at (1,1)").sees("you");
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
    open("knight").press("T").sees("only for War Chess and the Princess");
}

#[test]
fn a_light_theme_has_light_tiles() {
    let user = at_the_correction();
    let area = Layout::of(&user.app).unwrap().panes[0].viewport.area;
    let corner = |light| frame(&user.app, Theme { light, ..COLOUR })[(area.right() - 1, area.y)].bg;
    let [ratatui::style::Color::Rgb(dark, ..), ratatui::style::Color::Rgb(light, ..)] = [false, true].map(corner)
    else {
        panic!()
    };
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
