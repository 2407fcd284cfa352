//! The tree of [`InPlace`](super::InPlace): one state, which the user's closures change and change back.

use super::Budget;
use super::goals::{Keeper, Telling};
use super::successors::{List, Pushed};
use super::tree::Tree;
use crate::{Charge, Error};
use std::marker::PhantomData;

/// The user's function that lists moves, in either form.
pub trait Choices<S, M, C, Key> {
    type List: Iterator<Item = M>;

    fn list(&mut self, state: &S, last: Option<M>, budget: &Budget<C, Key>) -> Self::List;

    fn reuse(&mut self, _: Self::List) {}
}

impl<S, M, C, Key, I: IntoIterator<Item = M>, F: FnMut(&S, Option<M>, &Budget<C, Key>) -> I>
    Choices<S, M, C, Key> for F
{
    type List = I::IntoIter;

    fn list(&mut self, state: &S, last: Option<M>, budget: &Budget<C, Key>) -> I::IntoIter {
        self(state, last, budget).into_iter()
    }
}

impl<S, M, C, Key, F: FnMut(&S, Option<M>, &Budget<C, Key>, &mut Vec<M>)> Choices<S, M, C, Key>
    for Pushed<F, M>
{
    type List = List<M>;

    fn list(&mut self, state: &S, last: Option<M>, budget: &Budget<C, Key>) -> List<M> {
        self.filled(|push, list| push(state, last, budget, list))
    }

    fn reuse(&mut self, list: List<M>) {
        self.take_back(list);
    }
}

/// A move is its own mark.
pub(super) struct Changing<S, M, Make, Undo, F, P, Key> {
    pub start: Option<S>,
    pub make: Make,
    pub undo: Undo,
    pub choices: F,
    pub keeper: P,
    pub kinds: PhantomData<(M, Key)>,
}

impl<S, M, K, U, Make, Undo, F, P, Key> Tree for Changing<S, M, Make, Undo, F, P, Key>
where
    S: Clone + PartialEq,
    M: Copy,
    K: Charge,
    Make: FnMut(&mut S, M) -> K,
    Undo: FnMut(&mut S, M) -> U,
    F: Choices<S, M, K::Cost, Key>,
    P: Keeper<S> + Telling<Key>,
{
    type State = S;
    type Cost = K::Cost;
    type Move = M;
    type Moves = F::List;
    type Mark = M;
    const STOPS: bool = P::STOPS;

    fn place(&mut self, goal: &S, kept: usize) -> Option<usize> {
        self.keeper.place(goal, kept)
    }

    fn moves(&mut self, state: &S, last: Option<&M>, budget: &Budget<K::Cost>) -> F::List {
        let Budget { spent, bound, .. } = *budget;
        let told = Budget { spent, bound, wanted: None.into(), best: self.keeper.best() };
        let moves = self.choices.list(state, last.copied(), &told);
        budget.wanted.set(told.wanted.get());
        moves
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
