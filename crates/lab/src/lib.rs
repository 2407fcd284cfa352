//! Compares search methods on one input, and shows them on a page. None of it enters a bundle.
//!
//! A problem joins `compare` and `show` with one test, in its `tests/lab.rs`, that calls [`run`].

#![forbid(unsafe_code)]
#![warn(missing_docs)]

mod listing;
mod maze;
mod method;
mod page;
mod puzzles;
mod routes;
mod space;
mod table;
#[cfg(test)]
mod tests;

pub use maze::Maze;
pub use method::{Answer, Method};
pub use puzzles::{ring, sliding};
pub use routes::{Kind, Routes};
pub use space::{Space, Watched};

use judge_io::{Input, Result};
use std::fs::{self, File};
use std::path::{Path, PathBuf};

/// The methods that were run on one input, and what to draw.
pub struct Lab {
    methods: Vec<Method>,
    notes: Vec<String>,
    scene: Option<page::Scene>,
    /// What the chart's horizontal axis counts.
    depth: &'static str,
}

impl Lab {
    /// A table and a chart of these methods.
    pub fn new(methods: impl IntoIterator<Item = Method>) -> Self {
        let depth = "steps from where the search began";
        Self { methods: methods.into_iter().collect(), notes: Vec::new(), scene: None, depth }
    }

    /// Adds a row.
    pub fn with(mut self, method: Method) -> Self {
        self.methods.push(method);
        self
    }

    /// Adds a line under the table.
    pub fn note(mut self, text: impl Into<String>) -> Self {
        self.notes.push(text.into());
        self
    }

    /// The answer of the methods that finished, or an error if two of them disagree.
    pub fn answer(&self) -> Result<&Answer> {
        let mut finished = self.methods.iter().filter(|method| method.answer.is_finished());
        let Some(first) = finished.next() else { return Ok(&Answer::LimitReached) };
        match finished.find(|other| !other.answer.agrees_with(&first.answer)) {
            None => Ok(&first.answer),
            Some(other) => Err(format!("{} and {} disagree", first.name, other.name).into()),
        }
    }
}

/// Builds the lab for one input, and panics if the input is refused or two methods disagree.
///
/// The judge names the input and the outputs in the variables `LAB_INPUT`, `LAB_REPORT` and
/// `LAB_PAGE`. Under `cargo test`, the input is the problem's sample.
pub fn run(build: impl FnOnce(&mut Input) -> Result<Lab>) {
    let Err(error) = try_run(build) else { return };
    report("error", &error.to_string()).expect("a writable report");
    panic!("{error}");
}

fn try_run(build: impl FnOnce(&mut Input) -> Result<Lab>) -> Result {
    let input = variable("LAB_INPUT").map_or_else(sample, Ok)?;
    let lab = build(&mut Input::read(File::open(&input)?)?)?;
    report("table", &table::text(&lab))?;
    let name = |path: &Path| path.file_name().unwrap_or_default().display().to_string();
    let title = name(&variable("LAB_TITLE").unwrap_or_default());
    let page = page::html(&lab, &title, &name(&input))?;
    Ok(variable("LAB_PAGE").map_or(Ok(()), |file| fs::write(file, page))?)
}

fn variable(name: &str) -> Option<PathBuf> {
    std::env::var_os(name).map(PathBuf::from)
}

fn report(name: &str, text: &str) -> Result {
    match variable("LAB_REPORT") {
        Some(folder) => fs::write(folder.join(name), text)?,
        None => println!("{text}"),
    }
    Ok(())
}

/// Cargo runs a test in its package's folder.
fn sample() -> Result<PathBuf> {
    let problem = std::env::current_dir()?;
    let folder = Path::new("../../testdata").join(problem.file_name().unwrap_or_default());
    let files = fs::read_dir(&folder)?.flatten().map(|entry| entry.path());
    let inputs = files.filter(|file| file.extension().is_some_and(|extension| extension == "in"));
    let first = inputs.min_by_key(|file| {
        (
            !file.file_name().unwrap_or_default().as_encoded_bytes().starts_with(b"sample"),
            file.clone(),
        )
    });
    Ok(first.ok_or_else(|| format!("there is no input in {}", folder.display()))?)
}

/// The manual's examples. This crate can see everything that they use.
#[cfg(doctest)]
#[doc = include_str!("../../../docs/guide.md")]
#[doc = include_str!("../../../docs/workflow.md")]
struct Manual;
