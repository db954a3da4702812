//! checker INPUT OUTPUT ANSWER: exits 0 for any shortest route, and 1 with the reason otherwise.

use std::{env, fs, process};

fn check(maze: &[&str], output: &[&str], answer: &[&str]) -> Result<(), String> {
    let (length, route) = match (output, answer) {
        (["NO"], ["NO"]) => return Ok(()),
        (["YES", length, route], ["YES", fewest, ..]) if length == fewest => (length, route),
        _ => return Err(format!("expected {}", answer[..answer.len().min(2)].join(" "))),
    };
    if route.len().to_string() != *length {
        return Err(format!("the route has {} steps, not {length}", route.len()));
    }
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
    (maze[row].as_bytes()[col] == b'B').then_some(()).ok_or("the route does not end at B".into())
}

fn words(text: &str) -> Vec<&str> {
    text.trim_start_matches('\u{feff}').split_whitespace().collect()
}

fn main() {
    let read = |file| String::from_utf8_lossy(&fs::read(file).unwrap()).into_owned();
    let files: Vec<String> = env::args_os().skip(1).map(read).collect();
    let maze: Vec<&str> =
        files[0].split(|c| !".#AB".contains(c)).filter(|row| !row.is_empty()).collect();
    if let Err(reason) = check(&maze, &words(&files[1]), &words(&files[2])) {
        eprintln!("{reason}");
        process::exit(1);
    }
}
