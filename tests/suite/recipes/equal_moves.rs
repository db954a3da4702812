//! The statements of the recipes for cses1193.rs that have one piece on a map.

use super::trial::{
    exactly, fewest_moves, line, rows_and_cols_apart, steps_apart, word, Map, Trial,
};
use crate::reference::case::{Grid, Position};
use crate::reference::random::Random;
use crate::reference::route::letters_arrive;
use std::collections::{BTreeMap, BTreeSet};

fn fewest_steps(map: &Map, starts: &[Position]) -> BTreeMap<Position, u64> {
    fewest_moves(starts, |&from| map.open_beside(from).collect())
}

pub fn rooms(random: &mut Random, size: usize) -> Trial {
    let map = Map::random(random, size, "...##");
    let room_of = |at| fewest_steps(&map, &[at]).into_keys().collect::<Vec<_>>();
    let rooms: BTreeSet<_> = map.all('.').into_iter().map(room_of).collect();
    exactly(map.sized(), format!("{}\n", rooms.len()))
}

pub fn jumps(random: &mut Random, size: usize) -> Trial {
    let map = Map::random(random, size, "0111122223456789");
    let moves = fewest_moves(&[(0, 0)], |&from| {
        let length = map.at(from).to_digit(10).unwrap() as usize;
        let is_jump = |&to: &_| [(0, length), (length, 0)].contains(&rows_and_cols_apart(from, to));
        map.positions().filter(is_jump).collect()
    });
    exactly(map.sized(), line(moves.get(&(map.rows - 1, map.cols - 1)).copied()))
}

pub fn keys(random: &mut Random, size: usize) -> Trial {
    let mut input = String::new();
    let mut expected = String::new();

    for _ in 0..random.below(3) {
        let mut map = Map::random(random, size.min(6), "........####bygrBYGRBYGR");
        for _ in 0..random.below(3) {
            map.place(random, 'X');
        }
        let start = (map.place(random, '*'), BTreeSet::new());

        let steps = fewest_moves(&[start], |(from, doors)| {
            let may_enter = |&to: &_| !"BYGR".contains(map.at(to)) || doors.contains(&map.at(to));
            let enter = |to| {
                let mut doors = doors.clone();
                doors.extend(Some(map.at(to)).filter(char::is_ascii_lowercase).map(door_of));
                (to, doors)
            };
            map.open_beside(*from).filter(may_enter).map(enter).collect()
        });
        let exits = steps.iter().filter(|((at, _), _)| map.at(*at) == 'X');
        input += &(map.sized() + "\n");
        expected += &line(exits.map(|(_, &steps)| steps).min());
    }
    exactly(input + "0 0\n", expected)
}

fn door_of(key: char) -> char {
    key.to_ascii_uppercase()
}

pub fn monsters(random: &mut Random, size: usize) -> Trial {
    let mut map = Map::random(random, size, &format!("{}####M", ".".repeat(4 * size)));
    let start = map.place(random, 'A');

    // A cell that A is first to by a shortest route has only such cells on the way to it.
    let monsters = fewest_steps(&map, &map.all('M'));
    let mut safe = fewest_steps(&map, &[start]);
    safe.retain(|at, steps| monsters.get(at).is_none_or(|theirs| *steps < *theirs));

    let is_border =
        |(row, col)| [0, map.rows - 1].contains(&row) || [0, map.cols - 1].contains(&col);
    let exits: Vec<_> = safe.clone().into_iter().filter(|&(at, _)| is_border(at)).collect();
    let Some(fewest) = exits.iter().map(|&(_, steps)| steps).min() else {
        return exactly(map.sized(), "NO\n".into());
    };

    let safe_ground = Grid::new(map.rows, map.cols, |at| safe.get(&at).and(Some(1)));
    let accepts = move |printed: &str| {
        let Some(route) = printed.strip_prefix(&format!("YES\n{fewest}\n")) else { return false };
        let arrives = |&(target, _): &_| {
            letters_arrive(&Grid { start, target, ..safe_ground.clone() }, route.trim_end())
        };
        route.len() as u64 == fewest + 1 && exits.iter().any(arrives)
    };
    Trial { input: map.sized(), accepts: Box::new(accepts) }
}

