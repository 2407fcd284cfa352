//! The ids of the states on a grid. A state is given as its extra's number and its cell's index.

use crate::search::seen::recycled::Recycled;
use crate::search::seen::{Id, assert_room_after};
use hashbrown::HashMap;

pub trait Ids {
    fn new(cells: usize) -> Self;

    /// Every id so far is below this.
    fn end(&self) -> usize;

    /// The state's id, if it has one yet.
    fn find(&self, extra: u64, index: u32) -> Option<Id>;

    /// Gives an id to a state that has none.
    fn add(&mut self, extra: u64, index: u32) -> Id;

    /// The opposite of [`find`](Self::find).
    fn owner(&self, id: Id) -> (u64, u32);
}

/// For bare cells, whose ids are their indices.
pub struct Indices(usize);

impl Ids for Indices {
    fn new(cells: usize) -> Self {
        Self(cells)
    }

    fn end(&self) -> usize {
        self.0
    }

    #[inline]
    fn find(&self, _: u64, index: u32) -> Option<Id> {
        Some(index)
    }

    fn add(&mut self, _: u64, index: u32) -> Id {
        index
    }

    #[inline]
    fn owner(&self, id: Id) -> (u64, u32) {
        (0, id)
    }
}

/// A page is for this many cells in a row, all with one extra.
const PAGE: u32 = 64;
/// The pages of the smallest extras are found in an array of this size, and the rest by a hash.
const LISTED: u64 = 1 << 20;

/// For states with an extra. A whole grid for every extra would waste gigabytes on a key in a high
/// bit, so a search gets a *page* of ids only for the parts that it comes to.
pub struct Pages {
    per_extra: u64,
    listed_extras: u64,
    /// Both hold a page's number plus one, so that zero is none.
    listed: Recycled<u32>,
    hashed: HashMap<(u64, u32), u32>,
    /// Each page's extra, and the index of its first cell.
    owners: Vec<(u64, u32)>,
}

impl Pages {
    #[inline]
    fn slot(&self, extra: u64, index: u32) -> Option<usize> {
        (extra < self.listed_extras)
            .then(|| (extra * self.per_extra) as usize + (index / PAGE) as usize)
    }

    /// A call keeps the search's inner loop small.
    #[inline(never)]
    fn hashed(&self, extra: u64, index: u32) -> u32 {
        self.hashed.get(&(extra, index / PAGE)).map_or(0, |&number| number)
    }
}

impl Ids for Pages {
    fn new(cells: usize) -> Self {
        let (per_extra, listed) =
            (cells as u64 / u64::from(PAGE) + 1, Recycled::new(LISTED as usize));
        let (hashed, owners) = Default::default();
        Self { per_extra, listed_extras: LISTED / per_extra, listed, hashed, owners }
    }

    fn end(&self) -> usize {
        self.owners.len() * PAGE as usize
    }

    #[inline(always)]
    fn find(&self, extra: u64, index: u32) -> Option<Id> {
        let number = match self.slot(extra, index) {
            Some(slot) => self.listed.cells[slot],
            None => self.hashed(extra, index),
        };
        Some(number.checked_sub(1)? * PAGE + index % PAGE)
    }

    fn add(&mut self, extra: u64, index: u32) -> Id {
        self.owners.push((extra, index - index % PAGE));
        let number = self.owners.len() as u32;
        assert_room_after(self.end());
        if let Some(slot) = self.slot(extra, index) {
            self.listed.cells[slot] = number;
            self.listed.mark_used(&[slot as u32]);
        } else {
            self.hashed.insert((extra, index / PAGE), number);
        }
        (number - 1) * PAGE + index % PAGE
    }

    #[inline]
    fn owner(&self, id: Id) -> (u64, u32) {
        let (extra, first) = self.owners[(id / PAGE) as usize];
        (extra, first + id % PAGE)
    }
}
