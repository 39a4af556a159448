//! The list of maps to open: built in, on disk, or to be generated.

use std::path::{Path, PathBuf};

use std::sync::Arc;

use crate::app::command::{DialogCommand, cycle};
use crate::app::effect::{DiskError, Effect, Listing, Purpose};
use crate::app::request::{DialogRequest, PromptKind, Request};
use crate::map::builtin::{self, Builtin};
use crate::map::document::Document;
use crate::map::generate::{Style, generate};
use crate::map::{MapFile, ReadOptions, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Section {
    Builtin,
    Problems,
    Disk,
    Generate,
}

impl Section {
    pub(crate) const ALL: [Self; 4] = [Self::Builtin, Self::Problems, Self::Disk, Self::Generate];
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum PickerEntry {
    Builtin(Builtin),
    Parent(PathBuf),
    Folder(PathBuf),
    File(PathBuf),
    Generator(Rules, Style),
}

impl PickerEntry {
    pub(crate) fn section(&self) -> Section {
        match self {
            Self::Builtin(own) if builtin::PROBLEMS.iter().any(|problem| problem.name == own.name) => Section::Problems,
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

#[derive(Debug, Default)]
pub(crate) struct Picker {
    pub listing: Listing,
    pub filter: String,
    /// The entries that pass the filter.
    pub entries: Vec<PickerEntry>,
    pub selected: usize,
    pub seed: u64,
    /// The selected entry's maps, or why it has none.
    pub preview: Option<Result<MapFile, DiskError>>,
}

impl Picker {
    pub(super) fn new() -> Self {
        let mut picker = Self { seed: 1, ..Self::default() };
        picker.change_filter(String::clear);
        picker
    }

    pub(in crate::app) fn take_listing(&mut self, listing: Result<Listing, DiskError>) -> Vec<Request> {
        let is_browsing = self.listing != Listing::default();
        match listing {
            Ok(listing) => self.listing = listing,
            Err(problem) => {
                self.preview = Some(Err(problem));
                return Vec::new();
            }
        }
        self.filter.clear();
        self.refilter();
        self.selected = self.first_of(Section::Disk).filter(|_| is_browsing).unwrap_or(0);
        self.show_selected()
    }

    pub(super) fn change_filter(&mut self, change: impl FnOnce(&mut String)) -> Vec<Request> {
        change(&mut self.filter);
        self.refilter();
        self.show_selected()
    }

    pub(super) fn run(&mut self, command: DialogCommand) -> Vec<Request> {
        match command {
            DialogCommand::Accept => return self.pick().into_iter().collect(),
            DialogCommand::Erase => return self.change_filter(|filter| _ = filter.pop()),
            DialogCommand::Clear => return self.change_filter(String::clear),
            DialogCommand::Across(by) if matches!(self.entry(), Some(PickerEntry::Generator(..))) => {
                self.seed = self.seed.saturating_add_signed(by as i64)
            }
            DialogCommand::Cycle(by) => {
                let firsts: Vec<usize> =
                    Section::ALL.into_iter().filter_map(|section| self.first_of(section)).collect();
                let at = firsts.iter().rposition(|&first| first <= self.selected);
                self.selected = at.map_or(0, |at| firsts[cycle(at, by, firsts.len())]);
            }
            _ => {}
        }
        self.show_selected()
    }

    /// Previews the selected entry, or asks for what is needed to.
    fn show_selected(&mut self) -> Vec<Request> {
        self.preview = match self.entry() {
            Some(PickerEntry::Builtin(builtin)) => MapFile::read(builtin.text).ok().map(Ok),
            Some(&PickerEntry::Generator(rules, style)) => {
                generate(rules, rules.small_size(), style, self.seed).ok().map(|map| Ok(MapFile::of([Arc::new(map)])))
            }
            _ => None,
        };
        let Some(PickerEntry::File(path)) = self.entry() else { return Vec::new() };
        vec![Request::Effect(Effect::Load { path: path.clone(), purpose: Purpose::Preview })]
    }

    /// A filter that matches nothing is taken for a path.
    fn pick(&self) -> Option<Request> {
        let open = |path: PathBuf| Request::Effect(Effect::Load { path, purpose: Purpose::Open });
        Some(match self.entry() {
            Some(&PickerEntry::Builtin(builtin)) => {
                Request::offer(Document::builtin(builtin, ReadOptions::default()).ok()?)
            }
            Some(&PickerEntry::Generator(rules, style)) => {
                let kind = PromptKind::GeneratedSize { rules, style, seed: self.seed };
                Request::Show(DialogRequest::Prompt { kind, suggestion: rules.small_size().to_string(), problem: None })
            }
            Some(PickerEntry::Parent(folder) | PickerEntry::Folder(folder)) => {
                Request::Effect(Effect::List(folder.clone()))
            }
            Some(PickerEntry::File(path)) => open(path.clone()),
            None if Path::new(&self.filter).starts_with("~") => open(PathBuf::from(&self.filter)),
            None => open(self.listing.folder.join(&self.filter)),
        })
    }

    pub(crate) fn entry(&self) -> Option<&PickerEntry> {
        self.entries.get(self.selected)
    }

    fn first_of(&self, section: Section) -> Option<usize> {
        self.entries.iter().position(|entry| entry.section() == section)
    }

    fn refilter(&mut self) {
        let Listing { folder, folders, files } = self.listing.clone();
        let generators =
            Rules::ALL.into_iter().flat_map(|rules| Style::all_for(rules).map(move |style| (rules, style)));
        let wanted = self.filter.to_lowercase();
        self.entries = (builtin::ALL.iter().chain(builtin::PROBLEMS).copied().map(PickerEntry::Builtin))
            .chain(folder.parent().map(|parent| PickerEntry::Parent(parent.to_owned())))
            .chain(folders.into_iter().map(PickerEntry::Folder))
            .chain(files.into_iter().map(PickerEntry::File))
            .chain(generators.map(|(rules, style)| PickerEntry::Generator(rules, style)))
            .filter(|entry| entry.name().to_lowercase().contains(&wanted))
            .collect();
        self.selected = self.entries.iter().position(|entry| entry.name().to_lowercase() == wanted).unwrap_or(0);
    }
}
