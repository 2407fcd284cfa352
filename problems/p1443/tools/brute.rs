//! Sweeps the board until no square's distance can be lowered.

use itertools::iproduct;

fn main() -> std::process::ExitCode {
    judge_io::run(|input, output| {
        let [n, m, x, y]: [usize; 4] = input.get()?;
        let (mut jumps, mut changed) = (vec![vec![i32::MAX - 1; m]; n], true);
        jumps[x - 1][y - 1] = 0;
        let mut squares: Vec<_> = iproduct!(0..n, 0..m).collect();
        while std::mem::take(&mut changed) {
            for &(row, column) in &squares {
                let rows = row.saturating_sub(2)..n.min(row + 3);
                for (r, c) in iproduct!(rows, column.saturating_sub(2)..m.min(column + 3)) {
                    if r.abs_diff(row) * c.abs_diff(column) == 2
                        && jumps[r][c] + 1 < jumps[row][column]
                    {
                        (jumps[row][column], changed) = (jumps[r][c] + 1, true);
                    }
                }
            }
            squares.reverse();
        }
        for row in jumps {
            row.iter()
                .for_each(|&d| write!(output, "{:<5}", if d == i32::MAX - 1 { -1 } else { d }));
            output.line("");
        }
        Ok(())
    })
}
