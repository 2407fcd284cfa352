//! The brute force: the plainest right answer, sharing no search code with the solution.
//!
//! Here a flood spreads from `S`, one move a round, until it covers `G` or stops growing.

fn main() -> std::process::ExitCode {
    judge_io::run(|input, output| {
        let height: usize = input.number("the height", 1..=1000)?;
        let width: usize = input.number("the width", 1..=1000)?;
        let mut cells = Vec::new();
        for _ in 0..height {
            cells.extend(input.token("a row")?.chars());
        }
        let mut wet: Vec<usize> = cells.iter().position(|&cell| cell == 'S').into_iter().collect();
        let mut moves = 0;
        while !wet.is_empty() && cells.contains(&'G') {
            moves += 1;
            for at in std::mem::take(&mut wet) {
                let around = |x: usize, end: usize| x.saturating_sub(1)..end.min(x + 2);
                for (row, column) in
                    itertools::iproduct!(around(at / width, height), around(at % width, width))
                {
                    if std::mem::replace(&mut cells[row * width + column], '#') != '#' {
                        wet.push(row * width + column);
                    }
                }
            }
        }
        output.line(if cells.contains(&'G') { -1 } else { moves });
        Ok(())
    })
}
