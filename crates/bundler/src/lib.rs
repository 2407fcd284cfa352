//! Turns a binary crate and the libraries that it uses into one readable, std-only file.
//!
//! 1. [`Crate::solution`] finds the crates in Cargo's metadata.
//! 2. [`assemble`] joins their text into a [`Draft`]: the solution, then a module for each library.
//! 3. [`prune`] deletes the library items that the compiler finds unused.
//!
//! Source is parsed only to find byte ranges. The text itself is copied, so comments and layout
//! survive and no token is ever printed anew.

#![forbid(unsafe_code)]
#![warn(missing_docs)]

mod assemble;
mod crates;
mod draft;
mod edits;
mod finish;
mod outline;
mod prune;
mod rustc;

pub use assemble::assemble;
pub use crates::Crate;
pub use draft::Draft;
pub use prune::prune;
pub use rustc::Rustc;
