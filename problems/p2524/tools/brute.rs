//! Counts permutations in dictionary order until it meets the one given.

use itertools::Itertools;

fn main() -> std::process::ExitCode {
    judge_io::run(|input, output| {
        let n = input.number("N", 1..=9)?;
        let items = input.permutation("an item", 1..=n)?;
        output.line((1..=n).permutations(n.into()).take_while(|other| *other != items).count() + 1);
        Ok(())
    })
}
