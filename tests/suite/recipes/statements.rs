//! For each recipe, a random input of a given size, and the plain solver's view of the answer.

use crate::reference::case::{counted, Grid, Knight, Layout, Position};
use crate::reference::random::Random;
use crate::reference::solvers::{self, least_costs};
use crate::reference::{generate, route};

pub struct Trial {
    pub input: String,
    pub accepts: Box<dyn Fn(&str) -> bool>,
}

type Statement = fn(&mut Random, usize) -> Trial;

pub const ALL: [(&str, Statement); 15] = [
    ("Several starts in a maze", maze_starts),
    ("Counting the connected areas", areas),
    ("A bare matrix, where the start's cost counts", bare_matrix),
    ("A grid made in code", tiled),
    ("Letters in the map, and the route as LRUD", letters),
    ("A maze of 0 for open and 1 for a wall", zeros_and_ones),
    ("Cases until a 0, and coordinates as x y from 1", numbered_cases),
    ("Eight directions", |random, size| eight_directions(random, size, true)),
    ("Eight directions, without cutting corners", |random, n| eight_directions(random, n, false)),
    ("Costs on edges", heights),
    ("Many queries on one map", queries),
    ("Several starts, and the cost to every cell", several_starts),
    ("Knight coordinates from 1", knights_from_1),
    ("A rectangle with obstacles, in chess notation", chess),
    ("The moves to every square", every_square),
];

fn exactly(input: String, expected: String) -> Trial {
    Trial { input, accepts: Box::new(move |printed| printed == expected) }
}

fn text(answer: Option<u64>) -> String {
    answer.map_or("-1".to_string(), |answer| answer.to_string())
}

fn line(answer: Option<u64>) -> String {
    text(answer) + "\n"
}

fn table(answers: Vec<Vec<Option<u64>>>) -> String {
    let row = |row: Vec<_>| row.into_iter().map(text).collect::<Vec<_>>().join(" ") + "\n";
    answers.into_iter().map(row).collect()
}

fn sized(grid: &Grid) -> String {
    format!("{} {}\n{}", grid.size().0, grid.size().1, grid.rows())
}

fn positions((rows, cols): (usize, usize)) -> impl Iterator<Item = Position> {
    (0..rows).flat_map(move |row| (0..cols).map(move |col| (row, col)))
}

fn maze_starts(random: &mut Random, size: usize) -> Trial {
    let maze = generate::maze(random, size);
    let is_floor = |at: &Position| maze.costs[at.0][at.1].is_some() && *at != maze.target;
    let starts: Vec<_> = positions(maze.size())
        .filter(is_floor)
        .filter(|&at| at == maze.start || random.one_in(9))
        .collect();
    let mut rows: Vec<String> = maze.rows().lines().map(String::from).collect();
    starts.iter().for_each(|&(row, col)| rows[row].replace_range(col..=col, "A"));
    let input = format!("{} {}\n{}", maze.size().0, maze.size().1, rows.join("\n"));
    let least = least_costs(maze.size(), &starts, |from| maze.steps(from).collect());
    let Some(fewest) = least[maze.target.0][maze.target.1] else {
        return exactly(input, "NO\n".into());
    };
    route_after(input, format!("YES\n{fewest}\n"), fewest, maze, starts)
}

/// The output must be `heading`, then a route of `fewest` letters from one of `starts`.
fn route_after(
    input: String,
    heading: String,
    fewest: u64,
    maze: Grid,
    starts: Vec<Position>,
) -> Trial {
    let accepts = move |printed: &str| {
        let letters = printed.strip_prefix(&heading).unwrap_or("").trim_end();
        let arrives = |&start: &Position| route::letters_arrive(&maze, start, letters);
        letters.len() as u64 == fewest && starts.iter().any(arrives)
    };
    Trial { input, accepts: Box::new(accepts) }
}

fn areas(random: &mut Random, size: usize) -> Trial {
    let maze = generate::maze(random, size);
    // An area is counted at its first cell, which no earlier cell reaches.
    let open: Vec<_> =
        positions(maze.size()).filter(|at| maze.costs[at.0][at.1].is_some()).collect();
    let is_first = |&index: &usize| {
        let reached = least_costs(maze.size(), &open[..index], |from| maze.steps(from).collect());
        reached[open[index].0][open[index].1].is_none()
    };
    let count = (0..open.len()).filter(is_first).count();
    exactly(maze.to_string().replace(['A', 'B'], "."), format!("{count}\n"))
}

fn bare_matrix(random: &mut Random, size: usize) -> Trial {
    let grid = generate::grid(random, size + 1);
    if grid.size().1 == 1 {
        return bare_matrix(random, size);
    }
    let grid = Grid { start: (0, 0), target: (grid.size().0 - 1, grid.size().1 - 1), ..grid };
    let total = grid.costs[0][0].and_then(|first| Some(first + solvers::cheapest(&grid)?));
    exactly(grid.rows(), line(total))
}

fn tiled(random: &mut Random, size: usize) -> Trial {
    let (rows, cols) = (1 + random.below(size.min(5)), 1 + random.below(size.min(5)));
    let tile = generate::uniform(random, (rows, cols), 1, 9);
    let whole = Grid::new(5 * rows, 5 * cols, |(row, col)| {
        let raise = |cost, _| if cost == 9 { 1 } else { cost + 1 };
        Some((0..row / rows + col / cols).fold(tile.costs[row % rows][col % cols]?, raise))
    });
    exactly(tile.rows().replace(' ', ""), line(solvers::cheapest(&whole)))
}

