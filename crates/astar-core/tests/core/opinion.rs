//! The second opinion against Bellman-Ford: it accuses no sound search, and misses no fault.

use crate::oracle::{Map, maps, seeded};
use astar_core::probe::{Changes, Opinion, Patience, Style, Subject};
use astar_core::search::Nobody;
use astar_core::{InPlace, Search};
use proptest::array::uniform8;
use proptest::prelude::*;
use std::time::Duration;

fn style<L>() -> Style<'static, u32, L> {
    Style::new(u32::to_string, |_| String::new(), None)
}

/// The clock plays no part.
fn patience(steps: u64) -> Patience {
    Patience::new(Duration::from_secs(3600), steps)
}

/// The vertices that the start reaches without going on from the goal.
fn reached(map: &Map) -> impl Iterator<Item = u32> + use<> {
    let edges = map.edges.iter().copied().filter(|edge| edge.0 != map.goal).collect();
    (0..).zip(Map { edges, ..*map }.reversed().distances()).filter_map(|(v, d)| d.and(Some(v)))
}

/// Panics unless a fault names a vertex with its estimate, and a cost that is possible and lower.
fn is_fault(opinion: Opinion, map: &Map, h: &[u64]) -> bool {
    let Opinion::Fault(fault) = opinion else { return false };
    let numbers =
        Vec::<u64>::from_iter(fault.split([' ', ':', ',', ';']).flat_map(str::parse::<u64>));
    let [vertex, estimate, cost, ..] = numbers[..] else { panic!("{fault}") };
    let distance = map.distances()[vertex as usize].unwrap();
    assert!(estimate == h[vertex as usize] && (distance..estimate).contains(&cost), "{fault}");
    true
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn an_estimate_is_accused_just_when_it_is_too_high(map in maps(8, &[0, 1, 2, 3]), h in uniform8(0..3_u64)) {
        let search = Search::new(map.start, |&v| map.steps::<u64>(v));
        let mut subject = Subject::new(search, |&v| h[v as usize], |&v| v == map.goal);
        let is_too_high = |v: u32| map.distances()[v as usize].is_some_and(|d| h[v as usize] > d);
        for own in [subject.astar(Nobody, u64::MAX), subject.ida(Nobody, u64::MAX)] {
            let opinion = subject.opinion(&own, &style(), patience(u64::MAX));
            assert_ne!(opinion, Opinion::Partly);
            assert_eq!(is_fault(opinion, &map, &h), reached(&map).any(is_too_high));
        }
    }

    #[test]
    fn a_wrong_answer_in_place_is_traced_to_its_state(map in maps(6, &[1, 2, 3]), h in uniform8(0..6_u64)) {
        let make = |at: &mut u32, (_, to, cost): (u32, u32, u64)| { *at = to; cost };
        let moves = |&at: &u32, _, _: &_| map.edges.iter().copied().filter(move |edge| edge.0 == at);
        let search = InPlace::new(map.start, make, |at, edge| *at = edge.0, moves).within(6);
        let (mut changes, _): (Changes<_, _, _, _, _, _, _>, _) = Changes::new(search, |&v| h[v as usize], |&v| v == map.goal);
        let own = changes.ida(Nobody, u64::MAX);
        let is_wrong = own.cost() != Ok(map.distance().filter(|&cost| cost <= 6));
        assert!(is_fault(changes.opinion(&own, &style(), patience(u64::MAX)), &map, &h) || !is_wrong);
    }

    #[test]
    fn one_missing_predecessor_is_named(map in maps(8, &[1]), lost in 0..24_usize) {
        let lost = map.edges.get(lost).map(|edge| (edge.0, edge.1));
        let back = map.reversed();
        let mut before = |&v: &u32| Vec::from_iter(back.neighbours(v).into_iter().filter(|&u| Some((u, v)) != lost));
        let mut subject = Subject::new(Search::new(map.start, |&v| map.neighbours(v)), |_| 0, |_| false);
        let fault = subject.contradiction(&[], (&map.goal, &mut before), &style(), patience(u64::MAX));
        let lost = lost.filter(|&(from, _)| back.distances()[from as usize].is_some());
        assert_eq!(fault, lost.map(|(a, b)| format!("{a} leads to {b}, but is not among its predecessors")));
    }
}

#[test]
fn a_space_too_large_for_a_plain_search_is_still_checked_near_the_path() {
    let opinion = |blip: u32| {
        let steps = |&n: &u32| [n + 1, n.saturating_sub(1), n + 1000];
        let exact = |n: u32| 100_000_u32.checked_sub(n).map_or(0, |rest| rest / 1000);
        let estimate = |&n: &u32| exact(n) + if n == 99_001 { blip } else { 0 };
        let mut subject = Subject::new(Search::new(0, steps), estimate, |&n| n == 100_000);
        let own = subject.astar(Nobody, u64::MAX);
        subject.opinion(&own, &style(), patience(3000))
    };
    assert_eq!(opinion(0), Opinion::Partly);
    let fault = "the estimate is too high at 99001: it is 9, and a path from there costs 2";
    assert_eq!(opinion(9), Opinion::Fault(fault.into()));
}

#[test]
fn rounding_is_no_overestimate() {
    let search = Search::new(0, |&n| [(n + 1, 0.1)]);
    let mut subject =
        Subject::new(search, |&n| 0.1 * f64::from(300_u32.saturating_sub(n)), |&n| n == 300);
    let own = subject.astar(Nobody, u64::MAX);
    assert_eq!(subject.opinion(&own, &style(), patience(u64::MAX)), Opinion::Agreed);
}
