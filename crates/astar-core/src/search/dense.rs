//! Dijkstra on one flat array. Tested against Bellman-Ford on random graphs.
//!
//! States of equal cost cannot improve one another, so they are expanded together. Their cache
//! misses then overlap, and their successors are sifted without a branch.

use super::dial::Dial;
use super::{Path, Report, Search};
use crate::{Cost, Error};

const UNSEEN: u32 = u32::MAX;

/// A way to a state. The start is its own parent.
#[derive(Clone, Copy)]
struct Way<C> {
    g: C,
    parent: u32,
}

impl<C: Cost> Way<C> {
    fn beats(self, known: Self) -> bool {
        (known.parent == UNSEEN) | (self.g < known.g)
    }
}

impl<C, I, F, T, Q> Search<u32, F, T, Q>
where
    C: Cost,
    I: IntoIterator<Item = (u32, C)>,
    F: FnMut(&u32) -> I,
{
    /// As [`dijkstra`](Self::dijkstra), where the states are the numbers below `count`.
    ///
    /// It is faster where most states are visited and costs often tie, as on a grid. Time is
    /// O(count + E) if steps cost under 256, and memory is a cost and four bytes a state. A larger state panics.
    ///
    /// ```
    /// let steps = |&n: &u32| [((n + 1) % 100, 2), (n * 2 % 100, 3)];
    /// let report = astar_core::Search::new(1, steps).dijkstra_dense(100, |&n| n == 10);
    /// assert_eq!(report.cost(), Ok(Some(10)));
    /// ```
    pub fn dijkstra_dense(
        self,
        count: u32,
        mut is_goal: impl FnMut(&u32) -> bool,
    ) -> Report<u32, C> {
        let Self { start, mut successors, options, .. } = self;
        Report::of(|stats| {
            let mut ways = vec![Way { g: C::ZERO, parent: UNSEEN }; count as usize];
            let (mut frontier, mut ties, mut offers) = (Dial::new(), Vec::new(), Vec::new());
            let (mut invalid, mut overflowed) = (false, false);
            ways[start as usize].parent = start;
            frontier.push(0, start);

            while let Some(key) = frontier.pop_ties(&mut ties) {
                let mut kept = 0;
                for &state in &ties {
                    let g = ways[state as usize].g;
                    if g.key() != key || invalid {
                        continue;
                    }
                    if is_goal(&state) {
                        return Ok(Some(Path { cost: g, states: trail(&ways, state) }));
                    }
                    stats.expand(frontier.size + ties.len(), options.limit)?;
                    // With no early exit, the compiler can unroll an array of successors.
                    successors(&state).into_iter().for_each(|(next, step)| {
                        stats.generated += 1;
                        invalid |= !step.is_valid();
                        let Some(g) = g.plus(step) else { return overflowed = true };
                        let offer = (next, Way { g, parent: state });
                        if kept == offers.len() {
                            offers.push(offer);
                        }
                        offers[kept] = offer;
                        kept += usize::from(offer.1.beats(ways[next as usize]));
                    });
                }
                if invalid {
                    return Err(Error::InvalidCost);
                }
                for &(next, way) in &offers[..kept] {
                    if way.beats(ways[next as usize]) {
                        ways[next as usize] = way;
                        frontier.push(way.g.key(), next);
                    }
                }
            }
            if overflowed { Err(Error::Overflow) } else { Ok(None) }
        })
    }
}

fn trail<C>(ways: &[Way<C>], goal: u32) -> Vec<u32> {
    let parent = |&state: &u32| Some(ways[state as usize].parent).filter(|&up| up != state);
    let mut states: Vec<u32> = std::iter::successors(Some(goal), parent).collect();
    states.reverse();
    states
}
