//! A maze: the fewest king's moves from `S` to `G`, or -1.
//!
//! A state is a cell and a move costs 1. The heuristic is the larger of the row gap and the column
//! gap: a move narrows each by at most one, so it never overestimates.

use astar_core::Search;
use judge_io::{Input, Result};
use std::process::ExitCode;

pub type Cell = (i32, i32);

pub struct Maze {
    pub rows: Vec<Vec<u8>>,
    pub start: Cell,
    pub goal: Cell,
}

// The reader: check each value as it comes, so that an error names its line.
pub fn read(input: &mut Input) -> Result<Maze> {
    let height = input.number("the height", 1..=1000)?;
    let width = input.number("the width", 1..=1000)?;
    let (mut rows, mut starts, mut goals) = (Vec::new(), Vec::new(), Vec::new());
    for row in 0..height {
        let cells = input.token("a row")?.as_bytes().to_vec();
        if cells.len() != width || !cells.iter().all(|cell| b".#SG".contains(cell)) {
            return Err(input.error(format!("a row must be {width} of . # S G")));
        }
        starts.extend((0..).zip(&cells).filter(|(_, cell)| **cell == b'S').map(|(c, _)| (row, c)));
        goals.extend((0..).zip(&cells).filter(|(_, cell)| **cell == b'G').map(|(c, _)| (row, c)));
        rows.push(cells);
    }
    input.end()?;
    match (&starts[..], &goals[..]) {
        (&[start], &[goal]) => Ok(Maze { rows, start, goal }),
        _ => Err(input.error("the maze must have one S and one G")),
    }
}

// The model: successors with their costs, and a heuristic.
impl Maze {
    pub fn moves(&self, (row, column): Cell) -> impl Iterator<Item = (Cell, u32)> + '_ {
        let steps = [(-1, -1), (-1, 1), (1, -1), (1, 1), (-1, 0), (0, -1), (0, 1), (1, 0)];
        let around = steps.into_iter().map(move |(down, right)| (row + down, column + right));
        around.filter(|&cell| self.is_open(cell)).map(|cell| (cell, 1))
    }

    pub fn estimate(&self, &(row, column): &Cell) -> u32 {
        row.abs_diff(self.goal.0).max(column.abs_diff(self.goal.1))
    }

    pub fn is_open(&self, (row, column): Cell) -> bool {
        let cell = self.rows.get(row as usize).and_then(|cells| cells.get(column as usize));
        cell.is_some_and(|&cell| cell != b'#')
    }
}

fn main() -> ExitCode {
    judge_io::run(|input, output| {
        let maze = read(input)?;
        let report = Search::new(maze.start, |&cell| maze.moves(cell))
            .astar(|cell| maze.estimate(cell), |&cell| cell == maze.goal);
        output.line(report.cost()?.map_or(-1, i64::from));
        Ok(())
    })
}
