//! The built-in problems once more, written from their statements and sharing no code with wayfront. It panics on an
//! input that is not legal, and otherwise gives the right output.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap, HashSet, VecDeque};
use std::ops::RangeInclusive;

type Range = RangeInclusive<i64>;

struct Input<'a>(std::iter::Peekable<std::str::Lines<'a>>);

impl<'a> Input<'a> {
    fn numbers<const N: usize>(&mut self, ranges: [Range; N]) -> [i64; N] {
        let line = self.0.next().expect("a line is missing");
        let numbers: Vec<i64> = line.split(' ').map(|word| word.parse().expect(line)).collect();
        assert!(numbers.iter().zip(&ranges).all(|(number, range)| range.contains(number)), "{line}: {ranges:?}");
        numbers.try_into().expect(line)
    }

    /// Whether another case follows, in an input that ends with the line `closing`, or with nothing.
    fn goes_on(&mut self, closing: Option<&str>) -> bool {
        self.0.next_if(|line| line.is_empty());
        match closing {
            Some(closing) => self.0.next_if_eq(&closing).is_none(),
            None => self.0.peek().is_some(),
        }
    }

    /// `allowed` may name loops and parallel edges.
    fn edges(&mut self, graph: &mut Graph, count: i64, weights: Range, two_way: fn(i64) -> bool, allowed: &str) {
        let (mut joined, nodes) = (HashSet::new(), graph.first..=graph.first + graph.out.len() as i64 - 1);
        for _ in 0..count {
            let [from, to, weight] = self.numbers([nodes.clone(), nodes.clone(), weights.clone()]);
            assert!(from != to || allowed.contains("loops"), "a loop");
            graph.total += weight;
            for (from, to) in [(from, to), (to, from)].into_iter().take(1 + usize::from(two_way(weight))) {
                assert!(allowed.contains("parallel") || joined.insert((from, to)), "parallel edges");
                graph.out[(from - graph.first) as usize].push(((to - graph.first) as usize, weight));
            }
        }
    }

    /// Each symbol of `once` must stand exactly once.
    fn maze(&mut self, [floors, rows, cols]: [i64; 3], gap: &str, symbols: &str, once: &str) -> Maze {
        let mut cells = Vec::new();
        for row in 0..floors * rows {
            if symbols.contains("SE") && row > 0 && row % rows == 0 {
                assert_eq!(self.0.next(), Some(""));
            }
            let line = self.0.next().expect("a row is missing");
            let own: Vec<String> = line.chars().filter(|&c| c != ' ').map(String::from).collect();
            assert!(own.join(gap) == line && own.len() == cols as usize, "{line}");
            assert!(own.iter().all(|cell| symbols.contains(cell)), "{line}");
            cells.extend(own.concat().bytes());
        }
        assert!(once.bytes().all(|mark| cells.iter().filter(|&&cell| cell == mark).count() == 1));
        Maze { size: [floors, rows, cols], cells }
    }
}

struct Graph {
    first: i64,
    out: Vec<Vec<(usize, i64)>>,
    total: i64,
}

impl Graph {
    fn new(first: i64, nodes: i64) -> Self {
        Self { first, out: vec![Vec::new(); nodes as usize], total: 0 }
    }

    /// `None` if a start leads to a negative cycle.
    fn distances(&self, starts: Range) -> Option<Vec<Option<i64>>> {
        let starts: Vec<usize> = starts.map(|start| (start - self.first) as usize).collect();
        let (mut best, mut edges) = (vec![None; self.out.len()], vec![0; self.out.len()]);
        let has_negative = self.out.iter().flatten().any(|&(_, weight)| weight < 0);
        // With a negative weight, the heap gives up the nodes in the order in which they came.
        let (mut heap, mut clock) = (BinaryHeap::new(), 0);
        for &start in &starts {
            best[start] = Some(0);
            heap.push(Reverse((0, 0, start)));
        }
        while let Some(Reverse((_, distance, from))) = heap.pop() {
            if best[from] != Some(distance) {
                continue;
            }
            for &(to, weight) in &self.out[from] {
                if best[to].is_none_or(|old| distance + weight < old) {
                    (best[to], edges[to], clock) = (Some(distance + weight), edges[from] + 1, clock + 1);
                    if edges[to] >= self.out.len() {
                        return None;
                    }
                    heap.push(Reverse((if has_negative { clock } else { distance + weight }, distance + weight, to)));
                }
            }
        }
        Some(best)
    }

    /// Sweeps the nodes up and down in turn, so that a long chain in either order takes only a few rounds.
    fn has_negative_cycle(&self) -> bool {
        let (count, mut best) = (self.out.len(), vec![0; self.out.len()]);
        (0..count).all(|_| {
            let before = best.clone();
            for from in (0..count).chain((0..count).rev()) {
                for &(to, weight) in &self.out[from] {
                    best[to] = i64::min(best[to], best[from] + weight);
                }
            }
            best != before
        })
    }

