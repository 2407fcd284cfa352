//! Successors that see the cost so far. Tested against a search with the time in its states.

use super::successors::{List, Pushed, Successors};
use super::{Hashed, Search, Step};
use crate::{Cost, Time};
use std::vec::Drain;

/// A function that pushes onto a list, and is told the time.
pub struct Timed<F, X>(pub(crate) Pushed<F, X>);

impl<S, C, X, F> Successors<S> for Timed<F, X>
where
    C: Time,
    X: Step<S, Cost = C>,
    F: FnMut(&S, C, &mut Vec<X>),
{
    type Step = X;
    type Steps<'a>
        = Drain<'a, X>
    where
        Self: 'a;
    type Lent = List<X>;

    #[cfg(any(probed, not(one_file)))]
    const IS_TIMED: bool = true;

    #[inline(always)]
    fn of(&mut self, state: &S, g: impl Cost) -> Drain<'_, X> {
        self.0.drained(|push, list| push(state, C::from_cost(g), list))
    }

    fn lend(&mut self, state: &S, g: impl Cost) -> List<X> {
        self.0.filled(|push, list| push(state, C::from_cost(g), list))
    }

    fn reuse(&mut self, list: List<X>) {
        self.0.take_back(list);
    }
}

impl<S, F, X> Search<S, Timed<F, X>> {
    /// As [`pushing_from_each`](Search::pushing_from_each), where `successors` is also told the *time*:
    /// the least cost at which the state is reached.
    ///
    /// ```
    /// // Each ferry leaves at the multiples of its period, and takes 2 minutes.
    /// let periods = [4, 5, 3];
    /// let search = astar_core::Search::timed([0], |&port: &usize, time: u32, next| {
    ///     next.push((port + 1, time.next_multiple_of(periods[port]) - time + 2));
    /// });
    /// assert_eq!(search.dijkstra(|&port| port == 3).cost(), Ok(Some(11)));
    /// ```
    ///
    /// # Constraints
    ///
    /// **Arriving sooner must never be worse.** A search keeps only the soonest way to each state, so a
    /// step that stays in place achieves nothing, and a wait must be part of a step's cost. Fire that
    /// only spreads is fine. For a guard who walks to and fro, put the time, or its remainder, in the
    /// state, and use `pushing`.
    ///
    /// A search from both ends, `best_paths` and an audit know no time, so they do not compile:
    ///
    /// ```compile_fail,E0599
    /// astar_core::Search::timed([0], |&n, _, next| next.push(n + 1)).audit(|_| 0, |&n| n == 3);
    /// ```
    pub fn timed<C>(starts: impl IntoIterator<Item = S>, successors: F) -> Self
    where
        F: FnMut(&S, C, &mut Vec<X>),
    {
        Self::in_space(Hashed, Ok(Vec::from_iter(starts)), Timed(Pushed::new(successors)))
    }
}
