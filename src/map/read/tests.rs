use encoding_rs::{BIG5, GB18030, GBK, SHIFT_JIS, UTF_8, WINDOWS_1252};
use proptest::prelude::*;

use crate::map::generate::{Dice, Style, generate};
use crate::map::samples::{random_map, seeded};
use crate::map::{Cell, Form, Map, MapFile, ReadOptions, Rules, Size, Task, builtin};

fn gist(file: &MapFile) -> Vec<(Size, Vec<u8>, Task)> {
    file.cases().iter().map(|map| (map.size(), map.ascii(), map.task.clone())).collect()
}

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
    let error = MapFile::read(text).expect_err(text).to_string();
    assert!(error.contains(cause), "{text:?} gave {error:?}");
}

/// `clean` as someone with a random mix of habits would save it.
fn with_habits(clean: &str, dice: &mut Dice) -> Vec<u8> {
    let separator = dice.pick(&["", "", " ", "\t", ",", ";", ", "]);
    let is_size = |line: &str| line.contains(' ');
    let mut lines: Vec<String> = clean.lines().map(str::to_owned).collect();
    for line in lines.iter_mut().filter(|_| !separator.is_empty()) {
        let parts: Vec<String> = if is_size(line) {
            line.split(' ').map(str::to_owned).collect()
        } else {
            line.chars().map(String::from).collect()
        };
        *line = parts.join(separator);
    }
    if dice.percent(15) {
        lines = vec![lines.join(" ")];
    }
    let mut text = lines.join("\n");
    if dice.percent(30) {
        text = text.to_lowercase();
    }
    if dice.percent(30) {
        text = text.replace("...", "…");
    }
    if dice.percent(20) {
        text = text.replace('.', "。");
    }
    if dice.percent(20) {
        text = text
            .chars()
            .map(|c| if c.is_ascii_graphic() { char::from_u32(c as u32 + 0xfee0).unwrap() } else { c })
            .collect();
    }
    if dice.percent(30) {
        text = format!("```text\n{text}\n```");
    }
    text = format!("{}{text}", dice.pick(&["", "", "Sample Input\n", "样例输入：\n", "## Input\n", "HDU 1026\n"]));
    text += dice.pick(&["", "", "\nSample Output\nY**\n", "\n样例输出\nGod please help our poor hero.\nFINISH"]);
    let (indent, trail) = (dice.pick(&["", "    ", "\t"]), dice.pick(&["", " \u{a0}", ",,,"]));
    let ending = dice.pick(&["\n", "\r\n", "\r", "\n\n"]);
    text = text.lines().map(|line| format!("{indent}{line}{trail}")).collect::<Vec<_>>().join(ending)
        + dice.pick(&["", ending]);
    match dice.below(6) {
        0 => format!("\u{feff}{text}").into_bytes(),
        1 => format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        2 => format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect(),
        3 => GB18030.encode(&text).0.into_owned(),
        _ => text.into_bytes(),
    }
}

#[test]
fn any_mix_of_habits_reads_as_the_clean_file() {
    for seed in 0..20_000 {
        let dice = &mut Dice::new(seed);
        let rules = dice.pick(&Rules::JUDGED);
        let cases = (0..1 + dice.below(3)).map(|case| {
            let size = Size::new(2 + dice.below(4), 2 + dice.below(4));
            generate(rules, size, Style::Random, seed * 3 + case as u64).unwrap().into()
        });
        let clean = MapFile::of(cases.collect::<Vec<_>>());
        let messy = with_habits(&clean.to_string(), dice);
        // A few bytes of GBK may be guessed wrong. That is refused aloud, and naming the encoding mends it.
        let named = ReadOptions { encoding: Some(GBK), ..ReadOptions::default() };
        let shown = super::decode(&messy, None).text;
        let file = MapFile::read(&messy).or_else(|error| match error.report("f").contains("--encoding") {
            true => MapFile::read_with(&messy, &named),
            false => Err(error),
        });
        let file = file.unwrap_or_else(|error| panic!("seed {seed}: {error} in {shown:?}"));
        assert_eq!(gist(&file), gist(&clean), "seed {seed}: {shown:?}");
    }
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
    same("1 2 3\n4 5 6", "2 3\n123\n456");
    same("1 . 2\n. X .", "2 3\n1.2\n.X.");
    same("mv: 3\nY.T\nT..", "1\n2 3 3\nY.T\nT..");
    same("1\nmv: 3\nY.T\nT..", "1\n2 3 3\nY.T\nT..");
    same("First:\n..\n..\nSecond:\n.1\n..", "2 2 .. .. 2 2 .1 ..");
    same("1\n2\n3\n3\nY.T\nT..", "1\n2 3 3\nY.T\nT..");
    same("2\n2\n21\n.7", "2 2\n21\n.7");
}

