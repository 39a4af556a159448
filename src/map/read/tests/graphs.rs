//! Graphs in each of their forms, as people paste and save them.

use proptest::prelude::*;

use super::*;
use crate::map::samples::{random_graph, seeded};
use crate::map::{EdgeForm, Node};

/// Each case's start, goal and edges, or the report.
fn read_as(text: impl AsRef<[u8]>, edges: Option<EdgeForm>) -> String {
    let case = |map: &Map| {
        let graph = map.graph().unwrap();
        let name = |node: u32| graph.name(Node::new(node as usize));
        let edges =
            graph.listed().map(|edge| format!(" {}>{}={}", name(edge.from), name(edge.to), graph.number(edge.cost)));
        let goal = graph.task.goals.first().map_or(String::new(), |&goal| format!(" to {}", graph.name(goal)));
        format!("{} from {}{goal}:{}", graph.node_count(), graph.name(graph.task.starts[0]), edges.collect::<String>())
    };
    match MapFile::read_with(text.as_ref(), &ReadOptions { edges, ..ReadOptions::default() }) {
        Ok(file) => file.cases().iter().map(|map| case(map)).collect::<Vec<_>>().join(" | "),
        Err(error) => error.report("f"),
    }
}

fn directed(text: impl AsRef<[u8]>) -> String {
    read_as(text, Some(EdgeForm::Directed))
}

#[test]
fn every_way_to_write_one_graph_reads_the_same() {
    let clean = "3 from 1: 1>2=5 2>3=-4";
    for text in [
        "3 2\n1 2 5\n2 3 -4\n",
        "3\n2\n1 2 5\n2 3 -4",
        "1\n3 2\n1 2 5\n2 3 -4\n",
        "3 2 1\n1 2 5\n2 3 -4\n",
        "\u{feff}3 2 \r\n\r\n1\t2\t5\r\n  2 3 -4\r\n0 0\r\n",
        "３ ２\n１ ２ ５\n２　３　－４\n",
        "3 2\n1 2 +5\n2 3 −4\n",
        "输入 #1\n3 2\n1 2 5\n2 3 -4\n输出 #1\n0 5 1\n",
        "```\n3 2\n1 2 5\n2 3 -4\n```\n",
        "from,to,cost\n1,2,5\n2,3,-4\n",
        "\"1\",\"2\",\"5\"\n\"2\",\"3\",\"-4\"\n",
        "# roads\n1 2 5\n2 3 -4\n",
        "[[1,2,5],[2,3,-4]]",
        "edges = [(1, 2, 5),\n  (2, 3, -4)]",
        "{\"edges\": [[1,2,5],[2,3,-4]], \"note\": \"two roads\"}",
        "c roads\np sp 3 2\na 1 2 5\na 2 3 -4\n",
    ] {
        assert_eq!(directed(text), clean, "{text:?}");
    }
}

#[test]
fn names_ends_and_costs_are_as_the_file_has_them() {
    for (text, read) in [
        ("edges: directed\n3 1 2 3\n1 2\n", "3 from 2 to 3: 1>2=1"),
        ("edges: directed\n3 0\n3 1\n1 1\n2 0\n", "4 from 0: 1>1=1 2>0=1 3>0=1 3>1=1"),
        ("3 1\n0 2 7\n", "3 from 0: 0>2=7"),
        ("10 2 1.5\n2 7 0.25\n", "3 from 2: 2>7=0.25 10>2=1.50"),
        ("goal: 桥\n家 桥 2\n桥 桥 1\n", "2 from 家 to 桥: 家>桥=2 桥>桥=1"),
        ("times = [[2,1,1],[2,3,1]], n = 4, k = 2", "4 from 2: 2>1=1 2>3=1"),
        ("2 1\n1 2 3\n2 2\n2 1 4\n2 1 1\n", "2 from 1: 1>2=3 | 2 from 1: 2>1=4 2>1=1"),
    ] {
        assert_eq!(directed(text), read, "{text:?}");
    }
    assert_eq!(directed(encoding_rs::GBK.encode("家 学校 2\n学校 图书馆 3\n").0), "3 from 家: 家>学校=2 学校>图书馆=3");
    assert_eq!(read_as("2\n0 3\ninf 0\n", Some(EdgeForm::Matrix)), "2 from 0: 0>1=3");
}

