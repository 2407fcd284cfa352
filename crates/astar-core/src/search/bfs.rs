//! Breadth-first search. Tested against Bellman-Ford on random graphs.

use super::seen::{Id, Seen, Space, Way, batch_size};
use super::step::unit_step;
use super::successors::Successors;
use super::watch::{Event, Fate, Watcher};
use super::{Limits, Report, Search, Stats, Step};
use crate::{Error, Shown};

/// The frontier is a *layer*: the states that are equally many steps from the start, oldest first.
pub(super) struct Bfs<T, W> {
    pub seen: T,
    pub limits: Limits,
    pub stats: Stats,
    pub watcher: W,
}

impl<S: Clone, D: Copy + Default, T: Seen<State = S, Data = D>, W: Watcher<S>> Bfs<T, W> {
    /// Expands layer after layer until it sees a goal, and returns that.
    ///
    /// A layer's states all keep the same mark, and `deeper` makes the next layer's from it.
    pub fn run<X: Step<S>>(
        &mut self,
        starts: Vec<S>,
        successors: &mut impl Successors<S, Step = X>,
        mut is_goal: impl FnMut(&S) -> bool,
        deeper: impl Fn(D) -> D,
    ) -> Result<Option<Id>, Error> {
        let (mut depth, mut mark) = (0, D::default());
        let (mut layer, mut next_layer) = (self.first_layer(starts, mark)?, Vec::with_capacity(16));
        let mut goal = self.first_goal(&layer, &mut is_goal);
        while goal.is_none() && !layer.is_empty() && depth < self.limits.steps {
            mark = deeper(mark);
            goal =
                self.deepen((&layer, depth), (&mut next_layer, mark), successors, &mut is_goal)?;
            std::mem::swap(&mut layer, &mut next_layer);
            depth += 1;
        }
        Ok(goal)
    }

    /// Expands a layer into `next_layer`, whose states get `mark`. It stops at a goal, and returns that.
    #[inline(always)]
    pub fn deepen<X: Step<S>>(
        &mut self,
        (mut waiting, depth): (&[Id], u32),
        (next_layer, mark): (&mut Vec<Id>, D),
        successors: &mut impl Successors<S, Step = X>,
        mut is_goal: impl FnMut(&S) -> bool,
    ) -> Result<Option<Id>, Error> {
        next_layer.clear();
        while !waiting.is_empty() {
            // Take the states that have waited longest.
            let known = next_layer.len();
            let taken = self.take(&mut waiting, depth, known)?;

            // Expand, and relax. The first way to a state is a shortest.
            let relax = |[from, _]: [Id; 2], state: &S, way: &mut Way<D>| {
                let fate = way.keep_first(Way::new(mark, from));
                self.watcher.see(|| Event::offered(state, depth + 1, 0, fate));
                fate
            };
            self.stats.generated +=
                self.seen.expand((taken, depth), successors, next_layer, relax)?;

            // Test the new states at once, which saves expanding their layer.
            if let Some(goal) = self.first_goal(&next_layer[known..], &mut is_goal) {
                return self.check_costs((waiting, depth), successors).and(Ok(Some(goal)));
            }
        }
        Ok(None)
    }

    /// Takes a batch from the front of `waiting`, and counts it. A watcher sees one state at a time.
    #[inline(always)]
    pub fn take<'a>(
        &mut self,
        waiting: &mut &'a [Id],
        depth: u32,
        waiting_elsewhere: usize,
    ) -> Result<&'a [Id], Error> {
        self.watcher.see(|| Event::taken(&*self.seen.state(waiting[0]), depth));
        self.stats.expand(waiting.len() + waiting_elsewhere, self.limits.expansions)?;
        let size = if W::IS_WATCHING { 1 } else { batch_size(self.stats.expanded) };
        let allowed = (size - 1).min(self.limits.expansions - self.stats.expanded);
        let more = allowed.min(waiting.len() as u64 - 1);
        self.stats.expanded += more;
        let taken;
        (taken, *waiting) = waiting.split_at(1 + more as usize);
        Ok(taken)
    }

    /// Gives each start `mark` and makes it its own parent, and returns their ids.
    pub fn first_layer(&mut self, starts: Vec<S>, mark: D) -> Result<Vec<Id>, Error> {
        let mut layer = Vec::with_capacity(16);
        for start in starts {
            self.seen.visit(None, start, |id, state, way| {
                let fate = way.keep_first(Way::new(mark, id));
                self.watcher.see(|| Event::offered(state, 0, 0, fate));
                layer.extend((fate == Fate::New).then_some(id));
                Ok(())
            })?;
        }
        Ok(layer)
    }

    fn first_goal(&self, ids: &[Id], mut is_goal: impl FnMut(&S) -> bool) -> Option<Id> {
        ids.iter().copied().find(|&id| is_goal(&self.seen.state(id)))
    }

    /// Looks at the steps from the rest of the last layer, where a free one could hide a cheaper path.
    pub fn check_costs<X: Step<S>>(
        &self,
        (rest, depth): (&[Id], u32),
        successors: &mut impl Successors<S, Step = X>,
    ) -> Result<(), Error> {
        for &id in rest.iter().filter(|_| X::UNIT.is_none()) {
            successors
                .of(&self.seen.state(id), depth)
                .try_for_each(|step| unit_step(step).map(drop))?;
        }
        Ok(())
    }

    pub fn new(seen: T, limits: Limits, watcher: W) -> Self {
        Self { seen, limits, stats: Stats::default(), watcher }
    }
}

impl<S, X, F, T, const BOUNDED: bool, W> Search<S, F, T, BOUNDED, W>
where
    S: Clone + Eq + Shown,
    X: Step<S>,
    X::Label: Shown,
    F: Successors<S, Step = X>,
    T: Space<S>,
    W: Watcher<S>,
{
    /// The fewest steps to a goal. A step that does not cost 1 is [`Error::WeightedStep`].
    ///
    /// Of the shortest paths it gives the first: the one from the earliest start, that then takes
    /// the earliest successor at each step.
    ///
    /// ```
    /// let report = astar_core::Search::new(1_u32, |&n| [n + 1, n * 2]).bfs(|&n| n == 10);
    /// assert_eq!(report.path(), Ok(Some(vec![1, 2, 4, 5, 10])));
    /// ```
    ///
    /// # Complexity
    ///
    /// O(E) time and O(V) memory, for V states and E steps.
    pub fn bfs(self, is_goal: impl FnMut(&S) -> bool) -> Report<S, u32, X::Moves> {
        #[cfg(probed)]
        crate::probe::hooks::plain!(W, self.probe_bfs(is_goal));
        let Self { starts, mut successors, space, limits, watcher } = self;
        let mut search = Bfs::new(space.seen(), limits, watcher);
        let goal = starts.and_then(|starts| search.run(starts, &mut successors, is_goal, |()| ()));
        let outcome = search.seen.outcome(goal, |(), steps| steps);
        Report::replayed(outcome, search.stats, &mut successors)
    }
}
