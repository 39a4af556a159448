//! Files as earlier releases stored them. Each must open, whole, in every later one, so none of them may be changed.

mod common;

use wayfront::{Cell, MapFile};

fn printed(line: &str) -> String {
    let mut command = common::binary();
    let output = command
        .current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/stored"))
        .args(line.split(' '))
        .output()
        .unwrap();
    assert!(output.status.success(), "{line}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn map_files_of_version_1_open() {
    for text in [include_str!("stored/1-chess.txt"), include_str!("stored/1-princess.txt")] {
        let sorted = |text: &str| {
            let mut lines: Vec<String> = text.lines().map(str::to_owned).collect();
            lines.sort();
            lines
        };
        assert_eq!(sorted(&MapFile::read(text).unwrap().to_string()), sorted(text), "every line is written back");
    }
    let file = MapFile::read(include_str!("stored/1-titles.txt")).unwrap();
    let cases: Vec<_> = file.cases().iter().map(|map| (map.title(), map.grid().unwrap().goals())).collect();
    assert_eq!(cases, [(Some("公主"), &[Cell::new(0, 2)][..]), (Some("The second"), &[Cell::new(1, 0)])]);
    // A move and two hit points, then a move and four.
    assert!(printed("solve 1-monsters.txt --rules princess").starts_with("It takes 8 seconds"));
}

#[test]
fn map_files_of_version_2_open() {
    // Round the pillar; two straight moves beat the diagonal; a table from (0,1); along the top and down.
    assert_eq!(printed("solve 2-grids.txt"), "4\n31.00000\n10 0\n-1 3\n\n2\n");
    let text = MapFile::read(include_str!("stored/2-grids.txt")).unwrap().to_string();
    assert!(text.starts_with("title: Garden\nnote: Go round.\ntitle-zh: 花园\nnote-zh: 绕过去。\n"), "{text}");
}

#[test]
fn lessons_of_version_1_open_with_their_maps_read_as_they_were() {
    assert_eq!(printed("learn 1-lesson.toml --check"), "");
}

#[test]
fn map_files_of_version_3_open() {
    for (name, answers) in [
        // The third and fourth numbers of a size line are the ends, and each case counts its nodes by itself.
        ("3-graphs.txt", "inf 0.00 7.00\n0.00 1.00 2.00\n1.25\n4.00 0.00 6.00 0.00\n"),
        ("3-named.txt", "4\n"),
        // A line in brackets is an edge, and so is a first line whose third number is no node.
        ("3-numbered.txt", "5 1 0\n"),
        ("3-first-edge.txt", "0 inf 1 inf\n"),
        // Both 0 and `inf` stand for no edge, while -1 and 999 are weights.
        ("3-matrix.txt", "0 4 3\n"),
        ("3-array.txt", "1 0 1 2 inf\n"),
        ("3-layers.txt", "4\n12\n4\n1\n4\n"),
        // The editor once dropped the unused number from the size line of the case that it saved.
        ("3-edited.txt", "2\n4\n1\n"),
    ] {
        assert_eq!(printed(&format!("solve {name}")), answers, "{name}");
    }
}

#[test]
fn lessons_of_version_2_open_with_their_claims_true() {
    assert_eq!(printed("learn 2-lesson.toml --check"), "");
}
