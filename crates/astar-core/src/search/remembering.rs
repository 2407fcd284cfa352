//! IDA* on states that are copied, which it can therefore remember.

use super::ida::{Found, Ida};
use super::seen::{Bounds, Entered};
use super::successors::{Successors, assert_repeatable};
use super::tree::{Trail, Tree};
use super::watch::Watcher;
use super::{Budget, Path, Report, Search, Step};
use crate::{Cost, Shown};
use std::hash::Hash;

impl<S, X, F, T, const BOUNDED: bool, W> Search<S, F, T, BOUNDED, W>
where
    S: Clone + Eq + Hash + Shown,
    X: Step<S>,
    X::Label: Shown,
    F: Successors<S, Step = X>,
    T: Bounds<S>,
    W: Watcher<S>,
{
    /// The cheapest path to a goal, by depth-first rounds under a rising bound on g + h.
    ///
    /// It remembers the least cost at which it has entered a state. It skips the state when it comes
    /// to it at a greater cost, or at the same cost in the same round.
    ///
    /// It treats the heuristic and floats as [`astar`](Self::astar) does. Of the cheapest paths it
    /// gives the [first](Self::first_path). [`InPlace`](super::InPlace) is the same search on one
    /// state that moves change.
    ///
    /// ```
    /// let report = astar_core::Search::new(0_u32, |&n| [n + 3, n + 5])
    ///     .ida(|&n| 19_u32.saturating_sub(n).div_ceil(5), |&n| n == 19);
    /// assert_eq!(report.path(), Ok(Some(vec![0, 3, 6, 9, 14, 19])));
    /// ```
    ///
    /// # Constraints
    ///
    /// The heuristic must never overestimate. A path has at most
    /// [`MAX_IDA_DEPTH`](super::MAX_IDA_DEPTH) steps.
    ///
    /// # Complexity
    ///
    /// It remembers up to 500,000 states, or fewer if they would take over about 32 MB. If all the
    /// states fit, it ends even where there is no path. Beyond that it is still right, but its time
    /// grows with the number of paths within the bound. It suits problems with few distinct costs.
    ///
    /// Korf, "Depth-First Iterative-Deepening: An Optimal Admissible Tree Search" (1985). Reinefeld
    /// and Marsland, "Enhanced Iterative-Deepening Search" (1994).
    pub fn ida(
        self,
        heuristic: impl FnMut(&S) -> X::Cost,
        is_goal: impl FnMut(&S) -> bool,
    ) -> Report<S, X::Cost, X::Moves> {
        #[cfg(probed)]
        crate::probe::hooks::checked!(W, self.probe_ida(heuristic, is_goal));
        let Self { starts, successors, space, limits, watcher } = self;
        let tree = Remembering { successors, space, entered: Entered::new() };
        let mut search = Ida::new(tree, heuristic, is_goal, limits, watcher);
        let outcome = starts.and_then(|starts| {
            assert_repeatable(&mut search.tree.successors, &starts);
            Ok(search.run(starts)?.map(|Found { goal, cost, marks: mut states }| {
                states.push(goal);
                Path { cost, states }
            }))
        });
        Report::replayed(outcome, search.stats, &mut search.tree.successors)
    }
}

/// A move makes a new state, so there is nothing to undo, and the trail shows the states that it left.
struct Remembering<S, C, F, T> {
    successors: F,
    space: T,
    entered: Entered<S, C>,
}

impl<S, C, X, F, T> Tree for Remembering<S, C, F, T>
where
    S: Clone + Eq + Hash,
    C: Cost,
    X: Step<S, Cost = C>,
    F: Successors<S, Step = X>,
    T: Bounds<S>,
{
    type State = S;
    type Cost = C;
    type Move = X;
    type Moves = F::Lent;
    type Mark = S;

    #[inline(always)]
    fn moves(&mut self, state: &S, _: Option<&S>, budget: &Budget<C>) -> F::Lent {
        self.successors.lend(state, budget.spent)
    }

    fn make(&mut self, _: &mut S, step: X) -> Option<(C, S)> {
        let (next, cost, _) = step.into_parts();
        self.space.contains(&next).then_some((cost, next))
    }

    fn after<'a>(before: &'a mut S, next: &'a mut S) -> (&'a mut S, &'a S) {
        (next, before)
    }

    fn begin_round(&mut self, bound: C) {
        self.entered.begin_round(bound);
    }

    fn reuse(&mut self, steps: F::Lent) {
        self.successors.reuse(steps);
    }

    /// The step straight back is the commonest cycle. A free one could go round for ever.
    fn closes_a_cycle(&self, state: &S, trail: &Trail<Self>) -> bool {
        trail.before.is_some_and(|before| before.last == state)
            || trail.cost == C::ZERO && trail.marks().any(|before| before == state)
    }

    fn is_detour(&self, state: &S, g: C) -> bool {
        self.entered.is_detour(state, g)
    }

    fn is_repeat(&mut self, state: &S, g: C, f: C) -> bool {
        self.entered.is_repeat(state, g, f)
    }
}
