//! Inputs on which other libraries have gone wrong.

use crate::oracle::Map;
use astar_core::graph::{Edge, Graph};
use astar_core::grid::{Cell, EIGHT_WAY, FOUR_WAY, Grid};
use astar_core::search::MAX_IDA_DEPTH;
use astar_core::{Error, Search};
use itertools::Itertools;
use ordered_float::OrderedFloat;
use std::f64::consts::SQRT_2;

fn simple_path_costs(edges: &[(u32, u32, u32)], start: u32, goal: u32) -> Vec<u32> {
    let graph = Graph::new(6, edges.iter().copied().map(Edge::from).collect()).unwrap();
    graph.shortest_simple_paths(start, goal).map(|path| path.unwrap().cost).collect()
}

#[test]
fn an_inconsistent_heuristic_reopens_a_state() {
    let map = Map::new(&[(0, 1, 3), (1, 2, 3), (2, 3, 3), (0, 2, 8), (0, 3, 10)], 0, 3);
    let search = || Search::new(0, |&v| map.steps::<u32>(v));
    let (h, is_goal) = (|&v: &u32| [9, 6, 0, 0][v as usize], |&v: &u32| v == 3);
    let report = search().astar(h, is_goal);
    assert_eq!((report.cost(), report.stats.reopened), (Ok(Some(9)), 1));
}

#[test]
fn a_sum_never_wraps() {
    let edges = [(0, 1, 3_000_000_000), (1, 2, 3_000_000_000), (0, 2, 4_000_000_000)];
    for (edges, expected) in
        [(&edges[..], Ok(Some(4_000_000_000))), (&edges[..2], Err(Error::Overflow))]
    {
        let map = Map::new(edges, 0, 2);
        let search = || Search::new(0, |&v| map.steps::<u32>(v));
        assert_eq!(search().dijkstra(|&v| v == 2).cost(), expected);
        assert_eq!(search().ida(|_| 0, |&v| v == 2).cost(), expected);
    }
    let huge = Search::new(0, |&v| [(v + 1, OrderedFloat(f64::MAX))]).dijkstra(|&v| v == 2);
    assert_eq!(huge.cost(), Err(Error::Overflow));
}

#[test]
fn a_sum_that_overflows_into_a_dead_end_is_no_error() {
    let search = || Search::new(0, |&v: &usize| (v < 2).then_some((v + 1, 200_u8)));
    for (last, expected) in [(u8::MAX, Ok(None)), (u8::MAX - 1, Err(Error::Overflow))] {
        let h = |&v: &usize| [0, 0, last][v];
        assert_eq!(search().astar(h, |_| false).cost(), expected);
        assert_eq!(search().ida(h, |_| false).cost(), expected);
    }
}

#[test]
fn no_simple_path_is_skipped() {
    let edges =
        [(0, 1, 1), (0, 3, 1), (3, 1, 1), (1, 2, 1), (2, 5, 1), (1, 5, 3), (1, 4, 3), (4, 5, 3)];
    assert_eq!(simple_path_costs(&edges, 0, 5), [3, 4, 4, 5, 7, 8]);
}

#[test]
fn parallel_edges_make_distinct_paths() {
    let edges = [(0, 1, 1), (0, 2, 1), (1, 3, 1), (2, 3, 5), (3, 4, 1), (3, 4, 9)];
    assert_eq!(simple_path_costs(&edges, 0, 4), [3, 7, 11, 15]);
}

#[test]
fn a_free_loop_is_no_simple_path() {
    assert_eq!(simple_path_costs(&[(0, 1, 1), (1, 1, 0), (1, 2, 1)], 0, 2), [2]);
}

#[test]
fn a_start_that_is_the_goal_costs_nothing() {
    let weighted = || Search::new(0, |&v: &usize| [(1 - v, 5_u32)]);
    let unit = || Search::new(0, |&v: &usize| [1 - v]);
    for report in [
        weighted().astar(|_| 0, |&v| v == 0),
        weighted().dijkstra(|&v| v == 0),
        weighted().ida(|_| 0, |&v| v == 0),
        unit().bfs(|&v| v == 0),
        unit().bidirectional(0, |&v| [1 - v]),
    ] {
        assert_eq!((report.cost(), report.path()), (Ok(Some(0)), Ok(Some(vec![0]))));
    }
    assert_eq!(simple_path_costs(&[(0, 1, 5), (1, 0, 5)], 0, 0), [0]);
    let graph = Graph::new(1, vec![(0, 0, 5).into()]).unwrap();
    assert_eq!(graph.shortest_walks(0, 0).next().unwrap().unwrap().cost, 0);
}

