//! `compare` and `show`: the solution is judged on one input, one of its searches is recorded, and the
//! lab makes a table and a page of that.

use super::test::Timing;
use crate::build;
use crate::fixtures::{self, Fixture};
use crate::lab::{self, Report, Run};
use crate::opinion::{BUDGET, Opinion};
use crate::package::Flags;
use crate::probe::Probe;
use crate::terminal::{escaped, short};
use crate::verdict::{Judge, Judgement, Verdict};
use crate::workspace::{Problem, Workspace};
use anyhow::{Context, Result, bail, ensure};
use itertools::Itertools;
use std::fs;
use std::num::NonZeroU64;
use std::path::{Path, PathBuf};

/// A longer output is no heading for a page.
const LONGEST_OUTPUT: usize = 40;

#[derive(clap::Args)]
pub struct Arguments {
    /// The problem
    id: String,
    /// The input, or `-` for standard input; the sample if left out
    file: Option<PathBuf>,
    /// Which search to take, if the run makes several
    #[arg(long, default_value = "1", value_name = "N")]
    search: NonZeroU64,
    #[command(flatten)]
    pub timing: Timing,
}

pub fn compare(workspace: &Workspace, arguments: Arguments) -> Result<()> {
    experiment(workspace.problem(&arguments.id)?, &arguments, None)
}

pub fn show(workspace: &Workspace, arguments: Arguments) -> Result<()> {
    let problem = workspace.problem(&arguments.id)?;
    let page = workspace.cleared_output("show", &format!("{}.html", problem.id))?;
    experiment(problem, &arguments, Some(&page))
}

fn experiment(problem: Problem, arguments: &Arguments, page_file: Option<&Path>) -> Result<()> {
    let (scratch, search) = (tempfile::tempdir()?, arguments.search.get());
    let (input, flags) = input(problem, arguments.file.clone(), scratch.path())?;
    let judge = Judge::new(problem)?;
    let solution = build::for_testing(problem)?;
    let has_lab = lab::exists(problem)?;
    let (probe, lab) =
        rayon::join(|| Probe::build(problem, true), || lab::program(problem, has_lab));
    let (probe, lab) = (probe?, lab?);
    let unnamed = probe.as_ref().and_then(|probe| probe.unnamed.clone());
    if let (Some(lack), Some(_)) = (&unnamed, page_file) {
        bail!("{lack}");
    }

    let answer = ["ans", "out"]
        .map(|kind| input.with_extension(kind))
        .into_iter()
        .find(|file| file.is_file());
    let judgement = judge.judge(&solution, &input, answer.as_deref(), &flags)?;
    let (verdict, error) = verdict(&judgement, answer.as_deref());
    let (mut opinion, mut record) = (Opinion::default(), Vec::new());
    if let Some(probe) = &probe {
        opinion.fault = opinion.add(&probe.check(&judge.settings, &input, BUDGET)?);
        record = probe.show(&judge.settings, &input, search)?;
    }
    let begun = Opinion::searches_in(&record);
    record.retain(|line| line.starts_with('{'));
    if record.is_empty() && (!has_lab || search > 1 || judgement.verdict == Verdict::RuntimeError) {
        bail!(error.unwrap_or(nothing_recorded(problem, begun, search)));
    }

    let searches = opinion.searches.max(begun);
    let which = format!(
        "This is search {search} of the {searches}{} that the run makes. `--search N` takes another.",
        if opinion.is_cut_short { " or more" } else { "" }
    );
    let notes = [
        (searches > 1).then_some(which),
        verdict,
        opinion.extent(),
        unnamed.map(|lack| lack + "."),
    ];
    let output = String::from_utf8_lossy(&judgement.run.output()?)
        .split_whitespace()
        .take(LONGEST_OUTPUT)
        .join(" ");
    let is_heading = searches <= 1 && (1..=LONGEST_OUTPUT).contains(&output.chars().count());
    let run = Run {
        title: problem.id,
        about: summary(problem)?,
        output: is_heading.then_some(output),
        is_later_search: search > 1,
        notes: notes.into_iter().flatten().collect(),
        faults: opinion.fault.iter().chain(&error).cloned().collect(),
        record,
    };
    let Report { table, page, error: disagreement } = lab::report(lab, &input, &run)?;
    table.lines().for_each(|line| println!("{}", escaped(line)));
    opinion.print_fault();
    if let Some((file, page)) = page_file.zip(page) {
        fs::write(file, page)?;
        println!("\nOpen {}", short(file));
    }
    error.or(disagreement).map_or(Ok(()), |error| bail!(error))
}

