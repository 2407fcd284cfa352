//! Verdict: MLE or TLE
//!
//! Listing paths by A* is right, but it lists every path inside a cluster before a long road out.

use super::*;
use astar_core::graph::{Adjacency, Distances};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

fn main() -> ExitCode {
    judge_io::run(|input, output| {
        let (roads, [a, b], mut k) = read(input)?;
        let distances = Distances::new(&roads, b);
        let mut queue = BinaryHeap::from([Reverse((0, vec![a], 0))]);
        while let Some(Reverse((_, path, length))) = queue.pop() {
            let at = path[path.len() - 1];
            k -= usize::from(at == b);
            if k == 0 {
                output.join(path, "-");
                return Ok(());
            }
            for road in roads.outgoing(at).iter().map(|&id| roads.edge(id)) {
                let Some(rest) = distances.of(road.to)? else { continue };
                if at != b && !path.contains(&road.to) {
                    let (length, path) = (length + road.cost, [&path[..], &[road.to]].concat());
                    queue.push(Reverse((length + rest, path, length)));
                }
            }
        }
        output.line("No");
        Ok(())
    })
}
