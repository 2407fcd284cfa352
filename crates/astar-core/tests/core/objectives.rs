//! Pairs and bottlenecks, against a list of all the simple paths.

use crate::oracle::{Map, drawn, maps, seeded};
use astar_core::graph::{Edge, Graph};
use astar_core::grid::{Cell, FOUR_WAY, Grid};
use astar_core::{Cost, Error, InPlace, Narrowest, Search, Time, Worst};
use itertools::Itertools;
use proptest::prelude::*;
use std::cmp::Reverse;
use std::fmt::Debug;

/// What a path of these edges costs, worked out with none of the library's arithmetic.
type Price<'a, C> = &'a dyn Fn(&[usize]) -> C;

/// An edge's second part. A free edge gains nothing.
fn bonus(map: &Map, edge: usize) -> u64 {
    drawn(edge, 4) as u64 * u64::from(map.edges[edge].2 > 0)
}

fn most_bonus(map: &Map, path: &[usize]) -> (u64, Reverse<u64>) {
    (map.cost_of(path), Reverse(path.iter().map(|&edge| bonus(map, edge)).sum()))
}

fn least<C: PartialOrd>(costs: impl Iterator<Item = C>) -> Option<C> {
    costs.min_by(|a, b| a.partial_cmp(b).unwrap())
}

fn best<C: PartialOrd>(map: &Map, [from, to]: [u32; 2], price: Price<C>) -> Option<C> {
    let paths = map.simple_paths(from).into_iter().filter(|path| map.end_of(from, path) == to);
    least(paths.map(|path| price(&path)))
}

fn graph<C: Cost>(map: &Map, price: Price<C>) -> Graph<C> {
    let edge = |(id, &(from, to, _))| Edge { from, to, cost: price(&[id]) };
    Graph::new(map.vertices as usize, map.edges.iter().enumerate().map(edge).collect()).unwrap()
}

