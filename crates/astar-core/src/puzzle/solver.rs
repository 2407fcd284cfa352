//! Shortest solutions of sliding puzzles. Tested against BFS on the small sizes.

use super::layouts::sides;
use super::patterns::assert_split;
use super::{Board, PatternBoard, PatternDatabases, Puzzle};
use crate::permutation::{factorial, item};
use crate::{InPlace, Pruner};
use std::cell::RefCell;

/// Solves boards by IDA*, with a [`Pruner`] and with [`PatternDatabases`] that grow when needed.
///
/// Large tables take longer to build than an easy board takes to solve. So the solver begins with
/// small ones, and builds the next only when it has searched for a good part of what they will cost.
///
/// ```
/// use astar_core::puzzle::{Puzzle, Solver};
///
/// let puzzle = Puzzle::new(3, &[1, 2, 3, 4, 5, 6, 7, 8, 0]);
/// let mut solver = Solver::new(&puzzle, &[&[&[1, 2, 3, 4], &[5, 6, 7, 8]]]);
/// assert_eq!(solver.solve(puzzle.board(&[1, 2, 3, 0, 4, 6, 7, 5, 8])), Some(vec![4, 5, 8]));
/// assert_eq!(solver.solve(puzzle.board(&[2, 1, 3, 4, 5, 6, 7, 8, 0])), None);
/// ```
///
/// Korf and Felner, "Disjoint Pattern Database Heuristics" (2002).
pub struct Solver<'a> {
    puzzle: &'a Puzzle,
    databases: PatternDatabases<'a>,
    pruner: Pruner<'a, u8>,
    larger_splits: &'a [Split<'a>],
    expanded: u64,
}

/// The tiles in groups, as [`PatternDatabases::new`] takes them. [`Solver`] has an example.
pub type Split<'a> = &'a [&'a [u8]];

/// The next tables are built after one expansion for this many of their placements.
const PLACEMENTS_PER_EXPANSION: u64 = 16;

impl<'a> Solver<'a> {
    /// A solver that will use each of `splits` in turn, so the smallest groups should come first.
    ///
    /// # Panics
    ///
    /// If there is no split, or if [`PatternDatabases::new`] would refuse one.
    ///
    /// # Complexity
    ///
    /// That of [`PatternDatabases::new`] for the first split.
    pub fn new(puzzle: &'a Puzzle, splits: &'a [Split<'a>]) -> Self {
        splits.iter().for_each(|split| assert_split(puzzle, split));
        let (split, larger_splits) = splits.split_first().expect("a solver needs a split");
        let databases = PatternDatabases::new(puzzle, split);
        Self { puzzle, databases, pruner: pruner(puzzle), larger_splits, expanded: 0 }
    }

    /// The tiles to slide, one after another, in a shortest solution. `None` if there is none.
    ///
    /// Of the shortest solutions it gives the first, in the order of [`Puzzle::slides`].
    ///
    /// # Constraints
    ///
    /// The board must come from this solver's puzzle.
    ///
    /// # Complexity
    ///
    /// Exponential in the length of the solution.
    pub fn solve(&mut self, start: Board) -> Option<Vec<u8>> {
        if !self.puzzle.is_solvable(start) {
            return None;
        }
        loop {
            let patience = |split| placements(self.puzzle, split) / PLACEMENTS_PER_EXPANSION;
            let limit = self.larger_splits.first().copied().map_or(u64::MAX, patience);
            if let Some(tiles) = self.search(start, limit.saturating_sub(self.expanded)) {
                return Some(tiles);
            }
            self.databases = PatternDatabases::new(self.puzzle, self.larger_splits[0]);
            self.larger_splits = &self.larger_splits[1..];
        }
    }

    /// How many states all the searches so far have expanded.
    ///
    /// ```
    /// use astar_core::puzzle::{Puzzle, Solver};
    ///
    /// let puzzle = Puzzle::new(2, &[1, 2, 3, 0]);
    /// let mut solver = Solver::new(&puzzle, &[&[&[1, 2, 3]]]);
    /// solver.solve(puzzle.board(&[1, 2, 0, 3]));
    /// assert_eq!(solver.expanded(), 1);
    /// ```
    pub fn expanded(&self) -> u64 {
        self.expanded
    }

    /// Solves a board that has a solution, unless that takes more than `limit` expansions.
    fn search(&mut self, start: Board, limit: u64) -> Option<Vec<u8>> {
        let (databases, goal) = (&self.databases, self.puzzle.goal().tiles);
        // Putting a saved board back is quicker than working out the opposite slide.
        let saved = RefCell::new(Vec::new());
        let search = InPlace::pruned(
            databases.track(start),
            &mut self.pruner,
            #[inline(always)]
            |board, direction| {
                saved.borrow_mut().push(*board);
                databases.move_blank(board, direction);
            },
            #[inline(always)]
            |board, _| *board = saved.borrow_mut().pop().expect("a move was made"),
            |board, direction| databases.can_move(board, direction),
        );
        let estimate = |board: &PatternBoard| databases.estimate(board);
        let report = search.limit(limit).ida(estimate, |board| board.tiles == goal);
        self.expanded += report.stats.expanded;
        let path = report.path().ok()??;
        Some(path.windows(2).map(|two| item(two[0].tiles, two[1].blank.into())).collect())
    }
}

/// The ways to place each group on the board, added up. It measures what the tables cost.
fn placements(puzzle: &Puzzle, split: Split) -> u64 {
    let cells = puzzle.cells();
    split.iter().map(|group| factorial(cells) / factorial(cells - group.len())).sum()
}

/// Only the blank's cell decides how a board moves, so one sample for each cell will do.
///
/// A sample is a row of pieces that all differ, and the cell of the one that plays the blank.
fn pruner(puzzle: &Puzzle) -> Pruner<'_, u8> {
    let with_blank_in = |cell| (std::array::from_fn(|place| place as u8), cell);
    let sides = sides(puzzle);
    let slide = move |&(mut tiles, blank): &([u8; 16], u8), direction: u8| {
        let next = sides[usize::from(blank)][usize::from(direction)]?;
        tiles.swap(blank.into(), next.into());
        Some((tiles, next))
    };
    Pruner::from_samples((0..puzzle.cells() as u8).map(with_blank_in), 0..4, slide)
}
