//! The statements of the recipes for spoj_shop.rs.

use super::trial::{exactly, line, offset, rows_and_cols_apart, Map, Trial};
use crate::reference::case::{Grid, Position};
use crate::reference::generate;
use crate::reference::random::Random;
use crate::reference::solvers::{cheapest, least_costs};

pub fn roads(random: &mut Random, size: usize) -> Trial {
    let towns = 1 + random.below(size + 2);
    let longest = random.pick(&[0, 2, 9, generate::MAX_COST]);
    let count = random.below(3 * towns);
    let road = |_| (random.below(towns), random.below(towns), random.between(0, longest));
    let roads: Vec<_> = (0..count).map(road).collect();

    // The number of roads taken is in the state here, so one search is enough.
    let lengths = least_costs(&[(0, 0)], |&(town, taken)| {
        let both_ways = roads.iter().flat_map(|&(a, b, length)| [(a, b, length), (b, a, length)]);
        let leaving = both_ways.filter(|&(from, _, _)| from == town && taken < towns);
        leaving.map(|(_, to, length)| ((to, taken + 1), length)).collect()
    });
    let arrivals = lengths.iter().filter(|((town, _), _)| *town == towns - 1);
    let best = arrivals.map(|(&(_, taken), &length)| (length, taken)).min();

    let input = edge_list(towns, &roads);
    exactly(input, best.map_or(line(None), |(length, taken)| format!("{length} {taken}\n")))
}

pub fn counting_routes(random: &mut Random, size: usize) -> Trial {
    let towns = 1 + random.below(size.min(6) + 1);
    let longest = random.pick(&[1, 2, 3, generate::MAX_COST]);
    let count = random.below(4 * towns);
    let flight = |_| (random.below(towns), random.below(towns), random.between(1, longest));
    let flights: Vec<_> = (0..count).map(flight).collect();

    // Tries every route that visits no town twice.
    let mut lengths = Vec::new();
    let mut unfinished = vec![(vec![0], 0)];
    while let Some((route, so_far)) = unfinished.pop() {
        let town = route[route.len() - 1];
        if town == towns - 1 {
            lengths.push(so_far);
        }
        for &(from, to, length) in &flights {
            if from == town && !route.contains(&to) {
                unfinished.push(([&route[..], &[to]].concat(), so_far + length));
            }
        }
    }

    let answer = |least: &u64| {
        format!("{least} {}\n", lengths.iter().filter(|&length| length == least).count())
    };
    exactly(edge_list(towns, &flights), lengths.iter().min().map_or(line(None), answer))
}

fn edge_list(towns: usize, edges: &[(usize, usize, u64)]) -> String {
    let mut text = format!("{towns} {}\n", edges.len());
    text.extend(edges.iter().map(|(a, b, length)| format!("{} {} {length}\n", a + 1, b + 1)));
    text
}

pub fn diagonals(random: &mut Random, size: usize) -> Trial {
    const ONE: u64 = 1_000_000_000_000_000;
    const ROOT_OF_2: u64 = 1_414_213_562_373_095;

    let mut map = Map::random(random, size, "..#");
    let (start, end) = (map.place(random, 'S'), map.place(random, 'E'));
    let costs = least_costs(&[start], |&from| {
        let step = |to| match rows_and_cols_apart(from, to) {
            (0, 1) | (1, 0) => Some((to, ONE)),
            (1, 1) => Some((to, ROOT_OF_2)),
            _ => None,
        };
        map.positions().filter(|&to| map.at(to) != '#').filter_map(step).collect()
    });

    let decimal = |&cost| format!("{:.6}\n", cost as f64 / ONE as f64);
    exactly(map.text(""), costs.get(&end).map_or(line(None), decimal))
}

pub fn facing(random: &mut Random, size: usize) -> Trial {
    let mut map = Map::random(random, size, "...#");
    let start = map.place(random, 'S');
    let end = map.place(random, 'E');

    let costs = least_costs(&[(start, (0, 1))], |&(from, (down, right))| {
        let ahead = map.open_beside(from).filter(|&to| offset(from, to) == (down, right));
        let turns = [(right, -down), (-right, down)].map(|facing| ((from, facing), 1000));
        ahead.map(|to| ((to, (down, right)), 1)).chain(turns).collect()
    });
    let arrivals = costs.iter().filter(|((at, _), _)| *at == end);
    let text = map.text("").replace('\n', random.pick(&["\n", "\n\n"]));
    exactly(text, line(arrivals.map(|(_, &cost)| cost).min()))
}

pub fn currents(random: &mut Random, size: usize) -> Trial {
    const COMPASS: [[char; 3]; 3] = [['7', '0', '1'], ['6', ' ', '2'], ['5', '4', '3']];

    let map = Map::random(random, size, "01234567");
    let step = |from: Position, to: Position| {
        let row = COMPASS.get((to.0 + 1).checked_sub(from.0)?)?;
        let way = row.get((to.1 + 1).checked_sub(from.1)?)?;
        Some((to, u64::from(*way != map.at(from))))
    };

    let trips = random.below(4);
    let mut input = format!("{}{trips}\n", map.sized());
    let mut expected = String::new();
    for _ in 0..trips {
        let (start, target) = (map.somewhere(random), map.somewhere(random));
        let costs = least_costs(&[start], |&from| {
            map.positions().filter_map(|to| step(from, to)).collect()
        });
        input += &format!("{} {} {} {}\n", start.0 + 1, start.1 + 1, target.0 + 1, target.1 + 1);
        expected += &line(Some(costs[&target]));
    }
    exactly(input, expected)
}

pub fn bare_matrix(random: &mut Random, size: usize) -> Trial {
    let sizes = (1 + random.below(size), 1 + random.below(size));
    let highest = random.pick(&[1, 99, generate::MAX_COST]);
    let grid = generate::uniform(random, sizes, 0, highest);

    let total = grid.costs[0][0].unwrap() + cheapest(&grid).unwrap();
    let text = grid.rows().replace('\n', random.pick(&["\n", "\n\n"]));
    exactly(text, line(Some(total)))
}

pub fn tiled(random: &mut Random, size: usize) -> Trial {
    let (rows, cols) = (1 + random.below(size.min(5)), 1 + random.below(size.min(5)));
    let tile = generate::uniform(random, (rows, cols), 0, 9);

    let whole = Grid::new(5 * rows, 5 * cols, |(row, col)| {
        let mut cost = tile.costs[row % rows][col % cols]?;
        for _ in 0..row / rows + col / cols {
            cost = if cost == 9 { 1 } else { cost + 1 };
        }
        Some(cost)
    });
    exactly(tile.rows().replace(' ', random.pick(&["", " "])), line(cheapest(&whole)))
}
