//! Reading a grid and a graph in each of their forms, beside a judge's input; and refusing what cannot be read.

use std::fs;
use std::process::{Command, Stdio};
use std::time::Duration;

use crate::map::generate::{Style, generate};
use crate::map::{MapFile, Rules, Size};
use crate::processes::{scratch, solve};
use crate::solving::times;
use crate::{best_in_turns, random_map, row, time};

fn took(command: &mut Command, status: i32) -> Duration {
    time(|| assert_eq!(command.stdout(Stdio::null()).stderr(Stdio::null()).status().unwrap().code(), Some(status)))
}

pub fn measure() {
    grids();
    graphs();
}

fn grids() {
    println!("\nSolving one 2000x2000 map in each form, as a whole process");
    let map = random_map(2000, 1);
    let grid = MapFile::of([crate::map::Map::from(map.grid().unwrap().under_rules(Rules::Grid, 0)).into()]).to_string();
    let cells = |row: &str| {
        row.chars()
            .map(|c| {
                if c == '#' {
                    "0"
                } else if c.is_ascii_digit() {
                    &"0123456789"[c as usize - 48..][..1]
                } else {
                    "1"
                }
            })
            .collect::<Vec<_>>()
            .join(",")
    };
    let table: Vec<String> = grid.lines().skip(2).map(cells).collect();
    let forms = [
        ("a Princess file", MapFile::of([map]).to_string(), &[][..]),
        ("a grid file", grid.clone(), &[]),
        ("a CSV", table.join("\n"), &["--legend", "numbers 0=wall"]),
        ("a JSON array", format!("[[{}]]", table.join("],[")), &["--legend", "numbers 0=wall"]),
    ];
    forms.iter().for_each(|(name, text, _)| fs::write(scratch(name), text).unwrap());
    let best = best_in_turns(9, || forms.each_ref().map(|(name, _, flags)| took(solve(flags).arg(scratch(name)), 0)));
    forms.iter().zip(best).for_each(|((name, ..), took)| row(name, took, times(took, best[0])));

    for (name, command, text) in [
        ("refusing a line of 100 MB", "solve", ".".repeat(100_000_000)),
        ("refusing a lesson of 34 MB", "learn", "# a\n".repeat(8_500_000)),
    ] {
        fs::write(scratch("long.toml"), text).unwrap();
        let [took] = best_in_turns(3, || {
            [took(Command::new(env!("CARGO_BIN_EXE_wayfront")).arg(command).arg(scratch("long.toml")), 2)]
        });
        row(name, took, times(took, best[0]));
    }
}

fn graphs() {
    println!("\nSolving one graph of 200,000 nodes and 1,000,000 edges in each form, as a whole process");
    let graph = generate(Rules::Graph, Size::new(200_000, 1_000_000), Style::Random, 1).unwrap();
    let own = MapFile::of([graph.into()]).to_string();
    let lines: Vec<&str> = own.lines().filter(|line| !line.contains(':')).collect();
    let (plain, commas) = (lines.join("\n"), lines[1..].join("\n").replace(' ', ","));
    let forms = [
        ("a size line, with its format given", plain.clone(), Some("nodes edges / from to weight * edges"), 0),
        ("the same, by the table of formats", plain.clone(), None, 0),
        ("a CSV with named columns", format!("from,to,cost\n{commas}"), None, 0),
        ("a literal", format!("edges = [({})]", commas.replace('\n', "),(")), None, 0),
        ("refusing a wrong format", plain.clone(), Some("nodes edges / start / from to weight * edges"), 2),
        ("refusing a count of 10^18", format!("3 {}\n1 2 5\n", 10_u64.pow(18)), None, 2),
    ];
    forms.iter().for_each(|(name, text, ..)| fs::write(scratch(name), text).unwrap());
    let best = best_in_turns(5, || {
        forms.each_ref().map(|(name, _, format, status)| {
            let mut command = solve(&["--edges", "directed"]);
            took(command.args(format.iter().flat_map(|format| ["--format", format])).arg(scratch(name)), *status)
        })
    });
    forms.iter().zip(best).for_each(|((name, ..), took)| row(name, took, times(took, best[0])));
}
