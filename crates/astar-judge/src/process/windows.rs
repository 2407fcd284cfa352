//! What std alone can do on Windows: elapsed time, and no memory figure.
//!
//! Ctrl-C reaches every process of a console there, so nothing has to pass it on.

use super::{Limits, Usage};
use anyhow::Result;
use std::path::PathBuf;
use std::process::{Child, Command};
use std::time::Instant;

pub fn this_program() -> Result<PathBuf> {
    Ok(std::env::current_exe()?)
}

pub fn prepare(_: &mut Command, _: Limits) {}

pub fn detach(_: &mut Command) {}

pub fn survive_interrupts() {}

pub fn has_ended(_parent: u32) -> bool {
    false
}

pub fn end_with_descendants(child: &mut Child) {
    let _ = child.kill();
}

pub fn usage_so_far(_: &Child, started: Instant) -> Usage {
    Usage { time: started.elapsed(), memory: None }
}

pub fn final_usage(started: Instant) -> Result<Usage> {
    Ok(Usage { time: started.elapsed(), memory: None })
}
