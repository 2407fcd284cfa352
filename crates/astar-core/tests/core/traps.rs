//! Inputs on which other libraries have gone wrong.

use crate::oracle::Map;
use astar_core::graph::{Edge, Graph};
use astar_core::search::MAX_IDA_DEPTH;
use astar_core::{Error, Search};
use itertools::Itertools;
use ordered_float::OrderedFloat;

fn simple_path_costs(edges: &[(u32, u32, u32)], start: u32, goal: u32) -> Vec<u32> {
    let graph = Graph::new(6, edges.iter().copied().map(Edge::from).collect()).unwrap();
    graph.shortest_simple_paths(start, goal).map(|path| path.unwrap().cost).collect()
}

#[test]
fn an_inconsistent_heuristic_reopens_a_state() {
    let map = Map::new(&[(0, 1, 3), (1, 2, 3), (2, 3, 3), (0, 2, 8), (0, 3, 10)], 0, 3);
    let search = || Search::new(0, |&v| map.steps::<u32>(v));
    let (h, is_goal) = (|&v: &u32| [9, 6, 0, 0][v as usize], |&v: &u32| v == 3);
    for report in [search().astar(h, is_goal), search().buckets().astar(h, is_goal)] {
        assert_eq!((report.cost(), report.stats.reopened), (Ok(Some(9)), 1));
    }
    assert_eq!(search().assume_consistent().astar(h, is_goal).cost(), Ok(Some(10)));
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
        unit().reversible_ranked(2, |&v| v).bfs(|&v| v == 0),
        unit().reversible_ranked(2, |&v| v).bidirectional(0),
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
    let report = Search::new(0, |&n| [n + 1]).bidirectional(-1, |_| []);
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
    assert_eq!(search().dijkstra_dense(3, |&v| v == 2).cost(), Err(Error::InvalidCost));
}

#[test]
fn buckets_take_huge_costs() {
    let search = Search::new(0, |&v| [(v + 1, 1_000_000_000_u64)]).buckets();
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
    assert_eq!(to(MAX_IDA_DEPTH + 1), Err(Error::LimitReached));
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
fn each_error_has_its_own_words() {
    let words = [Error::LimitReached, Error::Overflow, Error::InvalidCost].map(|e| e.to_string());
    assert!(words.iter().zip_eq(["limit", "overflow", "NaN"]).all(|(all, one)| all.contains(one)));
}
