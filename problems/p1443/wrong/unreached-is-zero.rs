//! Verdict: WA
//!
//! A square that the knight cannot reach is left at 0, as in a table that starts as zeros.

use super::*;

fn main() -> std::process::ExitCode {
    judge_io::run(|input, output| {
        let [n, m, x, y] = input.get()?;
        let table = Grid::new(n, m).walk(KNIGHT, |_| true).from([(x - 1, y - 1)]).distances()?;
        for row in 0..n {
            output.list((0..m).map(|column| table.cost(&(row, column)).unwrap_or(0)));
        }
        Ok(())
    })
}
