//! Verdict: WA
//!
//! A doubled estimate finds a solution sooner, and the checker must see that it is too long.

#[path = "../src/main.rs"]
mod solution;

fn main() -> std::process::ExitCode {
    judge_io::run(|input, output| {
        let puzzle = solution::puzzle();
        while let Some(start) = solution::read(input, &puzzle)? {
            if !puzzle.is_solvable(start) {
                output.line("unsolvable");
                continue;
            }
            let report = astar_core::Search::new(start, |&board| puzzle.slides(board))
                .astar(|board| 2 * board.manhattan(), |&board| board == puzzle.goal());
            let boards = report.path()?.unwrap_or_default();
            output.line(String::from_iter(boards.windows(2).map(solution::letter)));
        }
        Ok(())
    })
}
