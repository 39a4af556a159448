//! Each algorithm as pseudocode, and the line that a step stands on.

use super::AlgorithmWords;
use crate::rules::{Problem, Reason, Value};
use crate::search::{Algorithm, Event, Order, Outcome, Search};
use crate::words::t;

/// A line's job. Lines of two algorithms are compared role by role.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Role {
    Loop,
    Pop,
    Unflag,
    Refresh,
    Stale,
    Goal,
    Neighbours,
    Offer,
    Enter,
    State,
    Guard,
    Test,
    Take,
    Link,
    Wait,
    Flag,
    Cycle,
    Stop,
    Push,
    Close,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct CodeLine {
    pub role: Role,
    /// Indented, and at most 35 characters.
    pub text: String,
    /// A comment, for screens with room for it.
    pub comment: Option<String>,
}

/// How a cost is paid, and how a better value compares.
fn signs(problem: &Problem) -> [char; 2] {
    if problem.budget().is_some() { ['-', '>'] } else { ['+', '<'] }
}

pub(crate) fn listing(algorithm: Algorithm, problem: &Problem) -> Vec<CodeLine> {
    if let Some(lines) = super::textbook::listing(algorithm, problem) {
        return lines;
    }
    let lines = pseudocode(algorithm, problem);
    if problem.states().is_some() { with_states(lines, algorithm) } else { lines }
}

fn pseudocode(algorithm: Algorithm, problem: &Problem) -> Vec<CodeLine> {
    let (policy, rules) = (algorithm.policy(), problem.rules_name());
    let has_queue = algorithm.has_queue();
    let (best, closes) = (t!("code-array", rules), problem.closes_popped_nodes() && policy.pops_are_final());
    let [pays, beats] = signs(problem);
    let source = if algorithm.expands_stale_entries() { "value".to_owned() } else { format!("{best}[u]") };
    let (test, tested) = match algorithm.takes_better_offers() {
        true => (format!("if offer {beats} {best}[v]:"), t!("code-better")),
        false => ("if not visited[v]:".to_owned(), t!("code-first")),
    };
    let stop = algorithm.is_exact_on(problem).then(|| t!("code-goal"));
    // A best-first search corrects a value only if it follows an estimate, or if two edges into a node differ in cost.
    let goes_stale = algorithm.drops_stale_entries() && (policy.uses_estimate() || problem.has_rival_edges());
    let (cost, edges) = match (problem.prices_edges(), problem.is_octile()) {
        (true, _) => ("w", "for v, w in edges(u):"),
        (false, is_octile) => (if is_octile { "cost(u,v)" } else { "cost(v)" }, "for v in neighbours(u):"),
    };
    let cycle = if has_queue { "if path has N edges: stop" } else { "if round == N: stop" };
    let own = |attribute: &str| algorithm.says(attribute, &[]);
    let drains = problem.has_guards() && !problem.is_textbook();
    // A guarded cell is marked as visited although it is not pushed, so the two then need a line each.
    let push = own("push-code");
    let (flag, push) =
        push.split_once("; ").filter(|_| drains).map_or((None, &*push), |(flag, push)| (Some(flag), push));

    let line = |role: Role, depth: usize, text: &str, comment: Option<String>| {
        // A sweep's pop is a loop of its own.
        let depth = depth + usize::from(!has_queue && !matches!(role, Role::Loop | Role::Pop | Role::Close));
        Some(CodeLine { role, text: "  ".repeat(depth) + text, comment })
    };
    let repeat = match algorithm.policy().order() {
        Order::Sweep => "for round in 1..N:",
        Order::Stack => "while stack is not empty:",
        _ => "while queue is not empty:",
    };
    [
        line(Role::Loop, 0, repeat, None),
        line(Role::Pop, 1, &own("pop-code"), Some(own("pop-comment"))),
        line(
            Role::Stale,
            1,
            if closes { "if done[u]: continue" } else { "if u is stale: continue" },
            Some(t!("code-stale")),
        )
        .filter(|_| goes_stale),
        line(Role::Unflag, 1, "done[u] = true", Some(t!("code-final"))).filter(|_| closes),
        line(Role::Goal, 1, "if u is the target: stop", stop).filter(|_| policy.stops_at_goal() && problem.has_goal()),
        line(Role::Guard, 1, "if guarded(u): continue", None).filter(|_| problem.has_guards() && !drains),
        line(Role::Neighbours, 1, edges, None),
        line(
            Role::Enter,
            2,
            "if no_entry(v): continue",
            Some(t!("code-refusals", rules, octile = problem.is_octile())),
        )
        .filter(|_| problem.has_refusals()),
        line(
            Role::Offer,
            2,
            &format!("offer = {source} {pays} {cost}"),
            problem.is_octile().then(|| t!("code-diagonal")),
        ),
        line(Role::Guard, 2, "if guarded(v): offer = 0", Some(t!("code-guarded"))).filter(|_| drains),
        line(Role::Wait, 2, "if done[v]: continue", None).filter(|_| closes),
        line(Role::Test, 2, &test, Some(tested)),
        line(Role::Take, 3, &format!("{best}[v] = offer"), Some(t!("code-parent"))),
        flag.and_then(|flag| line(Role::Flag, 3, flag, None)),
        line(Role::Stop, 3, "if guarded(v): continue", Some(t!("code-stop"))).filter(|_| drains && has_queue),
        line(Role::Cycle, 3, cycle, Some(t!("code-cycle")))
            .filter(|_| problem.has_negative_edge() && policy.cycle_test().is_some()),
        line(
            if has_queue { Role::Push } else { Role::Close },
            if has_queue { 3 } else { 1 },
            push,
            Some(own("push-comment")),
        ),
    ]
    .into_iter()
    .flatten()
    .collect()
}

