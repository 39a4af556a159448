//! `wayfront learn`.

use anyhow::{Context, Result};
use ratatui::layout::Size;

use super::flags::Reading;
use super::view::{Screen, default_document};
use crate::app::{App, Setup};
use crate::teach::lesson;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// A lesson's name or number; without one, a menu of them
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
    format!("Lessons:{}\n\nExample:\n  wayfront learn bfs-fails", contents())
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let mut app = App::new(default_document(&Reading::default())?, &Setup::default(), Size::ZERO);
    match &args.lesson {
        None => app.open_lessons(),
        Some(wanted) => {
            let found = (1..)
                .zip(lesson::all())
                .position(|(number, lesson): (u32, _)| *wanted == lesson.name || *wanted == number.to_string());
            app.begin_lesson(
                found.with_context(|| format!("there is no lesson `{wanted}`; the lessons are{}", contents()))?,
            );
        }
    }
    args.screen.show(app)
}
