//! Verdict: WA
//!
//! Manhattan distance counts a diagonal move twice, so it overestimates.

use super::*;

fn main() -> ExitCode {
    judge_io::run(|input, output| {
        let (maze, start, goal) = read(input)?;
        let walk = maze.walk(EIGHT_WAY, |at| maze[at] != b'#');
        let manhattan = |at: &Cell| at.0.abs_diff(goal.0) + at.1.abs_diff(goal.1);
        let report = walk.from([start]).astar(manhattan, |&at| at == goal);
        output.line(report.cost()?.map_or(-1, i64::from));
        Ok(())
    })
}
