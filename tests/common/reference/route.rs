//! The route checker.

use super::case::{Case, Grid, Position};

/// Reads a line such as `(0,0) (1,2)`, spaced exactly so.
pub fn parse(line: &str) -> Result<Vec<Position>, String> {
    let position = |word: &str| {
        let (row, col) = word.strip_prefix('(')?.strip_suffix(')')?.split_once(',')?;
        Some((row.parse().ok()?, col.parse().ok()?))
    };
    line.split(' ').map(|word| position(word).ok_or(format!("{word:?} is no position"))).collect()
}

/// Checks the ends, that each step is legal and enters no wall, and the total.
pub fn check(case: &Case, route: &[Position], answer: u64) -> Result<(), String> {
    let (start, target) = match case {
        Case::Knight(knight) => (knight.start, knight.target),
        Case::Grid(grid) => (grid.start, grid.target),
    };
    if route.first() != Some(&start) || route.last() != Some(&target) {
        return Err(format!("the route does not run from {start:?} to {target:?}"));
    }
    let mut total = 0;
    for (&from, &to) in route.iter().zip(&route[1..]) {
        let cost = match case {
            Case::Knight(knight) => knight.jumps(from).any(|jump| jump == to).then_some(1),
            Case::Grid(grid) => grid.steps(from).find(|step| step.0 == to).map(|step| step.1),
        };
        total += cost.ok_or(format!("the route cannot step from {from:?} to {to:?}"))?;
    }
    if total != answer {
        return Err(format!("the route costs {total}, not {answer}"));
    }
    Ok(())
}

/// Checks the `lines` that were printed under `--path`, given the right output without it.
pub fn check_output<'a>(
    cases: &[Case],
    answers: &str,
    mut lines: impl Iterator<Item = &'a str>,
) -> Result<(), String> {
    for (case, answer) in cases.iter().zip(answers.lines()) {
        if lines.next() != Some(answer) {
            return Err("the answers differ".to_string());
        }
        if let Ok(answer) = answer.parse() {
            check(case, &parse(lines.next().unwrap_or(""))?, answer)?;
        }
    }
    if lines.next().is_some() {
        return Err("there are lines after the last answer".to_string());
    }
    Ok(())
}

/// Whether `letters` of LRUD lead from the maze's start to its target through open cells.
pub fn letters_arrive(maze: &Grid, letters: &str) -> bool {
    let step = |(row, col): Position, letter| {
        let (up, left) = (row.wrapping_sub(1), col.wrapping_sub(1));
        let to = [(row, left), (row, col + 1), (up, col), (row + 1, col)]["LRUD".find(letter)?];
        maze.steps((row, col)).any(|step| step.0 == to).then_some(to)
    };
    letters.chars().try_fold(maze.start, step) == Some(maze.target)
}
