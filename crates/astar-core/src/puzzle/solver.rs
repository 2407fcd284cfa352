//! Shortest solutions of sliding puzzles. Tested against BFS on the small sizes.

use super::automaton::{Automaton, Run};
use super::patterns::{Slid, assert_split};
use super::{Board, PatternBoard, PatternDatabases, Puzzle};
use crate::Error;
use crate::permutation::factorial;
use crate::search::ida::Ida;
use crate::search::tree::Tree;
use crate::search::{Budget, Limits, Nobody, Stats, Watcher};
use std::ops::Range;

/// Solves boards by IDA*, with [`PatternDatabases`] that grow when needed.
///
/// It skips each sequence of slides that does the same as a shorter or an earlier one.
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
    automaton: Automaton,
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
        Self { puzzle, databases, automaton: Automaton::new(puzzle), larger_splits, expanded: 0 }
    }

    /// The tiles to slide, one after another, in a shortest solution. `None` if there is none.
    ///
    /// Of the shortest solutions it gives the first, in the order of [`Puzzle::slides`].
    ///
    /// # Panics
    ///
    /// If the board comes from another puzzle.
    ///
    /// # Complexity
    ///
    /// Exponential in the length of the solution.
    pub fn solve(&mut self, start: Board) -> Option<Vec<u8>> {
        if !self.puzzle.is_solvable(start) {
            return None;
        }
        #[cfg(probed)]
        crate::probe::hooks::plain!(self.probe(start));
        loop {
            let patience = |split| placements(self.puzzle, split) / PLACEMENTS_PER_EXPANSION;
            let limit = self.larger_splits.first().copied().map_or(u64::MAX, patience);
            let mut slides = Slides { databases: &self.databases, automaton: &mut self.automaton };
            let (tiles, stats) = slides.search(start, Nobody, limit.saturating_sub(self.expanded));
            self.expanded += stats.expanded;
            if tiles.is_some() {
                return tiles;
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

    /// Shows the search that solves `start`, once the tables have grown as far as they will.
    #[cfg(probed)]
    fn probe(&mut self, start: Board) -> Option<Vec<u8>> {
        self.solve(start);
        let Self { databases, automaton, .. } = self;
        crate::probe::hooks::show_solver(Slides { databases, automaton }, start)
    }
}

/// The slides that the automaton allows. A move is one of its edges.
pub(crate) struct Slides<'a> {
    pub databases: &'a PatternDatabases<'a>,
    automaton: &'a mut Automaton,
}

impl Slides<'_> {
    /// Solves a board that has a solution, unless that takes more than `limit` expansions.
    pub fn search(
        &mut self,
        start: Board,
        watcher: impl Watcher<PatternBoard>,
        limit: u64,
    ) -> (Option<Vec<u8>>, Stats) {
        let (databases, goal) = (self.databases, self.databases.puzzle.goal().tiles);
        let slides = Slides { databases, automaton: self.automaton };
        let estimate = |board: &PatternBoard| databases.estimate(board);
        let is_goal = |board: &PatternBoard| board.tiles == goal;
        let limits = Limits { expansions: limit, ..Limits::NONE };
        let mut search = Ida::new(slides, estimate, is_goal, limits, watcher);
        let found = search.run(vec![databases.track(start)]).ok().and_then(|mut all| all.pop());
        (found.map(|found| found.marks.iter().map(|mark| mark.0.tile).collect()), search.stats)
    }
}

impl Tree for Slides<'_> {
    type State = PatternBoard;
    type Cost = u32;
    type Move = u32;
    type Moves = Range<u32>;
    /// The slide, and the automaton's state after it.
    type Mark = (Slid, Run);

    #[inline(always)]
    fn moves(
        &mut self,
        _: &PatternBoard,
        last: Option<&Self::Mark>,
        _: &Budget<u32>,
    ) -> Range<u32> {
        self.automaton.allowed(last.map(|mark| mark.1))
    }

    #[inline(always)]
    fn make(&mut self, board: &mut PatternBoard, edge: u32) -> Option<(u32, Self::Mark)> {
        let (direction, run) = self.automaton.edges[edge as usize];
        Some((1, (self.databases.move_blank(board, direction)?, run)))
    }

    fn after<'a>(
        board: &'a mut PatternBoard,
        mark: &'a mut Self::Mark,
    ) -> (&'a mut PatternBoard, &'a Self::Mark) {
        (board, mark)
    }

    #[inline(always)]
    fn undo(&mut self, board: &mut PatternBoard, mark: Self::Mark, _: usize) -> Result<(), Error> {
        self.databases.take_back(board, mark.0);
        Ok(())
    }
}

/// The ways to place each group on the board, added up. It measures what the tables cost.
fn placements(puzzle: &Puzzle, split: Split) -> u64 {
    let cells = puzzle.cells();
    split.iter().map(|group| factorial(cells) / factorial(cells - group.len())).sum()
}
