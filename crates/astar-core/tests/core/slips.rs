//! Mistakes that are easy to make. Each gives the right answer, or an error that names it.

use crate::oracle::{Map, maps, seeded};
use astar_core::graph::{Adjacency, Distances, Edge, Graph};
use astar_core::grid::{Cell, EIGHT_WAY, FOUR_WAY, Grid, KNIGHT};
use astar_core::puzzle::{PatternDatabases, Puzzle};
use astar_core::{Error, InPlace, Search, permutation};
use hashbrown::HashSet;
use itertools::Itertools;
use proptest::prelude::*;
use std::panic::{AssertUnwindSafe, catch_unwind};

#[track_caller]
fn assert_panics<T>(words: &str, call: impl FnOnce() -> T) {
    let panic = catch_unwind(AssertUnwindSafe(call)).err().expect("a panic");
    let text = panic.downcast_ref::<String>().map(String::as_str);
    let text = text.or(panic.downcast_ref::<&str>().copied()).unwrap();
    assert!(text.contains(words), "{text}");
}

#[test]
fn weighted_steps_are_refused_by_bfs() {
    let map = Map::new(&[(0, 2, 100), (0, 1, 1), (1, 2, 1)], 0, 2);
    let (search, back) = (|| Search::new(0, |&v| map.steps::<u32>(v)), map.reversed());
    assert_eq!(search().bfs(|&v| v == 2).cost(), Err(Error::WeightedStep));
    assert_eq!(search().bidirectional(2, |&v| back.steps(v)).cost(), Err(Error::WeightedStep));
    let on_grid = Grid::new(1, 3).search([(0, 0)], |&(_, column)| [((0, column + 1), 2)]);
    assert_eq!(on_grid.bfs(|&at| at == (0, 2)).cost(), Err(Error::WeightedStep));
    let late = Search::new(1, |&n| [2 * n, 2 * n + 1].map(|to| (to, 1 + u8::from(to == 5000))));
    assert_eq!(late.bfs(|&n| n == 9000).cost(), Err(Error::WeightedStep));
}

#[test]
fn moves_that_are_not_their_own_predecessors_are_named() {
    let turns = |board: &[u8; 8]| {
        [[7, 6, 5, 4, 3, 2, 1, 0], [3, 0, 1, 2, 5, 6, 7, 4], [0, 6, 1, 3, 4, 2, 5, 7]]
            .map(|from| from.map(|place| board[place]))
    };
    let (start, mut random) = ([1, 2, 3, 4, 5, 6, 7, 8], fastrand::Rng::with_seed(1));
    for _ in 0..300 {
        let mut goal = start;
        random.shuffle(&mut goal);
        let report = Search::new(start, turns).bidirectional(goal, turns);
        assert_eq!(report.cost(), Err(Error::MissingPredecessor { depth: 0, successor: 2 }));
    }
}

#[test]
fn a_path_never_has_a_step_that_only_the_predecessors_have() {
    let report = Search::new(0, |&n| vec![n + 1]).bidirectional(5, |&n| vec![n - 1, n - 2]);
    assert_eq!(report.cost(), Err(Error::FalsePredecessor(4)));
}

#[test]
fn predecessors_that_fail_only_far_from_the_start_are_sampled() {
    let grid = Grid::new(80, 80);
    let steps = |&at: &Cell| grid.around(at, FOUR_WAY);
    let before = |&at: &Cell| steps(&at).filter(move |from| at.0 < 20 || from.0 >= at.0);
    for report in [
        Search::new((0, 0), steps).bidirectional((15, 79), before),
        grid.search([(0, 0)], steps).bidirectional((15, 79), before),
    ] {
        assert!(
            matches!(report.cost(), Err(Error::MissingPredecessor { depth: 19.., .. })),
            "{report:?}"
        );
    }
}

