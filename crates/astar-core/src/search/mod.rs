//! Searches over any state type, described by closures.

mod astar;
mod audit;
mod bfs;
mod distances;
mod estimate;
mod first_path;
mod ida;
mod in_place;
mod pruner;
pub(crate) mod queue;
mod report;
mod rounds;
mod step;
pub(crate) mod successors;
pub(crate) mod table;
mod two_bit;

pub use audit::{Audit, Inconsistency, Overestimate};
pub use distances::DistanceTable;
pub use first_path::FirstPath;
pub use in_place::{Budget, InPlace};
pub use pruner::{Piece, Pruner};
pub use report::{Outcome, Path, Report, Stats};
pub use rounds::MAX_IDA_DEPTH;
pub use step::Step;
pub use table::{Hashed, Ranked};
pub use two_bit::TwoBitSearch;

use crate::Cost;
use successors::{Pushed, Successors};

/// A problem: where it starts, and the [`Step`]s that lead on from a state.
///
/// Add any options, then call one verb. An option describes the problem. The search chooses its own
/// queue, and an option that has no meaning for a verb does not compile with it.
///
/// | Verb | Gives | `limit` | `within` | `ranked` | `first_path` | `reversible_ranked` |
/// |---|---|---|---|---|---|---|
/// | [`bfs`](Self::bfs) | The fewest steps | ✓ | ✓ | ✓ | ✓ | ✓ |
/// | [`bidirectional`](Self::bidirectional) | The same, from both ends | ✓ | ✓ | ✓ | | ✓ |
/// | [`dijkstra`](Self::dijkstra), [`astar`](Self::astar) | The least cost | ✓ | ✓ | ✓ | ✓ | |
/// | [`ida`](Self::ida) | The same, in little memory | ✓ | ✓ | | ✓ | |
/// | [`distances`](Self::distances) | The least cost to every state | ✓ | ✓ | ✓ | ✓ | |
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
/// # Constraints
///
/// A state must give the same successors each time that it is asked. A search holds fewer than
/// 2³¹ states.
#[must_use]
pub struct Search<S, F, T = Hashed, const BOUNDED: bool = false> {
    starts: Vec<S>,
    successors: F,
    space: T,
    limits: Limits,
}

#[derive(Clone, Copy)]
struct Limits {
    expansions: u64,
    /// The most that a path may cost, as a [`Cost::key`].
    cost: u64,
    /// The same bound, for the verbs that count steps.
    steps: u32,
}

impl Limits {
    const NONE: Self = Self { expansions: u64::MAX, cost: u64::MAX, steps: u32::MAX };
}

impl<S, F> Search<S, F> {
    /// A search from `start`, where `successors` returns the steps from a state.
    pub fn new<I>(start: S, successors: F) -> Self
    where
        F: FnMut(&S) -> I,
    {
        Self::in_space(Hashed, [start], successors)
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
        Self::in_space(Hashed, starts, successors)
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
        Self::in_space(Hashed, starts, Pushed::new(successors))
    }
}

impl<S, F, T, const BOUNDED: bool> Search<S, F, T, BOUNDED> {
    pub(crate) fn in_space(space: T, starts: impl IntoIterator<Item = S>, successors: F) -> Self {
        Self { starts: starts.into_iter().collect(), successors, space, limits: Limits::NONE }
    }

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

impl<S, X: Step<S>, F: Successors<S, Step = X>, T> Search<S, F, T> {
    /// Allows only paths that cost at most `bound`. If there is none, the answer is "no path".
    ///
    /// [`bfs`](Self::bfs) and [`bidirectional`](Self::bidirectional) count steps, so for them it
    /// bounds the steps. No path is within a negative bound.
    ///
    /// ```
    /// let doubling = || astar_core::Search::new(1_u64, |&n| [n * 2]);
    /// assert_eq!(doubling().within(10).bfs(|&n| n == 1024).cost(), Ok(Some(10)));
    /// assert_eq!(doubling().within(9).bfs(|&n| n == 1024).cost(), Ok(None));
    /// ```
    pub fn within(self, bound: X::Cost) -> Search<S, F, T, true> {
        let Self { mut starts, successors, space, limits } = self;
        if !bound.is_valid() {
            starts.clear();
        }
        let limits = Limits { cost: bound.key(), steps: bound.as_f64() as u32, ..limits };
        Search { starts, successors, space, limits }
    }
}
