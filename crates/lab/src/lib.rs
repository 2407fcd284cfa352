//! Compares search methods on one input, and shows them on a page. None of it enters a bundle.
//!
//! `compare` and `show` need no code: the judge hands this crate what the solution's own search did.
//! For more rows or a better picture, a problem has a test named `lab` that calls [`run`] and returns a
//! [`Lab`]. `docs/lab.md` is the manual.

#![forbid(unsafe_code)]
#![warn(missing_docs)]

mod answer;
mod comparison;
mod method;
mod page;
mod report;
mod scene;
mod scenes;
mod solution;
mod space;
mod table;
#[cfg(test)]
mod tests;

pub use answer::{Answer, Finding};
pub use comparison::Lab;
pub use method::Method;
pub use report::{run, run_without_lab};
pub use scenes::{Kind, Routes, cantor, in_rows, ring, sliding};
pub use space::{Space, Watched, pushed};

/// The manual's examples. This crate can see everything that they use.
#[cfg(doctest)]
#[doc = include_str!("../../../README.md")]
#[doc = include_str!("../../../docs/guide.md")]
#[doc = include_str!("../../../docs/lab.md")]
#[doc = include_str!("../../../docs/workflow.md")]
struct Manual;