#[test]
fn an_end_outside_the_grid_is_named() {
    let board = Grid::new(8, 8);
    let (jumps, outside) = (|&at: &Cell| board.around(at, KNIGHT), Error::OutsideGrid(8, 8));
    let (search, is_goal) = (|| board.search([(0, 0), (8, 8)], jumps), |&at: &Cell| at == (8, 8));
    for report in [
        search().bfs(is_goal),
        search().within(3).dijkstra(is_goal),
        search().first_path().astar(|_| 0, is_goal),
        search().ida(|_| 0, is_goal),
        search().bidirectional((0, 0), jumps),
        board.search([(0, 0)], jumps).bidirectional((8, 8), jumps),
    ] {
        assert_eq!(report.cost(), Err(outside));
    }
    assert_eq!(search().distances().err(), Some(outside));
    assert_eq!(search().first_path().distances().err(), Some(outside));
    assert_eq!(search().audit(|_| 0, is_goal).err(), Some(outside));
}

#[test]
fn a_hopeless_start_is_no_path_at_once() {
    let search = || Search::new(0_u64, |&n| [n + 1]).limit(0);
    let h = |&n: &u64| if n == 0 { u32::MAX } else { 0 };
    let in_place =
        InPlace::new(0, |n: &mut u64, ()| *n += 1, |n: &mut u64, ()| *n -= 1, |_, _, _| [()]);
    assert_eq!(search().astar(h, |_| false).cost(), Ok(None));
    assert_eq!(search().first_path().astar(h, |_| false).cost(), Ok(None));
    assert_eq!(search().ida(h, |_| false).cost(), Ok(None));
    assert_eq!(in_place.limit(0).ida(h, |_| false).cost(), Ok(None));
}

#[test]
fn a_float_bound_means_the_same_to_every_verb() {
    for (bound, expected) in [
        (0.3, Ok(true)),
        (0.2999999, Ok(false)),
        (f64::INFINITY, Ok(true)),
        (f64::NAN, Err(Error::InvalidCost)),
    ] {
        let search = || Search::new(0, |&n| (n < 3).then_some((n + 1, 0.1))).within(bound);
        let (is_goal, expected) =
            (|&n: &i32| n == 3, expected.map(|is_found| is_found.then_some(0.1 + 0.1 + 0.1)));
        assert_eq!(search().dijkstra(is_goal).cost(), expected);
        assert_eq!(search().astar(|_| 0.0, is_goal).cost(), expected);
        assert_eq!(search().ida(|_| 0.0, is_goal).cost(), expected);
        assert_eq!(search().first_path().dijkstra(is_goal).cost(), expected);
        assert_eq!(search().distances().map(|table| table.cost(&3)), expected);
    }
    for (bound, expected) in
        [(0.3 / 0.1, Some(3)), (2.9, None), (3.4, Some(3)), (0.0, None), (1e300, Some(3))]
    {
        let search = Search::new(0, |&n| [(n + 1, 1.0)]).within(bound);
        assert_eq!(search.bfs(|&n| n == 3).cost(), Ok(expected));
    }
}

#[test]
fn diagonals_give_every_verb_the_same_first_path() {
    let (grid, mut random) = (Grid::new(14, 14), fastrand::Rng::with_seed(1));
    for _ in 0..40 {
        let walls: HashSet<Cell> = grid.cells().skip(1).filter(|_| random.u8(..6) == 0).collect();
        let goal = (random.i32(0..14), random.i32(0..14));
        let steps = |&at: &Cell| {
            let open = grid.around(at, EIGHT_WAY).filter(|to| !walls.contains(to));
            open.map(move |to| (to, at.0 != to.0 && at.1 != to.1))
        };
        // On so small a grid, no two sums of these whole costs are in another order than with √2.
        let whole = Search::new((0, 0), |at| {
            steps(at).map(|(to, slant)| (to, if slant { 665_857 } else { 470_832 }))
        });
        let first = whole.ida(|_| 0, |&at| at == goal).path().unwrap();

        let search = || {
            grid.search([(0, 0)], |at| {
                steps(at).map(|(to, slant)| (to, if slant { 2_f64.sqrt() } else { 1.0 }))
            })
        };
        let (h, is_goal) = (|at: &Cell| f64::from(at.0.abs_diff(goal.0)), |&at: &Cell| at == goal);
        let table = search().first_path().distances().unwrap();
        for report in [
            search().first_path().dijkstra(is_goal),
            search().first_path().astar(h, is_goal),
            search().ida(h, is_goal),
        ] {
            assert_eq!((report.cost(), report.path()), (Ok(table.cost(&goal)), Ok(first.clone())));
        }
        assert_eq!(table.path(&goal), first);
    }
}

