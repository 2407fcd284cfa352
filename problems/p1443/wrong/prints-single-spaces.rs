//! Verdict: WA
//!
//! The numbers are right, but they are not in columns of five.

use super::*;

fn main() -> std::process::ExitCode {
    judge_io::run(|input, output| {
        let [n, m, x, y] = input.get()?;
        let table = Grid::new(n, m).walk(KNIGHT, |_| true).from([(x - 1, y - 1)]).distances()?;
        for row in 0..n {
            output.list((0..m).map(|column| table.cost(&(row, column)).map_or(-1, i64::from)));
        }
        Ok(())
    })
}
