//! Luogu P1332: how soon a plague that spreads from many sources reaches each lord.
//!
//! A state is a cell and a step costs 1. One breadth-first search starts from all the sources at
//! once, so each cell is first reached from its nearest. Each query then reads the table.

use astar_core::grid::{Cell, FOUR_WAY, Grid};
use judge_io::Result;

fn main() -> std::process::ExitCode {
    judge_io::run(|input, output| {
        let (n, m) = (input.number("n", 1..=3000)?, input.number("m", 1..=3000)?);
        let (a, b) = (input.number("a", 1..=10_000_000)?, input.number("b", 0..=10_000_000)?);
        let mut cell = || Ok((input.number("x", 1..=n)? - 1, input.number("y", 1..=m)? - 1));
        let sources = (0..a).map(|_| cell()).collect::<Result<Vec<Cell>>>()?;
        let hours = Grid::new(n, m).walk(FOUR_WAY, |_| true).from(sources).distances()?;
        for _ in 0..b {
            output.lines(hours.cost(&cell()?));
        }
        Ok(())
    })
}

#[cfg(test)]
mod checks;
