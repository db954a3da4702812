//! The radix heap against the standard binary heap.

use crate::adapter::grid_dijkstra::radix_heap::RadixHeap;
use crate::reference::random::Random;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

#[test]
fn it_pops_each_item_once_in_key_order_on_every_level() {
    let (mut random, mut heap) = (Random(64), RadixHeap::empty());
    for bits in 0..=50 {
        // Leftovers, as from a search that stopped at its target.
        (0..63).for_each(|bit| heap.push((1 << 63) + (1 << bit), usize::MAX));
        heap.clear();
        let first = random.between(0, 1 << 62);
        let mut model = BinaryHeap::from([Reverse(first)]);
        heap.push(first, 0);
        let mut keys = vec![Some(first)];
        while let Some(Reverse(least)) = model.pop() {
            let (key, item) = heap.pop().unwrap();
            assert_eq!((key, keys[item].take()), (least, Some(least)));
            for _ in 0..if keys.len() < 2000 { 1 + random.below(3) } else { 0 } {
                let key = least + random.between(0, 1 << bits);
                heap.push(key, keys.len());
                model.push(Reverse(key));
                keys.push(Some(key));
            }
        }
        assert_eq!(heap.pop(), None);
    }
}

#[test]
#[cfg(debug_assertions)]
#[should_panic(expected = "a key fell")]
fn a_key_that_falls_is_caught_in_a_debug_build() {
    let mut heap = RadixHeap::empty();
    heap.push(70, ());
    heap.push(71, ());
    heap.pop();
    heap.push(69, ());
}
