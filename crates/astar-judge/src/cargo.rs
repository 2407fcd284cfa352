//! Programs that Cargo builds.

use crate::workspace::{Problem, Workspace};
use anyhow::{Context, Result, ensure};
use cargo_metadata::{Artifact, Message, Metadata};
use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Command, Stdio};

/// The solution, with overflow checks.
pub fn solution(problem: Problem) -> Result<PathBuf> {
    let name = &problem.solution()?.name;
    let built = build_problem(problem, &["build", "--bin", name])?;
    program(problem.workspace, &built, |built| built.target.is_bin() && built.target.name == *name)
}

/// The program that runs the tests inside the solution, optimised.
pub fn unit_tests(problem: Problem) -> Result<PathBuf> {
    let name = &problem.solution()?.name;
    let built = build_problem(problem, &["test", "--no-run", "--release", "--bin", name])?;
    program(problem.workspace, &built, |built| built.profile.test)
}

pub fn test_target(problem: Problem, name: &str) -> Result<PathBuf> {
    let built = build_problem(problem, &["build", "--test", name])?;
    program(problem.workspace, &built, |built| built.target.is_test() && built.target.name == name)
}

/// The lab that lies beside the workspace's `astar-core`, and so reads what its probe writes.
pub fn plain_lab(workspace: &Workspace) -> Result<Option<PathBuf>> {
    let Metadata { packages, target_directory, .. } = &workspace.metadata;
    let Some(core) = packages.iter().find(|package| package.name == "astar-core") else {
        return Ok(None);
    };
    let manifest = core.manifest_path.with_file_name("").with_file_name("lab").join("Cargo.toml");
    let arguments =
        ["build", "--release", "--bin", "lab", "--target-dir", target_directory.as_str()];
    let built = build(manifest.as_str(), "the lab", &arguments)?;
    program(workspace, &built, |built| built.target.is_bin()).map(Some)
}

/// A copy, since an edit and another build would replace Cargo's own.
fn program(
    workspace: &Workspace,
    built: &[Artifact],
    is_wanted: impl Fn(&Artifact) -> bool,
) -> Result<PathBuf> {
    let program = built.iter().filter(|built| is_wanted(built)).find_map(|b| b.executable.clone());
    let copy = crate::build::program_in(&workspace.cache.new_folder()?);
    std::fs::copy(program.context("Cargo did not name the program that it built")?, &copy)?;
    Ok(copy)
}

fn build_problem(problem: Problem, arguments: &[&str]) -> Result<Vec<Artifact>> {
    build(problem.package.manifest_path.as_str(), problem.id, arguments)
}

/// Shows Cargo's progress and errors, so a build with nothing to do shows nothing.
fn build(manifest: &str, name: &str, arguments: &[&str]) -> Result<Vec<Artifact>> {
    let messages = tempfile::NamedTempFile::new()?;
    let mut cargo = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.args(arguments).args(["--message-format=json-render-diagnostics", "--color=always"]);
    cargo.args(["--manifest-path", manifest]);
    cargo.stdin(Stdio::null()).stdout(messages.reopen()?).stderr(Stdio::piped());
    let mut cargo = cargo.spawn().context("cannot run Cargo")?;
    for line in BufReader::new(cargo.stderr.take().expect("it is piped")).split(b'\n') {
        let line = String::from_utf8_lossy(&line?).into_owned();
        if !anstream::adapter::strip_str(&line).to_string().starts_with("    Finished ") {
            anstream::eprintln!("{line}");
        }
    }
    ensure!(cargo.wait()?.success(), "Cargo could not build {name}");
    let artifacts = Message::parse_stream(BufReader::new(messages)).filter_map(|message| {
        let Ok(Message::CompilerArtifact(artifact)) = message else { return None };
        Some(artifact)
    });
    Ok(artifacts.collect())
}
