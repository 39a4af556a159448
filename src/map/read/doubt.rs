//! What is asked about a file that can be read in more than one way, and the answers.

use super::cause::Cause;
use super::format::layout::LabelledLine;
use super::{Blocks, EndsGuess, Field, FirstLine, Format, MapFile, ReadOptions, problem_text};
use crate::map::builtin::Builtin;
use crate::map::{Cell, EdgeForm, Graph, Legend, Meaning, MoveRules, Rules, Symbol};
use crate::words::{clauses, list, printable, shell_word, t};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Doubt {
    /// What is unclear.
    pub cause: Cause,
    /// The possible answers, with the likeliest first.
    pub choices: Vec<Choice>,
    /// The symbols that need a meaning, where the user is to give them one by one.
    pub unsure: Vec<Symbol>,
    /// Whether the file has a sample's output, by which the choices can be tested.
    pub has_output: bool,
    /// How a draft or a lesson that an earlier release stored is to be read.
    pub(in crate::map) stored: Option<Choice>,
}

impl Doubt {
    /// Asks in which form an open graph is to be read. Its present reading comes first. `given` is the form that a flag
    /// gave.
    pub(crate) fn between_forms(graph: &Graph, given: Option<EdgeForm>) -> Self {
        let own = given.unwrap_or(if graph.is_directed { EdgeForm::Directed } else { EdgeForm::Undirected });
        let mut forms = [EdgeForm::Directed, EdgeForm::Undirected, EdgeForm::Matrix];
        forms.sort_by_key(|&form| form != own);
        Self { cause: Cause::WhichForm, ..Self::among(forms.map(Choice::Edges)) }
    }

    pub(crate) fn between_problems(choices: Vec<Choice>) -> Self {
        Self { cause: Cause::WhichProblem, ..Self::among(choices) }
    }

    pub(crate) fn among(choices: impl IntoIterator<Item = Choice>) -> Self {
        Self { choices: choices.into_iter().collect(), ..Self::default() }
    }

    pub(super) fn between(choices: impl IntoIterator<Item = Choice>, stored: Choice) -> Self {
        Self { stored: Some(stored), ..Self::among(choices) }
    }

    /// Makes the doubt a list to choose from, instead of a question for each symbol. Beside other legends, our proposal
    /// is left out.
    pub(super) fn listed(mut self) -> Self {
        let has_legend = self.choices.iter().any(|choice| matches!(choice, Choice::Legend(_)));
        self.choices.retain(|choice| !(has_legend && matches!(choice, Choice::Proposal(..))));
        Self { unsure: Vec::new(), ..self }
    }

    /// The words for `choice`. Beside readings as a graph, a legend has to say that it makes a grid.
    fn label(&self, choice: &Choice) -> String {
        let has_graphs = self.choices.iter().flat_map(Choice::parts).any(|part| matches!(part, Choice::Edges(_)));
        match choice.parts().first() {
            Some(Choice::Legend(_) | Choice::Proposal(..)) if has_graphs => t!("choice-grid", label = choice.label()),
            _ => choice.label(),
        }
    }

    /// The words for each choice. No two read the same: choices that would are told apart by their flags.
    pub(crate) fn labels(&self) -> Vec<String> {
        let labels: Vec<String> = self.choices.iter().map(|choice| self.label(choice)).collect();
        let told_apart = |(label, choice): (&String, &Choice)| match choice.flags() {
            Some(flags) if labels.iter().filter(|other| *other == label).count() > 1 => flags,
            _ => label.clone(),
        };
        labels.iter().zip(&self.choices).map(told_apart).collect()
    }

    /// A line for each answer that a command can give.
    pub(super) fn hints(&self) -> impl Iterator<Item = String> {
        self.choices
            .iter()
            .filter_map(|choice| Some(t!("choice-hint", label = self.label(choice), flags = choice.flags()?)))
    }
}

