//! What the loop of IDA* asks of each of its forms.

use super::Budget;
use crate::{Cost, Error};

/// Moves that change a state and can be undone, and what is known of the states that they lead to.
pub(crate) trait Tree: Sized {
    type State: Clone;
    type Cost: Cost;
    type Move;
    type Moves: Iterator<Item = Self::Move>;
    /// What is kept of a move while it is made.
    type Mark: Clone;
    /// Whether the first goal ends the search.
    const STOPS: bool = true;

    /// Whether to keep this goal, and if so, how many of the `kept` ones stay before it.
    fn place(&mut self, _goal: &Self::State, kept: usize) -> Option<usize> {
        Some(kept)
    }

    fn moves(
        &mut self,
        state: &Self::State,
        last: Option<&Self::Mark>,
        budget: &Budget<Self::Cost>,
    ) -> Self::Moves;

    /// Makes the move and returns its cost, unless it cannot be made.
    fn make(
        &mut self,
        state: &mut Self::State,
        one: Self::Move,
    ) -> Option<(Self::Cost, Self::Mark)>;

    /// The state after a move, and what the trail shows of that move.
    fn after<'a>(
        state: &'a mut Self::State,
        mark: &'a mut Self::Mark,
    ) -> (&'a mut Self::State, &'a Self::Mark);

    /// Undoes the last move of a path of so many `steps`.
    fn undo(&mut self, _: &mut Self::State, _: Self::Mark, _steps: usize) -> Result<(), Error> {
        Ok(())
    }

    /// Takes back a list of moves that has been gone through.
    fn reuse(&mut self, _moves: Self::Moves) {}

    fn begin_round(&mut self, _bound: Self::Cost) {}

    /// Whether `state` is seen to be on the trail that leads to it.
    fn closes_a_cycle(&self, _state: &Self::State, _trail: &Trail<Self>) -> bool {
        false
    }

    /// Whether a way to `state` is known that costs less than `g`.
    fn is_detour(&self, _state: &Self::State, _g: Self::Cost) -> bool {
        false
    }

    /// Whether it is a detour, or this round has entered the state at the same cost.
    fn is_repeat(&mut self, _: &Self::State, _g: Self::Cost, _f: Self::Cost) -> bool {
        false
    }
}

/// The current path, as a list that lives on the call stack.
pub(crate) struct Trail<'a, T: Tree> {
    /// The last move, and whether it left the cost as it was.
    pub last: &'a T::Mark,
    pub is_free: bool,
    pub before: Option<&'a Trail<'a, T>>,
    pub steps: usize,
}

impl<T: Tree> Trail<'_, T> {
    /// The marks of its moves, last first.
    pub fn marks(&self) -> impl Iterator<Item = &T::Mark> {
        std::iter::successors(Some(self), |trail| trail.before).map(|trail| trail.last)
    }
}
