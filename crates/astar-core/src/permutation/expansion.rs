//! Cantor expansion of long permutations, by a Fenwick tree.

/// Ranks a permutation of `0..n` as its items arrive, however long it is.
///
/// ```
/// let mut expansion = astar_core::permutation::Expansion::new(3, 998_244_353);
/// assert_eq!([1, 2, 0].map(|item| expansion.push(item)), [Some(1), Some(1), Some(0)]);
/// assert_eq!(expansion.rank(), Some(3));
/// ```
///
/// # Complexity
///
/// O(log n) time and 1.5 bits of memory for each item.
///
/// Fenwick, "A New Data Structure for Cumulative Frequency Tables" (1994).
pub struct Expansion {
    /// A bit for each item that has arrived.
    used: Vec<u64>,
    /// A Fenwick tree over whole words of `used`, which keeps it small enough to stay in cache.
    used_in_words: Vec<u32>,
    items: usize,
    missing: usize,
    modulus: u64,
    rank: u64,
}

impl Expansion {
    /// Starts a permutation of `items` items, whose rank is wanted modulo `modulus`.
    ///
    /// # Panics
    ///
    /// If `modulus` is zero, or `items` is 2³² or more.
    pub fn new(items: usize, modulus: u32) -> Self {
        assert!(modulus > 0 && u32::try_from(items).is_ok(), "no modulus, or too many items");
        let words = items.div_ceil(64);
        let (used, used_in_words) = (vec![0; words], vec![0; words]);
        Self { used, used_in_words, items, missing: items, modulus: modulus.into(), rank: 0 }
    }

    /// Takes the next item and returns its digit, or `None` if it is repeated or out of range.
    ///
    /// # Complexity
    ///
    /// O(log n).
    #[inline]
    pub fn push(&mut self, item: usize) -> Option<usize> {
        let (word, bit) = (item / 64, 1 << (item % 64));
        if item >= self.items || self.used[word] & bit != 0 {
            return None;
        }
        let mut smaller = (self.used[word] & (bit - 1)).count_ones();
        let mut end = word;
        while end > 0 {
            smaller += self.used_in_words[end - 1];
            end &= end - 1;
        }
        self.used[word] |= bit;
        let mut node = word;
        while let Some(count) = self.used_in_words.get_mut(node) {
            *count += 1;
            node |= node + 1;
        }
        // The smaller items that have not arrived yet must come later.
        let digit = item - smaller as usize;
        self.rank = (self.rank * self.missing as u64 + digit as u64) % self.modulus;
        self.missing -= 1;
        Some(digit)
    }

    /// The rank, or `None` while items are missing.
    pub fn rank(&self) -> Option<u64> {
        (self.missing == 0).then_some(self.rank)
    }
}
