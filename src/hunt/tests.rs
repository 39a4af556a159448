//! Hunts of a program that runs in this process, on a clock of its own.

#[path = "../../tests/programs/solutions.rs"]
#[allow(unreachable_pub)]
mod solutions;

use solutions::Student;

use super::*;
use crate::judge::check;
use crate::map::samples::map;
use crate::map::{Rules, builtin};

const LIMIT: Duration = Duration::from_secs(5);

#[derive(Default)]
struct Simulated<'a> {
    rules: &'a str,
    habits: &'a [&'a str],
    start_up: Duration,
    each_case: Duration,
    /// The only run in which the habits show.
    only_in_run: Option<usize>,
    runs: usize,
}

impl Subject for Simulated<'_> {
    fn run(&mut self, input: &str, time_limit: Duration) -> io::Result<Run> {
        self.runs += 1;
        let cases = input.lines().filter(|line| line.contains(' ')).count() as u32;
        let took = Duration::from_millis(1) + self.start_up + cases * self.each_case;
        let habits = if self.only_in_run.is_none_or(|run| run == self.runs) { self.habits } else { &[] };
        let mut student = Student { habits, out: String::new() };
        if took > time_limit || student.has("hangs-on-second-case") && cases > 1 {
            return Ok(Run {
                exit: Exit::Hang,
                output: Vec::new(),
                errors: Vec::new(),
                took: time_limit,
                has_read: true,
            });
        }
        let exit = student.solve(self.rules, input).map_or(Exit::Crash(Default::default()), |()| Exit::Normal);
        Ok(Run { exit, output: student.out.into(), errors: Vec::new(), took, has_read: true })
    }

    fn progress(&mut self, _: Progress<'_>) {}
}

fn hunted(rules: Rules, seed: u64, program: Simulated<'_>) -> Report {
    let limits = TimeLimits { usual: LIMIT, at_limits: LIMIT };
    hunt(&mut Simulated { rules: rules.name(), ..program }, &Assignment::Judge(rules), &[], seed, limits).unwrap()
}

fn with<'a>(habits: &'a [&'a str]) -> Simulated<'a> {
    Simulated { habits, ..Simulated::default() }
}

fn names(report: &Report) -> Vec<&'static str> {
    report.mistakes.iter().map(|named| named.mistake.name()).collect()
}

#[test]
fn mistakes_are_named_alone_and_together_and_each_recommended_map_convicts() {
    for (rules, habits) in [
        (Rules::Chess, "visited-flag"),
        (Rules::Chess, "visited-flag +other-order"),
        (Rules::Chess, "stars-in-map"),
        (Rules::Chess, "frozen-start"),
        (Rules::Chess, "free-guarded-cell"),
        (Rules::Chess, "free-guarded-cell +expands-spent"),
        (Rules::Chess, "stops-on-partner"),
        (Rules::Chess, "partner-as-wall"),
        (Rules::Chess, "frozen-start stars-in-map"),
        (Rules::Chess, "frozen-start free-guarded-cell visited-flag"),
        (Rules::Princess, "visited-flag"),
        (Rules::Princess, "visited-flag +backward"),
        (Rules::Princess, "goal-fight-left-out"),
        (Rules::Princess, "goal-fight-left-out visited-flag"),
    ] {
        let (details, mistakes): (Vec<&str>, Vec<&str>) = habits.split(' ').partition(|habit| habit.starts_with('+'));
        let details: Vec<&str> = details.iter().map(|detail| &detail[1..]).collect();
        let report = hunted(rules, 1, with(&[&details[..], &mistakes].concat()));
        assert_eq!(names(&report), mistakes, "{habits}");
        assert!(cells(&report.finding.unwrap().cases) <= 9, "{habits}");
        for named in report.mistakes {
            let mut example = Map::clone(&map(builtin::find(named.example.unwrap()).unwrap().text));
            example.drop_captions();
            let (cases, alone) = ([Arc::new(example)], [&details[..], &[named.mistake.name()]].concat());
            let mut student = Student { habits: &alone, out: String::new() };
            student.solve(rules.name(), &Assignment::Judge(rules).input(&cases)).unwrap();
            let ruling = check(&cases, student.out.as_bytes()).remove(0);
            assert!(ruling.fault().is_some() && ruling.surplus.is_none(), "{named:?}");
        }
    }
}

#[test]
fn no_mistake_is_named_that_a_mutated_program_does_not_have() {
    let chess = "visited-flag stars-in-map frozen-start free-guarded-cell stops-on-partner partner-as-wall other-order \
        expands-spent pause stale diagonal never-up no-guards partners-guard extra-mv free-partner cheap-river \
        keeps-last-point no-blank first-case-only";
    let princess = "visited-flag goal-fight-left-out backward other-order pause diagonal never-up ignores-nines";
    let mut named = 0;
    for seed in 0..80 {
        let dice = &mut Dice::new(seed);
        let (rules, all) = if seed % 4 == 0 { (Rules::Princess, princess) } else { (Rules::Chess, chess) };
        let all: Vec<&str> = all.split(' ').collect();
        let habits: Vec<&str> = (0..=dice.below(3)).map(|_| dice.pick(&all)).collect();
        let names = names(&hunted(rules, seed, with(&habits)));
        assert!(names.iter().all(|name| habits.contains(name)), "{habits:?} named {names:?}");
        named += names.len();
    }
    assert!(named > 10, "{named}");
}

#[test]
fn a_slow_but_right_program_is_not_timed_out_by_our_batches() {
    for (start_up, each_case) in [(0, 4), (2500, 1), (0, 1000), (0, 3000)] {
        let [start_up, each_case] = [start_up, each_case].map(Duration::from_millis);
        let report = hunted(Rules::Chess, 1, Simulated { start_up, each_case, ..with(&[]) });
        assert!(report.finding.is_none(), "{each_case:?}: {:?}", report.clues);
    }
    let slow_and_wrong = Simulated { each_case: Duration::from_millis(4), ..with(&["visited-flag"]) };
    assert_eq!(names(&hunted(Rules::Chess, 1, slow_and_wrong)), ["visited-flag"]);
}

#[test]
fn each_clue_is_given_only_where_it_is_true() {
    for (habit, clues) in [
        ("pause", vec![]),
        ("stale", vec![Clue::LeftOver]),
        ("hangs-on-second-case", vec![Clue::LeftOver]),
        ("first-case-only", vec![Clue::FirstCaseOnly]),
    ] {
        let report = hunted(Rules::Chess, 1, with(&[habit]));
        assert!(report.finding.is_some() && report.mistakes.is_empty(), "{habit}");
        assert_eq!(report.clues, clues, "{habit}");
    }
    let once = hunted(Rules::Chess, 1, Simulated { only_in_run: Some(5), ..with(&["frozen-start"]) });
    assert_eq!((&once.clues[..], names(&once).len()), (&[Clue::Unsteady { failed: 1, runs: 6 }][..], 0));
    assert_eq!(hunted(Rules::Chess, 1, Simulated { start_up: 2 * LIMIT, ..with(&[]) }).clues, [Clue::NeverEnds]);
}

#[test]
fn a_short_array_is_found_with_what_the_map_asks_of_it() {
    let report = hunted(Rules::Princess, 1, with(&["short-path-array"]));
    assert!(matches!(&report.clues[..], [clue @ Clue::Large(_)] if clue.text().contains("The fastest path has 12")));
    assert!(report.tried.runs < 600, "{:?}", report.tried);
}
