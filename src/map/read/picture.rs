//! PNG and PGM pictures: a pixel is a cell.

use std::collections::HashMap;
use std::io::Cursor;

use image::{ImageFormat, ImageReader, Rgba};

use super::cause::Cause;
use super::sheet::{Form, Opening, Sheet};
use super::{Choice, Doubt, ReadError, ReadOptions};
use crate::map::{Legend, MAX_SIDE, Meaning, Size, Symbol, SymbolId};

/// A pixel is light if it is lighter than this, or more transparent than not.
const LIGHTEST_DARK: u32 = 205;
const HALF_OPAQUE: u8 = 128;
/// A colour whose channels are no further apart is a grey, and a grey no further from white is white.
const GREY_SPREAD: u8 = 6;
/// A picture with more colours is not offered one by one.
pub(super) const MOST_COLOURS: usize = 64;

type Colour = [u8; 3];

pub(super) fn format(bytes: &[u8]) -> Option<ImageFormat> {
    match bytes {
        [0x89, b'P', b'N', b'G', ..] => Some(ImageFormat::Png),
        // A row of a map could begin `P2` too, but no size would follow it.
        [b'P', b'2' | b'5', rest @ ..]
            if rest.first().is_some_and(|&next| next.is_ascii_whitespace() || next == b'#') =>
        {
            let lines = rest[..rest.len().min(1 << 16)].split(|&byte| byte == b'\n' || byte == b'\r');
            let uncommented = lines.filter_map(|line| line.split(|&byte| byte == b'#').next());
            let words =
                uncommented.flat_map(|line| line.split(u8::is_ascii_whitespace)).filter(|word| !word.is_empty());
            (words.take(3).filter(|word| word.iter().all(u8::is_ascii_digit)).count() == 3).then_some(ImageFormat::Pnm)
        }
        _ => None,
    }
}

pub(super) fn by_lightness() -> Legend {
    Legend::of([(Symbol::DARK, Meaning::Wall), (Symbol::LIGHT, Meaning::Floor)])
}

fn colour(&Rgba([red, green, blue, alpha]): &Rgba<u8>) -> Colour {
    if alpha < HALF_OPAQUE { [u8::MAX; 3] } else { [red, green, blue] }
}

fn is_grey(colour: Colour) -> bool {
    colour.iter().all(|channel| colour.iter().all(|other| channel.abs_diff(*other) <= GREY_SPREAD))
}

fn is_white(colour: Colour) -> bool {
    colour.iter().all(|&channel| channel >= u8::MAX - GREY_SPREAD)
}

pub(super) fn cut(bytes: &[u8], format: ImageFormat, options: &ReadOptions) -> Result<Sheet, ReadError> {
    let reader = || ImageReader::with_format(Cursor::new(bytes), format);
    let unreadable = |error: image::ImageError| ReadError::from(Cause::BadPicture(error.to_string()));
    let (cols, rows) = reader().into_dimensions().map_err(unreadable)?;
    if ![rows, cols].iter().all(|&side| (1..=MAX_SIDE).contains(&(side as usize))) {
        return Err(Cause::PictureSize { cols, rows }.into());
    }
    let pixels = reader().decode().map_err(unreadable)?.into_rgba8();
    let mut inks = pixels.pixels().map(colour).filter(|&colour| !is_white(colour));
    let has_one_ink = inks.next().is_none_or(|first| inks.all(|other| other == first));
    let shade = |colour: Colour| {
        let lightness =
            (2126 * u32::from(colour[0]) + 7152 * u32::from(colour[1]) + 722 * u32::from(colour[2])) / 10_000;
        if is_white(colour) || !has_one_ink && lightness > LIGHTEST_DARK { Symbol::LIGHT } else { Symbol::DARK }
    };
    let is_plain = has_one_ink || pixels.pixels().map(colour).all(is_grey);
    let legend = options.legend.clone().or(is_plain.then(by_lightness));
    let names = |symbol: Symbol| legend.as_ref().is_some_and(|legend| legend.meaning(symbol).is_some());
    let is_by_shade = names(Symbol::LIGHT) || names(Symbol::DARK);

    let mut sheet = Sheet { form: Form::Picture, cells: Vec::with_capacity(pixels.len() / 4), ..Sheet::default() };
    let (mut ids, mut last) = (HashMap::<Colour, SymbolId>::new(), None);
    for colour in pixels.pixels().map(colour) {
        let known = last.filter(|&(other, _)| other == colour).map(|(_, id)| id).or_else(|| ids.get(&colour).copied());
        let id = known.or_else(|| {
            let own = Symbol::colour(colour);
            let id = sheet.symbols.id(if is_by_shade && !names(own) { shade(colour) } else { own })?;
            // A photograph has millions, and only its first are worth remembering.
            ids.extend((ids.len() < 1 << 16).then_some((colour, id)));
            Some(id).filter(|_| {
                sheet.symbols.all.len() <= MOST_COLOURS + legend.as_ref().map_or(0, |legend| legend.definitions().len())
            })
        });
        let choice = || Choice::Legend(by_lightness());
        let id = id.ok_or_else(|| ReadError::from(Cause::ManyColours).asking(Doubt::between([choice()], choice())))?;
        last = Some((colour, id));
        sheet.cells.push(id);
    }
    sheet.add_case(
        Size::new(rows as usize, cols as usize),
        Opening::OtherSize,
        Default::default(),
        &Default::default(),
    );
    Ok(sheet)
}
