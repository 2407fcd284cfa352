//! Distances, k shortest walks and k shortest simple paths against listing them.

use crate::oracle::{Map, maps, seeded};
use astar_core::graph::{Adjacency, Distances, Edge, Graph, without_parallel_edges};
use astar_core::{Cost, Error};
use itertools::Itertools;
use proptest::prelude::*;

const K: usize = 40;

fn graph<C: Cost + TryFrom<u64>>(map: &Map) -> Graph<C> {
    let edge = |&(from, to, cost): &(u32, u32, u64)| Edge {
        from,
        to,
        cost: C::try_from(cost).ok().unwrap(),
    };
    Graph::new(map.vertices as usize, map.edges.iter().map(edge).collect()).unwrap()
}

/// The vertices and the cost of a route. Panics unless it leads from the start to the goal.
fn follow(map: &Map, edges: &[u32]) -> (Vec<u32>, u64) {
    let (mut vertices, mut total) = (vec![map.start], 0);
    for (from, to, cost) in edges.iter().map(|&id| map.edges[id as usize]) {
        assert_eq!(vertices.last(), Some(&from));
        vertices.push(to);
        total += cost;
    }
    assert_eq!(vertices.last(), Some(&map.goal));
    (vertices, total)
}

/// The cost and the vertices of every simple path that begins with `visited`, in that order.
fn simple_paths(map: &Map, visited: &[u32], cost: u64) -> Vec<(u64, Vec<u32>)> {
    let at = visited[visited.len() - 1];
    if at == map.goal {
        return vec![(cost, visited.to_vec())];
    }
    let onward = map.steps::<u64>(at).into_iter().filter(|(to, _)| !visited.contains(to));
    let longer = |(to, step)| simple_paths(map, &[visited, &[to]].concat(), cost + step);
    onward.flat_map(longer).sorted().collect()
}

fn walk_costs(map: &Map) -> Vec<u64> {
    cheapest_walks(map, |_, _| false)
}

fn distinct_walk_costs(map: &Map) -> Vec<u64> {
    cheapest_walks(map, |a, b| a == b)
}

/// The K cheapest walks of up to one more edge each round, until a round changes nothing.
fn cheapest_walks(map: &Map, is_repeat: fn(&u64, &u64) -> bool) -> Vec<u64> {
    let mut best = vec![Vec::new(); map.vertices as usize];
    loop {
        let from = |v| {
            let onward = map.steps::<u64>(v).into_iter();
            let walks =
                onward.flat_map(|(to, step)| best[to as usize].iter().map(move |c| c + step));
            walks
                .chain((v == map.goal).then_some(0))
                .sorted()
                .dedup_by(is_repeat)
                .take(K)
                .collect_vec()
        };
        let next = (0..map.vertices).map(from).collect_vec();
        if next == best {
            return next[map.start as usize].clone();
        }
        best = next;
    }
}

/// The costs that fit a `u8`, then an overflow if any does not.
fn narrowed(costs: Vec<u64>) -> Vec<Result<u8, Error>> {
    let costs = costs.into_iter().map(|cost| u8::try_from(cost).or(Err(Error::Overflow)));
    costs.take_while_inclusive(Result::is_ok).collect()
}

