//! CPU time, peak memory and the end of a program's descendants on Windows, through a job object.

use super::{Ending, Limits, Usage};
use anyhow::Result;
use std::os::windows::io::AsRawHandle;
use std::os::windows::process::CommandExt;
use std::path::PathBuf;
use std::process::{Child, Command, ExitStatus};
use std::time::Instant;
use win32job::utils::get_process_memory_info;
use win32job::{ExtendedLimitInfo, Job};

const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;

/// The usual exit codes of a program that Windows has stopped.
const CRASHES: [(u32, &str); 9] = [
    (0x8000_0003, "a breakpoint"),
    (0xc000_0005, "an access violation"),
    (0xc000_001d, "an illegal instruction"),
    (0xc000_0094, "a division by zero"),
    (0xc000_00fd, "a stack overflow"),
    (0xc000_0135, "a missing DLL"),
    (0xc000_013a, "an interrupt"),
    (0xc000_0374, "a corrupt heap"),
    (0xc000_0409, "an abort"),
];

pub fn this_program() -> Result<PathBuf> {
    Ok(std::env::current_exe()?)
}

pub fn prepare(_: &mut Command, _: Limits) {}

/// Gives a process a group of its own, which Ctrl-C does not reach.
pub fn detach(command: &mut Command) {
    command.creation_flags(CREATE_NEW_PROCESS_GROUP);
}

/// A launcher never outlives its judge, which holds it in a job.
pub fn has_ended(_parent: u32) -> bool {
    false
}

pub fn wait_for_launcher(mut launcher: Child) -> Result<ExitStatus> {
    let _job = job_of(&mut launcher)?;
    Ok(launcher.wait()?)
}

pub fn failure(status: ExitStatus) -> Ending {
    match CRASHES.iter().find(|(code, _)| status.code() == Some(code.cast_signed())) {
        Some((code, name)) => {
            Ending::Failure { code: None, in_words: format!("{name} ({code:#x})") }
        }
        None => Ending::Failure { code: status.code(), in_words: status.to_string() },
    }
}

/// Holds a process and all that it starts. They end when the job is dropped, or when this program ends.
fn job_of(child: &mut Child) -> Result<Job> {
    let job = Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())?;
    match job.assign_process(child.as_raw_handle() as isize) {
        // A process that has ended already cannot join.
        Err(error) if child.try_wait()?.is_none() => Err(error.into()),
        _ => Ok(job),
    }
}

pub struct Watched {
    pub child: Child,
    job: Job,
    started: Instant,
    peak_memory: Option<u64>,
}

impl Watched {
    pub fn new(mut child: Child) -> Result<Self> {
        Ok(Self { job: job_of(&mut child)?, child, started: Instant::now(), peak_memory: None })
    }

    pub fn usage_so_far(&mut self) -> Usage {
        let counters = get_process_memory_info(self.child.as_raw_handle() as isize);
        let memory = counters.ok().map(|counters| counters.peak_working_set_size as u64);
        self.peak_memory = self.peak_memory.max(memory);
        let totals = self.job.query_basic_and_io_accounting_info();
        // Wine keeps no such totals.
        let time =
            totals.map_or(self.started.elapsed(), |t| t.total_user_time + t.total_kernel_time);
        Usage { time, memory: self.peak_memory }
    }

    /// Ends the program and its descendants, if they still run.
    pub fn end(mut self) -> Result<(ExitStatus, Usage)> {
        let _ = self.child.kill();
        Ok((self.child.wait()?, self.usage_so_far()))
    }
}
