//! The states that wait in a best-first search. Tested against a plain list.

use super::estimate::Estimate;
use crate::Cost;
use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::marker::PhantomData;
use std::mem::replace;

/// Gives the id of least f. Among equals it gives the one of least h, and then the newest. For pairs,
/// the second part of f takes the place of h.
///
/// Under a heuristic, values of f that differ only by rounding are equal.
pub(super) struct Frontier<C, H>(Queue, PhantomData<(C, H)>);

impl<C: Cost, H: Estimate<C>> Frontier<C, H> {
    pub fn new() -> Self {
        Self(Queue::new(), PhantomData)
    }

    pub fn len(&self) -> usize {
        self.0.len
    }

    #[inline(always)]
    pub fn push(&mut self, f: C, h: H, id: u32) {
        let is_tie = f.key().abs_diff(self.0.level) < H::ROUNDING;
        self.0.push(if is_tie { self.0.level } else { f.key() }, f.tie(h.cost()), id);
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<u32> {
        if H::ROUNDING > 0 {
            self.0.gather_ties(H::ROUNDING);
        }
        self.0.pop()
    }
}

/// How many values of f, from the level up, have a bucket of their own.
const WINDOW: usize = 128;
/// A search may well be too short to repay setting the buckets up, while it expects no more states
/// than this: those that wait, and two for each step that h says is left.
const SHORT: u64 = 24;
/// The link under the last id of a stack.
const BOTTOM: u32 = u32::MAX;

/// An h; then the number of the push, and the id. The greatest entry goes first.
type Entry = (Reverse<u64>, u64);

/// The same order, on [`Cost::key`]s and with no rounding.
///
/// An f that is just above the level waits in a bucket, and any other in a heap.
pub(crate) struct Queue {
    /// The f that is being worked through.
    level: u64,
    len: usize,
    pushes: u64,
    /// A bucket has a stack for each h below 64. These are their tops, by h and then by bucket: an id,
    /// and the link to what is under it.
    tops: Vec<[(u32, u32); WINDOW]>,
    /// For each bucket, a bit for each of its stacks that holds anything.
    used: [u64; WINDOW],
    /// What is under the tops. The links that are not in use form one more stack, `spare`.
    links: Vec<(u32, u32)>,
    spare: u32,
    /// A bucket keeps the rest in a list, which is sorted when the level comes to it.
    lists: Vec<Vec<Entry>>,
    heap: BinaryHeap<(Reverse<u64>, Entry)>,
}

impl Queue {
    pub fn new() -> Self {
        let (level, len, pushes, tops, links, spare, lists) = Default::default();
        let (used, heap) = ([0; WINDOW], BinaryHeap::with_capacity(32));
        Self { level, len, pushes, tops, used, links, spare, lists, heap }
    }

    pub fn len(&self) -> usize {
        self.len
    }

    #[inline(always)]
    pub fn push(&mut self, f: u64, h: u64, id: u32) {
        self.len += 1;
        if !self.push_on_stack(f, h, id) {
            self.push_elsewhere(f, h, id);
        }
    }

    /// Removes the id that goes next.
    #[inline(always)]
    pub fn pop(&mut self) -> Option<u32> {
        self.len = self.len.checked_sub(1)?;
        while self.len >= self.heap.len() {
            let (level, bucket) = (self.level, self.level as usize % WINDOW);
            let goes_first = |entry| self.heap.peek() < Some(&(Reverse(level), entry));
            if self.used[bucket] != 0 {
                // An equal entry in the heap is older, since it came when there was no stack for it.
                let h = self.used[bucket].trailing_zeros();
                if !goes_first((Reverse(h.into()), u64::MAX)) {
                    break;
                }
                let top = &mut self.tops[h as usize][bucket];
                let (id, link) = *top;
                *top = replace(&mut self.links[link as usize], (0, self.spare));
                self.spare = link;
                self.used[bucket] &= self.used[bucket] - u64::from(top.1 == BOTTOM);
                return Some(id);
            }
            match self.lists.get(bucket).and_then(|list| list.last()) {
                Some(&entry) if goes_first(entry) => {
                    return Some(self.lists[bucket].pop()?.1 as u32);
                }
                None if goes_first((Reverse(u64::MAX), 0)) => self.rise_to(level + 1),
                _ => break,
            }
        }
        let (Reverse(f), (_, id)) = self.heap.pop()?;
        if self.len == self.heap.len() {
            self.level = f;
        }
        Some(id as u32)
    }

    #[inline]
    fn rise_to(&mut self, level: u64) {
        self.level = level;
        if let Some(list) = self.lists.get_mut(level as usize % WINDOW) {
            // One integer compares without a branch, as a pair does not.
            list.sort_unstable_by_key(|&(Reverse(h), push)| {
                u128::from(!h) << 64 | u128::from(push)
            });
        }
    }

    fn list(&mut self, f: u64) -> &mut Vec<Entry> {
        if self.lists.is_empty() {
            self.lists = vec![Vec::new(); WINDOW];
        }
        &mut self.lists[f as usize % WINDOW]
    }

    fn is_near(&self, f: u64) -> bool {
        f >= self.level && f - self.level < WINDOW as u64
    }

    /// Fails unless there is a stack for this f and h, and a spare link.
    #[inline(always)]
    fn push_on_stack(&mut self, f: u64, h: u64, id: u32) -> bool {
        let (bucket, h) = (f as usize % WINDOW, h.min(64) as usize);
        let room = (self.is_near(f), self.tops.get_mut(h), self.links.get_mut(self.spare as usize));
        let (true, Some(tops), Some(link)) = room else { return false };
        let covered = replace(&mut tops[bucket], (id, self.spare));
        (_, self.spare) = replace(link, covered);
        self.used[bucket] |= 1 << h;
        true
    }

    #[inline(never)]
    fn push_elsewhere(&mut self, f: u64, h: u64, id: u32) {
        self.pushes += 1;
        let entry = (Reverse(h), self.pushes << 32 | u64::from(id));
        let (level, is_near) = (self.level, self.is_near(f));
        if is_near && h >= 64 {
            // A successor of equal f has no greater h, so it usually leaves the level's list sorted.
            let list = self.list(f);
            if f > level || list.last() < Some(&entry) {
                return list.push(entry);
            }
        } else if is_near && (h < self.tops.len() as u64 || self.len as u64 + 2 * h > SHORT) {
            self.tops.resize(self.tops.len().max(h as usize + 1), [(0, BOTTOM); WINDOW]);
            let new_links = self.links.len() as u32..self.spare + 128;
            self.links.extend(new_links.map(|link| (0, link + 1)));
            self.push_on_stack(f, h, id);
            return;
        }
        self.heap.push((Reverse(f), entry));
    }

    /// If a new level is due, gives it all the entries whose f differs from it only by `rounding`.
    fn gather_ties(&mut self, rounding: u64) {
        let Some(&(Reverse(f), _)) = self.heap.peek() else { return };
        if f > self.level && self.len == self.heap.len() {
            while let Some(&(_, entry)) = self.heap.peek().filter(|top| top.0.0 - f < rounding) {
                self.heap.pop();
                self.list(f).push(entry);
            }
            self.rise_to(f);
        }
    }
}