fn grid(side: u32) -> Map {
    let pairs = (0..side * side).flat_map(|v| [(v, v + 1), (v, v + side)]);
    let inside = pairs.filter(|&(a, b)| b < side * side && (b == a + side || b % side != 0));
    Map::new(&inside.map(|(a, b)| (a, b, 1)).collect_vec(), 0, side * side - 1).two_way()
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn distances_are_exact_or_an_overflow(map in maps(12, &[0, 1, 2, 100, 255])) {
        let graph = graph::<u8>(&map);
        assert_eq!(graph.vertices(), map.vertices as usize);
        let distances = Distances::new(&graph, map.goal);
        for (vertex, expected) in (0..).zip(map.distances()) {
            let expected = expected.map(u8::try_from).transpose().or(Err(Error::Overflow));
            assert_eq!(distances.of(vertex), expected);
        }
    }

    #[test]
    fn walks_come_in_order_and_once_each(map in prop_oneof![maps(9, &[0, 1, 2, 3, 10]), maps(9, &[1, 63, 64, 4100, 1 << 30, 1 << 50])]) {
        let graph = graph::<u64>(&map);
        let mut walks = graph.shortest_walks(map.start, map.goal);
        let found: Vec<_> = walks.by_ref().take(K).try_collect().unwrap();
        assert_eq!(found.iter().map(|walk| walk.cost).collect_vec(), walk_costs(&map));
        let spelled = |&walk| walks.edges(walk).collect_vec();
        assert!(found.iter().all(|walk| follow(&map, &spelled(walk)).1 == walk.cost));
        assert!(found.iter().map(spelled).all_unique());
        assert!(found.iter().all(|walk| walks.vertices(*walk).eq(follow(&map, &spelled(walk)).0)));
        let costs = graph.walk_costs(map.start, map.goal).take(K);
        assert!(costs.eq(found.iter().map(|walk| Ok(walk.cost))));
    }

    #[test]
    fn distinct_costs_skip_only_the_ties(map in maps(9, &[0, 1, 2, 3, 10, 1000])) {
        let graph = graph::<u64>(&map);
        let costs = graph.distinct_walk_costs(map.start, map.goal).take(K);
        assert!(costs.eq(distinct_walk_costs(&map).into_iter().map(Ok)));
    }

    #[test]
    fn tenths_give_the_costs_that_whole_numbers_do(map in maps(7, &[0, 1, 2, 3, 7])) {
        let tenths = map.edges.iter().map(|&(from, to, cost)| (from, to, cost as f64 / 10.0).into());
        let graph = Graph::new(map.vertices as usize, tenths.collect()).unwrap();
        let whole = |costs: &mut dyn Iterator<Item = Result<f64, Error>>| {
            let costs = costs.take(K).map(|cost| cost.unwrap() * 10.0).collect_vec();
            assert!(costs.is_sorted() && costs.iter().all(|cost| (cost - cost.round()).abs() < 1e-9));
            costs.iter().map(|cost| cost.round() as u64).collect_vec()
        };
        let (start, goal) = (map.start, map.goal);
        assert_eq!(whole(&mut graph.walk_costs(start, goal)), walk_costs(&map));
        assert_eq!(whole(&mut graph.distinct_walk_costs(start, goal)), distinct_walk_costs(&map));
        let paths = &mut graph.shortest_simple_paths(start, goal).map_ok(|path| path.cost);
        let expected = simple_paths(&map, &[start], 0).into_iter().map(|path| path.0).take(K);
        assert_eq!(whole(paths), expected.collect_vec());
    }

    #[test]
    fn a_road_is_an_edge_each_way(map in maps(6, &[0, 1, 2])) {
        let roads = map.edges.iter().map(|&road| road.into()).collect();
        let found = Graph::two_way(map.vertices as usize, roads).unwrap();
        let expected = graph::<u64>(&map.clone().two_way());
        assert!((0..2 * map.edges.len() as u32).all(|id| found.edge(id) == expected.edge(id)));
        for vertex in 0..map.vertices {
            assert_eq!(found.outgoing(vertex), expected.outgoing(vertex));
            assert!(found.incoming(vertex).iter().sorted().eq(expected.incoming(vertex)));
        }
    }

    #[test]
    fn of_parallel_edges_the_cheapest_is_kept(map in maps(5, &[0, 1, 2])) {
        let edges = map.edges.iter().map(|&edge| edge.into()).collect_vec();
        let kept = without_parallel_edges(map.vertices as usize, &edges);
        let expected = map.edges.iter().copied().sorted().unique_by(|&(from, to, _)| (from, to));
        assert!(kept.iter().map(|edge| (edge.from, edge.to, edge.cost)).sorted().eq(expected));
    }

    #[test]
    fn simple_paths_come_in_order_and_once_each(map in prop_oneof![maps(8, &[0, 1, 2, 3, 10]), maps(8, &[0, 0, 1])], two_way: bool) {
        let map = if two_way { map.two_way() } else { map };
        let graph = graph::<u64>(&map);
        let paths: Vec<_> = graph.shortest_simple_paths(map.start, map.goal).try_collect().unwrap();
        let found = paths.iter().map(|path| (path.cost, path.vertices.clone())).collect_vec();
        assert_eq!(found, simple_paths(&map, &[map.start], 0));
        for path in &paths {
            assert_eq!(follow(&map, &path.edges), (path.vertices.clone(), path.cost));
        }
        assert!(paths.iter().map(|path| &path.edges).all_unique());
    }

    #[test]
    fn routes_that_do_not_fit_end_in_an_overflow(map in maps(6, &[20, 55, 100, 255])) {
        let graph = graph::<u8>(&map);
        let walks = graph.shortest_walks(map.start, map.goal).take(K).map_ok(|walk| walk.cost);
        assert_eq!(walks.collect_vec(), narrowed(walk_costs(&map)));
        let costs = graph.walk_costs(map.start, map.goal).take(K);
        assert_eq!(costs.collect_vec(), narrowed(walk_costs(&map)));
        let distinct = graph.distinct_walk_costs(map.start, map.goal).take(K);
        assert_eq!(distinct.collect_vec(), narrowed(distinct_walk_costs(&map)));

        let paths = graph.shortest_simple_paths(map.start, map.goal).map_ok(|path| path.cost);
        let expected = simple_paths(&map, &[map.start], 0).into_iter().map(|path| path.0);
        let (paths, expected) = (paths.collect_vec(), narrowed(expected.collect()));
        // A route too costly to follow counts, even if it would have met itself.
        assert!(paths == expected || paths == [expected, vec![Err(Error::Overflow)]].concat());
    }
}

