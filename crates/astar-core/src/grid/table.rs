//! The table of a search on a grid: one array, in which a state's id is its place.

use super::Cell;
use crate::Error;
use crate::search::Step;
use crate::search::successors::Successors;
use crate::search::table::recycled::Recycled;
use crate::search::table::{Bounds, MOST_STATES, Space, Table, Way};
use std::borrow::Cow;
use std::marker::PhantomData;

/// What a state may add to its cell, such as a heading or a set of keys: a `bool` or a small number.
///
/// # Panics
///
/// A search panics if it meets one that is negative, or so large that the cells times the extras
/// come to 2³¹.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is no `bool`, `u8`, `u16`, `u32`, `usize` or `i32`"
)]
pub trait Extra: Copy + Eq {
    /// Its number, from 0.
    fn number(self) -> u64;

    /// The extra with this number.
    fn numbered(number: u32) -> Self;
}

impl Extra for bool {
    fn number(self) -> u64 {
        self.into()
    }

    fn numbered(number: u32) -> Self {
        number == 1
    }
}

macro_rules! integer_extras {
    ($($integer:ty)*) => {$(
        impl Extra for $integer {
            fn number(self) -> u64 {
                self as u64
            }

            fn numbered(number: u32) -> Self {
                number as Self
            }
        }
    )*};
}

integer_extras!(u8 u16 u32 usize i32);

/// A state of a search on a grid: a [`Cell`], or a pair of a cell and an [`Extra`].
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a state on a grid",
    note = "a state is a cell `(i32, i32)`, or `(cell, extra)` with a `bool` or a small number"
)]
pub trait OnGrid: Copy + Eq {
    /// Whether the state is more than a cell.
    const HAS_EXTRA: bool;

    /// The cell, and the number of the extra, which is 0 if there is none.
    fn split(self) -> (Cell, u64);

    /// The opposite of [`split`](Self::split).
    fn joined(cell: Cell, extra: u32) -> Self;
}

impl OnGrid for Cell {
    const HAS_EXTRA: bool = false;

    fn split(self) -> (Cell, u64) {
        (self, 0)
    }

    fn joined(cell: Cell, _: u32) -> Self {
        cell
    }
}

impl<E: Extra> OnGrid for (Cell, E) {
    const HAS_EXTRA: bool = true;

    fn split(self) -> (Cell, u64) {
        (self.0, self.1.number())
    }

    fn joined(cell: Cell, extra: u32) -> Self {
        (cell, E::numbered(extra))
    }
}

/// The space of a search on a [`Grid`](super::Grid).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cells {
    pub(super) height: u32,
    pub(super) width: u32,
}

impl Cells {
    pub(super) fn new(height: i64, width: i64) -> Self {
        assert!(height >= 0 && width >= 0, "a side of the grid is negative");
        assert!(
            height.saturating_mul(width) <= MOST_STATES.into(),
            "a grid has fewer than 2^31 cells"
        );
        Self { height: height as u32, width: width as u32 }
    }

    #[inline]
    pub(super) fn count(self) -> usize {
        self.height as usize * self.width as usize
    }

    #[inline(always)]
    pub(super) fn index(self, (row, column): Cell) -> Option<u32> {
        // A negative number becomes a huge one, so one comparison checks both ends.
        let (row, column) = (row as u32, column as u32);
        (row < self.height && column < self.width).then(|| row * self.width + column)
    }
}

impl<S: OnGrid> Bounds<S> for Cells {
    #[inline]
    fn contains(&self, state: &S) -> bool {
        self.index(state.split().0).is_some()
    }
}

impl<S: OnGrid> Space<S> for Cells {
    type Table<D: Copy + Default + 'static> = Ways<S, D>;

    fn table<D: Copy + Default + 'static>(self) -> Ways<S, D> {
        Ways {
            bounds: self,
            state: PhantomData,
            ways: Recycled::new(self.count()),
            reciprocal: (1 << 63) / u64::from(self.width.max(1)) + 1,
        }
    }
}

