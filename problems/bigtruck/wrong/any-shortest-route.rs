//! Verdict: WA
//!
//! It counts the items on whichever shortest route it finds.

use super::*;

fn main() -> std::process::ExitCode {
    judge_io::run(|input, output| {
        let n: u32 = input.get()?;
        let (items, m): (Vec<u64>, usize) = (input.list(n as usize)?, input.get()?);
        let roads = input.list::<(u32, u32, u64)>(m)?.into_iter().map(Edge::from).collect();
        let report = Graph::two_way(n as usize + 1, roads)?.from([1]).dijkstra(|&at| at == n);
        let gain = |route: Vec<u32>| route.iter().map(|&at| items[at as usize - 1]).sum();
        match report.outcome? {
            Some(route) => output.list([route.cost, gain(route.states)]),
            None => output.line("impossible"),
        }
        Ok(())
    })
}
