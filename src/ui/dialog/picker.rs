//! The map picker: a filtered list, and a preview.

use ratatui::layout::Rect;
use ratatui::style::Color;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Wrap};

use super::{field, list};
use crate::app::camera::Viewport;
use crate::app::layout::DialogLayout;
use crate::app::picker::{Entry, Picker, Section};
use crate::map::MapFile;
use crate::ui::grid::{self, Layer, Scene};
use crate::ui::pen::{Pen, below, row};
use crate::ui::theme;
use crate::words::count;

pub(crate) fn draw(pen: &mut Pen<'_>, areas: &DialogLayout, picker: &Picker) {
    pen.panel(areas.frame, "Open a map");
    let section = picker.entry().map(Entry::section);
    let mut sections: Vec<Span<'_>> = (Section::ALL.into_iter().zip(["Built in", "On disk", "Generate"]))
        .map(
            |(own, name)| {
                if section == Some(own) { pen.chip(name, theme::QUEUED) } else { Span::raw(format!(" {name} ")) }
            },
        )
        .collect();
    if section == Some(Section::Disk) {
        sections.push(Span::styled(format!("  {}", picker.listing.folder.display()), pen.theme.aside()));
    }
    pen.line(row(areas.above, 0), sections);
    field(pen, row(areas.above, 1), &picker.filter, false);
    if picker.filter.is_empty() {
        pen.put(areas.above.x + 4, areas.above.y + 1, "type to filter, or a path", pen.theme.aside());
    }

    list(pen, areas.list, picker.entries.len(), picker.selected, |pen, at| {
        let entry = &picker.entries[at];
        let style = match entry {
            Entry::Parent(_) | Entry::Folder(_) => pen.theme.text(Color::Blue),
            Entry::File(_) => pen.theme.text(Color::Green),
            Entry::Generator(..) => pen.theme.text(Color::Magenta),
            Entry::Builtin(_) => Default::default(),
        };
        vec![Span::styled(entry.name(), style)]
    });

    let area = Rect { x: areas.beside.x + 2, width: areas.beside.width.saturating_sub(2), ..areas.beside };
    match (&picker.preview, picker.entry()) {
        (Some(Ok(file)), _) => preview(pen, area, picker, file),
        (Some(Err(problem)), _) => pen.draw(area, Paragraph::new(problem.as_str()).wrap(Wrap { trim: false })),
        (None, Some(Entry::Parent(_) | Entry::Folder(_))) => {
            pen.wrapped(area, vec![Line::from(pen.prose("A folder. [Enter] looks inside."))])
        }
        (None, Some(_)) => {}
        (None, None) => {
            pen.wrapped(area, vec![Line::from(pen.prose("Nothing has that name. [Enter] tries it as a path."))])
        }
    }
}

fn preview(pen: &mut Pen<'_>, area: Rect, picker: &Picker, file: &MapFile) {
    let map = &file.cases()[0];
    let mut facts = format!("{} · {}×{}", map.rules().title(), map.rows(), map.cols());
    facts.extend(map.mv().map(|mv| format!(" · MV {mv}")));
    facts.extend((file.cases().len() > 1).then(|| format!(" · {}", count(file.cases().len(), "case"))));
    let name = map.title().map(str::to_owned).or(picker.entry().map(Entry::name)).unwrap_or_default();
    let note = match picker.entry() {
        Some(Entry::Generator(..)) => {
            Line::from(pen.prose(&format!("Seed {}. [←] [→] try others; [Enter] asks for the size.", picker.seed)))
        }
        _ => Line::from(map.notes().join(" ")),
    };
    pen.lines(area, [Line::styled(name, pen.theme.strong()), Line::styled(facts, pen.theme.aside())]);
    let rest = below(area, 2);
    let room = Rect { height: rest.height.saturating_sub(3), ..rest };
    pen.wrapped(below(rest, room.height), vec![note]);
    if room.width > 8 && room.height > 2 {
        grid::draw(pen, &Scene::new(map, Layer::Terrain, None), &Viewport::whole(room, map.size(), 1));
    }
}
