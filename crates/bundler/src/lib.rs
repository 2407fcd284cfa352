//! Turns a binary crate and the libraries that it uses into one readable, std-only file.
//!
//! 1. [`Crate::solution`] finds the crates in Cargo's metadata.
//! 2. [`assemble`] joins their text into a [`Draft`]: the solution, then a module for each library.
//! 3. [`Draft::build`] compiles what the solution can reach by names, which is quick. [`prune`]
//!    also deletes what the compiler finds unused, and gives the [`Bundle`] to submit.
//!
//! Source is parsed only to find byte ranges. The text itself is copied, so comments and layout
//! survive and no token is ever printed anew.

#![forbid(unsafe_code)]
#![warn(missing_docs)]

mod assemble;
mod crates;
mod draft;
mod editions;
mod edits;
mod errors;
mod finish;
mod licence;
mod pack;
mod procedural;
mod prune;
mod rustc;
mod sources;
mod streams;
mod syntax;
mod text;

pub use crates::Crate;
pub use draft::{Bundle, Draft, assemble, prune};
pub use rustc::Rustc;
pub use sources::Sources;
