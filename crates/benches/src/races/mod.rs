//! The rows. In each, the first entrant is ours.

pub mod boards;
pub mod by_hand;
pub mod cells;
pub mod closures;
pub mod deepening;
pub mod grids;
pub mod korf;
pub mod objectives;
pub mod programs;
pub mod puzzles;
pub mod reading;
pub mod routes;
pub mod scaling;
pub mod workflow;
