//! The states of a search on a grid.

use super::ids::Indices;
use super::pages::Pages;
use super::{Cell, Cells};
use crate::search::seen::arrayed::Ids;
use std::hash::Hash;

/// A number that a state may add to its cell, such as a heading or a set of keys.
#[diagnostic::on_unimplemented(message = "`{Self}` is no cell, integer, `bool` or `char`")]
pub trait Extra: Copy + Eq + Hash {
    /// A number that no other extra has. Small ones are the quickest.
    fn number(self) -> u64;
}

macro_rules! unsigned_extras {
    ($($extra:ty)*) => {$(
        impl Extra for $extra {
            #[inline]
            fn number(self) -> u64 {
                self as u64
            }
        }
    )*};
}

unsigned_extras!(bool char u8 u16 u32 u64 usize);

macro_rules! signed_extras {
    ($($extra:ty)*) => {$(
        impl Extra for $extra {
            /// In the order 0, -1, 1, -2 and so on.
            #[inline]
            fn number(self) -> u64 {
                ((self as i64) << 1 ^ (self as i64) >> 63) as u64
            }
        }
    )*};
}

signed_extras!(i8 i16 i32 i64 isize);

/// A state of a search on a grid: a [`Cell`], or a tuple of a cell and up to three more parts, each a
/// cell or an [`Extra`].
///
/// Any pair of `i32`s is taken for a cell, and must be on the grid. So write a speed as two numbers:
/// `(cell, down, right)`.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a state on a grid",
    note = "a state is a cell `(i32, i32)`, or a tuple of a cell and up to three cells or numbers",
    note = "any other state can be searched by `Search::new` or `Search::pushing`"
)]
pub trait OnGrid: Copy + Eq + Hash {
    #[doc(hidden)]
    type Ids: Ids<State = Self> + From<Cells>;

    /// The first cell, which is the one that a page draws.
    fn cell(self) -> Cell;

    /// Calls `each` on the parts after that.
    #[doc(hidden)]
    fn for_each_part(self, _each: impl FnMut(Part)) {}
}

impl OnGrid for Cell {
    type Ids = Indices;

    #[inline]
    fn cell(self) -> Cell {
        self
    }
}

pub enum Part {
    Cell(Cell),
    Number(u64),
}

pub trait IntoPart: Copy + Eq + Hash {
    fn part(self) -> Part;
}

impl IntoPart for Cell {
    #[inline]
    fn part(self) -> Part {
        Part::Cell(self)
    }
}

impl<E: Extra> IntoPart for E {
    #[inline]
    fn part(self) -> Part {
        Part::Number(self.number())
    }
}

pub trait Tuple: OnGrid {
    /// The same state with another first cell.
    fn moved_to(self, cell: Cell) -> Self;
}

macro_rules! tuples {
    ($(($($part:ident $place:tt)*))*) => {$(
        impl<$($part: IntoPart),*> OnGrid for (Cell, $($part),*) {
            type Ids = Pages<Self>;

            #[inline(always)]
            fn cell(self) -> Cell {
                (self.0.0, self.0.1)
            }

            #[inline(always)]
            fn for_each_part(self, mut each: impl FnMut(Part)) {
                $(each(self.$place.part());)*
            }
        }

        impl<$($part: IntoPart),*> Tuple for (Cell, $($part),*) {
            #[inline(always)]
            fn moved_to(self, cell: Cell) -> Self {
                (cell, $(self.$place),*)
            }
        }
    )*};
}

tuples!((A 1) (A 1 B 2) (A 1 B 2 C 3));
