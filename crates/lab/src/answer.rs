//! What a method found, in a form that methods of any kind can be compared by.

use astar_core::grid::{Cells, OnGrid};
use astar_core::search::DistanceTable;
use astar_core::{Cost, Error, Report, Stats};
use itertools::Itertools;
use std::fmt;
use std::hash::Hash;

/// How a method ended.
#[derive(Clone, Debug, PartialEq)]
pub enum Answer {
    /// One number, or the costs of several routes.
    Whole(Vec<u64>),
    /// The same, where rounding may differ from method to method.
    Real(Vec<f64>),
    /// A distance table, as every cost in it, least first.
    Table(Vec<f64>),
    /// There is provably none.
    NoSolution,
    /// The method was stopped.
    LimitReached,
    /// Why the method gave no answer.
    Failed(String),
}

impl Answer {
    /// Its numbers with spaces between, where floats have two decimals; or `none` if it has none.
    ///
    /// ```
    /// assert_eq!(lab::Answer::Whole(vec![3, 5]).or("-1"), "3 5");
    /// assert_eq!(lab::Answer::NoSolution.or("-1"), "-1");
    /// ```
    pub fn or(&self, none: &str) -> String {
        let numbers = (0..self.count()).map(|place| self.number(place)).join(" ");
        if numbers.is_empty() { none.into() } else { numbers }
    }

    pub(crate) fn of<C: Cost>(costs: &[C]) -> Self {
        match costs {
            [] => Self::NoSolution,
            _ if C::ROUNDING == 0 => Self::Whole(costs.iter().map(|cost| cost.key()).collect()),
            _ => Self::Real(costs.iter().map(|cost| cost.as_f64()).collect()),
        }
    }

    /// How many numbers it has: one for a cost, and none if there is no solution.
    pub fn count(&self) -> usize {
        match self {
            Self::Whole(values) => values.len(),
            Self::Real(values) => values.len(),
            _ => 0,
        }
    }

    /// The number in this place, counted from 0, as text.
    ///
    /// # Panics
    ///
    /// If the place is not below [`count`](Self::count).
    pub fn number(&self, place: usize) -> String {
        match self {
            Self::Whole(values) => values[place].to_string(),
            Self::Real(values) => format!("{:.2}", values[place]),
            _ => panic!("{self} has no numbers"),
        }
    }

    pub(crate) fn is_finished(&self) -> bool {
        !matches!(self, Self::LimitReached | Self::Failed(_))
    }

    pub(crate) fn agrees_with(&self, other: &Self) -> bool {
        let is_near = |(a, b): (&f64, &f64)| (a - b).abs() <= 1e-9 * a.max(1.0);
        match (self, other) {
            (Self::Real(ours), Self::Real(theirs)) | (Self::Table(ours), Self::Table(theirs)) => {
                ours.len() == theirs.len() && ours.iter().zip(theirs).all(is_near)
            }
            _ => self == other,
        }
    }
}

impl From<Error> for Answer {
    fn from(error: Error) -> Self {
        match error {
            Error::LimitReached => Self::LimitReached,
            _ => Self::Failed(error.to_string()),
        }
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match (self, self.count()) {
            (Self::NoSolution, _) => f.write_str("no solution"),
            (Self::LimitReached, _) => f.write_str("limit reached"),
            (Self::Failed(cause), _) => f.write_str(cause),
            (Self::Table(costs), _) => {
                write!(f, "{} reached, farthest {}", costs.len(), costs.last().unwrap_or(&0.0))
            }
            (_, ..4) => f.write_str(&self.or("").replace(' ', ", ")),
            (_, count) => {
                write!(f, "{} … {} ({count} routes)", self.number(0), self.number(count - 1))
            }
        }
    }
}

/// What a solution's function may return: a [`Report`], a [`DistanceTable`], an `Option` of a cost,
/// a `Vec` of the costs of routes, or a `Result` of any of those.
pub trait Finding {
    /// What was found.
    fn answer(&self) -> Answer;

    /// The work that it took, if that is known.
    fn stats(&self) -> Option<Stats> {
        None
    }
}

impl<C: Cost> Finding for Option<C> {
    fn answer(&self) -> Answer {
        Answer::of(self.as_slice())
    }
}

impl<C: Cost> Finding for Vec<C> {
    fn answer(&self) -> Answer {
        Answer::of(self)
    }
}

impl<S, C: Cost, M> Finding for Report<S, C, M> {
    fn answer(&self) -> Answer {
        self.cost().answer()
    }

    fn stats(&self) -> Option<Stats> {
        Some(self.stats)
    }
}

impl<S: Clone + Eq + Hash, C: Cost, M: Default> Finding for DistanceTable<S, C, M> {
    fn answer(&self) -> Answer {
        Answer::Table(self.iter().map(|(_, cost)| cost.as_f64()).collect_vec())
    }

    fn stats(&self) -> Option<Stats> {
        Some(self.stats)
    }
}

impl<S: OnGrid, C: Cost, M: Default> Finding for DistanceTable<S, C, M, Cells> {
    fn answer(&self) -> Answer {
        Answer::Table(self.iter().map(|(_, cost)| cost.as_f64()).collect_vec())
    }

    fn stats(&self) -> Option<Stats> {
        Some(self.stats)
    }
}

impl<T: Finding> Finding for Result<T, Error> {
    fn answer(&self) -> Answer {
        self.as_ref().map_or_else(|&error| error.into(), T::answer)
    }

    fn stats(&self) -> Option<Stats> {
        self.as_ref().ok()?.stats()
    }
}

impl<T: Finding> Finding for judge_io::Result<T> {
    fn answer(&self) -> Answer {
        self.as_ref().map_or_else(|error| Answer::Failed(error.to_string()), T::answer)
    }

    fn stats(&self) -> Option<Stats> {
        self.as_ref().ok()?.stats()
    }
}
