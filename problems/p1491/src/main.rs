//! Luogu P1491: the length of the second-shortest route that repeats no point.
//!
//! That is the second *simple path* from 1 to n. Yen's method finds it in polynomial time, by A*
//! under the exact distance to n, which closing roads can only make an underestimate.

use astar_core::graph::{Edge, Graph};
use itertools::Itertools;
use judge_io::{Input, Result};
use ordered_float::OrderedFloat;
use std::process::ExitCode;

pub type Point = (f64, f64);

pub fn read(input: &mut Input) -> Result<(Vec<Point>, Graph<OrderedFloat<f64>>)> {
    let n: u32 = input.number("n", 1..=100_000)?;
    let m = input.number("m", 0..=1_000_000)?;
    let mut coordinate = || input.number("a coordinate", -1e6..=1e6);
    let points =
        (0..n).map(|_| Ok((coordinate()?, coordinate()?))).collect::<Result<Vec<Point>>>()?;
    let mut roads = Vec::new();
    for _ in 0..m {
        let (p, q) = (input.number("a point", 1..=n)? - 1, input.number("a point", 1..=n)? - 1);
        roads.extend([(p, q), (q, p)]);
    }
    input.end()?;

    // A road listed twice is one road, not two routes.
    let edges = roads.into_iter().sorted_unstable().dedup().map(|(from, to)| {
        let (a, b) = (points[from as usize], points[to as usize]);
        Edge { from, to, cost: OrderedFloat((a.0 - b.0).hypot(a.1 - b.1)) }
    });
    let graph = Graph::new(points.len(), edges.collect())?;
    Ok((points, graph))
}

fn main() -> ExitCode {
    judge_io::run(|input, output| {
        let (points, graph) = read(input)?;
        match graph.shortest_simple_paths(0, points.len() as u32 - 1).nth(1) {
            Some(route) => writeln!(output, "{:.2}", route?.cost.0),
            None => output.line(-1),
        }
        Ok(())
    })
}
