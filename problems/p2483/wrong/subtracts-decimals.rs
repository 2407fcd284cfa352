//! Verdict: WA
//!
//! Decimals are not exact in binary, so a total that should equal E can come out just above it.

use super::*;

fn main() -> ExitCode {
    judge_io::run(|input, output| {
        let (spells, goal, energy) = read(input)?;
        let mut left = energy / 1e8;
        let paid = spells.walk_costs(0, goal).flatten().take_while(|cost| {
            left -= cost / 1e8;
            left >= 0.0
        });
        output.line(paid.count());
        Ok(())
    })
}
