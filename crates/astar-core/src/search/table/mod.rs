//! Tables: where a search keeps the best way that it knows to each state.

mod hashed;
mod hasher;
mod listed;
mod ranked;
pub(crate) mod recycled;

pub use hashed::Hashed;
pub(super) use hasher::hash;
pub use ranked::Ranked;

use super::Step;
use super::successors::Successors;
use crate::Error;
use std::borrow::Cow;

/// A search holds fewer states than this, which leaves a bit of an id free.
pub const MOST_STATES: u32 = (1 << 31) - 1;
const CLOSED: u32 = 1 << 31;

/// How a state was reached, if it was. `D` is whatever else the search remembers, such as the cost.
#[derive(Clone, Copy, Default)]
pub struct Way<D> {
    pub data: D,
    /// Zero, or one more than the parent's id. [`CLOSED`] is added once the state has been expanded.
    link: u32,
}

impl<D> Way<D> {
    /// A start is its own parent.
    pub fn new(data: D, parent: u32) -> Self {
        Self { data, link: parent + 1 }
    }

    pub fn is_none(&self) -> bool {
        self.link == 0
    }

    pub fn parent(&self) -> u32 {
        (self.link & !CLOSED) - 1
    }

    pub fn is_closed(&self) -> bool {
        self.link >= CLOSED
    }

    /// The same way, once its state has been expanded.
    pub fn closed(self) -> Self {
        Self { link: self.link | CLOSED, ..self }
    }
}

/// A kind of state space, which knows the table that suits it.
#[diagnostic::on_unimplemented(
    message = "states of type `{S}` cannot be kept in a table",
    note = "a state needs `#[derive(Clone, PartialEq, Eq, Hash)]`"
)]
pub trait Space<S: Clone> {
    type Table<D: Copy + Default + 'static>: Table<State = S, Data = D>;

    fn table<D: Copy + Default + 'static>(self) -> Self::Table<D>;
}

/// A space that can do without its table.
#[diagnostic::on_unimplemented(
    message = "this verb keeps no table that a rank could index",
    note = "leave out `ranked`"
)]
pub trait Bounds<S> {
    fn contains(&self, state: &S) -> bool;
}

/// Gives each state an id, and keeps a [`Way`] under each id.
pub trait Table {
    type State: Clone;
    type Data;

    /// The state's id, or `None` if it is out of bounds. A new state is added, with no way to it.
    fn add(&mut self, state: Self::State) -> Option<u32>;

    /// As [`add`](Self::add), for a successor of a state whose parent is `before`.
    ///
    /// A step straight back to `before` may give `None`. With `may_defer`, the table may skip the
    /// lookup and give a new id. [`true_id`](Self::true_id) then tells whether the state was known.
    fn add_after(&mut self, before: u32, state: Self::State, may_defer: bool) -> Option<u32>;

    /// The one id under which a state is expanded, given any of its ids.
    fn true_id(&mut self, id: u32) -> u32;

    /// Adds the successors of the states in `batch`, and returns how many there were.
    ///
    /// It calls `visit(from, to, way)` for the steps in order, but may leave out those that lead
    /// straight back. If `visit` says that it changed the way, `to` is put on `changed`.
    fn expand<X: Step<Self::State>>(
        &mut self,
        batch: &[u32],
        successors: &mut impl Successors<Self::State, Step = X>,
        changed: &mut Vec<u32>,
        visit: impl FnMut(u32, u32, &mut Way<Self::Data>) -> bool,
    ) -> usize;

    /// An error if the table has taken two states for one. Nothing else in it can then be trusted.
    fn check(&self) -> Result<(), Error>;

    /// The state's id, if it has been reached.
    fn find(&self, state: &Self::State) -> Option<u32>;

    /// The ids of the states that have been reached, in rising order.
    fn ids(&self) -> Vec<u32>;

    fn state(&self, id: u32) -> Cow<'_, Self::State>;

    fn way(&self, id: u32) -> &Way<Self::Data>;

    fn set(&mut self, id: u32, way: Way<Self::Data>);

    /// The states from a start to the state `id`.
    fn path_to(&self, mut id: u32) -> Vec<Self::State> {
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
