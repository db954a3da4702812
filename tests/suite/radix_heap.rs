//! The radix heap against an ordered set.

use crate::adapter::grid_dijkstra::radix_heap::RadixHeap;
use crate::reference::random::Random;
use std::collections::BTreeSet;

/// Runs a search-like load with steps of every size. `pop` takes out some items with the least key.
fn check(pop: impl Fn(&mut RadixHeap) -> Option<(u64, Vec<u32>)>) {
    let mut random = Random(64);
    let mut heap = RadixHeap::default();

    // Each round starts from a new key, which may be lower: a cleared heap allows that.
    for bits in 0..=50 {
        let first = random.between(0, 1 << 62);
        let mut model = BTreeSet::from([(first, 0)]);
        heap.clear();
        heap.push(first, 0);
        let mut pushed = 1;

        while let Some(&(least, _)) = model.first() {
            let (key, items) = pop(&mut heap).unwrap();
            assert!(key == least && !items.is_empty());
            for item in items {
                assert!(model.remove(&(key, item)));
            }

            let more = if pushed < 2000 { random.between(1, 3) } else { 0 };
            for _ in 0..more {
                let key = least + random.between(0, 1 << bits);
                heap.push(key, pushed);
                model.insert((key, pushed));
                pushed += 1;
            }
        }
        assert_eq!(pop(&mut heap), None);

        // These are left on every level, for `clear` to remove.
        for bit in 0..63 {
            heap.push((1 << 63) + (1 << bit), 0);
        }
    }
}

#[test]
fn it_pops_each_item_once_in_key_order_on_every_level() {
    check(|heap| heap.pop().map(|(key, item)| (key, vec![item])));
}

#[test]
fn it_pops_all_of_the_ties_at_once() {
    check(|heap| heap.least().map(|(key, ties)| (key, std::mem::take(ties))));

    let mut heap = RadixHeap::default();
    for (item, key) in (0..).zip([5000, 5001, 5000, 9000, 5000]) {
        heap.push(key, item);
    }
    assert_eq!(heap.least(), Some((5000, &mut vec![0, 2, 4])));
}

#[test]
#[cfg(debug_assertions)]
#[should_panic(expected = "a key fell")]
fn a_key_that_falls_is_caught_in_a_debug_build() {
    let mut heap = RadixHeap::default();
    heap.push(70, 0);
    heap.push(71, 0);
    heap.pop();
    heap.push(69, 0);
}
