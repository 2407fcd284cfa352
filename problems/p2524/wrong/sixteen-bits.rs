//! Verdict: WA
//!
//! Overflow: 8! fits sixteen bits, and 9! does not.

use super::*;

fn main() -> ExitCode {
    judge_io::run(|input, output| {
        output.line(place(&read(input)?) as u16);
        Ok(())
    })
}
