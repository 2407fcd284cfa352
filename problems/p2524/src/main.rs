//! Luogu P2524: the place of a permutation in dictionary order, from 1.
//!
//! Cantor expansion: if d later items are smaller than an item, and k items follow it, then d · k!
//! permutations agree so far and come earlier. The rank is the sum of those counts.

use astar_core::permutation::{MAX_ITEMS, rank};
use judge_io::{Input, Result};
use std::process::ExitCode;

fn read(input: &mut Input) -> Result<Vec<u8>> {
    let n = input.number("N", 1..=MAX_ITEMS as u8)?;
    input.permutation("an item", 1..=n)
}

fn place(items: &[u8]) -> u64 {
    rank(items) + 1
}

fn main() -> ExitCode {
    judge_io::run(|input, output| {
        output.line(place(&read(input)?));
        Ok(())
    })
}

#[cfg(test)]
mod checks;
