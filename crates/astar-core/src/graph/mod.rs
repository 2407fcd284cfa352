//! A graph in flat arrays: its distances, and its k shortest walks and simple paths.
//!
//! [`Graph::from`] starts a search, which gives a shortest path, a distance table or all the best paths.
//!
//! A route is a sequence of *edges*, so parallel edges make distinct routes, and routes of equal
//! cost all count. A walk may repeat vertices, the goal included; a simple path repeats none.
//!
//! | Need, cheapest first | Call |
//! |---|---|
//! | Simple paths, with ties in vertex order | [`Graph::shortest_simple_paths`] |
//! | Walks that can be spelled out | [`Graph::shortest_walks`] |
//! | Only the cost of each walk, in little memory | [`Graph::walk_costs`] |
//! | Each cost that some walk has, once | [`Graph::distinct_walk_costs`] |
//!
//! ```
//! use astar_core::graph::{Edge, Graph};
//!
//! let edges = [(0, 1, 1), (1, 0, 1), (1, 2, 1), (0, 2, 5)].map(Edge::from);
//! let graph = Graph::new(3, edges.to_vec())?;
//! assert!(graph.walk_costs(0, 2).take(4).eq([2, 4, 5, 6].map(Ok)));
//! assert!(graph.shortest_simple_paths(0, 2).map(|path| path.unwrap().cost).eq([2, 5]));
//! # Ok::<(), astar_core::Error>(())
//! ```
//!
//! A route's cost is worked out as the shortest distance plus what each of its edges loses. With
//! floats, that can differ by rounding from the sum of its edges in order. With pairs, a sum
//! that does not fit ends the routes at once, since it may have been the next.

mod adjacency;
mod detours;
mod distances;
mod distinct_costs;
mod persistent_heap;
mod rows;
mod searches;
mod sidetracks;
mod simple_paths;
mod walks;

pub use adjacency::{Adjacency, Edge, Graph, without_parallel_edges};
pub use distances::Distances;
pub use distinct_costs::DistinctWalkCosts;
pub use searches::Vertices;
pub use simple_paths::{SimplePath, SimplePaths};
pub use walks::{Walk, WalkCosts, Walks};
