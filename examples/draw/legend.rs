//! The key to the marks that a picture uses.

use crate::clock::Clock;
use crate::layout::Layout;
use crate::marks::{self, AGAIN, FROM_START, FROM_TARGET, HATCH, LINES, OUTSIDE, WALL};
use crate::numbers::{DISTANCE, OWN_COST};
use crate::scene::Ground;

pub const SWATCH: f64 = 14.0;
/// A generous width for a character, as SVG cannot measure text.
const CHARACTER: f64 = 7.2;

pub struct Key {
    pub svg: String,
    pub width: f64,
}

/// `mark` is as wide as `swatches` of them.
fn key(mark: String, swatches: f64, label: &str) -> Key {
    let x = swatches * SWATCH + 6.0;
    let width = x + (label.len() as f64 * CHARACTER).ceil();
    Key { svg: format!(r#"{mark}<text x="{x}" y="12">{label}</text>"#), width }
}

fn swatches(fills: &[&str]) -> String {
    let swatch = |(index, fill)| {
        let x = index as f64 * SWATCH;
        format!(
            r#"<rect x="{x}" width="{SWATCH}" height="{SWATCH}" fill="{fill}" stroke="{LINES}" stroke-width=".5"/>"#
        )
    };
    fills.iter().enumerate().map(swatch).collect()
}

pub fn keys(layout: &Layout, clock: &Clock, shows_dots: bool) -> Vec<Key> {
    let scene = layout.scene;
    let middle = (SWATCH / 2.0, SWATCH / 2.0);
    let shades = FROM_START.len() as f64;
    let mut keys = vec![
        key(marks::start(middle, 6.0), 1.0, "start"),
        key(marks::target(middle, 6.0), 1.0, "target"),
        key(marks::route(&[(0.0, middle.1), (2.0 * SWATCH, middle.1)], 32.0), 2.0, "route"),
        key(swatches(&["#fff"]), 1.0, "not reached"),
        key(marks::frontier_box((SWATCH, SWATCH)), 1.0, "frontier: reached, not expanded"),
    ];
    if scene.is_knight {
        let hatched = swatches(&FROM_TARGET) + &swatches(&FROM_TARGET.map(|_| HATCH));
        keys.extend([
            key(swatches(&FROM_START), shades, "expanded from the start, first to last"),
            key(hatched, shades, "expanded from the target"),
            key(marks::meeting(middle, 5.0), 1.0, "where the sides met"),
            key(swatches(&[OUTSIDE]), 1.0, "outside the corridor"),
        ]);
    } else {
        keys.push(key(swatches(&FROM_START), shades, "expanded, first to last"));
    }
    if scene.panels[0].ground.contains(&Ground::Wall) {
        keys.push(key(swatches(&[WALL]), 1.0, "wall"));
    }
    if shows_dots {
        let dot = |size: f64| marks::dots(&[(10.0 * size, middle.1)], 3.0 * size);
        keys.push(key([1.0, 2.0, 3.0].map(dot).concat(), 2.5, "costlier cells"));
    }
    if layout.shows_distances {
        let digit =
            |style, label| key(format!(r#"<text x="3" y="12" {style}>7</text>"#), 1.0, label);
        keys.extend(match scene.is_knight {
            true => vec![digit(DISTANCE, "moves from that side's end")],
            false => {
                vec![digit(DISTANCE, "cost from the start"), digit(OWN_COST, "the cell's own cost")]
            }
        });
    }
    if clock.is_playing() && !scene.is_knight {
        let Key { svg, width } = key(swatches(&[AGAIN]), 1.0, "expanded again");
        keys.push(Key { svg: clock.between(0, clock.pause(), &svg), width });
    }
    keys
}
