//! The ids of the states on a grid.

use super::bounds::Divisor;
use super::{Cell, Cells};
use crate::search::seen::Id;
use crate::search::seen::arrayed::Ids;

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
