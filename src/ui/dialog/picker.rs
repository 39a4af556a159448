//! The map picker: a filtered list, and a preview.

use ratatui::layout::{Rect, Size};
use ratatui::style::Color;
use ratatui::text::{Line, Span};

use super::{field, list};
use crate::app::dialogs::{Picker, PickerEntry, Section};
use crate::app::layout::DialogLayout;
use crate::map::MapFile;
use crate::rules::Problem;
use crate::ui::grid::Content;
use crate::ui::pen::{Pen, below, right_of, row};
use crate::ui::theme;
use crate::words::t;

/// Where the hint stands in the empty filter, and the preview beside the list.
const HINT_COLUMN: u16 = 4;
const PREVIEW_GAP: u16 = 2;
/// A preview has a title and facts above the map, and a note below. With less room than the last, it has no map.
const HEAD_ROWS: u16 = 2;
const NOTE_ROWS: u16 = 3;
const LEAST_MAP: Size = Size::new(9, 3);

pub(crate) fn draw(pen: &mut Pen<'_>, areas: &DialogLayout, picker: &Picker) {
    pen.panel(areas.frame, &t!("picker-heading"));
    for (section, area) in areas.sections(picker) {
        let (name, is_current) = (section.title(), section == picker.current_section());
        pen.line(area, if is_current { pen.chip(&name, theme::QUEUED) } else { Span::raw(format!(" {name} ")) });
    }
    if picker.current_section() == Section::Disk {
        pen.line(row(areas.above, 2), Span::styled(picker.listing.folder.display().to_string(), pen.theme.aside()));
    }
    field(pen, row(areas.above, 1), &picker.filter.as_str().into(), false);
    if picker.filter.is_empty() {
        pen.put(areas.above.x + HINT_COLUMN, areas.above.y + 1, &t!("picker-hint"), pen.theme.aside());
    }

    list(pen, areas.list, picker.entries.len(), picker.selected, |pen, at| {
        let entry = &picker.entries[at];
        let style = match entry {
            PickerEntry::Parent(_) | PickerEntry::Folder(_) => pen.theme.text(Color::Blue),
            PickerEntry::File(_) => pen.theme.text(Color::Green),
            PickerEntry::Generator(..) => pen.theme.text(Color::Magenta),
            PickerEntry::Builtin(_) => Default::default(),
        };
        vec![Span::styled(entry.name(), style)]
    });

    let area = right_of(areas.beside, PREVIEW_GAP);
    match (&picker.preview, picker.entry()) {
        (Some(Ok(file)), _) => preview(pen, area, picker, file),
        (Some(Err(problem)), _) => {
            pen.wrapped(area, problem.to_string().lines().map(String::from).map(Line::from).collect())
        }
        (None, Some(PickerEntry::Parent(_) | PickerEntry::Folder(_))) => {
            pen.wrapped(area, vec![Line::from(pen.prose(&t!("picker-folder")))])
        }
        (None, Some(_)) => {}
        (None, None) => pen.wrapped(area, vec![Line::from(pen.prose(&t!("picker-nothing")))]),
    }
}

fn preview(pen: &mut Pen<'_>, area: Rect, picker: &Picker, file: &MapFile) {
    let map = &file.cases()[0];
    let size =
        map.grid().map_or_else(|| map.world().size_in_words(), |grid| format!("{}×{}", grid.rows(), grid.cols()));
    let (mut facts, cases) = (vec![map.rules().title(), size], file.cases().len());
    facts.extend(map.mv().map(|mv| t!("fact-mv", mv)));
    if cases > 1 {
        facts.push(t!("fact-cases", cases));
    }
    let name = map.shown_title().map(str::to_owned).or(picker.entry().map(PickerEntry::name)).unwrap_or_default();
    let note = match picker.entry() {
        Some(PickerEntry::Generator(..)) => Line::from(pen.prose(&t!("picker-seed", seed = picker.seed.to_string()))),
        // A built-in map's later notes name keys, which would here be typed into the filter.
        Some(PickerEntry::Builtin(_)) => Line::from(map.first_note().unwrap_or_default()),
        _ if file.doubt.is_some() => Line::from(pen.prose(&t!("picker-guess"))),
        _ => Line::from(map.shown_notes()),
    };
    pen.lines(area, [Line::styled(name, pen.theme.strong()), Line::styled(facts.join(" · "), pen.theme.aside())]);
    let rest = below(area, HEAD_ROWS);
    let room = Rect { height: rest.height.saturating_sub(NOTE_ROWS), ..rest };
    pen.wrapped(below(rest, room.height), vec![note]);
    if room.width >= LEAST_MAP.width && room.height >= LEAST_MAP.height {
        super::preview(pen, &Problem::forward(map), Content::Terrain, room, 1);
    }
}
