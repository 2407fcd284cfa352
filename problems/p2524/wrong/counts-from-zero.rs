//! Verdict: WA
//!
//! Off by one: Cantor's rank starts at 0, and the problem's at 1.

#[path = "../src/main.rs"]
mod solution;

fn main() -> std::process::ExitCode {
    judge_io::run(|input, output| {
        output.line(astar_core::permutation::rank(&solution::read(input)?));
        Ok(())
    })
}
