//! IDA* on one state, which moves change and undo. Tested against listing paths on random graphs.

use super::changing::{Changing, Choices};
use super::goals::{Every, First, Goal, Keeper, Least, Telling};
use super::ida::{Found, Ida, outcomes};
use super::successors::Pushed;
use super::watch::Watcher;
use super::{Budget, Event, Limits, Nobody, Path, Pieces, Report};
use crate::{Charge, Error, Shown};
use std::marker::PhantomData;

/// IDA* that copies no state: it makes a move, searches on, and undoes the move.
///
/// ```
/// use astar_core::InPlace;
///
/// // Sort a stack of pancakes. A flip undoes itself, so it is never worth making twice running.
/// let flip = |stack: &mut [u8; 5], count: usize| stack[..count].reverse();
/// let flips = |_: &_, last, _: &_| (2..=5).filter(move |&count| Some(count) != last);
/// let gaps = |stack: &[u8; 5]| stack.windows(2).filter(|two| two[0].abs_diff(two[1]) > 1).count() as u32;
/// let report = InPlace::new([3, 1, 5, 4, 2], flip, flip, flips).ida(gaps, |stack| stack.is_sorted());
/// assert_eq!(report.moves(), Ok(Some(vec![2, 4, 2, 5, 2])));
/// ```
///
/// # Constraints
///
/// Undoing a move must bring back the state as it was, or the answer is [`Error::WrongUndo`].
///
/// The moves may depend on more than the state, so no state is remembered and cycles are not noticed.
/// Where there may be no path, give a bound with [`within`](Self::within).
#[must_use]
pub struct InPlace<S, M, Make, Undo, F, W = Nobody> {
    /// The one start, or none under a negative bound.
    starts: Result<Vec<S>, Error>,
    make: Make,
    undo: Undo,
    moves: F,
    limits: Limits,
    watcher: W,
    kind_of_move: PhantomData<M>,
}

impl<S, M, K: Charge, Make: FnMut(&mut S, M) -> K, Undo, F> InPlace<S, M, Make, Undo, F> {
    /// A search from `state`.
    ///
    /// - `make(state, move)` makes a move. It returns the move's cost, or `()` for a cost of 1.
    /// - `undo(state, move)` takes it back. What it returns is ignored.
    /// - `moves(state, last, budget)` returns the moves to try, given the last move and the [`Budget`].
    pub fn new<U, I, Key>(state: S, make: Make, undo: Undo, moves: F) -> Self
    where
        Undo: FnMut(&mut S, M) -> U,
        I: IntoIterator<Item = M>,
        F: FnMut(&S, Option<M>, &Budget<K::Cost, Key>) -> I,
    {
        Self::with(state, make, undo, moves)
    }

    fn with(state: S, make: Make, undo: Undo, moves: F) -> Self {
        let (starts, limits) = (Ok(vec![state]), Limits::NONE);
        Self { starts, make, undo, moves, limits, watcher: Nobody, kind_of_move: PhantomData }
    }

    /// As [`Search::watch`](super::Search::watch).
    pub fn watch<W: FnMut(Event<S>)>(self, watcher: W) -> InPlace<S, M, Make, Undo, F, W> {
        let Self { starts, make, undo, moves, limits, kind_of_move, .. } = self;
        InPlace { starts, make, undo, moves, limits, watcher, kind_of_move }
    }
}

impl<S, M, K: Charge, Make: FnMut(&mut S, M) -> K, Undo, F>
    InPlace<S, M, Make, Undo, Pushed<F, M>>
{
    /// As [`new`](Self::new), where `moves` pushes them onto a list. [`Budget`] has an example.
    pub fn pushing<U, Key>(state: S, make: Make, undo: Undo, moves: F) -> Self
    where
        Undo: FnMut(&mut S, M) -> U,
        F: FnMut(&S, Option<M>, &Budget<K::Cost, Key>, &mut Vec<M>),
    {
        Self::with(state, make, undo, Pushed::new(moves))
    }
}

impl<S, M, K: Charge, Make: FnMut(&mut S, M) -> K, Undo, F, W> InPlace<S, M, Make, Undo, F, W> {
    pub(crate) fn into_pieces(self) -> Pieces<S, F, (Make, Undo), W> {
        (self.starts, self.moves, (self.make, self.undo), self.limits, self.watcher)
    }

    pub(crate) fn from_pieces(pieces: Pieces<S, F, (Make, Undo), W>) -> Self {
        let (starts, moves, (make, undo), limits, watcher) = pieces;
        Self { starts, make, undo, moves, limits, watcher, kind_of_move: PhantomData }
    }

    /// As [`Search::limit`](super::Search::limit).
    pub fn limit(mut self, expansions: u64) -> Self {
        self.limits.expansions = expansions;
        self
    }

    /// As [`Search::within`](super::Search::within).
    pub fn within(mut self, bound: K::Cost) -> Self {
        self.starts = self.limits.set_bound(bound, self.starts);
        self
    }
}

