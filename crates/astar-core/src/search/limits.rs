//! How far a search may go.

use crate::{Cost, Error};
use std::cell::Cell;
use std::ops::Sub;

/// What `limit` and `within` have set.
#[derive(Clone, Copy)]
pub struct Limits {
    pub expansions: u64,
    /// The greatest [`Cost::order`] that is within the bound.
    pub cost: u128,
    /// The same bound, for the verbs that count steps.
    pub steps: u32,
}

impl Limits {
    pub const NONE: Self = Self { expansions: u64::MAX, cost: u128::MAX, steps: u32::MAX };

    /// Sets the bound on a path's cost, and returns the starts that are within it.
    pub fn set_bound<S, C: Cost>(
        &mut self,
        bound: C,
        starts: Result<Vec<S>, Error>,
    ) -> Result<Vec<S>, Error> {
        if !bound.is_valid() {
            let is_negative = bound < C::ZERO;
            return if is_negative { starts.and(Ok(Vec::new())) } else { Err(Error::InvalidCost) };
        }
        if !bound.is_wall() {
            self.cost = bound.order() + C::ROUNDING as u128;
            let nearest = bound.as_f64().round();
            self.steps = nearest as u32 - u32::from(nearest.exceeds(bound.as_f64()));
        }
        starts
    }

    #[inline]
    pub fn allows(&self, cost: impl Cost) -> bool {
        cost.order() <= self.cost
    }

    /// The answer when no path is left. A sum that did not fit is over any bound, but with no bound
    /// it may have led to a goal.
    pub fn no_path<T>(&self, overflowed: bool) -> Result<Option<T>, Error> {
        if overflowed && self.cost == u128::MAX { Err(Error::Overflow) } else { Ok(None) }
    }
}

/// What the rest of the path may cost in this round of IDA*.
///
/// It remembers what it was asked, so that the next round lets in the moves that were left out.
///
/// ```
/// // The fewest squares that add up to 43, largest first. With `left` terms to go, a term that is
/// // under a `left`-th of what is owed is too small.
/// let (take, give) = (|owed: &mut u32, n: u32| *owed -= n * n, |owed: &mut u32, n| *owed += n * n);
/// let search = astar_core::InPlace::pushing(43, take, give, |&owed, last, budget, next| {
///     let roots = (1..=last.unwrap_or(owed)).filter(|n| n * n <= owed);
///     next.extend(roots.filter(|n| n * n * budget.left() >= owed));
/// });
/// assert_eq!(search.ida(|_| 0, |&owed| owed == 0).moves(), Ok(Some(vec![5, 3, 3])));
/// ```
pub struct Budget<C, Key = ()> {
    pub(super) spent: C,
    pub(super) bound: C,
    /// The least bound under which an answer would have been different.
    pub(super) wanted: Cell<Option<C>>,
    pub(super) best: Option<Key>,
}

impl<C: Cost, Key> Budget<C, Key> {
    /// Whether the rest of the path may cost this much.
    #[inline]
    pub fn allows(&self, cost: C) -> bool {
        let Some(total) = self.spent.estimated(cost) else { return false };
        let is_over = total.is_valid() && total.exceeds(self.bound);
        if is_over {
            self.want(total);
        }
        !is_over
    }

    /// The most that the rest of the path may cost, for whole costs.
    ///
    /// Any larger budget might give other moves, so the next round's bound is only one higher.
    #[inline]
    pub fn left(&self) -> C
    where
        C: TryFrom<u64> + Sub<Output = C>,
    {
        if let Some(higher) = C::try_from(1).ok().and_then(|one| self.bound.plus(one)) {
            self.want(higher);
        }
        self.bound - self.spent
    }

    /// Under [`ida_best`](super::InPlace::ida_best), the least key of the goals so far, if there are any.
    /// A move that can lead only to goals of no less a key may be left out.
    #[inline]
    pub fn best(&self) -> Option<Key>
    where
        Key: Clone,
    {
        self.best.clone()
    }

    #[inline]
    fn want(&self, bound: C) {
        self.wanted.set(self.wanted.get().filter(|&least| least < bound).or(Some(bound)));
    }
}
