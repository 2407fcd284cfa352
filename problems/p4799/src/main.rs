//! Luogu P4799: how many sets of tickets cost at most M.
//!
//! 2⁴⁰ sets are too many to list, but each half of the tickets has only 2²⁰.

use astar_core::SubsetSums;

fn main() -> std::process::ExitCode {
    judge_io::run(|input, output| {
        let (count, money) = (input.number("N", 0..=46)?, input.get()?);
        let sums = SubsetSums::new(&input.list(count)?).map_err(|cause| input.error(cause))?;
        output.line(sums.count_within(money));
        Ok(())
    })
}

#[cfg(test)]
mod checks;
