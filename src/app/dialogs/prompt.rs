//! Asking for a line of text.

use crate::app::command::{Command, DialogCommand, EditCommand};
use crate::app::keys;
use crate::app::request::{FileRequest, PromptError, PromptKind, Request};
use crate::map::document::{Document, Origin};
use crate::map::generate::generate;
use crate::map::{MAX_MV, Map, Size};
use crate::run::parse_position;
use crate::words::t;

#[derive(Debug)]
pub(crate) struct Prompt {
    pub kind: PromptKind,
    pub text: String,
    /// Whether `text` is still our suggestion, which typing replaces.
    pub is_suggested: bool,
    pub problem: Option<PromptError>,
}

impl Prompt {
    pub(super) fn type_text(&mut self, text: &str) {
        if std::mem::take(&mut self.is_suggested) {
            self.text.clear();
        }
        self.text.extend(text.chars().map(|c| if self.kind == PromptKind::FileName { c } else { keys::plain(c) }));
        self.problem = None;
    }

    pub(super) fn run(&mut self, command: DialogCommand) -> Vec<Request> {
        match command {
            DialogCommand::Accept => match self.answer() {
                Ok(requests) => return [Request::Close].into_iter().chain(requests).collect(),
                Err(problem) => self.problem = Some(problem),
            },
            DialogCommand::Erase | DialogCommand::Clear => {
                let kept = self.text.char_indices().next_back().filter(|_| command == DialogCommand::Erase);
                self.text.truncate(kept.map_or(0, |(last, _)| last));
                (self.is_suggested, self.problem) = (false, None);
            }
            _ => {}
        }
        Vec::new()
    }

    fn answer(&self) -> Result<Vec<Request>, PromptError> {
        let text = self.text.trim();
        Ok(vec![match self.kind {
            PromptKind::Position => Request::Go(parse_position(text)?),
            PromptKind::Mv => {
                let mv = text.replace([',', '_', ' '], "").parse().ok().filter(|&mv| mv <= MAX_MV);
                let mv = mv.ok_or(PromptError::Mv)?;
                Request::Run(Command::Edit(EditCommand::SetMv(mv)))
            }
            PromptKind::Size => Request::Run(Command::Edit(EditCommand::Resize(Size::parse(text)?))),
            PromptKind::FileName if text.is_empty() => return Err(PromptError::NoFileName),
            PromptKind::FileName => Request::File(FileRequest::Save { path: text.into(), is_confirmed: false }),
            PromptKind::GeneratedSize { rules, style, seed } => {
                let size = Size::parse(text)?;
                style.suits(rules, size)?;
                let origin = Origin::Unsaved(t!("generated-map", style = style.name(), seed = seed.to_string()));
                let offer = move |map: Map| Request::offer(Document::of(origin, map));
                return Ok(Request::after(size.area(), move || {
                    Vec::from_iter(generate(rules, size, style, seed).map(offer))
                }));
            }
        }])
    }
}
