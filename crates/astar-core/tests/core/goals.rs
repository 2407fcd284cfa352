//! IDA* that finishes its round, against a list of all the simple paths.

use crate::oracle::{Map, drawn, maps, seeded};
use astar_core::{Error, InPlace, Search};
use itertools::Itertools;
use proptest::prelude::*;

fn is_goal(&at: &u32) -> bool {
    at % 2 == 1
}

fn key(&at: &u32) -> usize {
    drawn(at, 3)
}

/// The cheapest paths that end at their first goal, in order.
fn cheapest(map: &Map) -> Vec<Vec<usize>> {
    let ends_there = |path: &Vec<usize>| {
        map.vertices_of(map.start, path).iter().position(is_goal) == Some(path.len())
    };
    map.simple_paths(map.start)
        .into_iter()
        .filter(ends_there)
        .min_set_by_key(|path| map.cost_of(path))
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn each_goal_comes_once_with_its_first_path(map in maps(8, &[0, 1, 1, 2])) {
        let leaving = |&at: &u32| map.edges.iter().positions(move |edge| edge.0 == at);
        let steps = |at: &u32| {
            assert!(!is_goal(at) || *at == map.start);
            leaving(at).map(|edge| (map.edges[edge].1, map.edges[edge].2, edge))
        };
        let end = |path: &Vec<usize>| map.end_of(map.start, path);
        let firsts = cheapest(&map).into_iter().unique_by(end).collect_vec();
        let goals = Search::new(map.start, steps).ida_all(|_| 0, is_goal).unwrap();
        itertools::assert_equal(
            goals.into_iter().map(|goal| (goal.state, goal.cost, goal.path, goal.moves)),
            firsts.iter().map(|it| (end(it), map.cost_of(it), map.vertices_of(map.start, it), it.clone())),
        );
        let best = firsts.into_iter().min_by_key(|path| key(&end(path)));
        assert_eq!(Search::new(map.start, steps).ida_best(|_| 0, is_goal, key).moves(), Ok(best));
    }

    #[test]
    fn in_place_every_way_comes_and_the_best_prunes(mut map in maps(8, &[0, 1, 1, 2])) {
        // No cycle is free, so that a round ends.
        map.edges.retain(|&(from, to, cost)| cost > 0 || from < to);
        let make = |at: &mut u32, edge: usize| {
            *at = map.edges[edge].1;
            map.edges[edge].2
        };
        let undo = |at: &mut u32, edge: usize| *at = map.edges[edge].0;
        let leaving = |&at: &u32| map.edges.iter().positions(move |edge| edge.0 == at);
        let mut paths = cheapest(&map);
        paths.retain(|path| map.cost_of(path) <= 3);
        let search = InPlace::new(map.start, make, undo, |at, _, _| leaving(at));
        let goals = search.within(3).ida_all(|_| 0, is_goal).unwrap();
        itertools::assert_equal(goals.iter().map(|goal| &goal.moves), &paths);

        let search = InPlace::pushing(map.start, make, undo, |at, _, budget, next| {
            let is_beaten = |to: &u32| is_goal(to) && budget.best().is_some_and(|best| best <= key(to));
            next.extend(leaving(at).filter(|&edge| !is_beaten(&map.edges[edge].1)));
        });
        let best = paths.into_iter().min_by_key(|path| key(&map.end_of(map.start, path)));
        assert_eq!(search.within(3).ida_best(|_| 0, is_goal, key).moves(), Ok(best));
    }
}

#[test]
fn the_moves_are_told_the_best_so_far() {
    let mut told = Vec::new();
    let (push, pop) =
        (|digits: &mut Vec<u8>, digit| digits.push(digit), |digits: &mut Vec<u8>, _| digits.pop());
    let search = InPlace::new(Vec::new(), push, pop, |_, _, budget| {
        told.extend(budget.best());
        [2, 3, 1, 0]
    });
    let report = search.ida_best(|_| 0, |digits| digits.len() == 2, |digits| digits[0]);
    assert_eq!((report.moves(), told), (Ok(Some(vec![0, 2])), vec![2, 2, 1]));
}

#[test]
fn a_round_that_is_cut_short_gives_no_goals() {
    let search = || Search::new(0, |&n: &u32| [3 * n + 1, 3 * n + 2, 3 * n + 3]).limit(7);
    assert_eq!(search().ida(|_| 0, |&n| n >= 4).cost(), Ok(Some(2)));
    assert_eq!(search().ida_all(|_| 0, |&n| n == 4), Err(Error::LimitReached));
    assert_eq!(search().ida_best(|_| 0, |&n| n == 4, |&n| n).cost(), Err(Error::LimitReached));
}
