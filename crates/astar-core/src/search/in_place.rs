//! IDA* on one state, which moves change and undo. Tested against listing paths on random graphs.

use super::rounds::Rounds;
use super::successors::Pushed;
use super::{Limits, Path, Report};
use crate::Cost;
use std::cell::Cell;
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
/// Undoing a move must bring back the state as it was. No earlier states are kept, so cycles are not
/// noticed: where there may be no path, give a bound with [`within`](Self::within).
#[must_use]
pub struct InPlace<S, M, Make, Undo, F> {
    state: S,
    make: Make,
    undo: Undo,
    moves: F,
    limits: Limits,
    /// False under a negative bound.
    may_start: bool,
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

/// What the rest of the path may cost in this round of IDA*.
///
/// It remembers what it was asked, so that the next round lets in the moves that were left out.
///
/// ```
/// // The fewest squares that add up to 43, largest first. With `left` terms to go, a term that is
/// // under a `left`-th of what is owed is too small.
/// let (take, give) = (|owed: &mut u32, n: u32| *owed -= n * n, |owed: &mut u32, n| *owed += n * n);
/// let search = astar_core::InPlace::pushing(43, take, give, |&owed, last, budget, next| {
///     let roots = (1..=last.unwrap_or(owed)).filter(|n| n * n <= owed);
///     next.extend(roots.filter(|n| n * n * budget.left() >= owed));
/// });
/// assert_eq!(search.ida(|_| 0, |&owed| owed == 0).moves(), Ok(Some(vec![5, 3, 3])));
/// ```
pub struct Budget<C> {
    spent: C,
    bound: u64,
    /// The least bound under which an answer would have been different.
    wanted: Cell<Option<u64>>,
}

impl<C: Cost> Budget<C> {
    /// Whether the rest of the path may cost this much.
    #[inline]
    pub fn allows(&self, cost: C) -> bool {
        let Some(total) = self.spent.plus(cost).map(C::key) else { return false };
        if total > self.bound {
            self.want(total);
        }
        total <= self.bound
    }

    /// The most that the rest of the path may cost, for whole costs.
    ///
    /// Any larger budget might give other moves, so the next round's bound is only one higher.
    #[inline]
    pub fn left(&self) -> C
    where
        C: TryFrom<u64>,
    {
        if self.bound < C::MAX.key() {
            self.want(self.bound + 1);
        }
        C::try_from(self.bound - self.spent.key()).unwrap_or(C::MAX)
    }

    #[inline]
    fn want(&self, bound: u64) {
        self.wanted.set(Some(self.wanted.get().map_or(bound, |least| least.min(bound))));
    }
}

/// The user's function that lists moves, in either form.
pub trait Moves<S, M, C> {
    type List;

    fn list(&mut self, state: &S, last: Option<M>, budget: &Budget<C>) -> Self::List;

    /// Visits the listed moves in order until `visit` says true.
    fn any(&mut self, list: Self::List, visit: impl FnMut(&mut Self, M) -> bool) -> bool;

    /// Whether a listed move can be made. Only a pruner lists moves without seeing the state.
    #[inline(always)]
    fn is_legal(&mut self, _state: &S, _one: M) -> bool {
        true
    }
}

impl<S, M, C, I, F> Moves<S, M, C> for F
where
    I: IntoIterator<Item = M>,
    F: FnMut(&S, Option<M>, &Budget<C>) -> I,
{
    type List = I;

    #[inline(always)]
    fn list(&mut self, state: &S, last: Option<M>, budget: &Budget<C>) -> I {
        self(state, last, budget)
    }

    #[inline(always)]
    fn any(&mut self, list: I, mut visit: impl FnMut(&mut Self, M) -> bool) -> bool {
        for one in list {
            if visit(self, one) {
                return true;
            }
        }
        false
    }
}

impl<S, M, C, F: FnMut(&S, Option<M>, &Budget<C>, &mut Vec<M>)> Moves<S, M, C> for Pushed<F, M> {
    type List = Vec<M>;

    #[inline(always)]
    fn list(&mut self, state: &S, last: Option<M>, budget: &Budget<C>) -> Vec<M> {
        let mut list = self.lists.pop().unwrap_or_default();
        (self.push)(state, last, budget, &mut list);
        list
    }

