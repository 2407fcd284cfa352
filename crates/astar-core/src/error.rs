//! The ways to end without an answer.

use std::fmt;

/// Why a search gave no answer. None of these means "no path".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Error {
    /// The search was stopped by its limit.
    LimitReached,
    /// Any path that is left costs more than the cost type can hold.
    Overflow,
    /// A step or an estimate was negative or NaN.
    InvalidCost,
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::LimitReached => "limit reached",
            Self::Overflow => "the sum of the costs overflows",
            Self::InvalidCost => "a cost is negative or NaN",
        })
    }
}

impl std::error::Error for Error {}
