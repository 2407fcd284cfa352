//! One pattern database: for a group of tiles, the fewest slides of those tiles that bring them home.

use super::Puzzle;
use crate::permutation::item;

/// A layer is grouped by runs of this many indices, whose entries fit the cache together.
const RUN: usize = 1 << 12;

/// Indexed by the cells of the group's tiles, four bits each. `homes` is that index at the goal.
///
/// A breadth-first search from the goal. Other tiles move for free, so a state is where the group
/// is and which region between its tiles holds the blank; an entry is the least over the regions.
pub(super) fn build(puzzle: &Puzzle, homes: u32, tiles: usize) -> Vec<u8> {
    let mut grid = Grid::new(puzzle);
    let mut slides = vec![0; 1 << (4 * tiles)];
    // For each index, the cells that the blank has been in.
    let mut seen = vec![0_u16; slides.len()];
    let cells = |index: u32| (0..tiles).map(move |i| u32::from(item(index.into(), i)));

    let taken = cells(homes).map(|cell| 1 << cell).sum();
    seen[homes as usize] = grid.region(puzzle.goal().blank(), taken);
    let mut layer = vec![Vec::new(); slides.len().div_ceil(RUN)];
    layer[0].push((homes, seen[homes as usize], taken));
    let (mut moves, mut depth) = (Vec::new(), 0);
    while layer.iter().any(|run| !run.is_empty()) {
        depth += 1;
        for run in layer.iter_mut().map(std::mem::take).collect::<Vec<_>>() {
            moves.clear();
            for (index, region, taken) in run {
                let owners: u64 = cells(index).zip(0..).map(|(cell, i)| i << (4 * cell)).sum();
                let mut movable = grid.movable(taken, region);
                while movable != 0 {
                    let bit = movable.trailing_zeros() as usize;
                    movable &= movable - 1;
                    let (from, to) = (bit % 16, grid.destination(bit));
                    let next = index ^ ((from ^ to) as u32) << (4 * item(owners, from));
                    moves.push((next, from as u8, taken ^ 1 << from ^ 1 << to));
                }
            }
            for chunk in moves.chunks(64) {
                // Asking first without a branch lets the cache misses overlap.
                let is_new = |&(next, blank, _): &(u32, u8, u16)| !seen[next as usize] >> blank & 1;
                let mut new =
                    chunk.iter().map(is_new).rfold(0, |bits, new| 2 * bits + u64::from(new));
                while new != 0 {
                    let (next, blank, taken) = chunk[new.trailing_zeros() as usize];
                    new &= new - 1;
                    let (seen, slides) = (&mut seen[next as usize], &mut slides[next as usize]);
                    if *seen >> blank & 1 == 0 {
                        let region = grid.region(blank.into(), taken);
                        if *seen == 0 {
                            *slides = depth;
                        }
                        *seen |= region;
                        layer[next as usize / RUN].push((next, region, taken));
                    }
                }
            }
        }
    }
    slides
}

/// Sets of cells, one bit each.
struct Grid {
    width: usize,
    all: u16,
    first_column: u16,
    /// The regions found so far, by the cells taken and the blank's cell.
    regions: Vec<u16>,
}

impl Grid {
    fn new(puzzle: &Puzzle) -> Self {
        let (width, cells) = (puzzle.width(), puzzle.cells());
        let first_column = (0..cells).step_by(width).map(|cell| 1 << cell).sum();
        Self { width, all: u16::MAX >> (16 - cells), first_column, regions: vec![0; 16 << cells] }
    }

    /// The cells to the right of, to the left of, under and above those in `set`.
    fn beside(&self, set: u16) -> [u16; 4] {
        let inner = !self.first_column;
        [set << 1 & inner, (set & inner) >> 1, set << self.width, set >> self.width]
    }

    /// Sixteen bits for each direction: the cells in `taken` whose tiles can slide into `region`.
    fn movable(&self, taken: u16, region: u16) -> u64 {
        self.beside(region).iter().rfold(0, |all, side| all << 16 | u64::from(side & taken))
    }

    /// Where the tile of a bit of [`movable`](Self::movable) goes.
    fn destination(&self, bit: usize) -> usize {
        let width = self.width as isize;
        (bit % 16).wrapping_add_signed([-1, 1, -width, width][bit / 16 % 4])
    }

    /// The cells that the blank can reach from `cell` without moving a tile in `taken`.
    #[inline]
    fn region(&mut self, cell: usize, taken: u16) -> u16 {
        let key = 16 * usize::from(taken) + cell;
        if self.regions[key] == 0 {
            let spread = |set| self.beside(set).iter().fold(set, |set, side| set | side);
            self.regions[key] = (0..16).fold(1 << cell, |set, _| spread(set) & self.all & !taken);
        }
        self.regions[key]
    }
}
