//! The places of a walk: one flat array with margins, in which a move adds a constant.

use super::moves::{Axes, Layer, Spot};
use crate::Error;
use crate::grid::bounds::Divisor;
use crate::search::reached::KeepsSeen;
use crate::search::seen::arrayed::{Ids, Ways};
use crate::search::seen::{Bounds, Id, MOST_STATES, Space};
use std::marker::PhantomData;

/// The space of a walk. A move from inside it lands inside it, or in a margin.
#[derive(Clone, Copy)]
pub struct Lattice<S> {
    pub size: Axes,
    /// The places in a layer and in a row, each with the margin that follows it.
    layer: Divisor,
    row: Divisor,
    /// The margin before the first layer, which is as long as the one after the last.
    origin: u32,
    states: PhantomData<S>,
}

impl<S: Spot> Lattice<S> {
    pub fn new(size: Axes, shifts: &[Axes]) -> Self {
        let reach = |axis: usize| {
            shifts.iter().map(|&shift| u64::from(clamped(shift, size)[axis].unsigned_abs())).max()
        };
        let [layers, rows, columns] = [0, 1, 2].map(|axis| reach(axis).unwrap_or(0));
        let row = size[2] as u64 + columns;
        let layer = (size[1] as u64 + rows).saturating_mul(row).min(u32::MAX.into());
        // A move always ends in a pose that there is, so only levels need margins of their own.
        let origin =
            if S::LAYER == Layer::Level { layers * layer } else { 0 } + rows * row + columns;
        let places = 2 * origin + size[0] as u64 * layer;
        assert!(places <= MOST_STATES.into(), "a walk has fewer than 2^31 places");
        let (layer, row) = (Divisor::new(layer as u32), Divisor::new(row as u32));
        Self { size, layer, row, origin: origin as u32, states: PhantomData }
    }

    /// What a move adds to a place, wrapping.
    pub fn offset(&self, shift: Axes) -> u32 {
        self.place(clamped(shift, self.size)).wrapping_sub(self.origin)
    }

    #[inline(always)]
    pub fn place(&self, [layer, row, column]: Axes) -> Id {
        let before = layer.wrapping_mul(self.layer.by as i32);
        let before = before.wrapping_add(row.wrapping_mul(self.row.by as i32));
        self.origin.wrapping_add_signed(before.wrapping_add(column))
    }

    /// Which list of moves applies at this place.
    #[inline(always)]
    pub fn pose(&self, place: Id) -> usize {
        if S::LAYER == Layer::Pose { self.layer.divide(place - self.origin).0 as usize } else { 0 }
    }
}

/// A move as long as the grid already leaves it from anywhere, so no margin need be wider than that.
fn clamped(shift: Axes, size: Axes) -> Axes {
    [0, 1, 2].map(|axis| shift[axis].clamp(-size[axis], size[axis]))
}

impl<S: Spot> Ids for Lattice<S> {
    type State = S;

    fn end(&self) -> usize {
        2 * self.origin as usize + self.size[0] as usize * self.layer.by as usize
    }

    #[inline(always)]
    fn find(&self, state: S) -> Option<Id> {
        let (axes, size) = (state.axes(), self.size);
        let is_inside = |axis: usize| (axes[axis] as u32) < size[axis] as u32;
        let has_layer = S::LAYER == Layer::Only || is_inside(0);
        (has_layer && is_inside(1) && is_inside(2)).then(|| self.place(axes))
    }

    #[inline(always)]
    fn state(&self, place: Id) -> S {
        let place = place - self.origin;
        let (layer, rest) =
            if S::LAYER == Layer::Only { (0, place as i32) } else { self.layer.divide(place) };
        let (row, column) = self.row.divide(rest as u32);
        S::at([layer, row, column])
    }
}

impl<S> KeepsSeen for Lattice<S> {}

impl<S: Spot> Space<S> for Lattice<S> {
    type Seen<D: Copy + Default + 'static> = Ways<Self, D>;

    fn seen<D: Copy + Default + 'static>(self) -> Ways<Self, D> {
        Ways::new(self)
    }

    #[cfg(probed)]
    fn arena(&self) -> impl crate::probe::Arena<S> {
        *self
    }

    fn check_end(&self, state: &S) -> Result<(), Error> {
        self.check(*state)
    }
}

impl<S: Spot> Lattice<S> {
    /// An error if no path can begin or end in this state.
    #[inline]
    pub fn check(&self, state: S) -> Result<(), Error> {
        self.find(state).map(drop).ok_or_else(|| {
            let ([layer, row, column], poses) = (state.axes(), self.size[0]);
            if S::LAYER == Layer::Level {
                return Error::OutsideLevels(layer, row, column);
            }
            assert!((0..poses).contains(&layer), "there are {poses} poses, from 0, and no {layer}");
            Error::OutsideGrid(row, column)
        })
    }
}

impl<S: Spot> Bounds<S> for Lattice<S> {
    fn contains(&self, _: &S) -> bool {
        true
    }

    #[cfg(probed)]
    fn arena(&self) -> impl crate::probe::Arena<S> {
        *self
    }
}
