//! The k shortest walks and simple paths of a directed graph.
//!
//! A route is a sequence of *edges*, so parallel edges make distinct routes, and routes of equal
//! cost all count. A walk may repeat vertices, the goal included; a simple path repeats none.
//!
//! ```
//! use astar_core::graph::{Edge, Graph};
//!
//! let edges = [(0, 1, 1), (1, 0, 1), (1, 2, 1), (0, 2, 5)].map(Edge::from);
//! let graph = Graph::new(3, edges.to_vec())?;
//! assert!(graph.shortest_walks(0, 2).take(4).map(|walk| walk.unwrap().cost).eq([2, 4, 5, 6]));
//! assert!(graph.shortest_simple_paths(0, 2).map(|path| path.unwrap().cost).eq([2, 5]));
//! # Ok::<(), astar_core::Error>(())
//! ```

mod adjacency;
mod distances;
mod persistent_heap;
mod radix_heap;
mod simple_paths;
mod walks;

pub use adjacency::{Adjacency, Edge, Graph};
pub use distances::Distances;
pub use simple_paths::{SimplePath, SimplePaths};
pub use walks::{Walk, Walks};