#[test]
fn an_extra_takes_room_only_where_the_search_goes() {
    let grid = Grid::new(100, 100);
    for key in [1_u64, 1 << 14, 1 << 25, 1 << 63] {
        let steps = |&(at, keys): &(Cell, u64)| {
            grid.around(at, FOUR_WAY).map(move |to| (to, if to == (99, 0) { key } else { keys }))
        };
        let search = || grid.search([((0, 0), 0)], steps);
        assert_eq!(search().bfs(|&state| state == ((0, 99), key)).cost(), Ok(Some(297)));
        assert_eq!(search().distances().unwrap().iter().len(), 2 * 100 * 100 - 1);
    }
    // A grid of a million cells for each of these 2,000 extras would not fit an id.
    let burn = |&((row, column), fuel): &(Cell, i32)| [((row, (column + 1) % 1000), fuel - 1)];
    let report =
        Grid::new(1000, 1000).search([((0, 0), 999)], burn).dijkstra(|state| state.1 == -1000);
    assert_eq!((report.cost(), report.goal()), (Ok(Some(1999)), Ok(Some(&((0, 999), -1000)))));
}

#[test]
fn a_wrong_undo_is_named() {
    // A turn is passed as its own undo, or only the second move is undone wrongly.
    let turn = |row: &mut [u8; 5], count: usize| row[..count].rotate_left(1);
    for is_goal in [|row: &[u8; 5]| row.is_sorted(), |_: &[u8; 5]| false] {
        let search = InPlace::new([4, 1, 3, 0, 2], turn, turn, |_, _, _| 2..=5);
        assert_eq!(search.within(6).ida(|_| 0, is_goal).cost(), Err(Error::WrongUndo));
    }
    let moves =
        |_: &_, last: Option<i32>, _: &_| if last.is_none() { vec![1] } else { vec![10, 100] };
    let search =
        InPlace::new(0, |n: &mut i32, by| *n += by, |n: &mut i32, by| *n -= by % 10, moves);
    assert_eq!(
        search.ida(|&n| if n < 2 { 2 - n as u32 } else { 0 }, |&n| n == 111).cost(),
        Err(Error::WrongUndo)
    );
}

#[test]
fn successors_that_keep_their_own_marks_are_refused_where_they_would_mislead() {
    let marking = || {
        let mut marks = HashSet::new();
        Search::new(0, move |&n: &u32| (n < 5 && marks.insert(n)).then_some((n + 1, 1, '+')))
    };
    assert_eq!(marking().dijkstra(|&n| n == 9).cost(), Ok(None));
    assert_panics("asked again", || marking().bfs(|&n| n == 3));
    assert_panics("asked again", || marking().ida(|_| 0, |&n| n == 3));
    assert_panics("asked again", || marking().first_path().dijkstra(|&n| n == 3));
    assert_panics("asked again", || marking().distances());
}

#[test]
fn what_is_no_permutation_gets_no_rank() {
    let from_one = permutation::pack(&[1, 2, 3]);
    assert_panics("repeated", || permutation::rank(&[2, 1, 2]));
    assert_panics("each of 0..3", || permutation::rank_packed(from_one, 3));
    assert_panics("each of 0..3", || permutation::index_packed(0x110, 3));
    assert_panics("16 items", || permutation::item(from_one, 16));
}

#[test]
fn a_board_of_another_puzzle_is_refused() {
    let [ours, other] = [[1, 2, 3, 0], [0, 1, 2, 3]].map(|goal| Puzzle::new(2, &goal));
    assert_eq!(Puzzle::new(2, &[1, 2, 3, 0]).neighbours(ours.goal()).count(), 2);
    assert_panics("another puzzle", || ours.neighbours(other.goal()).count());
    assert_panics("another puzzle", || ours.is_solvable(other.goal()));
    let [whole, split] = [&[&[1, 2, 3][..]][..], &[&[1], &[2, 3]]]
        .map(|groups| PatternDatabases::new(&ours, groups));
    assert_panics("another puzzle", || whole.track(other.goal()));
    assert_panics("other databases", || whole.slides(split.track(ours.goal())).count());
}

