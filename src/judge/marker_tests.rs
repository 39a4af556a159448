//! Outputs that are judged by their numbers, or word for word.

use super::{Answered, Marker, Ruling};
use crate::map::MapFile;

fn rulings(input: &str, output: &str) -> Vec<Ruling> {
    let file = MapFile::read(input).unwrap();
    Marker::of(&file).check(Answered { cases: file.cases(), output })
}

/// Whether each case is accepted.
fn accepted(input: &str, output: &str) -> Vec<bool> {
    rulings(input, output).iter().map(|ruling| ruling.fault().is_none()).collect()
}

#[test]
fn words_and_labels_are_passed_over_and_no_way_has_three_forms() {
    let mazes = "1 3\nS.G\n1 3\nS#G\n";
    for right in [
        "2\n-1",
        "2 1061109567",
        "Escaped in 2 minute(s).\nTrapped!",
        "Case 1: 2\nCase 2: impossible",
        "Scenario #1\n2\n\nScenario #2\n1e9\nPress any key",
        "最短步数是2\n无解",
        "2.00\n?",
    ] {
        assert_eq!(accepted(mazes, right), [true, true], "{right}");
    }
    for (wrong, verdicts) in [
        ("3\n-1", [false, true]),
        ("2.4\n-1", [false, true]),
        ("2\n0", [true, false]),
        ("2\n999999999", [true, false]),
        ("Case 1: 2\nCase 2:", [true, false]),
        ("2\n-1\n7", [true, false]),
        ("Trapped!\nTrapped!", [false, true]),
    ] {
        assert_eq!(accepted(mazes, wrong), verdicts, "{wrong}");
    }
}

#[test]
fn a_graphs_distances_may_be_in_a_row_or_a_line_each() {
    let graph = "edges: directed\n4 2\n1 2 -1\n2 4 2.25\n";
    for right in [
        "0 -1 INF 1.25",
        "0\n-1\nNO PATH\n1.3",
        "-1 -1 1.25",
        "dist[1] = 0\ndist[2] = -1\ndist[3] = inf\ndist[4] = 1.25",
    ] {
        assert_eq!(accepted(graph, right), [true], "{right}");
    }
    for wrong in ["0 -1 INF 1", "0 INF INF 1.25", "0 -1 INF", ""] {
        assert_eq!(accepted(graph, wrong), [false], "{wrong}");
    }
    let cyclic = "edges: directed\n3 3\n1 2 1\n2 3 -2\n3 2 1\n";
    assert_eq!(
        ["NEGATIVE CYCLE", "-1", "0 -inf -inf", "0 -3 -4"].map(|output| accepted(cyclic, output)[0]),
        [true, true, true, false]
    );
}

#[test]
fn a_line_may_name_its_node_but_not_another() {
    let graph = "edges: directed\n3 1\n1 2 7\n";
    assert_eq!(accepted(graph, "Vertex\tDistance from Source\n1\t0\n2\t7\n3\tINF\n"), [true]);
    assert_eq!(accepted(graph, "2 7\n3 -1\n"), [true]);
    for wrong in ["1\t0\n3\t7\n2\tINF\n", "1\t0\n2\t8\n3\tINF\n", "1\t0\n2\t7\n"] {
        assert_eq!(accepted(graph, wrong), [false], "{wrong}");
    }
}

#[test]
fn a_word_or_a_number_that_says_something_else_is_wrong() {
    let to_goal = |edges: &str| format!("edges: directed\ngoal: 3\n3 2\n{edges}");
    let (five, cut_off, cyclic) = (to_goal("1 2 2\n2 3 3"), to_goal("1 2 2\n2 1 3"), to_goal("1 3 2\n3 1 -3"));
    for (input, output, is_right) in [
        (&five, "7 5", false),
        (&five, "5 7", false),
        (&five, "from 1 to 3 it is 5", true),
        (&cut_off, "NEGATIVE CYCLE", false),
        (&cut_off, "-inf", false),
        (&cut_off, "INF", true),
        (&cyclic, "inf", false),
        (&cyclic, "no path", false),
        (&cyclic, "-inf", true),
        (&cyclic, "No path: negative cycle", true),
        (&to_goal("1 2 2\n2 1 -3"), "NEGATIVE CYCLE", true),
    ] {
        assert_eq!(accepted(input, output), [is_right], "{input}: {output}");
    }
    assert_eq!(accepted("edges: directed\n2 2\n1 2 1\n2 2 -1", "0 inf"), [false]);
    assert_eq!(rulings(&five, "5 by 1 -> 2 -> 3")[0].uncompared.as_deref(), Some("`5 by 1 -> 2 -> 3`"));
}

#[test]
fn the_samples_output_says_which_number_stands_for_no_path() {
    let sample = "1 3\nS.G\n1 3\nS#G\nSample Output\n2\n-1\n";
    assert_eq!(accepted(sample, "2\n-1"), [true, true]);
    assert_eq!(accepted(sample, "2\n1061109567"), [true, false]);
}

#[test]
fn a_stated_answer_is_compared_word_for_word() {
    let mazes = "answer: Out in {}s.\nno-path: Stuck for good!\n1 3\nS#G\n1 3\nS.G\n";
    for (output, verdicts) in [
        ("Stuck  for good!\r\n\r\nOut in 2s. ", [true, true]),
        ("Stuck!\nOut in 2s.", [false, true]),
        ("Out in 1061109567s.\nOut in 2s.", [false, true]),
        ("Stuck for good!\nOut in 2 s.", [true, false]),
        ("Stuck for good! 7\nOut in 2s.", [false, true]),
        ("Stuck for good!\nOut in 2s.\nBye", [true, false]),
        ("Stuck for good!\nOut in", [true, false]),
    ] {
        assert_eq!(accepted(mazes, output), verdicts, "{output}");
    }
    let others = "edges: directed\nanswer: {others}\nnegative-cycle: -1\n3 1\n1 2 4\n2 2\n1 2 1\n2 1 -2\n";
    // The problem has no word for a node out of reach, so any usual one is taken.
    assert_eq!(accepted(others, "4\nINF\n-1"), [true, true]);
    assert_eq!(accepted(others, "4\n7\n-inf"), [false, false]);
}
