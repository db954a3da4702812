//! The searches of cses1193.rs and spoj_shop.rs, on any graph and under misuse.

use crate::adapter::{cses1193 as bfs, spoj_shop as dijkstra};
use crate::reference::random::Random;
use crate::reference::solvers::least_costs;
use std::collections::BTreeMap;
use std::panic::{self, AssertUnwindSafe};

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

/// What `work` returns, or the message of its panic.
fn caught<T>(work: impl FnOnce() -> T) -> Result<T, String> {
    panic::catch_unwind(AssertUnwindSafe(work)).map_err(|panic| match panic.downcast::<String>() {
        Ok(message) => *message,
        Err(panic) => panic.downcast::<&str>().unwrap().to_string(),
    })
}

#[track_caller]
fn assert_panics<T>(needle: &str, work: impl FnOnce() -> T) {
    let message = caught(work).err().expect("no panic");
    assert!(message.contains(needle), "{message}");
}

#[test]
fn the_bfs_agrees_with_bellman_ford_and_hands_out_only_final_distances() {
    let mut random = Random(1);
    for _ in 0..300 {
        let graph = Graph::random(&mut random, 1, 1);
        let mut told = Vec::new();
        let is_goal = |node| graph.goals.contains(&node);
        let found =
            bfs::search(graph.edges.len(), graph.starts.clone(), is_goal, |node, moves, go| {
                told.push((node, moves));
                for &(next, _) in &graph.edges[node] {
                    go.to(next);
                }
            });

        assert!(told.iter().all(|&(node, moves)| found.distance(node) == Some(moves)));
        graph.check(found.goal, |node| {
            Some((found.distance(node)?.into(), found.route(node).collect()))
        });
    }
}

#[test]
fn dijkstra_agrees_with_bellman_ford_and_hands_out_only_final_distances() {
    let mut random = Random(2);
    for _ in 0..600 {
        let highest = random.pick(&[0, 1, 9, 1000, 1 << 32, 1 << 57]);
        let graph = Graph::random(&mut random, 0, highest);
        let mut told = BTreeMap::new();
        let is_goal = |node| graph.goals.contains(&node);
        let nodes = graph.edges.len();
        let found = dijkstra::search(nodes, graph.starts.clone(), is_goal, |node, distance, go| {
            assert_eq!(told.insert(node, distance), None, "expanded twice");
            for &(next, cost) in &graph.edges[node] {
                go.to(next, cost);
            }
        });

        assert!(told.iter().all(|(&node, &distance)| found.distance(node) == Some(distance)));
        graph.check(found.goal, |node| Some((found.distance(node)?, found.route(node).collect())));
    }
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
fn more_states_than_an_index_holds_is_a_panic() {
    for sizes in [(1 << 16, 1 << 16), (1 << 32, 1 << 32), (usize::MAX, 2)] {
        assert_panics("more states", || bfs::search(sizes, [], |_| true, |_, _, _| {}));
        assert_panics("more states", || dijkstra::search(sizes, [], |_| true, |_, _, _| {}));
    }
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
