//! How a scene's cells are laid out in pixels.

use crate::reference::case::Position;
use crate::scene::Scene;
use std::io::{Error, Result};

/// The route takes a quarter of a cell, and needs a whole pixel.
const SMALLEST_CELL: usize = 4;
const LARGEST_CELL: usize = 32;
/// The cells of a thin board are stretched until it is this thick.
const THINNEST_BOARD: usize = 24;
const SMALLEST_TYPE: f64 = 8.0;
/// Type fits a cell if its size is this many times the room for one digit.
const SIZE_PER_DIGIT: f64 = 1.3;
const MOST_DISTANCES: usize = 2500;

pub struct Layout<'a> {
    pub scene: &'a Scene,
    pub panels_across: usize,
    /// Width and height.
    pub cell: (f64, f64),
    /// `None` where numbers would be too small to read.
    pub type_size: Option<f64>,
    pub shows_distances: bool,
}

impl Layout<'_> {
    pub fn new(scene: &Scene, shows_distances: bool) -> Result<Layout<'_>> {
        let (rows, cols) = (scene.rows, scene.cols);
        if shows_distances && rows * cols > MOST_DISTANCES {
            let limit = format!("--distances has room for {MOST_DISTANCES} cells");
            return Err(Error::other(format!("this case is {rows} x {cols}, and {limit}")));
        }
        let (long, short) = (rows.max(cols), rows.min(cols));
        // Thin boards lie side by side along their long edges, which gives their cells more room.
        let (panels_across, room) = match long >= 3 * short && long > 11 {
            true => (if cols == long { 1 } else { 4 }, 900),
            false => (2, 420),
        };
        let expansions = scene.panels.iter().flat_map(|panel| &panel.trace.expansions);
        let distances = expansions.map(|expansion| expansion.cost).filter(|_| shows_distances);
        let digits =
            scene.costs().map(|(_, cost)| cost).chain(distances).max().map(|n| n.to_string().len());
        let legible = digits.filter(|_| shows_distances).map_or(0, |digits| 8 * digits.max(2) + 4);
        let side = (room / long).clamp(SMALLEST_CELL, LARGEST_CELL).max(legible);
        let fitting =
            |digits| (side as f64 * (SIZE_PER_DIGIT / digits as f64).min(0.6)).min(14.0).floor();
        let type_size = digits.map(fitting).filter(|&size| size >= SMALLEST_TYPE);
        let stretched = |count: usize| side.max(THINNEST_BOARD / count) as f64;
        let cell = (stretched(cols), stretched(rows));
        Ok(Layout { scene, panels_across, cell, type_size, shows_distances })
    }

    pub fn size(&self) -> (f64, f64) {
        (self.scene.cols as f64 * self.cell.0, self.scene.rows as f64 * self.cell.1)
    }

    /// The shorter side of a cell.
    pub fn side(&self) -> f64 {
        self.cell.0.min(self.cell.1)
    }

    pub fn centre(&self, (row, col): Position) -> (f64, f64) {
        ((col as f64 + 0.5) * self.cell.0, (row as f64 + 0.5) * self.cell.1)
    }

    /// Cells, each as a stroke through it, by relative moves and in runs along the rows. That takes
    /// a third of the bytes that outlines would.
    pub fn paint(&self, paint: &str, mut cells: Vec<Position>) -> String {
        cells.sort_unstable();
        cells.dedup();
        let mut runs: Vec<(Position, usize)> = Vec::new();
        for (row, col) in cells {
            match runs.last_mut() {
                Some((first, length)) if *first == (row, col.wrapping_sub(*length)) => *length += 1,
                _ => runs.push(((row, col), 1)),
            }
        }
        let mut d = String::new();
        let mut pen = (0.0, 0.0);
        for ((row, col), length) in runs {
            let (x, y) = (col as f64 * self.cell.0, self.centre((row, col)).1);
            let width = length as f64 * self.cell.0;
            d += &format!("m{} {}h{width}", x - pen.0, y - pen.1).replace(" -", "-");
            pen = (x + width, y);
        }
        match d.is_empty() {
            true => d,
            false => {
                format!("<path stroke=\"{paint}\" stroke-width=\"{}\" d=\"{d}\"/>\n", self.cell.1)
            }
        }
    }
}
