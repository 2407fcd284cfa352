//! What a flood leaves behind: the move into each place, and for a table its cost.

use super::ground::Ground;
use super::lattice::Lattice;
use super::moves::Spot;
use super::waiting::Entry;
use crate::Cost;
use crate::grid::Cell;
use crate::search::DistanceTable;
use crate::search::reached::{Reached, Store};
use crate::search::seen::Id;
use crate::search::seen::arrayed::Ids;
use crate::search::seen::recycled::Recycled;

/// The first byte of a place's mark. It only ever rises, from 0 for a place that is unseen. The other
/// values are odd, so that `mark | 1` makes an unseen place wait, and changes no other.
pub const WAITS: u8 = 1;
pub const WAITS_FREE: u8 = 3;
/// The place has been taken, and is a start.
pub const START: u8 = 5;

/// The place has been taken, and this move led to it. Moves are numbered pose by pose.
pub fn mark_of(number: usize) -> u8 {
    START + 2 + 2 * number as u8
}

/// What the move of each mark adds to a place. Any mark fits, so that looking one up needs no check.
pub struct Offsets([u32; 128]);

impl Offsets {
    /// The place before `place`, whose mark is `mark`.
    #[inline(always)]
    pub fn undone(&self, place: Id, mark: u8) -> Id {
        place.wrapping_sub(self.0[usize::from(mark / 2)])
    }
}

/// A mark for one path is that byte alone. For a table it also has the low 16 bits of the place's
/// *level*, which is the rank of its cost. A fresh array takes as long to get as to fill, so every byte counts.
pub trait Mark: Copy + Default + AsRef<[u8]> + AsMut<[u8]> + 'static {
    const HAS_LEVEL: bool = std::mem::size_of::<Self>() > 1;
}

impl Mark for [u8; 1] {}

impl Mark for [u8; 3] {}

/// Gives a place the mark that it waited with, and its level.
#[inline(always)]
pub fn take<M: Mark>(waiting: Entry, level: u32, marks: &mut [M], high: &mut [u16]) -> Id {
    let place = waiting as Id;
    let mark = marks[place as usize].as_mut();
    mark[0] = (waiting >> 32) as u8;
    if M::HAS_LEVEL {
        mark[1..].copy_from_slice(&(level as u16).to_le_bytes());
        if let Some(high) = high.get_mut(place as usize) {
            *high = (level >> 16) as u16;
        }
    }
    place
}

pub struct Marks<S, C, M: Mark> {
    pub lattice: Lattice<S>,
    pub moves: Offsets,
    pub marks: Recycled<M>,
    /// The high 16 bits of each place's level, once some level has any.
    pub high: Vec<u16>,
    /// The cost of each level.
    pub costs: Vec<C>,
}

impl<S: Spot, C, M: Mark> Marks<S, C, M> {
    pub fn new<const N: usize>(Ground { lattice, offsets, .. }: &Ground<S, N>) -> Self {
        let (marks, mut moves) = (Recycled::new(lattice.end()), Offsets([0; 128]));
        for (number, &offset) in offsets.iter().flatten().enumerate() {
            moves.0[usize::from(mark_of(number) / 2)] = offset;
        }
        Self { lattice: *lattice, moves, marks, high: Vec::new(), costs: Vec::new() }
    }

    #[inline]
    pub fn mark(&self, place: Id) -> u8 {
        self.marks.cells[place as usize].as_ref()[0]
    }

    #[inline]
    pub fn is_taken(&self, place: Id) -> bool {
        self.mark(place) >= START
    }

    /// The number of the move into a place that has been taken, or `None` for a start.
    #[inline]
    pub fn move_into(&self, place: Id) -> Option<usize> {
        self.mark(place).checked_sub(mark_of(0)).map(|twice| usize::from(twice / 2))
    }
}

impl<S: Spot, C: Cost, M: Mark> Reached<S, C> for Marks<S, C, M> {
    fn all(&self) -> Vec<Id> {
        self.marks.places(self.lattice.end(), |place| self.is_taken(place))
    }

    #[inline]
    fn id_of(&self, state: &S) -> Option<Id> {
        self.lattice.find(*state).filter(|&place| self.is_taken(place))
    }

    fn state_of(&self, place: Id) -> S {
        self.lattice.state(place)
    }

    #[inline]
    fn cost_of(&self, place: Id) -> C {
        let mark = self.marks.cells[place as usize].as_ref();
        let high = self.high.get(place as usize).map_or(0, |&high| usize::from(high) << 16);
        let level = high | usize::from(u16::from_le_bytes([mark[1], mark[2]]));
        self.costs[level]
    }

    #[inline]
    fn before(&self, place: Id) -> Option<Id> {
        (self.mark(place) > START).then(|| self.moves.undone(place, self.mark(place)))
    }
}

/// The [`DistanceTable`] of a [`Walk`](super::Walk). `M` is `Vec<Label>` if its moves have labels.
pub type WalkTable<S = Cell, C = u32, M = ()> = DistanceTable<S, C, M, Flooded>;

pub struct Flooded;

impl<S: Spot> Store<S> for Flooded {
    type Reached<C: Cost> = Marks<S, C, [u8; 3]>;
}
