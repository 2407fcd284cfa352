//! The ways to end without an answer.

use std::fmt;

/// Why a search gave no answer. None of these means "no path".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Error {
    /// The search was stopped by its [`limit`](crate::Search::limit).
    LimitReached,
    /// IDA* needed a path of more than [`MAX_IDA_DEPTH`](crate::search::MAX_IDA_DEPTH) steps.
    TooDeep,
    /// Any path that is left costs more than the cost type can hold, or a subset's sum does not fit.
    Overflow,
    /// The second part of a pair of costs does not fit its type.
    SecondOverflow,
    /// A state has 2⁶⁴ best paths or more.
    CountOverflow,
    /// A best path to a state can go round a cycle of free steps, any number of times.
    EndlessCount,
    /// There are more than [`MAX_ITEMS`](crate::subsets::MAX_ITEMS) items to take subsets of.
    TooManyItems,
    /// A step or an estimate was negative or NaN, or a bound was NaN.
    InvalidCost,
    /// The rank function gave this rank to two different states.
    SharedRank(usize),
    /// A breadth-first search met a step whose cost is not 1.
    WeightedStep,
    /// A search on a grid was to begin or end in this cell, which the grid does not have.
    OutsideGrid(i32, i32),
    /// The same in three dimensions: a level, a row and a column.
    OutsideLevels(i32, i32, i32),
    /// A state is not among the predecessors of one of its successors.
    MissingPredecessor {
        /// How many steps the state is from the start.
        depth: usize,
        /// Which of its successors that is, counted from 1.
        successor: usize,
    },
    /// The predecessors gave this step of the path, counted from 1, and the successors lack it.
    FalsePredecessor(usize),
    /// Undoing the moves of [`InPlace`](crate::InPlace) did not bring the state back.
    WrongUndo,
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::LimitReached => f.write_str("limit reached"),
            Self::TooDeep => f.write_str("the path is too deep for IDA*"),
            Self::Overflow => f.write_str("the sum of the costs overflows"),
            Self::SecondOverflow => f.write_str("the sum of the costs' second parts overflows"),
            Self::CountOverflow => f.write_str("the count of paths overflows; use `counts_modulo`"),
            Self::EndlessCount => f.write_str("a cycle of free steps makes the best paths endless"),
            Self::TooManyItems => f.write_str("meeting in the middle takes at most 46 items"),
            Self::InvalidCost => f.write_str("a cost is negative or NaN"),
            Self::SharedRank(rank) => write!(f, "two different states have the rank {rank}"),
            Self::WeightedStep => f.write_str("BFS needs steps that cost 1; use `dijkstra`"),
            Self::OutsideGrid(row, column) => {
                write!(f, "({row}, {column}) is outside the grid, whose cells count from 0")
            }
            Self::OutsideLevels(level, row, column) => {
                write!(
                    f,
                    "({level}, {row}, {column}) is outside the grid, whose cells count from 0"
                )
            }
            Self::MissingPredecessor { depth, successor } => write!(
                f,
                "the predecessors lack the step to successor {successor} of a state at depth {depth}"
            ),
            Self::FalsePredecessor(step) => {
                write!(f, "step {step} of the path is in the predecessors, but not the successors")
            }
            Self::WrongUndo => f.write_str("undoing a move did not bring the state back"),
        }
    }
}

impl std::error::Error for Error {}
