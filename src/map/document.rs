//! The open file: where it came from, which case is on show, and what has been edited.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::builtin::Builtin;
use super::history::EditHistory;
use super::{Form, Key, Map, MapFile, Meaning, Moves, ReadError, ReadOptions, Token};
use crate::words::t;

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
    /// As last read or saved.
    pub file: MapFile,
    pub options: ReadOptions,
    pub case: usize,
    /// Goes up with every change to what saving would write.
    pub revision: u64,
    edits: BTreeMap<usize, Arc<Map>>,
    histories: BTreeMap<usize, EditHistory>,
    /// Whether `file` came from a draft, and so is unsaved as a whole.
    is_restored: bool,
}

impl Document {
    pub(crate) fn new(origin: Origin, file: MapFile, options: ReadOptions) -> Self {
        let (edits, histories) = Default::default();
        Self { origin, file, options, case: 0, revision: 0, edits, histories, is_restored: false }
    }

    pub(crate) fn builtin(builtin: Builtin, options: ReadOptions) -> Result<Self, ReadError> {
        let mut file = MapFile::read_with(builtin.text, &options)?;
        // Its note would not be true of another MV, start or goal.
        if file.cases() != MapFile::read(builtin.text)?.cases() {
            let mut map = Map::clone(&file.cases()[0]);
            map.drop_notes();
            file.replace(0, Arc::new(map));
        }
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

    /// Those of every case as read, and of the one on show as edited.
    pub(crate) fn cells(&self) -> usize {
        self.file.cases().iter().map(|map| map.size().area()).sum::<usize>().max(self.map().size().area())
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

    /// The file that a save may replace without asking.
    pub(crate) fn own_path(&self) -> Option<&Path> {
        self.path().filter(|_| self.file.form == Form::Ours)
    }

    /// The name to offer for saving it.
    pub(crate) fn suggested_path(&self) -> PathBuf {
        match (&self.origin, self.own_path()) {
            (_, Some(path)) => path.to_owned(),
            (Origin::Builtin(name), _) => PathBuf::from(format!("my-{name}.txt")),
            (Origin::File { path, .. }, _) => {
                path.with_file_name(format!("my-{}.txt", path.file_stem().unwrap_or_default().display()))
            }
            (Origin::Unsaved(_), _) => PathBuf::from("my-map.txt"),
        }
    }

    /// Gives every case, in every version, another legend. That is a way of reading the file, and no edit of it.
    pub(crate) fn reread(&mut self, key: &Key, moves: Moves) -> Result<(), String> {
        let is_builtin = matches!(self.origin, Origin::Builtin(_));
        let reread = |map: &Arc<Map>| {
            let mut map = map.reread(key, moves)?;
            // A built-in map's note speaks of it as it was.
            if is_builtin {
                map.drop_notes();
            }
            Ok::<_, String>(Arc::new(map))
        };
        let mut document = self.clone();
        for (case, map) in self.file.cases().iter().enumerate() {
            document.file.replace(case, reread(map)?);
        }
        let earlier = document.histories.values_mut().flat_map(EditHistory::versions);
        for map in document.edits.values_mut().chain(earlier) {
            *map = reread(map)?;
        }
        (document.file.is_guess, document.file.reading, document.file.warnings) = Default::default();
        (document.options.rules, document.options.mv) = (None, None);
        (document.options.key, document.options.moves) = (Some(key.clone()), Some(moves));
        document.revision += 1;
        *self = document;
        Ok(())
    }

    /// Every token of every version of every case, and what it means in the first that has it.
    pub(crate) fn meanings(&self) -> BTreeMap<Token, Meaning> {
        let mut histories = self.histories.clone();
        let earlier = histories.values_mut().flat_map(EditHistory::versions).map(|map| &*map);
        let mut meanings = BTreeMap::new();
        for map in [self.map()].into_iter().chain(self.edits.values()).chain(self.file.cases()).chain(earlier) {
            let key = map.key();
            for terrain in map
                .legend()
                .iter()
                .filter(|terrain| map.legend().key().is_some() || map.holds(|held| held.symbol == terrain.symbol))
            {
                meanings.entry(terrain.token).or_insert(key.meaning(terrain.token).unwrap_or(Meaning::Wall));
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

    /// Takes a draft, which the file on disk may have overtaken, for the file, and turns to the first case in which they differ.
    pub(crate) fn restore(&mut self, mut file: MapFile, is_overtaken: bool) {
        self.case = file.cases().iter().zip(self.file.cases()).position(|(new, old)| new != old).unwrap_or(0);
        (file.form, file.encoding) = (self.file.form, self.file.encoding);
        match &mut self.origin {
            Origin::File { known, .. } => *known &= !is_overtaken,
            origin => *origin = Origin::Unsaved(t!("restored-map")),
        }
        self.replace_file(file);
        self.is_restored = true;
    }

    pub(crate) fn set_map(&mut self, map: Arc<Map>) {
        self.revision += 1;
        if map == self.file.cases()[self.case] {
            self.edits.remove(&self.case);
        } else {
            self.edits.insert(self.case, map);
        }
    }

    /// The file with the edits in it.
    pub(crate) fn edited_file(&self) -> MapFile {
        let mut file = self.file.clone();
        self.edits.iter().for_each(|(&case, map)| file.replace(case, Arc::clone(map)));
        file
    }

    pub(crate) fn saved_as(&mut self, path: PathBuf) {
        self.file = self.edited_file();
        self.file.form = Form::Ours;
        // The file's own header now says these.
        (self.options.key, self.options.moves) = (None, None);
        self.edits.clear();
        self.is_restored = false;
        self.origin = Origin::File { path, known: true };
    }
}
