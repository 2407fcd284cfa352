//! Verdict: WA
//!
//! Counting the blank makes one slide worth two, so the estimate can be too high.

use astar_core::Search;
use astar_core::puzzle::{Board, Puzzle};

fn main() -> std::process::ExitCode {
    judge_io::run(|input, output| {
        let puzzle = Puzzle::new(3, &[1, 2, 3, 8, 0, 4, 7, 6, 5]);
        let start = puzzle.board(&input.permutation("a tile", 0..=8)?);
        let blank_gap = |cell: usize| ((cell / 3).abs_diff(1) + (cell % 3).abs_diff(1)) as u32;
        let estimate = |board: &Board| board.manhattan() + blank_gap(board.blank());
        let search = Search::new(start, |&board| puzzle.slides(board)).assume_consistent();
        let report = search.astar(estimate, |&board| board == puzzle.goal());
        output.line(report.cost()?.map_or(-1, i64::from));
        Ok(())
    })
}
