//! The shape that `docs/architecture.md` describes.

use std::fs;
use std::path::{Path, PathBuf};

/// Each module may use those of the layers before its own.
const LAYERS: [&str; 11] =
    ["words", "map", "rules", "search", "run", "teach judge", "app", "ui", "export", "terminal", "cli"];

fn sources(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let paths = paths.flat_map(|path| if path.is_dir() { sources(&path) } else { vec![path] });
    paths.filter(|path| path.extension().is_some_and(|extension| extension == "rs")).collect()
}

fn code_of(module: &str) -> Vec<(PathBuf, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let is_test = |path: &PathBuf| path.strip_prefix(&root).unwrap().to_string_lossy().contains("tests");
    let read = |path: PathBuf| (path.clone(), fs::read_to_string(path).unwrap());
    sources(&root.join(module)).into_iter().filter(|path| !is_test(path)).map(read).collect()
}

#[test]
fn imports_run_one_way() {
    for (at, layer) in LAYERS.iter().enumerate() {
        for module in layer.split(' ') {
            let forbidden = || LAYERS[at..].iter().flat_map(|layer| layer.split(' ')).filter(|&other| other != module);
            for (path, code) in code_of(module) {
                assert_eq!(forbidden().find(|other| code.contains(&format!("crate::{other}::"))), None, "{path:?}");
            }
        }
    }
}

#[test]
fn only_the_reader_the_rules_and_the_judge_name_a_rule_set() {
    for module in ["search", "run", "teach", "app", "ui", "export", "terminal", "cli"] {
        for (path, code) in code_of(module) {
            assert!(
                !["Rules::Chess", "Rules::Princess", "Rules::Grid"].iter().any(|name| code.contains(name)),
                "{path:?}"
            );
        }
    }
}

#[test]
fn every_message_is_used() {
    let catalogue = include_str!("../src/words/en/wayfront.ftl");
    let code: String = code_of("").into_iter().map(|(_, code)| code).collect();
    let ids =
        catalogue.lines().filter(|line| line.starts_with(char::is_alphabetic)).filter_map(|line| line.split_once(" ="));
    for (id, _) in ids {
        let name = id.strip_prefix("key-").or(id.strip_prefix("algorithm-")).unwrap_or(id);
        assert!(
            code.contains(&format!("\"{name}\"")) || catalogue.contains(&format!("{{ {id} }}")),
            "{id} is not used"
        );
    }
}
