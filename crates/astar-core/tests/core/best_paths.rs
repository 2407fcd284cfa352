//! All the best paths, and searches of a `Graph`, against a list of all the simple paths.

use crate::oracle::{Map, least_costs, maps, seeded};
use astar_core::graph::{Edge, Graph};
use astar_core::grid::{FOUR_WAY, Grid};
use astar_core::{Error, Search};
use itertools::Itertools;
use proptest::prelude::*;
use std::collections::BTreeMap;

struct Listed<'a> {
    map: &'a Map,
    costs: BTreeMap<u32, u64>,
    /// Each best simple path's start and edges.
    paths: Vec<(u32, Vec<usize>)>,
}

impl<'a> Listed<'a> {
    fn new(map: &'a Map, starts: &[u32]) -> Self {
        let costs = least_costs(starts, |at, _| map.steps(at));
        let from =
            |&start: &u32| map.simple_paths(start).into_iter().map(move |path| (start, path));
        let mut paths = starts.iter().unique().flat_map(from).collect_vec();
        paths.retain(|(start, path)| map.cost_of(path) == costs[&map.end_of(*start, path)]);
        Self { map, costs, paths }
    }

    /// The least cost of a simple path, if there is one.
    fn between(&self, from: u32, to: u32) -> Option<u64> {
        Map { start: from, goal: to, ..self.map.clone() }.distance()
    }

    fn count(&self, end: u32) -> Result<u64, Error> {
        let on_a_free_cycle = |&at: &u32| {
            self.map
                .steps::<u64>(at)
                .iter()
                .any(|&(to, cost)| cost == 0 && self.between(to, at) == Some(0))
        };
        let paths = self.paths.iter().filter(|(start, path)| self.map.end_of(*start, path) == end);
        let mut vertices =
            paths.clone().flat_map(|(start, path)| self.map.vertices_of(*start, path));
        if vertices.any(|at| on_a_free_cycle(&at)) {
            Err(Error::EndlessCount)
        } else {
            Ok(paths.count() as u64)
        }
    }

    /// Whether a best walk to one of the nearest `goals` takes this edge.
    fn takes(&self, (from, to, cost): (u32, u32, u64), goals: &[u32]) -> bool {
        let through = goals
            .iter()
            .filter_map(|&goal| Some(self.costs.get(&from)? + cost + self.between(to, goal)?));
        through.min().is_some_and(|it| {
            Some(&it) == goals.iter().filter_map(|goal| self.costs.get(goal)).min()
        })
    }
}

/// Holds a table against the list. `$cost` turns an edge's cost into the search's.
macro_rules! check {
    ($listed:expr, $paths:expr, $cost:expr) => {
        let (listed, paths) = (&$listed, $paths.unwrap());
        let (map, count, remainder) = (listed.map, paths.counts(), paths.counts_modulo(3));
        for at in 0..=map.vertices {
            assert_eq!(
                (count(&at), remainder(&at)),
                (listed.count(at), listed.count(at).map(|it| it % 3))
            );
            assert_eq!(paths.cost(&at).is_some(), listed.costs.contains_key(&at));
        }
        let goals = [map.goal, map.goal / 2];
        let best = paths.steps_to(|at| goals.contains(at));
        let taken = map.edges.iter().filter(|&&edge| listed.takes(edge, &goals));
        itertools::assert_equal(best.iter().sorted(), taken.map(|edge| (edge.0, edge.1)).sorted());
        for &(from, to, cost) in &map.edges {
            assert_eq!(
                best.contains(&from, &to, $cost(cost)),
                listed.takes((from, to, cost), &goals)
            );
        }
    };
}

proptest! {
    #![proptest_config(seeded(800))]

    #[test]
    fn best_paths_are_counted_and_listed(map in maps(6, &[0, 1, 1, 1, 2, 3]), other in 0..6_u32) {
        let starts = [map.start, other % map.vertices];
        let listed = Listed::new(&map, &starts);
        let graph = Graph::new(map.vertices as usize, map.edges.iter().map(|&edge| edge.into()).collect()).unwrap();
        check!(listed, graph.from(starts).best_paths(), |cost| cost);
        let tenths = |cost: u64| cost as f64 * 0.1;
        let steps = |&at: &u32| map.steps(at).into_iter().map(|(to, cost)| (to, tenths(cost)));
        check!(listed, Search::from_each(starts, steps).best_paths(), tenths);
    }

    #[test]
    fn steps_may_have_no_costs(map in maps(6, &[1]), other in 0..6_u32) {
        let roads = map.edges.iter().map(|&(from, to, _)| Edge::from((from, to))).collect();
        let (starts, both_ways) = ([map.start, other % map.vertices], map.clone().two_way());
        let graph = Graph::two_way(map.vertices as usize, roads).unwrap();
        check!(Listed::new(&both_ways, &starts), graph.from(starts).best_paths(), |_| 1);
        check!(Listed::new(&map, &starts), Search::from_each(starts, |&at| map.neighbours(at)).best_paths(), |_| 1);

        let path = graph.from([map.start]).bfs(|&at| at == map.goal).path().unwrap();
        assert_eq!(path.map(|path| both_ways.replay(&path)), both_ways.distance());
        assert_eq!(graph.walk_costs(map.start, map.goal).next(), both_ways.distance().map(|it| Ok(it as u32)));
    }

    #[test]
    fn a_graph_has_a_table_and_a_shortest_path(map in maps(9, &[0, 1, 5, 1000]), is_two_way: bool) {
        let edges = map.edges.iter().map(|&edge| edge.into()).collect();
        let make = if is_two_way { Graph::<u64>::two_way } else { Graph::new };
        let graph = make(map.vertices as usize, edges).unwrap();
        let map = if is_two_way { map.two_way() } else { map };
        let table = graph.from([map.start]).distances().unwrap();
        assert_eq!(BTreeMap::from_iter(table.iter()), least_costs(&[map.start], |at, _| map.steps(at)));
        let path = graph.from([map.start]).dijkstra(|&at| at == map.goal).path().unwrap();
        assert_eq!(path.map(|path| map.replay(&path)), map.distance());
    }
}

/// Large enough for a BFS to take its states in batches.
#[test]
fn an_open_floor_counts_as_pascals_triangle_does() {
    let (grid, mut triangle) = (Grid::new(40, 40), Grid::filled(40, 40, 1_u128));
    for (row, column) in grid.cells().filter(|&(row, column)| row * column > 0) {
        triangle[(row, column)] = triangle[(row - 1, column)] + triangle[(row, column - 1)];
    }
    let on_a_walk = grid.walk(FOUR_WAY, |_| true).from([(0, 0)]).best_paths().unwrap();
    let hashed = Search::new((0, 0), |&at| grid.around(at, FOUR_WAY)).best_paths().unwrap();
    let (exact, remainder) = (on_a_walk.counts(), hashed.counts_modulo(u64::MAX));
    for at in grid.cells() {
        assert_eq!(exact(&at), triangle[at].try_into().or(Err(Error::CountOverflow)));
        assert_eq!(remainder(&at), Ok((triangle[at] % u128::from(u64::MAX)) as u64));
    }
    assert_eq!(
        (exact(&(39, 39)), hashed.counts_modulo(1)(&(0, 0))),
        (Err(Error::CountOverflow), Ok(0))
    );
}

#[test]
#[should_panic(expected = "a start is a vertex")]
fn a_start_must_be_a_vertex() {
    let _ = Graph::<()>::new(3, Vec::new()).unwrap().from([3]);
}
