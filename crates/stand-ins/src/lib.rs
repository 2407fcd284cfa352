//! Std-only twins of the parts of three packages that a bundle may use.
//!
//! Each module is the whole source of a crate in a bundle, so none may name `crate` or another.
//! The real packages are the oracles of the tests.

#![forbid(unsafe_code)]

pub mod hashbrown;
pub mod itertools;
pub mod ordered_float;

/// The source that stands in for the package of this name.
pub fn source(package: &str) -> Option<&'static str> {
    match package {
        "hashbrown" => Some(include_str!("hashbrown.rs")),
        "itertools" => Some(include_str!("itertools.rs")),
        "ordered-float" => Some(include_str!("ordered_float.rs")),
        _ => None,
    }
}
