//! The classic solutions in C++, with their customary names. A test compiles these very lines.

use super::code::{CodeLine, Role};
use crate::rules::{Problem, Textbook};
use crate::search::{Algorithm, Order};

/// Whether the textbook has `algorithm` for such a problem.
pub(crate) fn has(algorithm: Algorithm, problem: &Problem) -> bool {
    let is_fifo = algorithm.policy().order() == Order::Fifo;
    let Some(textbook) = problem.textbook() else { return false };
    match textbook {
        Textbook::AdjacencyLists => matches!(algorithm, Algorithm::BellmanFord | Algorithm::Spfa | Algorithm::Dijkstra),
        Textbook::Distances => is_fifo || matches!(algorithm, Algorithm::Dijkstra | Algorithm::ZeroOne),
        Textbook::InQueueFlag | Textbook::LinkedEntries => is_fifo,
    }
}

/// `None` unless the textbook is followed, and has the algorithm.
pub(super) fn listing(algorithm: Algorithm, problem: &Problem) -> Option<Vec<CodeLine>> {
    use Role::*;
    if !problem.is_textbook() || !has(algorithm, problem) {
        return None;
    }
    let (has_flag, corrects) = (!algorithm.policy().queues(true), algorithm.takes_better_offers());
    let (order, skips_stale) = (algorithm.policy().order(), algorithm.drops_stale_entries());
    let has_refusals = problem.has_refusals();
    let lines: &[(Role, bool, &str)] = match problem.textbook()? {
        Textbook::AdjacencyLists if order == Order::Sweep => &[
            (Loop, true, "for (int r = 1; r <= n; r++) {"),
            (Close, true, "  bool changed = false;"),
            (Pop, true, "  for (int u = 1; u <= n; u++) {"),
            (Close, true, "    if (d[u] == INF) continue;"),
            (Neighbours, true, "    for (auto [v, w] : adj[u])"),
            (Test, true, "      if (d[u] + w < d[v]) {"),
            (Take, true, "        d[v] = d[u] + w;"),
            (Link, true, "        changed = true;"),
            (Cycle, true, "        if (r == n) return CYCLE;"),
            (Close, true, "  }   }"),
            (Close, true, "  if (!changed) break;"),
            (Close, true, "}"),
        ],
        Textbook::AdjacencyLists => &[
            (Loop, true, "while (!q.empty()) {"),
            (Pop, has_flag, "  int u = q.front(); q.pop();"),
            (Pop, !has_flag, "  int u = q.top().u; q.pop();"),
            (Stale, !has_flag, "  if (done[u]) continue;"),
            (Unflag, !has_flag, "  done[u] = true;"),
            (Unflag, has_flag, "  in_q[u] = false;"),
            (Goal, !has_flag && problem.has_goal(), "  if (goal[u]) break;"),
            (Neighbours, true, "  for (auto [v, w] : adj[u]) {"),
            (Wait, !has_flag, "    if (done[v]) continue;"),
            (Test, true, "    if (d[u] + w < d[v]) {"),
            (Take, true, "      d[v] = d[u] + w;"),
            (Link, has_flag, "      cnt[v] = cnt[u] + 1;"),
            (Cycle, has_flag, "      if (cnt[v]>=n) return CYCLE;"),
            (Flag, has_flag, "      if (in_q[v]) continue;"),
            (Push, has_flag, "      in_q[v] = true; q.push(v);"),
            (Push, !has_flag, "      q.push({v, d[v]});"),
            (Close, true, "} } }"),
        ],
        Textbook::Distances => &[
            (Loop, true, "while (!q.empty()) {"),
            (Pop, order == Order::Fifo, "  Node u = q.front(); q.pop();"),
            (Pop, order == Order::Heap, "  Node u = q.top(); q.pop();"),
            (Pop, order == Order::Deque, "  Node u = q[0]; q.pop_front();"),
            (Unflag, has_flag, "  inQueue[u.x][u.y] = false;"),
            (Refresh, has_flag, "  u.d = dist[u.x][u.y];"),
            (Stale, skips_stale, "  if (u.d > dist[u.x][u.y])"),
            (Close, skips_stale, "    continue;"),
            (Goal, algorithm.policy().stops_at_goal() && problem.has_goal(), "  if (goal[u.x][u.y]) break;"),
            (Neighbours, true, "  for (auto [x, y] : near(u)) {"),
            (Enter, has_refusals, "    if (no_entry(u,x,y)) continue;"),
            (Offer, !problem.is_octile(), "    int d = u.d + cost[x][y];"),
            (Offer, problem.is_octile(), "    auto d = u.d + edge(u,x,y);"),
            (Test, corrects, "    if (d < dist[x][y]) {"),
            (Test, !corrects, "    if (dist[x][y] == INF) {"),
            (Take, true, "      dist[x][y] = d;"),
            (Wait, has_flag, "      if (inQueue[x][y]) continue;"),
            (Flag, has_flag, "      inQueue[x][y] = true;"),
            (Push, order != Order::Deque, "      q.push({x, y, d});"),
            (Link, order == Order::Deque, "      auto at = d == u.d"),
            (Link, order == Order::Deque, "        ? q.begin() : q.end();"),
            (Push, order == Order::Deque, "      q.insert(at, {x, y, d});"),
            (Close, true, "} } }"),
        ],
        Textbook::InQueueFlag => &[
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
        Textbook::LinkedEntries => &[
            (Loop, true, "for (; head < tail; head++) {"),
            (Pop, true, "  Node u = M[head];"),
            (Unflag, has_flag, "  inQueue[u.x][u.y] = nullptr;"),
            (Neighbours, true, "  for (auto [x, y] : near(u)) {"),
            (Enter, has_refusals, "    if (trap[x][y]) continue;"),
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
    use std::collections::HashMap;
    use std::fmt::Write;
    use std::path::PathBuf;
    use std::process::Command;
    use std::sync::Arc;

    use super::*;
    use crate::map::Kind;
    use crate::map::samples::{random_graph, random_grid, random_map};
    use crate::search::{Event, Pop, Prepared, Search};

    /// The numbers that `textbook.cpp` reads.
    fn input(problem: &Problem) -> String {
        let grid = problem.grid().unwrap();
        let (size, origin) = (grid.map().size(), grid.origins()[0]);
        let first = problem.spent_at_origin(problem.origins()[0]).map_or(-1, |spent| problem.value(spent));
        let mut text = format!("{} {} {} {} {first}\n", size.rows, size.cols, origin.row, origin.col);
        for cell in size.cells() {
            writeln!(text, "{} {}", char::from(grid.map().ascii_at(cell)), grid.cost(cell).unwrap_or(0)).unwrap();
        }
        text
    }

    /// The numbers that `textbook_grid.cpp` reads.
    fn grid_input(problem: &Problem) -> String {
        let grid = problem.grid().unwrap();
        let (size, weights, moves) = (grid.map().size(), grid.weights(), grid.moves());
        let diagonal = weights.diagonal;
        let mut text = format!("{} {} {} {diagonal} {}\n", size.rows, size.cols, weights.straight, moves.len());
        for by in moves.iter() {
            writeln!(text, "{} {}", by.rows, by.cols).unwrap();
        }
        for cell in size.cells() {
            let [is_water, is_goal] =
                [grid.map().kind(cell) == Kind::Water, problem.is_target(grid.node(cell))].map(u8::from);
            writeln!(text, "{} {is_water} {is_goal}", grid.cost(cell).map_or(-1, i64::from)).unwrap();
        }
        for cell in grid.origins().iter() {
            writeln!(text, "{} {}", cell.row, cell.col).unwrap();
        }
        text
    }

    /// Compiles each different listing once, within a whole program.
    struct Programs {
        folder: tempfile::TempDir,
        paths: HashMap<String, PathBuf>,
    }

    impl Programs {
        fn new() -> Self {
            Self { folder: tempfile::tempdir().unwrap(), paths: HashMap::new() }
        }

        fn check(&mut self, whole: &str, input: String, algorithm: Algorithm, problem: Arc<Problem>) {
            let code: String =
                listing(algorithm, &problem).unwrap().iter().map(|line| line.text.clone() + "\n").collect();
            let path = self.folder.path().join(format!("program{}", self.paths.len()));
            let program = self.paths.entry(code.clone()).or_insert_with(|| {
                std::fs::write(path.with_extension("cpp"), whole.replace("/* LISTING */", &code)).unwrap();
                let defines = [
                    ("CHESS", problem.budget().is_some()),
                    ("OCTILE", problem.is_octile()),
                    ("SPFA", algorithm == Algorithm::Spfa),
                    ("HEAP", algorithm == Algorithm::Dijkstra),
                ];
                let status = Command::new("c++")
                    .args(["-std=c++20", "-pedantic-errors", "-o"])
                    .arg(&path)
                    .arg(path.with_extension("cpp"))
                    .args(defines.map(|(name, value)| format!("-D{name}={value}")))
                    .status();
                assert!(status.unwrap().success(), "{code}");
                path
            });
            let printed = assert_cmd::Command::new(program).write_stdin(&*input).output().unwrap().stdout;
            let mut search = Search::on(&Prepared::new(&problem), algorithm);
            // A graph's program prints a node when it reads its edges.
            let is_skipped = |pop: &Pop| {
                problem.graph().is_some()
                    && algorithm == Algorithm::Dijkstra
                    && (pop.stale || problem.is_target(pop.node))
            };
            let pops = search.by_ref().filter_map(|step| match step.event {
                Event::Pop(pop) if is_skipped(&pop) => None,
                Event::Pop(pop) => {
                    // The program for graphs prints a node as a row, with 0 for the column.
                    let [row, col] =
                        problem.grid().map_or([pop.node.index(), 0], |_| [step.cell().row, step.cell().col]);
                    Some(format!("{row} {col} {}\n", pop.value))
                }
                _ => None,
            });
            let expected = pops.collect::<String>() + if search.proved_cycle() { "cycle\n" } else { "" };
            assert_eq!(String::from_utf8_lossy(&printed).replace("\r\n", "\n"), expected, "{input}\n{code}");
        }
    }

    #[test]
    #[ignore = "needs a C++ compiler; .ci/run runs it"]
    fn the_code_on_screen_pops_as_the_engine_does() {
        let mut programs = Programs::new();
        for (seed, algorithm) in (0..600).zip([Algorithm::Bfs, Algorithm::Requeue, Algorithm::Spfa].into_iter().cycle())
        {
            let map = random_map(seed, 9);
            let (_, direction) = crate::search::textbook_search(&Problem::forward(&map));
            let problem = Arc::new(Problem::new(&map, direction).unwrap().by_textbook(true));
            programs.check(include_str!("textbook.cpp"), input(&problem), algorithm, problem);
        }
        assert_eq!(programs.paths.len(), 12);
    }

    #[test]
    #[ignore = "needs a C++ compiler; .ci/run runs it"]
    fn the_code_for_graphs_pops_as_the_engine_does() {
        let mut programs = Programs::new();
        for seed in 0..400 {
            let problem = Arc::new(Problem::forward(&random_graph(seed, 9)).by_textbook(true));
            let (graph, mut input) = (problem.graph().unwrap(), format!("{}\n", problem.node_count()));
            for node in problem.nodes() {
                let [is_start, is_goal] = [problem.origins().contains(&node), problem.is_target(node)].map(u8::from);
                writeln!(input, "{is_start} {is_goal} {}", graph.edges_from(node).len()).unwrap();
                for edge in graph.edges_from(node).iter() {
                    writeln!(input, "{} {}", edge.to + 1, { edge.cost }).unwrap();
                }
            }
            for algorithm in Algorithm::all_for(&problem).filter(|&algorithm| has(algorithm, &problem)) {
                programs.check(include_str!("textbook_graph.cpp"), input.clone(), algorithm, problem.clone());
            }
        }
        assert_eq!(programs.paths.len(), 4);
    }

    #[test]
    #[ignore = "needs a C++ compiler; .ci/run runs it"]
    fn the_code_for_grids_pops_as_the_engine_does() {
        let mut programs = Programs::new();
        for seed in 0..300 {
            let problem = Arc::new(Problem::forward(&random_grid(seed, 9)).by_textbook(true));
            for algorithm in Algorithm::all_for(&problem).filter(|&algorithm| has(algorithm, &problem)) {
                programs.check(include_str!("textbook_grid.cpp"), grid_input(&problem), algorithm, problem.clone());
            }
        }
        assert!(
            ["q.top()", "q.pop_front()", "edge("]
                .iter()
                .all(|words| programs.paths.keys().any(|code| code.contains(words)))
        );
    }
}
