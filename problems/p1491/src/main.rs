//! Luogu P1491: the length of the second-shortest route that repeats no point.
//!
//! That is the second *simple path* from 1 to n. Yen's method finds it in polynomial time, by A*
//! under the exact distance to n, which closing roads can only make an underestimate.

use astar_core::graph::{Adjacency, Edge, Graph, without_parallel_edges};
use judge_io::{Input, Result};
use std::process::ExitCode;

type Point = (f64, f64);

fn read(input: &mut Input) -> Result<(Vec<Point>, Graph<f64>)> {
    let (n, m) = (input.number("n", 1..=100_000)?, input.number("m", 0..=1_000_000)?);
    let (mut points, mut roads) = (Vec::<Point>::new(), Vec::with_capacity(m));
    for _ in 0..n {
        let mut coordinate = || input.number("a coordinate", -1e6..=1e6);
        points.push((coordinate()?, coordinate()?));
    }
    for _ in 0..m {
        let (p, q) = (input.number("a point", 1..=n)? - 1, input.number("a point", 1..=n)? - 1);
        let (a, b) = (points[p as usize], points[q as usize]);
        let cost = ((a.0 - b.0).powi(2) + (a.1 - b.1).powi(2)).sqrt();
        roads.push(Edge { from: u32::min(p, q), to: u32::max(p, q), cost });
    }
    // A road listed twice is one road, not two routes.
    let map = Graph::two_way(points.len(), without_parallel_edges(points.len(), &roads))?;
    Ok((points, map))
}

/// The lengths of the shortest route and the second, as far as there are such routes.
fn two_shortest(map: &Graph<f64>) -> Result<Vec<f64>> {
    let routes = map.shortest_simple_paths(0, map.vertices() as u32 - 1);
    routes.take(2).map(|route| Ok(route?.cost)).collect()
}

fn main() -> ExitCode {
    judge_io::run(|input, output| {
        let (_, map) = read(input)?;
        match two_shortest(&map)?.get(1) {
            Some(length) => writeln!(output, "{length:.2}"),
            None => output.line(-1),
        }
        Ok(())
    })
}

#[cfg(test)]
mod checks;
