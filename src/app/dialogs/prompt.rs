//! Asking for a line of text.

use super::TextField;
use crate::app::command::{Command, DialogCommand, GridCommand};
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
    pub field: TextField,
    pub problem: Option<PromptError>,
}

impl Prompt {
    pub(super) fn type_text(&mut self, text: &str) {
        let is_name = self.kind.is_name();
        self.field.insert(text.chars().map(|c| if is_name { c } else { keys::plain(c) }));
        self.problem = None;
    }

    pub(super) fn run(&mut self, command: DialogCommand) -> Vec<Request> {
        if command == DialogCommand::Accept {
            return self.accept();
        } else if self.field.edit(command) {
            self.problem = None;
        }
        Vec::new()
    }

    fn accept(&mut self) -> Vec<Request> {
        match self.answer() {
            Ok(requests) => return [Request::Close].into_iter().chain(requests).collect(),
            Err(problem) => self.problem = Some(problem),
        }
        Vec::new()
    }

    fn answer(&self) -> Result<Vec<Request>, PromptError> {
        let text = self.field.text();
        Ok(vec![match self.kind {
            PromptKind::Position => Request::Go(parse_position(text)?),
            PromptKind::Mv => {
                let mv = text.replace([',', '_', ' '], "").parse().ok().filter(|&mv| mv <= MAX_MV);
                let mv = mv.ok_or(PromptError::Mv)?;
                Request::Run(Command::Grid(GridCommand::SetMv(mv)))
            }
            PromptKind::Size => Request::Run(Command::Grid(GridCommand::Resize(Size::parse(text)?))),
            PromptKind::FileName if text.is_empty() => return Err(PromptError::NoFileName),
            PromptKind::FileName => Request::File(FileRequest::Save { path: text.into(), is_confirmed: false }),
            PromptKind::NodeName | PromptKind::Weight | PromptKind::Estimate => {
                Request::TakeText(self.kind, text.to_owned())
            }
            PromptKind::GeneratedSize { rules, style, seed } => {
                let size = Size::parse_any(text)?;
                style.suits(rules, size)?;
                let origin = Origin::Unsaved(t!("generated-map", style = style.name(), seed = seed.to_string()));
                let offer = move |map: Map| Request::offer(Document::of(origin, map));
                return Ok(Request::after(rules.extent(size), move || {
                    Vec::from_iter(generate(rules, size, style, seed).map(offer))
                }));
            }
        }])
    }
}
