//! Verdict: WA
//!
//! Counting the blank as misplaced overestimates by one, so a board that needs all 15 jumps is lost.

use super::*;

fn main() -> ExitCode {
    judge_io::run(|input, output| {
        let squares = Grid::from_rows(GOAL);
        let (goal, sources) = (board(&squares), sources(&squares));
        let estimate = |&board: &Board| misplaced(board, goal) + u32::from(board.0 != goal.0);
        for _ in 0..input.get::<u32>()? {
            let search = Search::new(read(input)?, |&board| jumps(&sources, board)).within(15);
            output.line(search.ida(estimate, |&board| board == goal).cost()?.map_or(-1, i64::from));
        }
        Ok(())
    })
}
