//! Luogu P1443: a knight's distance from one square to every square of a board.
//!
//! A state is a square and a jump costs 1. Every square is a goal, so one breadth-first search
//! with no goal fills the whole table.

use astar_core::grid::{Cell, DistanceMap, Grid, KNIGHT};
use judge_io::{Input, Result};
use std::process::ExitCode;

fn read(input: &mut Input) -> Result<(Grid, Cell)> {
    let (n, m) = (input.number("n", 1..=3000)?, input.number("m", 1..=3000)?);
    let start = (input.number("x", 1..=n)? - 1, input.number("y", 1..=m)? - 1);
    Ok((Grid::new(n, m), start))
}

fn distances(board: &Grid, start: Cell) -> Result<DistanceMap> {
    Ok(board.search([start], |&at| board.around(at, KNIGHT)).distances()?)
}

fn main() -> ExitCode {
    judge_io::run(|input, output| {
        let (board, start) = read(input)?;
        let table = distances(&board, start)?;
        for row in 0..board.height() {
            let jumps = |column| table.cost(&(row, column)).map_or(-1, i64::from);
            output.columns((0..board.width()).map(jumps), 5);
        }
        Ok(())
    })
}

#[cfg(test)]
mod checks;
