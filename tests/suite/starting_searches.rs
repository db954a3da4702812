//! The searches of cses1193.rs and spoj_shop.rs, on any graph and under misuse.

use crate::adapter::spoj_shop::cost::Cost;
use crate::adapter::{cses1193 as bfs, spoj_shop as dijkstra};
use crate::panics::{assert_panics, caught};
use crate::reference::random::Random;
use crate::reference::solvers::least_costs;
use std::collections::BTreeMap;

struct Graph {
    /// For each node, where it leads and at what cost.
    edges: Vec<Vec<(usize, u64)>>,
    starts: Vec<usize>,
    goals: Vec<usize>,
}

impl Graph {
    fn random(random: &mut Random, lowest: u64, highest: u64) -> Graph {
        let nodes = 1 + random.below(30);
        let mut edges = vec![Vec::new(); nodes];
        for _ in 0..random.below(4 * nodes) {
            edges[random.below(nodes)].push((random.below(nodes), random.between(lowest, highest)));
        }
        let mut some_nodes = |most| (0..random.below(most)).map(|_| random.below(nodes)).collect();
        Graph { edges, starts: some_nodes(5), goals: some_nodes(3) }
    }

    /// Checks what a search tells of each node: its distance and its route, or a panic.
    fn check(&self, goal: Option<usize>, ask: impl Fn(usize) -> Option<(u64, Vec<usize>)>) {
        let least = least_costs(&self.starts, |&from| self.edges[from].clone());
        let nearest = self.goals.iter().filter_map(|goal| least.get(goal)).min();
        assert_eq!(goal.map(|goal| &least[&goal]), nearest);
        assert!(goal.is_none_or(|goal| self.goals.contains(&goal)));

        for node in 0..self.edges.len() {
            let is_beyond_goal = nearest.is_some_and(|g| least.get(&node).is_none_or(|d| d >= g));
            match caught(|| ask(node)) {
                Ok(Some((distance, route))) => {
                    assert_eq!((Some(&distance), route.last()), (least.get(&node), Some(&node)));
                    self.check_route(&route, &least);
                }
                Ok(None) => assert_eq!(least.get(&node), None),
                Err(message) => {
                    assert!(is_beyond_goal && Some(node) != goal && message.contains("stopped"))
                }
            }
        }
    }

    fn check_route(&self, route: &[usize], least: &BTreeMap<usize, u64>) {
        assert!(self.starts.contains(&route[0]));
        for (from, to) in route.iter().zip(&route[1..]) {
            assert!(self.edges[*from].contains(&(*to, least[to] - least[from])), "{route:?}");
        }
    }
}

/// Sizes at which a search keeps its values in a table, in a hash map, in each in turn, and under
/// numbers of its own. A node is the second number of a state.
const SIZES: [(usize, usize); 5] =
    [(1, 30), (1000, 30), (1 << 20, 30), (1 << 32, 30), (usize::MAX, usize::MAX)];

#[test]
fn the_bfs_agrees_with_bellman_ford_and_hands_out_only_final_distances() {
    let mut random = Random(1);
    for sizes in SIZES.repeat(100) {
        let graph = Graph::random(&mut random, 1, 1);
        let state = |&node: &usize| (sizes.0 - 1, node);
        let is_goal = |(_, node)| graph.goals.contains(&node);

        let mut told = Vec::new();
        let found = bfs::search(sizes, graph.starts.iter().map(state), is_goal, |at, moves, go| {
            told.push((at, moves));
            for (next, _) in &graph.edges[at.1] {
                go.to(state(next));
            }
        });

        assert!(told.iter().all(|&(at, moves)| found.distance(at) == Some(moves)));
        assert_eq!(found.goal_distance(), found.goal.and_then(|goal| found.distance(goal)));
        graph.check(found.goal.map(|at| at.1), |node| {
            let at = state(&node);
            Some((found.distance(at)?.into(), found.route(at).map(|at| at.1).collect()))
        });
    }
}

/// `to_cost` and `from_cost` turn the graph's whole numbers into the search's costs, and back.
fn check_dijkstra<C: Cost>(highest: &[u64], to_cost: fn(u64) -> C, from_cost: fn(C) -> u64) {
    let mut random = Random(2);
    for sizes in SIZES.repeat(120) {
        let highest = random.pick(highest);
        let graph = Graph::random(&mut random, 0, highest);
        let state = |&node: &usize| (sizes.0 - 1, node);
        let starts = graph.starts.iter().map(state);
        let is_goal = |(_, node)| graph.goals.contains(&node);

        let mut told = BTreeMap::new();
        let found = dijkstra::search_any_cost(sizes, starts, is_goal, |at, distance, go| {
            assert!(told.insert(at, distance).is_none(), "expanded twice");
            for (next, cost) in &graph.edges[at.1] {
                go.to(state(next), to_cost(*cost));
            }
        });

        assert!(told.iter().all(|(&at, &distance)| found.distance(at) == Some(distance)));
        graph.check(found.goal.map(|at| at.1), |node| {
            let at = state(&node);
            Some((from_cost(found.distance(at)?), found.route(at).map(|at| at.1).collect()))
        });
    }
}

