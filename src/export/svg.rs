//! One frame as SVG. Boxes and blocks are shapes, and each word has a place of its own, so the picture holds in any font.
//! The words stay text, to be searched and copied.

use ratatui::buffer::Buffer;

use super::colours::{Inks, Paper, Rgb};
use super::shapes::{Shape, shape};
use super::{Glyph, HEIGHT, WIDTH, escaped, glyphs};

const BASELINE: u16 = 14;

impl Glyph<'_> {
    fn shape(&self) -> Option<Shape> {
        shape(self.cell.symbol().chars().next()?)
    }
}

/// A square for each.
fn dots(bits: u8) -> String {
    const PLACES: [[f32; 2]; 8] = [[0., 0.], [0., 1.], [0., 2.], [1., 0.], [1., 1.], [1., 2.], [0., 3.], [1., 3.]];
    let set = PLACES.iter().enumerate().filter(|(bit, _)| bits >> bit & 1 == 1);
    set.map(|(_, [x, y])| format!("M{} {}h3v3h-3z", 0.75 + 4.5 * x, 0.75 + 4.5 * y)).collect()
}

fn words(run: &[Glyph<'_>]) -> String {
    escaped(&run.iter().map(|glyph| glyph.cell.symbol()).collect::<String>())
}

/// The left edge and the width of `run`, in pixels.
fn extent(run: &[Glyph<'_>]) -> [u16; 2] {
    [run[0].x * WIDTH, run.iter().map(|glyph| glyph.width * WIDTH).sum()]
}

pub(crate) fn svg(frame: &Buffer, paper: Paper) -> String {
    let (width, height) = (frame.area.width * WIDTH, frame.area.height * HEIGHT);
    let [mut bands, mut outlines, mut texts] = [const { String::new() }; 3];
    for row in 0..frame.area.height {
        let (y, glyphs) = (row * HEIGHT, glyphs(frame, row).collect::<Vec<Glyph<'_>>>());
        for run in glyphs.chunk_by(|a, b| (paper.inks(a.cell), a.shape()) == (paper.inks(b.cell), b.shape())) {
            let (inks, [x, span]) = (paper.inks(run[0].cell), extent(run));
            let band = |top: f32, height: f32, fill: Rgb, opacity: f32| {
                let (y, fill) = (f32::from(y) + top, hex(fill));
                let opacity = if opacity < 1.0 { format!(r#" opacity="{opacity}""#) } else { String::new() };
                format!(r#"<rect x="{x}" y="{y}" width="{span}" height="{height}" fill="{fill}"{opacity}/>"#) + "\n"
            };
            let outline = |path: &str, paint: &str| -> String {
                let (ink, places) = (hex(inks.text), (x..x + span).step_by(WIDTH.into()));
                places
                    .map(|x| format!(r#"<path transform="translate({x} {y})" d="{path}" {paint}="{ink}"/>"#) + "\n")
                    .collect()
            };
            bands.extend((inks.fill != paper.colour()).then(|| band(0.0, HEIGHT.into(), inks.fill, 1.0)));
            match run[0].shape() {
                Some(Shape::Band { top, height, opacity }) => bands += &band(top, height, inks.text, opacity),
                Some(Shape::Filled(path)) => outlines += &outline(path, "fill"),
                Some(Shape::Stroked(path)) => outlines += &outline(path, "stroke"),
                Some(Shape::Dots(bits)) => outlines += &outline(&dots(bits), "fill"),
                None => texts.extend(text(run, y, inks)),
            }
        }
    }
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}">
<rect width="{width}" height="{height}" fill="{}"/>
<g shape-rendering="crispEdges">
{bands}</g>
<g fill="none">
{outlines}</g>
<g font-family="'DejaVu Sans Mono', Menlo, Consolas, monospace" font-size="15">
{texts}</g>
</svg>
"#,
        hex(paper.colour())
    )
}

fn text(run: &[Glyph<'_>], y: u16, inks: Inks) -> Option<String> {
    let is_plain = |glyph: &Glyph<'_>| matches!(glyph.cell.symbol().as_bytes(), [b'!'..=b'~']);
    let is_ideograph = |glyph: &Glyph<'_>| glyph.width == 2 && glyph.cell.symbol().starts_with(char::is_alphabetic);
    // Any other symbol may come from a font of another width, so it stands alone.
    let pieces = run.chunk_by(|a, b| is_plain(a) && is_plain(b) || is_ideograph(a) && is_ideograph(b));
    let placed = |piece: &[Glyph<'_>]| match (words(piece), extent(piece)) {
        (space, _) if space == " " => space,
        (word, [x, _]) if is_ideograph(&piece[0]) => {
            format!(r#"<tspan x="{}" font-size="16" letter-spacing="2">{word}</tspan>"#, x + 1)
        }
        (word, [x, span]) if piece.len() > 1 => format!(r#"<tspan x="{x}" textLength="{span}">{word}</tspan>"#),
        (symbol, [x, _]) => format!(r#"<tspan x="{x}">{symbol}</tspan>"#),
    };
    let (whole, spans) = (words(run), pieces.map(placed).collect::<String>());
    let (y, fill, weight) = (y + BASELINE, hex(inks.text), if inks.bold { r#" font-weight="bold""# } else { "" });
    let element =
        format!(r#"<text y="{y}" fill="{fill}"{weight} aria-label="{}">{}</text>"#, whole.trim(), spans.trim());
    (!whole.trim().is_empty()).then(|| element + "\n")
}

fn hex([red, green, blue]: Rgb) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}
