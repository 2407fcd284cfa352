//! The priority queue of the best-first searches. Tested against a sorted list.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::mem::replace;

/// How many keys, from the floor up, have a bucket of their own.
const WINDOW: usize = 128;
/// A heap of up to this size is quicker than setting the buckets up.
const SMALL: usize = 16;

/// A queue of ids. The least key comes out first, and among equal keys it prefers the least `tie`.
///
/// Small whole costs fall into a ring of buckets, at O(1) a step. Any other key, whether huge, a
/// float or below the floor, waits in a heap at O(log n).
#[derive(Default)]
pub(crate) struct Queue {
    /// The key that the window begins at.
    floor: u64,
    /// For each key, modulo the window: a bit for each tie in use, and the top link of its stack.
    buckets: Vec<(u64, [u32; 64])>,
    /// An id and the link under it, where link 0 is none. Unused links form the stack `spare`.
    links: Vec<(u32, u32)>,
    spare: u32,
    in_buckets: usize,
    /// A key, a tie and an id in one integer, which compares without branches as a tuple does not.
    /// The id is inverted, so that the newest comes out first, as from a bucket.
    heap: BinaryHeap<Reverse<u128>>,
}

impl Queue {
    #[inline]
    pub fn len(&self) -> usize {
        self.in_buckets + self.heap.len()
    }

    #[inline(always)]
    pub fn push(&mut self, key: u64, tie: u32, id: u32) {
        if key < self.floor || key - self.floor >= self.buckets.len() as u64 {
            let entry = u128::from(key) << 64 | u128::from(tie) << 32 | u128::from(!id);
            self.heap.push(Reverse(entry));
            return;
        }
        if self.spare == 0 {
            self.add_links();
        }
        let (used, tops) = &mut self.buckets[key as usize % WINDOW];
        let (link, tie) = (self.spare, tie.min(63));
        let under = replace(&mut tops[tie as usize], link);
        (_, self.spare) = replace(&mut self.links[link as usize], (id, under));
        *used |= 1 << tie;
        self.in_buckets += 1;
    }

    /// Removes an id of least key, and returns both.
    #[inline(always)]
    pub fn pop(&mut self) -> Option<(u64, u32)> {
        let in_heap = self.heap.peek().map_or(u64::MAX, |entry| (entry.0 >> 64) as u64);
        while self.in_buckets > 0 && self.floor <= in_heap {
            let (used, tops) = &mut self.buckets[self.floor as usize % WINDOW];
            if *used != 0 {
                let tie = used.trailing_zeros();
                let link = tops[tie as usize];
                let (id, under) = replace(&mut self.links[link as usize], (0, self.spare));
                (tops[tie as usize], self.spare) = (under, link);
                *used ^= u64::from(under == 0) << tie;
                self.in_buckets -= 1;
                return Some((self.floor, id));
            }
            if self.floor == in_heap {
                break;
            }
            self.floor += 1;
        }
        if self.in_buckets == 0 {
            self.floor = in_heap;
        }
        if self.heap.len() > SMALL {
            self.buckets.resize(WINDOW, (0, [0; 64]));
        }
        self.heap.pop().map(|entry| (in_heap, !(entry.0 as u32)))
    }

    /// Makes a new stack of spare links.
    #[cold]
    fn add_links(&mut self) {
        let first = self.links.len() as u32;
        self.links.push((0, 0));
        self.links.extend((first..first + 255).map(|under| (0, under)));
        self.spare = first + 255;
    }
}

#[test]
fn keys_come_out_in_order_wherever_they_fall() {
    let mut random = fastrand::Rng::with_seed(1);
    for spread in [2, 127, 128, 129, 1000, u64::MAX] {
        let (mut queue, mut waiting, mut last) = (Queue::default(), Vec::new(), 0_u64);
        for id in 0..3000 {
            if id < 2000 && random.u8(..5) < 3 {
                let key =
                    last.saturating_sub(random.u64(..3)).saturating_add(random.u64(..=spread));
                queue.push(key, random.u32(..3), id);
                waiting.push((key, id));
            } else if let Some((key, id)) = queue.pop() {
                assert_eq!(Some(key), waiting.iter().map(|entry| entry.0).min());
                waiting.remove(waiting.iter().position(|&entry| entry == (key, id)).unwrap());
                last = key;
            }
            assert_eq!(queue.len(), waiting.len());
        }
        assert_eq!(waiting, []);
    }
}

#[test]
fn the_least_tie_comes_out_first_from_the_heap_and_from_a_bucket() {
    for key in [5, 1000] {
        let mut queue = Queue::default();
        (0..20).for_each(|id| queue.push(0, 0, id));
        while queue.pop().is_some() && queue.len() > 0 {}
        [7, 2, 90, 4].into_iter().for_each(|tie| queue.push(key, tie, 1000 - tie));
        assert_eq!(queue.in_buckets, if key == 5 { 4 } else { 0 });
        assert!(std::iter::from_fn(|| queue.pop()).eq([998, 996, 993, 910].map(|id| (key, id))));
    }
}
