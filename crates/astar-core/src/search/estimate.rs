//! What a heuristic says about a state, and what Dijkstra has in its place.

use crate::cost::{sum, valid};
use crate::{Cost, Error};

/// What a table keeps of a state's estimate.
pub(super) trait Estimate<C>: Copy + Default + 'static {
    const IS_GUIDED: bool;
    /// Two keys count as equal if they are no further apart than this.
    const ROUNDING: u64;

    fn cost(self) -> C;
}

impl<C: Cost> Estimate<C> for C {
    const IS_GUIDED: bool = true;
    const ROUNDING: u64 = <C as Cost>::ROUNDING;

    fn cost(self) -> C {
        self
    }
}

/// An estimate of zero, which takes no room in a table.
#[derive(Clone, Copy, Default)]
pub struct NoEstimate;

impl<C: Cost> Estimate<C> for NoEstimate {
    const IS_GUIDED: bool = false;
    const ROUNDING: u64 = 0;

    fn cost(self) -> C {
        C::ZERO
    }
}

/// The key of f = g + h, or `None` if `h` says that no goal can be reached.
#[inline(always)]
pub(super) fn total<C: Cost>(g: C, h: C) -> Result<Option<u64>, Error> {
    // A path may cost exactly `MAX`, so that estimate is taken as it stands while g is zero.
    if valid(h)? >= C::MAX && (h > C::MAX || g > C::ZERO) {
        return Ok(None);
    }
    Ok(Some(sum(g, h)?.key()))
}
