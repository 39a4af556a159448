//! Sentences that are true on a plain grid, in the cases on graphs and layers that could make them false.

use super::*;
use crate::search::Algorithm::{self, *};

/// The cycle 2 → 3 → 2 is proved while the goal, 5, still waits behind node 4.
const CYCLE_BEFORE_GOAL: &str = "edges: directed\ngoal: 5\n5 5\n1 4 3\n1 2 1\n2 3 -2\n3 2 1\n4 5 2";
const CYCLE_TO_GOAL: &str = "edges: directed\ngoal: 4\n4 4\n1 2 1\n2 3 -2\n3 2 1\n3 4 2";

#[test]
fn a_search_that_stops_at_a_cycle_is_not_credited_with_the_goal() {
    let mut user = run(CYCLE_BEFORE_GOAL, &[Slf]);
    user.resize(160, 48).press("End").sees("SLF stops before it reaches the goal. The true distance to the goal is 5.");
    user.lacks("right").lacks("The shortest distance is");
    run(CYCLE_BEFORE_GOAL, &[BellmanFord]).press("End").sees("stops here, unfinished");
    run(CYCLE_BEFORE_GOAL, &[Slf, Spfa]).press("End").sees("SLF and SPFA stop at a negative cycle").lacks("right");
}

#[test]
fn minus_infinity_is_no_distance_that_a_path_could_have() {
    for algorithms in [&[Dijkstra][..], &[Bfs], &[Dfs], &[Dijkstra, Spfa]] {
        let mut user = run(CYCLE_TO_GOAL, algorithms);
        user.press("End").sees("no shortest path exists").lacks("is possible");
        user.press("4").lacks("is possible").press("End").lacks("is possible");
    }
    run(CYCLE_TO_GOAL, &[Spfa]).press("End").sees("No shortest path exists");
}

#[test]
fn a_path_that_is_too_late_either_way_is_no_wrong_answer() {
    let map = "legend: .=floor 9=9\nformat: rows cols within / row * rows\n2 2 1\n.9\n..";
    run(map, &[Bfs]).press("End").sees("So there is none").lacks("WRONG");
    run(&map.replace("2 2 1", "2 2 2"), &[Bfs]).press("End").sees("BFS answers 10, but 2 is possible");
}

#[test]
fn the_search_that_stands_beside_a_fallible_one_is_right() {
    open("locked-door").press("c").sees("Cell BFS vs BFS");
    open("legend: S=start G=goal .=floor 5=5 a=key A=door\nS5AG\na...").press("c").sees("Cell BFS vs SPFA");
}

#[test]
fn a_state_is_not_called_a_cell_nor_said_to_be_visited_for_its_cell() {
    let mut user = run("locked-door", &[CellBfs]);
    user.resize(120, 30).press("End 4").sees("refuses a cell on that path").lacks("never reached").lacks("cut off");
    let mut user = run("locked-door", &[CellBfs]);
    user.resize(120, 30).press("End j*4 w").lacks("which it has visited.");
    run("locked-door", &[Bfs]).act(Action::Go(46)).catch_up().sees("The state is visited");
    run("refuel", &[CellBfs]).resize(120, 30).press("End").sees("states in all").lacks("cells in all");
    run("two-floors", &[CellBfs, Bfs]).resize(120, 30).press("x").lacks("on floor 1 in another state");
    open("locked-door").resize(200, 50).sees("parent[v][t] = (u, s)").lacks("in_q[v] ");
}

#[test]
fn the_code_writes_u_and_v_alike_on_floors() {
    open("two-floors").resize(200, 50).press("Right*2").sees("(0,0) floor 0").lacks("(0,0,1)");
}

#[test]
fn the_editor_gives_the_start_its_first_distance() {
    let screen = open("locked-door").press("e").screen();
    let top_row = screen.lines().find(|line| line.contains('9') && line.contains('7')).unwrap();
    assert!(top_row.matches('0').count() == 2 && !top_row.contains('6'), "{screen}");
}

#[test]
fn bellman_ford_is_never_said_to_pop_or_to_queue() {
    for map in ["late-refund", "negative-cycle", "bfs-trap"] {
        let mut user = run(map, &[BellmanFord]);
        user.resize(120, 30);
        for keys in ["Right", "Right", "5", "z", "z 1 j", "End", "Home p", "a", "Enter"] {
            let screen = user.press(keys).screen().to_lowercase().replace("pops node 2", "");
            assert!(!screen.contains("pop") && !screen.contains("queue"), "{screen}");
        }
    }
}

#[test]
fn a_list_does_not_call_a_count_of_pops_a_distance() {
    open("slow-spfa").press("End z 5").sees("node pops").press("1").sees("node dist");
}

fn run(map: &str, algorithms: &[Algorithm]) -> User {
    let mut user = open(map);
    user.run(algorithms);
    user
}
