//! Editing, saving, opening and reloading, with the test standing in for the disk.

use super::*;
use crate::app::effect::{DiskError, Draft, Listing, Overwrite, Purpose, SaveError};
use crate::app::layout::Layout;

fn reload(text: &str) -> Action {
    let result = MapFile::read(text).map_err(|error| DiskError::NotAMap { name: "map.txt".into(), error });
    Action::Disk(DiskReply::Loaded { path: "map.txt".into(), purpose: Purpose::Reload, result })
}

fn save(path: &str, text: &str, overwrite: Overwrite) -> Option<Effect> {
    Some(Effect::Save { path: path.into(), bytes: text.into(), overwrite })
}

#[test]
fn the_answer_follows_the_brush_and_stepping_starts_afresh() {
    let mut user = open("1\n2 3 3\nY..\n...");
    user.press("End Home e")
        .sees("BFS is right too")
        .press("Down t Up Right*2 T")
        .sees("BFS FAILS")
        .sees("BFS misses (1,2)");
    user.press("u").sees("right too").press("U Esc").sees("step 0 of 20");
}

#[test]
fn ctrl_z_undoes_and_ctrl_v_says_how_to_paste_even_over_a_dialog() {
    let mut user = open("1\n2 3 3\nY..\n...");
    user.press("e Down t Up Right*2 T").sees("BFS FAILS").press("Ctrl-Z").sees("right too");
    user.press("Ctrl-V").sees("To paste").press("Left").lacks("To paste");
    user.press("a Ctrl-V").sees("To paste");
}

#[test]
fn a_drag_paints_every_cell_on_its_way_and_is_one_undo() {
    let mut user = open("1 8\n........");
    let area = Layout::of(&user.press("e").app).unwrap().panes[0].grid().viewport.area;
    let at = |col: u16| Position::new(area.x + col * area.width.div_ceil(8), area.y);
    for mouse in [Mouse::Press(at(1)), Mouse::Drag(at(2)), Mouse::Drag(at(6)), Mouse::Release] {
        user.act(Action::Mouse(mouse));
    }
    assert_eq!(user.app.map().grid().unwrap().ascii(), b".XXXXXX.");
    assert!(!user.press("u").app.document().is_edited());
}

#[test]
fn saving_keeps_the_rest_of_the_file() {
    let mut user = open("// keep me\ntitle: One\n1 2\n..\n2 2\n..\n..\n");
    user.press("] e Right 7 d 2 x 3 Enter s");
    assert_eq!(
        user.effects.pop(),
        save("map.txt", "// keep me\ntitle: One\n1 2\n..\n2 3\n.7.\n...\n", Overwrite::IfUnchanged)
    );
}

#[test]
fn a_built_in_map_is_saved_as_judge_input_under_a_new_name() {
    let mut user = open("bfs-trap");
    user.press("e m 7 Enter s Enter");
    assert_eq!(user.effects.pop(), save("my-bfs-trap.txt", "1\n2 3 7\nY.T\nT..\n", Overwrite::Never));
    user.disk(DiskReply::Saved { path: "my-bfs-trap.txt".into(), result: Err(SaveError::Exists) })
        .sees("Replace it?")
        .press("y");
    assert_eq!(user.effects.pop(), save("my-bfs-trap.txt", "1\n2 3 7\nY.T\nT..\n", Overwrite::Always));
    user.disk(DiskReply::Saved {
        path: "my-bfs-trap.txt".into(),
        result: Err(SaveError::Failed(std::io::ErrorKind::StorageFull.into())),
    })
    .sees("no space left");
    assert!(user.app.document().is_edited());
}

#[test]
fn unsaved_edits_survive_everything_but_a_yes() {
    let mut user = open("1 3\n...");
    user.press("e Right 5 Esc q")
        .sees("lose your edits")
        .press("n o Enter")
        .sees("lose your edits")
        .press("n t Enter Esc");
    user.act(reload("1 3\n.X.")).sees("unsaved edits are kept").press("e s");
    assert_eq!(user.effects.pop(), save("map.txt", "1 3\n.5.", Overwrite::Never));
    assert!(!user.effects.contains(&Effect::Quit));
    assert_eq!(user.press("q y").effects.pop(), Some(Effect::Quit));
}

#[test]
fn a_broken_file_keeps_the_last_good_map_until_it_is_mended() {
    let mut user = open("1 3\n...");
    user.press("End").act(reload("1 3\n.?.")).sees("line 2, column 2").sees("^");
    assert_eq!(user.app.map().grid().unwrap().ascii(), b"...");
    user.act(reload("1 3\n.4.")).sees("RELOADED").press("h").sees("takes 6 seconds");
}

