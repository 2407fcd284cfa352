//! A loop over a handful of moves, written out.

/// Calls `each` on every number below `N`.
///
/// The first eight calls are written out, since at a judge's `opt-level=2` the compiler would not
/// unroll them.
#[inline(always)]
pub(super) fn unrolled<const N: usize>(mut each: impl FnMut(usize)) {
    macro_rules! write_out {
        ($($number:literal)*) => {$(
            if $number < N {
                each($number);
            }
        )*};
    }
    write_out!(0 1 2 3 4 5 6 7);
    for number in 8..N {
        each(number);
    }
}
