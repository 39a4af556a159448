//! The characters that must meet their neighbours, as outlines in a cell of 9 by 18. No font can be trusted with them.

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Shape {
    /// A stripe as wide as the cell, so that a row of them makes one rectangle.
    Band {
        top: f32,
        height: f32,
        opacity: f32,
    },
    Filled(&'static str),
    Stroked(&'static str),
}

const HEART: &str = "M4.5 13.5L1 9.6a2.3 2.5 0 0 1 3.5-3.2a2.3 2.5 0 0 1 3.5 3.2z";
const CLUB: &str = "M3.9 10.6a2.1 2.1 0 1 1-1.1-3a2.1 2.1 0 1 1 3.4 0a2.1 2.1 0 1 1-1.1 3l.9 3.4H3z";

pub(super) fn shape(c: char) -> Option<Shape> {
    use Shape::{Filled, Stroked};
    let band = |top: f32, height: f32| Shape::Band { top, height, opacity: 1.0 };
    let shade = |opacity: f32| Shape::Band { top: 0.0, height: 18.0, opacity };
    Some(match c {
        '▀' => band(0.0, 9.0),
        '▄' => band(9.0, 9.0),
        '█' => band(0.0, 18.0),
        '░' => shade(0.25),
        '▒' => shade(0.5),
        '▓' => shade(0.75),
        '─' => band(8.5, 1.0),
        '━' => band(7.5, 3.0),
        '│' => Filled("M4 0h1v18h-1z"),
        '┃' => Filled("M3 0h3v18H3z"),
        '┏' => Filled("M3 7.5h6v3H6V18H3z"),
        '┓' => Filled("M6 7.5H0v3h3V18h3z"),
        '┗' => Filled("M3 10.5h6v-3H6V0H3z"),
        '┛' => Filled("M6 10.5H0v-3h3V0h3z"),
        '▌' => Filled("M0 0h4.5v18H0z"),
        '▐' => Filled("M4.5 0H9v18H4.5z"),
        '▘' => Filled("M0 0h4.5v9H0z"),
        '▝' => Filled("M4.5 0H9v9H4.5z"),
        '▖' => Filled("M0 9h4.5v9H0z"),
        '▗' => Filled("M4.5 9H9v9H4.5z"),
        '▚' => Filled("M0 0h4.5v18H9V9H0z"),
        '▞' => Filled("M9 0H4.5v18H0V9h9z"),
        '▛' => Filled("M0 0h9v9H4.5v9H0z"),
        '▜' => Filled("M0 0h9v18H4.5V9H0z"),
        '▙' => Filled("M0 0h4.5v9H9v9H0z"),
        '▟' => Filled("M4.5 0H9v18H0V9h4.5z"),
        '▶' => Filled("M0 4.5L9 9l-9 4.5z"),
        '◀' => Filled("M9 4.5L0 9l9 4.5z"),
        '▲' => Filled("M0 13l4.5-8.5L9 13z"),
        '▼' => Filled("M0 5l4.5 8.5L9 5z"),
        '●' => Filled("M0 9a4.5 4.5 0 0 0 9 0a4.5 4.5 0 0 0 -9 0"),
        // Android would draw these as emoji, in colours of its own.
        '♥' => Filled(HEART),
        '♡' => Stroked(HEART),
        '♣' => Filled(CLUB),
        '╭' => Stroked("M9 9Q4.5 9 4.5 13.5V18"),
        '╮' => Stroked("M0 9Q4.5 9 4.5 13.5V18"),
        '╰' => Stroked("M9 9Q4.5 9 4.5 4.5V0"),
        '╯' => Stroked("M0 9Q4.5 9 4.5 4.5V0"),
        '→' => Stroked("M0 9h8M4.5 5.5L8 9l-3.5 3.5"),
        '←' => Stroked("M9 9H1M4.5 5.5L1 9l3.5 3.5"),
        '↑' => Stroked("M4.5 15V4M1 7.5L4.5 4L8 7.5"),
        '↓' => Stroked("M4.5 3v11M1 10.5L4.5 14L8 10.5"),
        '↖' => Stroked("M8 12.5l-7-7v4.5m0-4.5h4.5"),
        '↗' => Stroked("M1 12.5l7-7v4.5m0-4.5H3.5"),
        '↙' => Stroked("M8 5.5l-7 7V8m0 4.5h4.5"),
        '↘' => Stroked("M1 5.5l7 7V8m0 4.5H3.5"),
        _ => return None,
    })
}
