//! The options and the verbs of a walk that the plain loops serve.

use super::lattice::Lattice;
use super::moves::Spot;
use super::rules::{Costs, Labels, Rule, TimelessRule};
use super::{Trip, Walk};
use crate::search::successors::Pushed;
use crate::search::{Audit, BestPaths, Event, FirstPath, Goal, Nobody, Watcher};
use crate::{Additive, Error, Report, Search, Shown};
use hashbrown::HashSet;

type Plain<'a, S, const N: usize, R, K, L, const BOUNDED: bool, W = Nobody> =
    Search<S, &'a Walk<S, N, R, K, L>, Lattice<S>, BOUNDED, W>;

impl<'a, S, const N: usize, R, K, L, const BOUNDED: bool> Trip<'a, S, N, R, K, L, BOUNDED>
where
    S: Spot + Shown,
    R: Rule<S>,
    K: Costs<S>,
    L: Labels,
    L::Label: Shown,
{
    pub(super) fn plain(self) -> Plain<'a, S, N, R, K, L, BOUNDED> {
        Search::from_pieces((self.starts, self.walk, self.walk.ground.lattice, self.limits, Nobody))
    }

    /// As [`Search::limit`].
    pub fn limit(self, expansions: u64) -> Plain<'a, S, N, R, K, L, BOUNDED> {
        self.plain().limit(expansions)
    }

    /// As [`Search::watch`].
    pub fn watch<W: FnMut(Event<S>)>(self, watcher: W) -> Plain<'a, S, N, R, K, L, BOUNDED, W> {
        self.plain().watch(watcher)
    }

    /// As [`Search::first_path`], in the order of the moves. With no costs, `bfs` and `distances` give
    /// the first path without it.
    pub fn first_path(self) -> FirstPath<S, &'a Walk<S, N, R, K, L>, Lattice<S>, BOUNDED>
    where
        K::Cost: Additive,
    {
        self.plain().first_path()
    }

    /// As [`Search::astar`].
    pub fn astar(
        self,
        heuristic: impl FnMut(&S) -> K::Cost,
        is_goal: impl FnMut(&S) -> bool,
    ) -> Report<S, K::Cost, L::Moves> {
        self.plain().astar(heuristic, is_goal)
    }

    /// As [`Search::ida`].
    pub fn ida(
        self,
        heuristic: impl FnMut(&S) -> K::Cost,
        is_goal: impl FnMut(&S) -> bool,
    ) -> Report<S, K::Cost, L::Moves> {
        self.plain().ida(heuristic, is_goal)
    }

    /// As [`Search::ida_all`].
    #[allow(clippy::type_complexity)]
    pub fn ida_all(
        self,
        heuristic: impl FnMut(&S) -> K::Cost,
        is_goal: impl FnMut(&S) -> bool,
    ) -> Result<Vec<Goal<S, K::Cost, L::Moves>>, Error> {
        self.plain().ida_all(heuristic, is_goal)
    }

    /// As [`Search::ida_best`].
    pub fn ida_best<Key: Ord>(
        self,
        heuristic: impl FnMut(&S) -> K::Cost,
        is_goal: impl FnMut(&S) -> bool,
        key: impl FnMut(&S) -> Key,
    ) -> Report<S, K::Cost, L::Moves> {
        self.plain().ida_best(heuristic, is_goal, key)
    }

    /// As [`Search::best_paths`].
    #[allow(clippy::type_complexity)]
    pub fn best_paths(self) -> Result<BestPaths<S, K::Cost, L::Moves, Lattice<S>>, Error>
    where
        R: TimelessRule,
        K::Cost: Additive,
    {
        self.plain().best_paths()
    }

    /// As [`Search::bidirectional`]. A walk knows its predecessors.
    pub fn bidirectional(self, goal: S) -> Report<S, u32, L::Moves>
    where
        R: TimelessRule,
    {
        self.plain().bidirectional(goal)
    }
}

impl<S, const N: usize, R, K, L> Trip<'_, S, N, R, K, L>
where
    S: Spot + Shown,
    R: Rule<S> + TimelessRule,
    K: Costs<S>,
    L: Labels,
    L::Label: Shown,
{
    /// As [`Search::audit`].
    pub fn audit(
        self,
        heuristic: impl FnMut(&S) -> K::Cost,
        is_goal: impl FnMut(&S) -> bool,
    ) -> Result<Audit<S, K::Cost>, Error> {
        self.plain().audit(heuristic, is_goal)
    }
}

impl<S, const N: usize, R, K, L, const BOUNDED: bool, W> Plain<'_, S, N, R, K, L, BOUNDED, W>
where
    S: Spot + Shown,
    R: Rule<S> + TimelessRule,
    K: Costs<S>,
    L: Labels,
    L::Label: Shown,
    W: Watcher<S>,
{
    /// The same, for a search of a walk, which knows its predecessors.
    pub fn bidirectional(self, goal: S) -> Report<S, u32, L::Moves> {
        let pieces = self.into_pieces();
        let (starts, walk) = (pieces.0.iter().flatten().copied(), pieces.1);
        let on_walls: HashSet<S> = starts.filter(|&start| !walk.can_stand(start)).collect();
        let is_start = |state: &S| on_walls.contains(state);
        let push = |&to: &S, before: &mut Vec<_>| walk.push_predecessors(to, is_start, before);
        Self::from_pieces(pieces).both_ends(goal, Pushed::new(push))
    }
}
