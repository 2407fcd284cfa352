//! Dial's queue, for keys that never fall. It gives up ties all at once.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// A list for each of the next 256 keys, and a heap for the rest.
pub(super) struct Dial {
    near: [Vec<u32>; 256],
    far: BinaryHeap<Reverse<(u64, u32)>>,
    floor: u64,
    pub size: usize,
}

impl Dial {
    pub fn new() -> Self {
        Self { near: [const { Vec::new() }; 256], far: BinaryHeap::new(), floor: 0, size: 0 }
    }

    #[inline(always)]
    pub fn push(&mut self, key: u64, state: u32) {
        self.size += 1;
        match key - self.floor {
            ..256 => self.near[key as usize % 256].push(state),
            _ => self.far.push(Reverse((key, state))),
        }
    }

    /// Replaces `ties` with some states that share the least key, and returns that key.
    #[inline]
    pub fn pop_ties(&mut self, ties: &mut Vec<u32>) -> Option<u64> {
        ties.clear();
        let far = self.far.peek().map(|entry| entry.0.0);
        if self.size == self.far.len() {
            self.floor = far?;
        }
        while self.near[self.floor as usize % 256].is_empty() && Some(self.floor) != far {
            self.floor += 1;
        }
        std::mem::swap(ties, &mut self.near[self.floor as usize % 256]);
        if ties.is_empty() {
            ties.extend(self.far.pop().map(|entry| entry.0.1));
        }
        self.size -= ties.len();
        Some(self.floor)
    }
}
