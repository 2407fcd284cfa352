//! Where a state is drawn.

use crate::grid::walk::lattice::Lattice;
use crate::grid::walk::moves::{Axes, Layer, Spot};
use crate::grid::{Cell, OnGrid};

/// A grid of several levels is drawn as a square of them, with a line of cells between two.
pub struct Placing<S> {
    /// The picture's height and width.
    pub size: Cell,
    /// Whether several states may be drawn in one cell.
    pub has_extras: bool,
    pub levels: i32,
    /// The height and the width of a level with its line, and how many levels stand side by side.
    pub tile: Cell,
    across: i32,
    /// A state's level, row and column.
    axes: fn(&S) -> Axes,
}

impl<S> Clone for Placing<S> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<S> Copy for Placing<S> {}

impl<S> Placing<S> {
    pub fn on((height, width): Cell) -> Self
    where
        S: OnGrid,
    {
        Self::new([1, height, width], size_of::<S>() > size_of::<Cell>(), |state| {
            state.cell().axes()
        })
    }

    pub(super) fn of_walk(lattice: Lattice<S>) -> Self
    where
        S: Spot,
    {
        let [_, height, width] = lattice.size;
        match S::LAYER {
            Layer::Pose => {
                Self::new([1, height, width], true, |at| [0, at.axes()[1], at.axes()[2]])
            }
            _ => Self::new(lattice.size, false, |at| at.axes()),
        }
    }

    fn new([levels, height, width]: Axes, has_extras: bool, axes: fn(&S) -> Axes) -> Self {
        let (tile, across) = ((height + 1, width + 1), (levels.max(1) - 1).isqrt() + 1);
        let size = ((levels.max(1) + across - 1) / across * tile.0 - 1, across * tile.1 - 1);
        Self { size, has_extras, levels, tile, across, axes }
    }

    pub fn cell(&self, state: &S) -> Cell {
        let [level, row, column] = (self.axes)(state);
        (level / self.across * self.tile.0 + row, level % self.across * self.tile.1 + column)
    }
}
