//! Which keys the footer and the help offer: only those that do something on the map that is open.

use super::command::{
    Command, DialogCommand, ExploreCommand, GraphCommand, GridCommand, PredictCommand, TravelCommand,
};
use super::keys::{self, Binding, Context, HelpRow};
use super::{App, Mode};
use crate::map::World;

impl App {
    /// This only chooses what is listed. A key that is not listed can still be pressed.
    pub(crate) fn offers_key(&self, contexts: &[Context], binding: &Binding) -> bool {
        keys::is_in_force(contexts, binding) && self.has_use_for(binding.keys[0].1)
    }

    /// The help screen for the mode in force, as columns that should fit in `rows`.
    pub(crate) fn help(&self, columns: usize, rows: usize) -> Vec<Vec<HelpRow>> {
        let contexts = self.mode.contexts(&self.player);
        keys::help(|binding| self.offers_key(contexts, binding), columns, rows)
    }

    fn has_use_for(&self, command: Command) -> bool {
        let (grid, graph) = (self.map().grid(), self.map().graph());
        let has_floors = grid.is_some_and(|grid| grid.layer_rules().floors.is_some());
        let has_text = self.document.file.bytes.is_some();
        match command {
            Command::Explore(command) => self.can_explore(command),
            Command::Legend => !matches!(self.mode, Mode::Lesson(_)) && (grid.is_some() || has_text),
            Command::Dialog(DialogCommand::Problems) => has_text,
            Command::Zoom(_) => self.map().has_picture(),
            Command::Travel(TravelCommand::Cursor(_, distance @ 2..)) => match self.map().world() {
                World::Grid(grid) => grid.rows().max(grid.cols()) > distance,
                World::Graph(graph) => graph.node_count() > distance,
            },
            Command::Predict(PredictCommand::GuessCursor) => {
                self.mode.open_question().is_some_and(|question| question.is_about_pop())
            }
            Command::Grid(GridCommand::AskMv | GridCommand::MoreMv(_)) => self.map().mv().is_some(),
            Command::Grid(GridCommand::AskSize) => !has_floors,
            Command::Grid(GridCommand::OtherRules) => !has_floors && self.document.case_count() == 1,
            Command::Graph(GraphCommand::Reverse) => graph.is_some_and(|graph| graph.is_directed),
            _ => true,
        }
    }

    fn can_explore(&self, command: ExploreCommand) -> bool {
        use ExploreCommand::*;
        // A lesson chooses its own map and algorithms.
        let is_free = !matches!(self.mode, Mode::Lesson(_));
        match command {
            ChooseAlgorithm | ChooseSides | ToggleCompare => is_free,
            Disagreement => is_free || self.is_comparing(),
            Reverse => is_free && self.problem().is_reversible(),
            Textbook => is_free && self.problem().textbook().is_some(),
            Case(_) => is_free && self.document.case_count() > 1,
            Edit => self.document.map().has_picture(),
            AskPosition | Why | Breakpoints | Break(_) | Quiz | Open => true,
        }
    }
}
