//! The flags that several commands share, and finding the map that they name.

use std::fmt::Display;
use std::io::{self, IsTerminal};
use std::num::NonZeroUsize;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use anyhow::{Result, anyhow, bail, ensure};
use clap::builder::{NonEmptyStringValueParser, PossibleValuesParser, TypedValueParser};

use encoding_rs::Encoding;

use super::report;
use crate::judge::{self, reference::Reference};
use crate::map::builtin::Builtin;
use crate::map::document::{Document, Origin};
use crate::map::read::statement::{Limits, Printing, Statement, Template};
use crate::map::read::{Blocks, FirstLine, Format};
use crate::map::{
    EdgeForm, Facing, LayerRules, Legend, MAX_SETTING, Map, MapFile, Moves, ReadOptions, Rules, builtin, read,
};
use crate::rules::Problem;
use crate::search::{Algorithm, problem_for, textbook_search};
use crate::terminal::{self, disk};
use crate::words::{self, t};

const MOST_WARNINGS: usize = 20;

/// How to read a map.
#[derive(clap::Args, Clone, Default)]
#[command(next_help_heading = t!("help-reading"))]
pub(crate) struct Reading {
    #[arg(help = t!("flag-like"), long, value_name = "PROBLEM")]
    pub like: Option<PathBuf>,
    #[arg(help = t!("flag-rules"), long, value_parser = rules(), ignore_case = true)]
    pub rules: Option<Rules>,
    #[arg(help = t!("flag-legend"), long, value_name = "SPEC", allow_hyphen_values = true)]
    legend: Option<Legend>,
    #[arg(help = t!("flag-moves"), long, value_enum, ignore_case = true)]
    moves: Option<Moves>,
    #[arg(help = t!("flag-edges"), long, value_enum, ignore_case = true)]
    edges: Option<EdgeForm>,
    #[arg(help = t!("flag-break-walls"), long, value_name = "K", value_parser = within(0..=MAX_SETTING), allow_negative_numbers = true)]
    break_walls: Option<u32>,
    #[arg(help = t!("flag-turn-cost"), long, value_name = "N", value_parser = within(0..=MAX_SETTING), allow_negative_numbers = true)]
    turn_cost: Option<u32>,
    #[arg(help = t!("flag-facing"), long, value_enum, ignore_case = true)]
    facing: Option<Facing>,
    #[arg(help = t!("flag-fuel"), long, value_name = "N", value_parser = within(0..=MAX_SETTING), allow_negative_numbers = true)]
    fuel: Option<u32>,
    #[arg(help = t!("flag-mv"), long, value_name = "N", allow_negative_numbers = true)]
    pub mv: Option<u32>,
    #[arg(help = t!("flag-start"), long, value_name = "ROW,COL|NODE")]
    start: Vec<String>,
    #[arg(help = t!("flag-goal"), long, value_name = "ROW,COL|NODE")]
    goal: Vec<String>,
    #[arg(help = t!("flag-format"), long, value_name = "LINES")]
    format: Option<Format>,
    #[arg(help = t!("flag-count-from"), long, value_name = "0|1", value_parser = within(0..=1_u8))]
    count_from: Option<u8>,
    #[arg(help = t!("flag-count-start"), long)]
    count_start: bool,
    #[arg(help = t!("flag-array"), long, value_name = "NAME")]
    array: Option<String>,
    #[arg(help = t!("flag-no-edge"), long, value_name = "VALUE", allow_negative_numbers = true)]
    no_edge: Vec<String>,
    #[arg(help = t!("flag-blocks"), long, value_enum, ignore_case = true)]
    blocks: Option<Blocks>,
    #[arg(help = t!("flag-first-line"), long, value_enum, value_name = "IS", ignore_case = true)]
    first_line: Option<FirstLine>,
    #[arg(help = t!("flag-encoding"), long, value_name = "LABEL", value_parser = encoding)]
    encoding: Option<&'static Encoding>,
    #[arg(help = t!("flag-limits"), long, value_name = "RANGES")]
    limits: Option<Limits>,
    #[arg(help = t!("flag-answer", usual = "{}", lines = "{lines}", others = "{others}"), long, value_name = "TEXT", allow_hyphen_values = true)]
    answer: Option<Template>,
    #[arg(help = t!("flag-no-path"), long, value_name = "TEXT", allow_hyphen_values = true, value_parser = NonEmptyStringValueParser::new())]
    no_path: Option<String>,
    #[arg(help = t!("flag-negative-cycle"), long, value_name = "TEXT", allow_hyphen_values = true, value_parser = NonEmptyStringValueParser::new())]
    negative_cycle: Option<String>,
    #[arg(skip)]
    streams: bool,
    /// The problem that `--like` names, once it has been read.
    #[arg(skip)]
    reference: OnceLock<Reference>,
}

#[derive(clap::Args)]
pub(crate) struct CaseFlag {
    #[arg(help = t!("flag-case"), long, value_name = "N", default_value = "1")]
    case: NonZeroUsize,
}

