//! Opening, reloading and saving.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::app::action::{Draft, Effect, Listing, Overwrite, Purpose, SaveError};
use crate::app::dialog::{Asking, Dialog, Risk};
use crate::app::document::{Document, Origin};
use crate::app::keys::Way;
use crate::app::picker::{Entry, GENERATED_SIZE, Picker, Section};
use crate::app::stage::END;
use crate::app::{App, Mode};
use crate::map::generate::generate;
use crate::map::{MapFile, ReadOptions};
use crate::teach::Tone;
use crate::words::printable;

impl App {
    pub(super) fn open_picker(&mut self) {
        let beside_file = self.document.path().and_then(Path::parent).filter(|folder| !folder.as_os_str().is_empty());
        self.effects.push(Effect::List(beside_file.unwrap_or(Path::new(".")).to_owned()));
        self.open_dialog(Dialog::Picker(Box::new(Picker::new())));
        self.preview();
    }

    pub(super) fn listed(&mut self, listing: Result<Listing, String>) {
        let Some(Dialog::Picker(picker)) = &mut self.dialog else { return };
        match listing {
            Err(problem) => picker.preview = Some(Err(problem)),
            Ok(listing) => {
                let is_browsing = picker.listing != Listing::default();
                picker.listing = listing;
                picker.filter.clear();
                picker.refilter();
                picker.selected = picker.first_of(Section::Disk).filter(|_| is_browsing).unwrap_or(0);
                self.preview();
            }
        }
    }

    /// Shows the picker's selected entry, or asks for what is needed to show it.
    pub(super) fn preview(&mut self) {
        let Some(Dialog::Picker(picker)) = &mut self.dialog else { return };
        picker.preview = match picker.entry() {
            Some(Entry::Builtin(builtin)) => MapFile::read(builtin.text).ok().map(Ok),
            Some(&Entry::Generator(rules, style)) => {
                generate(rules, GENERATED_SIZE, style, picker.seed).ok().map(|map| Ok(MapFile::of([Arc::new(map)])))
            }
            Some(Entry::File(path)) => {
                self.effects.push(Effect::Load { path: path.clone(), purpose: Purpose::Preview });
                None
            }
            _ => None,
        };
    }

    pub(super) fn next_section(&mut self, way: Way) {
        let Some(Dialog::Picker(picker)) = &mut self.dialog else { return };
        let firsts: Vec<usize> = Section::ALL.into_iter().filter_map(|section| picker.first_of(section)).collect();
        if let Some(at) = firsts.iter().rposition(|&first| first <= picker.selected) {
            picker.selected = firsts[way.cycle(at, firsts.len())];
            self.preview();
        }
    }

    pub(super) fn next_seed(&mut self, way: Way) {
        if let Some(Dialog::Picker(picker)) = &mut self.dialog
            && matches!(picker.entry(), Some(Entry::Generator(..)))
        {
            picker.seed = picker.seed.saturating_add_signed(way.sign() as i64);
            self.preview();
        }
    }

    /// Acts on the selected entry. A filter that matches nothing is taken for a path.
    pub(super) fn pick(&mut self, picker: Box<Picker>) {
        let effect = match picker.entry() {
            Some(&Entry::Builtin(builtin)) => {
                return Document::builtin(builtin, ReadOptions::default())
                    .into_iter()
                    .for_each(|document| self.offer(document));
            }
            Some(&Entry::Generator(rules, style)) => {
                return self.open_dialog(Dialog::prompt(
                    Asking::GeneratedSize { rules, style, seed: picker.seed },
                    GENERATED_SIZE,
                ));
            }
            Some(Entry::Parent(folder) | Entry::Folder(folder)) => Effect::List(folder.clone()),
            Some(Entry::File(path)) => Effect::Load { path: path.clone(), purpose: Purpose::Open },
            None if Path::new(&picker.filter).starts_with("~") => {
                Effect::Load { path: PathBuf::from(&picker.filter), purpose: Purpose::Open }
            }
            None => Effect::Load { path: picker.listing.folder.join(&picker.filter), purpose: Purpose::Open },
        };
        self.effects.push(effect);
        self.dialog = Some(Dialog::Picker(picker));
    }

    pub(super) fn loaded(&mut self, path: PathBuf, purpose: Purpose, result: Result<MapFile, String>) {
        match (purpose, result, &mut self.dialog) {
            (Purpose::Reload, result, _) => self.reload(result),
            (Purpose::Open, Ok(file), _) => {
                self.offer(Document::new(Origin::File { path, known: true }, file, ReadOptions::default()))
            }
            (_, result, Some(Dialog::Picker(picker))) => picker.preview = Some(result),
            _ => {}
        }
    }

    /// Text where text is being typed, and a map anywhere else.
    pub(super) fn paste(&mut self, text: &str) {
        let is_one_line = !text.trim().contains(['\n', '\r']);
        match self.dialog {
            Some(Dialog::Prompt(_)) => {
                printable(text.trim().replace(['\n', '\r'], " ").as_str()).chars().for_each(|c| self.type_in_dialog(c))
            }
            Some(Dialog::Picker(_)) if is_one_line => self.edit_text(|filter| *filter += &printable(text.trim())),
            _ => match MapFile::read(text) {
                Ok(file) => {
                    self.playback = None;
                    self.offer(Document::new(Origin::Unsaved("Pasted map".to_owned()), file, ReadOptions::default()))
                }
                Err(error) => {
                    let text = format!("{}\n\nNothing has changed.", error.report("pasted text"));
                    self.open_dialog(Dialog::Message { title: "That is not a map", text });
                }
            },
        }
    }