    fn distance(&self, start: i64, goal: i64) -> Option<i64> {
        self.distances(start..=start).unwrap()[(goal - self.first) as usize]
    }

    fn listed(&self, start: i64, none: Option<&str>) -> Option<Vec<String>> {
        Some(self.distances(start..=start)?.into_iter().map(|own| or(own, none)).collect())
    }
}

struct Maze {
    size: [i64; 3],
    cells: Vec<u8>,
}

impl Maze {
    fn find(&self, mark: u8) -> usize {
        self.cells.iter().position(|&cell| cell == mark).unwrap()
    }

    /// `enter` gives the cost of a cell, which is 1 or 2, and the state after it.
    fn distance(&self, ends: [usize; 2], state: u32, enter: impl Fn(u8, u32) -> Option<(i64, u32)>) -> Option<i64> {
        let [floors, rows, cols] = self.size;
        // A cell that costs 2 is queued a second time before it is left.
        let (mut queue, mut seen) = (VecDeque::from([(ends[0], state, 0, 0)]), HashMap::from([(ends[0], vec![state])]));
        while let Some((at, state, time, wait)) = queue.pop_front() {
            if wait > 0 {
                queue.push_back((at, state, time + 1, wait - 1));
                continue;
            } else if at == ends[1] {
                return Some(time);
            }
            let [floor, row, col] = [at as i64 / (rows * cols), at as i64 / cols % rows, at as i64 % cols];
            for [up, down, right] in [[1, 0, 0], [-1, 0, 0], [0, 1, 0], [0, -1, 0], [0, 0, 1], [0, 0, -1]] {
                let [floor, row, col] = [floor + up, row + down, col + right];
                if !((0..floors).contains(&floor) && (0..rows).contains(&row) && (0..cols).contains(&col)) {
                    continue;
                }
                let next = ((floor * rows + row) * cols + col) as usize;
                let Some((cost, state)) = enter(self.cells[next], state) else { continue };
                let states = seen.entry(next).or_default();
                if !states.contains(&state) {
                    states.push(state);
                    queue.push_back((next, state, time + 1, cost - 1));
                }
            }
        }
        None
    }

    fn plain(&self, ends: [usize; 2], walls: &str, slow: u8) -> Option<i64> {
        self.distance(ends, 0, |cell, _| (!walls.contains(cell as char)).then_some((1 + i64::from(cell == slow), 0)))
    }

    fn corners(&self, open: u8) -> [usize; 2] {
        let ends = [0, self.cells.len() - 1];
        assert!(ends.iter().all(|&end| self.cells[end] == open));
        ends
    }
}

/// With no word for it, a distance must exist.
fn or(distance: Option<i64>, none: Option<&str>) -> String {
    distance.map_or_else(|| none.expect("there is no path").to_owned(), |distance| distance.to_string())
}

const DIRECTED: fn(i64) -> bool = |_| false;
const UNDIRECTED: fn(i64) -> bool = |_| true;
const ANY: i64 = i64::MAX;

