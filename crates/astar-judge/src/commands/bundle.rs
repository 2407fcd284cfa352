//! `bundle`: the file to submit, which exists only while it is known to pass.

use super::test::{Timing, judge_all};
use crate::terminal::{short, status};
use crate::workspace::Workspace;
use crate::{build, opinion};
use anyhow::{Result, ensure};
use cargo_metadata::semver::Version;
use std::fs;

/// For a problem with no `rust-version`.
const LUOGU_RUST: Version = Version::new(1, 88, 0);

#[derive(clap::Args)]
pub struct Arguments {
    /// The problem
    id: String,
    #[command(flatten)]
    pub timing: Timing,
}

pub fn execute(workspace: &Workspace, Arguments { id, .. }: Arguments) -> Result<()> {
    let problem = workspace.problem(&id)?;
    let file = workspace.cleared_output("submit", &format!("{}.rs", problem.id))?;
    let (bundle, program) = build::bundle(problem)?;
    bundle.notes.iter().for_each(|note| status("Note", note));

    let (size, limit) = (bundle.source().len(), problem.settings()?.source_limit_bytes);
    ensure!(
        size <= limit,
        "the bundle has {size} bytes, and the limit is {limit}; if your judge takes more, set \
         source-limit-bytes under [package.metadata.judge]"
    );
    let rust = problem.package.rust_version.clone().unwrap_or(LUOGU_RUST);
    let is_std_checked = bundle.check_std(&workspace.rustc, &rust)?;
    let inputs = judge_all([(problem, Ok(program))])?;
    let is_doubted = opinion::give(problem, inputs)?;

    let staged = file.with_extension("part");
    fs::write(&staged, bundle.source())?;
    fs::rename(staged, &file)?;
    let (file, rust) = (short(&file), format!("{}.{}", rust.major, rust.minor));
    match is_std_checked {
        _ if is_doubted => {
            println!("Wrote {file} ({size} bytes), but with that fault it may miss the best path")
        }
        true => println!("Submit {file} ({size} bytes)"),
        false => println!(
            "Wrote {file} ({size} bytes), but nothing checked that Rust {rust} has all of std that \
             it uses; install Clippy, or name a compiler of that version in RUSTC"
        ),
    }
    Ok(())
}
