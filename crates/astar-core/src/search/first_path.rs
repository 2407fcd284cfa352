//! The first of the cheapest paths. Tested against listing every path of random graphs.
//!
//! No tie-break in a queue can find it. So the search runs on until every state that could lie on a
//! cheapest path has its true cost. A step is *tight* if its cost is just the difference between the
//! costs of its ends, and the first path is the one that a depth-first walk over tight steps finds.

use super::astar::BestFirst;
use super::distances::settle_all;
use super::estimate::{Estimate, NoEstimate};
use super::successors::Successors;
use super::table::{Bounds, Space, Table, Way};
use super::{DistanceTable, Report, Search, Step};
use crate::{Cost, Error};
use hashbrown::HashSet;

/// A search after [`Search::first_path`].
#[must_use]
pub struct FirstPath<S, F, T, const BOUNDED: bool>(Search<S, F, T, BOUNDED>);

impl<S, F, T, const BOUNDED: bool> Search<S, F, T, BOUNDED> {
    /// Asks for the first of the best paths: the one from the earliest start, that then takes the
    /// earliest successor at each step. It comes after any other option.
    ///
    /// If the successors are in the order of their labels, its moves come first in a dictionary.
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
    pub fn first_path(self) -> FirstPath<S, F, T, BOUNDED> {
        FirstPath(self)
    }
}

impl<S, X, F, T, const BOUNDED: bool> FirstPath<S, F, T, BOUNDED>
where
    S: Clone + Eq,
    X: Step<S>,
    F: Successors<S, Step = X>,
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
        self.first(heuristic, is_goal)
    }

    /// As [`Search::dijkstra`].
    pub fn dijkstra(self, is_goal: impl FnMut(&S) -> bool) -> Report<S, X::Cost, X::Moves>
    where
        T: Space<S>,
    {
        self.first(|_| NoEstimate, is_goal)
    }

    /// As [`Search::distances`], with the first path to each state.
    pub fn distances(self) -> Result<DistanceTable<S, X::Cost, X::Moves, T>, Error>
    where
        T: Space<S>,
    {
        let Search { starts, mut successors, space, limits } = self.0;
        let (mut table, stats) =
            settle_all(space.table(), starts.clone(), &mut successors, limits)?;
        retrace(&mut table, &starts, &mut successors, |_, _| false);
        Ok(DistanceTable::new(table, stats, &mut successors))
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
        let Search { starts, mut successors, space, limits } = self.0;
        let mut search = BestFirst::new(space.table(), heuristic, limits);
        let mut run = || {
            let goal = search.run(starts.clone(), &mut successors, &mut is_goal)?;
            let Some(goal) = goal else { return Ok(None) };
            let least = search.table.way(goal).data.0.key();
            search.limits.cost = least;
            while search.run(Vec::new(), &mut successors, &mut is_goal)?.is_some() {}
            let is_best = |state: &S, g: X::Cost| g.key() <= least + H::ROUNDING && is_goal(state);
            // An overestimate can leave no tight way to a goal. Then the path found first must do.
            Ok(retrace(&mut search.table, &starts, &mut successors, is_best).or(Some(goal)))
        };
        let goal = run();
        search.report(goal, &mut successors)
    }
}

/// Walks depth-first over the tight steps, and makes each state's parent the one that it came from.
/// Returns the first state that `is_goal` at its cost.
fn retrace<S: Clone, X: Step<S>, H: Estimate<X::Cost>>(
    table: &mut impl Table<State = S, Data = (X::Cost, H)>,
    starts: &[S],
    successors: &mut impl Successors<S, Step = X>,
    mut is_goal: impl FnMut(&S, X::Cost) -> bool,
) -> Option<u32> {
    let roots = starts.iter().rev().filter_map(|start| table.find(start));
    let mut stack: Vec<(u32, u32)> = roots.map(|id| (id, id)).collect();
    let mut walked = HashSet::new();
    while let Some((id, parent)) = stack.pop() {
        if !walked.insert(id) {
            continue;
        }
        let (g, h) = table.way(id).data;
        table.set(id, Way::new((g, h), parent));
        let (state, first) = (table.state(id), stack.len());
        if is_goal(&state, g) {
            return Some(id);
        }
        for (state, cost, _) in successors.of(&state).map(X::into_parts) {
            let Some((next, g)) = table.find(&state).zip(g.plus(cost)) else { continue };
            if g.key().abs_diff(table.way(next).data.0.key()) <= H::ROUNDING {
                stack.push((next, id));
            }
        }
        stack[first..].reverse();
    }
    None
}
