//! Every solution against its reference solver, and the checks on the references themselves.

use crate::adapter::KNIGHT_SEARCHES;
use crate::common::knight_board::Open;
use crate::project::answers;
use crate::reference::case::{Case, Grid, Knight};
use crate::reference::problem::{Problem, MAX_SIZE};
use crate::reference::random::Random;
use crate::reference::{generate, route, solvers};

/// The cases of `./run_tests.sh --stress`, at every size once.
fn stress(solution: &str) {
    let problem = Problem::of(solution).unwrap();
    let mut random = Random(1915);
    for size in 1..=MAX_SIZE {
        let cases = problem.cases(&mut random, size);
        let input = problem.input(&cases);
        let expected = problem.output(&cases);
        assert_eq!(answers(solution, &[], &input), expected, "{input}");
        if problem.has_routes() {
            let routes = answers(solution, &["--path"], &input);
            assert_eq!(route::check_output(&cases, &expected, routes.lines()), Ok(()), "{input}");
        }
    }
}

macro_rules! stress_tests {
    ($($solution:ident),*) => {$(
        #[test]
        fn $solution() {
            stress(stringify!($solution));
        }
    )*};
}

stress_tests!(poj1915, poj1915_bidir, grid_dijkstra, grid_astar, grid_bfs, grid_dfs, spoj_shop);

#[test]
fn knight_searches_are_right_on_a_whole_board_too() {
    let mut random = Random(8);
    for _ in 0..1000 {
        let case = generate::knight(&mut random, 14);
        for search in KNIGHT_SEARCHES {
            let trace = search.trace(&case, Open::WholeBoard);
            assert_eq!(trace.answer, solvers::knight_moves(&case), "{} on {case:?}", search.name);
            if let Some(moves) = trace.answer {
                assert_eq!(route::check(&Case::Knight(case), &trace.route, moves), Ok(()));
            }
        }
    }
}

#[test]
fn the_references_give_the_known_answers() {
    let moves = |side, target| solvers::knight_moves(&Knight { side, start: (0, 0), target });
    assert_eq!([moves(8, (7, 0)), moves(100, (30, 50))], [Some(5), Some(28)]);
    assert_eq!([moves(4, (0, 3)), moves(8, (1, 1)), moves(3, (1, 1))], [Some(5), Some(4), None]);
    let hill = generate::the_hill();
    assert_eq!([solvers::cheapest(&hill), solvers::depth_first(&hill)], [Some(17), Some(20)]);
}

#[test]
fn the_route_checker_refuses_each_kind_of_bad_route() {
    let grid = Case::Grid(Grid::new(2, 2, |position| (position != (0, 1)).then_some(3)));
    let knight = Case::Knight(Knight { side: 3, start: (0, 0), target: (2, 0) });
    let is_good =
        |case, line, answer| route::check(case, &route::parse(line).unwrap(), answer).is_ok();
    assert!(is_good(&grid, "(0,0) (1,0) (1,1)", 6));
    assert!(!is_good(&grid, "(0,0) (1,0) (1,1)", 7), "a wrong total");
    assert!(!is_good(&grid, "(1,0) (1,1)", 3), "a wrong start");
    assert!(!is_good(&grid, "(0,0) (1,0)", 3), "a wrong end");
    assert!(!is_good(&grid, "(0,0) (0,1) (1,1)", 6), "a wall");
    assert!(!is_good(&grid, "(0,0) (1,1)", 3), "a diagonal");
    assert!(is_good(&knight, "(0,0) (1,2) (2,0)", 2));
    assert!(!is_good(&knight, "(0,0) (1,0) (2,0)", 2), "no knight's move");
    assert!(!is_good(&knight, "(0,0) (1,2) (3,1) (1,2) (2,0)", 4), "off the board");
}

#[test]
fn the_path_check_refuses_a_wrong_answer_and_a_missing_or_extra_line() {
    let open = Case::Grid(Grid::new(1, 2, |_| Some(3)));
    let shut = Case::Grid(Grid::new(1, 3, |(_, col)| (col != 1).then_some(3)));
    let cases = [open, shut];
    let is_good = |printed: &str| route::check_output(&cases, "3\n-1\n", printed.lines()).is_ok();

    assert!(is_good("3\n(0,0) (0,1)\n-1\n"));
    assert!(!is_good("4\n(0,0) (0,1)\n-1\n"), "a wrong answer over a right route");
    assert!(!is_good("3\n(0,0) (0,1)\n6\n"), "an answer where there is no route");
    assert!(!is_good("3\n(0,0)\n-1\n"), "a wrong route");
    assert!(!is_good("3\n-1\n"), "no route");
    assert!(!is_good("3\n(0,0) (0,1)\n"), "no last answer");
    assert!(!is_good("3\n(0,0) (0,1)\n-1\n(0,0)\n"), "an extra line");
}