#[test]
fn costs_of_every_length_are_read_exactly() {
    let costs: Vec<i64> =
        (1..=12).flat_map(|digits| [1, -1].map(|sign| sign * (987_654_321_098 / 10_i64.pow(12 - digits)))).collect();
    for ending in ["\n", "\r\n", " \n"] {
        let edges: String = costs.iter().map(|cost| format!("1 2 {cost}{ending}")).collect();
        let read: String = costs.iter().map(|cost| format!(" 1>2={cost}")).collect();
        assert_eq!(directed(format!("2 24{ending}{edges}")), format!("2 from 1:{read}"));
    }
}

#[test]
fn a_refusal_shows_the_line_and_names_the_cause() {
    for (text, line, cause) in [
        ("3 3\n1 2 5\n2 3 1\n", 1, "3 edges promised on line 1, 2 found"),
        ("3 2\n1 2 5\n2 4 1\n", 3, "there is no node `4`"),
        ("3 2\n0 2 5\n2 3 1\n", 3, "0 and 3 both occur"),
        ("3 2\n1 2 5\n2 3 x\n", 3, "`x` is not a number"),
        ("3 2\n1 2 5\n2 3\n", 3, "`from to weight`"),
        ("A B 5\nB C\nC D 4\n", 2, "`from to weight`"),
        ("1 2 5\n2 3 4\n3 4\n", 3, "`from to weight`"),
        ("from,to,cost,time\n1,2,5,1\n", 1, "time is the weight, cost is not used"),
        ("3 2\n1 2 5\nb c 1\n", 3, "a node is a whole number"),
        ("3 1\n1 2 0.1234567\n", 2, "at most 6 decimals"),
        ("3 2\n1 2 5\n2 3 -9000000000000000000\n", 3, "could overflow"),
        ("3 2\n1 2 0.000001\n2 3 9000000000000\n", 3, "could overflow"),
        ("99999999 1\n1 2 5\n", 1, "16,777,216 nodes"),
        ("[[1,2,5],2,3,1,[3,4,1]]", 1, "`from to weight`"),
        ("[[1,2,5],2,3,1],[3,4,1]]", 1, "no partner"),
        ("[[1,2,5],\n[2,3,1],", 1, "never closed"),
        ("p sp 3 two\na 1 2 5\n", 1, "`nodes edges`"),
        ("start: 9\n3 1\n1 2 5\n", 1, "there is no node"),
        ("3 1\n1 2 5\n1 3\n", 3, "start 1, goal 3: --format"),
    ] {
        let report = directed(text);
        assert!(report.contains(cause) && report.contains(&format!("\n{line} | ")), "{text:?}: {report}");
    }
    assert!(read_as("0 1 2\n1 0\n2 1 0\n", Some(EdgeForm::Matrix)).contains("needs 3"));
}

