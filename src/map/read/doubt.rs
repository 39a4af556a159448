//! What is asked about a file that can be read in more than one way, and the answers.

use super::{Blocks, EndsGuess, FirstLine, ReadOptions};
use crate::map::{Cell, EdgeForm, Graph, Legend, Meaning, MoveRules, Rules, Symbol};
use crate::words::t;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Doubt {
    /// What is unclear.
    pub cause: String,
    /// The likeliest first.
    pub choices: Vec<Choice>,
    /// The symbols that need a meaning, where the user is to give them one by one.
    pub unsure: Vec<Symbol>,
    /// How a draft or a lesson that an earlier release stored is to be read.
    pub(in crate::map) stored: Option<Choice>,
}

impl Doubt {
    /// For a graph that is open, whose own reading comes first. `given` is the form that a flag gave it.
    pub(crate) fn between_forms(graph: &Graph, given: Option<EdgeForm>) -> Self {
        let own = given.unwrap_or(if graph.is_directed { EdgeForm::Directed } else { EdgeForm::Undirected });
        let mut forms = [EdgeForm::Directed, EdgeForm::Undirected, EdgeForm::Matrix];
        forms.sort_by_key(|&form| form != own);
        Self { cause: t!("which-form"), choices: forms.map(Choice::Edges).into(), ..Self::default() }
    }

    pub(super) fn between(choices: impl IntoIterator<Item = Choice>, stored: Choice) -> Self {
        Self { choices: choices.into_iter().collect(), stored: Some(stored), ..Self::default() }
    }
}

/// One answer to a [`Doubt`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Choice {
    Legend(Legend),
    /// A legend that only the dialog may propose, since there the user sees the map that it makes.
    Proposal(Legend, Option<MoveRules>),
    Princess,
    Edges(EdgeForm),
    Blocks(Blocks),
    FirstLine(FirstLine),
    /// Numbers of the file, counted from `base`.
    Ends {
        start: Cell,
        goal: Option<Cell>,
        base: usize,
    },
    Guess(EndsGuess),
}

impl Choice {
    pub(crate) fn label(&self) -> String {
        match self {
            Self::Legend(legend) | Self::Proposal(legend, _) => {
                let wall = legend.symbol(Meaning::Wall).map(|symbol| symbol.to_string());
                match wall {
                    Some(symbol) if legend.numbers => t!("choice-costs-and-wall", symbol),
                    Some(symbol) => t!("choice-wall", symbol),
                    None if legend.numbers => t!("choice-costs"),
                    None => t!("choice-floor"),
                }
            }
            Self::Princess => t!("choice-princess"),
            Self::Edges(form) => t!("choice-edges", form = form.to_string()),
            Self::Blocks(blocks) => t!("choice-blocks", blocks = blocks.to_string()),
            Self::FirstLine(line) => t!("choice-first-line", line = line.to_string()),
            Self::Ends { base, .. } => t!("choice-counted", base),
            Self::Guess(guess) => t!("choice-guess", corners = *guess == EndsGuess::Corners),
        }
    }

    /// What says the same on the command line. A guess has none.
    pub(crate) fn flags(&self) -> Option<String> {
        let end = |name: &str, cell: &Cell| format!("--{name} {},{}", cell.row, cell.col);
        Some(match self {
            Self::Legend(legend) => legend.flags(MoveRules::default()),
            Self::Princess => "--rules princess".to_owned(),
            Self::Edges(form) => format!("--edges {form}"),
            Self::Blocks(blocks) => format!("--blocks {blocks}"),
            Self::FirstLine(line) => format!("--first-line {line}"),
            Self::Ends { start, goal: None, .. } => end("start", start),
            Self::Ends { start, goal: Some(goal), .. } => format!("{} {}", end("start", start), end("goal", goal)),
            Self::Proposal(..) | Self::Guess(_) => return None,
        })
    }

    /// `options` with this answer in them.
    pub(crate) fn added_to(&self, options: &ReadOptions) -> ReadOptions {
        let mut options = options.clone();
        match self {
            Self::Legend(legend) => options.legend = Some(legend.clone()),
            Self::Proposal(legend, None) => options.legend = Some(legend.clone()),
            Self::Proposal(legend, Some(MoveRules { moves, layers })) => {
                (options.legend, options.moves, options.layers) = (Some(legend.clone()), Some(*moves), *layers);
                options.blocks = layers.floors.map(|_| Blocks::Floors).or(options.blocks);
                if layers.wants_keys || options.goal_names.iter().any(|name| name.eq_ignore_ascii_case("keys")) {
                    (options.goals, options.goal_names) = Default::default();
                }
            }
            Self::Princess => options.rules = Some(Rules::Princess),
            Self::Edges(form) => options.edges = Some(*form),
            Self::Blocks(blocks) => options.blocks = Some(*blocks),
            Self::FirstLine(line) => options.first_line = Some(*line),
            Self::Ends { start, goal, .. } => {
                (options.starts, options.goals) = (Some(vec![*start]), goal.map(|goal| vec![goal]))
            }
            Self::Guess(guess) => options.guess = Some(*guess),
        }
        options
    }
}
