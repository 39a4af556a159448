//! Frames as one web page that steps through them. Its script only shows what is drawn here.
//!
//! Each frame is drawn twice, for a wide screen and for an upright one. A drawing is kept as the patches in which it
//! differs from the one before, and each piece of markup is kept once, which is what keeps the file small.

use std::collections::{BTreeSet, HashMap};
use std::hash::Hash;

use ratatui::buffer::Cell;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use serde::Serialize;

use super::colours::{Paper, hex};
use super::svg;
use super::{HEIGHT, WIDTH, escaped};
use crate::ui::{CODE, Sheet};
use crate::words::t;

/// Gives each different item a number, from 0.
#[derive(Serialize)]
#[serde(transparent)]
struct Pool<T> {
    items: Vec<T>,
    #[serde(skip)]
    numbers: HashMap<T, usize>,
}

impl<T> Default for Pool<T> {
    fn default() -> Self {
        Self { items: Vec::new(), numbers: HashMap::new() }
    }
}

impl<T: Clone + Eq + Hash> Pool<T> {
    fn number(&mut self, item: T) -> usize {
        *self.numbers.entry(item).or_insert_with_key(|item| {
            self.items.push(item.clone());
            self.items.len() - 1
        })
    }
}

/// A run, or a page of a lesson. Its frames are those that are added after it.
#[derive(Serialize)]
pub(crate) struct Chapter {
    /// The words of a chapter are all plain text.
    pub name: String,
    pub facts: String,
    pub badge: String,
    /// The number of this page, if it is part of a lesson.
    pub number: Option<String>,
    /// A sentence that says that the chapter holds only a part of its run.
    pub note: Option<String>,
    /// The position at which it opens.
    pub opening: u64,
    /// The frames that are played in a second.
    pub speed: u64,
}

#[derive(Serialize)]
struct ChapterFrames {
    #[serde(flatten)]
    chapter: Chapter,
    first: usize,
    /// The area that any frame uses, in the wide drawing and in the upright one.
    #[serde(serialize_with = "view_boxes")]
    used: [Option<Rect>; 2],
}

fn view_boxes<S: serde::Serializer>(used: &[Option<Rect>; 2], serializer: S) -> Result<S::Ok, S::Error> {
    let view_box = |area: Rect| [0, area.y * HEIGHT, area.width * WIDTH, area.height * HEIGHT];
    used.map(|area| view_box(area.unwrap_or_default())).serialize(serializer)
}

/// The script reads the frames column by column.
#[derive(Default, Serialize)]
struct FrameColumns {
    positions: Vec<u64>,
    /// By frame, its status line, as indices into the table of markup.
    status: Vec<[usize; 2]>,
    words: Vec<Vec<usize>>,
    /// By drawing and by frame, the patches that appear or disappear.
    changes: [Vec<Vec<usize>>; 2],
}

#[derive(Serialize)]
pub(crate) struct WebPage {
    #[serde(skip)]
    paper: Paper,
    #[serde(skip)]
    shown: [BTreeSet<usize>; 2],
    cell: [u16; 2],
    markup: Pool<String>,
    /// Each is a column, a row, a number of markup and a depth. The parts of a figure lie on top of each other.
    patches: Pool<[usize; 4]>,
    chapters: Vec<ChapterFrames>,
    frames: FrameColumns,
}

impl WebPage {
    pub(crate) fn new(paper: Paper) -> Self {
        let (shown, markup, patches, frames) = Default::default();
        Self { paper, shown, cell: [WIDTH, HEIGHT], markup, patches, chapters: Vec::new(), frames }
    }

    pub(crate) fn begin(&mut self, chapter: Chapter) {
        self.chapters.push(ChapterFrames { chapter, first: self.frames.positions.len(), used: [None; 2] });
    }

    /// `status` is the position in words, and what follows it.
    pub(crate) fn add(&mut self, position: u64, status: [&str; 2], sentence: &[Line<'_>], drawings: [Sheet; 2]) {
        self.frames.positions.push(position);
        self.frames.status.push(status.map(|text| self.markup.number(escaped(text))));
        let paragraph = |line: &Line<'_>| {
            ["<p>".to_owned()]
                .into_iter()
                .chain(line.spans.iter().map(|span| html(span, self.paper)))
                .collect::<Vec<String>>()
        };
        let words: Vec<String> = sentence.iter().flat_map(paragraph).filter(|markup| !markup.is_empty()).collect();
        self.frames.words.push(words.into_iter().map(|markup| self.markup.number(markup)).collect());
        for (at, drawing) in drawings.iter().enumerate() {
            let mut shown = BTreeSet::new();
            let mut areas: Vec<Rect> = drawing.figures.iter().map(|(area, _)| *area).collect();
            for svg::Patch { at: place, markup } in svg::patches(&drawing.characters, self.paper) {
                shown.insert(self.patches.number([place.x.into(), place.y.into(), self.markup.number(markup), 0]));
                areas.push(Rect { y: place.y, height: 1, ..drawing.characters.area });
            }
            for (depth, markup) in (1..).zip(svg::figures(drawing, self.paper)) {
                shown.insert(self.patches.number([0, 0, self.markup.number(markup), depth]));
            }
            if let Some(ChapterFrames { used, .. }) = self.chapters.last_mut() {
                used[at] = areas.into_iter().chain(used[at]).reduce(Rect::union);
            }
            self.frames.changes[at].push(shown.symmetric_difference(&self.shown[at]).copied().collect());
            self.shown[at] = shown;
        }
    }

    pub(crate) fn finish(&self, title: &str) -> serde_json::Result<String> {
        // Markup has its text escaped. These keep a chapter's plain text from ending the script.
        let data =
            serde_json::to_string(self)?.replace("<!", "\\u003c!").replace("</s", "<\\/s").replace("</S", "<\\/S");
        let inks = self.paper.inks(&Cell::default());
        let [first, back, play, forth, last, earlier, later, slider] =
            ["first", "back", "play", "forth", "last", "earlier", "later", "slider"]
                .map(|name| escaped(&t!("page-control", name)));
        Ok(format!(
            include_str!("page.html"),
            language = t!("language-tag"),
            title = escaped(title),
            scheme = if self.paper == Paper::Dark { "dark" } else { "light" },
            paper = hex(inks.fill),
            ink = hex(inks.text),
            style = include_str!("page.css"),
            patch_style = svg::STYLE,
            no_script = escaped(&t!("page-no-script")),
            first = first,
            back = back,
            play = play,
            forth = forth,
            last = last,
            earlier = earlier,
            later = later,
            slider = slider,
            data = data,
            script = include_str!("page.js"),
        ))
    }
}

fn html(span: &Span<'_>, paper: Paper) -> String {
    let (inks, plain) = (paper.inks(Cell::default().set_style(span.style)), paper.inks(&Cell::default()));
    let (text, colour) = (escaped(&span.content), hex(inks.text));
    match inks {
        _ if inks.fill != plain.fill => {
            format!("<mark style='color:{colour};background:{}'>{text}</mark>", hex(inks.fill))
        }
        _ if span.style == CODE => format!("<code>{text}</code>"),
        _ if inks.text != plain.text => format!("<b style='color:{colour}'>{text}</b>"),
        _ if inks.bold => format!("<b>{text}</b>"),
        _ => text,
    }
}
