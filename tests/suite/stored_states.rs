//! How the starting files pack their states, and give them ids.

use crate::adapter::cses1193 as bfs;
use crate::reference::random::Random;
use bfs::reached::{hash, Numbering};
use bfs::state::State;
use std::collections::{HashMap, HashSet};

fn packed<S: State>(state: S, sizes: S) -> Vec<usize> {
    let mut words = Vec::new();
    state.pack(S::bits(sizes), &mut words);
    words
}

#[test]
#[cfg(target_pointer_width = "64")]
fn a_packed_number_takes_only_the_bits_that_it_needs() {
    assert_eq!(packed([15; 16], [16; 16]), [usize::MAX]);
    assert_eq!(packed([1; 65], [2; 65]), [usize::MAX, 1]);
    assert_eq!(packed([0; 16], [17; 16]).len(), 2);
    assert_eq!(packed(((1, 2), 3), ((1400, 1400), 1 << 26)), [1 << 37 | 2 << 26 | 3]);
    assert_eq!(packed((7, 0, 9), (usize::MAX, 1, usize::MAX)), [9, 0, 7]);
}

#[test]
fn each_state_keeps_one_id_of_its_own_whatever_its_sizes() {
    let mut random = Random(3);
    for _ in 0..200 {
        let sizes = [(); 7].map(|_| {
            let power = 1 << random.below(usize::BITS as usize);
            random.pick(&[1, 2, power, power + 1, power - 1 + power])
        });
        let mut numbering = Numbering::new(sizes);
        let mut ids = HashMap::new();

        for _ in 0..500 {
            let state = sizes.map(|size| random.pick(&[0, size / 2, size - 1]));
            let id = numbering.of(state);
            assert_eq!(*ids.entry(state).or_insert(id), id, "{sizes:?}");
        }
        for (state, id) in ids {
            assert_eq!((numbering.find(state), numbering.state(id)), (id, state), "{sizes:?}");
        }
    }
}

/// Among so many states, some have hashes that agree in every bit that a slot holds.
#[test]
fn states_with_the_same_slot_and_tag_stay_apart() {
    let mut random = Random(5);
    let states: Vec<_> = (0..400_000).map(|first| (first, random.below(usize::MAX))).collect();
    let sizes = (usize::MAX, usize::MAX);
    let hashes: HashSet<_> = states.iter().map(|&it| hash(&packed(it, sizes)) as u32).collect();
    assert!(hashes.len() < states.len());

    let mut numbering = Numbering::new(sizes);
    for (id, &state) in (1..).zip(&states) {
        assert_eq!((numbering.find(state), numbering.of(state)), (0, id));
    }
    assert!((1..).zip(states).all(|(id, state)| numbering.find(state) == id));
}

/// The first of a large state's five numbers is a node of a random graph.
#[test]
fn the_bfs_finds_the_same_routes_and_areas_however_its_states_are_stored() {
    const NODES: usize = 40;
    let large = |node| [node, 1, 0, 1, 0];

    let mut random = Random(4);
    for spare in [2, 1 << 20].repeat(50) {
        let mut edges = vec![Vec::new(); NODES];
        for _ in 0..NODES {
            let (one, other) = (random.below(NODES), random.below(NODES));
            edges[one].push(other);
            edges[other].push(one);
        }
        let sizes = [NODES, spare, spare, spare, spare];
        let small_moves = |node: usize, go: &mut bfs::Frontier<usize>| {
            for &next in &edges[node] {
                go.to(next);
            }
        };
        let large_moves = |state: [usize; 5], go: &mut bfs::Frontier<[usize; 5]>| {
            for &next in &edges[state[0]] {
                go.to(large(next));
            }
        };

        let small = bfs::search(NODES, [0], |_| false, |at, _, go| small_moves(at, go));
        let padded = bfs::search(sizes, [large(0)], |_| false, |at, _, go| large_moves(at, go));
        for node in 0..NODES {
            assert_eq!(padded.distance(large(node)), small.distance(node));
            if small.distance(node).is_some() {
                assert!(padded.route(large(node)).eq(small.route(node).map(large)));
            }
        }

        let small = bfs::areas(NODES, 0..NODES, |at, _, go| small_moves(at, go));
        let padded = bfs::areas(sizes, (0..NODES).map(large), |at, _, go| large_moves(at, go));
        assert_eq!(padded, small);
    }
}
