//! `wayfront learn`.

use anyhow::{Context, Result};
use ratatui::layout::Size;

use super::flags::Reading;
use super::view::{Screen, default_document};
use crate::app::action::Action;
use crate::app::modes::Entrance;
use crate::app::{App, Setup};
use crate::teach::lesson;
use crate::words::t;

#[derive(clap::Args)]
pub(crate) struct Args {
    #[arg(help = t!("flag-learn-lesson"))]
    lesson: Option<String>,
    #[command(flatten)]
    screen: Screen,
}

fn contents() -> String {
    (1..)
        .zip(lesson::all())
        .map(|(number, lesson)| format!("\n  {number}  {:12} {}", lesson.name, lesson.title))
        .collect()
}

pub(crate) fn examples() -> String {
    format!("{}{}\n\n{}", t!("lesson-list"), contents(), super::example("learn bfs-fails"))
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let mut app = App::new(default_document(&Reading::default())?, &Setup::default(), Size::ZERO);
    let is_named = |wanted: &String| {
        (1..)
            .zip(lesson::all())
            .position(|(number, lesson): (u32, _)| *wanted == lesson.name || *wanted == number.to_string())
    };
    let entrance = match &args.lesson {
        None => Entrance::LessonMenu,
        Some(wanted) => Entrance::Lesson(is_named(wanted).with_context(|| t!("no-such-lesson", wanted) + &contents())?),
    };
    app.update(Action::Enter(entrance));
    args.screen.show(app)
}
