use super::*;

fn own(text: &str) -> Result<Lesson, String> {
    read("own", text, &|_| None, Strictness::Strict)
        .map_err(|mistakes| mistakes.iter().map(ToString::to_string).collect::<Vec<_>>().join("\n"))
}

#[test]
fn every_claim_of_our_own_lessons_is_true() {
    for (name, text) in FILES {
        assert_eq!(own(text).err(), None, "{name}");
    }
    let folder = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/src/teach/lessons")).unwrap();
    assert_eq!(all().len(), folder.count());
}

#[test]
fn the_documented_lesson_is_one_and_every_check_is_documented() {
    let docs = include_str!("../../../docs/teaching.md");
    let example = docs.split("```toml").nth(1).unwrap().split("```").next().unwrap();
    assert_eq!(own(example).unwrap().pages.len(), 2);
    let all = own("title = ''\n[[page]]\nmap = 'marsh'\ntext = '{1|?}'").unwrap_err();
    for check in all.split("the checks are ").nth(1).unwrap().split(", ") {
        assert!(docs.contains(&format!("`{check}`")) || docs.contains(&format!("`{check} ")), "{check}");
    }
}

#[test]
fn a_mistake_gets_its_line_and_cause() {
    for (page, line, cause) in [
        ("step = 8\ntext = \"\"\"\nFine {3|mv},\nbut {2|offer}.\"\"\"", 7, "the text says 2, but `offer` is 1 here"),
        ("text = '{3|mv} and 3 more'", 4, "column 20: the number 3 is not checked"),
        ("text = '３个'", 4, "the number ３ is not checked"),
        ("step = 1\ntext = '{1|offer}'", 5, "`offer` has no value at this step"),
        ("text = '{1|value 9,9}'", 4, "needs a cell from (0,0) to (1,2)"),
        ("text = '{(1,2)|missed}'", 4, "this is not so of (1,2)"),
        ("text = '{wrong|bfs verdict}'", 4, "this page does not run bfs"),
        ("text = '{对|verdict = wrong}'", 4, "the text says wrong, but `verdict` is right"),
        ("text = '{3|mvv}'", 4, "`mvv` is no check"),
        ("text = 'a {3} b'", 4, "braces hold a claim"),
        ("text = 'a } b'", 4, "braces hold a claim"),
        ("text = 'a {3|mv'", 4, "braces hold a claim"),
        ("step = 99\ntext = ''", 4, "past the end, which is at 20"),
        ("algo = 'astar'\ntext = ''", 4, "astar needs a goal"),
        ("algo = 'bfs,bfs'\ntext = ''", 4, "different algorithms"),
        ("view = 'hot'\ntext = ''", 4, "`hot` is not one of frontier"),
        ("case = 0\ntext = ''", 4, "there is no case 0"),
        ("cursor = '5,5'\ntext = ''", 4, "outside the map"),
        ("stpe = 1\ntext = ''", 4, "unknown field `stpe`"),
        ("text = “a”", 4, "quoted"),
    ] {
        let error = own(&format!("title = 'T'\n[[page]]\nmap = 'bfs-trap'\n{page}\n")).unwrap_err();
        assert!(error.starts_with(&format!("line {line},")) && error.contains(cause), "{page}: {error}");
    }
    assert!(own("title = 'T'").unwrap_err().contains("at least one"));
    assert!(own("").unwrap_err().contains("title"));
}

#[test]
fn claims_may_be_typed_as_people_type() {
    let text = "text = 'Press [4]. HDU {3345|unchecked}: {（1，1）｜ cell} takes {one|SPFA offer = 1}.'"
        .replace("SPFA", "spfa");
    let lesson = own(&format!("title = 'T'\r\n[[page]]\r\nmap = 'bfs-trap'\r\nstep = 8\r\n{text}")).unwrap();
    assert_eq!(lesson.pages[0].text(), "Press [4]. HDU 3345: （1，1） takes one.");
}

