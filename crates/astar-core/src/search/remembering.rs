//! IDA* on states that are copied, which it can therefore remember.

use super::goals::{Distinct, First, Goal, Keeper, Least};
use super::ida::{Found, Ida, outcomes};
use super::seen::{Bounds, Entered};
use super::successors::{Successors, assert_repeatable};
use super::tree::{Trail, Tree};
use super::watch::Watcher;
use super::{Budget, Path, Report, Search, Step};
use crate::{Cost, Error, Shown};
use hashbrown::HashSet;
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
    /// gives the [first](Self::first_path), if the costs add up. [`InPlace`](super::InPlace) is the same
    /// search on one state that moves change.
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
        self.deepen(heuristic, is_goal, First).swap_remove(0)
    }

    /// As [`ida`](Self::ida), but it finishes its last round, and gives every goal of the least cost.
    ///
    /// Each goal comes once, with the first path to it, in the order of those paths. A path ends at its
    /// first goal, so a goal is never asked for its successors. If there is no path, the list is empty.
    ///
    /// ```
    /// let goals = astar_core::Search::new(1, |&n| [n + 3, n * 3]).ida_all(|_| 0, |&n| n > 8)?;
    /// assert!(goals.iter().map(|goal| (goal.state, goal.cost)).eq([(12, 2), (9, 2)]));
    /// # Ok::<(), astar_core::Error>(())
    /// ```
    #[allow(clippy::type_complexity)]
    pub fn ida_all(
        self,
        heuristic: impl FnMut(&S) -> X::Cost,
        is_goal: impl FnMut(&S) -> bool,
    ) -> Result<Vec<Goal<S, X::Cost, X::Moves>>, Error> {
        Goal::of_each(self.finish_round(heuristic, is_goal, Distinct(HashSet::new())))
    }

    /// The goal of least `key` among those of [`ida_all`](Self::ida_all), and of equals the first.
    ///
    /// To prune by the best key so far, use [`InPlace::ida_best`](super::InPlace::ida_best).
    ///
    /// ```
    /// let search = astar_core::Search::new(1, |&n| [n + 3, n * 3]);
    /// assert_eq!(search.ida_best(|_| 0, |&n| n > 8, |&n| n).path(), Ok(Some(vec![1, 3, 9])));
    /// ```
    pub fn ida_best<Key: Ord>(
        self,
        heuristic: impl FnMut(&S) -> X::Cost,
        is_goal: impl FnMut(&S) -> bool,
        key: impl FnMut(&S) -> Key,
    ) -> Report<S, X::Cost, X::Moves> {
        self.finish_round(heuristic, is_goal, Least { key, least: None }).swap_remove(0)
    }

    fn finish_round(
        self,
        heuristic: impl FnMut(&S) -> X::Cost,
        is_goal: impl FnMut(&S) -> bool,
        keeper: impl Keeper<S>,
    ) -> Vec<Report<S, X::Cost, X::Moves>> {
        #[cfg(probed)]
        crate::probe::hooks::checked!(W, self.probe_goals(heuristic, is_goal, keeper));
        self.deepen(heuristic, is_goal, keeper)
    }

    /// A report for each goal that is kept, or one that says why there is none.
    pub(crate) fn deepen(
        self,
        heuristic: impl FnMut(&S) -> X::Cost,
        is_goal: impl FnMut(&S) -> bool,
        keeper: impl Keeper<S>,
    ) -> Vec<Report<S, X::Cost, X::Moves>> {
        let Self { starts, successors, space, limits, watcher } = self;
        let tree = Remembering { successors, space, entered: Entered::new(), keeper };
        let mut search = Ida::new(tree, heuristic, is_goal, limits, watcher);
        let goals = starts.and_then(|starts| {
            assert_repeatable(&mut search.tree.successors, &starts);
            search.run(starts)
        });
        let path = |Found { goal, cost, marks: mut states }: Found<Remembering<S, _, F, T, _>>| {
            states.push(goal);
            Path { cost, states }
        };
        let outcomes = outcomes(goals).into_iter().map(|found| Ok(found?.map(path)));
        outcomes.map(|it| Report::replayed(it, search.stats, &mut search.tree.successors)).collect()
    }
}

/// A move makes a new state, so there is nothing to undo, and the trail shows the states that it left.
struct Remembering<S, C, F, T, K> {
    successors: F,
    space: T,
    entered: Entered<S, C>,
    keeper: K,
}

impl<S, C, X, F, T, K> Tree for Remembering<S, C, F, T, K>
where
    S: Clone + Eq + Hash,
    C: Cost,
    X: Step<S, Cost = C>,
    F: Successors<S, Step = X>,
    T: Bounds<S>,
    K: Keeper<S>,
{
    type State = S;
    type Cost = C;
    type Move = X;
    type Moves = F::Lent;
    type Mark = S;
    const STOPS: bool = K::STOPS;

    fn place(&mut self, goal: &S, kept: usize) -> Option<usize> {
        self.keeper.place(goal, kept)
    }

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
            || trail.is_free && trail.marks().any(|before| before == state)
    }

    fn is_detour(&self, state: &S, g: C) -> bool {
        self.entered.is_detour(state, g)
    }

    fn is_repeat(&mut self, state: &S, g: C, f: C) -> bool {
        self.entered.is_repeat(state, g, f)
    }
}
