//! What a step may cost.

use crate::Error;
use ordered_float::OrderedFloat;
use std::ops::Sub;

/// A cost: an integer of up to 64 bits, an `f64` or an `OrderedFloat<f64>`.
///
/// ```
/// use astar_core::Cost;
///
/// assert_eq!(200_u8.plus(100), None);
/// assert!(!f64::NAN.is_valid() && f64::INFINITY.is_wall() && u8::MAX.is_hopeless());
/// assert!(!(0.1 + 0.2).exceeds(0.3));
/// ```
///
/// Anything else is refused by the compiler, which lists these types.
///
/// ```compile_fail,E0277
/// astar_core::Search::new(0, |&n| [(n + 1, 0.5_f32)]).dijkstra(|&n| n == 9);
/// ```
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a cost",
    note = "a cost is an integer of up to 64 bits, an `f64` or an `OrderedFloat<f64>`",
    note = "to name a move, put its label after the cost: `(state, 1, label)`"
)]
pub trait Cost: Copy + Default + PartialOrd + Sub<Output = Self> + 'static {
    /// The cost of going nowhere.
    const ZERO: Self;

    /// The largest finite cost.
    const MAX: Self;

    /// How far apart rounding may put the [`key`](Self::key)s of two sums that should be equal.
    ///
    /// It is zero for integers, and just under a relative 1e-12 for floats.
    const ROUNDING: u64 = 0;

    /// The sum, or `None` if it does not fit.
    fn plus(self, other: Self) -> Option<Self>;

    /// An integer that sorts as valid costs do.
    fn key(self) -> u64;

    /// A valid cost as a float.
    fn as_f64(self) -> f64 {
        self.key() as f64
    }

    /// False for a negative cost and for NaN.
    #[inline]
    fn is_valid(self) -> bool {
        self >= Self::ZERO
    }

    /// Whether a step of this cost is no step at all. Only an infinite float is.
    fn is_wall(self) -> bool {
        self > Self::MAX && self.is_valid()
    }

    /// Whether this estimate says that no goal can be reached.
    fn is_hopeless(self) -> bool {
        self >= Self::MAX
    }

    /// Whether this is the greater of two valid costs, by more than rounding.
    fn exceeds(self, other: Self) -> bool {
        self.key() > other.key() + Self::ROUNDING
    }
}

pub(crate) fn valid<C: Cost>(cost: C) -> Result<C, Error> {
    if cost.is_valid() { Ok(cost) } else { Err(Error::InvalidCost) }
}

pub(crate) fn sum<C: Cost>(a: C, b: C) -> Result<C, Error> {
    a.plus(b).ok_or(Error::Overflow)
}

/// g and f = g + h, if both fit.
#[inline]
pub(crate) fn total<C: Cost>(g: Option<C>, h: C) -> Option<(C, C)> {
    Some((g?, g?.plus(h)?))
}

macro_rules! integer_costs {
    ($($integer:ty)*) => {$(
        impl Cost for $integer {
            const ZERO: Self = 0;
            const MAX: Self = <$integer>::MAX;

            #[inline]
            fn plus(self, other: Self) -> Option<Self> {
                self.checked_add(other)
            }

            #[inline]
            fn key(self) -> u64 {
                self as u64
            }
        }
    )*};
}

integer_costs!(u8 u16 u32 u64 usize i8 i16 i32 i64 isize);

impl Cost for f64 {
    const ZERO: Self = 0.0;
    const MAX: Self = f64::MAX;
    const ROUNDING: u64 = 4096;

    #[inline]
    fn plus(self, other: Self) -> Option<Self> {
        Some(self + other).filter(|sum| *sum < f64::INFINITY)
    }

    #[inline]
    fn key(self) -> u64 {
        // Non-negative floats sort as their bits do, once -0.0 has lost its sign.
        self.abs().to_bits()
    }

    fn as_f64(self) -> f64 {
        self
    }
}

impl Cost for OrderedFloat<f64> {
    const ZERO: Self = OrderedFloat(0.0);
    const MAX: Self = OrderedFloat(f64::MAX);
    const ROUNDING: u64 = f64::ROUNDING;

    #[inline]
    fn plus(self, other: Self) -> Option<Self> {
        self.0.plus(other.0).map(OrderedFloat)
    }

    #[inline]
    fn key(self) -> u64 {
        self.0.key()
    }

    fn as_f64(self) -> f64 {
        self.0
    }

    #[inline]
    fn is_valid(self) -> bool {
        self.0.is_valid()
    }
}