#[test]
fn dijkstra_agrees_with_bellman_ford_and_hands_out_only_final_distances() {
    check_dijkstra(&[0, 1, 9, 1000, 1 << 32, 1 << 57], |cost| cost, |cost| cost);
}

#[test]
fn dijkstra_does_so_with_decimal_costs_too() {
    // Sums of these fractions are exact, so the reference can use whole numbers.
    check_dijkstra(&[0, 9, 1000, 1 << 45], |cost| cost as f64 / 64.0, |cost| (cost * 64.0) as u64);
}

#[test]
fn the_bfs_gives_the_first_shortest_route_in_the_order_of_the_moves() {
    let is_corner = |at| at == (2, 2);
    let found = bfs::search((4, 4), [(0, 0)], is_corner, |(row, col), _, go| {
        go.to(((row + 1) % 4, col));
        go.to((row, (col + 1) % 4));
    });
    assert_eq!(bfs::map::letters(found.route((2, 2))), "DDRR");
}

#[test]
fn the_bfs_expands_every_nearer_state_before_it_stops_at_a_goal() {
    let edges = [vec![1, 2], vec![3], vec![3], vec![]];
    let is_goal = |node| node == 3;

    let mut expanded = Vec::new();
    bfs::search(edges.len(), [0], is_goal, |node, _, go| {
        expanded.push(node);
        for &next in &edges[node] {
            go.to(next);
        }
    });
    assert_eq!(expanded, [0, 1, 2]);
}

#[test]
fn states_of_every_shape_have_indices_of_their_own() {
    fn check<S: bfs::state::State + Ord>(sizes: S, count: usize, last: S) {
        let table = bfs::table::Table::new(sizes, |state| state);
        let states: Vec<_> = table.states().collect();
        assert!(states.windows(2).all(|pair| pair[0] < pair[1]));
        assert!(states.iter().all(|&state| table[state] == state));
        assert_eq!((states.len(), states[count - 1]), (count, last));
    }
    check(5, 5, 4);
    check(((2, 3), 4), 24, ((1, 2), 3));
    check((2, (3, 4)), 24, (1, (2, 3)));
    check((4, 1, 3), 12, (3, 0, 2));
    check((2, 3, (4, 2), 5), 240, (1, 2, (3, 1), 4));
    check([2, 3, 4], 24, [1, 2, 3]);
    check([(2, 3); 2], 36, [(1, 2); 2]);
    check(([[2, 3]; 2], 5), 180, ([[1, 2]; 2], 4));
    check([1; 40], 1, [0; 40]);
    check([0; 0], 1, []);
}

#[test]
fn an_array_is_a_state_however_many_there_could_be() {
    // Each move takes one of four robots a step down or right, on a board of 3 x 3.
    fn moves(robots: [(usize, usize); 4]) -> Vec<[(usize, usize); 4]> {
        let mut moves = Vec::new();
        for (robot, (row, col)) in robots.into_iter().enumerate() {
            for to in [((row + 1).min(2), col), (row, (col + 1).min(2))] {
                let mut next = robots;
                next[robot] = to;
                moves.push(next);
            }
        }
        moves
    }

    let start = [(0, 0); 4];
    for side in [3, 15, 1 << 16, 1 << 32, usize::MAX] {
        let sizes = [(side, side); 4];
        let by_bfs = bfs::search(
            sizes,
            [start],
            |_| false,
            |at, _, go| moves(at).into_iter().for_each(|next| go.to(next)),
        );
        let by_dijkstra = dijkstra::search(
            sizes,
            [start],
            |_| false,
            |at, _, go| moves(at).into_iter().for_each(|next| go.to(next, 1)),
        );

        for robots in bfs::table::Table::filled([(3, 3); 4], ()).states() {
            let steps: usize = robots.iter().map(|(row, col)| row + col).sum();
            assert_eq!(by_bfs.distance(robots), Some(steps as u32));
            assert_eq!(by_dijkstra.route(robots).count(), steps + 1);
        }
        assert_panics("outside", || by_bfs.distance([(0, 0), (0, side), (0, 0), (0, 0)]));
    }
}

#[test]
fn the_first_and_last_states_keep_their_values_when_a_table_is_made() {
    for states in [1, 4096, 1 << 20, 1 << 21, 1 << 22, u32::MAX as usize - 1, u32::MAX as usize] {
        let last = states - 1;
        let moves = last.min(20_000);
        let next =
            |at: usize| if at == 0 { last } else { at.saturating_sub(1).max(states - moves) };
        let by_bfs = bfs::search(states, [0], |_| false, |at, _, go| go.to(next(at)));
        let by_dijkstra = dijkstra::search(states, [0], |_| false, |at, _, go| go.to(next(at), 1));

        let route: Vec<_> = [0].into_iter().chain((states - moves..states).rev()).collect();
        assert!(by_bfs.route(route[moves]).eq(route.clone()));
        assert!(by_dijkstra.route(route[moves]).eq(route));
    }
}

