//! Why a file is refused or asked about, and what to do about it. Here, and only here, each becomes words.

use super::format::FormatError;
use super::format::{Field, Format, Line};
use super::graph::fit::{LEAST_CASE_NODES, MOST_NODES_IN_ALL};
use super::outline::MOST_PROSE;
use super::outline::header::{Key, MOST_PLACE};
use super::picture::MOST_COLOURS;
use super::sheet::MAX_CELLS;
use super::text::{LineNumber, Location, Quote};
use super::{MAX_BYTES, MAX_LINE_BYTES, ReadError};
use crate::map::graph::{MAX_DECIMALS, MAX_NODES};
use crate::map::legend::LegendError;
use crate::map::read::statement::{LimitsError, TemplateError};
use crate::map::{MAX_MV, MAX_SETTING, MAX_SIDE, Rules, Size, Symbol, TaskError};
use crate::words::{Things, first_of, list, t};

/// A message names at most so many symbols.
pub(super) const MOST_LISTED: usize = 24;

/// What a file is that is no map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Foreign {
    Xml,
    Office,
    Pdf,
    Picture,
    Words,
    Binary,
}

/// Which of a map's ends something is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum End {
    Start,
    Goal,
    Both,
}

fn side(are_rows: bool) -> &'static str {
    if are_rows { "rows" } else { "columns" }
}

fn listed(symbols: &[Symbol]) -> String {
    let names: Vec<String> = symbols.iter().take(MOST_LISTED).map(|symbol| format!("`{symbol}`")).collect();
    first_of(&names, symbols.len(), Things::Symbols)
}

fn spaced(symbols: &[Symbol]) -> String {
    symbols.iter().map(Symbol::to_string).collect::<Vec<String>>().join(" ")
}

