//! `test`: a row for each fixture.

use crate::fixtures::{self, Fixture};
use crate::process::Usage;
use crate::terminal::{bad, bold, excerpt, good, indented};
use crate::verdict::{Judge, Verdict};
use crate::workspace::{Problem, Workspace};
use crate::{build, cargo, opinion};
use anstream::{print, println};
use anyhow::{Result, ensure};
use itertools::Itertools;
use rayon::prelude::*;
use std::num::NonZeroU32;
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct Arguments {
    /// The problem; all of them if left out
    id: Option<String>,
    /// Judge the program that Cargo builds, with overflow checks, instead of the bundle
    #[arg(long)]
    cargo: bool,
    #[command(flatten)]
    pub timing: Timing,
}

#[derive(Clone, clap::Args)]
pub struct Timing {
    /// Multiply every time limit, for a machine slower than the judge's
    #[arg(long, default_value = "1", value_name = "N")]
    pub time_factor: NonZeroU32,
}

pub fn execute(workspace: &Workspace, arguments: Arguments) -> Result<()> {
    let problems = workspace.problems(arguments.id.as_deref())?;
    let programs = match arguments.cargo {
        true => problems.iter().map(|&p| cargo::solution(p)).collect(),
        false => problems.par_iter().map(|&p| build::for_testing(p)).collect::<Vec<_>>(),
    };
    judge_all(problems.into_iter().zip(programs)).map(drop)
}

/// Each fixture's name and input.
type Inputs = Vec<(String, PathBuf)>;

/// Prints the table, and fails unless every case is accepted. A search that may be to blame gets a
/// second opinion.
pub fn judge_all<'a>(
    programs: impl IntoIterator<Item = (Problem<'a>, Result<PathBuf>)>,
) -> Result<Inputs> {
    // All the building comes first, so that it neither breaks up the table nor slows a run.
    let prepare = |problem| Ok((Judge::new(problem)?, fixtures::list_with_skipped(problem)?));
    let prepared: Vec<_> = programs
        .into_iter()
        .map(|(problem, program)| (problem, program, prepare(problem)))
        .collect();
    let mut table = Table::default();
    for (problem, program, cases) in prepared {
        println!("\n{}  {}", bold(problem.id), heading(problem).unwrap_or_default());
        match (program, cases) {
            (Err(error), _) if problem.settings().is_ok() => table.fault("CE", "", &error),
            (_, Err(error)) | (Err(error), _) => table.fault("ERR", "", &error),
            (Ok(program), Ok((judge, (fixtures, skipped)))) => {
                fixtures.into_iter().for_each(|fixture| table.judge(&judge, &program, fixture));
                skipped.lines().for_each(|line| println!("  {line}"));
                if !table.suspect.is_empty() {
                    opinion::give(problem, std::mem::take(&mut table.suspect))?;
                }
            }
        }
    }
    let count = format!("{} of {} accepted", table.rows - table.failures.len(), table.rows);
    println!("\n{}", if table.failures.is_empty() { good(count) } else { bad(count) });
    ensure!(table.failures.is_empty(), "{}", table.summary());
    Ok(table.accepted)
}

fn heading(problem: Problem) -> Result<String> {
    let settings = problem.settings()?;
    let (time, memory) = (settings.time_limit_ms, settings.memory_limit_mb);
    let texts = [settings.title, settings.url].map(|text| excerpt(&text.replace('\n', " ")));
    let parts = [format!("{time} ms, {memory} MB")].into_iter().chain(texts);
    Ok(parts.filter(|part| !part.is_empty()).join("  "))
}

#[derive(Default)]
struct Table {
    rows: usize,
    failures: Vec<&'static str>,
    accepted: Inputs,
    /// The current problem's inputs on which a search may have gone wrong.
    suspect: Inputs,
}

impl Table {
    fn judge(&mut self, judge: &Judge, program: &Path, Fixture { name, files, flags }: Fixture) {
        let judged = files.and_then(|[input, answer]| {
            Ok((judge.judge(program, &input, Some(&answer), &flags)?, input))
        });
        let (case, input) = match judged {
            Ok(judged) => judged,
            Err(error) => return self.fault("ERR", &name, &error),
        };
        self.row(case.verdict.code(), Some(case.run.usage), &name, &case.detail);
        match case.verdict {
            Verdict::Accepted => self.accepted.push((name, input)),
            Verdict::WrongAnswer => self.suspect.push((name, input)),
            // The search's own error cannot name the states.
            Verdict::RuntimeError if case.detail.to_lowercase().contains("predecessor") => {
                self.suspect.push((name, input))
            }
            _ => {}
        }
    }

    fn fault(&mut self, code: &'static str, name: &str, error: &anyhow::Error) {
        self.row(code, None, name, &format!("{error:#}"));
    }

    fn row(&mut self, code: &'static str, usage: Option<Usage>, name: &str, detail: &str) {
        let accepted = code == Verdict::Accepted.code();
        let [time, memory] = usage.map(Usage::cells).unwrap_or_default();
        let code_cell = if accepted { good } else { bad }(format!("{code:<3}"));
        println!(
            "{}",
            format!("  {code_cell} {time:>8} {memory:>9}  {}", excerpt(name)).trim_end()
        );
        print!("{}", indented(detail));
        self.rows += 1;
        self.failures.extend((!accepted).then_some(code));
    }

    fn summary(&self) -> String {
        let counts = self.failures.iter().sorted().dedup_with_count();
        counts.map(|(count, code)| format!("{count} {code}")).join(", ")
    }
}