/// Every verb that takes any cost. The estimate is exact on odd vertices, and so not consistent.
fn check_verbs<C: Time + Debug>(map: &Map, price: Price<C>) {
    let steps = |&at: &u32| {
        let leaving = map.edges.iter().positions(move |edge| edge.0 == at);
        leaving.map(|edge| (map.edges[edge].1, price(&[edge]), edge))
    };
    let rests = Vec::from_iter((0..map.vertices).map(|at| best(map, [at, map.goal], price)));
    let h = |&at: &u32| rests[at as usize].filter(|_| at % 2 == 1).unwrap_or(price(&[]));
    let (search, is_goal) = (|| Search::new(map.start, steps), |&at: &u32| at == map.goal);
    let answer = rests[map.start as usize];
    for report in [search().dijkstra(is_goal), search().astar(h, is_goal), search().ida(h, is_goal)]
    {
        assert_eq!(report.cost(), Ok(answer));
        assert_eq!(report.moves().unwrap().map(|edges| price(&edges)), answer);
    }
    search().audit(h, is_goal).unwrap().assert_admissible();

    let bound = price(&Vec::from_iter(0..map.edges.len().min(2)));
    let (table, near) =
        (search().distances().unwrap(), search().within(bound).distances().unwrap());
    for at in 0..map.vertices {
        let cost = best(map, [map.start, at], price);
        assert_eq!((table.cost(&at), table.moves(&at).map(|edges| price(&edges))), (cost, cost));
        assert_eq!(near.cost(&at), cost.filter(|&cost| cost <= bound));
    }
    assert!(table.iter().map(|(_, cost)| cost).is_sorted());
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn a_second_part_may_be_wanted_large(map in maps(6, &[0, 1, 1, 2, 200])) {
        check_verbs(&map, &|path| most_bonus(&map, path));
    }

    #[test]
    fn a_second_part_may_be_a_float_of_either_sign(map in maps(6, &[0, 1, 1, 2])) {
        let part = |&edge: &usize| drawn(edge, 5) as f64 / 4.0 - bonus(&map, edge) as f64;
        check_verbs(&map, &|path| (map.cost_of(path) as i32, path.iter().map(part).sum::<f64>()));
    }

    #[test]
    fn a_path_may_cost_its_worst_step(map in maps(6, &[0, 1, 2, 3, 200])) {
        check_verbs(&map, &|path| Worst(path.iter().map(|&edge| map.edges[edge].2).max().unwrap_or(0)));
    }

    #[test]
    fn a_path_may_be_as_wide_as_its_narrowest_step(map in maps(6, &[1, 2, 3, 200])) {
        let widths = |path: &[usize]| path.iter().map(|&edge| map.edges[edge].2 as f64).collect_vec();
        check_verbs(&map, &|path| Narrowest(widths(path).into_iter().fold(f64::MAX, f64::min)));
    }

    #[test]
    fn pairs_have_a_first_path_and_routes_in_order(map in maps(6, &[1, 1, 2])) {
        let price = |path: &[usize]| most_bonus(&map, path);
        let (graph, is_goal) = (graph(&map, &price), |&at: &u32| at == map.goal);
        let mut paths = map.simple_paths(map.start);
        paths.retain(|path| map.end_of(map.start, path) == map.goal);
        paths.sort_by_key(|path| price(path));
        let first = paths.first().map(|path| map.vertices_of(map.start, path));
        assert_eq!(graph.from([map.start]).first_path().dijkstra(is_goal).path(), Ok(first));

        let make = |at: &mut u32, edge: usize| {
            *at = map.edges[edge].1;
            price(&[edge])
        };
        let undo = |at: &mut u32, edge: usize| *at = map.edges[edge].0;
        let moves = |&at: &u32, _, _: &_| map.edges.iter().positions(move |edge| edge.0 == at);
        let in_place = InPlace::new(map.start, make, undo, moves).within((5, Reverse(0)));
        let near = paths.first().filter(|path| map.cost_of(path) <= 5);
        assert_eq!(in_place.ida(|_| price(&[]), is_goal).moves(), Ok(near.cloned()));

        let listed = paths.iter().map(|path| (price(path), map.vertices_of(map.start, path))).sorted();
        let routes = graph.shortest_simple_paths(map.start, map.goal).map(Result::unwrap);
        itertools::assert_equal(routes.map(|route| (route.cost, route.vertices)), listed);

        let (mut walks, mut stack) = (Vec::new(), vec![Vec::new()]);
        while let Some(walk) = stack.pop() {
            let at = map.end_of(map.start, &walk);
            walks.extend((at == map.goal).then(|| price(&walk)));
            let longer = map.edges.iter().positions(|edge| edge.0 == at).map(|edge| [&walk[..], &[edge]].concat());
            stack.extend(longer.filter(|walk| map.cost_of(walk) <= 4));
        }
        walks.sort();
        let short = |cost: Result<(u64, _), Error>| Some(cost.unwrap()).filter(|cost| cost.0 <= 4);
        assert_eq!(graph.walk_costs(map.start, map.goal).map_while(short).collect_vec(), walks);
        walks.dedup();
        assert_eq!(graph.distinct_walk_costs(map.start, map.goal).map_while(short).collect_vec(), walks);
    }
}

/// A walk's own loop, against the simple paths of the same steps as a graph.
#[test]
fn a_walk_takes_pairs_and_bottlenecks() {
    let (grid, number) = (Grid::new(3, 3), |(row, column): Cell| (3 * row + column) as u32);
    for seed in 0..300 {
        let can_stand = |at: Cell| drawn((seed, at), 6) > 0;
        let cost = |from: Option<Cell>, to: Cell| drawn((seed, from, to), 4) as u64;
        let steps =
            grid.cells().flat_map(|from| grid.around(from, FOUR_WAY).map(move |to| (from, to)));
        let steps = steps.filter(|&(_, to)| can_stand(to)).collect_vec();
        let edges = steps.iter().map(|&(from, to)| (number(from), number(to), 0)).collect_vec();
        let map = Map::new(&edges, 0, 8);
        let by_step = |&edge: &usize| cost(Some(steps[edge].0), steps[edge].1);
        let by_entry = |&edge: &usize| cost(None, steps[edge].1);
        let walk = || grid.walk(FOUR_WAY, can_stand);

        let pairs = walk().step_costs(|from, to| (cost(Some(from), to) / 2, cost(None, to)));
        let worst = walk().step_costs(|from, to| Worst(cost(Some(from), to)));
        let widest = walk().entry_costs(|to| Narrowest(cost(None, to)));
        let pair = |path: &[usize]| {
            (path.iter().map(|edge| by_step(edge) / 2).sum(), path.iter().map(by_entry).sum())
        };
        let table = pairs.from([(0, 0)]).distances().unwrap();
        let widths = widest.from([(0, 0)]).distances().unwrap();
        for at in grid.cells() {
            let ends = [0, number(at)];
            assert_eq!(table.cost(&at), best(&map, ends, &pair));
            let largest = |path: &[usize]| Worst(path.iter().map(by_step).max().unwrap_or(0));
            let report = worst.from([(0, 0)]).dijkstra(|&cell| cell == at);
            assert_eq!(report.cost(), Ok(best(&map, ends, &largest)));
            let width =
                |path: &[usize]| Narrowest(path.iter().map(by_entry).min().unwrap_or(u64::MAX));
            assert_eq!(widths.cost(&at), best(&map, ends, &width));
        }
    }
}

