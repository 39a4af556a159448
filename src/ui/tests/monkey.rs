//! Thousands of random keys, clicks and resizes through every mode.

use std::time::Duration;

use std::io::ErrorKind;

use super::*;
use crate::app::effect::{DiskError, Draft, Listing, Purpose, SaveError};
use crate::app::request::ModeChange;
use crate::app::{Mode, View, keys};
use crate::judge::check;
use crate::map::generate::{Style, generate};
use crate::map::samples::{any_map, random_graph, random_layers};
use crate::map::{self, Dice, Rules};
use crate::words::{Language, Translated};

fn random_action(dice: &mut Dice, size: Size) -> Action {
    let at = Position::new(dice.below(size.width.into()) as u16, dice.below(size.height.into()) as u16);
    match dice.below(100) {
        0..3 => Action::Resize(Size::new(dice.below(170) as u16, dice.below(50) as u16)),
        3..15 => {
            let wheel = Mouse::Wheel(dice.pick(&Move::STRAIGHT));
            Action::Mouse(dice.pick(&[Mouse::Press(at), Mouse::Drag(at), Mouse::Release, wheel]))
        }
        15..20 => Action::Tick(Duration::from_millis(dice.below(900) as u64)),
        20..29 => Action::Work,
        29 => {
            let result = Ok(MapFile::of([any_map(dice.below(1000) as u64, 12)]));
            Action::Disk(DiskReply::Loaded { path: "map.txt".into(), purpose: Purpose::Reload, result })
        }
        30 => Action::Paste(
            dice.pick(&["mv: 3\nY.T\nT..", "2 2 .. .9", "7", "0 1 0\n0 0 0", "[[1,20],[3,-1]]", "no\rmap\u{1b}"])
                .to_owned(),
        ),
        31..38 => Action::Key(Key::Char(dice.pick(&['.', 'T', 'E', 'X', 'y', 'g', '9', '0', 'x', '公', '\u{1b}']))),
        _ => {
            let binding = dice.pick(&keys::all().collect::<Vec<_>>());
            Action::Key(dice.pick(binding.keys).0)
        }
    }
}

fn random_answer(dice: &mut Dice, effect: Effect) -> Option<DiskReply> {
    let file = MapFile::of([any_map(dice.below(1000) as u64, 40)]);
    Some(match effect {
        Effect::List(folder) => {
            DiskReply::Listed(Ok(Listing { folder, folders: vec!["a".into()], files: vec!["b".into()] }))
        }
        Effect::Load { path, purpose } => DiskReply::Loaded {
            path,
            purpose,
            result: if dice.percent(70) { Ok(file) } else { Err(DiskError::TooLargeToPreview) },
        },
        Effect::Save { path, bytes, .. } => {
            assert!(MapFile::read(&bytes).is_ok(), "{}", String::from_utf8_lossy(&bytes));
            DiskReply::Saved {
                path,
                result: [Ok(()), Err(SaveError::Exists), Err(SaveError::Failed(ErrorKind::StorageFull.into()))]
                    .into_iter()
                    .nth(dice.below(3))
                    .unwrap(),
            }
        }
        Effect::SaveFrame => DiskReply::FrameSaved(Err(DiskError::FrameNotSaved(ErrorKind::StorageFull.into()))),
        Effect::FindDraft if dice.percent(30) => {
            DiskReply::DraftFound(Box::new(Draft { path: "draft".into(), file, is_overtaken: dice.percent(50) }))
        }
        Effect::Quit | Effect::Suspend | Effect::FindDraft | Effect::DropDraft(_) => return None,
    })
}

#[test]
fn nothing_panics_and_esc_leaves_every_mode() {
    for seed in 0..80 {
        let dice = &mut Dice::new(seed);
        dice.pick(&[Language::English, Language::Chinese]).make_current();
        let mut user =
            open(if dice.percent(20) { "1 1\nX\n2 2\n.9\nX.\n1 3\n..X" } else { dice.pick(builtin::ALL).name });
        if seed % 8 == 0 {
            // Large enough for all its work to be left to jobs.
            user = open(
                &MapFile::of([generate(dice.pick(&Rules::OF_GRIDS), map::Size::new(182, 182), Style::Maze, seed)
                    .unwrap()
                    .into()])
                .to_string(),
            );
        }
        if seed % 8 == 1 {
            user = open(&MapFile::of([random_graph(seed, 40)]).to_string());
        }
        if seed % 4 == 2 {
            user = open(&MapFile::of([random_layers(seed, 6)]).to_string());
        }
        if crate::map::Rules::JUDGED.contains(&user.app.map().rules()) && dice.percent(20) {
            let ruling = Translated::made_by(|| check(&[user.app.map().clone()], b"Y*.\n***\n").pop()).unwrap();
            user.act(Action::Enter(ModeChange::Review(Box::new(ruling))));
        }
        let ascii = dice.percent(30);
        // Random keys alone would seldom get into these.
        user.rush(dice.pick(&["", "", "", "p", "P", "t Enter", "e", "i", "T f", "c 4", "e n e"]));
        for _ in 0..300 {
            user.app.ticket().filter(|_| dice.percent(40)).inspect(|ticket| _ = ticket.work());
            user.act(random_action(dice, user.app.size()));
            while let Some(effect) = user.effects.pop() {
                random_answer(dice, effect).into_iter().for_each(|answer| _ = user.disk(answer));
            }
            let theme = Theme {
                depth: dice.pick(&[Depth::Truecolor, Depth::Indexed, Depth::Ansi, Depth::None]),
                ascii,
                light: false,
            };
            let screen = text(&frame(&user.app, theme));
            assert!(!theme.ascii || is_of_certain_width(&screen), "seed {seed}:\n{screen}");
        }
        let app = &user.press("Esc*8").app;
        assert!(
            matches!(app.mode(), Mode::Explore)
                && app.dialog().is_none()
                && app.player().view() != View::Path
                && !app.is_comparing(),
            "seed {seed}"
        );
        assert_eq!(app.player().runs.map(), app.document().map(), "seed {seed}");
    }
}
