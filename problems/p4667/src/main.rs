//! Luogu P4667: the fewest tiles to turn so that wires join the top left corner to the bottom right.
//!
//! A state is a corner of the tiles, and a step crosses a tile diagonally. It costs 0 if the tile's
//! wire lies that way, and 1 if the tile must be turned. A step keeps the parity of row + column,
//! so a path never needs both diagonals of one tile.

use astar_core::Report;
use astar_core::grid::{Cell, Grid};
use judge_io::{Input, Result};
use std::process::ExitCode;

/// Each diagonal step, with the wire that lies along it.
const DIAGONALS: [(Cell, u8); 4] =
    [((-1, -1), b'\\'), ((-1, 1), b'/'), ((1, -1), b'/'), ((1, 1), b'\\')];

fn read(input: &mut Input) -> Result<Grid<u8>> {
    let (n, m) = (input.number("N", 1..=3000)?, input.number("M", 1..=3000)?);
    Ok(Grid::from_rows(input.rows_of(n, m, "/\\")?))
}

fn crossings(tiles: &Grid<u8>, (row, column): Cell) -> impl Iterator<Item = (Cell, u32)> + '_ {
    DIAGONALS.into_iter().filter_map(move |((down, right), wire)| {
        let &tile = tiles.get((row + down.min(0), column + right.min(0)))?;
        Some(((row + down, column + right), u32::from(tile != wire)))
    })
}

fn fewest_turns(tiles: &Grid<u8>) -> Report<Cell, u32> {
    let lamp = (tiles.height(), tiles.width());
    let corners = Grid::new(lamp.0 + 1, lamp.1 + 1);
    corners.search([(0, 0)], |&at| crossings(tiles, at)).dijkstra(|&at| at == lamp)
}

fn main() -> ExitCode {
    judge_io::run(|input, output| {
        match fewest_turns(&read(input)?).cost()? {
            Some(turns) => output.line(turns),
            None => output.line("NO SOLUTION"),
        }
        Ok(())
    })
}

#[cfg(test)]
mod checks;
