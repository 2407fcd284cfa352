//! The lab's side of `compare` and `show`: one run of the solution comes in, and one report goes out.

use crate::comparison::Lab;
use crate::method::Method;
use crate::solution::Run;
use crate::{page, table};
use judge_io::{Input, Result};
use serde::Serialize;
use std::fs::{self, File};
use std::path::{Path, PathBuf};

/// The judge reads this as JSON. Methods that are wrong still have a table and a page.
#[derive(Default, Serialize)]
pub struct Report {
    pub table: String,
    pub page: Option<String>,
    pub error: Option<String>,
}

/// Builds the lab for one input, and checks that its methods agree with each other and with the
/// fixture's answer. Under `compare` and `show`, they join the solution's own search.
///
/// The judge names the input, the solution's run and the report's file in the variables `LAB_INPUT`,
/// `LAB_RUN` and `LAB_REPORT`. Under `cargo test`, the input is the problem's sample. The answer is the
/// `.out` or `.ans` file beside the input, if there is one.
///
/// # Panics
///
/// If the input is refused, or the check fails.
pub fn run(build: impl FnOnce(&mut Input) -> Result<Lab>) {
    deliver(|input| build(&mut Input::read(File::open(input)?)?));
}

#[doc(hidden)]
pub fn run_without_lab() {
    deliver(|_| Ok(Lab::default()));
}

fn deliver(build: impl FnOnce(&Path) -> Result<Lab>) {
    let report = try_run(build)
        .unwrap_or_else(|error| Report { error: Some(error.to_string()), ..Report::default() });
    match variable("LAB_REPORT") {
        Some(file) => {
            let json = serde_json::to_string(&report).expect("plain data");
            fs::write(file, json).expect("a writable report");
        }
        None => println!("{}", report.table),
    }
    if let Some(error) = report.error {
        panic!("{error}");
    }
}

fn try_run(build: impl FnOnce(&Path) -> Result<Lab>) -> Result<Report> {
    let input = variable("LAB_INPUT").map_or_else(sample, Ok)?;
    let run = variable("LAB_RUN").map(fs::read).transpose()?;
    let run: Run = run.map_or(Ok(Run::default()), |json| serde_json::from_slice(&json))?;
    let lab = build(&input)?;
    let lab =
        if run.is_later_search { Lab { picture: lab.picture, ..Lab::default() } } else { lab };
    let mut beside = ["out", "ans"].into_iter().map(|extension| input.with_extension(extension));
    let mismatch = match beside.find(|file| file.is_file()) {
        Some(file) => lab.mismatch(&name(&file), &String::from_utf8_lossy(&fs::read(file)?)),
        None => None,
    };
    report(lab, run, &name(&input), mismatch)
}

pub fn report(lab: Lab, run: Run, input: &str, mismatch: Option<String>) -> Result<Report> {
    let mut lab = lab.joined(&run.record)?;
    if lab.methods.is_empty() && !run.title.is_empty() {
        return Err(format!("{} makes no search with the library on this input", run.title).into());
    }
    lab.notes.splice(..0, lab.methods.iter().filter_map(Method::failure));
    lab.about.splice(..0, run.about.clone());
    lab.notes.extend(run.notes.iter().cloned());
    let error = lab.answer().err().map(|error| error.to_string()).or(mismatch);
    let page = page::html(&lab, &run, input, error.as_deref())?;
    Ok(Report { table: table::text(&lab), page: Some(page), error })
}

fn variable(name: &str) -> Option<PathBuf> {
    std::env::var_os(name).map(PathBuf::from)
}

fn name(path: &Path) -> String {
    path.file_name().unwrap_or_default().display().to_string()
}

/// Cargo runs a test in its package's folder.
fn sample() -> Result<PathBuf> {
    let folder = Path::new("../../testdata").join(name(&std::env::current_dir()?));
    let files = fs::read_dir(&folder)?.flatten().map(|entry| entry.path());
    let inputs = files.filter(|file| file.extension().is_some_and(|extension| extension == "in"));
    let first = inputs.min_by_key(|file| (!name(file).starts_with("sample"), file.clone()));
    Ok(first.ok_or_else(|| format!("there is no input in {}", folder.display()))?)
}
