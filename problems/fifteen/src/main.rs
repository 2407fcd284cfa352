//! AOJ ALDS1_13_C: the fewest slides that solve a 15-puzzle.
//!
//! IDA* under additive pattern databases. Each table counts only its own tiles' slides, so their
//! sum never overestimates. Tables take time to build, so the search starts with none, and moves
//! to larger ones only once it has spent about as long as they will cost.

use astar_core::puzzle::{Board, PatternDatabases, Puzzle};
use astar_core::{Error, Report, Search};
use std::process::ExitCode;

pub const GOAL: [u8; 16] = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 0];

/// Splits of the tiles, weakest first, each with the expansions to spend before building it.
pub const SPLITS: [(u64, [&[u8]; 3]); 2] = [
    (4_000_000, [&[1, 2, 3, 5, 6], &[4, 7, 8, 11, 12], &[9, 10, 13, 14, 15]]),
    (12_000_000, [&[1, 5, 6, 9, 10, 13], &[7, 8, 11, 12, 14, 15], &[2, 3, 4]]),
];

pub struct Solver<'a> {
    puzzle: &'a Puzzle,
    databases: Option<PatternDatabases<'a>>,
    next_split: usize,
    /// Expansions since the last tables were built.
    spent: u64,
}

impl<'a> Solver<'a> {
    pub fn new(puzzle: &'a Puzzle) -> Self {
        Self { puzzle, databases: None, next_split: 0, spent: 0 }
    }

    pub fn fewest_slides(&mut self, start: Board) -> Result<Option<u32>, Error> {
        if !self.puzzle.is_solvable(start) {
            return Ok(None);
        }
        while let Some((budget, split)) = SPLITS.get(self.next_split) {
            match self.search(start, budget - self.spent) {
                Err(Error::LimitReached) => {
                    (self.next_split, self.spent) = (self.next_split + 1, 0)
                }
                answer => return answer,
            }
            self.databases = Some(PatternDatabases::new(self.puzzle, split));
        }
        self.search(start, u64::MAX)
    }

    /// The board is solvable and every slide costs 1, so no cycle check is needed.
    fn search(&mut self, start: Board, limit: u64) -> Result<Option<u32>, Error> {
        let (puzzle, goal) = (self.puzzle, self.puzzle.goal());
        let Some(databases) = &self.databases else {
            let search = Search::new(start, |&board| puzzle.slides(board)).without_cycle_check();
            return self.count(search.limit(limit).ida(Board::manhattan, |&board| board == goal));
        };
        let (start, goal) = (databases.track(start), databases.track(goal));
        let search = Search::new(start, |&board| databases.slides(board)).without_cycle_check();
        self.count(
            search.limit(limit).ida(|board| databases.estimate(board), |&board| board == goal),
        )
    }

    fn count<S>(&mut self, report: Report<S, u32>) -> Result<Option<u32>, Error> {
        self.spent += report.stats.expanded;
        report.cost()
    }
}

fn main() -> ExitCode {
    judge_io::run(|input, output| {
        let puzzle = Puzzle::new(4, &GOAL);
        let mut solver = Solver::new(&puzzle);
        while let Some(tiles) = input.case(|input| input.permutation("a tile", 0..=15))? {
            output.line(solver.fewest_slides(puzzle.board(&tiles))?.map_or(-1, i64::from));
        }
        Ok(())
    })
}
