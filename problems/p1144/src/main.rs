//! Luogu P1144: how many shortest paths lead from vertex 1 to each vertex.
//!
//! The edges have no costs, so `best_paths` is a BFS that keeps the steps from each layer to the next.

use astar_core::graph::{Edge, Graph};
use judge_io::{Input, Result};

fn read_roads(input: &mut Input, n: u32) -> Result<Graph> {
    let mut roads = Vec::new();
    for _ in 0..input.number("M", 0..=20_000_000)? {
        roads.push(Edge::from((input.number("x", 1..=n)?, input.number("y", 1..=n)?)));
    }
    Ok(Graph::two_way(n as usize + 1, roads)?)
}

fn main() -> std::process::ExitCode {
    judge_io::run(|input, output| {
        let n = input.number("N", 1..=10_000_000)?;
        let paths = read_roads(input, n)?.from([1]).best_paths()?;
        let count = paths.counts_modulo(100_003);
        // No edge is free, so no count is an error.
        output.lines((1..=n).flat_map(|vertex| count(&vertex)));
        Ok(())
    })
}

#[cfg(test)]
mod checks;
