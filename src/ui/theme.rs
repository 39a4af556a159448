//! Colours, at whatever depth the terminal has.
//!
//! Plain text takes the terminal's own colours, so that it suits a light theme as well as a dark one. Anything filled
//! sets both its background and its foreground.

use ratatui::style::{Color, Modifier, Style};

use crate::teach::Tone;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Depth {
    Truecolor,
    Indexed,
    Ansi,
    None,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Theme {
    pub depth: Depth,
    pub ascii: bool,
    /// Whether the terminal's background is light.
    pub light: bool,
}

/// A colour, and what stands in for it where there are sixteen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Tint {
    rgb: [u8; 3],
    ansi: Color,
}

/// A colour to fill with, on a dark terminal and on a light one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Paint {
    tints: [Tint; 2],
    /// How much the paint should draw the eye, from 0 to 4. Without colour, this picks a shade.
    pub weight: u8,
}

const fn tint(rgb: u32, ansi: Color) -> Tint {
    let [_, red, green, blue] = rgb.to_be_bytes();
    Tint { rgb: [red, green, blue], ansi }
}

const fn paint(rgb: u32, ansi: Color, weight: u8) -> Paint {
    Paint { tints: [tint(rgb, ansi); 2], weight }
}

pub(crate) const BOARD: Paint = paint(0x12141b, Color::Black, 0).on_light(0xffffff, Color::White);
pub(crate) const GROUND: Paint = paint(0x2a3040, Color::Black, 0).on_light(0xe4e8f0, Color::Gray);
pub(crate) const WALL: Paint = paint(0x7b8191, Color::DarkGray, 1).on_light(0x555b6a, Color::DarkGray);
pub(crate) const TREE: Paint = paint(0x2f8a45, Color::Green, 0);
pub(crate) const RIVER: Paint = paint(0x1f82b8, Color::LightBlue, 0);
pub(crate) const ROUGH: Paint = paint(0xc79a5b, Color::Yellow, 0);
pub(crate) const MONSTER: Paint = paint(0xff9f45, Color::Yellow, 0);
pub(crate) const ENEMY: Paint = paint(0xa85a12, Color::Magenta, 1);
pub(crate) const GUARDED: Paint = paint(0x8a5a26, Color::Magenta, 0).on_light(0xe3b37c, Color::Magenta);
pub(crate) const KEY: Paint = paint(0xf0a44b, Color::Yellow, 1);
pub(crate) const PARTNER: Paint = paint(0xb79cff, Color::LightMagenta, 0);
pub(crate) const HERO: Paint = paint(0xffffff, Color::White, 4).on_light(0x232838, Color::Black);
pub(crate) const PRINCESS: Paint = paint(0xff9ad5, Color::LightMagenta, 4);

pub(crate) const DONE: Paint = paint(0x3f58b8, Color::Blue, 2).on_light(0xaabdf7, Color::LightBlue);
pub(crate) const QUEUED: Paint = paint(0x3ad6b8, Color::Cyan, 3);
pub(crate) const QUEUED_AGAIN: Paint = paint(0x14796f, Color::Green, 3).on_light(0x0f7a6c, Color::Green);
pub(crate) const CORRECTED: Paint = paint(0xe584f5, Color::LightMagenta, 3);
pub(crate) const EXPANDING: Paint = paint(0xffd043, Color::LightYellow, 4);
pub(crate) const EXAMINED: Paint = paint(0xf1f4fa, Color::White, 4).on_light(0x2f3548, Color::Black);
pub(crate) const REACHED: Paint = paint(0x55c98b, Color::Green, 2);
pub(crate) const STOPPED: Paint = paint(0xf0a44b, Color::Yellow, 2);
/// Red is used for nothing else.
pub(crate) const WRONG: Paint = paint(0xe5243b, Color::Red, 4);
pub(crate) const TRAIL: Paint = paint(0xf5bd41, Color::LightYellow, 3);
pub(crate) const AHEAD: Paint = paint(0x6e5e35, Color::Yellow, 3).on_light(0xf6e7b8, Color::Yellow);
pub(crate) const SEALED: Paint = paint(0x6b2f55, Color::Magenta, 3).on_light(0xe6b8d4, Color::Magenta);
pub(crate) const BRAND: Paint = paint(0x5b6cff, Color::Blue, 4);
pub(crate) const CURSOR: Paint = paint(0xb9f73e, Color::LightGreen, 4).on_light(0x4f9a00, Color::Green);
pub(crate) const QUIET: Paint = paint(0x596178, Color::DarkGray, 4).on_light(0xc3c9d6, Color::DarkGray);

