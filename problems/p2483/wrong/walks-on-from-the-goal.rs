//! Verdict: WA
//!
//! It keeps the spells that leave N, so a walk may pass through N and come back.

use super::*;

fn main() -> ExitCode {
    judge_io::run(|input, output| {
        let (n, m, energy): (u32, usize, f64) = input.get()?;
        let spells =
            input.list(m)?.into_iter().map(|(from, to, e)| Edge { from, to, cost: units(e) });
        let (spells, mut left) = (Graph::new(n as usize + 1, spells.collect())?, units(energy));
        let paid = spells.walk_costs(1, n).flatten().take_while(|cost| {
            left -= cost;
            left >= 0.0
        });
        output.line(paid.count());
        Ok(())
    })
}
