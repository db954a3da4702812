//! The statements of the recipes whose state is an array of pieces.

use super::trial::{exactly, fewest_moves, line, offset, steps_apart, Map, Trial};
use crate::reference::case::Position;
use crate::reference::random::Random;

/// Where each tile of a puzzle is. Tile 0 is the gap.
type Places = [Position; 16];

fn slide(mut places: Places, tile: usize) -> Option<Places> {
    places.swap(0, tile);
    (steps_apart(places[0], places[tile]) == 1).then_some(places)
}

fn slides(places: Places) -> Vec<Places> {
    (1..16).filter_map(|tile| slide(places, tile)).collect()
}

pub fn puzzle(random: &mut Random, size: usize) -> Trial {
    let solved: Places = std::array::from_fn(|tile| ((tile + 15) % 16 / 4, (tile + 15) % 4));
    let mut start = solved;
    for _ in 0..random.below(2 * size) {
        start = random.pick(&slides(start));
    }

    let most_moves = random.below(size.min(7) + 1);
    let mut input = format!("{most_moves}\n");
    for place in 0..16 {
        let tile = start.iter().position(|&at| at == (place / 4, place % 4)).unwrap();
        input += &format!("{tile} ");
    }

    // Every way to make so many moves, with nothing marked as seen.
    let mut reached = vec![start];
    let mut fewest = 0;
    while !reached.contains(&solved) {
        if fewest == most_moves {
            return exactly(input, line(None));
        }
        reached = reached.into_iter().flat_map(slides).collect();
        fewest += 1;
    }

    let accepts = move |printed: &str| {
        let Some(moves) = printed.strip_prefix(&format!("{fewest}\n")) else { return false };
        let tiles: Vec<usize> = moves.split_whitespace().map(|t| t.parse().unwrap()).collect();
        tiles.len() == fewest && tiles.into_iter().try_fold(start, slide) == Some(solved)
    };
    Trial { input, accepts: Box::new(accepts) }
}

pub fn robots(random: &mut Random, size: usize) -> Trial {
    let mut map = Map::random(random, size.min(3), ".....#");
    let target = map.place(random, 'X');
    let mut free: Vec<_> = map.positions().filter(|&at| map.at(at) != '#').collect();
    let count = 1 + random.below(free.len().min(4));
    let start: Vec<_> = (0..count).map(|_| free.remove(random.below(free.len()))).collect();

    // The robots are not sorted here, and none is absent.
    let moves = fewest_moves(std::slice::from_ref(&start), |robots| {
        let ahead = |from: Position, way| {
            map.open_beside(from).find(|to| offset(from, *to) == way && !robots.contains(to))
        };
        let mut moves = Vec::new();
        for robot in 0..count {
            for way in [(0, 1), (0, -1), (1, 0), (-1, 0)] {
                let path = std::iter::successors(Some(robots[robot]), |&at| ahead(at, way));
                let mut next = robots.clone();
                next[robot] = path.last().unwrap();
                moves.push(next);
            }
        }
        moves
    });
    let arrivals = moves.iter().filter(|(robots, _)| robots[0] == target);

    let mut input = format!("{} {} {count}\n{}", map.rows, map.cols, map.text(""));
    input.extend(start.iter().map(|(row, col)| format!("{} {}\n", row + 1, col + 1)));
    exactly(input, line(arrivals.map(|(_, &moves)| moves).min()))
}
