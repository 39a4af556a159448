//! The dialog on how a file is read: the readings, and under them the file's lines with what each is taken for.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::{field, list, outcome};
use crate::app::dialogs::ChoiceForm;
use crate::app::layout::DialogLayout;
use crate::map::read::format::layout::LabelledLine;
use crate::ui::pen::{Pen, right_of, row};
use crate::words::{as_sentence, printable, t, width};

/// The file's text takes no more than this share of the width, and with its labels no more than the second.
const MOST_PERCENT: [u16; 2] = [30, 62];
const GUTTER: &str = "│ ";
const LABEL_GAP: u16 = 2;

pub(crate) fn draw(pen: &mut Pen<'_>, areas: &DialogLayout, form: &ChoiceForm) {
    let labels = form.doubt.labels();
    pen.panel(areas.frame, &t!("choices-heading"));
    pen.wrapped(areas.above, vec![Line::from(as_sentence(&printable(&form.doubt.cause.to_string())))]);
    list(pen, areas.list, labels.len(), form.selected, |_, at| vec![Span::raw(printable(&labels[at]))]);

    let lines = form.preview.result().and_then(|result| result.as_ref().ok()).map_or(&[][..], |preview| &preview.lines);
    let taken = file_lines(pen, areas.beside, lines);
    outcome::picture(pen, right_of(areas.beside, taken), &form.preview);
    let result = outcome::place(areas);
    match &form.typing {
        None => outcome::result(pen, result, &form.preview, form.choice().flags().unwrap_or_default()),
        Some(typing) => {
            pen.line(row(result, 1), t!("ask-end", end = <&str>::from(typing.end), is_graph = typing.is_for_graph));
            field(pen, row(result, 2), &typing.field.input, typing.field.is_suggested);
        }
    }
}

/// One row of the listing: some text of the file, and what it is taken for.
struct Listed {
    text: String,
    label: String,
    /// Whether it holds numbers about the map, which are what the readings differ in.
    is_notable: bool,
}

/// The first `lines` in at most `height` rows. Where they do not all fit, each run of edges or rows shows fewer.
fn listing(lines: &[LabelledLine], height: usize) -> Vec<Listed> {
    let with_runs_of = |most: usize| {
        let mut rows: Vec<Listed> = Vec::new();
        for run in lines.chunk_by(|one, next| one.line == next.line && one.more == 0 && one.line.is_content()) {
            let more = run.len().saturating_sub(most) + run[run.len() - 1].more;
            rows.extend(run.iter().take(most).map(|own| Listed {
                text: printable(&own.text.replace('\t', " ")),
                label: own.label(),
                is_notable: !own.line.is_content(),
            }));
            rows.extend((more > 0).then(|| Listed {
                text: "…".to_owned(),
                label: t!("more-lines", more),
                is_notable: false,
            }));
        }
        rows
    };
    let fitting = [usize::MAX, 2].into_iter().map(with_runs_of).find(|rows| rows.len() <= height);
    fitting.unwrap_or_else(|| with_runs_of(2)).into_iter().take(height).collect()
}

/// Draws the `lines` at the left of `area`, and gives the width that they take.
fn file_lines(pen: &mut Pen<'_>, area: Rect, lines: &[LabelledLine]) -> u16 {
    let (rows, theme) = (listing(lines, area.height.into()), pen.theme);
    let [most_text, most_all] = MOST_PERCENT.map(|percent| area.width * percent / 100);
    let Some(text_width) = rows.iter().map(|own| width(GUTTER) + width(&own.text).min(most_text)).max() else {
        return 0;
    };
    let label_width = rows.iter().map(|own| width(&own.label)).max().unwrap_or(0);
    // The picture stays in its place while the labels change, unless they need more room than usual.
    let taken = (text_width + LABEL_GAP + label_width).max(area.width * 2 / 5).min(most_all);
    for (y, own) in (0..).zip(rows) {
        let (text, label) =
            if own.is_notable { (theme.strong(), theme.key()) } else { (Default::default(), theme.aside()) };
        let place = Rect { width: taken, ..row(area, y) };
        pen.line(
            Rect { width: text_width, ..place },
            vec![Span::styled(GUTTER, theme.border()), Span::styled(own.text, text)],
        );
        pen.line(right_of(place, text_width + LABEL_GAP), Span::styled(own.label, label));
    }
    taken
}
