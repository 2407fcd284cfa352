//! `wrong`: tests the fixtures, by solutions that they must reject.
//!
//! Each `problems/<id>/wrong/*.rs` has a line such as `//! Verdict: WA` or
//! `//! Verdict: MLE or TLE`, and some fixture must give it that verdict. One that starts with
//! `use super::*;` is built as a module of the solution, so it sees the solution's private items.

use super::test::Timing;
use crate::build;
use crate::fixtures::{self, Fixture, has_extension};
use crate::folders::{copy_folder, listing};
use crate::terminal::{bad, good, indented};
use crate::verdict::{Judge, Verdict};
use crate::workspace::{Problem, Workspace};
use anstream::{print, println};
use anyhow::{Context, Result, anyhow, bail, ensure};
use itertools::Itertools;
use rayon::prelude::*;
use std::fs;
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct Arguments {
    /// The problem; all of them if left out
    id: Option<String>,
    #[command(flatten)]
    pub timing: Timing,
}

pub fn execute(workspace: &Workspace, Arguments { id, .. }: Arguments) -> Result<()> {
    let rivals = workspace.problems(id.as_deref())?.into_iter().flat_map(rivals).collect_vec();
    if rivals.is_empty() {
        let id = id.as_deref().unwrap_or("<id>");
        println!("There is no known-wrong solution in problems/{id}/wrong to check");
        return Ok(());
    }
    let programs: Vec<_> =
        rivals.par_iter().map(|(problem, name, file)| build(*problem, name, file)).collect();
    let mut rows = Vec::new();
    for (_, group) in &rivals.iter().zip(programs).chunk_by(|((problem, ..), _)| problem.id) {
        let group = group.collect_vec();
        let &(problem, ..) = group[0].0;
        let (judge, fixtures) = (Judge::new(problem)?, fixtures::list(problem)?);
        for ((_, name, file), program) in group {
            let caught = program.and_then(|program| catch(&judge, &fixtures, file, &program));
            rows.push((format!("{}/{name}", problem.id), caught));
        }
    }
    for (name, caught) in &rows {
        match caught {
            Ok(how) => println!("  {}  {name:<36} {how}", good("caught")),
            Err(error) => {
                print!("  {}  {name}\n{}", bad("missed"), indented(&format!("{error:#}")))
            }
        }
    }
    let missed = rows.iter().filter(|(_, caught)| caught.is_err()).count();
    ensure!(missed == 0, "{missed} of {} did not get their verdicts", rows.len());
    println!("\n{}", good(format!("{0} of {0} caught", rows.len())));
    Ok(())
}

fn rivals(problem: Problem) -> Vec<(Problem, String, PathBuf)> {
    let files = listing(&problem.folder().join("wrong")).into_iter();
    let files = files.filter(|file| has_extension(file, &["rs"]));
    let name = |file: &Path| file.file_stem().unwrap_or_default().display().to_string();
    files.map(|file| (problem, name(&file), file)).collect()
}

fn build(problem: Problem, name: &str, file: &Path) -> Result<PathBuf> {
    let text = fs::read_to_string(file)?;
    if !text.lines().any(|line| line.starts_with("use super::")) {
        return build::rival(problem, name, file);
    }
    // In a copy of the solution, `main` steps aside for one that calls the new module's.
    let (main, copy) = (problem.solution()?.src_path.as_std_path(), tempfile::tempdir()?);
    let sources = main.parent().context("the solution has no folder")?;
    copy_folder(sources, copy.path())?;
    let [root, module] = ["main.rs", "known_wrong.rs"].map(|name| copy.path().join(name));
    let start = "fn start() -> impl std::process::Termination { main() }";
    fs::write(&module, format!("{text}\npub {start}\n"))?;
    let solution = fs::read_to_string(main)?.replace("fn main(", "fn right_main(");
    let start = "fn main() -> impl std::process::Termination { known_wrong::start() }";
    fs::write(&root, format!("{solution}\nmod known_wrong;\n{start}\n"))?;
    build::rival(problem, name, &root).map_err(|error| {
        let [module, file, copy, sources] =
            [&module, file, copy.path(), sources].map(|path| path.display().to_string());
        anyhow!(format!("{error:#}").replace(&module, &file).replace(&copy, &sources))
    })
}

/// The first fixture that gives the program its verdict.
fn catch(judge: &Judge, fixtures: &[Fixture], source: &Path, program: &Path) -> Result<String> {
    let source = fs::read_to_string(source)?;
    let (_, rest) = source.split_once("//! Verdict:").context("it has no `//! Verdict:` line")?;
    let wanted = rest.lines().next().unwrap_or_default().trim();
    let mut others = Vec::new();
    for Fixture { name, files, flags } in fixtures {
        let Ok([input, answer]) = files else {
            others.push(format!("ERR on {name}"));
            continue;
        };
        let verdict = judge.judge(program, input, Some(answer), flags)?.verdict;
        if verdict != Verdict::Accepted {
            let how = format!("{} on {name}", verdict.code());
            if wanted.split_whitespace().contains(&verdict.code()) {
                return Ok(how);
            }
            others.push(how);
        }
    }
    let got = if others.is_empty() { "passes every fixture".into() } else { others.join(", ") };
    bail!("it should get {wanted}: {got}")
}
