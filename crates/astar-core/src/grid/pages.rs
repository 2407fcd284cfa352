//! The ids of the states that have more than a cell.

use super::Cells;
use super::bounds::Divisor;
use super::ids::Ids;
use super::key::key;
use super::state::Tuple;
use crate::search::seen::recycled::Recycled;
use crate::search::seen::{Id, assert_room_after};
use hashbrown::HashMap;

/// A page is for this many cells in a row, whose states agree in all else.
const PAGE: u32 = 64;
/// The pages of the smallest keys are found in an array of this size, and the rest by a hash.
const LISTED: u64 = 1 << 22;
/// Once the pages have this many ids, they stop growing unless one id in `SPARSE` is in use.
const TRIAL: usize = 1 << 19;
const SPARSE: usize = 12;
/// In place of a page's number, for a state that has an id of its own.
const LOOSE: u32 = u32::MAX;

/// A whole grid for every set of keys would waste gigabytes on a key in a high bit, so a search gets a
/// *page* of ids only for the parts that it comes to. If it uses too little of its pages, the
/// states that are on none of them are hashed one by one.
pub struct Pages<S> {
    bounds: Cells,
    width: Divisor,
    per_key: u64,
    listed_keys: u64,
    /// Both hold a first id plus one, so that zero is none.
    listed: Recycled<u32>,
    hashed: HashMap<(S, u32), u32>,
    /// A state of each page, and the index of the page's first cell.
    pages: Vec<(S, u32)>,
    /// The states whose ids follow those of the last page.
    loose: Vec<S>,
}

impl<S> From<Cells> for Pages<S> {
    fn from(bounds: Cells) -> Self {
        let (width, per_key) =
            (Divisor::new(bounds.width), bounds.count() as u64 / u64::from(PAGE) + 1);
        let (listed, listed_keys) = (Recycled::new(LISTED as usize), LISTED / per_key);
        let (hashed, pages, loose) = Default::default();
        Self { bounds, width, per_key, listed_keys, listed, hashed, pages, loose }
    }
}

impl<S: Tuple> Pages<S> {
    /// The index of the state's cell, and its page's place in `listed` if it has one.
    #[inline(always)]
    fn locate(&self, state: S) -> Option<(u32, Option<usize>)> {
        let (index, key) = (self.bounds.index(state.cell())?, key(state, self.bounds)?);
        let slot = || (key * self.per_key) as usize + (index / PAGE) as usize;
        Some((index, (key < self.listed_keys).then(slot)))
    }

    /// A call keeps the search's inner loop small.
    #[inline(never)]
    fn find_by_hash(&self, state: S, index: u32, is_listed: bool) -> Option<Id> {
        let page = (state.moved_to((0, 0)), index / PAGE);
        match if is_listed { None } else { self.hashed.get(&page) } {
            Some(first) => Some(first - 1 + index % PAGE),
            None if self.loose.is_empty() => None,
            None => self.hashed.get(&(state, LOOSE)).map(|id| id - 1),
        }
    }
}

impl<S: Tuple> Ids for Pages<S> {
    type State = S;

    fn end(&self) -> usize {
        self.pages.len() * PAGE as usize + self.loose.len()
    }

    #[inline(always)]
    fn find(&self, state: S) -> Option<Id> {
        let (index, slot) = self.locate(state)?;
        match slot.map(|slot| self.listed.cells[slot]) {
            Some(first @ 1..) => Some(first - 1 + index % PAGE),
            _ => self.find_by_hash(state, index, slot.is_some()),
        }
    }

    fn add(&mut self, state: S, reached: usize) -> Option<Id> {
        let ((index, slot), end) = (self.locate(state)?, self.end());
        assert_room_after(end + PAGE as usize);
        let first = end as Id;
        if !self.loose.is_empty() || end >= TRIAL.max(SPARSE * reached) {
            self.loose.push(state);
            self.hashed.insert((state, LOOSE), first + 1);
            return Some(first);
        }
        self.pages.push((state, index - index % PAGE));
        if let Some(slot) = slot {
            self.listed.cells[slot] = first + 1;
            self.listed.mark_used([slot as u32]);
        } else {
            self.hashed.insert((state.moved_to((0, 0)), index / PAGE), first + 1);
        }
        Some(first + index % PAGE)
    }

    #[inline(always)]
    fn state(&self, id: Id) -> S {
        match self.pages.get((id / PAGE) as usize) {
            Some(&(state, first)) => state.moved_to(self.width.divide(first + id % PAGE)),
            None => self.loose[id as usize - self.pages.len() * PAGE as usize],
        }
    }
}
