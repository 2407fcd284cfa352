//! The work that searches report, on spaces small enough to count by eye.

use astar_core::graph::{Distances, Edge, Graph};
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
    // The step straight back is not counted, and all eight leaves wait at once.
    assert_eq!(counts(weighted().dijkstra(|_| false).stats), (15, 14, 8));
    assert_eq!(
        counts(weighted().buckets().defer_duplicates().dijkstra(|_| false).stats),
        (15, 14, 8)
    );
    let numbered = Search::new(1, |&n| tree(&(n as usize)).map(|next| (next as u32, 1)));
    assert_eq!(counts(numbered.dijkstra_dense(16, |_| false).stats), (15, 28, 8));
    // Four rounds, of 1, 3, 7 and 15 states.
    assert_eq!(counts(weighted().ida(|_| 0, |_| false).stats), (26, 2 + 6 + 14 + 14, 4));
    assert_eq!(counts(Search::new(1, tree).bfs(|_| false).stats), (15, 28, 8));
    let two_bit = Search::new(1, tree).reversible_ranked(16, |&n| n);
    assert_eq!(counts(two_bit.bfs(|_| false).stats), (15, 28, 8));
}

#[test]
fn two_ends_expand_the_smaller_layer() {
    // 1, then 15, then 7, whose third neighbour is the 3 that 1 reached.
    assert_eq!(counts(Search::new(1, tree).bidirectional(15, tree).stats), (3, 6, 3));
    let two_bit = Search::new(1, tree).reversible_ranked(16, |&n| n);
    assert_eq!(counts(two_bit.bidirectional(15).stats), (3, 6, 3));
}

#[test]
fn a_perfect_heuristic_expands_only_the_path() {
    let steps = |&(x, y): &(u32, u32)| [((x + 1, y), 1), ((x, y + 1), 1)];
    let (h, is_goal) =
        (|&(x, y): &(u32, u32)| x.abs_diff(9) + y.abs_diff(9), |at: &_| *at == (9, 9));
    assert_eq!(Search::new((0, 0), steps).astar(h, is_goal).stats.expanded, 18);
    assert_eq!(Search::new((0, 0), steps).buckets().astar(h, is_goal).stats.expanded, 18);
    assert_eq!(Search::new((0, 0), steps).ida(h, is_goal).stats.expanded, 18);
}

#[test]
fn deferred_duplicates_wait_in_the_frontier() {
    let search = || Search::new(0, |&n| if n == 0 { vec![(1, 1_u32); 5] } else { vec![] });
    assert_eq!(counts(search().dijkstra(|_| false).stats), (2, 5, 1));
    assert_eq!(counts(search().defer_duplicates().dijkstra(|_| false).stats), (2, 5, 5));
}

#[test]
fn without_its_cycle_check_ida_goes_round() {
    let search = Search::new(0, |&n| [((n + 1) % 3, 1_u32)]).without_cycle_check().limit(50);
    assert_eq!(search.ida(|_| 0, |_| false).stats.expanded, 50);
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
    let edges = [(0, 1, 1), (0, 1, 2), (0, 1, 3), (1, 2, 1)].map(Edge::from);
    let graph = Graph::new(3, edges.to_vec()).unwrap();
    let mut paths = graph.shortest_simple_paths(0, 2);
    assert!(paths.next().is_some() && paths.stats().peak_frontier == 3);

    // A walk that ends in the short loop leads to two more, and any other to one. So when the
    // fifteenth is given, the seven before it that end so have added one each.
    let graph = Graph::new(1, vec![(0, 0, 1000).into(), (0, 0, 1001).into()]).unwrap();
    let mut walks = graph.shortest_walks(0, 0);
    assert_eq!((walks.by_ref().take(15).count(), walks.stats().peak_frontier), (15, 8));
}
