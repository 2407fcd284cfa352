//! Where std is all there is: elapsed time, and no memory figure.

use super::{Limits, Usage};
use anyhow::Result;
use std::process::{Child, Command};
use std::time::Instant;

pub fn prepare(_: &mut Command, _: Limits) {}

pub fn usage_so_far(_: &Child, started: Instant) -> Usage {
    Usage { time: started.elapsed(), memory: None }
}

pub fn final_usage(started: Instant) -> Result<Usage> {
    Ok(Usage { time: started.elapsed(), memory: None })
}
