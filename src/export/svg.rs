//! One frame as SVG. Its words stay text, so they can be searched, copied and translated.

use ratatui::buffer::Buffer;

use super::colours::{Paper, Rgb};
use super::{Glyph, glyphs};

const WIDTH: u32 = 9;
const HEIGHT: u32 = 18;

pub(crate) fn svg(frame: &Buffer, paper: Paper) -> String {
    let (width, height) = (u32::from(frame.area.width) * WIDTH, u32::from(frame.area.height) * HEIGHT);
    let (mut fills, mut texts) = (String::new(), String::new());
    for row in 0..frame.area.height {
        let y = u32::from(row) * HEIGHT;
        let glyphs: Vec<Glyph<'_>> = glyphs(frame, row).collect();
        let manner = |glyph: &Glyph<'_>| (paper.inks(glyph.cell), block(glyph), glyph.width);
        for run in glyphs.chunk_by(|a, b| manner(a) == manner(b)) {
            let (inks, x, span) = (
                paper.inks(run[0].cell),
                u32::from(run[0].x) * WIDTH,
                run.len() as u32 * u32::from(run[0].width) * WIDTH,
            );
            let rect = |(top, height): (u32, u32), fill: Rgb| {
                let y = y + top;
                format!(r#"<rect x="{x}" y="{y}" width="{span}" height="{height}" fill="{}"/>"#, hex(fill)) + "\n"
            };
            fills.extend((inks.fill != paper.colour()).then(|| rect((0, HEIGHT), inks.fill)));
            let words: String = run.iter().map(|glyph| glyph.cell.symbol()).collect();
            if let Some(block) = block(&run[0]) {
                fills += &rect(block, inks.text);
            } else if !words.trim().is_empty() {
                let weight = if inks.bold { r#" font-weight="bold""# } else { "" };
                let words = words.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
                texts += &format!(
                    r#"<text x="{x}" y="{}" textLength="{span}" fill="{}"{weight}>{words}</text>"#,
                    y + 14,
                    hex(inks.text)
                );
                texts.push('\n');
            }
        }
    }
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" xml:space="preserve">
<rect width="{width}" height="{height}" fill="{}"/>
<g shape-rendering="crispEdges">
{fills}</g>
<g font-family="'DejaVu Sans Mono', Menlo, Consolas, monospace" font-size="15" style="white-space:pre">
{texts}</g>
</svg>
"#,
        hex(paper.colour())
    )
}

/// The top and the height of a block character. Fonts leave seams between those, so they are drawn as shapes.
fn block(glyph: &Glyph<'_>) -> Option<(u32, u32)> {
    match glyph.cell.symbol().chars().next()? {
        '▀' => Some((0, HEIGHT / 2)),
        lower @ '▁'..='█' => {
            Some(HEIGHT * (u32::from(lower) - u32::from('▀')) / 8).map(|height| (HEIGHT - height, height))
        }
        _ => None,
    }
}

fn hex([red, green, blue]: Rgb) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}
