//! A ring of plates. Tested against BFS over plain arrays.

use crate::permutation::{factorial, index_packed, is_permutation, item, pack};

/// `N` plates in a ring, from 3 to 16. Plate 0 is empty, and a piece one or two plates away may
/// jump onto it.
///
/// ```
/// use astar_core::{Search, puzzle::Ring};
///
/// let (start, goal) = (Ring::new([0, 1, 2, 3, 4]), Ring::new([0, 2, 1, 3, 4]));
/// let report = Search::new(start, Ring::jumps).bidirectional(goal, Ring::jumps);
/// assert_eq!(report.cost(), Ok(Some(3)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Ring<const N: usize>(u64);

impl<const N: usize> Ring<N> {
    /// The ring with these pieces, clockwise. Panics unless they are a permutation of `0..N`.
    pub fn new(pieces: [u8; N]) -> Self {
        assert!(N >= 3 && is_permutation(&pieces), "not a ring of three or more plates");
        Self(pack(&pieces))
    }

    /// The pieces, clockwise.
    pub fn pieces(&self) -> [u8; N] {
        std::array::from_fn(|plate| item(self.0, plate))
    }

    /// The rings one jump away. Every jump can be undone.
    #[inline]
    pub fn jumps(&self) -> [Self; 4] {
        // Subtracting 1 from every item borrows first at the lowest zero.
        let zeros = self.0.wrapping_sub(0x1111_1111_1111_1111) & !self.0 & 0x8888_8888_8888_8888;
        let empty = zeros.trailing_zeros() as usize / 4;
        let jump = |ahead: usize| {
            let from = if empty + ahead < N { empty + ahead } else { empty + ahead - N };
            let piece = u64::from(item(self.0, from));
            Self(self.0 - (piece << (4 * from)) + (piece << (4 * empty)))
        };
        [jump(1), jump(2), jump(N - 2), jump(N - 1)]
    }

    /// A consistent estimate of the jumps to `goal`: a jump moves one piece at most two plates.
    pub fn jumps_at_least(&self, goal: &Self) -> u32 {
        let mut home = [0; N];
        for (plate, piece) in goal.pieces().into_iter().enumerate() {
            home[usize::from(piece)] = plate;
        }
        let pieces = self.pieces().into_iter().enumerate().filter(|&(_, piece)| piece != 0);
        let gaps = pieces.map(|(plate, piece)| plate.abs_diff(home[usize::from(piece)]));
        gaps.map(|gap| gap.min(N - gap).div_ceil(2) as u32).sum()
    }

    /// A number that no other ring has, below [`ranks`](Self::ranks).
    #[inline]
    pub fn rank(&self) -> usize {
        index_packed(self.0, N) as usize
    }

    /// How many rings there are.
    pub fn ranks() -> usize {
        factorial(N) as usize
    }
}
