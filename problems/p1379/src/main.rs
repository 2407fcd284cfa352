//! Luogu P1379: the fewest slides that reach `123804765`.
//!
//! A state is a board and a slide costs 1. The heuristic is the tiles' Manhattan distance without
//! the blank: a slide moves one tile one step, so it never overestimates.

use astar_core::Search;
use astar_core::puzzle::{Board, Puzzle};
use judge_io::{Input, Result};
use std::process::ExitCode;

fn read(input: &mut Input) -> Result<(Puzzle, Board)> {
    let puzzle = Puzzle::new(3, &[1, 2, 3, 8, 0, 4, 7, 6, 5]);
    let start = puzzle.board(&input.permutation("a tile", 0..=8)?);
    input.end()?;
    Ok((puzzle, start))
}

fn fewest_slides(puzzle: &Puzzle, start: Board) -> Result<Option<u32>> {
    if !puzzle.is_solvable(start) {
        return Ok(None);
    }
    let search = Search::new(start, |&board| puzzle.slides(board));
    Ok(search.astar(Board::manhattan, |&board| board == puzzle.goal()).cost()?)
}

fn main() -> ExitCode {
    judge_io::run(|input, output| {
        let (puzzle, start) = read(input)?;
        output.line(fewest_slides(&puzzle, start)?.map_or(-1, i64::from));
        Ok(())
    })
}

#[cfg(test)]
mod checks;
