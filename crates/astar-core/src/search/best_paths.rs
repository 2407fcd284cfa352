//! All the best paths at once. Tested against listing every path of random graphs.
//!
//! A step is *tight* if its cost is just the difference between the least costs of its ends. The best
//! paths are the paths of tight steps from a start, so this keeps those steps beside a distance table.

use super::astar::AStar;
use super::bfs::Bfs;
use super::estimate::NoEstimate;
use super::reached::{KeepsSeen, Reached, Store};
use super::seen::{Hashed, Id, Seen, Space, Way};
use super::successors::{Successors, Timeless, assert_repeatable};
use super::tight::{TightSteps, is_tight};
use super::watch::{Event, Watcher};
use super::{DistanceTable, Search, Step};
use crate::{Additive, Cost, Error, Shown};
use std::ops::Deref;

/// A [`DistanceTable`] that knows every best path to each state. [`Search::best_paths`] makes it.
///
/// Paths differ if their steps do, so parallel steps count apart.
pub struct BestPaths<S: Clone, C: Cost = u32, M = (), T: Store<S> = Hashed> {
    table: DistanceTable<S, C, M, T>,
    steps: TightSteps,
}

impl<S, X, F, T, const BOUNDED: bool, W> Search<S, F, T, BOUNDED, W>
where
    S: Clone + Eq + Shown,
    X: Step<S>,
    X::Label: Shown,
    F: Successors<S, Step = X>,
    T: Space<S> + KeepsSeen,
    W: Watcher<S>,
{
    /// As [`distances`](Self::distances), and the table can also count the best paths and list their steps.
    ///
    /// ```
    /// // Climb five stairs, one or two at a time, in the fewest strides.
    /// let stairs = astar_core::Search::new(0, |&n| [n + 1, n + 2].into_iter().filter(|&n| n <= 5));
    /// let paths = stairs.best_paths()?;
    /// assert_eq!((paths.cost(&5), paths.counts()(&5)), (Some(3), Ok(3)));
    /// assert_eq!(paths.steps_to(|&n| n == 4).iter().collect::<Vec<_>>(), [(0, 2), (2, 4)]);
    /// # Ok::<(), astar_core::Error>(())
    /// ```
    ///
    /// # Constraints
    ///
    /// The costs must be [`Additive`]. Floats that are within a relative 1e-12 count as equal. A best path
    /// of a [`timed`](Search::timed) search need not be the soonest all along, so that does not compile.
    ///
    /// # Complexity
    ///
    /// It keeps eight bytes for each step of a best path. With costs, it asks each state for its
    /// successors twice.
    pub fn best_paths(self) -> Result<BestPaths<S, X::Cost, X::Moves, T>, Error>
    where
        F: Timeless<S>,
        X::Cost: Additive,
    {
        #[cfg(probed)]
        crate::probe::hooks::plain!(W, self.probe_distances());
        let Self { starts, mut successors, space, limits, watcher } = self;
        let (starts, mut steps) = (starts?, TightSteps::default());
        let (seen, stats) = if let Some(unit) = X::UNIT {
            let mut search = Bfs::new(space.seen(), limits, watcher);
            let ended = search.list_tight_steps(starts, &mut successors, unit, &mut steps);
            search.seen.check().and(ended)?;
            (search.seen, search.stats)
        } else {
            assert_repeatable(&mut successors, &starts);
            let mut search = AStar::new(space.seen(), |_: &S| NoEstimate, limits, watcher);
            let ended = search.run(starts, &mut successors, |_| false);
            search.seen.check().and(ended)?;
            find_tight_steps(&search.seen, &mut successors, &mut steps);
            (search.seen, search.stats)
        };
        Ok(BestPaths { table: DistanceTable::new(seen, stats, &mut successors), steps })
    }
}

impl<S, C, T, W> Bfs<T, W>
where
    S: Clone,
    C: Cost,
    T: Seen<State = S, Data = (C, NoEstimate)>,
    W: Watcher<S>,
{
    /// In a BFS the tight steps are those into the next layer, and they come in the right order.
    fn list_tight_steps<X: Step<S>>(
        &mut self,
        starts: Vec<S>,
        successors: &mut impl Successors<S, Step = X>,
        unit: C,
        steps: &mut TightSteps,
    ) -> Result<(), Error> {
        let (mut depth, mut g) = (0, C::ZERO);
        steps.starts = self.first_layer(starts, (g, NoEstimate))?;
        let (mut layer, mut next_layer) = (steps.starts.clone(), Vec::new());
        while !layer.is_empty() && depth < self.limits.steps {
            g = g.plus(unit).ok_or(Error::Overflow)?;
            let mut waiting = &layer[..];
            while !waiting.is_empty() {
                let taken = self.take(&mut waiting, depth, next_layer.len())?;
                let relax = |[from, to]: [Id; 2], state: &S, way: &mut Way<(C, NoEstimate)>| {
                    let fate = way.keep_first(Way::new((g, NoEstimate), from));
                    self.watcher.see(|| Event::offered(state, depth + 1, 0, fate));
                    if way.data.0 == g {
                        steps.ordered.push([from, to]);
                    }
                    fate
                };
                self.stats.generated +=
                    self.seen.expand((taken, depth), successors, &mut next_layer, relax)?;
            }
            std::mem::swap(&mut layer, &mut next_layer);
            next_layer.clear();
            depth += 1;
        }
        Ok(())
    }
}

