//! Both frontiers against a sorted list.

use crate::oracle::seeded;
use astar_core::search::{Buckets, Frontier, Heap};
use proptest::prelude::*;

/// `Some(f)` pushes and `None` pops.
fn assert_least_first(mut frontier: impl Frontier, script: &[Option<u64>]) {
    let mut waiting = Vec::new();
    let drain = std::iter::repeat_n(&None, script.len() + 1);
    for (id, step) in (0..).zip(script.iter().chain(drain)) {
        if let &Some(f) = step {
            frontier.push(f, 0, id);
            waiting.push((f, id));
        } else {
            let least = waiting.iter().map(|entry| entry.0).min();
            let place = frontier.pop().map(|id| waiting.iter().position(|entry| entry.1 == id));
            assert_eq!(place.map(|place| waiting.remove(place.unwrap()).0), least);
        }
        assert_eq!(frontier.size(), waiting.len());
    }
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn the_least_f_leaves_first(script in proptest::collection::vec(
        proptest::option::of(prop_oneof![0..4_u64, 250..260_u64, 0..800_u64, u64::MAX - 300..]),
        0..80,
    )) {
        assert_least_first(Heap::default(), &script);
        assert_least_first(Buckets::default(), &script);
    }
}

#[test]
fn a_heap_breaks_ties_by_least_h_and_then_by_newest() {
    let mut heap = Heap::default();
    for (id, (f, h)) in (0..).zip([(5, 2), (5, 1), (5, 2), (4, u64::MAX), (5, 3)]) {
        heap.push(f, h, id);
    }
    assert!(std::iter::from_fn(|| heap.pop()).eq([3, 1, 2, 0, 4]));
}
