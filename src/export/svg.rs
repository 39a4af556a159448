//! One frame as SVG. Boxes and blocks are shapes, and each word has a place of its own, so the picture holds in any font.
//! The words stay text, to be searched and copied.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use super::colours::{Inks, Paper, Rgb, hex};
use super::shapes::{Shape, shape};
use super::{Glyph, HEIGHT, WIDTH, escaped, figure, glyphs};
use crate::ui::Sheet;

const BASELINE: u16 = 14;

impl Glyph<'_> {
    fn shape(&self) -> Option<Shape> {
        shape(self.cell.symbol().chars().next()?)
    }
}

fn words(run: &[Glyph<'_>]) -> String {
    escaped(&run.iter().map(|glyph| glyph.cell.symbol()).collect::<String>())
}

/// The left edge, from the column `origin`, and the width of `run`, in pixels.
fn extent(run: &[Glyph<'_>], origin: u16) -> [u16; 2] {
    [(run[0].x - origin) * WIDTH, run.iter().map(|glyph| glyph.width * WIDTH).sum()]
}

/// A stretch of one row that has one background, such as a row of a tile. Its markup is the same wherever it stands.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Patch {
    pub at: Position,
    pub markup: String,
}

/// The styles that every patch inherits.
pub(super) const STYLE: &str =
    r#"font-family="'DejaVu Sans Mono', Menlo, Consolas, monospace" font-size="15" shape-rendering="crispEdges""#;

pub(crate) fn svg(sheet: &Sheet, paper: Paper) -> String {
    let frame = &sheet.characters;
    let (width, height, fill) = (frame.area.width * WIDTH, frame.area.height * HEIGHT, hex(paper.colour()));
    let placed = |Patch { at, markup }: Patch| {
        format!("<g transform=\"translate({} {})\">{markup}</g>\n", at.x * WIDTH, at.y * HEIGHT)
    };
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" {STYLE}>
<rect width="{width}" height="{height}" fill="{fill}"/>
{}{}
</svg>
"#,
        patches(frame, paper).into_iter().map(placed).collect::<String>(),
        figures(sheet, paper).join("\n")
    )
}

/// The elements of all the figures, from the back to the front.
pub(super) fn figures(sheet: &Sheet, paper: Paper) -> Vec<String> {
    let pixels = |area: Rect| {
        let [x0, x1] = [area.x, area.right()].map(|x| f64::from(x * WIDTH));
        kurbo::Rect::new(x0, f64::from(area.y * HEIGHT), x1, f64::from(area.bottom() * HEIGHT))
    };
    sheet.figures.iter().flat_map(|(area, own)| figure::elements(own, pixels(*area), paper)).collect()
}

pub(super) fn patches(frame: &Buffer, paper: Paper) -> Vec<Patch> {
    let fill = |glyph: &Glyph<'_>| paper.inks(glyph.cell).fill;
    let is_blank = |glyph: &Glyph<'_>| fill(glyph) == paper.colour() && glyph.cell.symbol() == " ";
    let mut patches = Vec::new();
    for y in 0..frame.area.height {
        let glyphs: Vec<Glyph<'_>> = glyphs(frame, y).collect();
        let stretches = glyphs.chunk_by(|a, b| fill(a) == fill(b) && !(is_blank(a) && is_blank(b)));
        let drawn = stretches.filter(|stretch| !stretch.iter().all(is_blank));
        patches
            .extend(drawn.map(|stretch| Patch { at: Position::new(stretch[0].x, y), markup: markup(stretch, paper) }));
    }
    patches
}

fn markup(stretch: &[Glyph<'_>], paper: Paper) -> String {
    let band = |[x, span]: [u16; 2], top: f32, height: f32, fill: Rgb, opacity: f32| {
        let opacity = if opacity < 1.0 { format!(" opacity='{opacity}'") } else { String::new() };
        format!("<path d='M{x} {top}h{span}v{height}H{x}' fill='{}'{opacity}/>", hex(fill))
    };
    let (origin, fill) = (stretch[0].x, paper.inks(stretch[0].cell).fill);
    let mut markup = String::new();
    markup.extend((fill != paper.colour()).then(|| band(extent(stretch, origin), 0.0, HEIGHT.into(), fill, 1.0)));
    for run in stretch.chunk_by(|a, b| (paper.inks(a.cell), a.shape()) == (paper.inks(b.cell), b.shape())) {
        let (inks, [x, span]) = (paper.inks(run[0].cell), extent(run, origin));
        let outline = |path: &str, paint: &str| {
            let ink = hex(inks.text);
            let each =
                (x..x + span).step_by(WIDTH.into()).map(|x| format!("<path transform='translate({x})' d='{path}'/>"));
            format!("<g {paint}='{ink}' shape-rendering='auto'>{}</g>", each.collect::<String>())
        };
        match run[0].shape() {
            Some(Shape::Band { top, height, opacity }) => markup += &band([x, span], top, height, inks.text, opacity),
            Some(Shape::Filled(path)) => markup += &outline(path, "fill"),
            Some(Shape::Stroked(path)) => markup += &outline(path, "fill='none' stroke"),
            None => markup.extend(text(run, origin, inks)),
        }
    }
    markup
}

fn text(run: &[Glyph<'_>], origin: u16, inks: Inks) -> Option<String> {
    let is_plain = |glyph: &Glyph<'_>| matches!(glyph.cell.symbol().as_bytes(), [b'!'..=b'~']);
    let is_ideograph = |glyph: &Glyph<'_>| glyph.width == 2 && glyph.cell.symbol().starts_with(char::is_alphabetic);
    // Any other symbol may come from a font of another width, so it stands alone.
    let pieces = run.chunk_by(|a, b| is_plain(a) && is_plain(b) || is_ideograph(a) && is_ideograph(b));
    let placed = |piece: &[Glyph<'_>]| match (words(piece), extent(piece, origin)) {
        (space, _) if space == " " => space,
        (word, [x, _]) if is_ideograph(&piece[0]) => {
            format!("<tspan x='{}' font-size='16' letter-spacing='2'>{word}</tspan>", x + 1)
        }
        (word, [x, span]) if piece.len() > 1 => format!("<tspan x='{x}' textLength='{span}'>{word}</tspan>"),
        (symbol, [x, _]) => format!("<tspan x='{x}'>{symbol}</tspan>"),
    };
    let (whole, spans) = (words(run), pieces.map(placed).collect::<String>());
    let (fill, weight, label) = (hex(inks.text), if inks.bold { " font-weight='bold'" } else { "" }, whole.trim());
    // Words that are placed one by one are read out as a whole.
    let named =
        if label.contains(' ') || !label.is_ascii() { format!(" aria-label=\"{label}\"") } else { String::new() };
    (!label.is_empty()).then(|| format!("<text y='{BASELINE}' fill='{fill}'{weight}{named}>{}</text>", spans.trim()))
}
