//! The core against oracles that share no code with it.

mod audit;
mod best_paths;
mod counters;
mod goals;
mod grids;
mod in_place;
mod large;
mod layers;
mod mixes;
mod objectives;
mod opinion;
mod oracle;
mod permutations;
mod puzzles;
mod remembering;
mod routes;
mod searches;
mod slips;
mod subsets;
mod timed;
mod traps;
mod tuples;
mod walks;
mod watch;
