//! Verdict: WA
//!
//! It steps onto a point at the very time at which that is ruined.

use super::*;

fn main() -> std::process::ExitCode {
    judge_io::run(|input, output| {
        let ruined_at = read(input)?;
        let search = ruined_at.timed([(0, 0)], |&at, time, next| {
            next.extend(ruined_at.around(at, FOUR_WAY).filter(|&to| time < ruined_at[to]));
        });
        output.line(search.bfs(|&at| ruined_at[at] == NEVER).cost()?.map_or(-1, i64::from));
        Ok(())
    })
}
