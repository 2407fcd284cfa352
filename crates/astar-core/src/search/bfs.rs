//! Breadth-first search, from one end or both. Tested against Bellman-Ford on random graphs.

use super::successors::{Pushed, Successors};
use super::table::{Space, Table, Way};
use super::{Limits, Outcome, Path, Report, Search, Stats, Step};
use crate::Error;

impl<S, X, F, T, const BOUNDED: bool> Search<S, F, T, BOUNDED>
where
    S: Clone + Eq,
    X: Step<S>,
    F: Successors<S, Step = X>,
    T: Space<S>,
{
    /// The fewest steps to a goal. Each step counts as 1, whatever cost it states.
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
        let Self { starts, mut successors, space, limits } = self;
        let mut search = BreadthFirst::new(space.table(), limits);
        let outcome = search.one_end(starts, &mut successors, is_goal);
        Report::replayed(outcome, search.stats, &mut successors, |_| 0)
    }

    fn with_predecessors(
        self,
        goal: S,
        mut predecessors: impl Successors<S, Step = X>,
    ) -> Report<S, u32, X::Moves> {
        let Self { starts, mut successors, space, limits } = self;
        let mut search = BreadthFirst::new(space.table(), limits);
        let outcome = search.both_ends(starts, &mut successors, goal, &mut predecessors);
        Report::replayed(outcome, search.stats, &mut successors, |_| 0)
    }
}

impl<S, X, I, F, T, const BOUNDED: bool> Search<S, F, T, BOUNDED>
where
    S: Clone + Eq,
    X: Step<S>,
    I: IntoIterator<Item = X>,
    F: FnMut(&S) -> I,
    T: Space<S>,
{
    /// The fewest steps to `goal`, searching from both ends until they meet.
    ///
    /// `predecessors` gives the states one step before a state, in the same shape as the successors.
    /// If every step can be undone, pass the same function twice.
    ///
    /// ```
    /// let report = astar_core::Search::new(0, |&n| [n + 3, n + 5])
    ///     .bidirectional(19, |&n| [n - 3, n - 5]);
    /// assert_eq!(report.cost(), Ok(Some(5)));
    /// ```
    ///
    /// # Constraints
    ///
    /// `a` must be a predecessor of `b` exactly when `b` is a successor of `a`.
    ///
    /// # Complexity
    ///
    /// O(b^(d/2)) time and memory, for b successors a state and a path of d steps.
    ///
    /// Pohl, "Bi-directional Search" (1971).
    pub fn bidirectional<J>(
        self,
        goal: S,
        predecessors: impl FnMut(&S) -> J,
    ) -> Report<S, u32, X::Moves>
    where
        J: IntoIterator<Item = X>,
    {
        self.with_predecessors(goal, predecessors)
    }
}

impl<S, X, F, T, const BOUNDED: bool> Search<S, Pushed<F, X>, T, BOUNDED>
where
    S: Clone + Eq,
    X: Step<S>,
    F: FnMut(&S, &mut Vec<X>),
    T: Space<S>,
{
    /// The same, for a search whose successors are pushed. Its predecessors are pushed too.
    ///
    /// ```
    /// let report = astar_core::Search::pushing(0, |&n, next| next.extend([n + 3, n + 5]))
    ///     .bidirectional(19, |&n, before| before.extend([n - 3, n - 5]));
    /// assert_eq!(report.cost(), Ok(Some(5)));
    /// ```
    pub fn bidirectional(
        self,
        goal: S,
        predecessors: impl FnMut(&S, &mut Vec<X>),
    ) -> Report<S, u32, X::Moves> {
        self.with_predecessors(goal, Pushed::new(predecessors))
    }
}

/// A path whose cost is its number of steps.
pub(super) fn counted<S>(states: Vec<S>) -> Path<S, u32> {
    Path { cost: states.len() as u32 - 1, states }
}

/// A breadth-first search, which goes a layer of ids at a time.
pub(super) struct BreadthFirst<T> {
    pub table: T,
    pub stats: Stats,
    limits: Limits,
    next_layer: Vec<u32>,
}

impl<S: Clone, D: Copy, T: Table<State = S, Data = D>> BreadthFirst<T> {
    pub fn new(table: T, limits: Limits) -> Self {
        Self { table, stats: Stats::default(), limits, next_layer: Vec::with_capacity(16) }
    }

    /// Gives each start `mark` and makes it its own parent, and returns their ids.
    pub fn first_layer(&mut self, starts: Vec<S>, mark: D) -> Result<Vec<u32>, Error> {
        let mut layer = Vec::with_capacity(16);
        for state in starts {
            if let Some(id) = self.table.add(state).filter(|&id| self.table.way(id).is_none()) {
                self.table.set(id, Way::new(mark, id));
                layer.push(id);
            }
        }
        self.table.check().map(|()| layer)
    }

