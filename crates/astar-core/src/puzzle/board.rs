//! One position of a sliding puzzle.

use crate::permutation::item;
use std::fmt;
use std::hash::{Hash, Hasher};

/// A position that carries its Manhattan distance. It takes twelve bytes, since A* keeps millions.
///
/// It belongs to the [`Puzzle`](super::Puzzle) that made it. A puzzle with another goal panics if it
/// is asked for the board's slides.
#[derive(Clone, Copy, Eq)]
#[repr(C, packed(4))]
pub struct Board {
    pub(super) tiles: u64,
    pub(super) blank: u8,
    pub(super) manhattan: u8,
    pub(super) maker: u16,
}

impl Board {
    /// The tile in a cell, counting row by row from 0. The blank is tile 0.
    pub fn tile(&self, cell: usize) -> u8 {
        item(self.tiles, cell)
    }

    /// The blank's cell.
    pub fn blank(&self) -> usize {
        self.blank.into()
    }

    /// The sum of the tiles' distances from home, without the blank: consistent, and O(1).
    pub fn manhattan(&self) -> u32 {
        self.manhattan.into()
    }
}

impl PartialEq for Board {
    fn eq(&self, other: &Self) -> bool {
        self.tiles == other.tiles
    }
}

impl Hash for Board {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        hasher.write_u64(self.tiles);
    }
}

impl fmt::Debug for Board {
    /// The tiles, row by row.
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let last = (0..16).rfind(|&cell| self.tile(cell) != 0 || cell == self.blank());
        f.debug_list().entries((0..=last.unwrap_or(0)).map(|cell| self.tile(cell))).finish()
    }
}
