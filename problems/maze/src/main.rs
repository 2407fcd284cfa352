//! A maze: the fewest king's moves from `S` to `G`, or -1.
//!
//! A state is a cell and a move costs 1. The heuristic is the larger of the row gap and the column
//! gap: a move narrows each by at most one, so it never overestimates.

use astar_core::Report;
use astar_core::grid::{Cell, EIGHT_WAY, Grid};
use judge_io::{Input, Result};
use std::process::ExitCode;

struct Maze {
    grid: Grid<u8>,
    start: Cell,
    goal: Cell,
}

// The reader: check each value as it comes, so that an error names its line.
fn read(input: &mut Input) -> Result<Maze> {
    let height = input.number("the height", 1..=1000)?;
    let width = input.number("the width", 1..=1000)?;
    let grid = Grid::from_rows(input.rows_of(height, width, ".#SG")?);
    let [starts, goals] = [b'S', b'G'].map(|end| Vec::from_iter(grid.find(end)));
    match (&starts[..], &goals[..]) {
        (&[start], &[goal]) => Ok(Maze { grid, start, goal }),
        _ => Err(input.error("the maze must have one S and one G")),
    }
}

// The model: the successors, a heuristic and the search.
impl Maze {
    fn moves(&self, cell: Cell) -> impl Iterator<Item = Cell> + '_ {
        self.grid.around(cell, EIGHT_WAY).filter(|&next| self.grid[next] != b'#')
    }

    fn estimate(&self, &(row, column): &Cell) -> u32 {
        row.abs_diff(self.goal.0).max(column.abs_diff(self.goal.1))
    }

    fn fewest_moves(&self) -> Report<Cell, u32> {
        let search = self.grid.search([self.start], |&cell| self.moves(cell));
        search.astar(|cell| self.estimate(cell), |&cell| cell == self.goal)
    }
}

fn main() -> ExitCode {
    judge_io::run(|input, output| {
        output.line(read(input)?.fewest_moves().cost()?.map_or(-1, i64::from));
        Ok(())
    })
}

#[cfg(test)]
mod checks;
