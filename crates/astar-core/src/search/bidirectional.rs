//! Breadth-first search from both ends. Tested against Bellman-Ford on random graphs.

use super::bfs::Bfs;
use super::predecessors::{add_to_sample, check_path, check_sample};
use super::seen::{Id, Seen, Space, Way};
use super::successors::{Pushed, Successors};
use super::watch::{Event, Watcher};
use super::{Path, Report, Search, Step};
use crate::{Error, Shown};

/// One end's half of the search.
struct Side {
    is_from_goal: bool,
    depth: u32,
    layer: Vec<Id>,
    next_layer: Vec<Id>,
}

/// For each state, `seen` keeps whether it was reached from the goal.
impl<S: Clone, T: Seen<State = S, Data = bool>, W: Watcher<S>> Bfs<T, W> {
    /// Expands a layer of one side after another until the two meet, and returns the path.
    fn meet<X: Step<S>>(
        &mut self,
        starts: Vec<S>,
        goal: S,
        successors: &mut impl Successors<S, Step = X>,
        predecessors: &mut impl Successors<S, Step = X>,
        sample: &mut Vec<Id>,
    ) -> Result<Option<Vec<S>>, Error> {
        let mut ahead = self.side(starts, false)?;
        let mut behind = self.side(vec![goal.clone()], true)?;
        if behind.layer.is_empty() {
            // The goal was seen before, as a start.
            return Ok(Some(vec![goal]));
        }
        while ahead.depth + behind.depth < self.limits.steps {
            // The smaller side goes next, or else the shallower, so that a dead end shows at once.
            let (forward, backward) = (ahead.layer.len(), behind.layer.len());
            let meeting = if forward == 0 || backward == 0 {
                break;
            } else if (forward, ahead.depth) <= (backward, behind.depth) {
                add_to_sample(sample, &ahead.layer);
                self.advance(&mut ahead, successors, backward)?
            } else {
                self.advance(&mut behind, predecessors, forward)?.map(|(from, to)| (to, from))
            };
            if let Some((before, after)) = meeting {
                let mut states = self.seen.path_to(before);
                states.extend(self.seen.path_to(after).into_iter().rev());
                return Ok(Some(states));
            }
        }
        Ok(None)
    }

    /// Expands a whole layer, since only then is the first meeting a shortest path. If a step leads to
    /// a state of the other side, it stops and returns the two ends of that step.
    fn advance<X: Step<S>>(
        &mut self,
        Side { is_from_goal, depth, layer, next_layer }: &mut Side,
        steps: &mut impl Successors<S, Step = X>,
        waiting_opposite: usize,
    ) -> Result<Option<(Id, Id)>, Error> {
        self.watcher.see(|| Event::Turn { is_from_goal: *is_from_goal });
        let (mut waiting, mut meeting) = (&layer[..], None);
        while !waiting.is_empty() {
            let taken = self.take(&mut waiting, *depth, next_layer.len() + waiting_opposite)?;
            let relax = |[from, to]: [Id; 2], state: &S, way: &mut Way<bool>| {
                let fate = way.keep_first(Way::new(*is_from_goal, from));
                self.watcher.see(|| Event::offered(state, *depth + 1, 0, fate));
                if way.data != *is_from_goal && meeting.is_none() {
                    self.watcher.see(|| Event::Met { state: state.clone() });
                    meeting = Some((from, to));
                }
                fate
            };
            self.stats.generated += self.seen.expand((taken, *depth), steps, next_layer, relax)?;
            if meeting.is_some() {
                return self.check_costs((waiting, *depth), steps).and(Ok(meeting));
            }
        }
        std::mem::swap(layer, next_layer);
        next_layer.clear();
        *depth += 1;
        Ok(None)
    }

    fn side(&mut self, ends: Vec<S>, is_from_goal: bool) -> Result<Side, Error> {
        self.watcher.see(|| Event::Turn { is_from_goal });
        let layer = self.first_layer(ends, is_from_goal)?;
        Ok(Side { is_from_goal, depth: 0, layer, next_layer: Vec::with_capacity(16) })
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
    pub(crate) fn both_ends(
        self,
        goal: S,
        mut predecessors: impl Successors<S, Step = X>,
    ) -> Report<S, u32, X::Moves> {
        #[cfg(probed)]
        crate::probe::hooks::checked!(W, self.probe_both_ends(goal, predecessors));
        let Self { starts, mut successors, space, limits, watcher } = self;
        let starts = space.check_end(&goal).and(starts);
        let (mut search, mut sample) = (Bfs::new(space.seen(), limits, watcher), Vec::new());
        let path = starts.and_then(|starts| {
            search.meet(starts, goal, &mut successors, &mut predecessors, &mut sample)
        });
        let outcome = search.seen.check().and(path).and_then(|path| {
            check_sample(&sample, &search.seen, search.stats, &mut successors, &mut predecessors)?;
            path.iter().try_for_each(|states| check_path(states, &mut successors))?;
            Ok(path.map(|states| Path { cost: states.len() as u32 - 1, states }))
        });
        Report::replayed(outcome, search.stats, &mut successors)
    }
}

impl<S, X, I, F, T, const BOUNDED: bool, W> Search<S, F, T, BOUNDED, W>
where
    S: Clone + Eq + Shown,
    X: Step<S>,
    X::Label: Shown,
    I: IntoIterator<Item = X>,
    F: FnMut(&S) -> I,
    T: Space<S>,
    W: Watcher<S>,
{
    /// The fewest steps to `goal`, by [`bfs`](Self::bfs) from both ends until they meet.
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
    /// `a` must be a predecessor of `b` exactly when `b` is a successor of `a`. The search checks every
    /// step of its path, which is thus always a real one, and a sample of its other steps. A fault is
    /// [`Error::FalsePredecessor`] or [`Error::MissingPredecessor`]. If only a rare step is missing, the
    /// sample can pass over it, and the search can then miss the shortest path. The judge's second
    /// opinion looks further.
    ///
    /// # Complexity
    ///
    /// O(b^(d/2)) time and memory, for b successors a state and a path of d steps.
    ///
    /// Pohl, "Bi-directional Search" (1971).
    pub fn bidirectional<J: IntoIterator<Item = X>>(
        self,
        goal: S,
        predecessors: impl FnMut(&S) -> J,
    ) -> Report<S, u32, X::Moves> {
        self.both_ends(goal, predecessors)
    }
}

impl<S, X, F, T, const BOUNDED: bool, W> Search<S, Pushed<F, X>, T, BOUNDED, W>
where
    S: Clone + Eq + Shown,
    X: Step<S>,
    X::Label: Shown,
    F: FnMut(&S, &mut Vec<X>),
    T: Space<S>,
    W: Watcher<S>,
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
        self.both_ends(goal, Pushed::new(predecessors))
    }
}
