//! Reading a file by a format. The walk either accounts for every line and every number, or says where it stopped.
//!
//! It reads the lines of numbers itself, and leaves the rows and the edges to the [`Cases`] that it is given.

use super::layout::{Layout, Stretch};
use super::table::{Rank, Trial};
use super::{Field, Format, Line, Repeat};
use crate::map::TimeLimit;
use crate::map::read::ReadError;
use crate::map::read::cause::{Cause, Help};
use crate::map::read::line::{Cursor, Syntax};
use crate::map::read::outline::{Outline, Part};
use crate::map::read::readings::Stop;
use crate::map::read::text::{LineNumber, Quote, is_separator, number, range_of, words};
use crate::map::read::weight::Weight;
use crate::words::t;

/// A line that closes the input has at most so many zeros.
const MOST_ZEROS: usize = 4;

/// One field of a case, as it was read.
#[derive(Clone, Copy, Debug)]
pub(in crate::map::read) struct Number<'a> {
    pub field: &'a Field,
    pub word: &'a str,
    /// It is 0 for a node that has a name, and for a fraction that is not used.
    pub value: i64,
}

/// A case as far as it has been read.
pub(in crate::map::read) struct Case<'a> {
    pub part: &'a Part<'a>,
    pub format: &'a Format,
    pub numbers: Vec<Number<'a>>,
    pub cursor: Cursor<'a>,
    /// Whether no case stands above it in its part.
    pub is_first: bool,
    /// Whether a space may stand for a line break.
    pub flows: bool,
    /// Whether every record is to be noted in its stretch.
    pub keeps_records: bool,
}

/// Makes cases of one kind, grids or graphs, from what the walk finds.
pub(in crate::map::read) trait Cases<'a> {
    /// The rows or the edges of one case. Dropping it must leave no trace, since another format may be tried next.
    type Content: Default;

    /// Refuses a number that no case of this kind can have.
    fn check(&self, number: Number<'a>) -> Result<(), ReadError>;

    /// Reads `times` rows or edges at the case's cursor, or with `None` all up to the cursor's end.
    fn read(
        &mut self,
        content: &mut Self::Content,
        case: &mut Case<'a>,
        line: &Line,
        times: Option<usize>,
    ) -> Result<Stretch, ReadError>;

    /// Adds the case. Blocks of rows may come to several, and each gives its own stretches.
    fn add(
        &mut self,
        content: Self::Content,
        case: &Case<'a>,
        stretches: Vec<Stretch>,
        layout: &mut Layout,
    ) -> Result<(), ReadError>;

    fn len(&self) -> usize;

    /// What to say of a `line` that opens no case, if there is something better than that it has the wrong fields.
    fn surplus(&self, _line: &str) -> Option<ReadError> {
        None
    }
}

/// What a walk has found beside the cases.
pub(in crate::map::read) struct Walked {
    pub layout: Layout,
    /// By part of the outline, how many cases stand in it or above it.
    pub part_ends: Vec<usize>,
    /// A warning, where the file's number of cases is not the number that it holds.
    pub miscount: Option<String>,
    /// The first number that the format does not use.
    pub unused: Option<String>,
}

impl<'a> Case<'a> {
    pub(in crate::map::read) fn get(&self, field: &Field) -> Option<Number<'a>> {
        self.numbers.iter().copied().find(|number| number.field == field)
    }

    /// The first of `fields` that the case has.
    pub(in crate::map::read) fn first_of(&self, fields: &[Field]) -> Option<Number<'a>> {
        fields.iter().find_map(|field| self.get(field))
    }

    pub(in crate::map::read) fn limit(&self) -> Option<TimeLimit> {
        let below = self.get(&Field::Below).map(|limit| TimeLimit::Below(limit.value));
        below.or_else(|| self.get(&Field::Within).map(|limit| TimeLimit::Within(limit.value)))
    }

    /// The number that says how often `line` repeats. An error about missing lines points there.
    pub(in crate::map::read) fn promise(&self, line: &Line) -> &'a str {
        self.first_of(line.counts()).map_or(&self.part.body[..0], |number| number.word)
    }
}

