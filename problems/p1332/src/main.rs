//! Luogu P1332: how soon a plague that spreads from many sources reaches each lord.
//!
//! A state is a cell and a step costs 1. One breadth-first search starts from all the sources at
//! once, so each cell is first reached from its nearest. Each query then reads the table.

use astar_core::grid::{Cell, DistanceMap, FOUR_WAY, Grid};
use judge_io::{Input, Result};
use std::process::ExitCode;

fn cell(input: &mut Input, field: &Grid) -> Result<Cell> {
    Ok((input.number("x", 1..=field.height())? - 1, input.number("y", 1..=field.width())? - 1))
}

/// The field, the sources, and how many lords follow.
fn read(input: &mut Input) -> Result<(Grid, Vec<Cell>, u32)> {
    let field = Grid::new(input.number("n", 1..=3000)?, input.number("m", 1..=3000)?);
    let (a, b) = (input.number("a", 1..=10_000_000)?, input.number("b", 0..=10_000_000)?);
    let sources = (0..a).map(|_| cell(input, &field)).collect::<Result<_>>()?;
    Ok((field, sources, b))
}

fn spread(field: &Grid, sources: Vec<Cell>) -> Result<DistanceMap> {
    Ok(field.search(sources, |&at| field.around(at, FOUR_WAY)).distances()?)
}

fn main() -> ExitCode {
    judge_io::run(|input, output| {
        let (field, sources, lords) = read(input)?;
        let hours = spread(&field, sources)?;
        for _ in 0..lords {
            output.lines(hours.cost(&cell(input, &field)?));
        }
        Ok(())
    })
}

#[cfg(test)]
mod checks;
