//! Luogu P1379: the fewest slides that reach `123804765`.
//!
//! A state is a board and a slide costs 1. The heuristic is the tiles' Manhattan distance without
//! the blank: a slide moves one tile one step, so it never overestimates.

use astar_core::Search;
use astar_core::permutation::is_odd;
use judge_io::{Input, Result};
use std::process::ExitCode;

/// The tiles, row by row. 0 is the blank.
type Board = [u8; 9];

const GOAL: Board = [1, 2, 3, 8, 0, 4, 7, 6, 5];

fn read(input: &mut Input) -> Result<Board> {
    let start = input.permutation("a tile", 0..=8)?[..].try_into()?;
    input.end()?;
    Ok(start)
}

/// The cell of each tile.
fn cells(board: &Board) -> [usize; 9] {
    let mut cells = [0; 9];
    (0..9).for_each(|cell| cells[usize::from(board[cell])] = cell);
    cells
}

fn steps_between(a: usize, b: usize) -> u32 {
    ((a / 3).abs_diff(b / 3) + (a % 3).abs_diff(b % 3)) as u32
}

fn slides(board: Board) -> impl Iterator<Item = Board> {
    let blank = cells(&board)[0];
    (0..9).filter(move |&cell| steps_between(cell, blank) == 1).map(move |cell| {
        let mut next = board;
        next.swap(blank, cell);
        next
    })
}

fn manhattan(board: &Board) -> u32 {
    let (cells, homes) = (cells(board), cells(&GOAL));
    (1..9).map(|tile| steps_between(cells[tile], homes[tile])).sum()
}

/// A slide is one swap and one step of the blank, so it keeps this. Only half the boards share it.
fn parity(board: &Board) -> bool {
    is_odd(board) != (cells(board)[0] % 2 == 1)
}

fn fewest_slides(start: Board) -> Result<Option<u32>> {
    if parity(&start) != parity(&GOAL) {
        return Ok(None);
    }
    let search = Search::new(start, |&board| slides(board));
    Ok(search.astar(manhattan, |&board| board == GOAL).cost()?)
}

fn main() -> ExitCode {
    judge_io::run(|input, output| {
        output.line(fewest_slides(read(input)?)?.map_or(-1, i64::from));
        Ok(())
    })
}

#[cfg(test)]
mod checks;
