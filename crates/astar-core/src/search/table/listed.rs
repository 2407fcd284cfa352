//! The table of the hashed and the ranked space: a list of nodes, and an index to it.

use super::{Table, Way};
use crate::Error;
use crate::search::Step;
use crate::search::successors::Successors;
use std::borrow::Cow;

/// Finds a state among nodes that are numbered in the order of their arrival.
pub trait Index<S> {
    /// Where to look for the state.
    fn place(&self, state: &S) -> u32;

    /// Reads the memory that a lookup will read first.
    fn touch(&self, place: u32) -> u32;

    /// The id that is filed at `place` and passes `is_state`, if there is one.
    fn find(&self, place: u32, is_state: impl Fn(u32) -> bool) -> Option<u32>;

    /// The same id. If there is none, it files `fresh` and returns that.
    fn file(&mut self, place: u32, is_state: impl Fn(u32) -> bool, fresh: u32) -> u32;

    /// Makes room for more than `count` ids. True means that it is now empty, and must be refilled.
    fn make_room(&mut self, count: usize) -> bool;

    /// As [`Table::check`].
    fn check(&self) -> Result<(), Error> {
        Ok(())
    }
}

pub struct Listed<S, D, I> {
    nodes: Vec<(S, Way<D>)>,
    index: I,
    /// A new successor adds 1 and a repeat takes 4, so it is positive while under a fifth are repeats.
    novelty: i64,
    /// Every node from this id on has been filed.
    deferred_end: u32,
    /// The successors of a batch: each one's place, its state and its parent.
    offers: Vec<(u32, S, u32)>,
}

impl<S: Eq, D: Default, I: Index<S>> Listed<S, D, I> {
    pub fn new(index: I) -> Self {
        let (novelty, deferred_end, offers) = Default::default();
        Self { nodes: Vec::with_capacity(40), index, novelty, deferred_end, offers }
    }

    #[inline(always)]
    fn add_at(&mut self, place: u32, state: S) -> u32 {
        let fresh = self.nodes.len() as u32;
        let id = self.index.file(place, |id| self.nodes[id as usize].0 == state, fresh);
        if id == fresh {
            self.push(state);
        }
        id
    }

    #[inline(always)]
    fn push(&mut self, state: S) {
        self.nodes.push((state, Way::default()));
        if self.index.make_room(self.nodes.len()) {
            self.refile();
        }
    }

    /// Fills the index again. A node that may not have been looked up yet waits for `true_id`.
    #[cold]
    fn refile(&mut self) {
        // Room that is never used costs nothing, and one large block spares the allocator much work.
        let in_a_megabyte = (1 << 20) / std::mem::size_of::<(S, Way<D>)>();
        self.nodes.reserve(in_a_megabyte.saturating_sub(self.nodes.len()));
        for (id, (state, way)) in (0..).zip(&self.nodes) {
            if id >= self.deferred_end || way.is_closed() {
                self.index.file(self.index.place(state), |_| false, id);
            }
        }
    }
}

impl<S: Clone + Eq, D: Default, I: Index<S>> Table for Listed<S, D, I> {
    type State = S;
    type Data = D;

    fn add(&mut self, state: S) -> Option<u32> {
        Some(self.add_at(self.index.place(&state), state))
    }

    /// A* never expands many of its states. So where repeats are rare, as in puzzles, it is quicker to
    /// look a state up only when its turn comes. One in 16 is looked up at once, as a sample.
    #[inline(always)]
    fn add_after(&mut self, before: u32, state: S, may_defer: bool) -> Option<u32> {
        let fresh = self.nodes.len() as u32;
        if state == self.nodes[before as usize].0 {
            return None;
        }
        if may_defer && self.novelty > 0 && fresh % 512 >= 32 {
            self.deferred_end = fresh + 1;
            self.push(state);
            return Some(fresh);
        }
        let id = self.add_at(self.index.place(&state), state);
        self.novelty += if id == fresh { 1 } else { -4 };
        Some(id)
    }

    #[inline(always)]
    fn true_id(&mut self, id: u32) -> u32 {
        let state = &self.nodes[id as usize].0;
        if id >= self.deferred_end {
            return id;
        }
        self.index.file(self.index.place(state), |id| self.nodes[id as usize].0 == *state, id)
    }

    #[inline(always)]
    fn expand<X: Step<S>>(
        &mut self,
        batch: &[u32],
        successors: &mut impl Successors<S, Step = X>,
        changed: &mut Vec<u32>,
        mut visit: impl FnMut(u32, u32, &mut Way<D>) -> bool,
    ) -> usize {
        let mut generated = 0;
        if let [from] = *batch {
            let before = self.way(from).parent();
            for step in successors.of(&self.nodes[from as usize].0) {
                generated += 1;
                let Some(to) = self.add_after(before, step.into_parts().0, false) else { continue };
                if visit(from, to, &mut self.nodes[to as usize].1) {
                    changed.push(to);
                }
            }
            return generated;
        }
        let mut offers = std::mem::take(&mut self.offers);
        for &from in batch {
            let parent = &self.nodes[self.way(from).parent() as usize].0;
            for step in successors.of(&self.nodes[from as usize].0) {
                generated += 1;
                let state = step.into_parts().0;
                if state != *parent {
                    offers.push((self.index.place(&state), state, from));
                }
            }
        }
        // Reading every place first lets their cache misses overlap.
        std::hint::black_box(offers.iter().fold(0, |all, offer| all | self.index.touch(offer.0)));
        for (place, state, from) in offers.drain(..) {
            let to = self.add_at(place, state);
            if visit(from, to, &mut self.nodes[to as usize].1) {
                changed.push(to);
            }
        }
        self.offers = offers;
        generated
    }

    fn check(&self) -> Result<(), Error> {
        self.index.check()
    }

    fn find(&self, state: &S) -> Option<u32> {
        let id =
            self.index.find(self.index.place(state), |id| self.nodes[id as usize].0 == *state)?;
        (!self.way(id).is_none()).then_some(id)
    }

    fn ids(&self) -> Vec<u32> {
        (0..self.nodes.len() as u32).filter(|&id| !self.way(id).is_none()).collect()
    }

    fn state(&self, id: u32) -> Cow<'_, S> {
        Cow::Borrowed(&self.nodes[id as usize].0)
    }

    fn way(&self, id: u32) -> &Way<D> {
        &self.nodes[id as usize].1
    }

    fn set(&mut self, id: u32, way: Way<D>) {
        self.nodes[id as usize].1 = way;
    }
}
