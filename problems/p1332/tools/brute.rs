//! The least Manhattan distance to a source: first along each row, and then over the rows.

fn main() -> std::process::ExitCode {
    judge_io::run(|input, output| {
        let [n, m, a, b]: [usize; 4] = input.get()?;
        let mut along_row = vec![vec![n + m; m + 1]; n + 1];
        for (x, y) in input.list::<(usize, usize)>(a)? {
            for (column, least) in along_row[x].iter_mut().enumerate() {
                *least = column.abs_diff(y).min(*least);
            }
        }
        for (x, y) in input.list::<(usize, usize)>(b)? {
            output.line((1..=n).map(|row| row.abs_diff(x) + along_row[row][y]).min().unwrap());
        }
        Ok(())
    })
}
