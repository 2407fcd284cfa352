//! CPU time and peak memory on Unix.

use super::{Ending, Limits, Usage};
use anyhow::Result;
use nix::sys::resource::{Resource, UsageWho, getrlimit, getrusage, setrlimit};
use nix::sys::signal::{SigSet, Signal, killpg};
use nix::sys::time::TimeValLike;
use nix::unistd::Pid;
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::{Child, Command, ExitStatus};
use std::time::Duration;

/// On Linux this name still works after Cargo has replaced the file.
pub fn this_program() -> Result<PathBuf> {
    Ok(if cfg!(target_os = "linux") { "/proc/self/exe".into() } else { std::env::current_exe()? })
}

pub fn prepare(command: &mut Command, limits: Limits) {
    // Judges let the stack grow to the memory limit. A system that refuses keeps its own size.
    if let Ok((_, most)) = getrlimit(Resource::RLIMIT_STACK) {
        let _ = setrlimit(Resource::RLIMIT_STACK, limits.stack.min(most), most);
    }
    let _ = setrlimit(Resource::RLIMIT_CORE, 0, 0);
    // Naming a group makes std really fork. Otherwise the child borrows the launcher's memory
    // until it starts, and is charged for all of it.
    command.gid(nix::unistd::getgid().as_raw());
}

/// Gives a process a group of its own, which Ctrl-C does not reach.
pub fn detach(command: &mut Command) {
    command.process_group(0);
}

/// A process whose parent ends is given another.
pub fn has_ended(parent: u32) -> bool {
    std::os::unix::process::parent_id() != parent
}

pub fn wait_for_launcher(mut launcher: Child) -> Result<ExitStatus> {
    Ok(launcher.wait()?)
}

pub fn failure(status: ExitStatus) -> Ending {
    Ending::Failure { code: status.code(), in_words: status.to_string() }
}

/// The launcher's one child.
pub struct Watched {
    pub child: Child,
}

impl Watched {
    pub fn new(child: Child) -> Result<Self> {
        // The launcher must outlive an interrupted judge, to end the child.
        SigSet::from_iter([Signal::SIGINT, Signal::SIGQUIT, Signal::SIGHUP]).thread_block()?;
        Ok(Self { child })
    }

    /// Only Linux tells. Elsewhere the limits are checked when the program has ended.
    pub fn usage_so_far(&mut self) -> Usage {
        let read = |file| std::fs::read_to_string(format!("/proc/{}/{file}", self.child.id()));
        let number_after = |text: &str, label: &str, skip: usize| {
            text.rsplit_once(label)?.1.split_whitespace().nth(skip)?.parse::<u64>().ok()
        };
        let [stat, status] = ["stat", "status"].map(|file| read(file).unwrap_or_default());
        // User and system time, in hundredths of a second.
        let ticks: u64 =
            [11, 12].into_iter().filter_map(|field| number_after(&stat, ")", field)).sum();
        let memory = number_after(&status, "VmHWM:", 0).map(|kilobytes| kilobytes << 10);
        Usage { time: Duration::from_millis(10 * ticks), memory }
    }

    /// Ends the program and its descendants, if they still run.
    pub fn end(mut self) -> Result<(ExitStatus, Usage)> {
        // The descendants of a detached child are in the group that has its id.
        let _ = killpg(Pid::from_raw(self.child.id() as i32), Signal::SIGKILL);
        let _ = self.child.kill();
        let (status, usage) = (self.child.wait()?, getrusage(UsageWho::RUSAGE_CHILDREN)?);
        let time = (usage.user_time() + usage.system_time()).num_microseconds();
        let unit = if cfg!(target_vendor = "apple") { 1 } else { 1024 };
        let memory = Some(usage.max_rss() as u64 * unit);
        Ok((status, Usage { time: Duration::from_micros(time as u64), memory }))
    }
}
