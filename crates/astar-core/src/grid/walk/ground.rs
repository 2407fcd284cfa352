//! What is worked out once for all the searches of a walk.

use super::lattice::Lattice;
use super::moves::{Axes, Spot};
use crate::search::seen::arrayed::Ids;

/// A search marks each place with the move into it, in one byte.
pub const MOST_MOVES: usize = 120;

pub struct Ground<S, const N: usize> {
    pub lattice: Lattice<S>,
    /// For each place, 1 if one may stand there, or else 0. The margins are 0.
    pub open: Vec<u8>,
    /// For each pose, what each move adds to the axes, and to the place.
    pub shifts: Vec<[Axes; N]>,
    pub offsets: Vec<[u32; N]>,
    /// Whether walls are so few, or so regular, that the processor can guess what a step will meet.
    pub is_smooth: bool,
}

impl<S: Spot, const N: usize> Ground<S, N> {
    #[inline]
    pub fn new(size: Axes, shifts: Vec<[Axes; N]>, mut can_stand: impl FnMut(S) -> bool) -> Self {
        assert!(shifts.len() * N <= MOST_MOVES, "a walk has at most 120 moves over all its poses");
        let lattice = Lattice::new(size, &shifts.concat());
        let (mut open, mut sampled, mut changes) = (vec![0; lattice.end()], 0, 0);
        for layer in 0..size[0] {
            for row in 0..size[1] {
                let places =
                    &mut open[lattice.place([layer, row, 0]) as usize..][..size[2] as u32 as usize];
                for (column, place) in places.iter_mut().enumerate() {
                    *place = u8::from(can_stand(S::at([layer, row, column as i32])));
                }
                if row % 16 == size[1] / 2 % 16 {
                    sampled += places.len();
                    changes += places.windows(2).filter(|two| two[0] != two[1]).count();
                }
            }
        }
        let offsets = shifts.iter().map(|moves| moves.map(|shift| lattice.offset(shift))).collect();
        Self { lattice, open, shifts, offsets, is_smooth: 32 * changes < sampled }
    }

    pub fn can_stand(&self, state: S) -> bool {
        self.lattice.find(state).is_some_and(|place| self.open[place as usize] == 1)
    }
}