#[test]
fn a_line_that_could_be_a_row_is_never_dropped_silently() {
    refused("QQQQ\n.X..\n....", "line 1, column 1: unknown symbol `Q`");
    refused("....\n----\n....", "needs a legend");
    refused("2 2\n..\n..\n..", "line 4");
    refused("2 2\n..\n..\n21", "line 4");
    refused("....\n....\nXoXo.\n....", "line 3");
    refused("XXX:\n....\n....", "line 1, column 4");
    refused("一一X一\n....\n....", "line 1, column 1");
    assert!(read("XXQQ1\n....\n....").warnings()[0].contains("was read as a title"));
    same("2 2\n```\n..\n..\n```", "..\n..");
    refused("3 2\n..\n..\n2 2\n..\n..", "3 rows promised on line 1, 2 found");
    refused("..\n2 2\n..\n..", "looks like a size line");
    refused(".,,X\n,.,X", "`space`");
    refused("1 4\n.,12,.", "a cell is one symbol");
    refused("2 2\n..\n..\nnote: late", "no map follows");
    assert!(read("..\n..\n\n.1\n..").warnings()[0].contains("read as one map"));
    assert!(read("2 2\n..\n..\nOutput:\n.X\n..").warnings()[0].contains("line 5"));
    same("2 2\n..\n..\nSample Output\nFINISH\nSample Input 2\n1 2\n.3", "2 2 .. .. 1 2 .3");
}

#[test]
fn a_map_is_never_lost_under_a_title_that_mentions_the_output() {
    let options = ReadOptions { mv: Some(2), ..ReadOptions::default() };
    let found = |title: &str, rows: &str| {
        let file = MapFile::read_with(format!("Before:\nY.\n..\n{title}\n{rows}"), &options).unwrap();
        (file.cases().len(), file.warnings().len())
    };
    assert_eq!(found("After, the output changes:", "YT\nT."), (2, 0));
    assert_eq!(found("After, the output changes:", "Y.\n.T"), (2, 0));
    assert_eq!(found("Output:", "YT\nT."), (1, 1));
    assert_eq!(found("The output should be:", "Y*\n**"), (1, 0));
    assert_eq!(found("The output should be:", "Y.\n.."), (1, 0));
    assert!(read("2 2\n..\n..\nOutput:\n12\n34").warnings()[0].contains("line 5"));
    assert!(read("1 2 1\nY.\nOutput\nY*\nInput 2\n1 2 2\nYT\nOutput\nY*").warnings().is_empty());
}

#[test]
fn a_legacy_encoding_is_guessed_and_saved_back_byte_for_byte() {
    for (encoding, title) in
        [(WINDOWS_1252, "Forêt"), (GBK, "公主的城堡"), (GB18030, "公主的城堡 𠮷"), (SHIFT_JIS, "ひめのしろ")]
    {
        let bytes = encoding.encode(&format!("title: {title}\n1 2\n..\n")).0.into_owned();
        let file = MapFile::read(&bytes).unwrap();
        assert_eq!((file.cases()[0].title(), file.form, file.to_bytes()), (Some(title), Form::Ours, bytes.clone()));
        for wrong in [WINDOWS_1252, BIG5, UTF_8] {
            let file = MapFile::read_with(&bytes, &ReadOptions { encoding: Some(wrong), ..ReadOptions::default() });
            assert!(file.is_ok_and(|file| file.form == Form::Garbled || file.to_bytes() == bytes), "{title}");
        }
    }
    let misread = ReadOptions { encoding: Some(encoding_rs::WINDOWS_1251), ..ReadOptions::default() };
    let file = MapFile::read_with(GBK.encode("。。\nX.\n..").0, &misread).unwrap();
    assert!(file.warnings()[0].contains("read as a title"));
    assert_eq!(gist(&MapFile::read(b"1 3 2\n\xa0Y\xa0T\xa0.\n").unwrap()), gist(&read("1 3 2\nYT.")));
}

#[test]
fn zero_bytes_fold_away_but_a_binary_file_is_named() {
    let text = "1 12\r\n.........2X.\r\n";
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        let bytes: Vec<u8> = text.encode_utf16().flat_map(order).collect();
        assert_eq!(gist(&MapFile::read(bytes).unwrap()), gist(&read(text)));
    }
    refused("1\0 \x002\0\n\0.\0?\0", "unknown symbol `?`");
    refused("PK\x03\x04\x14\0\x06\0", "not a text file");
    refused("\0\0\0\0", "not a text file");
}

#[test]
fn a_quoted_csv_keeps_its_header() {
    let file = read("\"title: Rough terrain, \"\"wet\"\"\",\"\"\n\"goal: 0,1\",,\n\".\",\"2\"\n\"X\",\".\"\n");
    let map = &file.cases()[0];
    assert_eq!((map.title(), map.goal()), (Some("Rough terrain, \"wet\""), Some(Cell::new(0, 1))));
    assert_eq!(map.ascii(), b".2X.");
    assert_eq!(read("terrain: \" 2 grass\n\".\"\n...").cases()[0].ascii(), b"\".\"...");
}

