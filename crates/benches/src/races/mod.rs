//! The rows. In each, the first entrant is ours.

pub mod grids;
pub mod korf;
pub mod programs;
pub mod puzzles;
pub mod scaling;
