//! Verdict: WA
//!
//! It keeps one of each set of repeated edges, as an adjacency matrix would.

use super::*;
use astar_core::graph::without_parallel_edges;

fn main() -> std::process::ExitCode {
    judge_io::run(|input, output| {
        let (n, m): (u32, usize) = input.get()?;
        let road = |(x, y): (u32, u32)| Edge::from((x.min(y), x.max(y), 1));
        let roads = Vec::from_iter(input.list(m)?.into_iter().map(road));
        let roads = without_parallel_edges(n as usize + 1, &roads);
        let paths = Graph::two_way(n as usize + 1, roads)?.from([1]).best_paths()?;
        let count = paths.counts_modulo(100_003);
        output.lines((1..=n).flat_map(|vertex| count(&vertex)));
        Ok(())
    })
}
