//! Opening, pasting, reloading and saving, none of which may lose the user's edits.

use std::mem;
use std::path::Path;

use super::App;
use super::dialogs::Dialog;
use super::effect::{DiskReply, Effect, Overwrite, Purpose, SaveError};
use super::input::KeyTrouble;
use super::modes::Mode;
use super::news::news;
use super::player::Setup;
use super::request::{Confirm, DialogRequest, FileRequest, ModeChange, PromptKind, Request};
use crate::app::effect::DiskError;
use crate::app::request::PromptError;
use crate::judge::reading;
use crate::map::document::{Document, Origin};
use crate::map::{MapFile, ReadOptions};
use crate::run::END;
use crate::teach::{Remark, Tag, Tone};
use crate::words::{as_sentence, cause, is_composed, t};

fn message(title: String, text: String) -> Vec<Request> {
    Request::show(DialogRequest::Message { title, text })
}

fn offer(origin: Origin, file: MapFile) -> Vec<Request> {
    vec![Request::offer(Document::new(origin, file, ReadOptions::default()))]
}

/// Saves under the file's own name, where it has one and no other is wanted.
pub(super) fn save(document: &Document, as_other: bool) -> Vec<Request> {
    match document.own_path().filter(|_| !as_other) {
        Some(path) => vec![Request::File(FileRequest::Save { path: path.to_owned(), is_confirmed: false })],
        None => Request::prompt(
            PromptKind::FileName,
            document.own_path().map_or_else(|| document.suggested_path(), Path::to_owned).display(),
        ),
    }
}

impl App {
    /// Text where text is being typed, and a map anywhere else.
    pub(super) fn paste(&mut self, text: &str) -> Vec<Request> {
        if let Some(dialog) = self.dialog.as_mut().filter(|dialog| dialog.takes_paste(text)) {
            return dialog.type_text(&text.trim().replace(['\n', '\r'], " "));
        }
        // Some terminals send an input method's word as a paste.
        self.key_trouble = (!text.is_empty() && text.chars().all(is_composed)).then_some(KeyTrouble::InputMethod);
        if self.key_trouble.is_some() {
            return Vec::new();
        }
        let text = text.to_owned();
        Request::after(text.len(), move || match reading::propose(text.as_bytes(), &ReadOptions::default()) {
            Ok(file) => offer(Origin::Unsaved(t!("pasted-map")), file),
            Err(error) => message(t!("bad-paste-heading"), t!("bad-paste", report = error.report(&t!("pasted-text")))),
        })
    }

    pub(super) fn take_reply(&mut self, reply: DiskReply) -> Vec<Request> {
        let saved = |text: String| vec![Request::Say(Remark::new(Tone::Good, Tag::Saved, text))];
        let not_saved = |text: String| message(t!("not-saved-heading"), text);
        match (reply, &mut self.dialog) {
            (DiskReply::Loaded { purpose: Purpose::Reload, result, .. }, _) => self.reload(result),
            (DiskReply::Loaded { purpose: Purpose::Open, result: Ok(file), path }, _) => {
                offer(Origin::File { path, known: true }, file)
            }
            (DiskReply::Loaded { result, .. }, Some(Dialog::Picker(picker))) => {
                picker.preview = Some(result);
                Vec::new()
            }
            (DiskReply::Listed(listing), Some(Dialog::Picker(picker))) => picker.take_listing(listing),
            (DiskReply::Saved { path, result: Ok(()) }, _) => {
                self.document.saved_as(path.clone(), mem::take(&mut self.saving));
                saved(t!("map-saved", path = path.display()))
            }
            (DiskReply::Saved { path, result: Err(SaveError::Exists) }, _) => {
                Request::show(DialogRequest::Confirm(Confirm::Overwrite(path)))
            }
            (DiskReply::Saved { path, result: Err(SaveError::Failed(error)) }, _) => {
                not_saved(t!("map-not-saved", cause = cause(&error), path = path.display()))
            }
            (DiskReply::FrameSaved(result), _) => result.map_or_else(
                |error| not_saved(error.to_string()),
                |path| saved(t!("frame-saved", path = path.display())),
            ),
            (DiskReply::DraftFound(draft), None)
                if matches!(self.mode, Mode::Explore | Mode::Edit(_)) && !self.document.is_edited() =>
            {
                Request::show(DialogRequest::Confirm(Confirm::Restore(draft)))
            }
            (DiskReply::DraftFound(_) | DiskReply::Loaded { .. } | DiskReply::Listed(_), _) => Vec::new(),
        }
    }

