//! Verdict: WA
//!
//! Off by one: the 1 is added after the last reduction, so the modulus itself can be printed.

fn main() -> std::process::ExitCode {
    judge_io::run(|input, output| {
        let n = input.number("N", 1..=1_000_000)?;
        let mut expansion = astar_core::permutation::Expansion::new(n, 998_244_353);
        for _ in 0..n {
            expansion.push(input.number("an item", 1..=n)? - 1);
        }
        output.line(expansion.rank().unwrap() + 1);
        Ok(())
    })
}
