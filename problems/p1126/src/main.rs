//! Luogu P1126: the fewest seconds for a wide robot to cross a store, turning and driving.
//!
//! A state is a corner of the squares and a heading. In one second the robot turns, or goes up to three
//! corners ahead. It can stand on a corner if the four squares around that are free.

use astar_core::grid::{Cell, FOUR_WAY, Grid};
use judge_io::{Input, Result};

/// A corner, and an index into `FOUR_WAY`.
type Robot = (Cell, usize);

fn read(input: &mut Input) -> Result<(Grid<u8>, Robot, Cell)> {
    let (n, m) = (input.number("N", 1..=1000)?, input.number("M", 1..=1000)?);
    let squares = input.grid_of(n, m, "01")?;
    let start = (input.number("a row", 0..=n)?, input.number("a column", 0..=m)?);
    let goal = (input.number("a row", 0..=n)?, input.number("a column", 0..=m)?);
    let heading = "NESW".find(input.symbol("the heading")?);
    let heading = heading.ok_or_else(|| input.error("the heading must be N, E, S or W"))?;
    Ok((squares, (start, heading), goal))
}

fn moves(heading: usize) -> [Robot; 5] {
    let (down, right) = FOUR_WAY[heading];
    let (turn, go) =
        (|by| ((0, 0), (heading + by) % 4), |far| ((far * down, far * right), heading));
    [turn(1), turn(3), go(1), go(2), go(3)]
}

fn is_free(squares: &Grid<u8>, (row, column): Cell) -> bool {
    let around = [(row - 1, column - 1), (row - 1, column), (row, column - 1), (row, column)];
    around.into_iter().all(|square| squares.get(square) == Some(&b'0'))
}

fn main() -> std::process::ExitCode {
    judge_io::run(|input, output| {
        let (squares, start, goal) = read(input)?;
        let corners = Grid::new(squares.height() + 1, squares.width() + 1);
        // A square blocks two corners in a row, so between free ends one in the middle is enough to test.
        let walk = corners
            .walk([0, 1, 2, 3].map(moves), |(at, _)| is_free(&squares, at))
            .allowing(|(a, _), (b, _)| is_free(&squares, ((a.0 + b.0) / 2, (a.1 + b.1) / 2)));
        let report = walk.from(walk.can_stand(start).then_some(start)).bfs(|&(at, _)| at == goal);
        output.line(report.cost()?.map_or(-1, i64::from));
        Ok(())
    })
}

#[cfg(test)]
mod checks;
