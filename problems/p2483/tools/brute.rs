//! Counts the walks up to a cost by depth-first search, and bisects for the most that is affordable.
//! It works in whole millionths, so it takes decimals of up to six places.

const FAR: u64 = u64::MAX / 2;

struct Spells {
    /// For each element: the least cost to the goal by a spell, that spell's cost, and its end.
    leaving: Vec<Vec<(u64, u64, usize)>>,
    energy: u64,
}

impl Spells {
    /// The number and the total cost of the walks that cost up to `most`, if that is affordable.
    fn up_to(&self, most: u64) -> Option<(u64, u64)> {
        let (mut count, mut total) = (0, 0);
        let mut stack = vec![(0, self.leaving[0].iter())];
        while let Some((so_far, spells)) = stack.last_mut() {
            let Some(&(_, cost, to)) = spells.next().filter(|spell| *so_far + spell.0 <= most)
            else {
                stack.pop();
                continue;
            };
            let cost = *so_far + cost;
            if to < self.leaving.len() - 1 {
                stack.push((cost, self.leaving[to].iter()));
            } else {
                (count, total) = (count + 1, total + cost);
                if total > self.energy {
                    return None;
                }
            }
        }
        Some((count, total))
    }

    fn most_walks(&self) -> u64 {
        let (mut low, mut high) = (0, 1);
        while self.up_to(high).is_some() {
            if high > self.energy {
                return self.up_to(high).unwrap().0;
            }
            (low, high) = (high, 2 * high);
        }
        while low + 1 < high {
            let middle = (low + high) / 2;
            *(if self.up_to(middle).is_some() { &mut low } else { &mut high }) = middle;
        }
        // Only some of the walks that cost `high` can be paid for.
        let (count, total) = self.up_to(low).unwrap();
        count + (self.energy - total) / high
    }
}

fn main() -> std::process::ExitCode {
    judge_io::run(|input, output| {
        let millionths = |energy: f64| (energy * 1e6).round() as u64;
        let (n, m, energy): (usize, usize, f64) = input.get()?;
        let spells = input.list::<(usize, usize, f64)>(m)?.into_iter();
        let spells: Vec<_> = spells.map(|(s, t, e)| (s - 1, t - 1, millionths(e))).collect();

        // Bellman-Ford, so that the search enters no dead end.
        let (mut rest, mut changed) = (vec![FAR; n], true);
        rest[n - 1] = 0;
        while std::mem::take(&mut changed) {
            for &(from, to, cost) in spells.iter().rev() {
                if cost + rest[to] < rest[from] {
                    (rest[from], changed) = (cost + rest[to], true);
                }
            }
        }
        let mut leaving = vec![Vec::new(); n];
        spells.iter().for_each(|&(from, to, cost)| leaving[from].push((cost + rest[to], cost, to)));
        leaving.iter_mut().for_each(|spells| spells.sort());
        output.line(Spells { leaving, energy: millionths(energy) }.most_walks());
        Ok(())
    })
}
