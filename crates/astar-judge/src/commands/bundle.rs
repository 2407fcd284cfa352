//! `bundle`: the file to submit, which exists only while it is known to pass.

use super::test::{Timing, judge_all};
use crate::build;
use crate::terminal::short;
use crate::workspace::Workspace;
use anyhow::Result;
use std::fs;

#[derive(clap::Args)]
pub struct Arguments {
    /// The problem
    id: String,
    #[command(flatten)]
    timing: Timing,
}

pub fn execute(workspace: &Workspace, Arguments { id, timing }: Arguments) -> Result<()> {
    let problem = workspace.problem(&id)?;
    let file = workspace.cleared_output("submit", &format!("{}.rs", problem.id))?;
    let bundle = build::bundle(problem)?;
    judge_all([(problem, Ok(bundle.program))], &timing)?;
    let staged = file.with_extension("part");
    fs::write(&staged, &bundle.source)?;
    fs::rename(staged, &file)?;
    println!("Submit {} ({} bytes)", short(&file), bundle.source.len());
    Ok(())
}
