//! `run`: the solution, with this program's standard streams and its own exit status.

use crate::build;
use crate::workspace::Workspace;
use anyhow::{Context, Result};
use std::process::Command;

#[derive(clap::Args)]
pub struct Arguments {
    /// The problem
    id: String,
}

pub fn execute(workspace: &Workspace, Arguments { id }: Arguments) -> Result<()> {
    let problem = workspace.problem(&id)?;
    let status = Command::new(build::with_cargo(problem)?).status()?;
    std::process::exit(status.code().with_context(|| format!("{id} was ended by {status}"))?)
}
