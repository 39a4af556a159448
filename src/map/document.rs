//! The open file: where it came from, which case is on show, and what has been edited.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::builtin::Builtin;
use super::history::EditHistory;
use super::path::format_of;
use super::read::{Choice, Form};
use super::save::{Edits, Extent};
use super::{Grid, Legend, Map, MapFile, Meaning, MoveRules, ReadError, ReadOptions, Symbol, TaskError, World};
use crate::words::t;

/// A draft opens with this comment, and the numbers of its edited cases.
const EDITED: &str = "// edited cases:";
/// Other programs would not find in such a file what its name promises.
const FOREIGN_EXTENSIONS: [&str; 4] = ["json", "png", "pgm", "scen"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Origin {
    Builtin(&'static str),
    /// `known` says that the disk holds what we last read or wrote there, so that saving over it loses nothing.
    File {
        path: PathBuf,
        known: bool,
    },
    /// Standard input, or a generated or new map.
    Unsaved(String),
}

#[derive(Clone, Debug)]
pub(crate) struct Document {
    pub origin: Origin,
    /// The file as it was last read or saved.
    pub file: MapFile,
    pub options: ReadOptions,
    pub case: usize,
    /// Goes up with every change to what saving would write.
    pub revision: u64,
    edits: BTreeMap<usize, Arc<Map>>,
    histories: BTreeMap<usize, EditHistory>,
    /// Whether `file` came from a draft, and so is unsaved as a whole.
    is_restored: bool,
    /// Whether its legend was chosen in the dialog, and so is written nowhere yet.
    has_new_legend: bool,
}

impl Document {
    pub(crate) fn new(origin: Origin, file: MapFile, options: ReadOptions) -> Self {
        let (edits, histories) = Default::default();
        // What the sample's output has settled holds from now on. A mere proposal waits for the user's word.
        let options = if file.doubt.is_none() { file.settled.added_to(&options) } else { options };
        Self {
            origin,
            file,
            options,
            case: 0,
            revision: 0,
            edits,
            histories,
            is_restored: false,
            has_new_legend: false,
        }
    }

    pub(crate) fn builtin(builtin: Builtin, options: ReadOptions) -> Result<Self, ReadError> {
        let mut file = MapFile::read_with(builtin.text, &options)?;
        // Its note would not be true of another MV, start or goal.
        if file.cases() != MapFile::read(builtin.text)?.cases() {
            for map in &mut file.cases {
                Arc::make_mut(map).drop_notes();
            }
        }
        file.reading = None;
        file.bytes = None;
        Ok(Self::new(Origin::Builtin(builtin.name), file, options))
    }

    pub(crate) fn of(origin: Origin, map: Map) -> Self {
        Self::new(origin, MapFile::of([Arc::new(map)]), ReadOptions::default())
    }

    pub(crate) fn map(&self) -> &Arc<Map> {
        self.edits.get(&self.case).unwrap_or(&self.file.cases()[self.case])
    }

    pub(crate) fn case_count(&self) -> usize {
        self.file.cases().len()
    }

    /// A measure of the work that the whole document takes. See [`Map::extent`].
    pub(crate) fn extent(&self) -> usize {
        self.file.cases().iter().map(|map| map.extent()).sum::<usize>().max(self.map().extent())
    }

    pub(crate) fn path(&self) -> Option<&Path> {
        match &self.origin {
            Origin::File { path, .. } => Some(path),
            _ => None,
        }
    }

    pub(crate) fn name(&self) -> String {
        match &self.origin {
            Origin::Builtin(name) => (*name).to_owned(),
            Origin::File { path, .. } => path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned(),
            Origin::Unsaved(name) => name.clone(),
        }
    }

    pub(crate) fn is_edited(&self) -> bool {
        self.is_restored || !self.edits.is_empty()
    }

    pub(crate) fn history(&mut self) -> &mut EditHistory {
        self.histories.entry(self.case).or_default()
    }

    pub(crate) fn is_plain_text(&self) -> bool {
        self.file.form == Form::Text
    }

    /// The file that a save may replace without asking.
    pub(crate) fn own_path(&self) -> Option<&Path> {
        self.path().filter(|_| matches!(self.file.form, Form::Text | Form::Edges))
    }

    /// Another name to offer for saving it.
    pub(crate) fn suggested_path(&self) -> PathBuf {
        match &self.origin {
            Origin::Builtin(name) => PathBuf::from(format!("my-{name}.txt")),
            Origin::File { path, .. } => {
                path.with_file_name(format!("my-{}.txt", path.file_stem().unwrap_or_default().display()))
            }
            Origin::Unsaved(_) => PathBuf::from("my-map.txt"),
        }
    }

    /// Gives every case, in every version, another legend. That is a way of reading the file, and no edit of it.
    pub(crate) fn reread(&mut self, legend: &Legend, rules: MoveRules) -> Result<(), TaskError> {
        let is_builtin = matches!(self.origin, Origin::Builtin(_));
        let reread = |map: &Arc<Map>| {
            let Some(grid) = map.grid() else { return Ok(Arc::clone(map)) };
            let mut map = map.with_world(World::Grid(Arc::new(grid.with_legend(legend, rules)?)));
            // A built-in map's note speaks of it as it was.
            if is_builtin {
                map.drop_notes();
            }
            Ok::<_, TaskError>(Arc::new(map))
        };
        let mut document = self.clone();
        let earlier = document.histories.values_mut().flat_map(EditHistory::versions);
        for map in document.file.cases.iter_mut().chain(document.edits.values_mut()).chain(earlier) {
            *map = reread(map)?;
        }
        document.file.doubt = Default::default();
        document.file.reading = Default::default();
        document.file.warnings = Default::default();
        document.options.rules = None;
        document.options.mv = None;
        document.options = Choice::Proposal(legend.clone(), Some(rules)).added_to(&document.options);
        document.has_new_legend = true;
        document.revision += 1;
        *self = document;
        Ok(())
    }

    /// The file as `propose` reads it with one more answer. It may raise the next question.
    pub(crate) fn answered(
        &self,
        choice: &Choice,
        propose: fn(&[u8], &ReadOptions) -> Result<MapFile, ReadError>,
    ) -> Result<Self, ReadError> {
        let options = choice.added_to(&self.options);
        let file = propose(self.file.bytes.as_deref().unwrap_or_default(), &options)?;
        let (case, revision) = (self.case.min(file.cases.len() - 1), self.revision + 1);
        Ok(Self { case, revision, has_new_legend: true, ..Self::new(self.origin.clone(), file, options) })
    }

    /// Every symbol of every version of every case, and what it means in the first that has it.
    pub(crate) fn meanings(&self) -> BTreeMap<Symbol, Meaning> {
        let mut histories = self.histories.clone();
        let earlier = histories.values_mut().flat_map(EditHistory::versions).map(|map| &*map);
        let mut meanings = BTreeMap::new();
        for map in [self.map()].into_iter().chain(self.edits.values()).chain(self.file.cases()).chain(earlier) {
            for (symbol, meaning) in map.grid().into_iter().flat_map(Grid::meanings) {
                meanings.entry(symbol).or_insert(meaning);
            }
        }
        meanings
    }

    pub(crate) fn replace_file(&mut self, file: MapFile) {
        self.case = self.case.min(file.cases().len() - 1);
        self.file = file;
        self.edits.clear();
        self.histories.clear();
        self.revision += 1;
    }

    /// Every case as it now is, under a comment that says which are edited.
    pub(crate) fn draft(&self) -> MapFile {
        let (mut cases, edited) = (self.cases(), self.edits.keys().map(|case| format!(" {}", case + 1)));
        if !self.is_restored {
            Arc::make_mut(&mut cases[0]).comments().insert(0, EDITED.to_owned() + &edited.collect::<String>());
        }
        MapFile::of(cases)
    }

    /// Takes up the edits of a draft, which the file on disk may have overtaken, and turns to the first of them.
    pub(crate) fn restore(&mut self, draft: MapFile, is_overtaken: bool) {
        let mut cases = draft.cases;
        let comments = Arc::make_mut(&mut cases[0]).comments();
        let named = comments.first().is_some_and(|first| first.starts_with(EDITED)).then(|| comments.remove(0));
        let is_named = |case: &usize| {
            named.as_ref().is_none_or(|named| named.split(' ').any(|number| number == (case + 1).to_string()))
        };
        let differs = |&case: &usize| self.file.cases.get(case).is_none_or(|old| !old.is_like(&cases[case]));
        let edited: Vec<usize> = (0..cases.len()).filter(is_named).filter(differs).collect();
        match &mut self.origin {
            Origin::File { known, .. } => *known &= !is_overtaken,
            origin => *origin = Origin::Unsaved(t!("restored-map")),
        }
        if self.path().is_some()
            && cases.len() == self.case_count()
            && !is_overtaken
            && (cases.len() == 1 || cases[0].rules() == self.map().rules())
        {
            self.replace_file(MapFile { doubt: None, ..self.file.clone() });
            self.edits = edited.iter().map(|&case| (case, Arc::clone(&cases[case]))).collect();
        } else {
            self.replace_file(MapFile { form: self.file.form, ..MapFile::of(cases) });
            self.is_restored = true;
        }
        self.case = edited.first().copied().unwrap_or(0);
    }

    pub(crate) fn set_map(&mut self, map: Arc<Map>) {
        self.revision += 1;
        // Whoever edits our proposal has taken it.
        if self.file.doubt.take().is_some() {
            self.options = self.file.settled.added_to(&self.options);
        }
        if map == self.file.cases()[self.case] {
            self.edits.remove(&self.case);
        } else {
            self.edits.insert(self.case, map);
        }
    }

    /// Every case, with the edits that have been made to it.
    fn cases(&self) -> Vec<Arc<Map>> {
        let cases = self.file.cases.iter().enumerate();
        cases.map(|(case, map)| Arc::clone(self.edits.get(&case).unwrap_or(map))).collect()
    }

    /// What saving it as `path` writes: the text that was read with only the edited cases changed, or else our own
    /// form. `None` where that would take the place of the file, or is not what the name says.
    pub(crate) fn bytes_for(&self, path: &Path) -> Option<Vec<u8>> {
        let is_table = ["csv", "tsv"].contains(&format_of(path).as_str());
        let (cases, is_own) = (self.cases(), self.path() == Some(path));
        let states_legend = self.has_new_legend && cases.len() == 1 && !is_table;
        let edited: BTreeSet<usize> = self.edits.keys().copied().chain(states_legend.then_some(0)).collect();
        let extents = &[Extent::Rows, Extent::Header, Extent::HeaderAndSize]
            [usize::from(states_legend)..if is_table { 1 } else { 3 }];
        // A text that was no file is saved as it was pasted, if it will then open without flags.
        let needs_flags =
            if states_legend { self.options.of_layout() } else { self.options.clone() } != ReadOptions::default();
        let keeps_form = self.path().map_or(!needs_flags, |own| format_of(own) == format_of(path));
        let edits = Edits { file: &self.file, options: &self.options, cases: &cases, edited };
        let is_foreign = FOREIGN_EXTENSIONS.contains(&format_of(path).as_str());
        let may_rewrite = !(is_table || is_foreign || is_own && self.file.bytes.is_some());
        keeps_form
            .then(|| edits.written(extents))
            .flatten()
            .or_else(|| may_rewrite.then(|| MapFile::of(cases.clone()).to_string().into_bytes()))
    }

    /// The file at `path` now holds `bytes`.
    pub(crate) fn saved_as(&mut self, path: PathBuf, bytes: Arc<[u8]>) {
        self.file = MapFile { bytes: Some(bytes), ..MapFile::of(self.cases()) };
        self.edits.clear();
        self.is_restored = false;
        self.has_new_legend = false;
        self.origin = Origin::File { path, known: true };
    }
}
