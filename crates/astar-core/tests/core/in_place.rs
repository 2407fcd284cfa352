//! IDA* in place, against a list of all the walks.

use crate::oracle::{Map, maps, seeded};
use astar_core::search::{Budget, MAX_IDA_DEPTH};
use astar_core::{Error, InPlace};
use proptest::prelude::*;

/// The edges that leave `at`, but for those that cost the same as the last one.
fn allowed(map: &Map, at: u32, last: Option<usize>) -> Vec<usize> {
    let differs = |edge: usize| last.is_none_or(|last| map.edges[last].2 != map.edges[edge].2);
    (0..map.edges.len()).filter(|&edge| map.edges[edge].0 == at && differs(edge)).collect()
}

/// The cost and the edges of the first of the cheapest walks from `at` that cost at most `left`.
fn first_walk(map: &Map, at: u32, last: Option<usize>, left: u64) -> Option<(u64, Vec<usize>)> {
    if at == map.goal {
        return Some((0, Vec::new()));
    }
    let walks = allowed(map, at, last).into_iter().filter_map(|edge| {
        let (_, to, cost) = map.edges[edge];
        let (rest, edges) = first_walk(map, to, Some(edge), left.checked_sub(cost)?)?;
        Some((cost + rest, [vec![edge], edges].concat()))
    });
    walks.min_by_key(|walk| walk.0)
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn the_first_walk_is_found_however_the_budget_is_used(map in maps(7, &[0, 1, 3]), bound in 0..5_u64, quarters in 0..=4_u64) {
        let make = |at: &mut u32, edge: usize| {
            *at = map.edges[edge].1;
            map.edges[edge].2
        };
        let undo = |at: &mut u32, edge: usize| *at = map.edges[edge].0;
        let distances = map.distances();
        let h = |&at: &u32| distances[at as usize].map_or(u64::MAX, |d| d * quarters / 4 * u64::from(at % 2));
        let (is_goal, cost) = (|&at: &u32| at == map.goal, |edge: usize| map.edges[edge].2);

        let plain = InPlace::new(map.start, make, undo, |&at, last, _| allowed(&map, at, last));
        let asking = InPlace::pushing(map.start, make, undo, |&at, last, budget, next| {
            next.extend(allowed(&map, at, last).into_iter().filter(|&edge| budget.allows(cost(edge))));
        });
        let reading = InPlace::pushing(map.start, make, undo, |&at, last, budget, next| {
            next.extend(allowed(&map, at, last).into_iter().filter(|&edge| cost(edge) <= budget.left()));
        });
        for report in [
            plain.within(bound).ida(h, is_goal),
            asking.within(bound).ida(h, is_goal),
            reading.within(bound).ida(h, is_goal),
        ] {
            let (found, moves) = (report.cost().unwrap(), report.moves().unwrap());
            assert_eq!(found.zip(moves.clone()), first_walk(&map, map.start, None, bound));
            let ends = |moves: Vec<usize>| moves.into_iter().map(|edge| map.edges[edge].1);
            let states = moves.map(|moves| [map.start].into_iter().chain(ends(moves)).collect());
            assert_eq!(report.path(), Ok(states));
        }
    }
}

#[test]
fn each_way_to_give_up_has_its_own_error() {
    let counting = |cost: i8| {
        let make = move |n: &mut usize, ()| {
            *n += 1;
            cost
        };
        InPlace::new(0, make, |n: &mut usize, ()| *n -= 1, |_, _, _| [()])
    };
    let to = |goal| move |&n: &usize| n == goal;
    assert_eq!(counting(0).ida(|_| 0, to(MAX_IDA_DEPTH)).cost(), Ok(Some(0)));
    assert_eq!(counting(0).ida(|_| 0, to(MAX_IDA_DEPTH + 1)).cost(), Err(Error::TooDeep));
    assert_eq!(counting(0).limit(8).ida(|_| 0, to(9)).cost(), Err(Error::LimitReached));
    assert_eq!(counting(100).ida(|_| 0, to(2)).cost(), Err(Error::Overflow));
    assert_eq!(counting(-1).ida(|_| 0, to(2)).cost(), Err(Error::InvalidCost));
    assert_eq!(counting(1).within(-1).ida(|_| 0, to(0)).cost(), Ok(None));
    let stats = counting(1).ida(|_| 0, to(3)).stats;
    assert_eq!((stats.expanded, stats.generated, stats.peak_frontier), (1 + 2 + 3 + 3, 9, 3));
}

#[test]
fn a_budget_that_is_asked_sets_the_next_bound() {
    let mut asked = Vec::new();
    let moves = |_: &u8, _, budget: &Budget<f64>| {
        let answers = [7.5, 2.5].map(|cost| budget.allows(cost));
        asked.push(answers);
        answers[0].then_some(())
    };
    let make = |n: &mut u8, ()| {
        *n = 1;
        7.5
    };
    let report = InPlace::new(0, make, |n: &mut u8, ()| *n = 0, moves).ida(|_| 0.0, |&n| n == 1);
    assert_eq!(report.cost(), Ok(Some(7.5)));
    assert_eq!(asked, [[false, false], [false, true], [true, true]]);
}

#[test]
fn a_budget_stops_rising_where_its_type_does() {
    let moves = |_: &(), _, budget: &Budget<u8>| (budget.left() > 255 - 1).then_some(());
    let report =
        InPlace::new((), |_: &mut (), ()| 255_u8, |_: &mut (), ()| (), moves).ida(|_| 0, |_| false);
    assert_eq!((report.cost(), report.stats.expanded), (Ok(None), 256 + 1));
}
