//! Grids as people have them.

use image::{ImageFormat, RgbImage};

use super::*;
use crate::map::generate::{Style, generate};
use crate::map::read::FirstLine;
use crate::map::samples::random_grid;
use crate::map::{Brush, Rules};

fn read(bytes: impl AsRef<[u8]>, legend: &str) -> Result<MapFile, String> {
    MapFile::read_with(bytes, &with_legend(legend)).map_err(|error| error.report("map"))
}

/// Or else the report on why it has none.
fn costs(text: &str, legend: &str) -> String {
    read(text, legend).map_or_else(|report| report, |file| super::costs(&file))
}

/// The starts and the goals of the first case.
#[track_caller]
fn ends(bytes: impl AsRef<[u8]>, legend: &str) -> String {
    let file = read(bytes, legend).unwrap();
    let names = |cells: &[Cell]| cells.iter().map(Cell::to_string).collect::<String>();
    format!("{} {}", names(file.cases()[0].grid().unwrap().starts()), names(file.cases()[0].grid().unwrap().goals()))
}

/// A pixel for each letter: white, black, red, green, yellow, or a light grey for `-`.
fn png(rows: &str) -> Vec<u8> {
    let rows: Vec<&[u8]> = rows.split(' ').map(str::as_bytes).collect();
    let colour = |x: u32, y: u32| match rows[y as usize][x as usize] {
        b'.' => [255, 255, 255].into(),
        b'r' => [255, 0, 0].into(),
        b'g' => [0, 255, 0].into(),
        b'y' => [255, 255, 0].into(),
        b'-' => [230, 230, 230].into(),
        _ => [0, 0, 0].into(),
    };
    let mut bytes = std::io::Cursor::new(Vec::new());
    RgbImage::from_fn(rows[0].len() as u32, rows.len() as u32, colour).write_to(&mut bytes, ImageFormat::Png).unwrap();
    bytes.into_inner()
}

#[test]
fn every_form_of_one_matrix_reads_alike() {
    for text in [
        "010\n001\n",
        "0 1 0\r\n0 0 1",
        "\u{feff}0,1,0\n0,0,1\n\n",
        "0;1;0\n0;0;1\n",
        "My report,,\n,,\n0,1,0\n0,0,1\n,,\n,,\n",
        "0\t1\t0\n0\t0\t1\n",
        "0, 1, 0,\n0, 0, 1,\n",
        "０，１，０\n０，０，１\n",
        "\"0\",\"1\",\"0\"\n\"0\",\"0\",\"1\"\n",
        "2 3\n0 1 0\n0 0 1\n",
        "1\n2 3\n010\n001\n0 0\n",
        "[[0,1,0],[0,0,1]]",
        "Input: grid = [[0,1,0],[0,0,1]]\nOutput: 4\n",
        "grid = [\n  ['0','1','0'],  # top\n  ['0','0','1'],\n]\n",
        "const maze = [\"010\", \"001\"];",
        "int a[2][3] = {\n {0, 1, 0}, // top\n {0, 0, 1},\n};",
        "[[0 1 0]\n [0 0 1]]",
        "0.0 1.0 0.0\n0.0 0.0 1.0\n",
        "3 2\n010\n001\n",
        "2 3 7\n010\n001\n",
        "2 3 7\n0 1 0\n0 0 1\n",
        "2\n010\n001\n",
        ",a,b,c\n1,0,1,0\n2,0,0,1\n",
        "   0  1  2\n0  0  1  0\n1  0  0  1\n",
        "[0, 1, 0],\n[0, 0, 1],\n",
        "['0', '1', '0']\n['0', '0', '1']\n",
        "array([[0., 1., 0.],\n       [0., 0., 1.]], dtype=float32)",
        "#include <stdio.h>\nint seen[9][9] = {{0}}, g[][3] = {0,1,0,0,0,1};\nint d[4][2] = {{0,1},{1,0},{0,-1},{-1,0}};",
        "import os\nnames = ['north', 'east']\nseen = [[False] * 3 for _ in range(2)]\ng = [[0,1,0],[0,0,1]]\nprint(d['a'])",
        "{\n \"width\": 3,\n \"title\": \"x\",\n \"grid\": [\n  [0,1,0],\n  [0,0,1]\n ]\n}",
        "let g = vec![vec![false, true, false], vec![false, false, true]];",
        "Example 1:\nInput: grid = [[0,1,0],[0,0,1]]\nOutput: 4\nExplanation: it goes (0,0) -> (1,0).\n",
    ] {
        let options = ReadOptions { goals: Some(Vec::new()), ..with_legend("1=wall 0=floor") };
        let read = MapFile::read_with(text, &options).map(|file| super::costs(&file));
        assert_eq!(read.map_err(|error| error.to_string()), Ok("1 # 1/1 1 #".to_owned()), "{text:?}");
    }
}

