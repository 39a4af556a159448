//! The judges' input, and the header.

use encoding_rs::{BIG5, GB18030, GBK, SHIFT_JIS, WINDOWS_1252};

use super::*;
use crate::map::generate::{Style, generate};
use crate::map::samples::random_map;
use crate::map::{Dice, Rules, builtin};

#[track_caller]
fn read(text: &str) -> MapFile {
    MapFile::read(text).unwrap_or_else(|error| panic!("{}\nin {text:?}", error.report("test")))
}

#[track_caller]
fn same(messy: &str, clean: &str) {
    assert_eq!(gist(&read(messy)), gist(&read(clean)), "{messy:?}");
}

#[track_caller]
fn refused(text: &str, cause: &str) {
    let error = MapFile::read(text).map_or_else(|error| error.to_string(), |file| costs(&file));
    assert!(error.contains(cause), "{text:?} gave {error:?}");
}

#[test]
fn a_cell_or_a_row_too_many_or_too_few_is_always_refused() {
    for seed in 0..30_000 {
        let dice = &mut Dice::new(seed);
        let (rules, separator) = (dice.pick(&Rules::JUDGED), dice.pick(&["", " ", ","]));
        let sizes: Vec<Size> =
            (0..1 + dice.below(3)).map(|_| Size::new(2 + dice.below(3), 3 + dice.below(3))).collect();
        let clean = MapFile::of(sizes.iter().map(|&size| generate(rules, size, Style::Random, seed).unwrap().into()));
        let mut lines: Vec<String> = clean.to_string().lines().map(str::to_owned).collect();
        let rows: Vec<usize> = (1..lines.len()).filter(|&at| !lines[at].contains(' ')).collect();
        let at = dice.pick(&rows);
        match dice.below(4) {
            0 => _ = lines[at].pop(),
            1 => lines[at].push(dice.pick(&['.', '2'])),
            2 => _ = lines.remove(at),
            _ => lines.insert(at, lines[at].clone()),
        }
        let spread = |line: &String| line.chars().map(String::from).collect::<Vec<_>>().join(separator);
        let text = lines
            .iter()
            .map(|line| if line.contains(' ') { line.clone() } else { spread(line) })
            .collect::<Vec<_>>()
            .join("\n");
        assert!(MapFile::read(&text).is_err(), "seed {seed}:\n{text}");
    }
}

#[test]
fn bare_grids_are_read_even_when_they_open_with_digits() {
    same("sep=;\n.;.;2;X\n.;X;4;.", "..2X\n.X4.");
    same("\"2\",\"2\",\"\"\r\n\".\",\"7\"\r\n\"2\",\"1\"\r\n", "2 2 .7 21");
    same("21\n..", "2 2\n21\n..");
    same("1 2 3\n4 . 6", "2 3\n123\n4.6");
    same("rules: princess\n1 2 3\n4 5 6", "rules: princess\n2 3\n123\n456");
    same("1 . 2\n. X .", "2 3\n1.2\n.X.");
    same("mv: 3\nY.T\nT..", "1\n2 3 3\nY.T\nT..");
    same("1\nmv: 3\nY.T\nT..", "1\n2 3 3\nY.T\nT..");
    same("First:\n..\n..\nSecond:\n.1\n..", "2 2 .. .. 2 2 .1 ..");
    same("1\n2\n3\n3\nY.T\nT..", "1\n2 3 3\nY.T\nT..");
    same("2\n2\n21\n.7", "2 2\n21\n.7");
}

#[test]
fn a_line_that_could_be_a_row_is_never_dropped_silently() {
    refused("QQQQ\n.X..\n....", "line 1, column 1");
    refused("....\n----\n....", "needs a legend");
    refused("2 2\n..\n..\n..", "line 4");
    refused("2 2\n..\n..\n21", "line 4");
    refused("....\n....\nXoXo.\n....", "line 3");
    refused("XXX:\n....\n....", "line 1, column 4");
    refused("一一X一\n....\n....", "line 1, column 1");
    refused("XXQQ1\n....\n....", "line 2");
    refused("Maze\n....\n....", "could be labels or a title");
    refused("....\nsome words\n....", "needs a legend");
    refused("terrain: w 3 water\n.wx\n...\n", "`x` has no `terrain:` line");
    same("2 2\n```\n..\n..\n```", "..\n..");
    refused("3 2\n..\n..\n2 2\n..\n..", "3 rows promised on line 1, 2 found");
    refused("..\n2 2\n..\n..", "looks like a size line");
    refused(".,,X\n,.,X", "`space`");
    refused("1 4\n.,12,.", "3 cells where 4 were expected");
    refused("2 2\n..\n..\nnote: late", "no map follows");
    refused("..\n..\n\n.1\n..", "one map, a case each, or floors");
    assert_eq!(read("2 2\n..\n..\nOutput:\n.X\n..").samples[0].output, ".X\n..\n");
    same("2 2\n..\n..\nSample Output\nFINISH\nSample Input 2\n1 2\n.3", "2 2 .. .. 1 2 .3");
}

#[test]
fn a_map_is_never_lost_under_a_title_that_mentions_the_output() {
    let options = ReadOptions { mv: Some(2), ..ReadOptions::default() };
    let found = |title: &str, rows: &str| {
        let file = MapFile::read_with(format!("Before:\nY.\n..\n{title}\n{rows}"), &options).unwrap();
        (file.cases().len(), file.samples.len())
    };
    assert_eq!(found("After, the output changes:", "YT\nT."), (2, 0));
    assert_eq!(found("After, the output changes:", "Y.\n.T"), (2, 0));
    assert_eq!(found("Output:", "YT\nT."), (1, 1));
    assert_eq!(found("The output should be:", "Y*\n**"), (1, 1));
    assert_eq!(found("The output should be:", "Y.\n.."), (1, 1));
    assert!(read("1 2 1\nY.\nOutput\nY*\nInput 2\n1 2 2\nYT\nOutput\nY*").warnings().is_empty());
}

