//! What can lie over the screen and take the keys.

mod choices;
mod confirm;
pub(crate) mod legend;
mod menu;
mod picker;
mod prompt;
mod rules;
mod text_field;

pub(crate) use choices::ChoiceForm;
pub(crate) use legend::LegendForm;
pub(crate) use menu::{Items, Menu};
pub(crate) use picker::{Picker, PickerEntry, Section};
pub(crate) use prompt::Prompt;
pub(crate) use rules::RuleRow;
pub(crate) use text_field::TextField;

use super::keys::Context;
use crate::app::command::DialogCommand;
use crate::app::player::Player;
use crate::app::request::{Confirm, DialogRequest, PromptKind, Request};
use crate::judge::reference::fitting_problems;
use crate::map::World;
use crate::map::document::Document;
use crate::map::read::Doubt;
use crate::run::Ticket;
use crate::words::{printable, t};
use DialogCommand::*;

#[derive(Debug)]
pub(crate) enum Dialog {
    Help { scroll: usize },
    Legend(Box<LegendForm>),
    Choices(Box<ChoiceForm>),
    Menu(Menu),
    Picker(Box<Picker>),
    Prompt(Prompt),
    Confirm(Confirm),
    Message { title: String, text: String },
}

impl Dialog {
    /// `None` for a cell's offers until the map is solved.
    pub(super) fn open(request: DialogRequest, player: &Player) -> Option<Self> {
        Some(match request {
            DialogRequest::Help => Self::Help { scroll: 0 },
            DialogRequest::Message { title, text } => Self::Message { title, text },
            DialogRequest::Prompt { kind, suggestion, problem } => {
                Self::Prompt(Prompt { kind, field: TextField::suggesting(suggestion), problem })
            }
            DialogRequest::Confirm(confirm) => Self::Confirm(confirm),
            DialogRequest::Picker => Self::Picker(Box::new(Picker::new())),
            DialogRequest::Lessons { selected } => Self::Menu(Menu::lessons(selected)),
            DialogRequest::Marks { marks, selected } => Self::Menu(Menu { items: Items::Marks(marks), selected }),
            DialogRequest::Algorithms => Self::Menu(Menu::algorithms(player)),
            DialogRequest::Sides => Self::Menu(Menu::sides(player.runs.problem())),
            DialogRequest::Breakpoints(node) => Self::Menu(Menu::breakpoints(player, node)),
            DialogRequest::Offers(node) => Self::Menu(Menu::why(player, player.runs.optimum()?, node)),
        })
    }

    /// Asks what is unclear in the file, or else what its symbols mean or how its edges lead.
    pub(super) fn reading(document: &Document) -> Self {
        let choices = |doubt: Doubt| Self::Choices(Box::new(ChoiceForm::new(document, doubt)));
        match (document.file.doubt.clone().filter(|doubt| doubt.unsure.is_empty()), document.map().world()) {
            (Some(doubt), _) => choices(*doubt),
            (None, World::Graph(graph)) => choices(Doubt::between_forms(graph, document.options.edges)),
            (None, World::Grid(grid)) => Self::Legend(Box::new(LegendForm::new(document, grid))),
        }
    }

    /// Asks which of the built-in problems the file is an input of.
    pub(super) fn problems(document: &Document) -> Self {
        let choices = fitting_problems(document.file.bytes.as_deref().unwrap_or_default(), &document.options);
        if choices.is_empty() {
            return Self::Message { title: t!("no-problem-heading"), text: t!("no-problem-fits") };
        }
        let doubt = Doubt::between_problems(choices);
        Self::Choices(Box::new(ChoiceForm::new(document, doubt)))
    }

