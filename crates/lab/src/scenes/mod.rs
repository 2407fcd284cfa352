//! Ready-made labs for common kinds of problem, each with a picture of its own.

mod cantor;
mod listing;
mod puzzles;
mod route_map;
mod routes;

pub use cantor::cantor;
pub use listing::Kind;
pub use puzzles::{in_rows, ring, sliding};
pub use routes::Routes;
