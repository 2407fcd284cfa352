//! The core against oracles that share no code with it.

mod audit;
mod counters;
mod grids;
mod in_place;
mod large;
mod mixes;
mod oracle;
mod permutations;
mod pruner;
mod puzzles;
mod routes;
mod searches;
mod traps;
