//! A student's solutions to both problems. The second argument names the mistake to make.

use std::collections::VecDeque;

type Words = std::vec::IntoIter<String>;

fn number(words: &mut Words) -> Option<i32> {
    words.next()?.parse().ok()
}

fn grid(words: &mut Words, rows: i32) -> Vec<Vec<u8>> {
    (0..rows).map(|_| words.next().unwrap().into_bytes()).collect()
}

/// In an order that neither textbook solution uses.
fn around(map: &[Vec<u8>], (r, c): (usize, usize)) -> Vec<(usize, usize)> {
    let all = [(r.wrapping_sub(1), c), (r, c + 1), (r + 1, c), (r, c.wrapping_sub(1))];
    all.into_iter().filter(|&(r, c)| r < map.len() && c < map[0].len()).collect()
}

fn chess(words: &mut Words, mistake: &str) {
    let mut best = [[-1; 100]; 100];
    for _ in 0..number(words).unwrap() {
        let (rows, _, mv) = (number(words).unwrap(), number(words), number(words).unwrap());
        let map = grid(words, rows);
        let mut out = map.clone();
        if mistake != "stale" {
            best = [[-1; 100]; 100];
        }
        let start = (0..map.len()).find_map(|r| Some((r, map[r].iter().position(|&s| s == b'Y')?))).unwrap();
        let guarded = |at| around(&map, at).iter().any(|&(r, c)| map[r][c] == b'E');
        best[start.0][start.1] = mv;
        let mut queue = VecDeque::from([(start, mv)]);
        while let Some((at, left)) = queue.pop_front() {
            let is_stopped = guarded(at) && (at != start || mistake == "frozen");
            if is_stopped || left == 0 && mistake != "free-guard-always" {
                continue;
            }
            for (r, c) in around(&map, at) {
                let mut offer = match if mistake == "stars" { out[r][c] } else { map[r][c] } {
                    b'#' | b'E' => continue,
                    b'P' if mistake == "partner-wall" => continue,
                    b'T' => left - 2,
                    b'R' => left - 3,
                    _ => left - 1,
                };
                if guarded((r, c)) && (offer > 0 || mistake.starts_with("free-guard")) {
                    offer = 0;
                }
                if offer <= best[r][c] || mistake == "visited" && best[r][c] >= 0 {
                    continue;
                }
                best[r][c] = offer;
                if map[r][c] != b'Y' && (map[r][c] != b'P' || mistake == "partner-stop") {
                    out[r][c] = b'*';
                }
                queue.push_back(((r, c), offer));
            }
        }
        out.iter().for_each(|row| println!("{}", String::from_utf8_lossy(row)));
        if mistake != "no-blank" {
            println!();
        }
    }
}

fn princess(words: &mut Words, mistake: &str) {
    while let (Some(rows), Some(cols)) = (number(words), number(words)) {
        let map = grid(words, rows);
        let goal = (rows as usize - 1, cols as usize - 1);
        let fight = |(r, c): (usize, usize)| match map[r][c] {
            _ if mistake == "goal-fight" && (r, c) == goal => 0,
            b'.' => 0,
            digit => i32::from(digit - b'0'),
        };
        let has_nine = map.concat().contains(&b'9');
        assert!(!(mistake == "crash" && has_nine), "nine is too many");
        while mistake == "hang" && has_nine {
            std::thread::park();
        }
        while mistake == "flood" {
            println!("{}", "spam".repeat(1000));
        }
        let mut time = vec![vec![(i32::MAX, (0, 0)); cols as usize]; rows as usize];
        time[0][0].0 = 0;
        let mut queue = VecDeque::from([(0, 0)]);
        while let Some(at) = queue.pop_front() {
            for (r, c) in around(&map, at).into_iter().filter(|&(r, c)| map[r][c] != b'X') {
                let offer = time[at.0][at.1].0 + 1 + fight((r, c));
                if offer < time[r][c].0 && (mistake != "visited" || time[r][c].0 == i32::MAX) {
                    time[r][c] = (offer, at);
                    queue.push_back((r, c));
                }
            }
        }
        if time[goal.0][goal.1].0 == i32::MAX {
            println!("God please help our poor hero.\nFINISH");
            continue;
        }
        println!("It takes {} seconds to reach the target position, let me show you the way.", time[goal.0][goal.1].0);
        let way: Vec<_> = std::iter::successors(Some(goal), |&(r, c)| ((r, c) != (0, 0)).then(|| time[r][c].1)).collect();
        for pair in way.windows(2).rev() {
            let ((r, c), from) = (pair[0], pair[1]);
            let second = time[from.0][from.1].0 + 1;
            println!("{second}s:({},{})->({r},{c})", from.0, from.1);
            (1..=fight((r, c))).for_each(|blow| println!("{}s:FIGHT AT ({r},{c})", second + blow));
        }
        println!("FINISH");
    }
}

fn main() {
    let args: Vec<String> = std::env::args().collect();
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let words = &mut input.split_whitespace().map(str::to_owned).collect::<Vec<_>>().into_iter();
    if args[1] == "chess" { chess(words, &args[2]) } else { princess(words, &args[2]) }
}
