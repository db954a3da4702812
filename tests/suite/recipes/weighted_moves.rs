//! The statements of the recipes for spoj_shop.rs.

use super::trial::{exactly, line, offset, Map, Trial};
use crate::reference::case::Position;
use crate::reference::generate;
use crate::reference::random::Random;
use crate::reference::solvers::{cheapest, least_costs};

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

pub fn heights(random: &mut Random, size: usize) -> Trial {
    let map = Map::random(random, size, "0123456789###");
    let starts: Vec<_> = (0..random.below(4)).map(|_| map.somewhere(random)).collect();
    let targets: Vec<_> = map.positions().collect();

    let height = |at| map.at(at).to_digit(10).map(u64::from);
    let open_starts: Vec<_> = starts.iter().copied().filter(|&at| height(at).is_some()).collect();
    let costs = least_costs(&open_starts, |&from| {
        let step = |to| Some((to, 1 + height(from)?.abs_diff(height(to)?)));
        map.open_beside(from).filter_map(step).collect()
    });

    let mut input = map.sized();
    for list in [&starts, &targets] {
        input += &format!("{}\n", list.len());
        input.extend(list.iter().map(|(row, col)| format!("{row} {col}\n")));
    }
    exactly(input, targets.iter().map(|target| line(costs.get(target).copied())).collect())
}