/// The `plain` listing, for a search in which `u` is popped in the state `s`, and `v` is entered in the state `t`.
fn with_states(plain: Vec<CodeLine>, algorithm: Algorithm) -> Vec<CodeLine> {
    let mut lines = Vec::new();
    for CodeLine { role, text, comment } in plain {
        let indent = &text[..text.len() - text.trim_start().len()];
        let mut add = |role: Role, code: &str, comment: Option<String>| {
            lines.push(CodeLine { role, text: indent.to_owned() + &line_with_states(code, algorithm), comment });
        };
        let code = text.trim_start();
        // Two statements no longer fit on one line.
        match (role, code.split_once("; ")) {
            (Role::Pop, Some((pop, unflag))) => {
                add(role, pop, comment);
                add(Role::Unflag, unflag, None);
            }
            (Role::Push, Some((flag, push))) => {
                add(Role::Flag, flag, None);
                add(role, push, comment);
            }
            (Role::Enter, _) => add(role, code, None),
            (Role::Offer, _) => {
                add(Role::State, "t, w = move(s, v)", Some(t!("code-state")));
                add(role, code, comment);
            }
            (Role::Take, _) => add(role, code, Some("parent[v][t] = (u, s)".to_owned())),
            _ => add(role, code, comment.map(|comment| comment.replace("[v]", "[v][t]"))),
        }
    }
    lines
}

fn line_with_states(text: &str, algorithm: Algorithm) -> String {
    let entered = if algorithm.policy().flags_cells() && text.contains("visited") { "[v]" } else { "[v][t]" };
    let changes = [
        ("cost(u,v)", "w"),
        ("cost(v)", "w"),
        ("u = pop", "u, s = pop"),
        ("u, value", "u, s, value"),
        ("for u with", "for u, s with"),
        ("[u]", "[u][s]"),
        ("[v]", entered),
        ("push(v", "push(v, t"),
        ("insert(v", "put(v, t"),
        ("no_entry(v", "no_entry(v, s"),
    ];
    changes.into_iter().fold(text.to_owned(), |text, (plain, stated)| text.replace(plain, stated))
}

