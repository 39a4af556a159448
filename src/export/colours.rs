//! The colours that a terminal would supply.

use ratatui::buffer::Cell;
use ratatui::style::{Color, Modifier};

pub(crate) type Rgb = [u8; 3];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Paper {
    Dark,
    Light,
}

/// A cell's colours, ready to paint.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Inks {
    pub text: Rgb,
    pub fill: Rgb,
    pub bold: bool,
}

impl Paper {
    pub(crate) fn of(theme: crate::ui::Theme) -> Self {
        if theme.light { Self::Light } else { Self::Dark }
    }

    pub(crate) fn colour(self) -> Rgb {
        self.pick(0x161922, 0xffffff)
    }

    pub(crate) fn inks(self, cell: &Cell) -> Inks {
        let text = self.rgb(cell.fg).unwrap_or(self.pick(0xdde1ea, 0x1b1e27));
        let fill = self.rgb(cell.bg).unwrap_or(self.colour());
        let bold = cell.modifier.contains(Modifier::BOLD);
        if cell.modifier.contains(Modifier::REVERSED) {
            Inks { text: fill, fill: text, bold }
        } else {
            Inks { text, fill, bold }
        }
    }

    fn pick(self, on_dark: u32, on_light: u32) -> Rgb {
        let [_, rgb @ ..] = if self == Self::Dark { on_dark } else { on_light }.to_be_bytes();
        rgb
    }

    fn rgb(self, colour: Color) -> Option<Rgb> {
        Some(match colour {
            Color::Reset | Color::Indexed(..16) => return None,
            Color::Rgb(red, green, blue) => [red, green, blue],
            Color::Indexed(grey @ 232..) => [8 + 10 * (grey - 232); 3],
            Color::Indexed(cube) => [36, 6, 1]
                .map(|place| (cube - 16) / place % 6)
                .map(|level| if level == 0 { 0 } else { 55 + 40 * level }),
            Color::Black => [0; 3],
            Color::DarkGray => self.pick(0x596178, 0x8b92a3),
            Color::Gray => [0xc8; 3],
            Color::White => [0xff; 3],
            Color::Red => self.pick(0xf0525f, 0xc4182b),
            Color::Green => self.pick(0x43b877, 0x1d8a4b),
            Color::Yellow => [0xc9, 0xa2, 0x27],
            Color::Blue => self.pick(0x4a7fe0, 0x2458c4),
            Color::Magenta => self.pick(0xc76fdd, 0x9a2bb5),
            Color::Cyan => self.pick(0x3cc8dc, 0x0b8598),
            Color::LightRed => [0xff, 0x7a, 0x66],
            Color::LightGreen => [0x6f, 0xe3, 0x9c],
            Color::LightYellow => [0xff, 0xe0, 0x5c],
            Color::LightBlue => [0x6c, 0xb0, 0xff],
            Color::LightMagenta => [0xee, 0x9c, 0xfa],
            Color::LightCyan => [0x7d, 0xe8, 0xf5],
        })
    }
}

pub(super) fn hex([red, green, blue]: Rgb) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}
