//! Verdict: WA
//!
//! Overflow: 8! fits sixteen bits, and 9! does not.

#[path = "../src/main.rs"]
mod solution;

fn main() -> std::process::ExitCode {
    judge_io::run(|input, output| {
        output.line(solution::place(&solution::read(input)?) as u16);
        Ok(())
    })
}
