//! Puzzles whose states are permutations packed into one word.

mod board;
mod pattern_table;
mod patterns;
mod ring;
mod sliding;

pub use board::Board;
pub use patterns::{PatternBoard, PatternDatabases};
pub use ring::Ring;
pub use sliding::Puzzle;
