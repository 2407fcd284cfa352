//! Whole processes: a bundle under Luogu's flags, and the same program written on pathfinding.

use crate::inputs::{puzzle, shuffled_boards};
use crate::race::{Meter, Race, Role, shared_folder};
use anyhow::{Context, Result, ensure};
use bundler::{Crate, Draft, Rustc};
use cargo_metadata::MetadataCommand;
use itertools::Itertools;
use std::env::consts::EXE_EXTENSION;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

type Program = fn(&str) -> Result<PathBuf>;

pub fn all() -> Vec<Race> {
    let entrants: [(&str, Program); 2] = [("the bundle", bundled), ("pathfinding", on_pathfinding)];
    let mut eight = Race::new("eight, 5,000 boards, as a process");
    let mut grasshopper = Race::new("grasshopper, as a process");
    for (name, program) in entrants {
        eight = eight.with_role(name, Role::Agrees, move |meter| {
            let puzzle = puzzle(3);
            let boards = shuffled_boards(&puzzle).take(5000);
            let input = boards.map(|board| puzzle.tiles(board).iter().join(" ")).join("\n");
            let output = run(meter, &program("eight")?, &input, 1)?;
            let length =
                |line: &str| if line == "unsolvable" { u64::MAX } else { line.len() as u64 };
            Ok(output.lines().map(length).collect())
        });
        grasshopper = grasshopper.with_role(name, Role::Agrees, move |meter| {
            Ok(vec![run(meter, &program("grasshopper")?, "", 100)?.trim().parse()?])
        });
    }
    vec![eight, grasshopper]
}

/// Times the median of several runs, from start to exit.
pub fn run(meter: &Meter, program: &Path, input: &str, runs: usize) -> Result<String> {
    let file = tempfile::NamedTempFile::new()?;
    fs::write(&file, input)?;
    let (mut times, mut text) = (Vec::new(), Vec::new());
    for _ in 0..runs {
        let (input, started) = (File::open(&file)?, std::time::Instant::now());
        let output = Command::new(program).stdin(input).output()?;
        ensure!(output.status.success(), "{} failed", program.display());
        times.push(started.elapsed());
        text = output.stdout;
    }
    times.sort();
    meter.elsewhere(times[runs / 2]);
    Ok(String::from_utf8(text)?)
}

pub fn bundled(id: &str) -> Result<PathBuf> {
    compiled(id, || {
        succeed(cargo().args(["judge", "bundle", id]))?;
        Ok(fs::read_to_string(beside_this("..")?.join(format!("submit/{id}.rs")))?)
    })
}

pub fn example(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("src/bin/{name}.rs"))
}

/// A program of this package, bundled as a problem is.
pub fn bundled_example(name: &str) -> Result<PathBuf> {
    compiled(name, || {
        let (metadata, rustc) = (MetadataCommand::new().exec()?, Rustc::find()?);
        let package = metadata.packages.iter().find(|package| *package.name == "benches");
        let solution = Crate::solution(
            &metadata,
            &Default::default(),
            package.context("no benches")?,
            &example(name),
            &[],
        )?;
        Ok(bundler::prune(&bundler::assemble(&solution, &rustc)?, &rustc)?.source().into())
    })
}

/// A single file, compiled as Luogu does it. Only the first heat that asks for it does that work.
pub fn compiled(name: &str, source: impl FnOnce() -> Result<String>) -> Result<PathBuf> {
    let program = shared_folder()?.join(name).with_extension(EXE_EXTENSION);
    if !program.exists() {
        Draft::from(source()?).build(&Rustc::find()?, &program)?;
    }
    Ok(program)
}

fn on_pathfinding(id: &str) -> Result<PathBuf> {
    let name = format!("{id}-on-pathfinding");
    succeed(cargo().args(["build", "--release", "--package", "benches", "--bin", &name]))?;
    beside_this(&name)
}

fn beside_this(name: &str) -> Result<PathBuf> {
    Ok(std::env::current_exe()?.with_file_name(name).with_extension(EXE_EXTENSION))
}

fn cargo() -> Command {
    Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()))
}

fn succeed(command: &mut Command) -> Result<()> {
    let output = command.output()?;
    ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    Ok(())
}