fn graph_case(problem: &str, input: &mut Input<'_>) -> Option<String> {
    let mut graph;
    Some(match problem {
        "hdu2544" => {
            let [n, m] = input.numbers([2..=100, 1..=10_000]);
            graph = Graph::new(1, n);
            input.edges(&mut graph, m, 1..=1000, UNDIRECTED, "");
            or(graph.distance(1, n), None)
        }
        "hdu1874" => {
            let [n, m] = input.numbers([2..=199, 1..=999]);
            graph = Graph::new(0, n);
            input.edges(&mut graph, m, 1..=9999, UNDIRECTED, "parallel");
            let [start, goal] = input.numbers([0..=n - 1, 0..=n - 1]);
            or(graph.distance(start, goal), Some("-1"))
        }
        "poj2387" => {
            let [m, n] = input.numbers([1..=2000, 2..=1000]);
            graph = Graph::new(1, n);
            input.edges(&mut graph, m, 1..=100, UNDIRECTED, "parallel");
            or(graph.distance(1, n), None)
        }
        "poj3259" => {
            let [n, m, count] = input.numbers([2..=500, 1..=2500, 1..=200]);
            let mut holes = Graph::new(1, n);
            graph = Graph::new(1, n);
            input.edges(&mut graph, m, 1..=10_000, UNDIRECTED, "parallel");
            input.edges(&mut holes, count, 1..=10_000, DIRECTED, "parallel");
            for (own, holes) in graph.out.iter_mut().zip(holes.out) {
                own.extend(holes.into_iter().map(|(to, weight)| (to, -weight)));
            }
            if graph.distances(1..=n).is_some() { "NO" } else { "YES" }.to_owned()
        }
        "luogu-p3371" => {
            let [n, m, start] = input.numbers([2..=10_000, 1..=500_000, 1..=10_000]);
            graph = Graph::new(1, n);
            input.edges(&mut graph, m, 0..=ANY, DIRECTED, "parallel");
            assert!(graph.total < (1 << 31) - 1);
            graph.listed(start, Some("2147483647"))?.join(" ")
        }
        "luogu-p4779" => {
            let [n, m, _] = input.numbers([2..=100_000, 1..=200_000, 1..=1]);
            graph = Graph::new(1, n);
            input.edges(&mut graph, m, 0..=ANY, DIRECTED, "");
            assert!(graph.total <= 1_000_000_000);
            graph.listed(1, None)?.join(" ")
        }
        "luogu-p3385" => {
            let [n, m] = input.numbers([2..=2000, 1..=3000]);
            graph = Graph::new(1, n);
            input.edges(&mut graph, m, -10_000..=10_000, |weight| weight >= 0, "");
            if graph.distances(1..=1).is_some() { "NO" } else { "YES" }.to_owned()
        }
        "acwing849" => {
            let [n, m] = input.numbers([1..=500, 1..=100_000]);
            graph = Graph::new(1, n);
            input.edges(&mut graph, m, 1..=10_000, DIRECTED, "loops parallel");
            or(graph.distance(1, n), Some("-1"))
        }
        "acwing851" => {
            let [n, m] = input.numbers([1..=100_000, 1..=100_000]);
            graph = Graph::new(1, n);
            input.edges(&mut graph, m, -10_000..=10_000, DIRECTED, "loops parallel");
            assert!(!graph.has_negative_cycle(), "a negative cycle");
            or(graph.distance(1, n), Some("impossible"))
        }
        "boj1753" => {
            let [n, m] = input.numbers([2..=20_000, 1..=300_000]);
            let [start] = input.numbers([1..=n]);
            graph = Graph::new(1, n);
            input.edges(&mut graph, m, 1..=10, DIRECTED, "parallel");
            graph.listed(start, Some("INF"))?.join("\n")
        }
        "boj1916" => {
            let ([n], [m]) = (input.numbers([2..=1000]), input.numbers([1..=100_000]));
            graph = Graph::new(1, n);
            input.edges(&mut graph, m, 0..=99_999, DIRECTED, "");
            let [start, goal] = input.numbers([1..=n, 1..=n]);
            assert_ne!(start, goal);
            or(graph.distance(start, goal), None)
        }
        "boj11657" => {
            let [n, m] = input.numbers([2..=500, 1..=6000]);
            graph = Graph::new(1, n);
            input.edges(&mut graph, m, -10_000..=10_000, DIRECTED, "parallel");
            graph.listed(1, Some("-1")).map_or("-1".to_owned(), |all| all[1..].join("\n"))
        }
        "cses-routes1" => {
            let [n, m] = input.numbers([2..=100_000, 1..=200_000]);
            graph = Graph::new(1, n);
            input.edges(&mut graph, m, 1..=1_000_000_000, DIRECTED, "parallel");
            graph.listed(1, None)?.join(" ")
        }
        "aoj-grl1a" => {
            let [n, m, start] = input.numbers([1..=100_000, 0..=500_000, 0..=99_999]);
            graph = Graph::new(0, n);
            input.edges(&mut graph, m, 0..=10_000, DIRECTED, "");
            graph.listed(start, Some("INF"))?.join("\n")
        }
        "aoj-grl1b" => {
            let [n, m, start] = input.numbers([1..=1000, 0..=2000, 0..=999]);
            graph = Graph::new(0, n);
            input.edges(&mut graph, m, -10_000..=10_000, DIRECTED, "");
            graph.listed(start, Some("INF")).map_or("NEGATIVE CYCLE".to_owned(), |all| all.join("\n"))
        }
        _ => return None,
    })
}