#[test]
fn an_edge_list_is_never_read_without_being_told_its_direction() {
    for text in ["4 5\n1 2 4\n1 3 1\n3 2 2\n2 4 3\n1 4 1\n", "a b 1\nb c 2\n", "times = [[2,1,1],[2,3,1],[3,4,1]]"] {
        assert!(read_as(text, None).contains("--edges undirected"), "{text:?}");
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn writing_then_reading_gives_the_same_graph(seed: u64) {
        let file = MapFile::of([random_graph(seed, 8)]);
        let again = MapFile::read(file.to_string()).unwrap();
        // An undirected graph's edges come back in another order.
        prop_assert_eq!(again.to_string(), file.to_string());
        prop_assert!(again.cases() == file.cases() || !file.cases()[0].graph().unwrap().is_directed);
    }
}

#[test]
fn a_question_names_the_readings_that_the_text_has() {
    let asked = |text: &str| read_as(text, None);
    assert!(asked("4\n0 2 6 4\nINF 0 3 INF\n7 INF 0 1\n5 INF 12 0\n").contains("--edges matrix"));
    for (text, is_grid) in [("北京 天津 120\n天津 济南 320\n", false), ("4 3 1\n1 2 2\n2 3 2\n2 4 1\n", true)] {
        let report = asked(text);
        assert!(report.contains("--edges directed"), "{report}");
        assert_eq!((report.contains("could be a grid"), report.contains("--legend")), (is_grid, is_grid), "{report}");
    }
}

#[test]
fn a_program_that_adds_its_edges_one_by_one_is_read() {
    for text in [
        "class Main {\n  void run() {\n    edges.add(new Edge(0, 1, 5));\n    edges.add(new Edge(1, 2, 3));\n  }\n}",
        "int main() {\n  adj[0].push_back({1, 5});\n  adj[1].push_back(make_pair(2, 3));\n}",
        "adj = [[] for _ in range(3)]\nadj[0].append((1, 5))\nadj[1].append((2, 3))",
    ] {
        assert_eq!(directed(text), "3 from 0: 0>1=5 1>2=3", "{text}");
    }
}

#[test]
fn a_literal_that_the_program_goes_on_to_change_is_refused() {
    for change in ["edges.append((i, i + 2, 1))", "edges += [(2, 3, 1)]", "edges.extend(more)", "edges[0][2] = 9"] {
        let report = directed(format!("edges = [(0, 1, 5), (1, 2, 3)]\n{change}\n"));
        assert!(report.contains("line 2") && report.contains("changes `edges`"), "{report}");
    }
    let report = read_as("g = {'A': {'B': 1}, 'B': {'C': 2}}\npq = [(0, start)]\n", None);
    assert!(report.contains("--edges directed") && !report.contains("--legend"), "{report}");
}

#[test]
fn numbers_as_numpy_and_spreadsheets_write_them_are_read_or_named() {
    assert_eq!(directed("a b 5.000000000000000000e+01\nb c -25E-1\n"), "3 from a: a>b=50.0 b>c=-2.5");
    assert!(directed("a b 1e99\nb c 1\n").contains("could overflow"));
    assert!(directed("a b 1.00000001e5\nb c 1\n").contains("decimals"));
    assert!(directed("from,to,cost\n1,2.0,5\n2,3,7\n").contains("`2.0` also occurs"));
    assert!(directed("from,to,cost\n#N/A,2,5\n2,3,7\n").contains("`#N/A` is a mark"));
}

#[test]
fn what_is_said_of_a_matrix_or_a_list_of_nodes_is_true() {
    let report = read_as("0 0 inf\ninf 0 2\n3 inf 0\n", Some(EdgeForm::Matrix));
    assert!(report.contains("0 and inf mean no edge") && !report.contains("only 0"), "{report}");
    let json = r#"{"nodes":["z","a","b"],"links":[{"source":"a","target":"b"}]}"#;
    let file = MapFile::read_with(json, &ReadOptions { edges: Some(EdgeForm::Directed), ..ReadOptions::default() });
    assert!(file.unwrap().reading.unwrap().contains("`nodes` is not used"));
}

#[test]
fn every_node_needs_one_estimate_and_the_error_names_the_node() {
    let with = |estimates: &str| directed(format!("goal: C\n{estimates}A B 1\nB C 2\n"));
    assert!(with("estimate: A 3\nestimate: C 0\n").contains("node `B` has no `estimate:` line"));
    let twice = "estimate: A 3\nestimate: B 1\nestimate: B 2\nestimate: C 0\n";
    assert!(with(twice).contains("node `B` has two different"));
    assert_eq!(with("estimate: A 3\nestimate: B 9\nestimate: C 0\n"), "3 from A to C: A>B=1 B>C=2");
}
