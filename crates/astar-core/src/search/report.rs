//! What every search returns.

use super::step::{Step, is_labelled};
use super::successors::{CHANGED, Successors, cheapest_step};
use crate::{Cost, Error};

/// A way from a start to a goal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Path<S, C> {
    /// The sum of the steps' costs.
    pub cost: C,
    /// Every state on the way, both ends included.
    pub states: Vec<S>,
}

/// A path, `None` if there is provably no path, or the reason why neither is known.
pub type Outcome<S, C> = Result<Option<Path<S, C>>, Error>;

/// The work that a search did. Every verb counts it in the same way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stats {
    /// States whose successors the search went through.
    pub expanded: u64,
    /// Successors that it took, duplicates and the step straight back included.
    pub generated: u64,
    /// Expanded states that were later reached more cheaply.
    pub reopened: u64,
    /// The most entries that waited at once; for IDA*, the deepest path.
    pub peak_frontier: usize,
}

impl Stats {
    /// Counts an expansion while `frontier` entries wait, unless there have been `limit` already.
    #[inline]
    pub(super) fn expand(&mut self, frontier: usize, limit: u64) -> Result<(), Error> {
        if self.expanded == limit {
            return Err(Error::LimitReached);
        }
        self.expanded += 1;
        self.peak_frontier = self.peak_frontier.max(frontier);
        Ok(())
    }

    /// Counts one expansion and its successors.
    #[inline]
    pub(crate) fn count(&mut self, frontier: usize, successors: usize) {
        self.expanded += 1;
        self.generated += successors as u64;
        self.peak_frontier = self.peak_frontier.max(frontier);
    }
}

/// How a search ended, and the work that it took.
///
/// ```
/// let report = astar_core::Search::new(1, |&n| [n + 1]).bfs(|&n| n == 3);
/// assert_eq!((report.cost(), report.stats.expanded), (Ok(Some(2)), 2));
/// assert_eq!(report.path(), Ok(Some(vec![1, 2, 3])));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct Report<S, C, M = ()> {
    /// Found, exhausted or stopped.
    pub outcome: Outcome<S, C>,
    /// The work done, whatever the outcome.
    pub stats: Stats,
    pub(crate) moves: M,
}

impl<S, C: Copy, M> Report<S, C, M> {
    /// Finds the labels along the path, if steps have any.
    pub(super) fn replayed<X: Step<S, Moves = M>>(
        outcome: Outcome<S, C>,
        stats: Stats,
        successors: &mut impl Successors<S, Step = X>,
    ) -> Self
    where
        S: Eq,
        M: Default + Extend<X::Label>,
    {
        let mut moves = M::default();
        if let (true, Ok(Some(path))) = (is_labelled::<S, X>(), &outcome) {
            let mut g = X::Cost::ZERO;
            for ends in path.states.windows(2) {
                let step = cheapest_step(successors, (&ends[0], g), &ends[1]).expect(CHANGED);
                g = g.plus(step.1).unwrap_or(g);
                moves.extend([step.2]);
            }
        }
        Self { outcome, stats, moves }
    }

    fn found(&self) -> Result<Option<&Path<S, C>>, Error> {
        self.outcome.as_ref().map(Option::as_ref).map_err(|&error| error)
    }

    /// The cost of the path, or `Ok(None)` if there is no path.
    pub fn cost(&self) -> Result<Option<C>, Error> {
        Ok(self.found()?.map(|path| path.cost))
    }

    /// The goal that was reached, or `Ok(None)` if there is no path.
    ///
    /// ```
    /// let report = astar_core::Search::new(1, |&n| [n * 3]).bfs(|&n| n > 50);
    /// assert_eq!(report.goal(), Ok(Some(&81)));
    /// ```
    pub fn goal(&self) -> Result<Option<&S>, Error> {
        Ok(self.found()?.and_then(|path| path.states.last()))
    }

    /// The states of the path, or `Ok(None)` if there is no path.
    pub fn path(self) -> Result<Option<Vec<S>>, Error> {
        Ok(self.outcome?.map(|path| path.states))
    }
}

impl<S, C: Copy, L: Clone> Report<S, C, Vec<L>> {
    /// The labels of the path's steps, or `Ok(None)` if there is no path.
    ///
    /// [`Step`] has an example. Steps without labels have no moves:
    ///
    /// ```compile_fail,E0599
    /// astar_core::Search::new(1, |&n| [(n + 1, 1)]).bfs(|&n| n == 3).moves();
    /// ```
    pub fn moves(&self) -> Result<Option<Vec<L>>, Error> {
        Ok(self.found()?.map(|_| self.moves.clone()))
    }
}
