use super::*;
use crate::hunt::Evidence;
use crate::map::samples::{map, random_map};
use crate::rules::Direction;
use crate::search::{Algorithm, Optimum, Search};

fn printed(input: &str, output: &str) -> String {
    match check(&[map(input)], output.as_bytes()).remove(0).verdict {
        Verdict::Accepted => "accepted".to_owned(),
        Verdict::Presentation(why) => format!("presentation: {why}"),
        Verdict::Wrong(fault) => format!("{}; {}", fault.summary, fault.details.join("; ")),
    }
}

#[test]
fn every_right_algorithm_is_accepted_and_bfs_only_when_it_is_right() {
    for map in (0..500).map(|seed| random_map(seed, 9)) {
        for algorithm in Algorithm::ALL {
            for mut search in
                [Direction::Forward, Direction::Backward].into_iter().flat_map(|way| Search::new(&map, algorithm, way))
            {
                search.run(u64::MAX);
                let mut output = Vec::new();
                write_answer(&mut output, search.problem(), &search.answer(crate::search::Wanted::Route)).unwrap();
                let right = crate::search::tests::is_right(&search, &Optimum::new(search.problem()));
                assert!(right || !algorithm.is_exact());
                assert_eq!(check(std::slice::from_ref(&map), &output)[0].verdict == Verdict::Accepted, right);
            }
        }
    }
}

#[test]
fn war_chess_faults_come_with_reasons() {
    let input = "1\n2 3 2\nY.R\nP#.";
    for (output, expected) in [
        ("Y*R\r\nP#.\r\n\r\n", "accepted"),
        ("Y.R\nP#.\n\n", "1 cell missed; (0,1) is missed: Y can get to (0,0) with 2 MV, and the ground costs 1"),
        ("Y**\nP#.\n\n", "(0,2) is wrongly starred: the river costs 3 and Y has at most 1 MV at (0,1)"),
        ("Y*R\n*#.\n\n", "Y may cross a partner but not stop there"),
        ("Y*.\nP#.\n\n", "line 1: (0,2) is printed as `.`, but the map has `R`"),
        ("Case 1:\nY*R\nP#.\n\n", "line 1: `Case 1:` is not a row of 3 cells"),
        ("Y*R\nP#.\n", "presentation: the blank line after line 2 is missing"),
        ("Y*R \nP#.\n\n", "presentation: trailing spaces on line 1"),
        ("\nY*R\nP#.\n\n", "presentation: the output begins with a blank line"),
        ("Y*R\nP#.\n\n\n", "presentation: 1 extra blank line after line 2"),
        ("Y*R\nP#.\n\nbye\n", "`bye` follows the last answer"),
        ("", "the output ends before this case"),
    ] {
        assert!(printed(input, output).contains(expected), "{output:?}: {}", printed(input, output));
    }
}

#[test]
fn princess_faults_name_their_line() {
    let input = "2 3\n.2X\n...";
    let answer =
        |seconds, body: &str| format!("{}\n{}\nFINISH\n", opening_line(Some(seconds)), body.replace('|', "\n"));
    for (output, expected) in [
        (answer(3, "1s:(0,0)->(1,0)|2s:(1,0)->(1,1)|3s:(1,1)->(1,2)"), "accepted"),
        (answer(2, "1s:(0,0)->(1,1)|2s:(1,1)->(1,2)"), "line 2: (0,0) to (1,1) is a diagonal jump"),
        (answer(1, "1s:(0,0)->(1,2)"), "line 2: (1,2) is not a neighbour of (0,0)"),
        (answer(3, "1s:(0,0)->(0,1)|2s:(0,1)->(1,1)"), "line 3: the fight at (0,1) is missing"),
        (answer(3, "1s:(0,0)->(0,1)|2s:FIGHT AT (0,1)|3s:(0,1)->(1,1)"), "line 4: the fight at (0,1) is too short"),
        (
            answer(5, "1s:(0,0)->(0,1)|2s:FIGHT AT (0,1)|3s:FIGHT AT (0,1)|4s:(0,1)->(0,2)"),
            "line 5: the trap at (0,2) cannot be entered",
        ),
        (
            answer(5, "1s:(0,0)->(0,1)|2s:FIGHT AT (0,1)|3s:FIGHT AT (0,1)|4s:(0,1)->(1,1)|5s:(1,1)->(1,2)"),
            "2 seconds slower",
        ),
        (answer(3, "0s:(0,0)->(1,0)"), "line 2: the seconds are misnumbered"),
        (answer(3, "1s:(0,0)->(1,0)"), "the path ends at (1,0)"),
        (answer(3, "1s: (0,0) -> (1,0)"), "line 2: expected `1s:(0,0)->(r,c)`"),
        (answer(4, "1s:(0,0)->(1,0)|2s:(1,0)->(1,1)|3s:(1,1)->(1,2)"), "line 1: says 4 seconds"),
        (format!("{}\nFINISH\n", opening_line(None)), "says there is no path, but there is one of 3 seconds"),
    ] {
        assert!(printed(input, &output).contains(expected), "{output:?}: {}", printed(input, &output));
    }
}

#[test]
fn one_case_proves_no_mistake_and_an_unknown_fault_suggests_none() {
    let suggested = |input: &str, output: &str| {
        let mut evidence = Evidence::default();
        evidence.add(&check(&[map(input)], output.as_bytes())[0]);
        let diagnosis = evidence.diagnose();
        assert_eq!(diagnosis.proven, []);
        diagnosis.possible.iter().map(|named| named.mistake.name()).collect::<Vec<_>>()
    };
    assert_eq!(suggested("mv: 3\nY.T\nT..", "Y**\n**.\n\n"), ["visited-flag"]);
    for output in ["Y.*\n***\n\n", "Y**\n***\n\n", "Y**\n***\n\nPress any key to continue . . .\n"] {
        assert_eq!(suggested("mv: 3\nY.T\nT..", output), [""; 0]);
    }
}
