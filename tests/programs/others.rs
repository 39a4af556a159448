//! Solutions to other problems than the judges' two: `others PROBLEM HABIT...`. With no habit, each is right.

use std::collections::{BinaryHeap, HashMap, HashSet, VecDeque};

struct Program<'a> {
    habits: &'a [String],
    words: VecDeque<&'a str>,
}

impl Program<'_> {
    fn has(&self, habit: &str) -> bool {
        self.habits.iter().any(|own| own == habit)
    }

    fn number(&mut self) -> Option<i64> {
        self.words.pop_front()?.parse().ok()
    }

    /// Cases of `ROWS COLS` and rows, up to `0 0`. Small letters open their capitals.
    fn mazes(&mut self) -> Option<()> {
        let mut seen = HashSet::new();
        for case in 1.. {
            let (first, second) = (self.number().filter(|&rows| rows > 0)?, self.number()?);
            let rows = if self.has("columns-first") { second } else { first };
            let mut cells = HashMap::new();
            for row in 0..rows {
                cells.extend((0..).zip(self.words.pop_front()?.bytes()).map(|(col, symbol): (i64, _)| ((row, col), symbol)));
            }
            if !self.has("left-over") {
                seen.clear();
            }
            let start = *cells.iter().find(|(_, symbol)| **symbol == b'S')?.0;
            let (mut queue, mut answer) = (VecDeque::from([(start, 0_u32, 0)]), None);
            while let Some(((row, col), keys, moves)) = if self.has("stack") { queue.pop_back() } else { queue.pop_front() } {
                if cells[&(row, col)] == b'E' {
                    answer = Some(moves);
                    break;
                }
                for next in [(row + 1, col), (row - 1, col), (row, col + 1), (row, col - 1)] {
                    let keys = match cells.get(&next) {
                        None | Some(b'#') => continue,
                        Some(door @ b'A'..=b'C') if keys >> (door - b'A') & 1 == 0 => continue,
                        Some(key @ b'a'..=b'c') => keys | 1 << (key - b'a'),
                        _ => keys,
                    };
                    if seen.insert((next, if self.has("one-flag") { 0 } else { keys })) {
                        queue.push_back((next, keys, moves + 1));
                    }
                }
            }
            match answer {
                Some(moves) => println!("Case {case}: escaped in {moves} minute(s)."),
                None if self.has("zero-for-no-way") => println!("Case {case}: 0"),
                None => println!("Case {case}: trapped!"),
            }
        }
        None
    }

    /// One case of `N M START` and directed edges, with nodes from 1.
    fn graph(&mut self) -> Option<()> {
        let (first, second, start) = (self.number()? as usize, self.number()? as usize, self.number()? as usize);
        let (nodes, count) = if self.has("edges-first") { (second, first) } else { (first, second) };
        let start = if self.has("from-first") { 1 } else { start };
        let mut edges = vec![Vec::new(); nodes + 1];
        for _ in 0..count {
            edges[self.number()? as usize].push((self.number()? as usize, self.number()?));
        }
        let (mut distances, mut flags) = (vec![i64::from(i32::MAX); nodes + 1], vec![false; nodes + 1]);
        distances[start] = 0;
        let (mut queue, mut heap) = (VecDeque::from([start]), BinaryHeap::from([(0, start)]));
        let is_dijkstra = self.has("dijkstra");
        while let Some(node) = if is_dijkstra { heap.pop().map(|(_, node)| node) } else { queue.pop_front() } {
            if is_dijkstra && flags[node] {
                continue;
            }
            flags[node] = is_dijkstra || self.has("never-cleared");
            for &(next, cost) in &edges[node] {
                if distances[node] + cost < distances[next] {
                    distances[next] = distances[node] + cost;
                    if distances[next] < -10_000 {
                        println!("-1");
                        return None;
                    }
                    heap.push((-distances[next], next));
                    if !is_dijkstra && !std::mem::replace(&mut flags[next], true) {
                        queue.push_back(next);
                    }
                }
            }
        }
        for (node, distance) in distances.iter().enumerate().skip(1) {
            match () {
                () if self.has("names-nodes") => println!("{node}\t{distance}"),
                () if self.has("prints-path") && node == nodes => println!("{distance}\n{start} {node}"),
                () if self.has("prints-path") || self.has("omits-start") && node == start => {}
                () => print!("{distance} "),
            }
        }
        None
    }
}

fn main() {
    let args: Vec<String> = std::env::args().collect();
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut program = Program { habits: &args[2..], words: input.split_whitespace().collect() };
    if args[1] == "mazes" { program.mazes() } else { program.graph() };
}