    /// Replaces `layer` with the new states one step further on, and gives them `mark`.
    ///
    /// It stops early at a step to a known state whose mark `meets`, or to a new one that `is_goal`,
    /// and returns the ids at the two ends of that step.
    pub fn advance<X: Step<S>>(
        &mut self,
        layer: &mut Vec<u32>,
        waiting_elsewhere: usize,
        successors: &mut impl Successors<S, Step = X>,
        mark: D,
        meets: impl Fn(D) -> bool,
        mut is_goal: impl FnMut(&S) -> bool,
    ) -> Result<Option<(u32, u32)>, Error> {
        let Self { table, stats, limits, next_layer } = self;
        let (mut rest, mut meeting) = (&layer[..], None);
        while !rest.is_empty() {
            let size = batch_size(stats.expanded, limits.expansions).min(rest.len());
            let known = next_layer.len();
            stats.expand(size, waiting_elsewhere + rest.len() + known, limits.expansions)?;
            stats.generated += table.expand(
                &rest[..size],
                successors,
                next_layer,
                #[inline(always)]
                |from, to, way| {
                    let is_new = way.is_none();
                    if is_new {
                        *way = Way::new(mark, from);
                    } else if meets(way.data) {
                        meeting = meeting.or(Some((from, to)));
                    }
                    is_new
                },
            ) as u64;
            table.check()?;
            let goal = next_layer[known..].iter().find(|&&id| is_goal(&table.state(id)));
            if let Some(ends) = goal.map(|&id| (table.way(id).parent(), id)).or(meeting) {
                return Ok(Some(ends));
            }
            rest = &rest[size..];
        }
        std::mem::swap(layer, next_layer);
        next_layer.clear();
        Ok(None)
    }
}

impl<S: Clone, T: Table<State = S, Data = ()>> BreadthFirst<T> {
    fn one_end<X: Step<S>>(
        &mut self,
        starts: Vec<S>,
        successors: &mut impl Successors<S, Step = X>,
        mut is_goal: impl FnMut(&S) -> bool,
    ) -> Outcome<S, u32> {
        let mut layer = self.first_layer(starts, ())?;
        let mut goal = layer.iter().copied().find(|&id| is_goal(&self.table.state(id)));
        let mut steps = 0;
        while goal.is_none() && !layer.is_empty() && steps < self.limits.steps {
            let found = self.advance(&mut layer, 0, successors, (), |_| false, &mut is_goal)?;
            (goal, steps) = (found.map(|(_, goal)| goal), steps + 1);
        }
        Ok(goal.map(|goal| counted(self.table.path_to(goal))))
    }
}

impl<S: Clone, T: Table<State = S, Data = bool>> BreadthFirst<T> {
    /// The table marks the states that were reached from the goal.
    fn both_ends<X: Step<S>>(
        &mut self,
        starts: Vec<S>,
        successors: &mut impl Successors<S, Step = X>,
        goal: S,
        predecessors: &mut impl Successors<S, Step = X>,
    ) -> Outcome<S, u32> {
        let mut ahead = self.first_layer(starts, false)?;
        if self.table.find(&goal).is_some() {
            return Ok(Some(counted(vec![goal])));
        }
        let mut behind = self.first_layer(vec![goal], true)?;
        let (mut steps, mut is_backward) = (0, true);
        // Only whole layers make the first meeting a shortest path.
        while !ahead.is_empty() && !behind.is_empty() && steps < self.limits.steps {
            // The smaller side goes next. Equal sides take turns, so a dead end shows at once.
            let is_tie = behind.len() == ahead.len();
            is_backward = if is_tie { !is_backward } else { behind.len() < ahead.len() };
            let (meets, no_goal) = (|mark| mark != is_backward, |_: &S| false);
            let meeting = if is_backward {
                let met =
                    self.advance(&mut behind, ahead.len(), predecessors, true, meets, no_goal)?;
                met.map(|(after, before)| (before, after))
            } else {
                self.advance(&mut ahead, behind.len(), successors, false, meets, no_goal)?
            };
            if let Some((before, after)) = meeting {
                let mut states = self.table.path_to(before);
                states.extend(self.table.path_to(after).into_iter().rev());
                return Ok(Some(counted(states)));
            }
            steps += 1;
        }
        Ok(None)
    }
}

/// How many states to expand together, so that the cache misses of their successors overlap.
///
/// A short search takes one at a time, since the rest of the goal's batch is wasted.
#[inline]
fn batch_size(expanded: u64, limit: u64) -> usize {
    if expanded < 256 { 1 } else { (limit - expanded).clamp(1, 32) as usize }
}
