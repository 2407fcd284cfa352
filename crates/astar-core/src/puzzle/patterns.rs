//! Additive pattern databases with reflection. Tested against a plain search of each group's tiles.

use super::layouts::{Layouts, MOST_TILES, Sides, sides};
use super::pattern_table::{PatternTable, Placement};
use super::sliding::FOREIGN;
use super::{Board, Puzzle};
use crate::permutation::item;
use crate::search::seen::hash;
use std::sync::Arc;

const MOST_GROUPS: usize = 8;

/// A heuristic for sliding puzzles that is far stronger than Manhattan distance.
///
/// The tiles are split into groups, and a table holds the fewest slides *of its own tiles* that
/// bring a group home and leave the blank a way to its own cell. No slide is counted twice, so the
/// sum is admissible. A slide changes the sum by one, so it is consistent too.
///
/// On a square board whose goal has the blank on the main diagonal, the board mirrored in that
/// diagonal is as far from the goal, so the estimate is the larger of the two sums.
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
///
/// [`Solver`](super::Solver) runs that search for you, and skips redundant slides.
///
/// Korf and Felner, "Disjoint Pattern Database Heuristics" (2002).
pub struct PatternDatabases<'a> {
    pub(crate) puzzle: &'a Puzzle,
    tables: Vec<PatternTable>,
    /// The board as it is, and its mirror image. With no symmetry, the two are the same.
    views: [View; 2],
    sides: Sides,
    /// Tells its boards from those of other databases.
    mark: u32,
}

/// A way to look at the board.
#[derive(Default)]
struct View {
    /// What each cell becomes.
    cells: [usize; 16],
    /// The tiles that play the members of each group.
    groups: Vec<Vec<u8>>,
    group_of: [usize; 16],
}

/// A board that carries its estimate. It belongs to the [`PatternDatabases`] that made it, and
/// others panic if they are asked for its slides.
///
/// [`PatternDatabases`] has an example.
#[derive(Clone, Copy, Debug)]
pub struct PatternBoard {
    pub(super) tiles: u64,
    pub(super) blank: u8,
    maker: u32,
    /// For each view, where its groups stand and the sum of their distances.
    placements: [[Placement; MOST_GROUPS]; 2],
    sums: [u32; 2],
}

/// The tile that a slide moved, and what the slide changed, as it was before.
#[derive(Clone, Copy)]
pub(crate) struct Slid {
    pub tile: u8,
    tiles: u64,
    blank: u8,
    placements: [Placement; 2],
    sums: [u32; 2],
}

impl PartialEq for PatternBoard {
    fn eq(&self, other: &Self) -> bool {
        self.tiles == other.tiles
    }
}

impl Eq for PatternBoard {}

impl std::hash::Hash for PatternBoard {
    fn hash<H: std::hash::Hasher>(&self, hasher: &mut H) {
        hasher.write_u64(self.tiles);
    }
}

impl<'a> PatternDatabases<'a> {
    /// Builds a table for each group of tiles. Tiles that are close in the goal make good groups.
    ///
    /// # Panics
    ///
    /// Unless every tile but the blank is in exactly one group, and there are at most eight groups
    /// of at most six tiles each.
    ///
    /// # Complexity
    ///
    /// Time grows with the ways to place a group: n! / (n − k)! for k tiles on n cells. Six tiles on
    /// a 4×4 board keep about 4 MB, and need as much again while their table is built.
    pub fn new(puzzle: &'a Puzzle, groups: &[&[u8]]) -> Self {
        assert_split(puzzle, groups);
        let (width, goal) = (puzzle.width(), puzzle.goal());
        let mut layouts: [Option<Arc<Layouts>>; MOST_TILES + 1] = Default::default();
        let table = |tiles: &&[u8]| {
            let shared = &mut layouts[tiles.len()];
            let layouts = shared.get_or_insert_with(|| Layouts::new(puzzle, tiles.len()).into());
            let homes: Vec<usize> = tiles.iter().map(|&tile| cell_of(goal, tile)).collect();
            PatternTable::new(layouts.clone(), &homes, goal.blank())
        };
        let tables = groups.iter().map(table).collect();

        let transpose = |cell: usize| cell % width * width + cell / width;
        let symmetric = puzzle.cells() == width * width && transpose(goal.blank()) == goal.blank();
        let views = [false, symmetric].map(|is_mirrored| {
            let cells =
                std::array::from_fn(|cell| if is_mirrored { transpose(cell) } else { cell });
            let mut view = View { cells, ..View::default() };
            for (group, tiles) in groups.iter().enumerate() {
                let twin = |&tile: &u8| goal.tile(cells[cell_of(goal, tile)]);
                view.groups.push(tiles.iter().map(twin).collect());
                for &tile in &view.groups[group] {
                    view.group_of[usize::from(tile)] = group;
                }
            }
            view
        });
        Self { puzzle, tables, views, sides: sides(puzzle), mark: hash(&(puzzle.mark, groups)) }
    }

