//! Reading a lesson's TOML, and placing any mistake on its line.

use std::cell::RefCell;
use std::io;
use std::ops::Range;
use std::path::Path;
use std::sync::Arc;

use serde::Deserialize;
use toml::Spanned;

use super::claim::PageState;
use super::text::{TextMistake, pieces};
use super::{Lesson, Page, Piece, Strictness};
use crate::map::document::Document;
use crate::map::read::excerpt::{Excerpt, report};
use crate::map::{Map, MapFile, ReadError, ReadOptions, builtin, read};
use crate::rules::Problem;
use crate::search::{Algorithm, problem_for, textbook_search};
use crate::teach::View;
use crate::words::{Translated, cause, printable, t, width};

/// The columns of text that still leave room for the map at 80×24.
const MOST_TEXT: u16 = 560;

/// The longest lesson: room for the largest map in one of its pages.
pub(crate) const MAX_BYTES: usize = 20 << 20;

/// Gives the file of some name beside the lesson, or `None` if there is none.
pub(crate) type ReadBeside<'a> = &'a dyn Fn(&str) -> Option<io::Result<Vec<u8>>>;
type ReadMap = fn(&[u8], &ReadOptions, read::Beside<'_>) -> Result<MapFile, ReadError>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
struct WrittenLesson {
    title: String,
    title_zh: Option<String>,
    #[serde(default)]
    page: Vec<WrittenPage>,
}

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
struct WrittenPage {
    map: Option<Spanned<String>>,
    case: Option<Spanned<usize>>,
    mv: Option<u32>,
    algo: Option<Spanned<String>>,
    backward: Option<bool>,
    textbook: Option<bool>,
    view: Option<Spanned<String>>,
    step: Option<Spanned<toml::Value>>,
    cursor: Option<Spanned<String>>,
    text: Spanned<String>,
    text_zh: Option<Spanned<String>>,
    /// Whether the step is that of the page before. Another run may end sooner, which is then no mistake.
    #[serde(skip)]
    keeps_step: bool,
}

impl WrittenPage {
    /// A page with no map keeps whatever it does not change of the page `before`.
    fn after(self, before: &Self) -> Self {
        if self.map.is_some() {
            return self;
        }
        let (view, before) = (self.view.or(before.view.clone()), before.clone());
        let is_path = |view: &Option<Spanned<String>>| {
            view.as_ref().is_some_and(|view| view.get_ref().trim().eq_ignore_ascii_case(View::Path.name()))
        };
        // The path view counts moves, and the others count steps.
        let kept_step = before.step.filter(|_| is_path(&view) == is_path(&before.view));
        Self {
            map: before.map,
            case: self.case.or(before.case),
            mv: self.mv.or(before.mv),
            algo: self.algo.or(before.algo),
            backward: self.backward.or(before.backward),
            textbook: self.textbook.or(before.textbook),
            view,
            keeps_step: self.step.is_none(),
            step: self.step.or(kept_step),
            cursor: self.cursor.or(before.cursor),
            ..self
        }
    }
}

/// What is wrong with a lesson, and where.
#[derive(Debug, thiserror::Error)]
#[error("{}", .excerpt.placed(.cause))]
pub(crate) struct Mistake {
    cause: String,
    excerpt: Box<Excerpt>,
}

impl Mistake {
    /// The whole report on the lesson called `name`: the cause, and the line with a caret.
    pub(crate) fn report(&self, name: &str) -> String {
        report(&format!("{name}: {self}"), Some(&self.excerpt), &[])
    }
}

struct LessonReader<'a> {
    source: &'a str,
    beside: ReadBeside<'a>,
    read_map: ReadMap,
    strictness: Strictness,
    warnings: RefCell<Vec<String>>,
    mistakes: RefCell<Vec<Mistake>>,
}

