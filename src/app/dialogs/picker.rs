//! The list of maps to open: built in, on disk, or to be generated.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use strum::VariantArray;

use crate::app::command::{DialogCommand, cycle};
use crate::app::effect::{DiskError, Effect, Listing, Purpose};
use crate::app::request::{DialogRequest, PromptKind, Request};
use crate::map::builtin::{self, Builtin, Topic};
use crate::map::document::Document;
use crate::map::generate::{Style, generate};
use crate::map::{MapFile, ReadOptions, Rules};
use crate::words::t;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Section {
    Builtin(Topic),
    Disk,
    Generate,
}

impl Section {
    pub(crate) fn all() -> Vec<Self> {
        Topic::VARIANTS.iter().copied().map(Self::Builtin).chain([Self::Disk, Self::Generate]).collect()
    }

    pub(in crate::app) fn index(self) -> usize {
        Self::all().iter().position(|&section| section == self).unwrap_or(0)
    }

    pub(crate) fn title(self) -> String {
        let name = match self {
            Self::Builtin(topic) => topic.into(),
            Self::Disk => "disk",
            Self::Generate => "generate",
        };
        t!("section", name)
    }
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
            Self::Builtin(builtin) => Section::Builtin(builtin.topic),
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
    /// The section that is listed while there is no filter.
    section: Section,
    /// The entries of that section, or those of any section that pass the filter.
    pub entries: Vec<PickerEntry>,
    pub selected: usize,
    pub seed: u64,
    /// The selected entry's maps, or why it has none.
    pub preview: Option<Result<MapFile, DiskError>>,
}

impl Picker {
    pub(super) fn new() -> Self {
        let mut picker = Self {
            listing: Listing::default(),
            filter: String::new(),
            section: Section::Builtin(builtin::DEFAULT.topic),
            entries: Vec::new(),
            selected: 0,
            seed: 1,
            preview: None,
        };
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
        self.turn_to(if is_browsing { Section::Disk } else { self.section })
    }

    fn turn_to(&mut self, section: Section) -> Vec<Request> {
        self.section = section;
        self.change_filter(String::clear)
    }

    /// The section whose name is lit.
    pub(crate) fn current_section(&self) -> Section {
        self.entry().map_or(self.section, PickerEntry::section)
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
            DialogCommand::Cycle(by) | DialogCommand::Across(by) => {
                let all = Section::all();
                return self.turn_to(all[cycle(self.current_section().index(), by, all.len())]);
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
            .filter(|entry| match wanted.is_empty() {
                true => entry.section() == self.section,
                false => entry.name().to_lowercase().contains(&wanted),
            })
            .collect();
        self.selected = self.entries.iter().position(|entry| entry.name().to_lowercase() == wanted).unwrap_or(0);
    }
}