/// The numbers of cases that the file has given so far.
#[derive(Clone, Copy)]
struct Count<'a> {
    first: &'a str,
    sum: i64,
    /// The cases that stand above the first count.
    uncounted: usize,
}

struct Walk<'a, 'b, C> {
    text: &'a str,
    trial: &'a Trial,
    cases: &'b mut C,
    walked: Walked,
    count: Option<Count<'a>>,
    /// The numbers of the last case, whose room the next one takes over.
    numbers: Vec<Number<'a>>,
}

/// Reads all of `outline` into `cases`. A part that states its own format is read by that, and not by the `trial`.
pub(in crate::map::read) fn walk<'a>(
    outline: &'a Outline<'a>,
    trial: &'a Trial,
    cases: &mut impl Cases<'a>,
    layout: Layout,
) -> Result<Walked, Stop> {
    let walked = Walked { layout, part_ends: Vec::new(), miscount: None, unused: None };
    let mut walk = Walk { text: outline.text, trial, cases, walked, count: None, numbers: Vec::new() };
    for part in &outline.parts {
        let stated = part.settings.format.as_ref().map(std::slice::from_ref);
        walk.part(part, stated.unwrap_or(&trial.formats))?;
        walk.walked.part_ends.push(walk.cases.len());
    }
    walk.finish()
}

impl<'a, C: Cases<'a>> Walk<'a, '_, C> {
    fn part(&mut self, part: &'a Part<'a>, formats: &'a [Format]) -> Result<(), Stop> {
        let (syntax, cases_above) = (&part.syntax, self.cases.len());
        let Some(likeliest) = formats.first() else { return Ok(()) };
        match part.count {
            Some(count) if likeliest.has_cases => self.add_count(count)?,
            Some(count) => return Err(Stop::at_place(Cause::StrayNumber(Quote::of(count)).at(self.text, count))),
            None => {}
        }
        let mut cursor = Cursor::new(part.body, syntax);
        let mut is_counted = part.count.is_some();
        loop {
            let (ahead, is_first) = (cursor.filled(syntax), self.cases.len() == cases_above);
            let Some(line) = ahead.line else { break };
            if !is_first && !is_counted && is_closing(ahead, syntax) {
                self.walked.layout.closing = Some(range_of(self.text, line));
                break;
            }
            let count = self.count_at(ahead, syntax, formats, is_first).filter(|_| !is_counted);
            is_counted = count.is_some();
            if let Some(count) = count {
                self.add_count(count)?;
                cursor = ahead.past(count, syntax);
            } else if likeliest.has_cases && self.count.is_none() && formats.len() == 1 {
                let error = wrong_fields(self.text, line, &Line::once([Field::Cases]));
                return Err(self.stop(Stop::at_place(error), part, likeliest));
            } else {
                cursor = self.case_in_any(part, formats, cursor, is_first)?;
            }
        }
        if is_counted {
            let last = part.body.trim_end_matches(is_separator).rsplit(is_separator).next().unwrap_or(part.body);
            return Err(Stop::at_place(Cause::StrayNumber(Quote::of(last)).at(self.text, last)));
        }
        Ok(())
    }

