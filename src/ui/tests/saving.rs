//! Saving changes the edited case and nothing else.

use super::*;
use crate::app::effect::Draft;
use crate::map::Cell;

fn legend(legend: &str) -> ReadOptions {
    ReadOptions { legend: legend.parse().ok(), ..ReadOptions::default() }
}

pub(super) fn open_as(name: &str, bytes: impl AsRef<[u8]>, options: ReadOptions) -> User {
    let file = MapFile::propose(bytes.as_ref(), &options).unwrap();
    let document = Document::new(Origin::File { path: name.into(), known: true }, file, options);
    User { app: App::new(document, &Setup::default(), Size::new(80, 24)), effects: Vec::new() }
}

impl User {
    /// Presses `keys`, and gives the name and the bytes that are then saved.
    #[track_caller]
    pub(super) fn saves(&mut self, keys: &str) -> (String, Vec<u8>) {
        let Some(Effect::Save { path, bytes, .. }) = self.press(keys).effects.pop() else {
            panic!("not saved:\n{}", self.screen())
        };
        self.disk(DiskReply::Saved { path: path.clone(), result: Ok(()) });
        (path.display().to_string(), bytes)
    }

    #[track_caller]
    pub(super) fn saves_text(&mut self, keys: &str) -> String {
        String::from_utf8(self.saves(keys).1).unwrap()
    }
}

#[test]
fn titles_fences_spacing_and_the_sample_output_stay_as_they_were() {
    let text = "Sample Input\r\n```\r\n  2\r\n  1 2 3\r\n  y .\r\n\r\n  // second\r\n  1 2 3\r\n  Y T\r\n```\r\nSample Output\r\nY*\r\nY*\r\n";
    let mut user = open_as("m.txt", text, ReadOptions::default());
    assert_eq!(user.saves_text("] e Right R s"), text.replace("Y T", "Y R"));
    assert_eq!(user.saves_text("d 2 x 2 Enter s"), text.replace("1 2 3\r\n  Y T", "2 2 3\r\n  Y R\r\n  . ."));
}

#[test]
fn flags_reach_no_other_case() {
    let options = ReadOptions { mv: Some(2), ..ReadOptions::default() };
    let saved = open_as("m.txt", "2\n1 2 9\nY.\n1 2 7\nYT\n", options).saves_text("e Right R s");
    assert_eq!(saved, "2\n1 2 9\nYR\n1 2 7\nYT\n");

    let text = "legend: a=floor b=wall\naab\naaa\n\nlegend: a=3 b=floor\nmoves: 8\nab\nba\n";
    let saved = open_as("m.txt", text, legend("a=floor b=5")).saves_text("e Right b s");
    assert_eq!(saved, text.replace("aab", "abb"));
}

#[test]
fn a_case_that_had_its_legend_from_above_keeps_it() {
    let mut user = open_as("m.txt", "legend: a=floor\nmoves: 8\n1 3\naaa\n1 2\naa\n", ReadOptions::default());
    assert_eq!(
        user.saves_text("e Right # s"),
        "legend: #=wall a=floor\nmoves: 8\n1 3\na#a\nlegend: a=floor\nmoves: 8\n1 2\naa\n"
    );
}

#[test]
fn a_csv_stays_a_csv_or_gets_another_name() {
    let mut user = open_as("m.csv", "\"1\",\"3\",\"1\"\n\"1\",\"12\",\"1\"\n", legend("numbers"));
    assert_eq!(user.saves_text("e Right 7 s"), "\"1\",\"7\",\"1\"\n\"1\",\"12\",\"1\"\n");
    assert_eq!(user.saves_text("d 1 x 3 Enter s"), "\"1\",\"7\",\"1\"\n");
    user.press("y s").sees("cannot hold the edit").sees("my-m.txt");
    assert!(user.effects.is_empty());
    user.press("m . c s v Enter").sees("cannot hold the edit");
    let (name, bytes) = user.saves("Enter");
    assert_eq!(
        (name.as_str(), MapFile::read(bytes).unwrap().cases()[0].grid().unwrap().starts()),
        ("my-m.txt", &[Cell::new(0, 1)][..])
    );
}

