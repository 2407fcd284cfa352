//! Bundles, built by the compiler alone and cached.

use crate::terminal::{short, status};
use crate::workspace::{Problem, Workspace};
use anyhow::Result;
use bundler::{Bundle, Crate, Draft};
use std::env::consts::EXE_EXTENSION;
use std::path::{Path, PathBuf};

/// What would be submitted, pruned afresh, and the program built from exactly that.
pub fn bundle(problem: Problem) -> Result<(Bundle, PathBuf)> {
    let rustc = &problem.workspace.rustc;
    let draft = solution(problem)?;
    status("Bundling", problem.id);
    let bundle = bundler::prune(&draft, rustc)?.fitted(problem.settings()?.source_limit_bytes);
    let key = (bundle.source(), draft.fingerprint(rustc));
    let folder = problem
        .cache("bundle")
        .get_or_fill(key, |folder| bundle.build(rustc, &program_in(folder)))?;
    Ok((bundle, program_in(&folder)))
}

/// The solution as one file under the judge's flags, pruned only as far as needs no compiler.
pub fn for_testing(problem: Problem) -> Result<PathBuf> {
    program(problem, "solution", problem.id, &solution(problem)?)
}

/// Another program with the solution's libraries, built in the same way.
pub fn rival(problem: Problem, name: &str, root: &Path) -> Result<PathBuf> {
    program(
        problem,
        &format!("wrong-{name}"),
        &format!("{} {name}", problem.id),
        &assemble(problem, root, &[])?,
    )
}

/// A program that may use the dev-dependencies. As under Cargo, it checks for overflow, and a panic
/// names its file.
pub fn tool(problem: Problem, name: &str, root: &Path) -> Result<PathBuf> {
    let Workspace { metadata, rustc, sources, .. } = problem.workspace;
    let draft = bundler::assemble(&Crate::tool(metadata, sources, problem.package, root)?, rustc)?;
    let file = format!("--remap-path-prefix=main.rs={}", short(root));
    // Only a brute force runs for long enough to repay the judge's level of optimising.
    let level = if name == "brute" { "-Copt-level=2" } else { "-Copt-level=1" };
    let flags = ["-Cdebug-assertions", "-Ccodegen-units=1", level, &file];
    let slot = problem.cache(&format!("tool-{name}"));
    let folder = slot.get_or_fill((draft.fingerprint(rustc), flags), |folder| {
        status("Building", format!("{} {name}", problem.id));
        draft.build_with(rustc, &program_in(folder), &flags)
    })?;
    Ok(program_in(&folder))
}

fn program(problem: Problem, slot: &str, title: &str, draft: &Draft) -> Result<PathBuf> {
    let rustc = &problem.workspace.rustc;
    let folder = problem.cache(slot).get_or_fill(draft.fingerprint(rustc), |folder| {
        status("Bundling", title);
        draft.build(rustc, &program_in(folder))
    })?;
    Ok(program_in(&folder))
}

/// The solution as it is judged and submitted.
fn solution(problem: Problem) -> Result<Draft> {
    let draft = assemble(problem, problem.solution()?.src_path.as_ref(), &[])?;
    draft.check_streams()?;
    Ok(draft)
}

/// The solution under these values of `cfg(probed)`.
pub fn probed(problem: Problem, values: &[&str]) -> Result<Draft> {
    assemble(problem, problem.solution()?.src_path.as_ref(), values)
}

fn assemble(problem: Problem, root: &Path, probed: &[&str]) -> Result<Draft> {
    let Workspace { metadata, rustc, sources, .. } = problem.workspace;
    bundler::assemble(&Crate::solution(metadata, sources, problem.package, root, probed)?, rustc)
}

pub fn program_in(folder: &Path) -> PathBuf {
    folder.join("main").with_extension(EXE_EXTENSION)
}
