//! Compares search methods on one input, and shows them on a page. None of it enters a bundle.
//!
//! A problem joins `compare` and `show` with a test named `lab` that calls [`run`]. The test
//! describes the problem as a [`Space`], and gathers that space's searches in a [`Lab`].
//! `docs/lab.md` is the manual.

#![forbid(unsafe_code)]
#![warn(missing_docs)]

mod answer;
mod comparison;
mod method;
mod page;
mod report;
mod scene;
mod scenes;
mod space;
mod table;
#[cfg(test)]
mod tests;
mod watch;

pub use answer::{Answer, Finding};
pub use comparison::Lab;
pub use method::Method;
pub use report::run;
pub use scenes::{Kind, Maze, Routes, cantor, in_rows, ring, sliding};
pub use space::{Space, Watched, pushed};

/// The manual's examples. This crate can see everything that they use.
#[cfg(doctest)]
#[doc = include_str!("../../../README.md")]
#[doc = include_str!("../../../docs/guide.md")]
#[doc = include_str!("../../../docs/lab.md")]
#[doc = include_str!("../../../docs/workflow.md")]
struct Manual;
