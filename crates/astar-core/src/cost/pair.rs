//! A cost with a second objective. Tested against listing every path of random graphs.

use super::time::same;
use super::{Additive, Cost, Time};
use crate::Error;
use std::cmp::Reverse;
use std::ops::{Add, Sub};

#[diagnostic::on_unimplemented(
    message = "the first part of a cost must be an integer, and not `{Self}`",
    note = "rounding would decide the ties of a float, so count in a unit that makes it whole"
)]
pub trait IntegerFirstPart: Time + Sub<Output = Self> {}

#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot be the second part of a cost",
    note = "that is an integer of up to 64 bits or an `f64`, in `Reverse` if more is better"
)]
pub trait SecondPart: Copy + Default + PartialOrd + 'static {
    const NOUGHT: Self;
    /// The least and the greatest finite value, in the type's own order.
    const ENDS: [Self; 2];
    const SLACK: u64 = 0;

    /// A signed number in the same order, with room for any sum or difference.
    type Wide: Copy
        + Default
        + PartialOrd
        + ToString
        + Add<Output = Self::Wide>
        + Sub<Output = Self::Wide>;

    fn wide(self) -> Self::Wide;

    fn narrow(wide: Self::Wide) -> Option<Self>;

    /// An integer that sorts as the values do.
    fn place(self) -> u64;

    #[cfg(any(probed, not(one_file)))]
    fn text(self) -> String {
        self.wide().to_string()
    }
}

macro_rules! whole_parts {
    ($($integer:ty)*) => {$(
        impl IntegerFirstPart for $integer {}

        impl SecondPart for $integer {
            const NOUGHT: Self = 0;
            const ENDS: [Self; 2] = [Self::MIN, Self::MAX];
            type Wide = i128;

            fn wide(self) -> i128 {
                self as i128
            }

            fn narrow(wide: i128) -> Option<Self> {
                wide.try_into().ok()
            }

            fn place(self) -> u64 {
                self.abs_diff(Self::MIN) as u64
            }
        }
    )*};
}

whole_parts!(u8 u16 u32 u64 usize i8 i16 i32 i64 isize);

impl SecondPart for f64 {
    const NOUGHT: Self = 0.0;
    const ENDS: [Self; 2] = [f64::MIN, f64::MAX];
    const SLACK: u64 = <f64 as Cost>::ROUNDING;
    type Wide = f64;

    fn wide(self) -> f64 {
        self
    }

    fn narrow(wide: f64) -> Option<f64> {
        Some(wide).filter(|wide| wide.is_finite())
    }

    fn place(self) -> u64 {
        if self < 0.0 { (1 << 63) - self.key() } else { (1 << 63) + self.key() }
    }
}

impl<B: SecondPart> SecondPart for Reverse<B> {
    const NOUGHT: Self = Reverse(B::NOUGHT);
    const ENDS: [Self; 2] = [Reverse(B::ENDS[1]), Reverse(B::ENDS[0])];
    const SLACK: u64 = B::SLACK;
    type Wide = B::Wide;

    fn wide(self) -> B::Wide {
        B::Wide::default() - self.0.wide()
    }

    fn narrow(wide: B::Wide) -> Option<Self> {
        B::narrow(B::Wide::default() - wide).map(Reverse)
    }

    fn place(self) -> u64 {
        !self.0.place()
    }

    #[cfg(any(probed, not(one_file)))]
    fn text(self) -> String {
        self.0.text()
    }
}

/// The value that is nearest to `wide`.
fn clamped<B: SecondPart>(wide: B::Wide) -> B {
    B::narrow(wide).unwrap_or(B::ENDS[usize::from(wide > B::NOUGHT.wide())])
}

impl<A: IntegerFirstPart, B: SecondPart> Cost for (A, B) {
    const ZERO: Self = (A::ZERO, B::NOUGHT);
    const MAX: Self = (A::MAX, B::ENDS[1]);
    const ROUNDING: u64 = B::SLACK;
    const IS_NUMBER: bool = false;

    #[inline]
    fn plus(self, other: Self) -> Option<Self> {
        self.delayed((other.0, other.1.wide()))
    }

    fn key(self) -> u64 {
        self.0.key()
    }

    fn order(self) -> u128 {
        u128::from(self.0.key()) << 64 | u128::from(self.1.place())
    }

    fn tie(self, _: Self) -> u64 {
        self.1.place()
    }

    /// An estimate may hope for more than fits, and is no less admissible for being cut short.
    fn estimated(self, h: Self) -> Option<Self> {
        Some((self.0.plus(h.0)?, clamped(self.1.wide() + h.1.wide())))
    }

    fn after(self, g: Self) -> Result<Self, Error> {
        if !self.is_valid() {
            return Err(Error::InvalidCost);
        }
        let fits = self.is_wall() || B::narrow(g.1.wide() + self.1.wide()).is_some();
        if fits { Ok(self) } else { Err(Error::SecondOverflow) }
    }

    fn is_valid(self) -> bool {
        self >= Self::ZERO && self.1 >= B::ENDS[0]
    }

    fn is_wall(self) -> bool {
        self.1 > B::ENDS[1] && self.is_valid()
    }

    fn is_hopeless(self) -> bool {
        self.0.is_hopeless()
    }

    #[cfg(any(probed, not(one_file)))]
    const KIND: &'static str = "Pair";

    #[cfg(any(probed, not(one_file)))]
    fn texts(self) -> Vec<String> {
        vec![self.0.key().to_string(), self.1.text()]
    }
}

impl<A: IntegerFirstPart, B: SecondPart> Additive for (A, B) {
    type Delay = (A, B::Wide);

    fn delay(self, less: Self) -> Self::Delay {
        (self.0 - less.0, self.1.wide() - less.1.wide())
    }

    #[inline]
    fn delayed(self, by: Self::Delay) -> Option<Self> {
        Some((self.0.plus(by.0)?, B::narrow(self.1.wide() + by.1)?))
    }
}

impl<A: IntegerFirstPart, B: SecondPart> Time for (A, B) {
    fn from_cost<C: Cost>(other: C) -> Self {
        same(other).unwrap_or((A::from_cost(other), B::NOUGHT))
    }

    fn minus(self, less: Self) -> Self {
        let (first, second) = self.delay(less);
        (first, clamped(second))
    }
}