#[test]
fn a_header_or_a_size_is_added_only_where_the_edit_needs_it() {
    let saved = |text: &str, keys: &str| open_as("m.txt", text, ReadOptions::default()).saves_text(keys);
    assert_eq!(saved("S..\n..G\n", "e Right # s"), "S#.\n..G\n");
    assert_eq!(saved("1 2\n.3\n", "e 4 s"), "rules: princess\n1 2\n43\n");
    assert_eq!(saved("mv: 3\nY.\n", "e + s"), "mv: 4\nY.\n");
    assert_eq!(saved("1\n1 2 3\nYT\n", "e c s"), "1 2\n.1\n");
    assert_eq!(saved("S#\n#G\n", "e d 2 x 3 Enter s"), "S#.\n#.G\n");
    assert_eq!(
        saved("S# \n  G\n", "e d 3 x 3 Enter Right*2 Down g s"),
        "legend: #=wall space=floor S=start G=goal\n3 3\nS# \n  G\n   \n"
    );
}

#[test]
fn the_encoding_stays() {
    let utf_16 = |text: &str| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>();
    let gbk = |text: &str| encoding_rs::GBK.encode(text).0.into_owned();
    for encode in [utf_16 as fn(&str) -> Vec<u8>, gbk] {
        let saved =
            open_as("m.txt", encode("title: 公主的城堡\n1 2\n..\n"), ReadOptions::default()).saves("e Right 5 s").1;
        assert_eq!(saved, encode("title: 公主的城堡\n1 2\n.5\n"));
    }
    let garbled = ReadOptions { encoding: Some(encoding_rs::UTF_8), ..ReadOptions::default() };
    open_as("m.txt", gbk("title: 公主的城堡\n1 2\n..\n"), garbled).press("e Right 5 s").sees("my-m.txt");
}

#[test]
fn a_draft_brings_back_its_edits_and_not_its_flags() {
    let text = "2\n1 2 9\nY.\n1 2 7\nYT\n";
    let mut user = open_as("m.txt", text, ReadOptions { mv: Some(2), ..ReadOptions::default() });
    let file = MapFile::read(user.press("e Right R").app.document().draft().to_string()).unwrap();
    let mut user = open_as("m.txt", text, ReadOptions::default());
    user.disk(DiskReply::DraftFound(Box::new(Draft { path: "draft".into(), file, is_overtaken: false })));
    assert_eq!(user.saves_text("y s"), "2\n1 2 2\nYR\n1 2 7\nYT\n");
}

#[test]
fn a_prompt_has_a_cursor_that_moves_by_characters() {
    let mut user = open("marsh");
    user.press("e a 地 图 . t x t Left*4 2").sees("▶ 地图2▌.txt").press("Home Delete").sees("▶ ▌图2.txt");
    user.press("Right Backspace End").sees("▶ 2.txt▌");
    user.press("Esc a Left*4 2").sees("▶ my-marsh2▌.txt");
}

#[test]
fn a_number_that_is_not_used_is_saved_with_the_rest() {
    let resized = |text: &str, options| open_as("m.txt", text, options).saves_text("e d 3 x 3 Enter s");
    assert_eq!(resized("2 3 17\nS..\n..G\n", ReadOptions::default()), "3 3 17\nS..\n...\n..G\n");
    assert_eq!(resized("3 2\nS..\n..G\n", ReadOptions::default()), "3 3\nS..\n...\n..G\n");
    let format = "format: rows cols _ / row * rows / _ _\n";
    assert_eq!(
        resized(&format!("{format}2 3 17\nS..\n..G\n8 9\n"), ReadOptions::default()),
        format!("{format}3 3 17\nS..\n...\n..G\n8 9\n")
    );
    let painted = open_as("m.txt", "2 3 17\nS..\n..G\n", legend("S=start G=goal .=floor")).saves_text("e Right # s");
    assert!(painted.ends_with("\n2 3 17\nS#.\n..G\n"), "{painted}");
}
