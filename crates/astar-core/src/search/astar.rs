//! A* and Dijkstra, which are one loop. Tested against Bellman-Ford on random graphs.

use super::estimate::{Estimate, NoEstimate, total};
use super::queue::Queue;
use super::successors::Successors;
use super::table::{Space, Table, Way};
use super::{Limits, Path, Report, Search, Stats, Step};
use crate::cost::valid;
use crate::{Cost, Error};

impl<S, X, F, T, const BOUNDED: bool> Search<S, F, T, BOUNDED>
where
    S: Clone + Eq,
    X: Step<S>,
    F: Successors<S, Step = X>,
    T: Space<S>,
{
    /// The cheapest path to a goal, guided by `heuristic`, an estimate of the cost that remains.
    ///
    /// The heuristic is called once for each state. Where repeats are rare, as in puzzles, a repeat
    /// may be noticed late and estimated again.
    ///
    /// An estimate of the cost type's `MAX`, or of infinity, says that no goal can be reached from
    /// there. Floats that are within a relative 1e-12 count as equal, so that rounding does not
    /// turn ties into extra work.
    ///
    /// ```
    /// let steps = |&(x, y): &(u32, u32)| [((x + 1, y), 2), ((x, y + 1), 3)];
    /// let report = astar_core::Search::new((0, 0), steps)
    ///     .astar(|&(x, y)| 2 * x.abs_diff(4) + 3 * y.abs_diff(5), |&at| at == (4, 5));
    /// assert_eq!((report.cost(), report.stats.expanded), (Ok(Some(23)), 9));
    /// ```
    ///
    /// # Constraints
    ///
    /// The heuristic must never overestimate, or the path may not be the cheapest. It need not be
    /// consistent. A negative or NaN cost or estimate is [`Error::InvalidCost`].
    ///
    /// # Complexity
    ///
    /// For V states and E steps under a consistent heuristic, O(V) memory and O(E log E) time, or
    /// O(E) time if the costs are small integers. An inconsistent heuristic may reopen states.
    ///
    /// Hart, Nilsson and Raphael, "A Formal Basis for the Heuristic Determination of Minimum Cost
    /// Paths" (1968).
    pub fn astar(
        self,
        heuristic: impl FnMut(&S) -> X::Cost,
        is_goal: impl FnMut(&S) -> bool,
    ) -> Report<S, X::Cost, X::Moves> {
        self.cheapest(heuristic, is_goal)
    }

    /// The cheapest path to a goal: [`astar`](Self::astar) with no heuristic, and exact on floats.
    ///
    /// ```
    /// let roads = [vec![(1, 4), (2, 9)], vec![(2, 3)], vec![]];
    /// let report = astar_core::Search::new(0, |&v| roads[v].clone()).dijkstra(|&v| v == 2);
    /// assert_eq!(report.cost(), Ok(Some(7)));
    /// ```
    ///
    /// Dijkstra, "A Note on Two Problems in Connexion with Graphs" (1959).
    pub fn dijkstra(self, is_goal: impl FnMut(&S) -> bool) -> Report<S, X::Cost, X::Moves> {
        self.cheapest(|_| NoEstimate, is_goal)
    }

    fn cheapest<H: Estimate<X::Cost>>(
        mut self,
        heuristic: impl FnMut(&S) -> H,
        is_goal: impl FnMut(&S) -> bool,
    ) -> Report<S, X::Cost, X::Moves> {
        let mut search = BestFirst::new(self.space.table(), heuristic, self.limits);
        let goal = search.run(self.starts, &mut self.successors, is_goal);
        search.report(goal, &mut self.successors)
    }
}

/// A best-first search. For each state the table keeps `(g, h)`: its cost so far, and its estimate.
pub(super) struct BestFirst<T, E> {
    pub table: T,
    pub limits: Limits,
    pub stats: Stats,
    heuristic: E,
    frontier: Queue,
    /// The f of the state that was taken last.
    f: u64,
    /// The states whose g or g + h did not fit the cost type.
    too_far: Vec<u32>,
}