#[test]
fn a_header_applies_to_the_next_case_only() {
    let file = read(
        "2\ntitle: 沼泽：a  Road\nnote: one\nNote: two\nmv: 6\nterrain: m 4 wet marsh\n1 2 9\nYm\n// why\n1 2 9\nYT",
    );
    let [first, second] = file.cases() else { panic!() };
    assert_eq!((first.title(), first.notes().len(), first.mv()), (Some("沼泽：a  Road"), 2, Some(6)));
    assert_eq!(
        (first.terrain(Cell::new(0, 1)).cost, first.terrain(Cell::new(0, 1)).name().as_str()),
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
    assert_eq!(read(&". ".repeat(4096)).cases()[0].cols(), 4096);
}

#[test]
fn flags_win_but_are_not_saved_into_other_cases() {
    let options = ReadOptions { mv: Some(2), ..ReadOptions::default() };
    let mut file = MapFile::read_with("mv: 5\n1 2 9\nY.\n1 2 7\nYT\n", &options).unwrap();
    assert!(file.cases().iter().all(|map| map.mv() == Some(2)));
    file.replace(0, file.cases()[0].clone());
    assert_eq!(file.to_string(), "2\n1 2 2\nY.\n1 2 7\nYT\n");
}

#[test]
fn moving_ai_end_points_span_the_largest_area() {
    let file = read("type octile\nheight 3\nwidth 5\nmap\n.@@GS\nT@..W\nO@.@.\n");
    assert_eq!((file.cases()[0].start(), file.cases()[0].goal()), (Cell::new(0, 3), Some(Cell::new(2, 2))));
    assert_eq!(read(&file.to_string()).cases(), file.cases());
    refused("type octile\nheight 3\nmap\n", "expected `width`");
}

#[test]
fn saving_keeps_titles_comments_and_the_sample_output() {
    let text = "// mine\nSample Input\ntitle: A\n2\n1 2 3\nY.\n// second\n1 2 3\nYT\nSample Output\nY*\nY*\n";
    assert_eq!(read(text).to_string(), text);
}

#[test]
fn a_seed_means_the_same_map_everywhere() {
    let maps = Style::all_for(Rules::Princess)
        .flat_map(|style| Rules::ALL.map(|rules| generate(rules, Size::new(9, 21), style, 1)));
    insta::assert_snapshot!(maps.flatten().map(|map| MapFile::of([map.into()]).to_string()).collect::<String>());
}

#[test]
fn every_map_in_the_folder_is_built_in_with_a_title_and_a_note() {
    assert_eq!(std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/maps")).unwrap().count(), builtin::ALL.len());
    for builtin in builtin::ALL {
        let file = read(builtin.text);
        let map: &Map = &file.cases()[0];
        assert!(map.title().is_some() && !map.notes().is_empty() && file.warnings().is_empty(), "{}", builtin.name);
    }
}

const PIECES: &[&str] = &[
    "\n",
    "\n",
    "\n",
    "\r",
    " ",
    " ",
    ",",
    "1",
    "2",
    "2 2",
    "1 2 3",
    "0",
    "-",
    "99999999999999999999",
    ".",
    "..",
    "Y",
    "X",
    "T",
    "…",
    "。",
    "：",
    ":",
    "//",
    "```",
    "title: ",
    "mv: ",
    "goal: ",
    "terrain: ",
    "M",
    "Output",
    "输入",
    "type octile",
    "height",
    "width",
    "map",
    "\u{1b}",
    "\u{feff}",
    "\t",
    "word",
];

proptest! {
    #![proptest_config(seeded(20_000))]

    #[test]
    fn any_bytes_give_a_map_or_a_harmless_report(bytes in prop::collection::vec(any::<u8>(), 0..40)) {
        match MapFile::read(bytes) {
            Ok(file) => prop_assert!(!file.cases().is_empty()),
            Err(error) => prop_assert!(!error.report("f").contains(|c: char| c.is_control() && c != '\n')),
        }
    }

    #[test]
    fn whatever_is_read_survives_saving(pieces in prop::collection::vec(prop::sample::select(PIECES), 0..14)) {
        match MapFile::read(pieces.concat()) {
            Ok(file) => prop_assert_eq!(gist(&read(&file.to_string())), gist(&file)),
            Err(error) => prop_assert!(error.report("f").contains("f: ")),
        }
    }

    #[test]
    fn writing_then_reading_gives_the_same_map(seed: u64) {
        let file = MapFile::of([random_map(seed, 5)]);
        let again = read(&file.to_string());
        prop_assert_eq!(again.cases(), file.cases());
    }
}