#[test]
fn a_line_as_wide_as_the_rows_is_a_row() {
    assert_eq!(costs("1,1,1\n1,1,1\n1,1,1\n", "numbers"), "1 1 1/1 1 1/1 1 1");
    assert_eq!(costs("2,3,1\n4,inf,2\n1,5,1\n", "numbers"), "2 3 1/4 # 2/1 5 1");
    assert_eq!(costs("2,inf,∞\nInf,5,1\n", "numbers"), "2 # #/# 5 1");
    assert_eq!(costs("2 1\n3 4\n", "numbers"), "2 1/3 4");
    assert_eq!(costs("road road\nlake road\n", "road=floor lake=5"), "1 1/5 1");
    assert_eq!(costs(",,\n,X,\n,,\n", "X=wall space=floor"), "1 1 1/1 # 1/1 1 1");
    assert_eq!(costs("#S###\n     \n###G#\n", ""), "# 1 # # #/1 1 1 1 1/# # # 1 #");
    for (first_line, expected) in [(FirstLine::Row, "2 2/3 4/5 6"), (FirstLine::Skip, "3 4/5 6")] {
        let options = ReadOptions { first_line: Some(first_line), ..with_legend("numbers") };
        assert_eq!(super::costs(&MapFile::read_with("2 2\n3 4\n5 6\n", &options).unwrap()), expected);
    }
}

#[test]
fn a_maze_of_spaces_loses_its_margins_unless_its_size_keeps_them() {
    assert_eq!(costs("\n   \n  S# \n  G#\n  \n", ""), "1 #/1 #");
    assert_eq!(costs("2 4\n  S#\n  G\n", ""), "1 1 1 #/1 1 1 1");
    assert_eq!(costs("  2 3\n   S#\n   G\n", ""), "1 1 #/1 1 1");
    assert_eq!(costs("3 2\nS#\n\n#G\n", ""), "1 #/1 1/# 1");
}

#[test]
fn unmarked_ends_come_from_the_first_rule_that_applies() {
    assert_eq!(ends(".#\n..", ""), "(0,0) (1,1)");
    assert_eq!(ends("#..##\n#...#\n#...#\n###.#", ""), "(0,1)(0,2) (3,3)");
    assert_eq!(ends("start: 2,1\n#.#\n#.#\n#.#", ""), "(2,1) (0,1)");
    assert_eq!(ends("type octile\nheight 3\nwidth 5\nmap\n.@@GS\nT@..W\nO@.@@\n", ""), "(0,3) (2,2)");
    assert_eq!(ends(png("#### #..# ####"), ""), "(1,1) (1,2)");
    let framed = "...... .#g##. .#..#. .##r#. ......";
    assert_eq!(ends(png(&framed.replace(['g', 'r'], ".")), ""), "(1,2) (3,3)");
    let marked = read(png(framed), "#00ff00=start #FF0000=goal light=floor dark=wall").unwrap();
    assert!(super::costs(&marked).starts_with("# # # # # #/# # 1 # # #"), "the margin is closed");
}

#[test]
fn a_margin_on_some_sides_is_no_path_round_the_maze() {
    assert_eq!(ends(png("#.##. #..#. ##.#. ....."), ""), "(0,1) (2,2)");
    assert_eq!(ends(png("..... .#### ....# .##.#"), ""), "(2,1) (3,3)");
    let closed = read(png("#.##. #..#. ##.#."), "").unwrap();
    assert_eq!(super::costs(&closed), "# 1 # # #/# 1 1 # #/# # 1 # #");
}

