//! One row of the comparison.

use astar_core::{Error, Stats};
use itertools::Itertools;
use std::fmt;
use std::hint::black_box;
use std::time::{Duration, Instant};

/// How a method ended.
#[derive(Clone, Debug, PartialEq)]
pub enum Answer {
    /// One number, or the costs of several routes.
    Whole(Vec<u64>),
    /// The same, where rounding may differ from method to method.
    Real(Vec<f64>),
    /// There is provably none.
    NoSolution,
    /// The method was stopped.
    LimitReached,
    /// A cost was negative or too large.
    Failed(Error),
}

impl Answer {
    pub(crate) fn is_finished(&self) -> bool {
        !matches!(self, Self::LimitReached | Self::Failed(_))
    }

    pub(crate) fn agrees_with(&self, other: &Self) -> bool {
        let (Self::Real(ours), Self::Real(theirs)) = (self, other) else { return self == other };
        let is_near = |(a, b): (&f64, &f64)| (a - b).abs() <= 1e-9 * a.max(1.0);
        ours.len() == theirs.len() && ours.iter().zip(theirs).all(is_near)
    }
}

impl From<Error> for Answer {
    fn from(error: Error) -> Self {
        if error == Error::LimitReached { Self::LimitReached } else { Self::Failed(error) }
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let values = match self {
            Self::Whole(values) => values.iter().map(u64::to_string).collect_vec(),
            Self::Real(values) => values.iter().map(|value| format!("{value:.2}")).collect(),
            Self::NoSolution => return f.write_str("no solution"),
            Self::LimitReached => return f.write_str("limit reached"),
            Self::Failed(error) => return error.fmt(f),
        };
        match &values[..] {
            [first, _, _, .., last] => write!(f, "{first} … {last} ({} routes)", values.len()),
            _ => f.write_str(&values.join(", ")),
        }
    }
}

/// A method's answer and its work.
pub struct Method {
    pub(crate) name: String,
    pub(crate) answer: Answer,
    pub(crate) stats: Option<Stats>,
    pub(crate) time: Duration,
    pub(crate) expanded_by_depth: Vec<u64>,
}

impl Method {
    /// A method that is no search: it computes a number, or `None` if the input is beyond it.
    pub fn computed(name: &str, compute: impl Fn() -> Option<u64>) -> Self {
        let (value, time) = timed(compute);
        let answer = value.map_or(Answer::LimitReached, |value| Answer::Whole(vec![value]));
        Self { name: name.into(), answer, stats: None, time, expanded_by_depth: Vec::new() }
    }

    pub(crate) fn searched(
        name: &str,
        ((answer, stats), time): ((Answer, Stats), Duration),
        depths: impl Iterator<Item = usize>,
    ) -> Self {
        let mut expanded_by_depth = Vec::new();
        for depth in depths {
            expanded_by_depth.resize(expanded_by_depth.len().max(depth + 1), 0);
            expanded_by_depth[depth] += 1;
        }
        debug_assert_eq!(expanded_by_depth.iter().sum::<u64>(), stats.expanded, "{name}");
        Self { name: name.into(), answer, stats: Some(stats), time, expanded_by_depth }
    }
}

/// Quick work is repeated until the clock can tell, and the mean is taken.
pub(crate) fn timed<T>(work: impl Fn() -> T) -> (T, Duration) {
    let mut runs = 1;
    loop {
        let started = Instant::now();
        (1..runs).for_each(|_| drop(black_box(black_box(&work)())));
        let (result, elapsed) = (work(), started.elapsed());
        if elapsed > Duration::from_millis(10) || runs > 1 << 20 {
            return (result, elapsed / runs);
        }
        runs *= 4;
    }
}
