//! Verdict: WA
//!
//! It searches from the first gap alone, though a cell may be nearer to the other.

use super::*;

fn main() -> std::process::ExitCode {
    judge_io::run(|input, output| {
        let picture = read(input)?;
        let (bottom, right) = (picture.height() - 1, picture.width() - 1);
        let gap =
            picture.find(b' ').find(|&(row, column)| row % bottom == 0 || column % right == 0);
        let table = picture.walk(FOUR_WAY, |at| picture[at] == b' ').from(gap).distances()?;
        let cells = picture.cells().filter(|&(row, column)| row % 2 == 1 && column % 2 == 1);
        output.lines(cells.filter_map(|cell| table.cost(&cell)).max().map(|most| most.div_ceil(2)));
        Ok(())
    })
}