    /// The state to search with, for a board of this puzzle.
    ///
    /// # Complexity
    ///
    /// O(estimate). Call it for the start, and let [`slides`](Self::slides) make the other states.
    pub fn track(&self, board: Board) -> PatternBoard {
        self.puzzle.assert_owns(board);
        let (mut placements, mut sums) = ([[Placement::default(); MOST_GROUPS]; 2], [0; 2]);
        for (i, view) in self.views.iter().enumerate() {
            for (group, table) in self.tables.iter().enumerate() {
                let cell = |&tile: &u8| view.cells[cell_of(board, tile)];
                let cells: Vec<usize> = view.groups[group].iter().map(cell).collect();
                placements[i][group] = table.place(&cells, cell(&0));
                sums[i] += u32::from(placements[i][group].distance);
            }
        }
        PatternBoard { tiles: board.tiles, blank: board.blank, maker: self.mark, placements, sums }
    }

    /// The board that a state stands for.
    ///
    /// ```
    /// use astar_core::puzzle::{PatternDatabases, Puzzle};
    ///
    /// let puzzle = Puzzle::new(2, &[1, 2, 3, 0]);
    /// let databases = PatternDatabases::new(&puzzle, &[&[1, 2, 3]]);
    /// assert_eq!(databases.board(databases.track(puzzle.goal())), puzzle.goal());
    /// ```
    pub fn board(&self, tracked: PatternBoard) -> Board {
        let tiles: Vec<u8> = (0..self.puzzle.cells()).map(|i| item(tracked.tiles, i)).collect();
        self.puzzle.board(&tiles)
    }

    /// The states one slide away, each at cost 1. The blank goes up, left, right and then down.
    ///
    /// # Complexity
    ///
    /// O(1) a slide, however many groups there are.
    #[inline]
    pub fn slides(&self, board: PatternBoard) -> impl Iterator<Item = (PatternBoard, u32)> + '_ {
        assert!(board.maker == self.mark, "{FOREIGN}");
        // A board is large, so only a legal direction gets a copy.
        let sides = self.sides[usize::from(board.blank)];
        (0..4).filter(move |&direction| sides[usize::from(direction)].is_some()).map(
            move |direction| {
                let mut next = board;
                self.move_blank(&mut next, direction);
                (next, 1)
            },
        )
    }

    /// A lower bound on the slides that remain, in O(1).
    ///
    /// Among the boards that can be solved, it is zero only at the goal.
    #[inline]
    pub fn estimate(&self, board: &PatternBoard) -> u32 {
        board.sums[0].max(board.sums[1])
    }

    /// Swaps the blank with its neighbour in this direction, if it has one.
    ///
    /// Only that tile's group is looked up. For the others, the blank stays within its region.
    #[inline(always)]
    pub(super) fn move_blank(&self, board: &mut PatternBoard, direction: u8) -> Option<Slid> {
        let (to, direction) = (usize::from(board.blank), usize::from(direction));
        let from = self.sides[to][direction]?;
        let tile = item(board.tiles, from.into());
        let PatternBoard { tiles, blank, sums, .. } = *board;
        board.tiles ^= u64::from(tile) << (4 * from) | u64::from(tile) << (4 * to);
        board.blank = from;
        // A loop over the two views is not unrolled at a judge's `opt-level=2`.
        let ends = [usize::from(from), to];
        let placements = [self.slide(board, 0, tile, ends), self.slide(board, 1, tile, ends)];
        Some(Slid { tile, tiles, blank, sums, placements })
    }

    /// Moves the tile's group as one view sees it, and returns where that group stood.
    #[inline(always)]
    fn slide(
        &self,
        board: &mut PatternBoard,
        i: usize,
        tile: u8,
        [from, to]: [usize; 2],
    ) -> Placement {
        let view = &self.views[i];
        let group = view.group_of[usize::from(tile)];
        let before = board.placements[i][group];
        let after = self.tables[group].slide(before, view.cells[from], view.cells[to]);
        board.placements[i][group] = after;
        board.sums[i] = board.sums[i] + u32::from(after.distance) - u32::from(before.distance);
        before
    }

    /// Putting back what a slide changed is quicker than sliding back.
    #[inline(always)]
    pub(super) fn take_back(&self, board: &mut PatternBoard, slid: Slid) {
        (board.tiles, board.blank, board.sums) = (slid.tiles, slid.blank, slid.sums);
        let group = |i: usize| self.views[i].group_of[usize::from(slid.tile)];
        [board.placements[0][group(0)], board.placements[1][group(1)]] = slid.placements;
    }
}

fn cell_of(board: Board, tile: u8) -> usize {
    (0..16).take_while(|&cell| board.tile(cell) != tile).count()
}

/// Panics unless [`PatternDatabases::new`] can take these groups.
pub(super) fn assert_split(puzzle: &Puzzle, groups: &[&[u8]]) {
    let mut tiles = groups.concat();
    tiles.sort_unstable();
    assert!(
        tiles.into_iter().eq(1..puzzle.cells() as u8),
        "each tile must be in exactly one group"
    );
    let fits = groups.len() <= MOST_GROUPS && groups.iter().all(|group| group.len() <= MOST_TILES);
    assert!(fits, "there may be at most eight groups, of at most six tiles each");
}