impl<S, M, K, U, Make, Undo, F, W> InPlace<S, M, Make, Undo, F, W>
where
    S: Clone + PartialEq + Shown,
    M: Copy + Shown,
    K: Charge,
    Make: FnMut(&mut S, M) -> K,
    Undo: FnMut(&mut S, M) -> U,
    W: Watcher<S>,
{
    /// The first of the cheapest sequences of moves, as [`Search::ida`](super::Search::ida).
    ///
    /// The report's states are copies, which are made once a goal is found.
    pub fn ida(
        self,
        heuristic: impl FnMut(&S) -> K::Cost,
        is_goal: impl FnMut(&S) -> bool,
    ) -> Report<S, K::Cost, Vec<M>>
    where
        F: Choices<S, M, K::Cost, ()>,
    {
        #[cfg(probed)]
        crate::probe::hooks::checked!(W, self.probe_ida(heuristic, is_goal, First).swap_remove(0));
        self.deepen(heuristic, is_goal, First).swap_remove(0)
    }

    /// Every cheapest sequence of moves that ends at its first goal, in the order of the moves. No
    /// state is remembered, so a goal comes once for each way to it.
    ///
    /// ```
    /// let (add, remove) = (|sum: &mut u32, n: u32| *sum += n, |sum: &mut u32, n| *sum -= n);
    /// let search = astar_core::InPlace::new(0, add, remove, |_, _, _| [1, 3]);
    /// let ways = search.ida_all(|_| 0, |&sum| sum == 7)?.into_iter().map(|goal| goal.moves);
    /// assert!(ways.eq([[1, 3, 3], [3, 1, 3], [3, 3, 1]]));
    /// # Ok::<(), astar_core::Error>(())
    /// ```
    #[allow(clippy::type_complexity)]
    pub fn ida_all(
        self,
        heuristic: impl FnMut(&S) -> K::Cost,
        is_goal: impl FnMut(&S) -> bool,
    ) -> Result<Vec<Goal<S, K::Cost, Vec<M>>>, Error>
    where
        F: Choices<S, M, K::Cost, ()>,
    {
        #[cfg(probed)]
        crate::probe::hooks::checked!(W, Goal::of_each(self.probe_ida(heuristic, is_goal, Every)));
        Goal::of_each(self.deepen(heuristic, is_goal, Every))
    }

    /// The goal of least `key` among those of [`ida_all`](Self::ida_all), and of equals the first.
    ///
    /// The moves can ask [`Budget::best`] for the least key so far, and leave out what cannot beat it.
    ///
    /// ```
    /// // Pay 10 with the fewest coins, and then with the least largest coin.
    /// let (pay, refund) = (|paid: &mut Vec<u32>, coin| paid.push(coin), |paid: &mut Vec<u32>, _| paid.pop());
    /// let search = astar_core::InPlace::new(vec![], pay, refund, |_, _, budget| {
    ///     let best = budget.best().unwrap_or(u32::MAX);
    ///     [9, 6, 4, 1].into_iter().filter(move |&coin| coin < best)
    /// });
    /// let largest = |paid: &Vec<u32>| *paid.iter().max().unwrap();
    /// let report = search.ida_best(|_| 0, |paid| paid.iter().sum::<u32>() == 10, largest);
    /// assert_eq!(report.moves(), Ok(Some(vec![6, 4])));
    /// ```
    pub fn ida_best<Key: Clone + Ord>(
        self,
        heuristic: impl FnMut(&S) -> K::Cost,
        is_goal: impl FnMut(&S) -> bool,
        key: impl FnMut(&S) -> Key,
    ) -> Report<S, K::Cost, Vec<M>>
    where
        F: Choices<S, M, K::Cost, Key>,
    {
        let keeper = Least { key, least: None };
        #[cfg(probed)]
        crate::probe::hooks::checked!(W, self.probe_ida(heuristic, is_goal, keeper).swap_remove(0));
        self.deepen(heuristic, is_goal, keeper).swap_remove(0)
    }

    /// A report for each goal that is kept, or one that says why there is none.
    pub(crate) fn deepen<Key>(
        self,
        heuristic: impl FnMut(&S) -> K::Cost,
        is_goal: impl FnMut(&S) -> bool,
        keeper: impl Keeper<S> + Telling<Key>,
    ) -> Vec<Report<S, K::Cost, Vec<M>>>
    where
        F: Choices<S, M, K::Cost, Key>,
    {
        let Self { starts, make, undo, moves: choices, limits, watcher, .. } = self;
        let start = starts.iter().flatten().next().cloned();
        let tree = Changing { start, make, undo, choices, keeper, kinds: PhantomData };
        let mut search = Ida::new(tree, heuristic, is_goal, limits, watcher);
        let goals = outcomes(starts.and_then(|starts| search.run(starts)));
        let replayed = goals.into_iter().map(|found| {
            let mut moves = Vec::new();
            let outcome = found.and_then(|found| {
                let Some(Found { goal, cost, marks }) = found else { return Ok(None) };
                let mut states = Vec::from_iter(search.tree.start.clone());
                for (step, &one) in marks.iter().enumerate() {
                    states.push(states[step].clone());
                    (search.tree.make)(&mut states[step + 1], one);
                }
                moves = marks;
                let is_same = states[moves.len()] == goal;
                if is_same { Ok(Some(Path { cost, states })) } else { Err(Error::WrongUndo) }
            });
            Report { outcome, stats: search.stats, moves }
        });
        replayed.collect()
    }
}
