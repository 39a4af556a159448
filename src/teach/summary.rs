//! How a finished run did, in words.

use super::{Remark, Tone};
use crate::map::Rules;
use crate::search::{Optimum, Score, Search};
use crate::words::{count, grouped, list};

pub(crate) fn ending(search: &Search, score: &Score, optimum: &Optimum) -> Remark {
    let name = score.algorithm.title();
    let seconds = search.board().target_cell().and_then(|target| search.value(target));
    let answer = match (search.grid().rules(), seconds, optimum.seconds()) {
        (Rules::Chess, ..) => format!("{name} finds {} to stop on.", count(score.stops, "cell")),
        (_, Some(found), Some(best)) if found > best => {
            format!("{name} answers {}, but {} is possible.", count(found, "second"), grouped(best))
        }
        _ => fastest_way(seconds),
    };
    match faults(score) {
        Some(faults) if score.correct => {
            Remark::new(Tone::Correction, "LUCKY", format!("{answer} That is right, though it {faults}."))
        }
        Some(faults) => Remark::new(Tone::Bad, "WRONG", format!("{answer} It {faults}.")),
        None => Remark::new(Tone::Good, "DONE", answer),
    }
}

/// The answer to a Princess map.
pub(crate) fn fastest_way(seconds: Option<u32>) -> String {
    match seconds {
        Some(seconds) => format!("The fastest way takes {}.", count(seconds, "second")),
        None => "There is no way to the princess.".to_owned(),
    }
}

/// What a run got wrong, as the end of a sentence about it.
fn faults(score: &Score) -> Option<String> {
    let clauses = [("misses", &score.missed), ("keeps too poor a value at", &score.misvalued)];
    let clauses = clauses
        .into_iter()
        .filter(|(_, tally)| tally.count > 0)
        .map(|(verb, tally)| format!("{verb} {}", list(&tally.first, tally.count)));
    Some(clauses.collect::<Vec<String>>().join(", and ")).filter(|text| !text.is_empty())
}

/// The end of runs side by side.
pub(crate) fn contest(scores: &[&Score]) -> Remark {
    if let Some((score, faults)) = scores.iter().find_map(|score| Some((score, faults(score)?))) {
        let name = score.algorithm.title();
        return match score.correct {
            true => Remark::new(Tone::Correction, "LUCKY", format!("All give the right answer, but {name} {faults}.")),
            false => Remark::new(Tone::Bad, "RESULT", format!("{name} gives a wrong answer: it {faults}.")),
        };
    }
    let work = |score: &&Score| format!("{} {}", score.algorithm.title(), count(score.counters.pops, "pop"));
    let text = if scores.iter().all(|score| score.counters.pops == scores[0].counters.pops) {
        format!("All are right, and each makes {}.", count(scores[0].counters.pops, "pop"))
    } else {
        format!("All are right. The work that it took: {}.", list(&scores.iter().map(work).collect::<Vec<String>>(), 0))
    };
    Remark::new(Tone::Good, "RESULT", text)
}
