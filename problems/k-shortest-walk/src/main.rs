//! Library Checker, K-Shortest Walk: the K shortest lengths from s to t, where anything may repeat.
//!
//! A walk can have billions of edges, so none is spelled out. Eppstein's method knows a walk by
//! the edges where it leaves the shortest-path tree, and gives each next one in O(1).

use astar_core::graph::{Edge, Graph};
use itertools::Itertools;
use judge_io::{Input, Result};
use std::process::ExitCode;

const MOST: u32 = 5_000_000;

struct Question {
    graph: Graph<u64>,
    ends: [u32; 2],
    k: usize,
    line_of_k: usize,
}

fn read(input: &mut Input) -> Result<Question> {
    let (n, m) = (input.number("N", 1..=MOST)?, input.number("M", 0..=MOST)?);
    let ends = [input.number("s", 0..=n - 1)?, input.number("t", 0..=n - 1)?];
    let (k, line_of_k) = (input.number("K", 0..=MOST)? as usize, input.line_number());
    let mut edges = Vec::with_capacity(m as usize);
    for _ in 0..m {
        let from = input.number("a vertex", 0..=n - 1)?;
        let to = input.number("a vertex", 0..=n - 1)?;
        edges.push(Edge { from, to, cost: input.number("a length", 0..=u64::MAX)? });
    }
    Ok(Question { graph: Graph::new(n as usize, edges)?, ends, k, line_of_k })
}

fn lengths(question: &Question) -> Result<Vec<u64>> {
    let Question { ref graph, ends: [start, goal], k, line_of_k } = *question;
    let lengths = graph.walk_costs(start, goal).take(k).try_collect();
    Ok(lengths.map_err(|error| format!("line {line_of_k}: within K walks, {error}"))?)
}

fn main() -> ExitCode {
    judge_io::run(|input, output| {
        let question = read(input)?;
        let lengths = lengths(&question)?;
        output.lines(&lengths);
        output.lines(vec![-1; question.k - lengths.len()]);
        Ok(())
    })
}

#[cfg(test)]
mod checks;
