//! Stands in for `ordered-float`.

use std::cmp::Ordering;
use std::hash::{Hash, Hasher};
use std::{fmt, iter, ops, str};

/// A float with a total order: NaN equals itself and is the greatest, and -0 equals 0.
#[derive(Clone, Copy, Default)]
pub struct OrderedFloat<T>(pub T);

impl<T> OrderedFloat<T> {
    pub fn into_inner(self) -> T {
        self.0
    }
}

impl<T: Copy + Into<f64>> Ord for OrderedFloat<T> {
    fn cmp(&self, other: &Self) -> Ordering {
        let (a, b): (f64, f64) = (self.0.into(), other.0.into());
        a.partial_cmp(&b).unwrap_or_else(|| a.is_nan().cmp(&b.is_nan()))
    }
}

impl<T: Copy + Into<f64>> PartialOrd for OrderedFloat<T> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl<T: Copy + Into<f64>> PartialEq for OrderedFloat<T> {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl<T: Copy + Into<f64>> Eq for OrderedFloat<T> {}

impl<T: Copy + Into<f64>> Hash for OrderedFloat<T> {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        let value: f64 = self.0.into();
        hasher.write_u64(if value.is_nan() { 1 } else { (value + 0.0).to_bits() });
    }
}

impl<T> ops::Deref for OrderedFloat<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}

impl<T> From<T> for OrderedFloat<T> {
    fn from(value: T) -> Self {
        Self(value)
    }
}

impl From<OrderedFloat<f64>> for f64 {
    fn from(value: OrderedFloat<f64>) -> f64 {
        value.0
    }
}

impl<T: str::FromStr> str::FromStr for OrderedFloat<T> {
    type Err = T::Err;

    fn from_str(text: &str) -> Result<Self, T::Err> {
        text.parse().map(Self)
    }
}

impl<T: ops::Neg<Output = T>> ops::Neg for OrderedFloat<T> {
    type Output = Self;

    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl<T: Copy + iter::Sum, I: std::borrow::Borrow<Self>> iter::Sum<I> for OrderedFloat<T> {
    fn sum<J: Iterator<Item = I>>(items: J) -> Self {
        Self(items.map(|item| item.borrow().0).sum())
    }
}

macro_rules! formats {
    ($($Format:ident)*) => {$(
        impl<T: fmt::$Format> fmt::$Format for OrderedFloat<T> {
            fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
                self.0.fmt(f)
            }
        }
    )*};
}

formats!(Debug Display);

macro_rules! arithmetic {
    ($($Op:ident $op:ident $Assign:ident $assign:ident,)*) => {$(
        arithmetic!($Op $op $Assign $assign: Self, other => other.0);
        arithmetic!($Op $op $Assign $assign: &Self, other => other.0);
        arithmetic!($Op $op $Assign $assign: T, other => other);
    )*};
    ($Op:ident $op:ident $Assign:ident $assign:ident: $Other:ty, $other:ident => $value:expr) => {
        impl<T: Copy + ops::$Op<Output = T>> ops::$Op<$Other> for OrderedFloat<T> {
            type Output = Self;
            fn $op(self, $other: $Other) -> Self {
                Self(self.0.$op($value))
            }
        }
        impl<T: Copy + ops::$Assign> ops::$Assign<$Other> for OrderedFloat<T> {
            fn $assign(&mut self, $other: $Other) {
                self.0.$assign($value);
            }
        }
    };
}

arithmetic! {
    Add add AddAssign add_assign,
    Sub sub SubAssign sub_assign,
    Mul mul MulAssign mul_assign,
    Div div DivAssign div_assign,
    Rem rem RemAssign rem_assign,
}
