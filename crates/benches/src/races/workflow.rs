//! What a user waits for: the first test in a new clone, a command after an edit, and `stress`.

use crate::race::{Meter, Race, Role};
use anyhow::{Context, Result, ensure};
use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};
use tempfile::TempDir;

const PROBLEM: &str = "p1379";
const MAZE: &str = "maze";
const CLONED: [&str; 6] = [".cargo", "Cargo.toml", "Cargo.lock", "crates", "problems", "testdata"];

pub fn all() -> Vec<Race> {
    let stress = Race::new("workflow: stress, 200 inputs")
        .with_role("every core", Role::Apart, |meter| stress(meter, 0))
        .with_role("one core", Role::Apart, |meter| stress(meter, 1));
    let edit = Race::new("workflow: an edit, in CPU time")
        .with_role("rustc on the bundle", Role::Apart, compile_once)
        .with_role("test", Role::Apart, |meter| test_after(meter, "const _: u8 = 0;", true))
        .with_role("test, a compile error", Role::Apart, |meter| {
            test_after(meter, "const _: u8 = ();", false)
        })
        .with_role("test, a WA and its second opinion", Role::Apart, |meter| {
            plain_after_edit(meter, "test")
        })
        .with_role("compare, with no lab", Role::Apart, |meter| plain_after_edit(meter, "compare"));
    let first = Race::new("workflow: a new clone, in CPU time").long();
    let first = first.with_role("the first test", Role::Apart, first_test);
    // Only Linux tells the CPU time of other processes in a file.
    if cfg!(target_os = "linux") { vec![edit, stress, first] } else { vec![stress] }
}

fn compile_once(meter: &Meter) -> Result<Vec<u64>> {
    let clone = clone()?;
    run(judge(clone.path()).args(["bundle", PROBLEM]), true)?;
    let mut rustc = Command::new("rustc");
    rustc.current_dir(clone.path().join("target/submit")).arg(format!("{PROBLEM}.rs"));
    time_cpu(meter, rustc.args(["--edition=2024", "-Wwarnings", "-Copt-level=2"]), true)
}

fn test_after(meter: &Meter, added_line: &str, passes: bool) -> Result<Vec<u64>> {
    after_edit(meter, clone()?.path(), ["test", PROBLEM], added_line, [true, passes])
}

/// On a problem with no lab, whose sample has the wrong answer.
fn plain_after_edit(meter: &Meter, command: &str) -> Result<Vec<u64>> {
    let clone = clone()?;
    fs::write(clone.path().join(format!("testdata/{MAZE}/sample.out")), "0")?;
    after_edit(meter, clone.path(), [command, MAZE], "const _: u8 = 0;", [false, false])
}

/// Runs a command, adds a line to the solution, and times the command again.
fn after_edit(
    meter: &Meter,
    clone: &Path,
    [command, id]: [&str; 2],
    added_line: &str,
    [passes_before, passes_after]: [bool; 2],
) -> Result<Vec<u64>> {
    run(judge(clone).args([command, id]), passes_before)?;
    let main = clone.join(format!("problems/{id}/src/main.rs"));
    fs::write(&main, fs::read_to_string(&main)? + added_line)?;
    time_cpu(meter, judge(clone).args([command, id]), passes_after)
}

fn first_test(meter: &Meter) -> Result<Vec<u64>> {
    let clone = clone()?;
    time_cpu(meter, cargo(clone.path()).args(["judge", "test", PROBLEM]), true)
}

/// With 0 threads, `stress` takes one a core.
fn stress(meter: &Meter, threads: usize) -> Result<Vec<u64>> {
    let stress = |cases| {
        let mut judge = judge(workspace());
        judge.env("RAYON_NUM_THREADS", threads.to_string());
        run(judge.args(["stress", MAZE, "--cases", cases]), true)
    };
    // The first run builds the programs.
    stress("1")?;
    let started = Instant::now();
    stress("200")?;
    meter.elsewhere(started.elapsed());
    Ok(Vec::new())
}

fn workspace() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).expect("this is crates/benches")
}

/// A copy of the workspace with nothing built, so that no edit touches the user's files.
fn clone() -> Result<TempDir> {
    let clone = tempfile::tempdir()?;
    run(
        Command::new("cp").current_dir(workspace()).arg("-R").args(CLONED).arg(clone.path()),
        true,
    )?;
    Ok(clone)
}

/// As `cargo judge` in `folder`, but with the judge that this workspace has built already.
fn judge(folder: &Path) -> Command {
    let mut cargo = cargo(folder);
    cargo.args(["run", "--quiet", "--package", "astar-judge", "--manifest-path"]);
    cargo.arg(workspace().join("Cargo.toml")).arg("--");
    cargo
}

fn cargo(folder: &Path) -> Command {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.current_dir(folder).env_remove("CARGO_TARGET_DIR");
    cargo
}

fn run(command: &mut Command, succeeds: bool) -> Result<()> {
    let output = command.output()?;
    let errors = String::from_utf8_lossy(&output.stderr);
    ensure!(
        output.status.success() == succeeds,
        "{command:?} ended with {}\n{errors}",
        output.status
    );
    Ok(())
}

fn time_cpu(meter: &Meter, command: &mut Command, succeeds: bool) -> Result<Vec<u64>> {
    let before = cpu_of_children()?;
    run(command, succeeds)?;
    meter.elsewhere(cpu_of_children()? - before);
    Ok(Vec::new())
}

/// The user and system time of every process that this one has waited for, and of theirs.
fn cpu_of_children() -> Result<Duration> {
    let status = fs::read_to_string("/proc/self/stat")?;
    let (_, after_name) = status.rsplit_once(')').context("/proc/self/stat has no name")?;
    // The 16th and 17th fields, in hundredths of a second.
    let ticks = after_name.split_whitespace().skip(13).take(2).map(str::parse::<u64>);
    Ok(Duration::from_millis(10 * ticks.sum::<Result<u64, _>>()?))
}
