//! One search's panel, and the marks that it shares with the legend.
//!
//! Nothing rests on hue alone: order is lightness, the search from the target is hatched, closed
//! squares are stippled, and the start and target differ in shape.

use crate::reference::case::Position;
use crate::scene::{Ground, Panel, Scene};
use std::collections::BTreeMap;

pub const INK: &str = "#1b1f24";
pub const WALL: &str = "#30363d";
const ROUTE: &str = "#9e0b2b";
pub const LINES: &str = "#8c959f";
/// From the first cells expanded to the last.
pub const FROM_START: [&str; 6] =
    ["#3d85c9", "#5b9bd5", "#7ab0e0", "#96c2e8", "#b2d5f1", "#cce4f7"];
pub const FROM_TARGET: [&str; 6] =
    ["#d9730d", "#e68c2e", "#efa556", "#f5bd7f", "#f9cf9e", "#fce0bf"];
pub const HATCH: &str = "url(#hatch)";
pub const OUTSIDE: &str = "url(#stipple)";
pub const PATTERNS: &str = r##"
<pattern id="hatch" width="6" height="6" patternUnits="userSpaceOnUse" patternTransform="rotate(45)">
<path d="M3 0v6" stroke="#5c2e00" opacity=".55"/></pattern>
<pattern id="stipple" width="5" height="5" patternUnits="userSpaceOnUse">
<path d="M0 0h5v5H0z" fill="#eee"/><path d="M2 2h1v1H2z" fill="#777"/></pattern>
"##;

/// Dots come in this many sizes, counting none at all for the cheapest cells.
const DOT_SIZES: usize = 4;

