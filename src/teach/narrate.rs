//! What one step did, and why, with its real numbers.

use super::{Remark, Tone, amount};
use crate::map::{Cell, Map, Rules};
use crate::search::{Algorithm, Direction, Disagreement, Event, Outcome, Pop, Relax, Search};
use crate::words::{count, grouped};

/// The question that a map asks.
pub(crate) fn task(map: &Map) -> String {
    match map.mv() {
        Some(mv) => format!("Which cells can Y reach with {} MV?", grouped(mv)),
        None => "What is the fastest way to the princess?".to_owned(),
    }
}

pub(crate) fn step(search: &Search) -> Remark {
    let map = search.grid();
    match search.step().event {
        Event::Start { cell, value: None } => Remark::new(
            Tone::Bad,
            "START",
            format!("The {} at {cell} is never entered, so there is no way.", map.terrain(cell).name()),
        ),
        Event::Start { cell, value: Some(value) } => {
            let end = if search.board().direction() == Direction::Backward { "goal" } else { "start" };
            Remark::new(
                Tone::Plain,
                "START",
                format!("The queue holds the {end}, {cell}, with {}.", amount(map.rules(), value)),
            )
        }
        Event::Pop(pop) => popped(search, pop),
        Event::Relax(relax) => {
            let (tone, tag) = verdict(map.rules(), &relax);
            let text = format!("{}. {}", source(search, &relax), relaxed(map, &relax));
            Remark::new(tone, tag, text)
        }
    }
}

/// What the cell being expanded has to offer from. A stale entry's value is no longer its cell's.
pub(crate) fn source(search: &Search, relax: &Relax) -> String {
    let verb = if search.value(relax.from) == Some(relax.from_value) { "has" } else { "was popped with" };
    format!("{} {verb} {}", relax.from, amount(search.grid().rules(), relax.from_value))
}

/// The step in one short line, for runs side by side.
pub(crate) fn brief(search: &Search) -> String {
    let map = search.grid();
    match search.step().event {
        Event::Start { .. } => step(search).text,
        Event::Pop(Pop { cell, value, stale }) => {
            let how = match search.pops(cell) {
                _ if stale => ", a stale entry",
                1 => "",
                _ => " again",
            };
            format!("pops {cell} with {}{how}", amount(map.rules(), value))
        }
        Event::Relax(relax) => format!("{} → {}: {}", relax.from, relax.cell, fate(map, &relax)),
    }
}

fn popped(search: &Search, Pop { cell, value, stale }: Pop) -> Remark {
    let (rules, algorithm) = (search.grid().rules(), search.algorithm());
    let reason = match (algorithm, rules) {
        (Algorithm::Dijkstra, Rules::Chess) => "has the most MV of all that wait".to_owned(),
        (Algorithm::Dijkstra, Rules::Princess) => "has the lowest time of all that wait".to_owned(),
        (Algorithm::Dial, _) => "is first in the nearest bucket".to_owned(),
        (Algorithm::AStar, _) => {
            let to_go = search.board().target_cell().map_or(0, |target| target.distance(cell));
            format!("has the lowest time plus distance to go ({value} + {to_go})")
        }
        _ => "has waited longest".to_owned(),
    };
    let held = amount(rules, search.value(cell).unwrap_or(value));
    let sequel = match search.pops(cell) {
        _ if search.stopped_at_goal() => {
            "It is the target, and nothing that waits can beat it, so the search stops.".to_owned()
        }
        _ if stale && algorithm == Algorithm::AStar => {
            format!("The entry is stale, for the cell now has {held}, so it is dropped.")
        }
        _ if stale => format!("The entry is stale, for the cell now has {held}, yet it is expanded all the same."),
        _ if search.grid().size().area() == 1 => "It has no neighbours.".to_owned(),
        1 => "Its neighbours are examined next.".to_owned(),
        pops => format!("This is its pop number {}: its neighbours must hear of the better value.", grouped(pops)),
    };
    let text = format!("{cell} {reason}, so it leaves the queue with {}. {sequel}", amount(rules, value));
    Remark::new(Tone::Pop, if stale { "STALE POP" } else { "POP" }, text)
}

/// Whether BFS threw away an offer that the others would take.
fn drops_better(rules: Rules, relax: &Relax) -> bool {
    relax.outcome == Outcome::Visited
        && relax.offer.zip(relax.old).is_some_and(|(offer, old)| rules.prefers(offer, old))
}

