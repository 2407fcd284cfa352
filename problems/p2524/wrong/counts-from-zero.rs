//! Verdict: WA
//!
//! Off by one: Cantor's rank starts at 0, and the problem's at 1.

use super::*;

fn main() -> ExitCode {
    judge_io::run(|input, output| {
        output.line(astar_core::permutation::rank(&read(input)?));
        Ok(())
    })
}
