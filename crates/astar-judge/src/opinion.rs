//! The second opinion on a solution's searches, as the user reads it. It changes no verdict.

use crate::probe::{CUT_SHORT, Probe};
use crate::settings::Settings;
use crate::terminal::{bad, escaped, status};
use crate::workspace::Problem;
use anyhow::Result;
use itertools::Itertools;
use std::path::PathBuf;
use std::time::{Duration, Instant};

pub const BUDGET: Duration = Duration::from_secs(1);

/// What came of the searches that make a promise: an estimate, or predecessors.
#[derive(Default)]
pub struct Opinion {
    /// Every search, with a promise or without.
    pub searches: u64,
    pub is_cut_short: bool,
    pub promises: u64,
    agreed: u64,
    partly: u64,
    has_changing_closures: bool,
    skipped_inputs: usize,
    pub fault: Option<String>,
}

impl Opinion {
    pub fn searches_in(lines: &[String]) -> u64 {
        lines.iter().filter(|line| ["plain", "promise"].contains(&line.as_str())).count() as u64
    }

    /// Takes in the lines of one run, and returns the fault that they name.
    pub fn add(&mut self, lines: &[String]) -> Option<String> {
        let count = |word: &str| lines.iter().filter(|line| *line == word).count() as u64;
        let searches = Self::searches_in(lines);
        self.searches += searches;
        self.is_cut_short |= count(CUT_SHORT) > 0;
        self.promises += count("promise");
        self.agreed += count("agreed");
        self.partly += count("partly");
        self.has_changing_closures |= count("changed") > 0;
        let place = lines.iter().position(|line| line.starts_with("fault "))?;
        let (fault, number) =
            (escaped(&lines[place]["fault ".len()..]), Self::searches_in(&lines[..place]));
        Some(if searches > 1 { format!("in search {number}, {fault}") } else { fault })
    }

    /// On named inputs, the smallest first, for as long as the budget lasts.
    pub fn on(
        probe: &Probe,
        settings: &Settings,
        mut inputs: Vec<(String, PathBuf)>,
    ) -> Result<Self> {
        inputs.sort_by_key(|(_, file)| file.metadata().map_or(0, |file| file.len()));
        let (mut opinion, started) = (Self::default(), Instant::now());
        for (done, (name, input)) in inputs.iter().enumerate() {
            let (left, to_come) = (BUDGET.saturating_sub(started.elapsed()), inputs.len() - done);
            if left.is_zero() {
                opinion.skipped_inputs = to_come;
                break;
            }
            let lines = probe.check(settings, input, left / to_come.min(2) as u32)?;
            if let Some(fault) = opinion.add(&lines) {
                opinion.fault = Some(format!("on {}, {fault}", escaped(name)));
                break;
            }
        }
        Ok(opinion)
    }

    /// What was checked and what was not, unless there was a fault or nothing to check.
    pub fn extent(&self) -> Option<String> {
        let Self { promises, agreed, partly, skipped_inputs, .. } = *self;
        let searches = |count| counted(count, "search", "searches");
        let (unchecked, inputs) = (promises - agreed - partly, skipped_inputs as u64);
        let excuse = match self.has_changing_closures {
            true => format!(
                "{} could not be checked, since a closure changes something or panics",
                searches(unchecked)
            ),
            false => format!("the budget allowed no check of {}", searches(unchecked)),
        };
        let parts = [
            (agreed, counted(agreed, "search agrees", "searches agree") + " with a plain one"),
            (
                partly,
                format!(
                    "for {}, no plain one finished within the budget, and nothing is wrong near the path",
                    searches(partly)
                ),
            ),
            (unchecked, excuse),
            (
                inputs,
                format!("there was no time for {}", counted(inputs, "more input", "more inputs")),
            ),
        ];
        let parts = parts.into_iter().filter(|part| part.0 > 0).map(|part| part.1).join("; ");
        (self.fault.is_none() && promises > 0).then(|| format!("Second opinion: {parts}."))
    }

    pub fn print_fault(&self) {
        if let Some(fault) = &self.fault {
            anstream::println!("{} {fault}.", bad("Second opinion:"));
        }
    }

    pub fn print(&self, probe: &Probe) {
        self.print_fault();
        if self.fault.is_some() {
            probe.unnamed.iter().for_each(|lack| println!("{lack}."));
        }
        self.extent().into_iter().for_each(|extent| println!("{extent}"));
    }
}

fn counted(count: u64, one: &str, many: &str) -> String {
    format!("{count} {}", if count == 1 { one } else { many })
}

/// The probe for a second opinion. If it cannot be built, that is said and stops nothing.
pub fn probe(problem: Problem) -> Option<Probe> {
    let cannot =
        |error: &anyhow::Error| status("Skipping", format!("the second opinion: {error:#}"));
    Probe::build(problem, false).inspect_err(cannot).ok()?
}

/// Prints the opinion on these inputs, and says whether it found a fault.
pub fn give(problem: Problem, inputs: Vec<(String, PathBuf)>) -> Result<bool> {
    let Some(probe) = probe(problem) else { return Ok(false) };
    let opinion = Opinion::on(&probe, &problem.settings()?, inputs)?;
    opinion.print(&probe);
    Ok(opinion.fault.is_some())
}
