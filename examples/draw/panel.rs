//! One search's panel: its caption, and its board from the ground up.

use crate::clock::Clock;
use crate::layout::Layout;
use crate::marks::{
    self, AGAIN, FROM_START, FROM_TARGET, FRONTIER, HATCH, LINES, OUTSIDE, ROUTE, WALL,
};
use crate::numbers::numbers;
use crate::reference::case::Position;
use crate::scene::{Ground, Panel};
use std::collections::{BTreeMap, HashMap};

fn counted(count: u64, thing: &str) -> String {
    format!("{count} {thing}{}", if count == 1 { "" } else { "s" })
}

pub fn caption(layout: &Layout, panel: &Panel, clock: &Clock) -> String {
    let answer = match panel.trace.answer {
        None => "no route".to_string(),
        Some(moves) if layout.scene.is_knight => counted(moves, "move"),
        Some(cost) => format!("cost {cost}"),
    };
    let line = |state: &str, count: usize| {
        format!(r#"<text y="34">{state}, {}</text>"#, counted(count as u64, "expansion"))
    };
    let total = panel.trace.expansions.len();
    let running = |frame| clock.between(frame, frame + 1, &line("searching", clock.count(frame)));
    format!(r#"<text y="14" font-size="15" font-weight="bold">{}</text>"#, panel.title)
        + &(0..clock.frame(total)).map(running).collect::<String>()
        + &clock.from(clock.frame(total), &line(&answer, total))
}

pub fn board(layout: &Layout, panel: &Panel, clock: &Clock) -> String {
    let scene = layout.scene;
    let radius = (layout.side() * 0.375).max(5.0);
    let end = clock.frame(panel.trace.expansions.len());
    let meeting = panel.trace.meeting.map(|at| marks::meeting(layout.centre(at), radius));
    [
        format!(
            "<g shape-rendering=\"crispEdges\">\n{}{}</g>\n",
            ground(layout, panel),
            search(layout, panel, clock)
        ),
        "<use xlink:href=\"#dots\"/>\n".to_string(),
        lines(layout),
        clock.from(end, &(route(layout, &panel.trace.route) + &meeting.unwrap_or_default())),
        marks::start(layout.centre(scene.start), radius),
        marks::target(layout.centre(scene.target), radius),
        numbers(layout, panel, clock),
    ]
    .concat()
}

fn ground(layout: &Layout, panel: &Panel) -> String {
    let paint = |(paint, kind)| {
        let cells =
            layout.scene.positions().zip(&panel.ground).filter(|(_, ground)| **ground == kind);
        layout.paint(paint, cells.map(|(at, _)| at).collect())
    };
    [(WALL, Ground::Wall), (OUTSIDE, Ground::OutsideCorridor)].map(paint).concat()
}

/// What happens to the cells in one frame.
#[derive(Default)]
struct Frame {
    reached: Vec<Position>,
    shaded: BTreeMap<&'static str, Vec<Position>>,
    hatched: Vec<Position>,
    repeated: Vec<Position>,
}

/// Each frame paints over those before it. A cell that is expanded again flashes, and keeps its
/// first shade.
fn search(layout: &Layout, panel: &Panel, clock: &Clock) -> String {
    let mut frames = BTreeMap::<usize, Frame>::new();
    let mut expanded_in = HashMap::new();
    let expansions = &panel.trace.expansions;
    for (index, expansion) in expansions.iter().enumerate() {
        let at = expansion.position;
        let now = clock.frame(index + 1);
        let frame = frames.entry(now).or_default();
        if expanded_in.contains_key(&at) {
            frame.repeated.push(at);
            continue;
        }
        expanded_in.insert(at, now);
        let shades = if expansion.from_target { FROM_TARGET } else { FROM_START };
        frame.shaded.entry(shades[index * shades.len() / expansions.len()]).or_default().push(at);
        frame.hatched.extend(expansion.from_target.then_some(at));
    }
    for (&at, &count) in &panel.trace.reached {
        if expanded_in.get(&at) != Some(&clock.frame(count)) {
            frames.entry(clock.frame(count)).or_default().reached.push(at);
        }
    }
    let mut lasting = String::new();
    let mut flashes = String::new();
    for (now, frame) in frames {
        let shades = frame.shaded.into_iter();
        let layers =
            [(FRONTIER, frame.reached)].into_iter().chain(shades).chain([(HATCH, frame.hatched)]);
        lasting += &clock.from(
            now,
            &layers.map(|(paint, cells)| layout.paint(paint, cells)).collect::<String>(),
        );
        flashes += &clock.flash(now, &layout.paint(AGAIN, frame.repeated));
    }
    lasting + &flashes
}

fn route(layout: &Layout, route: &[Position]) -> String {
    let points: Vec<_> = route.iter().map(|&at| layout.centre(at)).collect();
    let mut svg = marks::route(&points, layout.side());
    if layout.scene.is_knight && layout.side() >= 8.0 {
        // Jumps in one direction run together, so show where each one lands.
        let radius = (layout.side() / 4.0).min(3.0);
        svg.extend(
            points.iter().map(|(x, y)| {
                format!(r#"<circle cx="{x}" cy="{y}" r="{radius}" fill="{ROUTE}"/>"#)
            }),
        );
    }
    svg
}

/// Cell borders where there is room for them, and otherwise the frame alone.
fn lines(layout: &Layout) -> String {
    let (width, height) = layout.size();
    let scene = layout.scene;
    let mut d = format!("M0 0h{width}v{height}H0z");
    if layout.side() >= 8.0 {
        d.extend((1..scene.rows).map(|row| format!("M0 {}h{width}", row as f64 * layout.cell.1)));
        d.extend((1..scene.cols).map(|col| format!("M{} 0v{height}", col as f64 * layout.cell.0)));
    }
    format!(r#"<path d="{d}" fill="none" stroke="{LINES}" stroke-width=".5"/>"#) + "\n"
}
