//! The states that a search has seen: one id for each, and the best way that it knows to it.

pub(crate) mod arrayed;
mod entered;
mod hashed;
mod hasher;
mod listed;
mod ranked;
pub(crate) mod recycled;

pub(super) use entered::Entered;
pub use hashed::Hashed;
pub(crate) use hasher::hash;
pub use ranked::Ranked;

use super::successors::Successors;
use super::{Fate, Outcome, Path, Step};
use crate::{Cost, Error};
use std::borrow::Cow;

pub type Id = u32;

/// A search holds fewer states than this, which leaves a bit of an id free.
pub const MOST_STATES: u32 = (1 << 31) - 1;
const CLOSED: u32 = 1 << 31;

#[inline]
pub fn assert_room_after(states: usize) {
    assert!(states < MOST_STATES as usize, "a search holds fewer than 2^31 states");
}

/// How a state was reached, if it was. `D` is whatever else the search remembers, such as the cost.
#[derive(Clone, Copy, Default)]
pub struct Way<D> {
    pub data: D,
    /// Zero, or one more than the parent's id. [`CLOSED`] is added once the state has been taken.
    link: u32,
}

impl<D> Way<D> {
    /// A start is its own parent.
    pub fn new(data: D, parent: Id) -> Self {
        Self { data, link: parent + 1 }
    }

    pub fn is_none(&self) -> bool {
        self.link == 0
    }

    pub fn parent(&self) -> Id {
        (self.link & !CLOSED) - 1
    }

    pub fn is_closed(&self) -> bool {
        self.link >= CLOSED
    }

    pub fn closed(self) -> Self {
        Self { link: self.link | CLOSED, ..self }
    }

    /// Becomes `other`, unless it is a way already.
    #[inline(always)]
    pub fn keep_first(&mut self, other: Self) -> Fate {
        if !self.is_none() {
            return Fate::Duplicate;
        }
        *self = other;
        Fate::New
    }
}

impl<C: Cost, H> Way<(C, H)> {
    /// Whether a way of cost `g` is better. Rounding alone is no reason to expand a state again.
    pub fn is_beaten_by(&self, g: Option<C>) -> bool {
        let known = self.data.0;
        self.is_none() || g.is_some_and(|g| g < known && (!self.is_closed() || known.exceeds(g)))
    }
}

/// How many states a BFS should expand together, so that their successors' cache misses overlap.
///
/// A short search takes one at a time, since the rest of the goal's batch is wasted.
#[inline]
pub fn batch_size(expanded: u64) -> u64 {
    if expanded <= 256 { 1 } else { 32 }
}

/// A kind of state space, which knows how best to keep its states.
#[diagnostic::on_unimplemented(
    message = "states of type `{S}` cannot be kept in a table",
    note = "a state needs `#[derive(Clone, PartialEq, Eq, Hash)]`"
)]
pub trait Space<S: Clone> {
    type Seen<D: Copy + Default + 'static>: Seen<State = S, Data = D>;

    fn seen<D: Copy + Default + 'static>(self) -> Self::Seen<D>;

    #[cfg(probed)]
    fn arena(&self) -> impl crate::probe::Arena<S>;

    /// An error if no path can begin or end in this state.
    fn check_end(&self, _: &S) -> Result<(), Error> {
        Ok(())
    }
}

/// A space for the verbs that hash their states, whatever the space.
#[diagnostic::on_unimplemented(
    message = "this verb keeps no table that a rank could index",
    note = "leave out `ranked`"
)]
pub trait Bounds<S> {
    fn contains(&self, state: &S) -> bool;

    #[cfg(probed)]
    fn arena(&self) -> impl crate::probe::Arena<S>
    where
        S: Clone + Eq + std::hash::Hash;
}

/// Gives each state one id, and keeps a [`Way`] under each id.
pub trait Seen {
    type State: Clone;
    type Data: Copy;

    /// Calls `relax(id, state, way)` on a start or a successor of `from`, unless it is outside the grid.
    /// A new state gets its id here, and has no way yet.
    fn visit(
        &mut self,
        from: Option<Id>,
        state: Self::State,
        relax: impl FnOnce(Id, &Self::State, &mut Way<Self::Data>) -> Result<(), Error>,
    ) -> Result<(), Error>;

    /// The state's id, if it has been reached.
    fn find(&self, state: &Self::State) -> Option<Id>;

    /// The ids of the states that have been reached, in rising order.
    fn ids(&self) -> Vec<Id>;

    fn state(&self, id: Id) -> Cow<'_, Self::State>;

    fn way(&self, id: Id) -> Way<Self::Data>;

    /// Changes the way to a state that has one.
    fn set(&mut self, id: Id, way: Way<Self::Data>);

    /// An error if two states were taken for one. Nothing else can then be trusted.
    fn check(&self) -> Result<(), Error> {
        Ok(())
    }

    /// For BFS: calls `relax([from, to], state, way)` for each step from a `batch` of one depth, in
    /// order, and says how many steps there were. A state whose fate is `New` joins `next_layer`.
    ///
    /// In a batch of several states, a step straight back may be left out.
    fn expand<X: Step<Self::State>>(
        &mut self,
        batch: (&[Id], u32),
        successors: &mut impl Successors<Self::State, Step = X>,
        next_layer: &mut Vec<Id>,
        relax: impl FnMut([Id; 2], &Self::State, &mut Way<Self::Data>) -> Fate,
    ) -> Result<u64, Error>;

    /// The path to the goal that a loop returned. Its `cost` comes from the goal's data and its depth.
    fn outcome<C>(
        &self,
        goal: Result<Option<Id>, Error>,
        cost: fn(Self::Data, u32) -> C,
    ) -> Outcome<Self::State, C> {
        Ok(self.check().and(goal)?.map(|goal| {
            let states = self.path_to(goal);
            Path { cost: cost(self.way(goal).data, states.len() as u32 - 1), states }
        }))
    }

    /// The states from a start to the state `id`.
    fn path_to(&self, mut id: Id) -> Vec<Self::State> {
        let mut states = Vec::with_capacity(16);
        states.push(self.state(id).into_owned());
        while self.way(id).parent() != id {
            id = self.way(id).parent();
            states.push(self.state(id).into_owned());
        }
        states.reverse();
        states
    }
}