#[test]
fn a_picture_is_read_by_lightness_only_where_colour_says_nothing() {
    assert_eq!(super::costs(&read(png(".y. ..."), "").unwrap()), "1 # 1/1 1 1");
    assert_eq!(super::costs(&read(png(".#- ..."), "").unwrap()), "1 # 1/1 1 1");
    assert!(read(png(".r# ..."), "").unwrap_err().contains("\"#000000=? #ff0000=? #ffffff=?\""));
    assert_eq!(super::costs(&read(png(".r# ..."), "light=floor dark=wall").unwrap()), "1 # #/1 1 1");
    assert_eq!(super::costs(&read(b"P5\n#comment\n2 1\n255\n\xff\xff", "").unwrap()), "1 1");
}

#[test]
fn ends_above_a_map_are_asked_about_whatever_its_width() {
    for cols in 2..7 {
        let text = format!("3 {cols}\n1 1 3 {cols}\n") + &(".".repeat(cols - 1) + "#\n").repeat(2) + &".".repeat(cols);
        let error = MapFile::read(&text).unwrap_err();
        assert!(error.doubt().is_some() && error.to_string().contains("its start or its goal"), "{text}\n{error}");
    }
}

#[test]
fn what_could_be_another_question_is_asked_and_has_a_proposal() {
    for (text, legend, words) in [
        ("3 3\n131\n151\n421\n", "", "--rules princess"),
        ("2 2\n3 4\n5 6\n", "numbers", "--format \"rows cols / row * rows\""),
        ("cost,time\n3,4\n5,6\n", "numbers", "--first-line skip"),
        ("..\n.#\n", "", "--start ROW,COL"),
        (
            "000\n010\n0 0 1 2\n",
            "1=wall 0=floor",
            "start row 0, start column 0, goal row 1, goal column 2; counted from 0",
        ),
        ("1 1\n2 3\n#...\n....\n....\n", "", "goal-col / row *\" --count-from 1"),
        ("3 4 1 1 2 3\n#...\n....\n....\n", "", "goal-col / row * rows\" --count-from 0"),
        ("From (0,1) to (1,1)\n#..\n...\n", "", "--start 0,1 --goal 1,1"),
        ("g = [[0,0],[0,0]]\nbfs(g, (0,1), (1,0))\n", "0=floor", "--start 0,1 --goal 1,0"),
        ("{grid: [[0,0],[0,0]], start: {x: 0, y: 1}}", "0=floor", "--start 0,1"),
        ("g = [[0,0],[0,0]]\nsx = 0\nsy = 1\n", "0=floor", "--start 0,1"),
        ("[[0,0],[0,0]]\n[0,1]\n[1,0]\n", "0=floor", "--start 0,1 --goal 1,0"),
        ("S..\n...\n\n...\n..G\n", "", "--blocks one"),
        ("# # #\nS   G\n# # #\n", "", "every second column"),
        ("#.x\nr.a\n", "", "--legend \"#=wall .=floor a=? r=? x=?\""),
        ("A B 4\nB C 2\n", "", "edge list"),
    ] {
        let report = costs(text, legend);
        assert!(cfg!(windows) || report.contains(words), "{text:?}: {report}");
        assert!(MapFile::propose(text.as_bytes(), &with_legend(legend)).unwrap().doubt.is_some(), "{text:?}");
    }
}

