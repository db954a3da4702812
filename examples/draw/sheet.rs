//! The whole picture: the panels with their captions, and one legend. It lies on its own white
//! card, so it reads the same on light and dark pages. No text from the input goes into it.

use crate::panel::{
    self, Board, FROM_START, FROM_TARGET, HATCH, INK, LINES, OUTSIDE, PATTERNS, WALL,
};
use crate::scene::{Ground, Panel, Scene};

const GAP: f64 = 24.0;
const CAPTION_WIDTH: f64 = 270.0;
const CAPTION_HEIGHT: f64 = 48.0;
const LEGEND_LINE: f64 = 26.0;
const SWATCH: f64 = 14.0;
/// A generous width for a character of the legend, as SVG cannot measure text.
const CHARACTER: f64 = 7.2;

pub fn draw(scene: &Scene) -> String {
    let (long, short) = (scene.rows.max(scene.cols), scene.rows.min(scene.cols));
    // Thin boards lie side by side along their long edges, which gives their cells more room.
    let (columns, room) = match long >= 3 * short && long > 11 {
        true => (if scene.cols == long { 1 } else { 4 }, 900),
        false => (2, 420),
    };
    let board = Board { scene, cell: (room / long).clamp(2, 32) as f64 };
    let pitch = (board.size().0.max(CAPTION_WIDTH) + GAP, board.size().1 + CAPTION_HEIGHT + GAP);

    let mut body = String::new();
    for (index, panel) in scene.panels.iter().enumerate() {
        let (x, y) = ((index % columns) as f64 * pitch.0, (index / columns) as f64 * pitch.1);
        body += &moved((GAP + x, GAP + y), &caption(scene, panel));
        body += &moved((GAP + x, GAP + y + CAPTION_HEIGHT), &board.draw(panel));
    }
    let width = GAP + columns as f64 * pitch.0;
    let (mut x, mut y) = (GAP, GAP + (scene.panels.len() / columns) as f64 * pitch.1);
    for Key { mark, mark_width, label } in legend(&board) {
        let key_width = mark_width + 6.0 + (label.len() as f64 * CHARACTER).ceil() + GAP;
        if x + key_width > width && x > GAP {
            (x, y) = (GAP, y + LEGEND_LINE);
        }
        body += &moved(
            (x, y),
            &format!(r#"{mark}<text x="{}" y="12">{label}</text>"#, mark_width + 6.0),
        );
        x += key_width;
    }
    let height = y + SWATCH + GAP;
    let (rows, cols) = (scene.rows, scene.cols);
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="sans-serif" font-size="13" fill="{INK}">
<title>What each search explores on a board of {rows} by {cols}</title>
<defs>{PATTERNS}</defs>
<rect width="{width}" height="{height}" rx="8" fill="#fff"/>
{body}</svg>
"##
    )
}

fn moved((x, y): (f64, f64), content: &str) -> String {
    format!("<g transform=\"translate({x} {y})\">\n{}\n</g>\n", content.trim_end())
}

fn counted(count: u64, thing: &str) -> String {
    format!("{count} {thing}{}", if count == 1 { "" } else { "s" })
}

fn caption(scene: &Scene, panel: &Panel) -> String {
    let answer = match panel.trace.answer {
        None => "no route".to_string(),
        Some(moves) if scene.is_knight => counted(moves, "move"),
        Some(cost) => format!("cost {cost}"),
    };
    let (title, expansions) =
        (&panel.title, counted(panel.trace.expansions.len() as u64, "expansion"));
    format!(
        r#"<text y="14" font-size="15" font-weight="bold">{title}</text><text y="34">{answer}, {expansions}</text>"#
    )
}

struct Key {
    mark: String,
    mark_width: f64,
    label: &'static str,
}

fn swatches(fills: &[&str], label: &'static str) -> Key {
    let swatch = |(index, fill)| {
        let x = index as f64 * SWATCH;
        format!(
            r#"<rect x="{x}" width="{SWATCH}" height="{SWATCH}" fill="{fill}" stroke="{LINES}" stroke-width=".5"/>"#
        )
    };
    Key {
        mark: fills.iter().enumerate().map(swatch).collect(),
        mark_width: fills.len() as f64 * SWATCH,
        label,
    }
}

fn legend(board: &Board) -> Vec<Key> {
    let middle = SWATCH / 2.0;
    let key = |mark, swatches: f64, label| Key { mark, mark_width: swatches * SWATCH, label };
    let mut keys = vec![
        key(panel::start_mark((middle, middle), 6.0), 1.0, "start"),
        key(panel::target_mark((middle, middle), 6.0), 1.0, "target"),
        key(panel::route_line(&[(0.0, middle), (2.0 * SWATCH, middle)], 2.5), 2.0, "route"),
        swatches(&["#fff"], "not expanded"),
    ];
    if board.scene.is_knight {
        let mut from_target = swatches(&FROM_TARGET, "expanded from the target");
        from_target.mark += &format!(
            r#"<rect width="{}" height="{SWATCH}" fill="{HATCH}"/>"#,
            from_target.mark_width
        );
        let from_start = swatches(&FROM_START, "expanded from the start, first to last");
        keys.extend([swatches(&[OUTSIDE], "outside the corridor"), from_start, from_target]);
    } else {
        keys.push(swatches(&FROM_START, "expanded, first to last"));
    }
    if board.scene.panels[0].ground.contains(&Ground::Wall) {
        keys.push(swatches(&[WALL], "wall"));
    }
    if board.shows_dots() {
        let dot =
            |size: u8| panel::dots(&format!("M{} {middle}h0", 10 * size), 3.0 * f64::from(size));
        keys.push(key([1, 2, 3].map(dot).concat(), 2.5, "dearer cells"));
    }
    keys
}