#[test]
fn a_negative_edge_in_a_graph_of_ones_own_is_refused() {
    struct OneEdge;
    impl Adjacency for OneEdge {
        type Cost = i32;
        fn vertices(&self) -> usize {
            2
        }
        fn edge(&self, _: u32) -> Edge<i32> {
            (0, 1, -1).into()
        }
        fn outgoing(&self, vertex: u32) -> &[u32] {
            &[0][vertex as usize..]
        }
        fn incoming(&self, vertex: u32) -> &[u32] {
            &[0][..vertex as usize]
        }
    }
    assert_panics("negative", || Distances::new(&OneEdge, 1));
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn bfs_gives_the_least_cost_or_refuses(map in maps(8, &[1, 1, 1, 1, 1, 0, 3])) {
        let (search, back) = (|| Search::new(map.start, |&v| map.steps::<u32>(v)), map.reversed());
        for report in [search().bfs(|&v| v == map.goal), search().bidirectional(map.goal, |&v| back.steps(v))] {
            match report.cost() {
                Ok(cost) => assert_eq!(cost.map(u64::from), map.distance()),
                Err(error) => assert!(error == Error::WeightedStep && map.edges.iter().any(|edge| edge.2 != 1)),
            }
        }
    }

    #[test]
    fn any_predecessors_give_a_real_path_or_an_error(map in maps(7, &[1]), other in maps(7, &[1])) {
        let report = Search::new(map.start, |&v| map.neighbours(v)).bidirectional(map.goal, |&v| other.neighbours(v));
        match report.outcome {
            Ok(path) => assert!(path.is_none_or(|path| map.replay(&path.states) == u64::from(path.cost))),
            Err(error) => assert!(matches!(error, Error::MissingPredecessor { .. } | Error::FalsePredecessor(_))),
        }
    }

    #[test]
    fn an_infinite_step_is_no_step(walled in maps(7, &[1, 1, 9])) {
        let cost = |cost: u64| if cost == 9 { f64::INFINITY } else { 1.0 };
        let steps = |map: &Map, from| map.steps(from).into_iter().map(|(to, c)| (to, cost(c), c)).collect_vec();
        let (mut map, back) = (walled.clone(), walled.reversed());
        map.edges.retain(|edge| edge.2 == 1);
        let (search, is_goal) = (|| Search::new(map.start, |&v| steps(&walled, v)), |&v: &u32| v == map.goal);
        let expected = Ok(map.distance().map(|distance| vec![1; distance as usize]));

        assert_eq!(search().bfs(is_goal).moves(), expected);
        assert_eq!(search().bidirectional(map.goal, |&v| steps(&back, v)).moves(), expected);
        assert_eq!(search().dijkstra(is_goal).moves(), expected);
        assert_eq!(search().first_path().astar(|_| 0.0, is_goal).moves(), expected);
        assert_eq!(search().ida(|_| 0.0, is_goal).moves(), expected);
        assert_eq!(search().distances().map(|table| table.moves(&map.goal)), expected);
        let reached = map.reversed().distances().into_iter().flatten().count();
        assert_eq!(search().audit(|_| 0.0, is_goal).unwrap().states, reached);

        let make = |at: &mut u32, (_, to, c): (u32, u32, u64)| {
            *at = to;
            cost(c)
        };
        let leaving = |&at: &u32, _, _: &_| walled.edges.iter().copied().filter(move |edge| edge.0 == at);
        let in_place = InPlace::new(map.start, make, |at: &mut u32, edge: (u32, u32, u64)| *at = edge.0, leaving);
        let distance = map.distance().map(|distance| distance as f64);
        assert_eq!(in_place.within(3.0).ida(|_| 0.0, is_goal).cost(), Ok(distance.filter(|&d| d <= 3.0)));

        for build in [Graph::new, Graph::two_way] {
            let [with, without] = [&walled, &map].map(|map| {
                let edges = map.edges.iter().map(|&(from, to, c)| Edge { from, to, cost: cost(c) });
                let graph = build(map.vertices as usize, edges.collect()).unwrap();
                let paths = graph.shortest_simple_paths(map.start, map.goal).map_ok(|path| path.vertices);
                (graph.walk_costs(map.start, map.goal).take(5).collect_vec(), paths.take(5).collect_vec())
            });
            assert_eq!(with, without);
        }
    }
}