fn letters(random: &mut Random, size: usize) -> Trial {
    let maze = generate::maze(random, size);
    let input = maze.to_string().replace('A', "S").replace('B', "G").replace('#', "*");
    let Some(fewest) = solvers::cheapest(&maze) else { return exactly(input, "No\n".into()) };
    let starts = vec![maze.start];
    route_after(input, "Yes\n".into(), fewest, maze, starts)
}

fn zeros_and_ones(random: &mut Random, size: usize) -> Trial {
    let grid = generate::maze(random, size);
    let written = Grid::new(grid.size().0, grid.size().1, |(row, col)| {
        Some(u64::from(grid.costs[row][col].is_none()))
    });
    let layout = random.pick(&[Layout::Spaced, Layout::Packed]);
    let input = counted(&[Grid { start: grid.start, target: grid.target, layout, ..written }]);
    exactly(input.replace('.', "1"), line(solvers::cheapest(&grid)))
}

fn numbered_cases(random: &mut Random, size: usize) -> Trial {
    let (mut input, mut expected) = (String::new(), String::new());
    for case in 1..=random.below(4) {
        let grid = generate::grid(random, size);
        let [start, target] =
            [grid.start, grid.target].map(|(y, x)| format!("{} {}", x + 1, y + 1));
        input += &format!("{} {}\n{}{start} {target}\n", grid.size().1, grid.size().0, grid.rows());
        let answer = solvers::cheapest(&grid).map_or("impossible".into(), |c| c.to_string());
        expected += &format!("Case {case}: {answer}\n");
    }
    exactly(input + random.pick(&["", "0\n", "0 0\n"]), expected)
}

fn eight_directions(random: &mut Random, size: usize, cuts_corners: bool) -> Trial {
    let grid = generate::grid(random, size);
    let cost = |(row, col): Position| grid.costs[row][col];
    let least = least_costs(grid.size(), &[grid.start], |from| {
        let is_step = |to: &Position| from.0.abs_diff(to.0).max(from.1.abs_diff(to.1)) == 1;
        let is_clear = |to: &Position| cost((from.0, to.1)).and(cost((to.0, from.1))).is_some();
        let steps =
            positions(grid.size()).filter(is_step).filter(|to| cuts_corners || is_clear(to));
        steps.filter_map(|to| Some((to, cost(to)?))).collect()
    });
    exactly(counted(&[&grid]), line(least[grid.target.0][grid.target.1]))
}

fn heights(random: &mut Random, size: usize) -> Trial {
    let grid = generate::grid(random, size);
    let least = least_costs(grid.size(), &[grid.start], |from| {
        let here = grid.costs[from.0][from.1].unwrap();
        grid.steps(from).map(|(to, height)| (to, 1 + height.abs_diff(here))).collect()
    });
    exactly(counted(&[&grid]), line(least[grid.target.0][grid.target.1]))
}

fn queries(random: &mut Random, size: usize) -> Trial {
    let grid = generate::grid(random, size);
    let open: Vec<_> =
        positions(grid.size()).filter(|at| grid.costs[at.0][at.1].is_some()).collect();
    let (mut input, mut expected) = (sized(&grid) + "5\n", String::new());
    for _ in 0..5 {
        let (start, target) = (random.pick(&open), random.pick(&open));
        input += &format!("{} {} {} {}\n", start.0, start.1, target.0, target.1);
        expected += &line(solvers::cheapest(&Grid { start, target, ..grid.clone() }));
    }
    exactly(input, expected)
}

fn several_starts(random: &mut Random, size: usize) -> Trial {
    let grid = generate::grid(random, size);
    let free: Vec<_> =
        positions(grid.size()).filter(|at| grid.costs[at.0][at.1] == Some(0)).collect();
    exactly(sized(&grid), table(least_costs(grid.size(), &free, |from| grid.steps(from).collect())))
}

fn knights_from_1(random: &mut Random, size: usize) -> Trial {
    let case = generate::knight_on(random, size * 20);
    let [start, target] = [case.start, case.target].map(|(row, col)| (row + 1, col + 1));
    exactly(counted(&[Knight { start, target, ..case }]), line(solvers::knight_moves(&case)))
}

fn chess(random: &mut Random, size: usize) -> Trial {
    let size = (1 + random.below(size), 1 + random.below(size));
    let all: Vec<_> = positions(size).collect();
    let squares: Vec<_> = (0..2 + random.below(all.len()) / 2).map(|_| random.pick(&all)).collect();
    let name = |&(rank, file): &Position| format!(" {}{}", char::from(b'a' + file as u8), rank + 1);
    let input = format!("{} {}\n{}", size.0, size.1, squares.iter().map(name).collect::<String>());
    let is_open = |at: &Position| !squares[2..].contains(at);
    let starts: Vec<_> = squares.iter().copied().take(1).filter(is_open).collect();
    let least = least_costs(size, &starts, |from| {
        let is_jump = |to: &Position| from.0.abs_diff(to.0) * from.1.abs_diff(to.1) == 2;
        positions(size).filter(is_jump).filter(is_open).map(|to| (to, 1)).collect()
    });
    exactly(input, line(least[squares[1].0][squares[1].1]))
}

fn every_square(random: &mut Random, size: usize) -> Trial {
    let side = if size == 15 && random.one_in(3) { 1000 } else { 1 + random.below(3 * size) };
    let corner = Knight { side, start: (0, 0), target: (0, 0) };
    exactly(format!("{side}\n"), table(solvers::knight_distances(&corner, &[])))
}
