//! Verdict: WA
//!
//! The numbers are right, but they are not in columns of five.

use super::*;

fn main() -> ExitCode {
    judge_io::run(|input, output| {
        let (board, start) = read(input)?;
        let table = board.search([start], |&at| board.around(at, KNIGHT)).distances()?;
        for row in 0..board.height() {
            output.list((0..board.width()).map(|c| table.cost(&(row, c)).map_or(-1, i64::from)));
        }
        Ok(())
    })
}
