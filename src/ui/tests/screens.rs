//! Whole screens after real keys, and what text snapshots cannot show.

use ratatui::style::Color;

use super::*;
use crate::app::keys::{self, Context};
use crate::app::request::ModeChange;
use crate::judge::check;
use crate::words::Translated;

/// One of every screen: its name, its map and the keys that lead to it.
const SCREENS: &[(&str, &str, &str)] = &[
    ("opening", "marsh", ""),
    ("chess_frontier", "marsh", "Right*13"),
    ("chess_heat", "marsh", "Right*60 2 l"),
    ("chess_reach", "marsh", "End 3"),
    ("chess_path", "marsh", "4 Right*3"),
    ("chess_work", "marsh", "End 5"),
    ("princess_frontier", "dungeon", "a*3 Right*50"),
    ("princess_heat", "dungeon", "d End 2"),
    ("princess_reach", "dungeon", "Right*40 3"),
    ("princess_path", "dungeon", "4 Right*7"),
    ("princess_work", "forks", "End 5"),
    ("no_way", "no-way", "4"),
    ("bfs_wrong", "bfs-trap", "a Up*3 End"),
    ("scrolled", "castle", ": 2 0 0 0 Enter"),
    ("zoomed_out", "castle", "End 2 z*3"),
    ("disagreement", "bfs-trap", "c x"),
    ("scoreboard", "bfs-trap", "c End"),
    ("three_walks", "detour", "c C Down Space Esc 4 End"),
    ("why", "marsh", "Right*10 w"),
    ("breakpoints", "dungeon", "b Down Space"),
    ("predict", "marsh", "Right*5 p"),
    ("lessons", "marsh", "t"),
    ("algorithms", "marsh", "a Down*2"),
    ("greedy", "detour", "a*7 Right*9"),
    ("editor", "marsh", "e Right T j R"),
    ("picker", "marsh", "o Down*2"),
    ("grid_frontier", "diagonals", "Right*40"),
    ("grid_leaps", "knight", "End"),
    ("grid_path_to_cursor", "greedy-trap", "4 h k End"),
    ("grid_many_sources", "many-sources", "End 2"),
    ("grid_editor", "free-cells", "e Right 5"),
    ("graph", "late-refund", "Right*7"),
    ("graph_list", "late-refund", "z Right*7"),
    ("graph_compared", "late-refund", "c x"),
    ("graph_cycle", "negative-cycle", "End"),
    ("layers", "locked-door", "Right*47"),
    ("layers_compared", "locked-door", "c x"),
    ("layers_of_fuel", "refuel", "End"),
    ("facings", "turns", "Right*30"),
    ("floors_walked", "two-floors", "4 Right*4"),
    ("legend", "greedy-trap", "i Down*4 2 Tab"),
    ("help", "marsh", "?"),
    ("quit_with_edits", "dungeon", "e Right . q"),
];

pub(super) fn users() -> impl Iterator<Item = (&'static str, User)> {
    SCREENS.iter().map(|&(name, map, keys)| {
        let mut user = open(map);
        user.press(keys);
        (name, user)
    })
}

#[test]
fn every_screen_is_as_approved_at_80x24_and_120x30() {
    for (name, mut user) in users() {
        let small = user.screen();
        insta::assert_snapshot!(name, format!("{small}\n{}", user.resize(120, 30).screen()));
    }
    insta::assert_snapshot!("large_fight", open("dungeon").resize(160, 48).press("4 Right*6").screen());
}

#[test]
fn every_screen_is_drawn_at_every_small_width_and_height() {
    for (name, mut user) in users() {
        let sizes = (0..=82).flat_map(|width| (0..=25).map(move |height| (width, height)));
        // A third of the pairs keeps this quick. At the least size every screen is tightest, so there none is left out.
        for (width, height) in
            sizes.filter(|(width, height)| (width + height) % 3 == 0 || *width == 44 || *height == 14)
        {
            let screen = user.resize(width, height).screen();
            assert!(
                width < 44 || height == 0 || screen.contains("too small") == (height < 14) && !screen.trim().is_empty(),
                "{name} {width}x{height}"
            );
        }
    }
}

#[test]
fn ascii_covers_every_character_that_we_draw() {
    for (name, mut user) in users() {
        for (width, height, depth) in [(80, 24, Depth::Ansi), (200, 60, Depth::None), (30, 5, Depth::Truecolor)] {
            let screen = text(&frame(&user.resize(width, height).app, Theme { depth, ascii: true, light: false }));
            assert!(screen.replace("中文", "").is_ascii(), "{name}\n{screen}");
        }
    }
}

#[test]
fn colours_keep_to_the_depth_and_a_fill_always_has_its_ink() {
    for (name, user) in users() {
        for depth in [Depth::Truecolor, Depth::Indexed, Depth::Ansi, Depth::None] {
            for cell in frame(&user.app, Theme { depth, ascii: false, light: false }).content {
                let allowed = |colour| match colour {
                    Color::Reset => true,
                    Color::Rgb(..) => depth == Depth::Truecolor,
                    Color::Indexed(_) => matches!(depth, Depth::Truecolor | Depth::Indexed),
                    _ => depth != Depth::None,
                };
                assert!(allowed(cell.fg) && allowed(cell.bg), "{name} {depth:?} {cell:?}");
                assert!(cell.bg == Color::Reset || cell.fg != Color::Reset, "{name} {depth:?} {cell:?}");
                assert!(
                    cell.fg != cell.bg || cell.bg == Color::Reset || [" ", "▀"].contains(&cell.symbol()),
                    "{name} {depth:?} {cell:?}"
                );
            }
        }
    }
}

