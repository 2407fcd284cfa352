//! The index for any state that can be hashed: open addressing, in four bytes a slot.

use super::hasher::hash;
use super::listed::{Index, Listed};
use super::{Bounds, Id, Space, Way, assert_room_after};
use std::hash::Hash;

/// The space of a search that knows its states only by `Eq` and `Hash`.
#[cfg_attr(any(probed, not(one_file)), derive(Clone, Copy))]
pub struct Hashed;

impl<S: Clone + Eq + Hash> Space<S> for Hashed {
    type Seen<D: Copy + Default + 'static> = Listed<S, Way<D>, Slots>;

    fn seen<D: Copy + Default + 'static>(self) -> Self::Seen<D> {
        Listed::new(Slots::new())
    }

    #[cfg(probed)]
    fn arena(&self) -> impl crate::probe::Arena<S> {
        Self
    }
}

impl<S> Bounds<S> for Hashed {
    fn contains(&self, _: &S) -> bool {
        true
    }

    #[cfg(probed)]
    fn arena(&self) -> impl crate::probe::Arena<S>
    where
        S: Clone + Eq + Hash,
    {
        Self
    }
}

const EMPTY: u32 = u32::MAX;

/// A power of two of slots, at most half of them in use.
///
/// A hash's low bits choose a slot. The slot keeps an id in those bits and the rest of the hash
/// above them, so most states that differ are told apart without a visit to their nodes.
pub struct Slots(Vec<u32>);

impl Slots {
    pub fn new() -> Self {
        Self(vec![EMPTY; 256])
    }

    /// The id under this hash that `is_wanted`, or else the first empty slot on the way.
    #[inline(always)]
    fn probe(&self, hash: u32, is_wanted: impl Fn(Id) -> bool) -> Result<Id, usize> {
        let mask = self.0.len() - 1;
        let mut slot = hash as usize & mask;
        while self.0[slot] != EMPTY {
            // If the high bits agree they cancel, and the id is left.
            let id = self.0[slot] ^ (hash & !(mask as u32));
            if id as usize <= mask && is_wanted(id) {
                return Ok(id);
            }
            // Up to eight neighbouring cells lie side by side, and this steps over them.
            slot = (slot + 9) & mask;
        }
        Err(slot)
    }
}

impl<S: Hash> Index<S> for Slots {
    #[inline(always)]
    fn place(&self, state: &S) -> u32 {
        hash(state)
    }

    fn touch(&self, hash: u32) -> u32 {
        self.0[hash as usize & (self.0.len() - 1)]
    }

    fn find(&self, hash: u32, is_state: impl Fn(Id) -> bool) -> Option<Id> {
        self.probe(hash, is_state).ok()
    }

    #[inline(always)]
    fn file(&mut self, hash: u32, is_state: impl Fn(Id) -> bool, fresh: Id) -> Id {
        self.probe(hash, is_state).unwrap_or_else(|slot| {
            self.0[slot] = hash & !((self.0.len() - 1) as u32) | fresh;
            fresh
        })
    }

    /// Every node must then be filed again, so a table grows fast while it is too small to matter.
    #[inline(always)]
    fn make_room(&mut self, count: usize) -> bool {
        let is_full = 2 * count == self.0.len();
        if is_full {
            assert_room_after(count);
            self.0.clear();
            self.0.resize(if count < 1 << 17 { 16 * count.max(1024) } else { 4 * count }, EMPTY);
        }
        is_full
    }
}
