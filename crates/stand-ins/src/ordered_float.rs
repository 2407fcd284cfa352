//! Stands in for `ordered-float`.

use std::borrow::Borrow;
use std::cmp::Ordering;
use std::hash::{Hash, Hasher};
use std::{fmt, iter, ops, str};

macro_rules! float_wrapper {
    ($Float:ident) => {
        impl<T: Copy + Into<f64>> Ord for $Float<T> {
            fn cmp(&self, other: &Self) -> Ordering {
                let (a, b): (f64, f64) = (self.0.into(), other.0.into());
                a.partial_cmp(&b).unwrap_or_else(|| a.is_nan().cmp(&b.is_nan()))
            }
        }
        impl<T: Copy + Into<f64>> PartialOrd for $Float<T> {
            fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
                Some(self.cmp(other))
            }
        }
        impl<T: Copy + Into<f64>> PartialEq for $Float<T> {
            fn eq(&self, other: &Self) -> bool {
                self.cmp(other).is_eq()
            }
        }
        impl<T: PartialEq> PartialEq<T> for $Float<T> {
            fn eq(&self, other: &T) -> bool {
                self.0 == *other
            }
        }
        impl<T: Copy + Into<f64>> Eq for $Float<T> {}
        impl<T: Copy + Into<f64>> Hash for $Float<T> {
            fn hash<H: Hasher>(&self, hasher: &mut H) {
                let value: f64 = self.0.into();
                hasher.write_u64(if value.is_nan() { 1 } else { (value + 0.0).to_bits() });
            }
        }
        impl<T> ops::Deref for $Float<T> {
            type Target = T;

            fn deref(&self) -> &T {
                &self.0
            }
        }
        impl From<$Float<f64>> for f64 {
            fn from(value: $Float<f64>) -> f64 {
                value.0
            }
        }
        impl<T: ops::Neg<Output = T>> ops::Neg for $Float<T> {
            type Output = Self;

            fn neg(self) -> Self {
                Self(-self.0)
            }
        }
        impl<T: fmt::Debug> fmt::Debug for $Float<T> {
            fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
                self.0.fmt(f)
            }
        }
        impl<T: fmt::Display> fmt::Display for $Float<T> {
            fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
                self.0.fmt(f)
            }
        }
    };
}

/// A float with a total order: NaN equals itself and is the greatest, and -0 equals 0.
#[derive(Clone, Copy, Default)]
pub struct OrderedFloat<T>(pub T);
float_wrapper!(OrderedFloat);

impl<T> OrderedFloat<T> {
    pub fn into_inner(self) -> T {
        self.0
    }
}

impl<T> ops::DerefMut for OrderedFloat<T> {
    fn deref_mut(&mut self) -> &mut T {
        &mut self.0
    }
}

impl<T> From<T> for OrderedFloat<T> {
    fn from(value: T) -> Self {
        Self(value)
    }
}

impl<T: str::FromStr> str::FromStr for OrderedFloat<T> {
    type Err = T::Err;

    fn from_str(text: &str) -> Result<Self, T::Err> {
        text.parse().map(Self)
    }
}

impl<T: Copy + iter::Sum, I: Borrow<Self>> iter::Sum<I> for OrderedFloat<T> {
    fn sum<J: Iterator<Item = I>>(items: J) -> Self {
        Self(items.map(|item| item.borrow().0).sum())
    }
}

impl<T: Copy + iter::Product, I: Borrow<Self>> iter::Product<I> for OrderedFloat<T> {
    fn product<J: Iterator<Item = I>>(items: J) -> Self {
        Self(items.map(|item| item.borrow().0).product())
    }
}

macro_rules! arithmetic {
    ($($Op:ident $op:ident $Assign:ident $assign:ident,)*) => {$(
        arithmetic!($Op $op $Assign $assign: OrderedFloat<T>, other => other.0);
        arithmetic!($Op $op $Assign $assign: &OrderedFloat<T>, other => other.0);
        arithmetic!($Op $op $Assign $assign: T, other => other);
    )*};
    ($Op:ident $op:ident $Assign:ident $assign:ident: $Other:ty, $other:ident => $value:expr) => {
        impl<T: Copy + ops::$Op<Output = T>> ops::$Op<$Other> for OrderedFloat<T> {
            type Output = Self;
            fn $op(self, $other: $Other) -> Self {
                Self(self.0.$op($value))
            }
        }
        impl<T: Copy + ops::$Op<Output = T>> ops::$Op<$Other> for &OrderedFloat<T> {
            type Output = OrderedFloat<T>;
            fn $op(self, other: $Other) -> OrderedFloat<T> {
                (*self).$op(other)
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

/// A float that is never NaN.
#[derive(Clone, Copy, Default)]
pub struct NotNan<T>(T);
float_wrapper!(NotNan);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FloatIsNan;

impl fmt::Display for FloatIsNan {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("NotNan constructed with NaN")
    }
}

impl std::error::Error for FloatIsNan {}

impl<T: Copy + Into<f64>> NotNan<T> {
    pub fn new(value: T) -> Result<Self, FloatIsNan> {
        if value.into().is_nan() { Err(FloatIsNan) } else { Ok(Self(value)) }
    }

    pub fn into_inner(self) -> T {
        self.0
    }
}

impl TryFrom<f64> for NotNan<f64> {
    type Error = FloatIsNan;

    fn try_from(value: f64) -> Result<Self, FloatIsNan> {
        Self::new(value)
    }
}

impl<T: Copy + Into<f64> + iter::Sum, I: Borrow<Self>> iter::Sum<I> for NotNan<T> {
    fn sum<J: Iterator<Item = I>>(items: J) -> Self {
        Self::new(items.map(|item| item.borrow().0).sum()).expect("Sum resulted in NaN")
    }
}

// With a plain float, the result is a plain float.
macro_rules! checked_arithmetic {
    ($($Op:ident $op:ident $Assign:ident $assign:ident,)*) => {$(
        impl<T: Copy + Into<f64> + ops::$Op<Output = T>> ops::$Op for NotNan<T> {
            type Output = Self;
            fn $op(self, other: Self) -> Self {
                Self::new(self.0.$op(other.0)).expect("Operation on two NotNan resulted in NaN")
            }
        }
        impl<T: ops::$Op<Output = T>> ops::$Op<T> for NotNan<T> {
            type Output = T;
            fn $op(self, other: T) -> T {
                self.0.$op(other)
            }
        }
        impl<T: Copy + Into<f64> + ops::$Op<Output = T>> ops::$Assign for NotNan<T> {
            fn $assign(&mut self, other: Self) {
                *self = ops::$Op::$op(*self, other);
            }
        }
    )*};
}

checked_arithmetic! {
    Add add AddAssign add_assign,
    Sub sub SubAssign sub_assign,
    Mul mul MulAssign mul_assign,
    Div div DivAssign div_assign,
    Rem rem RemAssign rem_assign,
}
