//! `stress`: the bundle against the brute force, on generated inputs of growing size.

mod hunt;
mod rig;
mod shrink;

use super::test::Timing;
use crate::fixtures;
use crate::terminal::{bad, bold, command, excerpt, good, indented, short};
use crate::tools::{self, Tool};
use crate::workspace::{Problem, Workspace};
use anstream::println;
use anyhow::{Result, bail};
use rig::{Failure, Rig, Trial};
use std::fs;
use std::path::PathBuf;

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
    /// The largest size to ask of the generator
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
    if tools::add_missing(problem, &[Tool::Generator, Tool::Brute])? {
        println!("Fill that in, then: {}", command(&["stress", problem.id]));
        return Ok(());
    }
    let rig = Rig::new(problem, arguments.timing.time_factor)?;
    let (failure, file) = if let Some(file) = arguments.input {
        fixtures::refuse_utf16(&file)?;
        let input = fs::read(&file)?;
        match rig.try_input(&input)? {
            Trial::Failed(failure) => (failure, file),
            Trial::TooSlow(cause) => return Err(cause),
            Trial::Passed => {
                println!("{}", good("The solution and the brute force agree"));
                return Ok(());
            }
        }
    } else {
        let Some((case, failure)) = hunt::hunt(&rig, &arguments)? else { return Ok(()) };
        let failure = shrink::shrink(&rig, case, failure);
        let file = workspace.output("stress", &format!("{}.in", problem.id))?;
        fs::write(&file, &failure.input)?;
        (failure, file)
    };

    println!("\n{} {}", bad(failure.verdict.code()), failure.detail);
    let parts = [
        ("Input", &failure.input),
        ("Brute force", &failure.answer),
        ("Solution", &failure.output),
    ];
    for (title, text) in parts {
        anstream::print!("{}\n{}", bold(title), indented(&excerpt(&String::from_utf8_lossy(text))));
    }
    println!("\nRepeat: {}", command(&["stress", problem.id, "--input", &short(&file)]));
    if arguments.save {
        println!("Saved as {}", short(&save(problem, &failure)?));
    }
    bail!("{} fails on this input", problem.id)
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
