//! What every search returns.

use crate::Error;

/// A way from the start to a goal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Path<S, C> {
    /// The sum of the steps' costs.
    pub cost: C,
    /// Every state on the way, both ends included.
    pub states: Vec<S>,
}

/// A path, `None` if there is provably no path, or the reason why neither is known.
pub type Outcome<S, C> = Result<Option<Path<S, C>>, Error>;

/// The work that a search did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stats {
    /// States whose successors were asked for.
    pub expanded: u64,
    /// Successors looked at. A* and IDA* do not count the step straight back.
    pub generated: u64,
    /// Expanded states that were later reached more cheaply.
    pub reopened: u64,
    /// The most entries that waited at once; for IDA*, the deepest path.
    pub peak_frontier: usize,
}

impl Stats {
    /// Counts one expansion, unless the limit forbids it.
    #[inline]
    pub(crate) fn expand(&mut self, frontier: usize, limit: u64) -> Result<(), Error> {
        if self.expanded >= limit {
            return Err(Error::LimitReached);
        }
        self.count(frontier, 0);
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
pub struct Report<S, C> {
    /// Found, exhausted or stopped.
    pub outcome: Outcome<S, C>,
    /// The work done, whatever the outcome.
    pub stats: Stats,
}

impl<S, C: Copy> Report<S, C> {
    pub(crate) fn of(search: impl FnOnce(&mut Stats) -> Outcome<S, C>) -> Self {
        let mut stats = Stats::default();
        Self { outcome: search(&mut stats), stats }
    }

    /// The cost of the path, or `Ok(None)` if there is no path.
    pub fn cost(&self) -> Result<Option<C>, Error> {
        Ok(self.outcome.as_ref().map_err(|&error| error)?.as_ref().map(|path| path.cost))
    }

    /// The states of the path, or `Ok(None)` if there is no path.
    pub fn path(self) -> Result<Option<Vec<S>>, Error> {
        Ok(self.outcome?.map(|path| path.states))
    }
}
