//! The open file: where it came from, which case is on show, and what has been edited.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::map::builtin::Builtin;
use crate::map::{Map, MapFile, ReadError, ReadOptions};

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
    edits: BTreeMap<usize, Arc<Map>>,
}

impl Document {
    pub(crate) fn new(origin: Origin, file: MapFile, options: ReadOptions) -> Self {
        Self { origin, file, options, case: 0, edits: BTreeMap::new() }
    }

    pub(crate) fn builtin(builtin: Builtin, options: ReadOptions) -> Result<Self, ReadError> {
        Ok(Self::new(Origin::Builtin(builtin.name), MapFile::read_with(builtin.text, &options)?, options))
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
        !self.edits.is_empty()
    }

    pub(crate) fn set_map(&mut self, map: Arc<Map>) {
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
        self.edits.clear();
        self.origin = Origin::File { path, known: true };
    }
}
