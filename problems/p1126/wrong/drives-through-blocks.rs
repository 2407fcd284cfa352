//! Verdict: WA
//!
//! It looks only at where a drive ends, so a drive of three corners jumps over a blocked square.

use super::*;

fn main() -> std::process::ExitCode {
    judge_io::run(|input, output| {
        let (squares, start, goal) = read(input)?;
        let corners = Grid::new(squares.height() + 1, squares.width() + 1);
        let walk = corners.walk([0, 1, 2, 3].map(moves), |(at, _)| is_free(&squares, at));
        let report = walk.from(walk.can_stand(start).then_some(start)).bfs(|&(at, _)| at == goal);
        output.line(report.cost()?.map_or(-1, i64::from));
        Ok(())
    })
}
