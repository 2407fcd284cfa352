//! The first of the cheapest paths. Tested against listing every path of random graphs.
//!
//! No tie-break in a queue can find it. So the search runs on until every state that could lie on a
//! cheapest path has its true cost. A step is *tight* if its cost is just the difference between the
//! costs of its ends, and the first path is the one that a depth-first walk over tight steps finds.

use super::astar::AStar;
use super::estimate::{Estimate, NoEstimate};
use super::frontier::Frontier;
use super::reached::KeepsSeen;
use super::seen::{Bounds, Id, Seen, Space, Way};
use super::successors::{Successors, assert_repeatable};
use super::tight::is_tight;
use super::watch::Watcher;
use super::{DistanceTable, Nobody, Report, Search, Step};
use crate::{Additive, Cost, Error, Shown};
use hashbrown::HashSet;
use std::hash::Hash;

/// A search after [`Search::first_path`].
#[must_use]
pub struct FirstPath<S, F, T, const BOUNDED: bool, W = Nobody>(
    pub(crate) Search<S, F, T, BOUNDED, W>,
);

impl<S, F, T, const BOUNDED: bool, W> Search<S, F, T, BOUNDED, W> {
    /// Asks for the first of the best paths: the one from the earliest start, that then takes the
    /// earliest successor at each step. It comes after any other option.
    ///
    /// If the successors are in the order of their labels, its moves come first in a dictionary.
    /// Floats that are within a relative 1e-12 count as equal, so every verb gives the same path.
    ///
    /// ```
    /// let steps = |&(x, y): &(u8, u8)| [((x + 1, y), 2, 'a'), ((x, y + 1), 3, 'b')];
    /// let report = astar_core::Search::new((0, 0), steps).first_path().dijkstra(|&at| at == (2, 1));
    /// assert_eq!(report.moves(), Ok(Some(vec!['a', 'a', 'b'])));
    /// ```
    ///
    /// A search from both ends cannot promise it:
    ///
    /// ```compile_fail,E0599
    /// astar_core::Search::new(0, |&n| [n + 1]).first_path().bidirectional(5, |&n| [n - 1]);
    /// ```
    ///
    /// # Complexity
    ///
    /// A* and Dijkstra expand every state whose g + h is at most the least cost, so there must be
    /// finitely many. BFS and IDA* give the first path anyway.
    pub fn first_path<X: Step<S>>(self) -> FirstPath<S, F, T, BOUNDED, W>
    where
        F: Successors<S, Step = X>,
        X::Cost: Additive,
    {
        FirstPath(self)
    }
}

