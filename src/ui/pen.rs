//! The few strokes from which every panel is made. All of them clip to the frame.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Widget};

use super::figure::Figure;
use super::glyphs::key_label;
use super::theme::{Paint, Theme, tone_paint};
use crate::app::keys;
use crate::teach::Remark;
use crate::words::t;

pub(crate) struct Pen<'a> {
    pub buffer: &'a mut Buffer,
    pub theme: Theme,
    /// The figures that have been drawn, each with the area that it stands on.
    pub figures: Vec<(Rect, Figure)>,
}

/// Row `row` of `area`, empty if there is none.
pub(crate) fn row(area: Rect, row: u16) -> Rect {
    Rect { y: area.y.saturating_add(row), height: u16::from(row < area.height), ..area }
}

/// `area` without its first `rows` rows.
pub(crate) fn below(area: Rect, rows: u16) -> Rect {
    let rows = rows.min(area.height);
    Rect { y: area.y + rows, height: area.height - rows, ..area }
}

/// `area` without its first `columns` columns.
pub(crate) fn right_of(area: Rect, columns: u16) -> Rect {
    let columns = columns.min(area.width);
    Rect { x: area.x + columns, width: area.width - columns, ..area }
}

pub(crate) fn padded(area: Rect) -> Rect {
    area.inner(Margin::new(1, 0))
}

