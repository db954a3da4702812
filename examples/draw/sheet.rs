//! The whole picture: the panels with their captions, and one legend. It lies on its own white
//! card, so it reads the same on light and dark pages. No text from the input goes into it.

use crate::clock::Clock;
use crate::layout::Layout;
use crate::legend::{self, SWATCH};
use crate::marks::{self, INK};
use crate::{numbers, panel};

const GAP: f64 = 24.0;
const CAPTION_WIDTH: f64 = 270.0;
const CAPTION_HEIGHT: f64 = 48.0;
const LEGEND_LINE: f64 = 26.0;

pub fn draw(layout: &Layout, clock: &Clock) -> String {
    let scene = layout.scene;
    let across = layout.panels_across;
    let dots = numbers::dots(layout);
    let pitch = (layout.size().0.max(CAPTION_WIDTH) + GAP, layout.size().1 + CAPTION_HEIGHT + GAP);
    let mut body = String::new();
    for (index, panel) in scene.panels.iter().enumerate() {
        let (x, y) = ((index % across) as f64 * pitch.0, (index / across) as f64 * pitch.1);
        body += &moved((GAP + x, GAP + y), &panel::caption(layout, panel, clock));
        body += &moved((GAP + x, GAP + y + CAPTION_HEIGHT), &panel::board(layout, panel, clock));
    }
    let width = GAP + across as f64 * pitch.0;
    let (mut x, mut y) = (GAP, GAP + (scene.panels.len() / across) as f64 * pitch.1);
    for key in legend::keys(layout, clock, !dots.is_empty()) {
        if x + key.width + GAP > width && x > GAP {
            (x, y) = (GAP, y + LEGEND_LINE);
        }
        body += &moved((x, y), &key.svg);
        x += key.width + GAP;
    }
    let height = y + SWATCH + GAP;
    let rows = scene.rows;
    let cols = scene.cols;
    let style = clock.style();
    let patterns = marks::patterns(layout.cell);
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="sans-serif" font-size="13" fill="{INK}">
<title>What each search explores on a board of {rows} by {cols}</title>
{style}<defs>
{patterns}<g id="dots">{dots}</g>
</defs>
<rect width="{width}" height="{height}" rx="8" fill="#fff"/>
{body}</svg>
"##
    )
}

fn moved((x, y): (f64, f64), content: &str) -> String {
    format!("<g transform=\"translate({x} {y})\">\n{}\n</g>\n", content.trim_end())
}
