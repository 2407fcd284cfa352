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

    /// The same, but a state that has none gets one, unless it is outside the grid. Whatever is in
    /// `ways` grows to have room for it. So many states have been `reached` before it.
    #[inline(always)]
    fn get<W: Clone + Default>(
        &mut self,
        state: Self::State,
        _ways: &mut Vec<W>,
        _reached: usize,
    ) -> Option<Id> {
        self.find(state)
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