    /// The number of cases, if one stands at the `cursor` and a count may stand there.
    fn count_at(&self, cursor: Cursor<'a>, syntax: &Syntax, formats: &[Format], is_first: bool) -> Option<&'a str> {
        let line = cursor.line.filter(|_| formats[0].has_cases && !cursor.is_bracketed(syntax))?;
        let is_used_up = self.count.is_none_or(|count| count.sum <= (self.cases.len() - count.uncounted) as i64);
        // Once a count is used up, a number alone may still open a case whose size takes a line of its own.
        let opens_case = |format: &Format| format.lines[0].fields.len() == 1;
        let may_repeat = !formats.iter().any(opens_case) || is_first && is_used_up;
        let is_due = if self.count.is_none() { is_first } else { may_repeat && (is_first || is_used_up) };
        let mut fields = words(line);
        let word = fields.next().filter(|word| is_due && number(word).is_some() && !is_row_of_digits(word))?;
        (fields.next().is_none() || self.flows() && self.count.is_none()).then_some(word)
    }

    fn add_count(&mut self, word: &'a str) -> Result<(), Stop> {
        let cases = number(word).filter(|&cases| cases >= 0);
        let cases = cases.ok_or_else(|| Stop::past_place(Cause::NegativeCount.at(self.text, word)))?;
        let count = self.count.get_or_insert(Count { first: word, sum: 0, uncounted: self.cases.len() });
        count.sum = count.sum.saturating_add(cases);
        self.walked.layout.count.get_or_insert(range_of(self.text, word));
        Ok(())
    }

    fn flows(&self) -> bool {
        self.trial.rank == Rank::Flowing
    }

    /// Reads one case in the first of `formats` that fits it, and gives the place after it.
    fn case_in_any(
        &mut self,
        part: &'a Part<'a>,
        formats: &'a [Format],
        cursor: Cursor<'a>,
        is_first: bool,
    ) -> Result<Cursor<'a>, Stop> {
        let mut furthest: Option<Stop> = None;
        // A line that repeats to the end takes a whole part, so a format that opens with one opens nothing else.
        for format in formats.iter().filter(|format| is_first || format.lines[0].repeat != Repeat::ToEnd) {
            let mut numbers = std::mem::take(&mut self.numbers);
            numbers.clear();
            let (flows, keeps_records) = (self.flows(), self.walked.layout.is_whole);
            let mut case = Case { part, format, numbers, cursor, is_first, flows, keeps_records };
            let result = self.case(&mut case);
            self.numbers = case.numbers;
            match result {
                Ok(()) => return Ok(case.cursor),
                Err(stop) => furthest = Some(self.stop(stop, part, format).or_further(furthest)),
            }
        }
        Err(furthest.unwrap_or_else(|| {
            let line = cursor.filled(&part.syntax).line.unwrap_or(part.body);
            Stop::at_place(Cause::GoesOn.at(self.text, line))
        }))
    }

    /// Names the format that stopped, unless the user gave it.
    fn stop(&self, stop: Stop, part: &Part<'_>, format: &Format) -> Stop {
        match part.settings.format.is_some() || stop.error.doubt().is_some() {
            true => stop,
            false => Stop { error: stop.error.help(Help::Format(format.clone())), ..stop },
        }
    }

    fn case(&mut self, case: &mut Case<'a>) -> Result<(), Stop> {
        let (format, case_number) = (case.format, self.cases.len() + 1);
        let (mut content, mut stretches) = (C::Content::default(), Vec::new());
        for (at, line) in format.lines.iter().enumerate() {
            let stretch = self.stretch(&mut content, case, line, &format.lines[at + 1..]).map_err(|stop| {
                let opening = case.cursor.filled(&case.part.syntax).line.filter(|_| at == 0 && !case.is_first);
                let is_wrong_line = matches!(stop.error.cause(), Cause::WrongFields { .. } | Cause::NotANumber { .. });
                let surplus = opening.filter(|_| is_wrong_line).and_then(|line| self.cases.surplus(line));
                // The error that is shown is that of the format which got furthest. An unusual format that has not
                // fitted one whole case is a weak guess, so it must not win by its extra lines, or by a tie.
                let progress = match line.is_content() {
                    _ if self.trial.rank != Rank::Unusual || case_number > 1 => stop.progress,
                    true => stop.progress.saturating_sub(1),
                    false => 0,
                };
                Stop { error: surplus.unwrap_or(stop.error.in_case(case_number)), progress }
            })?;
            stretches.extend(stretch);
        }
        self.walked.layout.format.get_or_insert_with(|| format.clone());
        if self.walked.unused.is_none() {
            self.walked.unused = case.get(&Field::Unused).map(|number| number.word.to_owned());
        }
        let added = self.cases.add(content, case, stretches, &mut self.walked.layout);
        added.map_err(|error| Stop::past_place(error.or_in_case(case_number)))
    }

