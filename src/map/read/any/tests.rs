//! Grids as people have them.

use crate::map::generate::{Style, generate};
use crate::map::samples::random_grid;
use crate::map::{Brush, Cell, Map, MapFile, ReadOptions, Rules, Size};

fn read(text: &str, legend: &str) -> Result<MapFile, String> {
    let options = ReadOptions { key: legend.parse().ok(), ..ReadOptions::default() };
    MapFile::read_with(text, &options).map_err(|error| error.report("map"))
}

/// Each cell's cost, `#` for a wall, with `/` between rows and `|` between cases.
fn costs(text: &str, legend: &str) -> String {
    let picture = |map: &Map| {
        let cell = |cell| map.terrain(cell).cost.map_or("#".to_owned(), |cost| cost.to_string());
        let row = |row| (0..map.cols()).map(|col| cell(Cell::new(row, col))).collect::<Vec<_>>().join(" ");
        (0..map.rows()).map(row).collect::<Vec<_>>().join("/")
    };
    read(text, legend).unwrap().cases().iter().map(|map| picture(map)).collect::<Vec<_>>().join("|")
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
    ] {
        assert_eq!(costs(text, "1=wall 0=floor"), "1 # 1/1 1 #", "{text:?}");
    }
}

#[test]
fn a_table_is_never_split_and_blank_cells_never_vanish() {
    assert_eq!(costs("1,1,1\n1,1,1\n1,1,1\n", "numbers"), "1 1 1/1 1 1/1 1 1");
    let monsters = read("1,1,1\n1,1,1\n1,1,1\n", "").unwrap();
    assert_eq!((monsters.cases().len(), monsters.cases()[0].size()), (1, Size::new(3, 3)));
    assert!(monsters.warnings()[0].contains("--legend numbers"));
    assert!(read(",,\n,X,\n,,\n", "").unwrap_err().contains("X=wall space=floor"));
    assert_eq!(costs(",,\n,X,\n,,\n", "X=wall space=floor"), "1 1 1/1 # 1/1 1 1");
    assert_eq!(costs("2 1\n3 4\n", "numbers"), "2 1/3 4");
    assert!(read("1 2\n3 4\n", "numbers").unwrap().warnings()[0].contains("was read as the size"));
    assert_eq!(costs("2 2\n3 4\n5 6\n", "numbers"), "3 4/5 6");
    assert_eq!(costs("###\n#\n  #\n", ""), "# # #/# 1 1/1 1 #");
}

#[test]
fn what_may_be_a_slip_is_warned_of() {
    let warning = |text: &str, legend: &str| read(text, legend).unwrap().warnings().join("\n");
    assert!(warning("terrain: w 3 water\n.wx\n...\n", "").contains("`x` has no `terrain:` line"));
    assert!(warning("X.\n..\n", "").contains("`--start ROW,COL`"));
    assert!(warning("..\n.#\n", "").contains("`--goal ROW,COL`"));
    assert!(warning("000\n010\n0 0 1 2\n", "1=wall 0=floor").contains("`0 0 1 2`"));
    assert!(warning("about 12,700,31\n250,44,980\n", "numbers").contains("was read as a title"));
    assert!(warning("1,2,3\nsome words\n4,5,6\n", "numbers").contains("was read as a title"));
    assert_eq!(warning("S.\n#G\n", ""), "");
}

#[test]
fn refusals_name_their_cause() {
    for (text, legend, cause) in [
        ("ab\ncd\n", "a=wall", "leaves out `b`, `c` and `d`"),
        ("#..\n#.\n#..\n", "#=wall .=floor", "line 2"),
        ("1 10000\n1 1\n", "numbers", "leaves out `10000`"),
        ("1 2.5\n1 1\n", "numbers", "2.5"),
        ("+-+\n|S|\n| |\n+-+\n", "", "|=wall -=wall"),
        ("[[0,1],[0", "numbers", "never closed"),
        ("legend: #=door\n#\n", "", "the meaning must be"),
        ("legend: .=floor\nmoves: 6\n..\n", "", "4, 8, octile or knight"),
        ("legend: .=floor\nstart: 5,5\n..\n", "", "(5,5)"),
    ] {
        let report = read(text, legend).unwrap_err();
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
        ("# #\n   \n# #\n", ""),
        ("10 200\n-1 3\n", "numbers -1=wall"),
        (",,\n,X,\n", "X=wall space=floor"),
        ("墙路\n路路\n", "墙=wall 路=floor"),
        ("2 2\n2 2\n", "numbers"),
    ];
    let odd = odd.map(|(text, legend)| Map::clone(&read(text, legend).unwrap().cases()[0]));
    let maps = (0..300)
        .map(|seed| Map::clone(&random_grid(seed, 6)))
        .chain(generated)
        .chain(odd.iter().cycle().take(200).cloned());
    for (seed, mut map) in (0..).zip(maps) {
        let dice = &mut crate::map::generate::Dice::new(seed);
        for _ in 0..6 {
            let file = MapFile::of([map.clone().into()]);
            let again = read(&file.to_string(), "").unwrap_or_else(|error| panic!("{file}{error}"));
            let told = |map: &Map| {
                (
                    map.size(),
                    map.task.clone(),
                    map.size().cells().map(|cell| map.terrain(cell).cost).collect::<Vec<_>>(),
                )
            };
            assert_eq!(told(&again.cases()[0]), told(&map), "{file}");
            let cell = map.size().cell(dice.below(map.size().area()));
            match dice.below(6) {
                0 => map = map.resized(Size::new(1 + dice.below(5), 1 + dice.below(5))),
                _ => dice.pick(&Brush::palette(&map)).apply(&mut map, cell),
            }
        }
    }
}
