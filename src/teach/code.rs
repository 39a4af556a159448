//! Each algorithm as pseudocode, and the line that a step stands on.

use crate::map::Rules;
use crate::search::{Algorithm, Event, Order, Outcome, Search};

/// A line's job. Lines of two algorithms are compared role by role.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Role {
    Loop,
    Pop,
    Stale,
    Goal,
    Neighbours,
    Offer,
    Enter,
    Guard,
    Test,
    Take,
    Push,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct CodeLine {
    pub role: Role,
    /// Indented, and at most 32 characters.
    pub text: String,
    /// A comment, for screens with room for it.
    pub aside: &'static str,
}

pub(crate) fn listing(algorithm: Algorithm, rules: Rules) -> Vec<CodeLine> {
    use Algorithm::{AStar, Bfs, Dial, Dijkstra, Requeue, Spfa};
    let (best, minus, beats, forbidden) = match rules {
        Rules::Chess => ("mv", '-', '>', "wall, MV, partner"),
        Rules::Princess => ("time", '+', '<', "a trap"),
    };
    let (pop, popped) = match algorithm {
        Bfs => ("u = pop()", "the oldest entry"),
        Requeue => ("u, value = pop()", "the oldest entry"),
        Spfa => ("u = pop(); in_q[u] = false", "the oldest entry"),
        Dijkstra | AStar => ("u = pop_best()", "from a heap"),
        Dial => ("u = pop_nearest_bucket()", "no comparisons"),
    };
    let (push, pushed) = match algorithm {
        Bfs => ("visited[v] = true; push(v)", "only ever once"),
        Requeue => ("push(v, offer)", "even a second copy"),
        Spfa => ("if not in_q[v]: push(v)", "sets in_q[v]"),
        Dijkstra => ("push(v, offer)", "ranked by value"),
        Dial => ("bucket[offer].push(v)", "a ring of queues"),
        AStar => ("push(v, offer + to_go(v))", "Manhattan"),
    };
    let source = if algorithm == Requeue { "value".to_owned() } else { format!("{best}[u]") };
    let test = if algorithm == Bfs { "not visited[v]".to_owned() } else { format!("offer {beats} {best}[v]") };
    let stops_at_goal = rules == Rules::Princess && algorithm.order() != Order::Fifo;

    let line = |role: Role, depth: usize, text: &str, aside: &'static str| {
        Some(CodeLine { role, text: "  ".repeat(depth) + text, aside })
    };
    [
        line(Role::Loop, 0, "while queue is not empty:", ""),
        line(Role::Pop, 1, pop, popped),
        line(Role::Stale, 1, "if u is stale: continue", "bettered since").filter(|_| algorithm == AStar),
        line(Role::Goal, 1, "if u is the target: stop", "nothing can beat it").filter(|_| stops_at_goal),
        line(Role::Neighbours, 1, "for v in neighbours(u):", ""),
        line(Role::Enter, 2, "if cannot enter v: continue", forbidden),
        line(Role::Offer, 2, &format!("offer = {source} {minus} cost(v)"), ""),
        line(Role::Guard, 2, "if guarded(v): end move on v", "0 MV, no push").filter(|_| rules == Rules::Chess),
        line(
            Role::Test,
            2,
            &format!("if {test}:"),
            if algorithm == Bfs { "first come wins" } else { "strictly better" },
        ),
        line(Role::Take, 3, &format!("{best}[v] = offer"), "and parent[v] = u"),
        line(Role::Push, 3, push, pushed),
    ]
    .into_iter()
    .flatten()
    .collect()
}

/// The line on which the latest step was decided.
pub(crate) fn current_role(search: &Search) -> Role {
    match search.step().event {
        Event::Start { .. } => Role::Loop,
        Event::Pop(_) if search.stopped_at_goal() => Role::Goal,
        Event::Pop(pop) if pop.stale && search.algorithm() == Algorithm::AStar => Role::Stale,
        Event::Pop(_) => Role::Pop,
        Event::Relax(relax) => match relax.outcome {
            Outcome::Blocked | Outcome::TooCostly | Outcome::Occupied => Role::Enter,
            _ if search.grid().guard(relax.cell).is_some() => Role::Guard,
            Outcome::Visited | Outcome::NoBetter => Role::Test,
            Outcome::Improved if relax.queued => Role::Push,
            Outcome::Improved => Role::Take,
        },
    }
}

/// The roles whose line is not the same in all of `algorithms`, in listing order.
pub(crate) fn differences(algorithms: &[Algorithm], rules: Rules) -> Vec<Role> {
    let listings: Vec<Vec<CodeLine>> = algorithms.iter().map(|&algorithm| listing(algorithm, rules)).collect();
    let is_shared = |line: &CodeLine| listings.iter().all(|other| other.iter().any(|twin| twin.text == line.text));
    let mut roles: Vec<Role> =
        listings.iter().flatten().filter(|line| !is_shared(line)).map(|line| line.role).collect();
    roles.sort();
    roles.dedup();
    roles
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::map::samples::random_map;
    use crate::search::Direction;

    #[test]
    fn every_step_stands_on_a_line_that_fits_the_panel() {
        for map in (0..100).map(|seed| random_map(seed, 8)) {
            for algorithm in Algorithm::all_for(map.rules()) {
                let lines = listing(algorithm, map.rules());
                assert!(lines.iter().all(|line| line.text.len() <= 32));
                let mut search = Search::new(&map, algorithm, Direction::Forward).unwrap();
                while search.next().is_some() {
                    assert!(lines.iter().any(|line| line.role == current_role(&search)));
                }
            }
        }
    }

    #[test]
    fn bfs_and_spfa_differ_in_the_flag_and_the_test() {
        assert_eq!(differences(&[Algorithm::Bfs, Algorithm::Spfa], Rules::Chess), [Role::Pop, Role::Test, Role::Push]);
    }
}
