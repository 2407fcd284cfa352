//! The frontier of a flood. For costs of 0 and 1 it is the textbook's deque, as two lists.

use crate::Cost;
use crate::radix_heap::RadixHeap;
use crate::search::seen::Id;

/// A place, and above it the mark that the place gets when it is taken.
pub type Entry = u64;

#[inline(always)]
pub fn entry(place: Id, mark: u8) -> Entry {
    u64::from(mark) << 32 | u64::from(place)
}

/// A list that can take an entry or leave it with no branch, since walls make a branch hard to guess.
/// Its user writes every entry past the end, and makes it grow by 0 or 1.
#[derive(Default)]
pub struct List {
    slots: Vec<Entry>,
    pub len: usize,
}

impl List {
    /// Its free slots, of which there are at least `count`.
    #[inline(always)]
    pub fn room(&mut self, count: usize) -> &mut [Entry] {
        if self.slots.len() < self.len + count {
            self.slots.resize(self.len + count + 128, 0);
        }
        &mut self.slots[self.len..]
    }

    pub fn push(&mut self, entry: Entry) {
        self.room(1)[0] = entry;
        self.len += 1;
    }

    #[inline(always)]
    pub fn entries(&self) -> &[Entry] {
        &self.slots[..self.len]
    }

    /// Removes the last `count` entries, or all if there are fewer.
    #[inline(always)]
    pub fn take_newest(&mut self, count: usize) -> &[Entry] {
        let end = self.len;
        self.len = end.saturating_sub(count);
        &self.slots[self.len..end]
    }

    #[inline(always)]
    pub fn drain(&mut self) -> &[Entry] {
        self.take_newest(usize::MAX)
    }
}

/// The places that cost g, those that cost g + 1, and the steps that a wave has listed.
#[derive(Default)]
pub struct Lists {
    pub now: List,
    pub later: List,
    pub steps: List,
}

/// The places that cost more than g + 1, or a fraction more than g.
#[derive(Default)]
pub struct Far<C> {
    heap: Option<RadixHeap<(C, Entry)>>,
    /// Those that were offered at a cost that does not fit.
    pub too_far: Vec<Id>,
}

impl<C: Cost> Far<C> {
    #[inline]
    pub fn push(&mut self, g: Option<C>, entry: Entry) {
        match g {
            Some(g) => self.heap.get_or_insert_with(RadixHeap::new).push(g.order(), (g, entry)),
            None => self.too_far.push(entry as Id),
        }
    }

    pub fn len(&self) -> usize {
        self.heap.as_ref().map_or(0, |heap| heap.size)
    }

    /// Moves all the cheapest into `now`, and returns their cost.
    pub fn take_cheapest(&mut self, now: &mut List) -> Option<C> {
        let heap = self.heap.as_mut()?;
        loop {
            let (g, entry) = heap.pop(|(g, _)| g.order())?;
            now.push(entry);
            if !heap.has_a_tie() {
                return Some(g);
            }
        }
    }
}