    #[inline(always)]
    fn any(&mut self, mut list: Vec<M>, mut visit: impl FnMut(&mut Self, M) -> bool) -> bool {
        let found = list.drain(..).any(|one| visit(self, one));
        self.lists.push(list);
        found
    }
}

impl<S, M, K, Make, Undo, F> InPlace<S, M, Make, Undo, F>
where
    K: Charge,
    Make: FnMut(&mut S, M) -> K,
{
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

    pub(super) fn with(state: S, make: Make, undo: Undo, moves: F) -> Self {
        Self {
            state,
            make,
            undo,
            moves,
            limits: Limits::NONE,
            may_start: true,
            kind_of_move: PhantomData,
        }
    }

    /// As [`Search::limit`](super::Search::limit).
    pub fn limit(mut self, expansions: u64) -> Self {
        self.limits.expansions = expansions;
        self
    }

    /// As [`Search::within`](super::Search::within).
    pub fn within(mut self, bound: K::Cost) -> Self {
        (self.limits.cost, self.may_start) = (bound.key(), bound.is_valid());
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
        S: Clone,
        M: Copy,
        Undo: FnMut(&mut S, M) -> U,
        F: Moves<S, M, K::Cost>,
    {
        let Self { mut state, make, undo, mut moves, limits, may_start, .. } = self;
        let (rounds, zero) = (Rounds::new(limits), K::Cost::ZERO);
        let mut ida = Ida { make, undo, heuristic, is_goal, rounds, cost: zero, trail: Vec::new() };
        let ended = loop {
            let stopped = may_start
                && ida.rounds.admit(zero, zero, (ida.heuristic)(&state)).is_some()
                && ida.descend(&mut state, &mut moves, None, zero, 0);
            if let Some(ended) = ida.rounds.finish::<K::Cost>(stopped) {
                break ended;
            }
        };
        ida.trail.reverse();
        let path = || {
            let mut states = vec![state.clone()];
            for &one in &ida.trail {
                (ida.make)(&mut state, one);
                states.push(state.clone());
            }
            Path { cost: ida.cost, states }
        };
        let outcome = ended.map(|found| found.then(path));
        Report { outcome, stats: ida.rounds.stats, moves: ida.trail }
    }
}

impl<S, M, K, Make, Undo, F> InPlace<S, M, Make, Undo, Pushed<F, M>>
where
    K: Charge,
    Make: FnMut(&mut S, M) -> K,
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

struct Ida<M, C, Make, Undo, H, G> {
    make: Make,
    undo: Undo,
    heuristic: H,
    is_goal: G,
    rounds: Rounds,
    /// The goal's cost, and the moves to it, last first. They are noted as the search unwinds.
    cost: C,
    trail: Vec<M>,
}

impl<M: Copy, C: Cost, Make, Undo, H, G> Ida<M, C, Make, Undo, H, G> {
    /// Searches from `state`, and says whether to stop, for a goal or for an error.
    fn descend<S, K: Charge<Cost = C>, U>(
        &mut self,
        state: &mut S,
        moves: &mut impl Moves<S, M, C>,
        last: Option<M>,
        g: C,
        depth: usize,
    ) -> bool
    where
        Make: FnMut(&mut S, M) -> K,
        Undo: FnMut(&mut S, M) -> U,
        H: FnMut(&S) -> C,
        G: FnMut(&S) -> bool,
    {
        if (self.is_goal)(state) {
            self.cost = g;
            return true;
        }
        if !self.rounds.may_expand(depth) {
            return true;
        }
        let budget = Budget { spent: g, bound: self.rounds.bound, wanted: Cell::new(None) };
        let list = moves.list(state, last, &budget);
        if let Some(bound) = budget.wanted.get() {
            self.rounds.cut(bound);
        }
        moves.any(
            list,
            #[inline(always)]
            |moves, one| {
                if !moves.is_legal(state, one) {
                    return false;
                }
                self.rounds.stats.generated += 1;
                let step = (self.make)(state, one).cost();
                let admitted = self.rounds.admit(g, step, (self.heuristic)(state));
                let stop =
                    admitted.is_some_and(|g| self.descend(state, moves, Some(one), g, depth + 1));
                (self.undo)(state, one);
                if stop {
                    self.trail.push(one);
                }
                stop
            },
        )
    }
}
