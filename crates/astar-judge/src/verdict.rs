//! The verdict on one program for one case.

use crate::build;
use crate::process::{Ending, Limits, MOST_OUTPUT_BYTES, Run};
use crate::terminal::excerpt;
use crate::workspace::Problem;
use anyhow::{Context, Result, bail};
use itertools::{EitherOrBoth, Itertools};
use std::num::NonZeroU32;
use std::path::{Path, PathBuf};
use std::time::Duration;

/// For generators, brute forces and checkers.
pub const TOOL_LIMITS: Limits = Limits { time: Duration::from_secs(120), memory: 4 << 30 };

#[derive(Clone, Copy, PartialEq)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    RuntimeError,
}

impl Verdict {
    pub fn code(self) -> &'static str {
        match self {
            Self::Accepted => "AC",
            Self::WrongAnswer => "WA",
            Self::TimeLimit => "TLE",
            Self::MemoryLimit => "MLE",
            Self::RuntimeError => "RE",
        }
    }
}

pub struct Judgement {
    pub verdict: Verdict,
    /// What went wrong, ready to be shown.
    pub detail: String,
    pub run: Run,
}

/// One problem's limits and checker.
pub struct Judge {
    limits: Limits,
    checker: Option<PathBuf>,
}

impl Judge {
    pub fn new(problem: Problem, time_factor: NonZeroU32) -> Result<Self> {
        let settings = problem.settings()?;
        let build = |name: &String| build::targets(problem, [problem.tool(name)?], "dev");
        let checker = settings.checker.as_ref().map(build).transpose()?.map(|[program]| program);
        Ok(Self { limits: settings.limits(time_factor), checker })
    }

    pub fn judge(&self, program: &Path, input: &Path, answer: &Path) -> Result<Judgement> {
        let run = Run::new(program, &[], input, self.limits)?;
        let (verdict, detail) = match &run.ending {
            Ending::OutOfTime => (Verdict::TimeLimit, String::new()),
            Ending::OutOfMemory => (Verdict::MemoryLimit, String::new()),
            Ending::Flooded => {
                (Verdict::WrongAnswer, format!("over {} MB of output", MOST_OUTPUT_BYTES >> 20))
            }
            Ending::Failure(status) => {
                (Verdict::RuntimeError, format!("{status}\n{}", excerpt(run.errors()?.trim())))
            }
            Ending::Success => match self.fault(&run, input, answer)? {
                Some(fault) => (Verdict::WrongAnswer, fault),
                None => (Verdict::Accepted, String::new()),
            },
        };
        Ok(Judgement { verdict, detail, run })
    }

    fn fault(&self, run: &Run, input: &Path, answer: &Path) -> Result<Option<String>> {
        let cannot_read = || format!("cannot read {}", answer.display());
        let expected = std::fs::read_to_string(answer).with_context(cannot_read)?;
        let Some(checker) = &self.checker else {
            return Ok(first_difference(expected.trim_start_matches('\u{feff}'), &run.output()?));
        };
        let check = Run::new(checker, &[input, &run.output_file(), answer], input, TOOL_LIMITS)?;
        match &check.ending {
            Ending::Success => Ok(None),
            Ending::Failure(status) if status.ends_with(": 1") => {
                Ok(Some(excerpt(&check.errors()?)))
            }
            _ => bail!("the checker failed\n{}", excerpt(check.errors()?.trim())),
        }
    }
}

/// Trailing spaces and final newlines do not count.
fn first_difference(expected: &str, found: &str) -> Option<String> {
    let [expected, found] =
        [expected, found].map(|text| text.trim_end().lines().map(str::trim_end));
    let differs = |pair: &EitherOrBoth<&str>| pair.as_ref().left() != pair.as_ref().right();
    let (index, pair) = expected.zip_longest(found).find_position(differs)?;
    let (expected, found) = pair.left_and_right();
    // A long line is shown from a little before the difference.
    let pairs = expected.unwrap_or("").chars().zip(found.unwrap_or("").chars());
    let skipped = pairs.take_while(|(a, b)| a == b).count().saturating_sub(40);
    let [expected, found] = [expected, found].map(|line| {
        let Some(line) = line else { return "the end of the output".into() };
        let part: String = line.chars().skip(skipped).take(80).collect();
        let cut = |is_cut| if is_cut { "…" } else { "" };
        format!("{}{part:?}{}", cut(skipped > 0), cut(line.chars().nth(skipped + 80).is_some()))
    });
    Some(format!("line {}: expected {expected}, found {found}", index + 1))
}