    /// Reads what one `line` of the format accounts for. `later` are the lines after it.
    fn stretch(
        &mut self,
        content: &mut C::Content,
        case: &mut Case<'a>,
        line: &'a Line,
        later: &[Line],
    ) -> Result<Option<Stretch>, Stop> {
        let (text, part) = (self.text, case.part);
        let value = |field: &Field| case.get(field).map_or(0, |number| number.value as usize);
        let times = match &line.repeat {
            Repeat::Once => Some(1),
            Repeat::Times(counts) => Some(counts.iter().map(value).fold(1, usize::saturating_mul)),
            Repeat::ToEnd => None,
        };
        let mut below = None;
        if times.is_none() {
            let (own, rest) = split_off_end(case.cursor, &part.syntax, later.len());
            case.cursor = own;
            below = Some(rest);
        }
        let stretch = match line.is_content() {
            true => self.cases.read(content, case, line, times).map(Some).map_err(|error| {
                let reached = case.cursor.offset(text);
                Stop { progress: reached, error }
            })?,
            false => self.number_lines(case, line, times)?,
        };
        case.cursor = below.unwrap_or(case.cursor);
        Ok(stretch)
    }

    fn number_lines(
        &mut self,
        case: &mut Case<'a>,
        line: &'a Line,
        times: Option<usize>,
    ) -> Result<Option<Stretch>, Stop> {
        let (text, syntax) = (self.text, &case.part.syntax);
        let mut stretch = self.walked.layout.wants_case().then(|| Stretch::new(line));
        let mut found = 0;
        while times.is_none_or(|times| found < times) {
            case.cursor = case.cursor.filled(syntax);
            if case.cursor.line.is_none() {
                let Some(times) = times else { break };
                return Err(Stop { error: self.missing(case, line, found, times), progress: case.cursor.offset(text) });
            }
            let kept = case.numbers.len();
            self.number_line(case, line)?;
            if let Some(stretch) = &mut stretch {
                let places = case.numbers[kept..].iter().map(|number| range_of(text, number.word));
                let (start, end) =
                    (places.clone().map(|place| place.start).min(), places.clone().map(|place| place.end).max());
                stretch.fields.extend(places.filter(|_| found == 0));
                stretch.add(text, &text[start.unwrap_or(0)..end.unwrap_or(0)], case.keeps_records);
            }
            // Of a million queries, the first shows what they are.
            if found > 0 && line.fields.iter().all(|field| *field == Field::Unused) {
                case.numbers.truncate(kept);
            }
            found += 1;
        }
        Ok(stretch)
    }

    fn missing(&self, case: &Case<'a>, line: &Line, found: usize, times: usize) -> ReadError {
        if line.repeat == Repeat::Once {
            let body = case.part.body.trim_end_matches(is_separator);
            return Cause::LineMissing(line.clone()).at(self.text, &body[body.len()..]);
        }
        let promise = case.promise(line);
        Cause::LinesMissing { promised: times, found, line: LineNumber::of(self.text, promise) }.at(self.text, promise)
    }

