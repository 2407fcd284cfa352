//! Iterative-deepening A*. Tested against Bellman-Ford on random graphs.

use super::{Options, Outcome, Path, Report, Search, Stats};
use crate::cost::valid;
use crate::{Cost, Error};

/// IDA* recurses, so a path of more steps is [`Error::LimitReached`] and not a stack overflow.
pub const MAX_IDA_DEPTH: usize = 2000;

/// The current path, as a list that lives on the call stack.
struct Trail<'a, S> {
    state: &'a S,
    before: Option<&'a Trail<'a, S>>,
    depth: usize,
}

impl<S> Trail<'_, S> {
    fn states(&self) -> impl Iterator<Item = &S> {
        std::iter::successors(Some(self), |trail| trail.before).map(|trail| trail.state)
    }
}

struct Ida<S, C, F, H, G> {
    successors: F,
    heuristic: H,
    is_goal: G,
    options: Options,
    stats: Stats,
    /// A [`Cost::key`], as is the next.
    bound: u64,
    /// The least `f` above the bound in this round, less one, so that `u64::MAX` can mean none.
    beyond: u64,
    overflowed: bool,
    found: Option<Path<S, C>>,
}

impl<S, C, I, F, T, Q> Search<S, F, T, Q>
where
    S: Clone + Eq,
    C: Cost,
    I: IntoIterator<Item = (S, C)>,
    F: FnMut(&S) -> I,
{
    /// The cheapest path to a goal, by depth-first rounds under a rising bound on `g + h`.
    ///
    /// The heuristic and the errors are those of [`astar`](Self::astar). Memory is O(depth), up to
    /// [`MAX_IDA_DEPTH`]. No table is kept, so time grows with the number of paths within the
    /// bound, not of states: it suits puzzles with few short cycles and few distinct costs.
    ///
    /// ```
    /// let report = astar_core::Search::new(0_u32, |&n| [(n + 3, 1), (n + 5, 1)])
    ///     .ida(|&n| 19_u32.saturating_sub(n).div_ceil(5), |&n| n == 19);
    /// assert_eq!(report.cost(), Ok(Some(5)));
    /// ```
    pub fn ida(
        self,
        heuristic: impl FnMut(&S) -> C,
        is_goal: impl FnMut(&S) -> bool,
    ) -> Report<S, C> {
        let mut ida = Ida {
            successors: self.successors,
            heuristic,
            is_goal,
            options: self.options,
            stats: Stats::default(),
            bound: 0,
            beyond: 0,
            overflowed: false,
            found: None,
        };
        Report { outcome: ida.deepen(&self.start), stats: ida.stats }
    }
}

impl<S, C, I, F, H, G> Ida<S, C, F, H, G>
where
    S: Clone + Eq,
    C: Cost,
    I: IntoIterator<Item = (S, C)>,
    F: FnMut(&S) -> I,
    H: FnMut(&S) -> C,
    G: FnMut(&S) -> bool,
{
    fn deepen(&mut self, start: &S) -> Outcome<S, C> {
        let mut next_bound = Some(valid((self.heuristic)(start))?.key());
        while let Some(bound) = next_bound {
            (self.bound, self.beyond) = (bound, u64::MAX);
            if self.descend(&Trail { state: start, before: None, depth: 0 }, C::ZERO)? {
                return Ok(self.found.take());
            }
            next_bound = self.beyond.checked_add(1);
        }
        if self.overflowed { Err(Error::Overflow) } else { Ok(None) }
    }

    /// Two levels to a call, which halves the calls and gives each level its own branch history.
    fn descend(&mut self, trail: &Trail<S>, g: C) -> Result<bool, Error> {
        self.expand(
            trail,
            g,
            #[inline(always)]
            |ida, trail, g| ida.expand(trail, g, Self::descend),
        )
    }

    /// Whether a goal lies within the bound, at the end of `trail` or below it.
    #[inline(always)]
    fn expand(
        &mut self,
        trail: &Trail<S>,
        g: C,
        deeper: impl Fn(&mut Self, &Trail<S>, C) -> Result<bool, Error>,
    ) -> Result<bool, Error> {
        if (self.is_goal)(trail.state) {
            let mut states: Vec<S> = trail.states().cloned().collect();
            states.reverse();
            self.found = Some(Path { cost: g, states });
            return Ok(true);
        }
        if trail.depth == MAX_IDA_DEPTH {
            return Err(Error::LimitReached);
        }
        self.stats.expand(trail.depth + 1, self.options.limit)?;
        let previous = trail.before.unwrap_or(trail).state;
        for (next, step) in (self.successors)(trail.state) {
            let step = valid(step)?;
            if next == *previous {
                continue;
            }
            self.stats.generated += 1;
            let h = valid((self.heuristic)(&next))?;
            let Some((g, f)) = g.plus(step).and_then(|g| Some((g, g.plus(h)?.key()))) else {
                self.overflowed = true;
                continue;
            };
            if f > self.bound {
                self.beyond = self.beyond.min(f - 1);
            } else if !(self.options.check_cycles && trail.states().any(|state| *state == next)) {
                let longer = Trail { state: &next, before: Some(trail), depth: trail.depth + 1 };
                if deeper(self, &longer, g)? {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }
}
