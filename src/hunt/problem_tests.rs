//! Every input that a hunt writes for a built-in problem is legal for it, and its answer is right.

#[path = "../../tests/programs/validator.rs"]
#[allow(unreachable_pub)]
mod validator;

use super::like::Imitation;
use super::*;
use crate::judge::reference::Reference;
use crate::judge::{Marker, is_known};
use crate::map::{ReadOptions, builtin};

/// The validator as a program. It answers wrongly where an input has more than `most_bytes`, so that it is shrunk.
struct Validator {
    problem: &'static str,
    most_bytes: usize,
}

impl Subject for Validator {
    fn run(&mut self, input: &str, _: Duration) -> io::Result<Run> {
        let output = validator::right_output(self.problem, input);
        let output = if input.len() > self.most_bytes { output.replace('\n', "7\n") } else { output };
        let took = Duration::from_millis(10);
        Ok(Run { exit: Exit::Normal, output: output.into(), errors: Vec::new(), took, has_read: true })
    }

    fn progress(&mut self, _: Progress<'_>) {}
}

fn hunts(most_bytes: usize, wanted: impl Fn(usize) -> bool) -> impl Iterator<Item = (&'static str, Report)> {
    builtin::PROBLEMS.iter().enumerate().filter(move |(at, _)| wanted(*at)).filter_map(move |(_, builtin)| {
        let problem = Reference::read(builtin.text.as_bytes(), &ReadOptions::default()).unwrap();
        assert!(problem.file.reading.is_none() || problem.file.cases()[0].grid().is_some(), "{}", builtin.name);
        assert!(problem.samples.iter().all(|sample| sample.output.is_some()));
        if is_known(problem.file.cases()[0].rules()) {
            return None;
        }
        let samples = SampleInput::read_all(&problem.samples, &problem.options).unwrap();
        let like = Imitation::of(&samples, &problem.options, true, Marker::of(&problem.file)).unwrap();
        assert!(like.unlimited().is_empty(), "{}", builtin.name);
        let limits = TimeLimits { usual: Duration::from_secs(5), at_limits: Duration::from_secs(5) };
        let subject = &mut Validator { problem: builtin.name, most_bytes };
        Some((builtin.name, hunt(subject, &Assignment::Like(Box::new(like)), &samples, 1, limits).unwrap()))
    })
}

fn assert_all_pass(wanted: impl Fn(usize) -> bool) {
    for (name, report) in hunts(usize::MAX, wanted) {
        assert!(report.finding.is_none(), "{name}: {:?}", report.finding.map(|trial| trial.input));
        // A shape that could never be made legal would be left out without a word.
        let Assignment::Like(like) = &*report.assignment else { unreachable!() };
        for shape in like.shapes() {
            assert!(report.at_limits.iter().any(|input| input.shape == shape), "{name}: {shape:?}");
        }
        let sizes: Vec<&str> = report.at_limits.iter().map(|input| input.size.as_str()).collect();
        for (_, size) in EDGES.iter().filter(|(own, _)| *own == name) {
            assert!(sizes.contains(size), "{name}: {sizes:?}");
        }
    }
}

/// Some sizes that must be reached.
const EDGES: [(&str, &str); 9] = [
    ("hdu2544", "100 nodes and 4,950 edges"),
    ("poj2387", "1,000 nodes and 2,000 edges"),
    ("poj3259", "500 nodes and 2,700 edges"),
    ("aoj-grl1a", "1 node and 0 edges"),
    ("aoj-grl1a", "100,000 nodes and 500,000 edges"),
    ("acwing849", "1 node and 1 edge"),
    ("boj2206", "1x1 cells"),
    ("boj2206", "1000x1000 cells"),
    ("hdu1253", "50 floors of 50x50 cells"),
];

// There are two halves, so that they run side by side.
#[test]
fn one_half_of_the_problems_get_legal_inputs_up_to_their_limits() {
    assert_all_pass(|at| at % 2 == 0);
}

#[test]
fn the_other_half_do_too() {
    assert_all_pass(|at| at % 2 == 1);
}

#[test]
fn inputs_stay_legal_while_they_are_shrunk() {
    for (name, report) in hunts(150, |_| true) {
        assert!(report.finding.is_some() && report.on_sample.is_none(), "{name}");
    }
}
