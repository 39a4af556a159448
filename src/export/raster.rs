//! SVG as pixels, for PNG and GIF.

use std::sync::{Arc, OnceLock};

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::fontdb::{Database, Family, ID, Query};
use resvg::usvg::{FontResolver, Options, Tree};
use unicode_width::UnicodeWidthChar;

use crate::words::t;

/// A PNG is at least so wide, which is enough for a slide.
const LEAST_PNG_WIDTH: f32 = 1280.0;
/// The usual fonts for Simplified Chinese on Linux, macOS and Windows. Any other might be one for Japanese.
const CHINESE_FONTS: [&str; 6] = [
    "Noto Sans CJK SC",
    "Source Han Sans SC",
    "PingFang SC",
    "Hiragino Sans GB",
    "Microsoft YaHei",
    "WenQuanYi Micro Hei",
];

#[derive(Debug, thiserror::Error)]
pub(crate) enum RasterError {
    #[error("{}", t!("no-font", character = .0))]
    NoFont(char),
    #[error(transparent)]
    Svg(#[from] resvg::usvg::Error),
    #[error(transparent)]
    Png(#[from] image::ImageError),
    #[error(transparent)]
    Gif(#[from] gif::EncodingError),
}

/// Keeps its fonts from picture to picture.
pub(crate) struct Rasterizer {
    options: Options<'static>,
    /// The first character that no font has.
    missing: Arc<OnceLock<char>>,
}

impl Rasterizer {
    pub(crate) fn new() -> Self {
        Self::with_more_fonts(Database::load_system_fonts)
    }

    /// `load` is called only once a character is met that our own font lacks.
    fn with_more_fonts(load: fn(&mut Database)) -> Self {
        let (mut options, missing) = (Options::default(), Arc::new(OnceLock::new()));
        for face in [dejavu::sans_mono::regular(), dejavu::sans_mono::bold()] {
            options.fontdb_mut().load_font_data(face.to_vec());
        }
        let (own_faces, noted) = (options.fontdb.len(), Arc::clone(&missing));
        let any_font = FontResolver::default_fallback_selector();
        options.font_resolver.select_fallback = Box::new(move |character, tried, fonts| {
            if fonts.len() == own_faces && any_font(character, tried, fonts).is_none() {
                load(Arc::make_mut(fonts));
            }
            let found = chinese_font(character, tried, fonts).or_else(|| any_font(character, tried, fonts));
            if found.is_none() {
                noted.get_or_init(|| character);
            }
            found
        });
        Self { options, missing }
    }

    fn parse(&mut self, svg: &str) -> Result<Tree, RasterError> {
        let tree = Tree::from_str(svg, &self.options)?;
        self.options.fontdb = Arc::clone(tree.fontdb());
        self.missing.get().map_or(Ok(tree), |&character| Err(RasterError::NoFont(character)))
    }

    pub(super) fn pixels(&mut self, svg: &str) -> Result<Pixmap, RasterError> {
        render(&self.parse(svg)?, 1.0)
    }

    pub(crate) fn png(&mut self, svg: &str) -> Result<Vec<u8>, RasterError> {
        let tree = self.parse(svg)?;
        // A power of two keeps the halves of a character on whole pixels.
        let scale = ((LEAST_PNG_WIDTH / tree.size().width()).ceil() as u32).next_power_of_two();
        let pixmap = render(&tree, scale as f32)?;
        let opaque: Vec<u8> = pixmap.pixels().iter().flat_map(|own| [own.red(), own.green(), own.blue()]).collect();
        let mut file = std::io::Cursor::new(Vec::new());
        let (width, height) = (pixmap.width(), pixmap.height());
        image::write_buffer_with_format(
            &mut file,
            &opaque,
            width,
            height,
            image::ColorType::Rgb8,
            image::ImageFormat::Png,
        )?;
        Ok(file.into_inner())
    }
}

/// One of the usual Chinese fonts, for a wide character. It has the weight of the first font that was `tried`.
fn chinese_font(character: char, tried: &[ID], fonts: &Database) -> Option<ID> {
    let (families, weight) = (CHINESE_FONTS.map(Family::Name), fonts.face(*tried.first()?)?.weight);
    let font = fonts.query(&Query { families: &families, weight, ..Query::default() })?;
    (character.width() == Some(2) && !tried.contains(&font)).then_some(font)
}

fn render(tree: &Tree, scale: f32) -> Result<Pixmap, RasterError> {
    let [width, height] = [tree.size().width(), tree.size().height()].map(|side| (side * scale) as u32);
    let mut pixmap = Pixmap::new(width, height).ok_or(resvg::usvg::Error::InvalidSize)?;
    resvg::render(tree, Transform::from_scale(scale, scale), &mut pixmap.as_mut());
    Ok(pixmap)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::export::svg::STYLE;

    fn ink_of(text: &str) -> Result<usize, RasterError> {
        let svg = format!(
            "<svg xmlns='http://www.w3.org/2000/svg' width='300' height='40' {STYLE}>\
             <text y='15'>{text}</text><text y='35' font-weight='bold'>{text}</text></svg>"
        );
        let pixmap = Rasterizer::with_more_fonts(|_| {}).pixels(&svg)?;
        Ok(pixmap.pixels().iter().filter(|pixel| pixel.alpha() > 0).count())
    }

    #[test]
    fn our_own_signs_need_no_font_of_the_system_and_chinese_names_its_need() {
        assert!(ink_of("Timișoara ∞ − × ≈ ≠ √ ✓ ✗ · • … → ♛ ◎").unwrap() > 500);
        assert!(ink_of("a 起点").unwrap_err().to_string().contains("has the character `起`"));
    }
}
