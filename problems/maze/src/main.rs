//! A maze: the fewest king's moves from `S` to `G`, or -1.
//!
//! A state is a cell and a move costs 1. The heuristic is the larger of the row gap and the column
//! gap: a move narrows each by at most one, so it never overestimates.

use astar_core::grid::{Cell, EIGHT_WAY, Grid};
use judge_io::{Input, Result};
use std::process::ExitCode;

// The reader checks each value as it comes, so that an error names its line.
fn read(input: &mut Input) -> Result<(Grid<u8>, Cell, Cell)> {
    let height = input.number("the height", 1..=1000)?;
    let width = input.number("the width", 1..=1000)?;
    let maze: Grid<u8> = input.grid_of(height, width, ".#SG")?;
    let [starts, goals] = [b'S', b'G'].map(|end| Vec::from_iter(maze.find(end)));
    match (&starts[..], &goals[..]) {
        (&[start], &[goal]) => Ok((maze, start, goal)),
        _ => Err(input.error("the maze must have one S and one G")),
    }
}

fn estimate((row, column): Cell, goal: Cell) -> u32 {
    row.abs_diff(goal.0).max(column.abs_diff(goal.1))
}

fn main() -> ExitCode {
    judge_io::run(|input, output| {
        let (maze, start, goal) = read(input)?;
        let walk = maze.walk(EIGHT_WAY, |at| maze[at] != b'#');
        let report = walk.from([start]).astar(|&at| estimate(at, goal), |&at| at == goal);
        output.line(report.cost()?.map_or(-1, i64::from));
        Ok(())
    })
}

#[cfg(test)]
mod checks;
