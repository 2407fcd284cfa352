//! `compare` and `show`: both run the problem's own `tests/lab.rs`, and pass on what it writes.

use crate::build;
use crate::fixtures;
use crate::terminal::short;
use crate::workspace::{Problem, Workspace};
use anyhow::{Context, Result, ensure};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

#[derive(clap::Args)]
pub struct Arguments {
    /// The problem
    id: String,
    /// The input, or `-` for standard input; the sample if left out
    file: Option<PathBuf>,
}

pub fn compare(workspace: &Workspace, Arguments { id, file }: Arguments) -> Result<()> {
    experiment(workspace.problem(&id)?, file, None)
}

pub fn show(workspace: &Workspace, Arguments { id, file }: Arguments) -> Result<()> {
    let problem = workspace.problem(&id)?;
    let page = workspace.cleared_output("show", &format!("{}.html", problem.id))?;
    experiment(problem, file, Some(&page))?;
    println!("\nOpen {}", short(&page));
    Ok(())
}

fn experiment(problem: Problem, file: Option<PathBuf>, page: Option<&Path>) -> Result<()> {
    let lab =
        problem.tool("lab").ok().with_context(|| format!("{} has no tests/lab.rs", problem.id))?;
    let scratch = tempfile::tempdir()?;
    let input = match file {
        Some(file) if file == Path::new("-") => {
            let copy = scratch.path().join("standard input");
            std::io::copy(&mut std::io::stdin(), &mut fs::File::create(&copy)?)?;
            copy
        }
        Some(file) => file,
        None => sample(problem)?,
    };
    ensure!(input.is_file(), "there is no file {}", input.display());

    let [lab] = build::targets(problem, [lab], "release")?;
    let mut lab = Command::new(lab);
    lab.env("LAB_INPUT", input).env("LAB_REPORT", scratch.path()).env("LAB_TITLE", problem.id);
    let output = lab.envs(page.map(|page| ("LAB_PAGE", page))).output()?;
    let report = |name| fs::read_to_string(scratch.path().join(name));
    let table = report("table");
    print!("{}", table.as_deref().unwrap_or_default());
    let printed = [output.stdout, output.stderr].concat();
    let cause = report("error").unwrap_or_else(|_| String::from_utf8_lossy(&printed).into());
    ensure!(output.status.success() && table.is_ok(), "{}", cause.trim());
    Ok(())
}

/// The first fixture whose name starts with `sample`, or else the first of all.
fn sample(problem: Problem) -> Result<PathBuf> {
    let mut fixtures = fixtures::list(problem)?;
    let place = fixtures.iter().position(|fixture| fixture.name.starts_with("sample"));
    let [input, _] = fixtures.swap_remove(place.unwrap_or(0)).files?;
    Ok(input)
}
