//! The ids of the states on a grid.

use super::bounds::Divisor;
use super::{Cell, Cells};
use crate::search::seen::Id;

pub trait Ids {
    type State: Copy;

    /// Every id so far is below this.
    fn end(&self) -> usize;

    /// The state's id, if it has one yet.
    fn find(&self, state: Self::State) -> Option<Id>;

    /// Gives an id to a state that has none, unless it is outside the grid. So many states have been
    /// `reached` before it.
    fn add(&mut self, _: Self::State, _reached: usize) -> Option<Id> {
        None
    }

    /// The opposite of [`find`](Self::find).
    fn state(&self, id: Id) -> Self::State;
}

/// For bare cells, whose ids are their indices.
pub struct Indices(Cells, Divisor);

impl From<Cells> for Indices {
    fn from(bounds: Cells) -> Self {
        Self(bounds, Divisor::new(bounds.width))
    }
}

impl Ids for Indices {
    type State = Cell;

    fn end(&self) -> usize {
        self.0.count()
    }

    #[inline(always)]
    fn find(&self, cell: Cell) -> Option<Id> {
        self.0.index(cell)
    }

    #[inline(always)]
    fn state(&self, id: Id) -> Cell {
        self.1.divide(id)
    }
}
