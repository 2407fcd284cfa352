//! IDA* on one state, which moves change and undo. Tested against listing paths on random graphs.

use super::ida::{Found, Ida};
use super::successors::{List, Pushed};
use super::tree::Tree;
use super::watch::Watcher;
use super::{Budget, Event, Limits, Nobody, Path, Pieces, Report};
use crate::{Cost, Error, Shown};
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

/// What making a move returns: its cost, or `()` if every move costs 1.
#[diagnostic::on_unimplemented(
    message = "making a move must return its cost, or `()` for a cost of 1"
)]
pub trait Charge {
    type Cost: Cost;

    fn cost(self) -> Self::Cost;
}

impl Charge for () {
    type Cost = u32;

    fn cost(self) -> u32 {
        1
    }
}

impl<C: Cost> Charge for C {
    type Cost = C;

    fn cost(self) -> C {
        self
    }
}

impl<S, M, K: Charge, Make: FnMut(&mut S, M) -> K, Undo, F> InPlace<S, M, Make, Undo, F> {
    /// A search from `state`.
    ///
    /// - `make(state, move)` makes a move. It returns the move's cost, or `()` for a cost of 1.
    /// - `undo(state, move)` takes it back. What it returns is ignored.
    /// - `moves(state, last, budget)` returns the moves to try, given the last move and the [`Budget`].
    pub fn new<U, I>(state: S, make: Make, undo: Undo, moves: F) -> Self
    where
        Undo: FnMut(&mut S, M) -> U,
        I: IntoIterator<Item = M>,
        F: FnMut(&S, Option<M>, &Budget<K::Cost>) -> I,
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
    pub fn pushing<U>(state: S, make: Make, undo: Undo, moves: F) -> Self
    where
        Undo: FnMut(&mut S, M) -> U,
        F: FnMut(&S, Option<M>, &Budget<K::Cost>, &mut Vec<M>),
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

    /// The first of the cheapest sequences of moves, as [`Search::ida`](super::Search::ida).
    ///
    /// The report's states are copies, which are made once a goal is found.
    pub fn ida<U>(
        self,
        heuristic: impl FnMut(&S) -> K::Cost,
        is_goal: impl FnMut(&S) -> bool,
    ) -> Report<S, K::Cost, Vec<M>>
    where
        S: Clone + PartialEq + Shown,
        M: Copy + Shown,
        Undo: FnMut(&mut S, M) -> U,
        F: Choices<S, M, K::Cost>,
        W: Watcher<S>,
    {
        #[cfg(probed)]
        crate::probe::hooks::checked!(W, self.probe_ida(heuristic, is_goal));
        let Self { starts, make, undo, moves: choices, limits, watcher, kind_of_move } = self;
        let start = starts.iter().flatten().next().cloned();
        let tree = Changing { start, make, undo, choices, kind_of_move };
        let (mut search, mut moves) =
            (Ida::new(tree, heuristic, is_goal, limits, watcher), Vec::new());
        let outcome = starts.and_then(|mut states| {
            let Some(Found { goal, cost, marks }) = search.run(states.clone())? else {
                return Ok(None);
            };
            for (step, &one) in marks.iter().enumerate() {
                states.push(states[step].clone());
                (search.tree.make)(&mut states[step + 1], one);
            }
            moves = marks;
            if states[moves.len()] == goal {
                Ok(Some(Path { cost, states }))
            } else {
                Err(Error::WrongUndo)
            }
        });
        Report { outcome, stats: search.stats, moves }
    }
}

/// The user's function that lists moves, in either form.
pub trait Choices<S, M, C> {
    type List: Iterator<Item = M>;

    fn list(&mut self, state: &S, last: Option<M>, budget: &Budget<C>) -> Self::List;

    fn reuse(&mut self, _: Self::List) {}
}

impl<S, M, C, I: IntoIterator<Item = M>, F: FnMut(&S, Option<M>, &Budget<C>) -> I> Choices<S, M, C>
    for F
{
    type List = I::IntoIter;

    fn list(&mut self, state: &S, last: Option<M>, budget: &Budget<C>) -> I::IntoIter {
        self(state, last, budget).into_iter()
    }
}

impl<S, M, C, F: FnMut(&S, Option<M>, &Budget<C>, &mut Vec<M>)> Choices<S, M, C> for Pushed<F, M> {
    type List = List<M>;

    fn list(&mut self, state: &S, last: Option<M>, budget: &Budget<C>) -> List<M> {
        self.filled(|push, list| push(state, last, budget, list))
    }

    fn reuse(&mut self, list: List<M>) {
        self.take_back(list);
    }
}

/// A move is its own mark.
struct Changing<S, M, Make, Undo, F> {
    start: Option<S>,
    make: Make,
    undo: Undo,
    choices: F,
    kind_of_move: PhantomData<M>,
}

impl<S, M, K, U, Make, Undo, F> Tree for Changing<S, M, Make, Undo, F>
where
    S: Clone + PartialEq,
    M: Copy,
    K: Charge,
    Make: FnMut(&mut S, M) -> K,
    Undo: FnMut(&mut S, M) -> U,
    F: Choices<S, M, K::Cost>,
{
    type State = S;
    type Cost = K::Cost;
    type Move = M;
    type Moves = F::List;
    type Mark = M;

    fn moves(&mut self, state: &S, last: Option<&M>, budget: &Budget<K::Cost>) -> F::List {
        self.choices.list(state, last.copied(), budget)
    }

    fn make(&mut self, state: &mut S, one: M) -> Option<(K::Cost, M)> {
        Some(((self.make)(state, one).cost(), one))
    }

    fn after<'a>(state: &'a mut S, one: &'a mut M) -> (&'a mut S, &'a M) {
        (state, one)
    }

    /// A wrong undo at any depth leaves its trace, which shows once the search is back at the start.
    fn undo(&mut self, state: &mut S, one: M, steps: usize) -> Result<(), Error> {
        (self.undo)(state, one);
        if steps == 1 && self.start.as_ref() != Some(state) {
            Err(Error::WrongUndo)
        } else {
            Ok(())
        }
    }

    fn reuse(&mut self, moves: F::List) {
        self.choices.reuse(moves);
    }
}
