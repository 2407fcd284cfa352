//! Verdict: TLE
//!
//! A search from each source is right, but it walks the whole field 100,000 times.

use super::*;

fn main() -> ExitCode {
    judge_io::run(|input, output| {
        let (field, sources, lords) = read(input)?;
        let lords: Vec<Cell> = (0..lords).map(|_| cell(input, &field)).collect::<Result<_>>()?;
        let mut soonest = vec![u32::MAX; lords.len()];
        for source in sources {
            let hours = field.search([source], |&at| field.around(at, FOUR_WAY)).distances()?;
            for (soonest, lord) in soonest.iter_mut().zip(&lords) {
                *soonest = hours.cost(lord).unwrap().min(*soonest);
            }
        }
        output.lines(soonest);
        Ok(())
    })
}
