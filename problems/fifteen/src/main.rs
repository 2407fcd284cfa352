//! AOJ ALDS1_13_C: the fewest slides that solve a 15-puzzle.
//!
//! A state is a board, and a slide costs 1. Parity rules out half of the boards. The rest are too
//! many to keep, so the solver runs IDA*, and skips the sequences of slides that are redundant.
//!
//! The heuristic splits the tiles into groups. A table holds the fewest slides of a group's own tiles
//! that bring them home. No slide counts twice, so the sum never overestimates. Larger groups
//! estimate better but take longer to build, so the solver builds them only when a search drags on.

use astar_core::puzzle::{Puzzle, Solver, Split};
use std::process::ExitCode;

const GOAL: [u8; 16] = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 0];

/// Tiles that are close in the goal get in each other's way, so they share a group.
const SPLITS: [Split; 2] = [
    &[&[1, 2, 5, 6], &[3, 4, 7, 8], &[9, 10, 13, 14], &[11, 12, 15]],
    &[&[1, 5, 6, 9, 10, 13], &[7, 8, 11, 12, 14, 15], &[2, 3, 4]],
];

fn main() -> ExitCode {
    judge_io::run(|input, output| {
        let puzzle = Puzzle::new(4, &GOAL);
        let mut solver = Solver::new(&puzzle, &SPLITS);
        while let Some(tiles) = input.case(|input| input.permutation("a tile", 0..=15))? {
            let slides = solver.solve(puzzle.board(&tiles));
            output.line(slides.map_or(-1, |slides| slides.len() as i64));
        }
        Ok(())
    })
}

#[cfg(test)]
mod checks;
