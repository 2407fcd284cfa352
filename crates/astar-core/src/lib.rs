//! Exact, fast heuristic search for online judges.
//!
//! | Need | Item |
//! |---|---|
//! | The cheapest way from a start to a goal | [`Search`] |
//! | The cost to every state | [`Search::distances`] |
//! | How many best paths there are, and their steps | [`Search::best_paths`] |
//! | A second objective, or a bottleneck | [`Cost`] |
//! | Any of those on a grid, or its regions | [`Grid::walk`], [`Grid::regions`] |
//! | Any of those on a list of edges | [`graph::Graph::from`] |
//! | A grid with keys, boxes or fire | [`Grid::pushing`], [`Grid::timed`] |
//! | IDA* that makes and undoes moves on one state | [`InPlace`] |
//! | Every shallowest goal, or the best of them | [`Search::ida_all`], [`InPlace::ida_best`] |
//! | Subset sums, by meeting in the middle | [`SubsetSums`] |
//! | Whether a heuristic can be trusted | [`Search::audit`] |
//! | The k shortest walks or simple paths | [`graph`] |
//! | Cantor expansion and its inverse | [`permutation`] |
//! | Sliding boards and pattern databases | [`puzzle`] |
//!
//! ```
//! use astar_core::Search;
//!
//! // From 1 to 100, where adding one costs 1 and doubling costs 2.
//! let report = Search::new(1_u32, |&n| [(n + 1, 1), (n * 2, 2)]).dijkstra(|&n| n == 100);
//! assert_eq!(report.cost(), Ok(Some(13)));
//! ```

#![forbid(unsafe_code)]
#![warn(missing_docs)]

mod cost;
mod error;
pub mod graph;
pub mod grid;
pub mod permutation;
#[cfg(any(probed, not(one_file)))]
#[doc(hidden)]
#[allow(missing_docs)]
pub mod probe;
pub mod puzzle;
mod radix_heap;
pub mod search;
pub mod subsets;

pub use cost::{Additive, Charge, Cost, Narrowest, Time, Worst};
pub use error::Error;
pub use grid::Grid;
pub use search::{InPlace, Path, Report, Search, Stats};
pub use subsets::SubsetSums;

// The bound on states and labels. It asks nothing, except that a probe needs `Debug`.
#[cfg(not(probed))]
use Sized as Shown;
#[cfg(probed)]
use probe::hooks::Shown;
