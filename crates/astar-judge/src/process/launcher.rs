//! The process between the judge and each program that it runs.
//!
//! A child's peak memory starts at its parent's. So each run goes through a *launcher*, a fresh and
//! small copy of this program, which starts the child, watches it and reports on it. If the judge
//! is interrupted, the launcher takes the child with it.

use super::system::Watched;
use super::{Ending, Limits, REPORT, STDERR, STDOUT, Usage, WORK, system};
use anyhow::{Context, Result, bail};
use serde::{Deserialize, Serialize};
use std::ffi::OsString;
use std::fs::{self, File};
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

/// The first argument of a launcher.
pub const VERB: &str = "launch";
const BETWEEN_CHECKS: Duration = Duration::from_millis(5);
/// Standard error has no limit, but only its end is shown, so it is emptied at this size.
const MOST_ERROR_BYTES: u64 = 256 << 20;

#[derive(Serialize, Deserialize)]
pub(super) struct Orders {
    pub limits: Limits,
    pub is_attached: bool,
    pub output_file: Option<String>,
    /// The judge's process id.
    pub parent: u32,
}

/// The arguments are those after [`VERB`].
pub fn main(arguments: &[OsString]) -> Result<()> {
    let [orders, folder, program, arguments @ ..] = arguments else { bail!("too few arguments") };
    let orders: Orders = serde_json::from_slice(orders.as_encoded_bytes())?;
    let folder = Path::new(folder);
    let report = orders.run(Command::new(program).args(arguments), folder);
    if system::has_ended(orders.parent) {
        return Ok(());
    }
    let report = report.map_err(|error| format!("{error:#}"));
    Ok(fs::write(folder.join(REPORT), serde_json::to_string(&report)?)?)
}

impl Orders {
    fn run(&self, command: &mut Command, folder: &Path) -> Result<(Ending, Usage)> {
        system::prepare(command, self.limits);
        if !self.is_attached {
            system::detach(command);
        }
        let started = Instant::now();
        let child = command.spawn();
        let child =
            child.with_context(|| format!("cannot run {}", command.get_program().display()));
        let mut program = Watched::new(child?)?;
        let stopped = self.watch(&mut program, started, folder);
        let (status, usage) = program.end()?;
        let failure = (!status.success()).then(|| system::failure(status));
        Ok((stopped?.or(self.excess(usage, folder)).or(failure).unwrap_or(Ending::Success), usage))
    }

    /// Waits until the child ends, or says why it must be stopped.
    fn watch(
        &self,
        program: &mut Watched,
        started: Instant,
        folder: &Path,
    ) -> Result<Option<Ending>> {
        // A program that sleeps uses no CPU time, so elapsed time has a looser limit too.
        let patience = self.limits.time.saturating_mul(3).saturating_add(Duration::from_secs(1));
        let mut checked = started;
        while program.child.try_wait()?.is_none() {
            if checked.elapsed() >= BETWEEN_CHECKS {
                checked = Instant::now();
                if started.elapsed() > patience || system::has_ended(self.parent) {
                    return Ok(Some(Ending::OutOfTime));
                }
                if let Some(ending) = self.excess(program.usage_so_far(), folder) {
                    return Ok(Some(ending));
                }
                if size(&folder.join(STDERR)) > MOST_ERROR_BYTES {
                    File::create(folder.join(STDERR))?;
                }
            }
            // Most runs take a millisecond, so the first waits are short.
            std::thread::sleep((started.elapsed() / 4).min(BETWEEN_CHECKS));
        }
        Ok(None)
    }

    fn excess(&self, usage: Usage, folder: &Path) -> Option<Ending> {
        let named = self.output_file.as_ref().map_or(0, |name| size(&folder.join(WORK).join(name)));
        if usage.memory.is_some_and(|memory| memory > self.limits.memory) {
            Some(Ending::OutOfMemory)
        } else if size(&folder.join(STDOUT)).max(named) > self.limits.output {
            Some(Ending::Flooded)
        } else {
            (usage.time > self.limits.time).then_some(Ending::OutOfTime)
        }
    }
}

fn size(file: &Path) -> u64 {
    fs::metadata(file).map_or(0, |file| file.len())
}
