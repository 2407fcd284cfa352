//! Distances, k shortest walks and k shortest simple paths against listing them.

use crate::oracle::{Map, maps, seeded};
use astar_core::graph::{Adjacency, Distances, Edge, Graph};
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

fn simple_path_costs(map: &Map, visited: &[u32], cost: u64) -> Vec<u64> {
    let at = visited[visited.len() - 1];
    if at == map.goal {
        return vec![cost];
    }
    let onward = map.steps::<u64>(at).into_iter().filter(|(to, _)| !visited.contains(to));
    let longer = |(to, step)| simple_path_costs(map, &[visited, &[to]].concat(), cost + step);
    onward.flat_map(longer).sorted().collect()
}

/// The K cheapest walks of up to one more edge each round, until a round changes nothing.
fn walk_costs(map: &Map) -> Vec<u64> {
    let mut best = vec![Vec::new(); map.vertices as usize];
    loop {
        let from = |v| {
            let onward = map.steps::<u64>(v).into_iter();
            let walks =
                onward.flat_map(|(to, step)| best[to as usize].iter().map(move |c| c + step));
            walks.chain((v == map.goal).then_some(0)).sorted().take(K).collect_vec()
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
    }

    #[test]
    fn simple_paths_come_in_order_and_once_each(map in maps(8, &[0, 1, 2, 3, 10]), two_way: bool) {
        let map = if two_way { map.two_way() } else { map };
        let graph = graph::<u64>(&map);
        let paths: Vec<_> = graph.shortest_simple_paths(map.start, map.goal).try_collect().unwrap();
        let costs = paths.iter().map(|path| path.cost).collect_vec();
        assert_eq!(costs, simple_path_costs(&map, &[map.start], 0));
        for path in &paths {
            let (vertices, cost) = follow(&map, &path.edges);
            assert!(vertices.iter().all_unique() && cost == path.cost);
        }
        assert!(paths.iter().map(|path| &path.edges).all_unique());
    }

    #[test]
    fn routes_that_do_not_fit_end_in_an_overflow(map in maps(6, &[20, 55, 100, 255])) {
        let graph = graph::<u8>(&map);
        let walks = graph.shortest_walks(map.start, map.goal).take(K).map_ok(|walk| walk.cost);
        assert_eq!(walks.collect_vec(), narrowed(walk_costs(&map)));

        let paths = graph.shortest_simple_paths(map.start, map.goal).map_ok(|path| path.cost);
        let (paths, expected) = (paths.collect_vec(), narrowed(simple_path_costs(&map, &[map.start], 0)));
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
    assert!(paths.stats().expanded < 3 * 61);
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
