//! Verdict: WA
//!
//! Bidirectional BFS that takes one cell from each end in turn, and stops at the first meeting.

#[path = "../src/main.rs"]
mod solution;

use std::collections::{HashMap, VecDeque};

fn main() -> std::process::ExitCode {
    judge_io::run(|input, output| {
        let maze = solution::read(input)?;
        let mut depths = [maze.start, maze.goal].map(|end| HashMap::from([(end, 0)]));
        let mut queues = [maze.start, maze.goal].map(|end| VecDeque::from([(end, 0)]));
        let mut side = 0;
        while let Some((cell, depth)) = queues[side].pop_front() {
            for (next, _) in maze.moves(cell) {
                if let Some(rest) = depths[1 - side].get(&next) {
                    output.line(depth + 1 + rest);
                    return Ok(());
                }
                depths[side].entry(next).or_insert_with(|| {
                    queues[side].push_back((next, depth + 1));
                    depth + 1
                });
            }
            side = 1 - side;
        }
        output.line(-1);
        Ok(())
    })
}
