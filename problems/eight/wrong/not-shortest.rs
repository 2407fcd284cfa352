//! Verdict: WA
//!
//! A doubled estimate finds a solution sooner, and the checker must see that it is too long.

use super::*;

fn main() -> ExitCode {
    judge_io::run(|input, output| {
        let puzzle = puzzle();
        while let Some(start) = read(input, &puzzle)? {
            if !puzzle.is_solvable(start) {
                output.line("unsolvable");
                continue;
            }
            let report = astar_core::Search::new(start, |&board| puzzle.moves(board))
                .astar(|board| 2 * board.manhattan(), |&board| board == puzzle.goal());
            output.line(String::from_iter(report.moves()?.unwrap_or_default()));
        }
        Ok(())
    })
}
