//! Every search, with every option, against Bellman-Ford.

use crate::oracle::{Map, maps, seeded};
use astar_core::{Error, Report, Search};
use ordered_float::OrderedFloat;
use proptest::array::uniform16;
use proptest::prelude::*;

fn assert_optimal<C: Into<u64>>(map: &Map, report: Report<u32, C>) {
    let found = report.outcome.unwrap().map(|path| (path.cost.into(), map.replay(&path.states)));
    assert_eq!(found, map.distance().map(|distance| (distance, distance)));
}

/// A random share of each true distance: admissible, and seldom consistent.
fn estimates(map: &Map, quarters: [u64; 16]) -> Vec<u64> {
    let shares = map.distances().into_iter().zip(quarters);
    shares.map(|(distance, quarters)| distance.unwrap_or(9) * quarters / 4).collect()
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn weighted_searches_are_optimal_under_any_admissible_heuristic(
        map in prop_oneof![maps(10, &[0, 1, 2, 3]), maps(10, &[0, 1, 90, 255, 256, 1_000_000_000])],
        quarters in uniform16(0..=4_u64),
    ) {
        let estimates = estimates(&map, quarters);
        let (h, is_goal) = (|&v: &u32| estimates[v as usize], |&v: &u32| v == map.goal);
        let search = || Search::new(map.start, |&v| map.steps::<u64>(v));
        let ranked = || search().ranked(map.vertices as usize, |&v| v as usize);
        for report in [
            search().astar(h, is_goal),
            search().buckets().astar(h, is_goal),
            search().defer_duplicates().astar(h, is_goal),
            ranked().astar(h, is_goal),
            ranked().buckets().defer_duplicates().astar(h, is_goal),
            search().dijkstra(is_goal),
            search().dijkstra_dense(map.vertices, is_goal),
            ranked().buckets().assume_consistent().dijkstra(is_goal),
            search().defer_duplicates().assume_consistent().dijkstra(is_goal),
            search().ida(h, is_goal),
        ] {
            assert_optimal(&map, report);
        }
    }

    #[test]
    fn with_no_goal_and_no_heuristic_each_state_is_expanded_once(map in maps(8, &[1, 2, 5, 9, 300])) {
        let map = map.two_way();
        let search = || Search::new(map.start, |&v| map.steps::<u64>(v));
        let reachable = map.reversed().distances().into_iter().flatten().count() as u64;
        for report in [
            search().dijkstra(|_| false),
            search().ranked(8, |&v| v as usize).buckets().dijkstra(|_| false),
            search().defer_duplicates().dijkstra(|_| false),
            search().dijkstra_dense(8, |_| false),
        ] {
            assert_eq!((report.stats.expanded, report.stats.reopened), (reachable, 0));
        }
    }

    #[test]
    fn ida_needs_no_cycle_check_when_a_path_exists(map in maps(8, &[1, 2, 3])) {
        let search = Search::new(map.start, |&v| map.steps::<u64>(v)).without_cycle_check();
        if map.distance().is_some() {
            assert_optimal(&map, search.ida(|_| 0, |&v| v == map.goal));
        }
    }

    #[test]
    fn float_costs_give_the_same_answers(map in maps(10, &[0, 1, 2, 7])) {
        let quarter = |cost: u64| OrderedFloat(cost as f64 / 4.0);
        let steps = |&v: &u32| map.steps(v).into_iter().map(|(to, cost)| (to, quarter(cost)));
        let (is_goal, expected) = (|&v: &u32| v == map.goal, Ok(map.distance().map(quarter)));
        assert_eq!(Search::new(map.start, steps).dijkstra(is_goal).cost(), expected);
        assert_eq!(Search::new(map.start, steps).buckets().dijkstra(is_goal).cost(), expected);
        assert_eq!(Search::new(map.start, steps).dijkstra_dense(10, is_goal).cost(), expected);
        assert_eq!(Search::new(map.start, steps).ida(|_| quarter(0), is_goal).cost(), expected);
    }

    #[test]
    fn a_narrow_cost_is_right_or_an_overflow(map in maps(7, &[0, 55, 100, 128, 255])) {
        let search = || Search::new(map.start, |&v| map.steps::<u8>(v));
        let is_goal = |&v: &u32| v == map.goal;
        let dense = search().dijkstra_dense(7, is_goal);
        for report in [search().dijkstra(is_goal), search().ida(|_| 0, is_goal), dense] {
            let cost = report.cost();
            match map.distance().map(u8::try_from) {
                Some(Ok(distance)) => assert_eq!(cost, Ok(Some(distance))),
                Some(Err(_)) => assert_eq!(cost, Err(Error::Overflow)),
                None => assert!(matches!(cost, Ok(None) | Err(Error::Overflow))),
            }
        }
    }

    #[test]
    fn breadth_first_searches_are_optimal(map in maps(16, &[1])) {
        let (reversed, search) = (map.reversed(), || Search::new(map.start, |&v| map.neighbours(v)));
        assert_optimal(&map, search().bfs(|&v| v == map.goal));
        assert_optimal(&map, search().ranked(16, |&v| v as usize).bfs(|&v| v == map.goal));
        assert_optimal(&map, search().bidirectional(map.goal, |&v| reversed.neighbours(v)));
    }

    #[test]
    fn two_bit_searches_are_optimal(mut map in maps(30, &[1])) {
        map.edges.truncate(map.vertices as usize + 2);
        let map = map.two_way();
        let search = || Search::new(map.start, |&v| map.neighbours(v));
        // Spread out, so that a layer falls into several runs.
        let two_bit = || search().reversible_ranked(30 * 20_001, |&v| v as usize * 20_001);
        assert_optimal(&map, two_bit().bfs(|&v| v == map.goal));
        assert_optimal(&map, two_bit().bidirectional(map.goal));
    }

    #[test]
    fn a_limit_stops_a_search_or_changes_nothing(map in maps(12, &[1]), limit in 0..12_u64) {
        let map = map.two_way();
        let (neighbours, is_goal) = (|&v: &u32| map.neighbours(v), |&v: &u32| v == map.goal);
        let all = |limit| {
            let weighted = || Search::new(map.start, |&v| map.steps::<u32>(v)).limit(limit);
            let unit = || Search::new(map.start, neighbours).limit(limit);
            let two_bit = || unit().reversible_ranked(12, |&v| v as usize);
            [
                weighted().dijkstra(is_goal),
                weighted().dijkstra_dense(12, is_goal),
                weighted().ida(|_| 0, is_goal),
                unit().bfs(is_goal),
                unit().bidirectional(map.goal, neighbours),
                two_bit().bfs(is_goal),
                two_bit().bidirectional(map.goal),
            ]
        };
        for (limited, free) in all(limit).into_iter().zip(all(5000)) {
            if limited.outcome == Err(Error::LimitReached) {
                assert!(limited.stats.expanded == limit && free.stats.expanded > limit);
            } else {
                assert!(limited.cost() == free.cost() && limited.stats.expanded <= limit);
            }
        }
    }
}
