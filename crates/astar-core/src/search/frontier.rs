//! Frontiers: which node A* expands next.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// A queue of node ids, least `f` first. `f` and `h` are [`Cost::key`](crate::Cost::key)s.
pub trait Frontier {
    /// Adds a node. `h` may break ties. [`Buckets`] index an array by `id`, and take each only once.
    fn push(&mut self, f: u64, h: u64, id: u32);
    /// Removes a node of least `f`.
    fn pop(&mut self) -> Option<u32>;
    /// How many entries wait.
    fn size(&self) -> usize;
}

/// The default frontier: O(log n) a step. Ties go to the least `h`, then to the newest node.
#[derive(Default)]
pub struct Heap(BinaryHeap<Reverse<u128>>);

impl Heap {
    fn least_f(&self) -> Option<u64> {
        self.0.peek().map(|entry| (entry.0 >> 64) as u64)
    }
}

impl Frontier for Heap {
    #[inline]
    fn push(&mut self, f: u64, h: u64, id: u32) {
        // One integer compares without branches; a tuple does not.
        let tie = h.min(u32::MAX.into()) << 32 | u64::from(!id);
        self.0.push(Reverse(u128::from(f) << 64 | u128::from(tie)));
    }

    #[inline]
    fn pop(&mut self) -> Option<u32> {
        self.0.pop().map(|entry| !(entry.0 as u32))
    }

    fn size(&self) -> usize {
        self.0.len()
    }
}

const WINDOW: u64 = 256;

/// A stack for each of the next 256 values of `f` and each `h` up to 63: O(1) a step.
///
/// An `f` outside that window waits in a [`Heap`], so huge costs and a falling `f` stay correct
/// and take no extra memory.
#[derive(Default)]
pub struct Buckets {
    /// For each `f`, a bit for each `h` whose stack is in use, and each stack's top id plus one.
    ring: Vec<(u64, [u32; 64])>,
    /// For each id, what was on top before it.
    under: Vec<u32>,
    in_ring: usize,
    /// The window's first `f`.
    floor: u64,
    outside: Heap,
}

impl Frontier for Buckets {
    #[inline(always)]
    fn push(&mut self, f: u64, h: u64, id: u32) {
        if f < self.floor || f - self.floor >= WINDOW {
            return self.outside.push(f, h, id);
        }
        let (bucket, h) = ((f % WINDOW) as usize, h.min(63) as usize);
        if bucket >= self.ring.len() {
            self.ring.resize(bucket + 1, (0, [0; 64]));
        }
        if id as usize >= self.under.len() {
            self.under.resize(id as usize + 1024, 0);
        }
        let (used, tops) = &mut self.ring[bucket];
        self.under[id as usize] = std::mem::replace(&mut tops[h], id + 1);
        *used |= 1 << h;
        self.in_ring += 1;
    }

    #[inline(always)]
    fn pop(&mut self) -> Option<u32> {
        if self.in_ring == 0 {
            self.floor = self.outside.least_f()?;
        }
        while self.outside.least_f().is_none_or(|f| f > self.floor) {
            if let Some((used @ 1.., tops)) = self.ring.get_mut((self.floor % WINDOW) as usize) {
                let h = used.trailing_zeros() as usize;
                let id = tops[h] - 1;
                tops[h] = self.under[id as usize];
                *used ^= u64::from(tops[h] == 0) << h;
                self.in_ring -= 1;
                return Some(id);
            }
            self.floor += 1;
        }
        self.outside.pop()
    }

    fn size(&self) -> usize {
        self.in_ring + self.outside.size()
    }
}