/// The first paragraph of the solution's documentation.
fn summary(problem: Problem) -> Result<Option<String>> {
    let source = fs::read_to_string(&problem.solution()?.src_path)?;
    let lines =
        source.trim_start_matches('\u{feff}').lines().map_while(|line| line.strip_prefix("//!"));
    let text = lines.map(str::trim).take_while(|line| !line.is_empty()).join(" ");
    Ok(Some(text.replace('`', "")).filter(|text| !text.is_empty()))
}

/// A line for under the table, or else an error. A slow solution is just what is worth comparing.
fn verdict(judgement: &Judgement, answer: Option<&Path>) -> (Option<String>, Option<String>) {
    let name = answer.map(|file| file.file_name().unwrap_or_default().display());
    let against = name.map(|name| format!(" against {name}"));
    let line =
        format!("solution gets {}{}", judgement.verdict.code(), against.as_deref().unwrap_or(""));
    match judgement.verdict {
        Verdict::Accepted if against.is_none() => (None, None),
        Verdict::WrongAnswer | Verdict::RuntimeError => {
            (None, Some(format!("the {line}: {}", judgement.detail)))
        }
        _ => (Some(format!("The {line}.")), None),
    }
}

fn nothing_recorded(problem: Problem, begun: u64, wanted: u64) -> String {
    match begun {
        0 => format!("{} makes no search with the library on this input", problem.id),
        _ if begun < wanted => format!("there is no search {wanted}: the run makes {begun}"),
        _ => format!("search {wanted} took too much time or memory to be recorded"),
    }
}

/// A file that holds the input. Its answer, if it has one, is beside it.
fn input(problem: Problem, file: Option<PathBuf>, scratch: &Path) -> Result<(PathBuf, Flags)> {
    // Listing the fixtures would generate them all, so the usual sample is taken as it stands.
    let file = file.or(Some(problem.testdata().join("sample.in")).filter(|file| file.is_file()));
    let (input, flags) = match file {
        Some(file) if file == Path::new("-") => {
            let copy = scratch.join("standard input");
            std::io::copy(&mut std::io::stdin(), &mut fs::File::create(&copy)?)?;
            (copy, None)
        }
        Some(file) if !fixtures::has_extension(&file, &["gen"]) => {
            let flags = fixtures::flags_of(problem, &file)?;
            (file, flags)
        }
        recipe => {
            // A generated fixture's files lack its name, which the report should show.
            let Fixture { name, files, flags } = fixture(problem, recipe)?;
            let name = name.rsplit('/').next().unwrap_or_default();
            let copies = ["in", "out"].map(|kind| scratch.join(format!("{name}.{kind}")));
            files?
                .iter()
                .zip(&copies)
                .try_for_each(|(file, copy)| fs::copy(file, copy).map(drop))?;
            (copies[0].clone(), flags)
        }
    };
    ensure!(input.is_file(), "there is no file {}", input.display());
    fixtures::refuse_utf16(&input)?;
    Ok((input, flags))
}

/// The fixture of this recipe. With none, the first whose name starts with `sample`, or else the
/// first of all.
fn fixture(problem: Problem, recipe: Option<PathBuf>) -> Result<Fixture> {
    let mut fixtures = fixtures::list(problem)?;
    let mut names = fixtures.iter().map(|fixture| &fixture.name);
    let place = match recipe {
        None => names.position(|name| name.starts_with("sample")).unwrap_or(0),
        Some(recipe) => names
            .position(|name| recipe.with_extension("").ends_with(name))
            .with_context(|| format!("{} is no fixture of {}", short(&recipe), problem.id))?,
    };
    Ok(fixtures.swap_remove(place))
}