pub(crate) fn verdict(rules: Rules, relax: &Relax) -> (Tone, &'static str) {
    match relax.outcome {
        Outcome::Blocked => (Tone::Plain, "BLOCKED"),
        Outcome::TooCostly => (Tone::Plain, "TOO COSTLY"),
        Outcome::Occupied => (Tone::Plain, "OCCUPIED"),
        Outcome::Visited if drops_better(rules, relax) => (Tone::Bad, "DROPPED"),
        Outcome::Visited => (Tone::Plain, "VISITED"),
        Outcome::NoBetter => (Tone::Plain, "NO BETTER"),
        Outcome::Improved if relax.is_correction() => (Tone::Correction, "CORRECTED"),
        Outcome::Improved => (Tone::Good, "REACHED"),
    }
}

fn relaxed(map: &Map, relax: &Relax) -> String {
    let (cell, rules) = (relax.cell, map.rules());
    let name =
        if cell == map.start() && map.cost(cell).is_some() { "start".to_owned() } else { map.terrain(cell).name() };
    let place = format!("The {name} at {cell}");
    let Some(cost) = map.cost(cell) else { return format!("{place} is never entered.") };
    let guard = map.guard(cell);
    let Some(offer) = relax.offer.map(grouped) else {
        return match (relax.outcome, guard) {
            (Outcome::TooCostly, _) => format!("{place} costs {cost}, which is more than is left."),
            (_, Some(enemy)) => format!(
                "{place} is beside the enemy at {enemy}. The move would end there, and you may not stop on a partner."
            ),
            _ => format!("{place} would take that last point, and you may not stop on a partner."),
        };
    };
    let sum = match (rules, guard, map.hit_points(cell)) {
        (Rules::Chess, Some(enemy), _) => {
            format!("{place} costs {cost}, then the enemy at {enemy} takes the rest, which leaves 0")
        }
        (Rules::Chess, None, _) => format!("{place} costs {cost}, which leaves {offer}"),
        (Rules::Princess, _, 0) => format!("{place} takes 1, which makes {offer}"),
        (Rules::Princess, _, fight) => format!("{place} takes 1 to enter and {fight} to fight, which makes {offer}"),
    };
    let old = grouped(relax.old.unwrap_or_default());
    match relax.outcome {
        Outcome::Visited if drops_better(rules, relax) => {
            format!("{sum}: better than its {old}. But it has been visited, so BFS drops the offer.")
        }
        Outcome::Visited => format!("{sum}. It has been visited, so it keeps its {old}."),
        Outcome::NoBetter => format!("{sum}: no better than its {old}, so nothing changes."),
        _ if relax.old.is_none() && relax.queued => {
            format!("{sum}. That is its first offer, so it is taken and queued.")
        }
        _ if relax.old.is_none() => format!("{sum}. The move ends there, so it is not queued."),
        _ if relax.queued => format!("{sum}: better than its {old}. It is corrected and queued again."),
        _ => format!(
            "{sum}: better than its {old}. It is corrected, but is in the queue already, so it is not queued again."
        ),
    }
}

/// What became of an offer, in a few words.
pub(crate) fn fate(map: &Map, relax: &Relax) -> String {
    let (offer, old) = (grouped(relax.offer.unwrap_or_default()), grouped(relax.old.unwrap_or_default()));
    match relax.outcome {
        Outcome::Blocked => format!("the {} is never entered", map.terrain(relax.cell).name()),
        Outcome::TooCostly => {
            format!("too costly: needs {}, has {}", map.cost(relax.cell).unwrap_or_default(), relax.from_value)
        }
        Outcome::Occupied => "you may not stop on a partner".to_owned(),
        Outcome::Visited if drops_better(map.rules(), relax) => format!("{offer} beats {old}, but dropped: visited"),
        Outcome::Visited => format!("{offer} dropped: visited, keeps {old}"),
        Outcome::NoBetter => format!("{offer} is no better than {old}"),
        Outcome::Improved => match (relax.old, relax.queued) {
            (None, true) => format!("takes {offer}, queued"),
            (None, false) => format!("takes {offer}, guarded: not queued"),
            (Some(_), true) => format!("{offer} beats {old}, queued again"),
            (Some(_), false) => format!("{offer} beats {old}, in the queue already"),
        },
    }
}

