//! Luogu P1443: a knight's distance from one square to every square of a board.
//!
//! A state is a square and a jump costs 1. Every square is a goal, so one breadth-first search
//! with no goal fills the whole table.

use astar_core::grid::{Grid, KNIGHT};

fn main() -> std::process::ExitCode {
    judge_io::run(|input, output| {
        let (n, m) = (input.number("n", 1..=3000)?, input.number("m", 1..=3000)?);
        let start = (input.number("x", 1..=n)? - 1, input.number("y", 1..=m)? - 1);
        let table = Grid::new(n, m).walk(KNIGHT, |_| true).from([start]).distances()?;
        for row in 0..n {
            output
                .columns((0..m).map(|column| table.cost(&(row, column)).map_or(-1, i64::from)), 5);
        }
        Ok(())
    })
}

#[cfg(test)]
mod checks;