    pub(super) fn contexts(&self) -> &'static [Context] {
        use Context::{Always, Letters};
        match self {
            Self::Help { .. } => &[Context::Help, Letters, Always],
            Self::Legend(_) => &[Context::Legend, Letters, Always],
            Self::Choices(form) if form.typing.is_some() => &[Context::Prompt, Always],
            Self::Choices(_) => &[Context::Choices, Letters, Always],
            Self::Menu(menu) => menu.contexts(),
            Self::Picker(_) => &[Context::Picker, Always],
            Self::Prompt(_) => &[Context::Prompt, Always],
            Self::Confirm(Confirm::Restore(_)) => &[Context::Restore, Letters, Always],
            Self::Confirm(_) => &[Context::Confirm, Always],
            Self::Message { .. } => &[Context::Message, Letters, Always],
        }
    }

    /// Whether `command` may write a file or lose work.
    pub(super) fn is_destructive(&self, command: DialogCommand) -> bool {
        matches!(
            (self, command),
            (Self::Confirm(_), _) | (Self::Prompt(Prompt { kind: PromptKind::FileName, .. }), Accept)
        )
    }

    /// Whether a key that it has no use for closes it, and then acts as usual.
    pub(super) fn gives_way(&self) -> bool {
        matches!(self, Self::Menu(Menu { items: Items::Algorithms { .. }, .. }))
    }

    /// Whether it stands in the sentence's place, under the map.
    pub(crate) fn leaves_map_in_view(&self) -> bool {
        matches!(self, Self::Menu(Menu { items: Items::Offers(_), .. }))
    }

    pub(super) fn selected(&self) -> Option<usize> {
        match self {
            Self::Legend(form) => Some(form.selected),
            Self::Choices(form) => Some(form.selected),
            Self::Menu(menu) => Some(menu.selected),
            Self::Picker(picker) => Some(picker.selected),
            _ => None,
        }
    }

    pub(super) fn ticket(&self) -> Option<Ticket> {
        match self {
            Self::Menu(Menu { items: Items::Offers(histories), .. }) => histories.ticket(),
            Self::Legend(form) => form.preview.ticket(),
            Self::Choices(form) => form.preview.ticket(),
            _ => None,
        }
    }

    pub(super) fn collect(&mut self) {
        match self {
            Self::Menu(Menu { items: Items::Offers(histories), .. }) => histories.collect(),
            Self::Legend(form) => form.preview.collect(),
            Self::Choices(form) => form.preview.collect(),
            _ => {}
        }
    }

    /// `rows` is how many places its selection can take.
    pub(super) fn run(&mut self, command: DialogCommand, rows: usize, player: &mut Player) -> Vec<Request> {
        if let (Select(by), Some(selected)) = (command, self.selection()) {
            let last = rows.saturating_sub(1);
            *selected = last.min(*selected).saturating_add_signed(by).min(last);
        }
        match self {
            _ if command == Problems => vec![Request::AskProblem],
            Self::Legend(form) => form.run(command),
            Self::Choices(form) => form.run(command),
            Self::Menu(menu) => menu.run(command, player),
            Self::Picker(picker) => picker.run(command),
            Self::Prompt(prompt) => prompt.run(command),
            Self::Confirm(confirm) => confirm.run(command),
            Self::Help { .. } | Self::Message { .. } => Vec::new(),
        }
    }

    fn selection(&mut self) -> Option<&mut usize> {
        match self {
            Self::Help { scroll: selected } | Self::Menu(Menu { selected, .. }) => Some(selected),
            Self::Legend(form) => Some(&mut form.selected),
            Self::Choices(form) if form.typing.is_none() => Some(&mut form.selected),
            Self::Picker(picker) => Some(&mut picker.selected),
            _ => None,
        }
    }

    pub(super) fn takes_text(&self) -> bool {
        matches!(self, Self::Prompt(prompt) if prompt.kind.is_name())
            || matches!(self, Self::Picker(_))
            || self.is_typing_end()
    }

    /// Whether a start or a goal is being typed, which may be the name of a node.
    fn is_typing_end(&self) -> bool {
        matches!(self, Self::Choices(form) if form.typing.is_some())
    }

    /// Whether pasted `text` is for the dialog. Text of several lines is a map, and is opened instead.
    pub(super) fn takes_paste(&self, text: &str) -> bool {
        matches!(self, Self::Prompt(_))
            || (matches!(self, Self::Picker(_)) || self.is_typing_end()) && !text.trim().contains(['\n', '\r'])
    }

    pub(super) fn type_text(&mut self, text: &str) -> Vec<Request> {
        match self {
            Self::Legend(form) => form.type_text(text),
            Self::Choices(form) => form.type_text(&printable(text)),
            Self::Prompt(prompt) => prompt.type_text(&printable(text)),
            Self::Picker(picker) => return picker.change_filter(|filter| *filter += &printable(text)),
            _ => {}
        }
        Vec::new()
    }
}

/// The first row on show, in a list with `room` rows that keeps `selected` in the middle.
pub(crate) fn first_row(selected: usize, len: usize, room: u16) -> usize {
    selected.saturating_sub(usize::from(room) / 2).min(len.saturating_sub(room.into()))
}
