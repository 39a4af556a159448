//! The classic solutions in C++, with their customary names. A test compiles these very lines.

use super::code::{CodeLine, Role};
use crate::rules::Problem;
use crate::search::{Algorithm, Order};

/// `None` for an algorithm that the textbook does not have.
pub(super) fn listing(algorithm: Algorithm, problem: &Problem) -> Option<Vec<CodeLine>> {
    use Role::*;
    if !problem.is_textbook() || algorithm.policy().order() != Order::Fifo {
        return None;
    }
    let (has_flag, corrects) = (!algorithm.policy().queues(true), algorithm.takes_better_offers());
    let lines: &[(Role, bool, &str)] = match problem.budget() {
        Some(_) => &[
            (Loop, true, "while (!q.empty()) {"),
            (Pop, true, "  Node u = q.front(); q.pop();"),
            (Unflag, has_flag, "  inQueue[u.x][u.y] = false;"),
            (Refresh, has_flag, "  u.mv = visited[u.x][u.y];"),
            (Guard, problem.has_guards(), "  if (guarded(u)) continue;"),
            (Neighbours, true, "  for (auto [x, y] : near(u)) {"),
            (Enter, true, "    if (no_entry(u,x,y)) continue;"),
            (Offer, true, "    int mv = u.mv - cost[x][y];"),
            (Test, corrects, "    if (mv > visited[x][y]) {"),
            (Test, !corrects, "    if (visited[x][y] == -1) {"),
            (Take, true, "      visited[x][y] = mv;"),
            (Wait, has_flag, "      if (inQueue[x][y]) continue;"),
            (Flag, has_flag, "      inQueue[x][y] = true;"),
            (Push, true, "      q.push({x, y, mv});"),
            (Close, true, "} } }"),
        ],
        None => &[
            (Loop, true, "for (; head < tail; head++) {"),
            (Pop, true, "  Node u = M[head];"),
            (Unflag, has_flag, "  inQueue[u.x][u.y] = nullptr;"),
            (Neighbours, true, "  for (auto [x, y] : near(u)) {"),
            (Enter, problem.has_refusals(), "    if (trap[x][y]) continue;"),
            (Offer, true, "    int t = u.t + cost[x][y];"),
            (Test, corrects, "    if (t < mint[x][y]) {"),
            (Test, !corrects, "    if (mint[x][y] == INF) {"),
            (Take, true, "      mint[x][y] = t;"),
            (Link, true, "      Node v{x,y,t, /*next*/ head};"),
            (Wait, has_flag, "      Node *&slot = inQueue[x][y];"),
            (Flag, has_flag, "      if (!slot) slot = &M[tail++];"),
            (Push, has_flag, "      *slot = v;"),
            (Push, !has_flag, "      M[tail++] = v;"),
            (Close, true, "} } }"),
        ],
    };
    Some(
        lines
            .iter()
            .filter(|line| line.1)
            .map(|&(role, _, text)| CodeLine { role, text: text.to_owned(), comment: None })
            .collect(),
    )
}

#[cfg(test)]
mod tests {
    use std::fmt::Write;
    use std::process::Command;
    use std::sync::Arc;

    use super::*;
    use crate::map::samples::random_map;
    use crate::search::{Board, Event, Search};

    /// The numbers that `textbook.cpp` reads.
    fn input(problem: &Problem) -> String {
        let (size, origin) = (problem.size(), problem.origins()[0]);
        let first = problem.spent_at_origin(origin).map_or(-1, |spent| problem.value(spent));
        let mut text = format!("{} {} {} {} {first}\n", size.rows, size.cols, origin.row, origin.col);
        for cell in size.cells() {
            writeln!(text, "{} {}", char::from(problem.map().ascii_at(cell)), problem.cost(cell).unwrap_or(0)).unwrap();
        }
        text
    }

    #[test]
    #[ignore = "needs a C++ compiler; .ci/run runs it"]
    fn the_code_on_screen_pops_as_the_engine_does() {
        let (folder, mut programs) = (tempfile::tempdir().unwrap(), std::collections::HashMap::new());
        for (seed, algorithm) in (0..600).zip([Algorithm::Bfs, Algorithm::Requeue, Algorithm::Spfa].into_iter().cycle())
        {
            let map = random_map(seed, 9);
            let (_, direction) = crate::search::textbook_search(&Problem::forward(&map));
            let problem = Arc::new(Problem::new(&map, direction).unwrap().by_textbook(true));
            let code: String =
                listing(algorithm, &problem).unwrap().iter().map(|line| line.text.clone() + "\n").collect();
            let path = folder.path().join(format!("program{}", programs.len()));
            let program = programs.entry(code.clone()).or_insert_with(|| {
                let source = include_str!("textbook.cpp").replace("/* LISTING */", &code);
                std::fs::write(path.with_extension("cpp"), source).unwrap();
                let defines =
                    [format!("-DCHESS={}", map.mv().is_some()), format!("-DSPFA={}", algorithm == Algorithm::Spfa)];
                let status = Command::new("c++")
                    .args(["-std=c++20", "-pedantic-errors", "-o"])
                    .arg(&path)
                    .arg(path.with_extension("cpp"))
                    .args(defines)
                    .status();
                assert!(status.unwrap().success(), "{code}");
                path
            });
            let printed = assert_cmd::Command::new(program).write_stdin(input(&problem)).output().unwrap().stdout;
            let pops = Search::on(&Board::new(&problem), algorithm).filter_map(|step| match step.event {
                Event::Pop(pop) => Some(format!("{} {} {}\n", pop.cell.row, pop.cell.col, pop.value)),
                _ => None,
            });
            assert_eq!(String::from_utf8_lossy(&printed), pops.collect::<String>(), "seed {seed}\n{code}");
        }
        assert_eq!(programs.len(), 12);
    }
}
