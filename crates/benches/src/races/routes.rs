//! The k shortest routes from corner to corner of a weighted grid.
//! No entrant is timed while it builds its graph.

use crate::inputs::Terrain;
use crate::race::{Meter, Race, Role};
use pathfinding::prelude as peer;
use petgraph::algo;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

const K: usize = 1000;

pub fn all() -> Vec<Race> {
    vec![
        Race::new("1,000 shortest simple paths, 100×100 grid")
            .with("astar-core", |meter| simple_paths(meter, 100, K))
            .with_role("listing paths", Role::OtherMethod, |meter| {
                Ok(meter.time(|| list_simple_paths(&Terrain::new(100))))
            })
            .with_role("pathfinding", Role::Unsound, |meter| {
                let grid = Terrain::new(100);
                let steps = |&cell: &u32| meter.counted(grid.steps(cell));
                let paths = meter.time(|| peer::yen(&0, steps, |&cell| cell == grid.goal(), K));
                Ok(paths.into_iter().map(|path| path.1.into()).collect())
            }),
        Race::new("1,000th shortest walk, 100×100 grid")
            .with("astar-core", |meter| walk(meter, 100, K))
            .with_role("petgraph", Role::OtherMethod, |meter| {
                let (graph, goal) = (Terrain::new(100).csr(), Terrain::new(100).goal());
                let kth = || algo::k_shortest_path(&graph, 0, Some(goal), K, |e| *e.weight());
                Ok(vec![meter.time(kth)[&goal].into()])
            }),
    ]
}

pub fn simple_paths(meter: &Meter, side: u32, k: usize) -> Vec<u64> {
    let (graph, goal) = (Terrain::new(side).graph(), side * side - 1);
    meter.time(|| {
        let mut paths = graph.shortest_simple_paths(0, goal);
        let costs = paths.by_ref().take(k).map(|path| path.unwrap().cost.into()).collect();
        meter.count(paths.stats().expanded);
        costs
    })
}

pub fn walk(meter: &Meter, side: u32, k: usize) -> Vec<u64> {
    let (graph, goal) = (Terrain::new(side).graph(), side * side - 1);
    meter.time(|| {
        let mut walks = graph.shortest_walks(0, goal);
        let cost = walks.nth(k - 1).unwrap().unwrap().cost;
        meter.count(walks.stats().expanded);
        vec![cost.into()]
    })
}

/// Best-first listing, with none of our code. It is exponential at worst, but not on this grid.
fn list_simple_paths(grid: &Terrain) -> Vec<u64> {
    let reversed = petgraph::Graph::<(), u32>::from_edges(grid.edges().map(|(a, b, c)| (b, a, c)));
    let rest = algo::dijkstra(&reversed, grid.goal().into(), None, |edge| *edge.weight());
    let (mut queue, mut costs) = (BinaryHeap::from([(Reverse(0), 0, vec![0])]), Vec::new());
    while let Some((_, cost, path)) = queue.pop().filter(|_| costs.len() < K) {
        let at = path[path.len() - 1];
        if at == grid.goal() {
            costs.push(cost.into());
            continue;
        }
        for (next, step) in grid.steps(at).filter(|(next, _)| !path.contains(next)) {
            let bound = cost + step + rest[&petgraph::graph::NodeIndex::from(next)];
            queue.push((Reverse(bound), cost + step, [&path, &[next][..]].concat()));
        }
    }
    costs
}
