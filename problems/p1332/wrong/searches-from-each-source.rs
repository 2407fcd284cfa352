//! Verdict: TLE
//!
//! A search from each source is right, but it walks the whole field 100,000 times.

use super::*;

fn main() -> std::process::ExitCode {
    judge_io::run(|input, output| {
        let (n, m, a, b): (i32, i32, usize, usize) = input.get()?;
        let (sources, lords): (Vec<Cell>, Vec<Cell>) = (input.list(a)?, input.list(b)?);
        let walk = Grid::new(n + 1, m + 1).walk(FOUR_WAY, |_| true);
        let mut soonest = vec![u32::MAX; b];
        for source in sources {
            let hours = walk.from([source]).distances()?;
            for (soonest, lord) in soonest.iter_mut().zip(&lords) {
                *soonest = hours.cost(lord).unwrap().min(*soonest);
            }
        }
        output.lines(soonest);
        Ok(())
    })
}
