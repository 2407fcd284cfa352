//! Verdict: WA
//!
//! Manhattan distance counts a diagonal move twice, so it overestimates.

#[path = "../src/main.rs"]
mod solution;

fn main() -> std::process::ExitCode {
    judge_io::run(|input, output| {
        let maze = solution::read(input)?;
        let goal = maze.goal;
        let report = astar_core::Search::new(maze.start, |&cell| maze.moves(cell))
            .astar(|cell| cell.0.abs_diff(goal.0) + cell.1.abs_diff(goal.1), |&cell| cell == goal);
        output.line(report.cost()?.map_or(-1, i64::from));
        Ok(())
    })
}
