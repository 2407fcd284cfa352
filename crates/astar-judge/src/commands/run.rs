//! `run`: the solution on one input that needs no answer, with its time and memory.

use crate::process::{Ending, Job, Limits};
use crate::terminal::bad;
use crate::verdict::solution_job;
use crate::workspace::Workspace;
use crate::{build, cargo, fixtures};
use anyhow::{Result, bail};
use itertools::Itertools;
use std::fs::File;
use std::io;
use std::path::PathBuf;
use std::time::Duration;

#[derive(clap::Args)]
pub struct Arguments {
    /// The problem
    id: String,
    /// The input to time the bundle on. If left out, Cargo's build runs on standard input
    file: Option<PathBuf>,
    /// Run Cargo's build, which has overflow checks, on a file too
    #[arg(long)]
    cargo: bool,
}

pub fn execute(workspace: &Workspace, Arguments { id, file, cargo }: Arguments) -> Result<()> {
    let problem = workspace.problem(&id)?;
    let (settings, is_checked) = (problem.settings()?, cargo || file.is_none());
    let program = if is_checked { cargo::solution(problem)? } else { build::for_testing(problem)? };
    let typed = tempfile::NamedTempFile::new()?;
    let input = match &file {
        Some(file) => Some(file.as_path()),
        None if settings.input_file.is_some() => {
            io::copy(&mut io::stdin(), &mut typed.as_file())?;
            Some(typed.path())
        }
        None => None,
    };
    // A pipe cannot be read twice.
    input.filter(|file| file.is_file()).map(fixtures::refuse_utf16).transpose()?;

    // The stack is the judge's. The other limits are only reported, so that the excess shows.
    let limits = settings.limits();
    let memory = (2 * limits.memory).max(4 << 30);
    let loose = Limits { time: Duration::MAX, memory, output: 4 << 30, ..limits };
    let run = Job { is_attached: true, ..solution_job(&settings, &program, input, loose) }.run()?;
    if let Some(file) = &run.named_output {
        io::copy(&mut File::open(file)?, &mut io::stdout())?;
    }

    let mut notes = run.usage.cells().to_vec();
    notes.extend(is_checked.then(|| "with overflow checks".into()));
    if run.usage.time > limits.time {
        notes.push(bad(format!("TLE: the limit is {} ms", settings.time_limit_ms)));
    }
    if run.usage.memory.is_some_and(|memory| memory > limits.memory) {
        notes.push(bad(format!("MLE: the limit is {} MB", settings.memory_limit_mb)));
    }
    anstream::eprintln!("{}", notes.iter().filter(|note| !note.is_empty()).join(", "));
    match (&run.ending, &settings.output_file, &run.named_output) {
        (Ending::Success, Some(name), None) => bail!("{} did not write {name:?}", problem.id),
        (Ending::Success, ..) => Ok(()),
        (&Ending::Failure { code: Some(code), .. }, ..) => std::process::exit(code),
        _ => Err(run.blame("solution")),
    }
}
