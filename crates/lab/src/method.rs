//! One row of the comparison.

use crate::answer::{Answer, Finding};
use crate::watch::Log;
use astar_core::Stats;
use std::hint::black_box;
use std::time::{Duration, Instant};

pub const SOLUTION: &str = "The solution itself";

/// A method's answer and its work.
pub struct Method {
    pub(crate) name: String,
    pub(crate) answer: Answer,
    pub(crate) stats: Option<Stats>,
    /// `None` if the method was not run.
    pub(crate) time: Option<Duration>,
    /// What was seen of the search, if it was watched.
    pub(crate) log: Option<Log>,
    /// A line for under the table.
    pub(crate) note: Option<String>,
}

impl Method {
    /// A method that is no search: it computes a number, or `None` if the input is beyond it.
    pub fn computed(name: &str, compute: impl Fn() -> Option<u64>) -> Self {
        Self::measured(name, || compute().map(Some).ok_or(astar_core::Error::LimitReached))
    }

    pub(crate) fn measured<T: Finding>(name: &str, work: impl Fn() -> T) -> Self {
        let (found, time) = timed(work);
        let (answer, stats) = (found.answer(), found.stats());
        Self { name: name.into(), answer, stats, time: Some(time), log: None, note: None }
    }

    pub(crate) fn not_run(name: &str, reason: String) -> Self {
        let (answer, note) = (Answer::Failed("not run".into()), format!("{name}: {reason}"));
        Self { name: name.into(), answer, stats: None, time: None, log: None, note: Some(note) }
    }
}

/// Quick work is repeated until the clock can tell, and the mean is taken.
fn timed<T>(work: impl Fn() -> T) -> (T, Duration) {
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