    /// Reads the fields of `line` at the cursor.
    fn number_line(&mut self, case: &mut Case<'a>, line: &'a Line) -> Result<(), Stop> {
        let (text, syntax, written) = (self.text, &case.part.syntax, case.cursor.line.unwrap_or_default());
        let wrong = || Stop::at_place(wrong_fields(text, written, line));
        let has_all = case.flows || words(written).take(line.fields.len() + 1).count() == line.fields.len();
        if !has_all || case.cursor.is_bracketed(syntax) {
            return Err(wrong());
        }
        let (first, mut cursor) = (case.numbers.len(), case.cursor);
        for field in &line.fields {
            cursor = if cursor.is_midline { cursor } else { cursor.filled(syntax) };
            let word = cursor.line.and_then(|left| words(left).next()).ok_or_else(wrong)?;
            let value = match (field, number(word)) {
                _ if line.fields.len() == 1 && field.is_size() && is_row_of_digits(word) => return Err(wrong()),
                (_, Some(value)) => value,
                (Field::Start | Field::Goal, None) => 0,
                (Field::Unused, None) if Weight::read(word).is_some() => 0,
                (_, None) if case.numbers.len() == first => return Err(wrong()),
                (_, None) => {
                    let error = Cause::NotANumber { field: field.clone(), found: Quote::of(word) }.at(text, word);
                    return Err(Stop::at_place(error));
                }
            };
            case.numbers.push(Number { field, word, value });
            cursor = cursor.past(word, syntax);
        }
        for &number in &case.numbers[first..] {
            // The line has the right form, so another format must get past the next one to be likelier.
            let past_next = || cursor.filled(syntax).below(syntax).offset(text);
            self.cases.check(number).map_err(|error| Stop { error, progress: past_next() })?;
            if number.value < 0 && (number.field.is_size() || number.field.is_coordinate()) {
                return Err(Stop::past_place(Cause::Negative(number.field.clone()).at(text, number.word)));
            }
        }
        case.cursor = cursor;
        Ok(())
    }

    fn finish(mut self) -> Result<Walked, Stop> {
        if self.cases.len() == 0 {
            return Err(Stop { error: Cause::NoMap.into(), progress: 0 });
        }
        let Some(Count { first, sum, uncounted }) = self.count else { return Ok(self.walked) };
        let found = self.cases.len() - uncounted;
        if sum != found as i64 {
            // Above rows or edges alone, a wrong count may as well be a size.
            if matches!(&self.trial.formats[..], [only] if only.is_bare()) || self.trial.rank == Rank::Mixed {
                let error = Cause::StrayNumber(Quote::of(first)).at(self.text, first);
                return Err(Stop { error, progress: self.text.len() });
            }
            self.walked.miscount = Some(t!("wrong-count", value = sum, found, line = LineNumber::of(self.text, first)));
        }
        Ok(self.walked)
    }
}

fn wrong_fields(text: &str, written: &str, line: &Line) -> ReadError {
    let written = written.trim_matches(is_separator);
    Cause::WrongFields { expected: Line::once(line.fields.clone()), found: Quote::of(written) }.at(text, written)
}

/// Nobody writes a size as `01`, so that is a row of cells.
fn is_row_of_digits(word: &str) -> bool {
    word.starts_with(['0', '０']) && word.chars().nth(1).is_some()
}

fn is_zeros(line: &str) -> bool {
    let is_zero = |word: &str| number(word) == Some(0) && word.chars().count() == 1;
    words(line).take(MOST_ZEROS + 1).enumerate().all(|(at, word)| at < MOST_ZEROS && is_zero(word))
}

/// Whether only a line of zeros is left.
fn is_closing(cursor: Cursor<'_>, syntax: &Syntax) -> bool {
    cursor.line.is_some_and(is_zeros) && cursor.below(syntax).filled(syntax).line.is_none()
}

/// Parts the lines from `cursor` on into those of a line that repeats to the end, and the `lines` that come after it.
/// With none to come, a last line of zeros is left too, unless it is as wide as the first.
fn split_off_end<'a>(cursor: Cursor<'a>, syntax: &Syntax, lines: usize) -> (Cursor<'a>, Cursor<'a>) {
    let (all, first) = (cursor.text_from_here(), cursor.filled(syntax).line.unwrap_or_default());
    let mut from_end = syntax.filled_lines_from_end(all);
    let is_closing = |last: &&str| is_zeros(last) && words(first).count() != words(last).count();
    let boundary = if lines == 0 { from_end.next().filter(is_closing) } else { from_end.nth(lines - 1) };
    let (own, rest) = all.split_at(boundary.map_or(all.len(), |line| range_of(all, line).start));
    (Cursor::new(own, syntax), Cursor::new(rest, syntax))
}
