//! Trying the formats of grids on a file, and choosing among those that fit.

use super::cause::{Cause, Help};
use super::error::Place;
use super::format::layout::Layout;
use super::format::table::{self, Rank, Trial};
use super::format::walk::{Walked, walk};
use super::format::{Field, Format};
use super::grids::Grids;
use super::line::{Cursor, DataLine, LineKind};
use super::outline::Outline;
use super::outline::header::Key;
use super::readings::{Reading, Readings, Stop};
use super::sheet::{Opening, Sheet};
use super::task::ask_about_blocks;
use super::text::{Quote, leading_numbers};
use super::{Blocks, Choice, Doubt, EndsGuess, FirstLine, ReadError, ReadOptions};
use crate::map::{MAX_SIDE, Rules};
use crate::words::{narrow, t};

/// A trial that accounts for all of a file.
pub(super) struct Fit<'a> {
    pub trial: &'a Trial,
    pub sheet: Sheet,
    pub walked: Walked,
    rank: Rank,
    coordinates_fit: [bool; 2],
}

impl Fit<'_> {
    fn has_coordinates(&self) -> bool {
        self.trial.formats.iter().any(Format::has_coordinates)
    }
}

/// Reads the file into `sheet` by one `trial`.
pub(super) fn try_one<'a>(
    outline: &'a Outline<'a>,
    trial: &'a Trial,
    sheet: Sheet,
    options: &ReadOptions,
) -> Result<Fit<'a>, Stop> {
    let mut grids = Grids::new(outline, sheet);
    let walked = walk(outline, trial, &mut grids, Layout::new(options.keeps_layout))?;
    let Grids { mut sheet, has_poor_first_row, row_kinds, coordinates_fit, .. } = grids;
    sheet.has_count = walked.layout.count.is_some();
    sheet.has_unused_number =
        walked.unused.is_some() && !walked.layout.format.as_ref().is_some_and(Format::has_coordinates);
    sheet.is_unlike_judge =
        walked.layout.closing.is_some() || sheet.cases.iter().any(|case| case.opening.is_unlike_judge());
    sheet.warnings.extend(walked.miscount.clone());
    // A number above rows alone could be taken for their size, so the user is told that it was not.
    if let [format] = &trial.formats[..]
        && format.has_cases
        && format.is_bare()
    {
        sheet.note(t!("note-format", format));
    }
    let rank = match () {
        _ if row_kinds.has_numbers && row_kinds.has_run_together => Rank::Unlikely,
        _ if has_poor_first_row || walked.miscount.is_some() => trial.rank.max(Rank::Flawed),
        _ => trial.rank,
    };
    Ok(Fit { trial, sheet, walked, rank, coordinates_fit })
}

/// Whether the rows hold a `Y`, so that a third number on their size line is the MV of War Chess.
fn is_chess(outline: &Outline<'_>, options: &ReadOptions) -> bool {
    let (body, syntax) = (outline.parts[0].body, &outline.parts[0].syntax);
    let has_you =
        |line: DataLine<'_>| line.kind != LineKind::Words && line.text.contains(|c| matches!(narrow(c), 'Y' | 'y'));
    match options.implied_rules() {
        Some(rules) => rules == Rules::Chess,
        None if syntax.legend.is_some() && !syntax.is_judged => false,
        // The search for the letter is quick, and spares most files the look at their lines.
        None if memchr::memchr3(b'Y', b'y', "Ｙ".as_bytes()[0], body.as_bytes()).is_none() => false,
        None => Cursor::new(body, syntax).data(syntax).take(2 * MAX_SIDE).any(has_you),
    }
}

/// The editor always writes a size line under our header. So there, a first line that fits as a size is taken for one.
fn has_own_header(outline: &Outline<'_>) -> bool {
    outline
        .parts
        .iter()
        .any(|part| part.syntax.is_judged || part.header.has(Key::Legend) || part.header.has(Key::Rules))
}

/// The rank that `trial` has for this file, or `None` if a flag or the header rules it out.
fn rank_of(trial: &Trial, outline: &Outline<'_>, options: &ReadOptions) -> Option<Rank> {
    let (format, syntax) = (&trial.formats[0], &outline.parts[0].syntax);
    let has_floors = outline.parts.iter().all(|part| part.settings.blocks == Some(Blocks::Floors));
    let opens_with_row = format.lines[0].is_row() && !format.has_cases;
    match (trial.rank, outline.first_line) {
        (_, Some(FirstLine::Row)) if !opens_with_row => None,
        (Rank::Flowing, _) if syntax.legend.is_some() && !syntax.is_judged => None,
        // Under headers of their own, some cases may have floors and others none.
        (Rank::Mixed, _) if outline.parts.len() > 1 && has_own_header(outline) => Some(Rank::Usual),
        (Rank::Mixed, _) => Some(Rank::Mixed),
        _ if format.has(&Field::Floors) && (syntax.is_judged || options.blocks.is_some() && !has_floors) => None,
        _ if format.has(&Field::Floors) && has_floors => Some(Rank::Usual),
        _ if has_floors && !format.is_bare() => None,
        // A first line that is no row is likelier a size than a line to be dropped.
        (Rank::Usual, Some(FirstLine::Skip)) if opens_with_row => Some(Rank::Flawed),
        (rank, _) => Some(rank),
    }
}

/// Whether the first lines have a size and cells side by side.
fn opens_flowing(outline: &Outline<'_>) -> bool {
    let part = &outline.parts[0];
    let mut lines = Cursor::new(part.body, &part.syntax).data(&part.syntax).take(2);
    lines.any(|line| !line.is_numbers() && leading_numbers(line.text) > 1)
}