/// These are drawn straight on the terminal's background, which is taken for dark where the terminal does not tell.
pub(crate) const LINK: Paint = paint(0x9fb2ff, Color::LightBlue, 2).on_light(0x3b55c4, Color::Blue);
pub(crate) const LIT: Paint = paint(0xdb8f0a, Color::LightYellow, 4).on_light(0xb86e00, Color::Yellow);
pub(crate) const FIX: Paint = paint(0xe584f5, Color::LightMagenta, 4).on_light(0xa428bd, Color::Magenta);

const DARK_INK: Tint = tint(0x10131a, Color::Black);
const LIGHT_INK: Tint = tint(0xf5f7fb, Color::White);

impl Tint {
    fn mixed(self, other: Self, percent: u16) -> Self {
        let mix =
            |at: usize| ((u16::from(self.rgb[at]) * (100 - percent) + u16::from(other.rgb[at]) * percent) / 100) as u8;
        Self { rgb: [0, 1, 2].map(mix), ..self }
    }

    fn ink(self) -> Self {
        let [red, green, blue] = self.rgb.map(u32::from);
        let rgb = if (30 * red + 59 * green + 11 * blue) / 100 > 128 { DARK_INK } else { LIGHT_INK }.rgb;
        let is_dark = matches!(self.ansi, Color::Black | Color::DarkGray | Color::Blue | Color::Red | Color::Magenta);
        Self { rgb, ansi: if is_dark { Color::White } else { Color::Black } }
    }
}

impl Paint {
    const fn on_light(self, rgb: u32, ansi: Color) -> Self {
        Self { tints: [self.tints[0], tint(rgb, ansi)], ..self }
    }

    /// `along` runs from 0, the worst value, to 1, the best.
    pub(crate) fn heat(along: f64) -> Self {
        let steps = [Color::Blue, Color::LightBlue, Color::Cyan, Color::Green, Color::LightGreen, Color::LightYellow];
        let along = along.clamp(0.0, 1.0);
        // The darkest fifth of the gradient would pass for untouched ground.
        let rgb = colorous::VIRIDIS.eval_continuous(0.2 + 0.77 * along).into_array();
        let dark = Tint { rgb, ansi: steps[(along * 5.0).round() as usize] };
        Self { tints: [dark, dark.mixed(LIGHT_INK, 25)], weight: 2 + u8::from(along > 0.5) }
    }

    /// `along` runs from 0, one pop, to 1, very many.
    pub(crate) fn work(along: f64) -> Self {
        let [few, many] = [paint(0x8a4fd8, Color::Magenta, 2), paint(0xffe9ff, Color::White, 3)];
        let percent = |from: f64| (200.0 * (along - from)).clamp(0.0, 100.0) as u16;
        match along {
            ..=0.0 => DONE,
            ..0.5 => few.mixed(CORRECTED, percent(0.0)),
            _ => CORRECTED.mixed(many, percent(0.5)),
        }
    }

    /// This paint with `percent` of `other` in it. With few colours it stays itself.
    pub(crate) fn mixed(self, other: Self, percent: u16) -> Self {
        Self { tints: [0, 1].map(|at| self.tints[at].mixed(other.tints[at], percent)), ..self }
    }

    pub(crate) fn is_loud(self) -> bool {
        self.weight == 4
    }

    /// A copy of the paint that stands out where there is no colour.
    pub(crate) fn emphasised(self) -> Self {
        Self { weight: 4, ..self }
    }

    /// What is easiest to read on this paint.
    pub(crate) fn ink(self) -> Self {
        Self { tints: self.tints.map(Tint::ink), weight: 0 }
    }

    /// `colour` as an ink on this paint, where that can be read.
    pub(crate) fn tinted_ink(self, colour: Self) -> Self {
        if self.weight == 0 { colour.mixed(self.ink(), 35) } else { self.ink() }
    }

    /// An ink for what should be seen on this paint but not noticed.
    pub(crate) fn faint_ink(self) -> Self {
        let faint = |own: Tint| Tint {
            ansi: if own.ansi == Color::Black { Color::Gray } else { own.ink().ansi },
            ..own.mixed(own.ink(), 36)
        };
        Self { tints: self.tints.map(faint), ..self }
    }
}

impl Theme {
    pub(crate) fn has_colour(self) -> bool {
        self.depth != Depth::None
    }

