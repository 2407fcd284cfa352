//! `add`: skeletons of a problem's optional parts.

use crate::tools::{self, Tool};
use crate::workspace::Workspace;
use anyhow::Result;

#[derive(clap::Args)]
pub struct Arguments {
    /// The problem
    id: String,
    /// What to add
    #[arg(required = true)]
    tools: Vec<Tool>,
}

pub fn execute(workspace: &Workspace, Arguments { id, tools }: Arguments) -> Result<()> {
    let problem = workspace.problem(&id)?;
    if !tools::add_missing(problem, &tools)? {
        println!("{} has that already", problem.id);
    }
    Ok(())
}
