//! The list of maps to open: built in, on disk, or to be generated.

use std::path::{Path, PathBuf};

use super::action::Listing;
use crate::map::builtin::{self, Builtin};
use crate::map::generate::Style;
use crate::map::{MapFile, Rules, Size};

/// The size offered for a generated map: it fits an 80x24 screen.
pub(crate) const GENERATED_SIZE: Size = Size::new(9, 13);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Section {
    Builtin,
    Disk,
    Generate,
}

impl Section {
    pub(crate) const ALL: [Self; 3] = [Self::Builtin, Self::Disk, Self::Generate];
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Entry {
    Builtin(Builtin),
    Parent(PathBuf),
    Folder(PathBuf),
    File(PathBuf),
    Generator(Rules, Style),
}

impl Entry {
    pub(crate) fn section(&self) -> Section {
        match self {
            Self::Builtin(_) => Section::Builtin,
            Self::Parent(_) | Self::Folder(_) | Self::File(_) => Section::Disk,
            Self::Generator(..) => Section::Generate,
        }
    }

    pub(crate) fn name(&self) -> String {
        let last = |path: &Path| path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        match self {
            Self::Builtin(builtin) => builtin.name.to_owned(),
            Self::Parent(_) => "../".to_owned(),
            Self::Folder(path) => last(path) + "/",
            Self::File(path) => last(path),
            Self::Generator(rules, style) => format!("{} {}", rules.name(), style.name()),
        }
    }
}

#[derive(Debug)]
pub(crate) struct Picker {
    pub listing: Listing,
    pub filter: String,
    /// The entries that pass the filter.
    pub entries: Vec<Entry>,
    pub selected: usize,
    pub seed: u64,
    /// The selected entry's maps, or why it has none.
    pub preview: Option<Result<MapFile, String>>,
}

impl Picker {
    pub(crate) fn new() -> Self {
        let mut picker = Self {
            listing: Listing::default(),
            filter: String::new(),
            entries: Vec::new(),
            selected: 0,
            seed: 1,
            preview: None,
        };
        picker.refilter();
        picker
    }

    pub(crate) fn entry(&self) -> Option<&Entry> {
        self.entries.get(self.selected)
    }

    pub(crate) fn first_of(&self, section: Section) -> Option<usize> {
        self.entries.iter().position(|entry| entry.section() == section)
    }

    pub(crate) fn refilter(&mut self) {
        let Listing { folder, folders, files } = self.listing.clone();
        let generators =
            Rules::ALL.into_iter().flat_map(|rules| Style::all_for(rules).map(move |style| (rules, style)));
        let wanted = self.filter.to_lowercase();
        self.entries = (builtin::ALL.iter().copied().map(Entry::Builtin))
            .chain(folder.parent().map(|parent| Entry::Parent(parent.to_owned())))
            .chain(folders.into_iter().map(Entry::Folder))
            .chain(files.into_iter().map(Entry::File))
            .chain(generators.map(|(rules, style)| Entry::Generator(rules, style)))
            .filter(|entry| entry.name().to_lowercase().contains(&wanted))
            .collect();
        self.selected = self.entries.iter().position(|entry| entry.name().to_lowercase() == wanted).unwrap_or(0);
    }
}