/// The flags that say how to search.
#[derive(clap::Args)]
pub(crate) struct SearchFlags {
    #[arg(help = t!("flag-backward"), long)]
    backward: bool,
    #[arg(help = t!("flag-textbook"), long)]
    pub textbook: bool,
}

/// The flags that say which runs to show.
#[derive(clap::Args)]
pub(crate) struct RunFlags {
    #[arg(help = t!("flag-trace-algo"), long, value_parser = algorithm(), ignore_case = true)]
    algo: Option<Algorithm>,
    #[arg(help = t!("flag-compare"), long, value_name = "A,B[,C]", value_delimiter = ',', value_parser = algorithm(), ignore_case = true)]
    compare: Vec<Algorithm>,
    #[command(flatten)]
    search: SearchFlags,
}

impl RunFlags {
    pub(crate) fn on(&self, map: &Arc<Map>) -> Result<(Arc<Problem>, Vec<Algorithm>)> {
        let algorithms = match &self.compare[..] {
            [] => vec![self.algo.unwrap_or(self.search.algorithm(map))],
            several => several.to_vec(),
        };
        ensure!(self.compare.len() != 1 && Algorithm::can_stand_together(&algorithms), t!("bad-compare"));
        Ok((self.search.problem(map, &algorithms)?, algorithms))
    }
}

impl SearchFlags {
    /// The algorithm for `map` when none is named.
    pub(crate) fn algorithm(&self, map: &Arc<Map>) -> Algorithm {
        if self.textbook { textbook_search(&Problem::forward(map)).0 } else { Algorithm::Spfa }
    }

    /// The problem of `map`, if all of `algorithms` can search it with these flags.
    pub(crate) fn problem(&self, map: &Arc<Map>, algorithms: &[Algorithm]) -> Result<Arc<Problem>> {
        Ok(problem_for(map, algorithms, self.backward, self.textbook)?)
    }
}

impl CaseFlag {
    pub(crate) fn select(&self, mut document: Document) -> Result<Document> {
        document.case = case_index(self.case, &document)?;
        Ok(document)
    }
}

/// Where a case that is counted from 1 stands in `document`.
pub(crate) fn case_index(case: NonZeroUsize, document: &Document) -> Result<usize> {
    let (case, cases) = (case.get(), document.case_count());
    ensure!(case <= cases, t!("no-such-case", case, cases, name = document.name()));
    Ok(case - 1)
}

impl Reading {
    /// What the flags themselves say, without `--like`.
    pub(crate) fn own_options(&self) -> ReadOptions {
        let cells = |names: &[String]| {
            (!names.is_empty()).then(|| names.iter().filter_map(|name| read::parse_cell(name)).collect())
        };
        ReadOptions {
            rules: self.rules,
            mv: self.mv,
            encoding: self.encoding,
            legend: self.legend.clone(),
            blocks: self.blocks,
            first_line: self.first_line,
            moves: self.moves,
            layers: LayerRules {
                breaks: self.break_walls,
                turn_cost: self.turn_cost,
                facing: self.facing,
                fuel: self.fuel,
                ..LayerRules::default()
            },
            edges: self.edges,
            format: self.format.clone(),
            count_from: self.count_from,
            counts_start: self.count_start,
            array: self.array.clone(),
            no_edge: self.no_edge.clone(),
            // A name that is no cell is refused once the file is known to be a grid.
            starts: cells(&self.start).filter(|starts: &Vec<_>| !starts.is_empty()),
            goals: cells(&self.goal),
            start_names: self.start.clone(),
            goal_names: self.goal.clone(),
            statement: Statement {
                limits: self.limits.clone().unwrap_or_default(),
                printing: Printing {
                    answer: self.answer.clone(),
                    no_path: self.no_path.clone(),
                    negative_cycle: self.negative_cycle.clone(),
                },
            },
            ..ReadOptions::default()
        }
    }

    /// These flags for a command that goes through the cases only once, so that they need not all be kept.
    pub(crate) fn streaming(&self, streams: bool) -> Self {
        Self { streams, ..self.clone() }
    }

    /// The flags, and what the problem of `--like` says where they say nothing.
    pub(crate) fn options(&self) -> Result<ReadOptions> {
        let options = self.reference()?.map_or_else(|| self.own_options(), Reference::lent);
        Ok(ReadOptions { streams: self.streams, ..options })
    }

    /// The problem of `--like`: a file, or else the built-in one of that name.
    pub(crate) fn reference(&self) -> Result<Option<&Reference>> {
        let (Some(name), None) = (&self.like, self.reference.get()) else { return Ok(self.reference.get()) };
        let builtin = builtin::find(&name.to_string_lossy().to_lowercase()).filter(|_| !name.is_file());
        let bytes = match builtin {
            Some(builtin) => builtin.text.into(),
            None if is_stdin(name) || name.exists() => read_bytes(name)?,
            None => bail!(t!("no-such-problem", name = name.display(), problems = names(builtin::PROBLEMS))),
        };
        let reference =
            Reference::read(&bytes, &self.own_options()).map_err(|error| anyhow!(error.report(&label(name))))?;
        if builtin.is_none() {
            warn(&reference.file, &label(name));
        }
        Ok(Some(self.reference.get_or_init(|| reference)))
    }