#[derive(Clone, Debug, Default, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Cause {
    // The file as a whole.
    #[default]
    #[error("{}", t!("no-map"))]
    NoMap,
    #[error("{}", t!("input-over-limit", limit = MAX_BYTES >> 20))]
    InputOverLimit,
    #[error("{}", t!("line-over-limit", limit = MAX_LINE_BYTES >> 20))]
    LineOverLimit,
    #[error("{}", t!("not-a-map", kind = <&str>::from(.0)))]
    NotAMap(Foreign),
    #[error("{}", t!("graph-notation", name = .0))]
    GraphNotation(&'static str),
    #[error("{}", t!("no-map-follows", found, text = line))]
    NoMapFollows { line: Quote, found: usize },
    #[error("{}", t!("only-prose", found = .0, limit = MOST_PROSE))]
    OnlyProse(Quote),

    // Flags that do not suit the file, or one another.
    #[error("{}", t!("grid-flags-with-judge", rules = .0.name()))]
    GridFlagsWithJudge(Rules),
    #[error("{}", t!("grid-flags-with-graph"))]
    GridFlagsWithGraph,
    #[error("{}", t!("picture-is-no-graph"))]
    PictureIsNoGraph,
    #[error("{}", t!("end-not-a-cell", found = .0))]
    EndNotACell(Quote),
    #[error("{}", t!("needless-flag", flag = .0))]
    NeedlessFlag(&'static str),

    // The header.
    #[error("{}", t!("unknown-key", key = .0))]
    UnknownKey(Quote),
    #[error("{}", t!("repeated-key", key = .0))]
    RepeatedKey(Quote),
    #[error("{}", t!("foreign-key", key, is_for_graphs))]
    ForeignKey { key: Quote, is_for_graphs: bool },
    #[error("{}", t!("bad-rules"))]
    BadRules,
    #[error("{}", t!("two-rule-sets"))]
    TwoRuleSets,
    #[error("{}", t!("bad-cell"))]
    BadCell,
    #[error("{0}")]
    BadLegend(LegendError),
    #[error("{0}")]
    BadFormat(FormatError),
    #[error("{}", t!("bad-setting", limit = MAX_SETTING))]
    BadSetting,
    #[error("{}", t!("bad-facing"))]
    BadFacing,
    #[error("{}", t!("bad-blocks"))]
    BadBlocks,
    #[error("{}", t!("bad-moves"))]
    BadMoves,
    #[error("{}", t!("bad-edges"))]
    BadEdges,
    #[error("{}", t!("bad-count-from"))]
    BadCountFrom,
    #[error("{}", t!("bad-count-start"))]
    BadCountStart,
    #[error("{0}")]
    BadLimits(LimitsError),
    #[error("{0}")]
    BadAnswer(TemplateError),
    #[error("{}", t!("late-statement", key = .0.to_string()))]
    LateStatement(Key),
    #[error("{}", t!("judge-has-statement", rules = .0.title()))]
    JudgeHasStatement(Rules),
    #[error("{}", t!("bad-place", limit = MOST_PLACE))]
    BadPlace,
    #[error("{}", t!("bad-estimate"))]
    BadEstimate,
    #[error("{}", t!("estimate-too-large"))]
    EstimateTooLarge,
    #[error("{}", t!("bad-mv", limit = MAX_MV, found = .0))]
    BadMv(Quote),
    #[error("{}", t!("bad-terrain-symbol"))]
    BadTerrainSymbol,
    #[error("{}", t!("bad-terrain-cost"))]
    BadTerrainCost,

    // Lines that do not keep to a format.
    #[error("{}", t!("wrong-fields", expected, found))]
    WrongFields { expected: Line, found: Quote },
    #[error("{}", t!("not-a-number", field, found))]
    NotANumber { field: Field, found: Quote },
    #[error("{}", t!("negative-field", field = .0))]
    Negative(Field),
    #[error("{}", t!("negative-count"))]
    NegativeCount,
    #[error("{}", t!("line-missing", expected = .0))]
    LineMissing(Line),
    #[error("{}", t!("lines-missing", promised, found, line))]
    LinesMissing { promised: usize, found: usize, line: LineNumber },
    #[error("{}", t!("stray-number", found = .0))]
    StrayNumber(Quote),
    #[error("{}", t!("goes-on"))]
    GoesOn,
    #[error("{}", t!("expected-word", word = .0))]
    ExpectedWord(&'static str),
    #[error("{}", t!("several-formats"))]
    SeveralFormats,
    #[error("{}", t!("unusual-format"))]
    UnusualFormat,
    #[error("{}", t!("count-uncertain", found))]
    CountUncertain { found: usize },

    // The rows of a grid.
    #[error("{}", t!("side-is-zero", side = side(*.are_rows)))]
    SideIsZero { are_rows: bool },
    #[error("{}", t!("side-over-limit", side = side(*.are_rows), found, limit = MAX_SIDE.to_string()))]
    SideOverLimit { are_rows: bool, found: Quote },
    #[error("{}", t!("rows-missing", rows, found, line))]
    RowsMissing { rows: usize, found: usize, line: LineNumber },
    #[error("{}", t!("extra-row", rows))]
    ExtraRow { rows: usize },
    #[error("{}", t!("too-many-rows", limit = MAX_SIDE.to_string()))]
    TooManyRows,
    #[error("{}", t!("too-many-columns", limit = MAX_SIDE.to_string()))]
    TooManyColumns,
    #[error("{}", t!("too-many-cells", limit = MAX_CELLS))]
    TooManyCells,
    #[error("{}", t!("too-many-symbols"))]
    TooManySymbols,
    #[error("{}", t!("wrong-width", found, expected))]
    WrongWidth { found: usize, expected: usize },
    #[error("{}", t!("row-over-limit", expected = .expected.to_string(), limit = MAX_SIDE.to_string()))]
    RowOverLimit { expected: usize },
    #[error("{}", t!("bad-grid-cell", found = .0))]
    BadGridCell(Quote),
    #[error("{}", t!("late-size-line"))]
    LateSizeLine,
    #[error("{}", t!("size-or-row", text = .0))]
    SizeOrRow(Quote),
    #[error("{}", t!("labels-or-row", text = .0))]
    LabelsOrRow(Quote),
    #[error("{}", t!("blocks-uncertain"))]
    BlocksUncertain,
    #[error("{}", t!("floors-differ", found, rows))]
    FloorsDiffer { found: usize, rows: usize },
    #[error("{}", t!("bad-floors-size", limit = MAX_SIDE.to_string()))]
    BadFloorsSize,
    #[error("{}", t!("floors-need-text"))]
    FloorsNeedText,

    // Source code.
    #[error("{}", t!("literal-unclosed"))]
    LiteralUnclosed,
    #[error("{}", t!("lone-bracket"))]
    LoneBracket,
    #[error("{}", t!("literal-not-a-row", found = .0))]
    LiteralNotARow(Quote),
    #[error("{}", t!("literal-too-deep"))]
    LiteralTooDeep,
    #[error("{}", t!("array-elided"))]
    ArrayElided,
    #[error("{}", t!("row-outside-array"))]
    RowOutsideArray,
    #[error("{}", t!("no-rows-in-code"))]
    NoRowsInCode,
    #[error("{}", t!("no-literal"))]
    NoLiteral,
    #[error("{}", t!("no-such-array", name = .0))]
    NoSuchArray(Quote),
    #[error("{}", t!("arrays-uncertain"))]
    ArraysUncertain,
    #[error("{}", t!("literal-changed", name = .0))]
    LiteralChanged(Quote),
    #[error("{}", t!("edge-of-variables"))]
    EdgeOfVariables,
    #[error("{}", t!("not-neighbours", found = .0))]
    NotNeighbours(Quote),
    #[error("{}", t!("no-such-list", found, lists))]
    NoSuchList { found: Quote, lists: usize },
    #[error("{}", t!("start-uncertain", found = .0))]
    StartUncertain(Quote),
    #[error("{}", t!("end-changes"))]
    EndChanges,

    // Pictures and scenarios.
    #[error("{}", t!("bad-picture", cause = .0))]
    BadPicture(String),
    #[error("{}", t!("picture-size", cols, rows, limit = MAX_SIDE.to_string()))]
    PictureSize { cols: u32, rows: u32 },
    #[error("{}", t!("many-colours", limit = MOST_COLOURS))]
    ManyColours,
    #[error("{}", t!("bad-scenario-line"))]
    BadScenarioLine,
    #[error("{}", t!("scenario-map-missing", name, cause))]
    ScenarioMapMissing { name: String, cause: String },
    #[error("{}", t!("scenario-map-bad", name, cause = .error.to_string()))]
    ScenarioMapBad { name: String, error: ReadError },
    #[error("{}", t!("scenario-size", size, name, found))]
    ScenarioSize { size: Size, name: String, found: Size },

    // What the symbols of a grid mean.
    #[error("{}", t!("unknown-symbol", symbol, rules = .rules.title(), allowed = spaced(.allowed)))]
    UnknownSymbol { symbol: Symbol, rules: Rules, allowed: Vec<Symbol> },
    #[error("{}", t!("small-letter", symbol, capital, terrain))]
    SmallLetter { symbol: Symbol, capital: Symbol, terrain: String },
    #[error("{}", t!("legend-incomplete", symbols = listed(.0)))]
    LegendIncomplete(Vec<Symbol>),
    #[error("{}", t!("meaning-uncertain", size, symbols = listed(.symbols)))]
    MeaningUncertain { size: Size, symbols: Vec<Symbol> },
    #[error("{}", t!("numbers-uncertain", size = .0))]
    NumbersUncertain(Size),
    #[error("{}", t!("spaces-uncertain"))]
    SpacesUncertain,
    #[error("{}", t!("keys-open-nothing", keys = list(.keys), doors = list(.doors)))]
    KeysOpenNothing { keys: Vec<Symbol>, doors: Vec<Symbol> },

    // The task of a grid.
    #[error("{0}")]
    Task(TaskError),
    #[error("{}", t!("no-start"))]
    NoStart,
    #[error("{}", t!("second-start", line = .0.line.to_string(), column = .0.column.to_string()))]
    SecondStart(Location),
    #[error("{}", t!("fixed-ends"))]
    FixedEnds,
    #[error("{}", t!("fixed-ends-flag"))]
    FixedEndsFlag,
    #[error("{}", t!("no-mv"))]
    NoMv,
    #[error("{}", t!("mv-flag-over-limit", limit = MAX_MV))]
    MvFlagOverLimit,
    #[error("{}", t!("needless-mv"))]
    NeedlessMv,
    #[error("{}", t!("needless-mv-flag"))]
    NeedlessMvFlag,
    #[error("{}", t!("needless-terrain"))]
    NeedlessTerrain,
    #[error("{}", t!("judge-has-no-limit", rules = .0.title()))]
    JudgeHasNoLimit(Rules),
    #[error("{}", t!("end-outside", name = <&str>::from(.end), cell, last))]
    EndOutside { end: End, cell: String, last: String },
    #[error("{}", t!("coordinates-outside", cell = format!("{row} {col}"), size, base = .base.to_string()))]
    CoordinatesOutside { row: i64, col: i64, size: Size, base: u8 },
    #[error("{}", t!("one-end-only", name = <&str>::from(.0)))]
    OneEndOnly(End),
    #[error("{}", t!("keys-or-goal"))]
    KeysOrGoal,
    #[error("{}", t!("ends-uncertain", lacking = <&str>::from(.0)))]
    EndsUncertain(End),
    #[error("{}", t!("pairs-uncertain"))]
    PairsUncertain,
    #[error("{}", t!("stray-numbers"))]
    StrayNumbers,

    // Graphs.
    #[error("{}", t!("no-edges"))]
    NoGraph,
    #[error("{}", t!("edges-uncertain", grid = could_be_grid))]
    EdgesUncertain { could_be_grid: bool },
    #[error("{}", t!("which-form"))]
    WhichForm,
    #[error("{}", t!("which-problem"))]
    WhichProblem,
    #[error("{}", t!("size-or-edge", line, edges, found))]
    SizeOrEdge { line: Quote, edges: i64, found: usize },
    #[error("{}", t!("edges-missing", edges, found, line))]
    EdgesMissing { edges: usize, found: usize, line: LineNumber },
    #[error("{}", t!("too-many-nodes", limit = MAX_NODES))]
    TooManyNodes,
    #[error("{}", t!("too-many-graphs", limit = MOST_NODES_IN_ALL, least = LEAST_CASE_NODES))]
    TooManyGraphs,
    #[error("{}", t!("node-not-a-number", found = .0))]
    NodeNotANumber(Quote),
    #[error("{}", t!("node-out-of-range", found, nodes, line))]
    NodeOutOfRange { found: Quote, nodes: usize, line: LineNumber },
    #[error("{}", t!("nodes-from-both", nodes, line))]
    NodesFromBoth { nodes: usize, line: LineNumber },
    #[error("{}", t!("node-outside-count", first = .first.to_string(), last = (.nodes + usize::from(*.first) - 1).to_string()))]
    NodeOutsideCount { nodes: usize, first: u8 },
    #[error("{}", t!("not-a-node", found = .0))]
    NotANode(Quote),
    #[error("{}", t!("no-such-node", name, first, last))]
    NoSuchNode { name: Quote, first: String, last: String },
    #[error("{}", t!("node-left-out", name, key = .key.to_string()))]
    NodeLeftOut { name: Quote, key: Key },
    #[error("{}", t!("node-given-twice", name, key = .key.to_string()))]
    NodeGivenTwice { name: Quote, key: Key },
    #[error("{}", t!("mark-is-no-node", found = .0))]
    MarkIsNoNode(Quote),
    #[error("{}", t!("node-spelt-twice", found = .0))]
    NodeSpeltTwice(Quote),
    #[error("{}", t!("nodes-joined-by-dash"))]
    NodesJoinedByDash,
    #[error("{}", t!("bad-edge-cost", found = .0))]
    BadWeight(Quote),
    #[error("{}", t!("too-many-decimals", limit = MAX_DECIMALS))]
    TooManyDecimals,
    #[error("{}", t!("cost-could-overflow", nodes, limit))]
    WeightCouldOverflow { nodes: usize, limit: u64 },
    #[error("{}", t!("columns-uncertain"))]
    ColumnsUncertain,
    #[error("{}", t!("unknown-columns", line = .0))]
    UnknownColumns(Quote),
    #[error("{}", t!("matrix-not-square", found, side))]
    MatrixNotSquare { found: usize, side: usize },
    #[error("{}", t!("matrix-goes-on"))]
    MatrixGoesOn,
    #[error("{}", t!("matrix-lacks-labels"))]
    MatrixLacksLabels,
    #[error("{}", t!("label-not-above", found = .0))]
    LabelNotAbove(Quote),
    #[error("{}", t!("no-edge-uncertain", value, is_word))]
    NoEdgeUncertain { value: Quote, is_word: bool },

    // The sample's output.
    #[error("{}", t!("output-differs", given, ours))]
    OutputDiffers { given: Quote, ours: Quote },
    #[error("{}", t!("output-fits-several"))]
    OutputFitsSeveral,
}

impl Cause {
    /// Whether it says that the lines are not laid out as the reading expected, and not that a cell is wrong.
    pub(super) fn is_about_layout(&self) -> bool {
        use Cause::*;
        !matches!(
            self,
            UnknownSymbol { .. }
                | SideIsZero { .. }
                | NoStart
                | SecondStart(_)
                | NoMv
                | BadMv(_)
                | Task(_)
                | EndOutside { .. }
        )
    }

    /// Whether it is a fault in lines that are surely edges.
    pub(super) fn is_about_edges(&self) -> bool {
        use Cause::*;
        matches!(
            self,
            EdgesMissing { found: 1.., .. } | NodeOutOfRange { .. } | NodesFromBoth { .. } | WeightCouldOverflow { .. }
        )
    }
}

/// What the user can do about an error.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Help {
    #[error("{}", t!("format-help", format = .0))]
    Format(Format),
    #[error("{}", t!("encoding-help", encoding = .0))]
    Encoding(&'static str),
    #[error("{}", t!("not-text-help"))]
    NotText,
    #[error("{}", t!("utf-16-help"))]
    Utf16,
    #[error("{}", t!("xml-help"))]
    Xml,
    #[error("{}", t!("write-edges-help"))]
    WriteEdges,
    #[error("{}", t!("no-map-follows-help"))]
    TitlesAbove,
    #[error("{}", if *.is_graph { t!("graph-keys-help") } else { t!("unknown-key-help") })]
    Keys { is_graph: bool },
    #[error("{}", t!("terrain-help"))]
    Terrain,
    #[error("{}", t!("moving-ai-help"))]
    MovingAi,
    #[error("{}", t!("extra-row-help"))]
    ExtraRow,
    #[error("{}", t!("late-size-line-help"))]
    LateSizeLine,
    #[error("{}", t!("first-row-help", line = .0))]
    FirstRow(LineNumber),
    #[error("{}", t!("chess-symbol-help"))]
    ChessSymbol,
    #[error("{}", t!("unknown-symbol-help"))]
    UnknownSymbol,
    /// The flag `--legend`, with a `?` for each symbol that is not sure.
    #[error("{}", t!("legend-gaps", flags = .0))]
    LegendGaps(String),
    #[error("{}", t!("rename-key-help", key, door, letter))]
    RenameKey { key: Symbol, door: Symbol, letter: char },
    #[error("{}", t!("no-start-help"))]
    NoStart,
    #[error("{}", t!("second-start-help"))]
    SecondStart,
    #[error("{}", t!("no-mv-help"))]
    NoMv,
    #[error("{}", t!("ends-help", lacking = <&str>::from(.0)))]
    Ends(End),
    #[error("{}", t!("pairs-help"))]
    Pairs,
    #[error("{}", t!("count-from-help", base = "0"))]
    CountFromZero,
    #[error("{}", t!("count-from-help", base = "1"))]
    CountFromOne,
    #[error("{}", t!("zero-on-help", line = .0))]
    ZeroOn(LineNumber),
    #[error("{}", t!("edges-help"))]
    Edges,
    #[error("{}", t!("other-array-help", cause = .0.to_string()))]
    OtherArray(ReadError),
    /// The flags of the reading whose answer is shown.
    #[error("{}", t!("answer-of-help", flags = .0))]
    AnswerOf(String),
    #[error("{}", t!("output-differs-help"))]
    OutputDiffers,
}
