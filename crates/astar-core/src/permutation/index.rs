//! A perfect hash of packed permutations, for tables that do not need dictionary order.
//!
//! Digit `v` counts the smaller items that come before item `v`, and is worth `v!`. All the digits
//! are kept in one word, four bits each. A byte holds two items or two digits, so a table of 256
//! entries handles two at a time.

/// Tables that are indexed by a byte. A word is read as sixteen 4-bit counters, one for each item.
struct Pairs {
    /// A mask that picks out the counters of the byte's two items.
    own: [u64; 256],
    /// Counter `v` is how many of the two items are smaller than `v`. The second item comes after the
    /// first, so it is left out of the first one's counter.
    smaller: [u64; 256],
    /// What the byte is worth when it holds digits 1 and 2, 3 and 4, and so on. Digit 0 is zero.
    worth: [[u64; 256]; 8],
}

static PAIRS: Pairs = {
    let zeros = [0; 256];
    let mut pairs = Pairs { own: zeros, smaller: zeros, worth: [zeros; 8] };
    let (mut byte, above) = (0, 0x1111_1111_1111_1110);
    while byte < 256 {
        let (a, b) = (byte as u64 % 16, byte as u64 / 16);
        pairs.own[byte] = 15 << (4 * a) | 15 << (4 * b);
        pairs.smaller[byte] = (above << (4 * a)) + (above << (4 * b) & !(15 << (4 * a)));
        let (mut v, mut factorial) = (1, 1);
        while v < 16 {
            pairs.worth[v as usize / 2][byte] = factorial * (a + b * (v + 1));
            (v, factorial) = (v + 2, factorial * (v + 1) * (v + 2));
        }
        byte += 1;
    }
    pairs
};

/// A number below `n!` that no other [`pack`](super::pack)ed permutation of `0..n` has.
///
/// It is quicker to work out than [`rank_packed`](super::rank_packed), but is not in dictionary order.
///
/// ```
/// use astar_core::permutation::index_packed;
///
/// assert_eq!([0x012, 0x021, 0x210].map(|packed| index_packed(packed, 3)), [0, 2, 5]);
/// ```
///
/// # Panics
///
/// Unless the word's first `n` items are each of `0..n` once.
///
/// # Complexity
///
/// O(n).
#[inline]
pub fn index_packed(packed: u64, n: usize) -> u64 {
    super::assert_packed(packed, n);
    let byte = |word: u64, place: usize| (word >> (8 * place)) as usize % 256;
    let (mut digits, mut smaller) = (0, 0_u64);
    // An odd last item is paired with a zero, which changes no counter that is still to be read.
    for pair in (0..n.div_ceil(2)).map(|place| byte(packed, place)) {
        smaller = smaller.wrapping_add(PAIRS.smaller[pair]);
        digits |= smaller & PAIRS.own[pair];
    }
    (0..n / 2).map(|place| PAIRS.worth[place][byte(digits >> 4, place)]).sum()
}
