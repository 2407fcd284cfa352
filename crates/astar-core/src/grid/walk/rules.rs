//! What a walk's options set: which steps are allowed, what they cost, and what they are called.

use crate::{Cost, Time};
use std::marker::PhantomData;

pub trait Rule<S> {
    const ALLOWS_ALL: bool = false;

    #[cfg(any(probed, not(one_file)))]
    const IS_TIMED: bool = false;

    /// `time` is the cost of the way to `from`.
    fn allows(&self, from: S, to: S, time: impl Cost) -> bool;
}

#[diagnostic::on_unimplemented(message = "this call cannot come after `timed`")]
pub trait TimelessRule {}

pub struct AnyStep;

impl<S> Rule<S> for AnyStep {
    const ALLOWS_ALL: bool = true;

    fn allows(&self, _: S, _: S, _: impl Cost) -> bool {
        true
    }
}

impl TimelessRule for AnyStep {}

pub struct Allowing<F>(pub F);

impl<S, F: Fn(S, S) -> bool> Rule<S> for Allowing<F> {
    #[inline(always)]
    fn allows(&self, from: S, to: S, _: impl Cost) -> bool {
        self.0(from, to)
    }
}

impl<F> TimelessRule for Allowing<F> {}

pub struct InTime<F, C>(pub F, pub PhantomData<C>);

impl<S, C: Time, F: Fn(S, S, C) -> bool> Rule<S> for InTime<F, C> {
    #[cfg(any(probed, not(one_file)))]
    const IS_TIMED: bool = true;

    #[inline(always)]
    fn allows(&self, from: S, to: S, time: impl Cost) -> bool {
        self.0(from, to, C::from_cost(time))
    }
}

pub trait Costs<S> {
    type Cost: Time;

    /// The cost of every step, if they are all alike.
    const UNIT: Option<Self::Cost> = None;

    /// Whether two steps into one state may differ in cost.
    const ARE_BY_STEP: bool = false;

    fn cost(&self, from: S, to: S) -> Self::Cost;
}

pub struct Unit;

impl<S> Costs<S> for Unit {
    type Cost = u32;
    const UNIT: Option<u32> = Some(1);

    fn cost(&self, _: S, _: S) -> u32 {
        1
    }
}

/// Costs that a closure gives, for a step if `BY_STEP`, or else for the state that it enters.
pub struct Given<F, const BY_STEP: bool>(pub F);

impl<S, C: Time, F: Fn(S) -> C> Costs<S> for Given<F, false> {
    type Cost = C;

    #[inline(always)]
    fn cost(&self, _: S, to: S) -> C {
        self.0(to)
    }
}

impl<S, C: Time, F: Fn(S, S) -> C> Costs<S> for Given<F, true> {
    type Cost = C;
    const ARE_BY_STEP: bool = true;

    #[inline(always)]
    fn cost(&self, from: S, to: S) -> C {
        self.0(from, to)
    }
}

pub trait Labels {
    type Label;
    type Moves: Default + Extend<Self::Label>;

    const EXIST: bool = true;

    fn label(&self, number: usize) -> Self::Label;
}

impl Labels for () {
    type Label = ();
    type Moves = ();
    const EXIST: bool = false;

    fn label(&self, _: usize) {}
}

impl<L: Clone, const N: usize> Labels for [L; N] {
    type Label = L;
    type Moves = Vec<L>;

    fn label(&self, number: usize) -> L {
        self[number].clone()
    }
}
