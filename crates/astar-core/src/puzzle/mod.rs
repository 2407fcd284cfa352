//! Sliding puzzles, whose boards are packed into one word.

mod automaton;
mod board;
mod layouts;
mod pattern_table;
mod patterns;
mod sliding;
pub(crate) mod solver;

pub use board::Board;
pub use patterns::{PatternBoard, PatternDatabases};
pub use sliding::Puzzle;
pub use solver::{Solver, Split};
