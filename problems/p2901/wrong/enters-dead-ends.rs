//! Verdict: MLE or TLE
//!
//! A pasture with no way down gets a huge estimate but is still queued. When fewer than K routes
//! exist, every walk into the dead ends is listed.

use super::*;
use astar_core::graph::Distances;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

fn main() -> ExitCode {
    judge_io::run(|input, output| {
        let (hill, mut missing) = read(input)?;
        let distances = Distances::new(&hill, 0);
        let mut queue = BinaryHeap::from([Reverse((0, 0, hill.vertices() as u32 - 1))]);
        while let Some(Reverse((_, length, at))) = queue.pop().filter(|_| missing > 0) {
            if at == 0 {
                output.line(length);
                missing -= 1;
            }
            for path in hill.outgoing(at).iter().map(|&id| hill.edge(id)) {
                let (length, rest) = (length + path.cost, distances.of(path.to)?);
                queue.push(Reverse((length + rest.unwrap_or(1 << 60), length, path.to)));
            }
        }
        (0..missing).for_each(|_| output.line(-1));
        Ok(())
    })
}
