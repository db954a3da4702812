//! checker INPUT OUTPUT ANSWER: exits with 0 for any shortest route. Otherwise it prints the reason
//! and exits with 1.

use std::{env, fs, process};

fn check(maze: &[String], output: &[&str], answer: &[&str]) -> Result<(), String> {
    let (length, route) = match (output, answer) {
        (["NO"], ["NO"]) => return Ok(()),
        (["YES", length, route], ["YES", fewest, ..]) if length == fewest => (length, route),
        (_, ["YES", fewest, ..]) => return Err(format!("expected YES {fewest}")),
        _ => return Err(format!("expected {}", answer.join(" "))),
    };

    if route.len().to_string() != *length {
        return Err(format!("the route has {} steps, not {length}", route.len()));
    }
    walk(maze, route)
}

fn walk(maze: &[String], route: &str) -> Result<(), String> {
    let start = maze.iter().enumerate().find_map(|(row, line)| Some((row, line.find('A')?)));
    let (mut row, mut col) = start.expect("the input has an A");

    for (step, letter) in (1..).zip(route.chars()) {
        match letter {
            'L' => col = col.wrapping_sub(1),
            'R' => col += 1,
            'U' => row = row.wrapping_sub(1),
            'D' => row += 1,
            _ => return Err(format!("step {step} is none of L, R, U and D")),
        }
        match maze.get(row).and_then(|line| line.as_bytes().get(col)) {
            None => return Err(format!("step {step} leaves the map")),
            Some(b'#') => return Err(format!("step {step} enters a wall")),
            Some(_) => {}
        }
    }

    if maze[row].as_bytes()[col] != b'B' {
        return Err("the route does not end at B".to_string());
    }
    Ok(())
}

/// Reads the file that a command-line argument names.
fn read(position: usize) -> String {
    let file = env::args_os().nth(position).expect("usage: checker INPUT OUTPUT ANSWER");
    String::from_utf8_lossy(&fs::read(file).unwrap()).into_owned()
}

fn words(text: &str) -> Vec<&str> {
    text.trim_start_matches('\u{feff}').split_whitespace().collect()
}

/// One row for each line that has cells. Anything between the cells, such as spaces, is skipped.
fn rows(input: &str) -> Vec<String> {
    let cells = |line: &str| line.replace(|symbol| !".#AB".contains(symbol), "");
    input.split(['\r', '\n']).map(cells).filter(|row| !row.is_empty()).collect()
}

fn main() {
    let input = read(1);
    let output = read(2);
    let answer = read(3);

    if let Err(reason) = check(&rows(&input), &words(&output), &words(&answer)) {
        eprintln!("{reason}");
        process::exit(1);
    }
}
