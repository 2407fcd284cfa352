//! Which goals IDA* keeps from its last round: the first, all of them, or the best.

use super::{Path, Report};
use crate::Error;
use hashbrown::HashSet;
use std::hash::Hash;

/// One of the cheapest goals, and the way to it. [`Search::ida_all`](super::Search::ida_all) gives them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Goal<S, C = u32, M = ()> {
    /// The goal itself.
    pub state: S,
    /// What the way costs.
    pub cost: C,
    /// Every state on the way, both ends included.
    pub path: Vec<S>,
    /// The labels of its steps, if they have any.
    pub moves: M,
}

impl<S: Clone, C, M> Goal<S, C, M> {
    pub(crate) fn of_each(reports: Vec<Report<S, C, M>>) -> Result<Vec<Self>, Error> {
        let mut goals = Vec::new();
        for Report { outcome, moves, .. } in reports {
            let Some(Path { cost, states: path }) = outcome? else { continue };
            goals.push(Self { state: path[path.len() - 1].clone(), cost, path, moves });
        }
        Ok(goals)
    }
}

/// Answers for a [`Tree`](super::tree::Tree), which has items of the same names.
pub trait Keeper<S> {
    const STOPS: bool = false;

    fn place(&mut self, _goal: &S, kept: usize) -> Option<usize> {
        Some(kept)
    }
}

/// What a keeper tells the moves of an [`InPlace`](super::InPlace).
pub trait Telling<Key> {
    fn best(&self) -> Option<Key> {
        None
    }
}

pub struct First;

impl<S> Keeper<S> for First {
    const STOPS: bool = true;
}

impl<Key> Telling<Key> for First {}

/// Keeps every way to a goal.
pub struct Every;

impl<S> Keeper<S> for Every {}

impl Telling<()> for Every {}

/// Keeps the first way to each goal.
pub struct Distinct<S>(pub HashSet<S>);

impl<S: Clone + Eq + Hash> Keeper<S> for Distinct<S> {
    fn place(&mut self, goal: &S, kept: usize) -> Option<usize> {
        self.0.insert(goal.clone()).then_some(kept)
    }
}

/// Keeps the first goal of least key.
pub struct Least<F, Key> {
    pub key: F,
    pub least: Option<Key>,
}

impl<S, Key: Ord, F: FnMut(&S) -> Key> Keeper<S> for Least<F, Key> {
    fn place(&mut self, goal: &S, _: usize) -> Option<usize> {
        let key = (self.key)(goal);
        if self.least.as_ref().is_some_and(|least| *least <= key) {
            return None;
        }
        self.least = Some(key);
        Some(0)
    }
}

impl<F, Key: Clone> Telling<Key> for Least<F, Key> {
    fn best(&self) -> Option<Key> {
        self.least.clone()
    }
}
