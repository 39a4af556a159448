//! A map gives the clean answer or is asked about, however it was saved.

use encoding_rs::GB18030;

use super::*;
use crate::map::generate::{Style, generate};
use crate::map::{Dice, Rules, Symbol};

/// A clean file, as the cells of its lines, and the legend that it needs.
struct Clean {
    lines: Vec<Line>,
    legend: &'static str,
    is_judged: bool,
}

struct Line {
    cells: Vec<String>,
    is_row: bool,
}

fn clean(seed: u64, dice: &mut Dice) -> Clean {
    // What stands for a wall, the floor, the start and the goal.
    let (rules, symbols, legend) = dice.pick(&[
        (Rules::Chess, None, ""),
        (Rules::Princess, None, ""),
        (Rules::Grid, Some(["#", ".", "S", "G"]), ""),
        (Rules::Grid, Some(["#", " ", "S", "G"]), ""),
        (Rules::Grid, Some(["#", " ", "S", "G"]), "#=wall space=floor S=start G=goal"),
        (Rules::Grid, Some(["1", "0", "0", "0"]), "1=wall 0=floor"),
        (Rules::Grid, Some(["inf", "12", "3", "2"]), "numbers"),
        (Rules::Grid, Some(["9", "2", "3", "1"]), "numbers"),
        (Rules::Grid, Some(["墙", "路", "起", "终"]), "墙=wall 路=floor 起=start 终=goal"),
    ]);
    let is_sized = rules == Rules::Chess || dice.percent(50);
    let cases = if is_sized { 1 + dice.below(3) } else { 1 };
    let numbers = |numbers: &[usize]| Line { cells: numbers.iter().map(usize::to_string).collect(), is_row: false };
    let mut lines = Vec::from_iter((rules == Rules::Chess).then(|| numbers(&[cases])));
    for case in 0..cases {
        let size = Size::new(2 + dice.below(4), 2 + dice.below(4));
        let map = generate(rules, size, Style::Random, seed * 3 + case as u64).unwrap();
        let mv = map.mv().map(|mv| mv as usize);
        lines.extend(is_sized.then(|| numbers(&[size.rows, size.cols].into_iter().chain(mv).collect::<Vec<_>>())));
        let written = |cell: Cell| match (symbols, map.grid().unwrap().terrain(cell).symbol) {
            (None, symbol) => symbol.to_string(),
            (Some([wall, floor, start, goal]), symbol) => String::from(match symbol {
                Symbol::Char('#') => wall,
                Symbol::Char('S') => start,
                Symbol::Char('G') => goal,
                // A maze of spaces has a wall at its side.
                _ if floor == " " && cell.col == 0 => wall,
                _ => floor,
            }),
        };
        let row = |row| Line { cells: (0..size.cols).map(|col| written(Cell::new(row, col))).collect(), is_row: true };
        lines.extend((0..size.rows).map(row));
    }
    Clean { lines, legend, is_judged: rules.is_judged() }
}

impl Clean {
    fn text(&self, separator: &str, quote: &str) -> String {
        let are_long =
            self.legend == "numbers" && self.lines.iter().any(|line| line.cells.iter().any(|cell| cell.len() > 1));
        let line = |line: &Line| {
            let separator = if separator.is_empty() && (are_long || !line.is_row) { " " } else { separator };
            line.cells.iter().map(|cell| format!("{quote}{cell}{quote}")).collect::<Vec<_>>().join(separator)
        };
        self.lines.iter().map(line).collect::<Vec<_>>().join("\n")
    }

    /// As someone with a random mix of the habits in the manual would save it.
    fn saved(&self, dice: &mut Dice) -> Vec<u8> {
        // Spaces that are floor cannot part the cells too. Only where nothing says that they are floor is that asked.
        let has_spaces = self.lines.iter().any(|line| line.cells.contains(&" ".to_owned()));
        let may_be_spaced = !self.legend.contains("space") && (self.lines[0].is_row || !has_spaces);
        let separators = ["", "", "\t", ",", ";", ", ", " "];
        let separator = dice.pick(&separators[..if may_be_spaced { 7 } else { 6 }]);
        let mut text =
            self.text(separator, if [",", ";"].contains(&separator) && dice.percent(30) { "\"" } else { "" });
        if self.is_judged && dice.percent(15) && text.starts_with(char::is_numeric) && !self.lines[0].is_row {
            text = text.replace('\n', " ");
        }
        if self.is_judged && dice.percent(30) {
            text = text.to_lowercase();
        }
        if dice.percent(30) {
            text = text.replace("...", "…");
        }
        if dice.percent(20) {
            text = text.replace('.', "。");
        }
        if dice.percent(20) {
            let wide =
                |c: char| if c.is_ascii_graphic() && c != '"' { char::from_u32(c as u32 + 0xfee0).unwrap() } else { c };
            text = text.chars().map(wide).collect();
        }
        if dice.percent(30) {
            text = format!("```text\n{text}\n```");
        }
        text = dice.pick(&["", "", "Sample Input\n", "样例输入：\n", "## Input\n", "HDU 1026\n", "\n\n"]).to_owned()
            + &text;
        text +=
            dice.pick(&["", "", "\nSample Output\n12\n", "\n样例输出\nGod please help our poor hero.\nFINISH", "\n\n"]);
        let (indent, trail) = (dice.pick(&["", "    ", "\t"]), dice.pick(&["", " \u{a0}", ",,,"]));
        let ending = dice.pick(&["\n", "\r\n", "\r", "\n\n"]);
        let lines: Vec<String> = text.lines().map(|line| format!("{indent}{line}{trail}")).collect();
        text = lines.join(ending) + dice.pick(&["", ending]);
        match dice.below(6) {
            0 => format!("\u{feff}{text}").into_bytes(),
            1 => format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
            2 => format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect(),
            3 => GB18030.encode(&text).0.into_owned(),
            _ => text.into_bytes(),
        }
    }
}

#[test]
fn any_mix_of_habits_gives_the_clean_maps_or_a_question_and_never_others() {
    let (mut read, mut asked) = (0, 0);
    for seed in 0..30_000 {
        let dice = &mut Dice::new(seed);
        let clean = clean(seed, dice);
        let options = with_legend(clean.legend);
        let Ok(expected) = MapFile::read_with(clean.text("", ""), &options) else { continue };
        let saved = clean.saved(dice);
        let shown = crate::map::read::decode(&saved, None).text;
        let told = |file: &MapFile| {
            (costs(file), file.cases().iter().map(|map| map.grid().unwrap().task.clone()).collect::<Vec<_>>())
        };
        match MapFile::read_with(&saved, &options) {
            Ok(file) => {
                assert_eq!(told(&file), told(&expected), "seed {seed}: {shown:?}");
                read += 1;
            }
            // A few bytes of GBK may be guessed wrong, and the message then says so.
            Err(error) => {
                assert!(
                    error.doubt().is_some() || error.report("f").contains("--encoding"),
                    "seed {seed}: {error} in {shown:?}"
                );
                asked += 1;
            }
        }
    }
    assert!(read > 20_000 && asked < read / 10, "{read} read, {asked} asked");
}
