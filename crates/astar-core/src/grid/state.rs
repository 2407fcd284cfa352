//! The states of a search on a grid.

use super::Cell;
use super::ids::{Ids, Indices, Pages};
use std::hash::Hash;

/// What a state may add to its cell, such as a heading or a set of keys: a `bool` or an integer.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is no `bool`, `u8`, `u16`, `u32`, `u64`, `usize` or `i32`"
)]
pub trait Extra: Copy + Eq + Hash {
    /// A number that no other extra has. Small ones are the quickest.
    fn number(self) -> u64;

    /// The extra with this number.
    fn numbered(number: u64) -> Self;
}

impl Extra for bool {
    fn number(self) -> u64 {
        self.into()
    }

    fn numbered(number: u64) -> Self {
        number == 1
    }
}

macro_rules! integer_extras {
    ($($integer:ty)*) => {$(
        impl Extra for $integer {
            fn number(self) -> u64 {
                self as u64
            }

            fn numbered(number: u64) -> Self {
                number as Self
            }
        }
    )*};
}

integer_extras!(u8 u16 u32 u64 usize i32);

/// A state of a search on a grid: a [`Cell`], or a pair of a cell and an [`Extra`].
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a state on a grid",
    note = "a state is a cell `(i32, i32)`, or `(cell, extra)` with a `bool` or an integer"
)]
pub trait OnGrid: Copy + Eq + Hash {
    #[doc(hidden)]
    type Ids: Ids;

    /// The cell, and the number of the extra, which is 0 if there is none.
    fn split(self) -> (Cell, u64);

    /// The opposite of [`split`](Self::split).
    fn joined(cell: Cell, extra: u64) -> Self;
}

impl OnGrid for Cell {
    type Ids = Indices;

    fn split(self) -> (Cell, u64) {
        (self, 0)
    }

    fn joined(cell: Cell, _: u64) -> Self {
        cell
    }
}

impl<E: Extra> OnGrid for (Cell, E) {
    type Ids = Pages;

    fn split(self) -> (Cell, u64) {
        (self.0, self.1.number())
    }

    fn joined(cell: Cell, extra: u64) -> Self {
        (cell, E::numbered(extra))
    }
}
