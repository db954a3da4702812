//! The paints and marks that the panels share with the legend.
//!
//! Nothing rests on hue alone: order is lightness, the frontier is boxed, the search from the
//! target is hatched, closed squares are stippled, and the three marks differ in shape.

pub const INK: &str = "#1b1f24";
pub const WALL: &str = "#30363d";
pub const LINES: &str = "#8c959f";
pub const ROUTE: &str = "#9e0b2b";
pub const AGAIN: &str = "#d016c1";
/// From the first cells expanded to the last.
pub const FROM_START: [&str; 6] =
    ["#3d85c9", "#5b9bd5", "#7ab0e0", "#96c2e8", "#b2d5f1", "#cce4f7"];
pub const FROM_TARGET: [&str; 6] =
    ["#d9730d", "#e68c2e", "#efa556", "#f5bd7f", "#f9cf9e", "#fce0bf"];
pub const HATCH: &str = "url(#hatch)";
pub const OUTSIDE: &str = "url(#stipple)";
pub const FRONTIER: &str = "url(#frontier)";

pub type Point = (f64, f64);

pub fn patterns(cell: (f64, f64)) -> String {
    let (width, height) = cell;
    format!(
        r##"<pattern id="hatch" width="6" height="6" patternUnits="userSpaceOnUse" patternTransform="rotate(45)">
<path d="M3 0v6" stroke="#5c2e00" opacity=".55"/></pattern>
<pattern id="stipple" width="5" height="5" patternUnits="userSpaceOnUse">
<path d="M0 0h5v5H0z" fill="#eee"/><path d="M2 2h1v1H2z" fill="#777"/></pattern>
<pattern id="frontier" width="{width}" height="{height}" patternUnits="userSpaceOnUse">{}</pattern>
"##,
        frontier_box(cell)
    )
}

pub fn frontier_box((width, height): (f64, f64)) -> String {
    let line = (width.min(height) / 4.0).min(3.0);
    let inset = line / 2.0;
    let (width, height) = (width - line, height - line);
    format!(
        r##"<rect x="{inset}" y="{inset}" width="{width}" height="{height}" fill="#d9f5dc" stroke="#2da44e" stroke-width="{line}"/>"##
    )
}

pub fn start((x, y): Point, radius: f64) -> String {
    cased(&format!(r#"circle cx="{x}" cy="{y}" r="{radius}""#), INK, 2.0)
}

pub fn target((x, y): Point, radius: f64) -> String {
    let (left, top) = (x - radius, y - radius);
    let side = 2.0 * radius;
    cased(&format!(r#"rect x="{left}" y="{top}" width="{side}" height="{side}""#), INK, 2.0)
}

pub fn meeting((x, y): Point, radius: f64) -> String {
    let r = 1.4 * radius;
    let top = y - r;
    let diamond = format!(r#"path d="M{x} {top:.1}l{r:.1} {r:.1}-{r:.1} {r:.1}-{r:.1}-{r:.1}z""#);
    format!("<g><title>meeting</title>{}</g>\n", cased(&diamond, INK, 2.0))
}

/// Takes at most a quarter of a cell with this `side`, so that the shading shows beside it.
pub fn route(points: &[Point], side: f64) -> String {
    let [(x, y), rest @ ..] = points else { return String::new() };
    let steps =
        rest.iter().zip(points).map(|(to, from)| format!(" {} {}", to.0 - from.0, to.1 - from.1));
    let shape =
        format!(r#"path d="m{x} {y}{}" stroke-linejoin="round""#, steps.collect::<String>());
    if side >= 18.0 {
        cased(&shape, ROUTE, 2.5)
    } else {
        outline(&shape, ROUTE, (side / 4.0).min(2.5)) + "\n"
    }
}

/// A dot at each point, in a path that starts at the origin.
pub fn dots(points: &[Point], diameter: f64) -> String {
    let pens = [(0.0, 0.0)].into_iter().chain(points.iter().copied());
    let dot = |(to, from): (&Point, Point)| format!("m{} {}h0", to.0 - from.0, to.1 - from.1);
    let d: String = points.iter().zip(pens).map(dot).collect();
    format!(
        r#"<path d="{d}" stroke="{INK}" stroke-width="{diameter:.2}" stroke-linecap="round" opacity=".6"/>"#
    ) + "\n"
}

/// A dark outline over a wider white one, which shows on any ground.
fn cased(shape: &str, colour: &str, width: f64) -> String {
    outline(shape, "#fff", width * 1.75) + &outline(shape, colour, width) + "\n"
}

fn outline(shape: &str, colour: &str, width: f64) -> String {
    format!(r#"<{shape} fill="none" stroke="{colour}" stroke-width="{width}"/>"#)
}
