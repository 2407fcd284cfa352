//! Code as users write it, bundled, built alone and run.

mod editions;
mod errors;
mod macros;
mod modules;
mod procedural;
mod project;
mod pruning;
mod published;
