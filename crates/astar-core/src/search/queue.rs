//! The priority queue of the best-first searches. Tested against a sorted list.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::mem::replace;

/// How many keys, from the floor up, have a bucket of their own.
const WINDOW: usize = 128;
/// A heap of up to this size is quicker than setting the buckets up.
const SMALL: usize = 16;
/// Larger ties count as this one.
const LAST_TIE: u32 = 63;

/// A queue of ids. The least key comes out first, and among equal keys it prefers the least `tie`.
///
/// Small whole costs fall into a ring of buckets, at O(1) a step. Any other key, whether huge, a
/// float or below the floor, waits in a heap at O(log n).
pub(crate) struct Queue {
    /// The key that the window begins at.
    floor: u64,
    /// The window's width, which is 0 until the heap has outgrown `SMALL`.
    width: u64,
    /// A bucket has a stack for each tie. These bits say which of its stacks hold anything.
    used: [u64; WINDOW],
    /// The top of each stack, by tie and then by bucket: an id, and the link to what is under it.
    tops: Vec<[(u32, u32); WINDOW]>,
    /// What is under the tops, in the same form. Link 0 marks the bottom of a stack. The links that
    /// are not in use form one more stack, `spare`.
    links: Vec<(u32, u32)>,
    spare: u32,
    in_buckets: usize,
    /// A key, a tie and an id in one integer, which compares without branches as a tuple does not.
    /// The id is inverted, so that the newest comes out first, as from a bucket.
    heap: BinaryHeap<Reverse<u128>>,
}

impl Queue {
    pub fn new() -> Self {
        let (floor, width, tops, links, spare, in_buckets, heap) = Default::default();
        Self { floor, width, used: [0; WINDOW], tops, links, spare, in_buckets, heap }
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.in_buckets + self.heap.len()
    }

    #[inline(always)]
    pub fn push(&mut self, key: u64, tie: u32, id: u32) {
        if key < self.floor || key - self.floor >= self.width {
            let entry = u128::from(key) << 64 | u128::from(tie) << 32 | u128::from(!id);
            return self.heap.push(Reverse(entry));
        }
        let (bucket, tie) = (key as usize % WINDOW, tie.min(LAST_TIE) as usize);
        if self.spare == 0 || tie >= self.tops.len() {
            self.make_room(tie);
        }
        let (top, link) = (&mut self.tops[tie][bucket], self.spare);
        let covered = replace(top, (id, link));
        (_, self.spare) = replace(&mut self.links[link as usize], covered);
        self.used[bucket] |= 1 << tie;
        self.in_buckets += 1;
    }

    /// Removes an id of least key, and returns both.
    #[inline(always)]
    pub fn pop(&mut self) -> Option<(u64, u32)> {
        let in_heap = self.heap.peek().map_or(u64::MAX, |entry| (entry.0 >> 64) as u64);
        while self.used[self.floor as usize % WINDOW] == 0 || in_heap < self.floor {
            if self.in_buckets == 0 {
                self.floor = in_heap;
            }
            if in_heap <= self.floor {
                if self.heap.len() > SMALL {
                    self.width = WINDOW as u64;
                }
                return self.heap.pop().map(|entry| (in_heap, !(entry.0 as u32)));
            }
            self.floor += 1;
        }
        let bucket = self.floor as usize % WINDOW;
        let tie = self.used[bucket].trailing_zeros();
        let top = &mut self.tops[tie as usize][bucket];
        let (id, link) = *top;
        *top = replace(&mut self.links[link as usize], (0, self.spare));
        self.spare = link;
        self.used[bucket] ^= u64::from(top.1 == 0) << tie;
        self.in_buckets -= 1;
        Some((self.floor, id))
    }

    /// Adds stacks up to `tie`, and more spare links.
    #[cold]
    fn make_room(&mut self, tie: usize) {
        self.tops.resize(self.tops.len().max(tie + 1), [(0, 0); WINDOW]);
        let first = self.links.len().max(1);
        self.links.resize(first + 64, (0, 0));
        for link in first..first + 64 {
            self.links[link].1 = replace(&mut self.spare, link as u32);
        }
    }
}

#[test]
fn keys_come_out_in_order_wherever_they_fall() {
    let mut random = fastrand::Rng::with_seed(1);
    for spread in [2, 127, 128, 129, 1000, u64::MAX] {
        let (mut queue, mut waiting, mut last) = (Queue::new(), Vec::new(), 0_u64);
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
        let mut queue = Queue { width: WINDOW as u64, ..Queue::new() };
        [7, 2, 90, 4].into_iter().for_each(|tie| queue.push(key, tie, 1000 - tie));
        assert_eq!(queue.in_buckets, if key == 5 { 4 } else { 0 });
        assert!(std::iter::from_fn(|| queue.pop()).eq([998, 996, 993, 910].map(|id| (key, id))));
    }
}
