//! Luogu P5367: the place of a long permutation in dictionary order, modulo 998244353.
//!
//! Cantor expansion, with each digit counted in O(log N) by a Fenwick tree. Horner's rule folds
//! the digits in as they arrive, so neither the items nor any factorial is stored.

use astar_core::permutation::Expansion;
use std::process::ExitCode;

const MODULUS: u32 = 998_244_353;

fn main() -> ExitCode {
    judge_io::run(|input, output| {
        let n = input.number("N", 1..=20_000_000)?;
        let mut expansion = Expansion::new(n, MODULUS);
        for _ in 0..n {
            let item = input.number("an item", 1..=n)?;
            if expansion.push(item - 1).is_none() {
                return Err(input.error(format!("an item is repeated: {item}")));
            }
        }
        input.end()?;
        let rank = expansion.rank().expect("all N items are in");
        output.line((rank + 1) % u64::from(MODULUS));
        Ok(())
    })
}
