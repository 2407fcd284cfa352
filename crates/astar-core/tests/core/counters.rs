//! The work that searches report, on spaces small enough to count by eye.

use astar_core::graph::{Distances, Edge, Graph};
use astar_core::grid::{EIGHT_WAY, Grid};
use astar_core::{Search, Stats};

fn counts(stats: Stats) -> (u64, u64, usize) {
    (stats.expanded, stats.generated, stats.peak_frontier)
}

/// A binary tree of the states 1 to 15, whose moves can be undone.
fn tree(&n: &usize) -> impl Iterator<Item = usize> + use<> {
    [2 * n, 2 * n + 1, n / 2].into_iter().filter(|next| (1..16).contains(next))
}

#[test]
fn exhausting_a_tree() {
    let weighted = || Search::new(1, |n| tree(n).map(|next| (next, 1_u32)));
    // Each of the 14 edges is taken both ways, and all eight leaves wait at once.
    assert_eq!(counts(weighted().dijkstra(|_| false).stats), (15, 28, 8));
    assert_eq!(counts(weighted().astar(|_| 0, |_| false).stats), (15, 28, 8));
    assert_eq!(counts(Search::new(1, tree).distances().unwrap().stats), (15, 28, 8));
    // Four rounds, of 1, 3, 7 and 15 states.
    assert_eq!(counts(weighted().ida(|_| 0, |_| false).stats), (26, 2 + 8 + 20 + 28, 4));
    assert_eq!(counts(Search::new(1, tree).bfs(|_| false).stats), (15, 28, 8));
}

#[test]
fn two_ends_expand_the_smaller_layer() {
    // 1, then 15, then 7, whose third neighbour is the 3 that 1 reached.
    assert_eq!(counts(Search::new(1, tree).bidirectional(15, tree).stats), (3, 6, 3));
}

#[test]
fn a_perfect_heuristic_expands_only_the_path() {
    let steps = |&(x, y): &(u32, u32)| [((x + 1, y), 1), ((x, y + 1), 1)];
    let (h, is_goal) =
        (|&(x, y): &(u32, u32)| x.abs_diff(9) + y.abs_diff(9), |at: &_| *at == (9, 9));
    assert_eq!(Search::new((0, 0), steps).astar(h, is_goal).stats.expanded, 18);
    assert_eq!(Search::new((0, 0), steps).ida(h, is_goal).stats.expanded, 18);
}

#[test]
fn the_heuristic_is_called_once_for_each_state() {
    let maze = Grid::from_rows([".......", ".#####.", ".#...#.", ".#.###.", ".#....."]);
    let mut asked = Vec::new();
    let h = |&(row, column): &(i32, i32)| {
        asked.push((row, column));
        row.abs_diff(2).max(column.abs_diff(4))
    };
    let steps = |&at: &_| maze.around(at, EIGHT_WAY).filter(|&to| maze[to] != b'#');
    assert!(Search::new((0, 0), steps).astar(h, |_| false).path().unwrap().is_none());
    asked.sort();
    assert!(maze.find(b'.').eq(asked));
}

#[test]
fn routes_count_their_distances_too() {
    let edges = [(0, 1, 1), (0, 2, 2), (1, 3, 1), (2, 3, 1)].map(Edge::from);
    let graph = Graph::new(4, edges.to_vec()).unwrap();
    assert_eq!(counts(Distances::new(&graph, 3).stats), (4, 4, 2));
    let mut walks = graph.shortest_walks(0, 3);
    assert_eq!(walks.by_ref().count(), 2);
    // The distances, then each vertex's edges once, then two walks, of which the first queues one.
    assert_eq!(counts(walks.stats()), (4 + 4 + 2, 4 + 4 + 1, 2));
    let mut paths = graph.shortest_simple_paths(0, 3);
    assert_eq!(paths.by_ref().count(), 2);
    // The distances, then for each path two vertices searched and two deviations weighed.
    assert_eq!(counts(paths.stats()), (4 + 2 * 4, 4 + 2 * 5, 2));
}

#[test]
fn a_frontier_peaks_within_a_layer() {
    let fan = |&n: &i32| [3 * n + 1, 3 * n + 2, 3 * n + 3];
    // Three wait on each side, and then each expansion takes one and adds three.
    let report =
        Search::new(0, fan).limit(5).bidirectional(-1, |&n| fan(&(-1 - n)).map(|m| -1 - m));
    assert_eq!(counts(report.stats), (5, 15, 3 + 3 + 2 + 2));
}

#[test]
fn routes_count_their_own_frontiers() {
    let edges = (0..3).flat_map(|v| [(v, v + 1, 1), (v, v + 1, 2)]).map(Edge::from);
    let graph = Graph::new(4, edges.collect()).unwrap();
    let mut paths = graph.shortest_simple_paths(0, 3);
    assert!(paths.nth(1).is_some() && paths.stats().peak_frontier == 3);

    // A walk that ends in the short loop leads to two more, and any other to one. So when the
    // fifteenth is given, the seven before it that end so have added one each.
    let graph = Graph::new(1, vec![(0, 0, 1000).into(), (0, 0, 1001).into()]).unwrap();
    let mut walks = graph.shortest_walks(0, 0);
    assert_eq!((walks.by_ref().take(15).count(), walks.stats().peak_frontier), (15, 8));
}
