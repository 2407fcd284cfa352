//! The two forms of search that take their moves from a pruner.

use super::{Pruner, Run};
use crate::search::in_place::Moves;
use crate::search::successors::Successors;
use crate::search::{Budget, Hashed, InPlace, Search};

/// A pruner that follows a depth-first search, with the user's function for a move.
pub struct Pruned<'p, 'a, M, F> {
    pruner: &'p mut Pruner<'a, M>,
    /// The automaton's state at the end of the search's path, or `None` if that is a start.
    run: Option<Run>,
    function: F,
}

impl<'p, 'a, S, M: Copy, F: FnMut(&S, M) -> Option<S>> Search<S, Pruned<'p, 'a, M, F>> {
    /// A search from `start`, for a puzzle that has the moves of `pruner`, each at cost 1.
    ///
    /// `apply(state, move)` gives the next state, or `None` if the move is not legal there. Every verb
    /// works, and its report has the moves. [`ida`](Self::ida) skips the redundant sequences; the
    /// other verbs have a table of states that does the same job.
    ///
    /// ```
    /// use astar_core::{Pruner, Search};
    ///
    /// let turn = |&hour: &u32, by| Some((hour + by) % 24);
    /// let mut pruner = Pruner::from_samples([0], [5, 9], turn);
    /// let report = Search::pruned(3, &mut pruner, turn).ida(|_| 0, |&hour| hour == 2);
    /// assert_eq!(report.moves(), Ok(Some(vec![5, 9, 9])));
    /// ```
    ///
    /// # Constraints
    ///
    /// The pruner must describe the same puzzle as `apply`.
    pub fn pruned(start: S, pruner: &'p mut Pruner<'a, M>, apply: F) -> Self {
        Self::in_space(Hashed, [start], Pruned { pruner, run: None, function: apply })
    }
}

impl<'p, 'a, S, M: Copy, Make, Undo, F> InPlace<S, M, Make, Undo, Pruned<'p, 'a, M, F>>
where
    Make: FnMut(&mut S, M),
    F: FnMut(&S, M) -> bool,
{
    /// As [`new`](Self::new), for a puzzle that has the moves of `pruner`, each at cost 1.
    ///
    /// `is_legal(state, move)` says whether a move can be made. [`Pruner`] has an example.
    ///
    /// # Constraints
    ///
    /// The pruner must describe the same puzzle as `make` and `is_legal`.
    pub fn pruned<U>(
        state: S,
        pruner: &'p mut Pruner<'a, M>,
        make: Make,
        undo: Undo,
        is_legal: F,
    ) -> Self
    where
        Undo: FnMut(&mut S, M) -> U,
    {
        Self::with(state, make, undo, Pruned { pruner, run: None, function: is_legal })
    }
}

impl<M: Copy, F> Pruned<'_, '_, M, F> {
    /// Visits the moves that may follow the search's path, until `visit` says true.
    #[inline(always)]
    fn any_allowed(&mut self, mut visit: impl FnMut(&mut Self, M) -> bool) -> bool {
        self.pruner.expanded += 1;
        let here = self.run;
        let (start, end) = here.unwrap_or_else(|| self.pruner.begin_path());
        for edge in start..end {
            let (choice, next) = self.pruner.automaton.edges[edge as usize];
            self.run = Some(next);
            if visit(self, choice) {
                self.run = here;
                return true;
            }
        }
        self.run = here;
        false
    }
}

impl<S, M: Copy, F: FnMut(&S, M) -> Option<S>> Successors<S> for Pruned<'_, '_, M, F> {
    type Step = (S, u32, M);
    type Steps<'a>
        = std::vec::IntoIter<Self::Step>
    where
        Self: 'a;

    fn of(&mut self, state: &S) -> Self::Steps<'_> {
        let step = |&choice: &M| Some(((self.function)(state, choice)?, 1, choice));
        Vec::from_iter(self.pruner.moves.iter().filter_map(step)).into_iter()
    }

    #[inline(always)]
    fn depth_first(
        &mut self,
        state: &S,
        mut visit: impl FnMut(&mut Self, Self::Step) -> bool,
    ) -> bool {
        self.any_allowed(
            #[inline(always)]
            |pruned, choice| match (pruned.function)(state, choice) {
                Some(next) => visit(pruned, (next, 1, choice)),
                None => false,
            },
        )
    }
}

impl<S, M: Copy, F: FnMut(&S, M) -> bool> Moves<S, M, u32> for Pruned<'_, '_, M, F> {
    type List = ();

    fn list(&mut self, _: &S, _: Option<M>, _: &Budget<u32>) {}

    #[inline(always)]
    fn any(&mut self, (): (), visit: impl FnMut(&mut Self, M) -> bool) -> bool {
        self.any_allowed(visit)
    }

    #[inline(always)]
    fn is_legal(&mut self, state: &S, one: M) -> bool {
        (self.function)(state, one)
    }
}