/// Whether `stop` misses rows, where an `earlier` format has found its rows and a fault in them.
fn only_misses_rows(stop: &Stop, earlier: Option<&Stop>) -> bool {
    let is_in_row =
        |earlier: &Stop| !matches!(earlier.error.cause(), Cause::StrayNumber(_) | Cause::WrongFields { .. });
    matches!(stop.error.cause(), Cause::RowsMissing { .. }) && earlier.is_some_and(is_in_row)
}

/// The fits of the best rank that has any.
fn fits<'a>(outline: &'a Outline<'a>, options: &ReadOptions) -> Result<Vec<Fit<'a>>, Stop> {
    let ranked = |trial: &'static Trial| Some((rank_of(trial, outline, options)?, trial));
    let mut trials: Vec<(Rank, &Trial)> = table::grids(is_chess(outline, options)).iter().filter_map(ranked).collect();
    trials.sort_by_key(|&(rank, trial)| (rank, trial.formats[0].is_bare()));
    let takes_first = has_own_header(outline);
    let (mut fits, mut furthest) = (Vec::<Fit<'a>>::new(), None::<Stop>);
    for (rank, trial) in trials {
        let is_asked = furthest.as_ref().is_some_and(|stop| stop.error.doubt().is_some()) && rank > Rank::Rare;
        if is_asked || fits.iter().any(|fit| fit.rank.outranks(rank) || fit.rank == rank && takes_first) {
            continue;
        }
        match try_one(outline, trial, Sheet::for_text(outline.text), options) {
            Ok(fit) => fits.push(Fit { rank: if fit.rank == trial.rank { rank } else { fit.rank }, ..fit }),
            Err(_) if rank == Rank::Flowing && !opens_flowing(outline) => {}
            // The fault in a row tells the user more than that another format would need more rows.
            Err(stop) if rank > Rank::Usual && only_misses_rows(&stop, furthest.as_ref()) => {}
            Err(stop) => furthest = Some(stop.or_further(furthest)),
        }
    }
    let best = fits.iter().map(|fit| fit.rank).min();
    fits.retain(|fit| best.is_some_and(|best| !best.outranks(fit.rank)));
    match furthest {
        Some(stop) if best.is_none() || stop.error.doubt().is_some() && best > Some(Rank::Rare) => Err(stop),
        _ => Ok(fits),
    }
}

fn format_choice(fit: &Fit<'_>, text: &str) -> Choice {
    Choice::Format(fit.trial.formats[0].clone(), fit.walked.layout.gist(text))
}

/// The one reading of the file as grids.
pub(super) fn choose<'a>(outline: &'a Outline<'a>, options: &ReadOptions) -> Result<Fit<'a>, Stop> {
    if outline.parts.iter().all(|part| part.settings.format.is_some()) {
        return try_one(outline, Trial::stated(), Sheet::for_text(outline.text), options).map(noting_unused);
    }
    let (text, mut fits) = (outline.text, fits(outline, options)?);
    if fits.iter().any(Fit::has_coordinates) {
        // Whether the coordinates lie on the map depends on what the map is.
        if fits[0].sheet.cases[0].opening == Opening::Block && outline.parts[0].settings.blocks.is_none() {
            return Err(Stop { error: ask_about_blocks(Place::File), progress: usize::MAX });
        }
        let has_ends = outline.parts.iter().any(|part| part.header.has(Key::Start) || part.header.has(Key::Goal));
        if !(has_ends || options.has_start() || options.has_goal() || options.guess.is_some()) {
            return Err(Stop { error: ask_about_coordinates(&fits, text, options), progress: usize::MAX });
        }
        fits.truncate(1);
        if fits[0].has_coordinates() {
            fits[0].sheet.note(t!("note-coordinates-unused"));
        }
    }
    let mut readings = Readings::default();
    for fit in fits {
        let reading = Reading { choice: format_choice(&fit, text), value: fit, is_usual: true };
        readings.add(Ok(reading), |one, other| one.sheet.is_same(&other.sheet));
    }
    let question = |readings: &Readings<Fit<'_>>| {
        let line = readings.fits[0].value.walked.layout.doubtful_line().unwrap_or_default();
        let has_bare = readings.fits.iter().any(|reading| reading.value.trial.formats[0].is_bare());
        if has_bare { Cause::SizeOrRow(Quote::of(&text[line.clone()])) } else { Cause::SeveralFormats }
            .on(Place::Bytes(line))
    };
    readings.choose(question).map(noting_unused)
}

fn noting_unused(mut fit: Fit<'_>) -> Fit<'_> {
    if let Some(number) = fit.walked.unused.take() {
        fit.sheet.note(t!("note-unused", number));
    }
    fit
}

fn ask_about_coordinates(fits: &[Fit<'_>], text: &str, options: &ReadOptions) -> ReadError {
    let bases = |fit: &Fit<'_>| {
        if !fit.has_coordinates() {
            return vec![format_choice(fit, text)];
        }
        let is_possible = |base: &u8| {
            fit.coordinates_fit[usize::from(*base)] && options.count_from.is_none_or(|given| given == *base)
        };
        let choice = |base: u8| format_choice(fit, text).and(Choice::CountFrom(base));
        [0, 1].into_iter().filter(is_possible).map(choice).collect::<Vec<Choice>>()
    };
    let choices = fits.iter().flat_map(bases).chain([Choice::Guess(EndsGuess::Area)]);
    let place = Place::Bytes(fits[0].walked.layout.doubtful_line().unwrap_or_default());
    Cause::PairsUncertain.on(place).asking(Doubt::between(choices, Choice::Guess(EndsGuess::Corners))).help(Help::Pairs)
}
