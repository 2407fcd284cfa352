//! What a step may cost.

mod additive;
mod charge;
mod pair;
mod time;
mod worst;

pub use additive::Additive;
pub use charge::Charge;
pub use time::Time;
pub use worst::{Narrowest, Worst};

use crate::Error;
use ordered_float::OrderedFloat;

/// What a step or a path costs.
///
/// | Cost | A path costs | The best path has |
/// |---|---|---|
/// | An integer of up to 64 bits, an `f64` or an `OrderedFloat<f64>` | The sum of its steps | The least sum |
/// | `(first, second)` | The sum of each part | The least `first`, and of those the least `second` |
/// | `(first, Reverse(second))` | The same | The least `first`, and of those the greatest `second` |
/// | [`Worst`] | Its largest step | The least such step |
/// | [`Narrowest`] | Its smallest step | The greatest such step |
///
/// ```
/// use astar_core::Cost;
///
/// assert_eq!((200_u8.plus(100), (1, 5).plus((2, -9))), (None, Some((3, -4))));
/// assert!(!f64::NAN.is_valid() && f64::INFINITY.is_wall() && u8::MAX.is_hopeless());
/// assert!(!(0.1 + 0.2).exceeds(0.3));
/// ```
///
/// Anything else is refused by the compiler, which lists these types.
///
/// ```compile_fail,E0277
/// astar_core::Search::new(0, |&n| [(n + 1, 0.5_f32)]).dijkstra(|&n| n == 9);
/// ```
///
/// # Pairs
///
/// The first part is an integer, since rounding would decide the ties of a float. The second is an
/// integer or an `f64`, and may be negative or in `Reverse`. No step may be better than `(0, 0)`.
///
/// Bounds and estimates are compared in the same order as costs. So `within((5, u32::MAX))` bounds the
/// first part alone, and an estimate of a `Reverse` part is the most that might still be gained.
///
/// A second part that does not fit is [`Error::SecondOverflow`] at once, since its path may be the best.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a cost",
    note = "a cost is an integer of up to 64 bits, an `f64` or an `OrderedFloat<f64>`",
    note = "or a pair `(integer, number)`, or a number in `Worst` or `Narrowest`",
    note = "to name a move, put its label after the cost: `(state, 1, label)`"
)]
pub trait Cost: Copy + Default + PartialOrd + 'static {
    /// The cost of going nowhere.
    const ZERO: Self;

    /// The worst finite cost.
    const MAX: Self;

    /// How far apart rounding may put the [`order`](Self::order)s of two sums that should be equal.
    ///
    /// It is zero for integers, and just under a relative 1e-12 for floats.
    const ROUNDING: u64 = 0;

    /// Whether it is one number that adds up.
    const IS_NUMBER: bool = true;

    /// What a page calls this kind of cost.
    #[cfg(any(probed, not(one_file)))]
    #[doc(hidden)]
    const KIND: &'static str = "Number";

    /// The cost of one path and then another, or `None` if that does not fit.
    fn plus(self, other: Self) -> Option<Self>;

    /// An integer that sorts as valid costs do. For a pair, it sorts only by the first part.
    fn key(self) -> u64;

    /// An integer that sorts as valid costs do, pairs too.
    fn order(self) -> u128 {
        self.key().into()
    }

    /// What a frontier sorts by after the key of this f, of which `h` is the estimate.
    #[doc(hidden)]
    fn tie(self, h: Self) -> u64 {
        h.key()
    }

    /// f = g + h, where this is g.
    #[doc(hidden)]
    fn estimated(self, h: Self) -> Option<Self> {
        self.plus(h)
    }

    /// This step's cost, unless it is an error to take it after a path that costs `_g`.
    #[doc(hidden)]
    fn after(self, _g: Self) -> Result<Self, Error> {
        if self.is_valid() { Ok(self) } else { Err(Error::InvalidCost) }
    }

    /// A valid cost as a float. For a pair, it is the first part.
    fn as_f64(self) -> f64 {
        self.key() as f64
    }

    /// The numbers that it is made of.
    #[cfg(any(probed, not(one_file)))]
    #[doc(hidden)]
    fn texts(self) -> Vec<String> {
        vec![if Self::ROUNDING == 0 { self.key().to_string() } else { self.as_f64().to_string() }]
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

    /// Whether this is the worse of two valid costs, by more than rounding.
    fn exceeds(self, other: Self) -> bool {
        self.order() > other.order() + Self::ROUNDING as u128
    }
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