#[test]
fn a_clique_beside_the_route_takes_polynomial_work() {
    let clique = (0..60).array_combinations().map(|[a, b]| (a, b, 1));
    let map = Map::new(&clique.chain([(0, 60, 1), (1, 60, 1000)]).collect_vec(), 0, 60).two_way();
    let graph = graph::<u64>(&map);
    let mut paths = graph.shortest_simple_paths(0, 60);
    assert_eq!(paths.nth(1).unwrap().unwrap().cost, 1001);
    assert!(paths.stats().expanded < 4 * 61);
}

#[test]
fn a_ladder_of_dead_ends_is_never_entered() {
    let ladder = (1..100).flat_map(|v| [(v, v + 1, 1); 2]);
    let graph = graph::<u64>(&Map::new(&ladder.chain([(1, 0, 5)]).collect_vec(), 1, 0));
    let mut walks = graph.shortest_walks(1, 0);
    assert_eq!(walks.by_ref().count(), 1);
    assert!(walks.stats().expanded < 10);
}

#[test]
fn a_simple_path_among_many_ties_takes_about_one_search() {
    let graph = graph::<u64>(&grid(20));
    let mut paths = graph.shortest_simple_paths(0, 399);
    assert!(paths.by_ref().take(100).all(|path| path.unwrap().cost == 38));
    assert!(paths.stats().expanded < 400 + 100 * 2 * 38);
}

#[test]
fn paths_that_all_tie_take_about_one_search_each() {
    let clique = (0..50).array_combinations().map(|[a, b]| (a, b, 0)).collect_vec();
    let graph = graph::<u64>(&Map::new(&clique, 0, 49).two_way());
    let mut paths = graph.shortest_simple_paths(0, 49);
    let found = paths.by_ref().take(200).map(|path| path.unwrap().vertices).collect_vec();
    assert!(found[0].iter().copied().eq(0..50) && found.is_sorted_by(|a, b| a < b));
    assert!(paths.stats().expanded < 3 * 50 + 200 * 5);
}

#[test]
fn the_second_distinct_cost_needs_no_list_of_the_ties() {
    let graph = graph::<u64>(&grid(20));
    assert!(graph.distinct_walk_costs(0, 399).take(3).eq([38, 40, 42].map(Ok)));
}

#[test]
fn an_invalid_cost_is_refused_however_the_graph_is_made() {
    for costs in [[1.0, f64::NAN], [f64::NAN, 1.0], [1.0, -1.0], [-1.0, 1.0]] {
        let edges = without_parallel_edges(2, &costs.map(|cost| Edge { from: 0, to: 1, cost }));
        assert_eq!(Graph::new(2, edges.clone()).err(), Some(Error::InvalidCost));
        assert_eq!(Graph::two_way(2, edges).err(), Some(Error::InvalidCost));
    }
}

#[test]
fn a_wall_is_not_among_the_edges_without_parallels() {
    let edges = [(0, 1, f64::INFINITY), (1, 0, 2.0)].map(astar_core::graph::Edge::from);
    assert_eq!(astar_core::graph::without_parallel_edges(2, &edges), [edges[1]]);
}