pub(crate) fn disagreement(found: &Disagreement, algorithms: &[Algorithm]) -> Remark {
    let (winner, loser) = (algorithms[found.winner].title(), algorithms[found.loser].title());
    let (cell, offer) = (found.taken.cell, grouped(found.taken.offer.unwrap_or_default()));
    let text = match (found.refused, found.kept.map(grouped)) {
        (Some(refused), Some(kept)) if refused.outcome == Outcome::Visited => {
            format!("{winner} takes the better offer of {offer} at {cell}; {loser} has visited it and keeps {kept}.")
        }
        (Some(refused), kept) => format!(
            "{winner} expands {} with {} and gives {cell} the value {offer}; {loser} expands it with only {}, and {}.",
            refused.from,
            grouped(found.taken.from_value),
            grouped(refused.from_value),
            kept.map_or_else(|| "cannot get in".to_owned(), |kept| format!("has {kept} there")),
        ),
        (None, Some(kept)) => {
            format!("{winner} gives {cell} the value {offer}; {loser} never does better than {kept} there.")
        }
        (None, None) => format!("{winner} reaches {cell} with {offer}; {loser} never reaches it."),
    };
    Remark::new(Tone::Bad, "DISAGREE", text)
}

/// One second of the hero's walk, which has left him on `at` with `fight_left` seconds still to fight.
pub(crate) fn beat(search: &Search, from: Option<Cell>, at: Cell, fight_left: u32) -> Remark {
    let map = search.grid();
    let name = &map.terrain(at).name();
    let points = count(fight_left, "hit point");
    match (from, map.rules()) {
        (None, _) if fight_left == 0 => {
            Remark::new(Tone::Good, "FIGHT", format!("The last blow: the {name} at {at} falls."))
        }
        (None, _) => {
            Remark::new(Tone::Bad, "FIGHT", format!("The hero strikes the {name} at {at}. It has {points} left."))
        }
        (Some(from), Rules::Chess) => {
            let (cost, left) =
                (map.cost(at).unwrap_or_default(), amount(Rules::Chess, search.value(at).unwrap_or_default()));
            let guard =
                map.guard(at).map(|enemy| format!(", and the enemy at {enemy} takes the rest")).unwrap_or_default();
            Remark::new(
                Tone::Pop,
                "WALK",
                format!("From {from} to the {name} at {at} costs {cost}{guard}: {left} left."),
            )
        }
        (Some(from), _) if fight_left == 0 => {
            Remark::new(Tone::Pop, "WALK", format!("The hero walks from {from} to {at}."))
        }
        (Some(from), _) => Remark::new(
            Tone::Correction,
            "MONSTER",
            format!("The hero walks from {from} to {at}, where the {name} has {points}."),
        ),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::map::samples::map;

    fn sentence(text: &str, algorithm: Algorithm, number: u64) -> String {
        let mut search = Search::new(&map(text), algorithm, Direction::Forward).unwrap();
        search.run(number);
        step(&search).text
    }

    #[test]
    fn sentences_carry_the_real_numbers() {
        let lesson = "mv: 3\nY.T\nT..";
        assert_eq!(
            sentence(lesson, Algorithm::Bfs, 8),
            "(0,1) has 2 MV. The ground at (1,1) costs 1, which leaves 1: better than its 0. But it has been visited, so BFS drops the offer."
        );
        assert!(sentence(lesson, Algorithm::Spfa, 8).ends_with("in the queue already, so it is not queued again."));
        assert!(sentence(lesson, Algorithm::Requeue, 8).ends_with("corrected and queued again."));
        assert!(sentence(".3\n..", Algorithm::Spfa, 2).contains("takes 1 to enter and 3 to fight, which makes 4."));
        assert!(sentence(lesson, Algorithm::Requeue, 12).starts_with("(1,1) was popped with 0 MV."));
        assert!(sentence(".", Algorithm::Spfa, 1).ends_with("It has no neighbours."));
        assert!(sentence("terrain: W blocked water\nW.", Algorithm::Spfa, 0).starts_with("The water at (0,0)"));
        assert!(sentence("mv: 9\nY.E", Algorithm::Spfa, 2).contains("the enemy at (0,2) takes the rest"));
    }
}