#[test]
fn the_first_meeting_of_two_sides_is_the_shortest() {
    let pairs = [(0, 2), (0, 5), (1, 4), (1, 7), (2, 3), (2, 6), (3, 4), (5, 7)];
    let map = Map::new(&pairs.map(|(a, b)| (a, b, 1)), 0, 1).two_way();
    let neighbours = |&v: &u32| map.neighbours(v);
    assert_eq!(Search::new(0, neighbours).bidirectional(1, neighbours).cost(), Ok(Some(3)));
}

#[test]
fn a_goal_without_predecessors_ends_an_endless_search() {
    let before = |&n: &i32| (n > 0).then_some(n - 1);
    let report = Search::new(0, |&n| Some(n + 1)).bidirectional(-1, before);
    assert_eq!((report.cost(), report.stats.expanded), (Ok(None), 2));
}

#[test]
fn a_limit_is_not_the_absence_of_a_path() {
    let goal = (5_i32, 5_i32);
    let around = |&(x, y): &(i32, i32)| {
        let cells = [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)];
        cells.into_iter().filter(|&(x, y)| x.abs_diff(5) + y.abs_diff(5) != 1)
    };
    let weighted = || Search::new((0, 0), |at| around(at).map(|next| (next, 1_u32))).limit(999);
    for report in [
        weighted().dijkstra(|&at| at == goal),
        weighted().ida(|_| 0, |&at| at == goal),
        Search::new((0, 0), around).limit(999).bfs(|&at| at == goal),
    ] {
        assert_eq!((report.cost(), report.stats.expanded), (Err(Error::LimitReached), 999));
    }
}

#[test]
fn a_negative_or_nan_cost_is_an_error() {
    for bad in [f64::NAN, -1.0].map(OrderedFloat) {
        let (good, is_goal) = (OrderedFloat(1.0), |&v: &i32| v == 2);
        for (step, estimates) in [(bad, [good; 2]), (good, [bad, good]), (good, [good, bad])] {
            let search = || Search::new(0, |&v| (v < 2).then_some((v + 1, step)));
            let h = |&v: &i32| estimates[usize::from(v > 0)];
            assert_eq!(search().astar(h, is_goal).cost(), Err(Error::InvalidCost));
            assert_eq!(search().ida(h, is_goal).cost(), Err(Error::InvalidCost));
            assert_eq!(search().audit(h, is_goal).err(), Some(Error::InvalidCost));
        }
        assert_eq!(Graph::new(2, vec![(0, 1, bad).into()]).err(), Some(Error::InvalidCost));
    }
    let search = || Search::new(0, |&v| [(v + 1, -1)]);
    assert_eq!(search().dijkstra(|&v| v == 2).cost(), Err(Error::InvalidCost));
    assert_eq!(search().ida(|_| 0, |&v| v == 2).cost(), Err(Error::InvalidCost));
}

#[test]
fn the_queue_takes_huge_costs() {
    let search = Search::new(0, |&v| [(v + 1, 1_000_000_000_u64)]);
    assert_eq!(search.dijkstra(|&v| v == 1000).cost(), Ok(Some(1_000_000_000_000)));
}

#[test]
fn ida_ends_on_a_cycle_with_no_path() {
    let report = Search::new(0, |&v| [((v + 1) % 3, 1_u32)]).ida(|_| 0, |&v| v == 7);
    assert_eq!(report.cost(), Ok(None));
}

#[test]
fn ida_stops_before_its_stack_overflows() {
    let to = |goal| Search::new(0, |&v| [(v + 1, 1)]).ida(|&v| goal - v, |&v| v == goal).cost();
    assert_eq!(to(MAX_IDA_DEPTH), Ok(Some(MAX_IDA_DEPTH)));
    assert_eq!(to(MAX_IDA_DEPTH + 1), Err(Error::TooDeep));
}

#[test]
fn states_whose_hashes_collide_stay_distinct() {
    #[derive(Clone, PartialEq, Eq)]
    struct Colliding(u32);
    impl std::hash::Hash for Colliding {
        fn hash<H: std::hash::Hasher>(&self, _: &mut H) {}
    }
    let report = Search::new(Colliding(0), |n| [Colliding(n.0 + 1)]).bfs(|n| n.0 == 200);
    assert_eq!(report.cost(), Ok(Some(200)));
}

