//! Floats, overflow, limits and overestimates, against Bellman-Ford.

use crate::oracle::{Map, maps, seeded};
use astar_core::{Error, Report, Search};
use ordered_float::OrderedFloat;
use proptest::array::uniform16;
use proptest::prelude::*;

fn assert_optimal<C: Into<u64>>(map: &Map, report: Report<u32, C>) {
    let found = report.outcome.unwrap().map(|path| (path.cost.into(), map.replay(&path.states)));
    assert_eq!(found, map.distance().map(|distance| (distance, distance)));
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn with_no_goal_and_no_heuristic_each_state_is_expanded_once(map in maps(8, &[1, 2, 5, 9, 300])) {
        let map = map.two_way();
        let search = || Search::new(map.start, |&v| map.steps::<u64>(v));
        let reachable = map.reversed().distances().into_iter().flatten().count() as u64;
        for report in [
            search().dijkstra(|_| false),
            search().ranked(8, |&v| v as usize).dijkstra(|_| false),
        ] {
            assert_eq!((report.stats.expanded, report.stats.reopened), (reachable, 0));
        }
    }

    #[test]
    fn float_costs_give_the_same_answers(map in maps(10, &[0, 1, 2, 7])) {
        let quarter = |cost: u64| OrderedFloat(cost as f64 / 4.0);
        let steps = |&v: &u32| map.steps(v).into_iter().map(|(to, cost)| (to, quarter(cost)));
        let (is_goal, expected) = (|&v: &u32| v == map.goal, Ok(map.distance().map(quarter)));
        assert_eq!(Search::new(map.start, steps).dijkstra(is_goal).cost(), expected);
        assert_eq!(Search::new(map.start, steps).astar(|_| quarter(0), is_goal).cost(), expected);
        assert_eq!(Search::new(map.start, steps).ida(|_| quarter(0), is_goal).cost(), expected);
    }

    #[test]
    fn a_narrow_cost_is_right_or_an_overflow(map in maps(7, &[0, 55, 100, 128, 255])) {
        let search = || Search::new(map.start, |&v| map.steps::<u8>(v));
        let is_goal = |&v: &u32| v == map.goal;
        for report in [search().dijkstra(is_goal), search().ida(|_| 0, is_goal), search().astar(|_| 0, is_goal)] {
            let cost = report.cost();
            match map.distance().map(u8::try_from) {
                Some(Ok(distance)) => assert_eq!(cost, Ok(Some(distance))),
                Some(Err(_)) => assert_eq!(cost, Err(Error::Overflow)),
                None => assert!(matches!(cost, Ok(None) | Err(Error::Overflow))),
            }
        }
    }

    #[test]
    fn a_narrow_table_overflows_only_if_a_distance_does_not_fit(map in maps(7, &[0, 55, 100, 128, 255])) {
        let fitting = map.reversed().distances().into_iter().map(|d| d.map(u8::try_from).transpose());
        let expected: Result<Vec<_>, _> = fitting.collect();
        let search = || Search::new(map.start, |&v| map.steps::<u8>(v));
        let costs = search().distances().map(|table| (0..map.vertices).map(|v| table.cost(&v)).collect());
        assert_eq!(costs, expected.map_err(|_| Error::Overflow));

        let within = Ok(map.distance().filter(|&distance| distance <= 255).map(|distance| distance as u8));
        assert_eq!(search().within(255).dijkstra(|&v| v == map.goal).cost(), within);
        assert_eq!(search().within(255).ida(|_| 0, |&v| v == map.goal).cost(), within);
    }

    #[test]
    fn tenths_add_up_to_the_whole_cost_despite_rounding(map in maps(8, &[1, 2, 3, 7]), bound in 0..12_u64) {
        let tenths = |cost: u64| cost as f64 / 10.0;
        let steps = |&v: &u32| map.steps(v).into_iter().map(|(to, cost)| (to, tenths(cost)));
        let (search, is_goal) = (|| Search::new(map.start, steps), |&v: &u32| v == map.goal);
        let distances = map.distances();
        let h = |&v: &u32| distances[v as usize].map_or(f64::INFINITY, tenths);
        let whole = |report: Report<u32, f64>| report.path().unwrap();
        let first = Search::new(map.start, |&v| map.steps::<u64>(v)).within(bound).ida(|_| 0, is_goal);
        let first = first.path().unwrap();

        assert!(search().audit(h, is_goal).unwrap().is_consistent());
        assert_eq!(whole(search().within(tenths(bound)).ida(h, is_goal)), first);
        assert_eq!(whole(search().within(tenths(bound)).first_path().astar(h, is_goal)), first);
        assert_eq!(whole(search().within(tenths(bound)).first_path().dijkstra(is_goal)), first);
        let report = search().astar(h, is_goal);
        assert_eq!(report.stats.reopened, 0);
        assert_eq!(whole(report).map(|states| map.replay(&states)), map.distance());
    }

    #[test]
    fn under_an_overestimate_the_cost_is_still_that_of_the_path(
        map in maps(7, &[1, 2, 9]),
        estimates in uniform16(0..30_u64),
    ) {
        let map = map.two_way();
        let search = || Search::new(map.start, |&v| map.steps::<u64>(v));
        let (h, is_goal) = (|&v: &u32| estimates[v as usize], |&v: &u32| v == map.goal);
        let path = search().astar(h, is_goal).outcome.unwrap();
        assert_eq!(path.is_some(), map.distance().is_some());
        assert!(path.is_none_or(|path| path.cost == map.replay(&path.states)));
        assert_eq!(search().first_path().astar(h, is_goal).cost().unwrap().is_some(), map.distance().is_some());
    }

    #[test]
    fn a_rank_that_collides_gives_its_number_or_the_right_answer(
        map in maps(10, &[1]),
        ranks in uniform16(0..24_usize),
    ) {
        let map = map.two_way();
        let (neighbours, is_goal) = (|&v: &u32| map.neighbours(v), |&v: &u32| v == map.goal);
        let (search, rank) = (|| Search::new(map.start, neighbours), |&v: &u32| ranks[v as usize]);
        for report in [
            search().ranked(24, rank).bfs(is_goal),
            search().ranked(24, rank).bidirectional(map.goal, neighbours),
            search().ranked(24, rank).dijkstra(is_goal),
        ] {
            match report.outcome {
                Err(Error::SharedRank(shared)) => {
                    assert!((0..map.vertices).filter(|v| rank(v) == shared).count() > 1);
                }
                _ => assert_optimal(&map, report),
            }
        }
    }

    #[test]
    fn a_limit_stops_a_search_or_changes_nothing(map in maps(12, &[1]), limit in 0..12_u64) {
        let map = map.two_way();
        let (neighbours, is_goal) = (|&v: &u32| map.neighbours(v), |&v: &u32| v == map.goal);
        let all = |limit| {
            let weighted = || Search::new(map.start, |&v| map.steps::<u32>(v)).limit(limit);
            let unit = || Search::new(map.start, neighbours).limit(limit);
            [
                weighted().dijkstra(is_goal),
                weighted().ida(|_| 0, is_goal),
                unit().bfs(is_goal),
                unit().bidirectional(map.goal, neighbours),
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