/// The line on which the latest step was decided.
pub(crate) fn current_role(search: &Search) -> Role {
    let problem = search.problem();
    match search.step().event {
        Event::Start => Role::Loop,
        Event::Pop(_) if search.stopped_at_goal() => Role::Goal,
        Event::Pop(pop) if pop.stale && search.algorithm().drops_stale_entries() => Role::Stale,
        Event::Pop(pop) if problem.stopping_enemy(pop.node).is_some() => Role::Guard,
        Event::Pop(_) => Role::Pop,
        Event::Relax(relax) => match relax.outcome {
            Outcome::Blocked | Outcome::TooCostly | Outcome::Occupied => Role::Enter,
            Outcome::Visited if search.algorithm().takes_better_offers() => Role::Wait,
            Outcome::Visited | Outcome::NoBetter => Role::Test,
            Outcome::Improved if search.proved_cycle() => Role::Cycle,
            Outcome::Improved if !search.algorithm().has_queue() => Role::Take,
            Outcome::Improved if relax.queued => Role::Push,
            Outcome::Improved if matches!(relax.reason, Reason::Guard { .. }) => Role::Stop,
            Outcome::Improved => Role::Take,
        },
    }
}

/// What the line with this role came to in the latest step, if it ran.
pub(crate) fn figures(search: &Search, role: Role) -> Option<String> {
    let (problem, step) = (search.problem(), search.step());
    let (u, number) = (step.expanding()?, |value: Value| problem.number(value));
    let answer = |yes: bool| t!("figure-answer", yes);
    let is_stale = matches!(step.event, Event::Pop(pop) if pop.stale) && search.algorithm().drops_stale_entries();
    let relax = match role {
        Role::Loop if !search.algorithm().has_queue() => return search.round().map(|round| round.number.to_string()),
        Role::Pop => return Some(problem.label(u)),
        Role::Refresh => return search.value_of(u).map(number),
        Role::Stale => return Some(answer(is_stale)),
        Role::Goal => return (!is_stale).then(|| answer(search.stopped_at_goal())),
        Role::Guard if problem.is_textbook() => return Some(answer(problem.stopping_enemy(u).is_some())),
        _ => step.relax()?,
    };
    let (is_taken, is_guarded) = (relax.outcome == Outcome::Improved, matches!(relax.reason, Reason::Guard { .. }));
    let is_closed = relax.outcome == Outcome::Visited && search.algorithm().takes_better_offers();
    let [_, beats] = signs(problem);
    Some(match (role, relax.offer) {
        (Role::Neighbours, _) if problem.prices_edges() => {
            format!("{}, {}", problem.label(relax.to), number(relax.cost?))
        }
        (Role::Neighbours, _) => super::layers::cell_on_floor(problem, relax.to),
        (Role::State, Some(_)) => {
            let tag = Some(problem.states()?.tag(relax.to)).filter(|tag| !tag.is_empty());
            format!("{}, {}", tag.unwrap_or_else(|| "-".to_owned()), number(relax.cost?))
        }
        (Role::Wait, _) if search.algorithm().policy().pops_are_final() => answer(is_closed),
        (Role::Test, _) if is_closed => return None,
        (Role::Cycle, _) if is_taken => answer(search.proved_cycle()),
        (Role::Enter, offer) => answer(offer.is_none()),
        (Role::Offer, Some(_)) => super::narrate::sum(problem, &relax)?.replace(" − ", "-").replace(" + ", "+"),
        (Role::Guard, Some(_)) => answer(is_guarded),
        (Role::Test, Some(offer)) => match relax.old.filter(|_| search.algorithm().takes_better_offers()) {
            Some(old) => format!("{} {beats} {} {}", number(offer), number(old), answer(is_taken)),
            None if is_taken => t!("figure-first"),
            None => answer(false),
        },
        (Role::Take, Some(offer)) if is_taken => number(offer),
        (Role::Push, Some(offer)) if relax.queued && search.algorithm() == Algorithm::AStar => {
            let estimate = problem.estimate(relax.to);
            format!("{}+{} = {}", number(offer), number(estimate), number(offer + estimate))
        }
        (Role::Push, _) if relax.queued => t!("figure-pushed"),
        (Role::Stop, _) if is_taken => answer(is_guarded),
        (Role::Push, _) if is_taken && !is_guarded && !search.proved_cycle() => t!("figure-not-pushed"),
        _ => return None,
    })
}

