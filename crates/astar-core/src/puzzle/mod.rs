//! Puzzles whose states are permutations packed into one word.

mod board;
mod layouts;
mod pattern_table;
mod patterns;
mod ring;
mod sliding;
mod solver;

pub use board::Board;
pub use patterns::{PatternBoard, PatternDatabases};
pub use ring::Ring;
pub use sliding::Puzzle;
pub use solver::{Solver, Split};
