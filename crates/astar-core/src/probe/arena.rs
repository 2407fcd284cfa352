//! Spaces that can serve one search after another.

use super::Placing;
use crate::graph::Vertices;
use crate::grid::walk::lattice::Lattice;
use crate::grid::walk::moves::Spot;
use crate::grid::{Cells, OnGrid};
use crate::search::goals::Keeper;
use crate::search::reached::KeepsSeen;
use crate::search::seen::Space;
use crate::search::successors::Successors;
use crate::search::{Hashed, Ranked, Step, Watcher};
use crate::{Report, Search, Shown};
use std::hash::Hash;

/// What a verb returns, for steps of the shape `X`.
pub type Reported<S, X> = Report<S, <X as Step<S>>::Cost, <X as Step<S>>::Moves>;

pub trait Arena<S: Clone>: Space<S> + KeepsSeen + Copy {
    const HAS_IDA: bool = true;

    fn placing(self) -> Option<Placing<S>> {
        None
    }

    /// Only the space knows that its states can be hashed.
    fn ida<X: Step<S, Label: Shown>>(
        search: Search<S, impl Successors<S, Step = X>, Self, true, impl Watcher<S>>,
        heuristic: impl FnMut(&S) -> X::Cost,
        is_goal: impl FnMut(&S) -> bool,
        keeper: impl Keeper<S>,
    ) -> Vec<Reported<S, X>>
    where
        S: Shown;
}

macro_rules! ida {
    ($state:ty, |$search:pat_param, $heuristic:pat_param, $is_goal:pat_param, $keeper:pat_param| $body:expr) => {
        fn ida<X: Step<$state, Label: Shown>>(
            $search: Search<
                $state,
                impl Successors<$state, Step = X>,
                Self,
                true,
                impl Watcher<$state>,
            >,
            $heuristic: impl FnMut(&$state) -> X::Cost,
            $is_goal: impl FnMut(&$state) -> bool,
            $keeper: impl Keeper<$state>,
        ) -> Vec<Reported<$state, X>>
        where
            $state: Shown,
        {
            $body
        }
    };
}

impl<S: Clone + Eq + Hash> Arena<S> for Hashed {
    ida!(S, |search, heuristic, is_goal, keeper| search.deepen(heuristic, is_goal, keeper));
}

impl<S: OnGrid> Arena<S> for Cells {
    fn placing(self) -> Option<Placing<S>> {
        Some(Placing::on((self.height as i32, self.width as i32)))
    }

    ida!(S, |search, heuristic, is_goal, keeper| search.deepen(heuristic, is_goal, keeper));
}

impl<S: Spot> Arena<S> for Lattice<S> {
    fn placing(self) -> Option<Placing<S>> {
        Some(Placing::of_walk(self))
    }

    ida!(S, |search, heuristic, is_goal, keeper| search.deepen(heuristic, is_goal, keeper));
}

impl Arena<u32> for Vertices {
    ida!(u32, |search, heuristic, is_goal, keeper| search.deepen(heuristic, is_goal, keeper));
}

impl<S: Clone + Eq, R: Fn(&S) -> usize + Copy> Arena<S> for Ranked<R> {
    const HAS_IDA: bool = false;

    ida!(S, |_, _, _, _| unreachable!("IDA* takes no rank"));
}
