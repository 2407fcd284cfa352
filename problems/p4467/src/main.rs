//! Luogu P4467: the k-th simple path from a to b, by length and then by its cities' numbers.
//!
//! Listing paths by A* can take exponential time, and so can collecting the ties to sort them.
//! Yen's method gives each next path in just this order, after at most one search for each city.

use astar_core::graph::{Edge, Graph, SimplePath};
use itertools::Itertools;
use judge_io::{Input, Result};
use std::process::ExitCode;

/// The roads, where city 0 is unused, the ends a and b, and k.
fn read(input: &mut Input) -> Result<(Graph<u64>, [u32; 2], usize)> {
    let (n, m) = (input.number("n", 1..=1000)?, input.number("m", 0..=1_000_000)?);
    let k = input.number("k", 1..=10_000)?;
    let ends = [input.number("a", 1..=n)?, input.number("b", 1..=n)?];
    let mut roads = Vec::new();
    for _ in 0..m {
        let (from, to) = (input.number("a city", 1..=n)?, input.number("a city", 1..=n)?);
        roads.push(Edge { from, to, cost: input.number("a length", 0..=10_u64.pow(15))? });
    }
    Ok((Graph::new(n as usize + 1, roads)?, ends, k))
}

/// The first k paths, as far as there are that many.
fn paths(roads: &Graph<u64>, [a, b]: [u32; 2], k: usize) -> Result<Vec<SimplePath<u64>>> {
    Ok(roads.shortest_simple_paths(a, b).take(k).try_collect()?)
}

fn main() -> ExitCode {
    judge_io::run(|input, output| {
        let (roads, ends, k) = read(input)?;
        match paths(&roads, ends, k)?.get(k - 1) {
            Some(path) => output.join(&path.vertices, "-"),
            None => output.line("No"),
        }
        Ok(())
    })
}

#[cfg(test)]
mod checks;
