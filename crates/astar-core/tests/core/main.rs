//! The core against oracles that share no code with it.

mod audit;
mod counters;
mod frontiers;
mod oracle;
mod permutations;
mod puzzles;
mod routes;
mod searches;
mod traps;
