//! Verdict: WA
//!
//! It stops at the first answer of the least length, whose last denominator may not be the least.

use super::*;

fn main() -> std::process::ExitCode {
    judge_io::run(|input, output| {
        let start = reduced(1, input.get()?, input.get()?);
        let make = |now: &mut State, [_, after]: [State; 2]| *now = after;
        let undo = |now: &mut State, [before, _]: [State; 2]| *now = before;
        let search = astar_core::InPlace::new(start, make, undo, |&now, _, budget| {
            moves(now, budget.left(), 10_000_000)
        });
        let path = search.ida(|_| 0, |now| now.1 == 0).path()?.unwrap_or_default();
        output.list(path[1..].iter().map(|now| now.0));
        Ok(())
    })
}
