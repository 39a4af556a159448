//! A student's solutions to both problems, right until `habits` names something to do otherwise.

use std::collections::VecDeque;
use std::fmt::Write;

type At = (usize, usize);

pub struct Student<'a> {
    pub habits: &'a [&'a str],
    pub out: String,
}

fn grid<'a>(words: &mut impl Iterator<Item = &'a str>, rows: i32) -> Vec<Vec<u8>> {
    words.take(rows as usize).map(|row| row.as_bytes().to_vec()).collect()
}

fn number<'a>(words: &mut impl Iterator<Item = &'a str>) -> Option<i32> {
    words.next()?.parse().ok()
}

impl Student<'_> {
    pub fn has(&self, habit: &str) -> bool {
        self.habits.contains(&habit)
    }

    /// An error is a crash.
    pub fn solve(&mut self, rules: &str, input: &str) -> Result<(), &'static str> {
        let words = &mut input.split_whitespace();
        let mut best = vec![vec![-1; 100]; 100];
        if rules == "chess" {
            words.next();
        }
        while let (Some(rows), Some(_)) = (number(words), number(words)) {
            if rules == "chess" {
                let mv = number(words).unwrap();
                self.chess(&grid(words, rows), mv, &mut best);
            } else {
                self.princess(&grid(words, rows))?;
            }
            if self.has("first-case-only") {
                break;
            }
        }
        if self.has("pause") {
            self.out += "Press any key to continue . . .\n";
        }
        Ok(())
    }

    /// In an order that neither textbook solution uses.
    fn around(&self, map: &[Vec<u8>], (r, c): At) -> Vec<At> {
        let mut all = vec![(r.wrapping_sub(1), c), (r, c + 1), (r + 1, c), (r, c.wrapping_sub(1)), (r + 1, c + 1)];
        all.truncate(if self.has("diagonal") { 5 } else { 4 });
        all.drain(..usize::from(self.has("never-up")));
        if self.has("other-order") {
            all.reverse();
        }
        all.into_iter().filter(|&(r, c)| r < map.len() && c < map[0].len()).collect()
    }

    fn chess(&mut self, map: &[Vec<u8>], mv: i32, best: &mut [Vec<i32>]) {
        let mut out = map.to_vec();
        if !self.has("stale") {
            best.iter_mut().take(map.len()).for_each(|row| row.fill(-1));
        }
        let start = (0..map.len()).find_map(|r| Some((r, map[r].iter().position(|&s| s == b'Y')?))).unwrap();
        let guards = |symbol| symbol == b'E' && !self.has("no-guards") || symbol == b'P' && self.has("partners-guard");
        let guarded = |at| self.around(map, at).iter().any(|&(r, c)| guards(map[r][c]));
        let mv = mv + i32::from(self.has("extra-mv"));
        best[start.0][start.1] = mv;
        let mut queue = VecDeque::from([(start, mv)]);
        while let Some((at, left)) = queue.pop_front() {
            let is_stopped = guarded(at) && (at != start || self.has("frozen-start"));
            if is_stopped || left == 0 && !self.has("expands-spent") {
                continue;
            }
            for (r, c) in self.around(map, at) {
                let mut offer = match if self.has("stars-in-map") { out[r][c] } else { map[r][c] } {
                    b'#' | b'E' => continue,
                    b'P' if self.has("partner-as-wall") => continue,
                    b'P' if self.has("free-partner") => left,
                    b'T' => left - 2,
                    b'R' => left - if self.has("cheap-river") { 2 } else { 3 },
                    _ => left - 1,
                };
                if guarded((r, c)) && (offer > 0 || self.has("free-guarded-cell")) {
                    offer = 0;
                }
                let is_visited = self.has("visited-flag") && best[r][c] >= 0;
                if offer <= best[r][c] || is_visited || offer == 0 && self.has("keeps-last-point") {
                    continue;
                }
                best[r][c] = offer;
                if map[r][c] != b'Y' && (map[r][c] != b'P' || self.has("stops-on-partner")) {
                    out[r][c] = b'*';
                }
                queue.push_back(((r, c), offer));
            }
        }
        out.iter().for_each(|row| writeln!(self.out, "{}", String::from_utf8_lossy(row)).unwrap());
        if !self.has("no-blank") {
            self.out += "\n";
        }
    }

    fn princess(&mut self, map: &[Vec<u8>]) -> Result<(), &'static str> {
        let (start, goal) = ((0, 0), (map.len() - 1, map[0].len() - 1));
        let (skips_last, ignores_nines) = (self.has("goal-fight-left-out"), self.has("ignores-nines"));
        let fight = |(r, c): At| match map[r][c] {
            _ if skips_last && (r, c) == goal => 0,
            b'9' if ignores_nines => 0,
            b'.' => 0,
            digit => i32::from(digit - b'0'),
        };
        let (origin, end) = if self.has("backward") { (goal, start) } else { (start, goal) };
        let mut time = vec![vec![(i32::MAX, origin); map[0].len()]; map.len()];
        time[origin.0][origin.1].0 = fight(origin);
        let (mut queue, mut entries) = (VecDeque::from([(origin, fight(origin))]), 0);
        while let Some((at, spent)) = queue.pop_front() {
            entries += 1;
            if entries > 1_000_000 && self.has("million-entries") {
                return Err("index out of bounds");
            }
            for (r, c) in self.around(map, at).into_iter().filter(|&(r, c)| map[r][c] != b'X') {
                let offer = spent + 1 + fight((r, c));
                if offer < time[r][c].0 && (!self.has("visited-flag") || time[r][c].0 == i32::MAX) {
                    time[r][c] = (offer, at);
                    queue.push_back(((r, c), offer));
                }
            }
        }
        let seconds = time[end.0][end.1].0;
        if seconds == i32::MAX {
            self.out += "God please help our poor hero.\nFINISH\n";
            return Ok(());
        }
        let mut way: Vec<At> =
            std::iter::successors(Some(end), |&(r, c)| ((r, c) != origin).then(|| time[r][c].1)).collect();
        if origin == start {
            way.reverse();
        }
        way.truncate(if self.has("short-path-array") { 120 } else { usize::MAX });
        writeln!(self.out, "It takes {seconds} seconds to reach the target position, let me show you the way.")
            .unwrap();
        let mut clock = 1..;
        for pair in way.windows(2) {
            let (from, (r, c)) = (pair[0], pair[1]);
            writeln!(self.out, "{}s:({},{})->({r},{c})", clock.next().unwrap(), from.0, from.1).unwrap();
            for second in clock.by_ref().take(fight((r, c)) as usize) {
                writeln!(self.out, "{second}s:FIGHT AT ({r},{c})").unwrap();
            }
        }
        self.out += "FINISH\n";
        Ok(())
    }
}