#[test]
fn each_state_of_the_frontier_has_its_own_colour() {
    let mut user = open("second-wave");
    let area = crate::app::layout::Layout::of(&user.press("Right*33").app).unwrap().panes[0].grid().viewport.area;
    for depth in [Depth::Truecolor, Depth::Indexed, Depth::Ansi] {
        let frame = frame(&user.app, Theme { depth, ascii: false, light: false });
        // Untouched, done, queued, queued again, expanding and examined.
        let fills = [(1, 6), (1, 1), (0, 4), (0, 3), (1, 3), (1, 4)]
            .map(|(row, col)| frame[(area.x + 5 * col + 2, area.y + 2 * row + 1)].bg);
        assert_eq!(fills.iter().collect::<std::collections::HashSet<_>>().len(), 6, "{depth:?} {fills:?}");
    }
}

#[test]
fn the_examined_cell_stands_out_in_every_view_at_every_zoom() {
    let mut user = open("castle");
    user.press(": 2 0 0 1 Enter");
    let examined = COLOUR.fill(crate::ui::theme::EXAMINED).bg.unwrap();
    for keys in ["1", "2", "3", "5", "z"].repeat(5) {
        let area = crate::app::layout::Layout::of(&user.press(keys).app).unwrap().panes[0].grid().viewport.area;
        let frame = frame(&user.app, COLOUR);
        assert!(area.positions().any(|at| [frame[at].fg, frame[at].bg].contains(&examined)), "{}", user.screen());
    }
}

#[test]
fn a_fight_shows_the_hit_points_running_down() {
    let mut user = open("fight");
    user.resize(120, 30).press("4 Right*2");
    let hearts = [(); 4].map(|()| {
        ["♥ ♥", "♥ ♡", "♡ ♡"].into_iter().position({
            let screen = user.press("Right").screen();
            move |hearts| screen.contains(hearts)
        })
    });
    assert_eq!(hearts, [Some(0), Some(1), Some(2), None]);
}

#[test]
fn a_title_never_reaches_the_terminal_as_control_codes_and_is_measured_by_width() {
    let user = open(&format!("title: \u{1b}[2J\u{9b}{}\nnote: a\u{7}b\u{202e}\n2 2\n..\n..", "公主".repeat(40)));
    let screen = user.screen();
    assert!(!screen.contains(|c: char| c.is_control() && c != '\n' || c == '\u{202e}'));
    assert!(screen.lines().next().unwrap().ends_with("Princess   SPFA"), "{screen}");
}

#[test]
fn direction_overrides_are_dropped_wherever_they_stand() {
    for mark in ['\u{202e}', '\u{202b}', '\u{2067}', '\u{200f}', '\u{61c}'] {
        let mut user = open(&format!("title: a{mark}b 公{mark}\nnote: {mark}c{mark}\nterrain: M 2 d{mark}e\n.M\n.."));
        for keys in ["", "l", "w", "Esc e"] {
            assert!(!user.press(keys).sees("ab 公").screen().contains(mark), "{mark:?} {keys}");
        }
    }
}

#[test]
fn without_colour_pixels_are_explained_by_their_shades() {
    let screen = text(&frame(
        &open("castle").press(": 2 0 0 0 Enter z*2").app,
        Theme { depth: Depth::None, ascii: false, light: false },
    ));
    assert!(screen.contains("▒ reached") && screen.contains("▓ queued") && screen.contains("▒▒▒▒"), "{screen}");
}

#[test]
fn a_large_screen_ends_war_chess_with_the_judges_picture() {
    open("bfs-trap").resize(160, 48).press("End").sees("The judge's output").sees(" Y** ").sees(" *** ");
}

#[test]
fn the_docs_list_every_key() {
    let docs = include_str!("../../../docs/keys.md");
    let spoken_of = || keys::all().filter_map(|binding| Some((binding, binding.help()?)));
    for (binding, help) in spoken_of() {
        let row = format!("| `{}` | {help} |", binding.label);
        assert!(docs.contains(&row), "docs/keys.md lacks {row}");
    }
    let listed = spoken_of().filter(|(binding, _)| binding.context != Context::Graded).count();
    assert_eq!(docs.lines().filter(|line| line.starts_with("| `")).count(), listed + 1);
    assert!(keys::all().all(|binding| binding.name.is_empty() == binding.hint().or(binding.help()).is_none()));
}

#[test]
fn the_start_looks_the_same_in_a_wrong_answer_and_the_right_one() {
    let mut user = open("bfs-trap");
    let ruling = Translated::made_by(|| check(&[user.app.map().clone()], b"Y**\n**.\n").pop()).unwrap();
    let screen = frame(&user.act(Action::Enter(ModeChange::Review(Box::new(ruling)))).app, COLOUR);
    let is_label = |at: &Position| {
        at.x > 0 && at.x < 78 && (0..3).map(|x| screen[(at.x + x - 1, at.y)].symbol()).eq([" ", "Y", " "])
    };
    let fills: Vec<Color> = screen.area.positions().filter(is_label).map(|at| screen[(at.x, at.y - 1)].bg).collect();
    assert_eq!(fills[0], fills[1], "{}", text(&screen));
}
