//! Tables: how a search recognises a state that it has met.

use hashbrown::{DefaultHashBuilder, HashTable};
use std::hash::{BuildHasher, Hash};

/// An index from states to the ids of their nodes. The states themselves stay in the nodes.
pub trait Table<S> {
    /// The id on record for `state`, or `None` after recording `fresh` as its id.
    ///
    /// `holds(id)` tells whether node `id` holds this very state.
    fn find_or_add(&mut self, state: &S, fresh: u32, holds: impl Fn(u32) -> bool) -> Option<u32>;

    /// Changes the id on record for `state`.
    fn replace(&mut self, state: &S, old: u32, new: u32);
}

/// The default table, for any state that can be hashed.
pub struct Hashed {
    /// Each id is kept with its hash, so that growing never has to visit the nodes.
    entries: HashTable<(u32, u32)>,
    hasher: DefaultHashBuilder,
}

impl Hashed {
    pub(super) fn new() -> Self {
        Self { entries: HashTable::with_capacity(2048), hasher: Default::default() }
    }
}

fn widen(hash: u32) -> u64 {
    u64::from(hash) << 32 | u64::from(hash)
}

impl<S: Hash> Table<S> for Hashed {
    #[inline(always)]
    fn find_or_add(&mut self, state: &S, fresh: u32, holds: impl Fn(u32) -> bool) -> Option<u32> {
        let hash = self.hasher.hash_one(state) as u32;
        if let Some(known) = self.entries.find(widen(hash), |e| e.0 == hash && holds(e.1)) {
            return Some(known.1);
        }
        self.entries.insert_unique(widen(hash), (hash, fresh), |entry| widen(entry.0));
        None
    }

    fn replace(&mut self, state: &S, old: u32, new: u32) {
        let hash = self.hasher.hash_one(state) as u32;
        self.entries.find_mut(widen(hash), |entry| entry.1 == old).unwrap().1 = new;
    }
}

/// The table behind [`Search::ranked`](super::Search::ranked).
pub struct Ranked<R> {
    /// An id plus one. Zero is "unseen", so untouched pages cost nothing.
    slots: Vec<u32>,
    rank: R,
}

impl<R> Ranked<R> {
    pub(super) fn new(count: usize, rank: R) -> Self {
        Self { slots: vec![0; count], rank }
    }
}

impl<S, R: Fn(&S) -> usize> Table<S> for Ranked<R> {
    #[inline(always)]
    fn find_or_add(&mut self, state: &S, fresh: u32, _: impl Fn(u32) -> bool) -> Option<u32> {
        let slot = &mut self.slots[(self.rank)(state)];
        let known = slot.checked_sub(1);
        if known.is_none() {
            *slot = fresh + 1;
        }
        known
    }

    fn replace(&mut self, state: &S, _: u32, new: u32) {
        self.slots[(self.rank)(state)] = new + 1;
    }
}

/// The id of the node that will follow `nodes`.
pub(super) fn next_id<N>(nodes: &[N]) -> u32 {
    assert!(nodes.len() < u32::MAX as usize, "a search holds fewer than 2^32 states");
    nodes.len() as u32
}
