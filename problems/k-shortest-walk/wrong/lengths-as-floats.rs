//! Verdict: WA
//!
//! Overflow of a kind: a double holds whole numbers only up to 9·10^15, and lengths reach 9·10^17.

use astar_core::graph::Graph;

fn main() -> std::process::ExitCode {
    judge_io::run(|input, output| {
        let mut number = || input.number("a number", 0..=u32::MAX);
        let (n, m, start, goal, k) = (number()?, number()?, number()?, number()?, number()?);
        let mut edges = Vec::new();
        for _ in 0..m {
            edges.push((number()?, number()?, u64::from(number()?)).into());
        }
        let graph = Graph::new(n as usize, edges)?;
        let lengths = graph.shortest_walks(start, goal).flatten().map(|walk| walk.cost as f64);
        for length in lengths.chain(std::iter::repeat(-1.0)).take(k as usize) {
            output.line(length as i64);
        }
        Ok(())
    })
}