#[test]
fn a_reload_closes_a_menu_about_a_cell_that_is_gone() {
    open("1 3\n...").press("l l w").sees("Why (0,2)?").act(reload("1 1\n.")).sees("RELOADED");
}

#[test]
fn the_picker_filters_browses_and_generates() {
    let mut user = open("marsh");
    let listing =
        Listing { folder: "/maps".into(), folders: vec!["/maps/old".into()], files: vec!["/maps/mine.txt".into()] };
    user.press("o").disk(DiskReply::Listed(Ok(listing))).press("m i n e Enter");
    assert_eq!(user.effects.pop(), Some(Effect::Load { path: "/maps/mine.txt".into(), purpose: Purpose::Open }));
    user.press("Backspace*4 n o - w").sees("Traps block every path").press("Enter").sees("No path through");
    user.press("o k i l l Enter 3 x 3 Enter")
        .sees("at least 5x5")
        .press("Backspace*3 9 x 9 Enter")
        .sees("spfa-killer, seed 1");
}

#[test]
fn a_paste_is_a_map_except_in_a_prompt() {
    let paste = |text: &str| Action::Paste(text.to_owned());
    let mut user = open("1 3\n...");
    user.press("e Right 5").act(paste("title: Forest\rmv: 3\rY.T\rT..")).sees("lose your edits").press("n");
    user.act(paste("2 2\n..\n.?")).sees("pasted text: line 3, column 2").press("Esc");
    assert_eq!(user.app.map().grid().unwrap().ascii(), b".5.");
    user.act(paste("title: Forest\rmv: 3\rY.T\rT..")).press("y").sees("Forest").sees("Brushes");
    user.press("s").act(paste("my map.txt\n")).sees("my map.txt");
    assert!(user.effects.iter().all(|effect| *effect == Effect::FindDraft));
    user.press("Esc Esc o").act(paste("dungeon")).press("Enter").sees("The dungeon");
}

#[test]
fn hurried_keys_write_nothing_and_lose_nothing() {
    for text in ["s", "es", "eSample\nOutput\n", "l5aname\ny", "el5qy", "el5qyqy"] {
        let mut user = open("1 3\n...");
        text.chars().for_each(|c| _ = user.act(Action::BurstKey(if c == '\n' { Key::Enter } else { Key::Char(c) })));
        assert_eq!(user.effects, [], "{text}");
    }
}

#[test]
fn undo_outlasts_the_editor_and_keeps_to_its_case() {
    let mut user = open("1 3\n...\n1 2\n..");
    user.press("e Right 5 Esc ] e u").sees("nothing to undo").press("Esc [ e u");
    assert!(!user.app.document().is_edited());
    assert_eq!(user.press("Esc e U").app.map().grid().unwrap().ascii(), b".5.");
}

#[test]
fn a_moving_ai_map_is_never_replaced_whatever_its_name() {
    let mut user = open("type octile\nheight 1\nwidth 3\nmap\n...\n");
    user.press("e Right 5 s").sees("my-map.txt").press("m a p . t x t Enter").sees("cannot hold the edit");
    assert_eq!(user.effects.pop(), None);
}

#[test]
fn a_restored_draft_is_unsaved_and_asks_before_it_replaces_a_newer_file() {
    for (is_overtaken, overwrite) in [(false, Overwrite::IfUnchanged), (true, Overwrite::Never)] {
        let draft = Draft { path: "draft".into(), file: MapFile::read("1 1\n.\n1 2\n.7\n").unwrap(), is_overtaken };
        let mut user = open("1 1\n.\n1 2\n..\n");
        user.disk(DiskReply::DraftFound(Box::new(draft))).press("y").sees("case 2/2").sees("unsaved edits").press("s");
        assert_eq!(user.effects.pop(), save("map.txt", "1 1\n.\n1 2\n.7\n", overwrite));
    }
}

#[test]
fn capital_letters_paint_where_shift_and_an_arrow_cannot() {
    assert_eq!(open("1 4\n....").press("e L L").app.map().grid().unwrap().ascii(), b".XX.");
    assert_eq!(open("terrain: L 3 lake\n1 3\n...").press("e l L").app.map().grid().unwrap().ascii(), b".L.");
    open("marsh").press("G").sees("step 100 of").press("g").sees("step 0 of");
}
