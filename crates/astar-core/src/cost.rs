//! What a step may cost.

use crate::Error;
use ordered_float::OrderedFloat;
use std::ops::Sub;

/// A cost: an integer of up to 64 bits, or an `OrderedFloat<f64>`.
///
/// ```
/// use astar_core::Cost;
///
/// assert_eq!(200_u8.plus(100), None);
/// assert!(!ordered_float::OrderedFloat(f64::NAN).is_valid());
/// ```
pub trait Cost: Copy + Ord + Sub<Output = Self> {
    /// The cost of going nowhere.
    const ZERO: Self;

    /// The sum, or `None` if it does not fit.
    fn plus(self, other: Self) -> Option<Self>;

    /// An integer that sorts as valid costs do.
    fn key(self) -> u64;

    /// A valid cost as a float, for averages.
    fn as_f64(self) -> f64 {
        self.key() as f64
    }

    /// False for a negative cost and for NaN.
    fn is_valid(self) -> bool {
        self >= Self::ZERO
    }
}

pub(crate) fn valid<C: Cost>(cost: C) -> Result<C, Error> {
    if cost.is_valid() { Ok(cost) } else { Err(Error::InvalidCost) }
}

pub(crate) fn sum<C: Cost>(a: C, b: C) -> Result<C, Error> {
    a.plus(b).ok_or(Error::Overflow)
}

macro_rules! integer_costs {
    ($($integer:ty)*) => {$(
        impl Cost for $integer {
            const ZERO: Self = 0;

            fn plus(self, other: Self) -> Option<Self> {
                self.checked_add(other)
            }

            fn key(self) -> u64 {
                self as u64
            }
        }
    )*};
}

integer_costs!(u8 u16 u32 u64 usize i8 i16 i32 i64 isize);

impl Cost for OrderedFloat<f64> {
    const ZERO: Self = OrderedFloat(0.0);

    fn plus(self, other: Self) -> Option<Self> {
        let sum = self.0 + other.0;
        sum.is_finite().then_some(OrderedFloat(sum))
    }

    fn key(self) -> u64 {
        // Non-negative floats sort as their bits do, once -0.0 has lost its sign.
        self.0.abs().to_bits()
    }

    fn as_f64(self) -> f64 {
        self.0
    }

    fn is_valid(self) -> bool {
        self.0 >= 0.0
    }
}
