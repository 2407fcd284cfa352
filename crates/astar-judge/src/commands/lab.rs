//! `compare` and `show`: both run the problem's test named `lab`, and pass on its report.

use crate::cargo;
use crate::fixtures::{self, Fixture};
use crate::terminal::{command, short};
use crate::tools::{self, Tool};
use crate::workspace::{Problem, Workspace};
use anyhow::{Context, Result, bail, ensure};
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

/// What the lab writes. Methods that are wrong still have a table and a page.
#[derive(serde::Deserialize)]
struct Report {
    table: String,
    page: Option<String>,
    error: Option<String>,
}

pub fn compare(workspace: &Workspace, Arguments { id, file }: Arguments) -> Result<()> {
    let problem = workspace.problem(&id)?;
    if lacks_lab(problem, "compare")? {
        return Ok(());
    }
    let Report { table, error, .. } = experiment(problem, file)?;
    print!("{table}");
    error.map_or(Ok(()), |error| bail!(error))
}

pub fn show(workspace: &Workspace, Arguments { id, file }: Arguments) -> Result<()> {
    let problem = workspace.problem(&id)?;
    let page_file = workspace.cleared_output("show", &format!("{}.html", problem.id))?;
    if lacks_lab(problem, "show")? {
        return Ok(());
    }
    let Report { table, page, error } = experiment(problem, file)?;
    print!("{table}");
    if let Some(page) = page {
        fs::write(&page_file, page)?;
        println!("\nOpen {}", short(&page_file));
    }
    error.map_or(Ok(()), |error| bail!(error))
}

/// A problem that lacks a lab gets one to fill in.
fn lacks_lab(problem: Problem, verb: &str) -> Result<bool> {
    let is_new = tools::add_missing(problem, &[Tool::Lab])?;
    if is_new {
        println!("Put your search there, then: {}", command(&[verb, problem.id]));
    }
    Ok(is_new)
}

/// The command that runs the test target named `lab`, or else the solution's test of that name.
fn lab_test(problem: Problem) -> Result<Command> {
    if problem.test_target("lab").is_some() {
        let [program] = cargo::test_targets(problem, ["lab"], "release")?;
        return Ok(Command::new(program));
    }
    let program = cargo::unit_tests(problem, "release")?;
    let list = String::from_utf8(Command::new(&program).arg("--list").output()?.stdout)?;
    let mut names = list.lines().filter_map(|line| line.strip_suffix(": test"));
    let name = names.find(|name| name.rsplit("::").next() == Some("lab"));
    let name = name.with_context(|| format!("{} has no test named lab", problem.id))?;
    let mut test = Command::new(program);
    test.args(["--exact", name]);
    Ok(test)
}

fn experiment(problem: Problem, file: Option<PathBuf>) -> Result<Report> {
    let scratch = tempfile::tempdir()?;
    // Listing the fixtures would generate them all, so the usual sample is taken as it stands.
    let file = file.or(Some(problem.testdata().join("sample.in")).filter(|file| file.is_file()));
    // The lab looks for the answer beside the input.
    let input = match file {
        Some(file) if file == Path::new("-") => {
            let copy = scratch.path().join("standard input");
            std::io::copy(&mut std::io::stdin(), &mut fs::File::create(&copy)?)?;
            copy
        }
        Some(file) if !fixtures::has_extension(&file, &["gen"]) => file,
        recipe => {
            // A generated fixture's files lack its name, which the report should show.
            let Fixture { name, files } = fixture(problem, recipe)?;
            let name = name.rsplit('/').next().unwrap_or_default();
            let copies = ["in", "out"].map(|kind| scratch.path().join(format!("{name}.{kind}")));
            files?
                .iter()
                .zip(&copies)
                .try_for_each(|(file, copy)| fs::copy(file, copy).map(drop))?;
            copies[0].clone()
        }
    };
    ensure!(input.is_file(), "there is no file {}", input.display());
    fixtures::refuse_utf16(&input)?;

    let (mut lab, report) = (lab_test(problem)?, scratch.path().join("report"));
    lab.env("LAB_INPUT", input).env("LAB_REPORT", &report).env("LAB_TITLE", problem.id);
    let output = lab.output()?;
    let Ok(json) = fs::read(report) else {
        let printed = [output.stdout, output.stderr].concat();
        bail!("the lab made no report:\n{}", String::from_utf8_lossy(&printed).trim());
    };
    Ok(serde_json::from_slice(&json)?)
}

/// The fixture of this recipe. With none, the first whose name starts with `sample`, or else the
/// first of all.
fn fixture(problem: Problem, recipe: Option<PathBuf>) -> Result<Fixture> {
    let mut fixtures = fixtures::list(problem)?;
    let mut names = fixtures.iter().map(|fixture| &fixture.name);
    let place = match recipe {
        None => names.position(|name| name.starts_with("sample")).unwrap_or(0),
        Some(recipe) => names
            .position(|name| recipe.with_extension("").ends_with(name))
            .with_context(|| format!("{} is no fixture of {}", short(&recipe), problem.id))?,
    };
    Ok(fixtures.swap_remove(place))
}
