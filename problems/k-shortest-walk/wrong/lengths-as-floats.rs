//! Verdict: WA
//!
//! Overflow of a kind: a double holds whole numbers only up to 9·10^15, and lengths reach 9·10^17.

use super::*;

fn main() -> ExitCode {
    judge_io::run(|input, output| {
        let Question { graph, ends: [start, goal], k, .. } = read(input)?;
        let lengths = graph.shortest_walks(start, goal).flatten().map(|walk| walk.cost as f64);
        for length in lengths.chain(std::iter::repeat(-1.0)).take(k) {
            output.line(length as i64);
        }
        Ok(())
    })
}
