//! The ids of the states that have more than a cell.

use super::Cells;
use super::bounds::Divisor;
use super::key::key;
use super::state::Tuple;
use crate::search::seen::arrayed::Ids;
use crate::search::seen::recycled::Recycled;
use crate::search::seen::{Id, assert_room_after};
use hashbrown::HashMap;

/// A page is for this many cells in a row, whose states agree in all else.
const PAGE: u32 = 64;
/// The pages of the smallest keys are found in an array of this size, and the rest by a hash.
const LISTED: usize = 1 << 22;
/// Once the pages have this many ids, they stop growing unless one id in `SPARSE` is in use.
const TRIAL: usize = 1 << 21;
const SPARSE: usize = 12;
/// Added to a cell's index, it makes a number that no page has.
const LOOSE: u32 = 1 << 31;

/// A whole grid for every set of keys would waste gigabytes on a key in a high bit, so a search gets a
/// *page* of ids only for the parts that it comes to. If it uses too little of its pages, the
/// states that are on none of them are hashed one by one.
pub struct Pages<S> {
    bounds: Cells,
    width: Divisor,
    per_key: u64,
    /// A page's first id plus one, so that zero is none.
    listed: Recycled<u32>,
    /// The first id of each other page, and the id of each loose state.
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
        let (hashed, pages, loose) = Default::default();
        // An array that was handed on may be longer, and so reach the key that is shared.
        let mut listed = Recycled::new(LISTED);
        listed.cells.truncate(LISTED);
        Self { bounds, width, per_key, listed, hashed, pages, loose }
    }
}

/// A state with its first cell moved to the origin, and that cell's index.
type Split<S> = (S, u32);

impl<S: Tuple> Pages<S> {
    /// The state's id if its page is listed, or else the state, split. It is `None` outside the grid.
    #[inline(always)]
    fn listed_id(&self, state: S) -> Option<Result<Id, Split<S>>> {
        let index = self.bounds.index(state.cell())?;
        Some(match self.listed.cells.get(self.slot(state, index)?) {
            Some(&first @ 1..) => Ok(first + index % PAGE - 1),
            _ => Err((state.moved_to((0, 0)), index)),
        })
    }

    /// Where `listed` has the state's page, or would if it were long enough.
    #[inline(always)]
    fn slot(&self, state: S, index: u32) -> Option<usize> {
        let slot = key(state, self.bounds)? * self.per_key + u64::from(index / PAGE);
        Some(slot.try_into().unwrap_or(usize::MAX))
    }

    fn hashed_id(&self, (rest, index): Split<S>) -> Option<Id> {
        match self.hashed.get(&(rest, index / PAGE)) {
            Some(first) => Some(first + index % PAGE),
            None => self.hashed.get(&(rest, index | LOOSE)).copied(),
        }
    }

    /// A call keeps the search's inner loop small.
    #[cold]
    #[inline(never)]
    fn hashed_or_new<W: Clone + Default>(
        &mut self,
        split: Split<S>,
        ways: &mut Vec<W>,
        reached: usize,
    ) -> Id {
        self.hashed_id(split).unwrap_or_else(|| {
            let id = self.add(split, reached);
            ways.resize(ways.len().max(self.end()), W::default());
            id
        })
    }

    fn add(&mut self, (rest, index): Split<S>, reached: usize) -> Id {
        assert_room_after(self.end() + PAGE as usize);
        let first = self.end() as Id;
        if !self.loose.is_empty() || self.end() >= TRIAL.max(SPARSE * reached) {
            self.loose.push(rest.moved_to(self.width.divide(index)));
            self.hashed.insert((rest, index | LOOSE), first);
            return first;
        }
        self.pages.push((rest, index - index % PAGE));
        match self.slot(rest, index).filter(|&slot| slot < self.listed.cells.len()) {
            Some(slot) => {
                self.listed.cells[slot] = first + 1;
                self.listed.mark_used([slot as u32]);
            }
            None => drop(self.hashed.insert((rest, index / PAGE), first)),
        }
        first + index % PAGE
    }
}

impl<S: Tuple> Ids for Pages<S> {
    type State = S;

    fn end(&self) -> usize {
        self.pages.len() * PAGE as usize + self.loose.len()
    }

    #[inline]
    fn find(&self, state: S) -> Option<Id> {
        self.listed_id(state)?.map_or_else(|split| self.hashed_id(split), Some)
    }

    #[inline(always)]
    fn get<W: Clone + Default>(
        &mut self,
        state: S,
        ways: &mut Vec<W>,
        reached: usize,
    ) -> Option<Id> {
        Some(match self.listed_id(state)? {
            Ok(id) => id,
            Err(split) => self.hashed_or_new(split, ways, reached),
        })
    }

    #[inline(always)]
    fn state(&self, id: Id) -> S {
        match self.pages.get((id / PAGE) as usize) {
            Some(&(state, first)) => state.moved_to(self.width.divide(first + id % PAGE)),
            None => self.loose[id as usize - self.pages.len() * PAGE as usize],
        }
    }
}
