//! Verdict: WA
//!
//! Counting the blank makes one slide worth two, so the estimate can be too high.

#[path = "../src/main.rs"]
mod solution;

use astar_core::Search;
use astar_core::puzzle::Board;

fn main() -> std::process::ExitCode {
    judge_io::run(|input, output| {
        let (puzzle, start) = solution::read(input)?;
        let blank_gap = |cell: usize| ((cell / 3).abs_diff(1) + (cell % 3).abs_diff(1)) as u32;
        let estimate = |board: &Board| board.manhattan() + blank_gap(board.blank());
        let search = Search::new(start, |&board| puzzle.slides(board)).assume_consistent();
        let report = search.astar(estimate, |&board| board == puzzle.goal());
        output.line(report.cost()?.map_or(-1, i64::from));
        Ok(())
    })
}