fn grid_case(problem: &str, input: &mut Input<'_>) -> String {
    let mut flat = |sides: Range, gap: &str, symbols: &str, once: &str| {
        let [rows, cols] = input.numbers([sides.clone(), sides]);
        input.maze([1, rows, cols], gap, symbols, once)
    };
    match problem {
        "hdu1242" => {
            let maze = flat(2..=200, "", "#.xra", "ra");
            let time = maze.plain([maze.find(b'r'), maze.find(b'a')], "#", b'x');
            or(time, Some("Poor ANGEL has to stay in the prison all his life."))
        }
        "hdu1072" => {
            let maze = flat(1..=8, " ", "01234", "23");
            let enter =
                |cell, left: u32| (cell != b'0' && left > 0).then(|| (1, if cell == b'4' { 5 } else { left - 1 }));
            or(maze.distance([maze.find(b'2'), maze.find(b'3')], 5, enter), Some("-1"))
        }
        "poj2312" => {
            let maze = flat(2..=300, "", "YTEBSR", "YT");
            or(maze.plain([maze.find(b'Y'), maze.find(b'T')], "SR", b'B'), Some("-1"))
        }
        "acwing844" => {
            let maze = flat(1..=100, " ", "01", "");
            or(maze.plain(maze.corners(b'0'), "1", 0), None)
        }
        "boj2178" => {
            let maze = flat(2..=100, "", "01", "");
            or(maze.plain(maze.corners(b'1'), "0", 0).map(|moves| moves + 1), None)
        }
        "boj2206" => {
            let maze = flat(1..=1000, "", "01", "");
            let enter =
                |cell, broken: u32| Some((1, broken + u32::from(cell == b'1'))).filter(|&(_, broken)| broken < 2);
            or(maze.distance(maze.corners(b'0'), 0, enter).map(|moves| moves + 1), Some("-1"))
        }
        "hdu1429" => {
            let [rows, cols, limit] = input.numbers([2..=20, 2..=20, 1..=ANY]);
            let maze = input.maze([1, rows, cols], "", "*.@^abcdefghijABCDEFGHIJ", "@^");
            let enter = |cell, keys: u32| match cell {
                b'*' => None,
                b'a'..=b'j' => Some((1, keys | 1 << (cell - b'a'))),
                b'A'..=b'J' => (keys >> (cell - b'A') & 1 == 1).then_some((1, keys)),
                _ => Some((1, keys)),
            };
            or(maze.distance([maze.find(b'@'), maze.find(b'^')], 0, enter).filter(|&time| time < limit), Some("-1"))
        }
        "hdu1253" => {
            let [floors, rows, cols, limit] = input.numbers([1..=50, 1..=50, 1..=50, 1..=1000]);
            let maze = input.maze([floors, rows, cols], " ", "01", "");
            assert!(maze.cells.len() > 1 && maze.cells[0] == b'0');
            or(maze.plain([0, maze.cells.len() - 1], "1", 0).filter(|&time| time <= limit), Some("-1"))
        }
        "poj2251" => {
            let size = input.numbers([1..=30, 1..=30, 1..=30]);
            let maze = input.maze(size, "", "#.SE", "SE");
            assert_eq!(input.0.peek(), Some(&""));
            let time = maze.plain([maze.find(b'S'), maze.find(b'E')], "#", 0);
            time.map_or("Trapped!".to_owned(), |time| format!("Escaped in {time} minute(s)."))
        }
        "abc007c" => {
            let [rows, cols] = input.numbers([1..=50, 1..=50]);
            let ends = [(); 2].map(|()| input.numbers([1..=rows, 1..=cols]));
            let ends = ends.map(|[row, col]| ((row - 1) * cols + col - 1) as usize);
            let maze = input.maze([1, rows, cols], "", "#.", "");
            let is_inner = |at: i64| (1..rows - 1).contains(&(at / cols)) && (1..cols - 1).contains(&(at % cols));
            assert!((0..rows * cols).all(|at| is_inner(at) || maze.cells[at as usize] == b'#'));
            assert!(ends[0] != ends[1] && ends.iter().all(|&end| maze.cells[end] == b'.'));
            or(maze.plain(ends, "#", 0), None)
        }
        _ => panic!("{problem} has no validator"),
    }
}

pub fn right_output(problem: &str, text: &str) -> String {
    let input = &mut Input(text.lines().peekable());
    let case = |input: &mut Input<'_>| graph_case(problem, input).unwrap_or_else(|| grid_case(problem, input)) + "\n";
    let mut output = String::new();
    match problem {
        "poj3259" | "luogu-p3385" | "hdu1072" | "hdu1253" => {
            let most = [("poj3259", 5), ("luogu-p3385", 10)].into_iter().find(|&(name, _)| name == problem);
            let [cases] = input.numbers([1..=most.map_or(ANY, |(_, most)| most)]);
            (0..cases).for_each(|_| output += &case(input));
        }
        "hdu2544" | "poj2312" | "poj2251" | "hdu1874" | "hdu1242" | "hdu1429" => {
            let closing = match problem {
                "hdu2544" | "poj2312" => Some("0 0"),
                "poj2251" => Some("0 0 0"),
                _ => None,
            };
            while input.goes_on(closing) {
                output += &case(input);
            }
        }
        _ => output = case(input),
    }
    assert!(input.0.next().is_none() && text.ends_with('\n'), "the input goes on");
    output
}