pub fn dungeon(random: &mut Random, size: usize) -> Trial {
    let levels = 1 + random.below(4);
    let rows = 1 + random.below(size.min(5));
    let cols = 2 + random.below(size.min(5));

    let mut floors: Vec<_> =
        (0..levels).map(|_| Map::of_size(random, (rows, cols), "..#")).collect();
    let [start, exit] = ['S', 'E'].map(|letter| {
        let level = random.below(levels);
        (level, floors[level].place(random, letter))
    });

    let steps = fewest_moves(&[start], |&(level, from)| {
        let cells = (0..levels).flat_map(|next| floors[next].positions().map(move |to| (next, to)));
        let beside = cells.filter(|&(next, to)| level.abs_diff(next) + steps_apart(from, to) == 1);
        beside.filter(|&(next, to)| floors[next].at(to) != '#').collect()
    });
    let text: String = floors.iter().map(|floor| floor.text("") + "\n").collect();
    let case = format!("{levels} {rows} {cols}\n{text}");
    exactly(case.repeat(2) + "0 0 0\n", line(steps.get(&exit).copied()).repeat(2))
}

pub fn zeros_and_ones(random: &mut Random, size: usize) -> Trial {
    let mut input = String::new();
    let mut expected = String::new();

    for case in 1..=random.below(4) {
        let map = Map::random(random, size, "0001");
        let (start, target) = (map.somewhere(random), map.somewhere(random));

        let starts: Vec<_> = map.all('0').into_iter().filter(|&at| at == start).collect();
        let steps = fewest_moves(&starts, |&from| {
            let is_step = |&to: &_| matches!(rows_and_cols_apart(from, to), (0 | 1, 0 | 1));
            let is_clear = |to: &Position| [(from.0, to.1), (to.0, from.1)].map(|at| map.at(at));
            map.all('0').into_iter().filter(is_step).filter(|to| is_clear(to) == ['0'; 2]).collect()
        });

        let ends = [start, target].map(|(y, x)| format!("{} {}", x + 1, y + 1)).join(" ");
        input += &format!("{} {}\n{}{ends}\n", map.cols, map.rows, map.text(" "));
        let answer = steps.get(&target).map_or("impossible".into(), u64::to_string);
        expected += &format!("Case {case}: {answer}\n");
    }
    exactly(input + random.pick(&["", "0\n", "0 0\n"]), expected)
}

pub fn knight(random: &mut Random, size: usize) -> Trial {
    let board = Map::random(random, size + 2, "....#");
    let start = board.somewhere(random);

    let starts: Vec<_> = board.all('.').into_iter().filter(|&at| at == start).collect();
    let moves = fewest_moves(&starts, |&from| {
        let is_jump = |&to: &_| matches!(rows_and_cols_apart(from, to), (1, 2) | (2, 1));
        board.all('.').into_iter().filter(is_jump).collect()
    });

    let name = |(rank, file): Position| format!("{}{} ", char::from(b'a' + file as u8), rank + 1);
    let obstacles: String = board.all('#').into_iter().map(name).collect();
    let rank = |rank| {
        let words = (0..board.cols).map(|file| word(moves.get(&(rank, file)).copied()));
        words.collect::<Vec<_>>().join(" ") + "\n"
    };
    let input =
        format!("{} {}\n{} {}\n{obstacles}", board.rows, board.cols, start.0 + 1, start.1 + 1);
    exactly(input, (0..board.rows).map(rank).collect())
}

pub fn far_king(random: &mut Random, size: usize) -> Trial {
    const LAST: usize = 1_000_000_000;

    let mut map = Map::random(random, size, "..#");
    let (start, target) = (map.place(random, 'S'), map.place(random, 'E'));
    let open: Vec<_> = map.positions().filter(|&at| map.at(at) != '#').collect();
    let moves = fewest_moves(&[start], |&from| {
        let is_step = |&to: &_| matches!(rows_and_cols_apart(from, to), (0 | 1, 0 | 1));
        open.iter().copied().filter(is_step).collect()
    });

    // The map lies against an edge of the board, or in the middle. Its runs overlap.
    let top = random.pick(&[0, LAST / 2, LAST + 1 - map.rows]);
    let left = random.pick(&[0, LAST / 2, LAST + 1 - map.cols]);
    let text = |(row, col): Position| format!("{} {}", top + row, left + col);
    let mut input = format!("{} {}\n{}\n", text(start), text(target), open.len());
    for &(row, first) in &open {
        let last = (first..).take_while(|&col| open.contains(&(row, col))).last().unwrap();
        input += &format!("{} {}\n", text((row, first)), left + last);
    }
    exactly(input, line(moves.get(&target).copied()))
}
