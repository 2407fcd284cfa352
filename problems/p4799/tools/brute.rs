//! Keeps how many sets have each total, and takes the tickets in one by one. A total is dropped once it
//! is over M, and counted once all the other tickets would fit too.

use std::collections::BTreeMap;

fn main() -> std::process::ExitCode {
    judge_io::run(|input, output| {
        let (count, money): (usize, i64) = input.get()?;
        let mut prices: Vec<i64> = input.list(count)?;
        prices.sort_unstable();
        let (mut open, mut sets) = (BTreeMap::from([(0, 1_u64)]), 0);
        while !open.is_empty() {
            let (rest, ways_on) = (prices.iter().sum::<i64>(), 1 << prices.len());
            let (price, mut next) = (prices.pop(), BTreeMap::new());
            for (total, ways) in open.into_iter().filter(|&(total, _)| total <= money) {
                match price.filter(|_| total + rest > money) {
                    None => sets += ways * ways_on,
                    Some(price) => {
                        *next.entry(total).or_default() += ways;
                        *next.entry(total + price).or_default() += ways;
                    }
                }
            }
            open = next;
        }
        output.line(sets);
        Ok(())
    })
}
