//! Verdict: WA
//!
//! Overflow: the rank wraps past twenty items, long before it is reduced.

fn main() -> std::process::ExitCode {
    judge_io::run(|input, output| {
        let n = input.number("N", 1..=1_000_000)?;
        let (mut expansion, mut rank) = (astar_core::permutation::Expansion::new(n, 1), 0);
        for radix in (1..=n).rev() {
            rank = rank * radix + expansion.push(input.number("an item", 1..=n)? - 1).unwrap();
        }
        output.line((rank + 1) % 998_244_353);
        Ok(())
    })
}
