//! The two ways to give successors: by returning them, and by pushing them.

use super::Step;
use crate::Cost;
use std::collections::VecDeque;
use std::vec::Drain;

pub(super) const CHANGED: &str = "a state gave other successors when it was asked again";

/// The user's successor function, in either form.
pub trait Successors<S> {
    type Step;

    type Steps<'a>: Iterator<Item = Self::Step>
    where
        Self: 'a;

    type Lent: Iterator<Item = Self::Step>;

    /// Whether the successors depend on the cost so far.
    #[cfg(any(probed, not(one_file)))]
    const IS_TIMED: bool = false;

    /// The successors of `state`, which was reached at the cost `g`, in order. They do not borrow it,
    /// so its table may change meanwhile.
    fn of(&mut self, state: &S, g: impl Cost) -> Self::Steps<'_>;

    /// The same in a list that does not borrow the function, since IDA* holds one for each level.
    fn lend(&mut self, state: &S, g: impl Cost) -> Self::Lent;

    /// Takes back a list that was lent.
    fn reuse(&mut self, _: Self::Lent) {}
}

impl<S, I: IntoIterator, F: FnMut(&S) -> I> Successors<S> for F {
    type Step = I::Item;
    type Steps<'a>
        = I::IntoIter
    where
        Self: 'a;
    type Lent = I::IntoIter;

    #[inline(always)]
    fn of(&mut self, state: &S, _: impl Cost) -> I::IntoIter {
        self(state).into_iter()
    }

    #[inline(always)]
    fn lend(&mut self, state: &S, _: impl Cost) -> I::IntoIter {
        self(state).into_iter()
    }
}

/// Successors that are the same whenever a state is reached.
#[diagnostic::on_unimplemented(
    message = "this verb cannot follow successors that depend on the time",
    note = "put the time in the state, and leave out `timed`"
)]
pub trait Timeless<S> {}

impl<S, I, F: FnMut(&S) -> I> Timeless<S> for F {}

impl<S, F, X> Timeless<S> for Pushed<F, X> {}

/// A function that pushes onto a list, and the lists that it has used before.
pub struct Pushed<F, X> {
    push: F,
    list: Vec<X>,
    spare: Vec<Vec<X>>,
}

impl<F, X> Pushed<F, X> {
    pub(crate) fn new(push: F) -> Self {
        Self { push, list: Vec::new(), spare: Vec::new() }
    }

    /// Has `fill` call the function on the one list that is not lent.
    #[inline(always)]
    pub(super) fn drained(&mut self, fill: impl FnOnce(&mut F, &mut Vec<X>)) -> Drain<'_, X> {
        fill(&mut self.push, &mut self.list);
        self.list.drain(..)
    }

    /// Has `fill` call the function on an empty list.
    pub(super) fn filled(&mut self, fill: impl FnOnce(&mut F, &mut Vec<X>)) -> List<X> {
        let mut list = self.spare.pop().unwrap_or_default();
        fill(&mut self.push, &mut list);
        List(list.into())
    }

    pub(super) fn take_back(&mut self, mut list: List<X>) {
        list.0.clear();
        self.spare.push(list.0.into());
    }
}

/// What was pushed. Unlike a `Vec`'s own iterator, it can be used again.
pub struct List<X>(VecDeque<X>);

impl<X> Iterator for List<X> {
    type Item = X;

    fn next(&mut self) -> Option<X> {
        self.0.pop_front()
    }
}

impl<S, X, F: FnMut(&S, &mut Vec<X>)> Successors<S> for Pushed<F, X> {
    type Step = X;
    type Steps<'a>
        = Drain<'a, X>
    where
        Self: 'a;
    type Lent = List<X>;

    #[inline(always)]
    fn of(&mut self, state: &S, _: impl Cost) -> Drain<'_, X> {
        self.drained(|push, list| push(state, list))
    }

    fn lend(&mut self, state: &S, _: impl Cost) -> List<X> {
        self.filled(|push, list| push(state, list))
    }

    fn reuse(&mut self, list: List<X>) {
        self.take_back(list);
    }
}

/// The first of the cheapest steps from `from` to `to`, in its longest shape.
///
/// No search stores steps. They are found afterwards, by asking for the successors again.
pub(crate) fn cheapest_step<S: Eq, X: Step<S>>(
    successors: &mut impl Successors<S, Step = X>,
    (from, g): (&S, impl Cost),
    to: &S,
) -> Option<(S, X::Cost, X::Label)> {
    let steps = successors.of(from, g).map(X::into_parts).filter(|step| step.0 == *to);
    steps.min_by_key(|step| step.1.order())
}

/// For the verbs that ask each state several times, and would take fewer successors for a dead end.
pub(super) fn assert_repeatable<S>(successors: &mut impl Successors<S>, starts: &[S]) {
    if let Some(start) = starts.first() {
        let count = successors.of(start, 0).count();
        assert!(successors.of(start, 0).count() == count, "{CHANGED}");
    }
}