/// The roles whose line is not the same in all of `algorithms`, in listing order.
pub(crate) fn differences(algorithms: &[Algorithm], problem: &Problem) -> Vec<Role> {
    if algorithms.len() == 1 {
        return Vec::new();
    }
    let listings: Vec<Vec<CodeLine>> = algorithms.iter().map(|&algorithm| listing(algorithm, problem)).collect();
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
    use crate::map::samples::{any_map, map, random_graph, random_layers};

    #[test]
    fn every_step_stands_on_a_line_that_fits_the_panel() {
        for map in (0..100).flat_map(|seed| [any_map(seed, 8), random_graph(seed, 6), random_layers(seed, 3)]) {
            let problem = std::sync::Arc::new(Problem::forward(&map).by_textbook(map.world().place_count() % 2 == 0));
            for algorithm in Algorithm::all_for(&problem) {
                let lines = listing(algorithm, &problem);
                assert!(lines.iter().all(|line| line.text.len() <= 35));
                let mut search = Search::on(&crate::search::Prepared::new(&problem), algorithm);
                while search.next().is_some() {
                    assert!(lines.iter().any(|line| line.role == current_role(&search)));
                }
            }
        }
    }

    #[test]
    fn a_guarded_cell_takes_its_value_and_its_flag_but_leaves_before_the_push() {
        let problem = std::sync::Arc::new(Problem::forward(&map("mv: 5\nY.E")));
        for (algorithm, last_lines) in [
            (Algorithm::Spfa, &["mv[v] = offer", "if guarded(v): continue", "if not in_q[v]: push(v)"][..]),
            (Algorithm::Bfs, &["mv[v] = offer", "visited[v] = true", "if guarded(v): continue", "push(v)"]),
        ] {
            let lines = listing(algorithm, &problem);
            assert!(lines.iter().map(|line| line.text.trim()).collect::<Vec<_>>().ends_with(last_lines), "{lines:?}");
            let mut search = Search::on(&crate::search::Prepared::new(&problem), algorithm);
            assert!(!search.nth(1).unwrap().relax().unwrap().queued);
            assert_eq!(current_role(&search), Role::Stop);
            assert_eq!([Role::Stop, Role::Push].map(|role| figures(&search, role)), [Some("yes".to_owned()), None]);
        }
    }

    #[test]
    fn dijkstra_has_no_in_queue_flag_and_skips_stale_entries() {
        // The diagonal's offer to (1,1) is corrected, and without a goal the older entry is popped too.
        let problem = std::sync::Arc::new(Problem::forward(&map("legend: S=start .=floor 5=5\nmoves: octile\nS.\n.5")));
        assert!(listing(Algorithm::Dijkstra, &problem).iter().all(|line| !line.text.contains("in_q")));
        let mut search = Search::on(&crate::search::Prepared::new(&problem), Algorithm::Dijkstra);
        assert!(search.any(|step| matches!(step.event, Event::Pop(pop) if pop.stale)));
        assert_eq!((current_role(&search), search.next()), (Role::Stale, None));
    }

    #[test]
    fn bfs_and_spfa_differ_in_the_flag_and_the_test() {
        assert_eq!(
            differences(&[Algorithm::Bfs, Algorithm::Spfa], &Problem::forward(&map("mv: 1\nY"))),
            [Role::Pop, Role::Test, Role::Push]
        );
    }
}
