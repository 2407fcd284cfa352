//! Luogu P5367: the place of a long permutation in dictionary order, modulo 998244353.
//!
//! Cantor expansion, with each digit counted in O(log N) by a Fenwick tree. Horner's rule folds
//! the digits in as they arrive, so neither the items nor any factorial is stored.

use astar_core::permutation::Expansion;
use judge_io::{Input, Result};
use std::process::ExitCode;

const MODULUS: u32 = 998_244_353;

fn place(input: &mut Input) -> Result<u64> {
    let n = input.number("N", 1..=20_000_000)?;
    let mut expansion = Expansion::new(n, MODULUS);
    for _ in 0..n {
        let item = input.number("an item", 1..=n)?;
        if expansion.push(item - 1).is_none() {
            return Err(input.error(format!("an item is repeated: {item}")));
        }
    }
    Ok((expansion.rank().expect("all N items are in") + 1) % u64::from(MODULUS))
}

fn main() -> ExitCode {
    judge_io::run(|input, output| {
        output.line(place(input)?);
        Ok(())
    })
}

#[cfg(test)]
mod checks;