/// # Errors
/// Every mistake, which may be a claim that is not true. A page that cannot be set up gives only the reason for that.
pub(crate) fn read(
    name: &str,
    source: &str,
    beside: ReadBeside<'_>,
    strictness: Strictness,
) -> Result<Lesson, Vec<Mistake>> {
    // A lesson has no flags, so one that was written for an earlier release keeps the reading that its maps had then.
    let read = |read_map: ReadMap| {
        read_by(
            name,
            LessonReader {
                source,
                beside,
                read_map,
                strictness,
                warnings: RefCell::default(),
                mistakes: RefCell::default(),
            },
        )
    };
    read(MapFile::read_beside).or_else(|error| read(MapFile::read_stored).map_err(|_| error))
}

fn read_by(name: &str, reader: LessonReader<'_>) -> Result<Lesson, Vec<Mistake>> {
    let source = reader.source;
    let written: WrittenLesson =
        toml::from_str(source).map_err(|error| [reader.fault(error.span().unwrap_or_default(), error.message())])?;
    if written.page.is_empty() {
        return Err(vec![reader.fault(0..0, &t!("lesson-no-page"))]);
    }
    let page = |page: &WrittenPage| reader.page(page).map_err(|error| reader.mistakes.borrow_mut().push(error)).ok();
    let mut whole: Vec<WrittenPage> = Vec::new();
    for own in written.page {
        whole.push(if let Some(before) = whole.last() { own.after(before) } else { own });
    }
    let pages: Vec<Page> = whole.iter().filter_map(page).collect();
    if !reader.mistakes.borrow().is_empty() {
        return Err(reader.mistakes.into_inner());
    }
    Ok(Lesson {
        name: name.to_owned(),
        title: Translated { original: written.title, chinese: written.title_zh },
        pages,
        warnings: reader.warnings.into_inner(),
    })
}