fn wrap(line: &Line<'_>, columns: u16) -> Vec<Line<'static>> {
    let text = line.to_string();
    let part = |bytes: std::ops::Range<usize>| {
        let mut end = 0;
        let spans = line.spans.iter().filter_map(|span| {
            let start = end;
            end += span.content.len();
            text.get(start.max(bytes.start)..end.min(bytes.end)).map(|part| Span::styled(part.to_owned(), span.style))
        });
        spans.collect::<Line<'_>>().style(line.style)
    };
    crate::words::line_breaks(&text, columns).into_iter().map(part).collect()
}

pub(crate) fn wrapped_rows(lines: &[Line<'_>], columns: u16) -> u16 {
    lines.iter().map(|line| crate::words::line_breaks(&line.to_string(), columns).len() as u16).sum()
}

/// Where each of `items` goes when they are laid in rows of `width`, `gap` apart.
fn flow_places(width: u16, gap: u16, items: &[Line<'_>]) -> Vec<Rect> {
    let (mut x, mut y) = (0, 0);
    let place = |item: &Line<'_>| {
        let own = item.width().min(width.into()) as u16;
        if x + own > width {
            x = 0;
            y += 1;
        }
        x += own + gap;
        Rect::new(x - own - gap, y, own, 1)
    };
    items.iter().map(place).collect()
}

pub(crate) fn flow_rows(width: u16, gap: u16, items: &[Line<'_>]) -> u16 {
    flow_places(width, gap, items).last().map_or(0, |place| place.bottom())
}

impl<'a> Pen<'a> {
    pub(crate) fn new(buffer: &'a mut Buffer, theme: Theme) -> Self {
        Self { buffer, theme, figures: Vec::new() }
    }

    pub(crate) fn draw(&mut self, area: Rect, widget: impl Widget) {
        let area = area.intersection(self.buffer.area);
        if !area.is_empty() {
            widget.render(area, self.buffer);
        }
    }

    pub(crate) fn put(&mut self, x: u16, y: u16, text: &str, style: Style) {
        if self.buffer.area.contains((x, y).into()) {
            self.buffer.set_stringn(x, y, text, usize::MAX, style);
        }
    }

    pub(crate) fn centred(&mut self, line: Rect, text: &str, style: Style) {
        self.put(line.x + line.width.saturating_sub(crate::words::width(text)).div_ceil(2), line.y, text, style);
    }

    /// Fills `area` with `glyph`, whatever was there.
    pub(crate) fn flood(&mut self, area: Rect, glyph: &str, style: Style) {
        for at in area.intersection(self.buffer.area).positions() {
            self.buffer[at].reset();
            self.buffer[at].set_symbol(glyph).set_style(style);
        }
    }

    /// One line, with an ellipsis if it is cut.
    pub(crate) fn line<'t>(&mut self, area: Rect, line: impl Into<Line<'t>>) {
        let line = line.into();
        let is_cut = line.width() > usize::from(area.width) && !area.is_empty();
        self.draw(Rect { width: area.width - u16::from(is_cut), ..area }, line);
        if is_cut {
            self.put(area.right() - 1, area.y, "…", Style::new());
        }
    }

    pub(crate) fn lines<'t>(&mut self, area: Rect, lines: impl IntoIterator<Item = Line<'t>>) {
        for (y, line) in (0..area.height).zip(lines) {
            self.line(row(area, y), line);
        }
    }

    pub(crate) fn wrapped(&mut self, area: Rect, lines: Vec<Line<'_>>) {
        let mut rows: Vec<Line<'_>> = lines.iter().flat_map(|line| wrap(line, area.width)).collect();
        let is_cut = rows.len() > area.height.into();
        rows.truncate(area.height.into());
        if let Some(last) = rows.last_mut().filter(|_| is_cut) {
            last.push_span(" …");
        }
        self.lines(area, rows);
    }

    /// Lays `items` out in rows, `gap` apart, as far as they go.
    pub(crate) fn flow(&mut self, area: Rect, gap: u16, items: Vec<Line<'_>>) {
        let places = flow_places(area.width, gap, &items).into_iter().take_while(|place| place.y < area.height);
        for (place, item) in places.zip(items) {
            self.line(Rect { x: area.x + place.x, y: area.y + place.y, ..place }, item);
        }
    }

    /// Draws a box with rounded corners.
    pub(crate) fn panel(&mut self, area: Rect, title: &str) {
        self.draw(area, Block::bordered().border_type(BorderType::Rounded).border_style(self.theme.border()));
        self.heading(padded(row(area, 0)), format!(" {title} "));
    }

    /// A title and a rule, on the first row of `area`. Gives the rest of it.
    pub(crate) fn section(&mut self, area: Rect, title: &str) -> Rect {
        self.draw(row(area, 0), Span::styled("─".repeat(area.width.into()), self.theme.border()));
        let space = if crate::words::width(title) < area.width { " " } else { "" };
        self.heading(row(area, 0), format!("{title}{space}"));
        below(area, 1)
    }

    /// Draws as many of `items` as fit, and says how many of `all` are left out.
    pub(crate) fn flow_counted(&mut self, area: Rect, gap: u16, mut items: Vec<Line<'_>>, all: usize) {
        loop {
            let more = (items.len() < all)
                .then(|| Line::styled(t!("queue-more", more = all - items.len()), self.theme.aside()));
            let shown: Vec<Line<'_>> = items.iter().cloned().chain(more).collect();
            if flow_rows(area.width, gap, &shown) <= area.height || items.pop().is_none() {
                return self.flow(area, gap, shown);
            }
        }
    }

    /// Over a border, whose colour it must not take.
    fn heading(&mut self, area: Rect, text: String) {
        self.line(area, Span::styled(text, self.theme.strong().patch(self.theme.text(ratatui::style::Color::Reset))));
    }

    pub(crate) fn chip(&self, text: &str, paint: Paint) -> Span<'static> {
        Span::styled(format!(" {text} "), self.theme.chip(paint))
    }

    /// Text of ours, in which `[key]` is shown as a key.
    pub(crate) fn prose(&self, text: &str) -> Vec<Span<'static>> {
        let is_key = |name: &str| {
            matches!(name, "1" | "2" | "3" | "4" | "5" | "y")
                || keys::all().any(|binding| binding.label.split(' ').any(|key| key == name))
        };
        let text = &text.replace('∞', self.theme.infinity());
        let (mut spans, mut drawn) = (Vec::new(), 0);
        for (at, _) in text.match_indices('[') {
            // After a name it is an index, as in `dis[u]`.
            let is_index = text[..at].ends_with(|c: char| c.is_ascii_alphanumeric() || c == '_')
                || at > drawn && text[..at].ends_with(']');
            if let Some((name, _)) =
                text[at + 1..].split_once(']').filter(|(name, _)| at >= drawn && !is_index && is_key(name))
            {
                spans.extend([
                    Span::raw(text[drawn..at].to_owned()),
                    Span::styled(key_label(name, self.theme), self.theme.key()),
                ]);
                drawn = at + name.len() + 2;
            }
        }
        spans.push(Span::raw(text[drawn..].to_owned()));
        spans
    }

    /// A remark's tag as a chip, then its sentence.
    pub(crate) fn remark(&self, remark: &Remark) -> Line<'static> {
        let mut spans = vec![self.tag(&remark.tag.label(), tone_paint(remark.tone)), Span::raw(" ")];
        spans.extend(self.prose(&remark.text));
        Line::from(spans)
    }

    /// The main sentence in bold beside the tag and the rest under it, where that fits. Otherwise they run on.
    pub(crate) fn remark_within(&self, remark: &Remark, columns: u16, rows: u16) -> Vec<Line<'static>> {
        let tag = self.tag(&remark.tag.label(), tone_paint(remark.tone));
        let indent = tag.width() + 1;
        let room = columns.saturating_sub(indent as u16);
        let (lead, rest) = remark.text.split_at(remark.lead);
        let lead = Line::from(self.prose(lead));
        let is_short = lead.width() <= room.into();
        let mut lines = wrap(&if is_short { lead.style(self.theme.strong()) } else { lead }, room);
        lines
            .extend(wrap(&Line::from(self.prose(rest.trim_start())), room).into_iter().filter(|line| line.width() > 0));
        if lines.len() > rows.into() {
            return vec![self.remark(remark)];
        }
        for (at, line) in lines.iter_mut().enumerate() {
            let spans = line.spans.drain(..).map(|span| span.patch_style(line.style));
            let start =
                if at == 0 { vec![tag.clone(), Span::raw(" ")] } else { vec![Span::raw("\u{a0}".repeat(indent))] };
            *line = start.into_iter().chain(spans).collect();
        }
        lines
    }

    /// A chip that survives wrapping, which would trim or break it at an ordinary space.
    pub(crate) fn tag(&self, text: &str, paint: Paint) -> Span<'static> {
        Span::styled(format!(" {text} ").replace(' ', "\u{a0}"), self.theme.chip(paint))
    }
}
