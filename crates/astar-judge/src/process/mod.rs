//! Runs a program under limits, and measures it.
//!
//! A child's peak memory starts at its parent's. So each run goes through a *launcher*, a fresh and
//! small copy of this program, which starts the child, watches it and reports on it.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(not(unix), path = "portable.rs")]
mod system;

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};

pub const MOST_OUTPUT_BYTES: u64 = 64 << 20;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Limits {
    pub time: Duration,
    pub memory: u64,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Usage {
    /// CPU time, or elapsed time where the system does not tell.
    pub time: Duration,
    pub memory: Option<u64>,
}

#[derive(PartialEq, Serialize, Deserialize)]
pub enum Ending {
    Success,
    /// With the exit status or the signal, in words.
    Failure(String),
    OutOfTime,
    OutOfMemory,
    Flooded,
}

pub struct Run {
    pub ending: Ending,
    pub usage: Usage,
    folder: tempfile::TempDir,
}

impl Run {
    pub fn new(program: &Path, arguments: &[&Path], input: &Path, limits: Limits) -> Result<Self> {
        let folder = tempfile::tempdir()?;
        let mut launcher = Command::new(std::env::current_exe()?);
        launcher.args(["launch", &serde_json::to_string(&limits)?, "--"]).arg(program);
        for argument in arguments {
            launcher.arg(std::path::absolute(argument)?);
        }
        let input =
            File::open(input).with_context(|| format!("cannot read {}", input.display()))?;
        let report = launcher.current_dir(&folder).stdin(input).output()?;
        ensure!(report.status.success(), "{}", String::from_utf8_lossy(&report.stderr).trim());
        let (ending, usage) = serde_json::from_slice(&report.stdout)?;
        let mut run = Self { ending, usage, folder };
        if run.ending != Ending::Success && run.errors()?.contains("memory allocation of ") {
            run.ending = Ending::OutOfMemory;
        }
        Ok(run)
    }

    pub fn output_file(&self) -> PathBuf {
        self.folder.path().join(STREAMS[0])
    }

    pub fn output(&self) -> Result<String> {
        Ok(String::from_utf8_lossy(&fs::read(self.output_file())?).into())
    }

    pub fn errors(&self) -> Result<String> {
        Ok(String::from_utf8_lossy(&fs::read(self.folder.path().join(STREAMS[1]))?).into())
    }
}

/// Files, so that no pipe can fill and block.
const STREAMS: [&str; 2] = ["stdout", "stderr"];

#[derive(clap::Args)]
pub struct Launch {
    limits: String,
    program: PathBuf,
    arguments: Vec<PathBuf>,
}

impl Launch {
    pub fn execute(self) -> Result<()> {
        let limits: Limits = serde_json::from_str(&self.limits)?;
        let mut command = Command::new(&self.program);
        command.args(self.arguments).env("RUST_BACKTRACE", "0");
        command.stdout(File::create(STREAMS[0])?).stderr(File::create(STREAMS[1])?);
        system::prepare(&mut command, limits);
        let started = Instant::now();
        let cannot_run = || format!("cannot run {}", self.program.display());
        let mut child = command.spawn().with_context(cannot_run)?;

        let stopped = loop {
            if child.try_wait()?.is_some() {
                break None;
            }
            // A program that sleeps uses no CPU time, so elapsed time has a looser limit too.
            let is_stuck = started.elapsed() > 3 * limits.time + Duration::from_secs(1);
            let excess = limits.excess(system::usage_so_far(&child, started));
            if let Some(ending) = excess.or(is_stuck.then_some(Ending::OutOfTime)) {
                child.kill()?;
                break Some(ending);
            }
            std::thread::sleep((started.elapsed() / 8).min(Duration::from_millis(5)));
        };
        let (status, usage) = (child.wait()?, system::final_usage(started)?);
        let failure = (!status.success()).then(|| Ending::Failure(status.to_string()));
        let ending = stopped.or(limits.excess(usage)).or(failure).unwrap_or(Ending::Success);
        println!("{}", serde_json::to_string(&(ending, usage))?);
        Ok(())
    }
}

impl Limits {
    fn excess(&self, usage: Usage) -> Option<Ending> {
        let is_flooded = |file| fs::metadata(file).is_ok_and(|file| file.len() > MOST_OUTPUT_BYTES);
        if usage.memory.is_some_and(|memory| memory > self.memory) {
            Some(Ending::OutOfMemory)
        } else if STREAMS.into_iter().any(is_flooded) {
            Some(Ending::Flooded)
        } else {
            (usage.time > self.time).then_some(Ending::OutOfTime)
        }
    }
}
