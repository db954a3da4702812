//! Solves one maze slowly and simply. It keeps the best known route to each cell, and tries every
//! step from every cell, again and again, until no route gets shorter.

use std::collections::BTreeMap;

const STEPS: [(i32, i32, &str); 4] = [(1, 0, "D"), (-1, 0, "U"), (0, 1, "R"), (0, -1, "L")];

type Cell = (i32, i32);

fn read_maze() -> BTreeMap<Cell, char> {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let is_cell = |symbol: char| ".#AB".contains(symbol);
    let rows = text.split(['\r', '\n']).filter(|line| line.contains(is_cell));

    let mut maze = BTreeMap::new();
    for (row, line) in (0..).zip(rows) {
        for (col, symbol) in (0..).zip(line.chars().filter(|&symbol| is_cell(symbol))) {
            maze.insert((row, col), symbol);
        }
    }
    maze
}

fn find(maze: &BTreeMap<Cell, char>, letter: char) -> Cell {
    *maze.keys().find(|cell| maze[cell] == letter).unwrap()
}

fn shortest_routes(maze: &BTreeMap<Cell, char>, start: Cell) -> BTreeMap<Cell, String> {
    let mut routes = BTreeMap::from([(start, String::new())]);
    loop {
        let before = routes.clone();
        for (&(row, col), route) in &before {
            for (down, right, letter) in STEPS {
                let next = (row + down, col + right);
                let is_open = maze.get(&next).is_some_and(|&symbol| symbol != '#');
                let known_length = routes.get(&next).map_or(usize::MAX, String::len);
                if is_open && route.len() + 1 < known_length {
                    routes.insert(next, route.clone() + letter);
                }
            }
        }

        if routes == before {
            return routes;
        }
    }
}

fn main() {
    let maze = read_maze();
    let routes = shortest_routes(&maze, find(&maze, 'A'));
    match routes.get(&find(&maze, 'B')) {
        Some(route) => println!("YES\n{}\n{route}", route.len()),
        None => println!("NO"),
    }
}
