//! The audit against its definitions.

use crate::oracle::{Map, maps, seeded};
use astar_core::{Error, Search};
use itertools::Itertools;
use ordered_float::OrderedFloat;
use proptest::array::uniform8;
use proptest::prelude::*;

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn the_verdict_matches_the_definitions(map in maps(8, &[0, 1, 2, 3]), h in uniform8(0..4_u64)) {
        let (h, distances) = (|v: u32| h[v as usize], map.distances());
        let distance = |v: u32| distances[v as usize];
        let search = Search::new(map.start, |&v| map.steps::<u64>(v));
        let audit = search.audit(|&v| h(v), |&v| v == map.goal).unwrap();

        let reached = (0..).zip(map.reversed().distances()).filter_map(|(v, d)| d.and(Some(v)));
        let reached = reached.collect_vec();
        let too_high = reached.iter().filter(|&&v| distance(v).is_some_and(|d| h(v) > d)).collect_vec();
        let steps = map.edges.iter().filter(|edge| reached.contains(&edge.0));
        let falls = steps.filter(|&&(from, to, cost)| h(from) > cost + h(to)).collect_vec();
        assert_eq!((audit.states, audit.overestimates), (reached.len(), too_high.len()));
        assert_eq!(audit.is_admissible(), too_high.is_empty());
        assert_eq!(audit.is_consistent(), too_high.is_empty() && falls.is_empty());

        let nearest = audit.nearest_overestimate.inspect(|worst| {
            assert!(too_high.contains(&&worst.state) && worst.estimate == h(worst.state));
        });
        assert_eq!(nearest.map(|worst| worst.distance), too_high.iter().flat_map(|&&v| distance(v)).min());
        let nearest = audit.nearest_inconsistency.inspect(|worst| {
            assert!(falls.contains(&&(worst.from, worst.to, worst.step)));
            assert_eq!(worst.fall, h(worst.from) - h(worst.to));
        });
        let far = |v| distance(v).unwrap_or(u64::MAX);
        assert_eq!(nearest.map(|worst| far(worst.from)), falls.iter().map(|edge| far(edge.0)).min());

        let ratio = |&v| distance(v).filter(|&d| d > 0).map(|d| h(v) as f64 / d as f64);
        let ratios = reached.iter().filter_map(ratio).collect_vec();
        let total = audit.tightness.map(|mean| mean * ratios.len() as f64);
        assert!(total.map_or(ratios.is_empty(), |total| (total - ratios.iter().sum::<f64>()).abs() < 1e-9));
    }
}

fn line(states: u32) -> Search<u32, impl FnMut(&u32) -> Option<(u32, u32)>> {
    Search::new(states - 1, |&n| n.checked_sub(1).map(|n| (n, 1)))
}

#[test]
fn an_unfinished_space_gets_no_verdict() {
    assert_eq!(line(11).limit(10).audit(|_| 0, |&n| n == 0).err(), Some(Error::LimitReached));
    assert_eq!(line(10).limit(10).audit(|_| 0, |&n| n == 0).unwrap().states, 10);
}

#[test]
fn a_distance_that_does_not_fit_gets_no_verdict() {
    let edges = [(0, 1, 200), (1, 2, 200), (0, 2, 250)];
    for (edges, error) in [(&edges[..], None), (&edges[..2], Some(Error::Overflow))] {
        let map = Map::new(edges, 0, 2);
        assert_eq!(Search::new(0, |&v| map.steps::<u8>(v)).audit(|_| 0, |&v| v == 2).err(), error);
    }
}

#[test]
fn tightness_is_a_ratio_of_floats_too() {
    let search = Search::new(1, |_| [(0, OrderedFloat(2.0))]);
    let audit = search.audit(|&n| OrderedFloat(f64::from(n) / 2.0), |&n| n == 0);
    assert_eq!(audit.unwrap().tightness, Some(0.25));
}

#[test]
fn the_verdict_reads_as_text() {
    let text = |h: [u32; 3]| line(3).audit(|&n| h[n as usize], |&n| n == 0).unwrap().to_string();
    assert_eq!(
        text([0, 1, 1]),
        "admissible on all 3 states\nconsistent\nestimate / distance: 0.75 on average"
    );
    assert!(
        text([0, 0, 2]).contains("\nnot consistent: 2 to 1 costs 1, but the estimate falls by 2")
    );
    assert!(
        text([1, 1, 1]).contains("0 is 0 away, estimated 1\nnot consistent: a goal's estimate")
    );
}

#[test]
#[should_panic(expected = "overestimates on 2 of 3 states")]
fn asserting_an_overestimate_panics() {
    line(3).audit(|&n| 2 * n, |&n| n == 0).unwrap().assert_admissible();
}
