//! HDU 1043, POJ 1077: a shortest string of the blank's moves to `1 2 3 4 5 6 7 8 x`.
//!
//! Inversion parity rules out half of the boards at once. The rest go to A* under Manhattan
//! distance without the blank: a slide moves one tile one step, so it never overestimates.

use astar_core::Search;
use astar_core::puzzle::{Board, Puzzle};
use judge_io::{Input, Result};
use std::process::ExitCode;

fn puzzle() -> Puzzle {
    Puzzle::new(3, &[1, 2, 3, 4, 5, 6, 7, 8, 0])
}

fn read(input: &mut Input, puzzle: &Puzzle) -> Result<Option<Board>> {
    input.case(|input| Ok(puzzle.board(&input.permutation("a tile", 0..=8)?)))
}

fn moves(puzzle: &Puzzle, start: Board) -> Result<Option<String>> {
    if !puzzle.is_solvable(start) {
        return Ok(None);
    }
    let search = Search::new(start, |&board| puzzle.moves(board));
    let letters = search.astar(Board::manhattan, |&board| board == puzzle.goal()).moves()?;
    Ok(letters.map(String::from_iter))
}

fn main() -> ExitCode {
    judge_io::run(|input, output| {
        let puzzle = puzzle();
        while let Some(start) = read(input, &puzzle)? {
            output.line(moves(&puzzle, start)?.as_deref().unwrap_or("unsolvable"));
        }
        Ok(())
    })
}

#[cfg(test)]
mod checks;