#[test]
fn the_chinese_of_every_page_makes_the_same_claims_and_they_are_checked() {
    let claims = |pieces: &[Piece]| pieces.iter().filter(|piece| piece.kind == PieceKind::Claim).count();
    for lesson in all().iter() {
        assert!(lesson.title.chinese.is_some(), "{}", lesson.name);
        for Page { pieces, .. } in &lesson.pages {
            assert_eq!(pieces.chinese.as_deref().map(claims), Some(claims(&pieces.original)), "{}", lesson.name);
        }
    }
    let page = |text: &str| own(&format!("title = ''\n[[page]]\nmap = 'bfs-trap'\ntext = ''\ntext-zh = '{text}'"));
    assert!(
        page("有 {4|mv} 点").unwrap_err().contains("`mv` is 3") && page("有 3 点").unwrap_err().contains("not checked")
    );
}

#[test]
fn every_mistake_is_listed_in_order() {
    let pages = ["text = '{4|mv}, {3|mv} or 3, {4|mv}'", "algo = 'astar'\ntext = ''", "text = 'a } 17'"];
    let lesson =
        pages.iter().fold("title = ''\n".to_owned(), |text, page| text + "[[page]]\nmap = 'bfs-trap'\n" + page + "\n");
    let mistakes = read("own", &lesson, &|_| None, Strictness::Strict).unwrap_err();
    let places: Vec<_> =
        mistakes.iter().map(|mistake| mistake.to_string().split(':').next().unwrap().to_owned()).collect();
    let expected = [(4, 9), (4, 27), (4, 30), (7, 8), (11, 11), (11, 13)];
    assert_eq!(places, expected.map(|(line, column)| format!("line {line}, column {column}")));
}

#[test]
fn code_stays_as_typed_but_for_its_claims() {
    let page = |text: &str| own(&format!("title = ''\n[[page]]\nmap = 'bfs-trap'\ntext = '{text}'"));
    let code = "`if (a|b) {  dis[1] = 0; }` and `{x|y}`";
    assert_eq!(page(code).unwrap().pages[0].text(), code);
    assert_eq!(page("`mv = {3|mv}`").unwrap().pages[0].text(), "`mv = 3`");
    assert!(page("`mv = {4|mv}`").is_err() && page("`a` 7").is_err() && page("a ` 7").is_err());
}

#[test]
fn a_teachers_numbers_and_sets_are_text_but_a_false_claim_is_still_a_mistake() {
    let lesson = |text: &str| format!("title = ''\n[[page]]\nmap = 'late-refund'\ntext = '{text}'");
    let lenient = |text: &str| read("own", &lesson(text), &|_| None, Strictness::Lenient);
    let ordinary = "Figure 24.4 has 5 nodes, S = {s, t} and d[s] = 0. After |V| - 1 rounds it is done.";
    assert_eq!(lenient(ordinary).unwrap().pages[0].text(), ordinary);
    assert_eq!(own(&lesson(ordinary)).unwrap_err().lines().count(), 6);
    assert!(lenient("It has {5|nodes} nodes.").is_err() && lenient("It has {6|nodes nodes.").is_err());
}

#[test]
fn a_page_with_no_map_keeps_the_picture_of_the_page_before() {
    let pages = [
        "map = 'late-refund'\nalgo = 'bellman-ford'\nstep = 30",
        "",
        "step = 7",
        "step = 30",
        "algo = 'dijkstra'",
        "algo = 'bellman-ford'\nstep = 'end'",
        "map = 'late-refund'",
    ];
    let text: String = pages.iter().map(|page| format!("[[page]]\n{page}\ntext = ''\n")).collect();
    let lesson = own(&format!("title = ''\n{text}")).unwrap();
    let shown: Vec<_> = lesson.pages.iter().map(|page| (page.algorithms[0].name(), page.stop)).collect();
    let bellman_ford = [30, 30, 7, 30].map(|step| ("bellman-ford", step));
    assert_eq!(shown[..4], bellman_ford);
    // Dijkstra ends before step 30.
    assert_eq!(shown[4..], [("dijkstra", 16), ("bellman-ford", 45), ("spfa", 24)]);
    assert!(own("title = ''\n[[page]]\ntext = ''").unwrap_err().contains("the first page needs a `map`"));
}

#[test]
fn a_lesson_names_a_run_by_its_algorithm_and_not_by_where_it_stands() {
    for (name, text) in super::FILES {
        for side in ["the left", "the right", "左侧", "右侧"] {
            assert!(!text.to_lowercase().contains(side), "{name}: {side}");
        }
    }
}
