//! A grid as the space of a search.

use super::state::Part;
use super::{Cells, OnGrid};
use crate::Error;
use crate::search::reached::KeepsSeen;
use crate::search::seen::arrayed::Ways;
use crate::search::seen::{Bounds, Space};

impl<S: OnGrid> Bounds<S> for Cells {
    #[inline]
    fn contains(&self, state: &S) -> bool {
        self.check_end(state).is_ok()
    }

    #[cfg(probed)]
    fn arena(&self) -> impl crate::probe::Arena<S> {
        *self
    }
}

impl KeepsSeen for Cells {}

impl<S: OnGrid> Space<S> for Cells {
    type Seen<D: Copy + Default + 'static> = Ways<S::Ids, D>;

    fn seen<D: Copy + Default + 'static>(self) -> Self::Seen<D> {
        Ways::new(self.into())
    }

    #[cfg(probed)]
    fn arena(&self) -> impl crate::probe::Arena<S> {
        *self
    }

    #[inline]
    fn check_end(&self, state: &S) -> Result<(), Error> {
        let check = |cell| self.index(cell).map(drop).ok_or(Error::OutsideGrid(cell.0, cell.1));
        let mut checked = check(state.cell());
        state.for_each_part(|part| {
            if let Part::Cell(cell) = part {
                checked = checked.and(check(cell));
            }
        });
        checked
    }
}
