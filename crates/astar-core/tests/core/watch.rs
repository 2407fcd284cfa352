//! What a watcher is told, against a frontier that is kept as a plain list.

use crate::oracle::{maps, seeded};
use astar_core::grid::{Cell, EIGHT_WAY, Grid};
use astar_core::search::{Event, Fate};
use astar_core::{Cost, InPlace, Search};
use itertools::Itertools;
use ordered_float::OrderedFloat;
use proptest::prelude::*;
use std::cmp::Reverse;
use std::fmt::Debug;

/// Panics unless each state taken had the least f, then the least h, and then joined last.
fn assert_order<S: PartialEq + Debug>(events: Vec<Event<S>>) -> usize {
    let (mut waiting, mut taken) = (Vec::<(S, f64, f64)>::new(), 0);
    for event in events {
        match event {
            Event::Offered { state, g, h, fate: Fate::New | Fate::Cheaper | Fate::Reopened } => {
                waiting.retain(|entry| entry.0 != state);
                waiting.push((state, g + h, h));
            }
            Event::Taken { state, .. } => {
                let least = waiting.iter().map(|entry| OrderedFloat(entry.1)).min().unwrap();
                let tied = waiting
                    .iter()
                    .positions(|entry| entry.1 < least.0 + 1e-9 || entry.1 == least.0);
                let next =
                    tied.min_by_key(|&place| (OrderedFloat(waiting[place].2), Reverse(place)));
                assert_eq!(waiting.remove(next.unwrap()).0, state);
                taken += 1;
            }
            _ => {}
        }
    }
    taken
}

#[test]
fn astar_takes_the_least_f_then_the_least_h_then_the_newest() {
    let mut random = fastrand::Rng::with_seed(1);
    // Costs and estimates on both sides of every limit of the buckets, and of 2^32.
    let steps: [&[u64]; 4] = [&[1], &[0, 1, 2], &[1, 127, 128, 129], &[1 << 33, 1 << 34]];
    let estimates = [(0, 0), (0, 3), (0, 70), (60, 8), (200, 150), (5000, 3), (1 << 33, 3)];
    for (costs, (base, spread)) in steps.into_iter().cartesian_product(estimates) {
        let mut edge = || (random.usize(..1500), *random.choice(costs).unwrap());
        let edges = (0..1500).map(|_| [edge(), edge(), edge()]).collect_vec();
        let h = (0..1500).map(|_| base + random.u64(0..=spread)).collect_vec();
        let mut events = Vec::new();
        let search = Search::from_each(0..5, |&v| edges[v]).watch(|event| events.push(event));
        assert_eq!(search.astar(|&v| h[v], |_| false).cost(), Ok(None));
        assert!(assert_order(events) > 1000);
    }
}

#[test]
fn floats_that_differ_only_by_rounding_go_by_their_h() {
    let mut random = fastrand::Rng::with_seed(1);
    let mut walls = Grid::filled(50, 50, false);
    Grid::new(50, 50).cells().skip(60).for_each(|cell| walls[cell] = random.u8(..4) == 0);
    let length = |a: Cell, b: Cell| f64::from((a.0 - b.0).abs() + (a.1 - b.1).abs()).sqrt();
    let steps = |&at: &Cell| {
        walls.around(at, EIGHT_WAY).filter(|&to| !walls[to]).map(move |to| (to, length(at, to)))
    };
    let octile = |&(row, column): &Cell| {
        let (a, b) = (f64::from(60 - row), f64::from(55 - column));
        a.max(b) + (2_f64.sqrt() - 1.0) * a.min(b)
    };
    let mut events = Vec::new();
    let search = walls.search([(0, 0)], steps).watch(|event| events.push(event));
    assert_eq!(search.astar(octile, |_| false).stats.reopened, 0);
    assert!(assert_order(events) > 1000);
}

fn story(events: &[Event<i32>]) -> String {
    let told = |event: &Event<i32>| match event {
        Event::Offered { state, g, h, fate } => format!("{state}:{g}+{h} {fate:?}"),
        Event::Taken { state, .. } => format!("take {state}"),
        Event::Back => "back".into(),
        Event::Round { bound } => format!("round {bound}"),
        Event::Turn { is_from_goal } => {
            ["start's side", "goal's side"][usize::from(*is_from_goal)].into()
        }
        Event::Met { state } => format!("meet at {state}"),
    };
    events.iter().map(told).join(", ")
}

