//! Permutations of `0..n` and their lexicographic ranks. Tested on every permutation up to n = 8.
//!
//! Cantor expansion: digit `i` counts the later items smaller than item `i`, and the rank is those
//! digits read in the factorial number system.
//!
//! Lehmer, "Teaching Combinatorial Tricks to a Computer" (1960).

mod expansion;
mod index;

pub use expansion::Expansion;
pub use index::index_packed;

/// The most items whose ranks all fit a `u64`.
pub const MAX_ITEMS: usize = 20;

/// `n!`, which is how many orders `n` items have.
///
/// ```
/// assert_eq!(astar_core::permutation::factorial(9), 362_880);
/// ```
///
/// # Panics
///
/// If `n` is above [`MAX_ITEMS`].
pub fn factorial(n: usize) -> u64 {
    assert!(n <= MAX_ITEMS, "{n}! does not fit 64 bits");
    (1..=n as u64).product()
}

/// Whether `items` holds each of `0..items.len()` once.
///
/// ```
/// use astar_core::permutation::is_permutation;
///
/// assert!(is_permutation(&[2, 0, 1]) && !is_permutation(&[1, 2, 3]));
/// ```
///
/// # Complexity
///
/// O(n).
pub fn is_permutation(items: &[u8]) -> bool {
    let mut seen = [false; 256];
    let mut is_new = |item: usize| item < items.len() && !std::mem::replace(&mut seen[item], true);
    items.iter().all(|&item| is_new(item.into()))
}

/// The digits of the Cantor expansion: for each item, how many later items are smaller.
///
/// ```
/// assert!(astar_core::permutation::digits(&[2, 3, 1]).eq([1, 1, 0]));
/// ```
///
/// # Complexity
///
/// O(n²) for all the digits.
pub fn digits<T: Ord>(items: &[T]) -> impl Iterator<Item = usize> + '_ {
    (0..items.len()).map(|i| items[i + 1..].iter().filter(|&later| *later < items[i]).count())
}

/// How many orders of these items come before this one in dictionary order. They need not be `0..n`.
///
/// ```
/// assert_eq!(astar_core::permutation::rank(&[2, 3, 1]), 3);
/// ```
///
/// # Panics
///
/// If two items are equal, or there are more than [`MAX_ITEMS`]. [`Expansion`] takes any number.
///
/// # Complexity
///
/// O(n²).
#[inline]
pub fn rank<T: Ord>(items: &[T]) -> u64 {
    assert!(items.len() <= MAX_ITEMS, "the rank may not fit 64 bits");
    // These are the `digits`, counted here so that the same pass finds any repeat.
    let (mut rank, mut repeats) = (0, 0);
    for (i, item) in items.iter().enumerate() {
        rank *= (items.len() - i) as u64;
        for later in &items[i + 1..] {
            rank += u64::from(later < item);
            repeats += u32::from(later == item);
        }
    }
    assert!(repeats == 0, "an item is repeated");
    rank
}

/// The permutation of `0..n` with this rank, or `None` if `rank` is not below `n!`.
///
/// ```
/// assert_eq!(astar_core::permutation::unrank(3, 3), Some(vec![1, 2, 0]));
/// ```
///
/// # Panics
///
/// If `n` is above [`MAX_ITEMS`].
///
/// # Complexity
///
/// O(n²).
pub fn unrank(n: usize, rank: u64) -> Option<Vec<u8>> {
    (rank < factorial(n)).then(|| {
        let mut unused: Vec<u8> = (0..n as u8).collect();
        let digit = |later: usize| (rank / factorial(later) % (later as u64 + 1)) as usize;
        (0..n).rev().map(|later| unused.remove(digit(later))).collect()
    })
}

/// Whether the items have an odd number of inversions, which are pairs that are out of order.
///
/// ```
/// assert!(astar_core::permutation::is_odd(&[0, 2, 1]));
/// ```
///
/// # Complexity
///
/// O(n²).
pub fn is_odd<T: Ord>(items: &[T]) -> bool {
    digits(items).sum::<usize>() % 2 == 1
}

/// Puts the items in one word, with item `i` in bits `4i..4i + 4`.
///
/// ```
/// assert_eq!(astar_core::permutation::pack(&[1, 2, 0]), 0x021);
/// ```
///
/// # Panics
///
/// If there are more than 16 items, or an item is above 15.
pub fn pack(items: &[u8]) -> u64 {
    assert!(items.len() <= 16 && items.iter().all(|&item| item < 16), "too much for one word");
    items.iter().rfold(0, |packed, &item| packed << 4 | u64::from(item))
}

/// Item `i` of a [`pack`]ed word.
///
/// ```
/// assert_eq!(astar_core::permutation::item(0x021, 1), 2);
/// ```
///
/// # Panics
///
/// If `i` is 16 or more.
#[inline]
pub fn item(packed: u64, i: usize) -> u8 {
    assert!(i < 16, "a word holds 16 items");
    (packed >> (4 * i) & 15) as u8
}

#[inline]
fn assert_packed(packed: u64, n: usize) {
    let items = (0..n).fold(0_u32, |items, i| items | 1 << item(packed, i));
    assert!(items + 1 == 1 << n, "the word does not hold each of 0..{n} once");
}

/// The rank of a [`pack`]ed permutation of `0..n`.
///
/// ```
/// assert_eq!(astar_core::permutation::rank_packed(0x021, 3), 3);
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
pub fn rank_packed(mut packed: u64, n: usize) -> u64 {
    assert_packed(packed, n);
    // Sixteen 4-bit counters: counter `v` is how many unused items are smaller than `v`.
    let mut smaller = 0xfedc_ba98_7654_3210_u64;
    let mut rank = 0;
    for radix in (2..n as u64 + 1).rev() {
        let shift = 4 * (packed & 15);
        rank = rank * radix + (smaller >> shift & 15);
        smaller -= 0x1111_1111_1111_1110 << shift;
        packed >>= 4;
    }
    rank
}
