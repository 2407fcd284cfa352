//! Std-only twins of the parts of two packages that most programs use.
//!
//! Even pruned, the real ones would fill a bundle. The bundler turns to them only for code that
//! does not compile with a twin.
//!
//! Each module is the whole source of a crate in a bundle, so none may name `crate` or another.
//! The real packages are the oracles of the tests.

#![forbid(unsafe_code)]

pub mod hashbrown;
pub mod ordered_float;

/// The source that stands in for the package of this name.
pub fn source(package: &str) -> Option<&'static str> {
    match package {
        "hashbrown" => Some(include_str!("hashbrown.rs")),
        "ordered-float" => Some(include_str!("ordered_float.rs")),
        _ => None,
    }
}
