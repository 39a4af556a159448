//! The choices that win over what a file says.

use encoding_rs::Encoding;

use super::cause::Cause;
use super::outline::header::{Given, Header, Settings};
use super::text::{Quote, parse_spot};
use super::{Choice, Field, Format, ReadError};
use crate::map::read::statement::Statement;
use crate::map::{Cell, EdgeForm, LayerRules, Legend, MoveRules, Moves, Rules};

/// Choices that win over what a file says. Start from `default()` and set the fields that you need.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReadOptions {
    /// The rule set, instead of finding it from the content.
    pub rules: Option<Rules>,
    /// The movement points of every War Chess case.
    pub mv: Option<u32>,
    /// The starts of every grid, where the rules let them be moved.
    pub starts: Option<Vec<Cell>>,
    /// The goals of every grid. No goal at all asks for the cost of every cell.
    pub goals: Option<Vec<Cell>>,
    /// The encoding, instead of a guess from the content.
    pub(crate) encoding: Option<&'static Encoding>,
    /// Giving this option, or any of the next three, asks for grid rules.
    pub(crate) legend: Option<Legend>,
    pub(crate) moves: Option<Moves>,
    pub(crate) layers: LayerRules,
    pub(crate) counts_start: bool,
    /// Giving this option, or the next, asks for a graph.
    pub(crate) edges: Option<EdgeForm>,
    pub(crate) no_edge: Vec<String>,
    /// The ends as they were typed. They win over `starts` and `goals`.
    pub(crate) start_names: Vec<String>,
    pub(crate) goal_names: Vec<String>,
    pub(crate) format: Option<Format>,
    /// The number that the file gives its first node, row or column.
    pub(crate) count_from: Option<u8>,
    /// The name of the literal to read, where source code has several.
    pub(crate) array: Option<String>,
    pub(crate) blocks: Option<Blocks>,
    pub(crate) first_line: Option<FirstLine>,
    pub(crate) statement: Statement,
    pub(crate) guess: Option<EndsGuess>,
    /// Whether unmarked ends are the corners even where those are walls, because the problem has its ends there.
    pub(crate) has_ends_in_corners: bool,
    /// Whether the user has chosen to go on, although our answer is not the sample's output.
    pub(crate) ignores_output: bool,
    /// Whether the cases are only to be gone through in order, so that most need not be kept.
    pub(crate) streams: bool,
    /// Whether the place of every row and edge is to be noted, so that cases can be written in the file's layout.
    pub(crate) keeps_layout: bool,
}

/// What blocks of rows between blank lines are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Blocks {
    One,
    Cases,
    Floors,
}

/// What a first line is that could be a row or an edge, or else labels or a size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum FirstLine {
    Row,
    Skip,
}

/// How to choose a start and a goal when the file marks none and no rule finds them. No flag gives this.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum EndsGuess {
    Corners,
    Area,
}

impl ReadOptions {
    /// The rules that are asked for, by name or by a flag that only they have.
    pub(crate) fn implied_rules(&self) -> Option<Rules> {
        let format = self.format.as_ref();
        let is_graph = self.edges.is_some() || !self.no_edge.is_empty() || format.is_some_and(Format::is_for_graphs);
        let is_chess = format.is_some_and(|format| format.has(&Field::Mv));
        let by_flags = [(is_graph, Rules::Graph), (self.has_grid_flags(), Rules::Grid), (is_chess, Rules::Chess)];
        self.rules.or(by_flags.into_iter().find(|(is_asked, _)| *is_asked).map(|(_, rules)| rules))
    }

    /// A copy with only the options that say how the text is cut, and none that say what it means.
    pub(crate) fn of_layout(&self) -> Self {
        let Self { encoding, blocks, first_line, count_from, .. } = *self;
        let (format, array) = (self.format.clone(), self.array.clone());
        Self { encoding, blocks, first_line, count_from, format, array, ..Self::default() }
    }

