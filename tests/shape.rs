//! The shape that `docs/architecture.md` describes.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use syn::visit::{self, Visit};
use syn::{ItemMod, ItemUse, Macro, UseTree};

/// Each module may use those of the layers before its own.
const LAYERS: [&str; 11] =
    ["words", "map", "rules", "search", "run", "teach judge", "app", "ui", "export", "terminal hunt", "cli"];

/// The same within `app`, where `App` is `mod.rs`.
const APP_LAYERS: [&str; 9] = [
    "input effect command status news",
    "keys player",
    "request",
    "action dialogs modes",
    "loader",
    "App",
    "layout files offered",
    "mouse",
    "update",
];

/// The files of `search` that know a space only as a `Space`.
const ENGINE: [&str; 6] = ["engine", "frontier", "nodes", "policy", "space", "tally"];

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src")
}

/// The files of a module such as `app/keys`, but for its tests.
fn sources(module: &str) -> Vec<PathBuf> {
    fn within(path: PathBuf) -> Vec<PathBuf> {
        match fs::read_dir(&path) {
            Ok(entries) => entries.flat_map(|entry| within(entry.unwrap().path())).collect(),
            Err(_) => vec![path],
        }
    }
    let path = root().join(module);
    let mut files = within(if path.is_dir() { path } else { path.with_extension("rs") });
    files.retain(|file| file.extension().is_some_and(|extension| extension == "rs"));
    files.retain(|file| !file.strip_prefix(root()).unwrap().to_string_lossy().contains("tests"));
    files
}

/// What a file names outside its tests, with each path written out whole.
struct Names {
    module: Vec<String>,
    found: Vec<String>,
}

impl Names {
    fn of(file: &Path) -> Vec<String> {
        let relative = file.strip_prefix(root()).unwrap().with_extension("");
        let parts = relative.iter().map(|part| part.to_string_lossy().into_owned()).filter(|part| part != "mod");
        let mut names = Self { module: ["crate".to_owned()].into_iter().chain(parts).collect(), found: Vec::new() };
        names.visit_file(&syn::parse_file(&fs::read_to_string(file).unwrap()).unwrap());
        names.found
    }

    fn add(&mut self, path: &[String]) {
        let ups = path.iter().take_while(|part| *part == "super").count();
        let base = if ups == 0 { &[][..] } else { &self.module[..self.module.len() - ups] };
        self.found.push([base, &path[ups..]].concat().join("::") + "::");
    }

    fn add_tree(&mut self, prefix: &[String], tree: &UseTree) {
        let with = |part: &syn::Ident| [prefix, &[part.to_string()]].concat();
        match tree {
            UseTree::Path(path) => self.add_tree(&with(&path.ident), &path.tree),
            UseTree::Name(name) => self.add(&with(&name.ident)),
            UseTree::Rename(name) => self.add(&with(&name.ident)),
            UseTree::Glob(_) => self.add(&[prefix, &["*".to_owned()]].concat()),
            UseTree::Group(group) => group.items.iter().for_each(|item| self.add_tree(prefix, item)),
        }
    }
}

impl Visit<'_> for Names {
    fn visit_item_mod(&mut self, module: &ItemMod) {
        if module.ident != "tests" {
            visit::visit_item_mod(self, module);
        }
    }

    fn visit_item_use(&mut self, item: &ItemUse) {
        self.add_tree(&[], &item.tree);
    }

    fn visit_visibility(&mut self, _: &syn::Visibility) {}

    fn visit_path(&mut self, path: &syn::Path) {
        self.add(&path.segments.iter().map(|segment| segment.ident.to_string()).collect::<Vec<_>>());
        visit::visit_path(self, path);
    }

    /// A macro's arguments need not be Rust, so they are cut into words.
    fn visit_macro(&mut self, call: &Macro) {
        let text = call.tokens.to_string().replace(" :: ", "::");
        for word in text.split(|c: char| !c.is_alphanumeric() && !"_:".contains(c)) {
            self.add(&word.split("::").map(String::from).collect::<Vec<_>>());
        }
    }
}

#[track_caller]
fn assert_never_names(module: &str, is_forbidden: impl Fn(&str) -> bool) {
    for file in sources(module) {
        assert_eq!(Names::of(&file).into_iter().find(|name| is_forbidden(name)), None, "{file:?}");
    }
}

fn assert_layered(layers: &[&str], parent: &str) {
    for (at, layer) in layers.iter().enumerate() {
        for module in layer.split(' ') {
            let others = || layers[at..].iter().flat_map(|layer| layer.split(' ')).filter(|&other| other != module);
            let files = parent.replace("::", "/") + if module == "App" { "mod" } else { module };
            assert_never_names(&files, |name| {
                others().any(|other| name.starts_with(&format!("crate::{parent}{other}::")))
            });
        }
    }
}

#[test]
fn imports_run_one_way() {
    assert_layered(&LAYERS, "");
}

#[test]
fn imports_run_one_way_within_the_app() {
    assert_layered(&APP_LAYERS, "app::");
    let is_layered = |file: &PathBuf| {
        let part = file.strip_prefix(root().join("app")).unwrap().iter().next().unwrap();
        let name = Path::new(part).file_stem().unwrap();
        name == "mod" || APP_LAYERS.iter().flat_map(|layer| layer.split(' ')).any(|module| name == module)
    };
    assert_eq!(sources("app").into_iter().find(|file| !is_layered(file)), None);
}

/// By file or folder within `module`, the others that it uses. A name that `mod.rs` passes on counts for its source.
fn uses_within(module: &str) -> BTreeMap<String, BTreeSet<String>> {
    let passed_on = Names::of(&root().join(module).join("mod.rs"));
    let part_of = |name: &str| {
        let first = name.strip_prefix(&format!("crate::{module}::"))?.split("::").next()?;
        let source = passed_on.iter().find(|path| path.ends_with(&format!("::{first}::")));
        Some(source.map_or(first, |path| path.split("::").next().unwrap()).to_owned())
    };
    let mut uses = BTreeMap::<String, BTreeSet<String>>::new();
    for file in sources(module) {
        let part = file.strip_prefix(root().join(module)).unwrap().iter().next().unwrap();
        let part = Path::new(part).file_stem().unwrap().to_string_lossy().into_owned();
        let names = Names::of(&file);
        let others = names.iter().filter_map(|name| part_of(name)).filter(|other| *other != part);
        uses.entry(part.clone()).or_default().extend(others);
    }
    uses
}

#[test]
fn the_parts_of_a_module_import_no_circle() {
    for module in ["map", "rules", "search"] {
        // A part that uses nothing that is left is in no circle. If none is such, the rest hold one.
        let mut uses = uses_within(module);
        assert!(uses.values().any(|used| used.iter().any(|part| uses.contains_key(part))));
        while let Some(part) = uses.keys().find(|part| !uses[*part].iter().any(|used| uses.contains_key(used))) {
            uses.remove(&part.clone());
        }
        assert!(uses.is_empty(), "{module}: {uses:#?}");
    }
}

#[test]
fn the_engine_knows_no_grid() {
    for file in ENGINE {
        let is_grid = |name: &str| name.starts_with("crate::map::Cell::") || name.contains("::spaces::");
        assert_never_names(&format!("search/{file}"), is_grid);
    }
}

#[test]
fn every_message_is_used() {
    let catalogue = include_str!("../src/words/en/wayfront.ftl");
    let code: String = sources("").into_iter().map(|file| fs::read_to_string(file).unwrap()).collect();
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
