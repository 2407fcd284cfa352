//! What only a few searches ask of a cost.

use super::Cost;
use ordered_float::OrderedFloat;
use std::any::Any;

/// Every [`Cost`] is one. It is a trait of its own so that most bundles can leave it out.
pub trait Time: Cost {
    /// The same number, which must fit.
    fn from_cost<C: Cost>(other: C) -> Self;

    /// The least that must be added to `less` to reach this cost, which is no better than `less`.
    fn minus(self, less: Self) -> Self;
}

/// The cost itself, if it has this type already. The compiler knows which.
pub(super) fn same<C: Cost>(cost: impl Cost) -> Option<C> {
    (&cost as &dyn Any).downcast_ref().copied()
}

macro_rules! whole_times {
    ($($integer:ty)*) => {$(
        impl Time for $integer {
            #[inline]
            fn from_cost<C: Cost>(other: C) -> Self {
                if C::ROUNDING == 0 { other.key() as Self } else { other.as_f64() as Self }
            }

            fn minus(self, less: Self) -> Self {
                self - less
            }
        }
    )*};
}

whole_times!(u8 u16 u32 u64 usize i8 i16 i32 i64 isize);

impl Time for f64 {
    fn from_cost<C: Cost>(other: C) -> Self {
        other.as_f64()
    }

    fn minus(self, less: Self) -> Self {
        self - less
    }
}

impl Time for OrderedFloat<f64> {
    fn from_cost<C: Cost>(other: C) -> Self {
        OrderedFloat(other.as_f64())
    }

    fn minus(self, less: Self) -> Self {
        self - less
    }
}