impl<S, X, F, T, const BOUNDED: bool, W> FirstPath<S, F, T, BOUNDED, W>
where
    S: Clone + Eq + Shown,
    X: Step<S>,
    X::Label: Shown,
    F: Successors<S, Step = X>,
    W: Watcher<S>,
{
    /// As [`Search::astar`].
    pub fn astar(
        self,
        heuristic: impl FnMut(&S) -> X::Cost,
        is_goal: impl FnMut(&S) -> bool,
    ) -> Report<S, X::Cost, X::Moves>
    where
        T: Space<S>,
    {
        #[cfg(probed)]
        crate::probe::hooks::checked!(W, self.0.probe_first_astar(heuristic, is_goal));
        self.first(heuristic, is_goal)
    }

    /// As [`Search::dijkstra`].
    pub fn dijkstra(self, is_goal: impl FnMut(&S) -> bool) -> Report<S, X::Cost, X::Moves>
    where
        T: Space<S>,
    {
        #[cfg(probed)]
        crate::probe::hooks::plain!(W, self.0.probe_first_dijkstra(is_goal));
        self.first(|_| NoEstimate, is_goal)
    }

    /// As [`Search::distances`], with the first path to each state.
    pub fn distances(self) -> Result<DistanceTable<S, X::Cost, X::Moves, T>, Error>
    where
        T: Space<S> + KeepsSeen,
    {
        #[cfg(probed)]
        crate::probe::hooks::plain!(W, self.0.probe_first_distances());
        let Search { starts, mut successors, space, limits, watcher } = self.0;
        let (starts, no_estimate) = (starts?, |_: &S| NoEstimate);
        let mut search = AStar::new(space.seen(), no_estimate, limits, watcher);
        assert_repeatable(&mut successors, &starts);
        let ended = search.run(starts.clone(), &mut successors, |_| false);
        search.seen.check().and(ended)?;
        retrace(&mut search.seen, &starts, &mut successors, |_, _| false);
        Ok(DistanceTable::new(search.seen, search.stats, &mut successors))
    }

    /// As [`Search::bfs`].
    pub fn bfs(self, is_goal: impl FnMut(&S) -> bool) -> Report<S, u32, X::Moves>
    where
        T: Space<S>,
    {
        self.0.bfs(is_goal)
    }

    /// As [`Search::ida`].
    pub fn ida(
        self,
        heuristic: impl FnMut(&S) -> X::Cost,
        is_goal: impl FnMut(&S) -> bool,
    ) -> Report<S, X::Cost, X::Moves>
    where
        S: Hash,
        T: Bounds<S>,
    {
        self.0.ida(heuristic, is_goal)
    }

    fn first<H: Estimate<X::Cost>>(
        self,
        heuristic: impl FnMut(&S) -> H,
        mut is_goal: impl FnMut(&S) -> bool,
    ) -> Report<S, X::Cost, X::Moves>
    where
        T: Space<S>,
    {
        let Search { starts, mut successors, space, limits, watcher } = self.0;
        let mut search = AStar::new(space.seen(), heuristic, limits, watcher);
        let goal = starts.and_then(|starts| {
            assert_repeatable(&mut successors, &starts);
            let goal = search.run(starts.clone(), &mut successors, &mut is_goal)?;
            let Some(goal) = goal else { return Ok(None) };

            // From here on, only the states that tie with that goal are expanded.
            let least = search.seen.way(goal).data.0;
            let tied = least.order() + u128::from(<X::Cost as Cost>::ROUNDING);
            search.limits.cost = search.limits.cost.min(tied);
            let mut rest = std::mem::replace(&mut search.frontier, Frontier::new());
            while let Some(id) = rest.pop() {
                let (g, h) = search.seen.way(id).data;
                let Some(f) = g.estimated(h.cost()).filter(|&f| search.limits.allows(f)) else {
                    break;
                };
                search.frontier.push(f, h, id);
            }
            while search.run(Vec::new(), &mut successors, &mut is_goal)?.is_some() {}

            let is_best = |state: &S, g: X::Cost| !g.exceeds(least) && is_goal(state);
            // An overestimate can leave no tight way to a goal. Then the path found first must do.
            Ok(retrace(&mut search.seen, &starts, &mut successors, is_best).or(Some(goal)))
        });
        let outcome = search.seen.outcome(goal, |(g, _), _| g);
        Report::replayed(outcome, search.stats, &mut successors)
    }
}

/// Walks depth first over the tight steps, and gives each state the way by which the walk came to it.
/// Returns the first state that `is_goal` at its least cost.
fn retrace<S: Clone, X: Step<S>, H>(
    seen: &mut impl Seen<State = S, Data = (X::Cost, H)>,
    starts: &[S],
    successors: &mut impl Successors<S, Step = X>,
    mut is_goal: impl FnMut(&S, X::Cost) -> bool,
) -> Option<Id> {
    let roots = starts.iter().rev().filter_map(|start| seen.find(start));
    let mut stack = Vec::from_iter(roots.map(|id| (id, id, X::Cost::ZERO)));
    let mut walked = HashSet::new();
    while let Some((id, parent, g)) = stack.pop() {
        if !walked.insert(id) {
            continue;
        }
        // With floats, the sum along this way may differ from the least by rounding.
        let (least, h) = seen.way(id).data;
        seen.set(id, Way::new((g, h), parent));
        let (state, first) = (seen.state(id), stack.len());
        if is_goal(&state, least) {
            return Some(id);
        }
        for (state, cost, _) in successors.of(&state, least).map(X::into_parts) {
            let Some(next) = seen.find(&state) else { continue };
            if is_tight(least, cost, seen.way(next).data.0) {
                stack.extend(g.plus(cost).map(|g| (next, id, g)));
            }
        }
        stack[first..].reverse();
    }
    None
}
