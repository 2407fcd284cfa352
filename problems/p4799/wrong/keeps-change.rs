//! Verdict: WA
//!
//! It leaves out the sets that cost exactly M.

use super::*;

fn main() -> std::process::ExitCode {
    judge_io::run(|input, output| {
        let (count, money) = input.get()?;
        let sums = SubsetSums::new(&input.list(count)?)?;
        output.line(sums.count_within(money) - sums.count_equal(money));
        Ok(())
    })
}