/// A whole grid of ways for each value of the extra, one after another.
pub struct Ways<S, D: Copy + Default + 'static> {
    bounds: Cells,
    /// 2⁶³ over the width, rounded up. Multiplying by it is quicker than dividing by the width.
    reciprocal: u64,
    ways: Recycled<Way<D>>,
    state: PhantomData<S>,
}

impl<S: OnGrid, D: Copy + Default> Ways<S, D> {
    /// Where the state is in the array. With a huge extra, that may be too large for an id.
    #[inline(always)]
    fn place(&self, state: &S) -> Option<u64> {
        let (cell, extra) = state.split();
        let before = extra.saturating_mul(self.bounds.count() as u64);
        Some(before.saturating_add(self.bounds.index(cell)?.into()))
    }
}

impl<S: OnGrid, D: Copy + Default> Table for Ways<S, D> {
    type State = S;
    type Data = D;

    #[inline(always)]
    fn add(&mut self, state: S) -> Option<u32> {
        let place = self.place(&state)?;
        if S::HAS_EXTRA && place >= self.ways.cells.len() as u64 {
            assert!(place < MOST_STATES.into(), "a state's extra is negative or too large");
            self.ways.grow((place as usize + 1).next_multiple_of(self.bounds.count()));
        }
        Some(place as u32)
    }

    #[inline(always)]
    fn add_after(&mut self, _: u32, state: S, _: bool) -> Option<u32> {
        self.add(state)
    }

    fn true_id(&mut self, id: u32) -> u32 {
        id
    }

    #[inline(always)]
    fn expand<X: Step<S>>(
        &mut self,
        batch: &[u32],
        successors: &mut impl Successors<S, Step = X>,
        changed: &mut Vec<u32>,
        mut visit: impl FnMut(u32, u32, &mut Way<D>) -> bool,
    ) -> usize {
        let (mut generated, before) = (0, changed.len());
        for &from in batch {
            let steps = successors.of(&self.state(from));
            // Unlike a `for` loop, this lets an array of steps be unrolled.
            steps.for_each(
                #[inline(always)]
                |step| {
                    generated += 1;
                    let Some(to) = self.add(step.into_parts().0) else { return };
                    if visit(from, to, &mut self.ways.cells[to as usize]) {
                        changed.push(to);
                    }
                },
            );
        }
        changed[before..].iter().for_each(|&id| self.ways.mark_used(id));
        generated
    }

    fn check(&self) -> Result<(), Error> {
        Ok(())
    }

    #[inline]
    fn find(&self, state: &S) -> Option<u32> {
        let place = self.place(state)?;
        let way = self.ways.cells.get(usize::try_from(place).ok()?)?;
        (!way.is_none()).then_some(place as u32)
    }

    fn ids(&self) -> Vec<u32> {
        let all = || (0..self.ways.cells.len() as u32).collect();
        let mut ids = self.ways.used().map_or_else(all, <[u32]>::to_vec);
        ids.retain(|&id| !self.ways.cells[id as usize].is_none());
        ids.sort_unstable();
        ids.dedup();
        ids
    }

    #[inline(always)]
    fn state(&self, id: u32) -> Cow<'_, S> {
        let Cells { height, width } = self.bounds;
        let row = ((u128::from(2 * id) * u128::from(self.reciprocal)) >> 64) as u32;
        let column = id - row * width;
        let (extra, row) = if S::HAS_EXTRA { (row / height, row % height) } else { (0, row) };
        Cow::Owned(S::joined((row as i32, column as i32), extra))
    }

    #[inline(always)]
    fn way(&self, id: u32) -> &Way<D> {
        &self.ways.cells[id as usize]
    }

    #[inline(always)]
    fn set(&mut self, id: u32, way: Way<D>) {
        self.ways.mark_used(id);
        self.ways.cells[id as usize] = way;
    }
}
