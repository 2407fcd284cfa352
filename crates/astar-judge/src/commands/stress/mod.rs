//! `stress`: the bundle against the brute force, and its searches against a plain one, on generated
//! inputs of growing size.

mod hunt;
mod rig;
mod shrink;

use super::test::Timing;
use crate::fixtures;
use crate::opinion::{self, BUDGET};
use crate::probe::Probe;
use crate::terminal::{bad, bold, command, excerpt, good, indented, short};
use crate::tools::{self, Tool};
use crate::verdict::Verdict;
use crate::workspace::{Problem, Workspace};
use anstream::println;
use anyhow::{Result, bail, ensure};
use hunt::Catch;
use rig::{Examiner, Failure, Rig, Trial};
use std::fs;
use std::path::PathBuf;

#[derive(Clone, clap::Args)]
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
    pub timing: Timing,
}

pub fn execute(workspace: &Workspace, arguments: Arguments) -> Result<()> {
    let problem = workspace.problem(&arguments.id)?;
    if !tools::source(problem, Tool::Generator).exists() {
        tools::add_missing(problem, &[Tool::Generator, Tool::Brute])?;
        let again = command(&["stress", problem.id]);
        println!("Fill in the generator, and the brute force if you can, then: {again}");
        return Ok(());
    }
    arguments.input.as_deref().map(fixtures::refuse_utf16).transpose()?;
    let is_sound = match tools::is_written(problem, Tool::Brute) {
        true => against_brute(problem, &arguments)?,
        false => without_brute(problem, &arguments)?,
    };
    ensure!(is_sound, "{} fails on this input", problem.id);
    Ok(())
}

fn against_brute(problem: Problem, arguments: &Arguments) -> Result<bool> {
    let brute = tools::build(problem, Tool::Brute)?;
    let rig = Rig::new(problem, Examiner::Brute(brute))?;
    let Some((failure, file)) = find(problem, &rig, arguments, Some("agree"))? else {
        // The answers agree, and that is the verdict. A fault may still be waiting for another input.
        if let Some(probe) = opinion::probe(problem) {
            let cases = arguments.cases.map(|cases| cases.min(hunt::CLIMB));
            let brief = Arguments { seconds: BUDGET.as_secs(), cases, ..arguments.clone() };
            against_probe(problem, probe, &brief, None)?;
        }
        return Ok(true);
    };
    if let (true, Some([answer, _])) = (arguments.save, &failure.outputs) {
        println!("Saved as {}", short(&save(problem, &failure.input, answer)?));
    }
    opinion::give(problem, vec![("this input".into(), file)])?;
    Ok(false)
}

fn without_brute(problem: Problem, arguments: &Arguments) -> Result<bool> {
    let lacking = |consequence| {
        tools::add_missing(problem, &[Tool::Brute])?;
        bail!("{} is not written yet, {consequence}", short(&tools::source(problem, Tool::Brute)))
    };
    if arguments.save {
        return lacking("so there is no answer to save");
    }
    let is_sound = match Probe::build(problem, false)? {
        Some(probe) => against_probe(problem, probe, arguments, Some("show no crash"))?,
        None => None,
    };
    is_sound.map_or_else(|| lacking("and no search has an estimate or predecessors to check"), Ok)
}

/// Whether the solution is sound, or `None` if its searches gave nothing to check.
fn against_probe(
    problem: Problem,
    probe: Probe,
    arguments: &Arguments,
    praise: Option<&str>,
) -> Result<Option<bool>> {
    let budget = if arguments.input.is_some() { BUDGET } else { BUDGET / 10 };
    let examiner = Examiner::Probe(probe, budget, Default::default());
    let rig = Rig::new(problem, examiner)?;
    let is_sound = find(problem, &rig, arguments, praise)?.is_none();
    let Examiner::Probe(probe, _, opinion) = rig.examiner else { unreachable!() };
    let opinion = opinion.into_inner()?;
    let line = if is_sound { opinion.extent() } else { probe.unnamed.map(|lack| lack + ".") };
    line.into_iter().for_each(|line| println!("{line}"));
    Ok((!is_sound || opinion.promises > 0).then_some(is_sound))
}

/// Prints a failure, and returns it with its file. If there is none, it says that the inputs `praise`.
fn find(
    problem: Problem,
    rig: &Rig,
    arguments: &Arguments,
    praise: Option<&str>,
) -> Result<Option<(Failure, PathBuf)>> {
    let passed = |inputs: String, rest: String| {
        praise
            .into_iter()
            .for_each(|praise| println!("{}", good(format!("{inputs} {praise}{rest}"))));
        Ok(None)
    };
    let (failure, file) = match &arguments.input {
        Some(file) => match rig.try_input(&fs::read(file)?)? {
            Trial::Failed(failure) => (failure, file.clone()),
            Trial::TooSlow(cause) => return Err(cause),
            Trial::Passed => return passed("The runs on this input".into(), String::new()),
        },
        None => match hunt::hunt(rig, arguments)? {
            Catch::Nothing { inputs, largest_size } => {
                return passed(format!("{inputs} inputs"), format!(", up to size {largest_size}"));
            }
            Catch::Found(case, failure) => {
                let failure = shrink::shrink(rig, case, failure);
                let file = problem.workspace.output("stress", &format!("{}.in", problem.id))?;
                fs::write(&file, &failure.input)?;
                (failure, file)
            }
        },
    };
    println!(
        "\n{} {}",
        bad(failure.verdict.map_or("Second opinion:", Verdict::code)),
        failure.detail
    );
    let texts = [&failure.input].into_iter().chain(failure.outputs.iter().flatten());
    for (title, text) in ["Input", "Brute force", "Solution"].into_iter().zip(texts) {
        anstream::print!("{}\n{}", bold(title), indented(&excerpt(&String::from_utf8_lossy(text))));
    }
    println!("\nRepeat: {}", command(&["stress", problem.id, "--input", &short(&file)]));
    Ok(Some((failure, file)))
}

/// Never overwrites a fixture, and does not save the same input twice.
fn save(problem: Problem, input: &[u8], answer: &[u8]) -> Result<PathBuf> {
    fs::create_dir_all(problem.testdata())?;
    for number in 1.. {
        let file = |extension| problem.testdata().join(format!("stress-{number}.{extension}"));
        if fs::read(file("in")).is_ok_and(|saved| saved == input) {
            return Ok(file("in"));
        }
        if !fixtures::EXTENSIONS.into_iter().any(|extension| file(extension).exists()) {
            fs::write(file("in"), input)?;
            fs::write(file("out"), answer)?;
            return Ok(file("in"));
        }
    }
    unreachable!()
}
