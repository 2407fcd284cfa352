//! The ways to end without an answer.

use std::fmt;

/// Why a search gave no answer. None of these means "no path".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Error {
    /// The search was stopped by its [`limit`](crate::Search::limit).
    LimitReached,
    /// IDA* needed a path of more than [`MAX_IDA_DEPTH`](crate::search::MAX_IDA_DEPTH) steps.
    TooDeep,
    /// Any path that is left costs more than the cost type can hold.
    Overflow,
    /// A step or an estimate was negative or NaN.
    InvalidCost,
    /// The rank function gave this rank to two different states.
    SharedRank(usize),
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::LimitReached => f.write_str("limit reached"),
            Self::TooDeep => f.write_str("the path is too deep for IDA*"),
            Self::Overflow => f.write_str("the sum of the costs overflows"),
            Self::InvalidCost => f.write_str("a cost is negative or NaN"),
            Self::SharedRank(rank) => write!(f, "two different states have the rank {rank}"),
        }
    }
}

impl std::error::Error for Error {}