#[test]
fn a_legacy_encoding_is_guessed_whatever_the_locale() {
    let titles = [
        (WINDOWS_1252, "Forêt"),
        (GBK, "公主的城堡"),
        (GB18030, "公主的城堡 𠮷"),
        (SHIFT_JIS, "ひめのしろ"),
        (BIG5, "這是公主的城堡"),
    ];
    for (encoding, title) in titles {
        let file = MapFile::read(encoding.encode(&format!("title: {title}\n1 2\n..\n")).0).unwrap();
        assert_eq!(file.cases()[0].title(), Some(title));
    }
    let misread = ReadOptions { encoding: Some(encoding_rs::WINDOWS_1251), ..ReadOptions::default() };
    assert!(MapFile::read_with(GBK.encode("。。\nX.\n..").0, &misread).unwrap_err().report("f").contains("--encoding"));
    assert_eq!(gist(&MapFile::read(b"1 3 2\n\xa0Y\xa0T\xa0.\n").unwrap()), gist(&read("1 3 2\nYT.")));
}

#[test]
fn a_quoted_csv_keeps_its_header() {
    let file = read("\"title: Rough terrain, \"\"wet\"\"\",\"\"\n\"goal: 0,1\",,\n\".\",\"2\"\n\"X\",\".\"\n");
    let map = &file.cases()[0];
    assert_eq!((map.title(), map.grid().unwrap().goal()), (Some("Rough terrain, \"wet\""), Some(Cell::new(0, 1))));
    assert_eq!(map.grid().unwrap().ascii(), b".2X.");
    assert_eq!(read("terrain: \" 2 grass\n\".\"\n...").cases()[0].grid().unwrap().ascii(), b"\".\"...");
}

#[test]
fn a_header_applies_to_the_next_case_only() {
    let file = read(
        "2\ntitle: 沼泽：a  Road\nnote: one\nNote: two\nmv: 6\nterrain: m 4 wet marsh\n1 2 9\nYm\n// why\n1 2 9\nYT",
    );
    let [first, second] = file.cases() else { panic!() };
    assert_eq!((first.title(), first.shown_notes().as_str(), first.mv()), (Some("沼泽：a  Road"), "one two", Some(6)));
    assert_eq!(
        (
            first.grid().unwrap().terrain(Cell::new(0, 1)).cost,
            first.grid().unwrap().terrain(Cell::new(0, 1)).name().as_str()
        ),
        (Some(4), "wet marsh")
    );
    assert_eq!((second.title(), second.mv()), (None, Some(9)));
    refused("terrain: M 4 marsh\n1 2\n.M\n1 2\n.M", "case 2, line 5, column 2");
    assert_eq!(read("The old mill:\n..\n..").cases()[0].title(), Some("The old mill"));
}

#[test]
fn bad_headers_name_their_cause() {
    refused("terrain: Y 2 you\n..", "capital letter");
    refused("terrain: M 100 marsh\n..", "from 1 to 99");
    refused("goal: 2,0\n..\n..", "the goal (2,0) is outside");
    refused("start: 1\n..", "row,col");

    refused("mv: 3\n..", "only War Chess has MV");
    refused("goal: 0,1\n1 2 3\nY.", "only Princess maps");
    refused("mv: 1000000001\nY.", "MV must be");
    refused("mv: 1\nmv: 2\nY.", "given twice");
    refused(&".".repeat(4097), "limit of 4096");
    refused(&format!("1 4096\n{}", ".".repeat(9000)), "over 4096 cells where 4096 were expected");
    assert_eq!(read(&". ".repeat(4096)).cases()[0].grid().unwrap().cols(), 4096);
}

#[test]
fn a_seed_means_the_same_map_everywhere() {
    let maps = Style::all_for(Rules::Princess)
        .flat_map(|style| Rules::OF_GRIDS.map(|rules| generate(rules, Size::new(9, 21), style, 1)));
    insta::assert_snapshot!(maps.flatten().map(|map| MapFile::of([map.into()]).to_string()).collect::<String>());
}

#[test]
fn every_map_in_the_folder_is_built_in_with_a_title_and_a_note() {
    assert_eq!(std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/maps")).unwrap().count(), builtin::ALL.len());
    for builtin in builtin::ALL {
        let file = read(builtin.text);
        let map: &Map = &file.cases()[0];
        assert!(
            map.title().is_some() && !map.shown_notes().is_empty() && file.warnings().is_empty(),
            "{}",
            builtin.name
        );
    }
}

#[test]
fn streamed_cases_are_those_that_would_have_been_kept() {
    for rules in Rules::JUDGED {
        let text =
            MapFile::of((0..3000).map(|seed| random_map(seed, 4)).filter(|map| map.rules() == rules)).to_string();
        let (whole, options) = (read(&text), ReadOptions { streams: true, ..ReadOptions::default() });
        let streamed = MapFile::read_with(&text, &options).unwrap();
        assert!(streamed.cases().len() < whole.cases().len());
        assert_eq!(streamed.all_cases().collect::<Vec<_>>(), whole.cases());
        assert_eq!((streamed.case_count(), streamed.warning_count), (whole.case_count(), whole.warning_count));
    }
}
