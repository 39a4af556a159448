//! `wayfront learn`.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Result, anyhow, bail, ensure};
use ratatui::layout::Size;

use super::flags::{self, Reading};
use super::report;
use super::view::{Screen, default_document};
use crate::app::action::Action;
use crate::app::request::ModeChange;
use crate::app::{App, Setup};
use crate::map::document::{Document, Origin};
use crate::map::read;
use crate::teach::lesson::{self, Lesson, PieceKind, Strictness};
use crate::terminal::disk;
use crate::words::t;

#[derive(clap::Args)]
pub(crate) struct LearnArgs {
    #[arg(help = t!("flag-learn-lesson"))]
    lesson: Option<PathBuf>,
    #[arg(help = t!("flag-learn-check"), long, requires = "lesson")]
    check: bool,
    #[arg(help = t!("flag-learn-strict"), long, requires = "check")]
    strict: bool,
    #[command(flatten)]
    screen: Screen,
}

fn contents() -> String {
    let line = |(number, lesson): (u32, &Lesson)| format!("\n  {number}  {:12} {}", lesson.name, *lesson.title);
    (1..).zip(lesson::all().iter()).map(line).collect()
}

pub(crate) fn examples() -> String {
    // Reading the lessons runs their searches, which no other command should wait for.
    if crate::words::IS_SILENT.get() {
        return String::new();
    }
    format!("{}{}\n\n{}", t!("lesson-list"), contents(), super::example("learn bfs-fails"))
}

pub(crate) fn run(args: &LearnArgs) -> Result<()> {
    let Some(wanted) = args.lesson.as_ref().filter(|_| args.check) else {
        return args.screen.show(open(args.lesson.as_deref(), Size::ZERO)?);
    };
    let (lessons, at) = find(wanted, if args.strict { Strictness::Strict } else { Strictness::Lenient })?;
    let pages = &lessons[at].pages;
    let claims = pages
        .iter()
        .flat_map(|page| page.pieces.original.iter().chain(page.pieces.chinese.iter().flatten()))
        .filter(|piece| piece.kind == PieceKind::Claim)
        .count();
    report::say(&t!("lesson-checked", claims, name = wanted.display(), pages = pages.len()));
    Ok(())
}

/// The app at the first page of the lesson that is `wanted`, or else at the menu of lessons.
pub(super) fn open(wanted: Option<&Path>, size: Size) -> Result<App> {
    let found = wanted.map(|wanted| find(wanted, Strictness::Lenient)).transpose()?;
    // After a teacher's lesson, its last map stays open.
    let own = found.as_ref().filter(|(lessons, _)| lessons.len() == 1).and_then(|(lessons, _)| lessons[0].pages.last());
    let document = match own {
        Some(page) => Document::of(Origin::Unsaved(page.map_name.clone()), (**page.problem.map()).clone()),
        None => default_document(&Reading::default())?,
    };
    let mut app = App::new(document, &Setup::default(), size);
    app.update(Action::Enter(found.map_or(ModeChange::LessonMenu, |(lessons, at)| ModeChange::Lesson(lessons, at))));
    Ok(app)
}

/// Finds a built-in lesson by its name or number, or else reads a teacher's file. Gives a list of lessons, and the
/// index of the wanted one.
fn find(wanted: &Path, strictness: Strictness) -> Result<(Arc<[Lesson]>, usize)> {
    let is_wanted =
        |(number, lesson): (u32, &Lesson)| [&lesson.name, &number.to_string()].map(Path::new).contains(&wanted);
    Ok(match (1..).zip(lesson::all().iter()).position(is_wanted) {
        Some(at) => (lesson::all(), at),
        None if wanted.exists() || wanted.extension().is_some() || flags::is_stdin(wanted) => {
            (Arc::from([load(wanted, strictness)?]), 0)
        }
        None => bail!(t!("no-such-lesson", wanted = wanted.display()) + &contents()),
    })
}

fn load(path: &Path, strictness: Strictness) -> Result<Lesson> {
    let (bytes, name) = (flags::read_bytes(path)?, path.display().to_string());
    ensure!(bytes.len() <= lesson::MAX_BYTES, t!("lesson-over-limit", name, limit = lesson::MAX_BYTES >> 20));
    let text = read::decode(&bytes, None).text.replace("\r\n", "\n").replace('\r', "\n");
    let beside = |name: &str| {
        let map = path.with_file_name(name.replace('\\', "/"));
        map.is_file().then(|| disk::read(&map))
    };
    let lesson = lesson::read(&name, &text, &beside, strictness).map_err(|mut mistakes| {
        let last = mistakes.pop().map(|mistake| mistake.report(&name));
        for mistake in &mistakes {
            report::error(&anyhow!(mistake.report(&name)));
        }
        anyhow!(last.unwrap_or_default())
    })?;
    for warning in &lesson.warnings {
        report::warning(warning);
    }
    Ok(lesson)
}