/// One answer to a [`Doubt`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Choice {
    Legend(Legend),
    /// A legend that only the dialog may propose, since there the user sees the map that it makes.
    Proposal(Legend, Option<MoveRules>),
    /// A legend in which the doors that no key opens are walls.
    ShutDoors(Legend),
    Princess,
    /// The header of a built-in problem, in the place of every other choice.
    Like(Builtin),
    Edges(EdgeForm),
    Blocks(Blocks),
    FirstLine(FirstLine),
    /// A format, and the lines of the file that tell it from the others.
    Format(Format, Vec<LabelledLine>),
    CountFrom(u8),
    CountStart,
    /// The name of a literal in source code.
    Array(String),
    NoEdge(Vec<String>),
    /// A start or a goal as the user would type it.
    Start(String),
    Goal(String),
    /// Numbers of the file, counted from `base`.
    Ends {
        start: Cell,
        goal: Option<Cell>,
        base: usize,
    },
    Guess(EndsGuess),
    /// The user wants to step through the map, although its answer is not the sample's output.
    IgnoreOutput,
    /// Several answers at once. With none, it is the file as it is.
    All(Vec<Choice>),
}

impl Choice {
    pub(crate) const NOTHING: Self = Self::All(Vec::new());

    /// Joins two answers into one.
    pub(crate) fn and(self, other: Self) -> Self {
        let mut all: Vec<Self> = self.parts().iter().chain(other.parts()).cloned().collect();
        if all.len() == 1 { all.remove(0) } else { Self::All(all) }
    }

    pub(crate) fn parts(&self) -> &[Self] {
        if let Self::All(parts) = self { parts } else { std::slice::from_ref(self) }
    }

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
            Self::ShutDoors(_) => t!("choice-shut-doors"),
            Self::Princess => t!("choice-princess"),
            Self::Like(problem) => problem.title().to_owned(),
            Self::Edges(form) => t!("choice-edges", form = form.to_string()),
            Self::Blocks(blocks) => t!("choice-blocks", blocks = blocks.to_string()),
            Self::FirstLine(line) => t!("choice-first-line", line = line.to_string()),
            Self::Format(format, lines) => format_label(format, lines),
            Self::CountFrom(base) => t!("choice-count-from", base = base.to_string()),
            Self::CountStart => t!("choice-count-start"),
            Self::Array(name) => t!("choice-array", name = printable(name)),
            Self::NoEdge(values) => t!("choice-no-edge", values = list(values), count = values.len()),
            Self::Start(name) => t!("choice-start", name = printable(name)),
            Self::Goal(name) if name == "last" => t!("choice-goal-last"),
            Self::Goal(name) => t!("choice-goal", name = printable(name)),
            Self::Ends { base, .. } => t!("choice-counted", base),
            Self::Guess(guess) => t!("choice-guess", corners = *guess == EndsGuess::Corners),
            Self::IgnoreOutput => t!("choice-ignore-output"),
            Self::All(parts) => {
                let labels = clauses(parts.iter().map(Self::label));
                labels.unwrap_or_else(|| t!("choice-as-it-is"))
            }
        }
    }

    /// What says the same on the command line. A guess has none.
    pub(crate) fn flags(&self) -> Option<String> {
        let end = |name: &str, cell: &Cell| format!("--{name} {},{}", cell.row, cell.col);
        Some(match self {
            Self::Legend(legend) | Self::ShutDoors(legend) => legend.flags(MoveRules::default()),
            Self::Princess => "--rules princess".to_owned(),
            Self::Like(problem) => format!("--like {}", problem.name),
            Self::Edges(form) => format!("--edges {form}"),
            Self::Blocks(blocks) => format!("--blocks {blocks}"),
            Self::FirstLine(line) => format!("--first-line {line}"),
            Self::Format(format, _) => flag("format", &format.to_string()),
            Self::CountFrom(base) => format!("--count-from {base}"),
            Self::CountStart => "--count-start".to_owned(),
            Self::Array(name) => flag("array", name),
            Self::NoEdge(values) => {
                values.iter().map(|value| flag("no-edge", value)).collect::<Vec<String>>().join(" ")
            }
            Self::Start(name) => flag("start", name),
            Self::Goal(name) => flag("goal", name),
            Self::Ends { start, goal: None, .. } => end("start", start),
            Self::Ends { start, goal: Some(goal), .. } => format!("{} {}", end("start", start), end("goal", goal)),
            Self::All(parts) if !parts.is_empty() => {
                parts.iter().map(Self::flags).collect::<Option<Vec<String>>>()?.join(" ")
            }
            Self::Proposal(..) | Self::Guess(_) | Self::IgnoreOutput | Self::All(_) => return None,
        })
    }

    /// `options` with this answer in them.
    pub(crate) fn added_to(&self, options: &ReadOptions) -> ReadOptions {
        let mut options = options.clone();
        for part in self.parts() {
            part.set(&mut options);
        }
        options
    }

    fn set(&self, options: &mut ReadOptions) {
        match self {
            Self::Legend(legend) | Self::ShutDoors(legend) | Self::Proposal(legend, None) => {
                options.legend = Some(legend.clone())
            }
            Self::Proposal(legend, Some(MoveRules { moves, layers })) => {
                options.legend = Some(legend.clone());
                options.moves = Some(*moves);
                options.layers = *layers;
                options.blocks = layers.floors.map(|_| Blocks::Floors).or(options.blocks);
                if layers.wants_keys || options.goal_names.iter().any(|name| name.eq_ignore_ascii_case("keys")) {
                    options.goals = Default::default();
                    options.goal_names = Default::default();
                }
            }
            Self::Princess => options.rules = Some(Rules::Princess),
            Self::Like(problem) => {
                let own = ReadOptions { encoding: options.encoding, ..ReadOptions::default() };
                *options = problem_text(problem.text, &own).map_or(own, |stated| stated.options);
                let samples = MapFile::read(problem.text);
                options.has_ends_in_corners = samples.is_ok_and(|samples| samples.has_ends_in_corners());
            }
            Self::Edges(form) => options.edges = Some(*form),
            Self::Blocks(blocks) => options.blocks = Some(*blocks),
            Self::FirstLine(line) => options.first_line = Some(*line),
            Self::Format(format, _) => options.format = Some(format.clone()),
            Self::CountFrom(base) => options.count_from = Some(*base),
            Self::CountStart => options.counts_start = true,
            Self::Array(name) => options.array = Some(name.clone()),
            Self::NoEdge(values) => options.no_edge.extend(values.iter().cloned()),
            Self::Start(name) => (options.starts, options.start_names) = (None, vec![name.clone()]),
            Self::Goal(name) => (options.goals, options.goal_names) = (None, vec![name.clone()]),
            Self::Ends { start, goal, .. } => {
                options.starts = Some(vec![*start]);
                options.goals = goal.map(|goal| vec![goal]);
            }
            Self::Guess(guess) => options.guess = Some(*guess),
            Self::IgnoreOutput => options.ignores_output = true,
            Self::All(parts) => {
                for part in parts {
                    part.set(options);
                }
            }
        }
    }
}

