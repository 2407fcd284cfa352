//! One row of the comparison.

use crate::answer::{Answer, Finding};
use astar_core::probe::timed;
use serde::{Deserialize, Serialize};
use serde_json::Value;

/// A method's answer and its work.
#[derive(Default, Deserialize, Serialize)]
pub struct Method {
    pub(crate) name: String,
    pub(crate) answer: Answer,
    pub(crate) expanded: Option<u64>,
    pub(crate) generated: Option<u64>,
    /// The most states that waited at once; for IDA*, the deepest path.
    pub(crate) peak: Option<u64>,
    pub(crate) seconds: Option<f64>,
    /// What the probe saw of a search, which only the page's scripts read.
    pub(crate) trace: Option<Value>,
    pub(crate) chart: Option<Value>,
    pub(crate) cells: Option<Value>,
}

impl Method {
    /// A method that is no search: it computes a number, or `None` if the input is beyond it.
    pub fn computed(name: &str, compute: impl Fn() -> Option<u64>) -> Self {
        Self::measured(name, || compute().map(Some).ok_or(astar_core::Error::LimitReached))
    }

    pub(crate) fn measured<T: Finding>(name: &str, work: impl Fn() -> T) -> Self {
        let (found, time) = timed(work);
        let (expanded, generated) = found.stats().map(|s| (s.expanded, s.generated)).unzip();
        let (name, answer, seconds) = (name.into(), found.answer(), Some(time.as_secs_f64()));
        Self { name, answer, expanded, generated, seconds, ..Self::default() }
    }

    /// Why it gave no answer, which is too long for a cell of the table.
    pub(crate) fn failure(&self) -> Option<String> {
        let Answer::Failed(cause) = &self.answer else { return None };
        Some(format!("{}: {cause}.", self.name))
    }

    pub(crate) fn not_run(name: &str, reason: String) -> Self {
        Self { name: name.into(), answer: Answer::Failed(reason), ..Self::default() }
    }
}
