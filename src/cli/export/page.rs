//! A page that steps a run or a lesson.

use anyhow::{Result, anyhow, bail};
use ratatui::layout::Size;

use super::stops::{self, Each, Stop, catch_up};
use super::{ExportArgs, STILL_COUNT};
use crate::app::action::Action;
use crate::app::input::Key;
use crate::app::layout::{Layout, TitleBar};
use crate::app::status::{Unit, out_of};
use crate::app::{App, Mode};
use crate::cli::report::{self, Meter};
use crate::export::{Chapter, Paper, WebPage};
use crate::rules::Value;
use crate::run::END;
use crate::search::Outcome;
use crate::ui::{self, Theme};
use crate::words::{sentences, t};

const MOST_STEPS: u64 = 2_000;
/// The screen's body, which on a projector leaves room for the sentence.
pub(super) const WIDE: Size = Size::new(120, 25);
/// The size of the drawing for an upright phone, on which a character is then about 9 pixels wide. The page shows only
/// the rows that are used.
const UPRIGHT: Size = Size::new(44, 160);
/// A map whose values do not fit in that width gets up to this one.
const WIDEST_UPRIGHT: u16 = 60;
/// No more steps than this are looked through for the highest value.
const MOST_SCANNED_STEPS: usize = 1 << 22;
/// The most frames that a page plays in a second.
const MOST_SPEED: u64 = 20;

pub(super) fn write(args: &ExportArgs, app: App, theme: Theme, meter: Meter) -> Result<()> {
    let mut maker = PageMaker { app: app.for_page(), page: WebPage::new(Paper::of(theme)), theme, meter };
    let title = match maker.app.mode() {
        Mode::Lesson(course) => {
            let lesson = course.lessons[course.lesson].clone();
            let share = (MOST_STEPS / lesson.pages.len() as u64).max(1);
            for (at, page) in lesson.pages.iter().enumerate() {
                if at > 0 {
                    maker.app.update(Action::Key(Key::Enter));
                }
                catch_up(&mut maker.app, &maker.meter, END);
                let length = maker.app.player().length().unwrap_or(0);
                let last = (page.stop + share / 2).max(share).min(length);
                let number = t!("page-number", page = at + 1, pages = lesson.pages.len());
                let (first, unit) = (last.saturating_sub(share), maker.app.player().unit());
                let note = (first > 0 || last < length).then(|| t!("page-shortened", first, last, length, unit));
                let name = lesson.title.to_string();
                let chapter = Chapter { name, number: Some(number), note, ..maker.chapter(page.stop) };
                maker.add(chapter, &stops::evenly(first..=last, END));
            }
            lesson.title.to_string()
        }
        _ => {
            let chapter = maker.chapter(maker.app.player().position());
            let (title, stops) = (chapter.name.clone(), maker.stops(args)?);
            maker.add(chapter, &stops);
            title
        }
    };
    drop(maker.meter);
    args.writer.write(&args.output, maker.page.finish(&title)?.as_bytes())?;
    report::say(&t!("page-made", path = args.output.display()));
    Ok(())
}

struct PageMaker {
    app: App,
    page: WebPage,
    theme: Theme,
    meter: Meter,
}

impl PageMaker {
    fn chapter(&self, opening: u64) -> Chapter {
        let TitleBar { name, facts, badge, .. } =
            Layout::of(&self.app).map(|layout| layout.title_bar).unwrap_or_default();
        Chapter {
            name,
            facts,
            badge,
            number: None,
            note: None,
            opening,
            speed: self.app.player().speed().per_second().min(MOST_SPEED),
        }
    }

    /// The whole run: every step, unless the flags ask for fewer.
    fn stops(&mut self, args: &ExportArgs) -> Result<Vec<Stop>> {
        Stop::at(0).show(&mut self.app, &self.meter);
        let most = MOST_STEPS as usize + 1;
        let recaps = |each: Each| [vec![Stop::at(0)], stops::each(&self.app, each, most + 1)].concat();
        let mut stops = match (args.each, args.frames) {
            (Some(_), Some(_)) => bail!(t!("page-each-or-frames")),
            (Some(each @ (Each::Pop | Each::Round)), None) => recaps(each),
            (None, Some(frames)) if frames > most as u64 => bail!(t!("page-too-many-frames", most = MOST_STEPS)),
            (None, Some(frames)) => {
                catch_up(&mut self.app, &self.meter, END);
                return Ok(stops::evenly(0..=self.app.player().length().unwrap_or(0), frames));
            }
            _ => stops::each(&self.app, Each::Step, most + 1),
        };
        stops.dedup();
        if stops.len() <= most {
            return Ok(stops);
        }
        let by_pops = (recaps(Each::Pop).len() <= most).then(|| t!("page-try-pops"));
        let advice = sentences(by_pops.into_iter().chain([t!("page-try-frames", most = MOST_STEPS.to_string())]));
        let (length, unit) = (self.app.player().length(), self.app.player().unit());
        Err(anyhow!(t!(
            "page-too-long",
            known = length.is_some(),
            length = length.unwrap_or(STILL_COUNT),
            unit,
            most = MOST_STEPS,
            advice
        )))
    }

    fn add(&mut self, chapter: Chapter, stops: &[Stop]) {
        let Self { app, page, theme, meter } = self;
        page.begin(chapter);
        app.expect_value(highest_value(app));
        let wide = app.size();
        let sizes = [upright_size(app), wide];
        for (frame, stop) in stops.iter().enumerate() {
            stop.show(app, meter);
            let [upright, wide] = sizes.map(|size| {
                app.update(Action::Resize(size));
                ui::sheet(app, *theme)
            });
            let player = app.player();
            let searched = player.walks().map(|_| format!(" · {}", Unit::Step.at(player.runs.explored())));
            let status = [player.unit().at(stop.position), out_of(player.length()) + &searched.unwrap_or_default()];
            page.add(stop.position, [&status[0], &status[1]], &ui::sentence(app, *theme), [wide, upright]);
            meter.show(|| t!("progress-frame", frame, frames = stops.len()));
        }
    }
}

/// The highest value that any node holds at any step of the runs on show.
fn highest_value(app: &App) -> Value {
    let steps = app.player().runs.lanes().iter().flat_map(|lane| lane.shown().restarted().take(MOST_SCANNED_STEPS));
    let taken = steps.filter_map(|step| step.relax()).filter(|relax| relax.outcome == Outcome::Improved);
    taken.filter_map(|relax| relax.offer).max().unwrap_or(0)
}

/// The narrowest size at which the whole map shows its values, or else the usual one.
fn upright_size(app: &mut App) -> Size {
    let mut sizes = (UPRIGHT.width..=WIDEST_UPRIGHT).map(|width| Size { width, ..UPRIGHT });
    let shows_values = |&size: &Size| {
        app.update(Action::Resize(size));
        Layout::of(app).is_some_and(|layout| layout.panes[0].shows_every_value())
    };
    sizes.find(shows_values).unwrap_or(UPRIGHT)
}
