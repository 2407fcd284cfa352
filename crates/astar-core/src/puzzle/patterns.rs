//! Additive pattern databases with reflection. Audited on every board of the small sizes.

use super::{Board, Puzzle, pattern_table};
use crate::permutation::item;

/// A heuristic far stronger than Manhattan distance, looked up in tables.
///
/// The tiles are split into groups, and a table holds the fewest slides *of its own tiles* that
/// bring a group home. No slide is counted twice, so the sum is admissible; it is not always
/// consistent. On a square board whose goal has the blank on the main diagonal, the board mirrored
/// in that diagonal is as far from the goal, so the estimate is the larger of the two sums.
///
/// ```
/// use astar_core::Search;
/// use astar_core::puzzle::{PatternBoard, PatternDatabases, Puzzle};
///
/// let puzzle = Puzzle::new(3, &[1, 2, 3, 4, 5, 6, 7, 8, 0]);
/// let databases = PatternDatabases::new(&puzzle, &[&[1, 2, 3, 4], &[5, 6, 7, 8]]);
/// let start = databases.track(puzzle.board(&[8, 6, 7, 2, 5, 4, 3, 0, 1]));
/// let goal = databases.track(puzzle.goal());
/// let report = Search::new(start, |&board| databases.slides(board))
///     .ida(|board| databases.estimate(board), |&board| board == goal);
/// assert_eq!(report.cost(), Ok(Some(31)));
/// ```
pub struct PatternDatabases<'a> {
    puzzle: &'a Puzzle,
    /// Each group's table, and the bit at which its index starts in a word of cells.
    tables: Vec<(Vec<u8>, u32)>,
    /// Where each tile's cell is kept in a word of cells. Groups are side by side, so that a
    /// table's index is a bit field.
    shift: [u8; 16],
    /// The same for the tile that it becomes in the mirror.
    mirror_shift: [u8; 16],
    mirror_cell: [u8; 16],
}

/// A board together with its indices into [`PatternDatabases`].
#[derive(Clone, Copy, Debug, Eq)]
pub struct PatternBoard {
    tiles: u64,
    /// The cell of each tile. The blank's is in the top four bits.
    cells: u64,
    mirrored_cells: u64,
}

impl PartialEq for PatternBoard {
    fn eq(&self, other: &Self) -> bool {
        self.tiles == other.tiles
    }
}

impl std::hash::Hash for PatternBoard {
    fn hash<H: std::hash::Hasher>(&self, hasher: &mut H) {
        hasher.write_u64(self.tiles);
    }
}

const BLANK_SHIFT: u8 = 60;

impl<'a> PatternDatabases<'a> {
    /// Builds a table for each group of tiles.
    ///
    /// A group of k tiles keeps 16^k bytes, and needs about four times that while it is built.
    /// Panics unless every tile but the blank is in exactly one group, of at most six.
    pub fn new(puzzle: &'a Puzzle, groups: &[&[u8]]) -> Self {
        let mut tiles = groups.concat();
        let mut shift = [BLANK_SHIFT; 16];
        for (&tile, slot) in tiles.iter().zip(0..15) {
            shift[usize::from(tile) % 16] = 4 * slot;
        }
        tiles.sort_unstable();
        let all_once = tiles.into_iter().eq(1..puzzle.cells() as u8);
        assert!(
            all_once && groups.iter().all(|group| group.len() <= 6),
            "not a split of the tiles"
        );

        let (width, goal) = (puzzle.width(), puzzle.goal());
        let transpose = |cell: usize| cell % width * width + cell / width;
        let symmetric = puzzle.cells() == width * width && transpose(goal.blank()) == goal.blank();
        let (mut mirror_cell, mut mirror_shift) = ([0; 16], [0; 16]);
        for cell in 0..puzzle.cells() {
            let twin = if symmetric { transpose(cell) } else { cell };
            mirror_cell[cell] = twin as u8;
            mirror_shift[usize::from(goal.tile(cell))] = shift[usize::from(goal.tile(twin))];
        }

        let mut databases = Self { puzzle, tables: Vec::new(), shift, mirror_shift, mirror_cell };
        let homes = databases.track(goal).cells;
        let mut start = 0;
        for group in groups {
            let bits = 4 * group.len() as u32;
            let homes = (homes >> start) as u32 & ((1 << bits) - 1);
            databases.tables.push((pattern_table::build(puzzle, homes, group.len()), start));
            start += bits;
        }
        databases
    }

    /// The state to search with, for a board of this puzzle.
    pub fn track(&self, board: Board) -> PatternBoard {
        let mut tracked = PatternBoard { tiles: board.tiles, cells: 0, mirrored_cells: 0 };
        for cell in 0..self.puzzle.cells() {
            let tile = usize::from(board.tile(cell));
            tracked.cells += (cell as u64) << self.shift[tile];
            tracked.mirrored_cells += u64::from(self.mirror_cell[cell]) << self.mirror_shift[tile];
        }
        tracked
    }

    /// The board that a state stands for.
    pub fn board(&self, tracked: PatternBoard) -> Board {
        let tiles: Vec<u8> = (0..self.puzzle.cells()).map(|i| item(tracked.tiles, i)).collect();
        self.puzzle.board(&tiles)
    }

    /// The states one slide away, each at cost 1.
    #[inline]
    pub fn slides(&self, board: PatternBoard) -> impl Iterator<Item = (PatternBoard, u32)> + '_ {
        let blank = (board.cells >> BLANK_SHIFT) as usize;
        self.puzzle.entering[blank].iter().map(move |slide| {
            let from = usize::from(slide.from) % 16;
            let tile = usize::from(item(board.tiles, from));
            let step = (from ^ blank) as u64;
            let mirrored_step = u64::from(self.mirror_cell[from] ^ self.mirror_cell[blank]);
            let swap =
                |cells: u64, step: u64, shift: u8| cells ^ step << shift ^ step << BLANK_SHIFT;
            let next = PatternBoard {
                tiles: slide.moved(board.tiles, tile as u64),
                cells: swap(board.cells, step, self.shift[tile]),
                mirrored_cells: swap(board.mirrored_cells, mirrored_step, self.mirror_shift[tile]),
            };
            (next, 1)
        })
    }

    /// At most the slides that remain: two lookups a group.
    #[inline]
    pub fn estimate(&self, board: &PatternBoard) -> u32 {
        let (mut direct, mut mirrored) = (0, 0);
        for (table, start) in &self.tables {
            let slides =
                |cells: u64| u32::from(table[(cells >> start) as usize & (table.len() - 1)]);
            direct += slides(board.cells);
            mirrored += slides(board.mirrored_cells);
        }
        direct.max(mirrored)
    }
}