/// A flag and its value, as every shell takes them. A value that opens with a dash would be taken for a flag.
fn flag(name: &str, value: &str) -> String {
    format!("--{name}{}{}", if value.starts_with('-') { '=' } else { ' ' }, shell_word(value))
}

/// Says what `format` makes of the file's own numbers, as in "start 2, goal 4". The sizes are named only where the
/// format has nothing else.
fn format_label(format: &Format, lines: &[LabelledLine]) -> String {
    let numbers = || lines.iter().flat_map(|labelled| labelled.line.fields.iter().zip(&labelled.words));
    let is_size =
        |field: &Field| field.is_size() && !matches!(field, Field::Count(_) | Field::Floors) || *field == Field::Cases;
    let has_more = numbers().any(|(field, _)| !is_size(field));
    let used = numbers().filter(|(field, _)| **field != Field::Unused && !(has_more && is_size(field)));
    let unused: Vec<&String> = numbers().filter(|(field, _)| **field == Field::Unused).map(|(_, word)| word).collect();
    // The words of a table are the names of its columns, of which only that of the cost is in doubt.
    let labels = used.filter_map(|(field, word)| match field {
        Field::From | Field::To => None,
        Field::Weight => Some(t!("label-weight", word)),
        _ => Some(t!("label-field", field = field.label(), word)),
    });
    let unused = (!unused.is_empty()).then(|| t!("label-unused", words = list(&unused), count = unused.len()));
    let joined = labels.chain(unused).reduce(|first, next| t!("label-next", first, next));
    joined.unwrap_or_else(|| t!("choice-bare", has_edges = format.has(&Field::From)))
}
