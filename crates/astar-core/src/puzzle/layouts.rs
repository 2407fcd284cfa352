//! Numbers the ways in which a group of tiles can stand, and says where each slide leads.
//!
//! A placement has two parts. Its *layout* is the set of cells that the group takes, and the region
//! of other cells that holds the blank. Tiles outside the group move for free, so the blank's cell
//! within its region does not matter. Its *order* is the [`rank`] of the tiles' cells, which says which
//! tile comes first, second and so on. A set of cells is a word with a bit for each cell.

use super::Puzzle;
use crate::permutation::{rank, unrank};

/// The most tiles in a group, and how many orders they have.
pub(super) const MOST_TILES: usize = 6;
pub(super) const MOST_ORDERS: usize = 720;

/// A slide of one of the group's tiles, from a given layout.
pub(super) struct Shift {
    /// The layout that it leads to.
    pub layout: u16,
    /// Its [`row`] of [`Layouts::reorder`].
    pub row: u16,
}

/// Every layout and order of so many tiles. Six tiles on a 4×4 board have about 20,000 layouts.
pub(super) struct Layouts {
    /// A set's place in `sets` is the sum of what its two bytes are worth.
    by_high: [u16; 256],
    by_low: [u16; 256],
    /// For each set of cells, three bits a cell say which region it is in. The top 16 bits are the
    /// number of the set's first layout. Plain arrays would crowd the tables out of the cache.
    sets: Vec<u64>,
    /// The slides that lead on from each layout.
    pub shifts: Vec<Vec<Shift>>,
    /// Row `6a + b` gives the new order when the tile in place `a` of the order goes to place `b`.
    pub reorder: Vec<[u16; MOST_ORDERS]>,
}

impl Layouts {
    pub fn new(puzzle: &Puzzle, tiles: usize) -> Self {
        let (sides, board) = (sides(puzzle), u16::MAX >> (16 - puzzle.cells()));
        let (mut by_high, mut by_low) = ([0; 256], [0; 256]);
        let (mut sets, mut found) = (Vec::new(), Vec::new());
        for taken in (0..=board).filter(|set| set.count_ones() as usize == tiles) {
            let [low, high] = taken.to_le_bytes().map(usize::from);
            if low & (low + 1) == 0 {
                // No smaller byte has as many bits, so this is the first set with its high byte.
                by_high[high] = sets.len() as u16;
            }
            by_low[low] = sets.len() as u16 - by_high[high];
            let (mut free, first) = (board - taken, found.len());
            let mut set = (first as u64) << 48;
            while free != 0 {
                let region = flood(free.trailing_zeros() as u8, &mut free, &sides);
                for cell in members(region.into()) {
                    set |= ((found.len() - first) as u64) << (3 * cell);
                }
                found.push((taken, region));
            }
            sets.push(set);
        }
        let mut layouts =
            Self { by_high, by_low, sets, shifts: Vec::new(), reorder: reorderings(tiles) };
        for (taken, region) in found {
            let mut shifts = Vec::with_capacity(8);
            for from in members(taken.into()) {
                for &to in sides[from].iter().flatten().filter(|&to| region >> to & 1 == 1) {
                    let layout = layouts.number(taken - (1 << from) + (1 << to), from) as u16;
                    shifts.push(Shift { layout, row: row(taken, from, to.into()) as u16 });
                }
            }
            layouts.shifts.push(shifts);
        }
        layouts
    }

    /// The layout in which the group has `taken` these cells, and the blank is in cell `blank`.
    #[inline(always)]
    pub fn number(&self, taken: u16, blank: usize) -> usize {
        let [low, high] = taken.to_le_bytes().map(usize::from);
        let set = self.sets[usize::from(self.by_high[high] + self.by_low[low])];
        ((set >> 48) + (set >> (3 * blank) & 7)) as usize
    }
}

/// The row of [`Layouts::reorder`] for a slide between these cells. Row 0 changes no order.
#[inline(always)]
pub(super) fn row(taken: u16, from: usize, to: usize) -> usize {
    let others = taken - (1 << from);
    let place = |cell: usize| (others % (1 << cell)).count_ones() as usize;
    let (a, b) = (place(from), place(to));
    if a == b { 0 } else { MOST_TILES * a + b }
}

/// For each cell, the cells above, to the left, to the right and below, where there are any.
///
/// These are directions 0 to 3, so the opposite of direction `d` is `3 - d`.
pub(super) type Sides = [[Option<u8>; 4]; 16];

pub(super) fn sides(puzzle: &Puzzle) -> Sides {
    let (width, cells) = (puzzle.width() as u8, puzzle.cells() as u8);
    std::array::from_fn(|cell| {
        let (cell, column) = (cell as u8, cell as u8 % width);
        let left = (column > 0).then(|| cell - 1);
        let right = (column + 1 < width).then_some(cell + 1);
        [cell.checked_sub(width), left, right, (cell + width < cells).then_some(cell + width)]
    })
}

/// Takes out of `free` the region that holds `cell`, and returns it.
fn flood(cell: u8, free: &mut u16, sides: &Sides) -> u16 {
    if *free >> cell & 1 == 0 {
        return 0;
    }
    *free -= 1 << cell;
    let beyond = sides[usize::from(cell)].iter().flatten().map(|&next| flood(next, free, sides));
    beyond.sum::<u16>() + (1 << cell)
}

/// The members of a set that has a bit for each, in rising order.
pub(super) fn members(mut set: u64) -> impl Iterator<Item = usize> {
    (0..set.count_ones()).map(move |_| {
        let member = set.trailing_zeros() as usize;
        set &= set - 1;
        member
    })
}

/// What [`Layouts::reorder`] holds.
fn reorderings(tiles: usize) -> Vec<[u16; MOST_ORDERS]> {
    let orders: Vec<Vec<u8>> = (0..).map_while(|order| unrank(tiles, order)).collect();
    let mut reorder = vec![[0; MOST_ORDERS]; MOST_TILES * MOST_TILES];
    for (index, row) in reorder.iter_mut().enumerate() {
        let (a, b) = ((index / MOST_TILES) as u8, (index % MOST_TILES) as u8);
        // The other tiles close the gap at `a`, and then make room at `b`.
        let moved = |&place: &u8| {
            let closed = place - u8::from(place > a);
            if place == a { b } else { closed + u8::from(closed >= b) }
        };
        for (order, places) in row.iter_mut().zip(&orders) {
            *order = rank(&places.iter().map(moved).collect::<Vec<_>>()) as u16;
        }
    }
    reorder
}