impl<S, C, H, T, E> BestFirst<T, E>
where
    S: Clone + Eq,
    C: Cost,
    H: Estimate<C>,
    T: Table<State = S, Data = (C, H)>,
    E: FnMut(&S) -> H,
{
    pub fn new(table: T, heuristic: E, limits: Limits) -> Self {
        let (stats, frontier, too_far) = (Stats::default(), Queue::new(), Vec::new());
        Self { table, limits, stats, heuristic, frontier, f: 0, too_far }
    }

    /// Expands states in order of f = g + h until one is a goal, and returns its id.
    pub fn run<X: Step<S, Cost = C>>(
        &mut self,
        starts: Vec<S>,
        successors: &mut impl Successors<S, Step = X>,
        mut is_goal: impl FnMut(&S) -> bool,
    ) -> Result<Option<u32>, Error> {
        for state in starts {
            if let Some(id) = self.table.add(state) {
                self.relax(id, C::ZERO, id)?;
            }
        }
        let bound = self.limits.cost.saturating_add(H::ROUNDING);
        while let Some((f, entry)) = self.frontier.pop().filter(|&(f, _)| f <= bound) {
            // A state may wait several times, and even under several ids. The cheapest comes first.
            let (way, id) = (*self.table.way(entry), self.table.true_id(entry));
            if way.is_closed() || (id != entry && !self.is_better(id, way.data.0)) {
                continue;
            }
            self.table.set(id, way.closed());
            if is_goal(&self.table.state(id)) {
                return Ok(Some(id));
            }
            self.f = f;
            self.stats.expand(1, self.frontier.len() + 1, self.limits.expansions)?;
            let steps = successors.of(&self.table.state(id));
            for step in steps {
                self.stats.generated += 1;
                let (state, cost, _) = step.into_parts();
                let g = way.data.0.plus(valid(cost)?);
                let Some(next) = self.table.add_after(way.parent(), state, H::IS_GUIDED) else {
                    continue;
                };
                match g {
                    Some(g) => self.relax(next, g, id)?,
                    None => self.too_far.push(next),
                }
            }
        }
        // A sum that did not fit matters only if there is no bound, and no other way to its state.
        while let (Some(entry), u64::MAX) = (self.too_far.pop(), self.limits.cost) {
            let id = self.table.true_id(entry);
            let is_settled = self.table.way(id).is_closed();
            if !is_settled && self.estimate(id).cost() < C::MAX {
                return Err(Error::Overflow);
            }
        }
        Ok(None)
    }

    /// Takes a way of cost `g` from `parent` to the state `id`, if it is better, and queues the state.
    #[inline(always)]
    fn relax(&mut self, id: u32, g: C, parent: u32) -> Result<(), Error> {
        if !self.is_better(id, g) {
            return Ok(());
        }
        let known = self.table.way(id);
        let h = if known.is_none() { self.estimate(id) } else { known.data.1 };
        self.table.set(id, Way::new((g, h), parent));
        match total(g, h.cost()) {
            Ok(Some(f)) => {
                let f = if f.abs_diff(self.f) < H::ROUNDING { self.f } else { f };
                // Among equal f, the state that seems nearest to a goal goes first.
                self.frontier.push(f, h.cost().coarse_key(), id);
            }
            Ok(None) => {}
            Err(Error::Overflow) => self.too_far.push(id),
            Err(error) => return Err(error),
        }
        Ok(())
    }

    #[inline(always)]
    fn estimate(&mut self, id: u32) -> H {
        (self.heuristic)(&self.table.state(id))
    }

    /// Whether a way of cost `g` is the first to the state, or the cheapest by more than rounding.
    #[inline(always)]
    fn is_better(&mut self, id: u32, g: C) -> bool {
        let known = self.table.way(id);
        let is_better = known.is_none() || g.key().wrapping_add(H::ROUNDING) < known.data.0.key();
        self.stats.reopened += u64::from(H::IS_GUIDED && is_better && known.is_closed());
        is_better
    }

    /// The report on the goal that [`run`](Self::run) returned.
    pub fn report<X: Step<S, Cost = C>>(
        &self,
        goal: Result<Option<u32>, Error>,
        successors: &mut impl Successors<S, Step = X>,
    ) -> Report<S, C, X::Moves> {
        let path_to = |id| Path { cost: self.table.way(id).data.0, states: self.table.path_to(id) };
        let outcome = self.table.check().and(goal).map(|goal| goal.map(path_to));
        Report::replayed(outcome, self.stats, successors, C::key)
    }
}
