//! Searches over any state type, described by closures.

mod astar;
mod audit;
mod best_paths;
mod bfs;
mod bidirectional;
pub(crate) mod changing;
mod distances;
mod estimate;
mod first_path;
pub(crate) mod frontier;
pub(crate) mod goals;
pub(crate) mod ida;
pub(crate) mod in_place;
pub(crate) mod layers;
mod limits;
pub(crate) mod listing;
mod predecessors;
pub(crate) mod reached;
mod remembering;
mod report;
pub(crate) mod seen;
pub(crate) mod step;
pub(crate) mod successors;
mod tight;
pub(crate) mod timed;
pub(crate) mod tree;
mod watch;

pub use audit::{Audit, Inconsistency, Overestimate};
pub use best_paths::{BestPaths, BestSteps};
pub use distances::DistanceTable;
pub use first_path::FirstPath;
pub use goals::Goal;
pub use ida::MAX_IDA_DEPTH;
pub use in_place::InPlace;
pub use layers::Layers;
pub use limits::Budget;
pub use report::{Outcome, Path, Report, Stats};
pub use seen::{Hashed, Ranked};
pub use step::Step;
pub use watch::{Event, Fate, Nobody};

use crate::Error;
pub(crate) use limits::Limits;
use seen::Space;
use successors::{Pushed, Successors};
pub(crate) use watch::Watcher;

/// A problem: where it starts, and the [`Step`]s that lead on from a state.
///
/// Add any options, then call one verb. An option describes the problem. The search chooses its own
/// queue, and an option that has no meaning for a verb does not compile with it.
///
/// | Verb | Gives | `limit` | `within` | `ranked` | `first_path` | `watch` |
/// |---|---|---|---|---|---|---|
/// | [`bfs`](Self::bfs) | The fewest steps | ✓ | ✓ | ✓ | ✓ | ✓ |
/// | [`bidirectional`](Self::bidirectional) | The same, from both ends | ✓ | ✓ | ✓ | | ✓ |
/// | [`dijkstra`](Self::dijkstra), [`astar`](Self::astar) | The least cost | ✓ | ✓ | ✓ | ✓ | ✓ |
/// | [`ida`](Self::ida) | The same, in bounded memory | ✓ | ✓ | | ✓ | ✓ |
/// | [`ida_all`](Self::ida_all), [`ida_best`](Self::ida_best) | Each goal of that cost, or the best | ✓ | ✓ | | | ✓ |
/// | [`distances`](Self::distances) | The least cost to every state | ✓ | ✓ | ✓ | ✓ | ✓ |
/// | [`best_paths`](Self::best_paths) | The same, and how many paths have it | ✓ | ✓ | ✓ | | ✓ |
/// | [`layers`](Self::layers) | A BFS to step by hand | ✓ | ✓ | ✓ | | ✓ |
/// | [`audit`](Self::audit) | A verdict on a heuristic | ✓ | | | | |
///
/// ```
/// use astar_core::Search;
///
/// let steps = |&n: &usize| [((n + 7) % 100, 2), (n * 3 % 100, 1)];
/// assert_eq!(Search::new(1, steps).dijkstra(|&n| n == 24).cost(), Ok(Some(3)));
/// assert_eq!(Search::new(1, steps).within(2).dijkstra(|&n| n == 24).cost(), Ok(None));
/// ```
///
/// # Panics
///
/// If it meets 2³¹ states. Also if it asks a state for its successors again and gets others, as it
/// does from a function that keeps its own marks of where it has been.
#[must_use]
pub struct Search<S, F, T = Hashed, const BOUNDED: bool = false, W = Nobody> {
    /// An error here, from a start or an option, becomes the verb's answer.
    starts: Result<Vec<S>, Error>,
    successors: F,
    space: T,
    limits: Limits,
    watcher: W,
}

impl<S, F> Search<S, F> {
    /// A search from `start`, where `successors` returns the steps from a state.
    pub fn new<I>(start: S, successors: F) -> Self
    where
        F: FnMut(&S) -> I,
    {
        Self::in_space(Hashed, Ok(vec![start]), successors)
    }

    /// As [`new`](Self::new), where a path may begin at any of `starts`.
    ///
    /// ```
    /// let report = astar_core::Search::from_each([0, 8], |&n| [n + 1]).bfs(|&n| n == 10);
    /// assert_eq!(report.path(), Ok(Some(vec![8, 9, 10])));
    /// ```
    pub fn from_each<I>(starts: impl IntoIterator<Item = S>, successors: F) -> Self
    where
        F: FnMut(&S) -> I,
    {
        Self::in_space(Hashed, Ok(Vec::from_iter(starts)), successors)
    }
}