fn find_tight_steps<S, X: Step<S>>(
    reached: &impl Reached<S, X::Cost>,
    successors: &mut impl Successors<S, Step = X>,
    steps: &mut TightSteps,
) {
    let mut tight = Vec::new();
    for from in reached.all() {
        let g = reached.cost_of(from);
        steps.starts.extend(reached.before(from).is_none().then_some(from));
        for (state, cost, _) in successors.of(&reached.state_of(from), g).map(X::into_parts) {
            let to = reached.id_of(&state).filter(|&to| is_tight(g, cost, reached.cost_of(to)));
            tight.extend(to.map(|to| [from, to]));
        }
    }
    steps.put_in_order(tight);
}

impl<S: Clone + Eq, C: Cost, M, T: Store<S>> BestPaths<S, C, M, T> {
    /// A function that says how many best paths reach a state, from all the starts together. It gives
    /// 0 for a state that has no path.
    ///
    /// A count is [`Error::CountOverflow`] if it does not fit, and [`Error::EndlessCount`] if a best path
    /// can go round a cycle of free steps. Neither spoils the count of any other state.
    ///
    /// # Complexity
    ///
    /// It counts for all the states at once, in O(V + E). Keep the function to ask about many.
    pub fn counts(&self) -> impl Fn(&S) -> Result<u64, Error> + '_ {
        let counts = self.steps.count([Some(0_u64), Some(1)], |a, b| a?.checked_add(b?));
        move |state| self.count(&counts, state)
    }

    /// As [`counts`](Self::counts), modulo a number.
    ///
    /// ```
    /// let paths = astar_core::Search::new(0, |&n| [n + 1; 2]).within(100).best_paths()?;
    /// assert_eq!(paths.counts()(&100), Err(astar_core::Error::CountOverflow));
    /// assert_eq!(paths.counts_modulo(1000)(&100), Ok(376));
    /// # Ok::<(), astar_core::Error>(())
    /// ```
    ///
    /// # Panics
    ///
    /// If the modulus is 0.
    pub fn counts_modulo(&self, modulus: u64) -> impl Fn(&S) -> Result<u64, Error> + '_ {
        let add = |a: u64, b| if a < modulus - b { a + b } else { a - (modulus - b) };
        let counts = self.steps.count([0, 1 % modulus], add);
        move |state| self.count(&counts, state)
    }

    fn count<N: Copy + Into<Option<u64>>>(&self, counts: &[N], state: &S) -> Result<u64, Error> {
        match self.table.reached.id_of(state) {
            None => Ok(0),
            Some(id) if self.steps.is_endless(id) => Err(Error::EndlessCount),
            Some(id) => counts[id as usize].into().ok_or(Error::CountOverflow),
        }
    }

    /// The steps that lie on a best path to a goal. Only the goals of least cost count.
    ///
    /// # Complexity
    ///
    /// O(V + E log E).
    pub fn steps_to(&self, mut is_goal: impl FnMut(&S) -> bool) -> BestSteps<'_, S, C, M, T> {
        let reached = &self.table.reached;
        let mut goals = reached.all();
        goals.retain(|&id| is_goal(&reached.state_of(id)));
        if let Some(least) = goals.iter().map(|&id| reached.cost_of(id)).min_by_key(|g| g.order()) {
            goals.retain(|&id| !reached.cost_of(id).exceeds(least));
        }
        BestSteps { paths: self, leads_on: self.steps.leading_to(goals) }
    }
}

impl<S: Clone, C: Cost, M, T: Store<S>> Deref for BestPaths<S, C, M, T> {
    type Target = DistanceTable<S, C, M, T>;

    fn deref(&self) -> &Self::Target {
        &self.table
    }
}

/// The steps of the best paths to a goal. [`BestPaths::steps_to`] makes it.
pub struct BestSteps<'a, S: Clone, C: Cost, M, T: Store<S>> {
    paths: &'a BestPaths<S, C, M, T>,
    /// For each id, whether a best path to a goal goes through it.
    leads_on: Vec<bool>,
}

impl<S: Clone + Eq, C: Cost, M, T: Store<S>> BestSteps<'_, S, C, M, T> {
    /// The two ends of each step. Parallel steps of equal cost are each listed.
    pub fn iter(&self) -> impl Iterator<Item = (S, S)> + '_ {
        let state = |id| self.paths.table.reached.state_of(id);
        let steps = self.paths.steps.all().filter(|[_, to]| self.leads_on[*to as usize]);
        steps.map(move |[from, to]| (state(from), state(to)))
    }

    /// Whether this step, which must be one that the search has, is among them. It takes O(1).
    ///
    /// ```
    /// use astar_core::graph::{Edge, Graph};
    ///
    /// let roads = [(0, 1, 2), (0, 1, 3), (1, 2, 2), (0, 2, 4), (0, 3, 1)];
    /// let paths = Graph::new(4, roads.map(Edge::from).to_vec())?.from([0]).best_paths()?;
    /// let best = paths.steps_to(|&town| town == 2);
    /// assert_eq!(roads.map(|(a, b, cost)| best.contains(&a, &b, cost)), [true, false, true, true, false]);
    /// # Ok::<(), astar_core::Error>(())
    /// ```
    pub fn contains(&self, from: &S, to: &S, cost: C) -> bool {
        let reached = &self.paths.table.reached;
        let ends = reached.id_of(from).zip(reached.id_of(to));
        ends.is_some_and(|(from, to)| {
            self.leads_on[to as usize] && is_tight(reached.cost_of(from), cost, reached.cost_of(to))
        })
    }
}
