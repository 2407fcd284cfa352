//! The lab's side of `compare` and `show`: one input comes in, and one report goes out.

use crate::comparison::Lab;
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

/// A fixture's answer file.
pub struct Expected {
    pub name: String,
    pub text: String,
}

/// Builds the lab for one input, and checks that its methods agree with each other and with the
/// fixture's answer.
///
/// The judge names the input and the report's file in the variables `LAB_INPUT` and `LAB_REPORT`.
/// Under `cargo test`, the input is the problem's sample. The answer is the `.out` or `.ans` file
/// beside the input, if there is one.
///
/// # Panics
///
/// If the input is refused, or the check fails.
pub fn run(build: impl FnOnce(&mut Input) -> Result<Lab>) {
    let report_file = variable("LAB_REPORT");
    let report = try_run(build, report_file.is_some())
        .unwrap_or_else(|error| Report { error: Some(error.to_string()), ..Report::default() });
    match report_file {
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

fn try_run(build: impl FnOnce(&mut Input) -> Result<Lab>, is_judged: bool) -> Result<Report> {
    let input = variable("LAB_INPUT").map_or_else(sample, Ok)?;
    let lab = build(&mut Input::read(File::open(&input)?)?)?;
    let mut beside = ["out", "ans"].into_iter().map(|extension| input.with_extension(extension));
    // A guess at how to read the answer is no reason to fail `cargo test`.
    let answer = beside.find(|file| file.is_file()).filter(|_| is_judged || lab.check.is_some());
    let expected = answer.map(|file| read_expected(&file)).transpose()?;
    report(lab, &name(&variable("LAB_TITLE").unwrap_or_default()), &name(&input), expected)
}

pub fn report(
    mut lab: Lab,
    title: &str,
    input: &str,
    expected: Option<Expected>,
) -> Result<Report> {
    let mut error = lab.answer().err().map(|error| error.to_string());
    if let (None, Some(Expected { name, text })) = (&error, expected) {
        match lab.matches(&text) {
            Some(true) => lab.notes.push(format!("The answer agrees with {name}.")),
            None => lab.notes.push(format!("The answer was not checked against {name}.")),
            Some(false) => error = Some(mismatch(&lab, &name, &text)?),
        }
    }
    let page = page::html(&lab, title, input, error.as_deref())?;
    Ok(Report { table: table::text(&lab), page: Some(page), error })
}

fn mismatch(lab: &Lab, name: &str, text: &str) -> Result<String> {
    let beginning: String = text.trim().lines().next().unwrap_or("").chars().take(60).collect();
    let advice = match lab.check {
        Some(_) => "",
        None => "; if the problem prints something other than the cost, say so with `Lab::prints`",
    };
    Ok(format!("the methods answer {}, but {name} begins {beginning:?}{advice}", lab.answer()?))
}

fn read_expected(file: &Path) -> Result<Expected> {
    let text = String::from_utf8_lossy(&fs::read(file)?).replace(['\u{feff}', '\u{1a}'], "");
    Ok(Expected { name: name(file), text })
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
