//! The lab, which makes a table and a page of a solution's run. It is a program of its own, so that
//! the judge builds quickly, and so that a problem's test named `lab` can stand in for it.

use crate::cargo;
use crate::workspace::Problem;
use anyhow::{Context, Result, bail};
use std::fs;
use std::path::Path;
use std::process::Command;
use walkdir::WalkDir;

/// The lab's `Run` says what these are.
#[derive(serde::Serialize)]
pub struct Run<'a> {
    pub title: &'a str,
    pub about: Option<String>,
    pub output: Option<String>,
    pub is_later_search: bool,
    pub notes: Vec<String>,
    pub faults: Vec<String>,
    pub record: Vec<String>,
}

/// Methods that are wrong still have a table and a page.
#[derive(serde::Deserialize)]
pub struct Report {
    pub table: String,
    pub page: Option<String>,
    pub error: Option<String>,
}

/// Whether the problem has a lab of its own.
pub fn exists(problem: Problem) -> Result<bool> {
    let main = problem.solution()?.src_path.as_std_path();
    let sources = WalkDir::new(main.with_file_name("")).into_iter().flatten();
    Ok(sources
        .flat_map(|entry| fs::read_to_string(entry.path()))
        .any(|text| text.contains("fn lab(")))
}

/// The problem's own lab, or else the plain one.
pub fn program(problem: Problem, is_own: bool) -> Result<Option<Command>> {
    if !is_own {
        return Ok(cargo::plain_lab(problem.workspace)?.map(Command::new));
    }
    let program = cargo::unit_tests(problem)?;
    let list = String::from_utf8(Command::new(&program).arg("--list").output()?.stdout)?;
    let mut names = list.lines().filter_map(|line| line.strip_suffix(": test"));
    let name = names.find(|name| name.rsplit("::").next() == Some("lab"));
    let name = name.with_context(|| format!("{} has no test named lab", problem.id))?;
    let mut test = Command::new(program);
    test.args(["--exact", name]);
    Ok(Some(test))
}

pub fn report(lab: Option<Command>, input: &Path, run: &Run) -> Result<Report> {
    let (mut lab, scratch) =
        (lab.context("the workspace does not use astar-core")?, tempfile::tempdir()?);
    let [run_file, report] = ["run", "report"].map(|name| scratch.path().join(name));
    fs::write(&run_file, serde_json::to_string(run)?)?;
    lab.env("LAB_INPUT", input).env("LAB_RUN", run_file).env("LAB_REPORT", &report);
    let output = lab.output()?;
    let Ok(json) = fs::read(report) else {
        let printed = [output.stdout, output.stderr].concat();
        bail!("the lab made no report:\n{}", String::from_utf8_lossy(&printed).trim());
    };
    Ok(serde_json::from_slice(&json)?)
}
