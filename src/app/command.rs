//! Everything that a key can ask for.

use crate::map::{Meaning, Move, Size};
use crate::rules::Direction;
use crate::teach::View;

/// A number in a command is how many to go on by, or back if it is negative.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    Travel(TravelCommand),
    Explore(ExploreCommand),
    Page(isize),
    Predict(PredictCommand),
    Edit(EditCommand),
    Grid(GridCommand),
    Graph(GraphCommand),
    Dialog(DialogCommand),
    Zoom(isize),
    Lessons,
    Legend,
    Present,
    Save,
    SaveFrame,
    Help,
    Language,
    Back,
    Quit,
    Suspend,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TravelCommand {
    Step(i64),
    Pop(i64),
    Go(u64),
    Play,
    Speed(isize),
    Show(View),
    CycleView(isize),
    Cursor(Move, usize),
    ToBreak(Direction),
    ToDisagreement,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ExploreCommand {
    AskPosition,
    ChooseAlgorithm,
    ChooseSides,
    Reverse,
    Textbook,
    Case(isize),
    ToggleCompare,
    Disagreement,
    Why,
    Breakpoints,
    Break(Direction),
    Quiz,
    Edit,
    Open,
}

impl ExploreCommand {
    pub(in crate::app) fn needs_solution(self) -> bool {
        matches!(self, Self::Why | Self::Quiz)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PredictCommand {
    Choose(usize),
    GuessCursor,
    Next,
    Replay(usize),
    /// Asks about every step, instead of the few questions that the quiz chose.
    EveryStep,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum EditCommand {
    Undo,
    Redo,
    SaveAs,
}

/// What the editor of a graph does with its selected node or edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum GraphCommand {
    Select(Move),
    Next(isize),
    Move(Move),
    /// Asks for a node's name or an edge's weight. While an edge is being added, it chooses the node that it leads to.
    Change,
    AddNode,
    AddEdge,
    Reverse,
    Remove,
    Start,
    Goal,
    Estimate,
    Direction,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum GridCommand {
    Go(Move),
    Paint,
    Stroke(Move),
    NextBrush(isize),
    MoreMv(i32),
    AskMv,
    SetMv(u32),
    AskSize,
    Resize(Size),
    OtherRules,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DialogCommand {
    Select(isize),
    /// Whatever the arrows across mean in this dialog.
    Across(isize),
    /// Goes to another section or algorithm. After the last comes the first.
    Cycle(isize),
    Accept,
    Discard,
    Erase,
    Delete,
    Clear,
    Legend(LegendCommand),
    SetStart,
    SetGoal,
    /// Lists the judges' problems of which the file could be an input.
    Problems,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LegendCommand {
    Mean(Meaning),
    SwapWalls,
    Numbers,
}

/// The place `by` on from `at`, in a ring of `len`.
pub(super) fn cycle(at: usize, by: isize, len: usize) -> usize {
    (at as isize + by).rem_euclid(len as isize) as usize
}
