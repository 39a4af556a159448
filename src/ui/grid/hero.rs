//! The hero of the path view, who is larger than his tile.

use ratatui::layout::{Rect, Size};
use ratatui::style::Modifier;

use super::dots::{MOST_SCALE, Picture};
use super::look::{Face, Icon, Look};
use crate::ui::pen::{Pen, row};
use crate::ui::theme;
use crate::words::width;

/// Two poses, which take turns from beat to beat.
type Poses = [&'static [&'static str]; 2];

/// The room that each figure needs. A fight has a row more, for the hit points.
const WALKING_SIZE: Size = Size::new(5, 4);
pub(crate) const FIGHTING_SIZE: Size = Size::new(9, 5);

/// The figure grows with each so many rows of a tile.
const ROWS_A_SCALE: u16 = 3;

#[rustfmt::skip]
const WALKING: Poses = [
    &["..####..",
      "..####..",
      "...##...",
      "########",
      "...##...",
      "..#..#..",
      ".##..##."],
    &["..####..",
      "..####..",
      "...##...",
      ".######.",
      "#..##..#",
      "..#..#..",
      "..#..#.."],
];
#[rustfmt::skip]
const FIGHTING: Poses = [
    &["..####......##",
      "..####.....##.",
      "...##.....##..",
      "###########...",
      "...##.........",
      "..#..#........",
      ".##..##......."],
    &["..####........",
      "..####........",
      "...##....#....",
      "##############",
      "...##....#....",
      "..#..#........",
      ".##..##......."],
];
const WALKING_IN_ASCII: Poses = [&[" o ", "/|\\", "/ \\"], &[" o ", "/|\\", " | "]];
const FIGHTING_IN_ASCII: Poses = [&["  o /", " /|' ", " / \\ "], &["  o  ", " /|--", " / \\ "]];

fn picture(pose: &[&str], scale: u16) -> Picture {
    let mut picture = Picture::new(pose.len() as u16, scale);
    for column in 0..pose[0].len() {
        picture.push(scale, pose.len() as u16, |row| pose[usize::from(row)].as_bytes()[column] == b'#');
    }
    picture
}

/// Over `tile` and the gaps around it, within `bounds`. Nothing, unless `look` is the hero's.
pub(crate) fn draw(pen: &mut Pen<'_>, tile: Rect, bounds: Rect, look: Look) {
    let Face::Hero { fighting, second } = look.face else { return };
    let least = if fighting { FIGHTING_SIZE } else { WALKING_SIZE };
    let times = (tile.height / ROWS_A_SCALE).clamp(1, MOST_SCALE);
    let columns = (tile.width + 2).max((least.width - 1) * times + 1);
    let rows = (tile.height + 2).max((least.height - 1) * times + 1 + u16::from(times > 1 && !fighting));
    let (x, y) = (tile.x.saturating_sub((columns - tile.width) / 2), tile.y.saturating_sub((rows - tile.height) / 2));
    let area = Rect::new(x, y, columns, rows).clamp(bounds);
    let (style, beat) = (pen.theme.fill(look.fill), second as usize % 2);
    let figure = Rect { height: area.height.saturating_sub(fighting.into()), ..area };
    let pose = if fighting { FIGHTING } else { WALKING }[beat];
    let mut pictures = (1..=MOST_SCALE).rev().map(|scale| picture(pose, scale));
    let Some(picture) = pictures
        .find(|picture| picture.fits((2 * figure.width).saturating_sub(2), (2 * figure.height).saturating_sub(1)))
    else {
        return;
    };
    pen.flood(area, " ", style);
    if pen.theme.ascii {
        let lines = if fighting { FIGHTING_IN_ASCII } else { WALKING_IN_ASCII }[beat];
        for (y, line) in ((figure.height - lines.len() as u16).div_ceil(2)..).zip(lines) {
            pen.centred(row(figure, y), line, style.add_modifier(Modifier::BOLD));
        }
    } else {
        picture.draw(pen, figure, 2 * figure.height, style);
    }
    if let (Icon::Monster { hit_points, full }, true) = (look.symbol, fighting) {
        draw_hit_points(pen, row(area, figure.height), hit_points, full);
    }
}

/// A heart for each, which turns hollow once it is lost.
fn draw_hit_points(pen: &mut Pen<'_>, line: Rect, left: u32, full: u32) {
    let style = pen.theme.chip(theme::HERO);
    let hearts: Vec<&str> = (0..full).map(|at| if at < left { "♥" } else { "♡" }).collect();
    let mut forms = [hearts.join(" "), hearts.concat(), format!("♥ {left}/{full}")].into_iter();
    pen.flood(line, " ", style);
    pen.centred(line, &forms.find(|form| width(form) <= line.width).unwrap_or_default(), style);
}
