//! Costs that add up, and so have differences.

use super::Cost;
use ordered_float::OrderedFloat;
use std::ops::Sub;

/// A number or a pair. Every part of a best path is then a best path itself.
///
/// That is not so for a [`Worst`](super::Worst) step, so it has no first path, no count of best paths
/// and no k-th route.
///
/// ```compile_fail,E0277
/// use astar_core::{Search, Worst};
///
/// Search::new(0, |&n| [(n + 1, Worst(n))]).first_path().dijkstra(|&n| n == 9);
/// ```
#[diagnostic::on_unimplemented(
    message = "this call needs costs that add up, and `{Self}` does not",
    note = "find the best bottleneck first, and then search only the steps that are within it"
)]
pub trait Additive: Cost {
    /// How much worse one cost is than another. A pair's may have a negative second part.
    #[doc(hidden)]
    type Delay: Copy + PartialOrd;

    #[doc(hidden)]
    fn delay(self, less: Self) -> Self::Delay;

    #[doc(hidden)]
    fn delayed(self, by: Self::Delay) -> Option<Self>;
}

#[diagnostic::on_unimplemented(message = "`{Self}` is not a cost that is one number")]
pub trait Number: Cost + Sub<Output = Self> {}

macro_rules! numbers {
    ($($number:ty)*) => {$(impl Number for $number {})*};
}

numbers!(u8 u16 u32 u64 usize i8 i16 i32 i64 isize);

impl Number for f64 {}

impl Number for OrderedFloat<f64> {}

#[diagnostic::do_not_recommend]
impl<C: Number> Additive for C {
    type Delay = C;

    fn delay(self, less: C) -> C {
        self - less
    }

    fn delayed(self, by: C) -> Option<C> {
        self.plus(by)
    }
}
