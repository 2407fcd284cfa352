//! What A* keeps of a state's estimate, and what Dijkstra has in its place.

use crate::Cost;

pub(super) trait Estimate<C>: Copy + Default + 'static {
    /// Values of f tie if their keys are less than this far apart.
    const ROUNDING: u64;

    fn cost(self) -> C;
}

impl<C: Cost> Estimate<C> for C {
    const ROUNDING: u64 = <C as Cost>::ROUNDING * C::IS_NUMBER as u64;

    fn cost(self) -> C {
        self
    }
}

/// An estimate of zero, which takes no room.
#[derive(Clone, Copy, Default)]
pub struct NoEstimate;

impl<C: Cost> Estimate<C> for NoEstimate {
    const ROUNDING: u64 = 0;

    fn cost(self) -> C {
        C::ZERO
    }
}