    pub(super) fn offer_draft(&mut self, draft: Box<Draft>) {
        if self.dialog.is_none() && matches!(self.mode, Mode::Explore | Mode::Edit(_)) && !self.document.is_edited() {
            self.open_dialog(Dialog::Restore(draft));
        }
    }

    pub(super) fn restore(&mut self, draft: Draft) {
        self.effects.push(Effect::DropDraft(draft.path.clone()));
        self.mode = Mode::Explore;
        self.document.restore(draft);
        self.restart(|setup| setup.cursor = None);
        self.begin_editing();
    }

    pub(super) fn discard_draft(&mut self) {
        if let Some(Dialog::Restore(draft)) = self.dialog.take() {
            self.effects.push(Effect::DropDraft(draft.path));
        }
    }

    /// Opens `document`, asking first if that would drop unsaved edits.
    pub(super) fn offer(&mut self, document: Document) {
        if self.document.is_edited() {
            self.dialog = Some(Dialog::Confirm(Risk::Open(Box::new(document))));
        } else {
            self.open(document);
        }
    }

    pub(super) fn open(&mut self, document: Document) {
        let was_editing = matches!(self.mode, Mode::Edit(_));
        self.dialog = None;
        self.notice = None;
        self.leave_mode();
        self.document = document;
        self.restart(|setup| setup.cursor = None);
        if was_editing {
            self.begin_editing();
        }
        self.effects.push(Effect::FindDraft);
        self.warn_of_file();
    }

    pub(in crate::app) fn warn_of_file(&mut self) {
        if let [first, others @ ..] = self.document.file.warnings() {
            let more = if others.is_empty() { String::new() } else { format!(" (and {} more)", others.len()) };
            self.say(Tone::Correction, "WARNING", format!("{}{more}.", crate::words::capitalised(first)));
        }
    }

    fn reload(&mut self, result: Result<MapFile, String>) {
        // These speak of the file as it was.
        if matches!(self.dialog, Some(Dialog::Message { .. } | Dialog::Menu { .. })) {
            self.dialog = None;
        }
        let keeps_ours = result.is_err() || self.document.is_edited();
        if let Origin::File { known, .. } = &mut self.document.origin {
            *known = !keeps_ours;
        }
        match result {
            Err(report) => {
                let text = format!("{report}\n\nThe last good map stays on screen until the file is mended.");
                self.open_dialog(Dialog::Message { title: "The file changed, and cannot be read", text });
            }
            Ok(_) if keeps_ours => self.say(
                Tone::Correction,
                "CHANGED",
                "The file changed on disk. Your unsaved edits are kept; saving will ask first.",
            ),
            Ok(file) => {
                self.document.replace_file(file);
                match self.mode {
                    Mode::Lesson(_) => return,
                    Mode::Edit(_) => self.begin_editing(),
                    _ => {
                        self.leave_mode();
                        let position = if self.length() == Some(self.position()) { END } else { self.position() };
                        self.restart(|setup| setup.position = position);
                    }
                }
                self.say(Tone::Good, "RELOADED", "The file changed on disk, and this is what it now holds.");
                self.warn_of_file();
            }
        }
    }

    pub(super) fn save(&mut self) {
        match self.document.own_path() {
            Some(path) => self.save_to(path.to_owned(), false),
            None => self.ask_file_name(),
        }
    }

    pub(super) fn ask_file_name(&mut self) {
        let suggestion = match &self.document.origin {
            Origin::Builtin(name) => PathBuf::from(format!("my-{name}.txt")),
            Origin::File { path, .. } if self.document.own_path().is_some() => path.clone(),
            Origin::File { path, .. } => {
                path.with_file_name(format!("my-{}.txt", path.file_stem().unwrap_or_default().display()))
            }
            Origin::Unsaved(_) => PathBuf::from("my-map.txt"),
        };
        self.open_dialog(Dialog::prompt(Asking::FileName, suggestion.display()));
    }

    pub(super) fn save_to(&mut self, path: PathBuf, confirmed: bool) {
        let overwrite = match &self.document.origin {
            _ if confirmed => Overwrite::Always,
            Origin::File { known: true, .. } if self.document.own_path() == Some(&path) => Overwrite::IfUnchanged,
            _ => Overwrite::Never,
        };
        self.effects.push(Effect::Save { path, bytes: self.document.edited_file().to_bytes(), overwrite });
    }

    pub(super) fn saved(&mut self, path: PathBuf, result: Result<(), SaveError>) {
        match result {
            Ok(()) => {
                self.say(Tone::Good, "SAVED", format!("The map is in {}.", path.display()));
                self.document.saved_as(path);
            }
            Err(SaveError::Exists) => self.dialog = Some(Dialog::Confirm(Risk::Overwrite(path))),
            Err(SaveError::Failed(cause)) => {
                let text = format!(
                    "Cannot save {}: {cause}.\n\nYour edits are still here: close this, and `a` saves them elsewhere.",
                    path.display()
                );
                self.dialog = Some(Dialog::Message { title: "Not saved", text });
            }
        }
    }
}
