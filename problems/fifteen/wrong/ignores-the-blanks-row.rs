//! Verdict: WA
//!
//! The 8-puzzle's rule, that the inversions are even, fails when a row has an even length.

use super::*;
use astar_core::permutation::is_odd;

fn main() -> ExitCode {
    judge_io::run(|input, output| {
        let puzzle = Puzzle::new(4, &GOAL);
        let mut solver = Solver::new(&puzzle, &SPLITS);
        while let Some(mut tiles) = input.case(|input| input.permutation("a tile", 0..=15))? {
            let board = puzzle.board(&tiles);
            tiles.retain(|&tile| tile != 0);
            let slides = if is_odd(&tiles) { None } else { solver.solve(board) };
            output.line(slides.map_or(-1, |slides| slides.len() as i64));
        }
        Ok(())
    })
}
