//! Runs a program under limits, and measures it.

pub mod janitor;
pub mod launcher;
#[cfg(any(windows, test))]
mod stack_size;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;

use crate::terminal::excerpt_of_end;
use anyhow::{Context, Result, anyhow};
use launcher::Orders;
use serde::{Deserialize, Serialize};
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;
use tempfile::TempDir;

// What a run's folder holds. The streams are files, so that no pipe can fill and block.
const STDOUT: &str = "stdout";
const STDERR: &str = "stderr";
const REPORT: &str = "report";
const WORK: &str = "work";

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Limits {
    pub time: Duration,
    pub memory: u64,
    pub stack: u64,
    pub output: u64,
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
    /// The code is missing if a signal or a crash ended the program.
    Failure {
        code: Option<i32>,
        in_words: String,
    },
    OutOfTime,
    OutOfMemory,
    Flooded,
}

/// A program, and what it is given.
pub struct Job<'a> {
    pub program: &'a Path,
    pub limits: Limits,
    pub arguments: Vec<OsString>,
    pub variables: Vec<(&'static str, OsString)>,
    pub stdin: Option<&'a Path>,
    /// A file to put in the program's folder, and its name there.
    pub input_file: Option<(&'a Path, &'a str)>,
    /// The file that the program may write in place of standard output.
    pub output_file: Option<&'a str>,
    /// Whether it shares this program's terminal: its output, and its input if `stdin` is `None`.
    pub is_attached: bool,
}

pub struct Run {
    pub ending: Ending,
    pub usage: Usage,
    /// The named output file, if the program wrote it.
    pub named_output: Option<PathBuf>,
    limits: Limits,
    folder: TempDir,
}

impl<'a> Job<'a> {
    pub fn new(program: &'a Path, limits: Limits) -> Self {
        Self {
            program,
            limits,
            arguments: Vec::new(),
            variables: Vec::new(),
            stdin: None,
            input_file: None,
            output_file: None,
            is_attached: false,
        }
    }

    pub fn run(self) -> Result<Run> {
        let folder = tempfile::tempdir()?;
        let work = folder.path().join(WORK);
        fs::create_dir(&work)?;
        if let Some((file, name)) = self.input_file {
            fs::copy(file, work.join(name)).with_context(|| cannot_read(file))?;
        }
        let status = system::wait_for_launcher(self.launcher(folder.path())?.spawn()?)?;
        let report = fs::read(folder.path().join(REPORT));
        let report = report.with_context(|| format!("the run was cut short by {status}"))?;
        let report: Result<_, String> = serde_json::from_slice(&report)?;
        let (ending, usage) = report.map_err(|error| anyhow!(error))?;
        let named_output = self.output_file.map(|name| work.join(name)).filter(|f| f.is_file());
        let mut run = Run { ending, usage, named_output, limits: self.limits, folder };
        if run.ending != Ending::Success && run.errors().contains("memory allocation of ") {
            run.ending = Ending::OutOfMemory;
        }
        Ok(run)
    }

    fn launcher(&self, folder: &Path) -> Result<Command> {
        let Self { limits, is_attached, .. } = *self;
        let output_file = self.output_file.map(String::from);
        let orders = Orders { limits, is_attached, output_file, parent: std::process::id() };
        let program = match self.program {
            // An interpreter is named without a folder, and keeps its own stack.
            #[cfg(windows)]
            built if built.is_absolute() => &stack_size::twin(built, limits.stack)?,
            program => program,
        };

        let mut launcher = Command::new(system::this_program()?);
        launcher.args([launcher::VERB, &serde_json::to_string(&orders)?]);
        launcher.args([folder, program]).args(&self.arguments);
        launcher.env("ONLINE_JUDGE", "luogu").envs(self.variables.clone());
        if !is_attached {
            system::detach(&mut launcher);
            launcher.env("RUST_BACKTRACE", "0").stdin(Stdio::null());
            launcher.stdout(File::create(folder.join(STDOUT))?);
            launcher.stderr(File::options().create(true).append(true).open(folder.join(STDERR))?);
        }
        if !is_attached || self.input_file.is_some() || self.output_file.is_some() {
            launcher.current_dir(folder.join(WORK));
        }
        match self.stdin {
            Some(file) => launcher.stdin(File::open(file).with_context(|| cannot_read(file))?),
            None => &mut launcher,
        };
        Ok(launcher)
    }
}

pub fn cannot_read(file: &Path) -> String {
    format!("cannot read {}", file.display())
}

impl Run {
    pub fn output_file(&self) -> PathBuf {
        self.named_output.clone().unwrap_or(self.folder.path().join(STDOUT))
    }

    pub fn output(&self) -> Result<Vec<u8>> {
        Ok(fs::read(self.output_file())?)
    }

    /// The last lines of standard error, ready to be shown.
    pub fn errors(&self) -> String {
        let mut end = Vec::new();
        if let Ok(mut file) = File::open(self.folder.path().join(STDERR)) {
            // A shorter file refuses the seek, and is read from its start.
            let _ = file.seek(SeekFrom::End(-(64 << 10)));
            let _ = file.read_to_end(&mut end);
        }
        excerpt_of_end(String::from_utf8_lossy(&end).trim())
    }

    /// Says how a generator, brute force or checker went wrong.
    pub fn blame(&self, tool: &str) -> anyhow::Error {
        let Limits { time, memory, output, .. } = self.limits;
        let cause = match &self.ending {
            Ending::Success => "gave no result".into(),
            Ending::Failure { in_words, .. } => format!("failed with {in_words}"),
            Ending::OutOfTime => format!(
                "was stopped: it has {} ms, which tool-time-limit-ms or --time-factor can change",
                time.as_millis()
            ),
            Ending::OutOfMemory => format!("was stopped: it needs over {} MB", memory >> 20),
            Ending::Flooded => format!("was stopped: it wrote over {} MB", output >> 20),
        };
        anyhow!("{}", format!("the {tool} {cause}\n{}", self.errors()).trim_end())
    }
}

impl Usage {
    /// The time and the memory, with their units.
    pub fn cells(self) -> [String; 2] {
        let memory =
            self.memory.map(|bytes| format!("{:.1} MB", bytes as f64 / f64::from(1 << 20)));
        [format!("{:.0} ms", self.time.as_secs_f64() * 1e3), memory.unwrap_or_default()]
    }
}
