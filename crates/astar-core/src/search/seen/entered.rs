//! What IDA* remembers: the least cost at which it has entered each state, as far as there is room.
//!
//! Forgetting a state, or not looking it up, costs only time.

use super::hashed::Slots;
use super::listed::{Index, Listed};
use crate::Cost;
use std::hash::{Hash, Hasher};

const MOST_STATES: usize = 500_000;
const MOST_BYTES: usize = 32 << 20;

/// Most states are near the bound, with little below them, so looking them up pays only if many are
/// repeats. It goes on while one in five is. Otherwise it lapses to a sample of one in 64.
const MISS: i64 = -64;
const HIT: i64 = 256;
const MOST_CREDIT: i64 = 1 << 20;

pub struct Entered<S, C> {
    /// Each state's least g, and the bound of the last round that entered it at that cost.
    states: Listed<S, (C, C), Slots>,
    room: usize,
    /// The bounds of this round and of the two before it.
    bounds: [C; 3],
    credit: i64,
}

impl<S: Clone + Eq + Hash, C: Cost> Entered<S, C> {
    pub fn new() -> Self {
        let (states, bounds) = (Listed::new(Slots::new()), [C::ZERO; 3]);
        Self { states, room: MOST_BYTES, bounds, credit: MOST_CREDIT }
    }

    pub fn begin_round(&mut self, bound: C) {
        self.bounds = [bound, self.bounds[0], self.bounds[1]];
    }

    /// Whether the state has been entered at less than `g`.
    #[inline(never)]
    pub fn is_detour(&self, state: &S, g: C) -> bool {
        self.states.position(state).is_some_and(|id| g.exceeds(self.states.nodes[id as usize].1.0))
    }

    /// The same, or whether this round has entered it at `g`. If not, it is entered now.
    #[inline(always)]
    pub fn is_repeat(&mut self, state: &S, g: C, f: C) -> bool {
        if f <= self.bounds[2] {
            return self.look_up(state, g);
        }
        self.credit += 1;
        if self.credit <= 0 {
            return false;
        }
        let is_repeat = self.look_up(state, g);
        self.credit = MOST_CREDIT.min(self.credit + if is_repeat { HIT } else { MISS });
        is_repeat
    }

    #[inline(never)]
    fn look_up(&mut self, state: &S, g: C) -> bool {
        let entry = (g, self.bounds[0]);
        if let Some(id) = self.states.position(state) {
            let (least, round) = self.states.nodes[id as usize].1;
            if g.exceeds(least) || round == entry.1 && !least.exceeds(g) {
                return true;
            }
            self.states.nodes[id as usize].1 = entry;
        } else if self.room > 0 {
            self.room = self.room.saturating_sub(weight(state).max(MOST_BYTES / MOST_STATES));
            let place = self.states.index.place(state);
            self.states.change(place, state.clone(), |_, _, kept| *kept = entry);
        }
        false
    }
}

/// About how many bytes an entry takes. What a state keeps on the heap shows in what it hashes.
fn weight<S: Hash>(state: &S) -> usize {
    let mut bytes = ByteCount(std::mem::size_of::<S>() + 24);
    if std::mem::needs_drop::<S>() {
        state.hash(&mut bytes);
    }
    bytes.0
}

struct ByteCount(usize);

impl Hasher for ByteCount {
    fn write(&mut self, bytes: &[u8]) {
        self.0 += bytes.len();
    }

    fn finish(&self) -> u64 {
        self.0 as u64
    }
}
