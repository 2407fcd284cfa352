//! Kattis, Big Truck: the least distance from place 1 to place n, and the most items on such a route.
//!
//! A step costs a pair: its length, and in `Reverse` the items at the place that it enters.

use astar_core::graph::{Edge, Graph};
use std::cmp::Reverse;

fn main() -> std::process::ExitCode {
    judge_io::run(|input, output| {
        let n = input.number("n", 1..=1_000_000)?;
        let (items, mut roads): (Vec<u32>, _) = (input.list(n as usize)?, Vec::new());
        let gain = |place: u32| u64::from(items[place as usize]);
        for _ in 0..input.get::<usize>()? {
            let (a, b) = (input.number("a", 1..=n)? - 1, input.number("b", 1..=n)? - 1);
            let length = input.number("d", 1..=1_000_000_000_u64)?;
            let way = |(from, to)| Edge { from, to, cost: (length, Reverse(gain(to))) };
            roads.extend([(a, b), (b, a)].map(way));
        }
        match Graph::new(items.len(), roads)?.from([0]).dijkstra(|&at| at == n - 1).cost()? {
            Some((length, Reverse(gained))) => output.list([length, gain(0) + gained]),
            None => output.line("impossible"),
        }
        Ok(())
    })
}

#[cfg(test)]
mod checks;
