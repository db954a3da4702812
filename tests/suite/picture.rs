//! The picture, built by the rustc line that the manual gives.

#[allow(dead_code)]
#[path = "../../examples/draw/marks.rs"]
mod marks;

use crate::adapter::{DIJKSTRA, GRID_SEARCHES, KNIGHT_BIDIR};
use crate::common::knight_board::Open;
use crate::process::Outcome;
use crate::project::{compile, path, read, run, run_command};
use crate::reference::case::{counted, Grid, Position};
use crate::reference::random::Random;
use crate::reference::{generate, solvers};
use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;
use std::process::Command;
use std::sync::OnceLock;

fn draw(arguments: &[&str], input: &str) -> Outcome {
    static DRAW: OnceLock<PathBuf> = OnceLock::new();
    let program = DRAW.get_or_init(|| compile("examples/draw/main.rs", "draw"));
    run_command(Command::new(program).args(arguments), input)
}

/// The text of each panel, from its title to the next.
fn panels(arguments: &[&str], grid: &Grid) -> Vec<String> {
    let mut picture = draw(arguments, &counted(&[grid])).stdout;
    let mut panels = Vec::new();
    for search in GRID_SEARCHES.iter().rev() {
        let title = picture.find(&format!(">{}</text>", search.title)).unwrap();
        panels.insert(0, picture.split_off(title));
    }
    panels
}

/// The side of a cell, which is the width of the stroke that paints it.
fn cell_side(panel: &str) -> f64 {
    stroke_width(panel, "<path stroke=")
}

fn stroke_width(panel: &str, needle: &str) -> f64 {
    let line = panel.lines().find(|line| line.contains(needle)).unwrap();
    attribute(line, "stroke-width").parse().unwrap()
}

fn attribute<'a>(tag: &'a str, name: &str) -> &'a str {
    tag.split_once(&format!(" {name}=\"")).unwrap().1.split('"').next().unwrap()
}

/// The paint that each square cell is left with, leaving out whatever is hidden at rest.
fn paints(panel: &str) -> BTreeMap<Position, &str> {
    let mut paints = BTreeMap::new();
    let is_shown = |line: &&str| line.contains("<path stroke=") && !line.contains("opacity=\"0\"");
    let side = cell_side(panel);

    for line in panel.lines().filter(is_shown) {
        let (mut x, mut y) = (0.0, 0.0);
        for stroke in attribute(line, "d").replace('-', " -").split('m').skip(1) {
            let numbers: Vec<f64> =
                stroke.split([' ', 'h']).filter_map(|n| n.parse().ok()).collect();
            (x, y) = (x + numbers[0], y + numbers[1]);
            for col in (x / side) as usize..((x + numbers[2]) / side) as usize {
                paints.insert(((y / side) as usize, col), attribute(line, "stroke"));
            }
            x += numbers[2];
        }
    }
    paints
}

#[test]
#[ignore = "a harmless edit to a search changes the picture; CI runs it"]
fn the_readme_picture_is_current_and_cargo_draws_it_too() {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["run", "--quiet", "--example", "draw", "--", "grid", "--animate"]);
    let picture = run_command(cargo.current_dir(path("")), read("inputs/hill.txt")).stdout;
    assert_eq!(
        [">cost 17, ", ">cost 20, "].map(|caption| picture.matches(caption).count()),
        [3, 1]
    );
    assert!(
        picture == read("docs/hill.svg").replace("\r\n", "\n"),
        "run: cargo run --release --example draw -- grid --animate < inputs/hill.txt > docs/hill.svg"
    );
}

#[test]
fn the_frontier_is_the_open_cells_beside_the_expanded_ones() {
    let random = &mut Random(1);
    let ground = Grid { target: (9, 7), ..generate::uniform(random, (20, 20), 1, 9) };
    let grid = generate::with_walls(random, ground, 6, 1);
    let expanded: BTreeSet<_> =
        DIJKSTRA.trace(&grid).expansions.iter().map(|e| e.position).collect();
    let beside = expanded.iter().flat_map(|&at| grid.steps(at)).map(|step| step.0);
    let frontier: BTreeSet<_> = beside.filter(|at| !expanded.contains(at)).collect();
    let panels = panels(&["grid"], &grid);
    let boxed = paints(&panels[0]).into_iter().filter(|(_, paint)| *paint == marks::FRONTIER);
    assert_eq!(boxed.map(|(at, _)| at).collect::<BTreeSet<_>>(), frontier);
    assert!(frontier.len() > 5 && panels[3].contains(">frontier: "));
}

#[test]
fn the_sides_meet_on_the_route_at_a_square_that_neither_expanded() {
    let mut random = Random(2);
    for _ in 0..200 {
        let case = generate::knight_on(&mut random, 12);
        let trace = KNIGHT_BIDIR.trace(&case, Open::WholeBoard);
        let meeting = trace.meeting.unwrap();
        assert!(trace.route.contains(&meeting) && trace.reached.contains_key(&meeting), "{case:?}");
        assert!(trace.expansions.iter().all(|expansion| expansion.position != meeting), "{case:?}");
    }
    let picture = draw(&["knight"], "1 8 0 0 7 7").stdout;
    assert_eq!(picture.matches("<title>meeting</title>").count(), 3, "two panels, and the key");
}

