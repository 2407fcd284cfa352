//! The size of a grid, and the numbers of its cells.

use super::Cell;
use crate::search::seen::MOST_STATES;

/// The space of a search on a [`Grid`](super::Grid).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cells {
    pub(crate) height: u32,
    pub(crate) width: u32,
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

/// Divides numbers below 2³¹ by multiplying, which is quicker.
#[derive(Clone, Copy)]
pub struct Divisor {
    pub by: u32,
    /// 2⁶³ over `by`, rounded up.
    reciprocal: u64,
}

impl Divisor {
    pub fn new(by: u32) -> Self {
        Self { by, reciprocal: (1 << 63) / u64::from(by.max(1)) + 1 }
    }

    /// The quotient and the remainder.
    #[inline(always)]
    pub fn divide(self, number: u32) -> (i32, i32) {
        let quotient = ((u128::from(2 * number) * u128::from(self.reciprocal)) >> 64) as u32;
        (quotient as i32, (number - quotient * self.by) as i32)
    }
}
