//! The index for states that each have a number of their own.

use super::listed::{Index, Listed};
use super::recycled::Recycled;
use super::{Hashed, Id, Space, Way, assert_room_after};
use crate::{Error, Search};

/// The space of a search after [`Search::ranked`].
#[cfg_attr(any(probed, not(one_file)), derive(Clone, Copy))]
pub struct Ranked<R> {
    count: usize,
    rank: R,
}

impl<S, F, const BOUNDED: bool, W> Search<S, F, Hashed, BOUNDED, W> {
    /// Says that `rank` gives each state its own number below `count`, so that an array can find it.
    ///
    /// A search that meets two states of one rank ends with [`Error::SharedRank`].
    ///
    /// ```
    /// let steps = |&(x, y): &(usize, usize)| [((x + 1) % 3, y), (x, (y + 1) % 5)];
    /// let search = || astar_core::Search::new((0, 0), steps);
    /// let right = search().ranked(15, |&(x, y)| x * 5 + y).bfs(|&at| at == (2, 4));
    /// let wrong = search().ranked(15, |&(x, y)| x * 3 + y).bfs(|&at| at == (2, 4));
    /// assert_eq!((right.cost(), wrong.cost()), (Ok(Some(6)), Err(astar_core::Error::SharedRank(3))));
    /// ```
    ///
    /// IDA* keeps too few states for an array of them all, so it takes no rank:
    ///
    /// ```compile_fail,E0277
    /// astar_core::Search::new(0, |&n| [n + 1]).ranked(9, |&n| n).ida(|_| 0, |&n| n == 8);
    /// ```
    ///
    /// # Panics
    ///
    /// If `count` is 2³² or more, or the search meets a rank that is not below `count`.
    ///
    /// # Complexity
    ///
    /// The array takes four bytes a rank. The searches of one thread share it, so each after the
    /// first costs only what it visits.
    pub fn ranked<R: Fn(&S) -> usize>(
        self,
        count: usize,
        rank: R,
    ) -> Search<S, F, Ranked<R>, BOUNDED, W> {
        assert!(count <= u32::MAX as usize, "there must be fewer than 2^32 ranks");
        let Self { starts, successors, limits, watcher, .. } = self;
        Search { starts, successors, space: Ranked { count, rank }, limits, watcher }
    }
}

impl<S: Clone + Eq, R: Fn(&S) -> usize> Space<S> for Ranked<R> {
    type Seen<D: Copy + Default + 'static> = Listed<S, Way<D>, Ranks<R>>;

    fn seen<D: Copy + Default + 'static>(self) -> Self::Seen<D> {
        Listed::new(Ranks { slots: Recycled::new(self.count), space: self, shared: None })
    }

    #[cfg(probed)]
    fn arena(&self) -> impl crate::probe::Arena<S> {
        Ranked { count: self.count, rank: &self.rank }
    }
}

pub struct Ranks<R> {
    /// An id plus one. Zero is "unseen", so untouched pages cost nothing.
    slots: Recycled<u32>,
    space: Ranked<R>,
    /// The first rank that two states were seen to have.
    shared: Option<usize>,
}

impl<S, R: Fn(&S) -> usize> Index<S> for Ranks<R> {
    #[inline(always)]
    fn place(&self, state: &S) -> u32 {
        let (rank, count) = ((self.space.rank)(state), self.space.count);
        assert!(rank < count, "the rank {rank} is not below {count}");
        rank as u32
    }

    #[inline(always)]
    fn touch(&self, rank: u32) -> u32 {
        self.slots.cells[rank as usize]
    }

    fn find(&self, rank: u32, is_state: impl Fn(Id) -> bool) -> Option<Id> {
        self.slots.cells[rank as usize].checked_sub(1).filter(|&id| is_state(id))
    }

    #[inline(always)]
    fn file(&mut self, rank: u32, is_state: impl Fn(Id) -> bool, fresh: Id) -> Id {
        let slot = &mut self.slots.cells[rank as usize];
        let Some(id) = slot.checked_sub(1) else {
            *slot = fresh + 1;
            self.slots.mark_used([rank]);
            return fresh;
        };
        if !is_state(id) {
            self.shared.get_or_insert(rank as usize);
        }
        id
    }

    fn make_room(&mut self, count: usize) -> bool {
        assert_room_after(count);
        false
    }

    fn check(&self) -> Result<(), Error> {
        self.shared.map_or(Ok(()), |rank| Err(Error::SharedRank(rank)))
    }
}