#[test]
fn a_state_outside_its_sizes_panics_even_where_its_index_would_fit() {
    let sizes = ((3, 3), 4);
    let start = ((0, 0), 0);
    for bad in [((0, 3), 0), ((0, 0), 4), ((3, 0), 0), ((usize::MAX, 0), 0), ((1 << 32, 0), 0)] {
        let needle = &format!("{bad:?} is outside its sizes");
        assert_panics(needle, || bfs::search(sizes, [bad], |_| true, |_, _, _| {}));
        assert_panics(needle, || bfs::search(sizes, [start], |_| false, |_, _, go| go.to(bad)));
        assert_panics(needle, || dijkstra::search(sizes, [bad], |_| true, |_, _, _| {}));
        assert_panics(needle, || {
            dijkstra::search(sizes, [start], |_| false, |_, _, go| go.to(bad, 1))
        });
    }
}

#[test]
fn a_state_outside_huge_sizes_panics_too() {
    let (sizes, bad) = ((1 << 40, 1 << 40), (0, 1 << 40));
    assert_panics("outside", || bfs::search(sizes, [(0, 0)], |_| false, |_, _, go| go.to(bad)));
    assert_panics("outside", || dijkstra::search(sizes, [], |_| true, |_, _, _| {}).distance(bad));
}

#[test]
fn states_whose_indices_wrap_to_the_same_number_stay_apart() {
    let sizes = (1 << 40, 1 << 40);
    let found = bfs::search(sizes, [(0, 0)], |_| false, |_, _, go| go.to((1 << 24, 0)));
    let distances = [0, 1 << 24, 1 << 25].map(|row| found.distance((row, 0)));
    assert_eq!(distances, [Some(0), Some(1), None]);
}

#[test]
fn a_route_to_an_unreached_state_is_a_panic() {
    assert_panics("no route", || bfs::search(2, [0], |_| false, |_, _, _| {}).route(1).count());
    assert_panics("no route", || {
        dijkstra::search(2, [0], |_| false, |_, _, _| {}).route(1).count()
    });
}

#[test]
fn a_distance_past_63_bits_panics_only_where_it_is_needed() {
    let greatest = i64::MAX as u64;
    let distance_to = |goal| {
        let is_goal = |node| node == goal;
        let found = dijkstra::search(3, [0], is_goal, |node, _, go| go.to(node + 1, greatest));
        found.goal_distance()
    };
    assert_eq!(distance_to(1), Some(greatest));
    assert_panics("too great", || distance_to(2));
}

#[test]
fn a_negative_cost_is_a_panic() {
    let cost: i32 = -4;
    assert_panics("negative", || {
        dijkstra::search(1, [0], |_| false, |_, _, go| go.to(0, cost as u64))
    });
}

#[test]
fn a_decimal_cost_must_be_a_finite_number_from_0_up() {
    let distance = |cost: f64| {
        dijkstra::search_any_cost(2, [0], |at| at == 1, |_, _, go| go.to(1, cost)).goal_distance()
    };
    for bad in [-1e-300, f64::NAN, -f64::NAN, f64::INFINITY, f64::NEG_INFINITY, f64::MAX] {
        assert_panics("negative, NaN or too great", || distance(bad));
    }
    assert_eq!([-0.0, 1e-320, 1e300].map(distance), [Some(0.0), Some(1e-320), Some(1e300)]);
}

#[test]
fn areas_panics_on_a_start_that_no_move_leads_back_to() {
    let areas = |text: &str, starts: &[u8]| {
        let mut input = bfs::input::Input::new(text.as_bytes());
        let plan = bfs::table::Table::read_to_end(&mut input, ".#").unwrap();
        let starts = plan.states().filter(|&at| starts.contains(&plan[at]));
        bfs::areas(plan.sizes(), starts, |at, _, go| {
            let around = plan.neighbours(at, &bfs::map::FOUR_WAYS);
            around.filter(|&next| plan[next] == b'.').for_each(|next| go.to(next));
        })
    };
    assert_panics("back to the start (0, 0)", || areas("#.\n.#", b".#"));
    assert_panics("back to the start (0, 2)", || areas("..#", b".#"));
    assert_eq!([areas("#.\n.#", b"."), areas("..#", b".")], [vec![1, 1], vec![2]]);
}

#[test]
fn areas_counts_a_start_once_however_often_it_is_given() {
    assert_eq!(bfs::areas(usize::MAX, [7, 7, 8, 7], |_, _, _| {}), [1, 1]);
}

#[test]
fn areas_expands_each_state_once_and_numbers_the_areas_in_order() {
    // Nodes are joined in pairs, but for the last.
    let nodes = 200_001;
    let mut expansions = 0;
    let areas = bfs::areas(nodes, 0..nodes, |node, area, go| {
        expansions += 1;
        assert_eq!(area, node / 2);
        go.to((node ^ 1).min(nodes - 1));
    });
    assert!(areas == [vec![2; nodes / 2], vec![1]].concat());
    assert_eq!(expansions, nodes);
}