#[test]
fn each_fate_is_told() {
    let roads =
        [vec![(1, 1), (2, 5), (3, 1), (4, 99)], vec![(0, 1), (2, 2)], vec![], vec![], vec![]];
    let (h, mut events) = (|&v: &i32| [1, 2, 0, u32::MAX, 0][v as usize], Vec::new());
    let search = || Search::new(0, |&v| roads[v as usize].clone()).within(9);
    let _ = search().watch(|event| events.push(event)).astar(h, |&v| v == 2);
    let dead_end = format!("3:1+{} DeadEnd", u32::MAX);
    assert_eq!(
        story(&events),
        format!(
            "0:0+1 New, take 0, 1:1+2 New, 2:5+0 New, {dead_end}, 4:99+0 OverBound, \
                 take 1, 0:2+1 Duplicate, 2:3+0 Cheaper, take 2"
        )
    );
    events.clear();
    let _ = search().watch(|event| events.push(event)).ida(h, |&v| v == 2);
    assert_eq!(
        story(&events),
        format!(
            "round 1, 0:0+1 New, take 0, 1:1+2 OverBound, 2:5+0 OverBound, {dead_end}, 4:99+0 OverBound, \
                 back, round 3, 0:0+1 New, take 0, 1:1+2 New, take 1, 0:2+1 Duplicate, 2:3+0 New, take 2"
        )
    );
}

#[test]
fn a_state_that_was_expanded_is_told_as_reopened() {
    let (roads, mut events) =
        ([vec![(1, 3), (2, 8)], vec![(2, 3)], vec![(3, 9)], vec![]], Vec::new());
    let search = Search::new(0, |&v| roads[v as usize].clone()).watch(|event| events.push(event));
    assert_eq!(search.astar(|&v| [0, 6, 0, 0][v as usize], |&v| v == 3).stats.reopened, 1);
    assert!(story(&events).ends_with("take 1, 2:6+0 Reopened, take 2, 3:15+0 Cheaper, take 3"));
}

#[test]
fn the_two_sides_and_their_meeting_are_told() {
    let mut events = Vec::new();
    let search = Search::new(0, |&n| [n + 1]).watch(|event| events.push(event));
    assert_eq!(search.bidirectional(2, |&n| [n - 1]).cost(), Ok(Some(2)));
    assert_eq!(
        story(&events),
        "start's side, 0:0+0 New, goal's side, 2:0+0 New, start's side, take 0, 1:1+0 New, \
         goal's side, take 2, 1:1+0 Duplicate, meet at 1"
    );
}

#[test]
fn ida_in_place_is_told_as_ida_is() {
    let (mut copied, mut changed) = (Vec::new(), Vec::new());
    let (h, is_goal) = (|&n: &i32| ((11 - n).max(0) as u32).div_ceil(5), |&n: &i32| n == 11);
    let _ = Search::new(0, |&n| [n + 3, n + 5]).watch(|event| copied.push(event)).ida(h, is_goal);
    let search =
        InPlace::new(0, |n: &mut i32, by| *n += by, |n: &mut i32, by| *n -= by, |_, _, _| [3, 5]);
    let _ = search.watch(|event| changed.push(event)).ida(h, is_goal);
    assert!(copied.len() > 9);
    assert_eq!(copied, changed);
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn a_watcher_sees_all_the_work_and_changes_none(map in maps(9, &[1]), verb in 0..4) {
        let (back, is_goal) = (map.reversed(), |&v: &u32| v == map.goal);
        let search = || Search::new(map.start, |&v| map.neighbours(v));
        macro_rules! run {
            ($search:expr) => {
                match verb {
                    0 => $search.bfs(is_goal),
                    1 => $search.bidirectional(map.goal, |&v| back.neighbours(v)),
                    2 => $search.dijkstra(is_goal),
                    _ => $search.ida(|_| 0, is_goal),
                }
            };
        }
        let mut events = Vec::new();
        let report = run!(search().watch(|event| events.push(event)));
        assert_eq!(report, run!(search()));
        let taken = events.iter().filter(|event| matches!(event, Event::Taken { .. })).count();
        let offered = events.iter().filter(|event| matches!(event, Event::Offered { g, .. } if g.exceeds(0.0)));
        let takes_goal = verb >= 2 && map.distance().is_some();
        assert_eq!(taken as u64, report.stats.expanded + u64::from(takes_goal));
        assert_eq!(offered.count() as u64, report.stats.generated);
    }
}
