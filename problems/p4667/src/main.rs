//! Luogu P4667: the fewest tiles to turn so that wires join the top left corner to the bottom right.
//!
//! A state is a corner of the tiles, and a step crosses a tile diagonally. It costs 0 if the tile's
//! wire lies that way, and 1 if the tile must be turned. A step keeps the parity of row + column,
//! so a path never needs both diagonals of one tile.

use astar_core::grid::{Cell, Grid};
use judge_io::{Input, Result};

const DIAGONALS: [Cell; 4] = [(-1, -1), (-1, 1), (1, -1), (1, 1)];

fn read(input: &mut Input) -> Result<Grid<u8>> {
    let (n, m) = (input.number("N", 1..=3000)?, input.number("M", 1..=3000)?);
    input.grid_of(n, m, "/\\")
}

fn turns(tiles: &Grid<u8>, from: Cell, to: Cell) -> u32 {
    let wire = if to.0 - from.0 == to.1 - from.1 { b'\\' } else { b'/' };
    u32::from(tiles[(from.0.min(to.0), from.1.min(to.1))] != wire)
}

fn main() -> std::process::ExitCode {
    judge_io::run(|input, output| {
        let tiles = read(input)?;
        let lamp = (tiles.height(), tiles.width());
        let corners = Grid::new(lamp.0 + 1, lamp.1 + 1).walk(DIAGONALS, |_| true);
        let walk = corners.step_costs(|from, to| turns(&tiles, from, to));
        match walk.from([(0, 0)]).dijkstra(|&at| at == lamp).cost()? {
            Some(turns) => output.line(turns),
            None => output.line("NO SOLUTION"),
        }
        Ok(())
    })
}

#[cfg(test)]
mod checks;
