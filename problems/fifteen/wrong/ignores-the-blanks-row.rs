//! Verdict: WA
//!
//! The 8-puzzle's rule, that the inversions are even, fails when a row has an even length.

#[path = "../src/main.rs"]
mod solution;

use astar_core::{permutation::is_odd, puzzle::Puzzle};

fn main() -> std::process::ExitCode {
    judge_io::run(|input, output| {
        let puzzle = Puzzle::new(4, &solution::GOAL);
        let mut solver = solution::Solver::new(&puzzle);
        while let Some(mut tiles) = input.case(|input| input.permutation("a tile", 0..=15))? {
            let board = puzzle.board(&tiles);
            tiles.retain(|&tile| tile != 0);
            let slides = if is_odd(&tiles) { None } else { solver.fewest_slides(board)? };
            output.line(slides.map_or(-1, i64::from));
        }
        Ok(())
    })
}