    /// Loads a map for the visualizer. A map whose meaning is not certain is no error here, since the visualizer can
    /// ask.
    pub(crate) fn load_to_show(&self, name: &Path) -> Result<Document> {
        self.load_with(name, true)
    }

    /// Reads a file, standard input for `-`, or else the built-in map of that name. Warnings are printed.
    pub(crate) fn load(&self, name: &Path) -> Result<Document> {
        self.load_with(name, false)
    }

    fn load_with(&self, name: &Path, may_ask: bool) -> Result<Document> {
        if let Some(builtin) = name.to_str().and_then(builtin::find).filter(|_| !name.is_file()) {
            let document = Document::builtin(builtin, self.options()?);
            let document = document.map_err(|error| anyhow!(error.report(builtin.name)))?;
            warn(&document.file, builtin.name);
            return Ok(document);
        }
        let origin = match name {
            _ if is_stdin(name) => Origin::Unsaved(label(name)),
            _ if !name.exists() => bail!(t!("no-such-map", name = name.display(), maps = names(builtin::ALL))),
            _ => Origin::File { path: name.to_owned(), known: true },
        };
        self.read(origin, name, &read_bytes(name)?, may_ask)
    }

    /// The map that is piped or redirected to the visualizer, if one is.
    pub(crate) fn load_piped(&self) -> Result<Option<Document>> {
        let name = Path::new("-");
        let bytes = if terminal::is_present() && !io::stdin().is_terminal() { read_bytes(name)? } else { Vec::new() };
        (!bytes.is_empty()).then(|| self.read(Origin::Unsaved(label(name)), name, &bytes, true)).transpose()
    }

    fn read(&self, origin: Origin, name: &Path, bytes: &[u8], may_ask: bool) -> Result<Document> {
        let read = if may_ask { judge::reading::propose_beside } else { judge::reading::read };
        let options = self.options()?;
        let file = read(bytes, &options, &disk::beside(name));
        let file = file.map_err(|error| anyhow!(error.report(&label(name))))?;
        let document = Document::new(origin, file, options);
        // What is said of a guess may not hold of the legend that is chosen.
        if document.file.doubt.is_none() {
            warn(&document.file, &label(name));
        }
        Ok(document)
    }
}

fn warn(file: &MapFile, label: &str) {
    if let Some(reading) = &file.reading {
        report::say(&format!("{label}: {reading}"));
    }
    let warnings = file.warnings();
    for warning in warnings.iter().take(MOST_WARNINGS) {
        report::warning(&format!("{label}: {warning}"));
    }
    if let more @ 1.. = file.warning_count.saturating_sub(MOST_WARNINGS) {
        report::warning(&t!("more-file-warnings", label, more));
    }
}

pub(crate) fn is_stdin(name: &Path) -> bool {
    name == Path::new("-")
}

fn label(name: &Path) -> String {
    if is_stdin(name) { t!("standard-input") } else { name.display().to_string() }
}

/// A file, or standard input for `-`.
pub(crate) fn read_bytes(name: &Path) -> Result<Vec<u8>> {
    if is_stdin(name) && io::stdin().is_terminal() {
        report::say(&t!("how-to-end-input", windows = cfg!(windows)));
    }
    let bytes = if is_stdin(name) { disk::read_stdin() } else { disk::read(name) };
    bytes.map_err(|error| anyhow!(t!("cannot-read", name = label(name), cause = words::cause(&error))))
}

pub(crate) fn names(builtins: &[Builtin]) -> String {
    builtins.iter().map(|builtin| builtin.name).collect::<Vec<&str>>().join(", ")
}

/// A whole number in `range`.
pub(crate) fn within<N>(range: RangeInclusive<N>) -> impl TypedValueParser<Value = N>
where
    N: TryFrom<i64> + Display + Clone + PartialOrd + Send + Sync + 'static,
{
    clap::value_parser!(i64).try_map(move |number| {
        let (least, most) = (range.start().to_string(), range.end().to_string());
        N::try_from(number)
            .ok()
            .filter(|number| range.contains(number))
            .ok_or_else(|| anyhow!(t!("usage-range", least, most)))
    })
}

fn encoding(label: &str) -> Result<&'static Encoding> {
    Encoding::for_label_no_replacement(label.as_bytes()).ok_or_else(|| anyhow!(t!("expected-encoding")))
}

pub(crate) fn rules() -> impl TypedValueParser<Value = Rules> {
    by_name(Rules::ALL, Rules::name)
}

pub(crate) fn algorithm() -> impl TypedValueParser<Value = Algorithm> {
    by_name(Algorithm::ALL, Algorithm::name)
}

/// The library's public types do not implement clap's traits, which would make clap part of their promise.
fn by_name<T: Copy + Send + Sync + 'static, const N: usize>(
    all: [T; N],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(all.map(name))
        .map(move |text| all.into_iter().find(|&item| name(item).eq_ignore_ascii_case(&text)).unwrap_or(all[0]))
}