#[test]
fn an_infinite_estimate_marks_a_dead_end() {
    fn no_path<C: astar_core::Cost + std::fmt::Debug>(one: C, infinity: C) {
        // Every state after the start leads on for ever.
        let search = || Search::new(0_u64, |&v| [(v + 1, one)]).limit(9);
        for start_estimate in [C::ZERO, infinity] {
            let h = |&v: &u64| if v == 0 { start_estimate } else { infinity };
            assert_eq!(search().astar(h, |_| false).cost(), Ok(None));
            assert_eq!(search().ida(h, |_| false).cost(), Ok(None));
        }
    }
    no_path(1, u32::MAX);
    no_path(1, u64::MAX);
    no_path(1, i32::MAX);
    no_path(1.0, f64::INFINITY);
    no_path(1.0, f64::MAX);
    no_path(OrderedFloat(1.0), OrderedFloat(f64::INFINITY));
}

#[test]
fn an_f_that_does_not_fit_is_an_overflow_but_a_cost_of_max_is_none() {
    let search = |cost: u8| Search::new(0, move |&v| (v < 2).then_some((v + 1, cost)));
    let h = |&v: &usize| [0, 200, 0][v];
    assert_eq!(search(200).astar(h, |&v| v == 2).cost(), Err(Error::Overflow));
    assert_eq!(search(200).ida(h, |&v| v == 2).cost(), Err(Error::Overflow));
    let h = |&v: &usize| [254, 0][v];
    assert_eq!(search(255).astar(h, |&v| v == 1).cost(), Ok(Some(255)));
    assert_eq!(search(255).ida(h, |&v| v == 1).cost(), Ok(Some(255)));
}

#[test]
fn a_rank_that_collides_is_named() {
    let grid = Grid::new(3, 5);
    let search = || Search::new((0, 0), |&at| grid.around(at, FOUR_WAY));
    let (rank, is_goal) = (|&(x, y): &Cell| (x * 3 + y) as usize, |&at: &Cell| at == (2, 4));
    for count in [15, 100_000] {
        for report in [
            search().ranked(count, rank).bfs(is_goal),
            search().ranked(count, rank).astar(|_| 0, is_goal),
            search().ranked(count, rank).bidirectional((2, 4), |&at| grid.around(at, FOUR_WAY)),
        ] {
            assert!(matches!(report.cost(), Err(Error::SharedRank(3 | 4 | 6 | 7))), "{report:?}");
        }
    }
}

#[test]
#[should_panic(expected = "the rank 9 is not below 9")]
fn a_rank_past_the_count_is_named() {
    let _ = Search::new(0, |&n| [n + 1]).ranked(9, |&n| n).bfs(|_| false);
}

#[test]
fn rounding_makes_no_extra_work_on_an_open_grid() {
    let length = |(down, right): Cell| if down * right == 0 { 1.0 } else { SQRT_2 };
    let steps = |&(x, y): &Cell| EIGHT_WAY.map(|step| ((x + step.0, y + step.1), length(step)));
    let octile = |(x, y): Cell, goal: Cell| {
        let (a, b) = (f64::from(x.abs_diff(goal.0)), f64::from(y.abs_diff(goal.1)));
        a.max(b) + (SQRT_2 - 1.0) * a.min(b)
    };
    let (h, is_goal) = (|&at: &Cell| octile(at, (1000, 400)), |&at: &Cell| at == (1000, 400));
    let search = || Search::new((0, 0), steps).limit(5000);
    for report in [search().astar(h, is_goal), search().ida(h, is_goal)] {
        assert_eq!(report.stats.expanded, 1000);
        assert!((report.cost().unwrap().unwrap() - (600.0 + 400.0 * SQRT_2)).abs() < 1e-9);
    }
    let search = Grid::new(60, 60).search([(0, 0)], steps);
    assert!(
        search.audit(|&at| octile(at, (59, 23)), |&at| at == (59, 23)).unwrap().is_consistent()
    );
}

#[test]
fn dijkstra_tells_apart_floats_that_differ_in_the_last_bit() {
    let steps = |&v: &u8| if v == 0 { vec![(1, 1.0_f64.next_up()), (1, 1.0)] } else { vec![] };
    assert_eq!(Search::new(0, steps).dijkstra(|&v| v == 1).cost(), Ok(Some(1.0)));
}

