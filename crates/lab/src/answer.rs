//! What a method found, in a form that methods of any kind can be compared by.

use astar_core::probe::{Arena, numbers};
use astar_core::search::DistanceTable;
use astar_core::{Cost, Error, Report, Stats};
use itertools::Itertools;
use serde::{Deserialize, Serialize};
use std::fmt;

/// How a method ended.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
pub enum Answer {
    /// One number, the two parts of a pair, or the costs of several routes.
    Whole(Vec<u64>),
    /// The same, where rounding may differ from method to method.
    Real(Vec<f64>),
    /// A distance table: how many states it has, its greatest cost, and the sum of its costs.
    #[allow(missing_docs)]
    Table { reached: usize, farthest: f64, total: f64 },
    /// There is provably none.
    NoSolution,
    /// The method was stopped.
    #[default]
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
            _ => numbers(costs).map_or_else(Self::Real, Self::Whole),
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
        let reals = |answer: &Self| match *answer {
            Self::Real(ref costs) => Some(costs.clone()),
            Self::Whole(ref costs) => Some(costs.iter().map(|&cost| cost as f64).collect()),
            Self::Table { reached, farthest, total } => Some(vec![reached as f64, farthest, total]),
            _ => None,
        };
        match (self, other, reals(self).zip(reals(other))) {
            (Self::Whole(_), Self::Whole(_), _) | (.., None) => self == other,
            (.., Some((a, b))) => a.len() == b.len() && a.iter().zip(&b).all(is_near),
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
            (Self::Table { reached, farthest, .. }, _) => {
                write!(f, "{reached} reached, farthest {farthest}")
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

impl<S: Clone + Eq, C: Cost, M, T: Arena<S>> Finding for DistanceTable<S, C, M, T> {
    fn answer(&self) -> Answer {
        let costs = self.iter().map(|(_, cost)| cost.as_f64()).collect_vec();
        let farthest = costs.last().map_or(0.0, |&cost| cost);
        Answer::Table { reached: costs.len(), farthest, total: costs.iter().sum() }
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
