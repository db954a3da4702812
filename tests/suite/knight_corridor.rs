//! The corridor loses no shortest route. docs/corridor.md has the argument that these checks carry.

use crate::adapter::poj1915::board::OPEN;
use crate::adapter::KNIGHT_SEARCHES;
use crate::common::knight_board::{KnightBoard, Open};
use crate::reference::case::{counted, Case, Knight};
use crate::reference::random::Random;
use crate::reference::{generate, route, solvers};
use std::collections::BTreeSet;

fn assert_answers(cases: &[(Knight, Option<u64>)]) {
    let knights: Vec<Knight> = cases.iter().map(|&(case, _)| case).collect();
    let input = counted(&knights);

    for search in KNIGHT_SEARCHES {
        let mut output = Vec::new();
        (search.solve)(input.as_bytes(), &mut output).unwrap();
        let answers = String::from_utf8(output).unwrap();

        assert_eq!(answers.lines().count(), cases.len());
        for ((case, expected), answer) in cases.iter().zip(answers.lines()) {
            assert_eq!(answer.parse().ok(), *expected, "{} on {case:?}", search.name);
        }
    }
}

#[test]
fn every_pair_of_squares_on_boards_up_to_16() {
    for side in 1..=16 {
        let squares = || (0..side * side).map(|index| (index / side, index % side));
        let mut cases = Vec::new();
        for start in squares() {
            let moves = solvers::knight_distances(&Knight { side, start, target: start });
            cases.extend(
                squares().map(|target| (Knight { side, start, target }, moves[target.0][target.1])),
            );
        }
        assert_answers(&cases);
    }
}

#[test]
fn the_corridor_is_the_squares_within_one_move_of_the_line() {
    let mut random = Random(6);
    for _ in 0..3000 {
        let case = generate::knight(&mut random, 40);
        let view = KnightBoard::new(&case, Open::Corridor);
        let slots = &view.board.squares;
        let stored = (0..slots.len()).filter(|&square| slots[square] == OPEN);
        let open: BTreeSet<_> = stored.map(|square| view.position(square)).collect();

        let offset =
            |(row, col)| [row as i32 - case.start.0 as i32, col as i32 - case.start.1 as i32];
        let line = offset(case.target);
        let major = usize::from(line[1].abs() > line[0].abs());
        let is_inside = |square: &_| {
            let at = offset(*square);
            let along = at[major];
            let run = if line == [0, 0] { 1 } else { line[major] };
            let aside = at[1 - major] * run - along * line[1 - major];
            let past_ends = if run.abs() < 4 { 3 } else { 0 };
            aside.abs() <= 2 * run.abs() + line[1 - major].abs()
                && (line[major].min(0) - past_ends..=line[major].max(0) + past_ends)
                    .contains(&along)
        };
        let squares =
            (0..case.side * case.side).map(|index| (index / case.side, index % case.side));
        assert_eq!(open, squares.filter(is_inside).collect(), "{case:?}");

        // Positions outside the corridor share slots with squares inside, but no jump meets one.
        for &from in &open {
            let landings = case.jumps(from).filter(|to| open.contains(to));
            assert_eq!(BTreeSet::from_iter(view.jumps(from)), landings.collect(), "{case:?}");
        }
    }
}

#[test]
fn a_corridor_takes_room_for_its_length_whatever_the_board() {
    let mut random = Random(7);
    for _ in 0..1000 {
        let Knight { start, target, .. } = generate::knight(&mut random, 5000);
        let near = (start.0.saturating_sub(1), start.1.saturating_sub(2));
        for end in [target, near] {
            let apart = start.0.abs_diff(end.0).max(start.1.abs_diff(end.1));
            let view = KnightBoard::new(&Knight { side: 5000, start, target: end }, Open::Corridor);
            assert!(view.board.squares.len() <= 13 * apart + 160);
        }
    }
}

/// The cases with the offset (x, y), in all 8 orientations, `margins` from the board's two sides.
fn orientations(side: usize, (x, y): (usize, usize), margins: (usize, usize)) -> Vec<Knight> {
    let orient = |orientation: usize| {
        let mirror = |at, bit| if orientation & bit == 0 { at } else { side - 1 - at };
        let [start, target] = [margins, (margins.0 + x, margins.1 + y)]
            .map(|(row, col)| (mirror(row, 1), mirror(col, 2)))
            .map(|(row, col)| if orientation & 4 == 0 { (row, col) } else { (col, row) });
        Knight { side, start, target }
    };
    (0..8).map(orient).collect()
}

#[test]
#[ignore = "takes several seconds; CI runs it"]
fn every_case_that_poj_allows() {
    // A shortest route on the unbounded board can be ordered to stay within 3 of the line, so a
    // margin of 20 is as good as none. x runs to 300 for the 301-board.
    let wide = Knight { side: 341, start: (20, 20), target: (20, 20) };
    let unbounded = solvers::knight_distances(&wide);
    let mut searches = 0;
    for x in 0..=300 {
        let mut cases = Vec::new();
        for y in 0..=x {
            // The two offsets that the smallest board hinders get the next board as well.
            let sides = if [(1, 1), (3, 0)].contains(&(x, y)) {
                4..=5
            } else {
                (x + 1).max(4)..=(x + 1).max(4)
            };
            for side in sides {
                let spare = (side - 1 - x, side - 1 - y);
                let is_needed = |col: &usize| x < 3 || spare.1 < 5 || [0, spare.1].contains(col);
                for margins in (0..=spare.0)
                    .flat_map(|row| (0..=spare.1).filter(is_needed).map(move |col| (row, col)))
                {
                    let moves = match (x, y) {
                        (1, 1) if margins == (0, 0) || margins == spare => Some(4),
                        (3, 0) if side == 4 => {
                            solvers::knight_moves(&orientations(side, (x, y), margins)[0])
                        }
                        _ => unbounded[20 + x][20 + y],
                    };
                    cases.extend(
                        orientations(side, (x, y), margins).into_iter().map(|case| (case, moves)),
                    );
                }
            }
        }
        assert_answers(&cases);
        searches += cases.len();
    }
    assert!(searches > 700_000);
    println!("{searches} cases, for each of the two programs");
}

#[test]
#[ignore = "takes several seconds; CI runs it"]
fn samples_on_boards_up_to_5000() {
    let mut random = Random(5000);
    for (side, start) in [
        (301, (300, 0)),
        (777, (1, 400)),
        (2000, (1000, 1000)),
        (5000, (0, 0)),
        (5000, (4998, 2600)),
    ] {
        let moves = solvers::knight_distances(&Knight { side, start, target: start });
        let mut cases = Vec::new();
        while cases.len() < 2000 {
            let drawn = generate::knight(&mut random, side);
            if drawn.side == side {
                cases.push((Knight { start, ..drawn }, moves[drawn.target.0][drawn.target.1]));
            }
        }
        if start == (0, 0) {
            // Every slope, from a corner to the far edge. Six rows take in each kind of remainder.
            let targets = (side - 6..side).flat_map(|row| (0..side).map(move |col| (row, col)));
            cases.extend(
                targets.map(|target| (Knight { side, start, target }, moves[target.0][target.1])),
            );
        }
        assert_answers(&cases);
        for ((case, moves), search) in cases.iter().zip(KNIGHT_SEARCHES.iter().cycle()).take(100) {
            let trace = search.trace(case, Open::Corridor);
            assert_eq!(route::check(&Case::Knight(*case), &trace.route, moves.unwrap()), Ok(()));
        }
    }
}