#[test]
fn refusals_name_their_cause() {
    for (text, legend, cause) in [
        ("ab\ncd\n", "a=wall", "leaves out `b`, `c` and `d`"),
        ("#..\n#.\n#..\n", "#=wall .=floor", "line 2"),
        ("1 10000\n1 1\n", "numbers", "leaves out `10000`"),
        ("1 2.5\n1 1\n", "numbers", "2.5"),
        ("7,8,9\n1,2,3\nsome words\n4,5,6\n", "numbers", "line 3"),
        ("about 12,700,31\n250,44,980\n", "numbers", "could be labels"),
        (",NaN,1,2\n0,1,3,1\n1,1,5,1\n", "numbers", "could be labels"),
        ("[[0 1 ... 0]\n [0 0 ... 1]]", "numbers", "left cells out"),
        ("int g[3][2] = {0,1,0,0};", "numbers", "3 rows promised"),
        ("S..\n..G\npath = [[0,0],[0,1]]", "numbers", "also holds an array"),
        ("5\n#...\n....\n", "", "neither the number of cases"),
        ("4 5\n1 2 -4\n1 3 1\n3 2 2\n2 4 3\n1 4 1\n", "numbers", "edge list"),
        ("<svg>\n<a/>\n</svg>", "", "XML"),
        ("{\"data\":[\n1,2,3,\n4,5,6]}", "numbers", "JSON"),
        ("Dear reader,\nthis is no map\nbut a letter, and so on\n\n...\n", "", "mostly words"),
        ("PK\x03\x04\x14\0\x06\0", "", "a workbook"),
        ("1\0 \x002\0\n\0.\0.\0", "", "--encoding utf-16le"),
        ("legend: #=?\n#\n", "", "wall, floor, start, goal, water or a cost"),
        ("｛.\n..\n", ".=floor", "leaves out"),
        ("[[0,1],[0", "numbers", "never closed"),
        ("legend: #=gate\n#\n", "", "the meaning must be"),
        ("legend: .=floor\nmoves: 6\n..\n", "", "4, 8, octile or knight"),
        ("legend: .=floor\nstart: 5,5\n..\n", "", "(5,5)"),
    ] {
        let report = costs(text, legend);
        assert!(report.contains(cause), "{text:?}: {report}");
    }
}

#[test]
fn a_picture_is_measured_before_it_is_decoded() {
    assert!(read("P5\n5000 2\n255\n", "").unwrap_err().contains("5,000 by 2 pixels"));
    assert_eq!(costs("P2\n3 1\n255\n206 205 0\n", ""), "1 # #");
}

#[test]
fn what_is_saved_reads_back_the_same_after_any_edit() {
    let generated = Style::all_for(Rules::Grid).map(|style| generate(Rules::Grid, Size::new(5, 7), style, 1).unwrap());
    let odd = [
        ("# G\n  S\n ##\n", ""),
        ("10 200\n-1 3\n", "numbers -1=wall"),
        (",,\n,X,\n", "X=wall space=floor"),
        ("路墙\n路路\n", "墙=wall 路=floor"),
        ("2 2 2\n2 2 2\n", "numbers"),
    ];
    let odd = odd.map(|(text, legend)| Map::clone(&read(text, legend).unwrap().cases()[0]));
    let maps = (0..300)
        .map(|seed| Map::clone(&random_grid(seed, 6)))
        .chain(generated)
        .chain(odd.iter().cycle().take(200).cloned());
    for (seed, mut map) in (0..).zip(maps) {
        let dice = &mut crate::map::Dice::new(seed);
        for _ in 0..6 {
            let file = MapFile::of([map.clone().into()]);
            let again = read(file.to_string(), "").unwrap_or_else(|error| panic!("{file}{error}"));
            let told = |map: &Map| {
                (
                    map.grid().unwrap().size(),
                    map.grid().unwrap().task.clone(),
                    map.grid()
                        .unwrap()
                        .size()
                        .cells()
                        .map(|cell| map.grid().unwrap().terrain(cell).cost)
                        .collect::<Vec<_>>(),
                )
            };
            assert_eq!(told(&again.cases()[0]), told(&map), "{file}");
            let mut grid = map.grid().unwrap().clone();
            let cell = grid.size().cell(dice.below(grid.size().area()));
            match dice.below(6) {
                0 => grid = grid.resized(Size::new(1 + dice.below(5), 1 + dice.below(5))),
                _ => dice.pick(&Brush::palette(&grid)).apply(&mut grid, cell),
            }
            map = map.with_world(crate::map::World::Grid(grid.into()));
        }
    }
}
