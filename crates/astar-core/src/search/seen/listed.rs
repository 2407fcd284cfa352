//! The table of the hashed and the ranked space: a list of nodes, and an index to it.

use super::{Id, Seen, Way};
use crate::Error;
use crate::search::step::unit_step;
use crate::search::successors::Successors;
use crate::search::{Fate, Step};
use std::borrow::Cow;

/// Finds a state among nodes that are numbered in the order of their arrival.
pub trait Index<S> {
    /// Where to look for the state.
    fn place(&self, state: &S) -> u32;

    /// Reads the memory that a lookup will read first.
    fn touch(&self, place: u32) -> u32;

    /// The id that is filed at `place` and passes `is_state`, if there is one.
    fn find(&self, place: u32, is_state: impl Fn(Id) -> bool) -> Option<Id>;

    /// The same id. If there is none, it files `fresh` and returns that.
    fn file(&mut self, place: u32, is_state: impl Fn(Id) -> bool, fresh: Id) -> Id;

    /// Makes room for more than `count` ids. True means that it is now empty, and must be refilled.
    fn make_room(&mut self, count: usize) -> bool;

    /// As [`Seen::check`].
    fn check(&self) -> Result<(), Error> {
        Ok(())
    }
}

pub struct Listed<S, V, I> {
    pub(super) nodes: Vec<(S, V)>,
    pub(super) index: I,
    /// The successors of a batch: each one's place, its state and its parent.
    offers: Vec<(u32, S, Id)>,
}

impl<S: Eq, V: Default, I: Index<S>> Listed<S, V, I> {
    pub fn new(index: I) -> Self {
        Self { nodes: Vec::with_capacity(40), index, offers: Vec::new() }
    }

    #[inline(always)]
    pub fn position(&self, state: &S) -> Option<Id> {
        self.index.find(self.index.place(state), |id| self.nodes[id as usize].0 == *state)
    }

    /// Calls `change` on the state that belongs at `place`, and adds that state if it is new.
    #[inline(always)]
    pub fn change<R>(
        &mut self,
        place: u32,
        state: S,
        change: impl FnOnce(Id, &S, &mut V) -> R,
    ) -> R {
        let fresh = self.nodes.len() as Id;
        let id = self.index.file(place, |id| self.nodes[id as usize].0 == state, fresh);
        if let Some((state, value)) = self.nodes.get_mut(id as usize) {
            return change(id, state, value);
        }
        let mut value = V::default();
        let result = change(id, &state, &mut value);
        self.nodes.push((state, value));
        if self.index.make_room(self.nodes.len()) {
            self.refile();
        }
        result
    }

    #[cold]
    fn refile(&mut self) {
        // Room that is never used costs nothing, and one large block spares the allocator much work.
        let in_a_megabyte = (1 << 20) / std::mem::size_of::<(S, V)>();
        self.nodes.reserve(in_a_megabyte.saturating_sub(self.nodes.len()));
        for (id, (state, _)) in (0..).zip(&self.nodes) {
            self.index.file(self.index.place(state), |_| false, id);
        }
    }
}

impl<S: Clone + Eq, D: Copy + Default, I: Index<S>> Seen for Listed<S, Way<D>, I> {
    type State = S;
    type Data = D;

    #[inline(always)]
    fn visit(
        &mut self,
        from: Option<Id>,
        state: S,
        relax: impl FnOnce(Id, &S, &mut Way<D>) -> Result<(), Error>,
    ) -> Result<(), Error> {
        // A step straight back needs no lookup.
        let before = from.map(|from| self.way(from).parent());
        match before.filter(|&id| self.nodes[id as usize].0 == state) {
            Some(id) => relax(id, &state, &mut self.nodes[id as usize].1),
            None => self.change(self.index.place(&state), state, relax),
        }
    }

    fn find(&self, state: &S) -> Option<Id> {
        self.position(state).filter(|&id| !self.way(id).is_none())
    }

    fn ids(&self) -> Vec<Id> {
        let mut ids = Vec::from_iter(0..self.nodes.len() as Id);
        ids.retain(|&id| !self.way(id).is_none());
        ids
    }

    fn state(&self, id: Id) -> Cow<'_, S> {
        Cow::Borrowed(&self.nodes[id as usize].0)
    }

    fn way(&self, id: Id) -> Way<D> {
        self.nodes[id as usize].1
    }

    fn set(&mut self, id: Id, way: Way<D>) {
        self.nodes[id as usize].1 = way;
    }

    fn check(&self) -> Result<(), Error> {
        self.index.check()
    }

    #[inline(always)]
    fn expand<X: Step<S>>(
        &mut self,
        (batch, depth): (&[Id], u32),
        successors: &mut impl Successors<S, Step = X>,
        next_layer: &mut Vec<Id>,
        mut relax: impl FnMut([Id; 2], &S, &mut Way<D>) -> Fate,
    ) -> Result<u64, Error> {
        let mut count = 0;
        let mut offer = |from, to, state: &S, way: &mut Way<D>| {
            if relax([from, to], state, way) == Fate::New {
                next_layer.push(to);
            }
            Ok(())
        };
        if let [from] = *batch {
            for step in successors.of(&self.nodes[from as usize].0, depth) {
                count += 1;
                let Some(state) = unit_step(step)? else { continue };
                self.visit(Some(from), state, |to, state, way| offer(from, to, state, way))?;
            }
            return Ok(count);
        }
        let mut offers = std::mem::take(&mut self.offers);
        for &from in batch {
            let parent = &self.nodes[self.way(from).parent() as usize].0;
            for step in successors.of(&self.nodes[from as usize].0, depth) {
                count += 1;
                if let Some(state) = unit_step(step)?.filter(|state| state != parent) {
                    offers.push((self.index.place(&state), state, from));
                }
            }
        }
        // Reading every place first lets their cache misses overlap.
        std::hint::black_box(offers.iter().fold(0, |all, offer| all | self.index.touch(offer.0)));
        for (place, state, from) in offers.drain(..) {
            self.change(place, state, |to, state, way| offer(from, to, state, way))?;
        }
        self.offers = offers;
        Ok(count)
    }
}
