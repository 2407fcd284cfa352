//! Verdict: WA
//!
//! The start is not marked as visited, so a route may come back through it.

#[path = "lists-paths.rs"]
mod listing;

fn main() -> std::process::ExitCode {
    listing::list_paths(Vec::new())
}