    /// The flags that say the same, each with a space before it.
    pub(crate) fn flags(&self) -> String {
        let choices = [
            self.legend.clone().map(Choice::Legend),
            self.edges.map(Choice::Edges),
            self.format.clone().map(|format| Choice::Format(format, Vec::new())),
            self.count_from.map(Choice::CountFrom),
            self.counts_start.then_some(Choice::CountStart),
            self.array.clone().map(Choice::Array),
            (!self.no_edge.is_empty()).then(|| Choice::NoEdge(self.no_edge.clone())),
            self.blocks.map(Choice::Blocks),
            self.first_line.map(Choice::FirstLine),
        ];
        let starts = self.start_names.iter().cloned().map(Choice::Start);
        let goals = self.goal_names.iter().cloned().map(Choice::Goal);
        let chosen = choices.into_iter().flatten().chain(starts).chain(goals).filter_map(|choice| choice.flags());
        let rules = self.rules.map(|rules| format!("--rules {}", rules.name()));
        let all = rules.into_iter().chain(self.mv.map(|mv| format!("--mv {mv}"))).chain(chosen);
        let moves = MoveRules { moves: self.moves.unwrap_or_default(), layers: self.layers };
        all.map(|flag| format!(" {flag}")).collect::<String>() + &moves.flags()
    }

    /// These options, and what a `header` and its `settings` say where they say nothing.
    pub(super) fn or_header(&self, header: &Header, settings: &Settings) -> Self {
        let names = |is_given: bool, own: &[String], ends: &[Given<String>]| match is_given {
            true => own.to_vec(),
            false => ends.iter().map(|end| end.value.clone()).collect(),
        };
        Self {
            rules: self.rules.or(header
                .rules
                .as_ref()
                .map(|rules| rules.value)
                .filter(|_| self.implied_rules().is_none())),
            mv: self.mv.or(header.mv.as_ref().map(|mv| mv.value)),
            legend: self.legend.clone().or(settings.legend.as_deref().cloned()),
            moves: self.moves.or(settings.moves),
            layers: self.layers.or(settings.layers),
            counts_start: self.counts_start || settings.counts_start,
            edges: self.edges.or(settings.edges),
            no_edge: if self.no_edge.is_empty() { &settings.no_edge } else { &self.no_edge }.clone(),
            start_names: names(self.has_start(), &self.start_names, &header.starts),
            goal_names: names(self.has_goal(), &self.goal_names, &header.goals),
            format: settings.format.clone(),
            count_from: settings.count_from,
            blocks: settings.blocks,
            statement: self.statement.or(&settings.statement),
            ..self.clone()
        }
    }

    /// A copy without the options that only a grid can have.
    pub(super) fn without_grid_flags(&self) -> Self {
        let (rules, mv, legend, moves, layers, counts_start, blocks) = Default::default();
        Self { rules, mv, legend, moves, layers, counts_start, blocks, ..self.clone() }
    }

    fn has_grid_flags(&self) -> bool {
        self.legend.is_some()
            || self.moves.is_some()
            || self.layers != LayerRules::default()
            || self.counts_start
            || self.blocks == Some(Blocks::Floors)
    }

    /// Whether a flag makes holding every key the goal of a grid.
    pub(super) fn wants_keys(&self) -> bool {
        self.layers.wants_keys || self.goal_names.iter().any(|name| name.eq_ignore_ascii_case("keys"))
    }

    pub(super) fn has_start(&self) -> bool {
        self.starts.is_some() || !self.start_names.is_empty()
    }

    pub(super) fn has_goal(&self) -> bool {
        self.goals.is_some() || !self.goal_names.is_empty()
    }

    pub(super) fn check_for_graph(&self) -> Result<(), ReadError> {
        let has_grid_format = self.format.as_ref().is_some_and(Format::is_for_grids);
        let is_for_grid = self.has_grid_flags() || self.mv.is_some() || self.blocks.is_some() || has_grid_format;
        match is_for_grid || self.rules.is_some_and(|rules| rules != Rules::Graph) {
            true => Err(Cause::GridFlagsWithGraph.into()),
            false => Ok(()),
        }
    }

    /// Refuses options that do not suit a grid. Each end must name a cell, and a judge's rules take no flags of grid
    /// rules.
    pub(super) fn check_for_grid(&self) -> Result<(), ReadError> {
        if let Some(rules) = self.rules.filter(|rules| rules.is_judged() && self.has_grid_flags()) {
            return Err(Cause::GridFlagsWithJudge(rules).into());
        }
        let is_word = |name: &&String| ["none", "keys"].iter().any(|word| name.eq_ignore_ascii_case(word));
        let mut names = self.start_names.iter().chain(self.goal_names.iter().filter(|name| !is_word(name)));
        match names.find(|name| parse_spot(name).is_none()) {
            Some(name) => Err(Cause::EndNotACell(Quote::of(name)).into()),
            None => Ok(()),
        }
    }
}
