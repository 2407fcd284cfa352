//! Luogu P2901, Cow Jogging: the K shortest lengths from pasture N down to pasture 1.
//!
//! Routes differ by their paths, so these are the K shortest *walks*. Eppstein's sidetracks give
//! each next one in O(1), and never enter a dead end.

use astar_core::graph::{Adjacency, Edge, Graph};
use judge_io::{Input, Result};
use std::process::ExitCode;

/// The hill, with pastures numbered from 0, and K.
fn read(input: &mut Input) -> Result<(Graph<u64>, usize)> {
    let n: u32 = input.number("N", 1..=1_000_000)?;
    let m = input.number("M", 0..=1_000_000)?;
    let k = input.number("K", 0..=1_000_000)?;
    let mut paths = Vec::with_capacity(m);
    for _ in 0..m {
        let from = input.number("a pasture", 1..=n)? - 1;
        let to = input.number("a pasture", 1..=n)? - 1;
        if to >= from {
            return Err(input.error("a path must lead down, to a lower number"));
        }
        // A route has fewer than 10^6 paths, so no sum overflows.
        paths.push(Edge { from, to, cost: input.number("a length", 0..=10_u64.pow(13))? });
    }
    Ok((Graph::new(n as usize, paths)?, k))
}

fn lengths(hill: &Graph<u64>) -> impl Iterator<Item = u64> + '_ {
    hill.walk_costs(hill.vertices() as u32 - 1, 0).flatten()
}

fn main() -> ExitCode {
    judge_io::run(|input, output| {
        let (hill, k) = read(input)?;
        let lengths = lengths(&hill).map(i128::from);
        output.lines(lengths.chain(std::iter::repeat(-1)).take(k));
        Ok(())
    })
}

#[cfg(test)]
mod checks;
