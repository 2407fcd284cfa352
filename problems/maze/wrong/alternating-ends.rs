//! Verdict: WA
//!
//! Bidirectional BFS that takes one cell from each end in turn, and stops at the first meeting.

use super::*;
use hashbrown::HashMap;
use std::collections::VecDeque;

fn main() -> ExitCode {
    judge_io::run(|input, output| {
        let (maze, start, goal) = read(input)?;
        let mut depths = [start, goal].map(|end| HashMap::<_, _>::from([(end, 0)]));
        let mut queues = [start, goal].map(|end| VecDeque::from([(end, 0)]));
        let mut side = 0;
        while let Some((cell, depth)) = queues[side].pop_front() {
            for next in maze.around(cell, EIGHT_WAY).filter(|&next| maze[next] != b'#') {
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
