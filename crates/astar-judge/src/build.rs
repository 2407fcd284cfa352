//! Programs to run: bundles, built by the compiler alone and cached, and targets built by Cargo.

use crate::terminal::status;
use crate::workspace::Problem;
use anyhow::{Context, Result, ensure};
use bundler::{Crate, Draft};
use cargo_metadata::{Message, Target};
use std::env::consts::EXE_EXTENSION;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::Mutex;

pub struct Bundle {
    pub source: String,
    pub program: PathBuf,
}

/// What would be submitted.
pub fn bundle(problem: Problem) -> Result<Bundle> {
    let rustc = &problem.workspace.rustc;
    let draft = assemble(problem, problem.solution()?.src_path.as_ref())?;
    let folder = cached(problem, "bundle", draft.fingerprint(rustc), |folder| {
        status("Bundling", problem.id);
        let source = bundler::prune(&draft, rustc)?;
        fs::write(folder.join("main.rs"), &source)?;
        // Some errors show only in a full build, and only the draft knows the user's files.
        let built = Draft::from(source).build(rustc, &program_in(folder));
        built.or_else(|error| draft.build(rustc, &program_in(folder)).and(Err(error)))
    })?;
    let source = fs::read_to_string(folder.join("main.rs"))?;
    let limit = problem.settings()?.source_limit_bytes;
    ensure!(
        source.len() <= limit,
        "the bundle has {} bytes, and the limit is {limit}; if your judge takes more, set \
         source-limit-bytes under [package.metadata.judge]",
        source.len()
    );
    Ok(Bundle { source, program: program_in(&folder) })
}

/// Another program with the solution's libraries, built with the same flags but not pruned.
pub fn rival(problem: Problem, name: &str, root: &Path) -> Result<PathBuf> {
    let (rustc, draft) = (&problem.workspace.rustc, assemble(problem, root)?);
    let folder = cached(problem, &format!("wrong-{name}"), draft.fingerprint(rustc), |folder| {
        status("Building", format!("{} {name}", problem.id));
        draft.build(rustc, &program_in(folder))
    })?;
    Ok(program_in(&folder))
}

fn assemble(problem: Problem, root: &Path) -> Result<Draft> {
    let solution = Crate::solution(&problem.workspace.metadata, problem.package, root)?;
    bundler::assemble(&solution, &problem.workspace.rustc)
}

fn program_in(folder: &Path) -> PathBuf {
    folder.join("main").with_extension(EXE_EXTENSION)
}

/// The folder that `fill` made for this key. It appears whole or not at all, and replaces what the
/// slot held for other keys.
pub fn cached(
    problem: Problem,
    slot: &str,
    key: u64,
    fill: impl FnOnce(&Path) -> Result<()>,
) -> Result<PathBuf> {
    let slot = problem.workspace.output(&format!("judge/{}", problem.id), slot)?;
    let folder = slot.join(format!("{key:016x}"));
    if !folder.exists() {
        let staging = tempfile::tempdir_in(slot.with_file_name(""))?;
        fill(staging.path())?;
        fs::create_dir_all(&slot)?;
        for old in fs::read_dir(&slot)?.flatten().filter(|old| old.path() != folder) {
            let _ = fs::remove_dir_all(old.path());
        }
        // A run at the same time may have got there first.
        fs::rename(&staging, &folder).or_else(|e| if folder.exists() { Ok(()) } else { Err(e) })?;
    }
    Ok(folder)
}

/// The solution as Cargo builds it, with overflow checks.
pub fn with_cargo(problem: Problem) -> Result<PathBuf> {
    let [program] = targets(problem, [problem.solution()?], "dev")?;
    Ok(program)
}

pub fn generator_and_brute(problem: Problem) -> Result<[PathBuf; 2]> {
    targets(problem, [problem.tool("generator")?, problem.tool("brute")?], "dev")
}

/// Has Cargo build some targets, and shows its progress and its errors.
pub fn targets<const N: usize>(
    problem: Problem,
    targets: [&Target; N],
    profile: &str,
) -> Result<[PathBuf; N]> {
    let mut cargo = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.args(["build", "--message-format=json-render-diagnostics", "--profile", profile]);
    cargo.args(["--manifest-path", problem.package.manifest_path.as_str()]);
    for target in targets {
        cargo.args([if target.is_bin() { "--bin" } else { "--test" }, &target.name]);
    }
    let output = cargo.stderr(Stdio::inherit()).output().context("cannot run Cargo")?;
    ensure!(output.status.success(), "Cargo could not build {}", problem.id);
    let program = |target: &Target| {
        Message::parse_stream(&output.stdout[..]).find_map(|message| match message {
            Ok(Message::CompilerArtifact(built)) if built.target.src_path == target.src_path => {
                built.executable
            }
            _ => None,
        })
    };
    Ok(targets.map(|target| program(target).expect("Cargo names what it builds").into()))
}

/// Maps `build` over `items` on every core, and keeps their order.
pub fn in_parallel<T: Sync, R: Send>(items: &[T], build: impl Fn(&T) -> R + Sync) -> Vec<R> {
    let mut results: Vec<Option<R>> = items.iter().map(|_| None).collect();
    let jobs = Mutex::new(items.iter().zip(&mut results));
    let next_job = || jobs.lock().unwrap().next();
    std::thread::scope(|scope| {
        for _ in 0..std::thread::available_parallelism().map_or(1, usize::from) {
            scope.spawn(|| {
                while let Some((item, result)) = next_job() {
                    *result = Some(build(item));
                }
            });
        }
    });
    results.into_iter().flatten().collect()
}
