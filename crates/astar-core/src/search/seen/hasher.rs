//! The hash of a state.

use std::hash::{Hash, Hasher};

/// A well-mixed hash, to which the last word's three lowest bits are then added as they are.
///
/// So the cells `(5, 0)` to `(5, 7)` get slots side by side, and share one cache miss.
#[inline]
pub fn hash(state: &impl Hash) -> u32 {
    let mut words = Words { mixed: 0, last: 0 };
    state.hash(&mut words);
    words.finish() as u32
}

struct Words {
    mixed: u64,
    last: u64,
}

/// Folds the halves of a 128-bit product, so that every bit of the word reaches every bit.
#[inline]
fn mix(word: u64) -> u64 {
    let product = u128::from(word ^ 0x243f_6a88_85a3_08d3) * 0x9e37_79b9_7f4a_7c15;
    product as u64 ^ (product >> 64) as u64
}

impl Hasher for Words {
    #[inline]
    fn write_u64(&mut self, word: u64) {
        (self.mixed, self.last) = (mix(self.mixed ^ self.last), word);
    }

    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        let word = |bytes: &[u8]| u64::from_le_bytes(bytes.try_into().unwrap());
        // A last piece that is short overlaps the one before it, which is quicker than padding it.
        let last = match bytes.len() {
            0..=7 => bytes.iter().rfold(0, |word, &byte| word << 8 | u64::from(byte)),
            len => {
                bytes[..len - 1].chunks_exact(8).for_each(|chunk| self.write_u64(word(chunk)));
                word(&bytes[len - 8..])
            }
        };
        self.mixed = self.mixed.wrapping_add(bytes.len() as u64);
        self.write_u64(last);
    }

    #[inline]
    fn finish(&self) -> u64 {
        (mix(self.mixed ^ (self.last >> 3)) >> 32) + (self.last & 7)
    }
}
