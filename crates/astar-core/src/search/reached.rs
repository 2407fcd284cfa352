//! What a distance table reads, whichever loop has filled it.

use super::estimate::NoEstimate;
use super::seen::{Hashed, Id, Ranked, Seen, Space};
use crate::Cost;

/// The states that a search has reached, each with its cost and the state before it.
pub trait Reached<S, C> {
    /// The ids, in rising order.
    fn all(&self) -> Vec<Id>;

    fn id_of(&self, state: &S) -> Option<Id>;

    fn state_of(&self, id: Id) -> S;

    fn cost_of(&self, id: Id) -> C;

    /// `None` for a start.
    fn before(&self, id: Id) -> Option<Id>;

    /// The ids from `id` back to a start.
    fn ids_back_from(&self, id: Id) -> impl Iterator<Item = Id> {
        std::iter::successors(Some(id), |&id| self.before(id))
    }

    fn path_of(&self, state: &S) -> Option<Vec<S>> {
        let mut states =
            Vec::from_iter(self.ids_back_from(self.id_of(state)?).map(|id| self.state_of(id)));
        states.reverse();
        Some(states)
    }
}

impl<S: Clone, C: Cost, T: Seen<State = S, Data = (C, NoEstimate)>> Reached<S, C> for T {
    fn all(&self) -> Vec<Id> {
        self.ids()
    }

    #[inline]
    fn id_of(&self, state: &S) -> Option<Id> {
        self.find(state)
    }

    fn state_of(&self, id: Id) -> S {
        self.state(id).into_owned()
    }

    #[inline]
    fn cost_of(&self, id: Id) -> C {
        self.way(id).data.0
    }

    fn before(&self, id: Id) -> Option<Id> {
        Some(self.way(id).parent()).filter(|&parent| parent != id)
    }
}

/// Says what a kind of table keeps.
pub trait Store<S> {
    type Reached<C: Cost>: Reached<S, C>;
}

/// A space whose table is what its search has seen. Any space may be one. Without this trait, the
/// compiler would allow no other store.
pub trait KeepsSeen {}

impl KeepsSeen for Hashed {}

impl<R> KeepsSeen for Ranked<R> {}

impl<S: Clone, T: Space<S> + KeepsSeen> Store<S> for T {
    type Reached<C: Cost> = T::Seen<(C, NoEstimate)>;
}
