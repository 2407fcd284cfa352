//! What the judge asks of this run, by variables, and the file of lines that it gets back.
//!
//! | Variable | Meaning |
//! |---|---|
//! | `PROBE_FILE` | The file to write |
//! | `PROBE_SHOW` | The search to record, counted from 1. The run ends with it |
//! | `PROBE_MILLISECONDS` | The time for second opinions |
//!
//! Each search writes `plain` or `promise` as it begins. An opinion follows it as `agreed`, `partly`,
//! `changed` or `fault TEXT`. The search that is shown writes lines of JSON.

use crate::probe::patience::attempt;
use crate::probe::{Opinion, Patience};
use std::cell::Cell;
use std::fs::File;
use std::io::Write;
use std::sync::{LazyLock, Mutex, MutexGuard};
use std::time::{Duration, Instant};

struct Channel {
    file: File,
    shown: Option<u64>,
    budget: Duration,
    searches: u64,
}

fn channel() -> MutexGuard<'static, Channel> {
    static CHANNEL: LazyLock<Mutex<Channel>> = LazyLock::new(|| {
        let number = |name| std::env::var(name).ok()?.parse().ok();
        let file = std::env::var_os("PROBE_FILE").and_then(|path| File::create(path).ok());
        Mutex::new(Channel {
            file: file.expect("PROBE_FILE names a file to write"),
            shown: number("PROBE_SHOW"),
            budget: Duration::from_millis(number("PROBE_MILLISECONDS").unwrap_or(0)),
            searches: 0,
        })
    });
    CHANNEL.lock().expect("nothing panics while it holds the channel")
}

thread_local! {
    /// A search that another's closure makes is part of that one, and so are the probe's own.
    static IS_SEARCHING: Cell<bool> = const { Cell::new(false) };
}

/// One call of a verb, for as long as it lasts.
pub struct Turn {
    pub is_probed: bool,
    is_outermost: bool,
}

impl Turn {
    pub fn begin(has_promise: bool) -> Self {
        if IS_SEARCHING.replace(true) {
            return Self { is_probed: false, is_outermost: false };
        }
        write(if has_promise { "promise" } else { "plain" });
        let mut channel = channel();
        channel.searches += 1;
        let is_checked = has_promise && !channel.budget.is_zero();
        Self {
            is_probed: is_checked || channel.shown == Some(channel.searches),
            is_outermost: true,
        }
    }
}

impl Drop for Turn {
    fn drop(&mut self) {
        IS_SEARCHING.set(!self.is_outermost);
    }
}

pub fn write(line: &str) {
    let written = channel().file.write_all(format!("{line}\n").as_bytes());
    written.expect("the probe's file can be written");
}

pub fn is_showing() -> bool {
    channel().shown.is_some()
}

pub fn is_next_shown() -> bool {
    let channel = channel();
    !IS_SEARCHING.get() && channel.shown == Some(channel.searches + 1)
}

pub fn end() -> ! {
    std::process::exit(0)
}

/// Gets an opinion on `problem` within half of the time that is left, and writes it.
///
/// A closure that changes something may give other results to the plain search, through no fault. So a
/// fault counts only if the solution's own search then `goes_as_before`.
pub fn check<P>(
    problem: &mut P,
    opinion: impl FnOnce(&mut P, Patience) -> Opinion,
    goes_as_before: impl FnOnce(&mut P) -> bool,
) {
    let (started, patience) = (Instant::now(), Patience::new(channel().budget / 2, u64::MAX));
    let line = match attempt(|| opinion(problem, patience)) {
        Ok(Opinion::Agreed) => "agreed".into(),
        Ok(Opinion::Partly) => "partly".into(),
        Ok(Opinion::Fault(fault)) if attempt(|| goes_as_before(problem)) == Ok(true) => {
            format!("fault {fault}")
        }
        _ => "changed".into(),
    };
    write(&line);
    let mut channel = channel();
    channel.budget = match &*line {
        "agreed" | "partly" => channel.budget.saturating_sub(started.elapsed()),
        _ => Duration::ZERO,
    };
}