pub fn start_mark((x, y): (f64, f64), radius: f64) -> String {
    cased(&format!(r#"circle cx="{x}" cy="{y}" r="{radius}""#), INK, 2.0)
}

pub fn target_mark((x, y): (f64, f64), radius: f64) -> String {
    let (left, top, side) = (x - radius, y - radius, 2.0 * radius);
    cased(&format!(r#"rect x="{left}" y="{top}" width="{side}" height="{side}""#), INK, 2.0)
}

pub fn route_line(points: &[(f64, f64)], width: f64) -> String {
    let points: Vec<String> = points.iter().map(|(x, y)| format!("{x},{y}")).collect();
    cased(
        &format!(r#"polyline points="{}" stroke-linejoin="round""#, points.join(" ")),
        ROUTE,
        width,
    )
}

/// A dark outline over a wider white one, which shows on any ground.
fn cased(shape: &str, colour: &str, width: f64) -> String {
    let stroke = |colour, width| {
        format!(r#"<{shape} fill="none" stroke="{colour}" stroke-width="{width}"/>"#)
    };
    stroke("#fff", width * 1.75) + &stroke(colour, width) + "\n"
}

/// How a scene's cells are laid out in pixels.
pub struct Board<'a> {
    pub scene: &'a Scene,
    pub cell: f64,
}

impl Board<'_> {
    pub fn size(&self) -> (f64, f64) {
        (self.scene.cols as f64 * self.cell, self.scene.rows as f64 * self.cell)
    }

    fn costs(&self) -> impl Iterator<Item = (usize, u64)> + '_ {
        self.scene.panels[0].ground.iter().enumerate().filter_map(|(index, ground)| match ground {
            Ground::Cost(cost) => Some((index, *cost)),
            _ => None,
        })
    }

    /// The size of type at which the longest cost fits in a cell, if that is large enough to read.
    fn font_size(&self) -> Option<f64> {
        let digits = self.costs().map(|(_, cost)| cost).max()?.to_string().len();
        let size = (self.cell * 1.3 / digits as f64).min(self.cell * 0.6).min(14.0).floor();
        (size >= 8.0).then_some(size)
    }

    pub fn shows_dots(&self) -> bool {
        let mut costs = self.costs().map(|(_, cost)| cost);
        let first = costs.next();
        self.font_size().is_none() && costs.any(|cost| Some(cost) != first)
    }

    pub fn draw(&self, panel: &Panel) -> String {
        let route: Vec<_> =
            panel.trace.route.iter().map(|&position| self.centre(position)).collect();
        let radius = (self.cell * 0.375).max(5.0);
        let mut svg = self.fills(panel);
        if self.shows_dots() {
            svg += &self.dots();
        }
        svg += &self.lines();
        if route.len() > 1 {
            svg += &route_line(&route, (self.cell / 4.0).clamp(1.5, 2.5));
        }
        if self.scene.is_knight && self.cell >= 8.0 {
            // Jumps in one direction run together, so show where each one lands.
            let landing =
                |(x, y): &_| format!(r#"<circle cx="{x}" cy="{y}" r="3" fill="{ROUTE}"/>"#);
            svg.extend(route.iter().map(landing));
        }
        svg += &start_mark(self.centre(self.scene.start), radius);
        svg += &target_mark(self.centre(self.scene.target), radius);
        svg + &self.font_size().map_or(String::new(), |size| self.numbers(size))
    }

    fn position(&self, index: usize) -> Position {
        (index / self.scene.cols, index % self.scene.cols)
    }

    fn centre(&self, (row, col): Position) -> (f64, f64) {
        ((col as f64 + 0.5) * self.cell, (row as f64 + 0.5) * self.cell)
    }

    fn fills(&self, panel: &Panel) -> String {
        let fill = |ground: &Ground| match ground {
            Ground::Wall => Some(WALL),
            Ground::OutsideCorridor => Some(OUTSIDE),
            _ => None,
        };
        let mut fills: Vec<_> = panel.ground.iter().map(fill).collect();
        let mut hatches = vec![None; fills.len()];
        let expansions = &panel.trace.expansions;
        // Last to first, so that a cell that is expanded again keeps its first shade.
        for (order, expansion) in expansions.iter().enumerate().rev() {
            let shades = if expansion.from_target { FROM_TARGET } else { FROM_START };
            let index = expansion.position.0 * self.scene.cols + expansion.position.1;
            fills[index] = Some(shades[order * shades.len() / expansions.len()]);
            hatches[index] = expansion.from_target.then_some(HATCH);
        }
        self.paint(&fills) + &self.paint(&hatches)
    }

    /// One path for each fill, of runs along the rows, which keeps a large board's file small.
    fn paint(&self, fills: &[Option<&str>]) -> String {
        let mut paths: BTreeMap<&str, String> = BTreeMap::new();
        for (row, fills) in fills.chunks(self.scene.cols).enumerate() {
            let (mut x, y, height) = (0.0, row as f64 * self.cell, self.cell);
            for run in fills.chunk_by(|a, b| a == b) {
                let width = run.len() as f64 * self.cell;
                if let Some(fill) = run[0] {
                    *paths.entry(fill).or_default() +=
                        &format!("M{x} {y}h{width}v{height}h-{width}z");
                }
                x += width;
            }
        }
        let path = |(fill, d)| {
            format!(r#"<path fill="{fill}" shape-rendering="crispEdges" d="{d}"/>"#) + "\n"
        };
        paths.into_iter().map(path).collect()
    }

    /// Cell borders where there is room for them, and otherwise the frame alone.
    fn lines(&self) -> String {
        let (width, height) = self.size();
        let mut inner = String::new();
        if self.cell >= 8.0 {
            inner.extend(
                (1..self.scene.rows).map(|row| format!("M0 {}h{width}", row as f64 * self.cell)),
            );
            inner.extend(
                (1..self.scene.cols).map(|col| format!("M{} 0v{height}", col as f64 * self.cell)),
            );
        }
        format!(
            r#"<path d="M0 0h{width}v{height}H0z{inner}" fill="none" stroke="{LINES}" stroke-width=".5"/>"#
        ) + "\n"
    }

    /// Dots grow with a cost's rank among the distinct costs, so that one outlier hides nothing.
    fn dots(&self) -> String {
        let mut distinct: Vec<u64> = self.costs().map(|(_, cost)| cost).collect();
        distinct.sort_unstable();
        distinct.dedup();
        let mut paths = [const { String::new() }; DOT_SIZES];
        for (index, cost) in self.costs() {
            let rank = distinct.partition_point(|&other| other < cost);
            let (x, y) = self.centre(self.position(index));
            let size = (rank * (DOT_SIZES - 1) + (distinct.len() - 1) / 2) / (distinct.len() - 1);
            paths[size] += &format!("M{x} {y}h0");
        }
        let path = |(size, d)| dots(d, self.cell * (size + 1) as f64 / 6.0);
        paths.iter().map(String::as_str).enumerate().skip(1).map(path).collect()
    }

    fn numbers(&self, size: f64) -> String {
        let number = |(index, cost)| {
            let (x, y) = self.centre(self.position(index));
            format!(r#"<text x="{x}" y="{:.1}">{cost}</text>"#, y + size * 0.36)
        };
        let numbers: String = self.costs().map(number).collect();
        let halo =
            r##"stroke="#fff" stroke-width="3" stroke-linejoin="round" paint-order="stroke""##;
        format!(r#"<g font-size="{size}" text-anchor="middle" {halo}>{numbers}</g>"#) + "\n"
    }
}

/// A dot for each `M x y h0` in `d`.
pub fn dots(d: &str, diameter: f64) -> String {
    format!(
        r#"<path d="{d}" stroke="{INK}" stroke-width="{diameter:.2}" stroke-linecap="round" opacity=".6"/>"#
    ) + "\n"
}
