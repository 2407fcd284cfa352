//! Searches that are large enough to grow their tables, and to use batches and buckets.

use crate::oracle::Map;
use astar_core::grid::{Cell, Grid};
use astar_core::{Error, Search};
use itertools::Itertools;

const VERTICES: u32 = 60 * 60;

fn cell(vertex: u32) -> Cell {
    (vertex as i32 / 60, vertex as i32 % 60)
}

type Steps = Vec<Vec<(u32, u64)>>;

/// The graph as lists of steps, and each vertex's distance from vertex 0, by Bellman-Ford.
fn random_graph(costs: &[u64]) -> (Steps, Vec<Option<u64>>) {
    let mut random = fastrand::Rng::with_seed(1);
    let mut edge = |from| (from, random.u32(..VERTICES), *random.choice(costs).unwrap());
    let map = Map::new(&(0..3 * VERTICES).map(|i| edge(i / 3)).collect_vec(), 0, 0);
    let steps =
        map.edges.chunks(3).map(|edges| edges.iter().map(|edge| (edge.1, edge.2)).collect());
    (steps.collect(), map.reversed().distances())
}

#[test]
fn every_table_holds_the_true_distances() {
    for costs in [&[1][..], &[0, 1], &[1, 2, 100, 130, 5000]] {
        let (steps, distances) = random_graph(costs);
        let of = |&vertex: &u32| steps[vertex as usize].clone();
        let name = |vertex: u32| "v".repeat(vertex as usize % 20) + &vertex.to_string();
        let named = |text: &String| {
            of(&text.trim_matches('v').parse().unwrap())
                .into_iter()
                .map(|(to, cost)| (name(to), cost))
        };
        let placed = |&(row, column): &Cell| {
            of(&((60 * row + column) as u32)).into_iter().map(|(to, cost)| (cell(to), cost))
        };

        let hashed = Search::new(name(0), named).distances().unwrap();
        let ranked =
            Search::new(0, of).ranked(VERTICES as usize, |&v| v as usize).distances().unwrap();
        let on_grid = Grid::new(60, 60).search([(0, 0)], placed).distances().unwrap();
        assert_eq!(hashed.stats.expanded as usize, distances.iter().flatten().count());
        for (vertex, &distance) in (0..).zip(&distances) {
            let found =
                [hashed.cost(&name(vertex)), ranked.cost(&vertex), on_grid.cost(&cell(vertex))];
            assert_eq!(found, [distance; 3]);
        }
        for goal in (0..VERTICES).step_by(97) {
            let report = Search::new(0, of).first_path().dijkstra(|&v| v == goal);
            assert_eq!(report.cost(), Ok(distances[goal as usize]));
        }
    }
}

#[test]
fn batches_keep_the_first_path_and_the_limit() {
    let (steps, distances) = random_graph(&[1]);
    let search = || Search::new(0, |&vertex: &u32| steps[vertex as usize].clone());
    for goal in (0..VERTICES).step_by(97).filter(|&goal| distances[goal as usize].is_some()) {
        let first = search().ida(|_| 0, |&v| v == goal).path();
        assert_eq!(search().bfs(|&v| v == goal).path(), first);
        assert_eq!(search().first_path().dijkstra(|&v| v == goal).path(), first);
    }
    let (bfs, dijkstra) =
        (search().limit(2001).bfs(|_| false), search().limit(2001).dijkstra(|_| false));
    assert_eq!((bfs.cost(), bfs.stats.expanded), (Err(Error::LimitReached), 2001));
    assert_eq!((bfs.stats.generated, dijkstra.stats.generated), (3 * 2001, 3 * 2001));
    assert_eq!((dijkstra.cost(), dijkstra.stats.expanded), (Err(Error::LimitReached), 2001));
}

#[test]
fn two_ends_meet_in_a_batch() {
    let grid = Grid::new(90, 70);
    let steps = |&at: &Cell| grid.around(at, astar_core::grid::FOUR_WAY);
    assert_eq!(Search::new((0, 0), steps).bidirectional((89, 69), steps).cost(), Ok(Some(158)));
    assert_eq!(grid.search([(0, 0)], steps).bidirectional((89, 68), steps).cost(), Ok(Some(157)));
}

#[test]
fn reopening_keeps_the_cheapest_and_the_first_path() {
    let mut reopened = 0;
    for costs in [&[1][..], &[0, 1, 2], &[1, 2, 100, 130, 5000]] {
        let (steps, from_start) = random_graph(costs);
        let edges =
            (0..).zip(&steps).flat_map(|(v, out)| out.iter().map(move |&(to, cost)| (v, to, cost)));
        let edges = edges.collect_vec();
        for goal in (1..VERTICES).step_by(331) {
            let map = Map::new(&edges, 0, goal);
            let to_goal = Search::new(goal, {
                let before =
                    edges.iter().map(|&(from, to, cost)| (to, (from, cost))).into_group_map();
                move |vertex: &u32| before.get(vertex).cloned().unwrap_or_default()
            });
            let to_goal = to_goal.distances().unwrap();
            // Admissible, and far from consistent.
            let h = |vertex: &u32| to_goal.cost(vertex).unwrap_or(0) * u64::from(vertex % 4) / 6;
            let search = || Search::new(0, |&vertex: &u32| steps[vertex as usize].clone());
            let (is_goal, mut asked) = (|&vertex: &u32| vertex == goal, Vec::new());

            let hashed = search().astar(
                |vertex| {
                    asked.push(*vertex);
                    h(vertex)
                },
                is_goal,
            );
            let ranked = search().ranked(VERTICES as usize, |&v| v as usize).astar(h, is_goal);
            reopened += hashed.stats.reopened;
            assert!(asked.iter().all_unique());
            for report in [hashed, ranked] {
                assert_eq!(report.cost(), Ok(from_start[goal as usize]));
                assert_eq!(
                    report.path().unwrap().map(|path| map.replay(&path)),
                    from_start[goal as usize]
                );
            }
            let first = search().first_path().dijkstra(is_goal).path();
            assert_eq!(search().first_path().astar(h, is_goal).path(), first);
        }
    }
    assert!(reopened > 0, "these searches no longer reach the code under test");
}

#[test]
fn a_consistent_estimate_expands_each_state_once() {
    let (steps, distances) = random_graph(&[1, 2, 3]);
    let mut expanded = Vec::new();
    let successors = |&vertex: &u32| {
        expanded.push(vertex);
        steps[vertex as usize].clone()
    };
    assert_eq!(Search::new(0, successors).astar(|_| 0, |_| false).cost(), Ok(None));
    expanded.sort();
    assert!((0..VERTICES).filter(|&vertex| distances[vertex as usize].is_some()).eq(expanded));
}

#[test]
fn on_a_flooded_grid_the_heuristic_is_called_once_for_each_cell() {
    let (grid, mut calls) = (Grid::new(60, 60), 0);
    let search = Search::new((0, 0), |&at: &Cell| grid.around(at, astar_core::grid::EIGHT_WAY));
    let h = |_: &Cell| {
        calls += 1;
        0
    };
    assert_eq!((search.astar(h, |_| false).stats.expanded, calls), (3600, 3600));
}
