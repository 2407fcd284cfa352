//! Verdict: WA
//!
//! The start is not marked as visited, so a route may come back through it.

use super::*;
use astar_core::graph::Adjacency;

fn main() -> ExitCode {
    judge_io::run(|input, output| {
        let (points, map) = read(input)?;
        // Routes leave from a twin of the start, so the start itself is still free to visit.
        let twin = points.len() as u32;
        let roads = (0..twin).flat_map(|at| map.outgoing(at)).map(|&id| map.edge(id));
        let first = roads.clone().filter(|road| road.from == 0);
        let roads = roads.chain(first.map(|road| Edge { from: twin, ..road }));
        let map = Graph::new(points.len() + 1, roads.collect())?;
        match map.shortest_simple_paths(twin, twin - 1).nth(1) {
            Some(route) => writeln!(output, "{:.2}", route?.cost),
            None => output.line(-1),
        }
        Ok(())
    })
}