#[test]
fn a_second_part_that_does_not_fit_never_yields_to_a_longer_path() {
    let edges = [(0, 1, (1_u8, 200_u8)), (1, 2, (1, 200)), (0, 2, (3, 0))].map(Edge::from);
    let graph = Graph::new(3, edges.to_vec()).unwrap();
    assert_eq!(graph.from([0]).dijkstra(|&at| at == 2).cost(), Err(Error::SecondOverflow));
    assert_eq!(graph.from([0]).ida(|_| (0, 0), |&at| at == 2).cost(), Err(Error::SecondOverflow));
    assert!(graph.walk_costs(0, 2).eq([Err(Error::Overflow)]));
    assert!(graph.distinct_walk_costs(0, 2).eq([Err(Error::Overflow)]));
    assert!(graph.shortest_simple_paths(0, 2).eq([Err(Error::Overflow)]));
    let walk = Grid::new(1, 3).walk(FOUR_WAY, |_| true).entry_costs(|_| (1_u8, 200_u8));
    assert_eq!(walk.from([(0, 0)]).distances().err(), Some(Error::SecondOverflow));

    // Here it is a later route that does not fit, and a dearer one does.
    let edges =
        [(0, 1, (1, 0)), (0, 1, (2, 200)), (1, 2, (1, 100)), (0, 2, (9, 0))].map(Edge::from);
    let graph = Graph::<(u8, u8)>::new(3, edges.to_vec()).unwrap();
    assert_eq!(graph.walk_costs(0, 2).last(), Some(Err(Error::Overflow)));
    assert!(!graph.walk_costs(0, 2).contains(&Ok((9, 0))));
    assert!(!graph.shortest_simple_paths(0, 2).flatten().any(|route| route.cost == (9, 0)));

    let edges = [(0, 1, (200, 0)), (1, 2, (200, 0)), (0, 2, (250, 0))].map(Edge::from);
    let graph = Graph::<(u8, u8)>::new(3, edges.to_vec()).unwrap();
    assert_eq!(graph.from([0]).dijkstra(|&at| at == 2).cost(), Ok(Some((250, 0))));
}

#[test]
fn what_is_no_cost_is_refused() {
    let line = |cost: (i32, f64)| Search::new(0, move |&n: &u32| [(n + 1, cost)]);
    for cost in [(0, -1.0), (-1, 5.0), (1, f64::NAN)] {
        assert_eq!(line(cost).dijkstra(|&n| n == 2).cost(), Err(Error::InvalidCost));
    }
    assert_eq!(line((1, f64::INFINITY)).dijkstra(|&n| n == 2).cost(), Ok(None));
    assert_eq!(
        line((1, 0.1)).within((3, 0.3)).dijkstra(|&n| n == 3).path().unwrap().unwrap().len(),
        4
    );
    assert_eq!(line((1, 0.5)).bfs(|&n| n == 2).cost(), Err(Error::WeightedStep));
    let leaps = |cost: i32| Search::new(0, move |&n: &u32| [(n + 1, Worst(cost))]);
    assert_eq!(leaps(1).bfs(|&n| n == 2).cost(), Err(Error::WeightedStep));
    assert_eq!(leaps(-1).dijkstra(|&n| n == 2).cost(), Err(Error::InvalidCost));
}

#[test]
fn an_estimate_may_hope_for_any_gain() {
    let search =
        Search::new(0, |&n: &u32| [(n + 1, (1, Reverse(2_u32))), (n + 2, (2, Reverse(5)))]);
    let h = |&n: &u32| if n < 4 { (4 - n, Reverse(u32::MAX)) } else { Cost::ZERO };
    assert_eq!(search.astar(h, |&n| n == 4).cost(), Ok(Some((4, Reverse(10)))));
}