#[test]
fn an_animation_rests_as_the_still_picture_and_moves_only_by_its_style() {
    for grid in [generate::the_hill(), generate::uniform(&mut Random(3), (60, 60), 0, 99)] {
        let [still, played] =
            [&["grid"][..], &["grid", "--animate"]].map(|words| panels(words, &grid));
        assert!(
            still.len() == 4
                && still.iter().map(|p| paints(p)).eq(played.iter().map(|p| paints(p)))
        );
    }
    let picture = draw(&["grid", "--animate"], &read("inputs/hill.txt")).stdout;
    let (style, rest) = picture.split_once("<style>").unwrap().1.split_once("</style>").unwrap();
    assert!(
        style.starts_with("@media (prefers-reduced-motion: no-preference) {")
            && style.contains("infinite")
    );
    assert!(!rest.contains("anim") && !picture.contains("<script"));
    for class in rest.split("class=\"").skip(1).filter_map(|tail| tail.split('"').next()) {
        assert!(style.contains(&format!("@keyframes {class}{{")), "{class} has no rule");
    }
}

#[test]
fn on_one_clock_astar_ends_before_dijkstra_and_the_bfs_goes_back_over_cells() {
    let panels = panels(&["grid", "--animate"], &generate::the_hill());
    let route_frame = |panel: &String| -> usize {
        let line = panel.lines().find(|line| line.contains(marks::ROUTE)).unwrap();
        attribute(line, "class")[1..].parse().unwrap()
    };
    let ends: Vec<_> = panels.iter().map(route_frame).collect();
    assert!(ends[1] < ends[0] && ends[0] < ends[2], "{ends:?}");
    let flash = format!("stroke=\"{}\"", marks::AGAIN);
    let flashes: Vec<_> = panels.iter().map(|panel| panel.contains(&flash)).collect();
    assert_eq!(flashes, [false, false, true, false]);
}

#[test]
fn distances_are_the_least_costs_even_where_the_bfs_corrected_them() {
    let hill = generate::the_hill();
    let least = solvers::least_costs(&[hill.start], |&from| hill.steps(from).collect());
    for panel in &panels(&["grid", "--distances"], &hill)[..3] {
        let texts: Vec<_> = panel
            .split("<text")
            .filter(|text| text.starts_with(" x=") && text.contains("bold"))
            .collect();
        assert!(texts.len() > 30);
        for text in texts {
            let [row, col] = ["y", "x"]
                .map(|axis| attribute(text, axis).parse::<f64>().unwrap() / cell_side(panel));
            assert_eq!(
                text.split(['>', '<']).nth(1).unwrap().parse().ok(),
                least.get(&(row as usize, col as usize)).copied()
            );
        }
    }
}

#[test]
fn a_route_covers_at_most_a_quarter_of_a_cell() {
    for (rows, cols) in [(1, 300), (11, 11), (30, 30), (90, 90)] {
        let dfs = &panels(&["grid"], &Grid::new(rows, cols, |_| Some(1)))[3];
        assert!(4.0 * stroke_width(dfs, marks::ROUTE) <= cell_side(dfs), "{rows} x {cols}");
    }
}

#[test]
fn the_largest_animation_stays_under_8_mb() {
    let grid = Grid { target: (299, 0), ..generate::log_uniform(&mut Random(4), (300, 300)) };
    let picture = draw(&["grid", "--animate"], &counted(&[grid])).stdout;
    assert!(picture.ends_with("</svg>\n"));
    assert!(picture.len() < 8_000_000, "{}", picture.len());
}

#[test]
fn each_panel_gives_the_answer_to_the_chosen_case() {
    for (arguments, input, caption) in [
        (&["knight"][..], "1", ">5 moves, "),
        (&["knight", "--case", "2"], "1", ">28 moves, "),
        (&["knight", "--case", "3"], "1", ">0 moves, 0 expansions<"),
        (&["knight"], "knight_row_300", ">199 moves, "),
        (&["knight", "--case", "3"], "knight_tiny_boards", ">no route, "),
        (&["grid"], "grid_no_route", ">no route, 1 expansion<"),
        (&["grid"], "grid_one_column", ">cost 602, "),
    ] {
        let outcome = draw(arguments, &read(format!("inputs/{input}.txt")));
        assert_eq!(outcome.stdout.matches(caption).count(), 4, "{input}: {}", outcome.stderr);
    }
}

#[test]
fn what_cannot_be_drawn_gets_a_message_and_no_picture() {
    let wide = counted(&[Grid::new(2, 301, |_| Some(1))]);
    let off_board = "1\n8\n0 0\n8 0\n";
    let own_error = run("poj1915", &[], off_board).stderr.replace("poj1915", "draw");
    let cases: [(&[&str], &str, i32, &str); 7] = [
        (&["grid"], &wide, 1, "2 x 301"),
        (&["knight"], "1 301 0 0 1 1", 1, "301 x 301"),
        (&["knight", "--case", "2"], "1 8 0 0 1 1", 1, "no case 2"),
        (&["knight", "--distances"], "1 51 0 0 1 1", 1, "--distances"),
        (&["knight"], off_board, 1, &own_error),
        (&["knight", "--case", "0"], "", 2, "usage: "),
        (&[], "", 2, "usage: "),
    ];
    for (arguments, input, code, cause) in cases {
        let outcome = draw(arguments, input);
        assert_eq!((outcome.code(), &*outcome.stdout), (Some(code), ""));
        assert!(outcome.stderr.contains(cause), "{outcome:?}");
    }
}