    pub(super) fn handle_file_request(&mut self, request: FileRequest) -> Vec<Request> {
        let is_editing = matches!(self.mode, Mode::Edit(_));
        let mut requests = match request {
            FileRequest::Offer(document) if self.document.is_edited() => {
                return Request::show(DialogRequest::Confirm(Confirm::Open(document)));
            }
            FileRequest::Save { path, is_confirmed } => {
                let overwrite = match self.document.origin {
                    _ if is_confirmed => Overwrite::Always,
                    Origin::File { known: true, .. } if self.document.own_path() == Some(&path) => {
                        Overwrite::IfUnchanged
                    }
                    _ => Overwrite::Never,
                };
                let document = self.document.clone();
                return Request::after(document.extent(), move || match document.bytes_for(&path) {
                    Some(bytes) => vec![Request::File(FileRequest::Write { path, bytes, overwrite })],
                    None => Request::show(DialogRequest::Prompt {
                        kind: PromptKind::FileName,
                        suggestion: document.suggested_path().display().to_string(),
                        problem: Some(PromptError::FormCannotHold),
                    }),
                });
            }
            FileRequest::SaveAs => return save(&self.document, true),
            FileRequest::Write { path, bytes, overwrite } => {
                self.saving = bytes.as_slice().into();
                return vec![Request::Effect(Effect::Save { path, bytes, overwrite })];
            }
            FileRequest::Answer(choice) => {
                let document = self.document.clone();
                return Request::after(document.extent(), move || match document.answered(&choice, reading::propose) {
                    Ok(document) => vec![Request::File(FileRequest::Replace(Box::new(document)))],
                    Err(error) => message(t!("reread-failed"), error.report(&document.name())),
                });
            }
            FileRequest::Offer(document) | FileRequest::Open(document) => {
                self.handle(vec![Request::Close, Request::Leave]);
                self.document = *document;
                self.notice = news(&self.document);
                let question = self.document.file.doubt.is_some().then_some(Request::AskReading);
                [Request::Effect(Effect::FindDraft)]
                    .into_iter()
                    .chain(question)
                    .chain(is_editing.then_some(Request::Enter(ModeChange::Editor)))
                    .collect()
            }
            FileRequest::Restore(draft) => {
                self.handle(vec![Request::Leave, Request::Effect(Effect::DropDraft(draft.path.clone()))]);
                self.document.restore(draft.file, draft.is_overtaken);
                vec![Request::Enter(ModeChange::Editor)]
            }
            FileRequest::Reread(legend, rules) => {
                let mut document = Box::new(self.document.clone());
                return Request::after(document.extent(), move || match document.reread(&legend, rules) {
                    Ok(()) => vec![Request::File(FileRequest::Replace(document))],
                    Err(error) => message(t!("reread-failed"), as_sentence(&error.to_string())),
                });
            }
            FileRequest::Replace(document) => {
                self.document = *document;
                self.handle(vec![Request::Close, Request::Leave]);
                self.notice = news(&self.document);
                let question = self.document.file.doubt.is_some().then_some(Request::AskReading);
                question.into_iter().chain(is_editing.then_some(Request::Enter(ModeChange::Editor))).collect()
            }
            FileRequest::TurnTo(case) => {
                self.handle(vec![Request::Leave]);
                self.document.case = case;
                Vec::new()
            }
        };
        requests.insert(0, Request::Restart(Setup { position: 0, cursor: None, ..self.player.setup() }));
        requests
    }

    fn reload(&mut self, result: Result<MapFile, DiskError>) -> Vec<Request> {
        // These speak of the file as it was.
        self.dialog.take_if(|dialog| {
            matches!(dialog, Dialog::Message { .. } | Dialog::Menu(_) | Dialog::Legend(_) | Dialog::Choices(_))
        });
        let keeps_ours = result.is_err() || self.document.is_edited();
        if let Origin::File { known, .. } = &mut self.document.origin {
            *known = !keeps_ours;
        }
        let file = match result {
            Err(error) => return message(t!("unreadable-heading"), t!("unreadable", report = error.to_string())),
            Ok(_) if keeps_ours => {
                let text = t!("file-changed");
                return vec![Request::Say(Remark::new(Tone::Correction, Tag::Changed, text))];
            }
            Ok(file) => file,
        };
        let position = if self.player.is_at_end() { END } else { self.player.position() };
        self.document.replace_file(file);
        let reloaded = Remark::new(Tone::Good, Tag::Reloaded, t!("file-reloaded"));
        let say = Request::Say(news(&self.document).filter(|news| news.tag == Tag::Warning).unwrap_or(reloaded));
        let mut requests = match self.mode {
            Mode::Lesson(_) => Vec::new(),
            Mode::Edit(_) => vec![Request::Enter(ModeChange::Editor), say],
            _ => vec![
                Request::Leave,
                Request::Restart(Setup { position, ..self.player.setup_for(self.document.map()) }),
                say,
            ],
        };
        if self.document.file.doubt.is_some() {
            requests.push(Request::AskReading);
        }
        requests
    }
}
