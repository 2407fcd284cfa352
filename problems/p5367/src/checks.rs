//! Tests that see the solution's private items.

use super::*;
use itertools::Itertools;

/// What `compare` and `show` run.
#[test]
fn lab() {
    lab::run(|input| {
        let n: usize = input.number("N", 1..=20_000_000)?;
        let items: Vec<usize> = (0..n).map(|_| input.number("an item", 1..=n)).try_collect()?;
        let text = format!("{n} {}", items.iter().join(" "));
        let solve = || place(&mut Input::read(text.as_bytes())?).map(Some);
        // This refuses a repeated item.
        solve()?;
        let lab = lab::cantor(&items, Some(MODULUS)).solution(solve);
        let lab = lab.note(
            "The solution ranks the items as it reads them, so its time includes the reading.",
        );
        Ok(lab.prints(|answer| answer.or("")))
    });
}
