//! What is written in the cells: costs as numbers or as dots, and distances.

use crate::clock::Clock;
use crate::layout::Layout;
use crate::marks;
use crate::reference::case::Position;
use crate::scene::Panel;
use std::collections::BTreeMap;

/// Dots come in this many sizes, counting none at all for the cheapest cells.
const DOT_SIZES: usize = 4;
pub const DISTANCE: &str = r#"font-weight="bold""#;
pub const OWN_COST: &str = r##"fill="#6e7781" font-style="italic""##;

/// Where numbers do not fit, dots grow with a cost's rank among the distinct costs, so that one
/// outlier hides nothing. Empty where there is nothing for them to tell.
pub fn dots(layout: &Layout) -> String {
    let mut distinct: Vec<u64> = layout.scene.costs().map(|(_, cost)| cost).collect();
    distinct.sort_unstable();
    distinct.dedup();
    if layout.type_size.is_some() || distinct.len() < 2 {
        return String::new();
    }
    let mut by_size = vec![Vec::new(); DOT_SIZES];
    for (at, cost) in layout.scene.costs() {
        let rank = distinct.partition_point(|&other| other < cost);
        let top = distinct.len() - 1;
        by_size[(rank * (DOT_SIZES - 1) + top / 2) / top].push(layout.centre(at));
    }
    let path = |size: usize| marks::dots(&by_size[size], layout.side() * (size + 1) as f64 / 6.0);
    (1..DOT_SIZES).map(path).collect()
}

pub fn numbers(layout: &Layout, panel: &Panel, clock: &Clock) -> String {
    let Some(size) = layout.type_size else { return String::new() };
    let text = |at, number: u64, style: &str| {
        let (x, y) = layout.centre(at);
        format!(r#"<text x="{x}" y="{:.1}"{style}>{number}</text>"#, y + size * 0.36)
    };
    // What each cell says, from which frame on. The BFS may correct a distance.
    let mut histories: BTreeMap<Position, Vec<(usize, String)>> = BTreeMap::new();
    let own_style = if layout.shows_distances { format!(" {OWN_COST}") } else { String::new() };
    for (at, cost) in layout.scene.costs() {
        histories.insert(at, vec![(0, text(at, cost, &own_style))]);
    }
    for (count, expansion) in (1..).zip(&panel.trace.expansions).filter(|_| layout.shows_distances)
    {
        let distance = text(expansion.position, expansion.cost, &format!(" {DISTANCE}"));
        histories.entry(expansion.position).or_default().push((clock.frame(count), distance));
    }
    let mut svg = String::new();
    for history in histories.values() {
        for (index, (frame, text)) in history.iter().enumerate() {
            svg += &match history.get(index + 1) {
                Some((next, _)) => clock.between(*frame, *next, text),
                None => clock.from(*frame, text),
            };
        }
    }
    let halo = r##"stroke="#fff" stroke-width="3" stroke-linejoin="round" paint-order="stroke""##;
    format!(r#"<g font-size="{size}" text-anchor="middle" {halo}>{svg}</g>"#) + "\n"
}