    pub(crate) fn infinity(self) -> &'static str {
        if self.ascii { "inf" } else { "∞" }
    }

    /// Whether slight differences of shade survive.
    pub(crate) fn has_shades(self) -> bool {
        self.depth == Depth::Truecolor
    }

    /// Whether a state needs brackets, for want of a colour that is sure to be told from the others.
    pub(crate) fn needs_brackets(self) -> bool {
        matches!(self.depth, Depth::Ansi | Depth::None)
    }

    fn colour(self, paint: Paint) -> Color {
        match (self.depth, paint.tints[usize::from(self.light)]) {
            (Depth::Truecolor, Tint { rgb: [red, green, blue], .. }) => Color::Rgb(red, green, blue),
            (Depth::Indexed, tint) => Color::Indexed(nearest_indexed(tint.rgb)),
            (_, tint) => tint.ansi,
        }
    }

    /// The style that draws in `ink` on the terminal's own background.
    pub(crate) fn stroke(self, ink: Paint) -> Style {
        if self.has_colour() { Style::new().fg(self.colour(ink)) } else { Style::new() }
    }

    pub(crate) fn colours(self, ink: Paint, fill: Paint) -> Style {
        match self.depth {
            Depth::None if fill.is_loud() => Style::new().add_modifier(Modifier::REVERSED),
            Depth::None => Style::new(),
            _ => Style::new().fg(self.colour(ink)).bg(self.colour(fill)),
        }
    }

    /// Behind whatever ink is there.
    pub(crate) fn background(self, fill: Paint) -> Style {
        if self.has_colour() { Style::new().bg(self.colour(fill)) } else { Style::new() }
    }

    pub(crate) fn fill(self, fill: Paint) -> Style {
        self.colours(fill.ink(), fill)
    }

    /// A label that stands out, with or without colour.
    pub(crate) fn chip(self, fill: Paint) -> Style {
        self.fill(fill.emphasised()).add_modifier(Modifier::BOLD)
    }

    /// Text in one of the terminal's colours. With more colours, a middle tone that reads on dark and on light.
    pub(crate) fn text(self, colour: Color) -> Style {
        let middle = match colour {
            Color::Red => Color::Indexed(167),
            Color::Green => Color::Indexed(35),
            Color::Blue => Color::Indexed(68),
            Color::Magenta => Color::Indexed(134),
            Color::Cyan => Color::Indexed(32),
            other => other,
        };
        match self.depth {
            Depth::None => Style::new(),
            Depth::Ansi => Style::new().fg(colour),
            Depth::Indexed | Depth::Truecolor => Style::new().fg(middle),
        }
    }

    pub(crate) fn border(self) -> Style {
        self.text(Color::DarkGray)
    }

    /// The style for words that matter less. Grey text would vanish on a projector, so it is only a little lighter.
    pub(crate) fn aside(self) -> Style {
        match self.depth {
            Depth::Truecolor | Depth::Indexed => self.text(Color::Indexed(244)),
            _ => self.text(Color::DarkGray),
        }
    }

    pub(crate) fn key(self) -> Style {
        self.text(Color::Cyan).add_modifier(Modifier::BOLD)
    }

    pub(crate) fn strong(self) -> Style {
        Style::new().add_modifier(Modifier::BOLD)
    }
}

pub(crate) fn tone_paint(tone: Tone) -> Paint {
    match tone {
        Tone::Plain => QUIET,
        Tone::Pop => EXPANDING,
        Tone::Good => QUEUED,
        Tone::Correction => CORRECTED,
        Tone::Bad => WRONG,
    }
}

/// The nearer of the 6x6x6 cube's and the grey ramp's best matches.
fn nearest_indexed(rgb: [u8; 3]) -> u8 {
    const LEVELS: [u8; 6] = [0, 95, 135, 175, 215, 255];
    let level =
        |channel: u8| (0..6).min_by_key(|&level: &u8| LEVELS[usize::from(level)].abs_diff(channel)).unwrap_or(0);
    let error = |other: [u8; 3]| rgb.iter().zip(other).map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum::<u32>();
    let cube = rgb.map(level);
    let grey = ((rgb.map(u16::from).iter().sum::<u16>() / 3).saturating_sub(3) / 10).min(23) as u8;
    // A tinted dark colour says more as its hue than as the grey that is nearer to it.
    let is_tinted = rgb.iter().max().zip(rgb.iter().min()).is_some_and(|(most, least)| most - least > 40);
    if is_tinted || error(cube.map(|level| LEVELS[usize::from(level)])) < error([8 + 10 * grey; 3]) {
        16 + 36 * cube[0] + 6 * cube[1] + cube[2]
    } else {
        232 + grey
    }
}
