//! A queue whose keys never fall.
//!
//! The searches' queue puts large or real keys in a binary heap, where each step misses the cache
//! many times. This one reads and writes memory in order, and lists millions of walks several times as fast.
//!
//! Ahuja, Mehlhorn, Orlin and Tarjan, "Faster Algorithms for the Shortest Path Problem" (1990).

/// An item waits in the bucket of the highest base-64 digit in which its key differs from the last
/// key out. It moves to a lower bucket at most once a digit.
pub(crate) struct RadixHeap<T> {
    buckets: Vec<Vec<T>>,
    /// For each place, a bit for each digit whose bucket is in use.
    used: [u64; PLACES],
    last: u128,
    pub size: usize,
}

const PLACES: usize = 22;

impl<T: Copy> RadixHeap<T> {
    pub fn new() -> Self {
        Self { buckets: vec![Vec::new(); 64 * PLACES], used: [0; PLACES], last: 0, size: 0 }
    }

    /// `key` must be no less than the last key out.
    #[inline]
    pub fn push(&mut self, key: u128, item: T) {
        let place = ((key ^ self.last) | 1).ilog2() as usize / 6;
        let digit = (key >> (6 * place)) as usize % 64;
        self.used[place] |= 1 << digit;
        self.buckets[64 * place + digit].push(item);
        self.size += 1;
    }

    /// Whether some item has the last key out.
    pub fn has_a_tie(&self) -> bool {
        self.used[0] >> (self.last as u64 % 64) & 1 == 1
    }

    /// An item of least key. `key_of` gives the key that an item was pushed with.
    pub fn pop(&mut self, key_of: impl Fn(&T) -> u128) -> Option<T> {
        loop {
            let place = self.used.iter().position(|&used| used != 0)?;
            let digit = self.used[place].trailing_zeros() as usize;
            let bucket = &mut self.buckets[64 * place + digit];
            if place == 0 || bucket.len() == 1 {
                self.used[place] ^= u64::from(bucket.len() == 1) << digit;
                self.size -= 1;
                let item = bucket.pop()?;
                self.last = key_of(&item);
                return Some(item);
            }
            let mut items = std::mem::take(bucket);
            self.used[place] ^= 1 << digit;
            self.size -= items.len();
            self.last = items.iter().map(&key_of).min()?;
            items.drain(..).for_each(|item| self.push(key_of(&item), item));
            // A small bucket is soon wanted again, and a large one would only hold memory.
            if items.capacity() <= 256 {
                self.buckets[64 * place + digit] = items;
            }
        }
    }
}
