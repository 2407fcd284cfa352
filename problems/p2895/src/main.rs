//! Luogu P2895: the least time to reach a point that no meteor ever strikes.
//!
//! A state is a point, and a step is allowed if it arrives before that point is ruined. A ruined point
//! stays ruined, so arriving sooner is never worse, and the time need not be part of the state.

use astar_core::grid::{FOUR_WAY, Grid};
use judge_io::{Input, Result};

const NEVER: u32 = u32::MAX;

/// When each point is ruined. The last row and column never are.
fn read(input: &mut Input) -> Result<Grid<u32>> {
    let (mut meteors, mut side) = (Vec::new(), 1);
    for _ in 0..input.number("M", 0..=10_000_000)? {
        let (x, y) = (input.number("x", 0..=3000)?, input.number("y", 0..=3000)?);
        meteors.push((x, y, input.number("t", 0..=1_000_000_000)?));
        side = side.max(x.max(y) + 3);
    }
    let mut ruined_at = Grid::filled(side, side, NEVER);
    for (x, y, time) in meteors {
        for at in [(x, y), (x + 1, y), (x, y + 1), (0.max(x - 1), y), (x, 0.max(y - 1))] {
            ruined_at[at] = ruined_at[at].min(time);
        }
    }
    Ok(ruined_at)
}

fn main() -> std::process::ExitCode {
    judge_io::run(|input, output| {
        let ruined_at = read(input)?;
        let start = Some((0, 0)).filter(|&start| ruined_at[start] > 0);
        let walk = ruined_at.walk(FOUR_WAY, |_| true).timed(|_, to, time| time + 1 < ruined_at[to]);
        let report = walk.from(start).bfs(|&at| ruined_at[at] == NEVER);
        output.line(report.cost()?.map_or(-1, i64::from));
        Ok(())
    })
}

#[cfg(test)]
mod checks;
