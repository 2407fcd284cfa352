//! Verdict: MLE or TLE
//!
//! Listing paths by A* is right, but it lists every path inside a cluster before a long detour.

use super::*;
use astar_core::graph::{Adjacency, Distances};
use ordered_float::OrderedFloat;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

fn main() -> ExitCode {
    judge_io::run(|input, output| {
        let (points, map) = read(input)?;
        let goal = points.len() as u32 - 1;
        let distances = Distances::new(&map, goal);
        let mut queue =
            BinaryHeap::from([(Reverse(OrderedFloat(0.0)), OrderedFloat(0.0), 0, vec![0])]);
        let mut arrived = false;
        while let Some((_, length, at, visited)) = queue.pop() {
            if at == goal && std::mem::replace(&mut arrived, true) {
                writeln!(output, "{:.2}", length.0);
                return Ok(());
            }
            for road in map.outgoing(at).iter().map(|&id| map.edge(id)) {
                let Some(rest) = distances.of(road.to)? else { continue };
                if at != goal && !visited.contains(&road.to) {
                    let (length, visited) =
                        (length + road.cost, [&visited, &[road.to][..]].concat());
                    queue.push((Reverse(length + rest), length, road.to, visited));
                }
            }
        }
        output.line(-1);
        Ok(())
    })
}
