//! Maps with layers: solving them beside a contestant's C++ and beside the plain map, and their memory.

use std::fs;
use std::path::PathBuf;
use std::sync::Arc;

use crate::map::generate::{Style, generate};
use crate::map::{Dice, Rules, Size};
use crate::processes::{cpp, input, megabytes, race, scratch, solve};
use crate::{best_in_turns, row};

const SIDE: usize = 500;
const LAST_ROW: &[u8] = b".ABCDEF$";

/// 20% walls, and the goal behind all six doors. The keys lie at random, or in a row at the start.
fn maze(are_scattered: bool) -> PathBuf {
    let dice = &mut Dice::new(1);
    let mut rows: Vec<Vec<u8>> =
        (0..SIDE).map(|_| (0..SIDE).map(|_| if dice.percent(20) { b'#' } else { b'.' }).collect()).collect();
    rows[0][..8].copy_from_slice(if are_scattered { b"@......." } else { b"@abcdef." });
    rows[1][..7].fill(if are_scattered { b'.' } else { b'#' });
    for key in (b'a'..=b'f').filter(|_| are_scattered) {
        let (row, col) = (2 + dice.below(SIDE - 5), dice.below(SIDE - 2));
        rows[row][col..col + 3].copy_from_slice(&[b'.', key, b'.']);
    }
    rows[SIDE - 1][SIDE - LAST_ROW.len()..].copy_from_slice(LAST_ROW);
    rows[SIDE - 2][SIDE - LAST_ROW.len()..].copy_from_slice(b".#######");
    let head = format!("legend: #=wall .=floor @=start $=goal a-f=key A-F=door\n{SIDE} {SIDE}\n");
    fs::write(scratch("one.txt"), [head.into_bytes(), rows.join(&b'\n')].concat()).unwrap();
    scratch("one.txt")
}

pub fn against_plain() {
    println!("\nA generated 2000x2000 grid, as a whole process");
    let file = input("one.txt", [Arc::new(generate(Rules::Grid, Size::new(2000, 2000), Style::Random, 1).unwrap())]);
    let flags: [&[&str]; 3] = [&[], &["--break-walls", "2"], &["--turn-cost", "3"]];
    let [plain, breaking, turning] = best_in_turns(9, || flags.map(|flags| race(&mut [solve(flags)], &file, 1)[0]));
    row("solve", plain, "");
    for (label, took, layers) in [("--break-walls 2", breaking, 3.0), ("--turn-cost 3", turning, 4.0)] {
        let ratio = took.div_duration_f64(plain);
        row(label, took, format!("{ratio:.1} times as long, or {:.1} for each layer", ratio / layers));
    }
}

pub fn keys() {
    println!("\nA 500x500 map with six keys, as a whole process");
    if let Some(peer) = cpp("keys") {
        let [ours, theirs] = race(&mut [solve(&[]), peer], &maze(true), 9);
        assert_ne!(fs::read_to_string(scratch("answers")).unwrap(), "-1\n");
        row("wayfront solve", ours, "");
        row(
            "C++ -O2, BFS over dist[r][c][mask]",
            theirs,
            format!("{:.1} times as long", theirs.div_duration_f64(ours)),
        );
    }
    for (label, are_scattered) in
        [("peak memory, scattered keys", true), ("peak memory, keys in a row at the start", false)]
    {
        println!("  {label:46}{:10.0} MB", megabytes("solve", &[&maze(are_scattered)]));
    }
}
