//! `stress`: the bundle against the brute force, on generated inputs of growing size.

mod rig;
mod shrink;

use super::test::Timing;
use crate::fixtures;
use crate::terminal::{bad, bold, command, excerpt, good, indented, short, status};
use crate::workspace::{Problem, Workspace};
use anstream::println;
use anyhow::{Context, Result, bail, ensure};
use rig::{Case, Failure, Rig, Trial};
use std::fs;
use std::path::PathBuf;
use std::time::{Duration, Instant};

const CASES_A_SIZE: u64 = 5;

#[derive(clap::Args)]
pub struct Arguments {
    /// The problem
    id: String,
    /// How long to look for a failure
    #[arg(long, default_value = "5")]
    seconds: u64,
    /// Try exactly this many inputs, however long they take
    #[arg(long, conflicts_with = "seconds", value_parser = clap::value_parser!(u64).range(1..))]
    cases: Option<u64>,
    /// The first input's seed; each later one takes the next
    #[arg(long, default_value = "1")]
    seed: u32,
    /// The size at which the inputs stop growing and start again
    #[arg(long, default_value = "100", value_parser = clap::value_parser!(u64).range(1..))]
    max_size: u64,
    /// Try only the input in this file
    #[arg(long, value_name = "FILE")]
    input: Option<PathBuf>,
    /// Keep a failing input as a fixture, with the brute force's answer
    #[arg(long)]
    save: bool,
    #[command(flatten)]
    timing: Timing,
}

pub fn execute(workspace: &Workspace, arguments: Arguments) -> Result<()> {
    let problem = workspace.problem(&arguments.id)?;
    let rig = Rig::new(problem, arguments.timing.time_factor)?;
    let (failure, file) = if let Some(file) = arguments.input {
        let input = fs::read(&file).with_context(|| format!("cannot read {}", file.display()))?;
        match rig.try_input(&input)? {
            Trial::Failed(failure) => (failure, file),
            Trial::TooSlow => bail!("the brute force is too slow for this input"),
            Trial::Passed => {
                println!("{}", good("The solution and the brute force agree"));
                return Ok(());
            }
        }
    } else {
        let Some((case, failure)) = hunt(&rig, &arguments)? else { return Ok(()) };
        let failure = shrink::shrink(&rig, case, failure);
        let file = workspace.output("stress", &format!("{}.in", problem.id))?;
        fs::write(&file, &failure.input)?;
        (failure, file)
    };

    println!("\n{} {}", bad(failure.verdict.code()), failure.detail);
    let input = String::from_utf8_lossy(&failure.input);
    let parts =
        [("Input", &*input), ("Brute force", &failure.answer), ("Solution", &failure.output)];
    for (title, text) in parts {
        anstream::print!("{}\n{}", bold(title), indented(&excerpt(text)));
    }
    println!("\nRepeat: {}", command(&["stress", problem.id, "--input", &short(&file)]));
    if arguments.save {
        println!("Saved as {}", short(&save(problem, &failure)?));
    }
    bail!("{} fails on this input", problem.id)
}

fn hunt(rig: &Rig, arguments: &Arguments) -> Result<Option<(Case, Failure)>> {
    let started = Instant::now();
    let (mut passed, mut largest, mut max_size, mut reported) = (0, 0, arguments.max_size, 0);
    for round in 0..arguments.cases.unwrap_or(u64::MAX) {
        let size = 1 + round / CASES_A_SIZE % max_size;
        let case = rig.generate(u64::from(arguments.seed) + round, size, None)?;
        match rig.try_input(&case.input)? {
            Trial::Failed(failure) => {
                status("Shrinking", format!("a failure at seed {}, size {size}", case.seed));
                return Ok(Some((case, failure)));
            }
            Trial::Passed => (passed, largest) = (passed + 1, largest.max(size)),
            Trial::TooSlow => {
                status("Skipping", format!("size {size} and up: the brute force is too slow"));
                max_size = (size - 1).max(1);
            }
        }
        let elapsed = started.elapsed();
        if arguments.cases.is_none() && elapsed >= Duration::from_secs(arguments.seconds) {
            break;
        }
        if std::mem::replace(&mut reported, elapsed.as_secs()) < elapsed.as_secs() {
            status("Testing", format!("{passed} inputs so far, up to size {largest}"));
        }
    }
    ensure!(passed > 0, "the brute force answered no input in time");
    println!("{}", good(format!("{passed} inputs agree, up to size {largest}")));
    Ok(None)
}

/// Never overwrites a fixture, and does not save the same input twice.
fn save(problem: Problem, failure: &Failure) -> Result<PathBuf> {
    fs::create_dir_all(problem.testdata())?;
    for number in 1.. {
        let file = |extension| problem.testdata().join(format!("stress-{number}.{extension}"));
        if fs::read(file("in")).is_ok_and(|saved| saved == failure.input) {
            return Ok(file("in"));
        }
        if !fixtures::EXTENSIONS.into_iter().any(|extension| file(extension).exists()) {
            fs::write(file("in"), &failure.input)?;
            fs::write(file("out"), &failure.answer)?;
            return Ok(file("in"));
        }
    }
    unreachable!()
}