impl<S, X, F: FnMut(&S, &mut Vec<X>)> Search<S, Pushed<F, X>> {
    /// A search from `start`, where `successors` pushes the steps from a state onto a list.
    ///
    /// The list is used again and again, so a step allocates nothing.
    ///
    /// ```
    /// let coins = vec![3, 5];
    /// let search = astar_core::Search::pushing(19, |&owed, next| {
    ///     for &coin in &coins {
    ///         if coin <= owed {
    ///             next.push(owed - coin);
    ///         }
    ///     }
    /// });
    /// assert_eq!(search.bfs(|&owed| owed == 0).cost(), Ok(Some(5)));
    /// ```
    pub fn pushing(start: S, successors: F) -> Self {
        Self::pushing_from_each([start], successors)
    }

    /// As [`pushing`](Self::pushing), where a path may begin at any of `starts`.
    ///
    /// ```
    /// let search = astar_core::Search::pushing_from_each([0, 8], |&n, next| next.push(n + 1));
    /// assert_eq!(search.bfs(|&n| n == 10).cost(), Ok(Some(2)));
    /// ```
    pub fn pushing_from_each(starts: impl IntoIterator<Item = S>, successors: F) -> Self {
        Self::in_space(Hashed, Ok(Vec::from_iter(starts)), Pushed::new(successors))
    }
}

impl<S, F, T> Search<S, F, T> {
    /// In a space that may refuse a start.
    pub(crate) fn inside(space: T, starts: impl IntoIterator<Item = S>, successors: F) -> Self
    where
        S: Clone,
        T: Space<S>,
    {
        let starts = Vec::from_iter(starts);
        let checked = starts.iter().try_for_each(|start| space.check_end(start));
        Self::in_space(space, checked.and(Ok(starts)), successors)
    }

    pub(crate) fn in_space(space: T, starts: Result<Vec<S>, Error>, successors: F) -> Self {
        Self { starts, successors, space, limits: Limits::NONE, watcher: Nobody }
    }
}

impl<S, F, T, const BOUNDED: bool, W> Search<S, F, T, BOUNDED, W> {
    /// Gives up with [`LimitReached`](crate::Error::LimitReached) rather than expand more states.
    ///
    /// ```
    /// use astar_core::{Error, Search};
    ///
    /// let endless = Search::new(0_u64, |&n| [n + 2]).limit(1000).bfs(|&n| n == 1);
    /// assert_eq!(endless.cost(), Err(Error::LimitReached));
    /// ```
    pub fn limit(mut self, expansions: u64) -> Self {
        self.limits.expansions = expansions;
        self
    }
}

impl<S, X: Step<S>, F: Successors<S, Step = X>, T, W> Search<S, F, T, false, W> {
    /// Allows only paths that cost at most `bound`. If there is none, the answer is "no path".
    ///
    /// No path is within a negative bound. A float may pass the bound by a relative 1e-12, so three
    /// steps of 0.1 are within 0.3.
    ///
    /// ```
    /// let doubling = || astar_core::Search::new(1_u64, |&n| [n * 2]);
    /// assert_eq!(doubling().within(10).bfs(|&n| n == 1024).cost(), Ok(Some(10)));
    /// assert_eq!(doubling().within(9).bfs(|&n| n == 1024).cost(), Ok(None));
    /// ```
    pub fn within(self, bound: X::Cost) -> Search<S, F, T, true, W> {
        let Self { starts, successors, space, mut limits, watcher } = self;
        Search { starts: limits.set_bound(bound, starts), successors, space, limits, watcher }
    }
}

/// A search's starts, successors, space, limits and watcher.
pub(crate) type Pieces<S, F, T, W> = (Result<Vec<S>, Error>, F, T, Limits, W);

impl<S, F, T, const BOUNDED: bool, W> Search<S, F, T, BOUNDED, W> {
    pub(crate) fn into_pieces(self) -> Pieces<S, F, T, W> {
        (self.starts, self.successors, self.space, self.limits, self.watcher)
    }

    pub(crate) fn from_pieces(pieces: Pieces<S, F, T, W>) -> Self {
        let (starts, successors, space, limits, watcher) = pieces;
        Self { starts, successors, space, limits, watcher }
    }
}