#[test]
fn a_relative_difference_of_over_1e_minus_12_is_no_tie() {
    let dearer = 1.999 * (1.0 + 1.01e-12);
    let steps = |&v: &u8| if v == 0 { vec![(1, dearer), (1, 1.999)] } else { vec![] };
    assert_eq!(Search::new(0, steps).astar(|_| 0.0, |&v| v == 1).cost(), Ok(Some(1.999)));
    assert_eq!(Search::new(0, steps).ida(|_| 0.0, |&v| v == 1).cost(), Ok(Some(1.999)));
}

#[test]
fn a_bound_ends_a_two_ended_search_of_an_endless_space() {
    let rewrite = |rules: [(&'static str, &'static str); 2]| {
        move |text: &String, next: &mut Vec<String>| {
            for (from, to) in rules {
                for at in (0..text.len()).filter(|&at| text[at..].starts_with(from)) {
                    next.push([&text[..at], to, &text[at + from.len()..]].concat());
                }
            }
        }
    };
    let steps = |start: &str, goal: &str| {
        let search = Search::pushing(start.into(), rewrite([("a", "aa"), ("bb", "b")])).within(10);
        search.bidirectional(goal.into(), rewrite([("aa", "a"), ("b", "bb")])).cost()
    };
    assert_eq!(steps("ac", "bd"), Ok(None));
    for grown in 0..=10 {
        let goal = "a".repeat(1 + grown) + "b";
        assert_eq!(steps(&("a".to_owned() + &"b".repeat(11 - grown)), &goal), Ok(Some(10)));
        assert_eq!(steps(&("a".to_owned() + &"b".repeat(12 - grown)), &goal), Ok(None));
    }
}

#[test]
fn no_path_is_within_a_negative_bound() {
    let search = || Search::new(0, |&v| [(v + 1, 1_i32)]).within(-1);
    assert_eq!(search().bfs(|_| true).cost(), Ok(None));
    assert_eq!(search().dijkstra(|_| true).cost(), Ok(None));
    assert_eq!(search().ida(|_| 0, |_| true).cost(), Ok(None));
}

#[test]
fn ida_ends_on_a_long_cycle_and_on_a_cheap_one() {
    let ring = Search::new(0, |&v| [(v + 1) % 1900]).ida(|&v| 1900 - v, |_| false);
    assert_eq!(ring.cost(), Ok(None));
    for cheap in [0, 1] {
        let steps =
            |&v: &u32| if v < 3 { vec![((v + 1) % 3, cheap), (9, 1_000_000)] } else { vec![] };
        assert_eq!(
            Search::new(0, steps).ida(|_| 0, |&v| v == 9).path(),
            Ok(Some(if cheap == 0 { vec![0, 1, 2, 9] } else { vec![0, 9] }))
        );
    }
}

#[test]
fn an_ida_path_never_goes_round_a_free_cycle() {
    for entry in 0..5_u32 {
        let goal = entry + 3;
        let steps = |&v: &u32| {
            let back = (v == entry + 2).then_some((entry, 0_u32));
            back.into_iter().chain([(v + 1, 0)])
        };
        let report = Search::new(0, steps).ida(|_| 0, |&v| v == goal);
        assert_eq!(report.path(), Ok(Some((0..=goal).collect())));
    }
}

#[test]
fn each_error_has_its_own_words() {
    let errors = [
        Error::LimitReached,
        Error::TooDeep,
        Error::Overflow,
        Error::InvalidCost,
        Error::SharedRank(7),
        Error::WeightedStep,
        Error::OutsideGrid(8, 9),
        Error::MissingPredecessor { depth: 3, successor: 2 },
        Error::FalsePredecessor(4),
        Error::WrongUndo,
    ];
    let words = [
        "limit",
        "deep",
        "overflow",
        "NaN",
        "rank 7",
        "dijkstra",
        "(8, 9) is outside the grid, whose cells count from 0",
        "successor 2 of a state at depth 3",
        "step 4",
        "undo",
    ];
    assert!(errors.iter().zip_eq(words).all(|(error, word)| error.to_string().contains(word)));
}

#[test]
fn an_infinite_estimate_at_the_start_is_no_path() {
    let search = || Search::new(0, |&n: &u32| [(n + 1, 0.5)]);
    assert_eq!(search().astar(|_| f64::INFINITY, |_| false).cost(), Ok(None));
    assert_eq!(search().ida(|_| f64::INFINITY, |_| false).cost(), Ok(None));
}