impl LessonReader<'_> {
    fn fault(&self, place: Range<usize>, cause: &str) -> Mistake {
        Mistake { cause: printable(cause), excerpt: Box::new(Excerpt::of(self.source, place)) }
    }

    /// Finds the one of `all` that has the given name.
    fn choice<T: Copy>(
        &self,
        all: &[T],
        name: fn(T) -> &'static str,
        found: &str,
        place: Range<usize>,
    ) -> Result<T, Mistake> {
        all.iter().copied().find(|&item| name(item).eq_ignore_ascii_case(found.trim())).ok_or_else(|| {
            let names = all.iter().map(|&item| name(item)).collect::<Vec<&str>>().join(", ");
            self.fault(place, &t!("lesson-bad-choice", found, names))
        })
    }

    fn page(&self, page: &WrittenPage) -> Result<Page, Mistake> {
        let written_map = page.map.as_ref().ok_or_else(|| self.fault(page.text.span(), &t!("lesson-first-map")))?;
        let (map, map_name) = self.map(page, written_map)?;
        let place = page.algo.as_ref().map_or(written_map.span(), Spanned::span);
        let [backward, textbook] = [page.backward, page.textbook].map(Option::unwrap_or_default);
        let algorithms: Vec<Algorithm> = match &page.algo {
            Some(names) => (names.get_ref().split([',', '，']))
                .map(|name| self.choice(&Algorithm::ALL, Algorithm::name, name, place.clone()))
                .collect::<Result<_, _>>()?,
            None if textbook => vec![textbook_search(&Problem::forward(&map)).0],
            None => vec![Algorithm::Spfa],
        };
        if !Algorithm::can_stand_together(&algorithms) {
            return Err(self.fault(place, &t!("lesson-bad-algo")));
        }
        let problem = problem_for(&map, &algorithms, backward, textbook)
            .map_err(|error| self.fault(place, &error.to_string()))?;
        let view = page.view.as_ref().map(|view| self.choice(&View::ALL, View::name, view.get_ref(), view.span()));
        let view = view.transpose()?.unwrap_or_default();
        let cursor = page.cursor.as_ref().map(|written| {
            map.world().find(written.get_ref()).map_err(|error| self.fault(written.span(), &error.to_string()))
        });
        let cursor = cursor.transpose()?;

        let step = page.step.as_ref().map(|step| self.step(step)).transpose()?.flatten();
        let state = PageState::at(&problem, &algorithms, view, step, cursor)
            .map_err(|error| self.fault(written_map.span(), &error.to_string()))?;
        if let Some(written) = page.step.as_ref().filter(|_| step > Some(state.stop) && !page.keeps_step) {
            return Err(self.fault(written.span(), &t!("lesson-past-end", last = state.stop)));
        }
        let original = self.pieces(&page.text, &state);
        let pieces = Translated { original, chinese: page.text_zh.as_ref().map(|text| self.pieces(text, &state)) };
        Ok(Page { problem, map_name, algorithms, view, stop: state.stop, cursor, pieces })
    }

    /// Reads a number, or `end`, which gives `None`.
    fn step(&self, written: &Spanned<toml::Value>) -> Result<Option<u64>, Mistake> {
        match written.get_ref() {
            toml::Value::String(word) if word.eq_ignore_ascii_case("end") => Ok(None),
            &toml::Value::Integer(number @ 0..) => Ok(Some(number as u64)),
            _ => Err(self.fault(written.span(), &t!("expected-position"))),
        }
    }

    fn map(&self, page: &WrittenPage, map: &Spanned<String>) -> Result<(Arc<Map>, String), Mistake> {
        let (written, options) = (map.get_ref(), ReadOptions { mv: page.mv, ..ReadOptions::default() });
        let is_inline = written.contains('\n');
        let in_map = |cause: String| self.fault(map.span(), &t!("lesson-bad-map", cause));
        let missing = || io::Error::from(io::ErrorKind::NotFound);
        let beside = |name: &str| {
            (self.beside)(&Path::new(written).with_file_name(name).to_string_lossy()).ok_or_else(missing)?
        };
        let bytes = if is_inline { Some(Ok(written.clone().into_bytes())) } else { (self.beside)(written) };
        let bytes = bytes.transpose().map_err(|error| in_map(cause(&error)))?;
        let own = bytes.map(|bytes| (self.read_map)(&bytes, &options, &beside));
        let own = own.transpose().map_err(|error| in_map(error.to_string()))?;
        let warnings = own.iter().flat_map(MapFile::warnings).filter(|_| !is_inline);
        self.warnings.borrow_mut().extend(warnings.map(|warning| format!("{written}: {warning}")));
        let file = match (own, builtin::find(written)) {
            (Some(file), _) => file,
            (None, Some(builtin)) => {
                Document::builtin(builtin, options).map_err(|error| in_map(error.to_string()))?.file
            }
            (None, None) => {
                let cause = t!("lesson-no-map", written);
                return Err(self.fault(map.span(), &cause));
            }
        };
        let (case, cases) = (page.case.as_ref().map_or(1, |case| *case.get_ref()), file.cases().len());
        let name = if is_inline { t!("lesson-map") } else { written.clone() };
        let map = file.cases().get(case.wrapping_sub(1)).ok_or_else(|| {
            self.fault(page.case.as_ref().map_or(0..0, Spanned::span), &t!("no-such-case", case, cases, name))
        })?;
        Ok((Arc::clone(map), name))
    }

    fn pieces(&self, text: &Spanned<String>, state: &PageState) -> Vec<Piece> {
        let mut mistakes = Vec::new();
        let pieces = pieces(text.get_ref(), state, &mut mistakes);
        mistakes.retain(|mistake| self.strictness == Strictness::Strict || !mistake.error.is_unchecked());
        for TextMistake { part, error } in mistakes {
            // Line ends and escapes make the text differ from its source, so the part is counted off there.
            let before = &text.get_ref()[..part.as_ptr().addr() - text.get_ref().as_ptr().addr()];
            let found = self.source[text.span()].match_indices(part).nth(before.matches(part).count());
            let place = found.map(|(at, _)| text.span().start + at).map_or(text.span(), |at| at..at + part.len());
            self.mistakes.borrow_mut().push(self.fault(place, &error.to_string()));
        }
        // A run of spaces counts as one.
        let shown: String = pieces.iter().map(|piece| piece.shown.as_str()).collect();
        if let columns @ MOST_TEXT.. = width(&shown.split_whitespace().collect::<Vec<&str>>().join(" ")) {
            self.mistakes.borrow_mut().push(self.fault(text.span(), &t!("lesson-too-long", columns, most = MOST_TEXT)));
        }
        pieces
    }
}
