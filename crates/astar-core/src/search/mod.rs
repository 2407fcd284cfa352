//! Searches over any state type, described by closures.

mod astar;
mod audit;
mod bfs;
mod dense;
mod dial;
mod frontier;
mod ida;
mod report;
mod table;
mod tree;
mod two_bit;

pub use audit::{Audit, Inconsistency, Overestimate};
pub use frontier::{Buckets, Frontier, Heap};
pub use ida::MAX_IDA_DEPTH;
pub use report::{Outcome, Path, Report, Stats};
pub use table::{Hashed, Ranked, Table};
pub use two_bit::TwoBitSearch;

/// A start and its successors, ready to be searched.
///
/// Set any options, then call one algorithm. For [`astar`](Self::astar),
/// [`dijkstra`](Self::dijkstra) and [`ida`](Self::ida), a successor is a `(state, cost)` pair. For
/// [`bfs`](Self::bfs) and [`bidirectional`](Self::bidirectional), it is a bare state.
///
/// ```
/// use astar_core::Search;
///
/// let steps = |&n: &usize| [((n + 7) % 100, 1_u32), (n * 3 % 100, 1)];
/// let plain = Search::new(1, steps).dijkstra(|&n| n == 42);
/// let tuned = Search::new(1, steps).ranked(100, |&n| n).buckets().dijkstra(|&n| n == 42);
/// assert_eq!(plain.cost(), tuned.cost());
/// ```
#[must_use]
pub struct Search<S, F, T = Hashed, Q = Heap> {
    start: S,
    successors: F,
    table: T,
    frontier: Q,
    options: Options,
}

#[derive(Clone, Copy)]
struct Options {
    limit: u64,
    reopen: bool,
    defer_duplicates: bool,
    check_cycles: bool,
}

impl<S, F> Search<S, F> {
    /// A search with a hashed table, a heap for its frontier and no limit.
    pub fn new<I>(start: S, successors: F) -> Self
    where
        F: FnMut(&S) -> I,
    {
        let options =
            Options { limit: u64::MAX, reopen: true, defer_duplicates: false, check_cycles: true };
        Self { start, successors, table: Hashed::new(), frontier: Heap::default(), options }
    }
}

impl<S, F, T, Q> Search<S, F, T, Q> {
    /// Gives up with [`LimitReached`](crate::Error::LimitReached) rather than expand more states.
    ///
    /// ```
    /// use astar_core::{Error, Search};
    ///
    /// let endless = Search::new(0_u64, |&n| [n + 2]).limit(1000).bfs(|&n| n == 1);
    /// assert_eq!(endless.cost(), Err(Error::LimitReached));
    /// ```
    pub fn limit(mut self, expansions: u64) -> Self {
        self.options.limit = expansions;
        self
    }

    /// Finds states by array index instead of by hash.
    ///
    /// `rank` must give each state its own number below `count`; a larger one panics. The table
    /// takes four bytes a rank.
    pub fn ranked<R: Fn(&S) -> usize>(self, count: usize, rank: R) -> Search<S, F, Ranked<R>, Q> {
        let Self { start, successors, frontier, options, .. } = self;
        Search { start, successors, table: Ranked::new(count, rank), frontier, options }
    }

    /// Keeps the frontier in [`Buckets`], which is faster when steps cost small integers.
    pub fn buckets(self) -> Search<S, F, T, Buckets> {
        let Self { start, successors, table, options, .. } = self;
        Search { start, successors, table, frontier: Buckets::default(), options }
    }

    /// Makes A* look a state up when it leaves the frontier, not when it enters.
    ///
    /// The cost found is the same. This saves time where few successors are duplicates, as in
    /// sliding puzzles. Elsewhere it wastes memory, because every successor is kept.
    pub fn defer_duplicates(mut self) -> Self {
        self.options.defer_duplicates = true;
        self
    }

    /// Makes A* expand each state at most once, which is optimal only for a consistent heuristic.
    pub fn assume_consistent(mut self) -> Self {
        self.options.reopen = false;
        self
    }

    /// Makes IDA* compare a state with its grandparent only, not with its whole path.
    ///
    /// A cost that is found is still optimal. But if there is no path, or a cycle costs nothing,
    /// the search may end only at a limit.
    pub fn without_cycle_check(mut self) -> Self {
        self.options.check_cycles = false;
        self
    }
}
